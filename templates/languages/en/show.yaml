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
bad_name: Give each team a name of its own, of at most 40 characters.
rounds: Rounds
add_round: Add a round
rules: Rules
rules_own: As in the set
rules_classic: Classic
rules_deluxe: Rising stakes
rules_tv: The whole TV show
rules_classroom: Classroom
no_such_puzzle: This set has puzzles {first} to {last}.
played: played before
clock: Play against the clock
unfinished: "A game is not finished: {who}, round {number} of {rounds}."
carry_on: Carry on
no_set: The puzzles cannot be read. Open them in the editor to see why.
# Where the board is shown
one_screen: One screen
one_screen_help: The board with a few buttons. The answer is never shown.
two_windows: Two windows
two_windows_help: Drag the board to the projector, and keep this desk to yourself.
window_blocked: The browser blocked the board’s window. Allow pop-ups here, and try again.
desk: Host’s desk
booklet: Look up letters
booklet_help: For a cardboard frame, instead of the booklet.
# Phones
phones: Phones
phones_help: Teams buzz, spin and call on their own phones.
phones_need_install: Phones need the installed program.
phones_failed: This computer is on no network that phones can reach. The game works without them.
no_phone_yet: >-
  No phone has got through. Phones must be on the same Wi-Fi as this computer, and a firewall or
  a school’s network may block them. Try a phone’s hotspot, or play without phones.
scan_to_join: Scan to join
let_phones_join: Let phones join
phones_off: Stop using phones
desk_on_phone: Put the desk on my phone
keep_code_secret: This code gives the answers. Let no player see it.
your_name: Your name
choose_team: Choose your team.
change_team: Change team
cannot_join: To join, ask the host to show the code.
starts_soon: The game starts soon.
guest: Phone {number}
# The game
spinning: "{player} spins…"
paused: Paused
took_back: The last move was taken back.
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
give_turn: Give the turn
next_round: Next round
next_puzzle: Next puzzle
results: Results
next_game: Next game
new_game: New game
more: More
close: Close
# The page
sound: Sound
click_for_sound: Click for sound
full_screen: Full screen
connection_lost: The connection is lost. Trying again…
not_kept: This browser cannot keep the game. Leave this page open.
