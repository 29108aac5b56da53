# Translated by a model, and not yet checked by a native speaker.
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
rules_own: Las de la colección
rules_classic: Clásicas
rules_deluxe: De lujo
rules_tv: Televisión
rules_classroom: Para clase
no_such_puzzle: Esta colección tiene los paneles del {first} al {last}.
played: ya jugado
clock: Jugar contrarreloj
unfinished: "Hay una partida a medias: {who}, ronda {number} de {rounds}."
carry_on: Continuar
no_set: No se pueden leer los paneles. Ábrelos en el editor para ver por qué.
one_screen: Una pantalla
one_screen_help: El tablero y unos pocos botones. La solución nunca se ve.
two_windows: Dos ventanas
two_windows_help: Arrastra el tablero al proyector y quédate con estos controles.
window_blocked: >-
  El navegador bloqueó la ventana del tablero. Permite las ventanas emergentes y reinténtalo.
desk: Controles del presentador
booklet: Consultar letras
booklet_help: Para un marco de cartón, en vez del cuadernillo.
phones: Móviles
phones_help: Los equipos pulsan, giran y piden letras desde su móvil.
phones_need_install: Para usar móviles hay que instalar Spinsheet en este ordenador.
phones_failed: >-
  Este ordenador no está en una red al alcance de los móviles. Se puede jugar sin ellos.
no_phone_yet: >-
  No se ha conectado ningún móvil. Deben estar en la misma wifi que este ordenador, y un cortafuegos
  o la red de un colegio pueden bloquearlos. Prueba a compartir la conexión de un móvil, o juega sin
  ellos.
scan_to_join: Escanea para unirte
let_phones_join: Conectar móviles
phones_off: Dejar de usar móviles
desk_on_phone: Controlar el juego desde mi móvil
keep_code_secret: Este código da las soluciones. Que no lo vea ningún jugador.
your_name: Tu nombre
choose_team: Elige tu equipo.
change_team: Cambiar de equipo
cannot_join: Para unirte, pide al presentador que muestre el código.
starts_soon: La partida empieza enseguida.
guest: Móvil {number}
spinning: "{player} gira…"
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
give_turn: Dar el turno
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
not_kept: Este navegador no puede guardar la partida. No cierres la página.
