# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Prepara la partida
teams: Equipos
team: Equipo {number}
add_team: Añadir equipo
add_bot: Añadir jugador virtual
bot_easy: Fácil
bot_normal: Normal
bot_hard: Difícil
remove: Quitar a {name}
bad_name: Da a cada equipo un nombre distinto, de 40 caracteres como máximo.
rounds: Rondas
add_round: Añadir ronda
rules: Reglas
rules_own: Reglas de la colección
rules_classic: Clásicas
rules_deluxe: De lujo
rules_tv: Televisión
rules_classroom: Para clase
rules_lesson: Lección
rules_race: Carrera
no_such_puzzle: Elige un panel del {first} al {last}, o la tarjeta en la que está.
played: ya jugado
clock: Jugar con límite de tiempo
unfinished: 'Hay una partida a medias: {who}, ronda {number} de {rounds}.'
carry_on: Continuar esa partida
no_set: Hay un problema con los paneles. Ábrelos en el editor para ver qué corregir.
one_screen: Una pantalla
one_screen_help: Todos ven el tablero y unos pocos botones. La solución queda oculta.
two_windows: Dos ventanas
two_windows_help: Arrastra el tablero al proyector y deja los controles en tu pantalla.
window_blocked: >-
  El navegador bloqueó la ventana del tablero. Permite las ventanas emergentes y reinténtalo.
desk: Controles del presentador
booklet: Consultar letras
booklet_help: Úsalo en vez del cuadernillo cuando juegues con un marco de cartón.
phones: Móviles
phones_help: Los equipos pulsan, giran y piden letras desde su móvil.
phones_need_install: Para usar móviles hay que instalar Spinsheet en este ordenador.
phones_failed: >-
  Este ordenador no está en una red al alcance de los móviles. Se puede jugar sin ellos.
no_phone_yet: >-
  No se ha conectado ningún móvil. Deben estar en la misma wifi que este ordenador, y un cortafuegos
  o la red de un colegio pueden bloquearlos. Prueba a compartir la conexión de un móvil, o
  juega sin ellos.
scan_to_join: Escanea para unirte
let_phones_join: Conectar móviles
phones_off: Dejar de usar móviles
desk_on_phone: Controlar el juego desde mi móvil
keep_code_secret: Este código da acceso a las soluciones. Que no lo vean los jugadores.
your_name: Tu nombre
choose_team: Elige tu equipo.
change_team: Cambiar de equipo
cannot_join: Para unirte, pide al presentador que muestre el código QR.
starts_soon: La partida empieza enseguida.
guest: Móvil {number}
spinning: '{player} gira…'
paused: En pausa
took_back: Se ha deshecho la última jugada.
pause: Pausa
right: Correcto
wrong: Incorrecto
type_answer: Escribe la solución
show_answer: Ver la solución
hide_answer: Ocultar la solución
real_wheel: Ruleta real
real_wheel_help: ¿Dónde se ha parado tu ruleta?
corrections: Marcador y turno
amount: Cantidad
give_turn: Darle el turno
next_round: Siguiente ronda
next_puzzle: Siguiente panel
results: Resultados
next_game: Siguiente partida
new_game: Nueva partida
more: Más
close: Cerrar
sound: Sonido
click_for_sound: Clic para activar el sonido
full_screen: Pantalla completa
connection_lost: Se perdió la conexión. Reintentando…
not_kept: Este navegador no puede guardar la partida. No cierres la página, o se perderá.
saved_elsewhere: >-
  Otro programa ha usado el archivo de esta partida, así que ahora se guarda en {file}.
rules_given: Las reglas que indicaste
rules_together: Todos juntos
ask_kind: ¿Qué tipo de partida?
kind_wheel_help: Por turnos, los equipos giran, piden letras y resuelven.
kind_tv_help: Pulsadores, ruleta y gran final, como en la tele.
kind_lesson_help: Se juegan todos los paneles y cada equipo conserva sus puntos.
kind_race_help: Todos responden a la vez, con dispositivos o pizarritas.
kind_together_help: Sin equipos, turnos ni puntos. Solo hay que encontrar las letras.
ask_players: ¿Quién juega?
own_names: Individual
own_names_help: >-
  Pulsa «Móviles» y cada cual se une con su nombre. También puedes escribir los nombres aquí.
everyone_together: Todos juegan juntos.
player_number: Jugador {number}
add_player: Añadir jugador
no_players: Añade antes al menos un jugador.
new_group: Recordar este grupo como
new_group_help: Por ejemplo, 5.º B
ask_puzzles: ¿Qué paneles?
puzzles_unplayed: Sin jugar
puzzles_all: Todos
puzzles_some: Los elijo yo
puzzles_in_game: 'Paneles en esta partida: {number} de {total}.'
some_played: 'Ya jugados: {number}.'
all_played: Ya se han jugado todos, así que se repetirán.
start_over: Empezar de nuevo
shuffle: Mezclarlos
list_answers: Ver las soluciones
clear_puzzles: Desmarcar todos
no_puzzles: Elige antes al menos un panel.
prizes: Regalos
prizes_help: Opcional. Escribe un regalo por línea y se podrán ganar en la ruleta.
details: Reglas, rondas y tiempo
bonus_not_first: >-
  La gran final es para el equipo que va ganando, así que no puede ser la primera ronda.
ask_where: ¿Qué pantallas vas a usar?
game_is_running: >-
  Esta partida sigue en marcha. Termínala o elige «Nueva partida» en «Más», y vuelve a pulsar
  «Jugar».
or_type_address: O entra en esta dirección y escribe el código
join: Unirse
or_choose_name: O elige tu nombre.
type_your_name: Escribe antes tu nombre.
name_taken: Alguien usa ya ese nombre. Añade la inicial de tu apellido.
game_is_full: No caben más jugadores en esta partida.
change_name: Cambiar de nombre
undone: 'Deshecho: {what}'
solves_it: '{player} resuelve.'
not_now: Ahora no se puede hacer eso.
answer_is_empty: Escribe antes la solución.
accept_answer: Aceptar la última respuesta
open_window: Abre la casilla {window}.
this_round: Esta ronda
bad_amount: Escribe un número entero, como 100.
finish: Terminar
finish_game: Terminar la partida
finish_help: ¿Terminar ya la partida y ver la clasificación?
wins_a_prize: ¡{player} gana un regalo!
open_letter: Abrir una letra
end_race: Terminar la ronda
show_to_all: Mostrar la solución
send_answer: Enviar
who_buzzed: ¿Quién ha pulsado antes?
who_is_right: ¿Quién ha acertado?
got_it: 'Aciertos: {number} de {total}'
you_are_right: ¡Correcto! Ganas {money}.
you_are_wrong: No es eso. Prueba otra vez tras la siguiente letra.
choose_a_letter: Elige una letra.
letter_found:
  one: ¡Sí! La {letter} aparece una vez.
  other: ¡Sí! La {letter} aparece {count} veces.
letter_missing: Aquí no hay ninguna {letter}.
well_done: ¡Muy bien, equipo!
play_again: Volver a jugar
play_with_others: Jugar con más gente
playing_alone: >-
  Alguien está jugando en solitario en otra ventana. Para presentar una partida, pulsa «Jugar»
  en el editor.
best_score: 'Tu récord: {money}'
new_best_score: '¡Nuevo récord: {money}!'
nobody_scored: Esta vez no ha puntuado nadie.
many_winners: ¡Empate entre {number}, con {money} por cabeza!
full_results: Todos los resultados
standings: Clasificación
how_puzzles_went: Cómo fue cada panel
solved_by: Resuelto por {who}, con el {percent} % de las letras a la vista
some_of_all: '{number} de {total}'
nobody_solved: Sin resolver
was_hard: Difícil
save_results: Guardar los resultados (CSV)
save_hard_set: Crear una colección con los difíciles
hard_title: '{title}: los difíciles'
hard_set_saved: Los paneles difíciles se han guardado como una colección nueva, en {file}.
play_hard_set: Jugar los paneles difíciles
set_not_saved: >-
  No se ha podido crear la colección nueva. Comprueba que esta aún tiene esos paneles y que
  se puede escribir en su carpeta.
earlier_games: Partidas anteriores
game_is_gone: El archivo de esa partida se ha movido o borrado.
column_place: Puesto
column_name: Nombre
column_score: Puntuación
