# Translated by a model, and not yet checked by a native speaker.
tied: 'Egalitate: cei aflați la egalitate învârt din nou.'
starts_round: '{player} începe runda {number}.'
starts_toss_up: 'Runda {number}: enigmă rapidă, pentru {money}.'
starts_speed_up: 'Runda {number}: rundă fulger. {player} învârte o dată pentru toți.'
starts_bonus: '{player} joacă marea finală, pentru {money}.'
starts_race: 'Runda {number}: cursă, cu {money} pe literă ascunsă.'
spun: '{player} nimerește {wedge}.'
spun_labelled: '{player} nimerește {wedge}: {label}!'
got_token: '{player} primește un jeton.'
no_token_left: Nu mai sunt jetoane.
went_bankrupt: '{player} pierde {money}.'
called:
  few: '{player} cere {letter}: apare de {count} ori, pentru {money}.'
  one: '{player} cere {letter}: apare o dată, pentru {money}.'
  other: '{player} cere {letter}: apare de {count} de ori, pentru {money}.'
called_free:
  few: '{player} cere {letter}: apare de {count} ori.'
  one: '{player} cere {letter}: apare o dată.'
  other: '{player} cere {letter}: apare de {count} de ori.'
called_missing: '{player} cere {letter}: nu e în enigmă.'
bought:
  few: '{player} cumpără {letter} cu {price}: apare de {count} ori.'
  one: '{player} cumpără {letter} cu {price}: apare o dată.'
  other: '{player} cumpără {letter} cu {price}: apare de {count} de ori.'
bought_missing: '{player} cumpără {letter} cu {price}: nu e în enigmă.'
repeated: '{letter} s-a cerut deja: {player} pierde rândul.'
repeated_and_paid: '{letter} s-a cerut deja: {player} pierde rândul și {price}.'
unbought_vowel: '{letter} e vocală și trebuia cumpărată: {player} pierde rândul.'
used_token: '{player} dă un jeton.'
used_token_and_saved: '{player} dă un jeton și recuperează {money}.'
kept_token: '{player} păstrează jetonul.'
passed: '{player} zice pas.'
timed_out: Timpul a expirat pentru {player}.
revealed: Se deschide căsuța {window}.
letter_appears: Apare o literă.
buzzed: '{player} apasă butonul!'
stake_set: Fiecare consoană aduce {money}, iar vocalele sunt gratuite.
picked:
  few: '{player} alege {letters}: apar {count} litere.'
  one: '{player} alege {letters}: apare {count} literă.'
  other: '{player} alege {letters}: apar {count} de litere.'
picked_missing: '{player} alege {letters}: niciuna nu e în enigmă.'
wrong: '{player} spune {guess}. Este greșit.'
wrong_spoken: '{player} răspunde, dar este greșit.'
solved: '{player} rezolvă: {answer}. {money} în bancă!'
given_up: Nu a rezolvat nimeni. Soluția era {answer}.
unsolved: Nimeni nu câștigă runda. Soluția era {answer}.
bank_raised: '{player} primește {money} de la prezentator.'
bank_lowered: Prezentatorul ia {money} de la {player}.
handed_over: 'Prezentatorul decide: urmează {player}.'
round_raised: Prezentatorul adaugă {money} la scorul rundei pentru {player}.
round_lowered: Prezentatorul scade {money} din scorul rundei pentru {player}.
won_prize: '{player} câștigă un premiu: {prize}!'
no_prize_left: Nu mai sunt premii.
all_banked: Toți păstrează ce au câștigat în această rundă.
guessed_right: '{player} răspunde corect și primește {money}!'
guessed_wrong: '{player} încearcă, dar greșește.'
race_ended:
  few: Soluția era {answer}. Au ghicit {count}, mai întâi {player}.
  one: Soluția era {answer}. A ghicit {player}.
  other: Soluția era {answer}. Au ghicit {count}, mai întâi {player}.
finished: Prezentatorul încheie jocul.
took_back: 'Mutare anulată: {move}'
nothing_to_undo: Nu e nicio mutare de anulat.
hint: 'Indiciu: {hint}'
no_hint: Această enigmă nu are indiciu.
not_saved: >-
  Jocul nu a putut fi salvat în {file}. Poți juca mai departe; Spinsheet încearcă din nou
  după fiecare mutare.
ask_opening_spin: '{player}, învârte ca să vedem cine începe.'
ask_turn: Urmează {player}.
ask_solve_or_pass: '{player}, rezolvă sau zi pas.'
ask_consonant: '{player}, cere o consoană. Fiecare aduce {money}.'
ask_any_letter: '{player}, cere o literă. Fiecare aduce {money}.'
ask_token: '{player}, dai un jeton „Tură gratis” ca să păstrezi rândul?'
ask_spin: '{player}, învârte din nou.'
ask_buzz: Apasă când știi, pentru {money}.
ask_race: Oricine poate răspunde. Un răspuns corect aduce acum {money}.
ask_final_spin: '{player}, învârte pentru runda fulger.'
ask_letter: '{player}, cere o literă. Consoanele aduc {money}.'
ask_pick: '{player}, alege {letters}.'
ask_answer: '{player}, care este soluția?'
ask_vowel: Ce vocală cumperi cu {price}?
ask_solution: '{player} răspunde:'
ask_ready: Enigmă rapidă! Degetele pe butoane.
ask_ready_race: Cursă! Toți răspund în același timp.
ask_wait_for_letter: Așteaptă litera următoare.
ask_give_up: Abandonezi runda și vezi soluția?
ask_quit: Jocul nu a putut fi salvat. Ieși oricum?
spin_first: 'Învârte înainte să ceri o literă: apasă {key}.'
buy_first: 'Vocalele se cumpără: apasă întâi {key}.'
kind_toss_up: Enigmă rapidă
kind_speed_up: Rundă fulger
kind_bonus: Marea finală
kind_race: Cursă
prizes_won:
  few: 'Premii: {prizes}'
  one: 'Premiu: {prizes}'
  other: 'Premii: {prizes}'
round_of: Runda {number} din {rounds}
puzzle_number: Enigma {number}
prize: 'Premiu: {money}'
points:
  one: '{count} punct'
  few: '{count} puncte'
  other: '{count} de puncte'
consonants:
  one: '{count} consoană'
  few: '{count} consoane'
  other: '{count} de consoane'
vowels:
  one: '{count} vocală'
  few: '{count} vocale'
  other: '{count} de vocale'
and: '{first} și {last}'
no_vowel_left: Nu mai sunt vocale.
no_consonant_left: Nu mai sunt consoane.
nothing_left: 'Nu mai sunt litere: rezolvă!'
called_so_far: 'Cerute: {letters}.'
called_nothing: 'Cerute: încă niciuna.'
holdings: '{player}: {money} în rundă, {bank} în bancă'
holdings_with_tokens:
  one: '{player}: {money} în rundă, {bank} în bancă, {count} jeton'
  few: '{player}: {money} în rundă, {bank} în bancă, {count} jetoane'
  other: '{player}: {money} în rundă, {bank} în bancă, {count} de jetoane'
has_won: '{player} a câștigat: {prizes}.'
round_over: Runda s-a încheiat.
not_over: Runda {number} nu s-a încheiat.
game_over: Jocul s-a încheiat.
winner: Câștigă {who}, cu {money}.
winners: '{who} împart victoria, cu câte {money}.'
summary_solved:
  one: 'Enigma {number}, {answer}: {count} tură, {percent}% deschisă, rezolvată de {player}'
  few: 'Enigma {number}, {answer}: {count} ture, {percent}% deschisă, rezolvată de {player}'
  other: 'Enigma {number}, {answer}: {count} de ture, {percent}% deschisă, rezolvată de {player}'
summary_unsolved:
  one: 'Enigma {number}, {answer}: {count} tură, {percent}% deschisă, nerezolvată'
  few: 'Enigma {number}, {answer}: {count} ture, {percent}% deschisă, nerezolvată'
  other: 'Enigma {number}, {answer}: {count} de ture, {percent}% deschisă, nerezolvată'
summary_race:
  few: >-
    Enigma {number}, {answer}: {count} răspunsuri corecte, primul de la {player}, {percent}%
    deschisă
  one: 'Enigma {number}, {answer}: {count} răspuns corect, de la {player}, {percent}% deschisă'
  other: >-
    Enigma {number}, {answer}: {count} de răspunsuri corecte, primul de la {player}, {percent}%
    deschisă
summary_race_unsolved: 'Enigma {number}, {answer}: {percent}% deschisă, nerezolvată'
summary_difficulty: 'Dificultate estimată: {difficulty} din 100.'
summary_usual:
  few: 'Estimare: {count} ture, {percent}% deschisă.'
  one: 'Estimare: {count} tură, {percent}% deschisă.'
  other: 'Estimare: {count} de ture, {percent}% deschisă.'
to_play_next_sheet: 'Ca să joci fișa următoare: {command}'
to_carry_on: 'Ca să continui: {command}'
unfinished_game: 'Există un joc neterminat. Ca să îl continui, ieși și rulează: {command}'
seed: 'Pentru aceleași învârtiri: --seed {seed}.'
refused_no_move: aceasta nu e o mutare; mutările sunt {moves}
refused_no_wedge: 'spune și unde s-a oprit roata, de exemplu: spin 300 sau spin bankrupt'
refused_no_letter: nu este una dintre literele {letters}
refused_no_solution: scrie toată soluția după cuvântul solve
refused_no_guess: scrie toată soluția
refused_no_number: 'această mutare cere un număr, de exemplu: {example}'
refused_stands_alone: nu scrie nimic după {move}
refused_game_over: jocul s-a încheiat
refused_not_now: acum nu merge {move}; mutările sunt {moves}
refused_not_on_wheel: '{wedge} nu e pe roata acestei runde'
refused_no_money: o vocală costă {price}, iar {player} are {money} în această rundă
refused_not_a_vowel: 'se cumpără doar vocale: {vowels}'
refused_no_buying: 'în acest joc vocalele nu se cumpără: învârte și cere una'
refused_one_letter: 'în acest joc ai o literă pe tură: rezolvă sau zi pas'
refused_not_hidden: căsuța {window} nu ascunde nicio literă
refused_no_seat: jucătorii sunt numerotați de la 1 la {seats}
refused_locked_out: '{player} a răspuns deja în această rundă'
refused_wrong_pick: alege {letters}, fără litere repetate sau deja cerute
refused_below_zero: banca nu poate scădea sub zero, iar {player} are {money}
refused_round_below_zero: scorul nu poate scădea sub zero, iar {player} are {money} în această rundă
refused_already_right: '{player} a dat deja răspunsul corect'
refused_wait_for_letter: '{player} poate încerca din nou abia după litera următoare'
refused_wheel_decides: 'spune doar spin: roata hotărăște unde se oprește'
refused_host_only: doar prezentatorul poate spune {move}
refused_not_yours: nu tu faci această mutare
refused_wait: așteaptă să continue jocul
refused_too_late: jocul a mers mai departe
letters_left: Rămase
letters_called: Cerute
column_round: Rundă
column_bank: Bancă
column_tokens: Jetoane
key_space: Spațiu
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Literă
key_yes: D
to_spin: învârte
to_buy: vocală
to_buy_it: cumpără
to_call: cere
to_solve: rezolvă
to_say_it: răspunde
to_token: dă jetonul
to_pass: pas
to_give_up: renunță
to_buzz: apasă
to_guess: ghicește
to_pick: alege
to_hint: indiciu
to_hurry: mai repede
to_start: începe
to_go_on: continuă
to_back: înapoi
to_undo: anulează
to_quit: ieși
plain_welcome: Scrie câte o mutare pe linie, sau help.
plain_heading: 'Runda {number} din {rounds}, enigma {puzzle}: {category}'
plain_type: 'Scrie: {moves}.'
plain_toss_up: 'Enter arată litera următoare. Ca să răspunzi, scrie: {buzzers}.'
plain_last_chance: 'Enter încheie runda. Ca să răspunzi, scrie: {buzzers}.'
plain_race: Enter arată litera următoare.
plain_race_ends: Enter încheie cursa.
plain_race_guess: 'Ca să ghicești, scrie numărul tău: {players}.'
plain_race_secret: Scrie răspunsul cât ceilalți nu se uită, apoi apasă Enter.
plain_seconds:
  one: Ai {count} secundă.
  few: Ai {count} secunde.
  other: Ai {count} de secunde.
plain_refused: 'Nu se poate: {reason}. Nu pierzi nimic.'
word_for_call: LITERĂ
word_for_buy: VOCALĂ
word_for_solve: SOLUȚIE
word_for_buzz: NUMĂR
word_for_guess: NUMĂR SOLUȚIE
word_for_pick: LITERE
help_spin: învârte roata
help_call: cere o literă, după ce învârți sau în runda fulger
help_buy: cumpără o vocală cu banii rundei
help_solve: spune soluția; majusculele și punctuația nu contează
help_token: dă un jeton „Tură gratis”, când ai pierdut rândul
help_buzz: cere să răspunzi la o enigmă rapidă; ajunge numărul tău
help_guess: răspunde într-o cursă; scrie doar numărul tău, ca răspunsul să nu apară pe ecran
help_close: încheie cursa și vezi soluția
help_pick: alege-ți literele în marea finală
help_pass: cedează rândul sau păstrează jetonul
help_give_up: încheie runda și vezi soluția; nimeni nu câștigă
help_hint: arată indiciul enigmei
help_undo: anulează ultima mutare
help_quit: ieși din joc
host_heading: 'Enigma {number}: {category}   (fișa {sheet}, {code})'
host_help: Scrie litere sau un răspuns; ori right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Deschide de la început: {windows}.'
host_found:
  one: '{letter}: o dată, în căsuța {windows}.'
  few: '{letter}: de {count} ori, în căsuțele {windows}.'
  other: '{letter}: de {count} de ori, în căsuțele {windows}.'
host_missing: '{letter}: nu apare.'
host_repeated: '{letter} s-a cerut deja.'
host_no_letter: Nu este una dintre literele {letters}.
host_took_back: S-a anulat {move}.
host_right: Corect! {answer}
host_wrong: Greșit.
host_it_was: Soluția era {answer}
host_go_on: Apasă Enter ca să continui.
host_last_puzzle: Aceasta a fost ultima enigmă.
