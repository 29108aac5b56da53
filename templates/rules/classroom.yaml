# For many teams: points, one letter a turn, and no wedge or vowel that costs anything.
wheel: [10, 2, 7, 4, 9, 1, 6, 3, 8, 5, 10, 3, 7, 1, 9, 4, 6, 2, 8, 5]
rounds: 4
currency: "100"  # a bare number, which counts as points
call_vowels: true  # a vowel is called after a spin, and earns like a consonant
one_letter: true  # after its letter, a team solves or passes
vowel_price: 0
minimum_win: 10  # the least that a solver banks
tokens: 0
token_saves_money: false
tokens_carry_over: true
seconds: {letter: 15, solve: 30}
