# A Spinsheet game record. It holds the answers.
format: 1
title: Zoo day
players: [Owls, Foxes]
seed: 321780
clock: false
paper: a4
picture: "../picture.jpg"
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
  wheels: [[750, 250, 300, 200, 100, 500, 400, 300, 200, bankrupt, 500, 200, 400, 300, lose-turn, 200, 150, 450, free-spin, 250, 400, 350, 600, 900]]
  rounds: 4
  vowel_price: 250
  minimum_win: 500
  tokens: 10
  token_saves_money: false
  tokens_carry_over: true
  seconds: {letter: 5, solve: 10}
  currency: "$100"
theme:
  colours: {text: "#33272a", muted: "#655658", heading: "#833c50", main: "#f8e8e3", accent: "#cfac66", tint: "#fbf2ef", tile: "#ffffff", blank: "#a36877", palette: ["#9f4c61", "#f8e3dc", "#56725d", "#f3e4c3", "#5a6b8c", "#d3dfc9"]}
  ornament: leaves
  lettering: serif
  outlines: false
  text_scale: 1
numbers: [1, 2, 3, 4]
puzzles:
  - Animal: Polar bear
  - Place: Under the sea
  - category: Food
    text: Apple pie
    hint: Sweet and round
  - Thing: Rubber boots
moves:
  - spin 250
  - spin 900
  - spin free-spin
  - spin 200
  - call R
