phrase: Phrase
# Sheets
puzzle: Puzzle
puzzles: Puzzles
sheet: Sheet
sheets: Sheets
front: front
back: back
no_puzzle: No puzzle here
ruler: 100 mm at actual size
# Charts and solutions
default_title: Spin and solve
booklet: Rules, letter charts and solutions
charts: Letter charts
chart_key: puzzle · how often · windows
absent: none
solutions: Solutions
ending_in: Numbers ending in {digit}
looking_up: Looking things up
look_up_letter: >-
  A letter: find its tab at the edge of the page, then the puzzle’s number. “3× 4 17 22” means
  that the letter is there three times, in windows 4, 17 and 22. Read no further than you must.
look_up_solution: >-
  A solution: turn to the page for the last digit of the puzzle’s number. The other puzzles of
  your sheet are on other pages.
look_up_marks: >-
  A black mark under a window means that it holds a letter. A hatched mark means a digit or
  punctuation: open that window at once. Never open a window that has no mark.
codes: Sheet codes
codes_help: >-
  Before you play, compare the code in the sheet’s label with this list. If they differ, the
  sheet and these pages come from different versions of the set: print them again.
mask: Masks
mask_help: Cut out each mask and its slot. Slide it down a page to see one entry at a time.
mask_back: This is the back of the masks.
called_letters: Called letters
called_help: Cross off each letter as it is called. Vowels are in circles and cost {price}.
score_pad: Score pad
player: Player
round: Round
total: Total
# The rules
rules: How to play
rule_aim: >-
  Two or three people play. The one who has banked the most money after round {rounds} wins, and
  a tie is a shared win.
rule_start: >-
  Everyone spins once, and the highest amount starts; those who tie spin again. Play passes to
  the left, and so does the start of each new round. Announce the category.
rule_turn: On your turn, spin, buy a vowel or solve. Go on until you lose the turn.
rule_spin: >-
  When the wheel stops on money, call a consonant. If it is in the puzzle, its windows open and
  you earn the amount once for each.
rule_vowel: >-
  A vowel costs {price} of this round’s money, however often it appears. It earns nothing.
rule_clock: You have {letter} seconds to call a letter, and {solve} to say a solution.
rule_lose: >-
  You lose the turn on a letter that is not there or was called before, a vowel that you did not
  buy, a wrong solution, running out of time, {lose_turn} and {bankrupt}. {bankrupt} also takes
  your money of this round.
rule_token: >-
  {free_spin} gives you a token, if one of the {tokens} is left, and you go on. Whenever you lose
  the turn, you may hand in a token and spin again.
rule_no_tokens: There are no tokens in this game. After {free_spin} you simply go on.
rule_token_saves: A token brings back what {bankrupt} has just taken.
rule_token_saves_not: It does not bring back what {bankrupt} took.
rule_tokens_kept: Tokens are kept from round to round.
rule_tokens_returned: Tokens go back in the box after each round.
rule_solve: >-
  The right solution ends the round. The solver banks their money of the round, and at least
  {minimum}. The others lose theirs.
rule_give_up: If everyone is stuck, give up the round. Nobody banks anything.
rule_wheel: "{rounds}: a wheel with {least} to {most}."
round_onwards: From round {round}
at_the_table: At the table
table_covers: Shut every cover before you load or turn a sheet.
table_jobs: >-
  The banker pays out during a round, and collects from those who did not solve. The host looks
  up each letter, opens its windows and crosses it off. Both may be playing too.
table_say_so: Say so before you hand in a token, and before you solve.
table_guess: >-
  Say your guess aloud, then look it up yourself, where nobody else can see. If you were wrong,
  you now know the answer: sit out the round, and check the others’ guesses.
table_host: >-
  With a host who does not play, or with “spinsheet host” on a computer, a wrong guess only
  costs the turn.
bankrupt: Bankrupt
lose_turn: Lose a Turn
free_spin: Free Spin
# Boards and host cards
boards: Boards
host_cards: Host cards
# The kit
kit: Make the game
kit_needs: >-
  You need a craft knife, a steel ruler, a cutting mat, glue, poster putty, a pencil and a paper
  clip. Print on one side at actual size, and use card of 160 g/m² or more for all but the money
  and the pads. The knife is for adults.
frame: Frame
kit_cut: >-
  Do not trim the frame’s page. Cut out the notch at the top, the white label and every white slit.
  Then cut the solid lines of each numbered flap, but not the dashed line at its top.
kit_fold: >-
  Score each dashed line with the back of the knife. The slit is the finger notch: lift the flap
  from there, and fold it right back.
kit_stops: >-
  Cut the notch in the backing. Cut out the stops and glue them together in pairs. Glue two
  pairs tight against the dark area’s left edge, two against its right and two against its bottom.
kit_glue: >-
  Put glue on the stops only, and lay the frame on top, with its edges on the backing’s. You now
  have a pocket that is open at the top.
kit_load: >-
  Cut out the shield. Lay it over a sheet without reading the sheet, slide both into the pocket,
  then pinch the shield at the notch and pull it out. Slide it back in before you turn
  the sheet.
kit_shut: >-
  After a round, fold each used flap forward again. Hold it shut with a crumb of poster putty
  across the cut at its side.
kit_wheel: >-
  Lay the wheel flat. Stand a pencil on its centre, through a paper clip, and flick the clip. On a
  line, spin again. Cut out the money and the tokens.
cut: cut
fold: fold
cut_out: cut out
backing: Backing
stops: Stops
shield: Shield
wheel: Wheel
money: Money
tokens: Tokens
# Calibration and the two-sided test
calibration: Fit your own frame
measure_help: >-
  Lay an original card face up, with one puzzle upright. Measure each length in millimetres, and
  write it into the template on the next page. Slide the card into your frame and trace a few open
  windows with a pencil, to see where they fall.
measure_pitch: >-
  For the pitch, measure from the first window’s left edge to the last one’s, and divide by the
  number of steps between them. That is far more exact than measuring one step.
fill_in: Your board template
fill_in_help: >-
  Type this into a file called my-frame.yaml beside your set, and write “board: my-frame.yaml” in
  the set. Use a point for decimals. The present values are on the right. Then build the
  calibration again, and try its grid card in your frame.
grid_help: Each cell gives its top left corner in mm, across and then down.
target: Front-to-back target
target_front: Print this leaf on both sides, exactly as you print the sheets. Then read the back.
target_back: >-
  Hold this side towards you, upright, against a light. Read where the cross on the front falls on
  the two scales: X across and Y down. Add them to the offset below, and build with the sum.
refeed: Two-sided test
refeed_front: >-
  Print the fronts. Put both leaves back in the printer as one stack, without sorting them, and
  note how you turned it. Then print the backs.
refeed_leaf: Leaf {number}, {side}
refeed_top: This edge is the top on both sides
refeed_same_side: If both prints are on one side, turn the stack over when you put it back.
refeed_upside_down: If the arrows point to opposite edges, feed the stack with its other end first.
refeed_order: If the two sides have different numbers, print the backs in reverse order.
refeed_done: When all is right, do exactly the same with the other files.
# The report
report: Author’s proof
report_spoils: This report spoils everything. It shows every solution, so keep it from the players.
letter_frequencies: Letter frequencies, per cent
this_set: this set
the_language: the language
categories: Categories
other_categories: All others
lengths: Length in letters
difficulty: Difficulty
rating: Difficulty {difficulty} · {turns} turns
# New labels go below this line. The English and Norwegian ones above it are hashed into the PDFs
# of version 1.0, so their wording and their order stay as they are.
# Worksheets and pads
worksheets: Worksheets
name: Name  # before the line on which a pupil writes theirs
answer_key: Answer key
pads: Pads
called_help_no_buying: Cross off each letter as it is called. Vowels are in circles.
kit_spin: >-
  Lay the wheel flat. Stand a pencil on its centre, through a paper clip, and flick the clip. On a
  line, spin again.
look_up_accent: >-
  A letter in brackets is the one to write in: “5({letter})” means that window 5 holds {letter}.
look_up_marks_open: >-
  A black mark under a window means that it hides something to call. A hatched mark means that it
  shows from the start: open that window at once. Never open a window that has no mark.
# The rules of games that differ from the boxed one. Those in `_points` are for a game without money.
rule_players:  # from 2 to 12
  one: This game is for {count} player or team.
  other: This game is for {count} players or teams.
rule_alone: You play alone. See how much you can win by the end of round {rounds}.
rule_win: Whoever has banked the most money after round {rounds} wins, and a tie is a shared win.
rule_win_points: Whoever has the most points after round {rounds} wins, and a tie is a shared win.
rule_category: Announce the category at the start of each round.
rule_turn_no_buying: On your turn, spin or solve. Go on until you lose the turn.
rule_turn_once: >-
  On your turn, spin, buy a vowel or solve. Once you have called a letter, you may not spin again
  in that turn: buy a vowel, solve or pass.
rule_turn_once_no_buying: >-
  On your turn, spin or solve. You get one letter a turn: after it, solve or pass.
rule_spin_points: >-
  When the wheel stops on a number, call a consonant. If it is in the puzzle, its windows open and
  you earn that many points for each.
rule_spin_any: >-
  When the wheel stops on money, call any letter, a vowel or a consonant. If it is in the puzzle,
  its windows open and you earn the amount once for each.
rule_spin_any_points: >-
  When the wheel stops on a number, call any letter, a vowel or a consonant. If it is in the puzzle,
  its windows open and you earn that many points for each.
rule_vowel_points: >-
  A vowel costs {price} of this round’s points, however often it appears. It earns nothing.
rule_miss: >-
  You lose the turn on a letter that is not there or was called before, on a wrong solution, and on
  running out of time.
rule_unbought: Calling a vowel without buying it also costs the turn.
rule_lose_turn: "{lose_turn} ends your turn."
rule_bankrupt: "{bankrupt} ends your turn, and takes all that you have earned in this round."
rule_solve_points: >-
  The right solution ends the round. The solver keeps their points of the round, and gets at least
  {minimum}. The others lose theirs.
rule_labels: "A wedge with words on it counts as its amount: {wedges}."  # such as: Kiss ($500)
rule_digits: Digits are hidden too. Call them like consonants.
rule_open: Letters that are open from the start count as called.
table_jobs_points: >-
  One person keeps the score. The host looks up each letter, opens its windows and crosses it off.
  Both may be playing too.
table_say: Say so before you solve.
# The rounds of a show
rule_schedule: "Play these rounds in order, each on the next puzzle:"
rule_start_toss_up: >-
  Whoever has won the latest toss-up starts the next round that uses the wheel. Otherwise the start
  passes to the left; the very first time, everyone spins and the highest amount starts. Play passes
  to the left.
wheel_round: Round with the wheel
toss_up: Toss-up
rule_toss_up: >-
  Nobody spins or calls letters. The host opens one window a second, and stops as soon as someone
  knocks on the table.
rule_toss_up_answer: >-
  That player has {solve} seconds for one answer. A right one wins the round’s prize. After a wrong
  one, the player is out of this round, and the host goes on. If everyone is out or stuck, nobody wins.
table_toss_up: >-
  The host reads the windows from “{orders}”, which shows no letters. Without a frame, a host who
  does not play writes the letters in from the host card.
toss_up_orders: Windows for a toss-up
toss_up_help: Find the puzzle’s number, and open its windows one by one in this order.
hints: Hints
speed_up: Speed-up
rule_speed_up: >-
  The starter spins until the wheel stops on an amount; other wedges do nothing. Add the extra that
  is listed for this round. Every consonant now earns that sum, once for each window, and nobody
  spins again.
rule_speed_up_turn: >-
  From the starter on, each calls one letter. A vowel costs nothing and earns nothing. If your
  letter is new and in the puzzle, you have {letter} seconds for one answer. You may also answer
  instead of calling. Anything but the right solution passes the turn.
rule_speed_up_tokens: Tokens are not used.
bonus_round: Bonus round
rule_bonus: >-
  The player with the highest total plays alone. Of equals, it is the one who is first on the score pad.
rule_bonus_open: "The host first opens these letters: {letters}."
rule_bonus_pick: >-
  The player names more letters, all at once, and the host opens those too. Consonants: {consonants}.
  Vowels: {vowels}.
rule_bonus_answer: >-
  The player has {solve} seconds for any number of answers. A right one wins the round’s prize.
table_bonus: Before the clock starts, another player looks up the solution, to judge the answers.
