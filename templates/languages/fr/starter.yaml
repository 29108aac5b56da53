title: Mon jeu
puzzles:
  - Expression: Mieux vaut tard que jamais
  - Lieu: Au bord de la mer
  - Cuisine: Crêpe au chocolat
  - Animal: Éléphant d'Afrique
