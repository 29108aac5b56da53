# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: odpověď řešení tajenka
text: text fráze věta
word: hádanka slovo slovíčko pojem heslo výraz slova slovíčka
category: kategorie
topic: téma okruh
clue: nápověda indicie
definition: otázka definice význam vysvětlení popis překlad
note: poznámka poznámky komentář
other: číslo datum příklad pořadí
sides: česky čeština anglicky angličtina německy němčina
board_row: řádek
titles: seznam slova slovíčka slovní zásoba týden lekce kapitola třída
categories: přísloví rčení místo zvíře jídlo pohádka povolání
topics: >-
  zvířata místa země stát město města ovoce zelenina barvy oblečení hudba písnička příroda škola věc
  osoba rostliny vánoce
explaining: který která které něco někdo velmi nebo když slouží
errors: "#NENÍ_K_DISPOZICI #NÁZEV? #HODNOTA! #ODKAZ! #DĚLENÍ_NULOU! #ČÍSLO!"
one_word: Slovo
