# Tento súbor obsahuje riešenia. Ak si chcete zahrať, hneď ho zatvorte.
format: 1
title: Rodinný večer
language: sk
board: classic
known_words: [Hraško, makom, Parené, Vyprážaný]
puzzles:
  - Pesnička: Kolo, kolo mlynské
  - Príroda: Medveď hnedý
  - Rozprávka: Janko Hraško
  - Ako sa hovorí: Zdravý ako buk
  - Príslovie: Všade dobre, doma najlepšie
  - Jedlo: Skalický trdelník
  - Rozprávka: Soľ nad zlato
  - Na mape: Bojnický zámok
  - Príslovie: Kto hľadá, ten nájde
  - Pesnička: Tichá noc, svätá noc
  - Hry a zvyky: Kameň, papier, nožnice
  - Ako sa hovorí: Kúpiť mačku vo vreci
  - Príslovie: Aký otec, taký syn
  - Na mape: Slovenský raj
  - Pesnička: Kohútik jarabý
  - Hry a zvyky: Veľkonočná šibačka
  - Na mape: Liptovská Mara
  - Pesnička: Maličká som
  - Rozprávka: Šípková Ruženka
  - Jedlo: Vyprážaný syr
  - Ako sa hovorí: Mať maslo na hlave
  - Príroda: Bocian biely
  - Jedlo: Vianočná kapustnica
  - Pesnička: Tancuj, tancuj, vykrúcaj
  - Príslovie: Lož má krátke nohy
  - Jedlo: Zemiakové placky
  - Rozprávka: Červená Čiapočka
  - Príroda: Kamzík vrchovský
  - Rozprávka: Kde bolo, tam bolo
  - Príslovie: Ráno je múdrejšie večera
  - Hry a zvyky: Štedrý večer
  - Ako sa hovorí: Držať palce
  - Hry a zvyky: Stavanie mája
  - Rozprávka: Popoluška
  - Ako sa hovorí: Mať hlavu v oblakoch
  - Na mape: Spišský hrad
  - Príroda: Babie leto
  - Hry a zvyky: Slepá baba
  - Jedlo: Parené buchty
  - Ako sa hovorí: Hádzať hrach na stenu
  - Príroda: Snežienka
  - Hry a zvyky: Zlatá brána
  - Na mape: Banská Štiavnica
  - Jedlo: Šúľance s makom
  - Pesnička: Pec nám spadla
  - Na mape: Štrbské pleso
  - Príroda: Veľký voz
  - Príslovie: Hlad je najlepší kuchár
