# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: aquest enigma no té categoria
no_text: aquest enigma no té text
category_too_long: la categoria no cap a la targeta, ni amb lletra petita
unprintable: '{character} no es pot imprimir'
too_large: '{character} no cap a les caselles d’aquest marc'
not_a_letter: '{character} no és una lletra d’aquesta llengua'
no_letters: '{text} no té lletres, i per tant no hi ha res per endevinar'
all_open: aquestes lletres obren tot l’enigma i no queda res per endevinar
word_too_long:
  one: '{word} necessita {count} casella; la fila més ampla en té {room}'
  other: '{word} necessita {count} caselles; la fila més ampla en té {room}'
left_over:
  one: 'no cap al tauler: sobra {rest} ({count} casella)'
  other: 'no cap al tauler: sobra {rest} ({count} caselles)'
too_many_rows:
  one: hi ha {count} fila; el tauler en té {room}
  other: hi ha {count} files; el tauler en té {room}
row_too_long:
  one: la fila {row} necessita {count} casella; en té {room}
  other: la fila {row} necessita {count} caselles; en té {room}
repeated: és igual que l’enigma {number}
similar: és gairebé igual que l’enigma {number}, {text}
repeated_elsewhere: és igual que l’enigma {number} de {name}
similar_elsewhere: és gairebé igual que l’enigma {number} de {name}
like_hidden_set: una col·lecció amb les solucions amagades té un enigma semblant
digits_show:
  one: la xifra es veu des del principi, perquè només s’amaguen les lletres
  other: les {count} xifres es veuen des del principi, perquè només s’amaguen les lletres
category_gives_away: la categoria revela la paraula {word}
hint_gives_away: la pista conté la solució
typo: '{word} pot ser una errada per {meant}'
no_word_list: no s’ha revisat l’ortografia, perquè no hi ha diccionari d’aquesta llengua
short_sheet:
  one: l’última targeta només té {count} dels 4 enigmes
  other: l’última targeta només té {count} dels 4 enigmes
picture_missing: falta la imatge
picture_unreadable: no es pot obrir el fitxer de la imatge
picture_too_large: la imatge ocupa més de {megabytes} MB
picture_too_many_pixels: la imatge té més de {megapixels} milions de píxels
picture_heic: la imatge és en format HEIC o AVIF, que Spinsheet no pot llegir
picture_other_format: la imatge no és JPEG ni PNG
picture_damaged: la imatge està malmesa
picture_unconverted: la versió per a navegador no pot fer servir aquesta imatge tal com és
fill_in: omple el camp
shorten: escurça el text
shorten_or_unbreak: escurça el text o treu una / que comença una fila nova
shorten_by:
  one: 'escurça el text: fins i tot partit, hi sobra {count} casella'
  other: 'escurça el text: fins i tot partit, hi sobren {count} caselles'
shorter_word: tria una paraula més curta
split_word: 'tria una paraula més curta o parteix-la: {split}'
remove_row: treu una fila
remove_character: treu-lo o posa-hi una paraula
other_letter: escriu una altra lletra
only_letters: posa-hi només lletres
fewer_open: obre menys lletres
hide_digits: escriu el número amb lletres, o fes que les xifres es demanin com consonants
replace_one: canvia un dels dos
replace_if_same_players: canvia’l si les mateixes persones jugaran totes dues col·leccions
wider_category: tria una categoria més àmplia
other_words: digues-ho amb altres paraules
correct: corregeix-la, o accepta-la si és correcta
read_through: repassa tu els enigmes
add_puzzles:
  one: afegeix-ne {count} més per omplir la targeta
  other: afegeix-ne {count} més per omplir la targeta
put_picture_back: posa el fitxer on indica la col·lecció, tria una altra imatge o treu-la
smaller_picture: desa’n una còpia més petita; n’hi ha prou amb {pixels} píxels d’amplada
export_heic: >-
  obre-la amb Fotos o Previsualització i exporta-la com a JPEG; en un iPhone també serveix
  una captura de pantalla
save_as_jpeg: obre-la amb un programa de fotos i desa-la com a JPEG
copy_picture_again: torna-la a copiar, o obre-la amb un programa de fotos i desa-la com a JPEG
choose_picture_again: torna a triar la imatge a l’editor, que la converteix
do_split: 'Parteix: {split}'
do_board: Usa un tauler on càpiga
do_spelling: Canvia per {meant}
do_accept: Accepta {word}
do_digits: Amaga les xifres
do_language: 'Canvia de llengua: {language}'
