# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: ¿Qué quieres hacer?
goal_tonight: Jugar esta noche
goal_tonight_help: >-
  Unas pocas páginas en papel normal, sin recortar nada. Solo hacen falta un lápiz y un clip.
goal_refill: Hacer tarjetas nuevas para mi juego
goal_refill_help: Tarjetas nuevas para tu marco, con su cuadernillo.
goal_whole: Hacer el juego entero
goal_whole_help: Un marco con solapas, tarjetas de paneles, una ruleta y un cuadernillo.
goal_frameless: Jugar sin marco
goal_frameless_help: >-
  Una página para rellenar por panel, una ruleta, marcadores y un cuadernillo para el presentador.
goal_worksheets: Repartir ejercicios
goal_worksheets_help: Paneles para resolver a lápiz, con el solucionario aparte.
with_a_frame: Jugar con marco
frame_work: 'Unos {minutes} minutos con el cúter: {flaps} solapas, {cuts} cortes.'
measure_first: 'Las tarjetas deben encajar con tu marco: mídelo primero.'
homework_kind: ¿De qué tipo?
kind_worksheets: 'Ejercicios: completar las letras'
kind_codebreakers: 'Mensajes cifrados: cada número es una letra'
word_bank: Incluir una lista de soluciones para elegir
with_money: Incluir billetes
which_puzzles: ¿Qué paneles?
puzzles_game: Una partida
puzzles_range: Algunos
puzzles_all: Todos
puzzles_changed: Solo lo que ha cambiado
game_number: Partida {number} de {total}
previous_game: Partida anterior
next_game: Siguiente partida
from_puzzle: Desde el panel
to_puzzle: Hasta el panel
in_fours: Los paneles se imprimen en grupos de cuatro.
changed_notice: 'Cambios desde que imprimiste: {puzzles}'
print_changed: Imprimir los cambios
lookup_replaces_booklet: >-
  Para estos paneles, usa la nueva página de consulta en vez de tu cuadernillo.
nothing_chosen: Elige algo para imprimir.
printer: ¿Tu impresora imprime a doble cara?
duplex_auto: Sí, automáticamente
duplex_manual: Sí, si doy la vuelta al papel
duplex_none: No, solo a una cara
more_choices: Más opciones
parts: Qué imprimir
players: Número de jugadores
flip_long: Volteo el papel por el borde largo
back_right: Mover los reversos a la derecha (mm)
back_down: Mover los reversos abajo (mm)
you_need: Necesitarás
paper_count:
  one: '{count} hoja de papel'
  other: '{count} hojas de papel'
card_count:
  one: '{count} hoja de cartulina'
  other: '{count} hojas de cartulina'
page_count:
  one: '{count} página'
  other: '{count} páginas'
decoys_help: >-
  Las tarjetas parecen revueltas a propósito. En el marco solo se ven las letras del panel.
page_number: Página {number}
earlier_pages: Páginas anteriores
later_pages: Páginas siguientes
make_pdfs: Crear los PDF
making_pdfs: Creando los PDF…
pdfs_ready: Tus PDF están listos.
keys_for_you: 'Guárdate el solucionario:'
pdfs_in: También se han guardado en {folder}
stale_pdfs: >-
  Estos PDF antiguos de la misma carpeta ya no coinciden con la colección. No los imprimas:
  {names}
actual_size: Imprime a tamaño real (100 %). No elijas «ajustar a la página».
step_one_sided: Imprime a una cara.
step_two_sided_short: Imprime a doble cara, volteando por el borde corto.
step_two_sided_long: Imprime a doble cara, volteando por el borde largo.
step_on_the_backs: Imprime en el reverso de las páginas que acabas de imprimir.
step_plain_paper: Usa papel normal.
step_card: Usa cartulina de 160 g/m² o más.
step_card_for_pages: >-
  Usa cartulina de 160 g/m² o más para las páginas {first}–{last}, y papel normal para el
  resto.
step_one_card_a_page: >-
  Cada tarjeta sale en dos mitades, con dos paneles cada una. Cuando las reglas digan que
  la cambies de cara, usa la segunda mitad.
step_cut_at_marks: Corta por las marcas de las esquinas.
step_fold_and_staple: Dobla las hojas por la mitad, sin hojearlas, y grápalas.
step_fold_in_bundles: >-
  Dobla y grapa por cuadernillos, con este número de hojas en cada uno: {bundles}.
step_staple_the_edge: Grapa por el borde izquierdo.
step_follow_first_page: La primera página explica cómo montarlo.
step_test_first: Imprime antes esta prueba.
step_shows_answers: Este archivo muestra las soluciones.
puzzle_count:
  one: '{count} panel'
  other: '{count} paneles'
