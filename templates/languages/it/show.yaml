# Translated by a model, and not yet checked by a native speaker.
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
no_such_puzzle: Questa raccolta ha gli enigmi da {first} a {last}.
played: già giocato
clock: Gioca a tempo
unfinished: "C’è una partita in sospeso: {who}, manche {number} di {rounds}."
carry_on: Riprendi
no_set: Impossibile leggere gli enigmi. Aprili nell’editor per vedere perché.
one_screen: Uno schermo
one_screen_help: Il tabellone e pochi pulsanti. La soluzione resta nascosta.
two_windows: Due finestre
two_windows_help: Trascina il tabellone sul proiettore e tieni questa regia per te.
window_blocked: Il browser ha bloccato la finestra del tabellone. Consenti i pop-up e riprova.
desk: Regia del conduttore
booklet: Cerca le lettere
booklet_help: Per una cornice di cartone, al posto del libretto.
phones: Telefoni
phones_help: Le squadre si prenotano, girano e chiamano dal telefono.
phones_need_install: Per usare i telefoni, installa Spinsheet su questo computer.
phones_failed: >-
  Questo computer non è su una rete raggiungibile dai telefoni. Si può giocare anche senza.
no_phone_yet: >-
  Nessun telefono si è collegato. Devono essere sullo stesso Wi-Fi di questo computer, e un firewall
  o la rete di una scuola possono bloccarli. Prova l’hotspot di un telefono, o gioca senza.
scan_to_join: Inquadra per giocare
let_phones_join: Collega i telefoni
phones_off: Scollega i telefoni
desk_on_phone: Controlla il gioco dal mio telefono
keep_code_secret: Questo codice dà le soluzioni. Non mostrarlo ai giocatori.
your_name: Il tuo nome
choose_team: Scegli la tua squadra.
change_team: Cambia squadra
cannot_join: Per giocare, chiedi al conduttore di mostrare il codice.
starts_soon: La partita sta per iniziare.
guest: Telefono {number}
spinning: "{player} gira…"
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
click_for_sound: Fai clic per l’audio
full_screen: Schermo intero
connection_lost: Connessione persa. Nuovo tentativo…
not_kept: Questo browser non può conservare la partita. Lascia aperta la pagina.
