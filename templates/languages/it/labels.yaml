# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzles: Enigmi
sheet: Scheda
sheets: Schede
front: fronte
back: retro
no_puzzle: Nessun enigma qui
ruler: 100 mm a grandezza reale
default_title: Gira e risolvi
booklet: Regole, tabelle delle lettere e soluzioni
charts: Tabelle delle lettere
chart_key: enigma · volte · caselle
absent: non c’è
solutions: Soluzioni
ending_in: Numeri che finiscono per {digit}
looking_up: Come cercare
look_up_letter: >-
  Una lettera: trova la sua linguetta sul bordo della pagina, poi il numero dell’enigma. «3× 4 17
  22» significa che la lettera c’è tre volte, nelle caselle 4, 17 e 22. Non leggere più del
  necessario.
look_up_solution: >-
  Una soluzione: vai alla pagina dell’ultima cifra del numero dell’enigma. Gli altri enigmi della
  tua scheda sono in altre pagine.
look_up_marks: >-
  Un segno nero sotto una casella indica una lettera. Un segno a righe indica una cifra o la
  punteggiatura: apri subito quella casella. Non aprire mai una casella senza segno.
codes: Codici delle schede
codes_help: >-
  Prima di giocare, confronta il codice sull’etichetta della scheda con questo elenco. Se sono
  diversi, la scheda e queste pagine vengono da versioni diverse della raccolta: ristampale.
mask: Mascherine
mask_help: >-
  Ritaglia ogni mascherina e la sua fessura. Falla scorrere sulla pagina per vedere una voce alla
  volta.
mask_back: Questo è il retro delle mascherine.
called_letters: Lettere chiamate
called_help: Barra ogni lettera chiamata. Le vocali sono cerchiate e costano {price}.
score_pad: Segnapunti
player: Giocatore
round: Manche
total: Totale
rules: Come si gioca
rule_aim: >-
  Si gioca in due o in tre. Vince chi ha più denaro in banca dopo la manche {rounds}; in caso di
  parità si vince insieme.
rule_start: Tutti girano la ruota una volta e comincia chi ottiene di più; chi pareggia gira di
  nuovo. Il turno passa a sinistra, e così l’inizio di ogni nuova manche. Annuncia la categoria.
rule_turn: Al tuo turno gira la ruota, compra una vocale o risolvi. Continua finché non perdi il
  turno.
rule_spin: >-
  Se la ruota si ferma su un importo, chiama una consonante. Se è nell’enigma, le sue caselle si
  aprono e guadagni l’importo per ognuna.
rule_vowel: Una vocale costa {price} del denaro della manche, indipendentemente da quante volte
  compare. Non fa guadagnare nulla.
rule_clock: Hai {letter} s per chiamare una lettera e {solve} s per dare la soluzione.
rule_lose: Perdi il turno con una lettera che non c’è o è già stata chiamata, una vocale non comprata,
  una soluzione sbagliata, il tempo scaduto, «{lose_turn}» e «{bankrupt}». «{bankrupt}» ti toglie
  anche il denaro della manche.
rule_token: '«{free_spin}» ti dà un gettone, se ne restano (in tutto: {tokens}), e continui. Quando
  perdi il turno, puoi consegnare un gettone e girare di nuovo.'
rule_no_tokens: In questa partita non ci sono gettoni. Dopo «{free_spin}» continui e basta.
rule_token_saves: Un gettone ti ridà ciò che «{bankrupt}» ti ha appena tolto.
rule_token_saves_not: Non ti ridà ciò che «{bankrupt}» ha tolto.
rule_tokens_kept: I gettoni si tengono da una manche all’altra.
rule_tokens_returned: I gettoni tornano nella scatola dopo ogni manche.
rule_solve: La soluzione giusta chiude la manche. Chi risolve mette in banca il suo denaro della
  manche, con un minimo di {minimum}. Gli altri perdono il proprio.
rule_give_up: Se nessuno ci arriva, la manche si abbandona. Nessuno incassa nulla.
rule_wheel: "{rounds}: ruota da {least} a {most}."
round_onwards: Dalla manche {round}
table_covers: Chiudi tutte le caselle prima di inserire o voltare una scheda.
table_jobs: >-
  Il banchiere paga durante la manche e ritira il denaro di chi non ha risolto. Il conduttore cerca
  ogni lettera, apre le sue caselle e la barra. Entrambi possono anche giocare.
table_say_so: Avvisa prima di consegnare un gettone e prima di risolvere.
bankrupt: Bancarotta
lose_turn: Passamano
free_spin: Giro extra
boards: Tabelloni
host_cards: Carte del conduttore
kit: Costruisci il gioco
kit_needs: >-
  Servono un taglierino, un righello di metallo, un tappetino da taglio, colla, gommini adesivi, una
  matita e una graffetta. Il taglierino è per gli adulti.
frame: Cornice
kit_cut: >-
  Non rifilare la pagina della cornice. Ritaglia la tacca in alto, l’etichetta bianca e tutte le
  fessure bianche. Poi taglia le linee continue di ogni aletta numerata, ma non quella tratteggiata
  in alto.
kit_fold: >-
  Incidi ogni linea tratteggiata con il dorso del taglierino. La fessura serve per il dito: solleva
  l’aletta da lì e ripiegala del tutto.
kit_stops: >-
  Taglia la tacca nella base. Ritaglia i fermi e incollali a coppie. Incolla due coppie proprio
  contro il bordo sinistro dell’area scura, due contro il destro e due contro quello in basso.
kit_glue: >-
  Metti la colla solo sui fermi e appoggia sopra la cornice, allineata alla base. Ora hai una tasca
  aperta in alto.
kit_load: >-
  Ritaglia lo schermo. Mettilo su una scheda senza leggerla, infila entrambi nella tasca, poi prendi
  lo schermo dalla tacca e sfilalo. Rimettilo prima di voltare la scheda.
kit_shut: >-
  Dopo ogni manche, richiudi le alette usate. Fermale con un pezzetto di gommino sul taglio
  laterale.
kit_wheel: >-
  Appoggia la ruota sul tavolo. Punta una matita al centro, dentro una graffetta, e dai un colpetto
  alla graffetta. Se si ferma su una linea, ripeti. Ritaglia banconote e gettoni.
cut: taglia
fold: piega
cut_out: ritaglia
backing: Base
stops: Fermi
shield: Schermo
wheel: Ruota
money: Banconote
tokens: Gettoni
calibration: Adatta alla tua cornice
measure_help: >-
  Metti una scheda originale a faccia in su, con un enigma diritto. Prendi ogni misura in millimetri
  e scrivila nel modello della pagina seguente. Infila la scheda nella cornice e ricalca a matita
  qualche casella aperta, per vedere dove cade.
measure_pitch: >-
  Per il passo, misura dal bordo sinistro della prima casella a quello dell’ultima e dividi per il
  numero di intervalli. È molto più preciso che misurarne uno solo.
fill_in: Il tuo modello di tabellone
fill_in_help: >-
  Copia questo testo in un file di nome my-frame.yaml accanto alla raccolta, e nella raccolta scrivi
  «board: my-frame.yaml». Usa il punto per i decimali. I valori attuali sono a destra. Poi rigenera
  la calibrazione e prova la scheda a griglia nella cornice.
grid_help: >-
  Ogni riquadro indica il suo angolo in alto a sinistra in mm, in orizzontale e poi in verticale.
target: Allineamento fronte-retro
target_front: Stampa questo foglio fronte-retro, proprio come le schede. Poi leggi il retro.
target_back: >-
  Tieni il foglio diritto in controluce, con questo lato verso di te. Leggi dove cade la croce del
  fronte sulle due scale: X in orizzontale e Y in verticale. Aggiungi i valori allo scostamento qui
  sotto e rigenera i PDF con la somma.
refeed: Prova fronte-retro
refeed_front: >-
  Stampa i fronti. Rimetti i due fogli insieme nella stampante, senza riordinarli, e nota come li
  giri. Poi stampa il retro.
refeed_leaf: Foglio {number}, {side}
refeed_top: Questo bordo è in alto su entrambi i lati
refeed_same_side: Se le due stampe sono sullo stesso lato, capovolgi i fogli quando li rimetti.
refeed_upside_down: Se le frecce puntano a bordi opposti, inserisci i fogli dall’altra estremità.
refeed_order: Se i due lati hanno numeri diversi, stampa il retro dei fogli in ordine inverso.
refeed_done: Quando è tutto a posto, fai esattamente lo stesso con gli altri file.
report: Bozza d’autore
report_spoils: "Questo rapporto svela tutto. Mostra ogni soluzione: non farlo vedere ai giocatori."
letter_frequencies: Frequenza delle lettere, in %
this_set: questa raccolta
the_language: la lingua
categories: Categorie
other_categories: Tutte le altre
lengths: Lunghezza in lettere
difficulty: Difficoltà
rating: "Difficoltà {difficulty} · turni: {turns}"
worksheets: Fogli di esercizi
name: Nome
answer_key: Soluzioni degli esercizi
pads: Blocchetti
called_help_no_buying: Barra ogni lettera chiamata. Le vocali sono cerchiate.
kit_spin: >-
  Appoggia la ruota sul tavolo. Punta una matita al centro, dentro una graffetta, e dai un colpetto
  alla graffetta. Se si ferma su una linea, ripeti.
look_up_accent: >-
  La lettera tra parentesi è quella da scrivere: «5({letter})» significa che nella casella 5 va
  {letter}.
look_up_marks_open: >-
  Un segno nero sotto una casella indica che nasconde qualcosa da chiamare. Un segno a righe indica
  che si vede dall’inizio: apri subito quella casella. Non aprire mai una casella senza segno.
rule_players:
  one: Questo gioco è per {count} giocatore o squadra.
  other: Questo gioco è per {count} giocatori o squadre.
rule_alone: Giochi in solitario. Vedi quanto riesci a vincere entro la fine della manche {rounds}.
rule_win: >-
  Vince chi ha più denaro in banca dopo la manche {rounds}; in caso di parità si vince insieme.
rule_win_points: >-
  Vince chi ha più punti dopo la manche {rounds}; in caso di parità si vince insieme.
rule_category: Annuncia la categoria all’inizio di ogni manche.
rule_turn_no_buying: Al tuo turno gira la ruota o risolvi. Continua finché non perdi il turno.
rule_turn_once: 'Al tuo turno gira la ruota, compra una vocale o risolvi. Chiamata una lettera,
  in quel turno non puoi più girare: compra una vocale, risolvi o passa.'
rule_turn_once_no_buying: 'Al tuo turno gira la ruota o risolvi. Hai una lettera per turno: dopo,
  risolvi o passa.'
rule_spin_points: >-
  Se la ruota si ferma su un numero, chiama una consonante. Se è nell’enigma, le sue caselle si
  aprono e guadagni quei punti per ognuna.
rule_spin_any: >-
  Se la ruota si ferma su un importo, chiama una lettera qualsiasi, vocale o consonante. Se è
  nell’enigma, le sue caselle si aprono e guadagni l’importo per ognuna.
rule_spin_any_points: >-
  Se la ruota si ferma su un numero, chiama una lettera qualsiasi, vocale o consonante. Se è
  nell’enigma, le sue caselle si aprono e guadagni quei punti per ognuna.
rule_vowel_points: Una vocale costa {price} del punteggio della manche, indipendentemente da quante
  volte compare. Non dà punti.
rule_miss: >-
  Perdi il turno con una lettera che non c’è o è già stata chiamata, con una soluzione sbagliata e
  se scade il tempo.
rule_unbought: Anche chiamare una vocale senza comprarla costa il turno.
rule_lose_turn: «{lose_turn}» chiude il tuo turno.
rule_bankrupt: «{bankrupt}» chiude il tuo turno e ti toglie tutto ciò che hai guadagnato nella manche.
rule_solve_points: La soluzione giusta chiude la manche. Chi risolve tiene i suoi punti della manche,
  con un minimo di {minimum}. Gli altri perdono i propri.
rule_labels: "Uno spicchio con una scritta vale il suo importo: {wedges}."
rule_digits: Anche le cifre sono nascoste. Si chiamano come le consonanti.
rule_open: Le lettere aperte dall’inizio contano come chiamate.
table_jobs_points: >-
  Una persona tiene il punteggio. Il conduttore cerca ogni lettera, apre le sue caselle e la barra.
  Entrambi possono anche giocare.
table_say: Avvisa prima di risolvere.
rule_schedule: "Si giocano queste manche in ordine, ognuna con l’enigma successivo:"
rule_start_toss_up: Chi ha vinto l’ultima sfida al pulsante comincia la prossima manche con la ruota.
  Altrimenti l’inizio passa a sinistra; la prima volta tutti girano e comincia chi ottiene di più.
  Il turno passa a sinistra.
wheel_round: Manche con la ruota
toss_up: Sfida al pulsante
rule_toss_up: >-
  Nessuno gira né chiama lettere. Il conduttore apre una casella al secondo e si ferma appena
  qualcuno bussa sul tavolo.
rule_toss_up_answer: >-
  Quel giocatore ha {solve} s per una sola risposta. Se è giusta, vince il premio della manche. Se è
  sbagliata, esce dalla manche e il conduttore continua. Se tutti sono fuori o nessuno ci arriva,
  non vince nessuno.
table_toss_up: >-
  Il conduttore legge le caselle da «{orders}», dove non compaiono lettere. Senza cornice, un
  conduttore che non gioca scrive le lettere seguendo la sua carta.
toss_up_orders: Caselle della sfida al pulsante
toss_up_help: Trova il numero dell’enigma e apri le sue caselle una alla volta, in quest’ordine.
hints: Indizi
speed_up: Manche lampo
rule_speed_up: >-
  Chi comincia gira finché esce un importo; gli altri spicchi non contano. Si aggiunge l’extra
  indicato per questa manche. Ogni consonante ora vale quella somma per casella, e nessuno gira più.
rule_speed_up_turn: >-
  A partire da chi comincia, ognuno chiama una lettera. Le vocali non costano e non fanno
  guadagnare. Se la tua lettera è nuova ed è nell’enigma, hai {letter} s per una risposta. Puoi
  anche rispondere invece di chiamare. Senza la soluzione giusta, il turno passa.
rule_speed_up_tokens: I gettoni non si usano.
bonus_round: Finale
rule_bonus: >-
  Gioca solo chi ha il totale più alto. In caso di parità, chi viene prima sul segnapunti.
rule_bonus_open: "Il conduttore apre prima queste lettere: {letters}."
rule_bonus_pick: >-
  Il giocatore chiama altre lettere, tutte insieme, e il conduttore apre anche quelle. Consonanti:
  {consonants}. Vocali: {vowels}.
rule_bonus_answer: Il giocatore ha {solve} s per dare quante risposte vuole. Se indovina, vince
  il premio della manche.
table_bonus: >-
  Prima che parta il tempo, un altro giocatore legge la soluzione per giudicare le risposte.
