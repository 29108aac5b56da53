# A Spinsheet game record. It holds the answers.
format: 1
title: Spilakvöld
players: [{name: Ada, bot: hard}, {name: Blaise, bot: normal}]
seed: 5
paper: letter
picture: picture.png
digits: called
case: typed
language:
  name: Icelandic
  letters: AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ
  vowels: AÁEÉIÍOÓUÚYÝÆÖ
  folds: {Ø: Ö}
  upper: {ı: I}
  and: og
  currency: "100 kr."
  frequencies: {A: 9, Á: 0.5, B: 0.5, C: 0.5, D: 0.5, Ð: 0.5, E: 6, É: 0.5, F: 0.5, G: 0.5, H: 0.5, I: 7, Í: 0.5, J: 0.5, K: 0.5, L: 0.5, M: 0.5, "N": 8, O: 0.5, Ó: 0.5, P: 0.5, Q: 0.5, R: 8, S: 0.5, T: 0.5, U: 0.5, Ú: 0.5, V: 0.5, W: 0.5, X: 0.5, "Y": 0.5, Ý: 0.5, Z: 0.5, Þ: 0.5, Æ: 0.5, Ö: 0.5}
  bonus_letters: NRSTLA
  word_list: is
  code_page: cp1252
  code: da
  labels: {sheet: Blað, solutions: Lausnir}
board:
  rows: [9, 12, 9]
  wrap: fill
  frame: {card: {width: 250, height: 185}, first_window: {left: 9, top: 17.5}, pitch: {across: 19.5, down: 52}, window: {width: 16.5, height: 16}, mark: {gap: 1, height: 4}, label: {left: 10, top: 4, width: 110, height: 9}}
rules:
  wheels: [[100, 200, {amount: 500, label: A hug}, bankrupt, 300, free-spin, lose-turn]]
  schedule: [toss-up 700, round, speed-up 50, bonus 4000]
  bonus: {open: NT, consonants: 2, vowels: 2}
  call_vowels: true
  one_letter: true
  vowel_price: 150
  minimum_win: 600
  tokens: 2
  token_saves_money: true
  tokens_carry_over: false
  seconds: {letter: 8, solve: 20}
  currency: "100 pts"
theme:
  colours: {text: "#111111", muted: "#444444", heading: "#0b5d3b", main: "#0b5d3b", accent: "#f2c14e", tint: "#eef7f1", tile: "#ffffff", blank: "#2a7d59", palette: ["#0b5d3b", "#f2c14e", "#1d3557", "#f4e9cd"]}
  ornament: leaves
  lettering: serif
  outlines: true
  text_scale: 1.25
numbers: [97, 98, 99, 100]
puzzles:
  - Staður: Þingvellir & Tromsø
  - Dagur: "17.06.1944"
  - category: Matur
    rows: ["", "   Rúgbrauð", " 2 kg"]
    note: Placed by hand
  - category: Náttúra
    text: Norðurljós yfir Esju
    hint: Green, and up in the sky
    open: RS
    note: For Grandma
moves:
  - reveal 11
  - reveal 25
  - reveal 18
  - reveal 15
  - reveal 27
  - reveal 26
  - reveal 17
  - buzz 1
  - solve ÞINGVELLIR & TROMSÖ
  - spin free-spin
  - spin lose-turn
  - token
  - spin 300
  - call R
  - spin 300
  - call 1
  - pass
  - spin 300
  - call 9
  - pass
  - spin free-spin
  - spin 200
  - call 0
  - pass
  - token
  - spin 200
  - call 2
  - spin lose-turn
  - spin lose-turn
  - spin 300
  - call 3
  - spin 500
  - call 4
  - pass
  - spin 300
  - call 5
  - spin lose-turn
  - spin bankrupt
  - spin free-spin
  - spin lose-turn
  - token
  - spin 200
  - call 6
  - pass
  - spin bankrupt
  - spin 100
  - call 7
  - solve 17.06.1944
  - spin 100
  - call E
  - call A
  - pass
  - call S
  - call R
  - pass
  - call N
  - call G
  - solve RÚGBRAUÐ Í OG
  - call Ö
  - call B
  - pass
  - call O
  - call Ð
  - solve RÚGBRAUÐ Í ÉG
  - call É
  - call Ú
  - pass
  - call K
  - pass
  - call U
  - pass
  - call 1
  - call 0
  - call V
  - call 2
  - solve RÚGBRAUÐ 2 KG
  - pick L Ð U Ó
  - solve NORÐURLJÓS ÞEIR ASÍU
  - solve NORÐURLJÓS YFIR ASÍU
  - solve NORÐURLJÓS ÞEIR ÆSKU
  - pass
