# The editor's Print screen.
goal: O que você quer fazer?
goal_refill: Cartões novos para o meu jogo
goal_refill_help: Cartões novos para a sua moldura, com o livrinho.
goal_whole: Fazer o jogo completo
goal_frameless: Jogar sem moldura
goal_worksheets: Distribuir exercícios
goal_worksheets_help: Enigmas para resolver a lápis, com as respostas.
measure_first: "Os cartões devem coincidir com a moldura: meça-a primeiro."
printer: A sua impressora imprime dos dois lados?
duplex_auto: Sim, sozinha
duplex_manual: Se eu virar o papel
duplex_none: Não, só de um lado
more_choices: Mais opções
parts: O que imprimir
players: Número de jogadores
flip_long: Viro o papel pela margem longa
back_right: Mover os versos para a direita (mm)
back_down: Mover os versos para baixo (mm)
you_need: Você vai precisar de
paper_count:
  one: "{count} folha de papel"
  other: "{count} folhas de papel"
card_count:
  one: "{count} folha de cartolina"
  other: "{count} folhas de cartolina"
page_count:
  one: "{count} página"
  other: "{count} páginas"
decoys_help: >-
  Os cartões parecem confusos de propósito. Na moldura, só aparecem as letras do enigma.
page_number: Página {number}
earlier_pages: Páginas anteriores
later_pages: Páginas seguintes
make_pdfs: Criar os PDFs
pdfs_ready: Seus PDFs estão prontos.
pdfs_in: Também estão salvos em {folder}
actual_size: Imprima em tamanho real (100%), nunca com “ajustar à página”.
step_one_sided: Imprima só de um lado.
step_two_sided_short: Imprima dos dois lados, virando pela margem curta.
step_two_sided_long: Imprima dos dois lados, virando pela margem longa.
step_on_the_backs: Imprima no verso das páginas anteriores.
step_plain_paper: Use papel comum.
step_card: Use cartolina de 160 g/m² ou mais.
step_cut_at_marks: Corte pelas marcas dos cantos.
step_fold_and_staple: Dobre as folhas ao meio e grampeie.
step_fold_in_bundles: "Dobre e grampeie em cadernos, com este número de folhas em cada um: {bundles}."
step_staple_the_edge: Grampeie pela margem esquerda.
step_follow_first_page: A primeira página explica como montar.
step_test_first: Imprima primeiro este teste.
step_shows_answers: Mostra as soluções.
