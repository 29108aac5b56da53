title: Mijn spel
puzzles:
  - Uitdrukking: Beter laat dan nooit
  - Plaats: Een dagje aan zee
  - Eten: Appeltaart met slagroom
  - Dier: Kleine ijsbeer
