# Translated by a model, and not yet checked by a native speaker.
my_sets: Minhas coleções
puzzles: Enigmas
settings: Configurações
print: Imprimir
play: Jogar
undo: Desfazer
redo: Refazer
menu_language: Idioma dos menus
saved: Salvo
saving: Salvando…
not_saved: Não salvo
kept_in_browser: Salvo no navegador
download_set: Baixar a coleção
cancel: Cancelar
close: Fechar
remove: Remover
working: Aguarde…
not_done: Não foi possível fazer isso.
failure: Ocorreu um erro. Tente de novo.
not_playable: Você poderá jogar quando a coleção tiver enigmas e nenhum precisar de correção.
puzzle_count:
  one: "{count} enigma"
  other: "{count} enigmas"
faulty_count:
  one: "{count} enigma precisa de correção."
  other: "{count} enigmas precisam de correção."
lost: >-
  O Spinsheet parou. Inicie-o de novo e deixe esta página aberta. Até lá, o que você digitar não se
  perde.
kept_nowhere: >-
  Este navegador não consegue salvar o seu trabalho. Baixe a coleção antes de fechar a página.
cannot_save: Não é possível salvar a coleção agora. O Spinsheet vai tentar de novo.
cannot_open: Não é possível abrir esta coleção.
conflict: >-
  O arquivo foi alterado em outro lugar enquanto você trabalhava. Qual versão você quer? Desfazer
  recupera a outra.
keep_mine: Manter a minha
take_theirs: Usar a do arquivo
file_gone: O arquivo foi movido ou apagado.
save_again: Salvar de novo
printed_warning: >-
  Você já criou os PDFs desta coleção. Após esta alteração, será preciso reimprimir o cartão {sheet}
  e os seguintes.
change_anyway: Alterar mesmo assim
welcome: Crie o seu jogo de roda e palavras
from_list: A partir de uma lista
from_list_help: Palavras ou frases, uma por linha. Podem ter categorias ou dicas.
your_list: A sua lista
list_example: "Animal: Urso polar\nLugar: No fundo do mar\nComida: Bolo de laranja"
read_list: Ler a lista
choose_file: Escolher arquivo
drop_help: Ou arraste um arquivo para cá, como Excel, Word ou texto simples.
from_ready: Uma coleção pronta
from_ready_help: As soluções ficam ocultas, para que você também possa jogar.
starter: Um pequeno exemplo
from_nothing: Do zero
from_nothing_help: Escreva os seus enigmas um a um.
start_empty: Criar coleção vazia
puzzle_language: Idioma dos enigmas
needs_fixing: Precisa de correção
copy_set: Copiar {title}
copy_of: "{title} (cópia)"
licences: Licenças
open_file: Abrir uma coleção
check_list: Está tudo certo?
no_list: Não foi encontrada nenhuma lista de enigmas.
which_reading: A lista pode ser lida de várias maneiras. Escolha a certa.
columns: Colunas
column: Coluna {number}
not_used: Não usada
has_header: A primeira linha dá nome às colunas
language_in_doubt: O idioma não foi reconhecido. Escolha um.
left_out: Linhas que ficam de fora
more_count:
  one: E mais {count} enigma.
  other: E mais {count} enigmas.
make_set: Criar a coleção
add_to_set: Adicionar à coleção
added_count:
  one: "{count} enigma adicionado."
  other: "{count} enigmas adicionados."
category: Categoria
answer: Solução
hint: Dica
difficulty: Dificuldade
difficulty_of: Dificuldade {number} de 100
sheet_number: Cartão {number}
puzzle_number: Enigma {number}
printed: Impresso
type_here: Escreva um enigma
move_row: Mover
insert_row: Adicionar enigma abaixo
add_list: Adicionar lista
arrange: Equilibrar os cartões
arrange_help: >-
  Reordena os enigmas, para que todos os cartões tenham categorias variadas e dificuldade parecida.
arrange_rest: Só os cartões ainda não impressos
already_arranged: Os cartões já estão equilibrados ao máximo.
hide_answers: Ocultar soluções
answers_hidden: As soluções estão ocultas.
show_answers: Mostrar soluções
hidden_problem: este enigma precisa de correção; mostre as soluções para ver o motivo
find: Procurar
not_found: Nada foi encontrado.
show_next: Ver o próximo
split_all: Dividir palavras longas
no_split: Dividir não basta. Encurte os enigmas ou use um painel maior.
fit_board: Usar um painel onde caibam
fit_board_help: Outro painel não vai servir em uma moldura que você já tenha.
no_board: Não cabem todos em nenhum painel. Encurte os mais longos.
too_long: Não cabe no painel
settings_faulty: Uma configuração precisa de correção.
fill_sheet:
  one: Adicione mais {count} enigma para completar o último cartão.
  other: Adicione mais {count} enigmas para completar o último cartão.
key_next: Próximo enigma
key_move: Mover o enigma
key_break: Nova linha no painel
look: Aparência
title: Título
picture: Imagem
choose_picture: Escolher imagem
no_picture: Não foi possível ler essa imagem.
cover: A capa
theme: Tema
theme_bright: Colorido
theme_ink_saver: Economizar tinta
theme_large_print: Letra grande
theme_party: Festa
theme_wedding: Casamento
theme_christmas: Natal
keep_case: Mostrar as minúsculas como foram escritas
call_digits: Ocultar os algarismos e pedi-los como consoantes
first_number: Número do primeiro enigma
first_number_help: Para continuar uma caixa que termina no 96, escreva 97.
paper: Papel
board: Painel
board_classic: Como no jogo de tabuleiro
board_tv: Como na televisão
own: Personalizado
in_file: Isto está no arquivo {name}. Altere-o lá.
board_rows: Casas por linha
own_frame: Meça a moldura da sua caixa
own_frame_help: >-
  Ponha um cartão original virado para cima e meça em milímetros. As letras são as do desenho.
to_scale: O seu cartão, em escala
frame_faulty: >-
  Estas medidas ainda não combinam. Cada lado do cartão tem dois enigmas, um deles invertido. No
  desenho em escala, nada pode ficar sobreposto nem sair do cartão.
frame_card: O cartão
frame_first_window: Até a primeira casa
frame_pitch: De casa a casa
frame_window: Uma casa
frame_mark: A marca sob a casa
frame_label: A etiqueta da categoria
width: Largura
height: Altura
left: Desde a esquerda
top: Desde o topo
across: Horizontal
down: Vertical
gap: Distância
rules: Regras
rules_classic: Clássicas
rules_classic_help: Quatro rodadas, como no jogo de tabuleiro.
rules_deluxe: De luxo
rules_deluxe_help: Valores mais altos a cada rodada.
rules_tv: Televisão
rules_tv_help: Enigmas rápidos e grande final.
rules_classroom: Sala de aula
rules_classroom_help: Pontos, muitos grupos e sem “Perde tudo”.
rounds: Rodadas
round_number: Rodada {number}
add_round: Adicionar rodada
wheel: Roda
wheel_number: Roda {number}
wedge_number: Setor {number}
add_wedge: Adicionar setor
amount: Valor
wedge_label: Texto
prices: Preços e tempo
vowel_price: Preço de uma vogal
minimum_win: Ganho mínimo por rodada
currency: Moeda (por exemplo, R$ 100)
tokens: Fichas de Giro extra
seconds_letter: Segundos por letra
seconds_solve: Segundos para resolver
call_vowels: As vogais são pedidas como as consoantes
one_letter: Só uma letra por vez
token_saves_money: Uma ficha devolve o que se perdeu com “Perde tudo”
tokens_carry_over: As fichas passam de uma rodada para a outra
edit_text: Editar como texto
broken: Há um erro no arquivo. Corrija-o aqui e os seus enigmas voltam.
file_text: Texto do arquivo
line_number: Linha {number}
no_faults: O arquivo não tem erros.
no_puzzles: Ainda não há enigmas.
pdfs_not_saved: Não foi possível salvar os PDFs na pasta, mas você pode baixá-los.
download: Baixar
