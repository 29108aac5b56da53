# The editor's Print screen.
goal: Was möchtest du tun?
goal_refill: Neue Rätsel für mein Brettspiel
goal_refill_help: Neue Bögen für deinen Rahmen und das Heft dazu.
goal_whole: Das ganze Spiel basteln
goal_frameless: Ohne Rahmen spielen
goal_worksheets: Arbeitsblätter verteilen
goal_worksheets_help: Rätsel zum Lösen mit Bleistift, samt Lösungsblatt.
measure_first: Die Bögen müssen zu deinem Rahmen passen, also miss ihn zuerst aus.
printer: Kann dein Drucker beidseitig drucken?
duplex_auto: Ja, automatisch
duplex_manual: Wenn ich das Papier wende
duplex_none: Nein, nur einseitig
more_choices: Mehr Optionen
parts: Zu druckende Teile
players: Spielerzahl
flip_long: Ich wende das Papier über die lange Kante
back_right: Rückseiten nach rechts verschieben (mm)
back_down: Rückseiten nach unten verschieben (mm)
you_need: Du brauchst
paper_count:
  one: "{count} Blatt Papier"
  other: "{count} Blatt Papier"
card_count:
  one: "{count} Blatt Karton"
  other: "{count} Blatt Karton"
page_count:
  one: "{count} Seite"
  other: "{count} Seiten"
decoys_help: >-
  Die Bögen sehen absichtlich wirr aus. Im Rahmen sind nur die Buchstaben des Rätsels zu sehen.
page_number: Seite {number}
earlier_pages: Vorige Seiten
later_pages: Nächste Seiten
make_pdfs: PDFs erstellen
pdfs_ready: Deine PDFs sind fertig.
pdfs_in: Sie liegen auch in {folder}
actual_size: Drucke in Originalgröße (100 %), nie mit „An Seite anpassen“.
step_one_sided: Drucke einseitig.
step_two_sided_short: Drucke beidseitig, über die kurze Kante gewendet.
step_two_sided_long: Drucke beidseitig, über die lange Kante gewendet.
step_on_the_backs: Drucke auf die Rückseiten der vorigen Blätter.
step_plain_paper: Nimm normales Papier.
step_card: Nimm Karton ab 160 g/m².
step_cut_at_marks: Schneide an den Eckmarken.
step_fold_and_staple: Falte den Stapel in der Mitte und hefte ihn.
step_fold_in_bundles: "Falte und hefte die Blätter in Lagen. Blätter pro Lage: {bundles}."
step_staple_the_edge: Hefte die Blätter am linken Rand.
step_follow_first_page: Auf der ersten Seite steht die Bastelanleitung.
step_test_first: Drucke zuerst diesen Test.
step_shows_answers: Hier stehen die Lösungen.
