# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Zapisano w przeglądarce
download_set: Pobierz zestaw
cancel: Anuluj
close: Zamknij
remove: Usuń
working: Chwileczkę…
not_done: Nie udało się tego zrobić.
failure: Coś poszło nie tak. Spróbuj ponownie.
not_playable: Zagrasz, gdy w zestawie będą hasła i żadne nie będzie wymagać poprawki.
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
lost: Spinsheet przestał działać. Uruchom go ponownie i nie zamykaj tej strony. To, co wpiszesz, zostanie do tego czasu zachowane.
kept_nowhere: Ta przeglądarka nie może zachować twojej pracy. Pobierz zestaw, zanim zamkniesz stronę.
cannot_save: Nie można teraz zapisać zestawu. Spinsheet próbuje dalej.
cannot_open: Nie można otworzyć tego zestawu.
conflict: Podczas twojej pracy plik został zmieniony gdzie indziej. Którą wersję wybierasz? „Cofnij” przywróci tę drugą.
keep_mine: Zachowaj moją
take_theirs: Weź tę z pliku
file_gone: Plik został przeniesiony lub usunięty.
save_again: Zapisz ponownie
printed_warning: Ten zestaw ma już pliki PDF. Po tej zmianie kartę {sheet} i następne trzeba będzie wydrukować ponownie.
change_anyway: Zmień mimo to
welcome: Stwórz własną grę z kołem i hasłami
from_list: Z listy
from_list_help: Słowa lub wyrażenia, po jednym w wierszu. Mogą mieć kategorie lub podpowiedzi.
your_list: Twoja lista
list_example: 'Zwierzę: Niedźwiedź polarny

  Miejsce: Morskie Oko

  Jedzenie: Szarlotka'
read_list: Wczytaj listę
choose_file: Wybierz plik
drop_help: Albo upuść tu plik, np. Excela, Worda lub tekstowy.
from_ready: Gotowy zestaw
from_ready_help: Hasła pozostają ukryte, więc ty też możesz grać.
starter: Mały przykład
from_nothing: Od zera
from_nothing_help: Wpisuj hasła jedno po drugim.
start_empty: Utwórz pusty zestaw
puzzle_language: Język haseł
needs_fixing: Do poprawy
copy_set: 'Kopiuj: {title}'
copy_of: '{title} (kopia)'
licences: Licencje
open_file: Otwórz plik zestawu
check_list: Czy wszystko się zgadza?
no_list: Nie znaleziono tu listy haseł.
which_reading: Listę można odczytać na kilka sposobów. Wybierz właściwy.
columns: Kolumny
column: Kolumna {number}
not_used: Nieużywana
has_header: Pierwszy wiersz to nazwy kolumn
language_in_doubt: Nie udało się rozpoznać języka. Wybierz go.
left_out: Pominięte wiersze
more_count:
  one: I jeszcze {count} hasło.
  few: I jeszcze {count} hasła.
  many: I jeszcze {count} haseł.
  other: I jeszcze {count} haseł.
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
type_here: Wpisz hasło
move_row: Przenieś
insert_row: Dodaj hasło poniżej
add_list: Dodaj listę
arrange: Wyrównaj karty
arrange_help: Zmienia kolejność haseł tak, by każda karta miała różne kategorie i podobną trudność.
arrange_rest: Tylko karty jeszcze niewydrukowane
already_arranged: Kart nie da się już lepiej wyrównać.
hide_answers: Ukryj hasła
answers_hidden: Hasła są ukryte.
show_answers: Pokaż hasła
hidden_problem: to hasło wymaga poprawki; pokaż hasła, by poznać przyczynę
find: Szukaj
not_found: Nic nie znaleziono.
show_next: Pokaż następne
split_all: Podziel długie słowa
no_split: Podział nie wystarczy. Skróć hasła albo użyj większej tablicy.
fit_board: Użyj pasującej tablicy
fit_board_help: Inna tablica nie będzie pasować do ramki, którą już masz.
no_board: Żadna tablica nie mieści wszystkich. Skróć najdłuższe hasła.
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
first_number_help: Jeśli hasła z pudełka kończą się na 96, wpisz 97.
paper: Papier
board: Tablica
board_classic: Jak w grze z pudełka
board_tv: Jak w telewizji
own: Własne
in_file: To jest zapisane w pliku {name}. Zmień to tam.
board_rows: Okienka w każdym rzędzie
own_frame: Zmierz ramkę ze swojego pudełka
own_frame_help: Połóż kartę z pudełka wierzchem do góry i zmierz ją w milimetrach. Litery odpowiadają tym na rysunku.
to_scale: Twoja karta w skali
frame_faulty: >-
  Te wymiary jeszcze do siebie nie pasują. Na każdej stronie karty są dwa hasła, jedno do góry
  nogami. Na rysunku w skali nic nie może na siebie nachodzić ani wystawać poza kartę.
frame_card: Karta
frame_first_window: Do pierwszego okienka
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
rules_classic_help: Cztery rundy, jak w grze z pudełka.
rules_deluxe: Rosnące stawki
rules_deluxe_help: W każdej rundzie wyższe stawki.
rules_tv: Teleturniej
rules_tv_help: Rundy „Kto pierwszy” i finał.
rules_classroom: Szkolne
rules_classroom_help: Punkty, wiele drużyn i bez bankruta.
rounds: Rundy
round_number: Runda {number}
add_round: Dodaj rundę
wheel: Koło
wheel_number: Koło {number}
wedge_number: Pole {number}
add_wedge: Dodaj pole
amount: Kwota
wedge_label: Napis
prices: Ceny i czas
vowel_price: Cena samogłoski
minimum_win: Najniższa wygrana w rundzie
currency: Waluta (na przykład 100 zł)
tokens: Żetony „Dodatkowy obrót”
seconds_letter: Sekundy na literę
seconds_solve: Sekundy na hasło
call_vowels: Samogłoski podaje się jak spółgłoski
one_letter: Tylko jedna litera na kolejkę
token_saves_money: Żeton zwraca to, co zabrał Bankrut
tokens_carry_over: Żetony przechodzą na kolejne rundy
edit_text: Edytuj jako tekst
broken: W pliku jest błąd. Popraw go tutaj, a hasła wrócą.
file_text: Tekst pliku
line_number: Wiersz {number}
no_faults: W pliku nie ma błędów.
no_puzzles: Nie ma jeszcze haseł.
pdfs_not_saved: Nie udało się zapisać plików PDF w folderze, ale możesz je pobrać.
download: Pobierz
