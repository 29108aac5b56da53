# Translated by a model, and not yet checked by a native speaker.
tied: 'Empate: los empatados vuelven a girar.'
starts_round: '{player} empieza la ronda {number}.'
starts_toss_up: 'Ronda {number}: panel rápido, por {money}.'
starts_speed_up: 'Ronda {number}: ronda relámpago. {player} gira una vez por todos.'
starts_bonus: '{player} juega la gran final, por {money}.'
starts_race: 'Ronda {number}: carrera, con {money} por letra oculta.'
spun: '{player} saca {wedge}.'
spun_labelled: '{player} saca {wedge}: ¡{label}!'
got_token: '{player} gana una ficha.'
no_token_left: No quedan fichas.
went_bankrupt: '{player} pierde {money}.'
called:
  one: '{player} pide la {letter}: aparece una vez y gana {money}.'
  other: '{player} pide la {letter}: aparece {count} veces y gana {money}.'
called_free:
  one: '{player} pide la {letter}: aparece una vez.'
  other: '{player} pide la {letter}: aparece {count} veces.'
called_missing: '{player} pide la {letter}: no está en el panel.'
bought:
  one: '{player} compra la {letter} por {price}: aparece una vez.'
  other: '{player} compra la {letter} por {price}: aparece {count} veces.'
bought_missing: '{player} compra la {letter} por {price}: no está en el panel.'
repeated: 'La {letter} ya se había pedido: {player} pierde el turno.'
repeated_and_paid: 'La {letter} ya se había pedido: {player} pierde el turno y {price}.'
unbought_vowel: 'La {letter} es vocal y no se ha comprado: {player} pierde el turno.'
used_token: '{player} entrega una ficha.'
used_token_and_saved: '{player} entrega una ficha y recupera {money}.'
kept_token: '{player} se guarda la ficha.'
passed: '{player} pasa.'
timed_out: '{player} agota su tiempo.'
revealed: Se abre la casilla {window}.
letter_appears: Aparece una letra.
buzzed: ¡{player} pulsa!
stake_set: Cada consonante da {money} y las vocales son gratis.
picked:
  one: '{player} elige {letters}: aparece {count} letra.'
  other: '{player} elige {letters}: aparecen {count} letras.'
picked_missing: '{player} elige {letters}: ninguna está en el panel.'
wrong: '{player} dice {guess}. No es correcto.'
wrong_spoken: '{player} responde, pero no es correcto.'
solved: '{player} resuelve: {answer}. ¡{money} al banco!'
given_up: Nadie lo ha resuelto. La solución era {answer}.
unsolved: Nadie gana la ronda. La solución era {answer}.
bank_raised: '{player} recibe {money} del presentador.'
bank_lowered: El presentador le quita {money} a {player}.
handed_over: El presentador da el turno a {player}.
round_raised: El presentador le suma {money} a {player} en esta ronda.
round_lowered: El presentador le resta {money} a {player} en esta ronda.
won_prize: '¡{player} gana un regalo: {prize}!'
no_prize_left: No quedan regalos.
all_banked: Todos conservan lo ganado en esta ronda.
guessed_right: ¡{player} acierta y gana {money}!
guessed_wrong: '{player} responde, pero falla.'
race_ended:
  one: La solución era {answer}. Ha acertado {player}.
  other: La solución era {answer}. Han acertado {count}, y {player} antes que nadie.
finished: El presentador da por terminada la partida.
took_back: 'Jugada deshecha: {move}'
nothing_to_undo: No hay jugada que deshacer.
hint: 'Pista: {hint}'
no_hint: Este panel no tiene pista.
not_saved: >-
  No se ha podido guardar la partida en {file}. Puedes seguir jugando; Spinsheet lo reintentará
  tras cada jugada.
ask_opening_spin: '{player}, gira para ver quién empieza.'
ask_turn: Turno de {player}.
ask_solve_or_pass: '{player}, resuelve o pasa.'
ask_consonant: '{player}, pide una consonante por {money}.'
ask_any_letter: '{player}, pide una letra por {money}.'
ask_token: '{player}, ¿entregas una ficha de Tirada extra para seguir?'
ask_spin: '{player}, gira otra vez.'
ask_buzz: Pulsa cuando lo sepas, por {money}.
ask_race: Cualquiera puede responder. Acertar ahora da {money}.
ask_final_spin: '{player}, gira para la ronda relámpago.'
ask_letter: '{player}, pide una letra. Las consonantes dan {money}.'
ask_pick: '{player}, elige {letters}.'
ask_answer: '{player}, ¿cuál es la solución?'
ask_vowel: ¿Qué vocal compras por {price}?
ask_solution: '{player} responde:'
ask_ready: ¡Panel rápido! Manos al pulsador.
ask_ready_race: ¡Carrera! Todos responden a la vez.
ask_wait_for_letter: Espera a la siguiente letra.
ask_give_up: ¿Abandonar la ronda y ver la solución?
ask_quit: No se ha podido guardar la partida. ¿Salir igualmente?
spin_first: 'Gira antes de pedir letra: pulsa {key}.'
buy_first: 'Las vocales se compran: pulsa antes {key}.'
kind_toss_up: Panel rápido
kind_speed_up: Ronda relámpago
kind_bonus: Gran final
kind_race: Carrera
prizes_won:
  one: 'Regalo: {prizes}'
  other: 'Regalos: {prizes}'
round_of: Ronda {number} de {rounds}
puzzle_number: Panel {number}
prize: 'Premio: {money}'
points:
  one: '{count} punto'
  other: '{count} puntos'
consonants:
  one: '{count} consonante'
  other: '{count} consonantes'
vowels:
  one: '{count} vocal'
  other: '{count} vocales'
and: '{first} y {last}'
no_vowel_left: No quedan vocales.
no_consonant_left: No quedan consonantes.
nothing_left: 'No quedan letras: ¡a resolver!'
called_so_far: 'Pedidas: {letters}.'
called_nothing: 'Pedidas: aún ninguna.'
holdings: '{player}: {money} en la ronda, {bank} en el banco'
holdings_with_tokens:
  one: '{player}: {money} en la ronda, {bank} en el banco, {count} ficha'
  other: '{player}: {money} en la ronda, {bank} en el banco, {count} fichas'
has_won: '{player} ha ganado: {prizes}.'
round_over: Fin de la ronda.
not_over: La ronda {number} no ha terminado.
game_over: Fin de la partida.
winner: Gana {who}, con {money}.
winners: '{who} comparten la victoria, con {money} por cabeza.'
summary_solved:
  one: 'Panel {number}, {answer}: {count} turno, {percent} % abierto, resuelto por {player}'
  other: 'Panel {number}, {answer}: {count} turnos, {percent} % abierto, resuelto por {player}'
summary_unsolved:
  one: 'Panel {number}, {answer}: {count} turno, {percent} % abierto, sin resolver'
  other: 'Panel {number}, {answer}: {count} turnos, {percent} % abierto, sin resolver'
summary_race:
  one: 'Panel {number}, {answer}: {count} acierto, de {player}, con el {percent} % abierto'
  other: >-
    Panel {number}, {answer}: {count} aciertos, el primero de {player}, con el {percent} % abierto
summary_race_unsolved: 'Panel {number}, {answer}: {percent} % abierto, sin resolver'
summary_difficulty: 'Dificultad estimada: {difficulty} de 100.'
summary_usual:
  one: 'Previsto: {count} turno, {percent} % abierto.'
  other: 'Previsto: {count} turnos, {percent} % abierto.'
to_play_next_sheet: 'Para jugar la siguiente tarjeta: {command}'
to_carry_on: 'Para continuar esta partida: {command}'
unfinished_game: 'Tienes una partida sin terminar. Para continuarla, sal y ejecuta: {command}'
seed: 'Para repetir las mismas tiradas: --seed {seed}.'
refused_no_move: eso no es una jugada; las jugadas son {moves}
refused_no_wedge: 'indica dónde se paró la ruleta, por ejemplo: spin 300 o spin bankrupt'
refused_no_letter: esa no es una de las letras {letters}
refused_no_solution: escribe la solución entera tras la palabra solve
refused_no_guess: escribe la solución entera
refused_no_number: 'esta jugada necesita un número, por ejemplo: {example}'
refused_stands_alone: no escribas nada después de {move}
refused_game_over: la partida ha terminado
refused_not_now: ahora no vale {move}; las jugadas son {moves}
refused_not_on_wheel: '{wedge} no está en la ruleta de esta ronda'
refused_no_money: una vocal cuesta {price}, y {player} tiene {money} en esta ronda
refused_not_a_vowel: 'solo se compran vocales: {vowels}'
refused_no_buying: 'en esta partida las vocales no se compran: gira y pide una'
refused_one_letter: 'en esta partida hay una letra por turno: resuelve o pasa'
refused_not_hidden: la casilla {window} no oculta ninguna letra
refused_no_seat: los jugadores van numerados del 1 al {seats}
refused_locked_out: '{player} ya ha respondido en esta ronda'
refused_wrong_pick: elige {letters}, sin repetir ni usar letras ya pedidas
refused_below_zero: el banco no puede bajar de cero, y {player} tiene {money}
refused_round_below_zero: >-
  la puntuación no puede bajar de cero, y {player} tiene {money} en esta ronda
refused_already_right: '{player} ya ha acertado'
refused_wait_for_letter: '{player} debe esperar a la siguiente letra para volver a responder'
refused_wheel_decides: 'escribe solo spin: la ruleta decide dónde se para'
refused_host_only: solo el presentador puede usar {move}
refused_not_yours: esa jugada no te corresponde
refused_wait: espera a que siga la partida
refused_too_late: la partida ya ha avanzado
letters_left: Quedan
letters_called: Pedidas
column_round: Ronda
column_bank: Banco
column_tokens: Fichas
key_space: Espacio
key_enter: Intro
key_escape: Esc
key_backspace: Retroceso
key_letter: Letra
key_yes: S
to_spin: girar
to_buy: vocal
to_buy_it: comprar
to_call: pedir
to_solve: resolver
to_say_it: responder
to_token: usar ficha
to_pass: pasar
to_give_up: rendirse
to_buzz: pulsar
to_guess: responder
to_pick: elegir
to_hint: pista
to_hurry: acelerar
to_start: empezar
to_go_on: seguir
to_back: volver
to_undo: deshacer
to_quit: salir
plain_welcome: Escribe una jugada por línea, o help.
plain_heading: 'Ronda {number} de {rounds}, panel {puzzle}: {category}'
plain_type: 'Escribe: {moves}.'
plain_toss_up: 'Intro muestra la siguiente letra. Para pulsar, escribe: {buzzers}.'
plain_last_chance: 'Intro termina la ronda. Para pulsar, escribe: {buzzers}.'
plain_race: Intro muestra la siguiente letra.
plain_race_ends: Intro termina la carrera.
plain_race_guess: 'Para responder, escribe tu número: {players}.'
plain_race_secret: Escribe tu respuesta sin que miren los demás y pulsa Intro.
plain_seconds:
  one: Tienes {count} segundo.
  other: Tienes {count} segundos.
plain_refused: 'No vale: {reason}. No pierdes nada.'
word_for_call: LETRA
word_for_buy: VOCAL
word_for_solve: SOLUCIÓN
word_for_buzz: NÚMERO
word_for_guess: NÚMERO SOLUCIÓN
word_for_pick: LETRAS
help_spin: girar la ruleta
help_call: pedir una letra, tras girar o en la ronda relámpago
help_buy: comprar una vocal con el dinero de la ronda
help_solve: decir la solución; mayúsculas y signos no cuentan
help_token: entregar una ficha de Tirada extra al perder el turno
help_buzz: pedir la palabra en un panel rápido; basta con tu número
help_guess: responder en una carrera; escribe solo tu número para que la respuesta no se vea
help_close: terminar una carrera y ver la solución
help_pick: elegir tus letras en la gran final
help_pass: ceder el turno o guardarte la ficha
help_give_up: terminar la ronda y ver la solución; nadie gana
help_hint: ver la pista del panel
help_undo: deshacer la última jugada
help_quit: salir de la partida
host_heading: 'Panel {number}: {category}   (tarjeta {sheet}, {code})'
host_help: Escribe letras o una respuesta; o right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Abrir desde el principio: {windows}.'
host_found:
  one: '{letter}: {count} vez, en la casilla {windows}.'
  other: '{letter}: {count} veces, en las casillas {windows}.'
host_missing: '{letter}: no está.'
host_repeated: La {letter} ya se había pedido.
host_no_letter: Esa no es una de las letras {letters}.
host_took_back: Se ha deshecho {move}.
host_right: ¡Correcto! {answer}
host_wrong: Incorrecto.
host_it_was: La solución era {answer}
host_go_on: Pulsa Intro para seguir.
host_last_puzzle: Ese era el último panel.
