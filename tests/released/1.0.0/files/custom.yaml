format: 1
title: Spilakvöld
language: language.yaml
board: board.yaml
rules: rules.yaml
paper: letter
first_number: 97
known_words: [Tromsø]
ignore: [short-sheet]
puzzles:
  - Staður: Þingvellir & Tromsø
  - Dýr: Hestur og / köttur
  - category: Matur
    rows: ["", "   Rúgbrauð", " 2 kg"]
    note: By hand
  - category: Náttúra
    text: Norðurljós yfir Esju
  - Orð: NO
