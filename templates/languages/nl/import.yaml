# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: antwoord oplossing
text: tekst zin uitdrukking
word: puzzel woord begrip woorden
category: categorie
topic: thema rubriek onderwerp
clue: hint aanwijzing
definition: vraag betekenis uitleg definitie omschrijving vertaling
note: opmerking notitie
other: nummer datum lidwoord voorbeeld
sides: voorkant achterkant nederlands engels duits frans
board_row: regel
wrappers: woorden
titles: lijst woordenlijst woorden woordjes week groep hoofdstuk
categories: uitdrukking plaats dier
topics: >-
  dieren eten landen steden fruit kleuren kleding beroep beroepen muziek natuur weer spreekwoord
  gezegde voorwerp
articles: de het een
explaining: iets iemand niet heel erg waar waarmee wordt
errors: "#N/B #NAAM? #WAARDE! #VERW!"
names: titel naam boek land stad
one_word: Woord
