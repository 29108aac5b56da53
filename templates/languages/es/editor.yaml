# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Mis colecciones
puzzles: Paneles
settings: Ajustes
print: Imprimir
play: Jugar
undo: Deshacer
redo: Rehacer
menu_language: Idioma de los menús
saved: Guardado
saving: Guardando…
not_saved: Sin guardar
editing: Editando…
kept_in_browser: Guardado en este navegador
download_set: Descargar la colección
cancel: Cancelar
close: Cerrar
remove: Quitar
working: Un momento…
not_done: No se ha podido hacer.
failure: Algo ha fallado. Inténtalo de nuevo.
not_playable: >-
  Para jugar hace falta al menos un panel y que no haya errores. Corrige lo que esté marcado
  en rojo.
play_unsaved: La partida no puede empezar hasta que se guarde la colección.
ready_to_play: La colección está guardada y lista para jugar.
undid_puzzle: Se ha deshecho el cambio en el panel {number}.
undid_puzzles: Se ha deshecho el cambio en los paneles.
undid_setting: Se ha deshecho el cambio en «{name}».
undid_file: Se ha deshecho el cambio en el archivo.
redid_puzzle: Se ha rehecho el cambio en el panel {number}.
redid_puzzles: Se ha rehecho el cambio en los paneles.
redid_setting: Se ha rehecho el cambio en «{name}».
redid_file: Se ha rehecho el cambio en el archivo.
puzzle_count:
  one: '{count} panel'
  other: '{count} paneles'
faulty_count:
  one: Hay que corregir {count} panel.
  other: Hay que corregir {count} paneles.
lost: >-
  Spinsheet se ha detenido. Deja esta página abierta y vuelve a iniciarlo. Lo que escribas
  ahora se guardará entonces.
taking_over: >-
  Se ha cerrado la pestaña en la que funcionaba Spinsheet, y esta toma el relevo. Lo que escribas
  se guardará enseguida.
kept_nowhere: >-
  Este navegador no puede guardar tu trabajo. Descarga la colección antes de cerrar la página.
cannot_save: Ahora no se puede guardar la colección. Spinsheet sigue intentándolo.
cannot_open: No se puede abrir esta colección.
conflict: >-
  El archivo se modificó en otro sitio mientras trabajabas. ¿Qué versión quieres? Con Deshacer
  recuperas la otra.
both_changed: >-
  Has cambiado esto aquí, y también se ha cambiado en el archivo. ¿Con qué versión te quedas?
  Los demás cambios se conservan en cualquier caso.
deleted: (eliminado)
old_copy: >-
  Otro programa ha guardado una copia antigua de esta colección, sin algunos de los cambios
  que hiciste aquí.
put_back: Recuperar mis cambios
keep_mine: Conservar mi versión
take_theirs: Usar el archivo guardado
file_gone: El archivo se ha movido o borrado.
save_again: Guardar de nuevo
last_good_kept: >-
  Los paneles de esta colección faltan o no se pueden leer. Spinsheet ha conservado la última
  versión que funcionaba.
restore: Restaurar esa versión
printed_warning: >-
  Ya has creado los PDF de esta colección. Tras este cambio habrá que reimprimir la tarjeta
  {sheet} y las siguientes.
change_anyway: Cambiar igualmente
welcome: Crea tu propio juego de ruleta y palabras
from_list: Desde una lista
from_list_help: Pega palabras o frases, una por línea. Puedes incluir categorías y pistas.
your_list: Tu lista
list_example: 'Animal: Oso polar

  Lugar: En el fondo del mar

  Comida: Arroz con leche'
read_list: Leer la lista
choose_file: Elegir archivo
drop_help: O arrastra aquí un archivo de Excel, Word o texto, por ejemplo.
from_ready: Una colección ya hecha
starter: Un pequeño ejemplo
from_nothing: Desde cero
from_nothing_help: Escribe tus paneles uno a uno.
start_empty: Crear colección vacía
puzzle_language: Idioma de los paneles
needs_fixing: Tiene errores
copy_set: Copiar {title}
copy_of: '{title} (copia)'
licences: Licencias
open_file: Abrir una colección guardada
check_list: ¿Está bien así?
no_list: Spinsheet no ha encontrado ninguna lista de paneles.
which_reading: La lista se puede leer de varias formas. Elige la correcta.
column: Columna {number}
has_header: La primera fila contiene los encabezados
language_in_doubt: No se ha reconocido el idioma. Elígelo tú.
left_out: Líneas descartadas
make_set: Crear la colección
add_to_set: Añadir a la colección
added_count:
  one: Se ha añadido {count} panel.
  other: Se han añadido {count} paneles.
category: Categoría
answer: Solución
hint: Pista
difficulty: Dificultad
difficulty_of: Dificultad {number} de 100
sheet_number: Tarjeta {number}
puzzle_number: Panel {number}
printed: Impresa
changed_since_printing: Cambiada tras imprimir
type_here: Escribe un panel
move_row: Arrastra para mover
insert_row: Añadir un panel debajo
puzzle_deleted: Se ha eliminado el panel {number}.
add_picture: Añadir imagen
change_picture: Cambiar la imagen
remove_picture: Quitar la imagen
pictures_help: >-
  Arrastra una imagen hasta un panel. Si arrastras varias, cada una irá al panel que se llame
  como su archivo.
adding_pictures: Añadiendo la imagen {number} de {total}…
pictures_added: 'Imágenes añadidas: {number} de {total}.'
pictures_unmatched: >-
  Ningún panel coincide con {names}. Ponle a cada archivo el nombre de su solución, o arrástralo
  hasta su panel.
pictures_hidden: Para añadir imágenes a estos paneles, muestra antes las soluciones.
add_list: Añadir lista
arrange: Equilibrar tarjetas
arrange_help: >-
  Reordena los paneles para que todas las tarjetas tengan categorías variadas y una dificultad
  parecida.
arrange_rest: Solo las tarjetas sin imprimir
already_arranged: Las tarjetas ya no se pueden equilibrar más.
hide_answers: Ocultar soluciones
answers_hidden: Las soluciones están ocultas.
hidden_cannot_change: Para cambiar este panel, muestra antes las soluciones.
show_answers: Ver soluciones
hidden_problem: hay que corregir este panel; muestra las soluciones para ver por qué
find: Buscar
not_found: No se ha encontrado nada.
show_next: Ir al siguiente error
split_all: Dividir palabras largas
no_split: No basta con dividir las palabras. Acorta los paneles o usa un tablero más grande.
fit_board: Usar un tablero donde quepan
fit_board_help: Si cambias el tablero, las tarjetas no encajarán en el marco que ya tengas.
no_board: No hay ningún tablero en el que quepan todos los paneles. Acorta los más largos.
too_long: No cabe en el tablero
settings_faulty: Hay que corregir un ajuste.
fill_sheet:
  one: Añade {count} panel más para completar la última tarjeta.
  other: Añade {count} paneles más para completar la última tarjeta.
key_next: Siguiente panel
key_move: Mover el panel
key_break: Nueva fila en el tablero
look: Aspecto
title: Título
credit: Creado por
edition: Edición
edition_help: Por ejemplo, 2 o Primavera.
picture: Imagen
choose_picture: Elegir imagen
no_picture: No se ha podido leer esa imagen.
cover: La portada
theme: Tema
theme_bright: Colorido
theme_ink_saver: Ahorro de tinta
theme_large_print: Letra grande
theme_party: Fiesta
theme_wedding: Boda
theme_christmas: Navidad
keep_case: Mantener las minúsculas tal como las escribiste
call_digits: Ocultar las cifras, para adivinarlas como las consonantes
first_number: Número del primer panel
first_number_help: Si los paneles de tu juego de mesa acaban en el 96, escribe 97.
paper: Papel
board: Tablero
board_classic: Como el juego de mesa
board_growing: Crece si hace falta
board_tv: Como en la tele
own: A tu medida
own_number: A tu medida ({number})
measured_for: Medido para {title}
in_file: Estos ajustes están en el archivo {name}. Para cambiarlos, edita ese archivo.
board_rows: Casillas por fila
type_rows: 'Escribe de 1 a {rows} números, cada uno entre 1 y {squares}. Por ejemplo: 12 14 14 12.'
type_whole_number: Escribe un número entero entre {least} y {most}, solo con cifras.
type_length: Escribe una medida entre {least} y {most} mm.
type_first_number: >-
  Cada tarjeta tiene cuatro paneles, así que escribe 1, 5, 9, etc. Los más cercanos son {lower}
  y {higher}.
type_currency: Escribe 100 en tu moneda, por ejemplo 100 € o $100.
own_frame: Mide el marco de tu juego de mesa
own_frame_help: >-
  Pon boca arriba una tarjeta original del juego y mídela en milímetros. Las letras de la
  A a la N son las del dibujo.
to_scale: Tu tarjeta, a escala
clash_too_wide: Las casillas se salen por un lado de la tarjeta. Vuelve a medir {letters}.
clash_too_tall: Las casillas se salen por debajo de la tarjeta. Vuelve a medir {letters}.
clash_label_outside: La etiqueta de la categoría se sale de la tarjeta. Vuelve a medir {letters}.
clash_windows: Las casillas se solapan. Vuelve a medir {letters}.
clash_label: La etiqueta de la categoría se solapa con las casillas. Vuelve a medir {letters}.
clash_turned: >-
  Cada cara de la tarjeta lleva un segundo panel, al revés, y los dos se solapan. Vuelve a
  medir {letters}.
clash_small_window: Las casillas son demasiado pequeñas para una letra. Vuelve a medir {letters}.
clash_small_label: >-
  La etiqueta de la categoría es demasiado pequeña para imprimir en ella. Vuelve a medir {letters}.
clash_paper: La tarjeta no cabe en el papel. Vuelve a medir {letters} o elige un papel más grande.
keep_measuring: "Sigue midiendo. Falta medir: {letters}."
frame_card: La tarjeta
frame_first_window: Distancia hasta la primera casilla
frame_pitch: De casilla a casilla
frame_window: Una casilla
frame_mark: La marca bajo la casilla
frame_label: La etiqueta de la categoría
width: Ancho
height: Alto
left: Desde la izquierda
top: Desde arriba
across: Horizontal
down: Vertical
gap: Separación
rules: Reglas
rules_classic: Clásicas
rules_classic_help: Cuatro rondas, como el juego de mesa.
rules_deluxe: De lujo
rules_deluxe_help: Premios más altos en cada ronda.
rules_tv: Televisión
rules_tv_help: Paneles rápidos y gran final.
rules_lesson: Lección
rules_lesson_help: Se juegan todos los paneles y cada equipo conserva sus puntos.
rules_race: Carrera
rules_race_help: Las letras salen una a una y todos responden a la vez.
rules_classroom: Para clase
rules_classroom_help: Puntos en vez de dinero, muchos equipos y sin «Quiebra».
rounds: Rondas
round_number: Ronda {number}
add_round: Añadir ronda
wheel: Ruleta
wheel_number: Ruleta {number}
wedge_number: Gajo {number}
add_wedge: Añadir gajo
amount: Cantidad
wedge_label: Texto
per_hidden_letter: por cada letra oculta
prizes: Regalos
prizes_help: >-
  Uno por línea, en el orden en que se ganan. Los gajos de regalo se añaden solos a la ruleta.
prices: Precios y límites de tiempo
vowel_price: Precio de una vocal
minimum_win: Premio mínimo por ronda
currency: Moneda (por ejemplo, 100 €)
tokens: Número de fichas de «Tirada extra»
seconds_letter: Segundos para pedir una letra
seconds_solve: Segundos para resolver
call_vowels: Las vocales son gratis y se piden como las consonantes
one_letter: Solo una letra por turno
all_bank: Todos conservan lo ganado en la ronda, resuelva quien resuelva
opening_spin: Girar para ver quién empieza
repeat: Repetir las rondas hasta jugar todos los paneles
token_saves_money: Una ficha devuelve el dinero perdido con «Quiebra»
tokens_carry_over: Las fichas se conservan entre rondas
edit_text: Editar como texto
broken: Hay un error en el archivo. Corrígelo aquí para recuperar tus paneles.
file_text: Texto del archivo
line_number: Línea {number}
no_faults: El archivo no tiene errores.
in_english: Detalles en inglés
error_cannot_read: >-
  Falta un archivo o no se puede abrir. Comprueba su nombre y que esté en la misma carpeta
  que la colección.
error_cannot_write: >-
  No se puede escribir en el archivo. Ciérralo en otros programas y comprueba que no sea de
  solo lectura y que el disco no esté lleno.
error_cannot_edit: >-
  Este cambio no se puede hacer aquí sin alterar otra cosa. Hazlo en «Editar como texto»,
  dentro de Ajustes.
error_empty_file: El archivo está vacío. Vuelve a los paneles y añade alguno.
error_not_text: >-
  No es un archivo de texto. Elige el archivo de la colección, cuyo nombre acaba en .yaml.
error_bad_encoding: >-
  Algunas letras del archivo no se pueden leer. Ábrelo en un editor de texto y guárdalo como
  UTF-8.
error_not_utf8: >-
  El archivo usa una codificación antigua. Si alguna letra se ve mal, ábrelo en un editor
  de texto y guárdalo como UTF-8.
error_over_limit: Es demasiado grande o largo para Spinsheet. Acórtalo o divídelo en dos.
error_yaml_syntax: >-
  Esta línea no se puede leer. Revísala, y también la anterior: escribe cada panel como «-
  Categoría: solución» y cierra todos los corchetes y comillas.
error_bad_indentation: >-
  Esta línea empieza con un tabulador o un espacio especial. Haz la sangría solo con la barra
  espaciadora.
error_needs_quotes: >-
  Este texto tiene un carácter con significado especial, como # o :. Pon todo el texto entre
  dos signos ".
error_swallowed_lines: >-
  Las líneas siguientes se leen como parte de este texto. Cierra sus comillas y pon la misma
  sangría a todos los paneles.
error_newer_format: >-
  Esta colección se creó con una versión más reciente de Spinsheet. Actualiza Spinsheet para
  abrirla.
error_unknown_key: >-
  Spinsheet no conoce la palabra que va antes de los dos puntos. Revisa cómo está escrita
  y su sangría, o borra la línea.
error_repeated_key: >-
  Esto aparece dos veces. Borra una de las dos. Si aquí empieza un panel nuevo, ponle un guion
  delante.
error_missing_key: >-
  Aquí falta algo necesario. Una colección necesita una línea «puzzles:», y un tablero, «rows:».
error_bad_value: Este valor no se puede usar aquí. Cámbialo, o bórralo para usar el habitual.
error_bad_number: >-
  Este número no se puede leer. Escríbelo solo con cifras, y con punto para los decimales:
  1000 o 22.5.
error_unknown_template: >-
  No hay ningún tablero, idioma, tema ni reglas con este nombre. Elige uno en Ajustes.
error_unprintable_character: >-
  Aquí hay un carácter invisible o que no se puede imprimir. Quítalo o vuelve a escribir el
  texto.
error_not_in_language: >-
  Hay un carácter que no es una letra del idioma de la colección. Quítalo o cambia de idioma.
error_text_too_long: Este texto es demasiado largo. Acórtalo.
error_bad_frame: >-
  Las medidas del marco no encajan. En Ajustes están marcadas las que hay que repetir.
error_card_too_large: >-
  La tarjeta no cabe en el papel. Elige un papel más grande o vuelve a medir la tarjeta.
error_bad_language: >-
  Las letras de este idioma no cuadran. Pon cada letra una sola vez, y como vocales, solo
  letras de esa lista.
error_unplayable_rules: >-
  Con estas reglas no se podría terminar la partida. Hace falta al menos una ronda y una ruleta
  con cantidades distintas.
error_low_contrast: >-
  Con los colores de este tema hay texto que se lee mal. Oscurece un color o aclara el otro.
error_other: Aquí hay algo que corregir.
no_puzzles: Aún no hay paneles.
pdfs_not_saved: No se han podido guardar los PDF en la carpeta, pero puedes descargarlos.
download: Descargar
