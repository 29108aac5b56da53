# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Panel
puzzle_number: Panel {number}
puzzles: Paneles
sheet: Tarjeta
sheet_number: Tarjeta {number}
sheets: Tarjetas
edition: Edición {edition}
front: anverso
back: reverso
one_sided_card: 'mitad {number} de 2: recórtala y úsala por separado'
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
  Para consultar una letra, búscala en el borde de la página y luego busca el número del panel.
  «3× 4 17 22» significa que la letra aparece tres veces, en las casillas 4, 17 y 22. Lee
  solo esa línea.
look_up_solution: >-
  Para consultar una solución, ve a la página de la última cifra del número del panel. Los
  demás paneles de tu tarjeta están en otras páginas.
look_up_marks: >-
  Una marca negra bajo una casilla indica una letra. Una marca rayada indica una cifra o un
  signo: abre esa casilla enseguida. Nunca abras una casilla sin marca.
codes: Códigos de tarjeta
codes_help: >-
  Antes de jugar, compara el código de tu tarjeta o tablero con esta lista. Si no coinciden,
  se imprimieron con versiones distintas de los paneles: imprímelos de nuevo.
mask: Tiras de lectura
mask_help: Recorta cada tira y su ranura. Deslízala por la página para ver las líneas de una en una.
mask_back: Este es el reverso de las tiras de lectura.
called_letters: Letras pedidas
called_help: Tacha cada letra que se pida. Las vocales van en círculos y cuestan {price}.
score_pad: Marcador
player: Jugador
round: Ronda
round_number: Ronda {number}
total: Total
rules: Cómo se juega
rule_goal: >-
  Tras las casillas numeradas se esconde una palabra o frase, y solo conoces su categoría.
  Gira la ruleta, pide letras para descubrirla e intenta decir la solución antes que nadie.
rule_aim: >-
  Juegan dos o tres personas. Gana quien haya conseguido más dinero tras la ronda {rounds};
  si hay empate, se comparte la victoria.
setting_up: Preparación
setup_money: >-
  Todos empiezan de cero. No hacen falta billetes: la banca puede llevar las cuentas en un
  papel.
setup_tokens: Como fichas sirven monedas o botones.
setup_frame: >-
  Con marco: mete una tarjeta sin leerla. La etiqueta muestra el número y la categoría del
  panel. Cada tarjeta tiene cuatro paneles, uno por ronda: ponla cabeza abajo para el segundo,
  cámbiala de cara para el tercero y ponla otra vez cabeza abajo para el cuarto.
setup_frame_one_sided: >-
  Con marco: mete una tarjeta sin leerla. La etiqueta muestra el número y la categoría del
  panel. Se juega un panel por ronda: pon la tarjeta cabeza abajo para el segundo, y usa la
  siguiente para el tercero y el cuarto.
setup_boards: >-
  Sin marco: pon un tablero impreso a la vista de todos, uno nuevo en cada ronda. Para abrir
  una de sus casillas numeradas, escribe en ella su letra.
rule_start: >-
  Todos giran la ruleta una vez y empieza quien saque más; si hay empate, los empatados repiten.
  Se juega en el sentido de las agujas del reloj. Cada nueva ronda la abre el jugador a la
  izquierda de quien empezó la anterior. Lee la categoría antes de cada ronda.
a_turn: Tu turno
rule_turn: >-
  En tu turno, gira la ruleta, compra una vocal o resuelve. Sigue hasta que pierdas el turno.
rule_spin: >-
  Si la ruleta se para en una cantidad, pide una consonante. Si está en el panel, el presentador
  abre sus casillas y ganas esa cantidad por cada una.
rule_vowel: >-
  Una vocal cuesta {price}, aparezca las veces que aparezca. La pagas con lo ganado en la
  ronda y no ganas nada por ella.
rule_clock: Tienes {letter} segundos para pedir una letra y {solve} para decir la solución.
rule_lose: >-
  Pierdes el turno si pides una letra que no está o ya se pidió, si pides una vocal sin comprarla,
  si fallas la solución, si se te acaba el tiempo o si caes en «{lose_turn}» o «{bankrupt}».
  Con «{bankrupt}» pierdes además el dinero ganado en la ronda.
rule_token: >-
  «{free_spin}» te da una ficha (hay {tokens}) y sigues jugando. Cuando pierdas el turno,
  puedes entregar una ficha y volver a girar.
rule_no_tokens: En esta partida no hay fichas. Tras «{free_spin}», sigues jugando sin más.
rule_token_saves: Una ficha te devuelve lo que acabas de perder con «{bankrupt}».
rule_token_saves_not: La ficha no te devuelve el dinero perdido con «{bankrupt}».
rule_tokens_kept: Las fichas se conservan de una ronda a otra.
rule_tokens_returned: Las fichas se devuelven tras cada ronda.
an_example: Un ejemplo
example_spin: >-
  Ana saca {amount} y pide la {consonant}. El presentador busca la {consonant} para este panel,
  ve que aparece dos veces y abre las dos casillas. Ana tiene ahora {total}.
example_vowel: >-
  Ana compra la vocal {vowel} por {price} y se queda con {rest}. Aparece una vez, así que
  sigue jugando.
example_miss: >-
  Ana vuelve a girar y pide una letra que no está en el panel, así que le toca al siguiente.
example_pass: Ana aún no sabe la solución y pasa, así que le toca al siguiente.
the_end: Resolver y ganar
rule_check_answer: >-
  Para resolver, di la solución entera en voz alta. El presentador consulta en silencio las
  letras que faltan, una a una, y se detiene en la primera que no esté donde has dicho. Así
  nadie ve la solución, y si fallas solo pierdes el turno.
rule_solve: >-
  La solución correcta cierra la ronda. Quien resuelve se queda con lo ganado en la ronda
  (como mínimo, {minimum}) y lo anota en el marcador. Los demás devuelven lo suyo.
rule_give_up: Si nadie da con la solución, se abandona la ronda. Nadie gana nada.
rule_end: >-
  La partida termina tras la ronda {rounds}. Suma lo que ha conseguido cada jugador para saber
  quién gana.
rule_wheel: '{rounds}: ruleta de {least} a {most}.'
round_onwards: Desde la ronda {round}
table_covers: Cierra todas las solapas antes de meter una tarjeta o darle la vuelta.
table_jobs: >-
  Hacen falta un presentador y alguien que lleve la banca; ambos pueden jugar. El presentador
  consulta cada letra, abre sus casillas y la tacha en «Letras pedidas». La banca paga durante
  la ronda y al final recoge el dinero de quienes no han resuelto.
table_say_so: Avisa antes de usar una ficha o de intentar resolver.
table_host: Si el presentador no juega, puede comprobar tu respuesta directamente en «Soluciones».
bankrupt: Quiebra
lose_turn: Pierde turno
prize: Regalo
free_spin: Tirada extra
boards: Tableros
host_cards: Guion del presentador
kit: Monta el juego
kit_needs: >-
  Necesitas un cúter, una regla metálica, una base de corte, pegamento, masilla adhesiva,
  un lápiz y un clip. El cúter es cosa de adultos.
kit_paper: >-
  Imprime a una cara y a tamaño real. Usa cartulina de 160 g/m² o más para las páginas {first}–{last},
  y papel normal para el resto.
kit_work: >-
  El marco tiene {flaps} solapas, que requieren {cuts} cortes. Calcula unos {minutes} minutos.
frame: Marco
kit_cut: >-
  No recortes los bordes de la página del marco. Recorta la muesca de arriba, la etiqueta
  blanca y todas las ranuras blancas. Luego corta las líneas continuas de cada solapa numerada,
  pero no la discontinua de arriba.
kit_fold: >-
  Marca cada línea discontinua con el lomo del cúter. La ranura es para el dedo: levanta la
  solapa desde ahí y dóblala del todo hacia atrás.
kit_stops: >-
  Corta la muesca de la base. Recorta los topes y pégalos de dos en dos. Pega dos pares justo
  contra el borde izquierdo de la zona oscura, dos contra el derecho y dos contra el inferior.
kit_glue: >-
  Pon pegamento solo en los topes y coloca el marco encima, alineado con la base. Ya tienes
  una funda abierta por arriba.
kit_load: >-
  Recorta la cubierta. Ponla sobre una tarjeta sin leerla, mete las dos en la funda, sujeta
  la cubierta por la muesca y sácala. Vuelve a meterla antes de dar la vuelta a la tarjeta.
kit_shut: >-
  Tras cada ronda, baja las solapas usadas. Sujétalas con una pizca de masilla sobre el corte
  lateral.
kit_wheel: >-
  Pon la ruleta sobre la mesa. Apoya un lápiz en el centro, a través de un clip, y dale un
  toque al clip. Si cae en una línea, repite. Recorta los billetes y las fichas.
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
measure_help: >-
  Pon una tarjeta original boca arriba, con un panel en posición de lectura. Toma cada medida
  en milímetros y anótala en la plantilla de la página siguiente. Mete la tarjeta en tu marco
  y repasa a lápiz algunas casillas abiertas para ver dónde caen.
measure_pitch: >-
  Para el paso, mide del borde izquierdo de la primera casilla al de la última y divide por
  el número de pasos entre ambas. Es mucho más exacto que medir un solo paso.
fill_in: Tu plantilla de tablero
fill_in_help: >-
  Copia esto en un archivo llamado my-frame.yaml, junto a tu colección, y escribe en ella
  «board: my-frame.yaml». Usa punto para los decimales. Los valores actuales están a la derecha.
  Luego vuelve a crear estas páginas y prueba la tarjeta cuadriculada en tu marco.
grid_help: >-
  Cada celda indica su esquina superior izquierda en mm: primero en horizontal, luego en vertical.
target: Alineación de las dos caras
target_front: >-
  Imprime esta página y la siguiente en una sola hoja, igual que las tarjetas. Luego lee el
  reverso.
target_back: >-
  Sostén la hoja en vertical y al trasluz, con esta cara hacia ti. Mira dónde cae la cruz
  del anverso en las dos escalas: X en horizontal e Y en vertical. Suma esos valores al desplazamiento
  de abajo y genera los PDF con el resultado.
refeed: Prueba de doble cara
refeed_front: >-
  Imprime los anversos. Vuelve a poner las dos hojas juntas en la impresora, sin reordenarlas,
  y fíjate en cómo las giras. Luego imprime los reversos.
refeed_leaf: Hoja {number}, {side}
refeed_top: Este borde va arriba en las dos caras
refeed_same_side: Si todo sale en la misma cara, da la vuelta a las hojas al volver a ponerlas.
refeed_upside_down: Si las flechas señalan bordes opuestos, mete las hojas por el otro extremo.
refeed_order: Si las dos caras tienen números distintos, imprime los reversos en orden inverso.
refeed_done: Cuando todo salga bien, haz exactamente lo mismo con los demás archivos.
report: Resumen con soluciones
report_spoils: 'Este resumen muestra todas las soluciones: que no lo vean los jugadores.'
letter_frequencies: Frecuencia de las letras, en %
this_set: esta colección
the_language: el idioma
categories: Categorías
other_categories: Las demás
lengths: Longitud en letras
difficulty: Dificultad
rating: 'Dificultad {difficulty} · turnos: {turns}'
warning_giveaway: este panel es demasiado fácil
warning_slog: este panel es demasiado difícil
warning_lopsided_sheet: este panel es mucho más difícil que otro de su tarjeta
warning_uneven_sheets: unas tarjetas son mucho más difíciles que otras
warning_short_sheet: la última tarjeta tiene menos de cuatro paneles
warning_no_word_list: no se ha revisado la ortografía, porque no hay diccionario de este idioma
warning_low_contrast: algunos colores del tema dificultan la lectura
warning_not_utf8: 'el archivo no está guardado como UTF-8: revisa las letras con tilde'
worksheets: Hojas de ejercicios
name: Nombre
answer_key: Solucionario
pads: Blocs
called_help_no_buying: Tacha cada letra que se pida. Las vocales van en círculos.
kit_spin: >-
  Pon la ruleta sobre la mesa. Apoya un lápiz en el centro, a través de un clip, y dale un
  toque al clip. Si cae en una línea, repite.
look_up_accent: >-
  La letra entre paréntesis es la que hay que escribir: «5({letter})» significa que en la
  casilla 5 va {letter}.
look_up_marks_open: >-
  Una marca negra bajo una casilla indica que oculta algo que hay que pedir. Una marca rayada
  indica que se ve desde el principio: abre esa casilla enseguida. Nunca abras una casilla
  sin marca.
rule_players:
  one: Este juego es para {count} jugador o equipo.
  other: Este juego es para {count} jugadores o equipos.
rule_alone: Juegas en solitario. A ver cuánto logras ganar hasta el final de la ronda {rounds}.
rule_win: >-
  Gana quien haya conseguido más dinero tras la ronda {rounds}; si hay empate, se comparte
  la victoria.
rule_win_points: >-
  Gana quien tenga más puntos tras la ronda {rounds}; si hay empate, se comparte la victoria.
rule_category: Anuncia la categoría al empezar cada ronda.
rule_turn_no_buying: En tu turno, gira la ruleta o resuelve. Sigue hasta que pierdas el turno.
rule_turn_once: >-
  En tu turno, gira la ruleta, compra una vocal o resuelve. Tras pedir una letra, ya no puedes
  girar en ese turno: compra una vocal, resuelve o pasa.
rule_turn_once_no_buying: >-
  En tu turno, gira la ruleta o resuelve. Tienes una letra por turno: después, resuelve o
  pasa.
rule_spin_points: >-
  Si la ruleta se para en un número, pide una consonante. Si está en el panel, el presentador
  abre sus casillas y ganas esos puntos por cada una.
rule_spin_any: >-
  Si la ruleta se para en una cantidad, pide cualquier letra, vocal o consonante. Si está
  en el panel, el presentador abre sus casillas y ganas esa cantidad por cada una.
rule_spin_any_points: >-
  Si la ruleta se para en un número, pide cualquier letra, vocal o consonante. Si está en
  el panel, el presentador abre sus casillas y ganas esos puntos por cada una.
rule_vowel_points: >-
  Una vocal cuesta {price}, aparezca las veces que aparezca. La pagas con los puntos de la
  ronda y no ganas ninguno por ella.
rule_miss: >-
  Pierdes el turno si pides una letra que no está o ya se pidió, si fallas la solución o si
  se te acaba el tiempo.
rule_unbought: También pierdes el turno si pides una vocal sin comprarla.
rule_lose_turn: Si caes en «{lose_turn}», le toca al siguiente jugador.
rule_bankrupt: Si caes en «{bankrupt}», pierdes el turno y todo lo ganado en la ronda.
rule_solve_points: >-
  La solución correcta cierra la ronda. Quien resuelve se queda sus puntos de la ronda, con
  un mínimo de {minimum}. Los demás pierden los suyos.
rule_labels: 'Un gajo con texto vale su cantidad: {wedges}.'
rule_digits: Las cifras también están ocultas. Se piden como las consonantes.
rule_open: Las letras abiertas desde el principio cuentan como pedidas.
before_and_after: Antes y después
rule_before_and_after: En la categoría «{category}», el final de una frase es el principio de otra.
before_and_after_example: Por ejemplo, RELOJ DE ARENA y ARENA MOVEDIZA dan RELOJ DE ARENA MOVEDIZA.
table_jobs_points: >-
  Hacen falta un presentador y alguien que anote los puntos; ambos pueden jugar. El presentador
  consulta cada letra, abre sus casillas y la tacha en «Letras pedidas».
table_say: Avisa antes de resolver.
rule_schedule: 'Se juegan estas rondas en orden, cada una con el panel siguiente:'
rule_start_toss_up: >-
  Quien haya ganado el último panel rápido empieza la siguiente ronda con ruleta. Si no, empieza
  el jugador a la izquierda del último que empezó. La primera vez, todos giran y empieza quien
  saque más. Se juega en el sentido de las agujas del reloj.
wheel_round: Ronda con ruleta
toss_up: Panel rápido
rule_toss_up: >-
  Nadie gira ni pide letras. El presentador abre una casilla por segundo y para en cuanto
  alguien da un golpe en la mesa.
rule_toss_up_answer: >-
  Ese jugador tiene {solve} segundos para dar una sola respuesta. Si acierta, gana el premio
  de la ronda. Si falla, queda fuera de la ronda y el presentador continúa. Si todos quedan
  fuera o nadie lo sabe, no gana nadie.
table_toss_up: >-
  El presentador lee las casillas en «{orders}», donde no salen las letras. Sin marco, un
  presentador que no juegue escribe las letras según su guion.
toss_up_orders: Casillas del panel rápido
toss_up_help: Busca el número del panel y abre sus casillas una a una, en este orden.
hints: Pistas
speed_up: Ronda relámpago
rule_speed_up: >-
  Quien empieza gira hasta sacar una cantidad; los demás gajos no cuentan. Se añade el extra
  indicado para esta ronda. Cada consonante da ahora esa suma por casilla, y nadie vuelve
  a girar.
rule_speed_up_turn: >-
  Empezando por ese jugador, cada cual pide una letra. Las vocales no cuestan ni dan nada.
  Si tu letra es nueva y está en el panel, tienes {letter} segundos para dar una respuesta.
  También puedes responder en vez de pedir. Si no das con la solución, el turno pasa.
rule_speed_up_tokens: No se usan fichas.
race: Carrera
rule_goal_race: >-
  Hay una palabra o frase oculta, y solo conoces su categoría. Sus letras salen una a una
  y todos intentan adivinarla a la vez. Cuanto antes aciertes, más ganas.
table_jobs_race: >-
  Hace falta un presentador, que no juega. Da a cada jugador o equipo algo donde escribir.
rule_race: >-
  Nadie gira ni pide letras. El presentador abre las casillas una a una, con una pausa tras
  cada una.
rule_race_answer: >-
  Cuando creas saber la solución, escríbela y enséñasela solo al presentador, que la comprueba
  en «Soluciones». Si fallas, espera a la siguiente letra para volver a intentarlo.
rule_race_score: Un acierto da {amount} por cada letra aún oculta, y como mínimo {amount}.
rule_race_scores: >-
  Un acierto da la cantidad de la carrera por cada letra aún oculta, y como mínimo una vez.
rule_race_end: La carrera termina cuando todos han acertado o se han rendido.
quick_race: >-
  Nadie gira. Busca las letras de la tira de izquierda a derecha y rellena las casillas una
  a una. Cuando sepas la solución, anótala en secreto, junto con el número de casillas que
  sigan vacías.
window_orders: Orden de las casillas
rule_prize: >-
  Si caes en «{prize}», ganas el siguiente regalo, si queda alguno, y ya es tuyo. Sigues jugando.
rule_prizes: 'Los regalos no cuentan para la puntuación. Se ganan en este orden: {prizes}.'
rule_no_prizes: Si caes en «{prize}», sigues jugando.
rule_solve_all_bank: >-
  La solución correcta cierra la ronda. Todos conservan lo ganado, y quien resuelve recibe
  {minimum} más.
rule_give_up_all_bank: Si nadie da con la solución, se abandona la ronda. Todos conservan lo ganado.
quick_solved_all_bank: >-
  Todos conservan lo ganado en la ronda, y quien resuelve recibe {minimum} más. La siguiente
  ronda la abre el jugador a la izquierda de quien empezó esta.
quick_solved_alone_all_bank: >-
  Si resuelves el panel, conservas lo ganado en la ronda y recibes {minimum} más.
quick_no_lives_all_bank: >-
  Si te quedas sin vidas, conservas lo ganado en la ronda. Busca las demás letras para ver
  la solución.
rule_start_first: >-
  Empieza el primer jugador o equipo del marcador, y se juega en el sentido de las agujas
  del reloj. Cada ronda la empieza el siguiente. Lee la categoría antes de cada ronda.
rule_start_first_toss_up: >-
  Quien haya ganado el último panel rápido empieza la siguiente ronda con ruleta. Si no, empieza
  el jugador a la izquierda del último que empezó o, al principio, el primero de la lista.
  Se juega en el sentido de las agujas del reloj.
quick_start_first: Empieza el primero de la lista. Se juega en sentido horario.
rule_win_repeat: >-
  Gana quien tenga más puntuación tras el último panel; si hay empate, se comparte la victoria.
rule_end_repeat: >-
  Se juega una ronda por panel, o hasta que se acabe el tiempo. Luego se suman las puntuaciones.
rule_schedule_repeat: >-
  Se juegan estas rondas en orden, cada una con el panel siguiente, y luego se vuelve a empezar:
bonus_round: Gran final
rule_bonus: >-
  Solo juega quien tenga el total más alto. Si hay empate, quien figure antes en el marcador.
rule_bonus_open: 'El presentador abre primero estas letras: {letters}.'
rule_bonus_pick: >-
  El jugador pide más letras, todas a la vez, y el presentador las abre también. Consonantes:
  {consonants}. Vocales: {vowels}.
rule_bonus_answer: >-
  El jugador tiene {solve} segundos para dar todas las respuestas que quiera. Si acierta,
  gana el premio de la ronda.
table_bonus: >-
  Antes de que corra el tiempo, otro jugador consulta la solución para juzgar las respuestas.
lookup: Página de consulta
lookup_title: Cómo buscar una letra
lookup_step_strip: >-
  Ejemplo: pides la {letter}. Búscala en la tira del panel y táchala. Su clave es {number}.
lookup_step_table: >-
  Busca el {number} en la tabla. Un guion, como en {other}, indica que la letra no está en
  el panel.
lookup_step_board: >-
  El {number} da {first} y {second}: la {letter} aparece dos veces. Escríbela en las casillas
  {first} y {second}.
lookup_frame: Si usas marco, abre las casillas con esos números.
lookup_accent: >-
  Un signo entre paréntesis es un acento: «5(´)» significa que la letra de la casilla 5 lleva
  ´.
lookup_check_title: Cómo comprobar una respuesta
lookup_check: >-
  Para resolver, di tu respuesta en voz alta y compruébala tú, en silencio. Busca las letras
  que faltan en el orden de las casillas, sin pagar ni tachar nada. Detente en la primera
  que no esté justo en las casillas que necesitas: has fallado y pasa el turno. Si todas coinciden,
  el panel está resuelto.
lookup_toss_up: >-
  En un panel rápido, busca las letras de la tira de izquierda a derecha y rellena las casillas
  una a una. Con marco, abre las casillas marcadas en cualquier orden.
hints_upside_down: Pistas (pon la página al revés)
quick: Partida rápida
quick_aim: Objetivo
quick_goal: >-
  Cada panel esconde una palabra o frase, con una letra por casilla. Su categoría es tu pista.
  Pide letras en tu turno y di la solución antes que nadie.
quick_goal_alone: >-
  Cada panel esconde una palabra o frase, con una letra por casilla. Su categoría es tu pista.
  Pide letras y encuentra la solución antes de quedarte sin vidas.
quick_pages: Ten a mano esta página, una de paneles y su tabla. Ninguna muestra soluciones.
quick_spinner: >-
  Para girar, apoya un lápiz en el centro de la ruleta, a través de un clip, y dale un toque
  al clip. Si cae en una línea, repite.
quick_rings: Lee el anillo exterior en la primera ronda con ruleta, y uno más adentro en cada ronda.
quick_first_wheel: Usa esta ruleta en todas las rondas.
quick_names: Los nombres y las puntuaciones se anotan al pie de esta página.
quick_order: En cada ronda se juega el siguiente panel.
quick_start: >-
  Todos giran una vez y empieza quien saque más; si hay empate, se repite. Se juega en sentido
  horario.
quick_start_toss_up: >-
  Quien gana un panel rápido empieza la siguiente ronda con ruleta. Al principio, empieza
  quien saque más. Se juega en sentido horario.
quick_choose: 'Elige una opción o pasa:'
quick_choose_alone: 'Elige una opción:'
quick_spin: >-
  Gira y pide una consonante. Búscala en la tabla y escríbela. Ganas la cantidad de la ruleta
  por cada casilla que rellenes. Súmalo a lo que llevas en la ronda.
quick_spin_any: >-
  Gira y pide una letra. Búscala en la tabla y escríbela. Ganas el número de la ruleta por
  cada casilla que rellenes. Súmalo a lo que llevas en la ronda.
quick_vowel: >-
  Compra una vocal (las de los círculos) si tienes {price} en esta ronda. Resta el precio
  y búscala. No ganas nada por ella.
quick_solve: 'Resuelve: di la solución entera y compruébala como explica la página de la tabla.'
quick_go_on: Si tu letra está en el panel, elige otra vez.
quick_once: Si tu letra está, puedes comprar una vocal, resolver o pasar, pero no volver a girar.
quick_once_no_buying: Si tu letra está, puedes resolver o pasar, pero no volver a girar.
quick_miss: Pierdes el turno si la letra no está o ya se pidió, o si fallas la solución.
quick_miss_alone: Tacha una vida si la letra no está o ya se pidió, o si fallas la solución.
quick_lose_turn: Con «{lose_turn}» también se acaba tu turno.
quick_lose_turn_alone: «{lose_turn}» también cuesta una vida.
quick_bankrupt: Con «{bankrupt}» pierdes el turno y lo ganado en la ronda.
quick_bankrupt_alone: Con «{bankrupt}» pierdes una vida y lo ganado en la ronda.
quick_token: >-
  «{free_spin}»: dibuja una estrella junto a tu nombre y elige otra vez. En vez de perder
  el turno, puedes tachar una estrella y volver a girar.
quick_token_alone: >-
  «{free_spin}»: dibuja una estrella y elige otra vez. Puedes tachar una estrella en vez de
  una vida y volver a girar.
quick_token_saves: Una estrella también salva lo ganado si caes en «{bankrupt}».
quick_token_saves_not: Una estrella no te devuelve lo perdido con «{bankrupt}».
quick_tokens_returned: Las estrellas solo valen hasta el final de la ronda.
quick_example: >-
  Ana saca {amount} y pide la {consonant}. La tabla da dos casillas, así que Ana tiene {total}.
quick_example_alone: Ana vuelve a girar, pide una letra que no está en el panel y tacha una vida.
quick_toss_up: >-
  Nadie gira. Busca las letras de la tira de izquierda a derecha y rellena las casillas una
  a una. Golpea la mesa para responder. Si aciertas, ganas el premio; si fallas, quedas fuera
  de la ronda.
quick_speed_up: >-
  Quien empieza gira hasta sacar una cantidad y suma el extra del marcador. Por turnos, cada
  cual pide una letra. Una consonante da esa suma por casilla; las vocales son gratis. Si
  está, puedes responder una vez.
quick_bonus: Solo juega quien va ganando.
quick_bonus_open: Escribe primero {letters}.
quick_bonus_pick: 'Luego pide más letras (consonantes: {consonants}, vocales: {vowels}).'
quick_bonus_answer: >-
  Da las respuestas que quieras en {solve} segundos y compruébalas. Si aciertas, ganas el
  premio.
quick_solved: >-
  Quien resuelve se queda con lo ganado en la ronda; si no llega a {minimum}, anota {minimum}.
  Los demás tachan lo suyo. La siguiente ronda la abre el jugador a la izquierda de quien
  empezó esta.
quick_solved_alone: >-
  Si resuelves el panel, te quedas con lo ganado en la ronda; si no llega a {minimum}, anota
  {minimum}.
quick_no_lives: >-
  Si te quedas sin vidas, la ronda no puntúa. Busca las demás letras para ver la solución.
quick_end: Tras la ronda {rounds}, se suma todo. Gana el total más alto.
quick_end_alone: Tras la ronda {rounds}, suma lo ganado. ¿Lo superarás en la próxima partida?
quick_game: Partida
quick_lives: Vidas
quick_table: Tabla
quick_table_help: >-
  Bajo cada panel hay una tira de letras, y cada letra tiene un número: su clave. La tabla
  de abajo mezcla las claves de todos los paneles, así que no importa que veas las demás líneas.
word_bank: Elige entre estas soluciones
codebreakers: Mensajes cifrados
code_help: >-
  En esta página, cada número representa siempre la misma letra. Empieza por el panel {puzzle}.
  Escribe cada letra que descubras en la tabla y en todas las casillas con su número.
code_accents: La tilde no cambia el número de una letra.
code_digits: Algunos números representan cifras.
code_of_page: 'Página {page}: {code}'
