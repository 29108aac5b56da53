# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: risposta soluzione
text: frase frasi testo
word: enigma parola termine parole
category: categoria categorie
topic: tema tipo argomento
clue: indizio suggerimento
definition: domanda definizione significato spiegazione descrizione traduzione indovinello
note: nota commento
other: numero data articolo esempio autore anno livello
sides: fronte retro italiano inglese francese tedesco
board_row: riga
wrappers: parole frasi
titles: lista elenco parole lessico glossario settimana lezione
categories: frase cosa persona luogo proverbio animale
topics: >-
  animali luoghi città paesi frutta colori cibo cucina mestieri musica canzone canzoni cinema
  natura scuola viaggi proverbi oggetto personaggio storia geografia
articles: il lo la gli le un uno una
explaining: che qualcosa qualcuno molto dove serve persona cui
errors: "#N/D #NOME? #VALORE! #RIF!"
# The game's own lists give each puzzle a clue as its category, so that none need repeat.
categories_are_clues: true
names: titolo nome libro paese città proverbio
one_word: Parola
