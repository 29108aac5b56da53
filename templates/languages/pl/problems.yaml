# Translated by a model, and not yet checked by a native speaker.
no_category: to hasło nie ma kategorii
no_text: to hasło nie ma tekstu
category_too_long: kategoria nie mieści się na etykiecie, nawet najmniejszą czcionką
unprintable: znaku {character} nie da się wydrukować
too_large: znak {character} jest za duży na okienka tej ramki
not_a_letter: '{character} nie jest literą w języku zestawu'
no_letters: w {text} nie ma liter, więc nie ma czego podawać
all_open: te litery odkrywają całe hasło, więc nie ma czego zgadywać
word_too_long:
  one: '{word} zajmuje {count} okienko; najszerszy rząd ma ich {room}'
  few: '{word} zajmuje {count} okienka; najszerszy rząd ma ich {room}'
  many: '{word} zajmuje {count} okienek; najszerszy rząd ma ich {room}'
  other: '{word} zajmuje {count} okienek; najszerszy rząd ma ich {room}'
left_over:
  one: 'to nie mieści się na tablicy: zostaje {rest} ({count} okienko)'
  few: 'to nie mieści się na tablicy: zostaje {rest} ({count} okienka)'
  many: 'to nie mieści się na tablicy: zostaje {rest} ({count} okienek)'
  other: 'to nie mieści się na tablicy: zostaje {rest} ({count} okienek)'
too_many_rows:
  one: hasło ma {count} rząd; tablica ma ich {room}
  few: hasło ma {count} rzędy; tablica ma ich {room}
  many: hasło ma {count} rzędów; tablica ma ich {room}
  other: hasło ma {count} rzędów; tablica ma ich {room}
row_too_long:
  one: rząd {row} zajmuje {count} okienko, a mieści tylko {room}
  few: rząd {row} zajmuje {count} okienka, a mieści tylko {room}
  many: rząd {row} zajmuje {count} okienek, a mieści tylko {room}
  other: rząd {row} zajmuje {count} okienek, a mieści tylko {room}
repeated: to jest to samo co hasło {number}
similar: to prawie to samo co hasło {number}, {text}
digits_show:
  one: od początku widać {count} cyfrę, bo ukryte są tylko litery
  few: od początku widać {count} cyfry, bo ukryte są tylko litery
  many: od początku widać {count} cyfr, bo ukryte są tylko litery
  other: od początku widać {count} cyfr, bo ukryte są tylko litery
category_gives_away: kategoria zdradza słowo {word}
hint_gives_away: podpowiedź zawiera rozwiązanie
typo: '{word} to może być literówka w słowie {meant}'
no_word_list: nie sprawdzono pisowni, bo brak słownika dla tego języka
short_sheet:
  one: ostatnia karta ma tylko {count} z 4 haseł
  few: ostatnia karta ma tylko {count} z 4 haseł
  many: ostatnia karta ma tylko {count} z 4 haseł
  other: ostatnia karta ma tylko {count} z 4 haseł
fill_in: uzupełnij
shorten: skróć
shorten_or_unbreak: skróć albo usuń wymuszony podział
shorten_by:
  one: 'skróć: nawet po podziale jest za długie o {count} okienko'
  few: 'skróć: nawet po podziale jest za długie o {count} okienka'
  many: 'skróć: nawet po podziale jest za długie o {count} okienek'
  other: 'skróć: nawet po podziale jest za długie o {count} okienek'
shorter_word: wybierz krótsze słowo
split_word: 'wybierz krótsze słowo albo je podziel: {split}'
remove_row: usuń jeden rząd
remove_character: usuń ten znak albo użyj słowa
other_letter: wpisz inną literę
only_letters: wpisz same litery
fewer_open: odkryj mniej liter
hide_digits: zapisz liczbę słownie albo pozwól podawać cyfry jak spółgłoski
replace_one: zastąp jedno z nich
wider_category: wybierz ogólniejszą kategorię
other_words: ujmij to innymi słowami
correct: popraw albo zaakceptuj, jeśli jest dobrze
read_through: przeczytaj hasła samodzielnie
add_puzzles:
  one: dodaj jeszcze {count} albo zagraj krócej
  few: dodaj jeszcze {count} albo zagraj krócej
  many: dodaj jeszcze {count} albo zagraj krócej
  other: dodaj jeszcze {count} albo zagraj krócej
do_split: 'Podziel: {split}'
do_board: Użyj pasującej tablicy
do_spelling: Zmień na {meant}
do_accept: Zaakceptuj {word}
do_digits: Ukryj cyfry
do_language: 'Zmień język: {language}'
