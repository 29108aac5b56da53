title: Il mio gioco
puzzles:
  - Frase: Meglio tardi che mai
  - Luogo: Una città sul mare
  - Cibo: Gelato al cioccolato
  - Animale: Orso polare
