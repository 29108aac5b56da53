# Translated by a model, and not yet checked by a native speaker.
tied: 'Lika: de som fick högst snurrar igen.'
starts_round: '{player} börjar omgång {number}.'
starts_toss_up: Omgång {number} är en kappgissning om {money}.
starts_speed_up: Omgång {number} är en snabbomgång. {player} snurrar en gång för alla.
starts_bonus: '{player} spelar bonusomgången om {money}.'
starts_race: Omgång {number} är en kapplöpning om {money} per dold bokstav.
spun: '{player} snurrar fram {wedge}.'
spun_labelled: '{player} snurrar fram {wedge}: {label}!'
got_token: '{player} får en bricka.'
no_token_left: Brickorna är slut.
went_bankrupt: '{player} förlorar {money}.'
called:
  one: '{player} säger {letter}: finns en gång och ger {money}.'
  other: '{player} säger {letter}: finns {count} gånger och ger {money}.'
called_free:
  one: '{player} säger {letter}: finns en gång.'
  other: '{player} säger {letter}: finns {count} gånger.'
called_missing: '{player} säger {letter}: finns inte i gåtan.'
bought:
  one: '{player} köper {letter} för {price}: finns en gång.'
  other: '{player} köper {letter} för {price}: finns {count} gånger.'
bought_missing: '{player} köper {letter} för {price}: finns inte i gåtan.'
repeated: '{letter} har redan sagts, så {player} förlorar turen.'
repeated_and_paid: '{letter} har redan sagts, så {player} förlorar turen och {price}.'
unbought_vowel: '{letter} är en vokal och köptes inte, så {player} förlorar turen.'
used_token: '{player} lämnar in en bricka.'
used_token_and_saved: '{player} lämnar in en bricka och får tillbaka {money}.'
kept_token: '{player} behåller brickan.'
passed: '{player} passar.'
timed_out: Tiden är ute för {player}.
revealed: Lucka {window} öppnas.
letter_appears: En bokstav visas.
buzzed: '{player} trycker!'
stake_set: Varje konsonant ger {money} och vokalerna är gratis.
picked:
  one: '{player} väljer {letters}: {count} bokstav visas.'
  other: '{player} väljer {letters}: {count} bokstäver visas.'
picked_missing: '{player} väljer {letters}: ingen av dem finns i gåtan.'
wrong: '{player} gissar på {guess}. Det är fel.'
wrong_spoken: '{player} svarar, men det är fel.'
solved: '{player} löser gåtan: {answer}. {money} in på banken!'
given_up: Ingen löste gåtan. Svaret var {answer}.
unsolved: Ingen vinner omgången. Svaret var {answer}.
bank_raised: '{player} får {money} av spelledaren.'
bank_lowered: Spelledaren tar {money} från {player}.
handed_over: Spelledaren ger turen till {player}.
round_raised: Spelledaren ger {player} {money} i den här omgången.
round_lowered: Spelledaren drar av {money} för {player} i den här omgången.
won_prize: '{player} vinner ett pris: {prize}!'
no_prize_left: Priserna är slut.
all_banked: Alla behåller det de har tjänat i omgången.
guessed_right: '{player} svarar rätt och får {money}!'
guessed_wrong: '{player} gissar, men det är fel.'
race_ended:
  one: Svaret var {answer}. {player} klarade det.
  other: Svaret var {answer}. {count} klarade det, och {player} var först.
finished: Spelledaren avslutar spelet.
took_back: 'Ångrat: {move}'
nothing_to_undo: Det finns inget drag att ångra.
hint: 'Ledtråd: {hint}'
no_hint: Den här gåtan har ingen ledtråd.
not_saved: >-
  Spelet kunde inte sparas i {file}. Du kan spela vidare; Spinsheet försöker igen efter varje
  drag.
ask_opening_spin: '{player}, snurra om vem som börjar.'
ask_turn: Din tur, {player}.
ask_solve_or_pass: '{player}, lös eller passa.'
ask_consonant: '{player}, säg en konsonant. Varje träff ger {money}.'
ask_any_letter: '{player}, säg en bokstav. Varje träff ger {money}.'
ask_token: '{player}, vill du lämna in en bricka och fortsätta?'
ask_spin: '{player}, snurra igen.'
ask_buzz: Tryck när du vet svaret. Det gäller {money}.
ask_race: Alla får svara. Rätt svar ger nu {money}.
ask_final_spin: '{player}, snurra inför snabbomgången.'
ask_letter: '{player}, säg en bokstav. Konsonanter ger {money}.'
ask_pick: '{player}, välj {letters}.'
ask_answer: '{player}, vad är svaret?'
ask_vowel: Vilken vokal köper du för {price}?
ask_solution: '{player} svarar:'
ask_ready: Kappgissning! Fingrarna på knapparna.
ask_ready_race: Kapplöpning! Alla svarar samtidigt.
ask_wait_for_letter: Vänta på nästa bokstav.
ask_give_up: Ge upp omgången och visa svaret?
ask_quit: Spelet kunde inte sparas. Vill du avsluta ändå?
spin_first: 'Snurra innan du säger en bokstav: tryck på {key}.'
buy_first: 'En vokal måste köpas: tryck först på {key}.'
kind_toss_up: Kappgissning
kind_speed_up: Snabbomgång
kind_bonus: Bonusomgång
kind_race: Kapplöpning
prizes_won:
  one: 'Pris: {prizes}'
  other: 'Priser: {prizes}'
round_of: Omgång {number} av {rounds}
puzzle_number: Gåta {number}
prize: 'Pris: {money}'
points:
  one: '{count} poäng'
  other: '{count} poäng'
consonants:
  one: '{count} konsonant'
  other: '{count} konsonanter'
vowels:
  one: '{count} vokal'
  other: '{count} vokaler'
and: '{first} och {last}'
no_vowel_left: Vokalerna är slut.
no_consonant_left: Konsonanterna är slut.
nothing_left: 'Bokstäverna är slut: lös gåtan!'
called_so_far: 'Sagda: {letters}.'
called_nothing: 'Sagda: inga än.'
holdings: '{player}: {money} i omgången, {bank} på banken'
holdings_with_tokens:
  one: '{player}: {money} i omgången, {bank} på banken, {count} bricka'
  other: '{player}: {money} i omgången, {bank} på banken, {count} brickor'
has_won: '{player} vann: {prizes}.'
round_over: Omgången är slut.
not_over: Omgång {number} är inte slut.
game_over: Spelet är slut.
winner: Vinnare är {who}, med {money}.
winners: '{who} delar segern, med {money} var.'
summary_solved:
  one: 'Gåta {number}, {answer}: {count} tur, {percent} % öppet, löst av {player}'
  other: 'Gåta {number}, {answer}: {count} turer, {percent} % öppet, löst av {player}'
summary_unsolved:
  one: 'Gåta {number}, {answer}: {count} tur, {percent} % öppet, inte löst'
  other: 'Gåta {number}, {answer}: {count} turer, {percent} % öppet, inte löst'
summary_race:
  one: 'Gåta {number}, {answer}: {count} rätt svar, från {player} vid {percent} % öppet'
  other: >-
    Gåta {number}, {answer}: {count} rätta svar, det första från {player} vid {percent} % öppet
summary_race_unsolved: 'Gåta {number}, {answer}: {percent} % öppet, inte löst'
summary_difficulty: 'Svårighet: {difficulty} av 100.'
summary_usual:
  one: 'Väntat: {count} tur, {percent} % öppet.'
  other: 'Väntat: {count} turer, {percent} % öppet.'
to_play_next_sheet: 'Spela nästa ark med: {command}'
to_carry_on: 'Spela vidare med: {command}'
unfinished_game: >-
  Du har ett spel som inte är klart. För att fortsätta det, avsluta och kör: {command}
seed: Vill du ha samma snurr igen, använd --seed {seed}.
refused_no_move: det är inget drag; dragen är {moves}
refused_no_wedge: 'ange var hjulet stannade, till exempel: spin 300 eller spin bankrupt'
refused_no_letter: det är ingen av bokstäverna {letters}
refused_no_solution: skriv hela svaret efter ordet solve
refused_no_guess: skriv hela svaret
refused_no_number: 'det här draget behöver ett tal, till exempel: {example}'
refused_stands_alone: skriv inget efter {move}
refused_game_over: spelet är slut
refused_not_now: '{move} går inte nu; du kan välja {moves}'
refused_not_on_wheel: '{wedge} finns inte på omgångens hjul'
refused_no_money: en vokal kostar {price}, och {player} har {money} i omgången
refused_not_a_vowel: 'bara vokaler kan köpas: {vowels}'
refused_no_buying: 'vokaler köps inte i det här spelet: snurra och säg en'
refused_one_letter: 'det är en bokstav per tur i det här spelet: lös eller passa'
refused_not_hidden: ruta {window} har ingen dold bokstav
refused_no_seat: spelarna är numrerade från 1 till {seats}
refused_locked_out: '{player} har redan svarat i den här omgången'
refused_wrong_pick: välj {letters}, alla olika och inte redan sagda
refused_below_zero: banken kan inte gå under noll, och {player} har {money}
refused_round_below_zero: summan kan inte gå under noll, och {player} har {money} i omgången
refused_already_right: '{player} har redan svarat rätt'
refused_wait_for_letter: '{player} måste vänta på nästa bokstav för att få gissa igen'
refused_wheel_decides: 'skriv bara spin: hjulet avgör var det stannar'
refused_host_only: bara spelledaren kan använda {move}
refused_not_yours: du kan inte göra det draget
refused_wait: vänta tills spelet fortsätter
refused_too_late: spelet har gått vidare
letters_left: Kvar
letters_called: Sagda
column_round: Omgång
column_bank: Bank
column_tokens: Brickor
key_space: Mellanslag
key_enter: Enter
key_escape: Esc
key_backspace: Backsteg
key_letter: Bokstav
key_yes: J
to_spin: snurra
to_buy: köp vokal
to_buy_it: köp
to_call: säg
to_solve: lös
to_say_it: svara
to_token: använd brickan
to_pass: passa
to_give_up: ge upp
to_buzz: tryck
to_guess: gissa
to_pick: välj
to_hint: ledtråd
to_hurry: snabbare
to_start: starta
to_go_on: fortsätt
to_back: tillbaka
to_undo: ångra
to_quit: sluta
plain_welcome: Skriv ett drag per rad, eller help.
plain_heading: 'Omgång {number} av {rounds}, gåta {puzzle}: {category}'
plain_type: 'Skriv: {moves}.'
plain_toss_up: 'Enter visar nästa bokstav. Vill du svara, skriv: {buzzers}.'
plain_last_chance: 'Enter avslutar omgången. Vill du svara, skriv: {buzzers}.'
plain_race: Enter visar nästa bokstav.
plain_race_ends: Enter avslutar kapplöpningen.
plain_race_guess: 'Vill du gissa, skriv ditt nummer: {players}.'
plain_race_secret: Skriv ditt svar medan de andra tittar bort, och tryck på Enter.
plain_seconds:
  one: Du har {count} sekund.
  other: Du har {count} sekunder.
plain_refused: 'Det går inte: {reason}. Du förlorar inget.'
word_for_call: BOKSTAV
word_for_buy: VOKAL
word_for_solve: SVAR
word_for_buzz: NUMMER
word_for_guess: NUMMER SVAR
word_for_pick: BOKSTÄVER
help_spin: snurra hjulet
help_call: säg en bokstav, efter ett snurr eller i en snabbomgång
help_buy: köp en vokal för omgångens pengar
help_solve: säg lösningen; versaler och skiljetecken spelar ingen roll
help_token: lämna in en bricka när du har förlorat turen
help_buzz: be att få svara i en kappgissning; ditt nummer räcker
help_guess: svara i en kapplöpning; skriv bara ditt nummer, så syns inte svaret på skärmen
help_close: avsluta en kapplöpning och se svaret
help_pick: välj dina bokstäver i bonusomgången
help_pass: lämna över turen, eller behåll din bricka
help_give_up: avsluta omgången och se svaret; ingen får något
help_hint: visa gåtans ledtråd
help_undo: ångra det senaste draget
help_quit: lämna spelet
host_heading: 'Gåta {number}: {category}   (ark {sheet}, {code})'
host_help: Skriv bokstäver eller en gissning; eller right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Öppna från början: {windows}.'
host_found:
  one: '{letter}: {count} gång, i lucka {windows}.'
  other: '{letter}: {count} gånger, i lucka {windows}.'
host_missing: '{letter}: inga.'
host_repeated: '{letter} har redan sagts.'
host_no_letter: Det är ingen av bokstäverna {letters}.
host_took_back: 'Ångrat: {move}.'
host_right: Rätt! {answer}
host_wrong: Fel.
host_it_was: Svaret var {answer}
host_go_on: Tryck på Enter för att fortsätta.
host_last_puzzle: Det var den sista gåtan.
