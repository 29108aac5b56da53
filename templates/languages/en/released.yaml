# The phrases that language templates of earlier releases may contain: for each key, the greatest
# length that was allowed, then its placeholders. `count` also stands for its plural forms.
# Stored templates are checked against this as well as today's English, so they still open when a
# phrase is shortened, changed or removed. Add a release's new keys, and never take a line out.
labels:
  absent: 22
  answer_key: 31
  at_the_table: 34
  back: 22
  backing: 26
  bankrupt: 28
  boards: 25
  bonus_round: 32
  booklet: 67
  calibration: 43
  called_help: 133 price
  called_help_no_buying: 107
  called_letters: 37
  categories: 31
  chart_key: 58
  charts: 35
  codes: 32
  codes_help: 272
  cut: 20
  cut_out: 26
  default_title: 37
  difficulty: 31
  ending_in: 53 digit
  fill_in: 44
  fill_in_help: 373
  fold: 22
  frame: 23
  free_spin: 29
  front: 23
  grid_help: 112
  hints: 23
  host_cards: 31
  kit: 35
  kit_cut: 287
  kit_fold: 211
  kit_glue: 215
  kit_load: 301
  kit_needs: 358
  kit_shut: 194
  kit_spin: 187
  kit_stops: 295
  kit_wheel: 238
  lengths: 41
  letter_frequencies: 58
  look_up_accent: 157 letter
  look_up_letter: 295
  look_up_marks: 265
  look_up_marks_open: 287
  look_up_solution: 200
  looking_up: 41
  lose_turn: 32
  mask: 23
  mask_back: 61
  mask_help: 136
  measure_help: 373
  measure_pitch: 272
  money: 23
  name: 22
  no_puzzle: 37
  other_categories: 31
  pads: 22
  phrase: 25
  player: 25
  puzzle: 25
  puzzles: 26
  rating: 74 difficulty turns
  refeed: 37
  refeed_done: 106
  refeed_front: 224
  refeed_leaf: 47 number side
  refeed_order: 127
  refeed_same_side: 125
  refeed_top: 67
  refeed_upside_down: 134
  report: 37
  report_spoils: 142
  round: 23
  round_onwards: 43 round
  rule_aim: 191 rounds
  rule_alone: 121 rounds
  rule_bankrupt: 130 bankrupt
  rule_bonus: 169
  rule_bonus_answer: 155 solve
  rule_bonus_open: 85 letters
  rule_bonus_pick: 191 consonants vowels
  rule_category: 89
  rule_clock: 127 letter solve
  rule_digits: 89
  rule_give_up: 110
  rule_labels: 100 wedges
  rule_lose: 337 bankrupt lose_turn
  rule_lose_turn: 56 lose_turn
  rule_miss: 193
  rule_no_tokens: 119 free_spin
  rule_open: 95
  rule_players: 79 count
  rule_schedule: 94
  rule_solve: 203 minimum
  rule_solve_points: 212 minimum
  rule_speed_up: 323
  rule_speed_up_tokens: 46
  rule_speed_up_turn: 400 letter
  rule_spin: 208
  rule_spin_any: 242
  rule_spin_any_points: 248
  rule_spin_points: 214
  rule_start: 265
  rule_start_toss_up: 329
  rule_token: 233 free_spin tokens
  rule_token_saves: 92 bankrupt
  rule_token_saves_not: 82 bankrupt
  rule_tokens_kept: 70
  rule_tokens_returned: 80
  rule_toss_up: 190
  rule_toss_up_answer: 314 solve
  rule_turn: 124
  rule_turn_no_buying: 104
  rule_turn_once: 221
  rule_turn_once_no_buying: 136
  rule_unbought: 97
  rule_vowel: 148 price
  rule_vowel_points: 149 price
  rule_wheel: 77 least most rounds
  rule_win: 146 rounds
  rule_win_points: 137 rounds
  ruler: 47
  rules: 32
  score_pad: 29
  sheet: 23
  sheets: 25
  shield: 25
  solutions: 29
  speed_up: 28
  stops: 23
  table_bonus: 142
  table_covers: 89
  table_guess: 268
  table_host: 173
  table_jobs: 274
  table_jobs_points: 197
  table_say: 52
  table_say_so: 100
  table_toss_up: 242 orders
  target: 46
  target_back: 296
  target_front: 140
  the_language: 34
  this_set: 28
  tokens: 25
  toss_up: 26
  toss_up_help: 124
  toss_up_orders: 47
  total: 23
  wheel: 23
  wheel_round: 46
  worksheets: 31
game:
  and: 43 first last
  ask_answer: 59 player
  ask_any_letter: 70 money player
  ask_buzz: 68 money
  ask_consonant: 74 money player
  ask_final_spin: 64 player
  ask_give_up: 74
  ask_letter: 92 money player
  ask_opening_spin: 65 player
  ask_pick: 53 letters player
  ask_quit: 79
  ask_ready: 67
  ask_solution: 41 player
  ask_solve_or_pass: 56 player
  ask_spin: 47 player
  ask_token: 95 player
  ask_turn: 41 player
  ask_vowel: 53 price
  bank_lowered: 71 money player
  bank_raised: 70 money player
  bought: 94 count letter player price
  bought_missing: 97 letter player price
  buy_first: 79 key
  buzzed: 40 player
  called: 91 count letter money player
  called_free: 77 count letter player
  called_missing: 80 letter player
  called_nothing: 46
  called_so_far: 43 letters
  column_bank: 22
  column_round: 23
  column_tokens: 25
  consonants: 43 count
  game_over: 41
  given_up: 74 answer
  got_token: 49 player
  handed_over: 70 player
  help_buy: 68
  help_buzz: 104
  help_call: 82
  help_give_up: 85
  help_hint: 49
  help_pass: 70
  help_pick: 73
  help_quit: 37
  help_solve: 92
  help_spin: 37
  help_token: 97
  help_undo: 50
  hint: 34 hint
  holdings: 80 bank money player
  holdings_with_tokens: 104 bank count money player
  host_found: 85 count letter windows
  host_go_on: 47
  host_heading: 95 category code number sheet
  host_help: 128
  host_it_was: 38 answer
  host_last_puzzle: 53
  host_missing: 38 letter
  host_no_letter: 77 letters
  host_open_from_start: 62 windows
  host_repeated: 58 letter
  host_right: 38 answer
  host_took_back: 41 move
  host_wrong: 25
  kept_token: 53 player
  key_backspace: 29
  key_enter: 23
  key_escape: 20
  key_letter: 25
  key_space: 23
  key_yes: 17
  kind_bonus: 32
  kind_speed_up: 28
  kind_toss_up: 26
  letters_called: 25
  letters_left: 22
  no_consonant_left: 47
  no_hint: 52
  no_token_left: 55
  no_vowel_left: 41
  not_over: 56 number
  not_saved: 131 file
  nothing_left: 76
  nothing_to_undo: 61
  passed: 40 player
  picked: 79 count letters player
  picked_missing: 79 letters player
  plain_heading: 98 category number puzzle rounds
  plain_last_chance: 86 buzzers
  plain_refused: 71 reason
  plain_seconds: 53 count
  plain_toss_up: 97 buzzers
  plain_type: 37 moves
  plain_welcome: 67
  points: 37 count
  prize: 37 money
  puzzle_number: 38 number
  refused_below_zero: 95 money player
  refused_game_over: 40
  refused_host_only: 55 move
  refused_locked_out: 80 player
  refused_no_buying: 97
  refused_no_letter: 76 letters
  refused_no_money: 103 money player price
  refused_no_move: 77 moves
  refused_no_number: 83 example
  refused_no_seat: 61 seats
  refused_no_solution: 103
  refused_no_wedge: 109
  refused_not_a_vowel: 64 vowels
  refused_not_hidden: 62 window
  refused_not_now: 70 move moves
  refused_not_on_wheel: 70 wedge
  refused_not_yours: 61
  refused_one_letter: 91
  refused_stands_alone: 62 move
  refused_too_late: 47
  refused_wait: 56
  refused_wheel_decides: 86
  refused_wrong_pick: 88 letters
  repeated: 100 letter player
  repeated_and_paid: 118 letter player price
  revealed: 49 window
  round_of: 55 number rounds
  round_over: 43
  seed: 46 seed
  solved: 91 answer money player
  spin_first: 80 key
  spun: 50 player wedge
  spun_labelled: 64 label player wedge
  stake_set: 91 money
  starts_bonus: 82 money player
  starts_round: 62 number player
  starts_speed_up: 104 number player
  starts_toss_up: 77 money number
  summary_solved: 131 answer count number percent player
  summary_unsolved: 119 answer count number percent
  tied: 77
  timed_out: 52 player
  to_back: 22
  to_buy: 29
  to_buy_it: 25
  to_buzz: 22
  to_call: 26
  to_carry_on: 49 command
  to_give_up: 26
  to_go_on: 23
  to_hint: 22
  to_hurry: 25
  to_pass: 22
  to_pick: 29
  to_quit: 22
  to_say_it: 25
  to_solve: 23
  to_spin: 22
  to_start: 23
  to_token: 35
  to_undo: 22
  took_back: 41 move
  unbought_vowel: 116 letter player
  unsolved: 74 answer
  used_token: 55 player
  used_token_and_saved: 88 money player
  vowels: 37 count
  went_bankrupt: 50 money player
  winner: 67 money who
  winners: 74 money who
  word_for_buy: 23
  word_for_buzz: 22
  word_for_call: 25
  word_for_pick: 26
  word_for_solve: 25
  wrong: 76 guess player
  wrong_spoken: 70 player
show:
  add_bot: 47
  add_round: 32
  add_team: 31
  amount: 25
  bad_name: 104
  booklet: 38
  booklet_help: 85
  bot_easy: 22
  bot_hard: 22
  bot_normal: 25
  cannot_join: 74
  carry_on: 28
  change_team: 32
  choose_team: 41
  click_for_sound: 38
  clock: 49
  close: 23
  connection_lost: 71
  corrections: 37
  desk: 32
  desk_on_phone: 52
  full_screen: 32
  give_turn: 35
  guest: 37 number
  hide_answer: 38
  keep_code_secret: 91
  let_phones_join: 38
  more: 22
  new_game: 28
  next_game: 29
  next_puzzle: 32
  next_round: 31
  no_phone_yet: 280
  no_set: 110
  no_such_puzzle: 74 first last
  not_kept: 100
  one_screen: 31
  one_screen_help: 100
  pause: 23
  paused: 25
  phones: 25
  phones_failed: 139
  phones_help: 85
  phones_need_install: 67
  phones_off: 41
  played: 35
  real_wheel: 31
  real_wheel_help: 55
  remove: 35 name
  results: 26
  right: 23
  rounds: 25
  rules: 23
  rules_classic: 26
  rules_classroom: 29
  rules_deluxe: 35
  rules_own: 35
  rules_tv: 41
  scan_to_join: 34
  set_up: 38
  show_answer: 43
  sound: 23
  spinning: 38 player
  starts_soon: 47
  team: 35 number
  teams: 23
  took_back: 59
  two_windows: 32
  two_windows_help: 112
  type_answer: 38
  unfinished: 103 number rounds who
  window_blocked: 127
  wrong: 23
  your_name: 29
