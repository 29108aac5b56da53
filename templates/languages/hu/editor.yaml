# Translated by a model, and not yet checked by a native speaker.
my_sets: Gyűjtemények
puzzles: Rejtvények
settings: Beállítások
print: Nyomtatás
play: Játék
undo: Visszavonás
redo: Újra
menu_language: A menük nyelve
saved: Mentve
saving: Mentés…
not_saved: Nincs mentve
kept_in_browser: A böngészőben tárolva
download_set: Letöltés
cancel: Mégse
close: Bezárás
remove: Törlés
working: Egy pillanat…
not_done: Ez nem sikerült.
failure: Valami hiba történt. Próbáld újra.
not_playable: >-
  A gyűjtemény akkor játszható, ha vannak benne rejtvények, és egyiket sem kell javítani.
puzzle_count:
  one: "{count} rejtvény"
  other: "{count} rejtvény"
faulty_count:
  one: "{count} rejtvényt javítani kell."
  other: "{count} rejtvényt javítani kell."
lost: >-
  A Spinsheet leállt. Indítsd újra, és hagyd nyitva ezt az oldalt. Amit beírsz, addig megmarad.
kept_nowhere: >-
  Ez a böngésző nem tudja menteni a munkádat. Töltsd le a gyűjteményt, mielőtt bezárod az oldalt.
cannot_save: A gyűjtemény most nem menthető. A Spinsheet tovább próbálkozik.
cannot_open: Ez a gyűjtemény nem nyitható meg.
conflict: >-
  A fájl máshol megváltozott, miközben dolgoztál. Melyik változatot kéred? A Visszavonás visszahozza
  a másikat.
keep_mine: Az enyémet
take_theirs: A fájlét
file_gone: A fájlt áthelyezték vagy törölték.
save_again: Mentés újra
printed_warning: >-
  Ebből a gyűjteményből már készültek PDF-ek. A módosítás után újra ki kell nyomtatni a lapokat,
  ettől kezdve: {sheet}. lap.
change_anyway: Mégis módosítom
welcome: Készíts saját pörgetős szójátékot!
from_list: Listából
from_list_help: >-
  Szavak vagy kifejezések, soronként egy. Lehet mellettük kategória vagy segítség.
your_list: A listád
list_example: "Állat: Jegesmedve\nHely: A Balaton partján\nÉtel: Almás pite"
read_list: Lista beolvasása
choose_file: Fájl kiválasztása
drop_help: Vagy húzz ide egy fájlt, például Excelt, Wordöt vagy sima szöveget.
from_ready: Kész gyűjtemény
from_ready_help: A megfejtések rejtve maradnak, így te is játszhatsz.
starter: Egy kis példa
from_nothing: Tiszta lappal
from_nothing_help: Írd be a rejtvényeidet egyenként.
start_empty: Új, üres gyűjtemény
puzzle_language: A rejtvények nyelve
needs_fixing: Javítani kell
copy_set: "{title} másolása"
copy_of: "{title} (másolat)"
licences: Licencek
open_file: Gyűjteményfájl megnyitása
check_list: Jól néz ki így?
no_list: Ebben nem található rejtvénylista.
which_reading: A lista többféleképpen is olvasható. Válaszd ki a megfelelőt.
columns: Oszlopok
column: "{number}. oszlop"
not_used: Nem kell
has_header: Az első sorban az oszlopok neve áll
language_in_doubt: A nyelvet nem sikerült felismerni. Válaszd ki.
left_out: Kihagyott sorok
more_count:
  one: És még {count} rejtvény.
  other: És még {count} rejtvény.
make_set: Gyűjtemény létrehozása
add_to_set: Hozzáadás a gyűjteményhez
added_count:
  one: "{count} rejtvény hozzáadva."
  other: "{count} rejtvény hozzáadva."
category: Kategória
answer: Megfejtés
hint: Segítség
difficulty: Nehézség
difficulty_of: "Nehézség: {number}/100"
sheet_number: "{number}. lap"
puzzle_number: "{number}. rejtvény"
printed: Kinyomtatva
type_here: Írj be egy rejtvényt
move_row: Áthelyezés
insert_row: Új rejtvény ez alá
add_list: Lista hozzáadása
arrange: Lapok kiegyenlítése
arrange_help: >-
  Átrendezi a rejtvényeket, hogy minden lapon vegyes kategóriák legyenek, és a lapok nagyjából
  egyforma nehezek legyenek.
arrange_rest: Csak a még ki nem nyomtatott lapok
already_arranged: A lapok már a lehető legegyenletesebbek.
hide_answers: Megfejtések elrejtése
answers_hidden: A megfejtések rejtve vannak.
show_answers: Megfejtések mutatása
hidden_problem: ezt a rejtvényt javítani kell; az okához jelenítsd meg a megfejtéseket
find: Keresés
not_found: Nincs találat.
show_next: Következő
split_all: Hosszú szavak elválasztása
no_split: >-
  Az elválasztás nem elég. Rövidítsd a rejtvényeket, vagy használj nagyobb táblát.
fit_board: Megfelelő tábla választása
fit_board_help: Egy másik tábla nem illik a már meglévő keretedbe.
no_board: Egyik táblán sem fér el mind. Rövidítsd a leghosszabb rejtvényeket.
too_long: Túl hosszú a táblához
settings_faulty: Egy beállítást javítani kell.
fill_sheet:
  one: Még {count} rejtvény kell, hogy megteljen az utolsó lap.
  other: Még {count} rejtvény kell, hogy megteljen az utolsó lap.
key_next: Következő rejtvény
key_move: Rejtvény áthelyezése
key_break: Új sor a táblán
look: Megjelenés
title: Cím
picture: Kép
choose_picture: Kép kiválasztása
no_picture: A képet nem sikerült beolvasni.
cover: A borító
theme: Téma
theme_bright: Színes
theme_ink_saver: Tintatakarékos
theme_large_print: Nagy betűs
theme_party: Buli
theme_wedding: Esküvő
theme_christmas: Karácsony
keep_case: A kisbetűk maradjanak úgy, ahogy beírtad
call_digits: A számjegyek rejtettek, és kérhetők, mint a mássalhangzók
first_number: Az első rejtvény száma
first_number_help: Ha a dobozod rejtvényei 96-ig tartanak, írj be 97-et.
paper: Papír
board: Tábla
board_classic: Mint a társasjátékban
board_tv: Mint a tévében
own: Saját
in_file: "Ez ebben a fájlban van: {name}. Ott módosítsd."
board_rows: Ablakok soronként
own_frame: Mérd le a dobozod keretét
own_frame_help: >-
  Tedd magad elé a doboz egyik eredeti kártyáját, és mérj milliméterben. A betűk a rajzra utalnak.
to_scale: A kártyád méretarányosan
frame_faulty: >-
  Ezek a méretek még nem illenek össze. A kártya mindkét oldalán két rejtvény van, az egyik fejjel
  lefelé. A méretarányos rajzon semmi sem fedheti egymást, és semmi sem lóghat le a kártyáról.
frame_card: A kártya
frame_first_window: Az első ablakig
frame_pitch: Ablaktól ablakig
frame_window: Egy ablak
frame_mark: Az ablak alatti jel
frame_label: A kategória címkéje
width: Szélesség
height: Magasság
left: Balról
top: Felülről
across: Vízszintesen
down: Függőlegesen
gap: Hézag
rules: Szabályok
rules_classic: Klasszikus
rules_classic_help: Négy forduló, mint a társasjátékban.
rules_deluxe: Deluxe
rules_deluxe_help: Fordulónként nagyobb tétek.
rules_tv: Tévé
rules_tv_help: Villámrejtvények és bónuszforduló.
rules_classroom: Tanóra
rules_classroom_help: Pontok, sok csapat, és nincs csőd.
rounds: Fordulók
round_number: "{number}. forduló"
add_round: Új forduló
wheel: Kerék
wheel_number: "{number}. kerék"
wedge_number: "{number}. mező"
add_wedge: Új mező
amount: Összeg
wedge_label: Felirat
prices: Árak és idő
vowel_price: Egy magánhangzó ára
minimum_win: Legkisebb nyeremény
currency: Pénznem (például 100 Ft)
tokens: Újrapörgetés-zsetonok
seconds_letter: Másodperc egy betűre
seconds_solve: Másodperc a megfejtésre
call_vowels: A magánhangzók úgy kérhetők, mint a mássalhangzók
one_letter: Körönként csak egy betű
token_saves_money: A zseton visszaadja, amit a Csőd elvitt
tokens_carry_over: A zsetonok a következő fordulókra is megmaradnak
edit_text: Szerkesztés szövegként
broken: Hiba van a fájlban. Javítsd ki itt, és visszakapod a rejtvényeidet.
file_text: A fájl szövege
line_number: "{number}. sor"
no_faults: A fájlban nincs hiba.
goal: Mit szeretnél?
goal_refill: Új feladványok a társasjátékomhoz
goal_refill_help: Új lapok a keretedbe, és a hozzájuk tartozó füzet.
goal_whole: Elkészíteni az egész játékot
goal_whole_help: Keret, kerék, pénz, lapok és füzet.
goal_frameless: Keret nélkül játszani
goal_frameless_help: Kitölthető táblák és egy füzet a játékvezetőnek.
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
no_puzzles: Még nincsenek rejtvények.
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
pdfs_not_saved: A PDF-eket nem sikerült a mappába menteni, de letöltheted őket.
download: Letöltés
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
