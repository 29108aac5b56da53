# Ebben a fájlban vannak a megfejtések. Ha játszani szeretnél, most zárd be.
format: 1
title: Családi est
language: hu
board: classic
known_words: [Csizmás, Itatja, Lúdas, Somlói]
puzzles:
  - Dal: Mennyből az angyal
  - Mese: Hol volt, hol nem volt
  - A térképen: Tihanyi apátság
  - Játék és ünnep: Kő, papír, olló
  - Szólás: Itatja az egereket
  - Közmondás: Sok kicsi sokra megy
  - Étel: Paprikás csirke
  - Természet: Négylevelű lóhere
  - Étel: Rakott krumpli
  - Játék és ünnep: Farsangi bál
  - Szólás: Él, mint hal a vízben
  - Közmondás: Az éhség a legjobb szakács
  - Közmondás: Aki mer, az nyer
  - Mese: Lúdas Matyi
  - Szólás: Kivágja a rezet
  - Játék és ünnep: Boldog új évet
  - A térképen: A Tisza-tó
  - Játék és ünnep: Itt a piros, hol a piros
  - Dal: Süss fel, nap
  - Természet: Fehér gólya
  - Természet: Magyar vizsla
  - Étel: Szegedi halászlé
  - Játék és ünnep: Ugróiskola
  - Dal: Boci, boci tarka
  - Dal: Ég a gyertya, ég
  - Természet: Szivárvány
  - A térképen: Hortobágy
  - Szólás: Falra hányt borsó
  - Közmondás: Minden kezdet nehéz
  - Szólás: Bal lábbal kelt fel
  - Mese: János vitéz
  - Dal: Hull a pelyhes fehér hó
  - Dal: Tavaszi szél vizet áraszt
  - Étel: Somlói galuska
  - Közmondás: Lassan járj, tovább érsz
  - Mese: Hamupipőke
  - Mese: Piroska és a farkas
  - Étel: Gulyásleves
  - Természet: Napraforgó
  - A térképen: Hősök tere
  - Közmondás: Ki mint vet, úgy arat
  - A térképen: Dunakanyar
  - Mese: Csizmás kandúr
  - Természet: Hóvirág
  - A térképen: Az egri vár
  - Szólás: Hab a tortán
  - Étel: Töltött káposzta
  - Játék és ünnep: Húsvéti locsolás
