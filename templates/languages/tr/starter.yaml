title: Benim oyunum
puzzles:
  - Deyim: Damlaya damlaya göl olur
  - Yer: İstanbul Boğazı
  - Yemek: Fıstıklı baklava
  - Hayvan: Küçük bir sincap
