# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: odpowiedź rozwiązanie hasło
text: tekst fraza zdanie
word: zagadka słowo pojęcie słówko słowa słówka
category: kategoria kategorie
topic: temat
clue: podpowiedź wskazówka
definition: pytanie definicja znaczenie wyjaśnienie opis tłumaczenie
note: uwagi komentarz notatka
other: numer data przykład lp
sides: przód tył polski angielski niemiecki
board_row: wiersz
wrappers: hasła hasla słowa slowa
titles: lista słówka słownictwo tydzień lekcja rozdział
categories: powiedzenie przysłowie miejsce
topics: >-
  zwierzę zwierzęta państwo państwa miasto miasta owoce kolory jedzenie zawód zawody muzyka
  przyroda szkoła rzecz osoba przysłowia rośliny
explaining: który która które coś ktoś bardzo lub służy osoba
errors: "#N/D! #NAZWA? #ARG! #ADR!"
names: tytuł nazwa
one_word: Słowo
