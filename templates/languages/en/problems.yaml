# What can be wrong with a puzzle. Each starts with a small letter and has no full stop.
no_category: this puzzle has no category
no_text: this puzzle has no text
category_too_long: the category is too long for the label, even in the smallest type
unprintable: "{character} cannot be printed"
too_large: "{character} is too large for this frame's windows"
not_a_letter: "{character} is not a letter in {language}"
no_letters: "{text} has no letters, so there is nothing to call"
all_open: these letters open the whole puzzle, so nothing is left to find
word_too_long:
  one: "{word} needs {count} window; the widest row has {room}"
  other: "{word} needs {count} windows; the widest row has {room}"
left_over:
  one: "this does not fit the board: {rest} ({count} window) is left over"
  other: "this does not fit the board: {rest} ({count} windows) is left over"
too_many_rows:
  one: there is {count} row; the board has {room}
  other: there are {count} rows; the board has {room}
row_too_long:
  one: row {row} needs {count} window; it has {room}
  other: row {row} needs {count} windows; it has {room}
repeated: this is the same as puzzle {number}
similar: this is nearly the same as puzzle {number}, {text}
digits_show:
  one: its {count} digit shows from the start, since only letters are hidden
  other: its {count} digits show from the start, since only letters are hidden
category_gives_away: the category gives away the word {word}
hint_gives_away: the hint holds its own answer
typo: "{word} may be a typo for {meant}"
no_word_list: spelling was not checked, since there is no word list for {language}
short_sheet:
  one: the last sheet has only {count} of its 4 puzzles
  other: the last sheet has only {count} of its 4 puzzles

# What to do about it, in the same style.
fill_in: fill it in
shorten: shorten it
shorten_or_unbreak: shorten it, or take out a forced break
shorten_by:
  one: "shorten it: even when split, it is {count} window too long"
  other: "shorten it: even when split, it is {count} windows too long"
shorter_word: choose a shorter word
split_word: "choose a shorter word, or split it: {split}"
remove_row: take a row out
remove_character: remove it, or use a word
other_letter: type another letter
only_letters: list only letters
fewer_open: open fewer letters
hide_digits: write the number in words, or have digits called like consonants
replace_one: replace one of the two
wider_category: choose a wider category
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
