# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Przygotuj grę
teams: Drużyny
team: Drużyna {number}
add_team: Dodaj drużynę
add_bot: Dodaj bota
bot_easy: Łatwy
bot_normal: Średni
bot_hard: Trudny
remove: 'Usuń: {name}'
bad_name: Nadaj każdej drużynie inną nazwę, najwyżej 40 znaków.
rounds: Rundy
add_round: Dodaj rundę
rules: Zasady
rules_own: Jak w zestawie
rules_classic: Klasyczne
rules_deluxe: Rosnące stawki
rules_tv: Teleturniej
rules_classroom: Szkolne
rules_lesson: Lekcja
rules_race: Wyścig
no_such_puzzle: Wybierz hasło od {first} do {last} albo kartę, na której jest.
played: już grane
clock: Graj na czas
unfinished: 'Niedokończona gra: {who}, runda {number} z {rounds}.'
carry_on: Graj dalej
no_set: Z hasłami jest problem. Otwórz je w edytorze, by zobaczyć, co poprawić.
one_screen: Jeden ekran
one_screen_help: Tablica i kilka przycisków. Rozwiązanie pozostaje ukryte.
two_windows: Dwa okna
two_windows_help: Przeciągnij tablicę na projektor, a panel prowadzącego zostaw na swoim ekranie.
window_blocked: >-
  Przeglądarka zablokowała okno tablicy. Zezwól tu na wyskakujące okna i spróbuj ponownie.
desk: Panel prowadzącego
booklet: Sprawdzaj litery
booklet_help: Zastępuje książeczkę, gdy grasz z kartonową ramką.
phones: Telefony
phones_help: Drużyny zgłaszają się, kręcą i podają litery na telefonach.
phones_need_install: Aby grać z telefonami, zainstaluj Spinsheet na tym komputerze.
phones_failed: Ten komputer nie jest w sieci dostępnej dla telefonów. Gra działa też bez nich.
no_phone_yet: >-
  Żaden telefon się nie połączył. Telefony muszą być w tej samej sieci Wi-Fi co komputer,
  a zapora lub sieć szkolna może je blokować. Spróbuj hotspotu z telefonu albo graj bez telefonów.
scan_to_join: Zeskanuj, by dołączyć
let_phones_join: Podłącz telefony
phones_off: Odłącz telefony
desk_on_phone: Steruj grą z mojego telefonu
keep_code_secret: Ten kod daje dostęp do rozwiązań. Nie pokazuj go graczom.
your_name: Twoje imię
choose_team: Wybierz drużynę.
change_team: Zmień drużynę
cannot_join: Aby dołączyć, poproś prowadzącego o kod QR.
starts_soon: Gra zaraz się zacznie.
guest: Telefon {number}
spinning: '{player}: koło się kręci…'
paused: Pauza
took_back: Cofnięto ostatni ruch.
pause: Pauza
right: Dobrze
wrong: Źle
type_answer: Wpisz hasło
show_answer: Pokaż mi hasło
hide_answer: Ukryj hasło
real_wheel: Prawdziwe koło
real_wheel_help: Co wskazało twoje koło?
corrections: Wynik i kolejka
amount: Kwota
give_turn: Przekaż kolejkę
next_round: Następna runda
next_puzzle: Następne hasło
results: Wyniki
next_game: Następna gra
new_game: Nowa gra
more: Więcej
close: Zamknij
sound: Dźwięk
click_for_sound: Kliknij, by włączyć dźwięk
full_screen: Pełny ekran
connection_lost: Utracono połączenie. Ponawiam próbę…
not_kept: Ta przeglądarka nie może zapisać gry. Nie zamykaj tej strony, bo gra przepadnie.
saved_elsewhere: Inny program użył pliku tej gry, więc jest ona teraz zapisywana w {file}.
rules_given: Podane zasady
rules_together: Razem
ask_kind: Jaki rodzaj gry?
kind_wheel_help: Drużyny po kolei kręcą, podają litery i odgadują hasło.
kind_tv_help: Przyciski, koło i finał, jak w telewizji.
kind_lesson_help: Gracie wszystkie hasła, a każda drużyna zachowuje swoje punkty.
kind_race_help: Wszyscy odpowiadają naraz, na urządzeniach lub tabliczkach.
kind_together_help: Bez drużyn, kolejek i punktów. Po prostu szukacie liter.
ask_players: Kto gra?
own_names: Każdy gra sam
own_names_help: >-
  Naciśnij „Telefony”, a każdy dołączy pod swoim imieniem. Imiona możesz też wpisać tutaj.
everyone_together: Wszyscy grają razem.
player_number: Gracz {number}
add_player: Dodaj gracza
no_players: Najpierw dodaj co najmniej jednego gracza.
new_group: Zapamiętaj tę grupę jako
new_group_help: Na przykład 5B
ask_puzzles: Które hasła?
puzzles_unplayed: Jeszcze niegrane
puzzles_all: Wszystkie
puzzles_some: Wybiorę z listy
puzzles_in_game: 'Hasła w tej grze: {number} z {total}.'
some_played: 'Już grane: {number}.'
all_played: Wszystkie hasła były już grane, więc się powtórzą.
start_over: Zacznij od nowa
shuffle: Pomieszaj
list_answers: Pokaż hasła
clear_puzzles: Odznacz wszystkie
no_puzzles: Najpierw wybierz co najmniej jedno hasło.
prizes: Nagrody
prizes_help: Nieobowiązkowe. Wpisz po jednej nagrodzie w wierszu, a będzie można je wygrać na kole.
details: Zasady, rundy i limit czasu
bonus_not_first: W finale gra drużyna, która prowadzi, więc nie może on być pierwszą rundą.
ask_where: Jakich ekranów użyjesz?
game_is_running: >-
  Ta gra jeszcze trwa. Dokończ ją albo wybierz „Nowa gra” w menu „Więcej”, a potem znów naciśnij
  „Graj”.
or_type_address: Albo wejdź pod ten adres i wpisz kod
join: Dołącz
or_choose_name: Albo wybierz swoje imię.
type_your_name: Najpierw wpisz swoje imię.
name_taken: To imię jest już zajęte. Dodaj pierwszą literę nazwiska.
game_is_full: W tej grze nie ma już wolnych miejsc.
change_name: Zmień imię
undone: 'Cofnięto: {what}'
solves_it: '{player} odgaduje hasło.'
not_now: Teraz nie można tego zrobić.
answer_is_empty: Najpierw wpisz hasło.
accept_answer: Uznaj ostatnią odpowiedź
open_window: Otwórz okienko {window}.
this_round: Ta runda
bad_amount: Wpisz liczbę całkowitą, np. 100.
finish: Zakończ
finish_game: Zakończ grę
finish_help: Zakończyć teraz grę i pokazać wyniki?
wins_a_prize: '{player} wygrywa nagrodę!'
open_letter: Odkryj literę
end_race: Zakończ rundę
show_to_all: Pokaż hasło
send_answer: Wyślij
who_buzzed: Kto był pierwszy?
who_is_right: Kto ma dobrą odpowiedź?
got_it: 'Dobre odpowiedzi: {number} z {total}'
you_are_right: Dobrze! Dostajesz {money}.
you_are_wrong: Niestety nie. Spróbuj po następnej literze.
choose_a_letter: Wybierz literę.
letter_found:
  few: Tak! Litera {letter} występuje {count} razy.
  many: Tak! Litera {letter} występuje {count} razy.
  one: Tak! Litera {letter} występuje {count} raz.
  other: Tak! Litera {letter} występuje {count} razy.
letter_missing: W tym haśle nie ma litery {letter}.
well_done: Brawo dla wszystkich!
play_again: Zagraj ponownie
play_with_others: Zagraj z innymi
playing_alone: Ktoś gra sam w innym oknie. Aby poprowadzić grę, naciśnij „Graj” w edytorze.
best_score: 'Twój rekord: {money}'
new_best_score: 'Nowy rekord: {money}!'
nobody_scored: Tym razem nikt nic nie zdobył.
many_winners: 'Remis! Zwycięzców: {number}, każdy ma {money}!'
full_results: Pełne wyniki
standings: Klasyfikacja
how_puzzles_went: Jak poszły hasła
solved_by: 'Odgadnięte przy {percent}% odkrytych liter: {who}'
some_of_all: '{number} z {total}'
nobody_solved: Nieodgadnięte
was_hard: Trudne
save_results: Zapisz wyniki (CSV)
save_hard_set: Utwórz zestaw z trudnych haseł
hard_title: '{title}: trudne hasła'
hard_set_saved: Trudne hasła zapisano jako nowy zestaw w pliku {file}.
play_hard_set: Zagraj w trudne hasła
set_not_saved: >-
  Nie udało się utworzyć zestawu. Sprawdź, czy te hasła nadal są w tym zestawie i czy w jego
  folderze można zapisywać.
earlier_games: Wcześniejsze gry
game_is_gone: Plik tej gry został przeniesiony lub usunięty.
column_place: Miejsce
column_name: Imię
column_score: Wynik
