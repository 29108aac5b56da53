# Translated by a model, and not yet checked by a native speaker.
no_category: este panel no tiene categoría
no_text: este panel no tiene texto
category_too_long: la categoría no cabe en la etiqueta, ni con la letra más pequeña
unprintable: "{character} no se puede imprimir"
too_large: "{character} no cabe en las casillas de este marco"
not_a_letter: "{character} no es una letra de este idioma"
no_letters: "{text} no tiene letras, así que no hay nada que pedir"
all_open: estas letras abren todo el panel y no queda nada por adivinar
word_too_long:
  one: "{word} necesita {count} casilla; la fila más ancha tiene {room}"
  other: "{word} necesita {count} casillas; la fila más ancha tiene {room}"
left_over:
  one: "no cabe en el tablero: sobra {rest} ({count} casilla)"
  other: "no cabe en el tablero: sobra {rest} ({count} casillas)"
too_many_rows:
  one: hay {count} fila; el tablero tiene {room}
  other: hay {count} filas; el tablero tiene {room}
row_too_long:
  one: la fila {row} necesita {count} casilla; tiene {room}
  other: la fila {row} necesita {count} casillas; tiene {room}
repeated: es igual que el panel {number}
similar: es casi igual que el panel {number}, {text}
digits_show:
  one: su cifra se ve desde el principio, porque solo se ocultan las letras
  other: sus {count} cifras se ven desde el principio, porque solo se ocultan las letras
category_gives_away: la categoría desvela la palabra {word}
hint_gives_away: la pista contiene la solución
typo: "{word} puede ser una errata por {meant}"
no_word_list: no se ha revisado la ortografía, porque no hay diccionario de este idioma
short_sheet:
  one: la última tarjeta solo tiene {count} de sus 4 paneles
  other: la última tarjeta solo tiene {count} de sus 4 paneles
fill_in: rellena el campo
shorten: acorta el texto
shorten_or_unbreak: acorta el texto o quita un salto forzado
shorten_by:
  one: "acorta el texto: aun dividido, sobra {count} casilla"
  other: "acorta el texto: aun dividido, sobran {count} casillas"
shorter_word: elige una palabra más corta
split_word: "elige una palabra más corta o divídela: {split}"
remove_row: quita una fila
remove_character: quítalo o usa una palabra
other_letter: escribe otra letra
only_letters: pon solo letras
fewer_open: abre menos letras
hide_digits: escribe el número con letras, o haz que las cifras se pidan como consonantes
replace_one: cambia uno de los dos
wider_category: elige una categoría más amplia
other_words: dilo con otras palabras
correct: corrígela, o acéptala si está bien
read_through: repasa tú los paneles
add_puzzles:
  one: añade {count} más o juega una partida más corta
  other: añade {count} más o juega una partida más corta
do_split: "Dividir: {split}"
do_board: Usar un tablero donde quepa
do_spelling: Cambiar a {meant}
do_accept: Aceptar {word}
do_digits: Ocultar las cifras
do_language: 'Cambiar de idioma: {language}'
