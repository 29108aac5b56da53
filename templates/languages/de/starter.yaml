title: Mein Spiel
puzzles:
  - Redewendung: Übung macht den Meister
  - Ort: Hoch in den Bergen
  - Essen: Brezel mit Käse
  - Tier: Der große Eisbär
