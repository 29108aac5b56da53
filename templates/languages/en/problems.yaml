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
repeated_elsewhere: this is the same as puzzle {number} in {name}
similar_elsewhere: this is nearly the same as puzzle {number} in {name}
like_hidden_set: a set with hidden answers has a puzzle like this one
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
picture_missing: the picture is missing
picture_unreadable: the picture's file cannot be opened
picture_too_large: the picture is larger than {megabytes} MB
picture_too_many_pixels: the picture has more than {megapixels} million pixels
picture_heic: the picture is in the HEIC or AVIF format, which Spinsheet cannot read
picture_other_format: the picture is not a JPEG or a PNG
picture_damaged: the picture is damaged
picture_unconverted: the browser version cannot use this picture as it is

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
replace_if_same_players: replace it if the same people will play both sets
wider_category: choose a more general category
other_words: say it in other words
correct: correct it, or accept it if it is right
read_through: read the puzzles through yourself
add_puzzles:
  one: add {count} more to fill the sheet
  other: add {count} more to fill the sheet
put_picture_back: put the file where the set says it is, choose another picture, or remove it
smaller_picture: save a smaller copy; {pixels} pixels wide is enough
export_heic: open it in Photos or Preview and export it as JPEG; on an iPhone, a screenshot of it works too
save_as_jpeg: open it in a photo program, and save it as JPEG
copy_picture_again: copy it again, or open it in a photo program and save it as JPEG
choose_picture_again: choose the picture again in the editor, which converts it

# Buttons.
do_split: Split as {split}
do_board: Use a board that fits
do_spelling: Change to {meant}
do_accept: Accept {word}
do_digits: Hide the digits
do_language: Switch to {language}
