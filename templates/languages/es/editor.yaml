# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Guardado en el navegador
download_set: Descargar la colección
cancel: Cancelar
close: Cerrar
remove: Quitar
working: Un momento…
not_done: No se ha podido hacer.
failure: Algo ha fallado. Inténtalo de nuevo.
not_playable: Podrás jugar cuando la colección tenga paneles y ninguno necesite cambios.
puzzle_count:
  one: "{count} panel"
  other: "{count} paneles"
faulty_count:
  one: "{count} panel necesita cambios."
  other: "{count} paneles necesitan cambios."
lost: >-
  Spinsheet se ha detenido. Inícialo de nuevo sin cerrar esta página. Lo que escribas se conserva
  hasta entonces.
kept_nowhere: >-
  Este navegador no puede guardar tu trabajo. Descarga la colección antes de cerrar la página.
cannot_save: Ahora no se puede guardar la colección. Spinsheet sigue intentándolo.
cannot_open: No se puede abrir esta colección.
conflict: >-
  El archivo se modificó en otro sitio mientras trabajabas. ¿Qué versión quieres? Con Deshacer
  recuperas la otra.
keep_mine: La mía
take_theirs: La del archivo
file_gone: El archivo se ha movido o borrado.
save_again: Guardar de nuevo
printed_warning: >-
  Ya has creado los PDF de esta colección. Tras este cambio habrá que reimprimir la tarjeta {sheet}
  y las siguientes.
change_anyway: Cambiar igualmente
welcome: Crea tu propio juego de ruleta y palabras
from_list: Desde una lista
from_list_help: Palabras o frases, una por línea. Pueden llevar categorías o pistas.
your_list: Tu lista
list_example: "Animal: Oso polar\nLugar: En el fondo del mar\nComida: Arroz con leche"
read_list: Leer la lista
choose_file: Elegir archivo
drop_help: O arrastra aquí un archivo de Excel, Word o texto, por ejemplo.
from_ready: Una colección ya hecha
from_ready_help: Las soluciones quedan ocultas, para que tú también juegues.
starter: Un pequeño ejemplo
from_nothing: Desde cero
from_nothing_help: Escribe tus paneles uno a uno.
start_empty: Crear colección vacía
puzzle_language: Idioma de los paneles
needs_fixing: Necesita arreglos
copy_set: Copiar {title}
copy_of: "{title} (copia)"
licences: Licencias
open_file: Abrir una colección
check_list: ¿Está bien así?
no_list: Ahí no se ha encontrado ninguna lista de paneles.
which_reading: La lista se puede leer de varias formas. Elige la correcta.
columns: Columnas
column: Columna {number}
not_used: No se usa
has_header: La primera fila da nombre a las columnas
language_in_doubt: No se ha reconocido el idioma. Elígelo tú.
left_out: Líneas descartadas
more_count:
  one: Y {count} panel más.
  other: Y {count} paneles más.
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
type_here: Escribe un panel
move_row: Mover
insert_row: Añadir un panel debajo
add_list: Añadir lista
arrange: Equilibrar tarjetas
arrange_help: >-
  Reordena los paneles para que todas las tarjetas tengan categorías variadas y una dificultad
  parecida.
arrange_rest: Solo las tarjetas sin imprimir
already_arranged: Las tarjetas ya no se pueden equilibrar más.
hide_answers: Ocultar soluciones
answers_hidden: Las soluciones están ocultas.
show_answers: Ver soluciones
hidden_problem: este panel necesita cambios; muestra las soluciones para ver por qué
find: Buscar
not_found: No se ha encontrado nada.
show_next: Ver el siguiente
split_all: Dividir palabras largas
no_split: No basta con dividir. Acorta los paneles o usa un tablero mayor.
fit_board: Usar un tablero donde quepan
fit_board_help: Otro tablero no encajará en un marco que ya tengas.
no_board: No caben todos en ningún tablero. Acorta los más largos.
too_long: No cabe en el tablero
settings_faulty: Hay que cambiar un ajuste.
fill_sheet:
  one: Añade {count} panel más para completar la última tarjeta.
  other: Añade {count} paneles más para completar la última tarjeta.
key_next: Siguiente panel
key_move: Mover el panel
key_break: Nueva fila en el tablero
look: Aspecto
title: Título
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
keep_case: Mostrar las minúsculas tal como se escribieron
call_digits: Ocultar las cifras y pedirlas como consonantes
first_number: Número del primer panel
first_number_help: Para continuar una caja que acaba en el 96, escribe 97.
paper: Papel
board: Tablero
board_classic: Como el juego de mesa
board_tv: Como en la tele
own: A tu medida
in_file: Esto se guarda en el archivo {name}. Cámbialo allí.
board_rows: Casillas por fila
own_frame: Mide el marco de tu caja
own_frame_help: >-
  Pon boca arriba una tarjeta original y mide en milímetros. Las letras son las del dibujo.
to_scale: Tu tarjeta, a escala
frame_faulty: >-
  Estas medidas todavía no encajan. Cada cara de la tarjeta lleva dos paneles, uno de ellos al
  revés. En el dibujo a escala, nada puede solaparse ni salirse de la tarjeta.
frame_card: La tarjeta
frame_first_window: Hasta la primera casilla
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
rules_classroom: Para clase
rules_classroom_help: Puntos, muchos equipos y sin quiebra.
rounds: Rondas
round_number: Ronda {number}
add_round: Añadir ronda
wheel: Ruleta
wheel_number: Ruleta {number}
wedge_number: Gajo {number}
add_wedge: Añadir gajo
amount: Cantidad
wedge_label: Texto
prices: Precios y tiempo
vowel_price: Precio de una vocal
minimum_win: Premio mínimo por ronda
currency: Moneda (por ejemplo, 100 €)
tokens: Fichas de Tirada extra
seconds_letter: Segundos por letra
seconds_solve: Segundos para resolver
call_vowels: Las vocales se piden como las consonantes
one_letter: Solo una letra por turno
token_saves_money: Una ficha devuelve lo perdido en la Quiebra
tokens_carry_over: Las fichas se conservan entre rondas
edit_text: Editar como texto
broken: Hay un error en el archivo. Corrígelo aquí y volverán tus paneles.
file_text: Texto del archivo
line_number: Línea {number}
no_faults: El archivo no tiene errores.
no_puzzles: Aún no hay paneles.
pdfs_not_saved: No se han podido guardar los PDF en la carpeta, pero puedes descargarlos.
download: Descargar
