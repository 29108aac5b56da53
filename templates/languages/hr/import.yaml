# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: odgovor rješenje
text: tekst fraza rečenica
word: zagonetka riječ pojam izraz riječi
category: kategorija kategorije
topic: tema područje
clue: natuknica trag pomoć
definition: pitanje definicija značenje objašnjenje opis prijevod
note: napomena bilješka komentar
other: broj datum primjer
sides: hrvatski engleski njemački talijanski
board_row: redak
titles: popis riječi rječnik vokabular tjedan lekcija poglavlje razred
categories: poslovica izreka mjesto životinja hrana zanimanje
topics: >-
  životinje mjesta država države grad gradovi voće povrće boje odjeća glazba pjesma priroda škola
  stvar osoba biljke običaji
explaining: koji koja koje nešto netko vrlo ili kada služi
errors: "#N/D #NAZIV? #VRIJEDNOST! #DIJ/0! #BROJ!"
one_word: Riječ
