# What happens
tied: "A tie: the tied players spin again."
starts_round: "{player} starts round {number}."
starts_toss_up: "Round {number} is a toss-up, for {money}."
starts_speed_up: Round {number} is a speed-up. {player} spins once for everyone.
starts_bonus: "{player} plays the bonus round, for {money}."
starts_race: "Round {number} is a race, for {money} per hidden letter."
spun: "{player} spins {wedge}."
spun_labelled: "{player} spins {wedge}: {label}!"
got_token: "{player} gets a token."
no_token_left: There are no tokens left.
went_bankrupt: "{player} loses {money}."
called:
  one: "{player} calls {letter}: it appears once, for {money}."
  other: "{player} calls {letter}: it appears {count} times, for {money}."
called_free:
  one: "{player} calls {letter}: it appears once."
  other: "{player} calls {letter}: it appears {count} times."
called_missing: "{player} calls {letter}: not in the puzzle."
bought:
  one: "{player} buys {letter} for {price}: it appears once."
  other: "{player} buys {letter} for {price}: it appears {count} times."
bought_missing: "{player} buys {letter} for {price}: not in the puzzle."
repeated: "{letter} was called already, so {player} loses the turn."
repeated_and_paid: "{letter} was called already, so {player} loses the turn and {price}."
unbought_vowel: "{letter} is a vowel and was not bought, so {player} loses the turn."
used_token: "{player} hands in a token."
used_token_and_saved: "{player} hands in a token and gets {money} back."
kept_token: "{player} keeps the token."
passed: "{player} passes."
timed_out: "{player} is out of time."
revealed: Window {window} opens.
letter_appears: A letter appears.
buzzed: "{player} buzzes!"
stake_set: Each consonant earns {money}, and vowels are free.
picked:
  one: "{player} picks {letters}: {count} letter appears."
  other: "{player} picks {letters}: {count} letters appear."
picked_missing: "{player} picks {letters}: none are in the puzzle."
wrong: "{player} guesses {guess}. That is wrong."
wrong_spoken: "{player} answers, but that is wrong."
solved: "{player} solves it: {answer}. {money} to the bank!"
given_up: Nobody solved it. The answer was {answer}.
unsolved: Nobody wins the round. The answer was {answer}.
bank_raised: "{player} gets {money} from the host."
bank_lowered: The host takes {money} from {player}.
handed_over: The host gives the turn to {player}.
round_raised: "The host adds {money} to this round's score for {player}."
round_lowered: "The host takes {money} off this round's score for {player}."
won_prize: "{player} wins a prize: {prize}!"
no_prize_left: There are no prizes left.
all_banked: Everyone keeps what they earned in this round.
guessed_right: "{player} is right, and gets {money}!"
guessed_wrong: "{player} guesses, but that is wrong."
race_ended:
  one: "The answer was {answer}. {player} got it."
  other: "The answer was {answer}. {count} got it, and {player} was first."
finished: The host ends the game.
took_back: "Took back: {move}"
nothing_to_undo: There is no move to take back.
hint: "Hint: {hint}"
no_hint: This puzzle has no hint.
not_saved: The game could not be saved in {file}. You can keep playing; Spinsheet will try again after each move.
# What is asked
ask_opening_spin: "{player}, spin to see who starts."
ask_turn: "{player} to play."
ask_solve_or_pass: "{player}, solve it or pass."
ask_consonant: "{player}, call a consonant for {money}."
ask_any_letter: "{player}, call a letter for {money}."
ask_token: "{player}, hand in a Free Spin token to keep the turn?"
ask_spin: "{player}, spin again."
ask_buzz: Buzz when you know it, for {money}.
ask_race: Anyone can answer. A right answer now earns {money}.
ask_final_spin: "{player}, spin for the speed-up."
ask_letter: "{player}, call one letter. Consonants earn {money}."
ask_pick: "{player}, pick {letters}."
ask_answer: "{player}, what is the answer?"
ask_vowel: Which vowel, for {price}?
ask_solution: "{player} answers:"
ask_ready: A toss-up! Fingers on the buzzers.
ask_ready_race: A race! Everyone answers at once.
ask_wait_for_letter: Wait for the next letter.
ask_give_up: Give up this round and show the answer?
ask_quit: This game could not be saved. Quit anyway?
spin_first: "Spin before you call a letter: press {key}."
buy_first: "Vowels must be bought: press {key} first."
# How the game stands
kind_toss_up: Toss-up
kind_speed_up: Speed-up
kind_bonus: Bonus round
kind_race: Race
prizes_won: {one: "Prize: {prizes}", other: "Prizes: {prizes}"}
round_of: Round {number} of {rounds}
puzzle_number: Puzzle {number}
prize: "Prize: {money}"
points: {one: "{count} point", other: "{count} points"}
consonants: {one: "{count} consonant", other: "{count} consonants"}
vowels: {one: "{count} vowel", other: "{count} vowels"}
and: "{first} and {last}"
no_vowel_left: No vowels left.
no_consonant_left: No consonants left.
nothing_left: "No letters left: solve it!"
called_so_far: "Called: {letters}."
called_nothing: "Called: nothing yet."
holdings: "{player}: {money} this round, {bank} banked"
holdings_with_tokens:
  one: "{player}: {money} this round, {bank} banked, {count} token"
  other: "{player}: {money} this round, {bank} banked, {count} tokens"
has_won: "{player} won: {prizes}."
round_over: The round is over.
not_over: Round {number} is not over.
game_over: The game is over.
winner: The winner is {who}, with {money}.
winners: "{who} share the win, with {money} each."
summary_solved:
  one: "Puzzle {number}, {answer}: {count} turn, {percent}% open, solved by {player}"
  other: "Puzzle {number}, {answer}: {count} turns, {percent}% open, solved by {player}"
summary_unsolved:
  one: "Puzzle {number}, {answer}: {count} turn, {percent}% open, not solved"
  other: "Puzzle {number}, {answer}: {count} turns, {percent}% open, not solved"
summary_race:
  one: "Puzzle {number}, {answer}: {count} right answer, from {player} with {percent}% open"
  other: "Puzzle {number}, {answer}: {count} right answers, the first from {player} with {percent}% open"
summary_race_unsolved: "Puzzle {number}, {answer}: {percent}% open, not solved"
summary_difficulty: Rated {difficulty} out of 100 for difficulty.
summary_usual:
  one: "Expected: {count} turn, {percent}% open."
  other: "Expected: {count} turns, {percent}% open."
to_play_next_sheet: "To play the next sheet: {command}"
to_carry_on: "To continue this game: {command}"
unfinished_game: "You have an unfinished game. To continue it, quit and run: {command}"
seed: To get the same spins again, use --seed {seed}.
# Why a move is refused: a clause, with no capital or full stop. The moves' words stay English.
refused_no_move: that is not a move; the moves are {moves}
refused_no_wedge: "say where the wheel stopped, as in: spin 300, or spin bankrupt"
refused_no_letter: that is not one of the letters {letters}
refused_no_solution: type the whole answer after the word solve
refused_no_guess: type the whole answer
refused_no_number: "this move needs a number, as in: {example}"
refused_stands_alone: type nothing after {move}
refused_game_over: the game is over
refused_not_now: "{move} is not allowed now; the moves are {moves}"
refused_not_on_wheel: "{wedge} is not on this round's wheel"
refused_no_money: a vowel costs {price}, and {player} has {money} this round
refused_not_a_vowel: "you can only buy vowels: {vowels}"
refused_no_buying: "vowels are not bought in this game: spin, and then call one"
refused_one_letter: "you get one letter per turn in this game: solve or pass"
refused_not_hidden: square {window} has no hidden letter
refused_no_seat: the players are numbered from 1 to {seats}
refused_locked_out: "{player} has already answered in this round"
refused_wrong_pick: pick {letters}, all different and not yet called
refused_below_zero: a bank cannot go below zero, and {player} has {money}
refused_round_below_zero: a score cannot go below zero, and {player} has {money} this round
refused_already_right: "{player} already has the right answer"
refused_wait_for_letter: "{player} must wait for the next letter before guessing again"
refused_wheel_decides: "just type spin: the wheel decides where it stops"
refused_host_only: only the host can use {move}
refused_not_yours: you cannot make that move
refused_wait: wait until the game continues
refused_too_late: the game has already moved on
# The full screen. Headings and what a key does must be short.
letters_left: Left
letters_called: Called
column_round: Round
column_bank: Bank
column_tokens: Tokens
key_space: Space
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Letter
key_yes: "Y"
to_spin: spin
to_buy: buy vowel
to_buy_it: buy it
to_call: call it
to_solve: solve
to_say_it: say it
to_token: use the token
to_pass: pass
to_give_up: give up
to_buzz: buzz
to_guess: guess
to_pick: pick them
to_hint: hint
to_hurry: faster
to_start: start
to_go_on: go on
to_back: back
to_undo: undo
to_quit: quit
# Plain mode. The words that are typed stay English: help, hint, undo, quit and the moves.
plain_welcome: Type one move on each line, or type help.
plain_heading: "Round {number} of {rounds}, puzzle {puzzle}: {category}"
plain_type: "Type: {moves}."
plain_toss_up: "Enter shows the next letter. To buzz, type: {buzzers}."
plain_last_chance: "Enter ends the round. To buzz, type: {buzzers}."
plain_race: Enter shows the next letter.
plain_race_ends: Enter ends the race.
plain_race_guess: "To guess, type your number: {players}."
plain_race_secret: Type your answer while the others look away, and press Enter.
plain_seconds: {one: "You have {count} second.", other: "You have {count} seconds."}
plain_refused: "Not allowed: {reason}. You lose nothing."
word_for_call: LETTER
word_for_buy: VOWEL
word_for_solve: ANSWER
word_for_buzz: NUMBER
word_for_guess: NUMBER ANSWER
word_for_pick: LETTERS
help_spin: spin the wheel
help_call: call a letter, after a spin or in a speed-up
help_buy: buy a vowel with this round's money
help_solve: give the answer; capitals and punctuation do not matter
help_token: hand in a Free Spin token, when you have lost the turn
help_buzz: ask to answer in a toss-up; you can type just your number
help_guess: answer in a race; type just your number to keep the answer off the screen
help_close: end a race and see the answer
help_pick: choose your letters in the bonus round
help_pass: give up the turn, or keep your token
help_give_up: end the round and see the answer; nobody wins it
help_hint: show the puzzle's hint
help_undo: take back the last move
help_quit: leave the game
# The host at a table. The words that are typed stay English here too.
host_heading: "Puzzle {number}: {category}   (sheet {sheet}, {code})"
host_help: "Type letters, a guess, or: right, undo, hint, window, give-up, next, quit."
host_open_from_start: "Open from the start: {windows}."
host_found:
  one: "{letter}: {count} time, in window {windows}."
  other: "{letter}: {count} times, in windows {windows}."
host_missing: "{letter}: none."
host_repeated: "{letter} was already called."
host_no_letter: That is not one of the letters {letters}.
host_took_back: Took back {move}.
host_right: Right! {answer}
host_wrong: Wrong.
host_it_was: The answer was {answer}
host_go_on: Press Enter to continue.
host_last_puzzle: That was the last puzzle.
