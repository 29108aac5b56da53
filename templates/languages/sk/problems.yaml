# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: táto tajnička nemá kategóriu
no_text: táto tajnička nemá text
category_too_long: kategória sa na štítok nezmestí ani najmenším písmom
unprintable: znak {character} sa nedá vytlačiť
too_large: znak {character} je na okienka tohto rámika priveľký
not_a_letter: jazyk sady nemá písmeno {character}
no_letters: '{text} neobsahuje písmená, takže nie je čo hádať'
all_open: tieto písmená odkryjú celú tajničku, takže nie je čo hádať
word_too_long:
  few: '{word} potrebuje {count} políčka, ale najširší riadok ich má len {room}'
  one: '{word} potrebuje {count} políčko, ale najširší riadok ich má len {room}'
  other: '{word} potrebuje {count} políčok, ale najširší riadok ich má len {room}'
left_over:
  few: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} políčka)'
  one: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} políčko)'
  other: 'na tabuľu sa to nezmestí: zostáva {rest} ({count} políčok)'
too_many_rows:
  one: tajnička má {count} riadok; tabuľa ich má {room}
  few: tajnička má {count} riadky; tabuľa ich má {room}
  other: tajnička má {count} riadkov; tabuľa ich má {room}
row_too_long:
  few: riadok {row} potrebuje {count} políčka, ale má ich len {room}
  one: riadok {row} potrebuje {count} políčko, ale má ich len {room}
  other: riadok {row} potrebuje {count} políčok, ale má ich len {room}
repeated: je rovnaká ako tajnička {number}
similar: je takmer rovnaká ako tajnička {number}, {text}
repeated_elsewhere: je rovnaká ako tajnička {number} v sade {name}
similar_elsewhere: je takmer rovnaká ako tajnička {number} v sade {name}
like_hidden_set: podobná tajnička je v sade so skrytými riešeniami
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
picture_missing: obrázok chýba
picture_unreadable: súbor s obrázkom sa nedá otvoriť
picture_too_large: obrázok je väčší než {megabytes} MB
picture_too_many_pixels: obrázok má viac než {megapixels} miliónov pixelov
picture_heic: obrázok je vo formáte HEIC alebo AVIF, ktorý Spinsheet nevie načítať
picture_other_format: obrázok nie je vo formáte JPEG ani PNG
picture_damaged: obrázok je poškodený
picture_unconverted: verzia pre prehliadač nevie obrázok v tejto podobe použiť
fill_in: doplňte chýbajúci údaj
shorten: skráťte ju
shorten_or_unbreak: skráťte ju alebo odstráňte znak /, ktorý začína nový riadok
shorten_by:
  few: 'skráťte ju: aj po rozdelení presahuje o {count} políčka'
  one: 'skráťte ju: aj po rozdelení presahuje o {count} políčko'
  other: 'skráťte ju: aj po rozdelení presahuje o {count} políčok'
shorter_word: zvoľte kratšie slovo
split_word: 'zvoľte kratšie slovo alebo ho rozdeľte: {split}'
remove_row: odstráňte jeden riadok
remove_character: odstráňte ho alebo ho vypíšte slovom
other_letter: napíšte iné písmeno
only_letters: uveďte len písmená
fewer_open: odkryte na začiatku menej písmen
hide_digits: napíšte číslo slovom alebo nechajte číslice hádať ako spoluhlásky
replace_one: jednu z nich nahraďte
replace_if_same_players: nahraďte ju, ak budú obe sady hrať tí istí ľudia
wider_category: zvoľte všeobecnejšiu kategóriu
other_words: povedzte to inými slovami
correct: opravte ho alebo ho prijmite, ak je správne
read_through: prečítajte si tajničky sami
add_puzzles:
  few: pridajte ešte {count}, aby bola karta plná
  one: pridajte ešte {count}, aby bola karta plná
  other: pridajte ešte {count}, aby bola karta plná
put_picture_back: dajte súbor tam, kde ho sada hľadá, vyberte iný obrázok alebo ho odstráňte
smaller_picture: uložte menšiu kópiu; stačí šírka {pixels} pixelov
export_heic: >-
  otvorte ho v aplikácii Fotky alebo Náhľad a exportujte ako JPEG; na iPhone stačí aj snímka
  obrazovky
save_as_jpeg: otvorte ho v programe na fotky a uložte ako JPEG
copy_picture_again: skopírujte ho znova alebo ho otvorte v programe na fotky a uložte ako JPEG
choose_picture_again: vyberte obrázok znova v editore, ktorý ho skonvertuje
do_split: 'Rozdeliť: {split}'
do_board: Použiť vhodnú tabuľu
do_spelling: Zmeniť na {meant}
do_accept: Prijať {word}
do_digits: Skryť číslice
do_language: 'Zmeniť jazyk: {language}'
