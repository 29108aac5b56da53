# In dit bestand staan de antwoorden. Sluit het nu als je zelf wilt meespelen.
format: 1
title: Spelletjesavond
language: nl
board: classic
known_words: [muisjes]
puzzles:
  - Uitdrukking: Met de deur in huis vallen
  - Spel en feest: Steen, papier, schaar
  - Natuur: Donder en bliksem
  - Liedje: Schipper, mag ik overvaren
  - Sprookje: Hans en Grietje
  - Op de kaart: De molens van Kinderdijk
  - Eten: Erwtensoep
  - Spreekwoord: Na regen komt zonneschijn
  - Natuur: Weer en wind
  - Spreekwoord: Haastige spoed is zelden goed
  - Spel en feest: Je schoen zetten
  - Liedje: In de maneschijn
  - Spreekwoord: Jong geleerd, oud gedaan
  - Op de kaart: Den Haag
  - Liedje: Vader Jacob
  - Eten: Poffertjes
  - Sprookje: De gelaarsde kat
  - Natuur: Eb en vloed
  - Op de kaart: De Hoge Veluwe
  - Spel en feest: Zaklopen
  - Sprookje: Doornroosje
  - Spreekwoord: Oost west, thuis best
  - Uitdrukking: De kat uit de boom kijken
  - Liedje: Altijd is Kortjakje ziek
  - Op de kaart: De haven van Rotterdam
  - Spreekwoord: Oefening baart kunst
  - Eten: Boerenkool met worst
  - Spel en feest: Pakjesavond
  - Op de kaart: Giethoorn
  - Liedje: Slaap, kindje, slaap
  - Uitdrukking: Een oogje in het zeil houden
  - Spel en feest: Schaatsen op natuurijs
  - Eten: Hollandse nieuwe
  - Uitdrukking: Als een vis in het water
  - Spel en feest: Koekhappen
  - Sprookje: Klein Duimpje
  - Natuur: Vallende ster
  - Eten: Pannenkoek met stroop
  - Sprookje: Roodkapje
  - Uitdrukking: Een fluitje van een cent
  - Natuur: Ooievaar
  - Uitdrukking: Helaas pindakaas
  - Spreekwoord: Eerlijk duurt het langst
  - Eten: Beschuit met muisjes
  - Sprookje: Er was eens
  - Natuur: Zonnebloem
  - Liedje: Berend Botje
  - Op de kaart: De Afsluitdijk
