# Letters appear one by one and everyone answers at once. The sooner you are right, the more you get.
schedule: [race 1]  # 1 point for each letter that is still hidden
repeat: true  # the game goes on until every puzzle has been played
currency: "100"  # a number with no currency means points
# The rest matters only if you add other kinds of round to the schedule.
wheel: [10, 2, 7, 4, 9, 1, 6, 3, 8, 5, 10, 3, 7, 1, 9, 4, 6, 2, 8, 5]
call_vowels: true
one_letter: true
vowel_price: 0
minimum_win: 10
tokens: 0
token_saves_money: false
tokens_carry_over: true
seconds: {letter: 15, solve: 30}
