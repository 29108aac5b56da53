# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Moje zestawy
puzzles: Hasła
settings: Ustawienia
print: Druk
play: Graj
undo: Cofnij
redo: Ponów
menu_language: Język menu
saved: Zapisano
saving: Zapisywanie…
not_saved: Nie zapisano
editing: Edytowanie…
kept_in_browser: Zapisano w przeglądarce
download_set: Pobierz zestaw
cancel: Anuluj
close: Zamknij
remove: Usuń
working: Chwileczkę…
not_done: Nie udało się tego zrobić.
failure: Coś poszło nie tak. Spróbuj ponownie.
not_playable: >-
  Do gry potrzeba co najmniej jednego hasła, a w zestawie nie może być błędów. Popraw to,
  co zaznaczono na czerwono.
play_unsaved: Grę można zacząć dopiero po zapisaniu zestawu.
ready_to_play: Zestaw jest zapisany i gotowy do gry.
undid_puzzle: Cofnięto zmianę w haśle {number}.
undid_puzzles: Cofnięto zmianę w hasłach.
undid_setting: Cofnięto zmianę ustawienia „{name}”.
undid_file: Cofnięto zmianę w pliku.
redid_puzzle: Ponowiono zmianę w haśle {number}.
redid_puzzles: Ponowiono zmianę w hasłach.
redid_setting: Ponowiono zmianę ustawienia „{name}”.
redid_file: Ponowiono zmianę w pliku.
puzzle_count:
  one: '{count} hasło'
  few: '{count} hasła'
  many: '{count} haseł'
  other: '{count} haseł'
faulty_count:
  one: '{count} hasło wymaga poprawki.'
  few: '{count} hasła wymagają poprawki.'
  many: '{count} haseł wymaga poprawki.'
  other: '{count} haseł wymaga poprawki.'
lost: >-
  Spinsheet przestał działać. Nie zamykaj tej strony i uruchom go ponownie. Wtedy zapisze
  się to, co teraz wpiszesz.
taking_over: >-
  Zamknięto kartę przeglądarki, w której działał Spinsheet, więc uruchamia się on tutaj. To,
  co teraz wpiszesz, zapisze się za chwilę.
kept_nowhere: >-
  Ta przeglądarka nie może zachować twojej pracy. Pobierz zestaw, zanim zamkniesz stronę.
cannot_save: Nie można teraz zapisać zestawu. Spinsheet próbuje dalej.
cannot_open: Nie można otworzyć tego zestawu.
conflict: >-
  Podczas twojej pracy plik został zmieniony gdzie indziej. Którą wersję wybierasz? „Cofnij”
  przywróci tę drugą.
both_changed: >-
  To samo zmieniono tutaj i w pliku. Którą wersję zachować? Pozostałe zmiany zostaną zachowane
  bez względu na wybór.
deleted: (usunięto)
old_copy: Inny program zapisał starszą kopię tego zestawu, bez części twoich zmian.
put_back: Przywróć moje zmiany
keep_mine: Zachowaj moją wersję
take_theirs: Użyj wersji z pliku
file_gone: Plik został przeniesiony lub usunięty.
save_again: Zapisz ponownie
last_good_kept: >-
  W zestawie brakuje haseł lub nie można ich odczytać. Spinsheet zachował ostatnią działającą
  wersję.
restore: Przywróć tę wersję
printed_warning: >-
  Ten zestaw ma już pliki PDF. Po tej zmianie kartę {sheet} i następne trzeba będzie wydrukować
  ponownie.
change_anyway: Zmień mimo to
welcome: Stwórz własną grę z kołem i hasłami
from_list: Z listy
from_list_help: >-
  Wklej słowa lub wyrażenia, po jednym w wierszu. Możesz dodać kategorie i podpowiedzi.
your_list: Twoja lista
list_example: 'Zwierzę: Niedźwiedź polarny

  Miejsce: Morskie Oko

  Jedzenie: Szarlotka'
read_list: Wczytaj listę
choose_file: Wybierz plik
drop_help: Albo upuść tu plik, np. Excela, Worda lub tekstowy.
from_ready: Gotowy zestaw
starter: Mały przykład
from_nothing: Od zera
from_nothing_help: Wpisuj hasła jedno po drugim.
start_empty: Utwórz pusty zestaw
puzzle_language: Język haseł
needs_fixing: Do poprawy
copy_set: 'Kopiuj: {title}'
copy_of: '{title} (kopia)'
licences: Licencje
open_file: Otwórz zapisany zestaw
check_list: Czy wszystko się zgadza?
no_list: Nie znaleziono tu listy haseł.
which_reading: Listę można odczytać na kilka sposobów. Wybierz właściwy.
column: Kolumna {number}
has_header: Pierwszy wiersz to nazwy kolumn
language_in_doubt: Nie udało się rozpoznać języka. Wybierz go.
left_out: Pominięte wiersze
make_set: Utwórz zestaw
add_to_set: Dodaj do zestawu
added_count:
  one: Dodano {count} hasło.
  few: Dodano {count} hasła.
  many: Dodano {count} haseł.
  other: Dodano {count} haseł.
category: Kategoria
answer: Hasło
hint: Podpowiedź
difficulty: Trudność
difficulty_of: Trudność {number} na 100
sheet_number: Karta {number}
puzzle_number: Hasło {number}
printed: Wydrukowana
changed_since_printing: Zmiana po wydruku
type_here: Wpisz hasło
move_row: Przeciągnij, aby przenieść
insert_row: Dodaj hasło poniżej
puzzle_deleted: Usunięto hasło {number}.
add_picture: Dodaj obrazek
change_picture: Zmień obrazek
remove_picture: Usuń obrazek
pictures_help: >-
  Upuść obrazek na hasło. Jeśli upuścisz kilka, każdy trafi do hasła zgodnego z nazwą pliku.
adding_pictures: Dodawanie obrazka {number} z {total}…
pictures_added: 'Dodane obrazki: {number} z {total}.'
pictures_unmatched: >-
  Do żadnego hasła nie pasuje: {names}. Nazwij każdy plik tak jak hasło albo upuść go na właściwe
  hasło.
pictures_hidden: Aby dodać obrazki, najpierw pokaż hasła.
add_list: Dodaj listę
arrange: Wyrównaj karty
arrange_help: Zmienia kolejność haseł tak, by każda karta miała różne kategorie i podobną trudność.
arrange_rest: Tylko karty jeszcze niewydrukowane
already_arranged: Kart nie da się już lepiej wyrównać.
hide_answers: Ukryj hasła
answers_hidden: Hasła są ukryte.
hidden_cannot_change: Aby zmienić to hasło, najpierw pokaż hasła.
show_answers: Pokaż hasła
hidden_problem: to hasło wymaga poprawki. Pokaż hasła, by zobaczyć dlaczego.
find: Szukaj
not_found: Nic nie znaleziono.
show_next: Przejdź do następnego błędu
split_all: Podziel długie słowa
no_split: Podział nie wystarczy. Skróć hasła albo użyj większej tablicy.
fit_board: Użyj pasującej tablicy
fit_board_help: Po zmianie tablicy karty nie będą pasować do ramki, którą już masz.
no_board: Żadna tablica nie pomieści wszystkich haseł. Skróć najdłuższe.
too_long: Za długie na tablicę
settings_faulty: Jedno z ustawień wymaga poprawki.
fill_sheet:
  one: Dodaj jeszcze {count} hasło, by zapełnić ostatnią kartę.
  few: Dodaj jeszcze {count} hasła, by zapełnić ostatnią kartę.
  many: Dodaj jeszcze {count} haseł, by zapełnić ostatnią kartę.
  other: Dodaj jeszcze {count} haseł, by zapełnić ostatnią kartę.
key_next: Następne hasło
key_move: Przenieś hasło
key_break: Nowy rząd na tablicy
look: Wygląd
title: Tytuł
credit: Autor
edition: Wydanie
edition_help: Na przykład 2 albo Wiosna.
picture: Obrazek
choose_picture: Wybierz obrazek
no_picture: Nie udało się odczytać obrazka.
cover: Okładka
theme: Motyw
theme_bright: Kolorowy
theme_ink_saver: Oszczędny
theme_large_print: Duży druk
theme_party: Impreza
theme_wedding: Wesele
theme_christmas: Boże Narodzenie
keep_case: Pokazuj małe litery tak, jak je wpisano
call_digits: Ukryj cyfry i podawaj je jak spółgłoski
first_number: Numer pierwszego hasła
first_number_help: Jeśli hasła w twojej grze planszowej kończą się na 96, wpisz 97.
paper: Papier
board: Tablica
board_classic: Jak w grze planszowej
board_growing: Dopasowana do haseł
board_tv: Jak w telewizji
own: Własne
own_number: Własne ({number})
measured_for: 'Zmierzono dla: {title}'
in_file: Te ustawienia są w pliku {name}. Aby je zmienić, edytuj ten plik.
board_rows: Liczba pól w każdym rzędzie
type_rows: 'Wpisz od 1 do {rows} liczb, każdą od 1 do {squares}. Na przykład: 12 14 14 12.'
type_whole_number: Wpisz samymi cyframi liczbę całkowitą od {least} do {most}.
type_length: Wpisz długość od {least} do {most} mm.
type_first_number: >-
  Na karcie są cztery hasła, więc wpisz 1, 5, 9 itd. Najbliższe takie liczby to {lower} i
  {higher}.
type_currency: Pokaż, jak zapisać kwotę 100, na przykład 100 zł albo $100.
own_frame: Zmierz ramkę swojej gry planszowej
own_frame_help: >-
  Połóż oryginalną kartę z hasłami wierzchem do góry i zmierz ją w milimetrach. Litery od
  A do N odpowiadają tym na rysunku.
to_scale: Twoja karta w skali
clash_too_wide: Okienka wystają poza bok karty. Zmierz ponownie {letters}.
clash_too_tall: Okienka wystają poza dół karty. Zmierz ponownie {letters}.
clash_label_outside: Etykieta kategorii wystaje poza kartę. Zmierz ponownie {letters}.
clash_windows: Okienka nachodzą na siebie. Zmierz ponownie {letters}.
clash_label: Etykieta kategorii nachodzi na okienka. Zmierz ponownie {letters}.
clash_turned: >-
  Na każdej stronie karty jest też drugie hasło, do góry nogami, i oba na siebie nachodzą.
  Zmierz ponownie {letters}.
clash_small_window: Okienko jest za małe na literę. Zmierz ponownie {letters}.
clash_small_label: Etykieta kategorii jest za mała na napis. Zmierz ponownie {letters}.
clash_paper: >-
  Karta nie mieści się na papierze. Zmierz ponownie {letters} albo wybierz większy papier.
keep_measuring: "Mierz dalej. Do zmierzenia: {letters}."
frame_card: Karta
frame_first_window: Odległość do pierwszego okienka
frame_pitch: Od okienka do okienka
frame_window: Okienko
frame_mark: Znacznik pod okienkiem
frame_label: Etykieta kategorii
width: Szerokość
height: Wysokość
left: Od lewej
top: Od góry
across: W poziomie
down: W pionie
gap: Odstęp
rules: Zasady
rules_classic: Klasyczne
rules_classic_help: Cztery rundy, jak w grze planszowej.
rules_deluxe: Rosnące stawki
rules_deluxe_help: W każdej rundzie wyższe stawki.
rules_tv: Teleturniej
rules_tv_help: Rundy „Kto pierwszy” i finał.
rules_lesson: Lekcja
rules_lesson_help: Gracie wszystkie hasła, a każda drużyna zachowuje swoje punkty.
rules_race: Wyścig
rules_race_help: Litery pojawiają się po kolei, a wszyscy odpowiadają naraz.
rules_classroom: Szkolne
rules_classroom_help: Punkty zamiast pieniędzy, wiele drużyn, bez pola „Bankrut”.
rounds: Rundy
round_number: Runda {number}
add_round: Dodaj rundę
wheel: Koło
wheel_number: Koło {number}
wedge_number: Pole {number}
add_wedge: Dodaj pole
amount: Kwota
wedge_label: Napis
per_hidden_letter: za każdą ukrytą literę
prizes: Nagrody
prizes_help: Po jednej w wierszu, w kolejności wygrywania. Pola z nagrodą same pojawią się na kole.
prices: Ceny i limity czasu
vowel_price: Cena samogłoski
minimum_win: Najniższa wygrana w rundzie
currency: Waluta (na przykład 100 zł)
tokens: Liczba żetonów „Dodatkowy obrót”
seconds_letter: Sekundy na podanie litery
seconds_solve: Sekundy na odgadnięcie hasła
call_vowels: Samogłoski są darmowe i podaje się je jak spółgłoski
one_letter: Tylko jedna litera na kolejkę
all_bank: Każdy zachowuje wygraną z rundy, bez względu na to, kto odgadnie hasło
opening_spin: Koło decyduje, kto zaczyna
repeat: Powtarzaj rundy, aż skończą się hasła
token_saves_money: Żeton zwraca pieniądze stracone na polu „Bankrut”
tokens_carry_over: Żetony przechodzą na kolejne rundy
edit_text: Edytuj jako tekst
broken: W pliku jest błąd. Popraw go tutaj, a hasła wrócą.
file_text: Tekst pliku
line_number: Wiersz {number}
no_faults: W pliku nie ma błędów.
in_english: Szczegóły po angielsku
error_cannot_read: >-
  Brakuje pliku lub nie można go otworzyć. Sprawdź jego nazwę i czy jest w tym samym folderze
  co zestaw.
error_cannot_write: >-
  Nie można zapisać pliku. Zamknij go w innych programach i sprawdź, czy nie jest tylko do
  odczytu i czy na dysku jest miejsce.
error_cannot_edit: >-
  Tej zmiany nie da się tu wprowadzić, nie zmieniając czegoś innego. Użyj opcji „Edytuj jako
  tekst” w Ustawieniach.
error_empty_file: Plik jest pusty. Wróć do haseł i dodaj kilka.
error_not_text: To nie jest plik tekstowy. Wybierz plik zestawu, o nazwie kończącej się na .yaml.
error_bad_encoding: >-
  Nie można odczytać niektórych liter. Otwórz plik w edytorze tekstu i zapisz go jako UTF-8.
error_not_utf8: >-
  Plik ma stare kodowanie. Jeśli jakaś litera wygląda źle, otwórz go w edytorze tekstu i zapisz
  jako UTF-8.
error_over_limit: >-
  To jest za duże lub za długie dla programu Spinsheet. Skróć to albo podziel na dwie części.
error_yaml_syntax: >-
  Nie można odczytać tego wiersza. Sprawdź ten i poprzedni: każde hasło zapisz jako „- Kategoria:
  hasło” i zamknij wszystkie nawiasy i cudzysłowy.
error_bad_indentation: >-
  Ten wiersz zaczyna się od tabulatora lub nietypowej spacji. Wcięcia rób tylko spacją.
error_needs_quotes: >-
  W tekście jest znak o specjalnym znaczeniu, np. # lub :. Umieść cały tekst między dwoma
  znakami ".
error_swallowed_lines: >-
  Kolejne wiersze są odczytywane jako część tego tekstu. Zamknij cudzysłów i ustaw jednakowe
  wcięcie dla wszystkich haseł.
error_newer_format: >-
  Ten zestaw powstał w nowszej wersji programu Spinsheet. Zaktualizuj program, aby go otworzyć.
error_unknown_key: >-
  Spinsheet nie zna słowa przed dwukropkiem. Sprawdź pisownię i wcięcie albo usuń ten wiersz.
error_repeated_key: >-
  To podano dwa razy. Usuń jedno wystąpienie. Jeśli zaczyna się tu nowe hasło, postaw przed
  nim znak „-”.
error_missing_key: Czegoś tu brakuje. Zestaw musi mieć wiersz „puzzles:”, a tablica – „rows:”.
error_bad_value: Nie można tu użyć tej wartości. Zmień ją albo usuń, by wrócić do domyślnej.
error_bad_number: >-
  Nie można odczytać tej liczby. Zapisz ją samymi cyframi, a ułamek z kropką: 1000 lub 22.5.
error_unknown_template: >-
  Nie ma tablicy, języka, zasad ani motywu o tej nazwie. Wybierz je w Ustawieniach.
error_unprintable_character: >-
  Jest tu znak niewidoczny lub taki, którego nie da się wydrukować. Usuń go albo wpisz tekst
  od nowa.
error_not_in_language: >-
  Jest tu znak, który nie jest literą w języku zestawu. Usuń go albo zmień język.
error_text_too_long: Ten tekst jest za długi. Skróć go.
error_bad_frame: >-
  Wymiary ramki do siebie nie pasują. W Ustawieniach zaznaczono te, które trzeba zmierzyć
  ponownie.
error_card_too_large: >-
  Karta nie mieści się na papierze. Wybierz większy papier albo zmierz ją ponownie.
error_bad_language: >-
  Litery tego języka się nie zgadzają. Podaj każdą literę raz, a samogłoski wybierz tylko
  spośród nich.
error_unplayable_rules: >-
  Gry o takich zasadach nie dałoby się skończyć. Potrzeba co najmniej jednej rundy i koła
  z różnymi kwotami.
error_low_contrast: >-
  W kolorach tego motywu część tekstu jest słabo czytelna. Przyciemnij jeden kolor albo rozjaśnij
  drugi.
error_other: Coś tu wymaga poprawki.
no_puzzles: Nie ma jeszcze haseł.
pdfs_not_saved: Nie udało się zapisać plików PDF w folderze, ale możesz je pobrać.
download: Pobierz
