# Translated by a model, and not yet checked by a native speaker.
no_category: táto tajnička nemá kategóriu
no_text: táto tajnička nemá text
category_too_long: kategória sa na štítok nezmestí ani najmenším písmom
unprintable: znak {character} sa nedá vytlačiť
too_large: znak {character} je na okienka tohto rámika priveľký
not_a_letter: jazyk sady nemá písmeno {character}
no_letters: '{text} neobsahuje písmená, takže nie je čo hádať'
all_open: tieto písmená odkryjú celú tajničku, takže nie je čo hádať
word_too_long:
  one: '{word} potrebuje {count} okienko; najširší riadok ich má {room}'
  few: '{word} potrebuje {count} okienka; najširší riadok ich má {room}'
  other: '{word} potrebuje {count} okienok; najširší riadok ich má {room}'
left_over:
  one: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} okienko)'
  few: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} okienka)'
  other: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} okienok)'
too_many_rows:
  one: tajnička má {count} riadok; tabuľa ich má {room}
  few: tajnička má {count} riadky; tabuľa ich má {room}
  other: tajnička má {count} riadkov; tabuľa ich má {room}
row_too_long:
  one: riadok {row} potrebuje {count} okienko; má ich {room}
  few: riadok {row} potrebuje {count} okienka; má ich {room}
  other: riadok {row} potrebuje {count} okienok; má ich {room}
repeated: je rovnaká ako tajnička {number}
similar: je takmer rovnaká ako tajnička {number}, {text}
digits_show:
  one: od začiatku vidno {count} číslicu, pretože sa skrývajú len písmená
  few: od začiatku vidno {count} číslice, pretože sa skrývajú len písmená
  other: od začiatku vidno {count} číslic, pretože sa skrývajú len písmená
category_gives_away: kategória prezrádza slovo {word}
hint_gives_away: pomôcka obsahuje riešenie
typo: '{word} môže byť preklep namiesto {meant}'
no_word_list: pravopis sa neskontroloval, pre tento jazyk chýba slovník
short_sheet:
  one: posledná karta má len {count} zo 4 tajničiek
  few: posledná karta má len {count} zo 4 tajničiek
  other: posledná karta má len {count} zo 4 tajničiek
fill_in: doplňte chýbajúci údaj
shorten: skráťte ju
shorten_or_unbreak: skráťte ju alebo odstráňte vynútené zalomenie
shorten_by:
  one: 'skráťte ju: aj po rozdelení presahuje o {count} okienko'
  few: 'skráťte ju: aj po rozdelení presahuje o {count} okienka'
  other: 'skráťte ju: aj po rozdelení presahuje o {count} okienok'
shorter_word: zvoľte kratšie slovo
split_word: 'zvoľte kratšie slovo alebo ho rozdeľte: {split}'
remove_row: odstráňte jeden riadok
remove_character: odstráňte ho alebo použite slovo
other_letter: napíšte iné písmeno
only_letters: uveďte len písmená
fewer_open: odkryte menej písmen
hide_digits: napíšte číslo slovom alebo nechajte číslice hádať ako spoluhlásky
replace_one: jednu z nich nahraďte
wider_category: zvoľte všeobecnejšiu kategóriu
other_words: povedzte to inými slovami
correct: opravte ho alebo ho prijmite, ak je správne
read_through: prečítajte si tajničky sami
add_puzzles:
  one: pridajte ešte {count} alebo hrajte kratšiu hru
  few: pridajte ešte {count} alebo hrajte kratšiu hru
  other: pridajte ešte {count} alebo hrajte kratšiu hru
do_split: 'Rozdeliť: {split}'
do_board: Použiť vhodnú tabuľu
do_spelling: Zmeniť na {meant}
do_accept: Prijať {word}
do_digits: Skryť číslice
do_language: 'Zmeniť jazyk: {language}'
