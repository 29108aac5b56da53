# What an import says about a list, in the command and in the editor.
# Each phrase starts with a small letter and has no full stop, since several are joined.

# Why the user must choose.
which_reading: this list can be read in more than one way
which_side: this list has two languages, and only you know which one the players should guess
which_worksheet: "several worksheets have a list: {names}"
which_language: "the list could be in any of these languages: {names}"
no_answers: no column holds answers; the header names only categories, hints and the like
not_a_list: this seems to be running text, code or other data, and not a list of puzzles
odd_answers: some answers do not look like puzzles, such as “{text}”
add_options: "run the command again, and add the options of the reading that is right:"

# The names of the readings.
answer_in: answers in {column}
category_in: categories in {column}
hint_in: hints in {column}
column_list:
  one: column {columns}
  other: columns {columns}
with_header: the first row is a header
without_header: the first row is a puzzle too
all_worksheets: all worksheets with the same columns
one_worksheet: the worksheet {name}
in_language: in {language}
layout_rows: a puzzle in each row
layout_side_by_side: lists side by side
layout_category_columns: a column for each category
layout_category_rows: a row for each category
layout_cells: a puzzle in every cell
separator_none: each line as it is
separator_lines: a puzzle on each line
separator_tab: separated by tabs
separator_semicolon: separated by semicolons
separator_bar: separated by bars (|)
separator_comma: separated by commas
separator_colon: separated by a colon
separator_dash: separated by a dash
separator_arrow: separated by an arrow
separator_spaces: columns lined up with spaces
separator_space: separated by single spaces
separator_brackets: a second part in (brackets)
separator_square_brackets: a first part in [brackets]
separator_question: a question, then its answer
separator_capitals: a word in CAPITALS, then its hint
separator_script: split where the alphabet changes
separator_pronunciation: split at the /pronunciation/
separator_pairs: two or three lines for each puzzle
separator_labels: lines with labels, such as Q and A
separator_quiz: a multiple-choice quiz
separator_prefix: some lines start with their category
separator_other: separated by {mark}

# The reasons for a reading.
because_you_said: as you said
because_file_says: the file says so
because_set_says: the set says so
because_only_list: no other worksheet has a list
because_in_most_lines: most lines have it
because_no_separator: no separator is in most lines
because_each_line: nothing is split
because_labelled_lines: the labels take turns
because_alternate_lines: the lines take turns
because_loose_words: the words on a line form no phrase
because_word_lists: the lines are lists of words
because_word_counts: each word has a count after it
because_known_names: these are usual names for columns
because_stands_out: it is unlike the rows below
because_no_header: the first row is like the others
because_like_category_columns: the first row names topics
because_like_category_rows: each row starts with a topic
because_like_cells: all the cells are alike
because_like_board: the cells are short, like the rows of a board
because_header_says: the header says so
because_right_option: the quiz marks it as correct
because_only_words: no other column could be the answers
because_other_script: the other side cannot go on the board
because_questions: one side asks questions
because_categories: one side has categories
because_topics: one side names topics
because_definitions: one side explains the other
because_language_says: it is in the language that you chose
because_translations: the sides are in two languages
because_no_answers: no other column has text
because_cannot_tell: it is only the likeliest
because_its_words: from its words
because_none_stands_out: no other language stands out

# Why a row is skipped.
is_note: a title or a note
is_hidden: hidden in the spreadsheet
is_unticked: you left it out
is_error: an error in the spreadsheet
is_header_again: the header again
is_number: a number or a date, with no letter to call
has_no_text: no text
repeats_line: repeats line {line}
repeats_puzzle: repeats puzzle {number}
repeats_earlier: repeats an earlier one
hidden_rows:
  one: "{count} row is hidden or filtered out in the spreadsheet, and was skipped"
  other: "{count} rows are hidden or filtered out in the spreadsheet, and were skipped"

# Warnings.
variants: this is the first form of “{text}”
hint_is_note: the hint is too long or cannot be shown, so it is kept as a note
hint_gives_away: the hint contains its own answer
moved: puzzle {old} is now puzzle {new}
code_page: the file is not Unicode, so it was read as {encoding}, which gives “{word}”
formatted_cell: cell {cell} was read as {text}, but the worksheet may show it in another form

# The editor's screen.
more_rows:
  one: show {count} more row
  other: show {count} more rows
errors_skipped:
  one: "{count} puzzle cannot go on the board as it is, and will be left out"
  other: "{count} puzzles cannot go on the board as they are, and will be left out"
errors_kept:
  one: "{count} puzzle cannot go on the board as it is, and will need fixing"
  other: "{count} puzzles cannot go on the board as they are, and will need fixing"
board_has_grown: to fit these puzzles, the board will have {rows} rows of {width} squares
screen_usual_board: "I have a frame: keep the usual board"
all_fit: every puzzle fits on the board now
screen_help: Choose what each column is for. Untick any row that is not a puzzle.
screen_help_rows: Untick any row that is not a puzzle.
screen_ignore: Ignore
screen_note: kept as a note
screen_swap: Swap answers and hints
screen_category: One category for all
screen_reading: How the list is read
screen_worksheet: Worksheet
screen_separator: Separator
screen_own_separator: Or type a separator, such as >>
screen_layout: Layout
screen_encoding: Encoding
# It follows a count of one puzzle or of several, so it must suit both.
screen_keep_errors: Keep, and fix later

# Kinds of file.
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: a workbook
is_word: a Word document
is_odt: an OpenDocument text
is_pdf: a PDF
is_apple: a Numbers or Pages document
is_xlsb: an Excel binary workbook (xlsb)
is_presentation: a presentation
is_anki_package: an Anki package
is_old_word: an old Word document (doc)
is_rich_text: a rich text document (rtf)
is_zip: a ZIP file
is_web_page: a web page or XML
is_xml: XML
is_sql: SQL code
is_toml: TOML, a program's settings
is_code: program code
is_subtitles: a film's subtitles
has_password: a document with a password

# What is wrong with a file.
on_line: "line {line}: {what}"
cannot_import: this is {kind}, and cannot be imported as a list
not_text: this file is not text, a spreadsheet or a document
empty_file: the file is empty
no_rows: the list has no puzzles
bad_json: "this is not valid JSON: {detail}, at character {column} of the line"
damaged_word: this Word document is damaged ({detail})
damaged_pdf: this PDF is damaged, or has a password ({detail})
damaged_workbook: this cannot be read as a workbook or a document ({detail})
pdf_without_text: this PDF has only pictures of its pages, and no text
pdf_not_here: the browser version of Spinsheet cannot read PDF files
quiz_without_options: this is a multiple-choice quiz, and it is not clear which options are correct
no_such_column: there is no column {column}
column_twice: one column cannot be both the answer and its hint or category
no_such_worksheet: there is no worksheet {name}
other_language: the list seems to be in {language}, which is not a built-in language
no_language_fits: none of the built-in languages fits the list
too_large: the list is larger than the limit of {limit} MB
too_large_unpacked: unpacked, the file is larger than the limit of {limit} MB
too_many_puzzles: the list is over the limit of {limit} puzzles
too_many_cells: the list is over the limit of {limit} cells
too_many_pages: the PDF is over the limit of {limit} pages
too_much_text: the cells have more text than the limit of {limit} MB
too_long: a text is over the limit of {limit} characters
too_deep: the list is nested deeper than the limit of {limit}
stray_cell: the cell {cell} takes the worksheet {worksheet} over the limit of {limit} cells

# What to do about it.
shorten_list: shorten it, or split the list into several files
delete_stray_cell: if {cell} was filled by mistake, delete its row; or copy the list to a new workbook
one_on_each_line: put a puzzle on each line or row
give_a_list: choose a text file, a spreadsheet, a Word document or a PDF
check_json: look for a missing or extra comma, quote or bracket
save_again: open it, remove any password, and save it again
save_as_xlsx: open it in a spreadsheet program, and save the list as xlsx or CSV
save_as_docx: open it, and save it as docx or plain text
export_to_office: export it to Excel or Word
export_from_anki: export it from Anki as Notes in Plain Text
unpack_it: unpack it, and import the list that is inside
copy_as_lines: type or copy the puzzles into a text file, one on each line
copy_or_insist: >-
  copy the puzzles into a text file, one on each line; or add --separator none, if each line
  really is a puzzle
paste_the_text: open the PDF, copy the list, and paste it here
write_answers_out: write each correct answer out in a column, and import that
name_a_column:
  one: the list has only one column; add --separator to split its lines, or leave out {flag}
  other: give {flag} a column's name, or a number from 1 to {count}
name_two_columns: name two different columns
name_a_worksheet: "choose one of these: {names}"
make_a_language: >-
  run `spinsheet template language en > mine.yaml`, put the language's letters in that file, and
  add --language mine.yaml
borrow_a_language: >-
  add --language {code} to play with the {language} letters; or run `spinsheet template language
  {code} > mine.yaml`, put the language's own letters in that file, and add --language mine.yaml
