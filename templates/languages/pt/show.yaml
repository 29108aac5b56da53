# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Preparar o jogo
teams: Equipes
team: Equipe {number}
add_team: Adicionar equipe
add_bot: Adicionar jogador virtual
bot_easy: Fácil
bot_normal: Normal
bot_hard: Difícil
remove: Remover {name}
bad_name: Cada equipe precisa de um nome diferente, com até 40 caracteres.
rounds: Rodadas
add_round: Adicionar rodada
rules: Regras
rules_own: Regras da coleção
rules_classic: Clássicas
rules_deluxe: De luxo
rules_tv: Televisão
rules_classroom: Sala de aula
rules_lesson: Aula
rules_race: Corrida
no_such_puzzle: Escolha um enigma de {first} a {last}, ou o cartão em que ele está.
played: já jogado
clock: Usar limite de tempo
unfinished: 'Você tem um jogo em andamento: {who}, rodada {number} de {rounds}.'
carry_on: Continuar esse jogo
no_set: Há um problema nos enigmas. Abra-os no editor para ver o que corrigir.
one_screen: Uma tela
one_screen_help: Todos veem o painel e alguns botões. A solução fica oculta.
two_windows: Duas janelas
two_windows_help: Arraste o painel para o projetor e deixe os controles na sua tela.
window_blocked: O navegador bloqueou a janela do painel. Permita pop-ups aqui e tente de novo.
desk: Controles do apresentador
booklet: Consultar letras
booklet_help: Use no lugar do livreto quando jogar com uma moldura de cartolina.
phones: Celulares
phones_help: As equipes apertam o botão, giram e pedem letras pelo celular.
phones_need_install: Para usar celulares, instale o Spinsheet neste computador.
phones_failed: >-
  Este computador não está em uma rede que os celulares alcancem. Dá para jogar sem eles.
no_phone_yet: >-
  Nenhum celular se conectou ainda. Eles precisam estar no mesmo Wi-Fi que este computador,
  e um firewall ou a rede da escola pode bloqueá-los. Tente conectar tudo ao roteador de um
  celular, ou jogue sem celulares.
scan_to_join: Escaneie para entrar
let_phones_join: Conectar celulares
phones_off: Parar de usar celulares
desk_on_phone: Controlar o jogo pelo meu celular
keep_code_secret: Este código dá acesso às soluções. Não deixe os jogadores verem.
your_name: Seu nome
choose_team: Escolha sua equipe.
change_team: Trocar de equipe
cannot_join: Para entrar, peça ao apresentador para mostrar o QR code.
starts_soon: O jogo já vai começar.
guest: Celular {number}
spinning: '{player} gira…'
paused: Em pausa
took_back: A última jogada foi desfeita.
pause: Pausa
right: Certo
wrong: Errado
type_answer: Digite a solução
show_answer: Ver a solução
hide_answer: Ocultar a solução
real_wheel: Roleta de verdade
real_wheel_help: Onde a sua roleta parou?
corrections: Pontuação e vez
amount: Valor
give_turn: Dar a vez
next_round: Próxima rodada
next_puzzle: Próximo enigma
results: Resultados
next_game: Próximo jogo
new_game: Novo jogo
more: Mais
close: Fechar
sound: Som
click_for_sound: Clique para ativar o som
full_screen: Tela cheia
connection_lost: A conexão caiu. Tentando de novo…
not_kept: >-
  Este navegador não consegue salvar o jogo. Deixe esta página aberta, ou o jogo será perdido.
saved_elsewhere: Outro programa usou o arquivo deste jogo, por isso agora ele é salvo em {file}.
rules_given: As regras que você indicou
rules_together: Todos juntos
ask_kind: Que tipo de jogo?
kind_wheel_help: As equipes se revezam para girar, pedir letras e resolver.
kind_tv_help: Botões de resposta, roleta e grande final, como na TV.
kind_lesson_help: Todos os enigmas são jogados, e cada equipe fica com seus pontos.
kind_race_help: Todos respondem ao mesmo tempo, em aparelhos ou lousinhas.
kind_together_help: Sem equipes, vez nem pontos. É só achar as letras.
ask_players: Quem vai jogar?
own_names: Cada um por si
own_names_help: >-
  Clique em “Celulares”, e cada um entra com o próprio nome. Você também pode digitar os nomes
  aqui.
everyone_together: Todos jogam juntos.
player_number: Jogador {number}
add_player: Adicionar jogador
no_players: Primeiro adicione pelo menos um jogador.
new_group: Lembrar este grupo como
new_group_help: Por exemplo, 5º B
ask_puzzles: Quais enigmas?
puzzles_unplayed: Ainda não jogados
puzzles_all: Todos
puzzles_some: Quero escolher
puzzles_in_game: 'Enigmas neste jogo: {number} de {total}.'
some_played: 'Já jogados: {number}.'
all_played: Todos já foram jogados, então serão usados de novo.
start_over: Recomeçar
shuffle: Embaralhar
list_answers: Mostrar as soluções
clear_puzzles: Desmarcar todos
no_puzzles: Primeiro escolha pelo menos um enigma.
prizes: Prêmios
prizes_help: Opcional. Digite um prêmio por linha, e eles poderão ser ganhos na roleta.
details: Regras, rodadas e tempo
bonus_not_first: >-
  A grande final é para a equipe que está na frente, por isso não pode ser a primeira rodada.
ask_where: Quais telas você vai usar?
game_is_running: >-
  Este jogo ainda está em andamento. Termine-o ou escolha “Novo jogo” em “Mais”, e clique
  em “Jogar” de novo.
or_type_address: Ou acesse este endereço e digite o código
join: Entrar
or_choose_name: Ou escolha seu nome.
type_your_name: Primeiro digite seu nome.
name_taken: Alguém já está usando esse nome. Acrescente a inicial do seu sobrenome.
game_is_full: Não há vaga para mais um jogador neste jogo.
change_name: Mudar de nome
undone: 'Desfeito: {what}'
solves_it: '{player} resolve.'
not_now: Não é possível fazer isso agora.
answer_is_empty: Primeiro digite a solução.
accept_answer: Aceitar a última resposta
open_window: Abra a casa {window}.
this_round: Esta rodada
bad_amount: Digite um número inteiro, como 100.
finish: Encerrar
finish_game: Encerrar o jogo
finish_help: Encerrar o jogo agora e mostrar a classificação?
wins_a_prize: '{player} ganha um prêmio!'
open_letter: Abrir uma letra
end_race: Encerrar a rodada
show_to_all: Mostrar a solução
send_answer: Enviar
who_buzzed: Quem apertou primeiro?
who_is_right: Quem acertou?
got_it: 'Acertos: {number} de {total}'
you_are_right: Acertou! Você ganha {money}.
you_are_wrong: Não é isso. Tente de novo depois da próxima letra.
choose_a_letter: Escolha uma letra.
letter_found:
  one: Sim! O {letter} aparece {count} vez.
  other: Sim! O {letter} aparece {count} vezes.
letter_missing: Não tem {letter} neste enigma.
well_done: Parabéns, pessoal!
play_again: Jogar de novo
play_with_others: Jogar com outras pessoas
playing_alone: >-
  Alguém está jogando sozinho em outra janela. Para apresentar um jogo, clique em “Jogar”
  no editor.
best_score: 'Seu recorde: {money}'
new_best_score: 'Novo recorde: {money}!'
nobody_scored: Ninguém pontuou desta vez.
many_winners: Empate entre {number}, com {money} cada!
full_results: Todos os resultados
standings: Classificação
how_puzzles_went: Como foi cada enigma
solved_by: Resolvido por {who}, com {percent}% das letras à vista
some_of_all: '{number} de {total}'
nobody_solved: Não resolvido
was_hard: Difícil
save_results: Salvar os resultados (CSV)
save_hard_set: Criar uma coleção com os difíceis
hard_title: '{title}: os difíceis'
hard_set_saved: Os enigmas difíceis foram salvos como uma nova coleção, em {file}.
play_hard_set: Jogar os enigmas difíceis
set_not_saved: >-
  Não foi possível criar a nova coleção. Confira se esta ainda tem esses enigmas e se é possível
  gravar na pasta dela.
earlier_games: Jogos anteriores
game_is_gone: O arquivo desse jogo foi movido ou apagado.
column_place: Posição
column_name: Nome
column_score: Pontuação
