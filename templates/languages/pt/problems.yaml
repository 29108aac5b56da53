# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: este enigma não tem categoria
no_text: este enigma não tem texto
category_too_long: a categoria não cabe no cartão, nem em letra pequena
unprintable: não é possível imprimir {character}
too_large: '{character} não cabe nas casas desta moldura'
not_a_letter: '{character} não é uma letra deste idioma'
no_letters: '{text} não tem letras, por isso não há nada para pedir'
all_open: estas letras abrem o enigma todo, e não sobra nada para adivinhar
word_too_long:
  one: '{word} precisa de {count} casa, mas a linha mais longa só tem {room}'
  other: '{word} precisa de {count} casas, mas a linha mais longa só tem {room}'
left_over:
  one: 'não cabe no painel: sobra {rest} ({count} casa)'
  other: 'não cabe no painel: sobra {rest} ({count} casas)'
too_many_rows:
  one: há {count} linha, mas o painel só tem {room}
  other: há {count} linhas, mas o painel só tem {room}
row_too_long:
  one: a linha {row} precisa de {count} casa, mas só tem {room}
  other: a linha {row} precisa de {count} casas, mas só tem {room}
repeated: é igual ao enigma {number}
similar: é quase igual ao enigma {number}, {text}
repeated_elsewhere: é igual ao enigma {number} de {name}
similar_elsewhere: é quase igual ao enigma {number} de {name}
like_hidden_set: uma coleção com soluções ocultas tem um enigma parecido
digits_show:
  one: '{count} algarismo fica à vista desde o início, pois só as letras são ocultas'
  other: '{count} algarismos ficam à vista desde o início, pois só as letras são ocultas'
category_gives_away: a categoria revela a palavra {word}
hint_gives_away: a dica contém a solução
typo: '{word} pode ser um erro de digitação de {meant}'
no_word_list: a ortografia não foi verificada, pois não há dicionário para este idioma
short_sheet:
  one: o último cartão só tem {count} dos seus 4 enigmas
  other: o último cartão só tem {count} dos seus 4 enigmas
picture_missing: a imagem não foi encontrada
picture_unreadable: não é possível abrir o arquivo da imagem
picture_too_large: a imagem tem mais de {megabytes} MB
picture_too_many_pixels: a imagem tem mais de {megapixels} milhões de pixels
picture_heic: a imagem está no formato HEIC ou AVIF, que o Spinsheet não lê
picture_other_format: a imagem não é JPEG nem PNG
picture_damaged: a imagem está danificada
picture_unconverted: a versão para navegador não consegue usar esta imagem como está
fill_in: preencha o campo
shorten: encurte o texto
shorten_or_unbreak: encurte o texto ou tire uma / que começa uma nova linha
shorten_by:
  one: 'encurte o texto: mesmo dividido, tem {count} casa a mais'
  other: 'encurte o texto: mesmo dividido, tem {count} casas a mais'
shorter_word: escolha uma palavra mais curta
split_word: 'escolha uma palavra mais curta ou divida-a: {split}'
remove_row: retire uma linha
remove_character: remova-o ou escreva por extenso
other_letter: escreva outra letra
only_letters: indique só letras
fewer_open: mostre menos letras no início
hide_digits: >-
  escreva o número por extenso, ou oculte os algarismos para que sejam pedidos como consoantes
replace_one: troque um dos dois
replace_if_same_players: troque-o se as mesmas pessoas forem jogar as duas coleções
wider_category: escolha uma categoria mais geral
other_words: use outras palavras
correct: corrija, ou aceite se estiver certo
read_through: releia os enigmas com atenção
add_puzzles:
  one: adicione mais {count} para completar o cartão
  other: adicione mais {count} para completar o cartão
put_picture_back: coloque o arquivo onde a coleção indica, escolha outra imagem ou remova-a
smaller_picture: salve uma cópia menor; {pixels} pixels de largura bastam
export_heic: >-
  abra no app Fotos ou na Pré-Visualização e exporte como JPEG; no iPhone, uma captura de
  tela também serve
save_as_jpeg: abra em um programa de fotos e salve como JPEG
copy_picture_again: copie a imagem de novo, ou abra em um programa de fotos e salve como JPEG
choose_picture_again: escolha a imagem de novo no editor, que faz a conversão
do_split: 'Dividir: {split}'
do_board: Usar um painel onde caiba
do_spelling: Mudar para {meant}
do_accept: Aceitar {word}
do_digits: Ocultar os algarismos
do_language: 'Mudar de idioma: {language}'
