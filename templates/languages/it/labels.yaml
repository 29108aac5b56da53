# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzle_number: Enigma {number}
puzzles: Enigmi
sheet: Scheda
sheet_number: Scheda {number}
sheets: Schede
edition: Edizione {edition}
front: fronte
back: retro
one_sided_card: 'scheda {number} di 2: ritagliala e usala da sola'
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
  Per cercare una lettera, trovala sul bordo della pagina, poi trova il numero dell’enigma.
  «3× 4 17 22» significa che la lettera compare tre volte, nelle caselle 4, 17 e 22. Leggi
  solo quella riga.
look_up_solution: >-
  Per cercare una soluzione, vai alla pagina che corrisponde all’ultima cifra del numero dell’enigma.
  Gli altri enigmi della tua scheda sono in altre pagine.
look_up_marks: >-
  Un segno nero sotto una casella indica una lettera. Un segno a righe indica una cifra o
  la punteggiatura: apri subito quella casella. Non aprire mai una casella senza segno.
codes: Codici delle schede
codes_help: >-
  Prima di giocare, confronta il codice della scheda o del tabellone con questo elenco. Se
  non corrispondono, le stampe vengono da versioni diverse degli enigmi: rifalle.
mask: Mascherine
mask_help: >-
  Ritaglia ogni mascherina e la sua fessura. Falla scorrere sulla pagina per vedere una voce
  alla volta.
mask_back: Questo è il retro delle mascherine.
called_letters: Lettere chiamate
called_help: Barra ogni lettera chiamata. Le vocali sono cerchiate e costano {price}.
score_pad: Segnapunti
player: Giocatore
round: Manche
round_number: Manche {number}
total: Totale
rules: Come si gioca
rule_goal: >-
  Dietro le caselle numerate si nasconde una parola o una frase, di cui conosci solo la categoria.
  Gira la ruota, chiama le lettere per scoprirla e cerca di dare la soluzione prima degli
  altri.
rule_aim: >-
  Si gioca in due o in tre. Vince chi ha guadagnato di più dopo la manche {rounds}; in caso
  di parità si vince insieme.
setting_up: Preparazione
setup_money: >-
  Tutti partono da zero. Le banconote non sono indispensabili: il banchiere può tenere i conti
  su un foglio.
setup_tokens: Come gettoni vanno bene monete o bottoni.
setup_frame: >-
  Con la cornice: infila una scheda senza leggerla. L’etichetta mostra numero e categoria
  dell’enigma. Ogni scheda ha quattro enigmi, uno per manche: ruotala a testa in giù per il
  secondo, voltala sul retro per il terzo e ruotala di nuovo per il quarto.
setup_frame_one_sided: >-
  Con la cornice: infila una scheda senza leggerla. L’etichetta mostra numero e categoria
  dell’enigma. Si usa un enigma per manche: ruota la scheda a testa in giù per il secondo
  e prendi la successiva per il terzo e il quarto.
setup_boards: >-
  Senza cornice: metti un tabellone stampato dove tutti lo vedono, uno nuovo per ogni manche.
  Per aprire una delle sue caselle numerate, scrivici dentro la lettera.
rule_start: >-
  Tutti girano la ruota una volta e comincia chi ottiene di più; chi pareggia gira di nuovo.
  Si gioca in senso orario. Ogni nuova manche parte dal giocatore a sinistra di chi ha cominciato
  la precedente. Annuncia la categoria prima di ogni manche.
a_turn: Il tuo turno
rule_turn: >-
  Quando tocca a te, gira la ruota, compra una vocale o dai la soluzione. Continua finché
  non perdi il turno.
rule_spin: >-
  Se la ruota si ferma su un importo, chiama una consonante. Se è nell’enigma, il conduttore
  apre le sue caselle e tu guadagni l’importo per ognuna.
rule_vowel: >-
  Una vocale costa {price}, non importa quante volte compare. La paghi con ciò che hai vinto
  nella manche e non ti fa guadagnare nulla.
rule_clock: Hai {letter} secondi per chiamare una lettera e {solve} secondi per dare la soluzione.
rule_lose: >-
  Perdi il turno se chiami una lettera che non c’è o è già stata chiamata, se chiami una vocale
  senza comprarla, se sbagli la soluzione, se scade il tempo o se esce «{lose_turn}» o «{bankrupt}».
  Con «{bankrupt}» perdi anche il denaro vinto nella manche.
rule_token: >-
  Se esce «{free_spin}», prendi un gettone (in tutto: {tokens}) e continui. Quando perdi il
  turno, puoi consegnare un gettone e girare di nuovo.
rule_no_tokens: In questa partita non ci sono gettoni. Dopo «{free_spin}» continui e basta.
rule_token_saves: Un gettone ti restituisce il denaro appena perso con «{bankrupt}».
rule_token_saves_not: Il gettone non restituisce il denaro perso con «{bankrupt}».
rule_tokens_kept: I gettoni si tengono da una manche all’altra.
rule_tokens_returned: I gettoni si restituiscono alla fine di ogni manche.
an_example: Un esempio
example_spin: >-
  Anna gira, ottiene {amount} e chiama la {consonant}. Il conduttore cerca la {consonant}
  per questo enigma, vede che compare due volte e apre le due caselle. Ora Anna ha {total}.
example_vowel: >-
  Anna compra la vocale {vowel} per {price} e resta con {rest}. Ce n’è una, quindi il turno
  continua.
example_miss: >-
  Anna gira di nuovo e chiama una lettera che non c’è, quindi tocca al giocatore successivo.
example_pass: Anna non sa ancora la soluzione e passa, quindi tocca al giocatore successivo.
the_end: Risolvere e vincere
rule_check_answer: >-
  Per risolvere, di’ tutta la soluzione ad alta voce. Il conduttore cerca in silenzio le lettere
  mancanti, una alla volta, e si ferma alla prima che non è dove hai detto. Così nessuno vede
  la soluzione e, se sbagli, perdi solo il turno.
rule_solve: >-
  La soluzione giusta chiude la manche. Chi risolve tiene ciò che ha vinto nella manche (almeno
  {minimum}) e lo scrive sul segnapunti. Gli altri restituiscono la loro vincita.
rule_give_up: Se nessuno ci arriva, la manche si abbandona. Nessuno incassa nulla.
rule_end: >-
  La partita finisce dopo la manche {rounds}. Per sapere chi vince, somma ciò che ognuno ha
  incassato.
rule_wheel: '{rounds}: ruota da {least} a {most}.'
round_onwards: Dalla manche {round}
table_covers: Chiudi tutte le alette prima di inserire o voltare una scheda.
table_jobs: >-
  Scegliete un conduttore e un banchiere; entrambi possono anche giocare. Il conduttore cerca
  ogni lettera, apre le sue caselle e la barra in «Lettere chiamate». Il banchiere paga durante
  la manche e alla fine ritira il denaro di chi non ha risolto l’enigma.
table_say_so: Avvisa prima di usare un gettone o di dare la soluzione.
table_host: Se il conduttore non gioca, può controllare la risposta direttamente in «Soluzioni».
bankrupt: Bancarotta
lose_turn: Passamano
prize: Premio
free_spin: Giro extra
boards: Tabelloni
host_cards: Carte del conduttore
kit: Costruisci il gioco
kit_needs: >-
  Servono un taglierino, un righello di metallo, un tappetino da taglio, colla, gommini adesivi,
  una matita e una graffetta. Il taglierino è per gli adulti.
kit_paper: >-
  Stampa su un solo lato, a grandezza reale. Usa cartoncino da almeno 160 g/m² per le pagine
  {first}–{last} e carta comune per le altre.
kit_work: La cornice ha {flaps} alette, che richiedono {cuts} tagli. Calcola circa {minutes} minuti.
frame: Cornice
kit_cut: >-
  Non rifilare la pagina della cornice. Ritaglia la tacca in alto, l’etichetta bianca e tutte
  le fessure bianche. Poi taglia le linee continue di ogni aletta numerata, ma non quella
  tratteggiata in alto.
kit_fold: >-
  Incidi ogni linea tratteggiata con il dorso del taglierino. Infila un dito nella fessura,
  solleva l’aletta e ripiegala del tutto.
kit_stops: >-
  Taglia la tacca nella base. Ritaglia gli spessori e incollali a coppie. Incolla due coppie
  proprio contro il bordo sinistro dell’area scura, due contro il destro e due contro quello
  in basso.
kit_glue: >-
  Metti la colla solo sugli spessori e appoggia sopra la cornice, allineata alla base. Ora
  hai una tasca aperta in alto.
kit_load: >-
  Ritaglia il coprischeda. Mettilo su una scheda senza leggere gli enigmi, infila entrambi
  nella tasca, poi prendi il coprischeda dalla tacca e sfilalo. Rimettilo prima di voltare
  la scheda.
kit_shut: >-
  Dopo ogni manche, richiudi le alette usate. Fermale con un pezzetto di gommino sul taglio
  laterale.
kit_wheel: >-
  Appoggia la ruota sul tavolo. Punta una matita al centro, dentro una graffetta, e dai un
  colpetto alla graffetta. Se si ferma su una linea, ripeti. Ritaglia banconote e gettoni.
cut: taglia
fold: piega
cut_out: ritaglia
backing: Base
stops: Spessori
shield: Coprischeda
wheel: Ruota
money: Banconote
tokens: Gettoni
calibration: Adatta alla tua cornice
measure_help: >-
  Metti una scheda originale a faccia in su, con un enigma diritto. Prendi ogni misura in
  millimetri e scrivila nel modello della pagina seguente. Infila la scheda nella cornice
  e ricalca a matita qualche casella aperta, per vedere dove cade.
measure_pitch: >-
  Per il passo, misura dal bordo sinistro della prima casella a quello dell’ultima e dividi
  per il numero di intervalli. È molto più preciso che misurarne uno solo.
fill_in: Il tuo modello di tabellone
fill_in_help: >-
  Copia questo testo in un file di nome my-frame.yaml accanto alla raccolta, e nella raccolta
  scrivi «board: my-frame.yaml». Usa il punto per i decimali. I valori attuali sono a destra.
  Poi crea di nuovo queste pagine e prova la scheda a griglia nella cornice.
grid_help: >-
  Ogni riquadro indica il suo angolo in alto a sinistra in mm, in orizzontale e poi in verticale.
target: Allineamento fronte-retro
target_front: >-
  Stampa questa pagina e la successiva sullo stesso foglio, proprio come stampi le schede.
  Poi leggi il retro.
target_back: >-
  Tieni il foglio diritto in controluce, con questo lato verso di te. Leggi dove cade la croce
  del fronte sulle due scale: X in orizzontale e Y in verticale. Aggiungi i valori allo scostamento
  qui sotto e rigenera i PDF con la somma.
refeed: Prova fronte-retro
refeed_front: >-
  Stampa i fronti. Rimetti i due fogli insieme nella stampante, senza riordinarli, e nota
  come li giri. Poi stampa il retro.
refeed_leaf: Foglio {number}, {side}
refeed_top: Questo bordo è in alto su entrambi i lati
refeed_same_side: Se le due stampe sono sullo stesso lato, capovolgi i fogli quando li rimetti.
refeed_upside_down: Se le frecce puntano a bordi opposti, inserisci i fogli dall’altra estremità.
refeed_order: Se i due lati hanno numeri diversi, stampa il retro dei fogli in ordine inverso.
refeed_done: Quando è tutto a posto, fai esattamente lo stesso con gli altri file.
report: Riepilogo delle soluzioni
report_spoils: 'Questo riepilogo mostra tutte le soluzioni: non farlo vedere ai giocatori.'
letter_frequencies: Frequenza delle lettere, in %
this_set: questa raccolta
the_language: la lingua
categories: Categorie
other_categories: Tutte le altre
lengths: Lunghezza in lettere
difficulty: Difficoltà
rating: 'Difficoltà {difficulty} · turni: {turns}'
warning_giveaway: questo enigma è troppo facile
warning_slog: questo enigma è troppo difficile
warning_lopsided_sheet: questo enigma è molto più difficile di un altro della sua scheda
warning_uneven_sheets: alcune schede sono molto più difficili di altre
warning_short_sheet: l’ultima scheda ha meno di quattro enigmi
warning_no_word_list: >-
  l’ortografia non è stata controllata, perché manca un dizionario per questa lingua
warning_low_contrast: alcuni colori del tema rendono il testo poco leggibile
warning_not_utf8: >-
  il file non è salvato come UTF-8: controlla che le lettere accentate siano giuste
worksheets: Fogli di esercizi
name: Nome
answer_key: Soluzioni degli esercizi
pads: Blocchetti
called_help_no_buying: Barra ogni lettera chiamata. Le vocali sono cerchiate.
kit_spin: >-
  Appoggia la ruota sul tavolo. Punta una matita al centro, dentro una graffetta, e dai un
  colpetto alla graffetta. Se si ferma su una linea, ripeti.
look_up_accent: >-
  La lettera tra parentesi è quella da scrivere: «5({letter})» significa che nella casella
  5 va {letter}.
look_up_marks_open: >-
  Un segno nero sotto una casella indica che nasconde qualcosa da chiamare. Un segno a righe
  indica che si vede dall’inizio: apri subito quella casella. Non aprire mai una casella senza
  segno.
rule_players:
  one: Questo gioco è per {count} giocatore o squadra.
  other: Questo gioco è per {count} giocatori o squadre.
rule_alone: Giochi in solitario. Vedi quanto riesci a vincere entro la fine della manche {rounds}.
rule_win: >-
  Vince chi ha guadagnato di più dopo la manche {rounds}; in caso di parità si vince insieme.
rule_win_points: Vince chi ha più punti dopo la manche {rounds}; in caso di parità si vince insieme.
rule_category: Annuncia la categoria all’inizio di ogni manche.
rule_turn_no_buying: >-
  Quando tocca a te, gira la ruota o dai la soluzione. Continua finché non perdi il turno.
rule_turn_once: >-
  Quando tocca a te, gira la ruota, compra una vocale o dai la soluzione. Dopo aver chiamato
  una lettera, in quel turno non puoi più girare: compra una vocale, risolvi o passa.
rule_turn_once_no_buying: >-
  Quando tocca a te, gira la ruota o dai la soluzione. Hai una sola lettera per turno: dopo,
  risolvi o passa.
rule_spin_points: >-
  Se la ruota si ferma su un numero, chiama una consonante. Se è nell’enigma, il conduttore
  apre le sue caselle e tu guadagni quei punti per ognuna.
rule_spin_any: >-
  Se la ruota si ferma su un importo, chiama una lettera qualsiasi, vocale o consonante. Se
  è nell’enigma, il conduttore apre le sue caselle e tu guadagni l’importo per ognuna.
rule_spin_any_points: >-
  Se la ruota si ferma su un numero, chiama una lettera qualsiasi, vocale o consonante. Se
  è nell’enigma, il conduttore apre le sue caselle e tu guadagni quei punti per ognuna.
rule_vowel_points: >-
  Una vocale costa {price}, non importa quante volte compare. La paghi con i punti vinti nella
  manche e non ti fa guadagnare nulla.
rule_miss: >-
  Perdi il turno se chiami una lettera che non c’è o è già stata chiamata, se sbagli la soluzione
  o se scade il tempo.
rule_unbought: Perdi il turno anche se chiami una vocale senza comprarla.
rule_lose_turn: Se esce «{lose_turn}», tocca al giocatore successivo.
rule_bankrupt: Se esce «{bankrupt}», perdi il turno e tutto ciò che hai guadagnato nella manche.
rule_solve_points: >-
  La soluzione giusta chiude la manche. Chi risolve tiene i punti vinti nella manche (almeno
  {minimum}). Gli altri perdono i propri.
rule_labels: 'Uno spicchio con una scritta vale il suo importo: {wedges}.'
rule_digits: Anche le cifre sono nascoste. Si chiamano come le consonanti.
rule_open: Le lettere aperte dall’inizio contano come chiamate.
before_and_after: Prima e dopo
rule_before_and_after: >-
  Nella categoria «{category}», la fine di un’espressione è l’inizio di un’altra.
before_and_after_example: Per esempio, STELLA DI MARE e MARE MOSSO danno STELLA DI MARE MOSSO.
table_jobs_points: >-
  Scegliete un conduttore e qualcuno che tenga il punteggio; entrambi possono anche giocare.
  Il conduttore cerca ogni lettera, apre le sue caselle e la barra in «Lettere chiamate».
table_say: Avvisa prima di dare la soluzione.
rule_schedule: 'Si giocano queste manche in ordine, ognuna con l’enigma successivo:'
rule_start_toss_up: >-
  Chi ha vinto l’ultima sfida al pulsante comincia la successiva manche con la ruota. Altrimenti
  comincia il giocatore a sinistra di chi ha cominciato la volta prima. La prima volta tutti
  girano e comincia chi ottiene di più. Si gioca in senso orario.
wheel_round: Manche con la ruota
toss_up: Sfida al pulsante
rule_toss_up: >-
  Nessuno gira né chiama lettere. Il conduttore apre una casella al secondo e si ferma appena
  qualcuno bussa sul tavolo.
rule_toss_up_answer: >-
  Quel giocatore ha {solve} secondi per una sola risposta. Se indovina, vince il premio della
  manche. Se sbaglia, esce dalla manche e il conduttore continua. Se tutti sono fuori o nessuno
  ci arriva, non vince nessuno.
table_toss_up: >-
  Il conduttore legge le caselle da «{orders}», dove non compaiono lettere. Senza cornice,
  un conduttore che non gioca scrive le lettere seguendo la sua carta.
toss_up_orders: Caselle della sfida al pulsante
toss_up_help: Trova il numero dell’enigma e apri le sue caselle una alla volta, in quest’ordine.
hints: Indizi
speed_up: Manche lampo
rule_speed_up: >-
  Chi comincia gira finché esce un importo; gli altri spicchi non contano. Si aggiunge l’extra
  indicato per questa manche. Ogni consonante ora vale quella somma per casella, e nessuno
  gira più.
rule_speed_up_turn: >-
  A turno, a partire da chi ha girato, ognuno chiama una lettera. Le vocali sono gratis e
  non fanno guadagnare nulla. Se la tua lettera è nuova ed è nell’enigma, hai {letter} secondi
  per una risposta. Puoi anche rispondere invece di chiamare una lettera. Se non risolvi l’enigma,
  tocca al giocatore successivo.
rule_speed_up_tokens: I gettoni non si usano.
race: Gara
rule_goal_race: >-
  C’è una parola o una frase nascosta, di cui conosci solo la categoria. Le lettere compaiono
  una alla volta e tutti provano a indovinare insieme. Prima indovini, più guadagni.
table_jobs_race: >-
  Scegliete un conduttore, che non gioca. Date carta e penna a ogni giocatore o squadra.
rule_race: >-
  Nessuno gira né chiama lettere. Il conduttore apre una casella alla volta, con una pausa
  dopo ognuna.
rule_race_answer: >-
  Quando pensi di sapere la soluzione, scrivila e mostrala solo al conduttore, che la controlla
  in «Soluzioni». Se sbagli, aspetta la lettera successiva prima di riprovare.
rule_race_score: >-
  La risposta giusta vale {amount} per ogni lettera ancora nascosta, e comunque almeno {amount}.
rule_race_scores: >-
  La risposta giusta vale l’importo della gara per ogni lettera ancora nascosta, e comunque
  almeno una volta.
rule_race_end: La gara finisce quando tutti hanno indovinato o si sono arresi.
quick_race: >-
  Nessuno gira. Cerca le lettere della striscia da sinistra a destra e riempi una casella
  alla volta. Quando sai la soluzione, scrivila di nascosto, con il numero di caselle ancora
  vuote.
window_orders: L’ordine delle caselle
rule_prize: >-
  Se esce «{prize}», vinci il prossimo premio, se ce ne sono ancora, e resta tuo. Il tuo turno
  continua.
rule_prizes: 'I premi non contano per il punteggio. Si vincono in quest’ordine: {prizes}.'
rule_no_prizes: Se esce «{prize}», il tuo turno continua.
rule_solve_all_bank: >-
  La soluzione giusta chiude la manche. Ognuno tiene ciò che ha guadagnato e chi risolve riceve
  {minimum} in più.
rule_give_up_all_bank: >-
  Se nessuno ci arriva, la manche si abbandona. Ognuno tiene ciò che ha guadagnato.
quick_solved_all_bank: >-
  Ognuno tiene i punti della manche e chi risolve riceve {minimum} in più. La prossima manche
  parte da chi è a sinistra di chi ha cominciato questa.
quick_solved_alone_all_bank: >-
  Se risolvi l’enigma, tieni i punti della manche e ricevi {minimum} in più.
quick_no_lives_all_bank: >-
  Se finisci le vite, tieni i punti della manche. Cerca le altre lettere per vedere la soluzione.
rule_start_first: >-
  Comincia il primo giocatore o la prima squadra sul segnapunti e si gioca in senso orario.
  Ogni nuova manche parte da chi è a sinistra di chi ha cominciato la precedente. Annuncia
  la categoria prima di ogni manche.
rule_start_first_toss_up: >-
  Chi ha vinto l’ultima sfida al pulsante comincia la successiva manche con la ruota. Altrimenti
  comincia il giocatore a sinistra di chi ha cominciato la volta prima o, all’inizio, il primo
  dell’elenco. Si gioca in senso orario.
quick_start_first: Comincia il primo dell’elenco. Si gioca in senso orario.
rule_win_repeat: >-
  Vince chi ha il punteggio più alto dopo l’ultimo enigma; in caso di parità si vince insieme.
rule_end_repeat: Si gioca una manche per ogni enigma, o finché c’è tempo. Poi si sommano i punteggi.
rule_schedule_repeat: >-
  Si giocano queste manche in ordine, ognuna con l’enigma successivo, poi si ricomincia da
  capo:
bonus_round: Finale
rule_bonus: >-
  Gioca solo chi ha il totale più alto. In caso di parità, gioca chi viene prima sul segnapunti.
rule_bonus_open: 'Il conduttore apre prima queste lettere: {letters}.'
rule_bonus_pick: >-
  Il giocatore chiama altre lettere, tutte insieme, e il conduttore apre anche quelle. Consonanti:
  {consonants}. Vocali: {vowels}.
rule_bonus_answer: >-
  Il giocatore ha {solve} secondi per dare quante risposte vuole. Se indovina, vince il premio
  della manche.
table_bonus: >-
  Prima che parta il tempo, un altro giocatore legge la soluzione per giudicare le risposte.
lookup: Pagina di ricerca
lookup_title: Come cercare una lettera
lookup_step_strip: >-
  Esempio: chiami la {letter}. Trovala sulla striscia dell’enigma e barrala. La sua chiave
  è {number}.
lookup_step_table: >-
  Cerca {number} nella tabella. Un trattino, come per {other}, indica che la lettera non c’è.
lookup_step_board: >-
  {number} dà {first} e {second}: la {letter} compare due volte. Scrivila nelle caselle {first}
  e {second}.
lookup_frame: Con la cornice, apri invece le caselle con quei numeri.
lookup_accent: >-
  Il segno tra parentesi è un accento: «5(´)» significa che la lettera nella casella 5 ha
  l’accento ´.
lookup_check_title: Come controllare una risposta
lookup_check: >-
  Per risolvere, di’ la risposta ad alta voce, poi controllala tu, in silenzio. Cerca le lettere
  mancanti nell’ordine delle caselle, senza pagare né barrare nulla. Fermati alla prima che
  non è esattamente nelle caselle che ti aspetti: la risposta è sbagliata e il turno passa.
  Se corrispondono tutte, l’enigma è risolto.
lookup_toss_up: >-
  Nella sfida al pulsante, cerca le lettere della striscia da sinistra a destra e riempi una
  casella alla volta. Con la cornice, basta aprire le caselle segnate in qualsiasi ordine.
hints_upside_down: Indizi (capovolgi la pagina)
quick: Partita veloce
quick_aim: Lo scopo
quick_goal: >-
  Ogni enigma è una parola o frase nascosta, con una lettera per casella. La categoria è il
  tuo indizio. Chiama le lettere a turno e dai la soluzione prima degli altri.
quick_goal_alone: >-
  Ogni enigma è una parola o frase nascosta, con una lettera per casella. La categoria è il
  tuo indizio. Chiama le lettere e trova la soluzione prima di finire le vite.
quick_pages: >-
  Prendi questa pagina, una di enigmi e la sua tabella di ricerca. Nessuna mostra le soluzioni.
quick_spinner: >-
  Per girare, punta una matita al centro della ruota, dentro una graffetta, e dai un colpetto
  alla graffetta. Se si ferma su una linea, ripeti.
quick_rings: >-
  Nella prima manche con la ruota vale l’anello esterno, poi ogni volta quello subito più
  interno.
quick_first_wheel: Usa questa ruota in ogni manche.
quick_names: Scrivi i nomi in fondo alla pagina, dove si segnano i punti.
quick_order: A ogni manche si cambia enigma.
quick_start: >-
  Tutti girano una volta e comincia chi ottiene di più; in caso di parità si rigira. Si gioca
  in senso orario.
quick_start_toss_up: >-
  Chi vince una sfida al pulsante comincia la successiva manche con la ruota. Se nessuno ha
  ancora cominciato o vinto, parte chi fa il giro più alto. Si gioca in senso orario.
quick_choose: 'Scegli una mossa, oppure passa:'
quick_choose_alone: 'Scegli una mossa:'
quick_spin: >-
  Gira e chiama una consonante. Cercala nella tabella e scrivila. Vinci l’importo uscito per
  ogni casella riempita: aggiungilo ai tuoi punti della manche.
quick_spin_any: >-
  Gira e chiama una lettera qualsiasi. Cercala nella tabella e scrivila. Vinci il numero uscito
  per ogni casella riempita: aggiungilo ai tuoi punti della manche.
quick_vowel: >-
  Compra una vocale (le lettere cerchiate), se hai {price} in questa manche. Togli {price}
  dai tuoi punti e cercala. Le vocali non fanno guadagnare.
quick_solve: 'Risolvi: di’ tutta la soluzione e controllala come spiega la pagina della tabella.'
quick_go_on: Se la tua lettera c’è, scegli di nuovo.
quick_once: >-
  Se la tua lettera c’è, puoi comprare una vocale, risolvere o passare, ma non girare di nuovo.
quick_once_no_buying: Se la tua lettera c’è, puoi risolvere o passare, ma non girare di nuovo.
quick_miss: Perdi il turno se la lettera non c’è o è già stata chiamata, o se sbagli la soluzione.
quick_miss_alone: >-
  Barra una vita se la lettera non c’è o è già stata chiamata, o se sbagli la soluzione.
quick_lose_turn: Anche con «{lose_turn}» perdi il turno.
quick_lose_turn_alone: Anche con «{lose_turn}» perdi una vita.
quick_bankrupt: Con «{bankrupt}» perdi il turno e i punti della manche.
quick_bankrupt_alone: Con «{bankrupt}» perdi una vita e i punti della manche.
quick_token: >-
  «{free_spin}»: disegna una stella accanto al tuo nome e scegli di nuovo. Invece di perdere
  il turno, puoi barrare una stella e rigirare.
quick_token_alone: >-
  «{free_spin}»: disegna una stella e scegli di nuovo. Puoi barrare una stella al posto di
  una vita e rigirare.
quick_token_saves: Una stella salva anche i tuoi punti da «{bankrupt}».
quick_token_saves_not: Una stella non ti ridà i punti persi con «{bankrupt}».
quick_tokens_returned: Le stelle valgono solo fino a fine manche.
quick_example: >-
  Anna ottiene {amount} e chiama la {consonant}. La tabella dà due caselle, quindi Anna ha
  {total}.
quick_example_alone: Anna gira di nuovo, chiama una lettera che non c’è e barra una vita.
quick_toss_up: >-
  Nessuno gira. Cerca le lettere della striscia da sinistra a destra e riempi una casella
  alla volta. Per rispondere, bussa sul tavolo. Se indovini vinci il premio; se sbagli esci
  dalla manche.
quick_speed_up: >-
  Chi comincia gira finché esce un importo e aggiunge l’extra del segnapunti. A turno si chiama
  una lettera. Una consonante vale quella somma per casella; le vocali sono gratis. Se c’è,
  puoi dare una risposta.
quick_bonus: Gioca solo chi è in testa.
quick_bonus_open: Prima inserisci {letters}.
quick_bonus_pick: >-
  Poi scegli altre lettere da inserire (consonanti: {consonants}, vocali: {vowels}).
quick_bonus_answer: >-
  Dai quante risposte vuoi in {solve} secondi, poi controllale. Se una è giusta, vinci il
  premio.
quick_solved: >-
  Chi risolve tiene i punti della manche; se ha meno di {minimum}, scrive {minimum}. Gli altri
  cancellano i propri. La prossima manche parte da chi è a sinistra di chi ha cominciato questa.
quick_solved_alone: >-
  Se risolvi l’enigma, tieni i punti della manche; se hai meno di {minimum}, scrivi {minimum}.
quick_no_lives: >-
  Se finisci le vite, la manche vale zero. Cerca le altre lettere per vedere la soluzione.
quick_end: Dopo la manche {rounds}, somma i punti. Vince il totale più alto.
quick_end_alone: Dopo la manche {rounds}, somma i punti. Riuscirai a fare meglio la prossima volta?
quick_game: Partita
quick_lives: Vite
quick_table: Tabella di ricerca
quick_table_help: >-
  Sotto ogni enigma c’è una striscia di lettere, e ogni lettera ha un numero: la sua chiave.
  La tabella qui sotto mescola le chiavi di tutti gli enigmi, quindi non importa se vedi le
  altre righe.
word_bank: Scegli tra queste soluzioni
codebreakers: Enigmi cifrati
code_help: >-
  In questa pagina, a numero uguale corrisponde lettera uguale. Comincia dall’enigma {puzzle}.
  Scrivi ogni lettera che trovi nella tabella e in tutte le caselle con il suo numero.
code_accents: L’accento non cambia il numero di una lettera.
code_digits: Alcuni numeri corrispondono a cifre.
code_of_page: 'Pagina {page}: {code}'
