# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: In Bearbeitung …
kept_in_browser: Im Browser gespeichert
download_set: Herunterladen
cancel: Abbrechen
close: Schließen
remove: Entfernen
working: Einen Moment …
not_done: Das hat nicht geklappt.
failure: Etwas ist schiefgegangen. Bitte versuch es noch einmal.
not_playable: >-
  Zum Spielen braucht die Sammlung mindestens ein Rätsel und darf keine Fehler haben. Korrigiere
  alles, was rot markiert ist.
play_unsaved: Das Spiel kann erst beginnen, wenn die Sammlung gespeichert ist.
ready_to_play: Die Sammlung ist gespeichert und spielbereit.
undid_puzzle: Die Änderung an Rätsel {number} wurde rückgängig gemacht.
undid_puzzles: Die Änderung an den Rätseln wurde rückgängig gemacht.
undid_setting: Die Änderung bei „{name}“ wurde rückgängig gemacht.
undid_file: Die Änderung an der Datei wurde rückgängig gemacht.
redid_puzzle: Die Änderung an Rätsel {number} wurde wiederholt.
redid_puzzles: Die Änderung an den Rätseln wurde wiederholt.
redid_setting: Die Änderung bei „{name}“ wurde wiederholt.
redid_file: Die Änderung an der Datei wurde wiederholt.
puzzle_count:
  one: '{count} Rätsel'
  other: '{count} Rätsel'
faulty_count:
  one: '{count} Rätsel muss korrigiert werden.'
  other: '{count} Rätsel müssen korrigiert werden.'
lost: >-
  Spinsheet wurde beendet. Lass diese Seite offen und starte Spinsheet neu. Was du jetzt tippst,
  wird dann gespeichert.
taking_over: >-
  Der Tab, in dem Spinsheet lief, wurde geschlossen, deshalb übernimmt dieser. Was du jetzt
  tippst, wird gleich gespeichert.
kept_nowhere: >-
  Dieser Browser kann deine Arbeit nicht speichern. Lade die Sammlung herunter, bevor du die
  Seite schließt.
cannot_save: Die Sammlung lässt sich gerade nicht speichern. Spinsheet versucht es weiter.
cannot_open: Diese Sammlung lässt sich nicht öffnen.
conflict: >-
  Die Datei wurde woanders geändert, während du daran gearbeitet hast. Welche Fassung möchtest
  du behalten? „Rückgängig“ holt die andere zurück.
both_changed: >-
  Diese Stelle wurde hier und auch in der Datei geändert. Welche Fassung möchtest du behalten?
  Alle anderen Änderungen bleiben in jedem Fall erhalten.
deleted: (gelöscht)
old_copy: >-
  Ein anderes Programm hat eine ältere Fassung dieser Sammlung gespeichert, in der einige
  deiner Änderungen fehlen.
put_back: Meine Änderungen zurückholen
keep_mine: Meine Fassung behalten
take_theirs: Gespeicherte Datei verwenden
file_gone: Die Datei wurde verschoben oder gelöscht.
save_again: Erneut speichern
last_good_kept: >-
  Die Rätsel dieser Sammlung fehlen oder sind nicht lesbar. Spinsheet hat die letzte funktionierende
  Fassung aufbewahrt.
restore: Diese Fassung wiederherstellen
printed_warning: >-
  Du hast schon PDFs dieser Sammlung erstellt. Nach dieser Änderung musst du Bogen {sheet}
  und alle folgenden neu drucken.
change_anyway: Trotzdem ändern
welcome: Gestalte dein eigenes Ratespiel
from_list: Aus einer Liste
from_list_help: Füge Wörter oder Sätze ein, einen Eintrag pro Zeile, gern mit Kategorie und Tipp.
your_list: Deine Liste
list_example: 'Tier: Eisbär

  Ort: Am Meer

  Essen: Apfelkuchen'
read_list: Liste einlesen
choose_file: Datei wählen
drop_help: Oder zieh eine Datei hierher, etwa Excel, Word oder reinen Text.
from_ready: Eine fertige Sammlung
starter: Ein kleines Beispiel
from_nothing: Selbst schreiben
from_nothing_help: Tippe deine Rätsel nacheinander ein.
start_empty: Leere Sammlung anlegen
puzzle_language: Sprache der Rätsel
needs_fixing: Enthält Fehler
copy_set: '{title} kopieren'
copy_of: '{title} (Kopie)'
licences: Lizenzen
open_file: Gespeicherte Sammlung öffnen
check_list: Sieht das richtig aus?
no_list: Darin wurde keine Rätselliste gefunden.
which_reading: Die Liste lässt sich auf mehrere Arten lesen. Wähle die richtige.
column: Spalte {number}
has_header: Die erste Zeile enthält Überschriften
language_in_doubt: Die Sprache wurde nicht erkannt. Bitte wähle sie aus.
left_out: Ausgelassene Zeilen
make_set: Sammlung anlegen
add_to_set: Zur Sammlung hinzufügen
added_count:
  one: '{count} Rätsel wurde hinzugefügt.'
  other: '{count} Rätsel wurden hinzugefügt.'
category: Kategorie
answer: Lösung
hint: Tipp
difficulty: Schwierigkeit
difficulty_of: Schwierigkeit {number} von 100
sheet_number: Bogen {number}
puzzle_number: Rätsel {number}
printed: Gedruckt
changed_since_printing: Seit dem Druck geändert
type_here: Rätsel eintippen
move_row: Zum Verschieben ziehen
insert_row: Rätsel darunter einfügen
puzzle_deleted: Rätsel {number} wurde gelöscht.
add_picture: Bild hinzufügen
change_picture: Bild ändern
remove_picture: Bild entfernen
pictures_help: >-
  Zieh ein Bild auf ein Rätsel. Bei mehreren Bildern kommt jedes zu dem Rätsel, nach dem seine
  Datei benannt ist.
adding_pictures: Bild {number} von {total} wird hinzugefügt …
pictures_added: 'Hinzugefügte Bilder: {number} von {total}.'
pictures_unmatched: >-
  Zu {names} passt kein Rätsel. Benenne jede Datei nach der Lösung oder zieh sie auf ihr Rätsel.
pictures_hidden: Zeige zuerst die Lösungen, um diesen Rätseln Bilder hinzuzufügen.
add_list: Liste hinzufügen
arrange: Bögen ausgleichen
arrange_help: >-
  Ordnet die Rätsel so, dass jeder Bogen gemischte Kategorien hat und etwa so schwer ist wie
  die anderen.
arrange_rest: Nur noch nicht gedruckte Bögen
already_arranged: Die Bögen sind schon so ausgeglichen wie möglich.
hide_answers: Lösungen verbergen
answers_hidden: Die Lösungen sind verborgen.
hidden_cannot_change: Zeige zuerst die Lösungen, um dieses Rätsel zu ändern.
show_answers: Lösungen zeigen
hidden_problem: dieses Rätsel muss korrigiert werden. Zeige die Lösungen, um den Grund zu sehen.
find: Suchen
not_found: Nichts gefunden.
show_next: Zum nächsten Fehler
split_all: Lange Wörter trennen
no_split: Trennen reicht nicht. Kürze die Rätsel oder nimm eine größere Tafel.
fit_board: Passende Tafel nehmen
fit_board_help: >-
  Wenn du die Tafel änderst, passen die Bögen nicht mehr in einen Rahmen, den du schon hast.
no_board: Keine Tafel ist groß genug für alle Rätsel. Kürze die längsten.
too_long: Zu lang für die Tafel
settings_faulty: Eine Einstellung muss korrigiert werden.
fill_sheet:
  one: Noch {count} Rätsel, dann ist der letzte Bogen voll.
  other: Noch {count} Rätsel, dann ist der letzte Bogen voll.
key_next: Nächstes Rätsel
key_move: Rätsel verschieben
key_break: Neue Zeile auf der Tafel
look: Aussehen
title: Titel
credit: Erstellt von
edition: Ausgabe
edition_help: Zum Beispiel 2 oder Frühling.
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
call_digits: Ziffern verdecken, sodass sie wie Konsonanten geraten werden
first_number: Nummer des ersten Rätsels
first_number_help: Enden die Rätsel deines Brettspiels bei 96, gib 97 ein.
paper: Papier
board: Tafel
board_classic: Wie im Brettspiel
board_growing: Wächst mit
board_tv: Wie im Fernsehen
own: Eigene Vorlage
own_number: Eigene ({number})
measured_for: Ausgemessen für {title}
in_file: Diese Einstellungen stehen in der Datei {name}. Ändere sie dort.
board_rows: Kästchen pro Zeile
type_rows: 'Gib 1 bis {rows} Zahlen ein, jede von 1 bis {squares}. Zum Beispiel: 12 14 14 12.'
type_whole_number: Gib eine ganze Zahl von {least} bis {most} ein, nur in Ziffern.
type_length: Gib eine Länge von {least} bis {most} mm ein.
type_first_number: >-
  Ein Bogen hat vier Rätsel, gib also 1, 5, 9 usw. ein. Am nächsten liegen {lower} und {higher}.
type_currency: Zeig, wie 100 geschrieben wird, etwa 100 € oder CHF 100.
own_frame: Den Rahmen deines Brettspiels ausmessen
own_frame_help: >-
  Lege eine Original-Rätselkarte des Spiels offen hin und miss sie in Millimetern aus. Die
  Buchstaben A bis N findest du in der Zeichnung.
to_scale: Deine Karte, maßstabsgetreu
clash_too_wide: Die Fenster ragen seitlich über die Karte hinaus. Miss {letters} noch einmal.
clash_too_tall: Die Fenster ragen unten über die Karte hinaus. Miss {letters} noch einmal.
clash_label_outside: >-
  Das Etikett der Kategorie ragt über die Karte hinaus. Miss {letters} noch einmal.
clash_windows: Die Fenster überlappen sich. Miss {letters} noch einmal.
clash_label: Das Etikett der Kategorie überlappt die Fenster. Miss {letters} noch einmal.
clash_turned: >-
  Auf jeder Kartenseite steht ein zweites Rätsel auf dem Kopf, und die beiden überlappen sich.
  Miss {letters} noch einmal.
clash_small_window: Ein Fenster ist zu klein für einen Buchstaben. Miss {letters} noch einmal.
clash_small_label: Das Etikett der Kategorie ist zu klein zum Bedrucken. Miss {letters} noch einmal.
clash_paper: >-
  Die Karte ist zu groß für das Papier. Miss {letters} noch einmal oder wähle größeres Papier.
keep_measuring: "Miss weiter. Noch zu messen: {letters}."
frame_card: Die Karte
frame_first_window: Abstand zum ersten Fenster
frame_pitch: Von Fenster zu Fenster
frame_window: Ein Fenster
frame_mark: Die Markierung unter einem Fenster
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
rules_deluxe_help: Die Beträge steigen von Runde zu Runde.
rules_tv: Fernsehen
rules_tv_help: Buzzerrunden und eine Bonusrunde.
rules_lesson: Schulstunde
rules_lesson_help: Alle Rätsel werden gespielt, und jedes Team behält seine Punkte.
rules_race: Wettraten
rules_race_help: Die Buchstaben erscheinen nach und nach, und alle raten gleichzeitig.
rules_classroom: Klassenzimmer
rules_classroom_help: Punkte statt Geld, viele Teams und kein „Bankrott“.
rounds: Runden
round_number: Runde {number}
add_round: Runde hinzufügen
wheel: Rad
wheel_number: Rad {number}
wedge_number: Feld {number}
add_wedge: Feld hinzufügen
amount: Betrag
wedge_label: Text
per_hidden_letter: pro verdecktem Buchstaben
prizes: Sachpreise
prizes_help: >-
  Einer pro Zeile, in der Reihenfolge, in der sie gewonnen werden. Das Rad bekommt automatisch
  Preisfelder.
prices: Kosten und Zeitlimits
vowel_price: Preis eines Vokals
minimum_win: Mindestgewinn pro Runde
currency: Währung (z. B. 100 €)
tokens: Anzahl der Extradreh-Chips
seconds_letter: Sekunden pro Buchstabe
seconds_solve: Sekunden zum Lösen
call_vowels: Vokale sind gratis und werden wie Konsonanten genannt
one_letter: Nur ein Buchstabe pro Zug
all_bank: Alle behalten, was sie in der Runde erspielt haben, egal wer löst
opening_spin: Das Rad entscheidet, wer beginnt
repeat: Runden wiederholen, bis alle Rätsel gespielt sind
token_saves_money: Ein Chip holt das durch „Bankrott“ verlorene Geld zurück
tokens_carry_over: Chips bleiben von Runde zu Runde erhalten
edit_text: Als Text bearbeiten
broken: Die Datei enthält einen Fehler. Behebe ihn hier, dann sind deine Rätsel wieder da.
file_text: Der Text der Datei
line_number: Zeile {number}
no_faults: Die Datei hat keine Fehler.
in_english: Einzelheiten auf Englisch
error_cannot_read: >-
  Eine Datei fehlt oder lässt sich nicht öffnen. Prüfe ihren Namen und ob sie im selben Ordner
  liegt wie die Sammlung.
error_cannot_write: >-
  Die Datei lässt sich nicht speichern. Schließe sie in anderen Programmen und prüfe, ob sie
  schreibgeschützt oder der Speicher voll ist.
error_cannot_edit: >-
  Diese Änderung würde hier noch etwas anderes verändern. Nimm sie in den Einstellungen unter
  „Als Text bearbeiten“ vor.
error_empty_file: Die Datei ist leer. Geh zurück zu den Rätseln und füge welche hinzu.
error_not_text: Das ist keine Textdatei. Wähle die Datei der Sammlung; ihr Name endet auf .yaml.
error_bad_encoding: >-
  Einige Buchstaben in der Datei sind nicht lesbar. Öffne sie in einem Texteditor und speichere
  sie als UTF-8.
error_not_utf8: >-
  Die Datei hat eine alte Zeichenkodierung. Sieht ein Buchstabe falsch aus, öffne sie in einem
  Texteditor und speichere sie als UTF-8.
error_over_limit: Das ist zu groß oder zu lang für Spinsheet. Kürze es oder teile es auf.
error_yaml_syntax: >-
  Diese Zeile ist nicht lesbar. Prüfe sie und die Zeile darüber: Schreibe jedes Rätsel als
  „- Kategorie: Lösung“ und schließe alle Klammern und Anführungszeichen.
error_bad_indentation: >-
  Diese Zeile beginnt mit einem Tabulator oder einem besonderen Leerzeichen. Rücke sie nur
  mit der Leertaste ein.
error_needs_quotes: >-
  Dieser Text enthält ein Zeichen mit besonderer Bedeutung, etwa # oder :. Setze den ganzen
  Text zwischen zwei "-Zeichen.
error_swallowed_lines: >-
  Die folgenden Zeilen werden als Teil dieses Textes gelesen. Schließe die Anführungszeichen
  und rücke alle Rätsel gleich weit ein.
error_newer_format: >-
  Diese Sammlung stammt aus einer neueren Version von Spinsheet. Aktualisiere Spinsheet, um
  sie zu öffnen.
error_unknown_key: >-
  Spinsheet kennt das Wort vor dem Doppelpunkt nicht. Prüfe Schreibweise und Einrückung oder
  lösche die Zeile.
error_repeated_key: >-
  Diese Angabe steht doppelt da. Lösche eine davon. Beginnt hier ein neues Rätsel, setze einen
  Bindestrich davor.
error_missing_key: >-
  Hier fehlt eine nötige Angabe. Eine Sammlung braucht die Zeile „puzzles:“, eine Tafel braucht
  „rows:“.
error_bad_value: >-
  Dieser Wert ist hier nicht möglich. Ändere ihn, oder lösche ihn, dann gilt der Standardwert.
error_bad_number: >-
  Diese Zahl ist nicht lesbar. Schreibe sie nur in Ziffern und mit Punkt statt Komma: 1000
  oder 22.5.
error_unknown_template: >-
  Es gibt keine Tafel, Sprache, Regeln und kein Design mit diesem Namen. Triff in den Einstellungen
  eine Auswahl.
error_unprintable_character: >-
  Hier steht ein unsichtbares oder nicht druckbares Zeichen. Entferne es oder tippe den Text
  neu.
error_not_in_language: >-
  Hier steht ein Zeichen, das in der Sprache der Sammlung kein Buchstabe ist. Entferne es
  oder ändere die Sprache.
error_text_too_long: Dieser Text ist zu lang. Kürze ihn.
error_bad_frame: >-
  Die Maße des Rahmens passen nicht zusammen. In den Einstellungen ist markiert, welche du
  nachmessen solltest.
error_card_too_large: >-
  Die Karte ist zu groß für das Papier. Wähle größeres Papier oder miss die Karte noch einmal.
error_bad_language: >-
  Die Buchstabenlisten dieser Sprache widersprechen sich. Führe jeden Buchstaben einmal auf,
  und nimm nur diese Buchstaben als Vokale.
error_unplayable_rules: >-
  Mit diesen Regeln ließe sich kein Spiel zu Ende spielen. Es braucht mindestens eine Runde
  und ein Rad mit verschiedenen Beträgen.
error_low_contrast: >-
  In den Farben dieses Designs ist mancher Text schwer lesbar. Mach die eine Farbe dunkler
  oder die andere heller.
error_other: Hier muss etwas korrigiert werden.
no_puzzles: Es gibt noch keine Rätsel.
pdfs_not_saved: Die PDFs ließen sich nicht im Ordner speichern, aber du kannst sie herunterladen.
download: Herunterladen
