# English. Accented letters open with their base letter.
code: en
name: English
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: and
currency: $100
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 8.17, B: 1.56, C: 2.9, D: 3.7, E: 12.05, F: 2.22, G: 2.11, H: 5.13, I: 7.34, J: 0.22,
  K: 0.86, L: 4.1, M: 2.54, "N": 7.05, O: 7.98, P: 1.98, Q: 0.08, R: 5.95, S: 6.37,
  T: 9.36, U: 2.9, V: 1.06, W: 2.01, X: 0.18, "Y": 2.09, Z: 0.07}
bonus_letters: RSTLNE
word_list: en
code_page: cp1252
labels:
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
words:
  game:
    # What happens
    tied: "A tie: those with the highest spin again."
    starts_round: "{player} starts round {number}."
    starts_toss_up: "Round {number} is a toss-up, for {money}."
    starts_speed_up: "Round {number} is a speed-up. {player} makes its only spin."
    starts_bonus: "{player} plays the bonus round, for {money}."
    spun: "{player} spins {wedge}."
    spun_labelled: "{player} spins {wedge}: {label}!"
    got_token: "{player} gets a token."
    no_token_left: The box has no token left.
    went_bankrupt: "{player} loses {money}."
    called:
      one: "{player} calls {letter}: {count} window, {money}."
      other: "{player} calls {letter}: {count} windows, {money}."
    called_free:
      one: "{player} calls {letter}: {count} window."
      other: "{player} calls {letter}: {count} windows."
    called_missing: "{player} calls {letter}: not in the puzzle."
    bought:
      one: "{player} buys {letter} for {price}: {count} window."
      other: "{player} buys {letter} for {price}: {count} windows."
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
    buzzed: "{player} buzzes!"
    stake_set: Each consonant earns {money}, and vowels are free.
    picked:
      one: "{player} picks {letters}: {count} window."
      other: "{player} picks {letters}: {count} windows."
    picked_missing: "{player} picks {letters}: no window opens."
    wrong: "{player} guesses {guess}. That is wrong."
    wrong_spoken: "{player} answers, but that is wrong."
    solved: "{player} solves it: {answer}. {money} to the bank!"
    given_up: The round is given up. It was {answer}.
    unsolved: Nobody wins the round. It was {answer}.
    bank_raised: "{player} gets {money} from the host."
    bank_lowered: The host takes {money} from {player}.
    handed_over: The host gives the turn to {player}.
    took_back: "Took back: {move}"
    nothing_to_undo: There is no move to take back.
    hint: "Hint: {hint}"
    no_hint: This puzzle has no hint.
    not_saved: The game could not be saved in {file}. It goes on, and each move tries again.
    # What is asked
    ask_opening_spin: "{player}, spin to see who starts."
    ask_turn: "{player} to play."
    ask_solve_or_pass: "{player}, solve it or pass."
    ask_consonant: "{player}, call a consonant for {money}."
    ask_any_letter: "{player}, call a letter for {money}."
    ask_token: "{player}, hand in a Free Spin token to keep the turn?"
    ask_spin: "{player}, spin again."
    ask_buzz: Buzz when you know it, for {money}.
    ask_final_spin: "{player}, spin for the speed-up."
    ask_letter: "{player}, call one letter. Consonants earn {money}."
    ask_pick: "{player}, pick {letters}."
    ask_answer: "{player}, what is the answer?"
    ask_vowel: Which vowel, for {price}?
    ask_solution: "{player} answers:"
    ask_ready: A toss-up! Fingers on the buzzers.
    ask_give_up: Give up this round and show the answer?
    ask_quit: This game is not saved. Quit, and lose it?
    spin_first: "Spin before you call a letter: press {key}."
    buy_first: "A vowel must be bought: press {key} first."
    # How the game stands
    kind_toss_up: Toss-up
    kind_speed_up: Speed-up
    kind_bonus: Bonus round
    round_of: Round {number} of {rounds}
    puzzle_number: Puzzle {number}
    prize: "Prize: {money}"
    points: {one: "{count} point", other: "{count} points"}
    consonants: {one: "{count} consonant", other: "{count} consonants"}
    vowels: {one: "{count} vowel", other: "{count} vowels"}
    and: "{first} and {last}"
    no_vowel_left: No vowel is left.
    no_consonant_left: No consonant is left.
    nothing_left: "No consonant or vowel is left: solve it!"
    called_so_far: "Called: {letters}."
    called_nothing: "Called: nothing yet."
    holdings: "{player}: {money} this round, {bank} banked"
    holdings_with_tokens:
      one: "{player}: {money} this round, {bank} banked, {count} token"
      other: "{player}: {money} this round, {bank} banked, {count} tokens"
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
    to_carry_on: "To carry on: {command}"
    seed: The seed was {seed}.
    # Why a move is refused: a clause, with no capital or full stop. The moves' words stay English.
    refused_no_move: that is not a move; the moves are {moves}
    refused_no_wedge: "a spin says where it landed, as in: spin 300, or spin bankrupt"
    refused_no_letter: that is not one of the letters {letters}
    refused_no_solution: solve takes the whole solution, in letters and punctuation
    refused_no_number: "this move needs its numbers, as in: {example}"
    refused_stands_alone: "{move} stands alone on its line"
    refused_game_over: the game is over
    refused_not_now: no {move} now; the moves are {moves}
    refused_not_on_wheel: "{wedge} is not on this round's wheel"
    refused_no_money: a vowel costs {price}, and {player} has {money} this round
    refused_not_a_vowel: "only vowels are bought: {vowels}"
    refused_no_buying: "vowels are not bought in this game: spin, and call one"
    refused_one_letter: "a turn has one letter in this game: solve, or pass"
    refused_not_hidden: window {window} hides no letter
    refused_no_seat: the seats go from 1 to {seats}
    refused_locked_out: "{player} has already answered in this round"
    refused_wrong_pick: pick {letters}, all different and not yet called
    refused_below_zero: a bank cannot go below zero, and {player} has {money}
    refused_wheel_decides: "just say spin: the wheel decides where it lands"
    refused_host_only: only a host can say {move}
    refused_not_yours: that move is not yours to make
    refused_wait: wait until the game goes on
    refused_too_late: the game has moved on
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
    to_pick: pick them
    to_hint: hint
    to_hurry: faster
    to_start: start
    to_go_on: go on
    to_back: back
    to_undo: undo
    to_quit: quit
    # Plain mode. The words that are typed stay English: help, hint, undo, quit and the moves.
    plain_welcome: Type a move on each line, or help.
    plain_heading: "Round {number} of {rounds}, puzzle {puzzle}: {category}"
    plain_type: "Type: {moves}."
    plain_toss_up: "Enter opens the next window. To buzz, type: {buzzers}."
    plain_last_chance: "Enter ends the round. To buzz, type: {buzzers}."
    plain_seconds: {one: "You have {count} second.", other: "You have {count} seconds."}
    plain_refused: "Refused: {reason}. That cost nothing."
    word_for_call: LETTER
    word_for_buy: VOWEL
    word_for_solve: ANSWER
    word_for_buzz: SEAT
    word_for_pick: LETTERS
    help_spin: spin the wheel
    help_call: call a letter, after a spin or in a speed-up
    help_buy: buy a vowel with this round's money
    help_solve: say the solution; case and punctuation do not count
    help_token: hand in a Free Spin token, when you have lost the turn
    help_buzz: ask to answer in a toss-up; the seat's number alone will do
    help_pick: choose your letters in the bonus round
    help_pass: give up the turn, or keep your token
    help_give_up: end the round and see the answer; nobody banks
    help_hint: show the puzzle's hint
    help_undo: take back the last move
    help_quit: leave the game
    # The host at a table. The words that are typed stay English here too.
    host_heading: "Puzzle {number}: {category}   (sheet {sheet}, {code})"
    host_help: Type letters or a guess; or right, undo, hint, window, give-up, next, quit.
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
    host_it_was: It was {answer}
    host_go_on: Press Enter to go on.
    host_last_puzzle: That was the last puzzle.
  show:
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
