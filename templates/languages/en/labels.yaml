phrase: Phrase
# Sheets
puzzle: Puzzle
puzzle_number: Puzzle {number}
puzzles: Puzzles
sheet: Sheet
sheet_number: Sheet {number}
sheets: Sheets
edition: Edition {edition}
front: front
back: back
one_sided_card: "card {number} of 2: cut it out, and use it on its own"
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
  To look up a letter, find it at the edge of the page, then find the puzzle’s number. “3× 4 17 22”
  means that the letter appears three times, in windows 4, 17 and 22. Read only that line.
look_up_solution: >-
  To look up a solution, turn to the page for the last digit of the puzzle’s number. The other
  puzzles on your sheet are on other pages.
look_up_marks: >-
  A black mark under a window means that it hides a letter. A striped mark means a digit or
  punctuation: open that window at once. Never open a window that has no mark.
codes: Sheet codes
codes_help: >-
  Before you play, compare the code on your sheet or board with this list. If they differ, they were
  printed from different versions of the puzzles: print them again.
mask: Reading strips
mask_help: Cut out each strip and its slot. Slide it down a page to see one line at a time.
mask_back: This is the back of the reading strips.
called_letters: Called letters
called_help: Cross off each letter as it is called. Vowels are in circles and cost {price}.
score_pad: Score pad
player: Player
round: Round
round_number: Round {number}
total: Total
# The rules
rules: How to play
rule_goal: >-
  A word or phrase is hidden behind numbered windows, and you only know its category. Spin the wheel
  and call letters to uncover it, and try to be the first to say the answer.
rule_aim: >-
  Two or three people play. Whoever has won the most money after round {rounds} wins; a tie is
  shared.
setting_up: Setting up
setup_money: >-
  Everyone starts with nothing. You do not need play money: the banker can keep count on paper.
setup_tokens: Coins or buttons will do as tokens.
setup_frame: >-
  With a frame: slide in a sheet without reading it. The label shows the puzzle’s number and
  category. A sheet has four puzzles, one per round: turn it upside down for the second, over for
  the third, and upside down again for the fourth.
setup_frame_one_sided: >-
  With a frame: slide in a card without reading it. The label shows the puzzle’s number and
  category. Each round uses one puzzle: turn the card upside down for the second, and take the next
  card for the third and fourth.
setup_boards: >-
  Without a frame: put a printed board where everyone can see it, a new one for each round. Its
  numbered boxes are the windows: to open one, write its letter in the box.
rule_start: >-
  Everyone spins once, and the highest amount starts; tied players spin again. Play goes clockwise.
  The player to the left of whoever started a round starts the next. Read out the category before
  each round.
a_turn: Your turn
rule_turn: >-
  On your turn, spin the wheel, buy a vowel or solve the puzzle. Continue until you lose your turn.
rule_spin: >-
  When the wheel stops on an amount, call a consonant. If it is in the puzzle, the host opens its
  windows, and you win that amount for each one.
rule_vowel: >-
  A vowel costs {price}, however many times it appears. You pay with what you have won this round,
  and win nothing for it.
rule_clock: You have {letter} seconds to call a letter, and {solve} seconds to say a solution.
rule_lose: >-
  You lose your turn if you call a letter that is missing or already called, call a vowel without
  buying it, guess wrong, run out of time, or land on “{lose_turn}” or “{bankrupt}”. “{bankrupt}”
  also takes the money you have won this round.
rule_token: >-
  “{free_spin}” gives you a token (there are {tokens}), and your turn continues. Whenever you lose
  your turn, you may hand in a token and spin again.
rule_no_tokens: There are no tokens in this game. After “{free_spin}” your turn simply continues.
rule_token_saves: A token brings back the money that you have just lost to “{bankrupt}”.
rule_token_saves_not: A token does not bring back money lost to “{bankrupt}”.
rule_tokens_kept: You keep your tokens from round to round.
rule_tokens_returned: Tokens are handed back after each round.
an_example: An example
example_spin: >-
  Kim spins {amount} and calls {consonant}. The host looks up {consonant} for this puzzle, finds
  that it appears twice, and opens both windows. Kim now has {total}.
example_vowel: >-
  Kim buys the vowel {vowel} for {price}, and has {rest} left. It appears once, so the turn
  continues.
example_miss: >-
  Kim spins again and calls a letter that is not in the puzzle, so the next player takes over.
example_pass: Kim does not know the answer yet and passes, so the next player takes over.
the_end: Solving and winning
rule_check_answer: >-
  To solve, say the whole answer aloud. The host silently looks up its missing letters one at a
  time, and stops at the first that is not where you said. That way nobody sees the solution, and a
  wrong guess only costs your turn.
rule_solve: >-
  A correct solution ends the round. The solver keeps what they won this round (at least {minimum})
  and writes it on the score pad. The others hand theirs back.
rule_give_up: If everyone is stuck, give up the round. Nobody keeps anything from it.
rule_end: The game ends after round {rounds}. Add up what each player has kept to find the winner.
rule_wheel: "{rounds}: a wheel with {least} to {most}."
round_onwards: From round {round}
table_covers: Close every flap before you insert or turn a sheet.
table_jobs: >-
  Choose a host and a banker; both may play too. The host looks up each letter, opens its windows
  and crosses it off under “Called letters”. The banker pays out during a round, and afterwards
  takes the money back from those who did not solve the puzzle.
table_say_so: Announce it before you use a token or try to solve.
table_host: A host who is not playing can simply check your answer under “Solutions”.
bankrupt: Bankrupt
lose_turn: Lose a Turn
prize: Prize
free_spin: Free Spin
# Boards and host cards
boards: Boards
host_cards: Host cards
# The kit
kit: Make the game
kit_needs: >-
  You need a craft knife, a steel ruler, a cutting mat, glue, poster putty, a pencil and a paper
  clip. The knife is for adults.
kit_paper: >-
  Print on one side, at actual size. Use card of 160 g/m² or more for pages {first}–{last}, and
  plain paper for the rest.
kit_work: The frame has {flaps} flaps, which take {cuts} cuts. Allow about {minutes} minutes.
frame: Frame
kit_cut: >-
  Do not trim the edges of the frame’s page. Cut out the notch at the top, the white label and every
  white slit. Then cut the solid lines of each numbered flap, but not the dashed line at its top.
kit_fold: >-
  Score each dashed line with the back of the knife. Put a finger in the slit, lift the flap and
  fold it all the way back.
kit_stops: >-
  Cut the notch in the backing. Cut out the spacers and glue them together in pairs. Glue two pairs
  tight against the dark area’s left edge, two against its right edge and two against its bottom
  edge.
kit_glue: >-
  Put glue on the spacers only, and lay the frame on top, with its edges in line with the backing’s.
  You now have a pocket that is open at the top.
kit_load: >-
  Cut out the cover sheet. Lay it over a puzzle sheet without reading the puzzles, slide both into
  the pocket, then pinch the cover sheet at the notch and pull it out. Slide it back in before you
  turn the puzzle sheet.
kit_shut: >-
  After a round, fold each open flap down again. Keep it shut with a little poster putty across the
  cut at its side.
kit_wheel: >-
  Lay the wheel flat. Stand a pencil on its centre, through a paper clip, and flick the clip. If it
  stops on a line, spin again. Cut out the money and the tokens.
cut: cut
fold: fold
cut_out: cut out
backing: Backing
stops: Spacers
shield: Cover sheet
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
  For the spacing (pitch), measure from the left edge of the first window to that of the last, and
  divide by the number of steps between them. That is far more exact than measuring one step.
fill_in: Your board template
fill_in_help: >-
  Type this into a file called my-frame.yaml beside your set, and write “board: my-frame.yaml” in
  the set. Use a point for decimals. The current values are on the right. Then make these pages
  again, and try the grid card in your frame.
grid_help: Each cell gives its top left corner in mm, across and then down.
target: Front-to-back test
target_front: >-
  Print this page and the next on one sheet of paper, exactly as you print the puzzle sheets. Then
  read the back.
target_back: >-
  Hold this side towards you, upright, against a light. Read where the cross on the front falls on
  the two scales: X across and Y down. Add them to the offset below, and build with the sum.
refeed: Two-sided test
refeed_front: >-
  Print the fronts. Put both sheets of paper back in the printer as one stack, without sorting them,
  and note how you turned it. Then print the backs.
refeed_leaf: Page {number}, {side}
refeed_top: This edge is the top on both sides
refeed_same_side: If both prints are on one side, turn the stack over when you put it back.
refeed_upside_down: If the arrows point to opposite edges, feed the stack with its other end first.
refeed_order: If the two sides have different numbers, print the backs in reverse order.
refeed_done: When everything is right, do exactly the same with the other files.
# The report
report: Answer overview
report_spoils: This overview shows every answer, so keep it away from the players.
letter_frequencies: Letter frequencies, per cent
this_set: this set
the_language: the language
categories: Categories
other_categories: All others
lengths: Length in letters
difficulty: Difficulty
rating: Difficulty {difficulty} · {turns} turns
warning_giveaway: this puzzle is too easy
warning_slog: this puzzle is too hard
warning_lopsided_sheet: this puzzle is much harder than another on its sheet
warning_uneven_sheets: some sheets are much harder than others
warning_short_sheet: the last sheet has fewer than four puzzles
warning_no_word_list: spelling was not checked, because this language has no word list
warning_low_contrast: some of the theme’s colours make text hard to read
warning_not_utf8: the file is not saved as UTF-8, so check that its accented letters are right
# Worksheets and pads
worksheets: Worksheets
name: Name  # before the line on which a pupil writes theirs
answer_key: Answer key
pads: Pads
called_help_no_buying: Cross off each letter as it is called. Vowels are in circles.
kit_spin: >-
  Lay the wheel flat. Stand a pencil on its centre, through a paper clip, and flick the clip. If it
  stops on a line, spin again.
look_up_accent: >-
  A letter in brackets shows what to write: “5({letter})” means that window 5 contains {letter}.
look_up_marks_open: >-
  A black mark under a window means that it hides something to guess. A striped mark means that it
  is shown from the start: open that window at once. Never open a window that has no mark.
# The rules of games that differ from the boxed one. Those in `_points` are for a game without money.
rule_players:  # two or more
  one: This game is for {count} player or team.
  other: This game is for {count} players or teams.
rule_alone: You play alone. See how much you can win by the end of round {rounds}.
rule_win: Whoever has won the most money after round {rounds} wins; a tie is shared.
rule_win_points: Whoever has the most points after round {rounds} wins; a tie is shared.
rule_category: Read out the category before each round.
rule_turn_no_buying: >-
  On your turn, spin the wheel or solve the puzzle. Continue until you lose your turn.
rule_turn_once: >-
  On your turn, spin the wheel, buy a vowel or solve the puzzle. Once you have called a letter, you
  may not spin again in that turn: buy a vowel, solve or pass.
rule_turn_once_no_buying: >-
  On your turn, spin the wheel or solve the puzzle. You get one letter a turn: after it, solve or
  pass.
rule_spin_points: >-
  When the wheel stops on a number, call a consonant. If it is in the puzzle, the host opens its
  windows, and you win that many points for each one.
rule_spin_any: >-
  When the wheel stops on an amount, call any letter: a vowel or a consonant. If it is in the
  puzzle, the host opens its windows, and you win that amount for each one.
rule_spin_any_points: >-
  When the wheel stops on a number, call any letter: a vowel or a consonant. If it is in the puzzle,
  the host opens its windows, and you win that many points for each one.
rule_vowel_points: >-
  A vowel costs {price}, however many times it appears. You pay with the points that you have won
  this round, and win none for it.
rule_miss: >-
  You lose your turn if you call a letter that is missing or already called, guess wrong, or run out
  of time.
rule_unbought: You also lose your turn if you call a vowel without buying it.
rule_lose_turn: If you land on “{lose_turn}”, the next player takes over.
rule_bankrupt: >-
  If you land on “{bankrupt}”, you lose your turn and everything that you have won this round.
rule_solve_points: >-
  A correct solution ends the round. The solver keeps the points they won this round (at least
  {minimum}). The others lose theirs.
rule_labels: "A wedge with words on it counts as its amount: {wedges}."  # such as: Kiss ($500)
rule_digits: Digits are hidden too. Call them like consonants.
rule_open: Letters that are open from the start count as called.
before_and_after: Before & After
rule_before_and_after: In the category “{category}”, the end of one phrase is the start of another.
before_and_after_example: For example, TENNIS BALL and BALL GOWN give TENNIS BALL GOWN.
table_jobs_points: >-
  Choose a host and someone to keep the score; both may play too. The host looks up each letter,
  opens its windows and crosses it off under “Called letters”.
table_say: Announce it before you try to solve.
# The rounds of a show
rule_schedule: "Play these rounds in order, each on the next puzzle:"
rule_start_toss_up: >-
  Whoever won the latest toss-up starts the next round that uses the wheel. Otherwise the player to
  the left of whoever started last time begins. The first time, everyone spins and the highest
  amount starts. Play goes clockwise.
wheel_round: Round with the wheel
toss_up: Toss-up
rule_toss_up: >-
  Nobody spins or calls letters. The host opens one window a second, and stops as soon as someone
  knocks on the table.
rule_toss_up_answer: >-
  That player has {solve} seconds for one answer. A correct one wins the round’s prize. After a
  wrong one, the player is out of this round, and the host continues. If everyone is out or stuck,
  nobody wins.
table_toss_up: >-
  The host reads the windows from “{orders}”, which shows no letters. Without a frame, a host who
  does not play writes the letters in from the host card.
toss_up_orders: Windows for a toss-up
toss_up_help: Find the puzzle’s number, and open its windows one by one in this order.
hints: Hints
speed_up: Speed-up
rule_speed_up: >-
  The starter spins until the wheel stops on an amount; other wedges do nothing. Add the extra
  amount that is listed for this round. Every consonant now wins that sum for each of its windows,
  and nobody spins again.
rule_speed_up_turn: >-
  Take turns to call one letter, beginning with the starter. A vowel costs nothing and wins nothing.
  If your letter is new and in the puzzle, you have {letter} seconds for one answer. You may also
  answer instead of calling a letter. Unless you solve the puzzle, the next player takes over.
rule_speed_up_tokens: Tokens are not used.
race: Race
rule_goal_race: >-
  A word or phrase is hidden, and you only know its category. Its letters appear one by one, and
  everyone guesses at once. The sooner you are right, the more you score.
table_jobs_race: Choose a host, who does not play. Give each player or team something to write on.
rule_race: Nobody spins or calls letters. The host opens one window at a time, and waits after each.
rule_race_answer: >-
  When you think you know the answer, write it down and show it to the host alone, who checks it
  under “Solutions”. After a wrong answer, wait for the next letter before you try again.
rule_race_score: A right answer earns {amount} for each letter that is still hidden, and at least {amount}.
rule_race_scores: >-
  A right answer earns the race’s amount for each letter that is still hidden, and at least once.
rule_race_end: The race ends when everyone is right, or the rest give up.
quick_race: >-
  Nobody spins. Look up the strip’s letters from left to right, and fill in one box at a time. When
  you know the answer, write it down in secret, with the number of boxes that are still empty.
window_orders: The order of the windows
rule_prize: If you land on “{prize}”, you win the next prize, if one is left, and keep it. Your turn goes on.
rule_prizes: "Prizes do not count towards the score. They are won in this order: {prizes}."
rule_no_prizes: If you land on “{prize}”, your turn goes on.
rule_solve_all_bank: >-
  A correct solution ends the round. Everyone keeps what they earned in it, and the solver gets
  {minimum} extra.
rule_give_up_all_bank: If everyone is stuck, give up the round. Everyone keeps what they earned in it.
quick_solved_all_bank: >-
  Everyone keeps their score for the round, and whoever solves the puzzle gets {minimum} extra. The
  player to the left of whoever started this round starts the next.
quick_solved_alone_all_bank: If you solve the puzzle, you keep your score for the round, and get {minimum} extra.
quick_no_lives_all_bank: >-
  With no lives left, you keep your score for the round. Look up the other letters to see the answer.
rule_start_first: >-
  The first player or team on the score pad starts, and play goes clockwise. Each new round is started
  by the one to the left of the last starter. Read out the category before each round.
rule_start_first_toss_up: >-
  Whoever won the latest toss-up starts the next round that uses the wheel. Otherwise the player to
  the left of the last starter begins, or at first the one at the top of the list. Play goes clockwise.
quick_start_first: The first name in the list starts. Play goes clockwise.
rule_win_repeat: The highest score after the last puzzle wins; a tie is shared.
rule_end_repeat: Play one round for each puzzle, or stop when time is up. Then add up the scores.
rule_schedule_repeat: "Play these rounds in order, each on the next puzzle, and then start again from the top:"
bonus_round: Bonus round
rule_bonus: >-
  The player with the highest total plays alone. In a tie, whoever is listed first on the score pad
  plays.
rule_bonus_open: "The host first opens these letters: {letters}."
rule_bonus_pick: >-
  The player names more letters, all at once, and the host opens those too. Consonants: {consonants}.
  Vowels: {vowels}.
rule_bonus_answer: >-
  The player has {solve} seconds for any number of answers. A correct one wins the round’s prize.
table_bonus: Before the clock starts, another player looks up the solution, to judge the answers.
# The look-up page. A key is the number that leads from a letter on a strip to a line of the table.
lookup: Look-up page
lookup_title: How to look up a letter
lookup_step_strip: "Example: you call {letter}. Find it on the puzzle’s strip, and cross it off. Its key is {number}."
lookup_step_table: Find {number} in the table. A dash, as for {other}, means that a letter is not in the puzzle.
lookup_step_board: "{number} gives {first} and {second}, so {letter} appears twice. Write it in boxes {first} and {second}."
lookup_frame: With a frame, open the windows with those numbers instead.
lookup_accent: "A mark in brackets is an accent: “5(´)” means that the letter in box 5 has ´ on it."
lookup_check_title: How to check an answer
lookup_check: >-
  To solve, say your answer aloud, then check it yourself, in silence. Look up its missing letters
  in the order of the boxes, for free, and cross nothing off. Stop at the first letter that is not
  in exactly the boxes that you need: your answer is wrong, and the next player goes. If they all
  match, the puzzle is solved.
lookup_toss_up: >-
  In a toss-up, look up the strip’s letters from left to right and fill in one box at a time. With a
  frame, just open the marked windows in any order.
hints_upside_down: Hints (turn the page upside down)
# The quick game. Those in `_alone` are for one player.
quick: Quick game
quick_aim: The aim
quick_goal: >-
  Each puzzle is a hidden word or phrase, with one letter in each numbered box. Its category is your
  clue. Take turns to guess letters, and be the first to say the answer.
quick_goal_alone: >-
  Each puzzle is a hidden word or phrase, with one letter in each numbered box. Its category is your
  clue. Guess letters, and find the answer before your lives run out.
quick_pages: >-
  Lay out this page, a page of puzzles and its look-up table. None of them shows an answer.
quick_spinner: >-
  To spin, stand a pencil on the wheel’s centre, through a paper clip, and flick the clip. If it
  stops on a line, spin again.
quick_rings: Read the outer ring in the first round with the wheel, and one ring further in each time.
quick_first_wheel: Use this wheel in every round.
quick_names: Write your names at the foot of this page, where you keep score.
quick_order: Each round uses the next puzzle.
quick_start: >-
  Everyone spins once, and the highest amount starts; in a tie, spin again. Play goes clockwise.
quick_start_toss_up: >-
  The winner of a toss-up starts the next round with the wheel. If nobody has started or won yet,
  the highest spin starts. Play goes clockwise.
quick_choose: "Choose one of these, or pass:"
quick_choose_alone: "Choose one of these:"
quick_spin: >-
  Spin, and call a consonant. Look it up in the table and write it in. You win the wheel’s amount for
  each box that it fills. Add that to your score for this round.
quick_spin_any: >-
  Spin, and call any letter. Look it up in the table and write it in. You win the wheel’s number for
  each box that it fills. Add that to your score for this round.
quick_vowel: >-
  Buy a vowel (a letter in a circle), if you have {price} in this round. Take {price} off your
  score, and look up the vowel. Vowels earn nothing.
quick_solve: "Solve: say the whole answer, and check it as the page with the table explains."
quick_go_on: If your letter is in the puzzle, choose again.
quick_once: If your letter is in the puzzle, you may buy a vowel, solve or pass, but not spin again.
quick_once_no_buying: If your letter is in the puzzle, you may solve or pass, but not spin again.
quick_miss: Your turn ends if the letter is not there or was called before, or if your answer is wrong.
quick_miss_alone: >-
  Cross off one life if the letter is not there or was called before, or if your answer is wrong.
quick_lose_turn: “{lose_turn}” also ends your turn.
quick_lose_turn_alone: “{lose_turn}” also costs a life.
quick_bankrupt: “{bankrupt}” ends your turn and wipes out your score for this round.
quick_bankrupt_alone: “{bankrupt}” costs a life and wipes out your score for this round.
quick_token: >-
  “{free_spin}”: draw a star by your name and choose again. When your turn would end, you may cross
  out a star and spin again.
quick_token_alone: >-
  “{free_spin}”: draw a star and choose again. You may cross out a star instead of a life, and spin
  again.
quick_token_saves: A star also saves your score from “{bankrupt}”.
quick_token_saves_not: A star does not bring back what you lost to “{bankrupt}”.
quick_tokens_returned: Stars last only until the end of the round.
quick_example: Kim spins {amount} and calls {consonant}. The table gives two boxes, so Kim has {total}.
quick_example_alone: Kim spins again, calls a letter that is not in the puzzle, and crosses off a life.
quick_toss_up: >-
  Nobody spins. Look up the strip’s letters from left to right, and fill in one box at a time. Knock
  on the table to answer. A right answer wins the prize; a wrong one puts you out of the round.
quick_speed_up: >-
  The starter spins until an amount comes up, and adds the extra in the score table. Take turns to
  call one letter. A consonant wins that sum for each box; vowels are free. If it is there, you may
  answer once.
quick_bonus: The leader plays alone.
quick_bonus_open: First fill in {letters}.
quick_bonus_pick: "Then name more letters to fill in (consonants: {consonants}, vowels: {vowels})."
quick_bonus_answer: Give any number of answers in {solve} seconds, then check them. A right one wins the prize.
quick_solved: >-
  Whoever solves the puzzle keeps their score for the round; if it is under {minimum}, write
  {minimum}. The others cross theirs out. The player to the left of whoever started this round
  starts the next.
quick_solved_alone: >-
  If you solve the puzzle, you keep your score for the round; if it is under {minimum}, write
  {minimum}.
quick_no_lives: With no lives left, the round scores nothing. Look up the other letters to see the answer.
quick_end: After round {rounds}, add up the scores. The highest total wins.
quick_end_alone: After round {rounds}, add up your scores. Can you beat that in the next game?
quick_game: Game
quick_lives: Lives
quick_table: Look-up table
quick_table_help: >-
  Under each puzzle is a strip of letters, and each letter has a number: its key. The table below
  mixes the keys of all the puzzles, so it does not matter if you see the other lines.
# Word banks and codebreakers
word_bank: Choose from these answers
codebreakers: Codebreakers
code_help: >-
  On this page, the same number always stands for the same letter. Start with puzzle {puzzle}. Write
  each letter that you find in the table, and in every box with its number.
code_accents: An accent does not change a letter’s number.
code_digits: Some numbers stand for digits.
code_of_page: "Page {page}: {code}"
