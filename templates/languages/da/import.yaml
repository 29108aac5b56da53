# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: svar løsning
text: tekst frase sætning udtryk
word: opgave gåde ord løsningsord begreb
category: kategori kategorier
topic: tema emne
clue: ledetråd hint stikord
definition: spørgsmål forklaring definition betydning beskrivelse oversættelse
note: notat kommentar
other: nummer dato eksempel
sides: forside bagside dansk engelsk tysk fransk
board_row: linje
titles: liste ordliste ugens uge klasse kapitel
categories: udtryk ting sted dyr
topics: steder mad lande byer frugt farver tøj krop jul sang musik natur skole ordsprog vejr
articles: en et at
explaining: som noget nogen bruges ikke meget eller når hvor man
errors: "#I/T #NAVN? #VÆRDI! #REFERENCE!"
names: titel navn
one_word: Ord
