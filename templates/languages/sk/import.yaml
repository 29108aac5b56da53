# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: odpoveď riešenie tajnička
text: text fráza veta
word: hádanka slovo slovíčko pojem heslo výraz slová
category: kategória kategórie
topic: téma okruh
clue: nápoveda pomôcka indícia
definition: otázka definícia význam vysvetlenie popis opis preklad
note: poznámka poznámky komentár
other: číslo dátum príklad poradie
sides: slovensky slovenčina anglicky angličtina nemecky nemčina
board_row: riadok
titles: zoznam slová slovíčka slovná zásoba týždeň lekcia kapitola trieda
categories: príslovie porekadlo miesto zviera jedlo rozprávka povolanie
topics: >-
  zvieratá miesta krajina štát mesto mestá ovocie zelenina farby oblečenie hudba pesnička príroda
  škola vec osoba rastliny vianoce
explaining: ktorý ktorá ktoré niečo niekto veľmi alebo keď slúži
errors: "#NEDOSTUPNÝ #NÁZOV? #HODNOTA! #ODKAZ! #DELENIENULOU! #ČÍSLO!"
one_word: Slovo
