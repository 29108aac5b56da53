# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: antwort lösung
text: text satz
word: rätsel begriff wort lösungswort wörter lernwort vokabel nomen woerter begriffe
category: kategorie
topic: thema rubrik kategorien
clue: hinweis tipp
definition: frage erklärung definition bedeutung beschreibung übersetzung umschreibung
note: kommentar notiz bemerkung
other: nummer datum artikel beispiel autor jahr plural wortart
sides: vorderseite rückseite deutsch englisch französisch spanisch latein
board_row: zeile reihe
wrappers: wörter woerter begriffe vokabeln
titles: liste wortliste lernwörter wörter vokabeln wortschatz woche lektion klasse kapitel
categories: redewendung sprichwort ort tier tiere essen beruf
topics: >-
  orte land länder stadt städte obst gemüse farben kleidung körper weihnachten lied musik natur
  schule wetter berufe ding gegenstand filme haushalt küche pflanzen
articles: der die das ein eine sich
explaining: etwas jemand man nicht sehr oder wenn wo womit zum
errors: "#NV #WERT! #BEZUG! #ZAHL!"
names: titel name film buch lied land stadt hauptstadt
one_word: Wort
