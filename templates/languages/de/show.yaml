# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Spiel einrichten
teams: Teams
team: Team {number}
add_team: Team hinzufügen
add_bot: Computergegner hinzufügen
bot_easy: Leicht
bot_normal: Normal
bot_hard: Schwer
remove: '{name} entfernen'
bad_name: Gib jedem Team einen eigenen Namen mit höchstens 40 Zeichen.
rounds: Runden
add_round: Runde hinzufügen
rules: Regeln
rules_own: Wie in der Sammlung
rules_classic: Klassisch
rules_deluxe: Deluxe
rules_tv: Fernsehen
rules_classroom: Klassenzimmer
rules_lesson: Schulstunde
rules_race: Wettraten
no_such_puzzle: Wähle ein Rätsel von {first} bis {last} oder seinen Bogen.
played: schon gespielt
clock: Mit Zeitlimit spielen
unfinished: 'Ein Spiel läuft noch: {who}, Runde {number} von {rounds}.'
carry_on: Weiterspielen
no_set: >-
  Mit den Rätseln stimmt etwas nicht. Öffne sie im Editor, um zu sehen, was zu korrigieren
  ist.
one_screen: Ein Bildschirm
one_screen_help: Alle sehen die Tafel und ein paar Knöpfe. Die Lösung bleibt verborgen.
two_windows: Zwei Fenster
two_windows_help: Zieh die Tafel auf den Beamer und lass die Spielsteuerung auf deinem Bildschirm.
window_blocked: >-
  Der Browser hat das Fenster der Tafel blockiert. Erlaube hier Pop-ups und versuch es noch
  einmal.
desk: Spielsteuerung
booklet: Buchstaben nachschlagen
booklet_help: Ersetzt das Heft, wenn ihr mit einem Papprahmen spielt.
phones: Handys
phones_help: Die Teams buzzern, drehen und raten auf ihren eigenen Handys.
phones_need_install: Für Handys muss Spinsheet auf diesem Computer installiert sein.
phones_failed: >-
  Dieser Computer ist in keinem Netz, das Handys erreichen. Das Spiel geht auch ohne sie.
no_phone_yet: >-
  Noch ist kein Handy verbunden. Handys müssen im selben WLAN sein wie dieser Computer; eine
  Firewall oder ein Schulnetz kann sie blockieren. Versuch es mit einem Handy-Hotspot oder
  spielt ohne Handys.
scan_to_join: Scannen und mitspielen
let_phones_join: Handys zulassen
phones_off: Ohne Handys spielen
desk_on_phone: Spiel vom Handy aus steuern
keep_code_secret: Dieser Code verrät die Lösungen. Zeig ihn niemandem, der mitspielt.
your_name: Dein Name
choose_team: Wähle dein Team.
change_team: Team wechseln
cannot_join: Lass dir zum Mitspielen von der Spielleitung den QR-Code zeigen.
starts_soon: Gleich geht es los.
guest: Handy {number}
spinning: '{player} dreht …'
paused: Pausiert
took_back: Der letzte Zug wurde zurückgenommen.
pause: Pause
right: Richtig
wrong: Falsch
type_answer: Lösung eintippen
show_answer: Lösung nur mir zeigen
hide_answer: Lösung verbergen
real_wheel: Echtes Rad
real_wheel_help: Wo hat dein Rad gehalten?
corrections: Konto und Zug
amount: Betrag
give_turn: Zug übergeben
next_round: Nächste Runde
next_puzzle: Nächstes Rätsel
results: Ergebnis
next_game: Nächstes Spiel
new_game: Neues Spiel
more: Mehr
close: Schließen
sound: Ton
click_for_sound: Für Ton klicken
full_screen: Vollbild
connection_lost: Die Verbindung ist weg. Neuer Versuch …
not_kept: Dieser Browser kann das Spiel nicht speichern. Lass die Seite offen.
saved_elsewhere: >-
  Ein anderes Programm hat die Datei dieses Spiels benutzt. Es wird jetzt in {file} gespeichert.
rules_given: Deine angegebenen Regeln
rules_together: Gemeinsam
ask_kind: Was für ein Spiel?
kind_wheel_help: Die Teams drehen reihum, nennen Buchstaben und lösen.
kind_tv_help: Buzzer, Rad und Bonusrunde, wie im Fernsehen.
kind_lesson_help: Alle Rätsel werden gespielt, und jedes Team behält seine Punkte.
kind_race_help: Alle antworten gleichzeitig, auf Geräten oder Mini-Whiteboards.
kind_together_help: Ohne Teams, Reihenfolge und Punkte. Findet einfach die Buchstaben.
ask_players: Wer spielt mit?
own_names: Alle einzeln
own_names_help: >-
  Drücke „Handys“, dann machen alle unter eigenem Namen mit. Du kannst die Namen auch hier
  eintippen.
everyone_together: Alle spielen gemeinsam.
player_number: Person {number}
add_player: Person hinzufügen
no_players: Füge zuerst mindestens eine Person hinzu.
new_group: Diese Gruppe merken als
new_group_help: Zum Beispiel 5b
ask_puzzles: Welche Rätsel?
puzzles_unplayed: Noch nicht gespielte
puzzles_all: Alle
puzzles_some: Selbst auswählen
puzzles_in_game: 'Rätsel in diesem Spiel: {number} von {total}.'
some_played: 'Schon gespielt: {number}.'
all_played: Alle wurden schon gespielt und kommen noch einmal dran.
start_over: Von vorn beginnen
shuffle: Mischen
list_answers: Lösungen zeigen
clear_puzzles: Auswahl aufheben
no_puzzles: Wähle zuerst mindestens ein Rätsel.
prizes: Sachpreise
prizes_help: Optional. Gib einen Preis pro Zeile ein. Sie lassen sich dann am Rad gewinnen.
details: Regeln, Runden und Zeitlimit
bonus_not_first: Die Bonusrunde spielt das führende Team, also kann sie nicht die erste Runde sein.
ask_where: Welche Bildschirme nutzt ihr?
game_is_running: >-
  Dieses Spiel läuft noch. Beende es oder wähle unter „Mehr“ „Neues Spiel“, und drücke dann
  wieder „Spielen“.
or_type_address: Oder öffne diese Adresse und gib den Code ein
join: Mitspielen
or_choose_name: Oder wähle deinen Namen.
type_your_name: Gib zuerst deinen Namen ein.
name_taken: Dieser Name ist schon vergeben. Ergänze den ersten Buchstaben deines Nachnamens.
game_is_full: In diesem Spiel ist kein Platz mehr frei.
change_name: Namen ändern
undone: 'Zurückgenommen: {what}'
solves_it: '{player} löst das Rätsel.'
not_now: Das geht gerade nicht.
answer_is_empty: Gib zuerst die Lösung ein.
accept_answer: Letzte Antwort gelten lassen
open_window: Öffne Fenster {window}.
this_round: Diese Runde
bad_amount: Gib eine ganze Zahl ein, etwa 100.
finish: Beenden
finish_game: Spiel beenden
finish_help: Das Spiel jetzt beenden und die Rangliste zeigen?
wins_a_prize: '{player} gewinnt einen Preis!'
open_letter: Buchstaben aufdecken
end_race: Runde beenden
show_to_all: Lösung zeigen
send_answer: Senden
who_buzzed: Wer war zuerst?
who_is_right: Wer hat die richtige Lösung?
got_it: 'Richtige Antworten: {number} von {total}'
you_are_right: Richtig! Du bekommst {money}.
you_are_wrong: Leider nicht. Versuch es nach dem nächsten Buchstaben wieder.
choose_a_letter: Wählt einen Buchstaben.
letter_found:
  one: Ja! {letter} kommt einmal vor.
  other: Ja! {letter} kommt {count}-mal vor.
letter_missing: Hier kommt kein {letter} vor.
well_done: Gut gemacht, ihr alle!
play_again: Noch einmal spielen
play_with_others: Mit anderen spielen
playing_alone: >-
  In einem anderen Fenster spielt jemand allein. Um ein Spiel zu leiten, drücke im Editor
  „Spielen“.
best_score: 'Dein Rekord: {money}'
new_best_score: 'Neuer Rekord: {money}!'
nobody_scored: Diesmal hat niemand gepunktet.
many_winners: '{number} teilen sich den Sieg und holen je {money}!'
full_results: Alle Ergebnisse
standings: Rangliste
how_puzzles_went: So liefen die Rätsel
solved_by: Gelöst von {who}, als {percent} % der Buchstaben offen waren
some_of_all: '{number} von {total}'
nobody_solved: Nicht gelöst
was_hard: Schwer
save_results: Ergebnisse speichern (CSV)
save_hard_set: Schwere Rätsel als Sammlung speichern
hard_title: '{title}: die schweren'
hard_set_saved: Die schweren Rätsel sind als neue Sammlung in {file} gespeichert.
play_hard_set: Die schweren Rätsel spielen
set_not_saved: >-
  Die neue Sammlung ließ sich nicht anlegen. Prüfe, ob diese Sammlung die Rätsel noch enthält
  und ihr Ordner nicht schreibgeschützt ist.
earlier_games: Frühere Spiele
game_is_gone: Die Datei dieses Spiels wurde verschoben oder gelöscht.
column_place: Platz
column_name: Name
column_score: Ergebnis
