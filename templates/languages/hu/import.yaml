# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: válasz megoldás megfejtés
text: szöveg kifejezés mondat
word: rejtvény feladvány szó fogalom szavak
category: kategória
topic: téma témakör
clue: segítség tipp
definition: kérdés meghatározás jelentés magyarázat leírás fordítás
note: megjegyzés
other: sorszám dátum példa
sides: magyar angol német
wrappers: szavak
titles: szólista szavak szókincs lecke
categories: kifejezés közmondás
topics: állat állatok ország város gyümölcs étel foglalkozás zene természet tárgy szólás növény
articles: a az egy
explaining: ami amely aki amit ahol valami valaki nagyon vagy
errors: "#HIÁNYZIK #NÉV? #ÉRTÉK! #HIV!"
one_word: Szó
