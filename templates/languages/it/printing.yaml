# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Che cosa vuoi fare?
goal_tonight: Giocare stasera
goal_tonight_help: >-
  Poche pagine su carta comune, niente da ritagliare. Bastano una matita e una graffetta.
goal_refill: Creare nuove schede per il mio gioco
goal_refill_help: Nuove schede per la tua cornice, con il loro libretto.
goal_whole: Costruire tutto il gioco
goal_whole_help: Una cornice con alette da aprire, le schede, una ruota e un libretto.
goal_frameless: Giocare senza cornice
goal_frameless_help: >-
  Una pagina da compilare per ogni enigma, una ruota, i segnapunti e un libretto per il conduttore.
goal_worksheets: Distribuire esercizi
goal_worksheets_help: Enigmi da risolvere a matita, con le soluzioni a parte.
with_a_frame: Giocare con la cornice
frame_work: 'Circa {minutes} minuti con il taglierino: {flaps} alette, {cuts} tagli.'
measure_first: 'Le schede devono combaciare con la cornice: prima misurala.'
homework_kind: Di che tipo?
kind_worksheets: 'Fogli di esercizi: inserisci le lettere'
kind_codebreakers: 'Enigmi cifrati: ogni numero è una lettera'
word_bank: Elenca le soluzioni tra cui scegliere
with_money: Includi le banconote
which_puzzles: Quali enigmi?
puzzles_game: Una partita
puzzles_range: Solo alcuni
puzzles_all: Tutti
puzzles_changed: Solo quelli modificati
game_number: Partita {number} di {total}
previous_game: Partita precedente
next_game: Partita successiva
from_puzzle: Dall’enigma
to_puzzle: All’enigma
in_fours: Gli enigmi si stampano a gruppi di quattro.
changed_notice: 'Modifiche dopo la stampa: {puzzles}'
print_changed: Stampa le modifiche
lookup_replaces_booklet: Per questi enigmi, usa la nuova pagina di ricerca al posto del libretto.
nothing_chosen: Scegli qualcosa da stampare.
printer: La tua stampante stampa fronte-retro?
duplex_auto: Sì, in automatico
duplex_manual: Sì, se giro io i fogli
duplex_none: No, solo su un lato
more_choices: Altre opzioni
parts: Che cosa stampare
players: Giocatori
flip_long: Giro i fogli sul lato lungo
back_right: Sposta il retro a destra (mm)
back_down: Sposta il retro in basso (mm)
you_need: Ti serviranno
paper_count:
  one: '{count} foglio di carta'
  other: '{count} fogli di carta'
card_count:
  one: '{count} foglio di cartoncino'
  other: '{count} fogli di cartoncino'
page_count:
  one: '{count} pagina'
  other: '{count} pagine'
decoys_help: >-
  Le schede sembrano un miscuglio di lettere, ma è voluto. Nella cornice si vedono solo le
  lettere dell’enigma.
page_number: Pagina {number}
earlier_pages: Pagine precedenti
later_pages: Pagine successive
make_pdfs: Crea i PDF
making_pdfs: Creazione dei PDF…
pdfs_ready: I tuoi PDF sono pronti.
keys_for_you: 'Tieni per te le soluzioni:'
pdfs_in: Sono salvati anche in {folder}
stale_pdfs: >-
  Questi vecchi PDF nella stessa cartella non corrispondono più alla raccolta, quindi non
  stamparli: {names}
actual_size: Stampa a grandezza reale (100%). Non scegliere «adatta alla pagina».
step_one_sided: Stampa su un solo lato.
step_two_sided_short: Stampa fronte-retro, girando sul lato corto.
step_two_sided_long: Stampa fronte-retro, girando sul lato lungo.
step_on_the_backs: Stampa sul retro delle pagine appena stampate.
step_plain_paper: Usa carta comune.
step_card: Usa cartoncino da almeno 160 g/m².
step_card_for_pages: >-
  Usa cartoncino da almeno 160 g/m² per le pagine {first}–{last} e carta comune per le altre.
step_one_card_a_page: >-
  Ogni scheda è divisa in due cartoncini, con due enigmi ciascuno. Quando le regole dicono
  di voltare la scheda, prendi il secondo cartoncino.
step_cut_at_marks: Taglia lungo i segni agli angoli.
step_fold_and_staple: Piega i fogli a metà senza sfogliarli e spillali.
step_fold_in_bundles: 'Piega e spilla a fascicoli, con questo numero di fogli ciascuno: {bundles}.'
step_staple_the_edge: Spilla lungo il bordo sinistro.
step_follow_first_page: La prima pagina spiega come montarlo.
step_test_first: Stampa prima questa prova.
step_shows_answers: Questo file mostra le soluzioni.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmi'
