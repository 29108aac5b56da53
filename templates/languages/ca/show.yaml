# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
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
rules_lesson: Lliçó
rules_race: Cursa
no_such_puzzle: Tria un enigma entre {first} i {last}, o la targeta on és.
played: ja jugat
clock: Juga contra rellotge
unfinished: 'Hi ha una partida a mitges: {who}, ronda {number} de {rounds}.'
carry_on: Continua la partida
no_set: Hi ha un problema amb els enigmes. Obre’ls a l’editor per veure què cal corregir.
one_screen: Una pantalla
one_screen_help: Tothom veu el tauler i uns quants botons. La solució queda amagada.
two_windows: Dues finestres
two_windows_help: >-
  Arrossega el tauler al projector i deixa els controls del presentador a la teva pantalla.
window_blocked: >-
  El navegador ha blocat la finestra del tauler. Permet les finestres emergents i torna-ho
  a provar.
desk: Controls del presentador
booklet: Consulta lletres
booklet_help: Fes-ho servir en lloc del llibret quan juguis amb un marc de cartó.
phones: Mòbils
phones_help: Els equips premen, tiren i demanen lletres des del mòbil.
phones_need_install: Per fer servir mòbils, cal instal·lar Spinsheet en aquest ordinador.
phones_failed: Aquest ordinador no és en cap xarxa a l’abast dels mòbils. Es pot jugar sense.
no_phone_yet: >-
  No s’ha connectat cap mòbil. Han de ser a la mateixa wifi que aquest ordinador, i un tallafoc
  o la xarxa d’una escola els poden blocar. Prova de compartir la connexió d’un mòbil, o juga
  sense.
scan_to_join: Escaneja per entrar
let_phones_join: Connecta mòbils
phones_off: Deixa d’usar mòbils
desk_on_phone: Controla el joc des del meu mòbil
keep_code_secret: Aquest codi dona les solucions. Que no el vegi cap jugador.
your_name: El teu nom
choose_team: Tria el teu equip.
change_team: Canvia d’equip
cannot_join: Per entrar, demana al presentador que mostri el codi QR.
starts_soon: La partida començarà aviat.
guest: Mòbil {number}
spinning: '{player} tira…'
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
not_kept: Aquest navegador no pot desar la partida. No tanquis la pàgina, o la perdràs.
saved_elsewhere: >-
  Un altre programa ha fet servir el fitxer d’aquesta partida, i ara es desa a {file}.
rules_given: Les regles que has indicat
rules_together: Tots junts
ask_kind: Quin tipus de partida?
kind_wheel_help: Els equips tiren, demanen lletres i resolen per torns.
kind_tv_help: Polsadors, ruleta i gran final, com a la tele.
kind_lesson_help: Es juguen tots els enigmes i cada equip conserva els punts.
kind_race_help: Tothom respon alhora, amb dispositius o pissarretes.
kind_together_help: Sense equips, torns ni punts. Només cal trobar les lletres.
ask_players: Qui juga?
own_names: Cadascú pel seu compte
own_names_help: Prem «Mòbils» i cadascú entra amb el seu nom. També pots escriure els noms aquí.
everyone_together: Tothom juga plegat.
player_number: Jugador {number}
add_player: Afegeix un jugador
no_players: Primer afegeix almenys un jugador.
new_group: Recorda aquest grup com a
new_group_help: Per exemple, 5è B
ask_puzzles: Quins enigmes?
puzzles_unplayed: Els no jugats
puzzles_all: Tots
puzzles_some: Els trio jo
puzzles_in_game: 'Enigmes en aquesta partida: {number} de {total}.'
some_played: 'Ja jugats: {number}.'
all_played: Ja s’han jugat tots, així que es repetiran.
start_over: Torna a començar
shuffle: Barreja’ls
list_answers: Mostra les solucions
clear_puzzles: No en triïs cap
no_puzzles: Primer tria almenys un enigma.
prizes: Premis
prizes_help: Opcional. Escriu un premi per línia, i es podran guanyar a la ruleta.
details: Regles, rondes i límit de temps
bonus_not_first: La gran final és per a l’equip que va primer, així que no pot ser la primera ronda.
ask_where: Quines pantalles faràs servir?
game_is_running: >-
  Aquesta partida encara està en joc. Acaba-la, o tria «Partida nova» dins de «Més», i torna
  a prémer «Juga».
or_type_address: O ves a aquesta adreça i escriu el codi
join: Entra
or_choose_name: O tria el teu nom.
type_your_name: Primer escriu el teu nom.
name_taken: Algú ja fa servir aquest nom. Afegeix-hi la inicial del cognom.
game_is_full: No hi caben més jugadors en aquesta partida.
change_name: Canvia de nom
undone: 'S’ha desfet: {what}'
solves_it: '{player} el resol.'
not_now: Ara no es pot fer.
answer_is_empty: Primer escriu la solució.
accept_answer: Accepta l’última resposta
open_window: Obre la casella {window}.
this_round: Aquesta ronda
bad_amount: Escriu un nombre enter, com ara 100.
finish: Acaba
finish_game: Acaba la partida
finish_help: Vols acabar la partida ara i mostrar la classificació?
wins_a_prize: '{player} guanya un premi!'
open_letter: Obre una lletra
end_race: Acaba la ronda
show_to_all: Mostra la solució
send_answer: Envia
who_buzzed: Qui ha estat primer?
who_is_right: Qui l’ha encertat?
got_it: 'Encerts: {number} de {total}'
you_are_right: Correcte! Guanyes {money}.
you_are_wrong: No ben bé. Torna-ho a provar després de la lletra següent.
choose_a_letter: Tria una lletra.
letter_found:
  one: Sí! La {letter} hi és un cop.
  other: Sí! La {letter} hi és {count} cops.
letter_missing: Aquí no hi ha cap {letter}.
well_done: Molt bé, tothom!
play_again: Torna a jugar
play_with_others: Juga amb més gent
playing_alone: >-
  Algú juga en solitari en una altra finestra. Per presentar una partida, prem «Juga» a l’editor.
best_score: 'El teu rècord: {money}'
new_best_score: 'Nou rècord: {money}!'
nobody_scored: Aquest cop no ha puntuat ningú.
many_winners: Empat entre {number}, amb {money} per cap!
full_results: Tots els resultats
standings: Classificació
how_puzzles_went: Com han anat els enigmes
solved_by: Resolt per {who}, amb un {percent} % de les lletres a la vista
some_of_all: '{number} de {total}'
nobody_solved: Sense resoldre
was_hard: Difícil
save_results: Desa els resultats (CSV)
save_hard_set: Crea una col·lecció amb els difícils
hard_title: '{title}: els difícils'
hard_set_saved: Els enigmes difícils s’han desat com a col·lecció nova, a {file}.
play_hard_set: Juga els enigmes difícils
set_not_saved: >-
  No s’ha pogut crear la col·lecció nova. Comprova que aquesta encara tingui els enigmes i
  que es pugui escriure a la seva carpeta.
earlier_games: Partides anteriors
game_is_gone: El fitxer d’aquella partida s’ha mogut o s’ha esborrat.
column_place: Lloc
column_name: Nom
column_score: Puntuació
