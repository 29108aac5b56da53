# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Modifica in corso…
kept_in_browser: Salvato nel browser
download_set: Scarica la raccolta
cancel: Annulla
close: Chiudi
remove: Togli
working: Un momento…
not_done: Purtroppo non ha funzionato.
failure: Qualcosa è andato storto. Riprova.
not_playable: >-
  Per giocare serve almeno un enigma e non devono esserci errori. Correggi ciò che è segnato
  in rosso.
play_unsaved: La partita non può iniziare finché la raccolta non è salvata.
ready_to_play: La raccolta è salvata e pronta per giocare.
undid_puzzle: La modifica all’enigma {number} è stata annullata.
undid_puzzles: La modifica agli enigmi è stata annullata.
undid_setting: La modifica a «{name}» è stata annullata.
undid_file: La modifica al file è stata annullata.
redid_puzzle: La modifica all’enigma {number} è stata ripristinata.
redid_puzzles: La modifica agli enigmi è stata ripristinata.
redid_setting: La modifica a «{name}» è stata ripristinata.
redid_file: La modifica al file è stata ripristinata.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmi'
faulty_count:
  one: '{count} enigma è da correggere.'
  other: '{count} enigmi sono da correggere.'
lost: >-
  Spinsheet si è fermato. Lascia aperta questa pagina e riavvia Spinsheet: ciò che scrivi
  ora verrà salvato al riavvio.
taking_over: >-
  La scheda del browser in cui girava Spinsheet è stata chiusa, quindi si continua in questa.
  Ciò che scrivi ora verrà salvato tra un attimo.
kept_nowhere: >-
  Questo browser non può conservare il tuo lavoro. Scarica la raccolta prima di chiudere la
  pagina.
cannot_save: Per ora la raccolta non si può salvare. Spinsheet continua a provare.
cannot_open: Impossibile aprire questa raccolta.
conflict: >-
  Il file è stato modificato altrove mentre lavoravi. Quale versione vuoi tenere? Puoi recuperare
  l’altra con «Annulla».
both_changed: >-
  Questa voce è stata modificata sia qui sia nel file. Quale versione vuoi tenere? Tutte le
  altre modifiche restano in ogni caso.
deleted: (voce eliminata)
old_copy: >-
  Un altro programma ha salvato una copia più vecchia di questa raccolta, senza alcune delle
  modifiche che hai fatto qui.
put_back: Recupera le mie modifiche
keep_mine: Tieni la mia versione
take_theirs: Usa il file salvato
file_gone: Il file è stato spostato o eliminato.
save_again: Salva di nuovo
last_good_kept: >-
  Gli enigmi di questa raccolta mancano o sono illeggibili. Spinsheet ha conservato l’ultima
  versione funzionante.
restore: Recupera quella versione
printed_warning: >-
  Hai già creato i PDF di questa raccolta. Dopo questa modifica dovrai ristampare la scheda
  {sheet} e le successive.
change_anyway: Modifica comunque
welcome: Crea il tuo gioco di ruota e parole
from_list: Da un elenco
from_list_help: Incolla parole o frasi, una per riga. Puoi aggiungere categorie e indizi.
your_list: Il tuo elenco
list_example: 'Animale: Orso polare

  Luogo: In fondo al mare

  Cibo: Torta di mele'
read_list: Leggi l’elenco
choose_file: Scegli un file
drop_help: Oppure trascina qui un file, per esempio Excel, Word o di testo.
from_ready: Una raccolta pronta
starter: Un piccolo esempio
from_nothing: Da zero
from_nothing_help: Scrivi i tuoi enigmi uno alla volta.
start_empty: Crea una raccolta vuota
puzzle_language: Lingua degli enigmi
needs_fixing: Da correggere
copy_set: Copia {title}
copy_of: '{title} (copia)'
licences: Licenze
open_file: Apri una raccolta salvata
check_list: Va bene così?
no_list: Non è stato trovato nessun elenco di enigmi.
which_reading: Questo elenco si può interpretare in più modi. Scegli quello che ti sembra giusto.
column: Colonna {number}
has_header: La prima riga contiene le intestazioni
language_in_doubt: La lingua non è stata riconosciuta. Sceglila tu.
left_out: Righe escluse
make_set: Crea la raccolta
add_to_set: Aggiungi alla raccolta
added_count:
  one: '{count} enigma aggiunto.'
  other: '{count} enigmi aggiunti.'
category: Categoria
answer: Soluzione
hint: Indizio
difficulty: Difficoltà
difficulty_of: Difficoltà {number} su 100
sheet_number: Scheda {number}
puzzle_number: Enigma {number}
printed: Stampata
changed_since_printing: Modifiche dopo la stampa
type_here: Scrivi un enigma
move_row: Trascina per spostare
insert_row: Aggiungi un enigma sotto
puzzle_deleted: L’enigma {number} è stato eliminato.
add_picture: Aggiungi un’immagine
change_picture: Cambia l’immagine
remove_picture: Togli l’immagine
pictures_help: >-
  Trascina un’immagine su un enigma. Se ne trascini più di una, ognuna va all’enigma indicato
  dal nome del file.
adding_pictures: Aggiunta dell’immagine {number} di {total}…
pictures_added: 'Immagini aggiunte: {number} su {total}.'
pictures_unmatched: >-
  Nessun enigma corrisponde a {names}. Dai a ogni file il nome della soluzione, oppure trascinalo
  sul suo enigma.
pictures_hidden: Per aggiungere immagini a questi enigmi, prima mostra le soluzioni.
add_list: Aggiungi elenco
arrange: Bilancia le schede
arrange_help: >-
  Riordina gli enigmi, in modo che ogni scheda abbia categorie varie e una difficoltà simile
  alle altre.
arrange_rest: Solo le schede non ancora stampate
already_arranged: Le schede sono già bilanciate al meglio.
hide_answers: Nascondi soluzioni
answers_hidden: Le soluzioni sono nascoste.
hidden_cannot_change: Per modificare questo enigma, prima mostra le soluzioni.
show_answers: Mostra soluzioni
hidden_problem: questo enigma è da correggere. Mostra le soluzioni per vedere perché.
find: Cerca
not_found: Nessun risultato.
show_next: Vai al prossimo errore
split_all: Dividi le parole lunghe
no_split: Dividere le parole non basta. Accorcia gli enigmi o usa un tabellone più grande.
fit_board: Usa un tabellone adatto
fit_board_help: Se cambi tabellone, le schede non andranno più bene per la cornice che hai già.
no_board: Nessun tabellone è abbastanza grande per tutti gli enigmi. Accorcia i più lunghi.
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
credit: A cura di
edition: Edizione
edition_help: Per esempio 2, oppure Primavera.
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
first_number_help: Se gli enigmi del tuo gioco in scatola finiscono al numero 96, scrivi 97.
paper: Carta
board: Tabellone
board_classic: Come il gioco in scatola
board_growing: Si adatta agli enigmi
board_tv: Come in televisione
own: Su misura
own_number: Su misura ({number})
measured_for: Misurato per {title}
in_file: Queste impostazioni si trovano nel file {name}. Per cambiarle, modifica quel file.
board_rows: Caselle per riga
type_rows: 'Scrivi da 1 a {rows} numeri, ognuno tra 1 e {squares}. Per esempio: 12 14 14 12.'
type_whole_number: Scrivi un numero intero da {least} a {most}, usando solo cifre.
type_length: Scrivi una lunghezza da {least} a {most} mm.
type_first_number: >-
  Ogni scheda ha quattro enigmi, quindi scrivi 1, 5, 9 e così via. I numeri più vicini sono
  {lower} e {higher}.
type_currency: Indica come si scrive 100, per esempio 100 € o $100.
own_frame: Misura la cornice del tuo gioco in scatola
own_frame_help: >-
  Metti una scheda originale del gioco a faccia in su e misurala in millimetri. Le lettere
  da A a N corrispondono al disegno.
to_scale: La tua scheda, in scala
clash_too_wide: Le caselle escono dal lato della scheda. Misura di nuovo {letters}.
clash_too_tall: Le caselle escono dal fondo della scheda. Misura di nuovo {letters}.
clash_label_outside: L’etichetta della categoria esce dalla scheda. Misura di nuovo {letters}.
clash_windows: Le caselle si sovrappongono. Misura di nuovo {letters}.
clash_label: L’etichetta della categoria si sovrappone alle caselle. Misura di nuovo {letters}.
clash_turned: >-
  Ogni lato della scheda ha un secondo enigma, capovolto, e i due si sovrappongono. Misura
  di nuovo {letters}.
clash_small_window: Le caselle sono troppo piccole per una lettera. Misura di nuovo {letters}.
clash_small_label: >-
  L’etichetta della categoria è troppo piccola per il testo. Misura di nuovo {letters}.
clash_paper: >-
  La scheda è troppo grande per il foglio. Misura di nuovo {letters} o scegli un formato più
  grande.
keep_measuring: "Continua a misurare. Ancora da misurare: {letters}."
frame_card: La scheda
frame_first_window: Distanza dalla prima casella
frame_pitch: Da una casella alla successiva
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
rules_lesson: Lezione
rules_lesson_help: Si giocano tutti gli enigmi e ogni squadra tiene i suoi punti.
rules_race: Gara
rules_race_help: Le lettere compaiono una alla volta e tutti rispondono insieme.
rules_classroom: In classe
rules_classroom_help: Punti al posto del denaro, tante squadre e niente «Bancarotta».
rounds: Manche
round_number: Manche {number}
add_round: Aggiungi manche
wheel: Ruota
wheel_number: Ruota {number}
wedge_number: Spicchio {number}
add_wedge: Aggiungi spicchio
amount: Importo
wedge_label: Testo
per_hidden_letter: per ogni lettera nascosta
prizes: Premi
prizes_help: >-
  Uno per riga, nell’ordine in cui si vincono. Gli spicchi premio vengono aggiunti alla ruota
  in automatico.
prices: Prezzi e tempi
vowel_price: Prezzo di una vocale
minimum_win: Vincita minima per manche
currency: Valuta (per esempio 100 €)
tokens: Numero di gettoni «Giro extra»
seconds_letter: Secondi per chiamare una lettera
seconds_solve: Secondi per risolvere
call_vowels: Le vocali sono gratis e si chiamano come le consonanti
one_letter: Una sola lettera per turno
all_bank: Ognuno tiene ciò che guadagna nella manche, chiunque risolva
opening_spin: Si gira la ruota per decidere chi comincia
repeat: Ripeti le manche finché non finiscono gli enigmi
token_saves_money: Un gettone restituisce il denaro perso con «Bancarotta»
tokens_carry_over: I gettoni si tengono da una manche all’altra
edit_text: Modifica come testo
broken: C’è un errore nel file. Correggilo qui e i tuoi enigmi torneranno.
file_text: Testo del file
line_number: Riga {number}
no_faults: Il file non ha errori.
in_english: Dettagli in inglese
error_cannot_read: >-
  Un file manca o non si apre. Controlla che il nome sia giusto e che si trovi nella stessa
  cartella della raccolta.
error_cannot_write: >-
  Impossibile scrivere il file. Chiudilo negli altri programmi e controlla che non sia di
  sola lettura e che il disco non sia pieno.
error_cannot_edit: >-
  Qui non si può fare questa modifica senza cambiare anche altro. Falla da «Modifica come
  testo», nelle Impostazioni.
error_empty_file: Il file è vuoto. Torna agli enigmi e aggiungine qualcuno.
error_not_text: >-
  Questo non è un file di testo. Scegli il file della raccolta, il cui nome finisce in .yaml.
error_bad_encoding: >-
  Alcune lettere del file sono illeggibili. Aprilo in un editor di testo e salvalo come UTF-8.
error_not_utf8: >-
  Il file usa una vecchia codifica. Se qualche lettera sembra sbagliata, aprilo in un editor
  di testo e salvalo come UTF-8.
error_over_limit: >-
  Questo contenuto è troppo grande o troppo lungo per Spinsheet. Accorcialo o dividilo in
  due.
error_yaml_syntax: >-
  Impossibile leggere questa riga. Controlla anche quella sopra: scrivi ogni enigma come «-
  Categoria: soluzione» e chiudi tutte le parentesi e le virgolette.
error_bad_indentation: >-
  Questa riga inizia con una tabulazione o uno spazio insolito. Per il rientro usa solo la
  barra spaziatrice.
error_needs_quotes: >-
  Questo testo contiene un carattere con un significato speciale, come # o :. Metti tutto
  il testo tra due segni ".
error_swallowed_lines: >-
  Le righe qui sotto vengono lette come parte di questo testo. Chiudi le virgolette e usa
  lo stesso rientro per tutti gli enigmi.
error_newer_format: >-
  Questa raccolta è stata creata con una versione più recente di Spinsheet. Aggiorna Spinsheet
  per aprirla.
error_unknown_key: >-
  Spinsheet non conosce la parola prima dei due punti. Controlla l’ortografia e il rientro,
  oppure elimina la riga.
error_repeated_key: >-
  Questa voce compare due volte. Eliminane una. Se qui inizia un nuovo enigma, metti un trattino
  davanti.
error_missing_key: >-
  Qui manca qualcosa di necessario. Una raccolta deve avere la riga «puzzles:» e un tabellone
  la riga «rows:».
error_bad_value: >-
  Questo valore non si può usare qui. Cambialo, oppure eliminalo per usare quello predefinito.
error_bad_number: >-
  Impossibile leggere questo numero. Scrivilo solo in cifre, con il punto per i decimali:
  1000 o 22.5.
error_unknown_template: >-
  Non ci sono tabelloni, lingue, regole o temi con questo nome. Scegli tra quelli nelle Impostazioni.
error_unprintable_character: >-
  Qui c’è un carattere invisibile o che non si può stampare. Toglilo o riscrivi il testo.
error_not_in_language: >-
  Qui c’è un carattere che non è una lettera della lingua della raccolta. Toglilo o cambia
  lingua.
error_text_too_long: Questo testo è troppo lungo. Accorcialo.
error_bad_frame: >-
  Le misure della cornice non tornano. Nelle Impostazioni sono segnate quelle da riprendere.
error_card_too_large: >-
  La scheda è troppo grande per il foglio. Scegli un formato più grande o misurala di nuovo.
error_bad_language: >-
  Le lettere di questa lingua non tornano. Elenca ogni lettera una sola volta e indica come
  vocali solo lettere dell’elenco.
error_unplayable_rules: >-
  Con queste regole la partita non potrebbe finire. Servono almeno una manche e una ruota
  con importi diversi.
error_low_contrast: >-
  Con i colori di questo tema alcuni testi si leggono male. Scurisci un colore o schiarisci
  l’altro.
error_other: Qui c’è qualcosa da correggere.
no_puzzles: Non ci sono ancora enigmi.
pdfs_not_saved: Non è stato possibile salvare i PDF nella cartella, ma puoi scaricarli.
download: Scarica
