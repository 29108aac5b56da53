title: Meu jogo
puzzles:
  - Frase: Antes tarde do que nunca
  - Lugar: Uma casa na praia
  - Comida: Pão com manteiga
  - Animal: Tubarão branco
