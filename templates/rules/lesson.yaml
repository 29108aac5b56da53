# Like classroom, but with a round for every puzzle, and every team keeps the points it earns.
wheel: [10, 2, 7, 4, 9, 1, 6, 3, 8, 5, 10, 3, 7, 1, 9, 4, 6, 2, 8, 5]
rounds: 4
repeat: true  # the game goes on until every puzzle has been played
all_bank: true  # every team keeps its points, whoever solves the puzzle
opening_spin: false  # the first team starts
currency: "100"  # a number with no currency means points
call_vowels: true  # a vowel is called after a spin, and earns like a consonant
one_letter: true  # after calling one letter, a team must solve or pass
vowel_price: 0
minimum_win: 10  # the extra points for solving a puzzle
tokens: 0
token_saves_money: false
tokens_carry_over: true
seconds: {letter: 15, solve: 30}  # the time to call a letter, and to solve
