# The editor's Print screen.
goal: Hvad vil du lave?
goal_refill: Lav nye ark til det spil, jeg har
goal_refill_help: Nye ark til din ramme og hæftet til dem.
goal_whole: Lav hele spillet
goal_frameless: Spil uden ramme
goal_worksheets: Del arbejdsark ud
goal_worksheets_help: Opgaver, der løses med blyant, og en facitliste.
measure_first: Arkene skal passe til din ramme, så mål den først.
printer: Kan din printer udskrive på begge sider?
duplex_auto: Ja, automatisk
duplex_manual: Hvis jeg vender papiret
duplex_none: Nej, kun på én side
more_choices: Flere valg
parts: Dele, der udskrives
players: Antal spillere
flip_long: Jeg vender papiret om den lange kant
back_right: Flyt bagsiderne mod højre (mm)
back_down: Flyt bagsiderne ned (mm)
you_need: Du skal bruge
paper_count:
  one: "{count} ark papir"
  other: "{count} ark papir"
card_count:
  one: "{count} ark karton"
  other: "{count} ark karton"
page_count:
  one: "{count} side"
  other: "{count} sider"
decoys_help: Arkene ser rodede ud med vilje. I rammen ses kun opgavens egne bogstaver.
page_number: Side {number}
earlier_pages: Forrige sider
later_pages: Næste sider
make_pdfs: Lav PDF’erne
pdfs_ready: Dine PDF’er er klar.
pdfs_in: De er også gemt i {folder}
actual_size: Udskriv i faktisk størrelse (100 %), aldrig »tilpas til side«.
step_one_sided: Udskriv på én side.
step_two_sided_short: Udskriv på begge sider, vendt om den korte kant.
step_two_sided_long: Udskriv på begge sider, vendt om den lange kant.
step_on_the_backs: Udskriv på bagsiden af de forrige sider.
step_plain_paper: Brug almindeligt papir.
step_card: Brug karton på mindst 160 g/m².
step_cut_at_marks: Skær ved hjørnemærkerne.
step_fold_and_staple: Fold stakken på midten, og hæft den.
step_fold_in_bundles: "Fold og hæft den i bundter med så mange blade i hvert: {bundles}."
step_staple_the_edge: Hæft langs venstre kant.
step_follow_first_page: Første side viser, hvordan det samles.
step_test_first: Udskriv denne prøve først.
step_shows_answers: Her står svarene.
