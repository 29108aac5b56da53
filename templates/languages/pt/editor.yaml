# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Editando…
kept_in_browser: Salvo neste navegador
download_set: Baixar a coleção
cancel: Cancelar
close: Fechar
remove: Remover
working: Aguarde…
not_done: Não foi possível fazer isso.
failure: Ocorreu um erro. Tente de novo.
not_playable: >-
  Para jogar, a coleção precisa ter pelo menos um enigma e nenhum erro. Corrija o que estiver
  marcado em vermelho.
play_unsaved: O jogo só pode começar depois que a coleção for salva.
ready_to_play: A coleção está salva e pronta para jogar.
undid_puzzle: A alteração no enigma {number} foi desfeita.
undid_puzzles: A alteração nos enigmas foi desfeita.
undid_setting: A alteração em “{name}” foi desfeita.
undid_file: A alteração no arquivo foi desfeita.
redid_puzzle: A alteração no enigma {number} foi refeita.
redid_puzzles: A alteração nos enigmas foi refeita.
redid_setting: A alteração em “{name}” foi refeita.
redid_file: A alteração no arquivo foi refeita.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmas'
faulty_count:
  one: '{count} enigma precisa de correção.'
  other: '{count} enigmas precisam de correção.'
lost: >-
  O Spinsheet parou. Deixe esta página aberta e inicie o Spinsheet de novo. O que você digitar
  agora será salvo quando ele voltar.
taking_over: >-
  A aba em que o Spinsheet estava rodando foi fechada, e esta vai assumir. O que você digitar
  será salvo em instantes.
kept_nowhere: >-
  Este navegador não consegue salvar o seu trabalho. Baixe a coleção antes de fechar a página.
cannot_save: Não é possível salvar a coleção agora. O Spinsheet vai tentar de novo.
cannot_open: Não é possível abrir esta coleção.
conflict: >-
  O arquivo foi alterado em outro lugar enquanto você trabalhava. Qual versão você quer? Desfazer
  recupera a outra.
both_changed: >-
  Você alterou isto aqui, e isto também foi alterado no arquivo. Qual versão você quer manter?
  As outras alterações ficam de qualquer forma.
deleted: (excluído)
old_copy: >-
  Outro programa salvou uma cópia antiga desta coleção, sem algumas das alterações que você
  fez aqui.
put_back: Recuperar minhas alterações
keep_mine: Manter minha versão
take_theirs: Usar o arquivo salvo
file_gone: O arquivo foi movido ou apagado.
save_again: Salvar de novo
last_good_kept: >-
  Os enigmas desta coleção sumiram ou não podem ser lidos. O Spinsheet guardou a última versão
  que funcionava.
restore: Restaurar essa versão
printed_warning: >-
  Você já criou os PDFs desta coleção. Após esta alteração, será preciso reimprimir o cartão
  {sheet} e os seguintes.
change_anyway: Alterar mesmo assim
welcome: Crie o seu jogo de roleta e palavras
from_list: A partir de uma lista
from_list_help: Cole palavras ou frases, uma por linha. Você pode incluir categorias e dicas.
your_list: Sua lista
list_example: 'Animal: Urso polar

  Lugar: No fundo do mar

  Comida: Bolo de laranja'
read_list: Ler a lista
choose_file: Escolher arquivo
drop_help: Ou arraste um arquivo para cá, como Excel, Word ou texto simples.
from_ready: Uma coleção pronta
starter: Um pequeno exemplo
from_nothing: Do zero
from_nothing_help: Digite seus enigmas um a um.
start_empty: Criar coleção vazia
puzzle_language: Idioma dos enigmas
needs_fixing: Precisa de correção
copy_set: Copiar {title}
copy_of: '{title} (cópia)'
licences: Licenças
open_file: Abrir uma coleção salva
check_list: Está tudo certo?
no_list: O Spinsheet não encontrou nenhuma lista de enigmas.
which_reading: A lista pode ser lida de várias maneiras. Escolha a certa.
column: Coluna {number}
has_header: A primeira linha é o cabeçalho
language_in_doubt: O idioma não foi reconhecido. Escolha um.
left_out: Linhas que ficam de fora
make_set: Criar a coleção
add_to_set: Adicionar à coleção
added_count:
  one: '{count} enigma adicionado.'
  other: '{count} enigmas adicionados.'
category: Categoria
answer: Solução
hint: Dica
difficulty: Dificuldade
difficulty_of: Dificuldade {number} de 100
sheet_number: Cartão {number}
puzzle_number: Enigma {number}
printed: Impresso
changed_since_printing: Alterado após a impressão
type_here: Digite um enigma
move_row: Arraste para mover
insert_row: Adicionar enigma abaixo
puzzle_deleted: O enigma {number} foi excluído.
add_picture: Adicionar imagem
change_picture: Trocar a imagem
remove_picture: Remover a imagem
pictures_help: >-
  Arraste uma imagem até um enigma. Se arrastar várias, cada uma vai para o enigma que tem
  o nome do arquivo.
adding_pictures: Adicionando imagem {number} de {total}…
pictures_added: 'Imagens adicionadas: {number} de {total}.'
pictures_unmatched: >-
  Nenhum enigma corresponde a {names}. Dê a cada arquivo o nome da solução, ou arraste-o até
  o enigma.
pictures_hidden: Para adicionar imagens a estes enigmas, mostre as soluções primeiro.
add_list: Adicionar lista
arrange: Equilibrar os cartões
arrange_help: >-
  Reordena os enigmas, para que todos os cartões tenham categorias variadas e dificuldade
  parecida.
arrange_rest: Só os cartões ainda não impressos
already_arranged: Os cartões já estão equilibrados ao máximo.
hide_answers: Ocultar soluções
answers_hidden: As soluções estão ocultas.
hidden_cannot_change: Para alterar este enigma, mostre as soluções primeiro.
show_answers: Mostrar soluções
hidden_problem: este enigma precisa de correção; mostre as soluções para ver o motivo
find: Procurar
not_found: Nada foi encontrado.
show_next: Ir para o próximo erro
split_all: Dividir palavras longas
no_split: Dividir as palavras não basta. Encurte os enigmas ou use um painel maior.
fit_board: Usar um painel onde caibam
fit_board_help: Se você trocar o painel, os cartões não vão servir na moldura que você já tem.
no_board: Nenhum painel é grande o bastante para todos os enigmas. Encurte os mais longos.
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
credit: Feito por
edition: Edição
edition_help: Por exemplo, 2 ou Primavera.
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
keep_case: Manter as minúsculas como você digitou
call_digits: Ocultar os algarismos, para serem pedidos como consoantes
first_number: Número do primeiro enigma
first_number_help: Se os enigmas do seu jogo de tabuleiro terminam no 96, digite 97.
paper: Papel
board: Painel
board_classic: Como no jogo de tabuleiro
board_growing: Cresce se precisar
board_tv: Como na televisão
own: Personalizado
own_number: Personalizado ({number})
measured_for: Medido para {title}
in_file: Estas configurações estão no arquivo {name}. Para mudá-las, edite esse arquivo.
board_rows: Casas por linha
type_rows: 'Digite de 1 a {rows} números, cada um entre 1 e {squares}. Por exemplo: 12 14 14 12.'
type_whole_number: Digite um número inteiro de {least} a {most}, só com algarismos.
type_length: Digite uma medida de {least} a {most} mm.
type_first_number: >-
  Cada cartão tem quatro enigmas, então digite 1, 5, 9 e assim por diante. Os mais próximos
  são {lower} e {higher}.
type_currency: Escreva 100 na sua moeda, por exemplo R$ 100 ou 100 €.
own_frame: Meça a moldura do seu jogo de tabuleiro
own_frame_help: >-
  Coloque um cartão original do jogo virado para cima e meça em milímetros. As letras de A
  a N são as do desenho.
to_scale: Seu cartão, em escala
clash_too_wide: As casas passam da lateral do cartão. Meça {letters} de novo.
clash_too_tall: As casas passam da borda de baixo do cartão. Meça {letters} de novo.
clash_label_outside: A etiqueta da categoria passa da borda do cartão. Meça {letters} de novo.
clash_windows: As casas ficam umas sobre as outras. Meça {letters} de novo.
clash_label: A etiqueta da categoria fica sobre as casas. Meça {letters} de novo.
clash_turned: >-
  Cada lado do cartão tem um segundo enigma, de cabeça para baixo, e os dois se sobrepõem.
  Meça {letters} de novo.
clash_small_window: As casas são pequenas demais para uma letra. Meça {letters} de novo.
clash_small_label: A etiqueta da categoria é pequena demais para o texto. Meça {letters} de novo.
clash_paper: O cartão não cabe no papel. Meça {letters} de novo ou escolha um papel maior.
keep_measuring: "Continue a medição. Falta medir: {letters}."
frame_card: O cartão
frame_first_window: Distância até a primeira casa
frame_pitch: De casa a casa
frame_window: Uma casa
frame_mark: A marca sob a casa
frame_label: A etiqueta da categoria
width: Largura
height: Altura
left: A partir da esquerda
top: A partir do topo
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
rules_lesson: Aula
rules_lesson_help: Todos os enigmas são jogados, e cada equipe fica com seus pontos.
rules_race: Corrida
rules_race_help: As letras aparecem uma a uma, e todos respondem ao mesmo tempo.
rules_classroom: Sala de aula
rules_classroom_help: Pontos em vez de dinheiro, muitas equipes e sem “Perde tudo”.
rounds: Rodadas
round_number: Rodada {number}
add_round: Adicionar rodada
wheel: Roleta
wheel_number: Roleta {number}
wedge_number: Setor {number}
add_wedge: Adicionar setor
amount: Valor
wedge_label: Texto
per_hidden_letter: por letra oculta
prizes: Prêmios
prizes_help: >-
  Um por linha, na ordem em que são ganhos. Os setores de prêmio entram na roleta automaticamente.
prices: Preços e limites de tempo
vowel_price: Preço de uma vogal
minimum_win: Ganho mínimo por rodada
currency: Moeda (por exemplo, R$ 100)
tokens: Número de fichas de “Giro extra”
seconds_letter: Segundos para pedir uma letra
seconds_solve: Segundos para resolver
call_vowels: As vogais são grátis e pedidas como as consoantes
one_letter: Só uma letra por vez
all_bank: Todos ficam com o que ganham na rodada, não importa quem resolva
opening_spin: Girar para ver quem começa
repeat: Repetir as rodadas até jogar todos os enigmas
token_saves_money: Uma ficha devolve o dinheiro perdido no “Perde tudo”
tokens_carry_over: As fichas passam de uma rodada para a outra
edit_text: Editar como texto
broken: Há um erro no arquivo. Corrija aqui para recuperar seus enigmas.
file_text: Texto do arquivo
line_number: Linha {number}
no_faults: O arquivo não tem erros.
in_english: Detalhes em inglês
error_cannot_read: >-
  Um arquivo está faltando ou não abre. Confira o nome e se ele está na mesma pasta da coleção.
error_cannot_write: >-
  Não é possível gravar o arquivo. Feche-o em outros programas e confira se ele não é somente
  leitura e se o disco não está cheio.
error_cannot_edit: >-
  Não dá para fazer esta alteração aqui sem mudar outra coisa. Use “Editar como texto”, em
  Configurações.
error_empty_file: O arquivo está vazio. Volte aos enigmas e adicione alguns.
error_not_text: >-
  Este não é um arquivo de texto. Escolha o arquivo da coleção, cujo nome termina em .yaml.
error_bad_encoding: >-
  Algumas letras do arquivo não podem ser lidas. Abra-o em um editor de texto e salve como
  UTF-8.
error_not_utf8: >-
  O arquivo usa uma codificação antiga. Se alguma letra estiver errada, abra-o em um editor
  de texto e salve como UTF-8.
error_over_limit: Isto é grande ou longo demais para o Spinsheet. Encurte ou divida em dois.
error_yaml_syntax: >-
  Não é possível ler esta linha. Confira esta e a de cima: escreva cada enigma como “- Categoria:
  solução” e feche todos os colchetes e aspas.
error_bad_indentation: >-
  Esta linha começa com uma tabulação ou um espaço especial. Faça o recuo só com a barra de
  espaço.
error_needs_quotes: >-
  Este texto tem um caractere com significado especial, como # ou :. Coloque o texto todo
  entre dois sinais ".
error_swallowed_lines: >-
  As linhas abaixo são lidas como parte deste texto. Feche as aspas e use o mesmo recuo em
  todos os enigmas.
error_newer_format: >-
  Esta coleção foi feita em uma versão mais nova do Spinsheet. Atualize o Spinsheet para abri-la.
error_unknown_key: >-
  O Spinsheet não conhece a palavra antes dos dois-pontos. Confira a grafia e o recuo, ou
  apague a linha.
error_repeated_key: >-
  Isto aparece duas vezes. Apague uma delas. Se aqui começa um novo enigma, coloque um hífen
  na frente.
error_missing_key: >-
  Falta algo obrigatório aqui. Uma coleção precisa de uma linha “puzzles:”, e um painel, de
  “rows:”.
error_bad_value: Este valor não pode ser usado aqui. Troque-o, ou apague-o para usar o valor padrão.
error_bad_number: >-
  Não é possível ler este número. Use só algarismos, com ponto nos decimais: 1000 ou 22.5.
error_unknown_template: >-
  Não há painel, idioma, regras nem tema com este nome. Escolha um em Configurações.
error_unprintable_character: >-
  Há aqui um caractere invisível ou que não pode ser impresso. Remova-o ou digite o texto
  de novo.
error_not_in_language: >-
  Há um caractere que não é uma letra do idioma da coleção. Remova-o ou mude o idioma.
error_text_too_long: Este texto é longo demais. Encurte-o.
error_bad_frame: >-
  As medidas da moldura não batem. Em Configurações estão marcadas as que você precisa refazer.
error_card_too_large: O cartão não cabe no papel. Escolha um papel maior ou meça o cartão de novo.
error_bad_language: >-
  As letras deste idioma não batem. Liste cada letra uma só vez, e use como vogais apenas
  letras dessa lista.
error_unplayable_rules: >-
  Com estas regras, o jogo não teria como terminar. É preciso ter pelo menos uma rodada e
  uma roleta com valores diferentes.
error_low_contrast: >-
  Com as cores deste tema, parte do texto fica difícil de ler. Escureça uma cor ou clareie
  a outra.
error_other: Algo aqui precisa de correção.
no_puzzles: Ainda não há enigmas.
pdfs_not_saved: Não foi possível salvar os PDFs na pasta, mas você pode baixá-los.
download: Baixar
