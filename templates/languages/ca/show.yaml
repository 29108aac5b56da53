# Translated by a model, and not yet checked by a native speaker.
set_up: Prepara la partida
teams: Equips
team: Equip {number}
add_team: Afegeix un equip
add_bot: Afegeix un jugador virtual
bot_easy: Fàcil
bot_normal: Normal
bot_hard: Difícil
remove: Treu {name}
bad_name: Posa a cada equip un nom diferent, de 40 caràcters com a màxim.
rounds: Rondes
add_round: Afegeix una ronda
rules: Regles
rules_own: Les de la col·lecció
rules_classic: Clàssiques
rules_deluxe: De luxe
rules_tv: Televisió
rules_classroom: Per a l’aula
no_such_puzzle: Aquesta col·lecció té els enigmes {first}–{last}.
played: ja jugat
clock: Juga contra rellotge
unfinished: "Hi ha una partida a mitges: {who}, ronda {number} de {rounds}."
carry_on: Continua
no_set: No es poden llegir els enigmes. Obre’ls a l’editor per veure per què.
one_screen: Una pantalla
one_screen_help: El tauler i uns quants botons. La solució no es veu mai.
two_windows: Dues finestres
two_windows_help: Arrossega el tauler al projector i queda’t aquests controls.
window_blocked: >-
  El navegador ha blocat la finestra del tauler. Permet les finestres emergents i torna-ho a provar.
desk: Controls del presentador
booklet: Consulta lletres
booklet_help: Per a un marc de cartó, en lloc del llibret.
phones: Mòbils
phones_help: Els equips premen, tiren i demanen lletres des del mòbil.
phones_need_install: Per fer servir mòbils, cal instal·lar Spinsheet en aquest ordinador.
phones_failed: Aquest ordinador no és en cap xarxa a l’abast dels mòbils. Es pot jugar sense.
no_phone_yet: >-
  No s’ha connectat cap mòbil. Han de ser a la mateixa wifi que aquest ordinador, i un tallafoc o la
  xarxa d’una escola els poden blocar. Prova de compartir la connexió d’un mòbil, o juga sense.
scan_to_join: Escaneja per entrar
let_phones_join: Connecta mòbils
phones_off: Deixa d’usar mòbils
desk_on_phone: Controla el joc des del meu mòbil
keep_code_secret: Aquest codi dona les solucions. Que no el vegi cap jugador.
your_name: El teu nom
choose_team: Tria el teu equip.
change_team: Canvia d’equip
cannot_join: Per entrar, demana al presentador que mostri el codi.
starts_soon: La partida començarà aviat.
guest: Mòbil {number}
spinning: "{player} tira…"
paused: En pausa
took_back: S’ha desfet l’última jugada.
pause: Pausa
right: Correcte
wrong: Incorrecte
type_answer: Escriu la solució
show_answer: Mostra’m la solució
hide_answer: Amaga la solució
real_wheel: Ruleta real
real_wheel_help: On s’ha aturat la teva ruleta?
corrections: Marcador i torn
amount: Import
give_turn: Dona el torn
next_round: Ronda següent
next_puzzle: Enigma següent
results: Resultats
next_game: Partida següent
new_game: Partida nova
more: Més
close: Tanca
sound: So
click_for_sound: Fes clic per activar el so
full_screen: Pantalla completa
connection_lost: S’ha perdut la connexió. Es torna a provar…
not_kept: Aquest navegador no pot desar la partida. No tanquis la pàgina.
