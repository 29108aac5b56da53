# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: este panel no tiene categoría
no_text: este panel no tiene texto
category_too_long: la categoría no cabe en la tarjeta, ni con letra pequeña
unprintable: '{character} no se puede imprimir'
too_large: '{character} no cabe en las casillas de este marco'
not_a_letter: '{character} no es una letra de este idioma'
no_letters: '{text} no tiene letras, así que no hay nada que pedir'
all_open: estas letras abren todo el panel y no queda nada por adivinar
word_too_long:
  one: '{word} necesita {count} casilla, pero la fila más ancha solo tiene {room}'
  other: '{word} necesita {count} casillas, pero la fila más ancha solo tiene {room}'
left_over:
  one: 'no cabe en el tablero: sobra {rest} ({count} casilla)'
  other: 'no cabe en el tablero: sobra {rest} ({count} casillas)'
too_many_rows:
  one: hay {count} fila, pero el tablero solo tiene {room}
  other: hay {count} filas, pero el tablero solo tiene {room}
row_too_long:
  one: la fila {row} necesita {count} casilla, pero solo tiene {room}
  other: la fila {row} necesita {count} casillas, pero solo tiene {room}
repeated: es igual que el panel {number}
similar: es casi igual que el panel {number}, {text}
repeated_elsewhere: es igual que el panel {number} de {name}
similar_elsewhere: es casi igual que el panel {number} de {name}
like_hidden_set: una colección con las soluciones ocultas tiene un panel parecido
digits_show:
  one: su cifra se ve desde el principio, porque solo se ocultan las letras
  other: sus {count} cifras se ven desde el principio, porque solo se ocultan las letras
category_gives_away: la categoría desvela la palabra {word}
hint_gives_away: la pista contiene la solución
typo: '{word} puede ser una errata por {meant}'
no_word_list: no se ha revisado la ortografía, porque no hay diccionario de este idioma
short_sheet:
  one: la última tarjeta solo tiene {count} de sus 4 paneles
  other: la última tarjeta solo tiene {count} de sus 4 paneles
picture_missing: falta la imagen
picture_unreadable: no se puede abrir el archivo de la imagen
picture_too_large: la imagen ocupa más de {megabytes} MB
picture_too_many_pixels: la imagen tiene más de {megapixels} millones de píxeles
picture_heic: la imagen está en formato HEIC o AVIF, que Spinsheet no puede leer
picture_other_format: la imagen no es JPEG ni PNG
picture_damaged: la imagen está dañada
picture_unconverted: la versión para navegador no puede usar esta imagen tal como está
fill_in: rellena el campo
shorten: acorta el texto
shorten_or_unbreak: acorta el texto o quita una / que empiece otra fila
shorten_by:
  one: 'acorta el texto: aun dividido, sobra {count} casilla'
  other: 'acorta el texto: aun dividido, sobran {count} casillas'
shorter_word: elige una palabra más corta
split_word: 'elige una palabra más corta o divídela: {split}'
remove_row: quita una fila
remove_character: quítalo o escríbelo con letras
other_letter: escribe otra letra
only_letters: pon solo letras
fewer_open: muestra menos letras al principio
hide_digits: escribe el número con letras, u oculta las cifras para que se pidan como consonantes
replace_one: cambia uno de los dos
replace_if_same_players: cámbialo si las mismas personas van a jugar con las dos colecciones
wider_category: elige una categoría más general
other_words: dilo con otras palabras
correct: corrígela, o acéptala si está bien
read_through: repasa tú los paneles
add_puzzles:
  one: añade {count} más para completar la tarjeta
  other: añade {count} más para completar la tarjeta
put_picture_back: pon el archivo donde indica la colección, elige otra imagen o quítala
smaller_picture: guarda una copia más pequeña; basta con {pixels} píxeles de ancho
export_heic: >-
  ábrela en Fotos o Vista Previa y expórtala como JPEG; en un iPhone también sirve una captura
  de pantalla
save_as_jpeg: ábrela en un programa de fotos y guárdala como JPEG
copy_picture_again: cópiala de nuevo, o ábrela en un programa de fotos y guárdala como JPEG
choose_picture_again: vuelve a elegir la imagen en el editor, que la convierte
do_split: 'Dividir: {split}'
do_board: Usar un tablero donde quepa
do_spelling: Cambiar a {meant}
do_accept: Aceptar {word}
do_digits: Ocultar las cifras
do_language: 'Cambiar de idioma: {language}'
