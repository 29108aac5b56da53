# Every setting, and every way to write a puzzle.
format: 1
title: Spilakvöld
theme: own-theme.yaml
picture: picture.png
language: own-language.yaml
board: own-board.yaml
rules: own-rules.yaml
paper: letter
digits: called
case: typed
first_number: 97
known_words: [Tromsø]
ignore: [short-sheet]
puzzles:
  - Staður: Þingvellir & Tromsø
  - Dagur: 17.06.1944
  - category: Matur
    rows: ["", "   Rúgbrauð", " 2 kg"]
    note: Placed by hand
  - category: Náttúra
    text: Norðurljós yfir Esju
    hint: Green, and up in the sky
    open: RS
    note: For Grandma
  - hint: Teapot
  - open: Sesame
  - picture: Postcard
