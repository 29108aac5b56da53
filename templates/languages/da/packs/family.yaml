# Denne fil indeholder svarene. Luk den nu, hvis du selv vil spille med.
format: 1
title: Familieaften
language: da
board: classic
known_words: [Fyrtøjet, Rosinen]
puzzles:
  - Leg og fritid: Gemmeleg
  - Talemåde: Ingen ko på isen
  - På kortet: Rundetårn
  - Mad: Rugbrød med leverpostej
  - Dyr og natur: Lyn og torden
  - Eventyr: Klods-Hans
  - Leg og fritid: Sten, saks, papir
  - Sang: Bjørnen sover
  - Sang: Lille Peter Edderkop
  - Talemåde: Øvelse gør mester
  - Mad: Stegt flæsk
  - Leg og fritid: Snobrød over bål
  - På kortet: Grenen ved Skagen
  - Talemåde: Ugler i mosen
  - Fest og højtid: Dans om juletræet
  - Mad: Røde pølser
  - Eventyr: Den grimme ælling
  - Dyr og natur: Pindsvin
  - På kortet: Kronborg Slot
  - Sang: Mester Jakob
  - Fest og højtid: Tillykke med dagen
  - På kortet: Roskilde Domkirke
  - Talemåde: Ude godt, men hjemme bedst
  - Eventyr: Ole Lukøje
  - Eventyr: Der var engang
  - På kortet: Den Lille Havfrue
  - Dyr og natur: Ebbe og flod
  - Leg og fritid: Spille rundbold
  - Dyr og natur: Sort sol
  - Fest og højtid: Sankthans
  - Mad: Boller i karry
  - Sang: Højt fra træets grønne top
  - Mad: Frikadeller
  - Eventyr: Kejserens nye klæder
  - Leg og fritid: Fange krabber
  - Fest og højtid: Godt nytår
  - På kortet: Møns Klint
  - Talemåde: Klap lige hesten
  - Sang: I skovens dybe stille ro
  - Mad: Brændende kærlighed
  - Fest og højtid: Slå katten af tønden
  - Talemåde: Rosinen i pølseenden
  - Leg og fritid: Kryds og bolle
  - Dyr og natur: Mariehøne
  - Sang: Der er et yndigt land
  - Fest og højtid: Mandelgave
  - Dyr og natur: De lyse nætter
  - Eventyr: Fyrtøjet
