# Translated by a model, and not yet checked by a native speaker.
tied: 'Empate: quem empatou gira de novo.'
starts_round: '{player} começa a rodada {number}.'
starts_toss_up: 'Rodada {number}: enigma rápido, valendo {money}.'
starts_speed_up: 'Rodada {number}: rodada relâmpago. {player} gira uma vez por todos.'
starts_bonus: '{player} joga a grande final, valendo {money}.'
starts_race: 'Rodada {number}: corrida, valendo {money} por letra oculta.'
spun: '{player} tira {wedge}.'
spun_labelled: '{player} tira {wedge}: {label}!'
got_token: '{player} ganha uma ficha.'
no_token_left: As fichas acabaram.
went_bankrupt: '{player} perde {money}.'
called:
  one: '{player} pede {letter}: aparece uma vez e rende {money}.'
  other: '{player} pede {letter}: aparece {count} vezes e rende {money}.'
called_free:
  one: '{player} pede {letter}: aparece uma vez.'
  other: '{player} pede {letter}: aparece {count} vezes.'
called_missing: '{player} pede {letter}: não está no enigma.'
bought:
  one: '{player} compra {letter} por {price}: aparece uma vez.'
  other: '{player} compra {letter} por {price}: aparece {count} vezes.'
bought_missing: '{player} compra {letter} por {price}: não está no enigma.'
repeated: 'O {letter} já foi pedido: {player} perde a vez.'
repeated_and_paid: 'O {letter} já foi pedido: {player} perde a vez e {price}.'
unbought_vowel: '{letter} é vogal e não foi comprada: {player} perde a vez.'
used_token: '{player} entrega uma ficha.'
used_token_and_saved: '{player} entrega uma ficha e recupera {money}.'
kept_token: '{player} guarda a ficha.'
passed: '{player} passa.'
timed_out: Tempo esgotado para {player}.
revealed: A casa {window} se abre.
letter_appears: Aparece uma letra.
buzzed: '{player} aperta o botão!'
stake_set: Cada consoante rende {money}, e as vogais são grátis.
picked:
  one: '{player} escolhe {letters}: aparece {count} letra.'
  other: '{player} escolhe {letters}: aparecem {count} letras.'
picked_missing: '{player} escolhe {letters}: nenhuma está no enigma.'
wrong: '{player} diz {guess}. Está errado.'
wrong_spoken: '{player} responde, mas está errado.'
solved: '{player} resolve: {answer}. {money} para o banco!'
given_up: Ninguém resolveu. A solução era {answer}.
unsolved: Ninguém ganha a rodada. A solução era {answer}.
bank_raised: '{player} recebe {money} do apresentador.'
bank_lowered: O apresentador retira {money} de {player}.
handed_over: O apresentador dá a vez a {player}.
round_raised: O apresentador dá mais {money} a {player} nesta rodada.
round_lowered: O apresentador tira {money} de {player} nesta rodada.
won_prize: '{player} ganha um prêmio: {prize}!'
no_prize_left: Os prêmios acabaram.
all_banked: Todos ficam com o que ganharam nesta rodada.
guessed_right: '{player} acerta e ganha {money}!'
guessed_wrong: '{player} responde, mas erra.'
race_ended:
  one: A solução era {answer}. {player} acertou.
  other: A solução era {answer}. {count} acertaram, e {player} acertou primeiro.
finished: O apresentador encerra o jogo.
took_back: 'Jogada desfeita: {move}'
nothing_to_undo: Não há jogada para desfazer.
hint: 'Dica: {hint}'
no_hint: Este enigma não tem dica.
not_saved: >-
  Não foi possível salvar o jogo em {file}. Você pode continuar jogando; o Spinsheet vai tentar
  de novo a cada jogada.
ask_opening_spin: '{player}, gire para ver quem começa.'
ask_turn: É a vez de {player}.
ask_solve_or_pass: '{player}, resolva ou passe.'
ask_consonant: '{player}, peça uma consoante, valendo {money}.'
ask_any_letter: '{player}, peça uma letra, valendo {money}.'
ask_token: '{player}, quer usar uma ficha de Giro extra e manter a vez?'
ask_spin: '{player}, gire de novo.'
ask_buzz: Aperte o botão quando souber. Vale {money}.
ask_race: Todos podem responder. Acertar agora vale {money}.
ask_final_spin: '{player}, gire para a rodada relâmpago.'
ask_letter: '{player}, peça uma letra. As consoantes rendem {money}.'
ask_pick: '{player}, escolha {letters}.'
ask_answer: '{player}, qual é a solução?'
ask_vowel: Qual vogal você compra por {price}?
ask_solution: '{player} responde:'
ask_ready: Enigma rápido! Dedos nos botões.
ask_ready_race: Corrida! Todos respondem ao mesmo tempo.
ask_wait_for_letter: Espere a próxima letra.
ask_give_up: Desistir da rodada e ver a solução?
ask_quit: Não foi possível salvar o jogo. Sair mesmo assim?
spin_first: 'Gire antes de pedir uma letra: pressione {key}.'
buy_first: 'As vogais são compradas: pressione {key} primeiro.'
kind_toss_up: Enigma rápido
kind_speed_up: Rodada relâmpago
kind_bonus: Grande final
kind_race: Corrida
prizes_won:
  one: 'Prêmio: {prizes}'
  other: 'Prêmios: {prizes}'
round_of: Rodada {number} de {rounds}
puzzle_number: Enigma {number}
prize: 'Em jogo: {money}'
points:
  one: '{count} ponto'
  other: '{count} pontos'
consonants:
  one: '{count} consoante'
  other: '{count} consoantes'
vowels:
  one: '{count} vogal'
  other: '{count} vogais'
and: '{first} e {last}'
no_vowel_left: Não há mais vogais.
no_consonant_left: Não há mais consoantes.
nothing_left: 'As letras acabaram: resolva!'
called_so_far: 'Pedidas: {letters}.'
called_nothing: 'Pedidas: ainda nenhuma.'
holdings: '{player}: {money} na rodada, {bank} no banco'
holdings_with_tokens:
  one: '{player}: {money} na rodada, {bank} no banco, {count} ficha'
  other: '{player}: {money} na rodada, {bank} no banco, {count} fichas'
has_won: '{player} ganhou: {prizes}.'
round_over: Fim da rodada.
not_over: A rodada {number} não terminou.
game_over: Fim do jogo.
winner: '{who} vence, com {money}.'
winners: '{who} dividem a vitória, com {money} cada.'
summary_solved:
  one: 'Enigma {number}, {answer}: {count} jogada, {percent}% aberto, resolvido por {player}'
  other: 'Enigma {number}, {answer}: {count} jogadas, {percent}% aberto, resolvido por {player}'
summary_unsolved:
  one: 'Enigma {number}, {answer}: {count} jogada, {percent}% aberto, não resolvido'
  other: 'Enigma {number}, {answer}: {count} jogadas, {percent}% aberto, não resolvido'
summary_race:
  one: 'Enigma {number}, {answer}: {count} acerto, de {player}, com {percent}% aberto'
  other: 'Enigma {number}, {answer}: {count} acertos, o primeiro de {player}, com {percent}% aberto'
summary_race_unsolved: 'Enigma {number}, {answer}: {percent}% aberto, não resolvido'
summary_difficulty: 'Dificuldade estimada: {difficulty} de 100.'
summary_usual:
  one: 'Previsão: {count} jogada, {percent}% aberto.'
  other: 'Previsão: {count} jogadas, {percent}% aberto.'
to_play_next_sheet: 'Para jogar o próximo cartão: {command}'
to_carry_on: 'Para continuar este jogo: {command}'
unfinished_game: 'Você tem um jogo em andamento. Para continuar, saia e execute: {command}'
seed: Para repetir os mesmos giros, use --seed {seed}.
refused_no_move: isso não é uma jogada; as jogadas são {moves}
refused_no_wedge: 'diga onde a roleta parou, por exemplo: spin 300 ou spin bankrupt'
refused_no_letter: essa não é uma das letras {letters}
refused_no_solution: digite a solução inteira depois da palavra solve
refused_no_guess: digite a solução inteira
refused_no_number: 'esta jogada precisa de um número, por exemplo: {example}'
refused_stands_alone: não digite nada depois de {move}
refused_game_over: o jogo terminou
refused_not_now: agora não vale {move}; as jogadas são {moves}
refused_not_on_wheel: '{wedge} não está na roleta desta rodada'
refused_no_money: uma vogal custa {price}, e {player} tem {money} nesta rodada
refused_not_a_vowel: 'você só pode comprar vogais: {vowels}'
refused_no_buying: 'neste jogo não se compram vogais: gire e peça uma'
refused_one_letter: 'neste jogo é uma letra por vez: resolva ou passe'
refused_not_hidden: a casa {window} não esconde nenhuma letra
refused_no_seat: os jogadores são numerados de 1 a {seats}
refused_locked_out: '{player} já respondeu nesta rodada'
refused_wrong_pick: escolha {letters}, sem repetir nem usar letras já pedidas
refused_below_zero: o banco não pode ficar negativo, e {player} tem {money}
refused_round_below_zero: a pontuação não pode ficar negativa, e {player} tem {money} nesta rodada
refused_already_right: '{player} já acertou'
refused_wait_for_letter: '{player} precisa esperar a próxima letra para responder de novo'
refused_wheel_decides: 'digite apenas spin: a roleta decide onde para'
refused_host_only: só o apresentador pode usar {move}
refused_not_yours: essa jogada não é sua
refused_wait: espere o jogo continuar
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
key_yes: S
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
to_guess: responder
to_pick: escolher
to_hint: dica
to_hurry: acelerar
to_start: começar
to_go_on: continuar
to_back: voltar
to_undo: desfazer
to_quit: sair
plain_welcome: Digite uma jogada por linha, ou help.
plain_heading: 'Rodada {number} de {rounds}, enigma {puzzle}: {category}'
plain_type: 'Digite: {moves}.'
plain_toss_up: 'Enter mostra a próxima letra. Para responder, digite: {buzzers}.'
plain_last_chance: 'Enter encerra a rodada. Para responder, digite: {buzzers}.'
plain_race: Enter mostra a próxima letra.
plain_race_ends: Enter encerra a corrida.
plain_race_guess: 'Para responder, digite seu número: {players}.'
plain_race_secret: Digite sua resposta sem que os outros olhem e pressione Enter.
plain_seconds:
  one: Você tem {count} segundo.
  other: Você tem {count} segundos.
plain_refused: 'Não vale: {reason}. Você não perde nada.'
word_for_call: LETRA
word_for_buy: VOGAL
word_for_solve: SOLUÇÃO
word_for_buzz: NÚMERO
word_for_guess: NÚMERO SOLUÇÃO
word_for_pick: LETRAS
help_spin: girar a roleta
help_call: pedir uma letra, depois de girar ou na rodada relâmpago
help_buy: comprar uma vogal com o dinheiro da rodada
help_solve: dizer a solução; maiúsculas e pontuação não contam
help_token: entregar uma ficha de Giro extra, ao perder a vez
help_buzz: pedir para responder em um enigma rápido; basta o seu número
help_guess: responder em uma corrida; digite só o seu número para a resposta não aparecer na tela
help_close: encerrar uma corrida e ver a solução
help_pick: escolher as suas letras na grande final
help_pass: passar a vez ou guardar a ficha
help_give_up: encerrar a rodada e ver a solução; ninguém ganha
help_hint: ver a dica do enigma
help_undo: desfazer a última jogada
help_quit: sair do jogo
host_heading: 'Enigma {number}: {category}   (cartão {sheet}, {code})'
host_help: 'Digite letras, um palpite, ou: right, undo, hint, window, give-up, next, quit.'
host_open_from_start: 'Abrir desde o início: {windows}.'
host_found:
  one: '{letter}: {count} vez, na casa {windows}.'
  other: '{letter}: {count} vezes, nas casas {windows}.'
host_missing: '{letter}: não há.'
host_repeated: O {letter} já foi pedido.
host_no_letter: Essa não é uma das letras {letters}.
host_took_back: 'Desfeito: {move}.'
host_right: Certo! {answer}
host_wrong: Errado.
host_it_was: A solução era {answer}
host_go_on: Pressione Enter para continuar.
host_last_puzzle: Esse era o último enigma.
