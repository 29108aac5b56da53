puzzles:
  - One word: Congratu- / lations
  - Other hyphens: Mother-in- / law
  - Two words: Well- / known
  - Plural: Hippopota- / muses
  - Forced: Pride and / Prejudice
  - Slash: AC/DC on tour
  - category: Open letters
    text: Thunder- / storms
    open: RSTLNE
  - Digits: Route 66
