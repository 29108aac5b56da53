# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
# Setting up
set_up: Set up the game
teams: Teams
team: Team {number}
add_team: Add a team
add_bot: Add a computer player
bot_easy: Easy
bot_normal: Normal
bot_hard: Hard
remove: Remove {name}
bad_name: Each team needs a different name, up to 40 characters long.
rounds: Rounds
add_round: Add a round
rules: Rules
rules_own: This set’s rules
rules_classic: Classic
rules_deluxe: Deluxe
rules_tv: Television
rules_classroom: Classroom
rules_lesson: Lesson
rules_race: Race
no_such_puzzle: Choose a puzzle from {first} to {last}, or the sheet that it is on.
played: already played
clock: Use a time limit
unfinished: "You have an unfinished game: {who}, round {number} of {rounds}."
carry_on: Continue that game
no_set: There is a problem with the puzzles. Open them in the editor to see what to fix.
# Where the board is shown
one_screen: One screen
one_screen_help: Everyone sees the board and a few buttons. The answer stays hidden.
two_windows: Two windows
two_windows_help: Drag the board to the projector, and keep the host controls on your own screen.
window_blocked: The browser did not let the board open. Allow pop-ups for this page, and try again.
desk: Host controls
booklet: Look up letters
booklet_help: Use this instead of the booklet when you play with a cardboard frame.
# Phones
phones: Phones
phones_help: Teams buzz, spin and choose letters on their own phones.
phones_need_install: To use phones, install Spinsheet on this computer.
phones_failed: This computer is not on a network that phones can reach. You can play without them.
no_phone_yet: >-
  No phones have connected yet. They must be on the same Wi-Fi as this computer, and a firewall or
  a school network may block them. Try connecting everything to one phone’s hotspot, or play
  without phones.
scan_to_join: Scan to join
let_phones_join: Let phones join
phones_off: Stop using phones
desk_on_phone: Control the game from my phone
keep_code_secret: This code gives access to the answers. Do not let players see it.
your_name: Your name
choose_team: Choose your team.
change_team: Change team
cannot_join: To join, ask the host to show the QR code.
starts_soon: The game starts soon.
guest: Phone {number}
# The game
spinning: "{player} spins…"
paused: Paused
took_back: The last move was undone.
pause: Pause
right: Right
wrong: Wrong
type_answer: Type the answer
show_answer: Show me the answer
hide_answer: Hide the answer
real_wheel: Real wheel
real_wheel_help: Where did your wheel stop?
corrections: Score and turn
amount: Amount
give_turn: Give them the turn
next_round: Next round
next_puzzle: Next puzzle
results: Results
next_game: Next game
new_game: New game
more: More
close: Close
# The page
sound: Sound
click_for_sound: Click to turn on sound
full_screen: Full screen
connection_lost: The connection was lost. Trying again…
not_kept: This browser cannot save the game. Keep this page open, or the game will be lost.
saved_elsewhere: Another program has used this game’s file, so the game is now saved in {file}.
# Setting up: the kind of game, the players and the puzzles
rules_given: The rules that you gave
rules_together: Together
ask_kind: What kind of game?
kind_wheel_help: Teams take turns to spin, call letters and solve.
kind_tv_help: Buzzers, the wheel and a bonus round, as on television.
kind_lesson_help: Every puzzle is played, and every team keeps its points.
kind_race_help: Everyone answers at once, on devices or mini-whiteboards.
kind_together_help: No teams, turns or scores. Just find the letters.
ask_players: Who is playing?
own_names: Everyone for themselves
own_names_help: >-
  Press Phones, and everyone joins under their own name. You can also type the names here.
everyone_together: Everyone plays together.
player_number: Player {number}
add_player: Add a player
no_players: Add at least one player first.
new_group: Remember this group as
new_group_help: For example 5B
ask_puzzles: Which puzzles?
puzzles_unplayed: Not yet played
puzzles_all: All
puzzles_some: Let me choose
puzzles_in_game: "Puzzles in this game: {number} of {total}."
some_played: "Already played: {number}."
all_played: All of them have been played, so they will be used again.
start_over: Start over
shuffle: Shuffle them
list_answers: Show the answers
clear_puzzles: Choose none
no_puzzles: Choose at least one puzzle first.
prizes: Prizes
prizes_help: Optional. Type one prize on each line, and they can be won on the wheel.
details: Rules, rounds and time limit
bonus_not_first: A bonus round is for the team in the lead, so it cannot be the first round.
ask_where: Which screens will you use?
game_is_running: >-
  This game is still going on. Finish it, or choose New game under More, and then press Play
  again.
# Joining without a camera, and under one’s own name
or_type_address: Or go to this address, and type the code
join: Join
or_choose_name: Or choose your name.
type_your_name: Type your name first.
name_taken: Someone is already using that name. Add the first letter of your surname.
game_is_full: There is no room for another player in this game.
change_name: Change name
# Corrections, finishing and prizes
undone: "Undone: {what}"
solves_it: "{player} solves it."
not_now: That cannot be done right now.
answer_is_empty: Type the answer first.
accept_answer: Accept the last answer
open_window: Open window {window}.
this_round: This round
bad_amount: Type a whole number, such as 100.
finish: Finish
finish_game: Finish the game
finish_help: End the game now, and show the standings?
wins_a_prize: "{player} wins a prize!"
# Races, and Together
open_letter: Open a letter
end_race: End the round
show_to_all: Show the answer
send_answer: Send
who_buzzed: Who was first?
who_is_right: Who has the right answer?
got_it: "Right answers: {number} of {total}"
you_are_right: Right! You get {money}.
you_are_wrong: Not quite. Try again after the next letter.
choose_a_letter: Choose a letter.
letter_found: {one: "Yes! {letter} appears once.", other: "Yes! {letter} appears {count} times."}
letter_missing: There is no {letter} in this one.
well_done: Well done, everyone!
# Playing alone
play_again: Play again
play_with_others: Play with others
playing_alone: >-
  Someone is playing alone in another window. To host a game, press Play in the editor.
best_score: "Your best score: {money}"
new_best_score: "A new best score: {money}!"
# Results
nobody_scored: Nobody scored this time.
many_winners: A tie between {number}, with {money} each!
full_results: All results
standings: Standings
how_puzzles_went: How the puzzles went
solved_by: Solved by {who}, with {percent}% of the letters showing
some_of_all: "{number} of {total}"
nobody_solved: Not solved
was_hard: Hard
save_results: Save the results (CSV)
save_hard_set: Make a set of the hard puzzles
hard_title: "{title}: the hard ones"
hard_set_saved: The hard puzzles are saved as a new set, in {file}.
play_hard_set: Play the hard puzzles
set_not_saved: >-
  The new set could not be made. Check that this set still has those puzzles, and that its folder
  can be written to.
earlier_games: Earlier games
game_is_gone: That game’s file has been moved or deleted.
column_place: Place
column_name: Name
column_score: Score
