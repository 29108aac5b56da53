# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: denne opgave har ingen kategori
no_text: denne opgave har ingen tekst
category_too_long: kategorien er for lang til etiketten, selv med den mindste skrift
unprintable: '{character} kan ikke udskrives'
too_large: '{character} er for stort til lågerne i denne ramme'
not_a_letter: '{character} er ikke et bogstav på det valgte sprog'
no_letters: '{text} har ingen bogstaver, så der er intet at gætte'
all_open: disse bogstaver åbner hele opgaven, så der er intet tilbage at gætte
word_too_long:
  one: '{word} kræver {count} felt, men den bredeste række har kun {room}'
  other: '{word} kræver {count} felter, men den bredeste række har kun {room}'
left_over:
  one: 'det kan ikke være på tavlen: {rest} ({count} felt) er tilovers'
  other: 'det kan ikke være på tavlen: {rest} ({count} felter) er tilovers'
too_many_rows:
  one: der er {count} række, men tavlen har kun {room}
  other: der er {count} rækker, men tavlen har kun {room}
row_too_long:
  one: række {row} kræver {count} felt, men har kun {room}
  other: række {row} kræver {count} felter, men har kun {room}
repeated: dette er det samme som opgave {number}
similar: dette er næsten det samme som opgave {number}, {text}
repeated_elsewhere: dette er det samme som opgave {number} i {name}
similar_elsewhere: dette er næsten det samme som opgave {number} i {name}
like_hidden_set: et sæt med skjulte svar har en opgave, der ligner denne
digits_show:
  one: '{count} ciffer ses fra start, fordi kun bogstaver skjules'
  other: '{count} cifre ses fra start, fordi kun bogstaver skjules'
category_gives_away: kategorien afslører ordet {word}
hint_gives_away: ledetråden indeholder svaret
typo: '{word} er måske en tastefejl for {meant}'
no_word_list: stavningen er ikke tjekket, fordi der ikke er en ordliste til sproget
short_sheet:
  one: det sidste ark har kun {count} af sine 4 opgaver
  other: det sidste ark har kun {count} af sine 4 opgaver
picture_missing: billedet mangler
picture_unreadable: billedfilen kan ikke åbnes
picture_too_large: billedet er større end {megabytes} MB
picture_too_many_pixels: billedet har mere end {megapixels} millioner pixel
picture_heic: billedet er i formatet HEIC eller AVIF, som Spinsheet ikke kan læse
picture_other_format: billedet er hverken JPEG eller PNG
picture_damaged: billedet er beskadiget
picture_unconverted: browserudgaven kan ikke bruge billedet, som det er
fill_in: udfyld feltet
shorten: forkort teksten
shorten_or_unbreak: forkort teksten, eller fjern en /, der begynder en ny række
shorten_by:
  one: 'forkort teksten: selv med orddeling er den {count} felt for lang'
  other: 'forkort teksten: selv med orddeling er den {count} felter for lang'
shorter_word: vælg et kortere ord
split_word: 'vælg et kortere ord, eller del det: {split}'
remove_row: fjern en række
remove_character: fjern det, eller skriv det som et ord
other_letter: skriv et andet bogstav
only_letters: angiv kun bogstaver
fewer_open: vis færre bogstaver fra start
hide_digits: skriv tallet med bogstaver, eller lad cifre blive nævnt ligesom konsonanter
replace_one: udskift en af de to
replace_if_same_players: udskift den, hvis de samme personer skal spille begge sæt
wider_category: vælg en bredere kategori
other_words: sig det med andre ord
correct: ret det, eller godkend det, hvis det er rigtigt
read_through: læs selv opgaverne igennem
add_puzzles:
  one: tilføj {count} mere for at fylde arket
  other: tilføj {count} mere for at fylde arket
put_picture_back: læg filen der, hvor sættet siger, den er, vælg et andet billede, eller fjern det
smaller_picture: gem en mindre kopi; {pixels} pixel i bredden er nok
export_heic: >-
  åbn det i Fotos eller Billedfremviser, og eksportér det som JPEG; på en iPhone kan et skærmbillede
  også bruges
save_as_jpeg: åbn det i et billedprogram, og gem det som JPEG
copy_picture_again: kopiér det igen, eller åbn det i et billedprogram, og gem det som JPEG
choose_picture_again: vælg billedet igen i editoren, så bliver det konverteret
do_split: Del som {split}
do_board: Brug en tavle, der passer
do_spelling: Ret til {meant}
do_accept: Godkend {word}
do_digits: Skjul cifrene
do_language: Skift til {language}
