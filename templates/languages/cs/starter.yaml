title: Moje hra
puzzles:
  - Přísloví: Kdo hledá, ten najde
  - Místo: Chata u rybníka
  - Jídlo: Švestkové knedlíky
  - Zvíře: Lední medvěd
