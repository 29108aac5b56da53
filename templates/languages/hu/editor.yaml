# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Szerkesztés…
kept_in_browser: Mentve a böngészőbe
download_set: Letöltés
cancel: Mégse
close: Bezárás
remove: Törlés
working: Egy pillanat…
not_done: Sajnos ez nem sikerült.
failure: Valami hiba történt. Próbáld újra.
not_playable: >-
  A játékhoz legalább egy rejtvény kell, és nem lehet hiba a gyűjteményben. Javítsd ki a pirossal
  jelölteket.
play_unsaved: A játék csak a gyűjtemény mentése után indulhat.
ready_to_play: A gyűjtemény mentve, kezdődhet a játék.
undid_puzzle: '{number}. rejtvény: a módosítás visszavonva.'
undid_puzzles: A rejtvények módosítása visszavonva.
undid_setting: '„{name}”: a módosítás visszavonva.'
undid_file: A fájl módosítása visszavonva.
redid_puzzle: '{number}. rejtvény: a módosítás újra érvényes.'
redid_puzzles: A rejtvények módosítása újra érvényes.
redid_setting: '„{name}”: a módosítás újra érvényes.'
redid_file: A fájl módosítása újra érvényes.
puzzle_count:
  one: '{count} rejtvény'
  other: '{count} rejtvény'
faulty_count:
  one: '{count} rejtvényt javítani kell.'
  other: '{count} rejtvényt javítani kell.'
lost: >-
  A Spinsheet leállt. Hagyd nyitva ezt az oldalt, és indítsd újra a programot. Akkor azt is
  elmenti, amit most beírsz.
taking_over: >-
  Bezárult a böngészőlap, amelyen a Spinsheet futott, ezért itt fut tovább. Amit most beírsz,
  azt mindjárt elmenti.
kept_nowhere: >-
  Ez a böngésző nem tudja menteni a munkádat. Töltsd le a gyűjteményt, mielőtt bezárod az
  oldalt.
cannot_save: A gyűjtemény most nem menthető. A Spinsheet tovább próbálkozik.
cannot_open: Ez a gyűjtemény nem nyitható meg.
conflict: >-
  A fájl máshol megváltozott, miközben szerkesztetted. Melyik változatot tartod meg? A másikat
  a Visszavonás gombbal kaphatod vissza.
both_changed: >-
  Ezt itt is módosítottad, és a fájlban is megváltozott. Melyik változatot tartod meg? A többi
  módosítás mindenképp megmarad.
deleted: (törölve)
old_copy: >-
  Egy másik program a gyűjtemény régebbi példányát mentette el, amelyből hiányzik néhány itteni
  módosításod.
put_back: Módosításaim visszaállítása
keep_mine: Az én változatomat
take_theirs: A mentett fájlt
file_gone: A fájlt áthelyezték vagy törölték.
save_again: Mentés újra
last_good_kept: >-
  A gyűjtemény rejtvényei hiányoznak vagy nem olvashatók. A Spinsheet megőrizte az utolsó
  működő változatot.
restore: A változat visszaállítása
printed_warning: >-
  Ebből a gyűjteményből már készültek PDF-ek. A módosítás után újra ki kell nyomtatni a lapokat,
  ettől kezdve: {sheet}. lap.
change_anyway: Mégis módosítom
welcome: Készíts saját pörgetős szójátékot!
from_list: Listából
from_list_help: >-
  Illessz be szavakat vagy kifejezéseket, soronként egyet. Kategóriát és segítséget is megadhatsz.
your_list: A listád
list_example: 'Állat: Jegesmedve

  Hely: A Balaton partján

  Étel: Almás pite'
read_list: Lista beolvasása
choose_file: Fájl kiválasztása
drop_help: Vagy húzz ide egy fájlt, például Excel-, Word- vagy szövegfájlt.
from_ready: Kész gyűjtemény
starter: Egy kis példa
from_nothing: Tiszta lappal
from_nothing_help: Írd be a rejtvényeidet egyenként.
start_empty: Új, üres gyűjtemény
puzzle_language: A rejtvények nyelve
needs_fixing: Javítani kell
copy_set: '{title} másolása'
copy_of: '{title} (másolat)'
licences: Licencek
open_file: Mentett gyűjtemény megnyitása
check_list: Jól néz ki így?
no_list: Ebben nem található rejtvénylista.
which_reading: A lista többféleképpen is olvasható. Válaszd ki a megfelelőt.
column: '{number}. oszlop'
has_header: Az első sorban az oszlopok neve áll
language_in_doubt: A nyelvet nem sikerült felismerni. Válaszd ki.
left_out: Kihagyott sorok
make_set: Gyűjtemény létrehozása
add_to_set: Hozzáadás a gyűjteményhez
added_count:
  one: '{count} rejtvény hozzáadva.'
  other: '{count} rejtvény hozzáadva.'
category: Kategória
answer: Megfejtés
hint: Segítség
difficulty: Nehézség
difficulty_of: 'Nehézség: {number}/100'
sheet_number: '{number}. lap'
puzzle_number: '{number}. rejtvény'
printed: Kinyomtatva
changed_since_printing: Nyomtatás óta módosult
type_here: Írj be egy rejtvényt
move_row: Húzd az áthelyezéshez
insert_row: Új rejtvény ez alá
puzzle_deleted: '{number}. rejtvény törölve.'
add_picture: Kép hozzáadása
change_picture: Kép cseréje
remove_picture: Kép törlése
pictures_help: >-
  Húzz egy képet a rejtvényre. Ha többet húzol be, mindegyik ahhoz a rejtvényhez kerül, amelyről
  a fájlt elnevezted.
adding_pictures: 'Képek hozzáadása: {number}/{total}…'
pictures_added: 'Hozzáadott képek: {number}/{total}.'
pictures_unmatched: >-
  Ezekhez nincs rejtvény: {names}. Nevezd el a fájlt a megfejtésről, vagy húzd rá a rejtvényére.
pictures_hidden: Képek hozzáadásához előbb jelenítsd meg a megfejtéseket.
add_list: Lista hozzáadása
arrange: Lapok kiegyenlítése
arrange_help: >-
  Átrendezi a rejtvényeket, hogy minden lapon vegyes kategóriák legyenek, és a lapok nagyjából
  egyforma nehezek legyenek.
arrange_rest: Csak a még ki nem nyomtatott lapok
already_arranged: A lapok már a lehető legegyenletesebbek.
hide_answers: Megfejtések elrejtése
answers_hidden: A megfejtések rejtve vannak.
hidden_cannot_change: A rejtvény módosításához előbb jelenítsd meg a megfejtéseket.
show_answers: Megfejtések mutatása
hidden_problem: ezt a rejtvényt javítani kell. Jelenítsd meg a megfejtéseket, hogy lásd, miért.
find: Keresés
not_found: Nincs találat.
show_next: Következő hiba
split_all: Hosszú szavak elválasztása
no_split: Az elválasztás nem elég. Rövidítsd a rejtvényeket, vagy használj nagyobb táblát.
fit_board: Megfelelő tábla választása
fit_board_help: Ha táblát váltasz, a lapok nem illenek majd a meglévő keretedbe.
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
credit: Készítette
edition: Kiadás
edition_help: Például 2 vagy Tavasz.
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
first_number_help: Ha a társasjátékod utolsó rejtvénye a 96-os, írj be 97-et.
paper: Papír
board: Tábla
board_classic: Mint a társasjátékban
board_growing: Szükség szerint nő
board_tv: Mint a tévében
own: Saját
own_number: Saját ({number})
measured_for: 'Ehhez kimérve: {title}'
in_file: 'Ezek a beállítások ebben a fájlban vannak: {name}. Ott tudod módosítani őket.'
board_rows: Négyzetek száma soronként
type_rows: 'Írj be 1–{rows} számot, mindegyik 1 és {squares} között legyen. Például: 12 14 14 12.'
type_whole_number: Írj be egy egész számot {least} és {most} között, csak számjegyekkel.
type_length: Írj be egy hosszt {least} és {most} mm között.
type_first_number: >-
  Egy lapon négy rejtvény van, ezért 1, 5, 9 stb. adható meg. A legközelebbiek: {lower} és
  {higher}.
type_currency: Mutasd meg, hogyan írod a 100-at, például 100 Ft vagy $100.
own_frame: Mérd le a társasjátékod keretét
own_frame_help: >-
  Tedd magad elé a játék egyik eredeti rejtvénykártyáját, és mérd le milliméterben. Az A–N
  betűk a rajzra utalnak.
to_scale: A kártyád méretarányosan
clash_too_wide: 'Az ablakok oldalt lelógnak a kártyáról. Mérd le újra: {letters}.'
clash_too_tall: 'Az ablakok alul lelógnak a kártyáról. Mérd le újra: {letters}.'
clash_label_outside: 'A kategória címkéje lelóg a kártyáról. Mérd le újra: {letters}.'
clash_windows: 'Az ablakok fedik egymást. Mérd le újra: {letters}.'
clash_label: 'A kategória címkéje rálóg az ablakokra. Mérd le újra: {letters}.'
clash_turned: >-
  A kártya mindkét oldalán van egy második, fejjel lefelé álló rejtvény, és a kettő fedi egymást.
  Mérd le újra: {letters}.
clash_small_window: 'Az ablakban nem fér el egy betű. Mérd le újra: {letters}.'
clash_small_label: 'A kategória címkéje túl kicsi a felirathoz. Mérd le újra: {letters}.'
clash_paper: 'A kártya nem fér el a papíron. Válassz nagyobb papírt, vagy mérd le újra: {letters}.'
keep_measuring: "Folytasd a mérést. Még hiányzik: {letters}."
frame_card: A kártya
frame_first_window: Távolság az első ablakig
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
rules_deluxe_help: Az összegek fordulónként nőnek.
rules_tv: Tévé
rules_tv_help: Villámrejtvények és bónuszforduló.
rules_lesson: Gyakorlás
rules_lesson_help: Minden rejtvény sorra kerül, és minden csapat megtartja a pontjait.
rules_race: Verseny
rules_race_help: A betűk egyenként jelennek meg, és mindenki egyszerre válaszol.
rules_classroom: Tanóra
rules_classroom_help: Pénz helyett pontok, sok csapat, és nincs „Csőd”.
rounds: Fordulók
round_number: '{number}. forduló'
add_round: Új forduló
wheel: Kerék
wheel_number: '{number}. kerék'
wedge_number: '{number}. mező'
add_wedge: Új mező
amount: Összeg
wedge_label: Felirat
per_hidden_letter: minden rejtett betűért
prizes: Ajándékok
prizes_help: >-
  Soronként egy, a megnyerés sorrendjében. A kerékre maguktól felkerülnek az ajándékmezők.
prices: Árak és időkorlátok
vowel_price: Egy magánhangzó ára
minimum_win: Legkisebb nyeremény fordulónként
currency: Pénznem (például 100 Ft)
tokens: Újrapörgetés-zsetonok száma
seconds_letter: Másodperc egy betűre
seconds_solve: Másodperc a megfejtésre
call_vowels: A magánhangzók ingyen kérhetők, mint a mássalhangzók
one_letter: Körönként csak egy betű
all_bank: Mindenki megtartja, amit a fordulóban gyűjtött, bárki is a megfejtő
opening_spin: Pörgetés dönti el, ki kezd
repeat: A fordulók ismétlődnek, amíg el nem fogynak a rejtvények
token_saves_money: A zseton visszaadja a „Csőd” miatt elvesztett pénzt
tokens_carry_over: A zsetonok a következő fordulókra is megmaradnak
edit_text: Szerkesztés szövegként
broken: Hiba van a fájlban. Javítsd ki itt, és visszakapod a rejtvényeidet.
file_text: A fájl szövege
line_number: '{number}. sor'
no_faults: A fájlban nincs hiba.
in_english: Részletek angolul
error_cannot_read: >-
  Egy fájl hiányzik vagy nem nyitható meg. Ellenőrizd a nevét, és hogy a gyűjtemény mappájában
  van-e.
error_cannot_write: >-
  A fájl nem írható. Zárd be a többi programban, és ellenőrizd, hogy nem írásvédett-e, és
  nem telt-e meg a lemez.
error_cannot_edit: >-
  Ez itt nem módosítható úgy, hogy más ne változzon. Használd a Beállításokban a „Szerkesztés
  szövegként” lehetőséget.
error_empty_file: A fájl üres. Menj vissza a rejtvényekhez, és adj hozzá néhányat.
error_not_text: Ez nem szövegfájl. Válaszd a gyűjtemény saját, .yaml végű fájlját.
error_bad_encoding: >-
  A fájl néhány betűje nem olvasható. Nyisd meg szövegszerkesztőben, és mentsd UTF-8 kódolással.
error_not_utf8: >-
  A fájl régi kódolású. Ha valamelyik betű hibás, nyisd meg szövegszerkesztőben, és mentsd
  UTF-8 kódolással.
error_over_limit: Ez túl nagy vagy túl hosszú a Spinsheetnek. Rövidítsd le, vagy oszd ketté.
error_yaml_syntax: >-
  Ez a sor nem olvasható. Nézd át az előző sorral együtt: a rejtvényeket így írd: „- Kategória:
  megfejtés”, és zárj be minden zárójelet és idézőjelet.
error_bad_indentation: >-
  Ez a sor tabulátorral vagy szokatlan szóközzel kezdődik. Csak a szóköz billentyűvel húzd
  be.
error_needs_quotes: >-
  A szövegben különleges jelentésű karakter van, például # vagy :. Tedd az egész szöveget
  két " jel közé.
error_swallowed_lines: >-
  Az alábbi sorok is ennek a szövegnek a részei lettek. Zárd be az idézőjelet, és húzz be
  minden rejtvényt egyformán.
error_newer_format: >-
  Ez a gyűjtemény a Spinsheet újabb változatával készült. A megnyitásához frissítsd a programot.
error_unknown_key: >-
  A Spinsheet nem ismeri a kettőspont előtti szót. Ellenőrizd az írásmódját és a behúzását,
  vagy töröld a sort.
error_repeated_key: >-
  Ez kétszer szerepel. Töröld az egyiket. Ha itt új rejtvény kezdődik, tegyél elé kötőjelet.
error_missing_key: >-
  Itt hiányzik valami. A gyűjteménybe kell egy „puzzles:” sor, a táblához pedig egy „rows:”
  sor.
error_bad_value: >-
  Ez az érték itt nem használható. Módosítsd, vagy töröld, hogy az alapérték legyen érvényes.
error_bad_number: >-
  Ez a szám nem olvasható. Csak számjegyekkel és tizedesponttal írd: 1000 vagy 22.5.
error_unknown_template: >-
  Nincs ilyen nevű tábla, nyelv, szabály vagy téma. Válassz egyet a Beállításokban.
error_unprintable_character: >-
  Itt egy láthatatlan vagy nem nyomtatható karakter van. Töröld, vagy írd be újra a szöveget.
error_not_in_language: >-
  Ebben olyan karakter van, amely nem betű a gyűjtemény nyelvében. Töröld, vagy válts nyelvet.
error_text_too_long: Ez a szöveg túl hosszú. Rövidítsd le.
error_bad_frame: >-
  A keret méretei nem illenek össze. A Beállításokban látod, melyeket kell újra lemérni.
error_card_too_large: >-
  A kártya nem fér el a papíron. Válassz nagyobb papírt, vagy mérd le újra a kártyát.
error_bad_language: >-
  A nyelv betűlistái ellentmondanak egymásnak. Minden betűt egyszer sorolj fel, és csak közülük
  adj meg magánhangzót.
error_unplayable_rules: >-
  Ezekkel a szabályokkal nem lehet befejezni a játékot. Kell legalább egy forduló és egy kerék,
  rajta különböző összegekkel.
error_low_contrast: >-
  A téma színeivel egyes szövegek nehezen olvashatók. Sötétítsd az egyik színt, vagy világosítsd
  a másikat.
error_other: Itt valamit javítani kell.
no_puzzles: Még nincsenek rejtvények.
pdfs_not_saved: A PDF-eket nem sikerült a mappába menteni, de letöltheted őket.
download: Letöltés
