# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Wat wil je doen?
goal_tonight: Vanavond spelen
goal_tonight_help: >-
  Een paar pagina’s op gewoon papier, zonder knipwerk. Pak er een potlood en een paperclip
  bij.
goal_refill: Nieuwe puzzels voor mijn bordspel
goal_refill_help: Puzzelvellen voor je frame, met een bijbehorend boekje.
goal_whole: Het hele spel maken
goal_whole_help: Een frame met klepjes, puzzelvellen, een rad en een boekje.
goal_frameless: Zonder frame spelen
goal_frameless_help: >-
  Een invulpagina per puzzel, een rad, scoreblokken en een boekje voor de spelleider.
goal_worksheets: Werkbladen uitdelen
goal_worksheets_help: Puzzels om met potlood op te lossen, met antwoordblad.
with_a_frame: Met een frame spelen
frame_work: 'Ongeveer {minutes} minuten met een hobbymes: {flaps} klepjes, {cuts} keer snijden.'
measure_first: De vellen moeten in je frame passen, dus meet dat eerst op.
homework_kind: Welke soort?
kind_worksheets: 'Werkbladen: vul de letters in'
kind_codebreakers: 'Codekrakers: elk getal is een letter'
word_bank: De oplossingen erbij zetten om uit te kiezen
with_money: Met speelgeld
which_puzzles: Welke puzzels?
puzzles_game: Eén spel
puzzles_range: Een deel
puzzles_all: Allemaal
puzzles_changed: Alleen wat is gewijzigd
game_number: Spel {number} van {total}
previous_game: Vorig spel
next_game: Volgend spel
from_puzzle: Vanaf puzzel
to_puzzle: Tot en met puzzel
in_fours: Puzzels worden per vier geprint.
changed_notice: 'Gewijzigd na het printen: {puzzles}'
print_changed: Wijzigingen printen
lookup_replaces_booklet: Gebruik voor deze puzzels de nieuwe opzoekpagina in plaats van je boekje.
nothing_chosen: Kies iets om te printen.
printer: Kan je printer dubbelzijdig printen?
duplex_auto: Ja, automatisch
duplex_manual: Ja, als ik het papier omdraai
duplex_none: Nee, alleen enkelzijdig
more_choices: Meer keuzes
parts: Wat wil je printen?
players: Aantal spelers
flip_long: Ik draai het papier om over de lange zijde
back_right: Achterkanten naar rechts schuiven (mm)
back_down: Achterkanten omlaag schuiven (mm)
you_need: Je hebt nodig
paper_count:
  one: '{count} blad papier'
  other: '{count} bladen papier'
card_count:
  one: '{count} blad karton'
  other: '{count} bladen karton'
page_count:
  one: '{count} pagina'
  other: '{count} pagina’s'
decoys_help: >-
  De vellen zien er expres rommelig uit. In het frame zie je alleen de letters van de puzzel
  zelf.
page_number: Pagina {number}
earlier_pages: Vorige pagina’s
later_pages: Volgende pagina’s
make_pdfs: Pdf’s maken
making_pdfs: Pdf’s maken…
pdfs_ready: Je pdf’s zijn klaar.
keys_for_you: 'Houd het antwoordblad voor jezelf:'
pdfs_in: Ze staan ook in {folder}
stale_pdfs: >-
  Deze oudere pdf’s in dezelfde map kloppen niet meer met de set, dus print ze niet: {names}
actual_size: Print op ware grootte (100%), nooit ‘passend op pagina’.
step_one_sided: Print enkelzijdig.
step_two_sided_short: Print dubbelzijdig, omgeslagen over de korte zijde.
step_two_sided_long: Print dubbelzijdig, omgeslagen over de lange zijde.
step_on_the_backs: Print op de achterkant van de vorige pagina’s.
step_plain_paper: Gebruik gewoon papier.
step_card: Gebruik karton van minstens 160 g/m².
step_card_for_pages: >-
  Gebruik karton van minstens 160 g/m² voor pagina {first}–{last} en gewoon papier voor de
  rest.
step_one_card_a_page: >-
  Elk vel wordt twee kaarten met elk twee puzzels. Waar de regels zeggen dat je het vel omkeert,
  pak je de tweede kaart.
step_cut_at_marks: Snijd langs de hoektekens.
step_fold_and_staple: Vouw de stapel dubbel zonder erin te kijken, en zet nietjes in de vouw.
step_fold_in_bundles: 'Vouw en niet het in deelboekjes, met zoveel bladen per deel: {bundles}.'
step_staple_the_edge: Zet nietjes langs de linkerrand.
step_follow_first_page: Op de eerste pagina staat hoe je het in elkaar zet.
step_test_first: Print eerst deze test.
step_shows_answers: Hierin staan de oplossingen.
puzzle_count:
  one: '{count} puzzel'
  other: '{count} puzzels'
