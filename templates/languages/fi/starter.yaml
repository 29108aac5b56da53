title: Oma peli
puzzles:
  - Sanonta: Oma maa mansikka
  - Paikka: Mökki järven rannalla
  - Ruoka: Ruisleipä ja juusto
  - Eläin: Karhu ja kettu
