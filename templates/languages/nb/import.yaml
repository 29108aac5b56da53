# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: svar løsning fasit
text: tekst frase setning uttrykk
word: oppgave gåte ord løsningsord begrep glose gloser
category: kategori kategorier
topic: tema emne
clue: ledetråd hint stikkord
definition: spørsmål forklaring definisjon betydning beskrivelse oversettelse
note: notat merknad kommentar
other: nummer dato eksempel
sides: forside bakside norsk engelsk tysk fransk spansk
board_row: linje rad
titles: liste ordliste ukas ukens uke øveord gloser trinn kapittel
categories: uttrykk ting sted dyr mat ordtak tittel yrke
topics: >-
  steder land by byer frukt farger klær kropp jul sang sanger musikk natur skole idrett vær yrker
  drikke kjendis bok
articles: en ei et å
explaining: som noe noen brukes ikke veldig eller når hvor man
errors: "#I/T #NAVN? #VERDI!"
names: tittel navn bok
one_word: Ord
