# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: vastaus ratkaisu
text: teksti lause
word: tehtävä arvoitus sana käsite sanat
category: kategoria
topic: aihe luokka
clue: vihje
definition: kysymys selitys määritelmä merkitys kuvaus käännös
note: kommentti huomautus
other: numero esimerkki
sides: suomi englanti ruotsi saksa
board_row: rivi
wrappers: sanat
titles: sanasto sanalista viikon viikko kappale
categories: sanonta paikka eläin
topics: >-
  eläimet ruoka ruoat paikat maat kaupungit ammatti ammatit urheilu elokuva luonto musiikki
  sananlasku esine
explaining: joka jossa jolla jota jokin joku hyvin tai
errors: "#PUUTTUU! #NIMI? #ARVO! #VIITTAUS!"
one_word: Sana
