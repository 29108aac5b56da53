# What happens
tied: "Likt: De med høyest beløp snurrer igjen."
starts_round: "{player} begynner runde {number}."
starts_toss_up: Runde {number} er kappgjetting. Premien er {money}.
starts_speed_up: "Runde {number} er en lynrunde. {player} snurrer for alle."
starts_bonus: "{player} spiller finalen. Premien er {money}."
starts_race: "Runde {number} er et kappløp. Hver skjulte bokstav gir {money}."
spun: "{player} havner på {wedge}."
spun_labelled: "{player} havner på {wedge}: {label}!"
got_token: "{player} får en brikke."
no_token_left: Det er ingen brikker igjen.
went_bankrupt: "{player} mister {money}."
called:
  one: "{player} sier {letter}: den står én gang, og gir {money}."
  other: "{player} sier {letter}: den står {count} ganger, og gir {money}."
called_free:
  one: "{player} sier {letter}: den står én gang."
  other: "{player} sier {letter}: den står {count} ganger."
called_missing: "{player} sier {letter}: ikke med i oppgaven."
bought:
  one: "{player} kjøper {letter} til {price}: den står én gang."
  other: "{player} kjøper {letter} til {price}: den står {count} ganger."
bought_missing: "{player} kjøper {letter} til {price}: ikke med i oppgaven."
repeated: "{letter} er sagt før, så {player} mister turen."
repeated_and_paid: "{letter} er sagt før, så {player} mister turen og {price}."
unbought_vowel: "{letter} er en vokal og ble ikke kjøpt, så {player} mister turen."
used_token: "{player} leverer inn en brikke."
used_token_and_saved: "{player} leverer inn en brikke og får {money} tilbake."
kept_token: "{player} beholder brikken."
passed: "{player} står over."
timed_out: Tiden er ute for {player}.
revealed: Luke {window} åpnes.
letter_appears: En bokstav kommer fram.
buzzed: "{player} trykker først!"
stake_set: Hver konsonant gir {money}, og vokalene er gratis.
picked:
  one: "{player} velger {letters}: {count} bokstav kommer fram."
  other: "{player} velger {letters}: {count} bokstaver kommer fram."
picked_missing: "{player} velger {letters}: ingen av dem er med."
wrong: "{player} gjetter {guess}. Det er feil."
wrong_spoken: "{player} svarer, men det er feil."
solved: "{player} løser oppgaven: {answer}. {money} i banken!"
given_up: Ingen løste oppgaven. Løsningen var {answer}.
unsolved: Ingen vinner runden. Løsningen var {answer}.
bank_raised: "{player} får {money} av programlederen."
bank_lowered: Programlederen tar {money} fra {player}.
handed_over: Programlederen gir turen til {player}.
round_raised: "Programlederen legger til {money} for {player} i denne runden."
round_lowered: "Programlederen trekker fra {money} for {player} i denne runden."
won_prize: "{player} vinner en premie: {prize}!"
no_prize_left: Det er ingen premier igjen.
all_banked: Alle beholder det de har tjent i denne runden.
guessed_right: "{player} svarer riktig og får {money}!"
guessed_wrong: "{player} gjetter, men det er feil."
race_ended:
  one: "Løsningen var {answer}. {player} klarte den."
  other: "Løsningen var {answer}. {count} klarte den, og {player} var først."
finished: Programlederen avslutter spillet.
took_back: "Angret: {move}"
nothing_to_undo: Det er ingen trekk å angre.
hint: "Ledetråd: {hint}"
no_hint: Denne oppgaven har ingen ledetråd.
not_saved: Spillet kunne ikke lagres i {file}. Du kan spille videre; Spinsheet prøver igjen etter hvert trekk.
# What is asked
ask_opening_spin: "{player}, snurr for å se hvem som begynner."
ask_turn: "{player} har turen."
ask_solve_or_pass: "{player}, løs eller stå over."
ask_consonant: "{player}, si en konsonant. Hvert treff gir {money}."
ask_any_letter: "{player}, si en bokstav. Hvert treff gir {money}."
ask_token: "{player}, vil du levere inn en brikke og beholde turen?"
ask_spin: "{player}, snurr igjen."
ask_buzz: Trykk når du vet svaret, og vinn {money}.
ask_race: Alle kan svare. Riktig svar nå gir {money}.
ask_final_spin: "{player}, snurr for lynrunden."
ask_letter: "{player}, si én bokstav. Konsonanter gir {money}."
ask_pick: "{player}, velg {letters}."
ask_answer: "{player}, hva er løsningen?"
ask_vowel: Hvilken vokal kjøper du for {price}?
ask_solution: "{player} svarer:"
ask_ready: Kappgjetting! Hold fingeren klar.
ask_ready_race: Kappløp! Alle svarer samtidig.
ask_wait_for_letter: Vent på neste bokstav.
ask_give_up: Vil du gi opp runden og se løsningen?
ask_quit: Spillet er ikke lagret. Vil du avslutte likevel?
spin_first: "Snurr før du sier en bokstav: Trykk {key}."
buy_first: "En vokal må kjøpes: Trykk {key} først."
# How the game stands
kind_toss_up: Kappgjetting
kind_speed_up: Lynrunde
kind_bonus: Finale
kind_race: Kappløp
prizes_won: {one: "Premie: {prizes}", other: "Premier: {prizes}"}
round_of: Runde {number} av {rounds}
puzzle_number: Oppgave {number}
prize: "Premie: {money}"
points: {one: "{count} poeng", other: "{count} poeng"}
consonants: {one: "{count} konsonant", other: "{count} konsonanter"}
vowels: {one: "{count} vokal", other: "{count} vokaler"}
and: "{first} og {last}"
no_vowel_left: Ingen vokaler igjen.
no_consonant_left: Ingen konsonanter igjen.
nothing_left: "Ingen bokstaver igjen: Si løsningen!"
called_so_far: "Brukt: {letters}."
called_nothing: "Brukt: ingen ennå."
holdings: "{player}: {money} i denne runden, {bank} i banken"
holdings_with_tokens:
  one: "{player}: {money} i denne runden, {bank} i banken, {count} brikke"
  other: "{player}: {money} i denne runden, {bank} i banken, {count} brikker"
has_won: "{player} vant: {prizes}."
round_over: Runden er slutt.
not_over: Runde {number} er ikke ferdig.
game_over: Spillet er slutt.
winner: Vinneren er {who}, med {money}.
winners: "{who} deler seieren, med {money} hver."
summary_solved:
  one: "Oppgave {number}, {answer}: {count} tur, {percent} % åpent, løst av {player}"
  other: "Oppgave {number}, {answer}: {count} turer, {percent} % åpent, løst av {player}"
summary_unsolved:
  one: "Oppgave {number}, {answer}: {count} tur, {percent} % åpent, ikke løst"
  other: "Oppgave {number}, {answer}: {count} turer, {percent} % åpent, ikke løst"
summary_race:
  one: "Oppgave {number}, {answer}: {count} riktig svar, fra {player} med {percent} % åpent"
  other: "Oppgave {number}, {answer}: {count} riktige svar, det første fra {player} med {percent} % åpent"
summary_race_unsolved: "Oppgave {number}, {answer}: {percent} % åpent, ikke løst"
summary_difficulty: Vanskegrad {difficulty} av 100.
summary_usual:
  one: "Ventet: {count} tur, {percent} % åpent."
  other: "Ventet: {count} turer, {percent} % åpent."
to_play_next_sheet: "Slik spiller du neste ark: {command}"
to_carry_on: "Slik fortsetter du: {command}"
unfinished_game: "Du har et spill som ikke er ferdig. For å fortsette det, avslutt og kjør: {command}"
seed: Vil du ha de samme snurrene igjen, bruk --seed {seed}.
# Why a move is refused: a clause, with no capital or full stop. The moves' words stay English.
refused_no_move: det er ikke et trekk; trekkene er {moves}
refused_no_wedge: "trekket må si hvor hjulet stoppet, slik: spin 300, eller spin bankrupt"
refused_no_letter: det er ikke en av bokstavene {letters}
refused_no_solution: skriv hele løsningen etter ordet solve
refused_no_guess: skriv hele løsningen
refused_no_number: "dette trekket trenger tall, slik: {example}"
refused_stands_alone: "{move} skal stå alene på linjen"
refused_game_over: spillet er slutt
refused_not_now: "{move} er ikke lov nå; trekkene er {moves}"
refused_not_on_wheel: "{wedge} finnes ikke på denne rundens hjul"
refused_no_money: en vokal koster {price}, og {player} har {money} i denne runden
refused_not_a_vowel: "bare vokaler kan kjøpes: {vowels}"
refused_no_buying: "vokaler kjøpes ikke i dette spillet: snurr, og si en vokal"
refused_one_letter: "du får én bokstav per tur i dette spillet: løs eller stå over"
refused_not_hidden: luke {window} skjuler ingen bokstav
refused_no_seat: spillerne er nummerert fra 1 til {seats}
refused_locked_out: "{player} har allerede svart i denne runden"
refused_wrong_pick: velg {letters}, alle ulike og ikke brukt før
refused_below_zero: banken kan ikke gå under null, og {player} har {money}
refused_round_below_zero: summen kan ikke gå under null, og {player} har {money} i denne runden
refused_already_right: "{player} har allerede svart riktig"
refused_wait_for_letter: "{player} må vente på neste bokstav før et nytt forsøk"
refused_wheel_decides: "skriv bare spin: hjulet bestemmer hvor det stopper"
refused_host_only: bare programlederen kan bruke {move}
refused_not_yours: du kan ikke gjøre det trekket
refused_wait: vent til spillet går videre
refused_too_late: spillet har allerede gått videre
# The full screen. Headings and what a key does must be short.
letters_left: Igjen
letters_called: Brukt
column_round: Runde
column_bank: Bank
column_tokens: Brikker
key_space: Mellomrom
key_enter: Enter
key_escape: Esc
key_backspace: Rettetast
key_letter: Bokstav
key_yes: J
to_spin: snurr
to_buy: vokal
to_buy_it: kjøp
to_call: si den
to_solve: løs
to_say_it: svar
to_token: bruk brikken
to_pass: stå over
to_give_up: gi opp
to_buzz: trykk
to_guess: gjett
to_pick: velg dem
to_hint: ledetråd
to_hurry: raskere
to_start: begynn
to_go_on: videre
to_back: tilbake
to_undo: angre
to_quit: slutt
# Plain mode. The words that are typed stay English: help, hint, undo, quit and the moves.
plain_welcome: Skriv ett trekk på hver linje, eller help.
plain_heading: "Runde {number} av {rounds}, oppgave {puzzle}: {category}"
plain_type: "Skriv: {moves}."
plain_toss_up: "Enter viser neste bokstav. Vil du svare, skriv: {buzzers}."
plain_last_chance: "Enter avslutter runden. Vil du svare, skriv: {buzzers}."
plain_race: Enter viser neste bokstav.
plain_race_ends: Enter avslutter kappløpet.
plain_race_guess: "Vil du gjette, skriv nummeret ditt: {players}."
plain_race_secret: Skriv svaret mens de andre ser bort, og trykk Enter.
plain_seconds: {one: "Du har {count} sekund.", other: "Du har {count} sekunder."}
plain_refused: "Det går ikke: {reason}. Du taper ingenting på det."
word_for_call: BOKSTAV
word_for_buy: VOKAL
word_for_solve: LØSNING
word_for_buzz: NUMMER
word_for_guess: NUMMER LØSNING
word_for_pick: BOKSTAVER
help_spin: snurr hjulet
help_call: si en bokstav, etter et snurr eller i en lynrunde
help_buy: kjøp en vokal med rundens penger
help_solve: si løsningen; store bokstaver og tegnsetting spiller ingen rolle
help_token: lever inn en brikke når du har mistet turen
help_buzz: be om å få svare i en kappgjetting; det holder å skrive nummeret ditt
help_guess: svar i et kappløp; skriv bare nummeret ditt for å holde svaret skjult
help_close: avslutt et kappløp og se løsningen
help_pick: velg bokstavene dine i finalen
help_pass: stå over turen, eller behold brikken
help_give_up: avslutt runden og se løsningen; ingen får noe
help_hint: vis oppgavens ledetråd
help_undo: angre det siste trekket
help_quit: gå ut av spillet
# The host at a table. The words that are typed stay English here too.
host_heading: "Oppgave {number}: {category}   (ark {sheet}, {code})"
host_help: Skriv bokstaver eller et svar; eller right, undo, hint, window, give-up, next, quit.
host_open_from_start: "Åpne fra start: {windows}."
host_found:
  one: "{letter}: {count} gang, i luke {windows}."
  other: "{letter}: {count} ganger, i luke {windows}."
host_missing: "{letter}: ingen."
host_repeated: "{letter} er sagt før."
host_no_letter: Det er ikke en av bokstavene {letters}.
host_took_back: Angret {move}.
host_right: Riktig! {answer}
host_wrong: Feil.
host_it_was: Løsningen var {answer}
host_go_on: Trykk Enter for å gå videre.
host_last_puzzle: Det var den siste oppgaven.
