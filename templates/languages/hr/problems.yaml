# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: ova zagonetka nema kategoriju
no_text: ova zagonetka nema tekst
category_too_long: kategorija ne stane u natpis ni najsitnijim slovima
unprintable: znak {character} ne može se ispisati
too_large: znak {character} prevelik je za prozorčiće ovog okvira
not_a_letter: '{character} nije slovo u jeziku kompleta'
no_letters: '{text} nema slova, pa se nema što pogađati'
all_open: ova slova otkrivaju cijelu zagonetku, pa se nema što pogađati
word_too_long:
  few: '{word} zauzima {count} polja, a najširi redak ima ih samo {room}'
  one: '{word} zauzima {count} polje, a najširi redak ima ih samo {room}'
  other: '{word} zauzima {count} polja, a najširi redak ima ih samo {room}'
left_over:
  few: 'ne stane na ploču: višak je {rest} ({count} polja)'
  one: 'ne stane na ploču: višak je {rest} ({count} polje)'
  other: 'ne stane na ploču: višak je {rest} ({count} polja)'
too_many_rows:
  one: zagonetka ima {count} redak; ploča ih ima {room}
  few: zagonetka ima {count} retka; ploča ih ima {room}
  other: zagonetka ima {count} redaka; ploča ih ima {room}
row_too_long:
  few: redak {row} zauzima {count} polja, a ima ih samo {room}
  one: redak {row} zauzima {count} polje, a ima ih samo {room}
  other: redak {row} zauzima {count} polja, a ima ih samo {room}
repeated: ista je kao zagonetka {number}
similar: gotovo je ista kao zagonetka {number}, {text}
repeated_elsewhere: ista je kao zagonetka {number} u kompletu {name}
similar_elsewhere: gotovo je ista kao zagonetka {number} u kompletu {name}
like_hidden_set: slična zagonetka postoji u kompletu sa skrivenim rješenjima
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
picture_missing: slika nedostaje
picture_unreadable: datoteka sa slikom ne može se otvoriti
picture_too_large: slika je veća od {megabytes} MB
picture_too_many_pixels: slika ima više od {megapixels} milijuna piksela
picture_heic: slika je u formatu HEIC ili AVIF, koji Spinsheet ne može učitati
picture_other_format: slika nije ni JPEG ni PNG
picture_damaged: slika je oštećena
picture_unconverted: verzija za preglednik ne može upotrijebiti sliku u ovom obliku
fill_in: upišite što nedostaje
shorten: skratite je
shorten_or_unbreak: skratite je ili uklonite znak / kojim počinje novi redak
shorten_by:
  few: 'skratite je: i rastavljena je preduga za {count} polja'
  one: 'skratite je: i rastavljena je preduga za {count} polje'
  other: 'skratite je: i rastavljena je preduga za {count} polja'
shorter_word: odaberite kraću riječ
split_word: 'odaberite kraću riječ ili je rastavite: {split}'
remove_row: uklonite jedan redak
remove_character: uklonite ga ili ga napišite riječima
other_letter: upišite drugo slovo
only_letters: navedite samo slova
fewer_open: na početku otkrijte manje slova
hide_digits: napišite broj riječima ili neka se znamenke pogađaju kao suglasnici
replace_one: zamijenite jednu od njih
replace_if_same_players: zamijenite je ako će oba kompleta igrati isti ljudi
wider_category: odaberite općenitiju kategoriju
other_words: recite to drugim riječima
correct: ispravite je ili je prihvatite ako je točna
read_through: sami pročitajte zagonetke
add_puzzles:
  few: dodajte još {count} da popunite kartu
  one: dodajte još {count} da popunite kartu
  other: dodajte još {count} da popunite kartu
put_picture_back: >-
  stavite datoteku ondje gdje je komplet traži, odaberite drugu sliku ili je uklonite
smaller_picture: spremite manju kopiju; dovoljna je širina od {pixels} piksela
export_heic: >-
  otvorite je u aplikaciji Foto ili Pregled i izvezite kao JPEG; na iPhoneu može poslužiti
  i snimka zaslona
save_as_jpeg: otvorite je u programu za fotografije i spremite kao JPEG
copy_picture_again: >-
  ponovno je kopirajte ili je otvorite u programu za fotografije i spremite kao JPEG
choose_picture_again: ponovno odaberite sliku u uređivaču, koji će je pretvoriti
do_split: 'Rastavi: {split}'
do_board: Uzmi odgovarajuću ploču
do_spelling: Promijeni u {meant}
do_accept: Prihvati {word}
do_digits: Sakrij znamenke
do_language: 'Promijeni jezik: {language}'
