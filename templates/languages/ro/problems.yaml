# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: această enigmă nu are categorie
no_text: această enigmă nu are text
category_too_long: categoria nu încape pe fișă, nici scrisă mărunt
unprintable: '{character} nu se poate tipări'
too_large: '{character} nu încape în căsuțele acestei rame'
not_a_letter: '{character} nu este o literă în această limbă'
no_letters: '{text} nu are litere, deci nu e nimic de ghicit'
all_open: aceste litere deschid toată enigma și nu rămâne nimic de ghicit
word_too_long:
  one: '{word} are nevoie de {count} căsuță; cel mai lung rând are {room}'
  few: '{word} are nevoie de {count} căsuțe; cel mai lung rând are {room}'
  other: '{word} are nevoie de {count} de căsuțe; cel mai lung rând are {room}'
left_over:
  one: 'nu încape pe panou: rămâne pe dinafară {rest} ({count} căsuță)'
  few: 'nu încape pe panou: rămâne pe dinafară {rest} ({count} căsuțe)'
  other: 'nu încape pe panou: rămâne pe dinafară {rest} ({count} de căsuțe)'
too_many_rows:
  one: este {count} rând; panoul are {room}
  few: sunt {count} rânduri; panoul are {room}
  other: sunt {count} de rânduri; panoul are {room}
row_too_long:
  one: rândul {row} are nevoie de {count} căsuță; are {room}
  few: rândul {row} are nevoie de {count} căsuțe; are {room}
  other: rândul {row} are nevoie de {count} de căsuțe; are {room}
repeated: este la fel ca enigma {number}
similar: este aproape la fel ca enigma {number}, {text}
repeated_elsewhere: este la fel ca enigma {number} din {name}
similar_elsewhere: este aproape la fel ca enigma {number} din {name}
like_hidden_set: un set cu soluții ascunse are o enigmă asemănătoare
digits_show:
  one: cifra se vede de la început, fiindcă doar literele sunt ascunse
  few: cele {count} cifre se văd de la început, fiindcă doar literele sunt ascunse
  other: cele {count} de cifre se văd de la început, fiindcă doar literele sunt ascunse
category_gives_away: categoria dezvăluie cuvântul {word}
hint_gives_away: indiciul conține soluția
typo: '{word} poate fi o greșeală, în loc de {meant}'
no_word_list: ortografia nu a fost verificată, fiindcă nu există dicționar pentru această limbă
short_sheet:
  one: ultima fișă are doar {count} din cele 4 enigme
  few: ultima fișă are doar {count} din cele 4 enigme
  other: ultima fișă are doar {count} din cele 4 enigme
picture_missing: imaginea lipsește
picture_unreadable: fișierul imaginii nu poate fi deschis
picture_too_large: imaginea are peste {megabytes} MB
picture_too_many_pixels: imaginea are peste {megapixels} Mpx
picture_heic: imaginea este în format HEIC sau AVIF, pe care Spinsheet nu îl poate citi
picture_other_format: imaginea nu este JPEG sau PNG
picture_damaged: imaginea este deteriorată
picture_unconverted: versiunea pentru browser nu poate folosi imaginea așa cum este
fill_in: completează câmpul
shorten: scurtează textul
shorten_or_unbreak: scurtează textul sau scoate un / care începe un rând nou
shorten_by:
  one: 'scurtează textul: chiar și despărțit, are {count} căsuță în plus'
  few: 'scurtează textul: chiar și despărțit, are {count} căsuțe în plus'
  other: 'scurtează textul: chiar și despărțit, are {count} de căsuțe în plus'
shorter_word: alege un cuvânt mai scurt
split_word: 'alege un cuvânt mai scurt sau desparte-l: {split}'
remove_row: scoate un rând
remove_character: scoate-l sau folosește un cuvânt
other_letter: scrie altă literă
only_letters: trece doar litere
fewer_open: deschide mai puține litere
hide_digits: scrie numărul în litere sau lasă cifrele să fie cerute ca niște consoane
replace_one: înlocuiește una dintre ele
replace_if_same_players: înlocuiește-o dacă aceleași persoane vor juca ambele seturi
wider_category: alege o categorie mai largă
other_words: spune cu alte cuvinte
correct: corectează-l sau acceptă-l dacă e corect
read_through: recitește tu enigmele
add_puzzles:
  few: mai adaugă {count} ca să umpli fișa
  one: mai adaugă {count} ca să umpli fișa
  other: mai adaugă {count} ca să umpli fișa
put_picture_back: pune fișierul în locul indicat în set, alege altă imagine sau elimin-o
smaller_picture: salvează o copie mai mică; ajunge o lățime de {pixels} px
export_heic: >-
  deschide-o în Poze sau Previzualizare și export-o ca JPEG; pe iPhone merge și o captură
  de ecran
save_as_jpeg: deschide-o într-un program foto și salveaz-o ca JPEG
copy_picture_again: copiaz-o din nou sau deschide-o într-un program foto și salveaz-o ca JPEG
choose_picture_again: alege imaginea din nou în editor, care o convertește
do_split: 'Desparte: {split}'
do_board: Alege un panou potrivit
do_spelling: Schimbă în {meant}
do_accept: Acceptă {word}
do_digits: Ascunde cifrele
do_language: 'Schimbă limba: {language}'
