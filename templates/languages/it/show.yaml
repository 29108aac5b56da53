# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Prepara la partita
teams: Squadre
team: Squadra {number}
add_team: Aggiungi squadra
add_bot: Aggiungi giocatore virtuale
bot_easy: Facile
bot_normal: Normale
bot_hard: Difficile
remove: Togli {name}
bad_name: Dai a ogni squadra un nome diverso, di 40 caratteri al massimo.
rounds: Manche
add_round: Aggiungi manche
rules: Regole
rules_own: Quelle della raccolta
rules_classic: Classiche
rules_deluxe: Deluxe
rules_tv: Televisione
rules_classroom: In classe
rules_lesson: Lezione
rules_race: Gara
no_such_puzzle: Scegli un enigma da {first} a {last}, o la scheda in cui si trova.
played: già giocato
clock: Gioca a tempo
unfinished: 'C’è una partita in sospeso: {who}, manche {number} di {rounds}.'
carry_on: Riprendi quella partita
no_set: C’è un problema con gli enigmi. Aprili nell’editor per vedere che cosa correggere.
one_screen: Uno schermo
one_screen_help: Tutti vedono il tabellone e pochi pulsanti. La soluzione resta nascosta.
two_windows: Due finestre
two_windows_help: >-
  Trascina il tabellone sul proiettore e tieni i comandi del conduttore sul tuo schermo.
window_blocked: Il browser ha bloccato la finestra del tabellone. Consenti i pop-up e riprova.
desk: Comandi del conduttore
booklet: Cerca le lettere
booklet_help: Da usare al posto del libretto quando giochi con una cornice di cartone.
phones: Telefoni
phones_help: Le squadre si prenotano, girano la ruota e scelgono le lettere dal telefono.
phones_need_install: Per usare i telefoni, installa Spinsheet su questo computer.
phones_failed: >-
  Questo computer non è su una rete raggiungibile dai telefoni. Si può giocare anche senza.
no_phone_yet: >-
  Non si è ancora collegato nessun telefono. I telefoni devono essere sullo stesso Wi-Fi di
  questo computer, e un firewall o la rete di una scuola possono bloccarli. Prova a collegare
  tutto all’hotspot di un telefono, o gioca senza.
scan_to_join: Inquadra per giocare
let_phones_join: Collega i telefoni
phones_off: Scollega i telefoni
desk_on_phone: Controlla il gioco dal mio telefono
keep_code_secret: Questo codice dà accesso alle soluzioni. Non mostrarlo ai giocatori.
your_name: Il tuo nome
choose_team: Scegli la tua squadra.
change_team: Cambia squadra
cannot_join: Per entrare, chiedi al conduttore di mostrare il codice QR.
starts_soon: La partita sta per iniziare.
guest: Telefono {number}
spinning: '{player} gira…'
paused: In pausa
took_back: L’ultima mossa è stata annullata.
pause: Pausa
right: Giusto
wrong: Sbagliato
type_answer: Scrivi la soluzione
show_answer: Mostrami la soluzione
hide_answer: Nascondi la soluzione
real_wheel: Ruota vera
real_wheel_help: Dove si è fermata la tua ruota?
corrections: Punteggio e turno
amount: Importo
give_turn: Dai il turno
next_round: Prossima manche
next_puzzle: Prossimo enigma
results: Risultati
next_game: Prossima partita
new_game: Nuova partita
more: Altro
close: Chiudi
sound: Audio
click_for_sound: Fai clic per attivare l’audio
full_screen: Schermo intero
connection_lost: Connessione persa. Nuovo tentativo…
not_kept: >-
  Questo browser non può salvare la partita. Lascia aperta la pagina, o la partita andrà persa.
saved_elsewhere: >-
  Un altro programma ha usato il file di questa partita, che ora viene salvata in {file}.
rules_given: Le regole che hai indicato
rules_together: Insieme
ask_kind: Che tipo di partita?
kind_wheel_help: A turno, le squadre girano la ruota, chiamano le lettere e risolvono.
kind_tv_help: Pulsanti, ruota e finale, come in televisione.
kind_lesson_help: Si giocano tutti gli enigmi e ogni squadra tiene i suoi punti.
kind_race_help: Tutti rispondono insieme, sui dispositivi o su lavagnette.
kind_together_help: Niente squadre, turni o punti. Si cercano solo le lettere.
ask_players: Chi gioca?
own_names: Ognuno per sé
own_names_help: Premi «Telefoni» e ognuno entra con il proprio nome. Puoi anche scrivere i nomi qui.
everyone_together: Si gioca tutti insieme.
player_number: Giocatore {number}
add_player: Aggiungi giocatore
no_players: Prima aggiungi almeno un giocatore.
new_group: Salva questo gruppo come
new_group_help: Per esempio 5B
ask_puzzles: Quali enigmi?
puzzles_unplayed: Non ancora giocati
puzzles_all: Tutti
puzzles_some: Scelgo io
puzzles_in_game: 'Enigmi in questa partita: {number} su {total}.'
some_played: 'Già giocati: {number}.'
all_played: Sono già stati giocati tutti, quindi verranno riusati.
start_over: Ricomincia
shuffle: Mescolali
list_answers: Mostra le soluzioni
clear_puzzles: Deseleziona tutti
no_puzzles: Prima scegli almeno un enigma.
prizes: Premi
prizes_help: 'Facoltativo. Scrivi un premio per riga: si potranno vincere con la ruota.'
details: Regole, manche e tempo
bonus_not_first: La finale è per la squadra in testa, quindi non può essere la prima manche.
ask_where: Quali schermi userai?
game_is_running: >-
  Questa partita è ancora in corso. Finiscila, o scegli «Nuova partita» in «Altro», poi premi
  di nuovo «Gioca».
or_type_address: Oppure vai a questo indirizzo e scrivi il codice
join: Entra
or_choose_name: Oppure scegli il tuo nome.
type_your_name: Prima scrivi il tuo nome.
name_taken: Qualcuno usa già questo nome. Aggiungi l’iniziale del tuo cognome.
game_is_full: In questa partita non c’è posto per altri giocatori.
change_name: Cambia nome
undone: 'Annullato: {what}'
solves_it: '{player} risolve l’enigma.'
not_now: In questo momento non si può.
answer_is_empty: Prima scrivi la soluzione.
accept_answer: Accetta l’ultima risposta
open_window: Apri la casella {window}.
this_round: Questa manche
bad_amount: Scrivi un numero intero, per esempio 100.
finish: Termina
finish_game: Termina la partita
finish_help: Vuoi terminare ora la partita e vedere la classifica?
wins_a_prize: '{player} vince un premio!'
open_letter: Scopri una lettera
end_race: Chiudi la manche
show_to_all: Mostra la soluzione
send_answer: Invia
who_buzzed: Chi si è prenotato prima?
who_is_right: Chi ha indovinato?
got_it: 'Risposte giuste: {number} su {total}'
you_are_right: Giusto! Vinci {money}.
you_are_wrong: Non proprio. Riprova dopo la prossima lettera.
choose_a_letter: Scegli una lettera.
letter_found:
  one: Sì! La {letter} compare una volta.
  other: Sì! La {letter} compare {count} volte.
letter_missing: Qui la {letter} non c’è.
well_done: Bravi tutti!
play_again: Gioca ancora
play_with_others: Gioca con altri
playing_alone: >-
  Qualcuno sta giocando da solo in un’altra finestra. Per condurre una partita, premi «Gioca»
  nell’editor.
best_score: 'Il tuo record: {money}'
new_best_score: 'Nuovo record: {money}!'
nobody_scored: Stavolta nessuno ha fatto punti.
many_winners: In {number} a pari merito, con {money} a testa!
full_results: Tutti i risultati
standings: Classifica
how_puzzles_went: Come sono andati gli enigmi
solved_by: Risolto da {who}, con {percent}% di lettere scoperte
some_of_all: '{number} su {total}'
nobody_solved: Non risolto
was_hard: Difficile
save_results: Salva i risultati (CSV)
save_hard_set: Crea una raccolta con gli enigmi difficili
hard_title: '{title}: i più difficili'
hard_set_saved: Gli enigmi difficili sono stati salvati in una nuova raccolta, in {file}.
play_hard_set: Gioca gli enigmi difficili
set_not_saved: >-
  Impossibile creare la nuova raccolta. Controlla che questa contenga ancora quegli enigmi
  e che si possa scrivere nella sua cartella.
earlier_games: Partite precedenti
game_is_gone: Il file di quella partita è stato spostato o eliminato.
column_place: Posizione
column_name: Nome
column_score: Punteggio
