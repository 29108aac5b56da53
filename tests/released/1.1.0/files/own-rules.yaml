extends: classic
wheel: [100, 200, {amount: 500, label: A hug}, bankrupt, 300, free-spin, lose-turn]
schedule: [toss-up 700, round, speed-up 50, bonus 4000]
bonus: {consonants: 2, vowels: 2, open: NT}
call_vowels: true
one_letter: true
vowel_price: 150
minimum_win: 600
tokens: 2
token_saves_money: true
tokens_carry_over: false
seconds: {letter: 8, solve: 20}
currency: 100 pts
