title: Moja igra
puzzles:
  - Poslovica: Bolje ikad nego nikad
  - Mjesto: Plitvička jezera
  - Hrana: Palačinke s džemom
  - Životinja: Smeđi medvjed
