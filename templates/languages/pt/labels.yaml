# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzles: Enigmas
sheet: Cartão
sheets: Cartões
front: frente
back: verso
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
  Uma letra: procure a sua aba na margem da página e depois o número do enigma. “3× 4 17 22” quer
  dizer que a letra aparece três vezes, nas casas 4, 17 e 22. Leia só o necessário.
look_up_solution: >-
  Uma solução: vá à página do último algarismo do número do enigma. Os outros enigmas do seu cartão
  estão em outras páginas.
look_up_marks: >-
  Uma marca preta sob uma casa indica uma letra. Uma marca riscada indica um algarismo ou pontuação:
  abra logo essa casa. Nunca abra uma casa sem marca.
codes: Códigos dos cartões
codes_help: >-
  Antes de jogar, compare o código na etiqueta do cartão com esta lista. Se forem diferentes, o
  cartão e estas páginas são de versões diferentes da coleção: imprima tudo de novo.
mask: Visores
mask_help: >-
  Recorte cada visor e a sua ranhura. Deslize-o pela página para ver uma entrada de cada vez.
mask_back: Este é o verso dos visores.
called_letters: Letras pedidas
called_help: Risque cada letra pedida. As vogais estão em círculos e custam {price}.
score_pad: Folha de pontuação
player: Jogador
round: Rodada
total: Total
rules: Como jogar
rule_aim: >-
  Jogam duas ou três pessoas. Ganha quem tiver mais dinheiro no banco após a rodada {rounds}; em
  caso de empate, a vitória é dividida.
rule_start: Todos giram a roda uma vez e começa quem tirar mais; quem empatar gira de novo. A vez
  passa para a esquerda, assim como o início de cada nova rodada. Anuncie a categoria.
rule_turn: Na sua vez, gire a roda, compre uma vogal ou resolva. Continue até perder a vez.
rule_spin: Se a roda parar num valor, peça uma consoante. Se estiver no enigma, abra as suas casas
  e ganhe esse valor por cada uma.
rule_vowel: >-
  Uma vogal custa {price} do dinheiro da rodada, apareça quantas vezes aparecer. Não rende nada.
rule_clock: Cada jogador tem {letter} s para pedir uma letra e {solve} s para dizer a solução.
rule_lose: Perde a vez quem pedir uma letra ausente ou repetida, pedir uma vogal sem comprar, errar
  a solução, esgotar o tempo ou tirar “{lose_turn}” ou “{bankrupt}”. Este último leva também o dinheiro
  da rodada.
rule_token: 'O setor “{free_spin}” dá uma ficha, se ainda houver (total: {tokens}), e a vez continua.
  Sempre que perder a vez, pode entregar uma ficha e girar de novo.'
rule_no_tokens: Neste jogo não há fichas. Depois de “{free_spin}”, basta continuar.
rule_token_saves: Uma ficha devolve o que acabou de perder com “{bankrupt}”.
rule_token_saves_not: A ficha não devolve o que perdeu com “{bankrupt}”.
rule_tokens_kept: As fichas passam de uma rodada para a outra.
rule_tokens_returned: As fichas voltam à caixa no fim de cada rodada.
rule_solve: >-
  A solução certa encerra a rodada. Quem resolve guarda no banco o seu dinheiro da rodada, no mínimo
  {minimum}. Os outros perdem o deles.
rule_give_up: Se ninguém souber, é possível desistir da rodada. Ninguém ganha nada.
rule_wheel: "{rounds}: roda de {least} a {most}."
round_onwards: A partir da rodada {round}
table_covers: Feche todas as casas antes de colocar ou virar um cartão.
table_jobs: >-
  O banqueiro paga durante a rodada e recolhe o dinheiro de quem não resolveu. O apresentador
  consulta cada letra, abre as casas e risca a letra. Ambos também podem jogar.
table_say_so: Avise antes de entregar uma ficha e antes de resolver.
bankrupt: Perde tudo
lose_turn: Passa a vez
free_spin: Giro extra
boards: Painéis
host_cards: Cartas do apresentador
kit: Monte o jogo
kit_needs: >-
  Vai precisar de um estilete (x-ato), régua de metal, base de corte, cola, massa adesiva, um lápis
  e um clipe. Só os adultos usam a lâmina.
frame: Moldura
kit_cut: >-
  Não apare a página da moldura. Recorte o entalhe de cima, a etiqueta branca e todas as ranhuras
  brancas. Depois corte as linhas contínuas de cada aba numerada, mas não a tracejada de cima.
kit_fold: >-
  Vinque cada linha tracejada com as costas da lâmina. A ranhura é para o dedo: levante a aba por aí
  e dobre-a toda para trás.
kit_stops: >-
  Corte o entalhe da base. Recorte os calços e cole-os aos pares. Cole dois pares bem junto ao lado
  esquerdo da área escura, dois junto ao direito e dois junto ao de baixo.
kit_glue: >-
  Ponha cola só nos calços e coloque a moldura por cima, alinhada com a base. Agora tem uma bolsa
  aberta em cima.
kit_load: >-
  Recorte a proteção. Coloque-a sobre um cartão, sem ler, ponha os dois na bolsa e puxe a proteção
  pelo entalhe. Volte a colocá-la antes de virar o cartão.
kit_shut: >-
  No fim da rodada, feche as abas usadas. Prenda cada uma com um pouco de massa adesiva sobre o
  corte lateral.
kit_wheel: >-
  Ponha a roda na mesa. Apoie um lápis no centro, por dentro de um clipe, e dê um toque no clipe. Se
  parar numa linha, gire de novo. Recorte o dinheiro e as fichas.
cut: cortar
fold: dobrar
cut_out: recortar
backing: Base
stops: Calços
shield: Proteção
wheel: Roda
money: Dinheiro
tokens: Fichas
calibration: Ajuste à sua moldura
measure_help: >-
  Ponha um cartão original virado para cima, com um enigma na posição de leitura. Tire cada medida
  em milímetros e anote-a no modelo da página seguinte. Coloque o cartão na moldura e contorne a
  lápis algumas casas abertas, para ver onde ficam.
measure_pitch: >-
  Para o passo, meça do lado esquerdo da primeira casa ao da última e divida pelo número de
  intervalos. É muito mais exato do que medir um só.
fill_in: O seu modelo de painel
fill_in_help: >-
  Copie isto para um arquivo chamado my-frame.yaml, junto da sua coleção, e escreva nela “board:
  my-frame.yaml”. Use ponto nos decimais. Os valores atuais estão à direita. Depois gere de novo a
  calibração e experimente o cartão quadriculado na moldura.
grid_help: >-
  Cada célula indica o seu canto superior esquerdo em mm, na horizontal e depois na vertical.
target: Alinhamento de frente e verso
target_front: Imprima esta folha dos dois lados, exatamente como os cartões. Depois leia o verso.
target_back: >-
  Segure a folha de pé contra a luz, olhando para este lado. Veja onde a cruz da frente fica nas
  duas escalas: X na horizontal e Y na vertical. Some esses valores ao desvio abaixo e gere os PDF
  com a soma.
refeed: Teste de frente e verso
refeed_front: >-
  Imprima as frentes. Ponha as duas folhas juntas de novo na impressora, sem mudar a ordem, e repare
  como as virou. Depois imprima os versos.
refeed_leaf: Folha {number}, {side}
refeed_top: Esta margem fica em cima nos dois lados
refeed_same_side: Se sair tudo do mesmo lado, vire as folhas ao colocá-las de novo.
refeed_upside_down: Se as setas apontarem para lados opostos, coloque as folhas pela outra ponta.
refeed_order: Se os dois lados tiverem números diferentes, imprima os versos em ordem inversa.
refeed_done: Quando estiver tudo certo, faça exatamente o mesmo com os outros PDF.
report: Prova de autor
report_spoils: >-
  Este relatório revela tudo. Mostra todas as soluções: não deixe que os jogadores o vejam.
letter_frequencies: Frequência das letras, em %
this_set: esta coleção
the_language: o idioma
categories: Categorias
other_categories: Todas as outras
lengths: Tamanho em letras
difficulty: Dificuldade
rating: "Dificuldade {difficulty} · jogadas: {turns}"
worksheets: Folhas de exercícios
name: Nome
answer_key: Respostas
pads: Blocos
called_help_no_buying: Risque cada letra pedida. As vogais estão em círculos.
kit_spin: >-
  Ponha a roda na mesa. Apoie um lápis no centro, por dentro de um clipe, e dê um toque no clipe. Se
  parar numa linha, gire de novo.
look_up_accent: >-
  A letra entre parênteses é a que se escreve: “5({letter})” quer dizer que a casa 5 tem {letter}.
look_up_marks_open: >-
  Uma marca preta sob uma casa indica que ela esconde algo para pedir. Uma marca riscada indica que
  fica à vista desde o início: abra logo essa casa. Nunca abra uma casa sem marca.
rule_players:
  one: Este jogo é para {count} jogador ou grupo.
  other: Este jogo é para {count} jogadores ou grupos.
rule_alone: É um jogo individual. Veja quanto consegue ganhar até o fim da rodada {rounds}.
rule_win: >-
  Ganha quem tiver mais dinheiro no banco após a rodada {rounds}; em caso de empate, a vitória é
  dividida.
rule_win_points: >-
  Ganha quem tiver mais pontos após a rodada {rounds}; em caso de empate, a vitória é dividida.
rule_category: Anuncie a categoria no início de cada rodada.
rule_turn_no_buying: Na sua vez, gire a roda ou resolva. Continue até perder a vez.
rule_turn_once: 'Na sua vez, gire a roda, compre uma vogal ou resolva. Depois de pedir uma letra,
  não pode girar de novo nessa vez: compre uma vogal, resolva ou passe.'
rule_turn_once_no_buying: 'Na sua vez, gire a roda ou resolva. É uma letra por vez: depois dela,
  resolva ou passe.'
rule_spin_points: >-
  Se a roda parar num número, peça uma consoante. Se estiver no enigma, abra as suas casas e ganhe
  esses pontos por cada uma.
rule_spin_any: Se a roda parar num valor, peça qualquer letra, vogal ou consoante. Se estiver no
  enigma, abra as suas casas e ganhe esse valor por cada uma.
rule_spin_any_points: >-
  Se a roda parar num número, peça qualquer letra, vogal ou consoante. Se estiver no enigma, abra as
  suas casas e ganhe esses pontos por cada uma.
rule_vowel_points: >-
  Uma vogal custa {price} do que ganhou na rodada, apareça quantas vezes aparecer. Não rende nada.
rule_miss: >-
  Perde a vez quem pedir uma letra ausente ou repetida, errar a solução ou esgotar o tempo.
rule_unbought: Pedir uma vogal sem comprar também custa a vez.
rule_lose_turn: O setor “{lose_turn}” encerra a sua vez.
rule_bankrupt: O setor “{bankrupt}” encerra a sua vez e leva tudo o que ganhou nesta rodada.
rule_solve_points: >-
  A solução certa encerra a rodada. Quem resolve fica com os seus pontos da rodada, no mínimo
  {minimum}. Os outros perdem os deles.
rule_labels: "Um setor com texto conta pelo seu valor: {wedges}."
rule_digits: Os algarismos também ficam ocultos. Peça-os como as consoantes.
rule_open: As letras abertas desde o início contam como pedidas.
table_jobs_points: >-
  Uma pessoa anota os pontos. O apresentador consulta cada letra, abre as casas e risca a letra.
  Ambos também podem jogar.
table_say: Avise antes de resolver.
rule_schedule: "Jogue estas rodadas por ordem, cada uma com o enigma seguinte:"
rule_start_toss_up: Quem ganhou o último enigma rápido começa a próxima rodada normal. Caso contrário,
  o início passa para a esquerda; na primeira vez, todos giram e começa quem tirar mais. A vez passa
  para a esquerda.
wheel_round: Rodada normal
toss_up: Enigma rápido
rule_toss_up: >-
  Ninguém gira nem pede letras. O apresentador abre uma casa por segundo, até que alguém bata na
  mesa.
rule_toss_up_answer: >-
  Esse jogador tem {solve} s para uma só resposta. Se acertar, ganha o valor da rodada. Se errar,
  fica fora da rodada e o apresentador continua. Se todos ficarem fora ou ninguém souber, ninguém
  ganha.
table_toss_up: >-
  O apresentador lê as casas em “{orders}”, que não mostra letras. Sem moldura, um apresentador que
  não joga escreve as letras a partir da sua carta.
toss_up_orders: Casas do enigma rápido
toss_up_help: Procure o número do enigma e abra as casas uma a uma, nesta ordem.
hints: Dicas
speed_up: Rodada relâmpago
rule_speed_up: >-
  Quem começa gira até sair um valor; os outros setores não contam. Some o extra indicado para esta
  rodada. Cada consoante rende agora essa soma por casa, e ninguém volta a girar.
rule_speed_up_turn: >-
  A partir de quem começa, cada um pede uma letra. As vogais não custam nem rendem nada. Se a sua
  letra for nova e estiver no enigma, tem {letter} s para uma resposta. Também pode responder em vez
  de pedir. Sem a solução certa, a vez passa.
rule_speed_up_tokens: Não se usam fichas.
bonus_round: Grande final
rule_bonus: >-
  Joga apenas quem tiver o total mais alto. Em caso de empate, quem vier primeiro na folha de
  pontuação.
rule_bonus_open: "O apresentador abre primeiro estas letras: {letters}."
rule_bonus_pick: >-
  O jogador pede mais letras, todas de uma vez, e o apresentador abre essas também. Consoantes:
  {consonants}. Vogais: {vowels}.
rule_bonus_answer: >-
  O jogador tem {solve} s para dar as respostas que quiser. Se acertar, ganha o valor da rodada.
table_bonus: Antes de o tempo começar, outro jogador consulta a solução para avaliar as respostas.
