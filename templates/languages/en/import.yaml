# What `import` looks for in lists in this language. Case and accents do not matter.
# Names of the column of texts, surest first: beside Answer, a Puzzle is a clue.
answer: answer answers solution solutions
text: text texts phrase phrases sentence
word: puzzle puzzles word words value term terms vocabulary vocab keyword idiom
# Names of the column of categories, surest first.
category: category categories
topic: topic theme type kind genre subject group deck
# A clue is the hint, or the category if there is no other and it is a short label.
clue: clue clues hint hints key cat
# These explain the text, so they are its hint.
definition: >-
  question questions riddle definition definitions meaning meanings explanation description
  translation prompt
note: note notes comment comments
# Names that show a header, of columns that have no part in a puzzle.
other: >-
  id no nr num number index date round level difficulty source author points language rows used
  length name tags example
# Names of the two sides of a flash card, either of which may be the text.
sides: >-
  front back english spanish french german italian portuguese dutch swedish norwegian danish
  finnish polish russian turkish hungarian latin
# In the name of the column that says which choice is right, in a multiple-choice quiz.
choice: correct
# Words that may stand beside a name, as in Secret word.
filler: the of my puzzle name full wheel game secret hidden correct spelling
# With a number after it, a column that holds one row of the board.
board_row: line row
# Keys in JSON that only hold the list.
wrappers: >-
  puzzles data items list entries records results rows questions categories cards words
  passwords wordlist wordbank dictionary hangman flashcards
# Words of the title above a list.
titles: >-
  list words vocabulary vocab spelling spellings glossary puzzles quiz week unit lesson chapter
  grade
# Words that are nearly always a category, and words that often are.
categories: >-
  phrase phrases thing things place places person people title titles event events food drink
  animal animals movie movies film films song songs occupation landmark proverb proverbs sport
  sports city cities country countries book books music nature saying sayings quotation
topics: >-
  after before fictional headline lyrics showbiz
  actor art artist band bird body brand building capital car cartoon celebrity character christmas
  classic clothes clothing color colour computer dessert dish drinks entertainment family famous
  fashion fiction flower foods fruit fun furniture game geography health history hobby hobbies
  holiday home house household idiom insect instrument job kitchen language life literature living
  location love math misc money name object other planet plant politics pop profession quote
  religion restaurant rhyme school science season show singer slogan space state subject superhero
  team tech technology television time tool toy transport travel tree tv vegetable vehicle weather
  wedding wisdom work world
# What may stand before a single word.
articles: a an the to
# Words that definitions have more often than puzzles do.
explaining: >-
  that which who where when used something someone somebody person very not without means having
  being or it its usually often kind type made able feeling
# What a spreadsheet shows for a formula that has failed.
errors: "#N/A #NAME? #VALUE! #REF! #DIV/0! #NULL! #NUM! #SPILL! #CALC! #ERROR!"
# The encodings of Excel for Mac and of DOS. That of Windows is in language.yaml.
old_code_pages: mac-roman cp850
