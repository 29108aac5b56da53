# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: O que você quer fazer?
goal_tonight: Jogar hoje à noite
goal_tonight_help: Poucas páginas em papel comum, sem nada para recortar. Basta um lápis e um clipe.
goal_refill: Fazer cartões novos para o meu jogo
goal_refill_help: Cartões de enigmas para a sua moldura, com o livreto.
goal_whole: Fazer o jogo completo
goal_whole_help: Uma moldura com abas, cartões de enigmas, uma roleta e um livreto.
goal_frameless: Jogar sem moldura
goal_frameless_help: >-
  Uma página para preencher por enigma, uma roleta, folhas de pontuação e um livreto para
  o apresentador.
goal_worksheets: Distribuir exercícios
goal_worksheets_help: Enigmas para resolver a lápis, com o gabarito separado.
with_a_frame: Jogar com moldura
frame_work: 'Cerca de {minutes} minutos com estilete: {flaps} abas, {cuts} cortes.'
measure_first: 'Os cartões devem coincidir com a moldura: meça-a primeiro.'
homework_kind: De que tipo?
kind_worksheets: 'Exercícios: completar as letras'
kind_codebreakers: 'Criptogramas: cada número é uma letra'
word_bank: Incluir um banco de palavras com as soluções
with_money: Incluir dinheiro de brinquedo
which_puzzles: Quais enigmas?
puzzles_game: Um jogo
puzzles_range: Alguns
puzzles_all: Todos
puzzles_changed: Só o que mudou
game_number: Jogo {number} de {total}
previous_game: Jogo anterior
next_game: Próximo jogo
from_puzzle: Do enigma
to_puzzle: Até o enigma
in_fours: Os enigmas são impressos em grupos de quatro.
changed_notice: 'Mudanças desde a impressão: {puzzles}'
print_changed: Imprimir o que mudou
lookup_replaces_booklet: Para estes enigmas, use a nova página de consulta no lugar do seu livreto.
nothing_chosen: Escolha algo para imprimir.
printer: Sua impressora imprime frente e verso?
duplex_auto: Sim, automaticamente
duplex_manual: Sim, se eu virar o papel
duplex_none: Não, só de um lado
more_choices: Mais opções
parts: O que imprimir
players: Número de jogadores
flip_long: Eu viro o papel pela borda longa
back_right: Mover os versos para a direita (mm)
back_down: Mover os versos para baixo (mm)
you_need: Você vai precisar de
paper_count:
  one: '{count} folha de papel'
  other: '{count} folhas de papel'
card_count:
  one: '{count} folha de cartolina'
  other: '{count} folhas de cartolina'
page_count:
  one: '{count} página'
  other: '{count} páginas'
decoys_help: >-
  Os cartões parecem embaralhados de propósito. Na moldura, só aparecem as letras do enigma.
page_number: Página {number}
earlier_pages: Páginas anteriores
later_pages: Próximas páginas
make_pdfs: Criar os PDFs
making_pdfs: Criando os PDFs…
pdfs_ready: Seus PDFs estão prontos.
keys_for_you: 'Guarde o gabarito com você:'
pdfs_in: Também estão salvos em {folder}
stale_pdfs: >-
  Estes PDFs antigos da mesma pasta não correspondem mais à coleção. Não os imprima: {names}
actual_size: Imprima em tamanho real (100%). Não escolha “ajustar à página”.
step_one_sided: Imprima só de um lado.
step_two_sided_short: Imprima frente e verso, virando pela borda curta.
step_two_sided_long: Imprima frente e verso, virando pela borda longa.
step_on_the_backs: Imprima no verso das páginas que você acabou de imprimir.
step_plain_paper: Use papel comum.
step_card: Use cartolina de 160 g/m² ou mais.
step_card_for_pages: >-
  Use cartolina de 160 g/m² ou mais nas páginas {first} a {last}, e papel comum no resto.
step_one_card_a_page: >-
  Cada cartão sai em duas metades, com dois enigmas cada. Quando as regras mandarem usar o
  verso, pegue a segunda metade.
step_cut_at_marks: Corte pelas marcas dos cantos.
step_fold_and_staple: Dobre as folhas ao meio, sem folhear, e grampeie.
step_fold_in_bundles: >-
  Dobre e grampeie em cadernos, com este número de folhas em cada um: {bundles}.
step_staple_the_edge: Grampeie pela margem esquerda.
step_follow_first_page: A primeira página explica como montar.
step_test_first: Imprima primeiro este teste.
step_shows_answers: Este arquivo mostra as soluções.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmas'
