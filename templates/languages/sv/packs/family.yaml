# Den här filen innehåller svaren. Stäng den nu om du vill spela själv.
format: 1
title: Familjekväll
language: sv
board: classic
puzzles:
  - Djur och natur: Igelkott
  - Talesätt: Ana ugglor i mossen
  - Sagor: Nils Holgersson
  - Visa: Bä, bä, vita lamm
  - På kartan: Gamla stan
  - Mat och fika: Sill och potatis
  - Sagor: Rödluvan och vargen
  - Fest och högtid: Luciatåg
  - Fest och högtid: Gott nytt år
  - Sagor: Törnrosa
  - Visa: Ja, må han leva
  - På kartan: Visby ringmur
  - På kartan: Vänern och Vättern
  - Visa: Små grodorna
  - Lek och fritid: Hoppa hage
  - Djur och natur: Vitsippor
  - Sagor: Hans och Greta
  - Mat och fika: Kanelbullar
  - Talesätt: Lätt som en plätt
  - Lek och fritid: Sten, sax, påse
  - Fest och högtid: Dans kring granen
  - Talesätt: Borta bra men hemma bäst
  - Mat och fika: Korv med bröd
  - Lek och fritid: Åka pulka
  - Visa: Ekorrn satt i granen
  - Djur och natur: Skogens konung
  - Fest och högtid: Dopp i grytan
  - Mat och fika: Ärtsoppa och pannkakor
  - Sagor: Det var en gång
  - På kartan: Kebnekaise
  - Fest och högtid: Kräftskiva
  - Djur och natur: Blixt och dunder
  - Djur och natur: Gula kantareller
  - Mat och fika: Sju sorters kakor
  - Fest och högtid: Glad påsk
  - Lek och fritid: Spela brännboll
  - Lek och fritid: Hela havet stormar
  - På kartan: Göta kanal
  - Talesätt: Övning ger färdighet
  - Visa: Björnen sover
  - Talesätt: Ingen ko på isen
  - Mat och fika: Janssons frestelse
  - På kartan: Höga kusten
  - Sagor: Bockarna Bruse
  - Djur och natur: Norrsken
  - Lek och fritid: Kurragömma
  - Talesätt: Lagom är bäst
  - Visa: Blinka lilla stjärna
