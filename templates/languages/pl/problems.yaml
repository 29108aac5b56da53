# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: to hasło nie ma kategorii
no_text: to hasło nie ma tekstu
category_too_long: kategoria nie mieści się na etykiecie, nawet najmniejszą czcionką
unprintable: znaku {character} nie da się wydrukować
too_large: znak {character} jest za duży na okienka tej ramki
not_a_letter: '{character} nie jest literą w języku zestawu'
no_letters: w {text} nie ma liter, więc nie ma czego zgadywać
all_open: te litery odkrywają całe hasło, więc nie ma czego zgadywać
word_too_long:
  few: '{word} zajmuje {count} pola, a najszerszy rząd ma ich tylko {room}'
  many: '{word} zajmuje {count} pól, a najszerszy rząd ma ich tylko {room}'
  one: '{word} zajmuje {count} pole, a najszerszy rząd ma ich tylko {room}'
  other: '{word} zajmuje {count} pól, a najszerszy rząd ma ich tylko {room}'
left_over:
  few: 'to nie mieści się na tablicy: zostaje {rest} ({count} pola)'
  many: 'to nie mieści się na tablicy: zostaje {rest} ({count} pól)'
  one: 'to nie mieści się na tablicy: zostaje {rest} ({count} pole)'
  other: 'to nie mieści się na tablicy: zostaje {rest} ({count} pól)'
too_many_rows:
  one: hasło ma {count} rząd; tablica ma ich {room}
  few: hasło ma {count} rzędy; tablica ma ich {room}
  many: hasło ma {count} rzędów; tablica ma ich {room}
  other: hasło ma {count} rzędów; tablica ma ich {room}
row_too_long:
  few: rząd {row} zajmuje {count} pola, a mieści tylko {room}
  many: rząd {row} zajmuje {count} pól, a mieści tylko {room}
  one: rząd {row} zajmuje {count} pole, a mieści tylko {room}
  other: rząd {row} zajmuje {count} pól, a mieści tylko {room}
repeated: to jest to samo co hasło {number}
similar: to prawie to samo co hasło {number}, {text}
repeated_elsewhere: to jest to samo co hasło {number} w zestawie {name}
similar_elsewhere: to prawie to samo co hasło {number} w zestawie {name}
like_hidden_set: podobne hasło jest w zestawie z ukrytymi hasłami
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
picture_missing: brakuje obrazka
picture_unreadable: nie można otworzyć pliku z obrazkiem
picture_too_large: obrazek ma ponad {megabytes} MB
picture_too_many_pixels: obrazek ma ponad {megapixels} mln pikseli
picture_heic: obrazek jest w formacie HEIC lub AVIF, którego Spinsheet nie odczytuje
picture_other_format: obrazek nie jest w formacie JPEG ani PNG
picture_damaged: obrazek jest uszkodzony
picture_unconverted: wersja przeglądarkowa nie może użyć obrazka w tej postaci
fill_in: uzupełnij
shorten: skróć
shorten_or_unbreak: skróć albo usuń znak /, który zaczyna nowy rząd
shorten_by:
  few: 'skróć: nawet po podziale jest za długie o {count} pola'
  many: 'skróć: nawet po podziale jest za długie o {count} pól'
  one: 'skróć: nawet po podziale jest za długie o {count} pole'
  other: 'skróć: nawet po podziale jest za długie o {count} pól'
shorter_word: wybierz krótsze słowo
split_word: 'wybierz krótsze słowo albo je podziel: {split}'
remove_row: usuń jeden rząd
remove_character: usuń ten znak albo zapisz go słowem
other_letter: wpisz inną literę
only_letters: wpisz same litery
fewer_open: odkryj na początku mniej liter
hide_digits: zapisz liczbę słownie albo ukryj cyfry, by podawać je jak spółgłoski
replace_one: zastąp jedno z nich
replace_if_same_players: zastąp je, jeśli w oba zestawy będą grać te same osoby
wider_category: wybierz ogólniejszą kategorię
other_words: ujmij to innymi słowami
correct: popraw albo zaakceptuj, jeśli jest dobrze
read_through: przeczytaj hasła samodzielnie
add_puzzles:
  few: dodaj jeszcze {count}, by zapełnić kartę
  many: dodaj jeszcze {count}, by zapełnić kartę
  one: dodaj jeszcze {count}, by zapełnić kartę
  other: dodaj jeszcze {count}, by zapełnić kartę
put_picture_back: umieść plik tam, gdzie wskazuje zestaw, wybierz inny obrazek albo go usuń
smaller_picture: zapisz mniejszą kopię; wystarczy szerokość {pixels} pikseli
export_heic: >-
  otwórz go w aplikacji Zdjęcia lub Podgląd i wyeksportuj jako JPEG; na iPhonie wystarczy
  też zrzut ekranu
save_as_jpeg: otwórz go w programie do zdjęć i zapisz jako JPEG
copy_picture_again: skopiuj go ponownie albo otwórz w programie do zdjęć i zapisz jako JPEG
choose_picture_again: wybierz obrazek ponownie w edytorze, który go przekonwertuje
do_split: 'Podziel: {split}'
do_board: Użyj pasującej tablicy
do_spelling: Zmień na {meant}
do_accept: Zaakceptuj {word}
do_digits: Ukryj cyfry
do_language: 'Zmień język: {language}'
