# The editor's Print screen.
goal: What do you want to do?
goal_tonight: Play tonight
goal_tonight_help: A few pages on plain paper, with nothing to cut. Add a pencil and a paper clip.
goal_refill: Make new sheets for the game I own
goal_refill_help: Puzzle sheets for your frame, and a booklet to go with them.
goal_whole: Make the whole game
goal_whole_help: A frame with flaps to open, puzzle sheets, a wheel and a booklet.
goal_frameless: Play without a frame
goal_frameless_help: >-
  A page to write on for each puzzle, a wheel, score pads and a booklet for the host.
goal_worksheets: Hand out worksheets
goal_worksheets_help: Puzzles to solve with a pencil, and a separate answer key.
with_a_frame: Play with a frame
frame_work: "About {minutes} minutes with a craft knife: {flaps} flaps, {cuts} cuts."
measure_first: The sheets must match your frame, so measure it first.
homework_kind: What kind?
kind_worksheets: "Worksheets: fill in the letters"
kind_codebreakers: "Codebreakers: each number is a letter"
word_bank: List the answers as a word bank
with_money: Include play money
which_puzzles: Which puzzles?
puzzles_game: One game
puzzles_range: Some of them
puzzles_all: All of them
puzzles_changed: Only what has changed
game_number: Game {number} of {total}
previous_game: Previous game
next_game: Next game
from_puzzle: From puzzle
to_puzzle: To puzzle
in_fours: Puzzles are printed in groups of four.
changed_notice: "Changed since you printed: {puzzles}"
print_changed: Print what changed
lookup_replaces_booklet: For these puzzles, use the new look-up page instead of your booklet.
nothing_chosen: Choose something to print.
printer: Can your printer print on both sides?
duplex_auto: Yes, automatically
duplex_manual: Yes, if I turn the paper over
duplex_none: No, one side only
more_choices: More choices
parts: What to print
players: Players
flip_long: I flip the paper on its long edge
back_right: Move the backs to the right (mm)
back_down: Move the backs down (mm)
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
decoys_help: The sheets look jumbled on purpose. In the frame, only the letters of the puzzle show.
page_number: Page {number}
earlier_pages: Previous pages
later_pages: Next pages
make_pdfs: Make the PDFs
making_pdfs: Making the PDFs…
pdfs_ready: Your PDFs are ready.
keys_for_you: "Keep the answer key for yourself:"
pdfs_in: They are also saved in {folder}
stale_pdfs: "These older PDFs in the same folder no longer match the set, so do not print them: {names}"
actual_size: Print at actual size (100%). Do not choose “fit to page”.
step_one_sided: Print on one side.
step_two_sided_short: Print on both sides, flipped on the short edge.
step_two_sided_long: Print on both sides, flipped on the long edge.
step_on_the_backs: Print on the backs of the pages you have just printed.
step_plain_paper: Use plain paper.
step_card: Use card of 160 g/m² or more.
step_card_for_pages: Use card of 160 g/m² or more for pages {first}–{last}, and plain paper for the rest.
step_one_card_a_page: >-
  Each sheet becomes two cards with two puzzles each. Where the rules say to turn the sheet over,
  take its second card.
step_cut_at_marks: Cut along the corner marks.
step_fold_and_staple: Fold the stack in half without looking through it, and staple it.
step_fold_in_bundles: >-
  Fold and staple it in sections, with this many sheets of paper in each: {bundles}.
step_staple_the_edge: Staple it along the left edge.
step_follow_first_page: The first page explains how to put it together.
step_test_first: Print this test first.
step_shows_answers: This file shows the answers.
puzzle_count:
  one: "{count} puzzle"
  other: "{count} puzzles"
