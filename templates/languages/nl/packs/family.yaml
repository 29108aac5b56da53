# In dit bestand staan de antwoorden. Sluit het nu als je zelf wilt meespelen.
format: 1
title: Spelletjesavond
language: nl
board: classic
known_words: [muisjes]
puzzles:
  - Uitdrukking: Als een vis in het water
  - Sprookje: Doornroosje
  - Spel en feest: Pakjesavond
  - Spreekwoord: Na regen komt zonneschijn
  - Spreekwoord: Jong geleerd, oud gedaan
  - Natuur: Klavertje vier
  - Spel en feest: Koekhappen
  - Liedje: Vader Jacob
  - Eten: Hollandse nieuwe
  - Spreekwoord: Haastige spoed is zelden goed
  - Sprookje: Roodkapje
  - Op de kaart: De Hoge Veluwe
  - Sprookje: De gelaarsde kat
  - Op de kaart: Giethoorn
  - Uitdrukking: De kat uit de boom kijken
  - Eten: Beschuit met muisjes
  - Uitdrukking: Met de deur in huis vallen
  - Spel en feest: Steen, papier, schaar
  - Spreekwoord: Eerlijk duurt het langst
  - Liedje: Schipper, mag ik overvaren
  - Natuur: Weer en wind
  - Op de kaart: De molens van Kinderdijk
  - Eten: Boerenkool met worst
  - Spel en feest: Schaatsen op natuurijs
  - Sprookje: Er was eens
  - Eten: Erwtensoep
  - Spel en feest: Je schoen zetten
  - Liedje: Altijd is Kortjakje ziek
  - Natuur: Ooievaar
  - Uitdrukking: Helaas pindakaas
  - Liedje: Berend Botje
  - Sprookje: Klein Duimpje
  - Spreekwoord: Oost west, thuis best
  - Liedje: Slaap, kindje, slaap
  - Natuur: Donder en bliksem
  - Op de kaart: De Afsluitdijk
  - Op de kaart: De haven van Rotterdam
  - Natuur: Vallende ster
  - Spel en feest: Touwtje springen
  - Eten: Poffertjes
  - Op de kaart: Den Haag
  - Sprookje: Hans en Grietje
  - Liedje: In de maneschijn
  - Uitdrukking: Een fluitje van een cent
  - Natuur: Eb en vloed
  - Eten: Pannenkoek met stroop
  - Spreekwoord: Oefening baart kunst
  - Uitdrukking: Een oogje in het zeil houden
