board: copied-board.yaml
rules: copied-rules.yaml
theme: copied-theme.yaml
language: copied-nb.yaml
puzzles:
  - Dyr: Isbjørn og blåhval
  - Sted: På toppen av fjellet
