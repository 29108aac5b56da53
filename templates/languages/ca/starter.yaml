title: El meu joc
puzzles:
  - Dita: Val més tard que mai
  - Lloc: Un poble de muntanya
  - Menjar: Pa amb tomàquet
  - Animal: Tauró blanc
