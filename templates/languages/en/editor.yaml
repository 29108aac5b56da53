# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
# Use the same words as labels.yaml for sheet, window, frame, Bankrupt and Free Spin.
# The bar at the top. These have little room: one or two short words each.
my_sets: My sets
puzzles: Puzzles
settings: Settings
print: Print
play: Play
undo: Undo
redo: Redo
menu_language: Menu language
saved: Saved
saving: Saving…
not_saved: Not saved
editing: Editing…
kept_in_browser: Saved in this browser
download_set: Download the set
# Buttons and words that are used in several places
cancel: Cancel
close: Close
remove: Remove
working: Working…
not_done: Sorry, that did not work.
failure: Something went wrong. Please try again.
not_playable: >-
  To play, the set needs at least one puzzle and no errors. Fix anything that is marked in red.
play_unsaved: The game cannot start until the set has been saved.
ready_to_play: The set is saved and ready to play.
# What Undo and Redo say. {name} is a setting, such as Title.
undid_puzzle: The change to puzzle {number} was undone.
undid_puzzles: The change to the puzzles was undone.
undid_setting: The change to “{name}” was undone.
undid_file: The change to the file was undone.
redid_puzzle: The change to puzzle {number} was made again.
redid_puzzles: The change to the puzzles was made again.
redid_setting: The change to “{name}” was made again.
redid_file: The change to the file was made again.
puzzle_count:
  one: "{count} puzzle"
  other: "{count} puzzles"
faulty_count:
  one: "{count} puzzle needs fixing."
  other: "{count} puzzles need fixing."
# When something is wrong with the file
lost: >-
  Spinsheet has stopped. Leave this page open, and start Spinsheet again. What you type now will be
  saved then.
taking_over: >-
  The tab that was running Spinsheet has been closed, so this tab is taking over. What you type now
  will be saved in a moment.
kept_nowhere: This browser cannot save your work. Download the set before you close the page.
cannot_save: The set cannot be saved right now. Spinsheet will keep trying.
cannot_open: This set cannot be opened.
conflict: >-
  The file was changed somewhere else while you were editing. Which version do you want to keep? You
  can get the other one back with Undo.
both_changed: >-
  You changed this here, and it was also changed in the file. Which version do you want to keep? All
  other changes are kept either way.
# Stands for a puzzle or a setting that one of the two versions does not have.
deleted: (deleted)
old_copy: >-
  Another program has saved an older copy of this set, without some of the changes that you made
  here.
put_back: Put my changes back
keep_mine: Keep my version
take_theirs: Use the saved file
file_gone: The file has been moved or deleted.
save_again: Save it again
last_good_kept: >-
  The puzzles in this set are missing or cannot be read. Spinsheet has kept the last version that
  worked.
restore: Restore that version
printed_warning: >-
  You have already made PDFs of this set. If you make this change, you will need to print sheet
  {sheet} and those after it again.
change_anyway: Change anyway

# The first screen
welcome: Make your own spin-and-solve game
from_list: From a list
from_list_help: Paste words or phrases, one on each line. You can include categories and hints.
your_list: Your list
# Three lines, as an example of a list. Use puzzles that suit the language.
list_example: "Animal: Polar bear\nPlace: Under the sea\nFood: Apple pie"
read_list: Read the list
choose_file: Choose a file
drop_help: Or drop a file here, such as an Excel, Word or text file.
from_ready: A ready-made set
starter: A small example
from_nothing: From scratch
from_nothing_help: Type your puzzles one by one.
start_empty: Start an empty set
puzzle_language: Language of the puzzles
needs_fixing: Needs fixing
copy_set: Copy {title}
copy_of: "{title} (copy)"
licences: Licences
open_file: Open a saved set

# A list, before it is saved
check_list: Does this look right?
no_list: Spinsheet could not find a list of puzzles in that.
which_reading: This list can be understood in more than one way. Choose the one that looks right.
column: Column {number}
has_header: The first row contains headings
language_in_doubt: The language could not be detected. Please choose it.
left_out: Skipped lines
make_set: Create the set
add_to_set: Add to the set
added_count:
  one: "{count} puzzle was added."
  other: "{count} puzzles were added."

# The puzzles
category: Category
answer: Answer
hint: Hint
difficulty: Difficulty
difficulty_of: Difficulty {number} of 100
sheet_number: Sheet {number}
puzzle_number: Puzzle {number}
# A mark on a sheet that PDFs have been made of.
printed: Printed
changed_since_printing: Changed since printing
type_here: Type a puzzle
move_row: Drag to move
insert_row: Add a puzzle below
puzzle_deleted: Puzzle {number} was deleted.
add_picture: Add a picture
change_picture: Change the picture
remove_picture: Remove the picture
pictures_help: >-
  Drop a picture on a puzzle. If you drop several, each goes to the puzzle that its file is named
  after.
adding_pictures: Adding picture {number} of {total}…
pictures_added: >-
  Pictures added: {number} of {total}.
pictures_unmatched: >-
  No puzzle matches {names}. Name each file after its answer, or drop it on its puzzle.
pictures_hidden: Show the answers first, to add pictures to these puzzles.
add_list: Add a list
arrange: Balance the sheets
arrange_help: >-
  Reorders the puzzles so that each sheet has a mix of categories and is about as hard as the
  others.
arrange_rest: Only the sheets not yet printed
already_arranged: The sheets cannot be balanced any further.
hide_answers: Hide answers
answers_hidden: The answers are hidden.
hidden_cannot_change: Show the answers first, to change this puzzle.
show_answers: Show answers
hidden_problem: this puzzle needs fixing. Show the answers to see why.
find: Find
not_found: Nothing was found.
show_next: Go to the next error
split_all: Split long words
no_split: Splitting words is not enough. Shorten the puzzles, or use a larger board.
fit_board: Use a board that fits
fit_board_help: If you change the board, the sheets will not fit a frame that you already have.
no_board: No board is big enough for all the puzzles. Shorten the longest ones.
too_long: Too long for the board
settings_faulty: A setting needs fixing.
fill_sheet:
  one: Add {count} more puzzle to fill the last sheet.
  other: Add {count} more puzzles to fill the last sheet.
# What keys do. The key's name stands before each.
key_next: Next puzzle
key_move: Move the puzzle
key_break: Start a new row on the board

# Settings
look: Appearance
title: Title
credit: Made by
edition: Edition
edition_help: For example 2, or Spring.
picture: Picture
choose_picture: Choose a picture
no_picture: That picture could not be read.
cover: The cover
theme: Theme
theme_bright: Bright
theme_ink_saver: Ink saver
theme_large_print: Large print
theme_party: Party
theme_wedding: Wedding
theme_christmas: Christmas
keep_case: Keep lower-case letters as you typed them
call_digits: Hide digits, so that players guess them like consonants
first_number: Number of the first puzzle
first_number_help: If the puzzles in your board game end at 96, type 97.
paper: Paper
board: Board
board_classic: As in the board game
# A board that gets larger when a puzzle needs it.
board_growing: Grows to fit
board_tv: As on TV
# A board, a theme, rules or a language that is not one of the built-in ones.
own: Your own
own_number: Your own ({number})
measured_for: Measured for {title}
in_file: These settings are in the file {name}. To change them, edit that file.
board_rows: Number of squares in each row
type_rows: >-
  Type 1 to {rows} numbers, each from 1 to {squares}. For example: 12 14 14 12.
type_whole_number: Type a whole number from {least} to {most}, with digits only.
type_length: Type a length from {least} to {most} mm.
type_first_number: >-
  A sheet has four puzzles, so type 1, 5, 9 and so on. The nearest are {lower} and {higher}.
type_currency: Show how 100 is written, for example $100 or 100 kr.
own_frame: Measure the frame of your board game
own_frame_help: >-
  Lay one of the game’s original puzzle cards face up, and measure it in millimetres. The letters A
  to N match the drawing.
to_scale: Your card, to scale
# Measurements that do not fit together. {letters} are those of the drawing, such as A, C, E.
clash_too_wide: The windows stick out at the side of the card. Measure {letters} again.
clash_too_tall: The windows stick out at the bottom of the card. Measure {letters} again.
clash_label_outside: The category label sticks out of the card. Measure {letters} again.
clash_windows: The windows overlap each other. Measure {letters} again.
clash_label: The category label overlaps the windows. Measure {letters} again.
clash_turned: >-
  Each side of a card has a second puzzle, upside down, and the two overlap. Measure {letters}
  again.
clash_small_window: A window is too small for a letter. Measure {letters} again.
clash_small_label: The category label is too small to print in. Measure {letters} again.
clash_paper: The card is too large for the paper. Measure {letters} again, or choose larger paper.
# Shown instead, while some of the letters are not measured yet.
keep_measuring: "Keep measuring. Still needed: {letters}."
frame_card: The card
frame_first_window: Distance to the first window
frame_pitch: From one window to the next
frame_window: One window
frame_mark: The mark under a window
frame_label: The category label
width: Width
height: Height
left: From the left
top: From the top
across: Across
down: Down
gap: Gap
rules: Rules
rules_classic: Classic
rules_classic_help: Four rounds, as in the board game.
rules_deluxe: Deluxe
rules_deluxe_help: The amounts go up in each round.
rules_tv: Television
rules_tv_help: With toss-ups and a bonus round.
rules_lesson: Lesson
rules_lesson_help: Every puzzle is played, and every team keeps its points.
rules_race: Race
rules_race_help: Letters appear one by one, and everyone answers at once.
rules_classroom: Classroom
rules_classroom_help: Points instead of money, many teams and no Bankrupt.
rounds: Rounds
round_number: Round {number}
add_round: Add a round
wheel: Wheel
wheel_number: Wheel {number}
wedge_number: Wedge {number}
add_wedge: Add a wedge
amount: Amount
# Words on a wedge, such as a prize.
wedge_label: Text
# Follows the amount of a race round.
per_hidden_letter: for each hidden letter
prizes: Prizes
prizes_help: >-
  One on each line, in the order that they are won. The wheel gets prize wedges automatically.
prices: Prices and time limits
vowel_price: Price of a vowel
minimum_win: Minimum prize per round
currency: Currency (for example $100)
tokens: Number of Free Spin tokens
seconds_letter: Seconds to call a letter
seconds_solve: Seconds to solve the puzzle
call_vowels: Vowels are free, and are called like consonants
one_letter: Only one letter per turn
all_bank: Everyone keeps what they earn in a round, whoever solves it
opening_spin: Spin to see who starts
repeat: Repeat the rounds until every puzzle has been played
token_saves_money: A token gives back the money lost to Bankrupt
tokens_carry_over: Players keep their tokens from round to round

# The file as plain text
edit_text: Edit as text
broken: There is an error in the file. Fix it here to get your puzzles back.
file_text: Text of the file
line_number: Line {number}
no_faults: The file has no errors.
in_english: Details in English
# An error in the file or in a setting, by its code: what is wrong, and then what to do.
# Leave “puzzles:” and “rows:” in English.
error_cannot_read: >-
  A file is missing or cannot be opened. Check its name, and that it is in the same folder as the
  set.
error_cannot_write: >-
  The file cannot be written. Close it in other programs, and check that it is not read-only and
  that the disk is not full.
error_cannot_edit: >-
  This change cannot be made here without changing something else. Make it under “Edit as text”, in
  Settings.
error_empty_file: The file is empty. Go back to the puzzles, and add some.
error_not_text: This is not a text file. Choose the set’s own file, whose name ends in .yaml.
error_bad_encoding: >-
  Some letters in the file cannot be read. Open it in a text editor, and save it as UTF-8.
error_not_utf8: >-
  The file is in an old encoding. If any letter looks wrong, open it in a text editor, and save it
  as UTF-8.
error_over_limit: This is too large or too long for Spinsheet. Shorten it, or split it in two.
error_yaml_syntax: >-
  This line cannot be read. Check it and the line above: write each puzzle as “- Category: answer”,
  and close every bracket and quotation mark.
error_bad_indentation: >-
  This line starts with a tab or an unusual space. Indent it with the space bar only.
error_needs_quotes: >-
  This text has a character with a special meaning, such as # or :. Put the whole text between two "
  marks.
error_swallowed_lines: >-
  The lines below are read as part of this text. Close its quotation marks, and indent all the
  puzzles alike.
error_newer_format: >-
  This set was made with a newer version of Spinsheet. Update Spinsheet to open it.
error_unknown_key: >-
  Spinsheet does not know the word before the colon. Check its spelling and its indentation, or
  delete the line.
error_repeated_key: >-
  This is given twice. Delete one of the two. If a new puzzle starts here, put a dash before it.
error_missing_key: >-
  Something that is needed is missing here. A set needs a line “puzzles:”, and a board needs
  “rows:”.
error_bad_value: This value cannot be used here. Change it, or delete it to get the usual one.
error_bad_number: >-
  This number cannot be read. Write it with digits only, and with a point for decimals: 1000 or
  22.5.
error_unknown_template: No board, language, rules or theme has this name. Choose one in Settings.
error_unprintable_character: >-
  There is an invisible character here, or one that cannot be printed. Remove it, or type the text
  again.
error_not_in_language: >-
  This has a character that is not a letter of the set’s language. Remove it, or change the
  language.
error_text_too_long: This text is too long. Shorten it.
error_bad_frame: >-
  The frame’s measurements do not fit together. In Settings, the ones to measure again are marked.
error_card_too_large: >-
  The card is too large for the paper. Choose larger paper, or measure the card again.
error_bad_language: >-
  The letters of this language do not agree. List each letter once, and list only those letters as
  vowels.
error_unplayable_rules: >-
  A game with these rules could not be finished. It needs at least one round, and a wheel with
  different amounts on it.
error_low_contrast: >-
  Some text is hard to read in this theme’s colours. Make one colour darker, or the other lighter.
error_other: Something here needs fixing.

# Printing
no_puzzles: There are no puzzles yet.
pdfs_not_saved: The PDFs could not be saved in the folder, but you can download them.
download: Download
