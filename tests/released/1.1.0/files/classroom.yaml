# A Spinsheet game record. It holds the answers.
format: 1
players: [{name: Ada, bot: hard}, {name: Blaise, bot: normal}]
seed: 5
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
  bonus_letters: RTNSLE
  word_list: nb
  code_page: cp1252
  code: nb
board:
  rows: [11, 11, 11]
  wrap: balanced
  frame: {card: {width: 260, height: 190}, first_window: {left: 8, top: 16}, pitch: {across: 22.5, down: 54}, window: {width: 19, height: 18}, mark: {gap: 0, height: 5}, label: {left: 8, top: 4, width: 120, height: 8}}
rules:
  wheels: [[10, 2, 7, 4, 9, 1, 6, 3, 8, 5, 10, 3, 7, 1, 9, 4, 6, 2, 8, 5]]
  rounds: 4
  call_vowels: true
  one_letter: true
  vowel_price: 0
  minimum_win: 10
  tokens: 0
  token_saves_money: false
  tokens_carry_over: true
  seconds: {letter: 15, solve: 30}
  currency: "100"
numbers: [1, 2, 3, 4]
puzzles:
  - Ett ord: Birke- / beiner- / rennet
  - Ett ord: Sommer- / ferien
  - Bindeord: Barne- / og ungdom
  - Stor bokstav: Nord- / Norge
moves:
  - spin 6
  - spin 5
  - spin 1
  - call E
  - pass
  - spin 9
  - call R
  - pass
  - spin 3
  - call N
  - pass
  - spin 4
  - call T
  - pass
  - spin 1
  - call D
  - spin 4
  - call G
  - spin 5
  - call V
  - spin 2
  - call K
  - pass
  - spin 7
  - call M
  - spin 8
  - call U
  - spin 1
  - call I
  - solve PIRKE- WEINER- RENNET
  - spin 2
  - call S
  - spin 10
  - call W
  - spin 4
  - call L
  - spin 2
  - call P
  - spin 9
  - call F
  - spin 5
  - call H
  - spin 2
  - call B
  - solve BIRKE- BEINER- RENNET
  - spin 7
  - call E
  - pass
  - spin 7
  - call R
  - pass
  - spin 1
  - call N
  - pass
  - spin 7
  - call V
  - spin 7
  - call G
  - spin 2
  - call I
  - pass
  - spin 4
  - call S
  - pass
  - spin 3
  - call F
  - pass
  - spin 7
  - call K
  - spin 1
  - call M
  - solve SOMMER- FERIEN
  - spin 1
  - call E
  - pass
  - spin 7
  - call A
  - pass
  - spin 9
  - call G
  - pass
  - spin 9
  - call T
  - spin 9
  - call O
  - solve HADDE- OG UNGDOM
  - spin 4
  - call M
  - pass
  - spin 4
  - call D
  - pass
  - spin 1
  - call N
  - pass
  - spin 5
  - call U
  - solve BARNE- OG UNGDOM
  - spin 5
  - call E
  - pass
  - spin 4
  - call R
  - pass
  - spin 9
  - call T
  - spin 4
  - call O
  - pass
  - spin 3
  - call N
  - solve NORD- NORGE
