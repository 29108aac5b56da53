title: Moja hra
puzzles:
  - Príslovie: Bez práce nie sú koláče
  - Miesto: Vysoké Tatry
  - Jedlo: Bryndzové halušky
  - Zviera: Ľadový medveď
