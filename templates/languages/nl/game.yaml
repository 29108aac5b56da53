# Translated by a model, and not yet checked by a native speaker.
tied: 'Gelijk: wie het hoogst draaide, draait opnieuw.'
starts_round: '{player} begint ronde {number}.'
starts_toss_up: Ronde {number} is een buzzerronde, voor {money}.
starts_speed_up: Ronde {number} is een snelronde. {player} draait één keer voor iedereen.
starts_bonus: '{player} speelt de bonusronde, voor {money}.'
starts_race: Ronde {number} is een race, voor {money} per verborgen letter.
spun: '{player} draait {wedge}.'
spun_labelled: '{player} draait {wedge}: {label}!'
got_token: '{player} krijgt een fiche.'
no_token_left: De fiches zijn op.
went_bankrupt: '{player} verliest {money}.'
called:
  one: '{player} noemt de {letter}: zit er één keer in, voor {money}.'
  other: '{player} noemt de {letter}: zit er {count} keer in, voor {money}.'
called_free:
  one: '{player} noemt de {letter}: zit er één keer in.'
  other: '{player} noemt de {letter}: zit er {count} keer in.'
called_missing: '{player} noemt de {letter}: zit er niet in.'
bought:
  one: '{player} koopt de {letter} voor {price}: zit er één keer in.'
  other: '{player} koopt de {letter} voor {price}: zit er {count} keer in.'
bought_missing: '{player} koopt de {letter} voor {price}: zit er niet in.'
repeated: De {letter} is al genoemd, dus {player} verliest de beurt.
repeated_and_paid: De {letter} is al genoemd, dus {player} verliest de beurt en {price}.
unbought_vowel: De {letter} is een klinker en is niet gekocht, dus {player} verliest de beurt.
used_token: '{player} levert een fiche in.'
used_token_and_saved: '{player} levert een fiche in en krijgt {money} terug.'
kept_token: '{player} houdt het fiche.'
passed: '{player} past.'
timed_out: De tijd van {player} is om.
revealed: Vakje {window} gaat open.
letter_appears: Er verschijnt een letter.
buzzed: '{player} drukt!'
stake_set: Elke medeklinker levert {money} op en klinkers zijn gratis.
picked:
  one: '{player} kiest {letters}: er verschijnt {count} letter.'
  other: '{player} kiest {letters}: er verschijnen {count} letters.'
picked_missing: '{player} kiest {letters}: die zitten er niet in.'
wrong: '{player} zegt {guess}. Dat is fout.'
wrong_spoken: '{player} antwoordt, maar dat is fout.'
solved: '{player} lost op: {answer}. {money} op de bank!'
given_up: Niemand wist het. De oplossing was {answer}.
unsolved: Niemand wint de ronde. De oplossing was {answer}.
bank_raised: '{player} krijgt {money} van de spelleider.'
bank_lowered: De spelleider trekt {money} af bij {player}.
handed_over: De spelleider geeft de beurt aan {player}.
round_raised: De spelleider telt {money} op bij de rondescore van {player}.
round_lowered: De spelleider trekt {money} af van de rondescore van {player}.
won_prize: '{player} wint een prijs: {prize}!'
no_prize_left: De prijzen zijn op.
all_banked: Iedereen houdt de winst van deze ronde.
guessed_right: '{player} heeft het goed en krijgt {money}!'
guessed_wrong: '{player} raadt, maar dat is fout.'
race_ended:
  one: De oplossing was {answer}. {player} had het goed.
  other: De oplossing was {answer}. {count} hadden het goed, {player} als eerste.
finished: De spelleider beëindigt het spel.
took_back: 'Teruggenomen: {move}'
nothing_to_undo: Er is geen zet om terug te nemen.
hint: 'Hint: {hint}'
no_hint: Deze puzzel heeft geen hint.
not_saved: >-
  Het spel kon niet worden opgeslagen in {file}. Je kunt doorspelen; Spinsheet probeert het
  na elke zet opnieuw.
ask_opening_spin: '{player}, draai om te zien wie begint.'
ask_turn: '{player} is aan de beurt.'
ask_solve_or_pass: '{player}, los op of pas.'
ask_consonant: '{player}, noem een medeklinker voor {money}.'
ask_any_letter: '{player}, noem een letter voor {money}.'
ask_token: '{player}, lever je een fiche in om door te gaan?'
ask_spin: '{player}, draai opnieuw.'
ask_buzz: Druk als je het weet, voor {money}.
ask_race: Iedereen mag antwoorden. Een goed antwoord is nu {money} waard.
ask_final_spin: '{player}, draai voor de snelronde.'
ask_letter: '{player}, noem één letter. Medeklinkers zijn {money} waard.'
ask_pick: '{player}, kies {letters}.'
ask_answer: '{player}, wat is de oplossing?'
ask_vowel: Welke klinker koop je voor {price}?
ask_solution: '{player} antwoordt:'
ask_ready: Een buzzerronde! Vingers aan de knoppen.
ask_ready_race: Een race! Iedereen raadt tegelijk.
ask_wait_for_letter: Wacht op de volgende letter.
ask_give_up: Deze ronde opgeven en de oplossing tonen?
ask_quit: Dit spel kon niet worden opgeslagen. Toch stoppen?
spin_first: 'Draai voordat je een letter noemt: druk op {key}.'
buy_first: 'Een klinker moet je kopen: druk eerst op {key}.'
kind_toss_up: Buzzerronde
kind_speed_up: Snelronde
kind_bonus: Bonusronde
kind_race: Race
prizes_won:
  one: 'Prijs: {prizes}'
  other: 'Prijzen: {prizes}'
round_of: Ronde {number} van {rounds}
puzzle_number: Puzzel {number}
prize: 'Prijs: {money}'
points:
  one: '{count} punt'
  other: '{count} punten'
consonants:
  one: '{count} medeklinker'
  other: '{count} medeklinkers'
vowels:
  one: '{count} klinker'
  other: '{count} klinkers'
and: '{first} en {last}'
no_vowel_left: De klinkers zijn op.
no_consonant_left: De medeklinkers zijn op.
nothing_left: 'De letters zijn op: los op!'
called_so_far: 'Genoemd: {letters}.'
called_nothing: 'Genoemd: nog niets.'
holdings: '{player}: {money} deze ronde, {bank} op de bank'
holdings_with_tokens:
  one: '{player}: {money} deze ronde, {bank} op de bank, {count} fiche'
  other: '{player}: {money} deze ronde, {bank} op de bank, {count} fiches'
has_won: '{player} won: {prizes}.'
round_over: De ronde is voorbij.
not_over: Ronde {number} is nog niet voorbij.
game_over: Het spel is afgelopen.
winner: '{who} wint, met {money}.'
winners: '{who} delen de winst, met elk {money}.'
summary_solved:
  one: 'Puzzel {number}, {answer}: {count} beurt, {percent}% open, opgelost door {player}'
  other: 'Puzzel {number}, {answer}: {count} beurten, {percent}% open, opgelost door {player}'
summary_unsolved:
  one: 'Puzzel {number}, {answer}: {count} beurt, {percent}% open, niet opgelost'
  other: 'Puzzel {number}, {answer}: {count} beurten, {percent}% open, niet opgelost'
summary_race:
  one: 'Puzzel {number}, {answer}: {count} goed antwoord, van {player} bij {percent}% open'
  other: >-
    Puzzel {number}, {answer}: {count} goede antwoorden, het eerste van {player} bij {percent}%
    open
summary_race_unsolved: 'Puzzel {number}, {answer}: {percent}% open, niet opgelost'
summary_difficulty: 'Moeilijkheid: {difficulty} van 100.'
summary_usual:
  one: 'Verwacht: {count} beurt, {percent}% open.'
  other: 'Verwacht: {count} beurten, {percent}% open.'
to_play_next_sheet: 'Het volgende vel spelen: {command}'
to_carry_on: 'Verder spelen: {command}'
unfinished_game: >-
  Je hebt een spel dat nog niet af is. Wil je daarmee verder, stop dan en typ: {command}
seed: 'Voor dezelfde draaibeurten: --seed {seed}.'
refused_no_move: dat is geen zet; de zetten zijn {moves}
refused_no_wedge: 'zeg waar het rad stopte, zoals: spin 300 of spin bankrupt'
refused_no_letter: dat is niet een van de letters {letters}
refused_no_solution: typ de hele oplossing na het woord solve
refused_no_guess: typ de hele oplossing
refused_no_number: 'bij deze zet hoort een getal, zoals: {example}'
refused_stands_alone: typ niets na {move}
refused_game_over: het spel is afgelopen
refused_not_now: '{move} kan nu niet; wel kan: {moves}'
refused_not_on_wheel: '{wedge} staat niet op het rad van deze ronde'
refused_no_money: een klinker kost {price} en {player} heeft deze ronde {money}
refused_not_a_vowel: 'alleen klinkers zijn te koop: {vowels}'
refused_no_buying: 'in dit spel koop je geen klinkers: draai en noem er een'
refused_one_letter: 'in dit spel heeft een beurt één letter: los op of pas'
refused_not_hidden: vakje {window} verbergt geen letter
refused_no_seat: de spelers zijn genummerd van 1 tot en met {seats}
refused_locked_out: '{player} heeft deze ronde al geantwoord'
refused_wrong_pick: kies {letters}, allemaal verschillend en nog niet genoemd
refused_below_zero: een saldo kan niet onder nul, en {player} heeft {money}
refused_round_below_zero: een score kan niet onder nul, en {player} heeft deze ronde {money}
refused_already_right: '{player} heeft het al goed'
refused_wait_for_letter: '{player} mag pas na de volgende letter weer raden'
refused_wheel_decides: 'typ alleen spin: het rad bepaalt waar het stopt'
refused_host_only: alleen de spelleider mag {move} gebruiken
refused_not_yours: die zet mag jij niet doen
refused_wait: wacht tot het spel verdergaat
refused_too_late: het spel is al verder
letters_left: Over
letters_called: Genoemd
column_round: Ronde
column_bank: Bank
column_tokens: Fiches
key_space: Spatie
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Letter
key_yes: J
to_spin: draaien
to_buy: koop klinker
to_buy_it: kopen
to_call: noemen
to_solve: oplossen
to_say_it: antwoorden
to_token: fiche inzetten
to_pass: passen
to_give_up: opgeven
to_buzz: drukken
to_guess: raden
to_pick: kiezen
to_hint: hint
to_hurry: sneller
to_start: starten
to_go_on: verder
to_back: terug
to_undo: ongedaan
to_quit: stop
plain_welcome: Typ op elke regel een zet, of help.
plain_heading: 'Ronde {number} van {rounds}, puzzel {puzzle}: {category}'
plain_type: 'Typ: {moves}.'
plain_toss_up: 'Enter toont de volgende letter. Weet je het, typ dan: {buzzers}.'
plain_last_chance: 'Enter beëindigt de ronde. Weet je het, typ dan: {buzzers}.'
plain_race: Enter toont de volgende letter.
plain_race_ends: Enter beëindigt de race.
plain_race_guess: 'Wil je raden, typ dan je nummer: {players}.'
plain_race_secret: Typ je antwoord terwijl de anderen wegkijken, en druk op Enter.
plain_seconds:
  one: Je hebt {count} seconde.
  other: Je hebt {count} seconden.
plain_refused: 'Dat kan niet: {reason}. Je verliest niets.'
word_for_call: LETTER
word_for_buy: KLINKER
word_for_solve: OPLOSSING
word_for_buzz: NUMMER
word_for_guess: NUMMER OPLOSSING
word_for_pick: LETTERS
help_spin: draai aan het rad
help_call: noem een letter, na het draaien of in een snelronde
help_buy: koop een klinker met het geld uit deze ronde
help_solve: geef de oplossing; hoofdletters en leestekens tellen niet
help_token: lever een fiche in als je de beurt hebt verloren
help_buzz: meld je in een buzzerronde; alleen je nummer is genoeg
help_guess: antwoord in een race; typ alleen je nummer om je antwoord van het scherm te houden
help_close: beëindig een race en zie de oplossing
help_pick: kies je letters in de bonusronde
help_pass: geef de beurt door, of houd je fiche
help_give_up: stop de ronde en zie de oplossing; niemand krijgt iets
help_hint: toon de hint bij de puzzel
help_undo: neem de laatste zet terug
help_quit: verlaat het spel
host_heading: 'Puzzel {number}: {category}   (vel {sheet}, {code})'
host_help: Typ letters of een oplossing; of right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Vanaf het begin open: {windows}.'
host_found:
  one: '{letter}: {count} keer, in vakje {windows}.'
  other: '{letter}: {count} keer, in de vakjes {windows}.'
host_missing: '{letter}: geen.'
host_repeated: De {letter} is al genoemd.
host_no_letter: Dat is niet een van de letters {letters}.
host_took_back: 'Teruggenomen: {move}.'
host_right: Goed! {answer}
host_wrong: Fout.
host_it_was: De oplossing was {answer}
host_go_on: Druk op Enter om verder te gaan.
host_last_puzzle: Dat was de laatste puzzel.
