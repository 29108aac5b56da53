# Translated by a model, and not yet checked by a native speaker.
tied: "Empate: quem tirou mais gira de novo."
starts_round: "{player} começa a rodada {number}."
starts_toss_up: "Rodada {number}: enigma rápido, por {money}."
starts_speed_up: "Rodada {number}: rodada relâmpago. Só {player} gira a roda."
starts_bonus: "{player} joga a grande final, por {money}."
spun: '{player} tira {wedge}.'
spun_labelled: "{player} tira {wedge}: {label}!"
got_token: "{player} ganha uma ficha."
no_token_left: Não há mais fichas na caixa.
went_bankrupt: "{player} perde {money}."
called:
  one: "{player} pede {letter}: {count} casa, {money}."
  other: "{player} pede {letter}: {count} casas, {money}."
called_free:
  one: "{player} pede {letter}: {count} casa."
  other: "{player} pede {letter}: {count} casas."
called_missing: "{player} pede {letter}: não está no enigma."
bought:
  one: "{player} compra {letter} por {price}: {count} casa."
  other: "{player} compra {letter} por {price}: {count} casas."
bought_missing: "{player} compra {letter} por {price}: não está no enigma."
repeated: "O {letter} já foi pedido: {player} perde a vez."
repeated_and_paid: "O {letter} já foi pedido: {player} perde a vez e {price}."
unbought_vowel: "{letter} é vogal e não foi comprada: {player} perde a vez."
used_token: "{player} entrega uma ficha."
used_token_and_saved: "{player} entrega uma ficha e recupera {money}."
kept_token: "{player} guarda a ficha."
passed: "{player} passa."
timed_out: Tempo esgotado para {player}.
revealed: Abre-se a casa {window}.
buzzed: '{player} aperta o botão!'
stake_set: Cada consoante rende {money}, e as vogais são grátis.
picked:
  one: "{player} escolhe {letters}: {count} casa."
  other: "{player} escolhe {letters}: {count} casas."
picked_missing: "{player} escolhe {letters}: nenhuma casa se abre."
wrong: "{player} diz {guess}. Está errado."
wrong_spoken: "{player} responde, mas está errado."
solved: "{player} resolve: {answer}. {money} para o banco!"
given_up: Rodada abandonada. Era {answer}.
unsolved: Ninguém ganha a rodada. Era {answer}.
bank_raised: "{player} recebe {money} do apresentador."
bank_lowered: O apresentador retira {money} de {player}.
handed_over: O apresentador dá a vez a {player}.
took_back: "Jogada desfeita: {move}"
nothing_to_undo: Não há jogada para desfazer.
hint: "Dica: {hint}"
no_hint: Este enigma não tem dica.
not_saved: >-
  Não foi possível guardar o jogo em {file}. O jogo continua, com nova tentativa a cada jogada.
ask_opening_spin: "{player}, gire para ver quem começa."
ask_turn: É a vez de {player}.
ask_solve_or_pass: "{player}, resolva ou passe."
ask_consonant: "{player}, peça uma consoante por {money}."
ask_any_letter: "{player}, peça uma letra por {money}."
ask_token: "{player}, quer usar uma ficha de Giro extra e manter a vez?"
ask_spin: "{player}, gire de novo."
ask_buzz: Aperte o botão quando souber, por {money}.
ask_final_spin: "{player}, gire para a rodada relâmpago."
ask_letter: "{player}, peça uma letra. As consoantes rendem {money}."
ask_pick: "{player}, escolha {letters}."
ask_answer: "{player}, qual é a solução?"
ask_vowel: Que vogal quer comprar por {price}?
ask_solution: "{player} responde:"
ask_ready: Enigma rápido! Dedos nos botões.
ask_give_up: Desistir da rodada e ver a solução?
ask_quit: O jogo não está guardado. Sair e perdê-lo?
spin_first: "Gire antes de pedir uma letra: pressione {key}."
buy_first: "É preciso comprar a vogal: pressione antes {key}."
kind_toss_up: Enigma rápido
kind_speed_up: Rodada relâmpago
kind_bonus: Grande final
round_of: Rodada {number} de {rounds}
puzzle_number: Enigma {number}
prize: "Em jogo: {money}"
points:
  one: "{count} ponto"
  other: "{count} pontos"
consonants:
  one: "{count} consoante"
  other: "{count} consoantes"
vowels:
  one: "{count} vogal"
  other: "{count} vogais"
and: "{first} e {last}"
no_vowel_left: Não há mais vogais.
no_consonant_left: Não há mais consoantes.
nothing_left: "Não há mais consoantes nem vogais: resolva!"
called_so_far: "Pedidas: {letters}."
called_nothing: "Pedidas: ainda nenhuma."
holdings: "{player}: {money} na rodada, {bank} no banco"
holdings_with_tokens:
  one: "{player}: {money} na rodada, {bank} no banco, {count} ficha"
  other: "{player}: {money} na rodada, {bank} no banco, {count} fichas"
round_over: Fim da rodada.
not_over: A rodada {number} não terminou.
game_over: Fim do jogo.
winner: Ganha {who}, com {money}.
winners: "{who} dividem a vitória, com {money} cada."
summary_solved:
  one: "Enigma {number}, {answer}: {count} jogada, {percent}% aberto, resolvido por {player}"
  other: "Enigma {number}, {answer}: {count} jogadas, {percent}% aberto, resolvido por {player}"
summary_unsolved:
  one: "Enigma {number}, {answer}: {count} jogada, {percent}% aberto, não resolvido"
  other: "Enigma {number}, {answer}: {count} jogadas, {percent}% aberto, não resolvido"
to_carry_on: "Para continuar: {command}"
unfinished_game: "Há um jogo por terminar. Para continuar, saia e execute: {command}"
seed: "Para repetir os mesmos resultados da roda: --seed {seed}."
refused_no_move: isso não é uma jogada; as jogadas são {moves}
refused_no_wedge: "um giro indica onde parou, por exemplo: spin 300 ou spin bankrupt"
refused_no_letter: essa não é uma das letras {letters}
refused_no_solution: solve leva a solução inteira, com letras e pontuação
refused_no_number: "esta jogada precisa dos seus números, por exemplo: {example}"
refused_stands_alone: "{move} fica sozinho na linha"
refused_game_over: o jogo terminou
refused_not_now: agora não vale {move}; as jogadas são {moves}
refused_not_on_wheel: "{wedge} não está na roda desta rodada"
refused_no_money: uma vogal custa {price}, e {player} tem {money} nesta rodada
refused_not_a_vowel: "só se compram vogais: {vowels}"
refused_no_buying: "neste jogo não se compram vogais: gire e peça uma"
refused_one_letter: "neste jogo é uma letra por vez: resolva ou passe"
refused_not_hidden: a casa {window} não esconde nenhuma letra
refused_no_seat: os lugares vão de 1 a {seats}
refused_locked_out: "{player} já respondeu nesta rodada"
refused_wrong_pick: escolha {letters}, sem repetir nem usar letras já pedidas
refused_below_zero: o banco não pode ficar negativo, e {player} tem {money}
refused_wheel_decides: "diga apenas spin: é a roda que decide"
refused_host_only: só o apresentador pode dizer {move}
refused_not_yours: essa jogada não é sua
refused_wait: espere que o jogo continue
refused_too_late: o jogo já avançou
letters_left: Restam
letters_called: Pedidas
column_round: Rodada
column_bank: Banco
column_tokens: Fichas
key_space: Espaço
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Letra
key_yes: "S"
to_spin: girar
to_buy: vogal
to_buy_it: comprar
to_call: pedir
to_solve: resolver
to_say_it: responder
to_token: usar ficha
to_pass: passar
to_give_up: desistir
to_buzz: apertar
to_pick: escolher
to_hint: dica
to_hurry: acelerar
to_start: começar
to_go_on: continuar
to_back: voltar
to_undo: desfazer
to_quit: sair
plain_welcome: Escreva uma jogada por linha, ou help.
plain_heading: "Rodada {number} de {rounds}, enigma {puzzle}: {category}"
plain_type: "Escreva: {moves}."
plain_toss_up: "Enter abre a próxima casa. Para responder, escreva: {buzzers}."
plain_last_chance: "Enter encerra a rodada. Para responder, escreva: {buzzers}."
plain_seconds:
  one: Tem {count} segundo.
  other: Tem {count} segundos.
plain_refused: "Não vale: {reason}. Não perdeu nada."
word_for_call: LETRA
word_for_buy: VOGAL
word_for_solve: SOLUÇÃO
word_for_buzz: LUGAR
word_for_pick: LETRAS
help_spin: girar a roda
help_call: pedir uma letra, depois de girar ou na rodada relâmpago
help_buy: comprar uma vogal com o dinheiro da rodada
help_solve: dizer a solução; maiúsculas e pontuação não contam
help_token: entregar uma ficha de Giro extra, ao perder a vez
help_buzz: pedir para responder num enigma rápido; basta o número do lugar
help_pick: escolher as suas letras na grande final
help_pass: passar a vez ou guardar a ficha
help_give_up: encerrar a rodada e ver a solução; ninguém ganha
help_hint: ver a dica do enigma
help_undo: desfazer a última jogada
help_quit: sair do jogo
host_heading: "Enigma {number}: {category}   (cartão {sheet}, {code})"
host_help: Escreva letras ou um palpite; ou right, undo, hint, window, give-up, next, quit.
host_open_from_start: "Abrir desde o início: {windows}."
host_found:
  one: "{letter}: {count} vez, na casa {windows}."
  other: "{letter}: {count} vezes, nas casas {windows}."
host_missing: "{letter}: não há."
host_repeated: O {letter} já foi pedido.
host_no_letter: Essa não é uma das letras {letters}.
host_took_back: "Desfeito: {move}."
host_right: Certo! {answer}
host_wrong: Errado.
host_it_was: Era {answer}
host_go_on: Pressione Enter para continuar.
host_last_puzzle: Esse era o último enigma.
