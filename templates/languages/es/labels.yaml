# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Panel
puzzles: Paneles
sheet: Tarjeta
sheets: Tarjetas
front: anverso
back: reverso
no_puzzle: Aquí no hay panel
ruler: 100 mm a tamaño real
default_title: Gira y resuelve
booklet: Reglas, tablas de letras y soluciones
charts: Tablas de letras
chart_key: panel · veces · casillas
absent: no está
solutions: Soluciones
ending_in: Números acabados en {digit}
looking_up: Cómo consultar
look_up_letter: >-
  Una letra: busca su pestaña en el borde de la página y luego el número del panel. «3× 4 17 22»
  significa que la letra está tres veces, en las casillas 4, 17 y 22. No leas más de lo necesario.
look_up_solution: >-
  Una solución: ve a la página de la última cifra del número del panel. Los demás paneles de tu
  tarjeta están en otras páginas.
look_up_marks: >-
  Una marca negra bajo una casilla indica una letra. Una marca rayada indica una cifra o un signo:
  abre esa casilla enseguida. Nunca abras una casilla sin marca.
codes: Códigos de tarjeta
codes_help: >-
  Antes de jugar, compara el código de la etiqueta de la tarjeta con esta lista. Si no coinciden, la
  tarjeta y estas páginas son de versiones distintas de la colección: imprímelas de nuevo.
mask: Visores
mask_help: >-
  Recorta cada visor y su ranura. Deslízalo por la página para ver las entradas de una en una.
mask_back: Este es el reverso de los visores.
called_letters: Letras pedidas
called_help: Tacha cada letra que se pida. Las vocales van en círculos y cuestan {price}.
score_pad: Marcador
player: Jugador
round: Ronda
total: Total
rules: Cómo se juega
rule_aim: >-
  Juegan dos o tres personas. Gana quien tenga más dinero en el banco tras la ronda {rounds}; si hay
  empate, se comparte la victoria.
rule_start: >-
  Todos giran la ruleta una vez y empieza quien saque más; si hay empate, los empatados repiten. Se
  juega en el sentido de las agujas del reloj. Cada ronda la empieza el jugador siguiente. Lee la
  categoría antes de cada ronda.
rule_turn: En tu turno, gira la ruleta, compra una vocal o resuelve. Sigue hasta que pierdas el
  turno.
rule_spin: Si la ruleta se para en una cantidad, pide una consonante. Si está en el panel, se abren
  sus casillas y ganas esa cantidad por cada una.
rule_vowel: >-
  Una vocal cuesta {price} del dinero de la ronda, salga las veces que salga. No da premio.
rule_clock: Tienes {letter} segundos para pedir una letra y {solve} para decir la solución.
rule_lose: Pierdes el turno con una letra que no está o ya se pidió, una vocal sin comprar, una
  solución errónea, al agotar el tiempo y con «{lose_turn}» o «{bankrupt}». Con «{bankrupt}» pierdes
  además el dinero de la ronda.
rule_token: «{free_spin}» te da una ficha, si queda alguna (hay {tokens} en total), y sigues jugando.
  Cuando pierdas el turno, puedes entregar una ficha y volver a girar.
rule_no_tokens: En esta partida no hay fichas. Tras «{free_spin}», sigues jugando sin más.
rule_token_saves: Una ficha te devuelve lo que acabas de perder con «{bankrupt}».
rule_token_saves_not: No te devuelve lo perdido con «{bankrupt}».
rule_tokens_kept: Las fichas se conservan de una ronda a otra.
rule_tokens_returned: Las fichas vuelven a la caja tras cada ronda.
rule_solve: >-
  La solución correcta cierra la ronda. Quien resuelve se queda con lo ganado en la ronda, con un
  mínimo de {minimum}, y lo anota en el marcador. Los demás pierden el suyo.
rule_give_up: Si nadie da con la solución, se abandona la ronda. Nadie gana nada.
rule_wheel: "{rounds}: ruleta de {least} a {most}."
round_onwards: Desde la ronda {round}
table_covers: Cierra todas las casillas antes de meter una tarjeta o darle la vuelta.
table_jobs: >-
  La banca paga durante la ronda y recoge el dinero de quienes no resuelven. El presentador consulta
  cada letra, abre sus casillas y la tacha. Ambos pueden jugar también.
table_say_so: Avisa antes de entregar una ficha y antes de resolver.
bankrupt: Quiebra
lose_turn: Pierde turno
free_spin: Tirada extra
boards: Tableros
host_cards: Guion del presentador
kit: Monta el juego
kit_needs: >-
  Necesitas un cúter, una regla metálica, una base de corte, pegamento, masilla adhesiva, un lápiz y
  un clip. El cúter es cosa de adultos.
frame: Marco
kit_cut: >-
  No recortes los bordes de la página del marco. Recorta la muesca de arriba, la etiqueta blanca y
  todas las ranuras blancas. Luego corta las líneas continuas de cada solapa numerada, pero no la
  discontinua de arriba.
kit_fold: >-
  Marca cada línea discontinua con el lomo del cúter. La ranura es para el dedo: levanta la solapa
  desde ahí y dóblala del todo hacia atrás.
kit_stops: >-
  Corta la muesca de la base. Recorta los topes y pégalos de dos en dos. Pega dos pares justo contra
  el borde izquierdo de la zona oscura, dos contra el derecho y dos contra el inferior.
kit_glue: >-
  Pon pegamento solo en los topes y coloca el marco encima, alineado con la base. Ya tienes una
  funda abierta por arriba.
kit_load: >-
  Recorta la cubierta. Ponla sobre una tarjeta sin leerla, mete las dos en la funda, sujeta la
  cubierta por la muesca y sácala. Vuelve a meterla antes de dar la vuelta a la tarjeta.
kit_shut: >-
  Tras cada ronda, baja las solapas usadas. Sujétalas con una pizca de masilla sobre el corte
  lateral.
kit_wheel: >-
  Pon la ruleta sobre la mesa. Apoya un lápiz en el centro, a través de un clip, y dale un toque al
  clip. Si cae en una línea, repite. Recorta los billetes y las fichas.
cut: cortar
fold: doblar
cut_out: recortar
backing: Base
stops: Topes
shield: Cubierta
wheel: Ruleta
money: Billetes
tokens: Fichas
calibration: Ajuste a tu marco
measure_help: Pon una tarjeta original boca arriba, con un panel en posición de lectura. Toma cada
  medida en milímetros y anótala en la plantilla de la página siguiente. Mete la tarjeta en tu marco
  y repasa a lápiz algunas casillas abiertas para ver dónde caen.
measure_pitch: >-
  Para el paso, mide del borde izquierdo de la primera casilla al de la última y divide por el
  número de pasos entre ambas. Es mucho más exacto que medir un solo paso.
fill_in: Tu plantilla de tablero
fill_in_help: >-
  Copia esto en un archivo llamado my-frame.yaml, junto a tu colección, y escribe en ella «board:
  my-frame.yaml». Usa punto para los decimales. Los valores actuales están a la derecha. Luego
  vuelve a generar la calibración y prueba la tarjeta cuadriculada en tu marco.
grid_help: >-
  Cada celda indica su esquina superior izquierda en mm: primero en horizontal, luego en vertical.
target: Alineación de las dos caras
target_front: Imprime esta hoja a doble cara, igual que las tarjetas. Luego lee el reverso.
target_back: >-
  Sostén la hoja en vertical y al trasluz, con esta cara hacia ti. Mira dónde cae la cruz del
  anverso en las dos escalas: X en horizontal e Y en vertical. Suma esos valores al desplazamiento
  de abajo y genera los PDF con el resultado.
refeed: Prueba de doble cara
refeed_front: >-
  Imprime los anversos. Vuelve a poner las dos hojas juntas en la impresora, sin reordenarlas, y
  fíjate en cómo las giras. Luego imprime los reversos.
refeed_leaf: Hoja {number}, {side}
refeed_top: Este borde va arriba en las dos caras
refeed_same_side: Si todo sale en la misma cara, da la vuelta a las hojas al volver a ponerlas.
refeed_upside_down: Si las flechas señalan bordes opuestos, mete las hojas por el otro extremo.
refeed_order: Si las dos caras tienen números distintos, imprime los reversos en orden inverso.
refeed_done: Cuando todo salga bien, haz exactamente lo mismo con los demás archivos.
report: Resumen con soluciones
report_spoils: >-
  Este informe lo desvela todo. Muestra todas las soluciones: que no lo vean los jugadores.
letter_frequencies: Frecuencia de las letras, en %
this_set: esta colección
the_language: el idioma
categories: Categorías
other_categories: Las demás
lengths: Longitud en letras
difficulty: Dificultad
rating: "Dificultad {difficulty} · turnos: {turns}"
worksheets: Hojas de ejercicios
name: Nombre
answer_key: Solucionario
pads: Blocs
called_help_no_buying: Tacha cada letra que se pida. Las vocales van en círculos.
kit_spin: >-
  Pon la ruleta sobre la mesa. Apoya un lápiz en el centro, a través de un clip, y dale un toque al
  clip. Si cae en una línea, repite.
look_up_accent: >-
  La letra entre paréntesis es la que hay que escribir: «5({letter})» significa que en la casilla 5
  va {letter}.
look_up_marks_open: >-
  Una marca negra bajo una casilla indica que oculta algo que hay que pedir. Una marca rayada indica
  que se ve desde el principio: abre esa casilla enseguida. Nunca abras una casilla sin marca.
rule_players:
  one: Este juego es para {count} jugador o equipo.
  other: Este juego es para {count} jugadores o equipos.
rule_alone: Juegas en solitario. A ver cuánto logras ganar hasta el final de la ronda {rounds}.
rule_win: >-
  Gana quien tenga más dinero en el banco tras la ronda {rounds}; si hay empate, se comparte la
  victoria.
rule_win_points: >-
  Gana quien tenga más puntos tras la ronda {rounds}; si hay empate, se comparte la victoria.
rule_category: Anuncia la categoría al empezar cada ronda.
rule_turn_no_buying: En tu turno, gira la ruleta o resuelve. Sigue hasta que pierdas el turno.
rule_turn_once: 'En tu turno, gira la ruleta, compra una vocal o resuelve. Tras pedir una letra,
  ya no puedes girar en ese turno: compra una vocal, resuelve o pasa.'
rule_turn_once_no_buying: 'En tu turno, gira la ruleta o resuelve. Tienes una letra por turno: después,
  resuelve o pasa.'
rule_spin_points: >-
  Si la ruleta se para en un número, pide una consonante. Si está en el panel, se abren sus casillas
  y ganas esos puntos por cada una.
rule_spin_any: Si la ruleta se para en una cantidad, pide cualquier letra, vocal o consonante. Si
  está en el panel, se abren sus casillas y ganas esa cantidad por cada una.
rule_spin_any_points: >-
  Si la ruleta se para en un número, pide cualquier letra, vocal o consonante. Si está en el panel,
  se abren sus casillas y ganas esos puntos por cada una.
rule_vowel_points: >-
  Una vocal cuesta {price} de lo ganado en la ronda, salga las veces que salga. No da puntos.
rule_miss: >-
  Pierdes el turno con una letra que no está o ya se pidió, con una solución errónea y al agotar el
  tiempo.
rule_unbought: Pedir una vocal sin comprarla también cuesta el turno.
rule_lose_turn: Con «{lose_turn}» se acaba tu turno.
rule_bankrupt: Con «{bankrupt}» se acaba tu turno y pierdes todo lo ganado en la ronda.
rule_solve_points: >-
  La solución correcta cierra la ronda. Quien resuelve se queda sus puntos de la ronda, con un
  mínimo de {minimum}. Los demás pierden los suyos.
rule_labels: "Un gajo con texto vale su cantidad: {wedges}."
rule_digits: Las cifras también están ocultas. Se piden como las consonantes.
rule_open: Las letras abiertas desde el principio cuentan como pedidas.
table_jobs_points: >-
  Una persona lleva la puntuación. El presentador consulta cada letra, abre sus casillas y la tacha.
  Ambos pueden jugar también.
table_say: Avisa antes de resolver.
rule_schedule: "Se juegan estas rondas en orden, cada una con el panel siguiente:"
rule_start_toss_up: >-
  Quien haya ganado el último panel rápido empieza la siguiente ronda con ruleta. Si no, la salida
  pasa a la izquierda; la primera vez, todos giran y empieza quien saque más. El turno pasa a la
  izquierda.
wheel_round: Ronda con ruleta
toss_up: Panel rápido
rule_toss_up: >-
  Nadie gira ni pide letras. El presentador abre una casilla por segundo y para en cuanto alguien da
  un golpe en la mesa.
rule_toss_up_answer: >-
  Ese jugador tiene {solve} segundos para dar una sola respuesta. Si acierta, gana el premio de la
  ronda. Si falla, queda fuera de la ronda y el presentador continúa. Si todos quedan fuera o nadie
  lo sabe, no gana nadie.
table_toss_up: >-
  El presentador lee las casillas en «{orders}», donde no salen las letras. Sin marco, un
  presentador que no juegue escribe las letras según su guion.
toss_up_orders: Casillas del panel rápido
toss_up_help: Busca el número del panel y abre sus casillas una a una, en este orden.
hints: Pistas
speed_up: Ronda relámpago
rule_speed_up: >-
  Quien empieza gira hasta sacar una cantidad; los demás gajos no cuentan. Se añade el extra
  indicado para esta ronda. Cada consonante da ahora esa suma por casilla, y nadie vuelve a girar.
rule_speed_up_turn: >-
  Empezando por ese jugador, cada cual pide una letra. Las vocales no cuestan ni dan nada. Si tu
  letra es nueva y está en el panel, tienes {letter} segundos para dar una respuesta. También puedes
  responder en vez de pedir. Si no das con la solución, el turno pasa.
rule_speed_up_tokens: No se usan fichas.
bonus_round: Gran final
rule_bonus: Solo juega quien tenga el total más alto. Si hay empate, quien figure antes en el marcador.
rule_bonus_open: "El presentador abre primero estas letras: {letters}."
rule_bonus_pick: >-
  El jugador pide más letras, todas a la vez, y el presentador las abre también. Consonantes:
  {consonants}. Vocales: {vowels}.
rule_bonus_answer: >-
  El jugador tiene {solve} segundos para dar todas las respuestas que quiera. Si acierta, gana el
  premio de la ronda.
table_bonus: >-
  Antes de que corra el tiempo, otro jugador consulta la solución para juzgar las respuestas.
