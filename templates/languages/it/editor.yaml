# Translated by a model, and not yet checked by a native speaker.
my_sets: Le mie raccolte
puzzles: Enigmi
settings: Impostazioni
print: Stampa
play: Gioca
undo: Annulla
redo: Ripristina
menu_language: Lingua dei menu
saved: Salvato
saving: Salvataggio…
not_saved: Non salvato
kept_in_browser: Salvato nel browser
download_set: Scarica la raccolta
cancel: Annulla
close: Chiudi
remove: Togli
working: Un momento…
not_done: Non è stato possibile.
failure: Qualcosa è andato storto. Riprova.
not_playable: Potrai giocare quando la raccolta avrà degli enigmi e nessuno sarà da correggere.
puzzle_count:
  one: "{count} enigma"
  other: "{count} enigmi"
faulty_count:
  one: "{count} enigma è da correggere."
  other: "{count} enigmi sono da correggere."
lost: >-
  Spinsheet si è fermato. Riavvialo e lascia aperta questa pagina. Nel frattempo ciò che scrivi non
  va perso.
kept_nowhere: >-
  Questo browser non può conservare il tuo lavoro. Scarica la raccolta prima di chiudere la pagina.
cannot_save: Per ora la raccolta non si può salvare. Spinsheet continua a provare.
cannot_open: Impossibile aprire questa raccolta.
conflict: >-
  Il file è stato modificato altrove mentre lavoravi. Quale versione vuoi? Con Annulla recuperi
  l’altra.
keep_mine: Tieni la mia
take_theirs: Usa quella del file
file_gone: Il file è stato spostato o eliminato.
save_again: Salva di nuovo
printed_warning: >-
  Hai già creato i PDF di questa raccolta. Dopo questa modifica dovrai ristampare la scheda {sheet}
  e le successive.
change_anyway: Modifica comunque
welcome: Crea il tuo gioco di ruota e parole
from_list: Da un elenco
from_list_help: Parole o frasi, una per riga. Possono avere categorie o indizi.
your_list: Il tuo elenco
list_example: "Animale: Orso polare\nLuogo: In fondo al mare\nCibo: Torta di mele"
read_list: Leggi l’elenco
choose_file: Scegli un file
drop_help: Oppure trascina qui un file, per esempio Excel, Word o di testo.
from_ready: Una raccolta pronta
from_ready_help: Le soluzioni restano nascoste, così puoi giocare anche tu.
starter: Un piccolo esempio
from_nothing: Da zero
from_nothing_help: Scrivi i tuoi enigmi uno alla volta.
start_empty: Crea una raccolta vuota
puzzle_language: Lingua degli enigmi
needs_fixing: Da correggere
copy_set: Copia {title}
copy_of: "{title} (copia)"
licences: Licenze
open_file: Apri il file di una raccolta
check_list: Va bene così?
no_list: Non è stato trovato nessun elenco di enigmi.
which_reading: L’elenco si può leggere in più modi. Scegli quello giusto.
columns: Colonne
column: Colonna {number}
not_used: Non usata
has_header: La prima riga dà il nome alle colonne
language_in_doubt: La lingua non è stata riconosciuta. Sceglila tu.
left_out: Righe escluse
more_count:
  one: E un altro enigma.
  other: E altri {count} enigmi.
make_set: Crea la raccolta
add_to_set: Aggiungi alla raccolta
added_count:
  one: "{count} enigma aggiunto."
  other: "{count} enigmi aggiunti."
category: Categoria
answer: Soluzione
hint: Indizio
difficulty: Difficoltà
difficulty_of: Difficoltà {number} su 100
sheet_number: Scheda {number}
puzzle_number: Enigma {number}
printed: Stampata
type_here: Scrivi un enigma
move_row: Sposta
insert_row: Aggiungi un enigma sotto
add_list: Aggiungi elenco
arrange: Bilancia le schede
arrange_help: >-
  Riordina gli enigmi, in modo che ogni scheda abbia categorie varie e una difficoltà simile alle
  altre.
arrange_rest: Solo le schede non ancora stampate
already_arranged: Le schede sono già bilanciate al meglio.
hide_answers: Nascondi soluzioni
answers_hidden: Le soluzioni sono nascoste.
show_answers: Mostra soluzioni
hidden_problem: questo enigma è da correggere; mostra le soluzioni per vedere perché
find: Cerca
not_found: Nessun risultato.
show_next: Mostra il prossimo
split_all: Dividi le parole lunghe
no_split: Dividere non basta. Accorcia gli enigmi o usa un tabellone più grande.
fit_board: Usa un tabellone adatto
fit_board_help: Un altro tabellone non andrà bene per la cornice che hai già.
no_board: Nessun tabellone li contiene tutti. Accorcia i più lunghi.
too_long: Troppo lungo per il tabellone
settings_faulty: Un’impostazione è da correggere.
fill_sheet:
  one: Aggiungi ancora {count} enigma per completare l’ultima scheda.
  other: Aggiungi ancora {count} enigmi per completare l’ultima scheda.
key_next: Prossimo enigma
key_move: Sposta l’enigma
key_break: Nuova riga sul tabellone
look: Aspetto
title: Titolo
picture: Immagine
choose_picture: Scegli un’immagine
no_picture: Impossibile leggere l’immagine.
cover: La copertina
theme: Tema
theme_bright: Vivace
theme_ink_saver: Poco inchiostro
theme_large_print: Caratteri grandi
theme_party: Festa
theme_wedding: Matrimonio
theme_christmas: Natale
keep_case: Mostra le minuscole così come sono scritte
call_digits: Nascondi le cifre, da chiamare come consonanti
first_number: Numero del primo enigma
first_number_help: Per continuare una scatola che finisce a 96, scrivi 97.
paper: Carta
board: Tabellone
board_classic: Come il gioco in scatola
board_tv: Come in televisione
own: Su misura
in_file: Questo si trova nel file {name}. Modificalo lì.
board_rows: Caselle per riga
own_frame: Misura la cornice della tua scatola
own_frame_help: >-
  Metti una scheda originale a faccia in su e misura in millimetri. Le lettere sono quelle del
  disegno.
to_scale: La tua scheda, in scala
frame_faulty: >-
  Queste misure non tornano ancora. Ogni lato della scheda ha due enigmi, uno dei quali capovolto.
  Nel disegno in scala, nulla deve sovrapporsi o uscire dalla scheda.
frame_card: La scheda
frame_first_window: Fino alla prima casella
frame_pitch: Da casella a casella
frame_window: Una casella
frame_mark: Il segno sotto la casella
frame_label: L’etichetta della categoria
width: Larghezza
height: Altezza
left: Da sinistra
top: Dall’alto
across: Orizzontale
down: Verticale
gap: Distanza
rules: Regole
rules_classic: Classiche
rules_classic_help: Quattro manche, come il gioco in scatola.
rules_deluxe: Deluxe
rules_deluxe_help: Premi più alti a ogni manche.
rules_tv: Televisione
rules_tv_help: Sfide al pulsante e una finale.
rules_classroom: In classe
rules_classroom_help: Punti, tante squadre e niente bancarotta.
rounds: Manche
round_number: Manche {number}
add_round: Aggiungi manche
wheel: Ruota
wheel_number: Ruota {number}
wedge_number: Spicchio {number}
add_wedge: Aggiungi spicchio
amount: Importo
wedge_label: Testo
prices: Prezzi e tempi
vowel_price: Prezzo di una vocale
minimum_win: Vincita minima per manche
currency: Valuta (per esempio 100 €)
tokens: Gettoni Giro extra
seconds_letter: Secondi per una lettera
seconds_solve: Secondi per risolvere
call_vowels: Le vocali si chiamano come le consonanti
one_letter: Una sola lettera per turno
token_saves_money: Un gettone ridà ciò che ha tolto la Bancarotta
tokens_carry_over: I gettoni si tengono da una manche all’altra
edit_text: Modifica come testo
broken: C’è un errore nel file. Correggilo qui e i tuoi enigmi torneranno.
file_text: Testo del file
line_number: Riga {number}
no_faults: Il file non ha errori.
no_puzzles: Non ci sono ancora enigmi.
pdfs_not_saved: Non è stato possibile salvare i PDF nella cartella, ma puoi scaricarli.
download: Scarica
