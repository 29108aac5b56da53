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
