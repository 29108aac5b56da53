# A Spinsheet game record. It holds the answers.
format: 1
title: Spilakvöld
players: [{name: Ada, bot: hard}, {name: Blaise, bot: easy}]
seed: 3
paper: letter
language:
  name: Icelandic
  letters: AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ
  vowels: AÁEÉIÍOÓUÚYÝÆÖ
  folds: {Ø: Ö}
  upper: {}
  and: og
  currency: "100 kr."
  frequencies: {A: 9, Á: 0.5, B: 0.5, C: 0.5, D: 0.5, Ð: 0.5, E: 6, É: 0.5, F: 0.5, G: 0.5, H: 0.5, I: 7, Í: 0.5, J: 0.5, K: 0.5, L: 0.5, M: 0.5, "N": 8, O: 0.5, Ó: 0.5, P: 0.5, Q: 0.5, R: 8, S: 0.5, T: 0.5, U: 0.5, Ú: 0.5, V: 0.5, W: 0.5, X: 0.5, "Y": 0.5, Ý: 0.5, Z: 0.5, Þ: 0.5, Æ: 0.5, Ö: 0.5}
  word_list: is
  code_page: cp1252
board:
  rows: [9, 12, 9]
  wrap: fill
  frame: {card: {width: 250, height: 185}, first_window: {left: 9, top: 17.5}, pitch: {across: 19.5, down: 52}, window: {width: 16.5, height: 16}, mark: {gap: 1, height: 4}, label: {left: 10, top: 4, width: 110, height: 9}}
rules:
  wheels: [[100, 200, 300, bankrupt, free-spin], [400, 800, lose-turn, bankrupt, free-spin]]
  rounds: 3
  vowel_price: 150
  minimum_win: 600
  tokens: 2
  token_saves_money: true
  tokens_carry_over: false
  seconds: {letter: 8, solve: 10}
  currency: "100 kr."
numbers: [97, 98, 99]
puzzles:
  - Staður: Þingvellir & Tromsø
  - Dýr: Hestur og / köttur
  - category: Matur
    rows: ["", "   Rúgbrauð", " 2 kg"]
    note: By hand
moves:
  - spin 100
  - spin 300
  - spin 200
  - call N
  - spin 100
  - call X
  - spin 200
  - call R
  - buy I
  - spin free-spin
  - spin free-spin
  - spin bankrupt
  - token
  - spin bankrupt
  - token
  - spin bankrupt
  - buy A
  - spin free-spin
  - spin 100
  - call G
  - spin 100
  - call L
  - spin free-spin
  - spin 300
  - call Þ
  - spin bankrupt
  - token
  - spin 100
  - call V
  - buy E
  - buy U
  - token
  - spin 300
  - call S
  - solve ÞINGVELLIR & BRJÓST
  - spin 200
  - call W
  - spin bankrupt
  - spin free-spin
  - spin free-spin
  - spin 200
  - call D
  - token
  - spin 200
  - call P
  - token
  - spin 200
  - call B
  - solve ÞINGVELLIR & TROMSÖ
  - spin lose-turn
  - spin 400
  - call R
  - buy E
  - buy Á
  - spin 400
  - call N
  - buy A
  - spin 400
  - call L
  - spin free-spin
  - spin lose-turn
  - token
  - spin lose-turn
  - spin bankrupt
  - spin 800
  - call T
  - buy I
  - spin 800
  - call S
  - buy U
  - spin 800
  - call G
  - buy O
  - spin lose-turn
  - spin 800
  - call V
  - spin 400
  - call H
  - buy Ó
  - buy É
  - buy Æ
  - buy Í
  - solve HESTUR OG KÖTTUR
  - spin bankrupt
  - spin free-spin
  - spin bankrupt
  - token
  - spin free-spin
  - spin bankrupt
  - token
  - spin 800
  - call N
  - spin bankrupt
  - spin lose-turn
  - spin 400
  - call Z
  - spin 400
  - call R
  - buy A
  - spin lose-turn
  - spin 400
  - call G
  - buy O
  - solve RÚGBRAUÐ 2 ÉG
  - buy I
  - spin 800
  - call B
  - spin 800
  - call Ð
  - buy U
  - buy Ú
