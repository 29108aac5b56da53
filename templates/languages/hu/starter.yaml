title: Az én játékom
puzzles:
  - Kifejezés: Jobb későn mint soha
  - Hely: A Balaton partján
  - Étel: Túrós palacsinta
  - Állat: Őz és szarvas
