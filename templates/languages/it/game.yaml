# Translated by a model, and not yet checked by a native speaker.
tied: 'Parità: chi ha pareggiato gira di nuovo.'
starts_round: '{player} comincia la manche {number}.'
starts_toss_up: 'Manche {number}: sfida al pulsante, per {money}.'
starts_speed_up: 'Manche {number}: manche lampo. {player} gira una volta per tutti.'
starts_bonus: '{player} gioca la finale, per {money}.'
starts_race: 'Manche {number}: gara, con {money} per ogni lettera nascosta.'
spun: '{player} ottiene {wedge}.'
spun_labelled: '{player} ottiene {wedge}: {label}!'
got_token: '{player} riceve un gettone.'
no_token_left: I gettoni sono finiti.
went_bankrupt: '{player} perde {money}.'
called:
  one: '{player} chiama la {letter}: ce n’è una, e vale {money}.'
  other: '{player} chiama la {letter}: ce ne sono {count}, e valgono {money}.'
called_free:
  one: '{player} chiama la {letter}: ce n’è una.'
  other: '{player} chiama la {letter}: ce ne sono {count}.'
called_missing: '{player} chiama la {letter}: non c’è.'
bought:
  one: '{player} compra la {letter} per {price}: ce n’è una.'
  other: '{player} compra la {letter} per {price}: ce ne sono {count}.'
bought_missing: '{player} compra la {letter} per {price}: non c’è.'
repeated: 'La {letter} è già stata chiamata: {player} perde il turno.'
repeated_and_paid: 'La {letter} è già stata chiamata: {player} perde il turno e {price}.'
unbought_vowel: 'La {letter} è una vocale e andava comprata: {player} perde il turno.'
used_token: '{player} consegna un gettone.'
used_token_and_saved: '{player} consegna un gettone e recupera {money}.'
kept_token: '{player} tiene il gettone.'
passed: '{player} passa.'
timed_out: Tempo scaduto per {player}.
revealed: Si apre la casella {window}.
letter_appears: Compare una lettera.
buzzed: '{player} si prenota!'
stake_set: Ogni consonante vale {money} e le vocali sono gratis.
picked:
  one: '{player} sceglie {letters}: compare {count} lettera.'
  other: '{player} sceglie {letters}: compaiono {count} lettere.'
picked_missing: '{player} sceglie {letters}: non ce n’è nessuna.'
wrong: '{player} risponde {guess}. È sbagliato.'
wrong_spoken: '{player} risponde, ma è sbagliato.'
solved: '{player} risolve: {answer}. {money} in banca!'
given_up: Nessuno ha indovinato. La soluzione era {answer}.
unsolved: Nessuno vince la manche. La soluzione era {answer}.
bank_raised: '{player} riceve {money} dal conduttore.'
bank_lowered: Il conduttore toglie {money} a {player}.
handed_over: Il conduttore dà il turno a {player}.
round_raised: Il conduttore dà {money} in più a {player} in questa manche.
round_lowered: Il conduttore toglie {money} a {player} in questa manche.
won_prize: '{player} vince un premio: {prize}!'
no_prize_left: I premi sono finiti.
all_banked: Ognuno tiene ciò che ha guadagnato in questa manche.
guessed_right: '{player} indovina e vince {money}!'
guessed_wrong: '{player} ci prova, ma sbaglia.'
race_ended:
  one: La soluzione era {answer}. Ha indovinato {player}.
  other: La soluzione era {answer}. Hanno indovinato in {count}, {player} prima di tutti.
finished: Il conduttore chiude la partita.
took_back: 'Mossa annullata: {move}'
nothing_to_undo: Non ci sono mosse da annullare.
hint: 'Indizio: {hint}'
no_hint: Questo enigma non ha indizi.
not_saved: >-
  Impossibile salvare la partita in {file}. Puoi continuare a giocare: Spinsheet riproverà
  dopo ogni mossa.
ask_opening_spin: '{player}, gira per vedere chi comincia.'
ask_turn: Tocca a {player}.
ask_solve_or_pass: '{player}, risolvi o passa.'
ask_consonant: '{player}, chiama una consonante: vale {money}.'
ask_any_letter: '{player}, chiama una lettera: vale {money}.'
ask_token: '{player}, usi un gettone Giro extra per tenere il turno?'
ask_spin: '{player}, gira di nuovo.'
ask_buzz: Prenotati appena lo sai, per {money}.
ask_race: Tutti possono rispondere. Ora la risposta giusta vale {money}.
ask_final_spin: '{player}, gira per la manche lampo.'
ask_letter: '{player}, chiama una lettera. Le consonanti valgono {money}.'
ask_pick: '{player}, scegli {letters}.'
ask_answer: '{player}, qual è la soluzione?'
ask_vowel: Quale vocale compri per {price}?
ask_solution: '{player} risponde:'
ask_ready: Pronti? Mani sui pulsanti!
ask_ready_race: Gara! Tutti rispondono insieme.
ask_wait_for_letter: Aspetta la prossima lettera.
ask_give_up: Abbandonare la manche e vedere la soluzione?
ask_quit: Impossibile salvare la partita. Vuoi uscire lo stesso?
spin_first: 'Gira prima di chiamare una lettera: premi {key}.'
buy_first: 'Le vocali si comprano: premi prima {key}.'
kind_toss_up: Sfida al pulsante
kind_speed_up: Manche lampo
kind_bonus: Finale
kind_race: Gara
prizes_won:
  one: 'Premio: {prizes}'
  other: 'Premi: {prizes}'
round_of: Manche {number} di {rounds}
puzzle_number: Enigma {number}
prize: 'In palio: {money}'
points:
  one: '{count} punto'
  other: '{count} punti'
consonants:
  one: '{count} consonante'
  other: '{count} consonanti'
vowels:
  one: '{count} vocale'
  other: '{count} vocali'
and: '{first} e {last}'
no_vowel_left: Le vocali sono finite.
no_consonant_left: Le consonanti sono finite.
nothing_left: 'Consonanti e vocali sono finite: risolvi!'
called_so_far: 'Chiamate: {letters}.'
called_nothing: 'Chiamate: ancora nessuna.'
holdings: '{player}: {money} nella manche, {bank} in banca'
holdings_with_tokens:
  one: '{player}: {money} nella manche, {bank} in banca, {count} gettone'
  other: '{player}: {money} nella manche, {bank} in banca, {count} gettoni'
has_won: '{player} ha vinto: {prizes}.'
round_over: La manche è finita.
not_over: La manche {number} non è finita.
game_over: La partita è finita.
winner: Vince {who}, con {money}.
winners: '{who} vincono a pari merito, con {money} a testa.'
summary_solved:
  one: 'Enigma {number}, {answer}: {count} turno, {percent}% scoperto, risolto da {player}'
  other: 'Enigma {number}, {answer}: {count} turni, {percent}% scoperto, risolto da {player}'
summary_unsolved:
  one: 'Enigma {number}, {answer}: {count} turno, {percent}% scoperto, non risolto'
  other: 'Enigma {number}, {answer}: {count} turni, {percent}% scoperto, non risolto'
summary_race:
  one: 'Enigma {number}, {answer}: {count} risposta giusta, di {player}, con {percent}% scoperto'
  other: >-
    Enigma {number}, {answer}: {count} risposte giuste, la prima di {player}, con {percent}%
    scoperto
summary_race_unsolved: 'Enigma {number}, {answer}: {percent}% scoperto, non risolto'
summary_difficulty: 'Difficoltà stimata: {difficulty} su 100.'
summary_usual:
  one: 'Previsione: {count} turno, {percent}% scoperto.'
  other: 'Previsione: {count} turni, {percent}% scoperto.'
to_play_next_sheet: 'Per giocare la prossima scheda: {command}'
to_carry_on: 'Per riprendere questa partita: {command}'
unfinished_game: 'Hai una partita in sospeso. Per continuarla, esci ed esegui: {command}'
seed: Per ripetere gli stessi giri, usa --seed {seed}.
refused_no_move: questa non è una mossa; le mosse sono {moves}
refused_no_wedge: 'indica dove si è fermata la ruota, per esempio: spin 300 o spin bankrupt'
refused_no_letter: non è una delle lettere {letters}
refused_no_solution: scrivi tutta la soluzione dopo la parola solve
refused_no_guess: scrivi tutta la soluzione
refused_no_number: 'per questa mossa serve un numero, per esempio: {example}'
refused_stands_alone: non scrivere nulla dopo {move}
refused_game_over: la partita è finita
refused_not_now: ora non si può usare {move}; le mosse sono {moves}
refused_not_on_wheel: '{wedge} non è sulla ruota di questa manche'
refused_no_money: una vocale costa {price}, e {player} ha {money} in questa manche
refused_not_a_vowel: 'si comprano solo le vocali: {vowels}'
refused_no_buying: 'in questa partita le vocali non si comprano: gira e chiamane una'
refused_one_letter: 'in questa partita hai una sola lettera per turno: risolvi o passa'
refused_not_hidden: la casella {window} non nasconde lettere
refused_no_seat: i giocatori sono numerati da 1 a {seats}
refused_locked_out: '{player} ha già risposto in questa manche'
refused_wrong_pick: scegli {letters}, senza doppioni né lettere già chiamate
refused_below_zero: la banca non può scendere sotto zero, e {player} ha {money}
refused_round_below_zero: >-
  il punteggio non può scendere sotto zero, e {player} ha {money} in questa manche
refused_already_right: '{player} ha già indovinato'
refused_wait_for_letter: '{player} deve aspettare la prossima lettera per riprovare'
refused_wheel_decides: 'scrivi solo spin: è la ruota a decidere dove fermarsi'
refused_host_only: solo il conduttore può usare {move}
refused_not_yours: questa mossa non spetta a te
refused_wait: aspetta che la partita riprenda
refused_too_late: la partita è già andata avanti
letters_left: Rimaste
letters_called: Chiamate
column_round: Manche
column_bank: Banca
column_tokens: Gettoni
key_space: Spazio
key_enter: Invio
key_escape: Esc
key_backspace: Backspace
key_letter: Lettera
key_yes: S
to_spin: gira
to_buy: vocale
to_buy_it: compra
to_call: chiama
to_solve: risolvi
to_say_it: conferma
to_token: usa il gettone
to_pass: passa
to_give_up: abbandona
to_buzz: prenotati
to_guess: rispondi
to_pick: scegli
to_hint: indizio
to_hurry: più veloce
to_start: inizia
to_go_on: continua
to_back: indietro
to_undo: annulla
to_quit: esci
plain_welcome: Scrivi una mossa per riga, oppure help.
plain_heading: 'Manche {number} di {rounds}, enigma {puzzle}: {category}'
plain_type: 'Scrivi: {moves}.'
plain_toss_up: 'Invio mostra la prossima lettera. Per prenotarti, scrivi: {buzzers}.'
plain_last_chance: 'Invio chiude la manche. Per prenotarti, scrivi: {buzzers}.'
plain_race: Invio mostra la prossima lettera.
plain_race_ends: Invio chiude la gara.
plain_race_guess: 'Per rispondere, scrivi il tuo numero: {players}.'
plain_race_secret: Scrivi la risposta mentre gli altri non guardano e premi Invio.
plain_seconds:
  one: Hai {count} secondo.
  other: Hai {count} secondi.
plain_refused: 'Non vale: {reason}. Non perdi nulla.'
word_for_call: LETTERA
word_for_buy: VOCALE
word_for_solve: SOLUZIONE
word_for_buzz: NUMERO
word_for_guess: NUMERO SOLUZIONE
word_for_pick: LETTERE
help_spin: gira la ruota
help_call: chiama una lettera, dopo un giro o nella manche lampo
help_buy: compra una vocale con il denaro della manche
help_solve: dai la soluzione; maiuscole e punteggiatura non contano
help_token: consegna un gettone Giro extra, quando perdi il turno
help_buzz: prenotati nella sfida al pulsante; basta scrivere il tuo numero
help_guess: rispondi in una gara; scrivi solo il tuo numero per non mostrare la risposta
help_close: chiudi la gara e vedi la soluzione
help_pick: scegli le tue lettere in finale
help_pass: cedi il turno o tieni il gettone
help_give_up: chiudi la manche e vedi la soluzione; non vince nessuno
help_hint: mostra l’indizio dell’enigma
help_undo: annulla l’ultima mossa
help_quit: esci dalla partita
host_heading: 'Enigma {number}: {category}   (scheda {sheet}, {code})'
host_help: Scrivi lettere o una risposta; o right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Da aprire subito: {windows}.'
host_found:
  one: '{letter}: {count} volta, nella casella {windows}.'
  other: '{letter}: {count} volte, nelle caselle {windows}.'
host_missing: '{letter}: non c’è.'
host_repeated: La {letter} è già stata chiamata.
host_no_letter: Non è una delle lettere {letters}.
host_took_back: 'Annullato: {move}.'
host_right: Giusto! {answer}
host_wrong: Sbagliato.
host_it_was: La soluzione era {answer}
host_go_on: Premi Invio per continuare.
host_last_puzzle: Era l’ultimo enigma.
