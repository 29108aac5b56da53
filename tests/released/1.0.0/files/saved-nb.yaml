# A Spinsheet game record. It holds the answers.
format: 1
title: Mitt spill
players: [Åse, Bo]
seed: 11
clock: false
paper: a4
language:
  name: Norwegian
  letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ
  vowels: AEIOUYÆØÅ
  folds: {}
  upper: {}
  and: og
  currency: "100 kr"
  frequencies: {A: 5.79, B: 1.37, C: 0.13, D: 4.64, E: 16.03, F: 2.04, G: 4.05, H: 1.78, I: 6, J: 1.19, K: 3.97, L: 5.04, M: 3.4, "N": 7.41, O: 5.01, P: 1.79, Q: 0.01, R: 8.75, S: 5.51, T: 7.94, U: 1.56, V: 2.68, W: 0.05, X: 0.02, "Y": 0.62, Z: 0.01, Æ: 0.24, Ø: 0.85, Å: 2.13}
  word_list: nb
  code_page: cp1252
board:
  rows: [11, 11, 11]
  wrap: balanced
  frame: {card: {width: 260, height: 190}, first_window: {left: 8, top: 16}, pitch: {across: 22.5, down: 54}, window: {width: 19, height: 18}, mark: {gap: 0, height: 5}, label: {left: 8, top: 4, width: 120, height: 8}}
rules:
  wheels: [[750, 250, 300, 200, 100, 500, 400, 300, 200, bankrupt, 500, 200, 400, 300, lose-turn, 200, 150, 450, free-spin, 250, 400, 350, 600, 900]]
  rounds: 4
  vowel_price: 250
  minimum_win: 500
  tokens: 10
  token_saves_money: false
  tokens_carry_over: true
  seconds: {letter: 5, solve: 10}
  currency: "100 kr"
numbers: [1, 2, 3, 4]
puzzles:
  - Uttrykk: Bedre sent enn aldri
  - Sted: På toppen av fjellet
  - Mat og drikke: Vafler med / syltetøy
  - Dyr: Isbjørn og blåhval
moves:
  - spin 450
  - spin 400
  - spin 300
  - call N
