# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: răspuns soluție
text: text frază propoziție
word: ghicitoare cuvânt termen cuvinte
category: categorie categoria
topic: temă subiect domeniu
clue: indiciu
definition: întrebare definiție sens explicație descriere traducere
note: notă observații comentariu
other: număr data exemplu
sides: română engleză franceză germană
board_row: rând
wrappers: cuvinte
titles: listă cuvinte vocabular săptămâna lecția capitolul clasa
categories: proverb expresie zicătoare loc mâncare animale meserie
topics: >-
  locuri țară țări oraș orașe fructe legume culori haine muzică cântec natură școală obiect povești
  meserii plante sărbători
articles: un o
explaining: care ceva cineva foarte sau când unde folosit
errors: "#NUME? #VALOARE!"
one_word: Cuvânt
