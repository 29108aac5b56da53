# Translated by a model, and not yet checked by a native speaker.
tied: "Empat: tornen a tirar els qui han tret més."
starts_round: "{player} comença la ronda {number}."
starts_toss_up: "Ronda {number}: enigma ràpid, per {money}."
starts_speed_up: "Ronda {number}: ronda llampec. {player} fa l’única tirada."
starts_bonus: "{player} juga la gran final, per {money}."
spun: '{player} treu {wedge}.'
spun_labelled: "{player} treu {wedge}: {label}!"
got_token: "{player} guanya una fitxa."
no_token_left: No queden fitxes a la capsa.
went_bankrupt: "{player} perd {money}."
called:
  one: "{player} demana la {letter}: {count} casella, {money}."
  other: "{player} demana la {letter}: {count} caselles, {money}."
called_free:
  one: "{player} demana la {letter}: {count} casella."
  other: "{player} demana la {letter}: {count} caselles."
called_missing: "{player} demana la {letter}: no hi és."
bought:
  one: "{player} compra la {letter} per {price}: {count} casella."
  other: "{player} compra la {letter} per {price}: {count} caselles."
bought_missing: "{player} compra la {letter} per {price}: no hi és."
repeated: "La {letter} ja s’havia demanat: {player} perd el torn."
repeated_and_paid: "La {letter} ja s’havia demanat: {player} perd el torn i {price}."
unbought_vowel: "La {letter} és vocal i no s’ha comprat: {player} perd el torn."
used_token: "{player} lliura una fitxa."
used_token_and_saved: "{player} lliura una fitxa i recupera {money}."
kept_token: "{player} es guarda la fitxa."
passed: "{player} passa."
timed_out: "{player} esgota el temps."
revealed: S’obre la casella {window}.
buzzed: "{player} prem el botó!"
stake_set: Cada consonant dona {money} i les vocals són gratis.
picked:
  one: "{player} tria {letters}: {count} casella."
  other: "{player} tria {letters}: {count} caselles."
picked_missing: "{player} tria {letters}: no s’obre cap casella."
wrong: "{player} diu {guess}. No és correcte."
wrong_spoken: "{player} respon, però no és correcte."
solved: "{player} resol: {answer}. {money} al banc!"
given_up: S’abandona la ronda. Era {answer}.
unsolved: Ningú no guanya la ronda. Era {answer}.
bank_raised: "{player} rep {money} del presentador."
bank_lowered: El presentador treu {money} a {player}.
handed_over: El presentador dona el torn a {player}.
took_back: "Jugada desfeta: {move}"
nothing_to_undo: No hi ha cap jugada per desfer.
hint: "Pista: {hint}"
no_hint: Aquest enigma no té pista.
not_saved: >-
  No s’ha pogut desar la partida a {file}. El joc continua, i es tornarà a provar a cada jugada.
ask_opening_spin: "{player}, tira per veure qui comença."
ask_turn: Juga {player}.
ask_solve_or_pass: "{player}, resol o passa."
ask_consonant: "{player}, demana una consonant per {money}."
ask_any_letter: "{player}, demana una lletra per {money}."
ask_token: "{player}, lliures una fitxa de Tirada extra per continuar?"
ask_spin: "{player}, torna a tirar."
ask_buzz: Prem el botó quan ho sàpigues, per {money}.
ask_final_spin: "{player}, tira per a la ronda llampec."
ask_letter: "{player}, demana una lletra. Les consonants donen {money}."
ask_pick: "{player}, tria {letters}."
ask_answer: "{player}, quina és la solució?"
ask_vowel: Quina vocal compres per {price}?
ask_solution: "{player} respon:"
ask_ready: Enigma ràpid! Dits als botons.
ask_give_up: Vols abandonar la ronda i veure la solució?
ask_quit: La partida no està desada. Vols sortir i perdre-la?
spin_first: "Tira abans de demanar lletra: prem {key}."
buy_first: "Les vocals es compren: prem abans {key}."
kind_toss_up: Enigma ràpid
kind_speed_up: Ronda llampec
kind_bonus: Gran final
round_of: Ronda {number} de {rounds}
puzzle_number: Enigma {number}
prize: "Premi: {money}"
points:
  one: "{count} punt"
  other: "{count} punts"
consonants:
  one: "{count} consonant"
  other: "{count} consonants"
vowels:
  one: "{count} vocal"
  other: "{count} vocals"
and: "{first} i {last}"
no_vowel_left: No queden vocals.
no_consonant_left: No queden consonants.
nothing_left: "No queden consonants ni vocals: resol!"
called_so_far: "Demanades: {letters}."
called_nothing: "Demanades: encara cap."
holdings: "{player}: {money} a la ronda, {bank} al banc"
holdings_with_tokens:
  one: "{player}: {money} a la ronda, {bank} al banc, {count} fitxa"
  other: "{player}: {money} a la ronda, {bank} al banc, {count} fitxes"
round_over: S’ha acabat la ronda.
not_over: La ronda {number} no s’ha acabat.
game_over: S’ha acabat la partida.
winner: Guanya {who}, amb {money}.
winners: "{who} comparteixen la victòria, amb {money} per cap."
summary_solved:
  one: "Enigma {number}, {answer}: {count} torn, {percent} % obert, resolt per {player}"
  other: "Enigma {number}, {answer}: {count} torns, {percent} % obert, resolt per {player}"
summary_unsolved:
  one: "Enigma {number}, {answer}: {count} torn, {percent} % obert, sense resoldre"
  other: "Enigma {number}, {answer}: {count} torns, {percent} % obert, sense resoldre"
to_carry_on: "Per continuar: {command}"
unfinished_game: "Tens una partida sense acabar. Per continuar-la, surt i executa: {command}"
seed: "Per repetir les mateixes tirades: --seed {seed}."
refused_no_move: això no és cap jugada; les jugades són {moves}
refused_no_wedge: "una tirada indica on ha caigut, per exemple: spin 300 o spin bankrupt"
refused_no_letter: no és cap de les lletres {letters}
refused_no_solution: solve porta la solució sencera, amb lletres i signes
refused_no_number: "aquesta jugada necessita els números, per exemple: {example}"
refused_stands_alone: "{move} va sol a la seva línia"
refused_game_over: la partida s’ha acabat
refused_not_now: ara no val {move}; les jugades són {moves}
refused_not_on_wheel: "{wedge} no és a la ruleta d’aquesta ronda"
refused_no_money: una vocal costa {price}, i {player} té {money} en aquesta ronda
refused_not_a_vowel: "només es compren vocals: {vowels}"
refused_no_buying: "en aquesta partida les vocals no es compren: tira i demana’n una"
refused_one_letter: "en aquesta partida hi ha una lletra per torn: resol o passa"
refused_not_hidden: la casella {window} no amaga cap lletra
refused_no_seat: els llocs van de l’1 al {seats}
refused_locked_out: "{player} ja ha respost en aquesta ronda"
refused_wrong_pick: tria {letters}, sense lletres repetides ni ja demanades
refused_below_zero: el banc no pot baixar de zero, i {player} té {money}
refused_wheel_decides: "digues només spin: la ruleta decideix on cau"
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
key_yes: "S"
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
to_pick: tria
to_hint: pista
to_hurry: més ràpid
to_start: comença
to_go_on: continua
to_back: enrere
to_undo: desfés
to_quit: surt
plain_welcome: Escriu una jugada per línia, o help.
plain_heading: "Ronda {number} de {rounds}, enigma {puzzle}: {category}"
plain_type: "Escriu: {moves}."
plain_toss_up: "Retorn obre la casella següent. Per respondre, escriu: {buzzers}."
plain_last_chance: "Retorn acaba la ronda. Per respondre, escriu: {buzzers}."
plain_seconds:
  one: Tens {count} segon.
  other: Tens {count} segons.
plain_refused: "No val: {reason}. No hi perds res."
word_for_call: LLETRA
word_for_buy: VOCAL
word_for_solve: SOLUCIÓ
word_for_buzz: LLOC
word_for_pick: LLETRES
help_spin: fes girar la ruleta
help_call: demana una lletra, després de tirar o a la ronda llampec
help_buy: compra una vocal amb els diners de la ronda
help_solve: digues la solució; les majúscules i els signes no compten
help_token: lliura una fitxa de Tirada extra quan perdis el torn
help_buzz: demana la paraula en un enigma ràpid; n’hi ha prou amb el número de lloc
help_pick: tria les lletres a la gran final
help_pass: cedeix el torn o guarda’t la fitxa
help_give_up: acaba la ronda i mira la solució; ningú no guanya
help_hint: mostra la pista de l’enigma
help_undo: desfés l’última jugada
help_quit: surt de la partida
host_heading: "Enigma {number}: {category}   (targeta {sheet}, {code})"
host_help: Escriu lletres o una resposta; o right, undo, hint, window, give-up, next, quit.
host_open_from_start: "Obre des del principi: {windows}."
host_found:
  one: "{letter}: {count} vegada, a la casella {windows}."
  other: "{letter}: {count} vegades, a les caselles {windows}."
host_missing: "{letter}: no hi és."
host_repeated: La {letter} ja s’havia demanat.
host_no_letter: No és cap de les lletres {letters}.
host_took_back: S’ha desfet {move}.
host_right: Correcte! {answer}
host_wrong: Incorrecte.
host_it_was: Era {answer}
host_go_on: Prem Retorn per continuar.
host_last_puzzle: Era l’últim enigma.
