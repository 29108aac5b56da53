title: Mit spil
puzzles:
  - Udtryk: Bedre sent end aldrig
  - Sted: En tur i skoven
  - Mad: Rødgrød med fløde
  - Dyr: Isbjørn og blåhval
