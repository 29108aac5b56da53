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
no_puzzles: Még nincsenek rejtvények.
pdfs_not_saved: A PDF-eket nem sikerült a mappába menteni, de letöltheted őket.
download: Letöltés
