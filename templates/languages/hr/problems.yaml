# Translated by a model, and not yet checked by a native speaker.
no_category: ova zagonetka nema kategoriju
no_text: ova zagonetka nema tekst
category_too_long: kategorija ne stane u natpis ni najsitnijim slovima
unprintable: znak {character} ne može se ispisati
too_large: znak {character} prevelik je za prozorčiće ovog okvira
not_a_letter: '{character} nije slovo u jeziku kompleta'
no_letters: '{text} nema slova, pa se nema što pogađati'
all_open: ova slova otkrivaju cijelu zagonetku, pa se nema što pogađati
word_too_long:
  one: '{word} treba {count} prozorčić; najširi redak ima ih {room}'
  few: '{word} treba {count} prozorčića; najširi redak ima ih {room}'
  other: '{word} treba {count} prozorčića; najširi redak ima ih {room}'
left_over:
  one: 'ne stane na ploču: višak je {rest} ({count} prozorčić)'
  few: 'ne stane na ploču: višak je {rest} ({count} prozorčića)'
  other: 'ne stane na ploču: višak je {rest} ({count} prozorčića)'
too_many_rows:
  one: zagonetka ima {count} redak; ploča ih ima {room}
  few: zagonetka ima {count} retka; ploča ih ima {room}
  other: zagonetka ima {count} redaka; ploča ih ima {room}
row_too_long:
  one: redak {row} treba {count} prozorčić; ima ih {room}
  few: redak {row} treba {count} prozorčića; ima ih {room}
  other: redak {row} treba {count} prozorčića; ima ih {room}
repeated: ista je kao zagonetka {number}
similar: gotovo je ista kao zagonetka {number}, {text}
digits_show:
  one: od početka se vidi {count} znamenka jer se skrivaju samo slova
  few: od početka se vide {count} znamenke jer se skrivaju samo slova
  other: od početka se vidi {count} znamenki jer se skrivaju samo slova
category_gives_away: kategorija odaje riječ {word}
hint_gives_away: pomoć sadrži rješenje
typo: umjesto {word} možda treba pisati {meant}
no_word_list: pravopis nije provjeren jer za ovaj jezik nema rječnika
short_sheet:
  one: zadnja karta ima samo {count} od 4 zagonetke
  few: zadnja karta ima samo {count} od 4 zagonetke
  other: zadnja karta ima samo {count} od 4 zagonetke
fill_in: upišite što nedostaje
shorten: skratite je
shorten_or_unbreak: skratite je ili uklonite ručni prijelom
shorten_by:
  one: 'skratite je: i rastavljena je preduga za {count} prozorčić'
  few: 'skratite je: i rastavljena je preduga za {count} prozorčića'
  other: 'skratite je: i rastavljena je preduga za {count} prozorčića'
shorter_word: odaberite kraću riječ
split_word: 'odaberite kraću riječ ili je rastavite: {split}'
remove_row: uklonite jedan redak
remove_character: uklonite ga ili upotrijebite riječ
other_letter: upišite drugo slovo
only_letters: navedite samo slova
fewer_open: otkrijte manje slova
hide_digits: napišite broj riječima ili neka se znamenke pogađaju kao suglasnici
replace_one: zamijenite jednu od njih
wider_category: odaberite širu kategoriju
other_words: recite to drugim riječima
correct: ispravite je ili je prihvatite ako je točna
read_through: sami pročitajte zagonetke
add_puzzles:
  one: dodajte još {count} ili igrajte kraću igru
  few: dodajte još {count} ili igrajte kraću igru
  other: dodajte još {count} ili igrajte kraću igru
do_split: 'Rastavi: {split}'
do_board: Uzmi odgovarajuću ploču
do_spelling: Promijeni u {meant}
do_accept: Prihvati {word}
do_digits: Sakrij znamenke
do_language: 'Promijeni jezik: {language}'
