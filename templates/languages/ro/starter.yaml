title: Jocul meu
puzzles:
  - Proverb: Graba strică treaba
  - Loc: Delta Dunării
  - Mâncare: Mămăligă cu brânză
  - Animal: Ursul și vulpea
