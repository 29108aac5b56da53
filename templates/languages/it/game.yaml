# Translated by a model, and not yet checked by a native speaker.
tied: "Parità: chi ha ottenuto di più gira di nuovo."
starts_round: "{player} comincia la manche {number}."
starts_toss_up: "Manche {number}: sfida al pulsante, per {money}."
starts_speed_up: "Manche {number}: manche lampo. {player} fa l’unico giro."
starts_bonus: "{player} gioca la finale, per {money}."
spun: '{player} ottiene {wedge}.'
spun_labelled: "{player} ottiene {wedge}: {label}!"
got_token: "{player} riceve un gettone."
no_token_left: Nella scatola non ci sono più gettoni.
went_bankrupt: "{player} perde {money}."
called:
  one: "{player} chiama la {letter}: {count} casella, {money}."
  other: "{player} chiama la {letter}: {count} caselle, {money}."
called_free:
  one: "{player} chiama la {letter}: {count} casella."
  other: "{player} chiama la {letter}: {count} caselle."
called_missing: "{player} chiama la {letter}: non c’è."
bought:
  one: "{player} compra la {letter} per {price}: {count} casella."
  other: "{player} compra la {letter} per {price}: {count} caselle."
bought_missing: "{player} compra la {letter} per {price}: non c’è."
repeated: "La {letter} è già stata chiamata: {player} perde il turno."
repeated_and_paid: "La {letter} è già stata chiamata: {player} perde il turno e {price}."
unbought_vowel: "La {letter} è una vocale e andava comprata: {player} perde il turno."
used_token: "{player} consegna un gettone."
used_token_and_saved: "{player} consegna un gettone e recupera {money}."
kept_token: "{player} tiene il gettone."
passed: "{player} passa."
timed_out: Tempo scaduto per {player}.
revealed: Si apre la casella {window}.
buzzed: "{player} si prenota!"
stake_set: Ogni consonante vale {money} e le vocali sono gratis.
picked:
  one: "{player} sceglie {letters}: {count} casella."
  other: "{player} sceglie {letters}: {count} caselle."
picked_missing: "{player} sceglie {letters}: non si apre nessuna casella."
wrong: "{player} risponde {guess}. È sbagliato."
wrong_spoken: "{player} risponde, ma è sbagliato."
solved: "{player} risolve: {answer}. {money} in banca!"
given_up: Manche abbandonata. Era {answer}.
unsolved: Nessuno vince la manche. Era {answer}.
bank_raised: "{player} riceve {money} dal conduttore."
bank_lowered: Il conduttore toglie {money} a {player}.
handed_over: Il conduttore dà il turno a {player}.
took_back: "Mossa annullata: {move}"
nothing_to_undo: Non ci sono mosse da annullare.
hint: "Indizio: {hint}"
no_hint: Questo enigma non ha indizi.
not_saved: >-
  Impossibile salvare la partita in {file}. Si continua, con un nuovo tentativo a ogni mossa.
ask_opening_spin: "{player}, gira per vedere chi comincia."
ask_turn: Tocca a {player}.
ask_solve_or_pass: "{player}, risolvi o passa."
ask_consonant: "{player}, chiama una consonante per {money}."
ask_any_letter: "{player}, chiama una lettera per {money}."
ask_token: "{player}, usi un gettone Giro extra per tenere il turno?"
ask_spin: "{player}, gira di nuovo."
ask_buzz: Prenotati appena lo sai, per {money}.
ask_final_spin: "{player}, gira per la manche lampo."
ask_letter: "{player}, chiama una lettera. Le consonanti valgono {money}."
ask_pick: "{player}, scegli {letters}."
ask_answer: "{player}, qual è la soluzione?"
ask_vowel: Quale vocale compri per {price}?
ask_solution: "{player} risponde:"
ask_ready: Pronti? Mani sui pulsanti!
ask_give_up: Abbandonare la manche e vedere la soluzione?
ask_quit: La partita non è salvata. Uscire e perderla?
spin_first: "Gira prima di chiamare una lettera: premi {key}."
buy_first: "Le vocali si comprano: premi prima {key}."
kind_toss_up: Sfida al pulsante
kind_speed_up: Manche lampo
kind_bonus: Finale
round_of: Manche {number} di {rounds}
puzzle_number: Enigma {number}
prize: "In palio: {money}"
points:
  one: "{count} punto"
  other: "{count} punti"
consonants:
  one: "{count} consonante"
  other: "{count} consonanti"
vowels:
  one: "{count} vocale"
  other: "{count} vocali"
and: "{first} e {last}"
no_vowel_left: Le vocali sono finite.
no_consonant_left: Le consonanti sono finite.
nothing_left: "Consonanti e vocali sono finite: risolvi!"
called_so_far: "Chiamate: {letters}."
called_nothing: "Chiamate: ancora nessuna."
holdings: "{player}: {money} nella manche, {bank} in banca"
holdings_with_tokens:
  one: "{player}: {money} nella manche, {bank} in banca, {count} gettone"
  other: "{player}: {money} nella manche, {bank} in banca, {count} gettoni"
round_over: La manche è finita.
not_over: La manche {number} non è finita.
game_over: La partita è finita.
winner: Vince {who}, con {money}.
winners: "{who} vincono a pari merito, con {money} a testa."
summary_solved:
  one: "Enigma {number}, {answer}: {count} turno, {percent}% scoperto, risolto da {player}"
  other: "Enigma {number}, {answer}: {count} turni, {percent}% scoperto, risolto da {player}"
summary_unsolved:
  one: "Enigma {number}, {answer}: {count} turno, {percent}% scoperto, non risolto"
  other: "Enigma {number}, {answer}: {count} turni, {percent}% scoperto, non risolto"
to_carry_on: "Per riprendere: {command}"
unfinished_game: "Hai una partita in sospeso. Per continuarla, esci ed esegui: {command}"
seed: "Per ripetere gli stessi giri: --seed {seed}."
refused_no_move: questa non è una mossa; le mosse sono {moves}
refused_no_wedge: "un giro indica dove si è fermato, per esempio: spin 300 o spin bankrupt"
refused_no_letter: non è una delle lettere {letters}
refused_no_solution: solve vuole la soluzione intera, con lettere e punteggiatura
refused_no_number: "questa mossa vuole i suoi numeri, per esempio: {example}"
refused_stands_alone: "{move} va da solo sulla sua riga"
refused_game_over: la partita è finita
refused_not_now: ora niente {move}; le mosse sono {moves}
refused_not_on_wheel: "{wedge} non è sulla ruota di questa manche"
refused_no_money: una vocale costa {price}, e {player} ha {money} in questa manche
refused_not_a_vowel: "si comprano solo le vocali: {vowels}"
refused_no_buying: "in questa partita le vocali non si comprano: gira e chiamane una"
refused_one_letter: "in questa partita c’è una lettera per turno: risolvi o passa"
refused_not_hidden: la casella {window} non nasconde lettere
refused_no_seat: i posti vanno da 1 a {seats}
refused_locked_out: "{player} ha già risposto in questa manche"
refused_wrong_pick: scegli {letters}, senza doppioni né lettere già chiamate
refused_below_zero: la banca non può scendere sotto zero, e {player} ha {money}
refused_wheel_decides: "di’ solo spin: decide la ruota dove fermarsi"
refused_host_only: solo il conduttore può dire {move}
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
key_yes: "S"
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
to_pick: scegli
to_hint: indizio
to_hurry: più veloce
to_start: inizia
to_go_on: continua
to_back: indietro
to_undo: annulla
to_quit: esci
plain_welcome: Scrivi una mossa per riga, oppure help.
plain_heading: "Manche {number} di {rounds}, enigma {puzzle}: {category}"
plain_type: "Scrivi: {moves}."
plain_toss_up: "Invio apre un’altra casella. Per prenotarti, scrivi: {buzzers}."
plain_last_chance: "Invio chiude la manche. Per prenotarti, scrivi: {buzzers}."
plain_seconds:
  one: Hai {count} secondo.
  other: Hai {count} secondi.
plain_refused: "Non vale: {reason}. Non perdi nulla."
word_for_call: LETTERA
word_for_buy: VOCALE
word_for_solve: SOLUZIONE
word_for_buzz: POSTO
word_for_pick: LETTERE
help_spin: gira la ruota
help_call: chiama una lettera, dopo un giro o nella manche lampo
help_buy: compra una vocale con il denaro della manche
help_solve: dai la soluzione; maiuscole e punteggiatura non contano
help_token: consegna un gettone Giro extra, quando perdi il turno
help_buzz: prenotati nella sfida al pulsante; basta il numero del posto
help_pick: scegli le tue lettere in finale
help_pass: cedi il turno o tieni il gettone
help_give_up: chiudi la manche e vedi la soluzione; nessuno incassa
help_hint: mostra l’indizio dell’enigma
help_undo: annulla l’ultima mossa
help_quit: esci dalla partita
host_heading: "Enigma {number}: {category}   (scheda {sheet}, {code})"
host_help: Scrivi lettere o una risposta; o right, undo, hint, window, give-up, next, quit.
host_open_from_start: "Da aprire subito: {windows}."
host_found:
  one: "{letter}: {count} volta, nella casella {windows}."
  other: "{letter}: {count} volte, nelle caselle {windows}."
host_missing: "{letter}: non c’è."
host_repeated: La {letter} è già stata chiamata.
host_no_letter: Non è una delle lettere {letters}.
host_took_back: "Annullato: {move}."
host_right: Giusto! {answer}
host_wrong: Sbagliato.
host_it_was: Era {answer}
host_go_on: Premi Invio per continuare.
host_last_puzzle: Era l’ultimo enigma.
