# Bigger prizes and risks in each round, so anyone can still win in the last one.
wheels:
  - [750, 250, 300, 200, 100, 500, 400, 300, 200, bankrupt, 500, 200,
     400, 300, lose-turn, 200, 150, 450, free-spin, 250, 400, 350, 600, 900]
  - [1000, 300, 400, 250, 200, 600, 500, 350, 300, bankrupt, 600, 250,
     500, 400, lose-turn, 300, 250, 550, free-spin, 350, 500, 450, 700, 900]
  - [2500, 350, 500, 300, 250, 700, 600, 400, 350, bankrupt, 800, 300,
     600, 500, lose-turn, 400, 300, 650, free-spin, 450, 600, bankrupt, 750, 1000]
  - [5000, 400, 600, 350, 300, 900, 700, 500, 450, bankrupt, 1000, 400,
     700, 600, lose-turn, 500, 400, 800, free-spin, 550, 750, bankrupt, 900, 1500]
rounds: 4
vowel_price: 250
minimum_win: 500  # the smallest prize for solving a puzzle
tokens: 10  # how many Free Spin tokens there are
token_saves_money: false  # whether a token brings back what Bankrupt took
tokens_carry_over: true  # whether tokens are kept from round to round
seconds: {letter: 5, solve: 10}  # the time to call a letter, and to solve
