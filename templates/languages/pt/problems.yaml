# Translated by a model, and not yet checked by a native speaker.
no_category: este enigma não tem categoria
no_text: este enigma não tem texto
category_too_long: a categoria não cabe na etiqueta, nem com a menor letra
unprintable: não é possível imprimir {character}
too_large: "{character} não cabe nas casas desta moldura"
not_a_letter: "{character} não é uma letra deste idioma"
no_letters: "{text} não tem letras, por isso não há nada para pedir"
all_open: estas letras abrem o enigma todo, e não sobra nada para adivinhar
word_too_long:
  one: "{word} precisa de {count} casa; a linha mais longa tem {room}"
  other: "{word} precisa de {count} casas; a linha mais longa tem {room}"
left_over:
  one: "não cabe no painel: sobra {rest} ({count} casa)"
  other: "não cabe no painel: sobra {rest} ({count} casas)"
too_many_rows:
  one: há {count} linha; o painel tem {room}
  other: há {count} linhas; o painel tem {room}
row_too_long:
  one: a linha {row} precisa de {count} casa; tem {room}
  other: a linha {row} precisa de {count} casas; tem {room}
repeated: é igual ao enigma {number}
similar: é quase igual ao enigma {number}, {text}
digits_show:
  one: "{count} algarismo fica à vista desde o início, pois só as letras são ocultas"
  other: "{count} algarismos ficam à vista desde o início, pois só as letras são ocultas"
category_gives_away: a categoria revela a palavra {word}
hint_gives_away: a dica contém a solução
typo: "{word} pode ser um erro, em vez de {meant}"
no_word_list: a ortografia não foi verificada, pois não há dicionário para este idioma
short_sheet:
  one: o último cartão só tem {count} dos seus 4 enigmas
  other: o último cartão só tem {count} dos seus 4 enigmas
fill_in: preencha o campo
shorten: encurte o texto
shorten_or_unbreak: encurte o texto ou retire uma quebra forçada
shorten_by:
  one: "encurte o texto: mesmo dividido, tem {count} casa a mais"
  other: "encurte o texto: mesmo dividido, tem {count} casas a mais"
shorter_word: escolha uma palavra mais curta
split_word: "escolha uma palavra mais curta ou divida-a: {split}"
remove_row: retire uma linha
remove_character: retire-o ou use uma palavra
other_letter: escreva outra letra
only_letters: indique só letras
fewer_open: abra menos letras
hide_digits: escreva o número por extenso, ou deixe pedir algarismos como consoantes
replace_one: troque um dos dois
wider_category: escolha uma categoria mais ampla
other_words: use outras palavras
correct: corrija, ou aceite se estiver certo
read_through: releia os enigmas com atenção
add_puzzles:
  one: adicione mais {count} ou faça um jogo mais curto
  other: adicione mais {count} ou faça um jogo mais curto
do_split: "Dividir: {split}"
do_board: Usar um painel onde caiba
do_spelling: Mudar para {meant}
do_accept: Aceitar {word}
do_digits: Ocultar os algarismos
do_language: 'Mudar de idioma: {language}'
