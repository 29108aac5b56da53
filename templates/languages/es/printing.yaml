# The editor's Print screen.
goal: ¿Qué quieres hacer?
goal_refill: Tarjetas nuevas para mi juego
goal_refill_help: Tarjetas nuevas para tu marco, con su cuadernillo.
goal_whole: Hacer el juego entero
goal_frameless: Jugar sin marco
goal_worksheets: Repartir ejercicios
goal_worksheets_help: Paneles para resolver a lápiz, con solucionario.
measure_first: "Las tarjetas deben encajar con tu marco: mídelo primero."
printer: ¿Tu impresora imprime a doble cara?
duplex_auto: Sí, ella sola
duplex_manual: Si doy la vuelta al papel
duplex_none: No, solo a una cara
more_choices: Más opciones
parts: Qué imprimir
players: Número de jugadores
flip_long: Volteo el papel por el borde largo
back_right: Mover los reversos a la derecha (mm)
back_down: Mover los reversos abajo (mm)
you_need: Necesitarás
paper_count:
  one: "{count} hoja de papel"
  other: "{count} hojas de papel"
card_count:
  one: "{count} hoja de cartulina"
  other: "{count} hojas de cartulina"
page_count:
  one: "{count} página"
  other: "{count} páginas"
decoys_help: >-
  Las tarjetas parecen revueltas a propósito. En el marco solo se ven las letras del panel.
page_number: Página {number}
earlier_pages: Páginas anteriores
later_pages: Páginas siguientes
make_pdfs: Crear los PDF
pdfs_ready: Tus PDF están listos.
pdfs_in: También se han guardado en {folder}
actual_size: Imprime a tamaño real (100 %), nunca con «ajustar a la página».
step_one_sided: Imprime a una cara.
step_two_sided_short: Imprime a doble cara, volteando por el borde corto.
step_two_sided_long: Imprime a doble cara, volteando por el borde largo.
step_on_the_backs: Imprime en el reverso de las páginas anteriores.
step_plain_paper: Usa papel normal.
step_card: Usa cartulina de 160 g/m² o más.
step_cut_at_marks: Corta por las marcas de las esquinas.
step_fold_and_staple: Dobla las hojas por la mitad y grápalas.
step_fold_in_bundles: 'Dobla y grapa por cuadernillos, con este número de hojas en cada uno: {bundles}.'
step_staple_the_edge: Grapa por el borde izquierdo.
step_follow_first_page: La primera página explica cómo montarlo.
step_test_first: Imprime antes esta prueba.
step_shows_answers: Muestra las soluciones.
