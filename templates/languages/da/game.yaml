# Translated by a model, and not yet checked by a native speaker.
tied: 'Det står lige: De med det højeste beløb drejer igen.'
starts_round: '{player} begynder runde {number}.'
starts_toss_up: Runde {number} er en buzzerrunde med {money} på spil.
starts_speed_up: Runde {number} er en lynrunde. {player} drejer én gang for alle spillere.
starts_bonus: '{player} spiller bonusrunden med {money} på spil.'
starts_race: Runde {number} er et kapløb om {money} pr. skjult bogstav.
spun: '{player} lander på {wedge}!'
spun_labelled: '{player} lander på {wedge}: {label}!'
got_token: '{player} får en brik.'
no_token_left: Der er ikke flere brikker.
went_bankrupt: '{player} mister {money} fra runden.'
called:
  one: '{player} siger {letter} og får {money} for det: Det er med én gang.'
  other: '{player} siger {letter} og får {money} for det: Det er med {count} gange.'
called_free:
  one: '{player} siger {letter}: Det er med én gang.'
  other: '{player} siger {letter}: Det er med {count} gange.'
called_missing: '{player} siger {letter}: ikke med i opgaven.'
bought:
  one: '{player} køber {letter} for {price}: Det er med én gang.'
  other: '{player} køber {letter} for {price}: Det er med {count} gange.'
bought_missing: '{player} køber {letter} for {price}: ikke med i opgaven.'
repeated: '{letter} er allerede nævnt, så {player} mister turen.'
repeated_and_paid: '{letter} er allerede nævnt, så {player} mister både {price} og turen.'
unbought_vowel: '{letter} er en vokal og blev ikke købt, så {player} mister turen.'
used_token: '{player} afleverer en brik.'
used_token_and_saved: '{player} afleverer en brik og får {money} tilbage.'
kept_token: '{player} beholder brikken.'
passed: '{player} melder pas.'
timed_out: Tiden er gået for {player}.
revealed: Låge {window} åbnes.
letter_appears: Et bogstav dukker op.
buzzed: '{player} buzzer!'
stake_set: Hver konsonant giver {money}, og vokaler er gratis.
picked:
  one: '{player} vælger {letters}: {count} bogstav dukker op.'
  other: '{player} vælger {letters}: {count} bogstaver dukker op.'
picked_missing: '{player} vælger {letters}: Ingen af dem er med.'
wrong: '{player} gætter på {guess}. Det er forkert.'
wrong_spoken: '{player} svarer, men det er forkert.'
solved: '{player} løser opgaven: {answer}. {money} i banken!'
given_up: Ingen løste opgaven. Svaret var {answer}.
unsolved: Ingen vinder runden. Svaret var {answer}.
bank_raised: '{player} får {money} af værten.'
bank_lowered: Værten tager {money} fra {player}.
handed_over: Værten giver turen til {player}.
round_raised: Værten giver {player} {money} i denne runde.
round_lowered: Værten tager {money} fra {player} i denne runde.
won_prize: '{player} vinder en præmie: {prize}!'
no_prize_left: Der er ikke flere præmier.
all_banked: Alle beholder det, de har tjent i denne runde.
guessed_right: '{player} svarer rigtigt og får {money}!'
guessed_wrong: '{player} gætter, men det er forkert.'
race_ended:
  one: Svaret var {answer}. {player} gættede det.
  other: Svaret var {answer}. {count} gættede det, og {player} var først.
finished: Værten afslutter spillet.
took_back: 'Fortrudt: {move}'
nothing_to_undo: Der er intet træk at fortryde.
hint: 'Ledetråd: {hint}'
no_hint: Denne opgave har ingen ledetråd.
not_saved: >-
  Spillet kunne ikke gemmes i {file}. Du kan spille videre; Spinsheet prøver igen efter hvert
  træk.
ask_opening_spin: '{player}, drej om, hvem der begynder.'
ask_turn: Din tur, {player}.
ask_solve_or_pass: '{player}, løs eller meld pas.'
ask_consonant: '{player}, nævn en konsonant. Hver giver {money}.'
ask_any_letter: '{player}, nævn et bogstav. Hvert giver {money}.'
ask_token: '{player}, vil du aflevere en brik og beholde turen?'
ask_spin: '{player}, drej igen.'
ask_buzz: Buzz, når du ved det. Der er {money} på spil.
ask_race: Alle må svare. Et rigtigt svar giver {money} lige nu.
ask_final_spin: '{player}, drej til lynrunden.'
ask_letter: '{player}, nævn ét bogstav. Konsonanter giver {money} stykket.'
ask_pick: '{player}, vælg {letters}.'
ask_answer: '{player}, hvad er svaret?'
ask_vowel: Hvilken vokal køber du for {price}?
ask_solution: '{player} svarer:'
ask_ready: Buzzerrunde! Fingrene på knapperne.
ask_ready_race: Kapløb! Alle svarer samtidig.
ask_wait_for_letter: Vent på det næste bogstav.
ask_give_up: Vil I opgive runden og se svaret?
ask_quit: Spillet kunne ikke gemmes. Vil du afslutte alligevel?
spin_first: 'Drej, før du nævner et bogstav: Tryk på {key}.'
buy_first: 'En vokal skal købes: Tryk først på {key}.'
kind_toss_up: Buzzerrunde
kind_speed_up: Lynrunde
kind_bonus: Bonusrunde
kind_race: Kapløb
prizes_won:
  one: 'Præmie: {prizes}'
  other: 'Præmier: {prizes}'
round_of: Runde {number} af {rounds}
puzzle_number: Opgave {number}
prize: 'Præmie: {money}'
points:
  one: '{count} point'
  other: '{count} point'
consonants:
  one: '{count} konsonant'
  other: '{count} konsonanter'
vowels:
  one: '{count} vokal'
  other: '{count} vokaler'
and: '{first} og {last}'
no_vowel_left: Der er ikke flere vokaler.
no_consonant_left: Der er ikke flere konsonanter.
nothing_left: 'Ikke flere bogstaver: Løs opgaven!'
called_so_far: 'Nævnt: {letters}.'
called_nothing: 'Nævnt: intet endnu.'
holdings: '{player}: {money} i denne runde, {bank} i banken'
holdings_with_tokens:
  one: '{player}: {money} i denne runde, {bank} i banken, {count} brik'
  other: '{player}: {money} i denne runde, {bank} i banken, {count} brikker'
has_won: '{player} vandt: {prizes}.'
round_over: Runden er slut.
not_over: Runde {number} er ikke slut.
game_over: Spillet er slut.
winner: Vinderen er {who} med {money} i alt.
winners: '{who} deler sejren med {money} hver.'
summary_solved:
  one: 'Opgave {number}, {answer}: {count} tur, {percent} % åbnet, løst af {player}'
  other: 'Opgave {number}, {answer}: {count} ture, {percent} % åbnet, løst af {player}'
summary_unsolved:
  one: 'Opgave {number}, {answer}: {count} tur, {percent} % åbnet, ikke løst'
  other: 'Opgave {number}, {answer}: {count} ture, {percent} % åbnet, ikke løst'
summary_race:
  one: 'Opgave {number}, {answer}: {count} rigtigt svar, fra {player} ved {percent} % åbnet'
  other: >-
    Opgave {number}, {answer}: {count} rigtige svar, det første fra {player} ved {percent} %
    åbnet
summary_race_unsolved: 'Opgave {number}, {answer}: {percent} % åbnet, ikke løst'
summary_difficulty: 'Sværhedsgrad: {difficulty} af 100.'
summary_usual:
  one: 'Forventet: {count} tur, {percent} % åbnet.'
  other: 'Forventet: {count} ture, {percent} % åbnet.'
to_play_next_sheet: 'Spil det næste ark med: {command}'
to_carry_on: 'Spil videre med: {command}'
unfinished_game: >-
  Du har et spil, der ikke er færdigt. For at fortsætte det skal du afslutte og køre: {command}
seed: Vil du have de samme drejninger igen, så brug --seed {seed}.
refused_no_move: det er ikke et træk; trækkene er {moves}
refused_no_wedge: 'skriv, hvor hjulet standsede, fx: spin 300 eller spin bankrupt'
refused_no_letter: det er ikke et af bogstaverne {letters}
refused_no_solution: skriv hele svaret efter ordet solve
refused_no_guess: skriv hele svaret
refused_no_number: 'dette træk kræver et tal, fx: {example}'
refused_stands_alone: skriv ikke noget efter {move}
refused_game_over: spillet er slut
refused_not_now: '{move} går ikke nu; du kan vælge {moves}'
refused_not_on_wheel: '{wedge} er ikke på denne rundes hjul'
refused_no_money: en vokal koster {price}, og {player} har {money} i denne runde
refused_not_a_vowel: 'kun vokaler kan købes: {vowels}'
refused_no_buying: 'vokaler købes ikke i dette spil: drej, og nævn en'
refused_one_letter: 'der er ét bogstav pr. tur i dette spil: løs, eller meld pas'
refused_not_hidden: felt {window} har ikke noget skjult bogstav
refused_no_seat: spillerne har numrene 1 til {seats}
refused_locked_out: '{player} har allerede svaret i denne runde'
refused_wrong_pick: vælg {letters}, alle forskellige og ikke nævnt før
refused_below_zero: banken kan ikke gå i minus, og {player} har {money} stående
refused_round_below_zero: man kan ikke gå i minus, og {player} har {money} i denne runde
refused_already_right: '{player} har allerede svaret rigtigt'
refused_wait_for_letter: '{player} må først gætte igen efter det næste bogstav'
refused_wheel_decides: 'skriv bare spin: hjulet bestemmer, hvor det standser'
refused_host_only: kun værten kan bruge {move}
refused_not_yours: det træk kan du ikke lave
refused_wait: vent, til spillet fortsætter
refused_too_late: spillet er gået videre
letters_left: Tilbage
letters_called: Nævnt
column_round: Runde
column_bank: Bank
column_tokens: Brikker
key_space: Mellemrum
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Bogstav
key_yes: J
to_spin: drej
to_buy: køb vokal
to_buy_it: køb
to_call: nævn
to_solve: løs
to_say_it: svar
to_token: brug brikken
to_pass: pas
to_give_up: giv op
to_buzz: buzz
to_guess: gæt
to_pick: vælg
to_hint: ledetråd
to_hurry: hurtigere
to_start: start
to_go_on: videre
to_back: tilbage
to_undo: fortryd
to_quit: afslut
plain_welcome: Skriv ét træk pr. linje, eller help.
plain_heading: 'Runde {number} af {rounds}, opgave {puzzle}: {category}'
plain_type: 'Skriv: {moves}.'
plain_toss_up: 'Enter viser det næste bogstav. Buzz ved at skrive: {buzzers}.'
plain_last_chance: 'Enter afslutter runden. Buzz ved at skrive: {buzzers}.'
plain_race: Enter viser det næste bogstav.
plain_race_ends: Enter afslutter kapløbet.
plain_race_guess: 'Gæt ved at skrive dit nummer: {players}.'
plain_race_secret: Skriv dit svar, mens de andre kigger væk, og tryk på Enter.
plain_seconds:
  one: Du har {count} sekund.
  other: Du har {count} sekunder.
plain_refused: 'Det går ikke: {reason}. Du mister ikke noget.'
word_for_call: BOGSTAV
word_for_buy: VOKAL
word_for_solve: SVAR
word_for_buzz: NUMMER
word_for_guess: NUMMER SVAR
word_for_pick: BOGSTAVER
help_spin: drej hjulet
help_call: nævn et bogstav, når du har drejet, eller i en lynrunde
help_buy: køb en vokal for rundens penge
help_solve: sig løsningen; store bogstaver og tegn er ligegyldige
help_token: aflever en brik, når du har mistet turen
help_buzz: bed om at svare i en buzzerrunde; dit nummer er nok
help_guess: svar i et kapløb; skriv kun dit nummer, så svaret ikke ses på skærmen
help_close: afslut et kapløb, og se svaret
help_pick: vælg dine bogstaver i bonusrunden
help_pass: giv turen videre, eller behold din brik
help_give_up: afslut runden, og se svaret; ingen får noget
help_hint: vis opgavens ledetråd
help_undo: fortryd det seneste træk
help_quit: forlad spillet
host_heading: 'Opgave {number}: {category}   (ark {sheet}, {code})'
host_help: Skriv bogstaver eller et gæt; eller right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Åbne fra start: {windows}.'
host_found:
  one: '{letter}: {count} gang, bag låge {windows}.'
  other: '{letter}: {count} gange, bag låge {windows}.'
host_missing: '{letter}: ingen.'
host_repeated: '{letter} er allerede nævnt.'
host_no_letter: Det er ikke et af bogstaverne {letters}.
host_took_back: 'Fortrudt: {move}.'
host_right: Rigtigt! {answer}
host_wrong: Forkert.
host_it_was: Svaret var {answer}
host_go_on: Tryk på Enter for at fortsætte.
host_last_puzzle: Det var den sidste opgave.
