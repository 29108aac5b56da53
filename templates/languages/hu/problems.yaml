# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: ennek a rejtvénynek nincs kategóriája
no_text: ennek a rejtvénynek nincs szövege
category_too_long: a kategória apró betűvel sem fér el a lapon
unprintable: '{character} nem nyomtatható'
too_large: '{character} túl nagy ennek a keretnek az ablakaihoz'
not_a_letter: '{character} nem betű a választott nyelvben'
no_letters: '{text} nem tartalmaz betűt, így nincs mit kitalálni'
all_open: ezek a betűk az egész rejtvényt felfedik, így nem marad kitalálnivaló
word_too_long:
  one: '{word} hossza {count} négyzet, de a legszélesebb sorban csak {room} van'
  other: '{word} hossza {count} négyzet, de a legszélesebb sorban csak {room} van'
left_over:
  one: 'ez nem fér el a táblán: {rest} ({count} négyzet) kimarad'
  other: 'ez nem fér el a táblán: {rest} ({count} négyzet) kimarad'
too_many_rows:
  one: '{count} sorból áll, de a táblán csak {room} van'
  other: '{count} sorból áll, de a táblán csak {room} van'
row_too_long:
  one: '{row}. sor: {count} négyzet kellene, de csak {room} van'
  other: '{row}. sor: {count} négyzet kellene, de csak {room} van'
repeated: 'megegyezik ezzel: {number}. rejtvény'
similar: 'majdnem megegyezik ezzel: {number}. rejtvény, {text}'
repeated_elsewhere: 'megegyezik ezzel: {name}, {number}. rejtvény'
similar_elsewhere: 'majdnem megegyezik ezzel: {name}, {number}. rejtvény'
like_hidden_set: egy rejtett megfejtésű gyűjteményben van hasonló rejtvény
digits_show:
  one: '{count} számjegye kezdettől látszik, mert csak a betűk vannak elrejtve'
  other: '{count} számjegye kezdettől látszik, mert csak a betűk vannak elrejtve'
category_gives_away: 'a kategória elárulja ezt a szót: {word}'
hint_gives_away: a segítség tartalmazza a megfejtést
typo: '{word} talán elírás ehelyett: {meant}'
no_word_list: nem volt helyesírás-ellenőrzés, mert ehhez a nyelvhez nincs szólista
short_sheet:
  one: az utolsó lapon csak {count} rejtvény van a négyből
  other: az utolsó lapon csak {count} rejtvény van a négyből
picture_missing: a kép hiányzik
picture_unreadable: a képfájl nem nyitható meg
picture_too_large: a kép nagyobb, mint {megabytes} MB
picture_too_many_pixels: a kép több mint {megapixels} millió képpontos
picture_heic: a kép HEIC vagy AVIF formátumú, ezt a Spinsheet nem tudja olvasni
picture_other_format: a kép nem JPEG vagy PNG
picture_damaged: a kép sérült
picture_unconverted: a böngészős változat így nem tudja használni ezt a képet
fill_in: töltsd ki
shorten: rövidítsd le
shorten_or_unbreak: rövidítsd le, vagy vegyél ki egy új sort kezdő / jelet
shorten_by:
  one: 'rövidítsd le: elválasztva is {count} négyzettel hosszabb a kelleténél'
  other: 'rövidítsd le: elválasztva is {count} négyzettel hosszabb a kelleténél'
shorter_word: válassz rövidebb szót
split_word: 'válassz rövidebb szót, vagy válaszd el: {split}'
remove_row: vegyél ki egy sort
remove_character: töröld, vagy írd ki szóval
other_letter: írj be másik betűt
only_letters: csak betűket sorolj fel
fewer_open: nyiss ki kevesebb betűt
hide_digits: írd ki a számot betűvel, vagy legyenek a számjegyek is kérhetők, mint a mássalhangzók
replace_one: cseréld le az egyiket
replace_if_same_players: cseréld le, ha ugyanazok játsszák mindkét gyűjteményt
wider_category: válassz tágabb kategóriát
other_words: mondd más szavakkal
correct: javítsd ki, vagy fogadd el, ha helyes
read_through: olvasd át magad a rejtvényeket
add_puzzles:
  one: adj hozzá még {count} rejtvényt, hogy megteljen a lap
  other: adj hozzá még {count} rejtvényt, hogy megteljen a lap
put_picture_back: tedd a fájlt a gyűjteményben megadott helyre, válassz másik képet, vagy töröld
smaller_picture: ments kisebb másolatot; {pixels} képpont szélesség elég
export_heic: >-
  nyisd meg a Fotók vagy a Megtekintő appban, és exportáld JPEG-ként; iPhone-on egy képernyőfotó
  is jó
save_as_jpeg: nyisd meg képszerkesztőben, és mentsd JPEG-ként
copy_picture_again: másold át újra, vagy nyisd meg képszerkesztőben, és mentsd JPEG-ként
choose_picture_again: válaszd ki újra a képet a szerkesztőben, az majd átalakítja
do_split: 'Elválasztás: {split}'
do_board: Megfelelő tábla választása
do_spelling: 'Csere erre: {meant}'
do_accept: '{word} elfogadása'
do_digits: Számjegyek elrejtése
do_language: 'Váltás erre: {language}'
