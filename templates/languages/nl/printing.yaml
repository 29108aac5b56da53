# The editor's Print screen.
goal: Wat wil je doen?
goal_refill: Nieuwe puzzels voor mijn bordspel
goal_refill_help: Nieuwe vellen voor je frame, met hun boekje.
goal_whole: Het hele spel maken
goal_frameless: Zonder frame spelen
goal_worksheets: Werkbladen uitdelen
goal_worksheets_help: Puzzels om met potlood op te lossen, met antwoordblad.
measure_first: De vellen moeten in je frame passen, dus meet dat eerst op.
printer: Kan je printer dubbelzijdig printen?
duplex_auto: Ja, automatisch
duplex_manual: Als ik het papier omdraai
duplex_none: Nee, alleen enkelzijdig
more_choices: Meer keuzes
parts: Te printen onderdelen
players: Aantal spelers
flip_long: Ik draai het papier om over de lange zijde
back_right: Achterkanten naar rechts schuiven (mm)
back_down: Achterkanten omlaag schuiven (mm)
you_need: Je hebt nodig
paper_count:
  one: "{count} blad papier"
  other: "{count} bladen papier"
card_count:
  one: "{count} blad karton"
  other: "{count} bladen karton"
page_count:
  one: "{count} pagina"
  other: "{count} pagina’s"
decoys_help: >-
  De vellen zien er expres rommelig uit. In het frame zie je alleen de letters van de puzzel zelf.
page_number: Pagina {number}
earlier_pages: Vorige pagina’s
later_pages: Volgende pagina’s
make_pdfs: Pdf’s maken
pdfs_ready: Je pdf’s zijn klaar.
pdfs_in: Ze staan ook in {folder}
actual_size: Print op ware grootte (100%), nooit ‘passend op pagina’.
step_one_sided: Print enkelzijdig.
step_two_sided_short: Print dubbelzijdig, omgeslagen over de korte zijde.
step_two_sided_long: Print dubbelzijdig, omgeslagen over de lange zijde.
step_on_the_backs: Print op de achterkant van de vorige pagina’s.
step_plain_paper: Gebruik gewoon papier.
step_card: Gebruik karton van minstens 160 g/m².
step_cut_at_marks: Snijd langs de hoektekens.
step_fold_and_staple: Vouw de stapel dubbel en zet nietjes in de vouw.
step_fold_in_bundles: "Vouw katernen en zet er nietjes in. Bladen per katern: {bundles}."
step_staple_the_edge: Zet nietjes langs de linkerrand.
step_follow_first_page: Op de eerste pagina staat hoe je het in elkaar zet.
step_test_first: Print eerst deze test.
step_shows_answers: Hierin staan de oplossingen.
