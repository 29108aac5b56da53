# Translated by a model, and not yet checked by a native speaker.
no_category: ennek a rejtvénynek nincs kategóriája
no_text: ennek a rejtvénynek nincs szövege
category_too_long: a kategória a legkisebb betűmérettel sem fér el a címkén
unprintable: "{character} nem nyomtatható"
too_large: "{character} túl nagy ennek a keretnek az ablakaihoz"
not_a_letter: "{character} nem betű a választott nyelvben"
no_letters: "{text} nem tartalmaz betűt, így nincs mit kitalálni"
all_open: ezek a betűk az egész rejtvényt felfedik, így nem marad kitalálnivaló
word_too_long:
  one: "{word} hossza {count} ablak; a legszélesebb sorban {room} van"
  other: "{word} hossza {count} ablak; a legszélesebb sorban {room} van"
left_over:
  one: "ez nem fér el a táblán: {rest} ({count} ablak) kimarad"
  other: "ez nem fér el a táblán: {rest} ({count} ablak) kimarad"
too_many_rows:
  one: "{count} sorból áll; a táblán {room} van"
  other: "{count} sorból áll; a táblán {room} van"
row_too_long:
  one: "{row}. sor: {count} ablak kellene, de csak {room} van"
  other: "{row}. sor: {count} ablak kellene, de csak {room} van"
repeated: "megegyezik ezzel: {number}. rejtvény"
similar: "majdnem megegyezik ezzel: {number}. rejtvény, {text}"
digits_show:
  one: "{count} számjegye kezdettől látszik, mert csak a betűk vannak elrejtve"
  other: "{count} számjegye kezdettől látszik, mert csak a betűk vannak elrejtve"
category_gives_away: "a kategória elárulja ezt a szót: {word}"
hint_gives_away: a segítség tartalmazza a megfejtést
typo: "{word} talán elírás ehelyett: {meant}"
no_word_list: nem volt helyesírás-ellenőrzés, mert ehhez a nyelvhez nincs szólista
short_sheet:
  one: az utolsó lapon csak {count} rejtvény van a négyből
  other: az utolsó lapon csak {count} rejtvény van a négyből
fill_in: töltsd ki
shorten: rövidítsd le
shorten_or_unbreak: rövidítsd le, vagy vegyél ki egy kézi sortörést
shorten_by:
  one: "rövidítsd le: elválasztva is {count} ablakkal hosszabb a kelleténél"
  other: "rövidítsd le: elválasztva is {count} ablakkal hosszabb a kelleténél"
shorter_word: válassz rövidebb szót
split_word: "válassz rövidebb szót, vagy válaszd el: {split}"
remove_row: vegyél ki egy sort
remove_character: töröld, vagy írd ki szóval
other_letter: írj be másik betűt
only_letters: csak betűket sorolj fel
fewer_open: nyiss ki kevesebb betűt
hide_digits: >-
  írd ki a számot betűvel, vagy legyenek a számjegyek is kérhetők, mint a mássalhangzók
replace_one: cseréld le az egyiket
wider_category: válassz tágabb kategóriát
other_words: mondd más szavakkal
correct: javítsd ki, vagy fogadd el, ha helyes
read_through: olvasd át magad a rejtvényeket
add_puzzles:
  one: adj hozzá még {count} rejtvényt, vagy játssz rövidebb játékot
  other: adj hozzá még {count} rejtvényt, vagy játssz rövidebb játékot
do_split: "Elválasztás: {split}"
do_board: Megfelelő tábla választása
do_spelling: "Csere erre: {meant}"
do_accept: "{word} elfogadása"
do_digits: Számjegyek elrejtése
do_language: "Váltás erre: {language}"
