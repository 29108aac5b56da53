# Tässä tiedostossa ovat vastaukset. Sulje se nyt, jos haluat pelata itse.
format: 1
title: Perheen peli-ilta
language: fi
board: classic
known_words: [Vaka]
puzzles:
  - Sananlasku: Ei savua ilman tulta
  - Vapaa-aika: Pesäpallo
  - Laulu: Piiri pieni pyörii
  - Sanonta: Kuin kaksi marjaa
  - Ruoka: Mämmi
  - Vapaa-aika: Kirkonrotta
  - Luonto: Revontulet
  - Sanonta: Helppo nakki
  - Kartalla: Suomenlinna
  - Ruoka: Kalakukko
  - Luonto: Valkovuokko
  - Sanonta: Pitää peukkuja
  - Laulu: Jänis istui maassa
  - Sadut ja tarut: Olipa kerran
  - Sananlasku: Hiljaa hyvä tulee
  - Sanonta: Oma lehmä ojassa
  - Vapaa-aika: Mato-onki
  - Laulu: Tuiki, tuiki tähtönen
  - Sanonta: Jäitä hattuun
  - Kartalla: Vanha Porvoo
  - Ruoka: Lohikeitto
  - Kartalla: Ahvenanmaa
  - Luonto: Metsän kuningas
  - Sadut ja tarut: Vaka vanha Väinämöinen
  - Luonto: Sateenkaari
  - Sananlasku: Vahinko ei tule kello kaulassa
  - Sadut ja tarut: Punahilkka ja susi
  - Ruoka: Korvapuusti
  - Sanonta: Mennä metsään
  - Sadut ja tarut: Prinsessa Ruusunen
  - Sananlasku: Ahkeruus kovan onnen voittaa
  - Luonto: Leppäkerttu
  - Kartalla: Olavinlinna
  - Laulu: Ukko Nooa
  - Vapaa-aika: Kymmenen tikkua laudalla
  - Sananlasku: Rohkea rokan syö
  - Laulu: Paljon onnea vaan
  - Sananlasku: Harjoitus tekee mestarin
  - Ruoka: Hernekeitto ja pannukakku
  - Sadut ja tarut: Hannu ja Kerttu
  - Kartalla: Saimaan kanava
  - Vapaa-aika: Kivi, paperi, sakset
  - Luonto: Tuhansien järvien maa
  - Ruoka: Uudet perunat ja silli
  - Kartalla: Turun linna
  - Vapaa-aika: Rikkinäinen puhelin
  - Sadut ja tarut: Seitsemän veljestä
  - Laulu: Joulupuu on rakennettu
