# Translated by a model, and not yet checked by a native speaker.
tied: 'Remis: najlepsi kręcą jeszcze raz.'
starts_round: '{player}: zaczynasz rundę {number}.'
starts_toss_up: Runda {number} to „Kto pierwszy”, gra o {money}.
starts_speed_up: 'Runda {number} to szybka runda. {player}: kręcisz raz za wszystkich.'
starts_bonus: '{player}: grasz w finale o {money}.'
spun: '{player}: na kole {wedge}.'
spun_labelled: '{player}: na kole {wedge} – {label}!'
got_token: '{player}: dostajesz żeton.'
no_token_left: W pudełku nie ma już żetonów.
went_bankrupt: '{player}: tracisz {money}.'
called:
  one: '{player}: litera {letter} – {count} okienko, {money}.'
  few: '{player}: litera {letter} – {count} okienka, {money}.'
  many: '{player}: litera {letter} – {count} okienek, {money}.'
  other: '{player}: litera {letter} – {count} okienek, {money}.'
called_free:
  one: '{player}: litera {letter} – {count} okienko.'
  few: '{player}: litera {letter} – {count} okienka.'
  many: '{player}: litera {letter} – {count} okienek.'
  other: '{player}: litera {letter} – {count} okienek.'
called_missing: '{player}: litery {letter} nie ma w haśle.'
bought:
  one: '{player}: kupujesz {letter} za {price} – {count} okienko.'
  few: '{player}: kupujesz {letter} za {price} – {count} okienka.'
  many: '{player}: kupujesz {letter} za {price} – {count} okienek.'
  other: '{player}: kupujesz {letter} za {price} – {count} okienek.'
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
buzzed: '{player}: masz głos!'
stake_set: Każda spółgłoska daje {money}, a samogłoski są za darmo.
picked:
  one: '{player}: litery {letters} – {count} okienko.'
  few: '{player}: litery {letters} – {count} okienka.'
  many: '{player}: litery {letters} – {count} okienek.'
  other: '{player}: litery {letters} – {count} okienek.'
picked_missing: '{player}: litery {letters} – żadnego okienka.'
wrong: '{player}: {guess}? To nie to hasło.'
wrong_spoken: '{player}: to zła odpowiedź.'
solved: '{player}: tak, to {answer}! {money} do banku!'
given_up: 'Runda poddana. Hasło: {answer}.'
unsolved: 'Nikt nie wygrywa rundy. Hasło: {answer}.'
bank_raised: '{player}: dostajesz {money} od prowadzącego.'
bank_lowered: '{player}: prowadzący zabiera ci {money}.'
handed_over: '{player}: prowadzący przekazuje ci kolejkę.'
took_back: 'Cofnięto: {move}'
nothing_to_undo: Nie ma ruchu do cofnięcia.
hint: 'Podpowiedź: {hint}'
no_hint: To hasło nie ma podpowiedzi.
not_saved: Nie udało się zapisać gry w {file}. Gra trwa, a każdy ruch ponawia próbę.
ask_opening_spin: '{player}: zakręć, by ustalić, kto zaczyna.'
ask_turn: '{player}: twoja kolej.'
ask_solve_or_pass: '{player}: odgadnij hasło lub spasuj.'
ask_consonant: '{player}: podaj spółgłoskę za {money}.'
ask_any_letter: '{player}: podaj literę za {money}.'
ask_token: '{player}: oddajesz żeton, by zachować kolejkę?'
ask_spin: '{player}: zakręć ponownie.'
ask_buzz: Znasz hasło? Zgłoś się! Gra o {money}.
ask_final_spin: '{player}: zakręć o stawkę szybkiej rundy.'
ask_letter: '{player}: podaj jedną literę. Spółgłoska daje {money}.'
ask_pick: '{player}: wybierz {letters}.'
ask_answer: '{player}: jak brzmi hasło?'
ask_vowel: Która samogłoska za {price}?
ask_solution: '{player} – odpowiedź:'
ask_ready: Kto pierwszy! Palce na przyciski.
ask_give_up: Poddać tę rundę i pokazać hasło?
ask_quit: Gra nie jest zapisana. Wyjść i ją stracić?
spin_first: 'Zakręć, zanim podasz literę: naciśnij {key}.'
buy_first: 'Samogłoskę trzeba kupić: najpierw naciśnij {key}.'
kind_toss_up: Kto pierwszy
kind_speed_up: Szybka runda
kind_bonus: Finał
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
nothing_left: 'Nie ma już spółgłosek ani samogłosek: podaj hasło!'
called_so_far: 'Podane: {letters}.'
called_nothing: 'Podane: jeszcze nic.'
holdings: '{player}: {money} w tej rundzie, {bank} w banku'
holdings_with_tokens:
  one: '{player}: {money} w tej rundzie, {bank} w banku, {count} żeton'
  few: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetony'
  many: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetonów'
  other: '{player}: {money} w tej rundzie, {bank} w banku, {count} żetonów'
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
to_carry_on: 'Aby grać dalej: {command}'
unfinished_game: "Masz niedokończoną grę. Aby ją kontynuować, wyjdź i uruchom: {command}"
seed: Aby powtórzyć te same losowania, użyj --seed {seed}.
refused_no_move: 'to nie jest ruch; ruchy to: {moves}'
refused_no_wedge: podaj, co wskazało koło, np. spin 300 albo spin bankrupt
refused_no_letter: to nie jest żadna z liter {letters}
refused_no_solution: po solve wpisz całe hasło, literami i znakami interpunkcyjnymi
refused_no_number: ten ruch wymaga liczb, np. {example}
refused_stands_alone: '{move} wpisuje się w osobnym wierszu'
refused_game_over: gra się skończyła
refused_not_now: 'teraz nie można {move}; ruchy to: {moves}'
refused_not_on_wheel: w tej rundzie na kole nie ma pola {wedge}
refused_no_money: '{player}: samogłoska kosztuje {price}, a masz w tej rundzie {money}'
refused_not_a_vowel: 'kupuje się tylko samogłoski: {vowels}'
refused_no_buying: 'w tej grze nie kupuje się samogłosek: zakręć i podaj jedną'
refused_one_letter: 'w tej grze jest jedna litera na kolejkę: odgadnij hasło lub spasuj'
refused_not_hidden: okienko {window} nie kryje litery
refused_no_seat: miejsca mają numery od 1 do {seats}
refused_locked_out: '{player}: twoja odpowiedź w tej rundzie już padła'
refused_wrong_pick: wybierz {letters}, bez powtórzeń i liter już podanych
refused_below_zero: '{player}: masz w banku {money}, a nie można zejść poniżej zera'
refused_wheel_decides: 'wpisz samo spin: koło zdecyduje, gdzie stanie'
refused_host_only: tylko prowadzący może użyć {move}
refused_not_yours: ten ruch nie należy do ciebie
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
plain_toss_up: 'Enter otwiera następne okienko. Aby się zgłosić, wpisz: {buzzers}.'
plain_last_chance: 'Enter kończy rundę. Aby się zgłosić, wpisz: {buzzers}.'
plain_seconds:
  one: Masz {count} sekundę.
  few: Masz {count} sekundy.
  many: Masz {count} sekund.
  other: Masz {count} sekund.
plain_refused: 'Nie można: {reason}. Nic nie tracisz.'
word_for_call: LITERA
word_for_buy: SAMOGŁOSKA
word_for_solve: HASŁO
word_for_buzz: MIEJSCE
word_for_pick: LITERY
help_spin: zakręć kołem
help_call: podaj literę po zakręceniu lub w szybkiej rundzie
help_buy: kup samogłoskę za wygraną z tej rundy
help_solve: podaj hasło; wielkość liter i interpunkcja się nie liczą
help_token: oddaj żeton, gdy tracisz kolejkę
help_buzz: zgłoś się w rundzie „Kto pierwszy”; wystarczy numer miejsca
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
