# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Was möchtest du tun?
goal_tonight: Heute Abend spielen
goal_tonight_help: >-
  Ein paar Seiten Normalpapier, ohne Ausschneiden. Dazu ein Bleistift und eine Büroklammer.
goal_refill: Neue Rätsel für mein Brettspiel
goal_refill_help: Neue Bögen für deinen Rahmen und das Heft dazu.
goal_whole: Das ganze Spiel basteln
goal_whole_help: Ein Rahmen mit Klappen, Rätselbögen, ein Rad und ein Heft.
goal_frameless: Ohne Rahmen spielen
goal_frameless_help: >-
  Pro Rätsel eine Seite zum Ausfüllen, ein Rad, Wertungsblöcke und ein Heft für die Spielleitung.
goal_worksheets: Arbeitsblätter verteilen
goal_worksheets_help: Rätsel zum Lösen mit Bleistift, samt Lösungsblatt.
with_a_frame: Mit Rahmen spielen
frame_work: 'Etwa {minutes} Minuten mit dem Bastelmesser: {flaps} Klappen, {cuts} Schnitte.'
measure_first: Die Bögen müssen zu deinem Rahmen passen, also miss ihn zuerst aus.
homework_kind: Welche Art?
kind_worksheets: 'Arbeitsblätter: Buchstaben ergänzen'
kind_codebreakers: 'Codeknacker: Jede Zahl ist ein Buchstabe'
word_bank: Lösungen als Wortspeicher angeben
with_money: Mit Spielgeld
which_puzzles: Welche Rätsel?
puzzles_game: Ein Spiel
puzzles_range: Einige
puzzles_all: Alle
puzzles_changed: Nur Geändertes
game_number: Spiel {number} von {total}
previous_game: Voriges Spiel
next_game: Nächstes Spiel
from_puzzle: Von Rätsel
to_puzzle: Bis Rätsel
in_fours: Rätsel werden in Vierergruppen gedruckt.
changed_notice: 'Seit dem Druck geändert: {puzzles}'
print_changed: Geändertes drucken
lookup_replaces_booklet: Nimm für diese Rätsel die neue Nachschlageseite statt deines Hefts.
nothing_chosen: Wähle etwas zum Drucken aus.
printer: Kann dein Drucker beidseitig drucken?
duplex_auto: Ja, automatisch
duplex_manual: Ja, wenn ich das Papier wende
duplex_none: Nein, nur einseitig
more_choices: Mehr Optionen
parts: Was gedruckt wird
players: Spielerzahl
flip_long: Ich wende das Papier über die lange Kante
back_right: Rückseiten nach rechts verschieben (mm)
back_down: Rückseiten nach unten verschieben (mm)
you_need: Du brauchst
paper_count:
  one: '{count} Blatt Papier'
  other: '{count} Blatt Papier'
card_count:
  one: '{count} Blatt Karton'
  other: '{count} Blatt Karton'
page_count:
  one: '{count} Seite'
  other: '{count} Seiten'
decoys_help: >-
  Die Bögen sehen absichtlich wirr aus. Im Rahmen sind nur die Buchstaben des Rätsels zu sehen.
page_number: Seite {number}
earlier_pages: Vorige Seiten
later_pages: Nächste Seiten
make_pdfs: PDFs erstellen
making_pdfs: PDFs werden erstellt …
pdfs_ready: Deine PDFs sind fertig.
keys_for_you: 'Das Lösungsblatt ist nur für dich:'
pdfs_in: Sie liegen auch in {folder}
stale_pdfs: >-
  Diese älteren PDFs im selben Ordner passen nicht mehr zur Sammlung, drucke sie also nicht:
  {names}
actual_size: Drucke in Originalgröße (100 %), nie mit „An Seite anpassen“.
step_one_sided: Drucke einseitig.
step_two_sided_short: Drucke beidseitig, über die kurze Kante gewendet.
step_two_sided_long: Drucke beidseitig, über die lange Kante gewendet.
step_on_the_backs: Drucke auf die Rückseiten der vorigen Blätter.
step_plain_paper: Nimm normales Papier.
step_card: Nimm Karton ab 160 g/m².
step_card_for_pages: >-
  Nimm für die Seiten {first}–{last} Karton ab 160 g/m², für den Rest normales Papier.
step_one_card_a_page: >-
  Aus jedem Bogen werden zwei Karten mit je zwei Rätseln. Wo laut Regeln der Bogen gewendet
  wird, nimmst du seine zweite Karte.
step_cut_at_marks: Schneide an den Eckmarken.
step_fold_and_staple: Falte den Stapel in der Mitte, ohne darin zu blättern, und hefte ihn.
step_fold_in_bundles: >-
  Falte und hefte die Blätter zu Teilheften mit je so vielen Blättern: {bundles}.
step_staple_the_edge: Hefte die Blätter am linken Rand.
step_follow_first_page: Auf der ersten Seite steht die Bastelanleitung.
step_test_first: Drucke zuerst diesen Test.
step_shows_answers: Hier stehen die Lösungen.
puzzle_count:
  one: '{count} Rätsel'
  other: '{count} Rätsel'
