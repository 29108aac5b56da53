# Translated by a model, and not yet checked by a native speaker.
set_up: Spiel einrichten
teams: Teams
team: Team {number}
add_team: Team hinzufügen
add_bot: Computergegner hinzufügen
bot_easy: Leicht
bot_normal: Normal
bot_hard: Schwer
remove: "{name} entfernen"
bad_name: Gib jedem Team einen eigenen Namen mit höchstens 40 Zeichen.
rounds: Runden
add_round: Runde hinzufügen
rules: Regeln
rules_own: Wie in der Sammlung
rules_classic: Klassisch
rules_deluxe: Deluxe
rules_tv: Fernsehen
rules_classroom: Unterricht
no_such_puzzle: Diese Sammlung hat die Rätsel {first} bis {last}.
played: schon gespielt
clock: Gegen die Uhr spielen
unfinished: "Ein Spiel läuft noch: {who}, Runde {number} von {rounds}."
carry_on: Weiterspielen
no_set: >-
  Die Rätsel lassen sich nicht lesen. Öffne sie im Editor, um den Grund zu sehen.
one_screen: Ein Bildschirm
one_screen_help: Die Tafel mit ein paar Knöpfen. Die Lösung wird nie gezeigt.
two_windows: Zwei Fenster
two_windows_help: Zieh die Tafel auf den Beamer und behalte dieses Pult für dich.
window_blocked: >-
  Der Browser hat das Fenster der Tafel blockiert. Erlaube hier Pop-ups und versuch es noch einmal.
desk: Pult der Spielleitung
booklet: Buchstaben nachschlagen
booklet_help: Für einen Papprahmen, statt des Hefts.
phones: Handys
phones_help: Die Teams buzzern, drehen und raten auf ihren eigenen Handys.
phones_need_install: Für Handys muss Spinsheet auf diesem Computer installiert sein.
phones_failed: >-
  Dieser Computer ist in keinem Netz, das Handys erreichen. Das Spiel geht auch ohne sie.
no_phone_yet: >-
  Noch ist kein Handy verbunden. Handys müssen im selben WLAN sein wie dieser Computer; eine
  Firewall oder ein Schulnetz kann sie blockieren. Versuch es mit einem Handy-Hotspot oder spielt
  ohne Handys.
scan_to_join: Scannen und mitspielen
let_phones_join: Handys zulassen
phones_off: Ohne Handys spielen
desk_on_phone: Spiel vom Handy aus steuern
keep_code_secret: Dieser Code verrät die Lösungen. Zeig ihn niemandem, der mitspielt.
your_name: Dein Name
choose_team: Wähle dein Team.
change_team: Team wechseln
cannot_join: Lass dir zum Mitspielen von der Spielleitung den Code zeigen.
starts_soon: Gleich geht es los.
guest: Handy {number}
spinning: "{player} dreht …"
paused: Pausiert
took_back: Der letzte Zug wurde zurückgenommen.
pause: Pause
right: Richtig
wrong: Falsch
type_answer: Lösung eintippen
show_answer: Lösung zeigen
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
