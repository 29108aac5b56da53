# The original board game: four rounds on one wheel.
wheel: [750, 250, 300, 200, 100, 500, 400, 300, 200, bankrupt, 500, 200,
        400, 300, lose-turn, 200, 150, 450, free-spin, 250, 400, 350, 600, 900]
rounds: 4
vowel_price: 250
minimum_win: 500  # the smallest prize for solving a puzzle
tokens: 10  # how many Free Spin tokens there are
token_saves_money: false  # whether a token brings back what Bankrupt took
tokens_carry_over: true  # whether tokens are kept from round to round
seconds: {letter: 5, solve: 10}  # the time to call a letter, and to solve
