# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: svar lösning
text: text mening fras uttryck
word: gåta pussel ord begrepp glosa glosor
category: kategori kategorier
topic: tema ämne
clue: ledtråd
definition: fråga förklaring definition betydelse beskrivning översättning
note: kommentar anteckning
other: nummer datum exempel
sides: framsida baksida svenska engelska tyska franska spanska
board_row: rad
wrappers: ord glosor
titles: lista ordlista veckans vecka glosor kapitel
categories: uttryck yrke plats djur mat
topics: >-
  platser länder städer frukt färger kläder kropp jul sång musik natur skola ordspråk väder sak
  saker yrken
articles: en ett att
explaining: som något någon används inte mycket eller när där man
errors: "#SAKNAS! #NAMN? #VÄRDEFEL! #REFERENS!"
names: titel namn
one_word: Ord
