# Translated by a model, and not yet checked by a native speaker.
set_up: Preparar o jogo
teams: Grupos
team: Grupo {number}
add_team: Adicionar grupo
add_bot: Adicionar jogador virtual
bot_easy: Fácil
bot_normal: Normal
bot_hard: Difícil
remove: Remover {name}
bad_name: Dê a cada grupo um nome diferente, com até 40 caracteres.
rounds: Rodadas
add_round: Adicionar rodada
rules: Regras
rules_own: As da coleção
rules_classic: Clássicas
rules_deluxe: De luxo
rules_tv: Televisão
rules_classroom: Sala de aula
no_such_puzzle: Esta coleção tem os enigmas {first} a {last}.
played: já jogado
clock: Jogar contra o relógio
unfinished: "Há um jogo por terminar: {who}, rodada {number} de {rounds}."
carry_on: Continuar
no_set: Não é possível ler os enigmas. Abra-os no editor para ver o motivo.
one_screen: Um monitor
one_screen_help: O painel e alguns botões. A solução nunca aparece.
two_windows: Duas janelas
two_windows_help: Arraste o painel para o projetor e fique com esta mesa.
window_blocked: O navegador bloqueou a janela do painel. Permita pop-ups aqui e tente de novo.
desk: Mesa do apresentador
booklet: Consultar letras
booklet_help: Para uma moldura de cartolina, em vez do livrinho.
phones: Telefones
phones_help: Os grupos apertam o botão, giram e pedem letras nos seus telefones.
phones_need_install: Para usar telefones, instale o Spinsheet neste computador.
phones_failed: >-
  Este computador não está numa rede acessível aos telefones. O jogo funciona sem eles.
no_phone_yet: >-
  Nenhum telefone conseguiu entrar. Devem estar no mesmo Wi-Fi que este computador, e pode haver
  bloqueio por firewall ou pela rede de uma escola. Experimente o hotspot de um telefone, ou jogue
  sem eles.
scan_to_join: Leia o código para entrar
let_phones_join: Permitir telefones
phones_off: Deixar de usar telefones
desk_on_phone: Controlar o jogo pelo meu telefone
keep_code_secret: Este código dá as soluções. Não o mostre a nenhum jogador.
your_name: O seu nome
choose_team: Escolha o seu grupo.
change_team: Mudar de grupo
cannot_join: Para entrar, peça ao apresentador que mostre o código.
starts_soon: O jogo já vai começar.
guest: Telefone {number}
spinning: "{player} gira…"
paused: Em pausa
took_back: A última jogada foi desfeita.
pause: Pausa
right: Certo
wrong: Errado
type_answer: Escreva a solução
show_answer: Ver a solução
hide_answer: Ocultar a solução
real_wheel: Roda de verdade
real_wheel_help: Onde parou a sua roda?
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
connection_lost: A conexão caiu. Nova tentativa…
not_kept: Este navegador não consegue guardar o jogo. Deixe esta página aberta.
