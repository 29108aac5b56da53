# The editor's Print screen.
goal: Mit szeretnél?
goal_refill: Új feladványok a társasjátékomhoz
goal_refill_help: Új lapok a keretedbe, és a hozzájuk tartozó füzet.
goal_whole: Elkészíteni az egész játékot
goal_frameless: Keret nélkül játszani
goal_worksheets: Feladatlapokat kiosztani
goal_worksheets_help: Ceruzával megoldható rejtvények, megoldókulccsal.
measure_first: A lapoknak illeniük kell a keretedbe, ezért előbb mérd le.
printer: Tud a nyomtatód kétoldalasan nyomtatni?
duplex_auto: Igen, magától
duplex_manual: Ha megfordítom a papírt
duplex_none: Nem, csak egy oldalra
more_choices: További lehetőségek
parts: Nyomtatandó részek
players: Játékosok száma
flip_long: A hosszú éle mentén fordítom át a papírt
back_right: Hátlapok eltolása jobbra (mm)
back_down: Hátlapok eltolása lefelé (mm)
you_need: Ez kell hozzá
paper_count:
  one: "{count} ív papír"
  other: "{count} ív papír"
card_count:
  one: "{count} ív karton"
  other: "{count} ív karton"
page_count:
  one: "{count} oldal"
  other: "{count} oldal"
decoys_help: A lapok szándékosan kuszák. A keretben csak a rejtvény saját betűi látszanak.
page_number: "{number}. oldal"
earlier_pages: Előző oldalak
later_pages: Következő oldalak
make_pdfs: PDF-ek elkészítése
pdfs_ready: Elkészültek a PDF-ek.
pdfs_in: "Itt is megtalálod őket: {folder}"
actual_size: Valós méretben (100%) nyomtass, soha ne „oldalhoz igazítva”.
step_one_sided: Nyomtasd egyoldalasan.
step_two_sided_short: Nyomtasd kétoldalasan, a rövid él mentén fordítva.
step_two_sided_long: Nyomtasd kétoldalasan, a hosszú él mentén fordítva.
step_on_the_backs: Nyomtasd az előző oldalak hátára.
step_plain_paper: Használj sima papírt.
step_card: Használj legalább 160 g/m²-es kartont.
step_cut_at_marks: Vágd a sarokjelek mentén.
step_fold_and_staple: Hajtsd félbe a köteget, és tűzd össze.
step_fold_in_bundles: "Hajtsd és tűzd kötegekbe, kötegenként ennyi ívvel: {bundles}."
step_staple_the_edge: Tűzd össze a bal szélén.
step_follow_first_page: Az összeállítást az első oldal írja le.
step_test_first: Először ezt a próbát nyomtasd ki.
step_shows_answers: Ebben látszanak a megfejtések.
