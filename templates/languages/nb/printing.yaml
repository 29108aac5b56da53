# The editor's Print screen.
goal: Hva vil du gjøre?
goal_tonight: Spille i kveld
goal_tonight_help: Noen få sider på vanlig papir, uten klipping. Du trenger bare en blyant og en binders.
goal_refill: Lage nye ark til spillet jeg har
goal_refill_help: Oppgaveark til rammen din, og et hefte som hører til.
goal_whole: Lage hele spillet
goal_whole_help: En ramme med luker å åpne, oppgaveark, hjul og hefte.
goal_frameless: Spille uten ramme
goal_frameless_help: >-
  En side å skrive på for hver oppgave, hjul, poengblokker og et hefte til programlederen.
goal_worksheets: Dele ut arbeidsark
goal_worksheets_help: Oppgaver å løse med blyant, og fasit i en egen fil.
with_a_frame: Spille med ramme
frame_work: "Omtrent {minutes} minutter med hobbykniv: {flaps} luker, {cuts} snitt."
measure_first: Arkene må passe til rammen din, så mål den først.
homework_kind: Hva slags?
kind_worksheets: "Arbeidsark: fyll inn bokstavene"
kind_codebreakers: "Kodeknekkere: hvert tall er en bokstav"
word_bank: Vis svarene i en ordbank
with_money: Ta med lekepenger
which_puzzles: Hvilke oppgaver?
puzzles_game: Ett spill
puzzles_range: Noen av dem
puzzles_all: Alle
puzzles_changed: Bare det som er endret
game_number: Spill {number} av {total}
previous_game: Forrige spill
next_game: Neste spill
from_puzzle: Fra oppgave
to_puzzle: Til oppgave
in_fours: Oppgavene skrives ut fire og fire.
changed_notice: "Endret siden du skrev ut: {puzzles}"
print_changed: Skriv ut det som er endret
lookup_replaces_booklet: Til disse oppgavene bruker dere den nye oppslagssiden i stedet for heftet.
nothing_chosen: Velg noe å skrive ut.
printer: Kan skriveren skrive ut på begge sider?
duplex_auto: Ja, automatisk
duplex_manual: Ja, hvis jeg snur papiret
duplex_none: Nei, bare på én side
more_choices: Flere valg
parts: Hva som skal skrives ut
players: Spillere
flip_long: Jeg snur papiret om langsiden
back_right: Flytt baksidene mot høyre (mm)
back_down: Flytt baksidene ned (mm)
you_need: Du trenger
paper_count:
  one: "{count} papirark"
  other: "{count} papirark"
card_count:
  one: "{count} kartongark"
  other: "{count} kartongark"
page_count:
  one: "{count} side"
  other: "{count} sider"
decoys_help: Arkene ser rotete ut med vilje. I rammen vises bare oppgavens egne bokstaver.
page_number: Side {number}
earlier_pages: Forrige sider
later_pages: Neste sider
make_pdfs: Lag PDF-filene
making_pdfs: Lager PDF-filene …
pdfs_ready: PDF-filene er klare.
keys_for_you: "Behold fasiten selv:"
pdfs_in: De er også lagret i {folder}
stale_pdfs: "Disse eldre PDF-filene i samme mappe stemmer ikke lenger med settet, så ikke skriv dem ut: {names}"
actual_size: Skriv ut i faktisk størrelse (100 %). Ikke velg «tilpass til siden».
step_one_sided: Skriv ut på én side.
step_two_sided_short: Skriv ut på begge sider, vendt om kortsiden.
step_two_sided_long: Skriv ut på begge sider, vendt om langsiden.
step_on_the_backs: Skriv ut på baksiden av sidene du nettopp skrev ut.
step_plain_paper: Bruk vanlig papir.
step_card: Bruk kartong på minst 160 g/m².
step_card_for_pages: Bruk kartong på minst 160 g/m² til side {first}–{last}, og vanlig papir til resten.
step_one_card_a_page: >-
  Hvert ark blir to kort med to oppgaver på hvert. Der reglene sier at du skal vende arket, tar du
  det andre kortet.
step_cut_at_marks: Klipp etter hjørnemerkene.
step_fold_and_staple: Brett bunken på midten uten å bla i den, og stift den.
step_fold_in_bundles: "Brett og stift i småhefter, med så mange ark i hvert: {bundles}."
step_staple_the_edge: Stift langs venstre kant.
step_follow_first_page: Første side forklarer hvordan du setter det sammen.
step_test_first: Skriv ut denne testen først.
step_shows_answers: Denne filen viser løsningene.
puzzle_count:
  one: "{count} oppgave"
  other: "{count} oppgaver"
