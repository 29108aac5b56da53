# What `import` looks for in lists in this language. Case and accents do not matter.
# Names of the column of texts, surest first: beside Answer, a Puzzle is a clue.
answer: answer answers solution solutions 答案
text: text texts phrase phrases sentence
# The scripts that no board takes have no folder, so their words for these are here.
word: >-
  puzzle puzzles word words value term terms vocabulary vocab keyword idiom headword expression
  单词 單字 單詞 词汇 単語 英単語 단어 الكلمة كلمة מילה คำศัพท์
# Names of the column of categories, surest first.
category: category categories 分类 类别 カテゴリ
topic: topic theme type kind genre subject group deck
# A clue is the hint, or the category if there is no other and it is a short label.
clue: clue clues hint hints key cat
# These explain the text, so they are its hint.
definition: >-
  question questions riddle definition definitions meaning meanings explanation description
  translation prompt def desc gloss 释义 解释 意思 翻译 意味 뜻 의미 المعنى תרגום ความหมาย nghĩa arti
note: note notes comment comments remark
# Names that show a header, of columns that have no part in a puzzle.
other: >-
  id no nr num number index date round level difficulty source author points language rows used
  length tags example year rating director writer artist audio sound image picture url link ipa
  pronunciation phonetic transcription pinyin romaji pos gender plural synonym antonym frequency
  count rank status timestamp serial usage 序号 音标 例句
# Names of a column of things, which holds the answers if no other column can.
names: >-
  title name film movie book song city country capital quote quotation proverb saying item noun verb
# Names of the two sides of a flash card, either of which may be the text.
sides: >-
  front back english spanish french german italian portuguese dutch swedish norwegian danish
  finnish polish russian turkish hungarian latin greek czech slovak croatian romanian ukrainian
  catalan chinese mandarin japanese korean arabic hebrew hindi urdu persian thai vietnamese
  indonesian bengali tamil gujarati en de fr es it pt nl sv ru zh ja ko eng
  英语 英文 中文 英語 日本語 영어 한국어
# In the name of the column that says which choice is right, in a multiple-choice quiz.
choice: correct right
# Words that may stand beside a name, as in Secret word.
filler: the of my puzzle name full wheel game secret hidden correct right spelling main target new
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
  after before fictional headline lyrics showbiz easy medium hard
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
# What a column may be full of without being a column of words.
not_words: yes no true false x y n a an the le la l les un une el los las il lo der die das en ett et
# Words that definitions have more often than puzzles do.
explaining: >-
  that which who where when used something someone somebody person very not without means having
  being or it its usually often kind type made able feeling
# What a spreadsheet shows for a formula that has failed.
errors: "#N/A #NAME? #VALUE! #REF! #DIV/0! #NULL! #NUM! #SPILL! #CALC! #ERROR!"
# Where the word for "Phrase" means an idiom or a sentence, a language also has `one_word`: the
# category for a single word that has none.
