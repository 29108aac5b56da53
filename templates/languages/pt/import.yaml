# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: resposta solução
text: frase frases texto
word: enigma palavra termo
category: categoria
topic: tema tipo categorias
clue: dica pista
definition: pergunta definição significado explicação descrição tradução
note: nota comentário observação
other: número data artigo exemplo autor ano nível dificuldade
sides: frente verso português inglês francês espanhol
board_row: linha
wrappers: palavras
titles: lista palavras vocabulário glossário semana lição
categories: frase lugar coisa comida
topics: >-
  animais lugares país países cidade cidades fruta frutas cores profissão profissões esporte
  desporto filme filmes natureza escola objeto objetos provérbio
articles: o a os as um uma
explaining: que algo alguém muito onde serve pessoa usado
errors: "#N/D #NOME? #VALOR!"
names: título nome filme livro país cidade
one_word: Palavra
