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
menu_language: Language of the menus
saved: Saved
saving: Saving…
not_saved: Not saved
kept_in_browser: Kept in this browser
download_set: Download the set
# Buttons and words that are used in several places
cancel: Cancel
close: Close
remove: Remove
working: Working…
not_done: That could not be done.
failure: Something went wrong. Please try again.
not_playable: The set can be played once it has puzzles and none of them needs a change.
puzzle_count:
  one: "{count} puzzle"
  other: "{count} puzzles"
faulty_count:
  one: "{count} puzzle needs a change."
  other: "{count} puzzles need a change."
# When something is amiss with the file
lost: Spinsheet has stopped. Start it again and leave this page open. What you type is kept until then.
kept_nowhere: This browser cannot keep your work. Download the set before you close the page.
cannot_save: The set cannot be saved just now. Spinsheet keeps trying.
cannot_open: This set cannot be opened.
conflict: The file was changed somewhere else while you were working. Which version do you want? Undo brings back the other.
keep_mine: Keep mine
take_theirs: Take the file’s
file_gone: The file has been moved or deleted.
save_again: Save it again
last_good_kept: The puzzles in this set are missing or cannot be read. Spinsheet has kept the last version that worked.
restore: Bring that version back
printed_warning: You have already made PDFs of this set. After this change, sheet {sheet} and those after it must be printed again.
change_anyway: Change anyway

# The first screen
welcome: Make your own spin-and-solve game
from_list: From a list
from_list_help: Words or phrases, one on each line. They may have categories or hints.
your_list: Your list
# Three lines, as an example of a list. Use puzzles that suit the language.
list_example: "Animal: Polar bear\nPlace: Under the sea\nFood: Apple pie"
read_list: Read the list
choose_file: Choose a file
drop_help: Or drop a file here, such as Excel, Word or plain text.
from_ready: A ready set
from_ready_help: Its answers stay hidden, so you can play too.
starter: A small example
from_nothing: From scratch
from_nothing_help: Type your puzzles one by one.
start_empty: Start an empty set
puzzle_language: Language of the puzzles
needs_fixing: Needs mending
copy_set: Copy {title}
copy_of: "{title} (copy)"
licences: Licences
open_file: Open a set’s file

# A list, before it is saved
check_list: Does this look right?
no_list: No list of puzzles was found in that.
which_reading: The list can be read in more than one way. Choose the right one.
columns: Columns
column: Column {number}
not_used: Not used
has_header: The first row names the columns
language_in_doubt: The language could not be told. Please choose it.
left_out: Lines that are left out
more_count:
  one: And {count} more puzzle.
  other: And {count} more puzzles.
make_set: Make the set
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
type_here: Type a puzzle
move_row: Move
insert_row: Add a puzzle below
add_list: Add a list
arrange: Even out the sheets
arrange_help: Reorders the puzzles, so that each sheet has a mix of categories and is about as hard as the others.
arrange_rest: Only the sheets not yet printed
already_arranged: The sheets are already as even as they can be.
hide_answers: Hide answers
answers_hidden: The answers are hidden.
show_answers: Show answers
hidden_problem: this puzzle needs a change; show the answers to see why
find: Find
not_found: Nothing was found.
show_next: Show the next
split_all: Split long words
no_split: Splitting is not enough. Shorten the puzzles, or use a larger board.
fit_board: Use a board that fits
fit_board_help: Another board will not fit a frame that you already have.
no_board: No board holds them all. Shorten the longest puzzles.
too_long: Too long for the board
settings_faulty: A setting needs a change.
fill_sheet:
  one: Add {count} more puzzle to fill the last sheet.
  other: Add {count} more puzzles to fill the last sheet.
# What keys do. The key's name stands before each.
key_next: Next puzzle
key_move: Move the puzzle
key_break: New row on the board

# Settings
look: Look
title: Title
picture: Picture
choose_picture: Choose a picture
no_picture: That picture could not be read.
cover: The cover
theme: Theme
theme_bright: Bright
theme_ink_saver: Save ink
theme_large_print: Large print
theme_party: Party
theme_wedding: Wedding
theme_christmas: Christmas
keep_case: Show small letters as they were typed
call_digits: Hide digits, and call them like consonants
first_number: Number of the first puzzle
first_number_help: To carry on from a box that ends at 96, type 97.
paper: Paper
board: Board
board_classic: Like the boxed game
board_tv: Like on television
# A board, a theme, rules or a language that is not one of the built-in ones.
own: Your own
in_file: This is kept in the file {name}. Change it there.
board_rows: Windows in each row
own_frame: Measure the frame from your box
own_frame_help: Lay one of the box’s own cards face up, and measure in millimetres. The letters are those in the drawing.
to_scale: Your card, to scale
frame_faulty: >-
  These lengths do not fit together yet. Each side of a card holds two puzzles, one of them upside
  down. In the drawing to scale, nothing may overlap or leave the card.
frame_card: The card
frame_first_window: To the first window
frame_pitch: From window to window
frame_window: A window
frame_mark: The mark under a window
frame_label: The category’s label
width: Width
height: Height
left: From the left
top: From the top
across: Across
down: Down
gap: Gap
rules: Rules
rules_classic: Classic
rules_classic_help: Four rounds, like the boxed game.
rules_deluxe: Deluxe
rules_deluxe_help: Higher stakes in each round.
rules_tv: Television
rules_tv_help: Toss-ups and a bonus round.
rules_classroom: Classroom
rules_classroom_help: Points, many teams and no bankruptcy.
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
prices: Prices and time
vowel_price: Price of a vowel
minimum_win: Least win in a round
currency: How 100 is written
tokens: Free Spin tokens
seconds_letter: Seconds for a letter
seconds_solve: Seconds to solve
call_vowels: Vowels are called like consonants
one_letter: Only one letter in each turn
token_saves_money: A token brings back what Bankrupt took
tokens_carry_over: Tokens are kept from round to round

# The file as plain text
edit_text: Edit as text
broken: There is a fault in the file. Mend it here, and your puzzles come back.
file_text: The file’s text
line_number: Line {number}
no_faults: The file has no faults.

# Printing
goal: What do you want to do?
goal_refill: Refill my box
goal_refill_help: New sheets for your frame, and their booklet.
goal_whole: Make the whole game
goal_whole_help: Frame, wheel, money, sheets and booklet.
goal_frameless: Play without a frame
goal_frameless_help: Boards to write on, and a booklet for the host.
goal_worksheets: Hand out worksheets
goal_worksheets_help: Puzzles to solve with a pencil, and their key.
measure_first: The sheets must match your frame, so measure it first.
printer: Can your printer print on both sides?
duplex_auto: Yes, by itself
duplex_manual: If I turn the paper over
duplex_none: No, one side only
more_choices: More choices
parts: Parts to print
players: Number of players
flip_long: I turn the paper over its long edge
back_right: Move the backs to the right (mm)
back_down: Move the backs down (mm)
no_puzzles: There are no puzzles yet.
you_need: You will need
paper_count:
  one: "{count} sheet of paper"
  other: "{count} sheets of paper"
card_count:
  one: "{count} sheet of card"
  other: "{count} sheets of card"
page_count:
  one: "{count} page"
  other: "{count} pages"
decoys_help: The sheets look jumbled on purpose. In the frame, only the puzzle’s own letters show.
page_number: Page {number}
earlier_pages: Earlier pages
later_pages: Later pages
make_pdfs: Make the PDFs
pdfs_ready: Your PDFs are ready.
pdfs_in: They are also saved in {folder}
pdfs_not_saved: The PDFs could not be saved in the folder, but you can download them.
download: Download
actual_size: Print at actual size (100%), never “fit to page”.
step_one_sided: Print on one side.
step_two_sided_short: Print on both sides, flipped on the short edge.
step_two_sided_long: Print on both sides, flipped on the long edge.
step_on_the_backs: Print on the backs of the pages before.
step_plain_paper: Use plain paper.
step_card: Use card of 160 g/m² or more.
step_card_for_pages: Use card of 160 g/m² or more for pages {first}–{last}, and plain paper for the rest.
step_one_card_a_page: >-
  Each sheet becomes two cards with two puzzles each. Where the rules say to turn the sheet over,
  take its second card.
step_cut_at_marks: Cut at the corner marks.
step_fold_and_staple: Fold the stack in half, and staple it.
step_fold_in_bundles: "Fold and staple it in bundles, with this many sheets in each: {bundles}."
step_staple_the_edge: Staple it down the left edge.
step_follow_first_page: The first page says how to put it together.
step_test_first: Print this test first.
step_shows_answers: It shows the answers.
