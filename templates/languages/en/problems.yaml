# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: this puzzle has no category
no_text: this puzzle has no text
category_too_long: the category is too long to fit on the sheet, even in small print
unprintable: "{character} cannot be printed"
too_large: "{character} is too large for this frame's windows"
not_a_letter: "{character} is not a letter in {language}"
no_letters: "{text} has no letters, so there is nothing to guess"
all_open: these letters reveal the whole puzzle, so nothing is left to guess
word_too_long:
  one: "{word} needs {count} square, but the widest row has only {room}"
  other: "{word} needs {count} squares, but the widest row has only {room}"
left_over:
  one: "this does not fit the board: {rest} ({count} square) is left over"
  other: "this does not fit the board: {rest} ({count} squares) is left over"
too_many_rows:
  one: there is {count} row, but the board has only {room}
  other: there are {count} rows, but the board has only {room}
row_too_long:
  one: row {row} needs {count} square, but has only {room}
  other: row {row} needs {count} squares, but has only {room}
repeated: this is the same as puzzle {number}
similar: this is nearly the same as puzzle {number}, {text}
digits_show:
  one: its {count} digit is shown from the start, because only letters are hidden
  other: its {count} digits are shown from the start, because only letters are hidden
category_gives_away: the category gives away the word {word}
hint_gives_away: the hint contains the answer
typo: "{word} may be a typo for {meant}"
no_word_list: spelling was not checked, because there is no word list for {language}
short_sheet:
  one: the last sheet has only {count} of its 4 puzzles
  other: the last sheet has only {count} of its 4 puzzles

# What to do about it, in the same style.
fill_in: fill it in
shorten: shorten it
shorten_or_unbreak: shorten it, or remove a / that starts a new row
shorten_by:
  one: "shorten it: even when split, it is {count} square too long"
  other: "shorten it: even when split, it is {count} squares too long"
shorter_word: choose a shorter word
split_word: "choose a shorter word, or split it: {split}"
remove_row: remove a row
remove_character: remove it, or write it as a word
other_letter: type another letter
only_letters: list only letters
fewer_open: reveal fewer letters at the start
hide_digits: write the number in words, or hide the digits so that they are called like consonants
replace_one: replace one of the two
wider_category: choose a more general category
other_words: say it in other words
correct: correct it, or accept it if it is right
read_through: read the puzzles through yourself
add_puzzles:
  one: add {count} more to fill the sheet
  other: add {count} more to fill the sheet

# Buttons.
do_split: Split as {split}
do_board: Use a board that fits
do_spelling: Change to {meant}
do_accept: Accept {word}
do_digits: Hide the digits
do_language: Switch to {language}
