# Translated by a model, and not yet checked by a native speaker.
my_sets: Sammlungen
puzzles: Rätsel
settings: Einstellungen
print: Drucken
play: Spielen
undo: Rückgängig
redo: Wiederholen
menu_language: Sprache der Menüs
saved: Gespeichert
saving: Wird gespeichert …
not_saved: Nicht gespeichert
kept_in_browser: Im Browser gespeichert
download_set: Herunterladen
cancel: Abbrechen
close: Schließen
remove: Entfernen
working: Einen Moment …
not_done: Das hat nicht geklappt.
failure: Etwas ist schiefgegangen. Bitte versuch es noch einmal.
not_playable: >-
  Spielen kannst du, sobald die Sammlung Rätsel hat und keines mehr geändert werden muss.
puzzle_count:
  one: "{count} Rätsel"
  other: "{count} Rätsel"
faulty_count:
  one: "{count} Rätsel muss geändert werden."
  other: "{count} Rätsel müssen geändert werden."
lost: >-
  Spinsheet wurde beendet. Starte es neu und lass diese Seite offen. Was du tippst, bleibt bis dahin
  erhalten.
kept_nowhere: >-
  Dieser Browser kann deine Arbeit nicht speichern. Lade die Sammlung herunter, bevor du die Seite
  schließt.
cannot_save: Die Sammlung lässt sich gerade nicht speichern. Spinsheet versucht es weiter.
cannot_open: Diese Sammlung lässt sich nicht öffnen.
conflict: >-
  Die Datei wurde während deiner Arbeit woanders geändert. Welche Fassung möchtest du? „Rückgängig“
  holt die andere zurück.
keep_mine: Meine behalten
take_theirs: Datei übernehmen
file_gone: Die Datei wurde verschoben oder gelöscht.
save_again: Erneut speichern
printed_warning: >-
  Du hast schon PDFs dieser Sammlung erstellt. Nach dieser Änderung musst du Bogen {sheet} und alle
  folgenden neu drucken.
change_anyway: Trotzdem ändern
welcome: Gestalte dein eigenes Ratespiel
from_list: Aus einer Liste
from_list_help: Ein Wort oder Satz pro Zeile, gern mit Kategorie oder Tipp.
your_list: Deine Liste
list_example: "Tier: Eisbär\nOrt: Am Meer\nEssen: Apfelkuchen"
read_list: Liste einlesen
choose_file: Datei wählen
drop_help: Oder zieh eine Datei hierher, etwa Excel, Word oder reinen Text.
from_ready: Eine fertige Sammlung
from_ready_help: Die Lösungen bleiben verborgen, so kannst du mitspielen.
starter: Ein kleines Beispiel
from_nothing: Selbst schreiben
from_nothing_help: Tippe deine Rätsel nacheinander ein.
start_empty: Leere Sammlung anlegen
puzzle_language: Sprache der Rätsel
needs_fixing: Enthält Fehler
copy_set: "{title} kopieren"
copy_of: "{title} (Kopie)"
licences: Lizenzen
open_file: Sammlungsdatei öffnen
check_list: Sieht das richtig aus?
no_list: Darin wurde keine Rätselliste gefunden.
which_reading: Die Liste lässt sich auf mehrere Arten lesen. Wähle die richtige.
columns: Spalten
column: Spalte {number}
not_used: Nicht verwendet
has_header: Die erste Zeile benennt die Spalten
language_in_doubt: Die Sprache wurde nicht erkannt. Bitte wähle sie aus.
left_out: Ausgelassene Zeilen
more_count:
  one: Und {count} weiteres Rätsel.
  other: Und {count} weitere Rätsel.
make_set: Sammlung anlegen
add_to_set: Zur Sammlung hinzufügen
added_count:
  one: "{count} Rätsel wurde hinzugefügt."
  other: "{count} Rätsel wurden hinzugefügt."
category: Kategorie
answer: Lösung
hint: Tipp
difficulty: Schwierigkeit
difficulty_of: Schwierigkeit {number} von 100
sheet_number: Bogen {number}
puzzle_number: Rätsel {number}
printed: Gedruckt
type_here: Rätsel eintippen
move_row: Verschieben
insert_row: Rätsel darunter einfügen
add_list: Liste hinzufügen
arrange: Bögen ausgleichen
arrange_help: >-
  Ordnet die Rätsel so, dass jeder Bogen gemischte Kategorien hat und etwa so schwer ist wie die
  anderen.
arrange_rest: Nur noch nicht gedruckte Bögen
already_arranged: Die Bögen sind schon so ausgeglichen wie möglich.
hide_answers: Lösungen verbergen
answers_hidden: Die Lösungen sind verborgen.
show_answers: Lösungen zeigen
hidden_problem: dieses Rätsel muss geändert werden; zeige die Lösungen, um den Grund zu sehen
find: Suchen
not_found: Nichts gefunden.
show_next: Nächstes zeigen
split_all: Lange Wörter trennen
no_split: Trennen reicht nicht. Kürze die Rätsel oder nimm eine größere Tafel.
fit_board: Passende Tafel nehmen
fit_board_help: Eine andere Tafel passt nicht in einen Rahmen, den du schon hast.
no_board: Auf keine Tafel passen alle. Kürze die längsten Rätsel.
too_long: Zu lang für die Tafel
settings_faulty: Eine Einstellung muss geändert werden.
fill_sheet:
  one: Noch {count} Rätsel, dann ist der letzte Bogen voll.
  other: Noch {count} Rätsel, dann ist der letzte Bogen voll.
key_next: Nächstes Rätsel
key_move: Rätsel verschieben
key_break: Neue Zeile auf der Tafel
look: Aussehen
title: Titel
picture: Bild
choose_picture: Bild wählen
no_picture: Das Bild ließ sich nicht lesen.
cover: Das Titelblatt
theme: Design
theme_bright: Bunt
theme_ink_saver: Tinte sparen
theme_large_print: Großdruck
theme_party: Party
theme_wedding: Hochzeit
theme_christmas: Weihnachten
keep_case: Kleinbuchstaben so zeigen, wie sie getippt wurden
call_digits: Ziffern verdecken und wie Konsonanten nennen
first_number: Nummer des ersten Rätsels
first_number_help: Enden die Rätsel deines Spiels bei 96, gib 97 ein.
paper: Papier
board: Tafel
board_classic: Wie im Brettspiel
board_tv: Wie im Fernsehen
own: Eigene Vorlage
in_file: Das steht in der Datei {name}. Ändere es dort.
board_rows: Fenster pro Zeile
own_frame: Den Rahmen aus deiner Schachtel ausmessen
own_frame_help: >-
  Lege eine Originalkarte offen hin und miss in Millimetern. Die Buchstaben entsprechen denen in der
  Zeichnung.
to_scale: Deine Karte, maßstabsgetreu
frame_faulty: >-
  Die Maße passen noch nicht zusammen. Jede Seite einer Karte trägt zwei Rätsel, eines steht auf
  dem Kopf. In der maßstabsgetreuen Zeichnung darf sich nichts überlappen und nichts über die
  Karte ragen.
frame_card: Die Karte
frame_first_window: Bis zum ersten Fenster
frame_pitch: Von Fenster zu Fenster
frame_window: Ein Fenster
frame_mark: Die Marke unter einem Fenster
frame_label: Das Etikett der Kategorie
width: Breite
height: Höhe
left: Von links
top: Von oben
across: Waagerecht
down: Senkrecht
gap: Abstand
rules: Regeln
rules_classic: Klassisch
rules_classic_help: Vier Runden, wie im Brettspiel.
rules_deluxe: Deluxe
rules_deluxe_help: Höhere Beträge in jeder Runde.
rules_tv: Fernsehen
rules_tv_help: Buzzerrunden und eine Bonusrunde.
rules_classroom: Unterricht
rules_classroom_help: Punkte, viele Teams und kein Bankrott.
rounds: Runden
round_number: Runde {number}
add_round: Runde hinzufügen
wheel: Rad
wheel_number: Rad {number}
wedge_number: Feld {number}
add_wedge: Feld hinzufügen
amount: Betrag
wedge_label: Text
prices: Preise und Zeit
vowel_price: Preis eines Vokals
minimum_win: Mindestgewinn pro Runde
currency: Währung (z. B. 100 €)
tokens: Extradreh-Chips
seconds_letter: Sekunden pro Buchstabe
seconds_solve: Sekunden zum Lösen
call_vowels: Vokale werden wie Konsonanten genannt
one_letter: Nur ein Buchstabe pro Zug
token_saves_money: Ein Chip holt zurück, was Bankrott genommen hat
tokens_carry_over: Chips bleiben von Runde zu Runde erhalten
edit_text: Als Text bearbeiten
broken: >-
  Die Datei enthält einen Fehler. Behebe ihn hier, dann sind deine Rätsel wieder da.
file_text: Der Text der Datei
line_number: Zeile {number}
no_faults: Die Datei hat keine Fehler.
no_puzzles: Es gibt noch keine Rätsel.
pdfs_not_saved: >-
  Die PDFs ließen sich nicht im Ordner speichern, aber du kannst sie herunterladen.
download: Herunterladen
