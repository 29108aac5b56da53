title: Mi juego
puzzles:
  - Frase: Más vale tarde que nunca
  - Lugar: En lo alto de la montaña
  - Comida: Tortilla de patatas
  - Animal: Tiburón blanco
