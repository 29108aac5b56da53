# The editor's Print screen.
goal: Che cosa vuoi fare?
goal_refill: Nuove schede per il mio gioco
goal_refill_help: Nuove schede per la tua cornice, con il loro libretto.
goal_whole: Costruire tutto il gioco
goal_frameless: Giocare senza cornice
goal_worksheets: Distribuire esercizi
goal_worksheets_help: Enigmi da risolvere a matita, con le soluzioni.
measure_first: "Le schede devono combaciare con la cornice: prima misurala."
printer: La tua stampante stampa fronte-retro?
duplex_auto: Sì, da sola
duplex_manual: Se giro io i fogli
duplex_none: No, solo su un lato
more_choices: Altre opzioni
parts: Parti da stampare
players: Numero di giocatori
flip_long: Giro i fogli sul lato lungo
back_right: Sposta il retro a destra (mm)
back_down: Sposta il retro in basso (mm)
you_need: Ti serviranno
paper_count:
  one: "{count} foglio di carta"
  other: "{count} fogli di carta"
card_count:
  one: "{count} foglio di cartoncino"
  other: "{count} fogli di cartoncino"
page_count:
  one: "{count} pagina"
  other: "{count} pagine"
decoys_help: Le schede sembrano un miscuglio di lettere, ma è voluto. Nella cornice si vedono solo
  le lettere dell’enigma.
page_number: Pagina {number}
earlier_pages: Pagine precedenti
later_pages: Pagine successive
make_pdfs: Crea i PDF
pdfs_ready: I tuoi PDF sono pronti.
pdfs_in: Sono salvati anche in {folder}
actual_size: Stampa a grandezza reale (100%), mai con «adatta alla pagina».
step_one_sided: Stampa su un solo lato.
step_two_sided_short: Stampa fronte-retro, girando sul lato corto.
step_two_sided_long: Stampa fronte-retro, girando sul lato lungo.
step_on_the_backs: Stampa sul retro delle pagine precedenti.
step_plain_paper: Usa carta comune.
step_card: Usa cartoncino da almeno 160 g/m².
step_cut_at_marks: Taglia lungo i segni agli angoli.
step_fold_and_staple: Piega i fogli a metà e spillali.
step_fold_in_bundles: "Piega e spilla a fascicoli, con questo numero di fogli ciascuno: {bundles}."
step_staple_the_edge: Spilla lungo il bordo sinistro.
step_follow_first_page: La prima pagina spiega come montarlo.
step_test_first: Stampa prima questa prova.
step_shows_answers: Mostra le soluzioni.
