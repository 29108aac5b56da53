# Translated by a model, and not yet checked by a native speaker.
no_category: denne opgave har ingen kategori
no_text: denne opgave har ingen tekst
category_too_long: kategorien er for lang til etiketten, selv med den mindste skrift
unprintable: "{character} kan ikke udskrives"
too_large: "{character} er for stort til lågerne i denne ramme"
not_a_letter: "{character} er ikke et bogstav på det valgte sprog"
no_letters: "{text} har ingen bogstaver, så der er intet at gætte"
all_open: disse bogstaver åbner hele opgaven, så der er intet tilbage at gætte
word_too_long:
  one: "{word} kræver {count} låge; den bredeste række har {room}"
  other: "{word} kræver {count} låger; den bredeste række har {room}"
left_over:
  one: "det kan ikke være på tavlen: {rest} ({count} låge) er tilovers"
  other: "det kan ikke være på tavlen: {rest} ({count} låger) er tilovers"
too_many_rows:
  one: der er {count} række; tavlen har {room}
  other: der er {count} rækker; tavlen har {room}
row_too_long:
  one: række {row} kræver {count} låge; den har {room}
  other: række {row} kræver {count} låger; den har {room}
repeated: dette er det samme som opgave {number}
similar: dette er næsten det samme som opgave {number}, {text}
digits_show:
  one: "{count} ciffer ses fra start, fordi kun bogstaver skjules"
  other: "{count} cifre ses fra start, fordi kun bogstaver skjules"
category_gives_away: kategorien afslører ordet {word}
hint_gives_away: ledetråden indeholder svaret
typo: "{word} er måske en tastefejl for {meant}"
no_word_list: stavningen er ikke tjekket, fordi der ikke er en ordliste til sproget
short_sheet:
  one: det sidste ark har kun {count} af sine 4 opgaver
  other: det sidste ark har kun {count} af sine 4 opgaver
fill_in: udfyld feltet
shorten: forkort teksten
shorten_or_unbreak: forkort teksten, eller fjern et fast linjeskift
shorten_by:
  one: "forkort teksten: selv med orddeling er den {count} låge for lang"
  other: "forkort teksten: selv med orddeling er den {count} låger for lang"
shorter_word: vælg et kortere ord
split_word: "vælg et kortere ord, eller del det: {split}"
remove_row: fjern en række
remove_character: fjern det, eller brug et ord
other_letter: skriv et andet bogstav
only_letters: angiv kun bogstaver
fewer_open: åbn færre bogstaver
hide_digits: skriv tallet med bogstaver, eller lad cifre blive nævnt ligesom konsonanter
replace_one: udskift en af de to
wider_category: vælg en bredere kategori
other_words: sig det med andre ord
correct: ret det, eller godkend det, hvis det er rigtigt
read_through: læs selv opgaverne igennem
add_puzzles:
  one: tilføj {count} mere, eller spil et kortere spil
  other: tilføj {count} mere, eller spil et kortere spil
do_split: Del som {split}
do_board: Brug en tavle, der passer
do_spelling: Ret til {meant}
do_accept: Godkend {word}
do_digits: Skjul cifrene
do_language: Skift til {language}
