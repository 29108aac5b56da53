# Translated by a model, and not yet checked by a native speaker.
tied: 'Remis: remisujący kręcą jeszcze raz.'
starts_round: '{player}: zaczynasz rundę {number}.'
starts_toss_up: Runda {number} to „Kto pierwszy”, gra o {money}.
starts_speed_up: 'Runda {number} to szybka runda. {player}: kręcisz raz za wszystkich.'
starts_bonus: '{player}: grasz w finale o {money}.'
starts_race: 'Runda {number} to wyścig: {money} za każdą ukrytą literę.'
spun: '{player}: na kole {wedge}.'
spun_labelled: '{player}: na kole {wedge} – {label}!'
got_token: '{player}: dostajesz żeton.'
no_token_left: Nie ma już żetonów.
went_bankrupt: '{player}: tracisz {money}.'
called:
  few: '{player}: litera {letter} występuje {count} razy, zyskujesz {money}.'
  many: '{player}: litera {letter} występuje {count} razy, zyskujesz {money}.'
  one: '{player}: litera {letter} występuje {count} raz, zyskujesz {money}.'
  other: '{player}: litera {letter} występuje {count} razy, zyskujesz {money}.'
called_free:
  few: '{player}: litera {letter} występuje {count} razy.'
  many: '{player}: litera {letter} występuje {count} razy.'
  one: '{player}: litera {letter} występuje {count} raz.'
  other: '{player}: litera {letter} występuje {count} razy.'
called_missing: '{player}: litery {letter} nie ma w haśle.'
bought:
  few: '{player}: kupujesz {letter} za {price} – występuje {count} razy.'
  many: '{player}: kupujesz {letter} za {price} – występuje {count} razy.'
  one: '{player}: kupujesz {letter} za {price} – występuje {count} raz.'
  other: '{player}: kupujesz {letter} za {price} – występuje {count} razy.'
bought_missing: '{player}: kupujesz {letter} za {price} – nie ma w haśle.'
repeated: '{player}: litera {letter} już padła, tracisz kolejkę.'
repeated_and_paid: '{player}: litera {letter} już padła, tracisz kolejkę i {price}.'
unbought_vowel: '{player}: {letter} to niekupiona samogłoska, tracisz kolejkę.'
used_token: '{player}: oddajesz żeton.'
used_token_and_saved: '{player}: oddajesz żeton i odzyskujesz {money}.'
kept_token: '{player}: zachowujesz żeton.'
passed: '{player}: pas.'
timed_out: '{player}: czas minął.'
revealed: Otwiera się okienko {window}.
letter_appears: Pojawia się litera.
buzzed: '{player}: masz głos!'
stake_set: Każda spółgłoska daje {money}, a samogłoski są za darmo.
picked:
  few: '{player}: wybierasz {letters} – odkrywamy {count} litery.'
  many: '{player}: wybierasz {letters} – odkrywamy {count} liter.'
  one: '{player}: wybierasz {letters} – odkrywamy {count} literę.'
  other: '{player}: wybierasz {letters} – odkrywamy {count} liter.'
picked_missing: '{player}: wybierasz {letters} – żadnej nie ma w haśle.'
wrong: '{player}: {guess}? To nie to hasło.'
wrong_spoken: '{player}: to zła odpowiedź.'
solved: '{player}: tak, to {answer}! {money} do banku!'
given_up: 'Nikt nie odgadł. Hasło: {answer}.'
unsolved: 'Nikt nie wygrywa rundy. Hasło: {answer}.'
bank_raised: '{player}: dostajesz {money} od prowadzącego.'
bank_lowered: '{player}: prowadzący zabiera ci {money}.'
handed_over: '{player}: prowadzący przekazuje ci kolejkę.'
round_raised: '{player}: prowadzący dodaje ci {money} w tej rundzie.'
round_lowered: '{player}: prowadzący odejmuje ci {money} w tej rundzie.'
won_prize: '{player}: wygrywasz nagrodę – {prize}!'
no_prize_left: Nie ma już nagród.
all_banked: Każdy zachowuje wygraną z tej rundy.
guessed_right: '{player}: dobrze, dostajesz {money}!'
guessed_wrong: '{player}: to nie to hasło.'
race_ended:
  few: 'Hasło: {answer}. Dobre odpowiedzi: {count}, najszybciej: {player}.'
  many: 'Hasło: {answer}. Dobre odpowiedzi: {count}, najszybciej: {player}.'
  one: 'Hasło: {answer}. Dobra odpowiedź: {player}.'
  other: 'Hasło: {answer}. Dobre odpowiedzi: {count}, najszybciej: {player}.'
finished: Prowadzący kończy grę.
took_back: 'Cofnięto: {move}'
nothing_to_undo: Nie ma ruchu do cofnięcia.
hint: 'Podpowiedź: {hint}'
no_hint: To hasło nie ma podpowiedzi.
not_saved: >-
  Nie udało się zapisać gry w pliku {file}. Możesz grać dalej; Spinsheet spróbuje ponownie
  po każdym ruchu.
ask_opening_spin: '{player}: zakręć, by ustalić, kto zaczyna.'
ask_turn: '{player}: twoja kolej.'
ask_solve_or_pass: '{player}: odgadnij hasło lub spasuj.'
ask_consonant: '{player}: podaj spółgłoskę. Stawka: {money}.'
ask_any_letter: '{player}: podaj literę. Stawka: {money}.'
ask_token: '{player}: oddajesz żeton, by zachować kolejkę?'
ask_spin: '{player}: zakręć ponownie.'
ask_buzz: Znasz hasło? Zgłoś się! Gra o {money}.
ask_race: Każdy może odpowiadać. Dobra odpowiedź daje teraz {money}.
ask_final_spin: '{player}: zakręć o stawkę szybkiej rundy.'
ask_letter: '{player}: podaj jedną literę. Spółgłoska daje {money}.'
ask_pick: '{player}: wybierz {letters}.'
ask_answer: '{player}: jak brzmi hasło?'
ask_vowel: Która samogłoska za {price}?
ask_solution: '{player} – odpowiedź:'
ask_ready: Kto pierwszy! Palce na przyciski.
ask_ready_race: Wyścig! Wszyscy odpowiadają naraz.
ask_wait_for_letter: Poczekaj na następną literę.
ask_give_up: Poddać tę rundę i pokazać hasło?
ask_quit: Nie udało się zapisać gry. Wyjść mimo to?
spin_first: 'Zakręć, zanim podasz literę: naciśnij {key}.'
buy_first: 'Samogłoskę trzeba kupić: najpierw naciśnij {key}.'
kind_toss_up: Kto pierwszy
kind_speed_up: Szybka runda
kind_bonus: Finał
kind_race: Wyścig
prizes_won:
  few: 'Nagrody: {prizes}'
  many: 'Nagrody: {prizes}'
  one: 'Nagroda: {prizes}'
  other: 'Nagrody: {prizes}'
round_of: Runda {number} z {rounds}
puzzle_number: Hasło {number}
prize: 'Nagroda: {money}'
points:
  one: '{count} punkt'
  few: '{count} punkty'
  many: '{count} punktów'
  other: '{count} punktów'
consonants:
  one: '{count} spółgłoskę'
  few: '{count} spółgłoski'
  many: '{count} spółgłosek'
  other: '{count} spółgłosek'
vowels:
  one: '{count} samogłoskę'
  few: '{count} samogłoski'
  many: '{count} samogłosek'
  other: '{count} samogłosek'
and: '{first} i {last}'
no_vowel_left: Nie ma już samogłosek.
no_consonant_left: Nie ma już spółgłosek.
nothing_left: 'Nie ma już liter: podaj hasło!'
called_so_far: 'Podane: {letters}.'
called_nothing: 'Podane: jeszcze nic.'
holdings: '{player}: {money} w tej rundzie, {bank} w banku'
holdings_with_tokens:
  one: '{player}: {money} w tej rundzie, {bank} w banku, {count} żeton'
  few: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetony'
  many: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetonów'
  other: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetonów'
has_won: '{player} – nagrody: {prizes}.'
round_over: Koniec rundy.
not_over: Runda {number} jeszcze trwa.
game_over: Koniec gry.
winner: 'Zwycięstwo: {who}, wynik: {money}.'
winners: 'Wspólne zwycięstwo: {who}, wynik: {money}.'
summary_solved:
  one: 'Hasło {number}, {answer}: {count} kolejka, odkryte w {percent}%, odgadnięte ({player})'
  few: 'Hasło {number}, {answer}: {count} kolejki, odkryte w {percent}%, odgadnięte ({player})'
  many: 'Hasło {number}, {answer}: {count} kolejek, odkryte w {percent}%, odgadnięte ({player})'
  other: 'Hasło {number}, {answer}: {count} kolejek, odkryte w {percent}%, odgadnięte ({player})'
summary_unsolved:
  one: 'Hasło {number}, {answer}: {count} kolejka, odkryte w {percent}%, nieodgadnięte'
  few: 'Hasło {number}, {answer}: {count} kolejki, odkryte w {percent}%, nieodgadnięte'
  many: 'Hasło {number}, {answer}: {count} kolejek, odkryte w {percent}%, nieodgadnięte'
  other: 'Hasło {number}, {answer}: {count} kolejek, odkryte w {percent}%, nieodgadnięte'
summary_race:
  few: >-
    Hasło {number}, {answer}: {count} dobre odpowiedzi, najszybciej {player}, odkryte w {percent}%
  many: >-
    Hasło {number}, {answer}: {count} dobrych odpowiedzi, najszybciej {player}, odkryte w {percent}%
  one: >-
    Hasło {number}, {answer}: {count} dobra odpowiedź, najszybciej {player}, odkryte w {percent}%
  other: >-
    Hasło {number}, {answer}: {count} dobrych odpowiedzi, najszybciej {player}, odkryte w {percent}%
summary_race_unsolved: 'Hasło {number}, {answer}: odkryte w {percent}%, nieodgadnięte'
summary_difficulty: 'Trudność: {difficulty} na 100.'
summary_usual:
  few: 'Zwykle: {count} kolejki, odkryte w {percent}%.'
  many: 'Zwykle: {count} kolejek, odkryte w {percent}%.'
  one: 'Zwykle: {count} kolejka, odkryte w {percent}%.'
  other: 'Zwykle: {count} kolejek, odkryte w {percent}%.'
to_play_next_sheet: 'Aby zagrać z następną kartą: {command}'
to_carry_on: 'Aby grać dalej: {command}'
unfinished_game: 'Masz niedokończoną grę. Aby ją kontynuować, wyjdź i uruchom: {command}'
seed: Aby powtórzyć te same losowania, użyj --seed {seed}.
refused_no_move: 'to nie jest ruch; ruchy to: {moves}'
refused_no_wedge: podaj, co wskazało koło, np. spin 300 albo spin bankrupt
refused_no_letter: to nie jest żadna z liter {letters}
refused_no_solution: po słowie solve wpisz całe hasło
refused_no_guess: wpisz całe hasło
refused_no_number: ten ruch wymaga liczby, np. {example}
refused_stands_alone: po {move} nic nie wpisuj
refused_game_over: gra się skończyła
refused_not_now: 'teraz nie można {move}; ruchy to: {moves}'
refused_not_on_wheel: w tej rundzie na kole nie ma pola {wedge}
refused_no_money: '{player}: samogłoska kosztuje {price}, a masz w tej rundzie {money}'
refused_not_a_vowel: 'kupuje się tylko samogłoski: {vowels}'
refused_no_buying: 'w tej grze nie kupuje się samogłosek: zakręć, a potem podaj samogłoskę'
refused_one_letter: 'w tej grze jest jedna litera na kolejkę: odgadnij hasło lub spasuj'
refused_not_hidden: pole {window} nie kryje litery
refused_no_seat: gracze mają numery od 1 do {seats}
refused_locked_out: '{player}: twoja odpowiedź w tej rundzie już padła'
refused_wrong_pick: wybierz {letters}, bez powtórzeń i liter już podanych
refused_below_zero: '{player}: masz w banku {money}, a nie można zejść poniżej zera'
refused_round_below_zero: wynik nie może spaść poniżej zera, a {player} ma w tej rundzie {money}
refused_already_right: '{player} ma już dobrą odpowiedź'
refused_wait_for_letter: '{player}: przed kolejną próbą poczekaj na następną literę'
refused_wheel_decides: 'wpisz samo spin: koło zdecyduje, gdzie stanie'
refused_host_only: tylko prowadzący może użyć {move}
refused_not_yours: nie możesz wykonać tego ruchu
refused_wait: poczekaj, aż gra ruszy dalej
refused_too_late: gra poszła już dalej
letters_left: Zostały
letters_called: Podane
column_round: Runda
column_bank: Bank
column_tokens: Żetony
key_space: Spacja
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Litera
key_yes: T
to_spin: zakręć
to_buy: samogłoska
to_buy_it: kup
to_call: podaj
to_solve: odgadnij
to_say_it: zatwierdź
to_token: użyj żetonu
to_pass: pas
to_give_up: poddaj się
to_buzz: zgłoś się
to_guess: zgaduj
to_pick: wybierz
to_hint: podpowiedź
to_hurry: szybciej
to_start: start
to_go_on: dalej
to_back: wróć
to_undo: cofnij
to_quit: wyjdź
plain_welcome: Wpisuj po jednym ruchu w wierszu albo help.
plain_heading: 'Runda {number} z {rounds}, hasło {puzzle}: {category}'
plain_type: 'Wpisz: {moves}.'
plain_toss_up: 'Enter odkrywa następną literę. Aby się zgłosić, wpisz: {buzzers}.'
plain_last_chance: 'Enter kończy rundę. Aby się zgłosić, wpisz: {buzzers}.'
plain_race: Enter odkrywa następną literę.
plain_race_ends: Enter kończy wyścig.
plain_race_guess: 'Aby zgadywać, wpisz swój numer: {players}.'
plain_race_secret: Niech inni się odwrócą. Wpisz hasło i naciśnij Enter.
plain_seconds:
  one: Masz {count} sekundę.
  few: Masz {count} sekundy.
  many: Masz {count} sekund.
  other: Masz {count} sekund.
plain_refused: 'Nie można: {reason}. Nic nie tracisz.'
word_for_call: LITERA
word_for_buy: SAMOGŁOSKA
word_for_solve: HASŁO
word_for_buzz: NUMER
word_for_guess: NUMER HASŁO
word_for_pick: LITERY
help_spin: zakręć kołem
help_call: podaj literę po zakręceniu lub w szybkiej rundzie
help_buy: kup samogłoskę za wygraną z tej rundy
help_solve: podaj hasło; wielkość liter i interpunkcja się nie liczą
help_token: oddaj żeton, gdy tracisz kolejkę
help_buzz: zgłoś się w rundzie „Kto pierwszy”; wystarczy wpisać swój numer
help_guess: odpowiedz w wyścigu; wpisz sam numer, by hasła nie było widać na ekranie
help_close: zakończ wyścig i zobacz hasło
help_pick: wybierz litery w finale
help_pass: oddaj kolejkę albo zachowaj żeton
help_give_up: zakończ rundę i zobacz hasło; nikt nic nie zyskuje
help_hint: pokaż podpowiedź do hasła
help_undo: cofnij ostatni ruch
help_quit: wyjdź z gry
host_heading: 'Hasło {number}: {category}   (karta {sheet}, {code})'
host_help: Wpisz litery lub hasło; albo right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Otwarte od początku: {windows}.'
host_found:
  one: '{letter}: {count} raz, w okienku {windows}.'
  few: '{letter}: {count} razy, w okienkach {windows}.'
  many: '{letter}: {count} razy, w okienkach {windows}.'
  other: '{letter}: {count} razy, w okienkach {windows}.'
host_missing: '{letter}: brak.'
host_repeated: Litera {letter} już padła.
host_no_letter: To nie jest żadna z liter {letters}.
host_took_back: Cofnięto {move}.
host_right: Dobrze! {answer}
host_wrong: Źle.
host_it_was: 'Hasło: {answer}'
host_go_on: Naciśnij Enter, by grać dalej.
host_last_puzzle: To było ostatnie hasło.
