# A Spinsheet game record. It holds the answers.
format: 1
players: [{name: Ada, bot: hard}, {name: Blaise, bot: normal}]
seed: 5
paper: a4
language:
  name: English
  letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
  vowels: AEIOU
  folds: {}
  upper: {}
  and: and
  currency: "$100"
  frequencies: {A: 8.17, B: 1.56, C: 2.9, D: 3.7, E: 12.05, F: 2.22, G: 2.11, H: 5.13, I: 7.34, J: 0.22, K: 0.86, L: 4.1, M: 2.54, "N": 7.05, O: 7.98, P: 1.98, Q: 0.08, R: 5.95, S: 6.37, T: 9.36, U: 2.9, V: 1.06, W: 2.01, X: 0.18, "Y": 2.09, Z: 0.07}
  bonus_letters: RSTLNE
  word_list: en
  code_page: cp1252
  code: en
board:
  rows: [11, 11, 11]
  wrap: balanced
  frame: {card: {width: 260, height: 190}, first_window: {left: 8, top: 16}, pitch: {across: 22.5, down: 54}, window: {width: 19, height: 18}, mark: {gap: 0, height: 5}, label: {left: 8, top: 4, width: 120, height: 8}}
rules:
  wheels: [[750, 250, 300, 200, 100, 500, 400, 300, 200, bankrupt, 500, 200, 400, 300, lose-turn, 200, 150, 450, free-spin, 250, 400, 350, 600, 900], [1000, 300, 400, 250, 200, 600, 500, 350, 300, bankrupt, 600, 250, 500, 400, lose-turn, 300, 250, 550, free-spin, 350, 500, 450, 700, 900], [2500, 350, 500, 300, 250, 700, 600, 400, 350, bankrupt, 800, 300, 600, 500, lose-turn, 400, 300, 650, free-spin, 450, 600, bankrupt, 750, 1000], [5000, 400, 600, 350, 300, 900, 700, 500, 450, bankrupt, 1000, 400, 700, 600, lose-turn, 500, 400, 800, free-spin, 550, 750, bankrupt, 900, 1500]]
  schedule: [toss-up 1000, toss-up 2000, round, round, round, toss-up 3000, speed-up 1000, bonus 25000]
  bonus: {open: RSTLNE, consonants: 3, vowels: 1}
  vowel_price: 250
  minimum_win: 500
  tokens: 10
  token_saves_money: false
  tokens_carry_over: true
  seconds: {letter: 5, solve: 10}
  currency: "$100"
numbers: [1, 2, 3, 4, 5, 6, 7, 8]
puzzles:
  - One word: Congratu- / lations
  - Other hyphens: Mother-in- / law
  - Two words: Well- / known
  - Plural: Hippopota- / muses
  - Forced: Pride and / Prejudice
  - Slash: AC/DC on tour
  - category: Open letters
    text: Thunder- / storms
    open: RSTLNE
  - Digits: Route 66
moves:
  - reveal 3
  - reveal 5
  - reveal 4
  - reveal 8
  - reveal 14
  - reveal 15
  - reveal 18
  - reveal 2
  - reveal 17
  - buzz 1
  - solve CONGRATS- NATIONS
  - reveal 6
  - reveal 13
  - reveal 16
  - reveal 19
  - buzz 2
  - solve CONGRATS- LATIONS
  - reveal 13
  - reveal 8
  - reveal 1
  - reveal 5
  - reveal 4
  - reveal 14
  - reveal 3
  - reveal 12
  - reveal 6
  - reveal 9
  - buzz 2
  - solve MOTHER-IN- LAW
  - spin 250
  - call F
  - spin 900
  - call T
  - spin 150
  - call C
  - spin 150
  - call N
  - buy O
  - spin lose-turn
  - spin free-spin
  - spin 400
  - call W
  - spin 200
  - call K
  - buy E
  - solve WELL- KNOWN
  - spin 900
  - call T
  - buy E
  - buy I
  - buy O
  - spin 500
  - call S
  - buy A
  - buy U
  - spin lose-turn
  - spin bankrupt
  - token
  - spin 250
  - call B
  - spin 500
  - call F
  - spin 500
  - call N
  - spin free-spin
  - spin 450
  - call M
  - spin 600
  - call R
  - token
  - spin 600
  - call H
  - spin 300
  - call L
  - spin 250
  - call C
  - spin 300
  - call D
  - spin 500
  - call G
  - spin 400
  - call Y
  - spin 400
  - call W
  - spin 450
  - call P
  - solve HIPPOPOTA- MUSES
  - spin free-spin
  - spin 350
  - call T
  - token
  - spin lose-turn
  - spin 300
  - call N
  - buy E
  - spin 600
  - call D
  - spin lose-turn
  - spin 650
  - call R
  - spin 700
  - call P
  - solve PRIDE AND PREJUDICE
  - reveal 4
  - reveal 3
  - reveal 20
  - reveal 7
  - reveal 19
  - reveal 15
  - reveal 14
  - reveal 18
  - reveal 17
  - reveal 6
  - buzz 2
  - solve AC/DC ON TOUR
  - spin 900
  - call H
  - solve THUNDER- STORMS
  - pick H P C O
  - solve ROUTE 66
