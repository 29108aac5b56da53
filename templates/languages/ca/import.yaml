# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: resposta solució
text: text frase
word: enigma paraula mot terme paraules
category: categoria
topic: tema
clue: pista
definition: pregunta definició significat explicació descripció traducció endevinalla
note: nota comentari observacions
other: número data exemple
sides: català anglès castellà francès
board_row: línia fila
titles: llista paraules vocabulari setmana lliçó unitat capítol
categories: dita refrany lloc menjar ofici
topics: >-
  llocs país països ciutat ciutats fruita fruites colors roba música cançó natura escola objecte
  oficis contes festes esports
articles: el la els les un una
explaining: que què algú alguna molt quan on serveix persona
one_word: Paraula
