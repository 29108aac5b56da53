extends: classic
wheels: [[100, 200, 300, bankrupt, free-spin], [400, 800, lose-turn, bankrupt, free-spin]]
rounds: 3
vowel_price: 150
minimum_win: 600
tokens: 2
token_saves_money: true
tokens_carry_over: false
seconds: {letter: 8}
