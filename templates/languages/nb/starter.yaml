title: Mitt spill
puzzles:
  - Uttrykk: Bedre sent enn aldri
  - Sted: På toppen av fjellet
  - Mat og drikke: Vafler med / syltetøy
  - Dyr: Isbjørn og blåhval
