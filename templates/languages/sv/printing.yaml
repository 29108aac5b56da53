# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Vad vill du göra?
goal_tonight: Spela i kväll
goal_tonight_help: Några sidor på vanligt papper, inget att klippa. Ta fram en penna och ett gem.
goal_refill: Göra nya ark till spelet jag har
goal_refill_help: Nya ark till din ram, och häftet till dem.
goal_whole: Bygga hela spelet
goal_whole_help: En ram med luckor att öppna, gåtark, ett hjul och ett häfte.
goal_frameless: Spela utan ram
goal_frameless_help: >-
  En sida att skriva på för varje gåta, ett hjul, poängblock och ett häfte till spelledaren.
goal_worksheets: Dela ut arbetsblad
goal_worksheets_help: Gåtor att lösa med penna, och facit.
with_a_frame: Spela med ram
frame_work: 'Ungefär {minutes} minuter med hobbykniv: {flaps} luckor, {cuts} snitt.'
measure_first: Arken måste passa din ram, så mät den först.
homework_kind: Vilken sort?
kind_worksheets: 'Arbetsblad: fyll i bokstäverna'
kind_codebreakers: 'Kodknäckare: varje tal är en bokstav'
word_bank: Visa svaren som en ordbank
with_money: Ta med låtsaspengar
which_puzzles: Vilka gåtor?
puzzles_game: Ett spel
puzzles_range: Några av dem
puzzles_all: Alla
puzzles_changed: Bara det som har ändrats
game_number: Spel {number} av {total}
previous_game: Föregående spel
next_game: Nästa spel
from_puzzle: Från gåta
to_puzzle: Till gåta
in_fours: Gåtorna skrivs ut fyra och fyra.
changed_notice: 'Ändrat sedan du skrev ut: {puzzles}'
print_changed: Skriv ut det ändrade
lookup_replaces_booklet: Använd den nya uppslagssidan i stället för häftet till de här gåtorna.
nothing_chosen: Välj något att skriva ut.
printer: Kan din skrivare skriva ut dubbelsidigt?
duplex_auto: Ja, automatiskt
duplex_manual: Ja, om jag vänder papperet
duplex_none: Nej, bara enkelsidigt
more_choices: Fler val
parts: Delar att skriva ut
players: Antal spelare
flip_long: Jag vänder papperet längs långsidan
back_right: Flytta baksidorna åt höger (mm)
back_down: Flytta baksidorna nedåt (mm)
you_need: Du behöver
paper_count:
  one: '{count} ark papper'
  other: '{count} ark papper'
card_count:
  one: '{count} ark kartong'
  other: '{count} ark kartong'
page_count:
  one: '{count} sida'
  other: '{count} sidor'
decoys_help: Arken ser röriga ut med flit. I ramen syns bara gåtans egna bokstäver.
page_number: Sida {number}
earlier_pages: Föregående sidor
later_pages: Nästa sidor
make_pdfs: Skapa pdf-filerna
making_pdfs: Skapar pdf-filerna …
pdfs_ready: Dina pdf-filer är klara.
keys_for_you: 'Behåll facit själv:'
pdfs_in: De är också sparade i {folder}
stale_pdfs: >-
  De här äldre pdf-filerna i samma mapp stämmer inte längre med samlingen, så skriv inte ut
  dem: {names}
actual_size: Skriv ut i verklig storlek (100 %), aldrig ”anpassa till sida”.
step_one_sided: Skriv ut enkelsidigt.
step_two_sided_short: Skriv ut dubbelsidigt, vänt längs kortsidan.
step_two_sided_long: Skriv ut dubbelsidigt, vänt längs långsidan.
step_on_the_backs: Skriv ut på baksidan av de föregående sidorna.
step_plain_paper: Använd vanligt papper.
step_card: Använd kartong på minst 160 g/m².
step_card_for_pages: >-
  Använd kartong på minst 160 g/m² till sidorna {first}–{last} och vanligt papper till resten.
step_one_card_a_page: >-
  Varje ark blir två kort med två gåtor var. När reglerna säger att arket ska vändas till
  baksidan tar du det andra kortet.
step_cut_at_marks: Skär vid hörnmärkena.
step_fold_and_staple: Vik bunten på mitten utan att bläddra i den, och häfta den.
step_fold_in_bundles: 'Vik och häfta i buntar, med så här många blad i varje: {bundles}.'
step_staple_the_edge: Häfta längs vänsterkanten.
step_follow_first_page: Första sidan visar hur du sätter ihop det.
step_test_first: Skriv ut det här testet först.
step_shows_answers: Här står svaren.
puzzle_count:
  one: '{count} gåta'
  other: '{count} gåtor'
