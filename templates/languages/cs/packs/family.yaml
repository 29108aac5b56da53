# Tento soubor obsahuje řešení. Pokud si chcete zahrát, hned ho zavřete.
format: 1
title: Rodinný večer
language: cs
board: classic
known_words: [vař]
puzzles:
  - Na mapě: Krkonoše
  - Hry a zvyky: Hra na schovávanou
  - Jídlo: Vánoční cukroví
  - Pohádka: Hrnečku, vař
  - Na mapě: Karlovy Vary
  - Pohádka: Červená Karkulka
  - Písnička: Prší, prší, jen se leje
  - Rčení: Házet hrách na zeď
  - Jídlo: Rajská omáčka
  - Přísloví: Lež má krátké nohy
  - Příroda: Velký vůz
  - Na mapě: Máchovo jezero
  - Pohádka: Sůl nad zlato
  - Příroda: Pampeliška
  - Hry a zvyky: Mikuláš, čert a anděl
  - Přísloví: Všude dobře, doma nejlíp
  - Rčení: Dělat z komára velblouda
  - Hry a zvyky: Kámen, nůžky, papír
  - Písnička: Kočka leze dírou
  - Přísloví: Bez práce nejsou koláče
  - Hry a zvyky: Slepá bába
  - Jídlo: Bramborový salát
  - Příroda: Lípa srdčitá
  - Rčení: Mít hlavu v oblacích
  - Přísloví: Kdo se bojí, nesmí do lesa
  - Rčení: Držet palce
  - Jídlo: Smažený sýr
  - Na mapě: Český Krumlov
  - Příroda: Babí léto
  - Písnička: Kolo, kolo mlýnský
  - Na mapě: Pražský hrad
  - Jídlo: Jablečný závin
  - Písnička: Pec nám spadla
  - Jídlo: Svíčková na smetaně
  - Pohádka: Šípková Růženka
  - Přísloví: Ráno moudřejší večera
  - Písnička: Skákal pes přes oves
  - Pohádka: Perníková chaloupka
  - Rčení: Koupit zajíce v pytli
  - Příroda: Hromy a blesky
  - Na mapě: Karlův most
  - Hry a zvyky: Pouštění draka
  - Rčení: Chodit kolem horké kaše
  - Příroda: Čáp bílý
  - Pohádka: Zlatovláska
  - Písnička: Holka modrooká
  - Hry a zvyky: Tichá pošta
  - Přísloví: Hlad je nejlepší kuchař
