# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzle_number: Enigma {number}
puzzles: Enigmas
sheet: Cartão
sheet_number: Cartão {number}
sheets: Cartões
edition: Edição {edition}
front: frente
back: verso
one_sided_card: 'metade {number} de 2: recorte e use separadamente'
no_puzzle: Sem enigma aqui
ruler: 100 mm em tamanho real
default_title: Gire e adivinhe
booklet: Regras, tabelas de letras e soluções
charts: Tabelas de letras
chart_key: enigma · vezes · casas
absent: não há
solutions: Soluções
ending_in: Números terminados em {digit}
looking_up: Como consultar
look_up_letter: >-
  Para consultar uma letra, procure-a na margem da página e depois ache o número do enigma.
  “3× 4 17 22” quer dizer que a letra aparece três vezes, nas casas 4, 17 e 22. Leia só essa
  linha.
look_up_solution: >-
  Para consultar uma solução, vá à página do último algarismo do número do enigma. Os outros
  enigmas do seu cartão estão em outras páginas.
look_up_marks: >-
  Uma marca preta embaixo de uma casa indica uma letra. Uma marca listrada indica um algarismo
  ou pontuação: abra essa casa logo no início. Nunca abra uma casa sem marca.
codes: Códigos dos cartões
codes_help: >-
  Antes de jogar, compare o código do seu cartão ou painel com esta lista. Se forem diferentes,
  eles vêm de versões diferentes dos enigmas: imprima de novo.
mask: Tiras de leitura
mask_help: Recorte cada tira e sua abertura. Deslize-a pela página para ver uma linha de cada vez.
mask_back: Este é o verso das tiras de leitura.
called_letters: Letras pedidas
called_help: Risque cada letra pedida. As vogais estão em círculos e custam {price}.
score_pad: Folha de pontuação
player: Jogador
round: Rodada
round_number: Rodada {number}
total: Total
rules: Como jogar
rule_goal: >-
  Uma palavra ou frase está escondida atrás de casas numeradas, e você só sabe a categoria.
  Gire a roleta, peça letras para revelá-la e tente dizer a solução antes dos outros.
rule_aim: >-
  Jogam duas ou três pessoas. Vence quem tiver ganhado mais dinheiro após a rodada {rounds};
  em caso de empate, a vitória é dividida.
setting_up: Preparação
setup_money: >-
  Todos começam do zero. Não é preciso usar dinheiro de brinquedo: o banqueiro pode anotar
  tudo no papel.
setup_tokens: Moedas ou botões servem como fichas.
setup_frame: >-
  Com moldura: encaixe um cartão sem ler. A etiqueta mostra o número e a categoria do enigma.
  Cada cartão tem quatro enigmas, um por rodada: coloque-o de cabeça para baixo para o segundo,
  use o verso para o terceiro e coloque-o de cabeça para baixo de novo para o quarto.
setup_frame_one_sided: >-
  Com moldura: encaixe um cartão sem ler. A etiqueta mostra o número e a categoria do enigma.
  Cada rodada usa um enigma: coloque o cartão de cabeça para baixo para o segundo e pegue
  o próximo cartão para o terceiro e o quarto.
setup_boards: >-
  Sem moldura: deixe um painel impresso à vista de todos, um novo a cada rodada. Para abrir
  uma das casas numeradas, escreva a letra nela.
rule_start: >-
  Todos giram a roleta uma vez, e começa quem tirar o maior valor; quem empatar gira de novo.
  O jogo segue no sentido horário. Cada nova rodada começa pelo jogador à esquerda de quem
  abriu a anterior. Leia a categoria antes de cada rodada.
a_turn: Sua vez
rule_turn: >-
  Na sua vez, gire a roleta, compre uma vogal ou resolva o enigma. Continue até perder a vez.
rule_spin: >-
  Se a roleta parar em um valor, peça uma consoante. Se ela estiver no enigma, o apresentador
  abre as casas, e você ganha esse valor por casa.
rule_vowel: >-
  Uma vogal custa {price}, não importa quantas vezes apareça. Você paga com o que ganhou na
  rodada e não ganha nada por ela.
rule_clock: Você tem {letter} segundos para pedir uma letra e {solve} para dizer a solução.
rule_lose: >-
  Você perde a vez se pedir uma letra que não está no enigma ou já foi pedida, pedir uma vogal
  sem comprar, errar a solução, estourar o tempo ou cair em “{lose_turn}” ou “{bankrupt}”.
  Com “{bankrupt}”, você perde também o dinheiro que ganhou na rodada.
rule_token: >-
  “{free_spin}” dá uma ficha (são {tokens} ao todo), e você continua jogando. Sempre que perder
  a vez, você pode entregar uma ficha e girar de novo.
rule_no_tokens: Neste jogo não há fichas. Depois de “{free_spin}”, basta continuar.
rule_token_saves: Uma ficha devolve o dinheiro que você acabou de perder com “{bankrupt}”.
rule_token_saves_not: A ficha não devolve o dinheiro perdido com “{bankrupt}”.
rule_tokens_kept: As fichas passam de uma rodada para a outra.
rule_tokens_returned: As fichas são devolvidas no fim de cada rodada.
an_example: Um exemplo
example_spin: >-
  Ana tira {amount} e pede o {consonant}. O apresentador consulta o {consonant} para este
  enigma, vê que ele aparece duas vezes e abre as duas casas. Agora Ana tem {total}.
example_vowel: >-
  Ana compra a vogal {vowel} por {price} e fica com {rest}. A vogal aparece uma vez, então
  Ana continua.
example_miss: >-
  Ana gira de novo e pede uma letra que não está no enigma, então a vez passa para o próximo.
example_pass: Ana ainda não sabe a solução e passa a vez para o próximo.
the_end: Resolver e vencer
rule_check_answer: >-
  Para resolver, diga a solução inteira em voz alta. O apresentador consulta em silêncio as
  letras que faltam, uma a uma, e para na primeira que não estiver onde você disse. Assim
  ninguém vê a solução, e quem erra só perde a vez.
rule_solve: >-
  A solução certa encerra a rodada. Quem resolve fica com o que ganhou na rodada (no mínimo
  {minimum}) e anota na folha de pontuação. Os outros devolvem o que ganharam.
rule_give_up: Se ninguém souber, desistam da rodada. Ninguém ganha nada.
rule_end: O jogo termina após a rodada {rounds}. Somem o que cada um guardou para saber quem venceu.
rule_wheel: '{rounds}: roleta de {least} a {most}.'
round_onwards: A partir da rodada {round}
table_covers: Feche todas as abas antes de colocar ou virar um cartão.
table_jobs: >-
  Escolham um apresentador e um banqueiro; os dois também podem jogar. O apresentador consulta
  cada letra, abre as casas e risca a letra em “Letras pedidas”. O banqueiro paga durante
  a rodada e, no fim, recolhe o dinheiro de quem não resolveu.
table_say_so: Avise antes de usar uma ficha ou tentar resolver.
table_host: >-
  Se o apresentador não estiver jogando, ele pode conferir sua resposta direto em “Soluções”.
bankrupt: Perde tudo
lose_turn: Passa a vez
prize: Prêmio
free_spin: Giro extra
boards: Painéis
host_cards: Cartas do apresentador
kit: Monte o jogo
kit_needs: >-
  Você vai precisar de estilete, régua de metal, base de corte, cola, massa adesiva, lápis
  e um clipe. Só adultos devem usar o estilete.
kit_paper: >-
  Imprima só de um lado, em tamanho real. Use cartolina de 160 g/m² ou mais nas páginas {first}
  a {last}, e papel comum no resto.
kit_work: A moldura tem {flaps} abas, que exigem {cuts} cortes. Reserve cerca de {minutes} minutos.
frame: Moldura
kit_cut: >-
  Não apare a página da moldura. Recorte o entalhe de cima, a etiqueta branca e todas as ranhuras
  brancas. Depois corte as linhas contínuas de cada aba numerada, mas não a tracejada de cima.
kit_fold: >-
  Vinque cada linha tracejada com as costas do estilete. Coloque o dedo na ranhura, levante
  a aba e dobre-a toda para trás.
kit_stops: >-
  Corte o entalhe da base. Recorte os calços e cole-os aos pares. Cole dois pares bem junto
  ao lado esquerdo da área escura, dois junto ao direito e dois junto ao de baixo.
kit_glue: >-
  Passe cola só nos calços e coloque a moldura por cima, alinhada com a base. Agora você tem
  um bolso aberto em cima.
kit_load: >-
  Recorte a proteção. Coloque-a sobre um cartão, sem ler os enigmas, encaixe os dois no bolso
  e puxe a proteção pelo entalhe. Coloque-a de volta antes de virar o cartão.
kit_shut: >-
  No fim da rodada, feche as abas usadas. Prenda cada uma com um pouco de massa adesiva sobre
  o corte lateral.
kit_wheel: >-
  Deixe a roleta na mesa. Apoie um lápis no centro, por dentro de um clipe, e dê um peteleco
  no clipe. Se parar em uma linha, gire de novo. Recorte o dinheiro e as fichas.
cut: cortar
fold: dobrar
cut_out: recortar
backing: Base
stops: Calços
shield: Proteção
wheel: Roleta
money: Dinheiro
tokens: Fichas
calibration: Ajuste à sua moldura
measure_help: >-
  Ponha um cartão original virado para cima, com um enigma na posição de leitura. Tire cada
  medida em milímetros e anote-a no modelo da página seguinte. Coloque o cartão na moldura
  e contorne a lápis algumas casas abertas, para ver onde ficam.
measure_pitch: >-
  Para o passo, meça do lado esquerdo da primeira casa ao da última e divida pelo número de
  intervalos. É muito mais exato do que medir um só.
fill_in: Seu modelo de painel
fill_in_help: >-
  Digite isto em um arquivo chamado my-frame.yaml, ao lado da sua coleção, e escreva nela
  “board: my-frame.yaml”. Use ponto nos decimais. Os valores atuais estão à direita. Depois
  gere estas páginas de novo e teste o cartão quadriculado na moldura.
grid_help: >-
  Cada célula indica o seu canto superior esquerdo em mm, na horizontal e depois na vertical.
target: Alinhamento de frente e verso
target_front: >-
  Imprima esta página e a próxima em uma só folha, exatamente como os cartões. Depois leia
  o verso.
target_back: >-
  Segure a folha em pé contra a luz, olhando para este lado. Veja onde a cruz da frente fica
  nas duas escalas: X na horizontal e Y na vertical. Some esses valores ao deslocamento abaixo
  e gere os PDFs com a soma.
refeed: Teste de frente e verso
refeed_front: >-
  Imprima as frentes. Ponha as duas folhas juntas de novo na impressora, sem mudar a ordem,
  e repare como as virou. Depois imprima os versos.
refeed_leaf: Folha {number}, {side}
refeed_top: Esta margem fica em cima nos dois lados
refeed_same_side: Se sair tudo do mesmo lado, vire as folhas ao colocá-las de novo.
refeed_upside_down: Se as setas apontarem para lados opostos, coloque as folhas pela outra ponta.
refeed_order: Se os dois lados tiverem números diferentes, imprima os versos em ordem inversa.
refeed_done: Quando estiver tudo certo, faça exatamente o mesmo com os outros arquivos.
report: Resumo com soluções
report_spoils: 'Este resumo mostra todas as soluções: não deixe os jogadores verem.'
letter_frequencies: Frequência das letras, em %
this_set: esta coleção
the_language: o idioma
categories: Categorias
other_categories: Todas as outras
lengths: Tamanho em letras
difficulty: Dificuldade
rating: 'Dificuldade {difficulty} · jogadas: {turns}'
warning_giveaway: este enigma é fácil demais
warning_slog: este enigma é difícil demais
warning_lopsided_sheet: este enigma é muito mais difícil que outro do mesmo cartão
warning_uneven_sheets: alguns cartões são muito mais difíceis que outros
warning_short_sheet: o último cartão tem menos de quatro enigmas
warning_no_word_list: a ortografia não foi verificada, pois não há dicionário para este idioma
warning_low_contrast: algumas cores do tema dificultam a leitura
warning_not_utf8: o arquivo não está salvo como UTF-8, então confira as letras acentuadas
worksheets: Folhas de exercícios
name: Nome
answer_key: Gabarito
pads: Blocos
called_help_no_buying: Risque cada letra pedida. As vogais estão em círculos.
kit_spin: >-
  Deixe a roleta na mesa. Apoie um lápis no centro, por dentro de um clipe, e dê um peteleco
  no clipe. Se parar em uma linha, gire de novo.
look_up_accent: >-
  A letra entre parênteses é a que se escreve: “5({letter})” quer dizer que a casa 5 tem {letter}.
look_up_marks_open: >-
  Uma marca preta embaixo de uma casa indica que ela esconde algo para adivinhar. Uma marca
  listrada indica que ela fica à vista desde o início: abra essa casa logo. Nunca abra uma
  casa sem marca.
rule_players:
  one: Este jogo é para {count} jogador ou equipe.
  other: Este jogo é para {count} jogadores ou equipes.
rule_alone: É um jogo individual. Veja quanto você consegue ganhar até o fim da rodada {rounds}.
rule_win: >-
  Vence quem tiver ganhado mais dinheiro após a rodada {rounds}; em caso de empate, a vitória
  é dividida.
rule_win_points: >-
  Ganha quem tiver mais pontos após a rodada {rounds}; em caso de empate, a vitória é dividida.
rule_category: Anuncie a categoria no início de cada rodada.
rule_turn_no_buying: Na sua vez, gire a roleta ou resolva o enigma. Continue até perder a vez.
rule_turn_once: >-
  Na sua vez, gire a roleta, compre uma vogal ou resolva o enigma. Depois de pedir uma letra,
  você não pode girar de novo nessa vez: compre uma vogal, resolva ou passe.
rule_turn_once_no_buying: >-
  Na sua vez, gire a roleta ou resolva. É uma letra por vez: depois dela, resolva ou passe.
rule_spin_points: >-
  Se a roleta parar em um número, peça uma consoante. Se ela estiver no enigma, o apresentador
  abre as casas, e você ganha esses pontos por casa.
rule_spin_any: >-
  Se a roleta parar em um valor, peça qualquer letra, vogal ou consoante. Se ela estiver no
  enigma, o apresentador abre as casas, e você ganha esse valor por casa.
rule_spin_any_points: >-
  Se a roleta parar em um número, peça qualquer letra, vogal ou consoante. Se ela estiver
  no enigma, o apresentador abre as casas, e você ganha esses pontos por casa.
rule_vowel_points: >-
  Uma vogal custa {price}, não importa quantas vezes apareça. Você paga com os pontos da rodada
  e não ganha nenhum por ela.
rule_miss: >-
  Você perde a vez se pedir uma letra que não está no enigma ou já foi pedida, errar a solução
  ou estourar o tempo.
rule_unbought: Você também perde a vez se pedir uma vogal sem comprar.
rule_lose_turn: Se você cair em “{lose_turn}”, é a vez do próximo jogador.
rule_bankrupt: Se cair em “{bankrupt}”, você perde a vez e tudo o que ganhou na rodada.
rule_solve_points: >-
  A solução certa encerra a rodada. Quem resolve fica com os seus pontos da rodada, no mínimo
  {minimum}. Os outros perdem os deles.
rule_labels: 'Um setor com texto conta pelo seu valor: {wedges}.'
rule_digits: Os algarismos também ficam ocultos. Peça-os como as consoantes.
rule_open: As letras abertas desde o início contam como pedidas.
before_and_after: Antes e depois
rule_before_and_after: Na categoria “{category}”, o fim de uma expressão é o começo de outra.
before_and_after_example: Por exemplo, PÃO DE QUEIJO e QUEIJO RALADO formam PÃO DE QUEIJO RALADO.
table_jobs_points: >-
  Escolham um apresentador e alguém para anotar os pontos; os dois também podem jogar. O apresentador
  consulta cada letra, abre as casas e risca a letra em “Letras pedidas”.
table_say: Avise antes de resolver.
rule_schedule: 'Jogue estas rodadas em ordem, cada uma com o próximo enigma:'
rule_start_toss_up: >-
  Quem ganhou o último enigma rápido começa a próxima rodada com roleta. Caso contrário, começa
  quem está à esquerda do último que começou. Na primeira vez, todos giram e começa quem tirar
  o maior valor. O jogo segue no sentido horário.
wheel_round: Rodada com roleta
toss_up: Enigma rápido
rule_toss_up: >-
  Ninguém gira nem pede letras. O apresentador abre uma casa por segundo, até que alguém bata
  na mesa.
rule_toss_up_answer: >-
  Esse jogador tem {solve} segundos para dar uma só resposta. Se acertar, ganha o valor da
  rodada. Se errar, fica fora da rodada, e o apresentador continua. Se todos ficarem fora
  ou ninguém souber, ninguém ganha.
table_toss_up: >-
  O apresentador lê as casas em “{orders}”, que não mostra letras. Sem moldura, um apresentador
  que não joga escreve as letras a partir da sua carta.
toss_up_orders: Casas do enigma rápido
toss_up_help: Procure o número do enigma e abra as casas uma a uma, nesta ordem.
hints: Dicas
speed_up: Rodada relâmpago
rule_speed_up: >-
  Quem começa gira até sair um valor; os outros setores não contam. Some o extra indicado
  para esta rodada. Agora cada consoante rende essa soma por casa, e ninguém gira mais.
rule_speed_up_turn: >-
  A partir de quem começa, cada um pede uma letra. As vogais não custam nem rendem nada. Se
  a sua letra for nova e estiver no enigma, você tem {letter} segundos para dar uma resposta.
  Você também pode responder em vez de pedir uma letra. Se não resolver, a vez passa para
  o próximo.
rule_speed_up_tokens: As fichas não são usadas.
race: Corrida
rule_goal_race: >-
  Há uma palavra ou frase escondida, e você só sabe a categoria. As letras aparecem uma a
  uma, e todos tentam adivinhar ao mesmo tempo. Quanto antes acertar, mais você ganha.
table_jobs_race: >-
  Escolham um apresentador, que não joga. Cada jogador ou equipe precisa de algo onde escrever.
rule_race: >-
  Ninguém gira nem pede letras. O apresentador abre uma casa por vez e espera um pouco depois
  de cada uma.
rule_race_answer: >-
  Quando achar que sabe a solução, escreva e mostre só ao apresentador, que confere em “Soluções”.
  Se errar, espere a próxima letra para tentar de novo.
rule_race_score: Um acerto vale {amount} por letra ainda oculta, e no mínimo {amount}.
rule_race_scores: >-
  Um acerto vale o valor da corrida por letra ainda oculta, e no mínimo uma vez esse valor.
rule_race_end: A corrida termina quando todos tiverem acertado ou desistido.
quick_race: >-
  Ninguém gira. Consulte as letras da tira da esquerda para a direita e preencha uma casa
  por vez. Quando souber a solução, anote em segredo, junto com o número de casas ainda vazias.
window_orders: Ordem das casas
rule_prize: >-
  Se cair em “{prize}”, você ganha o próximo prêmio, se ainda houver, e fica com ele. Você
  continua jogando.
rule_prizes: 'Os prêmios não contam na pontuação. Eles são ganhos nesta ordem: {prizes}.'
rule_no_prizes: Se cair em “{prize}”, você continua jogando.
rule_solve_all_bank: >-
  A solução certa encerra a rodada. Todos ficam com o que ganharam, e quem resolve leva mais
  {minimum}.
rule_give_up_all_bank: Se ninguém souber, desistam da rodada. Todos ficam com o que ganharam.
quick_solved_all_bank: >-
  Todos ficam com o que ganharam na rodada, e quem resolve leva mais {minimum}. A próxima
  rodada começa pelo jogador à esquerda de quem abriu esta.
quick_solved_alone_all_bank: >-
  Se resolver o enigma, você fica com o que ganhou na rodada e leva mais {minimum}.
quick_no_lives_all_bank: >-
  Se as vidas acabarem, você fica com o que ganhou na rodada. Consulte as outras letras para
  ver a solução.
rule_start_first: >-
  Começa o primeiro jogador ou equipe da folha de pontuação, e o jogo segue no sentido horário.
  A cada nova rodada, começa o seguinte. Leia a categoria antes de cada rodada.
rule_start_first_toss_up: >-
  Quem ganhou o último enigma rápido começa a próxima rodada com roleta. Caso contrário, começa
  quem está à esquerda do último que começou ou, no início, o primeiro da lista. O jogo segue
  no sentido horário.
quick_start_first: Começa o primeiro da lista. O jogo segue no sentido horário.
rule_win_repeat: >-
  Vence a maior pontuação após o último enigma; em caso de empate, a vitória é dividida.
rule_end_repeat: >-
  Joguem uma rodada por enigma, ou parem quando o tempo acabar. Depois somem as pontuações.
rule_schedule_repeat: >-
  Jogue estas rodadas em ordem, cada uma com o próximo enigma, e depois recomece da primeira:
bonus_round: Grande final
rule_bonus: >-
  Joga apenas quem tiver o total mais alto. Em caso de empate, quem vier primeiro na folha
  de pontuação.
rule_bonus_open: 'O apresentador abre primeiro estas letras: {letters}.'
rule_bonus_pick: >-
  O jogador pede mais letras, todas de uma vez, e o apresentador abre essas também. Consoantes:
  {consonants}. Vogais: {vowels}.
rule_bonus_answer: >-
  O jogador tem {solve} segundos para dar quantas respostas quiser. Se acertar, ganha o valor
  da rodada.
table_bonus: Antes de o tempo começar, outro jogador consulta a solução para avaliar as respostas.
lookup: Página de consulta
lookup_title: Como consultar uma letra
lookup_step_strip: >-
  Exemplo: você pede o {letter}. Ache essa letra na tira do enigma e risque. A chave dela
  é {number}.
lookup_step_table: >-
  Procure {number} na tabela. Um traço, como em {other}, indica que a letra não está no enigma.
lookup_step_board: >-
  {number} dá {first} e {second}: o {letter} aparece duas vezes. Escreva-o nas casas {first}
  e {second}.
lookup_frame: Se usar moldura, abra as casas com esses números.
lookup_accent: >-
  Um sinal entre parênteses é um acento: “5(´)” quer dizer que a letra da casa 5 leva ´.
lookup_check_title: Como conferir uma resposta
lookup_check: >-
  Para resolver, diga sua resposta em voz alta e depois confira você mesmo, em silêncio. Consulte
  as letras que faltam na ordem das casas, sem pagar nem riscar nada. Pare na primeira que
  não estiver exatamente nas casas esperadas: você errou e passa a vez. Se todas baterem,
  o enigma está resolvido.
lookup_toss_up: >-
  No enigma rápido, consulte as letras da tira da esquerda para a direita e preencha uma casa
  por vez. Com moldura, abra as casas marcadas em qualquer ordem.
hints_upside_down: Dicas (vire a página de cabeça para baixo)
quick: Jogo rápido
quick_aim: Objetivo
quick_goal: >-
  Cada enigma esconde uma palavra ou frase, com uma letra em cada casa. A categoria é a sua
  pista. Peça letras na sua vez e diga a solução antes dos outros.
quick_goal_alone: >-
  Cada enigma esconde uma palavra ou frase, com uma letra em cada casa. A categoria é a sua
  pista. Peça letras e descubra a solução antes que suas vidas acabem.
quick_pages: Separe esta página, uma de enigmas e a tabela dela. Nenhuma mostra as soluções.
quick_spinner: >-
  Para girar, apoie um lápis no centro da roleta, por dentro de um clipe, e dê um peteleco
  no clipe. Se cair na linha, repita.
quick_rings: >-
  Leia o anel de fora na primeira rodada com roleta, e um anel mais para dentro a cada rodada.
quick_first_wheel: Use esta roleta em todas as rodadas.
quick_names: Anote os nomes e a pontuação no fim desta página.
quick_order: Cada rodada usa o próximo enigma.
quick_start: >-
  Todos giram uma vez, e começa quem tirar mais; se empatar, girem de novo. O jogo segue no
  sentido horário.
quick_start_toss_up: >-
  Quem ganha um enigma rápido começa a próxima rodada com roleta. No início, começa quem tirar
  mais. O jogo segue no sentido horário.
quick_choose: 'Escolha uma opção ou passe a vez:'
quick_choose_alone: 'Escolha uma opção:'
quick_spin: >-
  Gire e peça uma consoante. Consulte a tabela e escreva a letra. Você ganha o valor da roleta
  por casa preenchida. Some ao que já tem na rodada.
quick_spin_any: >-
  Gire e peça qualquer letra. Consulte a tabela e escreva a letra. Você ganha o número da
  roleta por casa preenchida. Some ao que já tem na rodada.
quick_vowel: >-
  Compre uma vogal (letra em um círculo), se tiver {price} nesta rodada. Desconte o preço
  e consulte a tabela. Ela não rende nada.
quick_solve: 'Resolva: diga a solução inteira e confira como explica a página da tabela.'
quick_go_on: Se a letra estiver no enigma, escolha de novo.
quick_once: >-
  Se a letra estiver no enigma, você pode comprar uma vogal, resolver ou passar, mas não girar
  de novo.
quick_once_no_buying: >-
  Se a letra estiver no enigma, você pode resolver ou passar, mas não girar de novo.
quick_miss: Você perde a vez se a letra não aparecer ou for repetida, ou se errar a solução.
quick_miss_alone: Risque uma vida se a letra não aparecer ou for repetida, ou se errar a solução.
quick_lose_turn: “{lose_turn}” também encerra sua vez.
quick_lose_turn_alone: “{lose_turn}” também custa uma vida.
quick_bankrupt: “{bankrupt}” encerra sua vez e zera o que você ganhou na rodada.
quick_bankrupt_alone: “{bankrupt}” custa uma vida e zera o que você ganhou na rodada.
quick_token: >-
  “{free_spin}”: desenhe uma estrela ao lado do seu nome e escolha de novo. Em vez de perder
  a vez, você pode riscar uma estrela e girar de novo.
quick_token_alone: >-
  “{free_spin}”: desenhe uma estrela e escolha de novo. Você pode riscar uma estrela no lugar
  de uma vida e girar de novo.
quick_token_saves: A estrela também protege sua pontuação de “{bankrupt}”.
quick_token_saves_not: A estrela não devolve o que você perdeu com “{bankrupt}”.
quick_tokens_returned: As estrelas só valem até o fim da rodada.
quick_example: >-
  Ana tira {amount} e pede o {consonant}. A tabela dá duas casas, então Ana tem {total}.
quick_example_alone: Ana gira de novo, pede uma letra que não está no enigma e risca uma vida.
quick_toss_up: >-
  Ninguém gira. Consulte as letras da tira da esquerda para a direita e preencha uma casa
  por vez. Bata na mesa para responder. Quem acerta ganha o valor da rodada; quem erra fica
  fora dela.
quick_speed_up: >-
  Quem começa gira até sair um valor e soma o extra do placar. Cada um pede uma letra na sua
  vez. Uma consoante rende essa soma por casa; as vogais são grátis. Se a letra aparecer,
  você pode responder uma vez.
quick_bonus: Só joga quem está na frente.
quick_bonus_open: Primeiro preencha {letters}.
quick_bonus_pick: 'Depois peça mais letras (consoantes: {consonants}, vogais: {vowels}).'
quick_bonus_answer: >-
  Dê quantas respostas quiser em {solve} segundos e depois confira. Se acertar, ganha o valor
  da rodada.
quick_solved: >-
  Quem resolve fica com o que ganhou na rodada; se for menos de {minimum}, anota {minimum}.
  Os outros riscam o que ganharam. A próxima rodada começa pelo jogador à esquerda de quem
  abriu esta.
quick_solved_alone: >-
  Se resolver o enigma, você fica com o que ganhou na rodada; se for menos de {minimum}, anote
  {minimum}.
quick_no_lives: >-
  Se as vidas acabarem, a rodada não vale nada. Consulte as outras letras para ver a solução.
quick_end: Após a rodada {rounds}, some tudo. Vence o maior total.
quick_end_alone: Após a rodada {rounds}, some tudo. Será que você supera essa marca no próximo jogo?
quick_game: Jogo
quick_lives: Vidas
quick_table: Tabela
quick_table_help: >-
  Embaixo de cada enigma há uma tira de letras, e cada letra tem um número: a chave. A tabela
  abaixo mistura as chaves de todos os enigmas, então não tem problema ver as outras linhas.
word_bank: Escolha entre estas soluções
codebreakers: Criptogramas
code_help: >-
  Nesta página, o mesmo número sempre representa a mesma letra. Comece pelo enigma {puzzle}.
  Escreva cada letra que descobrir na tabela e em todas as casas com o número dela.
code_accents: O acento não muda o número da letra.
code_digits: Alguns números representam algarismos.
code_of_page: 'Página {page}: {code}'
