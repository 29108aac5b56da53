# Translated by a model, and not yet checked by a native speaker.
tied: 'Empat: els empatats tornen a tirar.'
starts_round: '{player} comença la ronda {number}.'
starts_toss_up: 'Ronda {number}: enigma ràpid, per {money}.'
starts_speed_up: 'Ronda {number}: ronda llampec. {player} tira un cop per a tothom.'
starts_bonus: '{player} juga la gran final, per {money}.'
starts_race: 'Ronda {number}: cursa, a {money} per lletra amagada.'
spun: '{player} treu {wedge}.'
spun_labelled: '{player} treu {wedge}: {label}!'
got_token: '{player} guanya una fitxa.'
no_token_left: No queden fitxes.
went_bankrupt: '{player} perd {money}.'
called:
  one: '{player} demana la {letter}: hi és un cop i guanya {money}.'
  other: '{player} demana la {letter}: hi és {count} cops i guanya {money}.'
called_free:
  one: '{player} demana la {letter}: hi és un cop.'
  other: '{player} demana la {letter}: hi és {count} cops.'
called_missing: '{player} demana la {letter}: no hi és.'
bought:
  one: '{player} compra la {letter} per {price}: hi és un cop.'
  other: '{player} compra la {letter} per {price}: hi és {count} cops.'
bought_missing: '{player} compra la {letter} per {price}: no hi és.'
repeated: 'La {letter} ja s’havia demanat: {player} perd el torn.'
repeated_and_paid: 'La {letter} ja s’havia demanat: {player} perd el torn i {price}.'
unbought_vowel: 'La {letter} és vocal i no s’ha comprat: {player} perd el torn.'
used_token: '{player} lliura una fitxa.'
used_token_and_saved: '{player} lliura una fitxa i recupera {money}.'
kept_token: '{player} es guarda la fitxa.'
passed: '{player} passa.'
timed_out: '{player} esgota el temps.'
revealed: S’obre la casella {window}.
letter_appears: Surt una lletra.
buzzed: '{player} prem el botó!'
stake_set: Cada consonant dona {money} i les vocals són gratis.
picked:
  one: '{player} tria {letters}: surt {count} lletra.'
  other: '{player} tria {letters}: surten {count} lletres.'
picked_missing: '{player} tria {letters}: no n’hi ha cap a l’enigma.'
wrong: '{player} diu {guess}. No és correcte.'
wrong_spoken: '{player} respon, però no és correcte.'
solved: '{player} resol: {answer}. {money} al banc!'
given_up: Ningú no l’ha resolt. La solució era {answer}.
unsolved: Ningú no guanya la ronda. La solució era {answer}.
bank_raised: '{player} rep {money} del presentador.'
bank_lowered: El presentador treu {money} a {player}.
handed_over: El presentador dona el torn a {player}.
round_raised: El presentador suma {money} a {player} en aquesta ronda.
round_lowered: El presentador resta {money} a {player} en aquesta ronda.
won_prize: '{player} guanya un premi: {prize}!'
no_prize_left: No queden premis.
all_banked: Tothom es queda el que ha guanyat en aquesta ronda.
guessed_right: '{player} l’encerta i guanya {money}!'
guessed_wrong: '{player} ho prova, però no l’encerta.'
race_ended:
  one: La solució era {answer}. L’ha encertat {player}.
  other: La solució era {answer}. L’han encertat {count}, i {player} abans que ningú.
finished: El presentador acaba la partida.
took_back: 'Jugada desfeta: {move}'
nothing_to_undo: No hi ha cap jugada per desfer.
hint: 'Pista: {hint}'
no_hint: Aquest enigma no té pista.
not_saved: >-
  No s’ha pogut desar la partida a {file}. Pots continuar jugant; Spinsheet ho tornarà a provar
  a cada jugada.
ask_opening_spin: '{player}, tira per veure qui comença.'
ask_turn: Juga {player}.
ask_solve_or_pass: '{player}, resol o passa.'
ask_consonant: '{player}, demana una consonant. Cadascuna val {money}.'
ask_any_letter: '{player}, demana una lletra. Cadascuna val {money}.'
ask_token: '{player}, lliures una fitxa de «Tirada extra» per continuar?'
ask_spin: '{player}, torna a tirar.'
ask_buzz: Prem el botó quan ho sàpigues, per {money}.
ask_race: Tothom pot respondre. Ara un encert val {money}.
ask_final_spin: '{player}, tira per a la ronda llampec.'
ask_letter: '{player}, demana una lletra. Les consonants donen {money}.'
ask_pick: '{player}, tria {letters}.'
ask_answer: '{player}, quina és la solució?'
ask_vowel: Quina vocal compres per {price}?
ask_solution: '{player} respon:'
ask_ready: Enigma ràpid! Dits als botons.
ask_ready_race: Cursa! Tothom respon alhora.
ask_wait_for_letter: Espera la lletra següent.
ask_give_up: Vols abandonar la ronda i veure la solució?
ask_quit: No s’ha pogut desar la partida. Vols sortir igualment?
spin_first: 'Tira abans de demanar lletra: prem {key}.'
buy_first: 'Les vocals es compren: prem abans {key}.'
kind_toss_up: Enigma ràpid
kind_speed_up: Ronda llampec
kind_bonus: Gran final
kind_race: Cursa
prizes_won:
  one: 'Premi: {prizes}'
  other: 'Premis: {prizes}'
round_of: Ronda {number} de {rounds}
puzzle_number: Enigma {number}
prize: 'Premi: {money}'
points:
  one: '{count} punt'
  other: '{count} punts'
consonants:
  one: '{count} consonant'
  other: '{count} consonants'
vowels:
  one: '{count} vocal'
  other: '{count} vocals'
and: '{first} i {last}'
no_vowel_left: No queden vocals.
no_consonant_left: No queden consonants.
nothing_left: 'No queden lletres: resol!'
called_so_far: 'Demanades: {letters}.'
called_nothing: 'Demanades: encara cap.'
holdings: '{player}: {money} a la ronda, {bank} al banc'
holdings_with_tokens:
  one: '{player}: {money} a la ronda, {bank} al banc, {count} fitxa'
  other: '{player}: {money} a la ronda, {bank} al banc, {count} fitxes'
has_won: '{player} ha guanyat: {prizes}.'
round_over: S’ha acabat la ronda.
not_over: La ronda {number} no s’ha acabat.
game_over: S’ha acabat la partida.
winner: Guanya {who}, amb {money}.
winners: '{who} comparteixen la victòria, amb {money} per cap.'
summary_solved:
  one: 'Enigma {number}, {answer}: {count} torn, {percent} % obert, resolt per {player}'
  other: 'Enigma {number}, {answer}: {count} torns, {percent} % obert, resolt per {player}'
summary_unsolved:
  one: 'Enigma {number}, {answer}: {count} torn, {percent} % obert, sense resoldre'
  other: 'Enigma {number}, {answer}: {count} torns, {percent} % obert, sense resoldre'
summary_race:
  one: 'Enigma {number}, {answer}: {count} encert, {player}, {percent} % obert'
  other: 'Enigma {number}, {answer}: {count} encerts, primer {player}, {percent} % obert'
summary_race_unsolved: 'Enigma {number}, {answer}: {percent} % obert, sense resoldre'
summary_difficulty: 'Dificultat estimada: {difficulty} sobre 100.'
summary_usual:
  one: 'Previsió: {count} torn, {percent} % obert.'
  other: 'Previsió: {count} torns, {percent} % obert.'
to_play_next_sheet: 'Per jugar la targeta següent: {command}'
to_carry_on: 'Per continuar: {command}'
unfinished_game: 'Tens una partida sense acabar. Per continuar-la, surt i executa: {command}'
seed: 'Per repetir les mateixes tirades: --seed {seed}.'
refused_no_move: això no és cap jugada; les jugades són {moves}
refused_no_wedge: 'digues on s’ha aturat la ruleta, per exemple: spin 300 o spin bankrupt'
refused_no_letter: no és cap de les lletres {letters}
refused_no_solution: escriu la solució sencera després de la paraula solve
refused_no_guess: escriu la solució sencera
refused_no_number: 'aquesta jugada necessita un número, per exemple: {example}'
refused_stands_alone: no escriguis res després de {move}
refused_game_over: la partida s’ha acabat
refused_not_now: ara no val {move}; les jugades són {moves}
refused_not_on_wheel: '{wedge} no és a la ruleta d’aquesta ronda'
refused_no_money: una vocal costa {price}, i {player} té {money} en aquesta ronda
refused_not_a_vowel: 'només es compren vocals: {vowels}'
refused_no_buying: 'en aquesta partida les vocals no es compren: tira i demana’n una'
refused_one_letter: 'en aquesta partida hi ha una lletra per torn: resol o passa'
refused_not_hidden: la casella {window} no amaga cap lletra
refused_no_seat: els números dels jugadors van de l’1 al {seats}
refused_locked_out: '{player} ja ha respost en aquesta ronda'
refused_wrong_pick: tria {letters}, sense lletres repetides ni ja demanades
refused_below_zero: el banc no pot baixar de zero, i {player} té {money}
refused_round_below_zero: la puntuació no pot baixar de zero, i {player} té {money} en aquesta ronda
refused_already_right: '{player} ja l’ha encertat'
refused_wait_for_letter: '{player} ha d’esperar la lletra següent per tornar-ho a provar'
refused_wheel_decides: 'digues només spin: la ruleta decideix on cau'
refused_host_only: només el presentador pot dir {move}
refused_not_yours: aquesta jugada no et correspon
refused_wait: espera que la partida continuï
refused_too_late: la partida ja ha avançat
letters_left: Queden
letters_called: Demanades
column_round: Ronda
column_bank: Banc
column_tokens: Fitxes
key_space: Espai
key_enter: Retorn
key_escape: Esc
key_backspace: Retrocés
key_letter: Lletra
key_yes: S
to_spin: tira
to_buy: vocal
to_buy_it: compra
to_call: demana
to_solve: resol
to_say_it: respon
to_token: usa la fitxa
to_pass: passa
to_give_up: abandona
to_buzz: prem
to_guess: respon
to_pick: tria
to_hint: pista
to_hurry: més ràpid
to_start: comença
to_go_on: continua
to_back: enrere
to_undo: desfés
to_quit: surt
plain_welcome: Escriu una jugada per línia, o help.
plain_heading: 'Ronda {number} de {rounds}, enigma {puzzle}: {category}'
plain_type: 'Escriu: {moves}.'
plain_toss_up: 'Retorn mostra la lletra següent. Per respondre, escriu: {buzzers}.'
plain_last_chance: 'Retorn acaba la ronda. Per respondre, escriu: {buzzers}.'
plain_race: Retorn mostra la lletra següent.
plain_race_ends: Retorn acaba la cursa.
plain_race_guess: 'Per respondre, escriu el teu número: {players}.'
plain_race_secret: Escriu la resposta mentre els altres no miren i prem Retorn.
plain_seconds:
  one: Tens {count} segon.
  other: Tens {count} segons.
plain_refused: 'No val: {reason}. No hi perds res.'
word_for_call: LLETRA
word_for_buy: VOCAL
word_for_solve: SOLUCIÓ
word_for_buzz: NÚMERO
word_for_guess: NÚMERO SOLUCIÓ
word_for_pick: LLETRES
help_spin: fes girar la ruleta
help_call: demana una lletra, després de tirar o a la ronda llampec
help_buy: compra una vocal amb els diners de la ronda
help_solve: digues la solució; les majúscules i els signes no compten
help_token: lliura una fitxa de «Tirada extra» quan perdis el torn
help_buzz: demana la paraula en un enigma ràpid; n’hi ha prou amb el teu número
help_guess: respon en una cursa; escriu només el teu número perquè la resposta no es vegi
help_close: acaba una cursa i mira la solució
help_pick: tria les lletres a la gran final
help_pass: cedeix el torn o guarda’t la fitxa
help_give_up: acaba la ronda i mira la solució; ningú no guanya
help_hint: mostra la pista de l’enigma
help_undo: desfés l’última jugada
help_quit: surt de la partida
host_heading: 'Enigma {number}: {category}   (targeta {sheet}, {code})'
host_help: Escriu lletres o una resposta; o right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Obre des del principi: {windows}.'
host_found:
  one: '{letter}: {count} vegada, a la casella {windows}.'
  other: '{letter}: {count} vegades, a les caselles {windows}.'
host_missing: '{letter}: no hi és.'
host_repeated: La {letter} ja s’havia demanat.
host_no_letter: No és cap de les lletres {letters}.
host_took_back: S’ha desfet {move}.
host_right: Correcte! {answer}
host_wrong: Incorrecte.
host_it_was: La solució era {answer}
host_go_on: Prem Retorn per continuar.
host_last_puzzle: Era l’últim enigma.
