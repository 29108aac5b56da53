# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Hvad vil du lave?
goal_tonight: Spil i aften
goal_tonight_help: >-
  Få sider på almindeligt papir og intet at klippe. Find en blyant og en papirclips.
goal_refill: Lav nye ark til det spil, jeg har
goal_refill_help: Nye ark til din ramme og hæftet til dem.
goal_whole: Lav hele spillet
goal_whole_help: En ramme med låger, opgaveark, et hjul og et hæfte.
goal_frameless: Spil uden ramme
goal_frameless_help: >-
  En side at skrive på til hver opgave, et hjul, pointblokke og et hæfte til værten.
goal_worksheets: Del arbejdsark ud
goal_worksheets_help: Opgaver, der løses med blyant, og en facitliste.
with_a_frame: Spil med ramme
frame_work: 'Cirka {minutes} minutter med hobbykniv: {flaps} låger, {cuts} snit.'
measure_first: Arkene skal passe til din ramme, så mål den først.
homework_kind: Hvilken slags?
kind_worksheets: 'Arbejdsark: Udfyld bogstaverne'
kind_codebreakers: 'Knæk koden: Hvert tal er et bogstav'
word_bank: Vis svarene som en ordbank
with_money: Tag legepenge med
which_puzzles: Hvilke opgaver?
puzzles_game: Ét spil
puzzles_range: Nogle af dem
puzzles_all: Alle
puzzles_changed: Kun det ændrede
game_number: Spil {number} af {total}
previous_game: Forrige spil
next_game: Næste spil
from_puzzle: Fra opgave
to_puzzle: Til opgave
in_fours: Opgaverne udskrives fire ad gangen.
changed_notice: 'Ændret, siden du udskrev: {puzzles}'
print_changed: Udskriv det ændrede
lookup_replaces_booklet: Brug den nye opslagsside i stedet for hæftet til disse opgaver.
nothing_chosen: Vælg noget at udskrive.
printer: Kan din printer udskrive på begge sider?
duplex_auto: Ja, automatisk
duplex_manual: Ja, hvis jeg vender papiret
duplex_none: Nej, kun på én side
more_choices: Flere valg
parts: Dele, der udskrives
players: Antal spillere
flip_long: Jeg vender papiret om den lange kant
back_right: Flyt bagsiderne mod højre (mm)
back_down: Flyt bagsiderne ned (mm)
you_need: Du skal bruge
paper_count:
  one: '{count} ark papir'
  other: '{count} ark papir'
card_count:
  one: '{count} ark karton'
  other: '{count} ark karton'
page_count:
  one: '{count} side'
  other: '{count} sider'
decoys_help: Arkene ser rodede ud med vilje. I rammen ses kun opgavens egne bogstaver.
page_number: Side {number}
earlier_pages: Forrige sider
later_pages: Næste sider
make_pdfs: Lav PDF’erne
making_pdfs: Laver PDF’erne …
pdfs_ready: Dine PDF’er er klar.
keys_for_you: 'Behold selv facitlisten:'
pdfs_in: De er også gemt i {folder}
stale_pdfs: >-
  Disse ældre PDF’er i samme mappe passer ikke længere til sættet, så udskriv dem ikke: {names}
actual_size: Udskriv i faktisk størrelse (100 %), aldrig »tilpas til side«.
step_one_sided: Udskriv på én side.
step_two_sided_short: Udskriv på begge sider, vendt om den korte kant.
step_two_sided_long: Udskriv på begge sider, vendt om den lange kant.
step_on_the_backs: Udskriv på bagsiden af de forrige sider.
step_plain_paper: Brug almindeligt papir.
step_card: Brug karton på mindst 160 g/m².
step_card_for_pages: >-
  Brug karton på mindst 160 g/m² til side {first}–{last} og almindeligt papir til resten.
step_one_card_a_page: >-
  Hvert ark bliver til to kort med to opgaver på hvert. Når reglerne siger, at arket skal
  vendes om, tager du det andet kort.
step_cut_at_marks: Skær ved hjørnemærkerne.
step_fold_and_staple: Fold stakken på midten uden at bladre i den, og hæft den.
step_fold_in_bundles: 'Fold og hæft den i bundter med så mange blade i hvert: {bundles}.'
step_staple_the_edge: Hæft langs venstre kant.
step_follow_first_page: Første side viser, hvordan det samles.
step_test_first: Udskriv denne prøve først.
step_shows_answers: Her står svarene.
puzzle_count:
  one: '{count} opgave'
  other: '{count} opgaver'
