# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Mit szeretnél?
goal_tonight: Még ma este játszani
goal_tonight_help: >-
  Néhány oldal sima papíron, vágni sem kell. Csak egy ceruza és egy gemkapocs kell még.
goal_refill: Új lapokat készíteni a társasjátékomhoz
goal_refill_help: Rejtvénylapok a keretedbe, és a hozzájuk tartozó füzet.
goal_whole: Elkészíteni az egész játékot
goal_whole_help: Keret nyitható ablakokkal, rejtvénylapok, kerék és füzet.
goal_frameless: Keret nélkül játszani
goal_frameless_help: >-
  Rejtvényenként egy kitölthető oldal, kerék, pontozólapok és füzet a játékvezetőnek.
goal_worksheets: Feladatlapokat kiosztani
goal_worksheets_help: Ceruzával megoldható rejtvények, külön megoldókulccsal.
with_a_frame: Játék kerettel
frame_work: 'Körülbelül {minutes} perc sniccerrel: {flaps} ablak, {cuts} vágás.'
measure_first: A lapoknak illeniük kell a keretedbe, ezért előbb mérd le.
homework_kind: Milyet?
kind_worksheets: 'Feladatlap: a betűket kell beírni'
kind_codebreakers: 'Kódfejtő: minden szám egy betű'
word_bank: A megfejtések felsorolása segítségül
with_money: Játékpénzzel együtt
which_puzzles: Melyik rejtvényeket?
puzzles_game: Egy játékra valót
puzzles_range: Néhányat
puzzles_all: Mindet
puzzles_changed: Csak ami módosult
game_number: 'Játék: {number}/{total}'
previous_game: Előző játék
next_game: Következő játék
from_puzzle: Első rejtvény
to_puzzle: Utolsó rejtvény
in_fours: A rejtvények négyesével nyomtathatók.
changed_notice: 'Nyomtatás óta módosult: {puzzles}'
print_changed: A módosultak nyomtatása
lookup_replaces_booklet: Ezekhez a rejtvényekhez a füzet helyett az új keresőoldalt használd.
nothing_chosen: Válassz valamit a nyomtatáshoz.
printer: Tud a nyomtatód kétoldalasan nyomtatni?
duplex_auto: Igen, magától
duplex_manual: Igen, ha megfordítom a papírt
duplex_none: Nem, csak egy oldalra
more_choices: További lehetőségek
parts: Nyomtatandó részek
players: Játékosok száma
flip_long: A hosszú éle mentén fordítom át a papírt
back_right: Hátlapok eltolása jobbra (mm)
back_down: Hátlapok eltolása lefelé (mm)
you_need: Ez kell hozzá
paper_count:
  one: '{count} ív papír'
  other: '{count} ív papír'
card_count:
  one: '{count} ív karton'
  other: '{count} ív karton'
page_count:
  one: '{count} oldal'
  other: '{count} oldal'
decoys_help: A lapok szándékosan kuszák. A keretben csak a rejtvény saját betűi látszanak.
page_number: '{number}. oldal'
earlier_pages: Előző oldalak
later_pages: Következő oldalak
make_pdfs: PDF-ek elkészítése
making_pdfs: Készülnek a PDF-ek…
pdfs_ready: Elkészültek a PDF-ek.
keys_for_you: 'A megoldókulcsot tartsd magadnál:'
pdfs_in: 'Itt is megtalálod őket: {folder}'
stale_pdfs: >-
  A mappában lévő régebbi PDF-ek már nem egyeznek a gyűjteménnyel, ezeket ne nyomtasd ki:
  {names}
actual_size: Nyomtass valós méretben (100%). Ne válaszd az „oldalhoz igazítást”.
step_one_sided: Nyomtasd egyoldalasan.
step_two_sided_short: Nyomtasd kétoldalasan, a rövid él mentén fordítva.
step_two_sided_long: Nyomtasd kétoldalasan, a hosszú él mentén fordítva.
step_on_the_backs: Nyomtasd az előző oldalak hátára.
step_plain_paper: Használj sima papírt.
step_card: Használj legalább 160 g/m²-es kartont.
step_card_for_pages: >-
  Legalább 160 g/m²-es karton kell ezekhez az oldalakhoz: {first}–{last}. A többihez jó a
  sima papír.
step_one_card_a_page: >-
  Minden lapból két kártya lesz, két-két rejtvénnyel. Ahol a szabály szerint a másik oldalára
  kell fordítani a lapot, vedd a második kártyát.
step_cut_at_marks: Vágd a sarokjelek mentén.
step_fold_and_staple: Hajtsd félbe a köteget anélkül, hogy belenéznél, és tűzd össze.
step_fold_in_bundles: 'Hajtsd és tűzd kötegekbe, kötegenként ennyi ívvel: {bundles}.'
step_staple_the_edge: Tűzd össze a bal szélén.
step_follow_first_page: Az összeállítást az első oldal írja le.
step_test_first: Először ezt a próbát nyomtasd ki.
step_shows_answers: Ebben látszanak a megfejtések.
puzzle_count:
  one: '{count} rejtvény'
  other: '{count} rejtvény'
