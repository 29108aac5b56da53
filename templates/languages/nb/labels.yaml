phrase: Uttrykk
# Sheets
puzzle: Oppgave
puzzle_number: Oppgave {number}
puzzles: Oppgaver
sheet: Ark
sheet_number: Ark {number}
sheets: Ark
edition: Utgave {edition}
front: forside
back: bakside
one_sided_card: "kort {number} av 2: klipp det ut, og bruk det for seg"
no_puzzle: Ingen oppgave her
ruler: 100 mm i faktisk størrelse
# Charts and solutions
default_title: Snurr og gjett
booklet: Regler, bokstavtabeller og løsninger
charts: Bokstavtabeller
chart_key: oppgave · antall · luker
absent: ingen
solutions: Løsninger
ending_in: Nummer som slutter på {digit}
looking_up: Slik slår du opp
look_up_letter: >-
  Bokstaver: Finn bokstaven i kanten av siden, og deretter oppgavens nummer. «3× 4 17 22» betyr at
  bokstaven er med tre ganger, i luke 4, 17 og 22. Ikke les mer enn du må.
look_up_solution: >-
  Løsninger: Bla til siden for det siste sifferet i oppgavens nummer. De andre oppgavene på arket
  står på andre sider.
look_up_marks: >-
  Et svart merke under en luke betyr at den skjuler en bokstav. Et stripete merke betyr et siffer
  eller et tegn: Åpne den luken med en gang. Åpne aldri en luke uten merke.
codes: Arkkoder
codes_help: >-
  Sammenlign koden på arket eller tavlen med denne listen før dere spiller. Er kodene ulike, er de
  skrevet ut fra hver sin utgave av oppgavene. Da må dere skrive ut på nytt.
mask: Lesestrimler
mask_help: >-
  Klipp ut strimlene og åpningen i hver av dem. Skyv en strimmel nedover siden, så ser du én linje
  om gangen.
mask_back: Dette er baksiden av lesestrimlene.
called_letters: Brukte bokstaver
called_help: Stryk hver bokstav som blir sagt. Vokalene har ring rundt seg og koster {price}.
score_pad: Poengblokk
player: Spiller
round: Runde
round_number: Runde {number}
total: Sum
# The rules
rules: Slik spiller dere
rule_goal: >-
  Et ord eller uttrykk er skjult bak nummererte luker, og dere vet bare kategorien. Snurr hjulet og
  gjett bokstaver for å åpne lukene, og prøv å bli den første som sier løsningen.
rule_aim: >-
  Spillet er for to eller tre spillere. Den som har vunnet mest etter runde {rounds}, vinner. Står
  det likt, deles seieren.
setting_up: Før dere begynner
setup_money: >-
  Alle begynner på null. Dere trenger ikke lekepenger: Banksjefen kan føre regnskap på papir.
setup_tokens: Mynter eller knapper kan brukes som brikker.
setup_frame: >-
  Med ramme: Sett inn et ark uten å lese det. Etiketten viser oppgavens nummer og kategori. Arket
  har fire oppgaver, én til hver runde. Snu det opp ned til den andre, vend det til den tredje, og
  snu det opp ned igjen til den fjerde.
setup_frame_one_sided: >-
  Med ramme: Sett inn et kort uten å lese det. Etiketten viser oppgavens nummer og kategori. Hver
  runde har sin oppgave. Snu kortet opp ned til den andre, og ta neste kort til den tredje og
  fjerde.
setup_boards: >-
  Uten ramme: Legg en utskrevet tavle der alle ser den, en ny for hver runde. De nummererte rutene
  er lukene. Dere åpner en luke ved å skrive bokstaven i ruten.
rule_start: >-
  Alle snurrer én gang, og den som får høyest beløp, begynner. Står det likt, snurrer de det
  gjelder, på nytt. Turen går med klokka. Hver ny runde begynner hos spilleren til venstre for den
  som begynte forrige. Les opp kategorien før hver runde.
a_turn: Slik går en tur
rule_turn: >-
  Når det er din tur, kan du snurre, kjøpe en vokal eller løse oppgaven. Du fortsetter til du mister
  turen.
rule_spin: >-
  Når hjulet stopper på et beløp, sier du en konsonant. Er den med i oppgaven, åpner programlederen
  lukene, og du får beløpet én gang for hver luke.
rule_vowel: >-
  En vokal koster {price}, uansett hvor mange ganger den er med. Du betaler med det du har tjent i
  runden, og tjener ingenting på den.
rule_clock: Du har {letter} sekunder på å si en bokstav og {solve} sekunder på å si løsningen.
rule_lose: >-
  Du mister turen hvis du sier en bokstav som ikke er med eller er sagt før, sier en vokal uten å
  kjøpe den, gjetter feil eller bruker for lang tid, og hvis hjulet stopper på «{lose_turn}» eller
  «{bankrupt}». Ved «{bankrupt}» mister du også det du har tjent i runden.
rule_token: >-
  Stopper hjulet på «{free_spin}», får du en brikke (det finnes {tokens}) og fortsetter. Når du
  mister turen, kan du levere inn en brikke og snurre igjen.
rule_no_tokens: >-
  Dette spillet har ingen brikker. Stopper hjulet på «{free_spin}», fortsetter du bare.
rule_token_saves: Brikken gir deg tilbake pengene du nettopp mistet på «{bankrupt}».
rule_token_saves_not: Brikken gir deg ikke tilbake penger du mistet på «{bankrupt}».
rule_tokens_kept: Du beholder brikkene fra runde til runde.
rule_tokens_returned: Brikkene leveres tilbake etter hver runde.
an_example: Et eksempel
example_spin: >-
  Kim snurrer, får {amount} og sier {consonant}. Programlederen slår opp {consonant} for denne
  oppgaven, ser at bokstaven er med to ganger, og åpner begge lukene. Nå har Kim {total}.
example_vowel: >-
  Kim kjøper vokalen {vowel} for {price} og har {rest} igjen. Den er med én gang, så Kim får
  fortsette.
example_miss: Kim snurrer igjen og sier en bokstav som ikke er med. Da går turen videre.
example_pass: Kim vet ikke løsningen ennå og står over. Da går turen videre.
the_end: Slik vinner du
rule_check_answer: >-
  Si hele løsningen høyt. Programlederen slår opp bokstavene som mangler, én om gangen og uten å si
  noe, og stopper ved den første som ikke står der du sa. Slik ser ingen fasiten, og du mister bare
  turen om du gjetter feil.
rule_solve: >-
  Riktig løsning avslutter runden. Den som løser oppgaven, beholder det hen har tjent i runden, og
  får minst {minimum}. Skriv summen på poengblokken. De andre leverer tilbake det de har tjent i
  runden.
rule_give_up: Står alle fast, kan dere gi opp runden. Da får ingen noe.
rule_end: >-
  Spillet er slutt etter runde {rounds}. Legg sammen det hver spiller har vunnet, og kår vinneren.
rule_wheel: "{rounds}: et hjul med {least} til {most}."
round_onwards: Fra runde {round}
table_covers: Lukk alle lukene før du setter inn eller snur et ark.
table_jobs: >-
  Velg en banksjef og en programleder; begge kan spille selv. Banksjefen betaler ut underveis, og
  tar etter runden tilbake pengene fra dem som ikke løste oppgaven. Programlederen slår opp hver
  bokstav, åpner lukene og stryker bokstaven under «Brukte bokstaver».
table_say_so: Si fra før du bruker en brikke eller prøver å løse oppgaven.
table_host: En programleder som ikke spiller, kan heller sjekke svaret under «Løsninger».
bankrupt: Konkurs
lose_turn: Mist turen
prize: Premie
free_spin: Ekstra snurr
# Boards and host cards
boards: Tavler
host_cards: Programlederkort
# The kit
kit: Lag spillet
kit_needs: >-
  Du trenger hobbykniv, stållinjal, skjærematte, lim, lærertyggis, en blyant og en binders. Bare
  voksne skal bruke kniven.
kit_paper: >-
  Skriv ut ensidig, i faktisk størrelse. Bruk kartong på minst 160 g/m² til side {first}–{last}, og
  vanlig papir til resten.
kit_work: >-
  Rammen har {flaps} luker, og du må skjære {cuts} snitt. Regn med omtrent {minutes} minutter.
frame: Ramme
kit_cut: >-
  Ikke klipp til kantene på rammesiden. Skjær ut hakket øverst, den hvite etiketten og alle de hvite
  spaltene. Skjær så langs de heltrukne linjene rundt hver nummererte luke, men ikke langs den
  stiplede linjen øverst.
kit_fold: >-
  Riss langs hver stiplet linje med baksiden av kniven. Stikk en finger i spalten, løft luken og
  brett den helt bakover.
kit_stops: >-
  Skjær ut hakket i bakplaten. Skjær ut mellomleggene og lim dem sammen to og to. Lim to par tett
  inntil venstre kant av det mørke feltet, to inntil høyre kant og to inntil nederste kant.
kit_glue: >-
  Ha lim bare på mellomleggene, og legg rammen oppå, kant i kant med bakplaten. Nå har du en lomme
  som er åpen øverst.
kit_load: >-
  Skjær ut dekkplaten. Legg den over et ark uten å lese oppgavene, skyv begge ned i lommen, ta tak i
  dekkplaten ved hakket og trekk den ut. Skyv den inn igjen før du snur arket.
kit_shut: >-
  Brett de brukte lukene fram igjen etter hver runde. Hold dem lukket med en liten klatt lærertyggis
  over snittet på siden.
kit_wheel: >-
  Legg hjulet flatt. Sett en blyant i midten, gjennom en binders, og knips til bindersen. Stopper
  den på en strek, snurrer du igjen. Klipp ut pengene og brikkene.
cut: skjær
fold: brett
cut_out: skjær ut
backing: Bakplate
stops: Mellomlegg
shield: Dekkplate
wheel: Hjul
money: Penger
tokens: Brikker
# Calibration and the two-sided test
calibration: Tilpass til din egen ramme
measure_help: >-
  Legg et originalt kort med forsiden opp og én oppgave rett vei. Mål hver lengde i millimeter, og
  skriv den inn i malen på neste side. Sett kortet i rammen og tegn rundt noen åpne luker med
  blyant, så ser du hvor de havner.
measure_pitch: >-
  For avstanden (pitch) måler du fra venstre kant av første luke til venstre kant av siste, og deler
  på antall steg mellom dem. Det blir mye mer nøyaktig enn å måle ett steg.
fill_in: Din egen tavlemal
fill_in_help: >-
  Skriv dette i en fil som heter my-frame.yaml, i samme mappe som settet, og skriv «board:
  my-frame.yaml» i settet. Bruk punktum som desimaltegn. Verdiene som gjelder nå, står til høyre.
  Lag så disse sidene på nytt, og prøv rutekortet i rammen.
grid_help: Hver rute viser sitt øvre venstre hjørne i mm, bortover og så nedover.
target: Test av forside mot bakside
target_front: Skriv ut dette arket tosidig, akkurat som oppgavearkene. Les så baksiden.
target_back: >-
  Hold denne siden mot deg, rett vei, opp mot lyset. Les av hvor korset på forsiden treffer de to
  skalaene: X bortover og Y nedover. Legg tallene til forskyvningen nedenfor, og bygg med summen.
refeed: Test av tosidig utskrift
refeed_front: >-
  Skriv ut forsidene. Legg begge arkene tilbake i skriveren som én bunke, uten å sortere dem, og
  merk deg hvordan du snudde den. Skriv så ut baksidene.
refeed_leaf: Ark {number}, {side}
refeed_top: Denne kanten er toppen på begge sider
refeed_same_side: Står begge utskriftene på samme side, snur du bunken når du legger den tilbake.
refeed_upside_down: Peker pilene mot hver sin kant, legger du bunken inn med den andre enden først.
refeed_order: Har de to sidene ulike nummer, skriver du ut baksidene i omvendt rekkefølge.
refeed_done: Når alt stemmer, gjør du akkurat det samme med de andre filene.
# The report
report: Oversikt med fasit
report_spoils: Denne oversikten viser alle løsningene, så hold den unna spillerne.
letter_frequencies: Bokstavfrekvens i prosent
this_set: dette settet
the_language: språket
categories: Kategorier
other_categories: Alle andre
lengths: Lengde i bokstaver
difficulty: Vanskegrad
rating: Vanskegrad {difficulty} · {turns} turer
warning_giveaway: denne oppgaven er for lett
warning_slog: denne oppgaven er for vanskelig
warning_lopsided_sheet: denne oppgaven er mye vanskeligere enn en annen på samme ark
warning_uneven_sheets: noen ark er mye vanskeligere enn andre
warning_short_sheet: det siste arket har færre enn fire oppgaver
warning_no_word_list: stavingen er ikke sjekket, for dette språket har ingen ordliste
warning_low_contrast: noen av fargene i temaet gjør teksten vanskelig å lese
warning_not_utf8: filen er ikke lagret som UTF-8, så sjekk at æ, ø og å er riktige
# Worksheets and pads
worksheets: Arbeidsark
name: Navn
answer_key: Fasit
pads: Blokker
called_help_no_buying: Stryk hver bokstav som blir sagt. Vokalene har ring rundt seg.
kit_spin: >-
  Legg hjulet flatt. Sett en blyant i midten, gjennom en binders, og knips til bindersen. Stopper
  den på en strek, snurrer du igjen.
look_up_accent: >-
  En bokstav i parentes er den du skal skrive: «5({letter})» betyr at luke 5 skjuler {letter}.
look_up_marks_open: >-
  Et svart merke under en luke betyr at den skjuler noe dere skal gjette. Et stripete merke betyr at
  luken skal være åpen fra start: Åpne den med en gang. Åpne aldri en luke uten merke.
# The rules of games that differ from the boxed one
rule_players:
  one: Dette spillet er for {count} spiller eller lag.
  other: Dette spillet er for {count} spillere eller lag.
rule_alone: Du spiller alene. Se hvor mye du kan vinne før runde {rounds} er over.
rule_win: Den som har vunnet mest etter runde {rounds}, vinner. Står det likt, deles seieren.
rule_win_points: Den som har flest poeng etter runde {rounds}, vinner. Står det likt, deles seieren.
rule_category: Les opp kategorien i starten av hver runde.
rule_turn_no_buying: >-
  Når det er din tur, kan du snurre eller løse oppgaven. Du fortsetter til du mister turen.
rule_turn_once: >-
  Når det er din tur, kan du snurre, kjøpe en vokal eller løse oppgaven. Når du har sagt en bokstav,
  kan du ikke snurre mer i den turen, men du kan kjøpe en vokal, løse oppgaven eller stå over.
rule_turn_once_no_buying: >-
  Når det er din tur, kan du snurre eller løse oppgaven. Du får si én bokstav per tur. Etterpå kan
  du løse oppgaven eller stå over.
rule_spin_points: >-
  Når hjulet stopper på et tall, sier du en konsonant. Er den med i oppgaven, åpner programlederen
  lukene, og du får så mange poeng for hver luke.
rule_spin_any: >-
  Når hjulet stopper på et beløp, sier du en bokstav, enten vokal eller konsonant. Er den med i
  oppgaven, åpner programlederen lukene, og du får beløpet én gang for hver luke.
rule_spin_any_points: >-
  Når hjulet stopper på et tall, sier du en bokstav, enten vokal eller konsonant. Er den med i
  oppgaven, åpner programlederen lukene, og du får så mange poeng for hver luke.
rule_vowel_points: >-
  En vokal koster {price}, uansett hvor mange ganger den er med. Du betaler med poengene fra denne
  runden, og får ingen poeng for den.
rule_miss: >-
  Du mister turen hvis du sier en bokstav som ikke er med eller er sagt før, gjetter feil eller
  bruker for lang tid.
rule_unbought: Sier du en vokal uten å kjøpe den, mister du også turen.
rule_lose_turn: Stopper hjulet på «{lose_turn}», går turen videre.
rule_bankrupt: Stopper hjulet på «{bankrupt}», mister du turen og alt du har tjent i runden.
rule_solve_points: >-
  Riktig løsning avslutter runden. Den som løser oppgaven, beholder poengene fra runden og får minst
  {minimum}. De andre mister poengene fra runden.
rule_labels: "Et felt med tekst på teller som tallet som står der: {wedges}."
rule_digits: Sifre er også skjult. Gjett dem som konsonanter.
rule_open: Bokstaver som er åpne fra start, regnes som sagt.
before_and_after: Før og etter
rule_before_and_after: I kategorien «{category}» er slutten på ett uttrykk starten på et annet.
before_and_after_example: >-
  For eksempel blir SOVE SOM EN STEIN og STEIN I SKOEN til SOVE SOM EN STEIN I SKOEN.
table_jobs_points: >-
  Velg en programleder og en som fører poengene; begge kan spille selv. Programlederen slår opp hver
  bokstav, åpner lukene og stryker bokstaven under «Brukte bokstaver».
table_say: Si fra før du prøver å løse oppgaven.
# The rounds of a show
rule_schedule: "Spill disse rundene i rekkefølge, hver på neste oppgave:"
rule_start_toss_up: >-
  Den som vant siste kappgjetting, begynner neste runde der hjulet brukes. Ellers begynner spilleren
  til venstre for den som begynte sist. Første gang snurrer alle, og den som får høyest beløp,
  begynner. Turen går med klokka.
wheel_round: Runde med hjulet
toss_up: Kappgjetting
rule_toss_up: >-
  Ingen snurrer eller sier bokstaver. Programlederen åpner én luke i sekundet, og stopper så snart
  noen banker i bordet.
rule_toss_up_answer: >-
  Den som banket, har {solve} sekunder på ett svar. Riktig svar gir rundens premie. Den som svarer
  feil, er ute av runden, og programlederen fortsetter. Er alle ute eller står fast, vinner ingen.
table_toss_up: >-
  Programlederen leser lukene fra «{orders}», som ikke viser noen bokstaver. Uten ramme skriver
  programlederen inn bokstavene fra programlederkortet, og kan da ikke spille selv.
toss_up_orders: Luker til kappgjettingen
toss_up_help: Finn oppgavens nummer, og åpne lukene én for én i denne rekkefølgen.
hints: Ledetråder
speed_up: Lynrunde
rule_speed_up: >-
  Den som begynner, snurrer til hjulet stopper på et beløp; andre felt teller ikke. Legg til bonusen
  for runden. Hver konsonant gir nå denne summen, én gang for hver luke, og ingen snurrer mer.
rule_speed_up_turn: >-
  Alle sier én bokstav etter tur, og den som snurret, begynner. En vokal koster ingenting og gir
  ingenting. Er bokstaven ny og med i oppgaven, har du {letter} sekunder på ett svar. Du kan også
  svare i stedet for å si en bokstav. Alt annet enn riktig løsning sender turen videre.
rule_speed_up_tokens: Brikkene brukes ikke.
race: Kappløp
rule_goal_race: >-
  Et ord eller uttrykk er skjult, og dere vet bare kategorien. Bokstavene kommer fram én og én, og
  alle gjetter samtidig. Jo tidligere du svarer riktig, desto mer får du.
table_jobs_race: Velg en programleder, som ikke spiller selv. Gi hver spiller eller hvert lag noe å skrive på.
rule_race: Ingen snurrer eller sier bokstaver. Programlederen åpner én luke om gangen, og venter litt etter hver.
rule_race_answer: >-
  Når du tror du vet svaret, skriver du det ned og viser det bare til programlederen, som sjekker det
  under «Løsninger». Svarer du feil, må du vente på neste bokstav før du prøver igjen.
rule_race_score: Riktig svar gir {amount} for hver bokstav som fortsatt er skjult, og minst {amount}.
rule_race_scores: >-
  Riktig svar gir kappløpets beløp for hver bokstav som fortsatt er skjult, og minst én gang.
rule_race_end: Kappløpet er slutt når alle har svart riktig, eller resten gir opp.
quick_race: >-
  Ingen snurrer. Slå opp bokstavene fra venstre mot høyre, og fyll inn én rute om gangen. Når du vet
  svaret, skriver du det ned i skjul, sammen med antallet ruter som fortsatt er tomme.
window_orders: Rekkefølgen på lukene
rule_prize: Stopper hjulet på «{prize}», vinner du neste premie, om det er flere igjen, og beholder den. Du fortsetter turen.
rule_prizes: "Premiene teller ikke med i summen. De deles ut i denne rekkefølgen: {prizes}."
rule_no_prizes: Stopper hjulet på «{prize}», fortsetter du turen.
rule_solve_all_bank: >-
  Riktig løsning avslutter runden. Alle beholder det de har tjent i runden, og den som løste oppgaven,
  får {minimum} ekstra.
rule_give_up_all_bank: Står alle fast, kan dere gi opp runden. Alle beholder det de har tjent i den.
quick_solved_all_bank: >-
  Alle beholder summen sin for runden, og den som løser oppgaven, får {minimum} ekstra. Spilleren
  til venstre for den som begynte denne runden, begynner neste.
quick_solved_alone_all_bank: Løser du oppgaven, beholder du summen for runden, og får {minimum} ekstra.
quick_no_lives_all_bank: >-
  Er livene brukt opp, beholder du summen for runden. Slå opp resten av bokstavene for å se svaret.
rule_start_first: >-
  Spilleren eller laget som står først på poengblokken, begynner, og turen går med klokka. Hver ny runde
  begynner til venstre for den som begynte forrige. Les opp kategorien før hver runde.
rule_start_first_toss_up: >-
  Den som vant siste kappgjetting, begynner neste runde der hjulet brukes. Ellers begynner spilleren
  til venstre for den som begynte sist, eller første gang den som står øverst. Turen går med klokka.
quick_start_first: Den som står først på listen, begynner. Turen går med klokka.
rule_win_repeat: Den som har mest etter siste oppgave, vinner. Står det likt, deles seieren.
rule_end_repeat: Spill én runde for hver oppgave, eller til tiden er ute. Legg så sammen.
rule_schedule_repeat: "Spill disse rundene i rekkefølge, hver på neste oppgave, og begynn så forfra:"
bonus_round: Finale
rule_bonus: >-
  Den som har høyest sum, spiller alene. Står det likt, er det den som står først på poengblokken.
rule_bonus_open: "Programlederen åpner først disse bokstavene: {letters}."
rule_bonus_pick: >-
  Spilleren sier flere bokstaver, alle på én gang, og programlederen åpner dem også. Konsonanter:
  {consonants}. Vokaler: {vowels}.
rule_bonus_answer: >-
  Spilleren har {solve} sekunder og kan svare så mange ganger som helst. Riktig svar gir rundens premie.
table_bonus: Før tiden starter, slår en annen spiller opp løsningen for å kunne sjekke svarene.
# The look-up page
lookup: Oppslagsside
lookup_title: Slik slår dere opp en bokstav
lookup_step_strip: "Eksempel: Du sier {letter}. Finn den i oppgavens bokstavrad, og stryk den. Nøkkelen er {number}."
lookup_step_table: Finn {number} i tabellen. En strek, som ved {other}, betyr at bokstaven ikke er med.
lookup_step_board: >-
  {number} gir {first} og {second}, så {letter} er med to ganger. Skriv den inn i rute {first} og
  rute {second}.
lookup_frame: Har dere ramme, åpner dere lukene med disse numrene i stedet.
lookup_accent: "Et tegn i parentes er en aksent: «5(´)» betyr at bokstaven i rute 5 har ´ over seg."
lookup_check_title: Slik sjekker dere et svar
lookup_check: >-
  Vil du løse oppgaven, sier du svaret høyt og sjekker det selv uten å si noe mer. Slå opp
  bokstavene som mangler, i samme rekkefølge som rutene. Det er gratis, og du stryker ingenting.
  Stopp ved første bokstav som ikke står i nøyaktig de rutene du trenger: Da er svaret feil, og
  turen går videre. Stemmer alle, er oppgaven løst.
lookup_toss_up: >-
  I kappgjetting slår dere opp bokstavene fra venstre mot høyre og fyller inn én rute om gangen. Med
  ramme åpner dere bare de merkede lukene i tilfeldig rekkefølge.
hints_upside_down: Hint (snu siden opp ned)
# The quick game
quick: Hurtigspill
quick_aim: Målet
quick_goal: >-
  Hver oppgave skjuler et ord eller uttrykk, med én bokstav i hver nummererte rute. Kategorien er
  ledetråden. Gjett bokstaver etter tur, og bli den første som sier løsningen.
quick_goal_alone: >-
  Hver oppgave skjuler et ord eller uttrykk, med én bokstav i hver nummererte rute. Kategorien er
  ledetråden. Gjett bokstaver, og finn løsningen før livene er brukt opp.
quick_pages: >-
  Legg fram denne siden, en oppgaveside og tabellen som hører til. Ingen av dem viser svarene.
quick_spinner: >-
  Snurr slik: Sett en blyant midt på hjulet, gjennom en binders, og knips til bindersen. Stopper den
  på en strek, snurrer du igjen.
quick_rings: Les den ytterste ringen i første runde med hjulet, og én ring lenger inn for hver gang.
quick_first_wheel: Bruk dette hjulet i alle rundene.
quick_names: Skriv navnene nederst på siden, der dere skriver poengene.
quick_order: Ta én oppgave i hver runde.
quick_start: >-
  Alle snurrer én gang, og den som får mest, begynner. Står det likt, snurrer dere igjen. Turen går
  med klokka.
quick_start_toss_up: >-
  Vinneren av en kappgjetting begynner neste runde med hjulet. Har ingen vunnet eller begynt ennå,
  begynner den som snurrer høyest. Turen går med klokka.
quick_choose: "Velg én av disse, eller stå over:"
quick_choose_alone: "Velg én av disse:"
quick_spin: >-
  Snurr, og si en konsonant. Slå den opp i tabellen og skriv den inn. Du får beløpet på hjulet for
  hver rute den fyller. Legg det til summen din for runden.
quick_spin_any: >-
  Snurr, og si en bokstav. Slå den opp i tabellen og skriv den inn. Du får tallet på hjulet for hver
  rute den fyller. Legg det til summen din for runden.
quick_vowel: >-
  Kjøp en vokal (en bokstav med ring rundt), hvis du har {price} i denne runden. Trekk fra {price},
  og slå opp vokalen. Vokaler gir ingen gevinst.
quick_solve: "Løs oppgaven: Si hele svaret, og sjekk det slik det står på siden med tabellen."
quick_go_on: Er bokstaven med i oppgaven, velger du på nytt.
quick_once: Er bokstaven med, kan du kjøpe en vokal, løse eller stå over, men ikke snurre igjen.
quick_once_no_buying: Er bokstaven med, kan du løse oppgaven eller stå over, men ikke snurre igjen.
quick_miss: Du mister turen hvis bokstaven ikke er med eller er sagt før, eller hvis svaret er feil.
quick_miss_alone: Stryk ett liv hvis bokstaven ikke er med eller er sagt før, eller hvis svaret er feil.
quick_lose_turn: Det samme skjer ved «{lose_turn}».
quick_lose_turn_alone: «{lose_turn}» koster også et liv.
quick_bankrupt: Ved «{bankrupt}» mister du både turen og summen din for runden.
quick_bankrupt_alone: Ved «{bankrupt}» mister du både et liv og summen din for runden.
quick_token: >-
  «{free_spin}»: Tegn en stjerne ved navnet ditt, og velg på nytt. Når du mister turen, kan du stryke
  en stjerne og snurre igjen.
quick_token_alone: >-
  «{free_spin}»: Tegn en stjerne, og velg på nytt. Du kan stryke en stjerne i stedet for et liv, og
  snurre igjen.
quick_token_saves: En stjerne redder også summen din ved «{bankrupt}».
quick_token_saves_not: Stjernen gir deg ikke tilbake det du mistet på «{bankrupt}».
quick_tokens_returned: Stjernene varer bare ut runden.
quick_example: >-
  Kim snurrer, får {amount} og sier {consonant}. Tabellen viser to ruter, så Kim har {total}.
quick_example_alone: Kim snurrer igjen, sier en bokstav som ikke er med, og stryker et liv.
quick_toss_up: >-
  Ingen snurrer. Slå opp bokstavene fra venstre mot høyre, og fyll inn én rute om gangen. Bank i
  bordet for å svare. Riktig svar gir premien. Svarer du feil, er du ute av runden.
quick_speed_up: >-
  Den som begynner, snurrer fram ett beløp og legger til tillegget i poengtabellen. Si én bokstav
  hver etter tur. En konsonant gir summen for hver rute, og vokaler er gratis. Er den med, får du
  svare én gang.
quick_bonus: Den som leder, spiller alene.
quick_bonus_open: Fyll først inn {letters}.
quick_bonus_pick: "Velg så flere bokstaver (konsonanter: {consonants}, vokaler: {vowels})."
quick_bonus_answer: Svar så mange ganger du vil på {solve} sekunder, og sjekk etterpå. Riktig svar gir premien.
quick_solved: >-
  Den som løser oppgaven, beholder summen sin for runden. Er den under {minimum}, skriver dere
  {minimum}. De andre stryker sin. Spilleren til venstre for den som begynte denne runden, begynner
  neste.
quick_solved_alone: >-
  Løser du oppgaven, beholder du summen for runden. Er den under {minimum}, skriver du {minimum}.
quick_no_lives: Er livene brukt opp, gir runden ingenting. Slå opp resten av bokstavene for å se svaret.
quick_end: Legg sammen etter runde {rounds}. Den som har mest, vinner.
quick_end_alone: Legg sammen etter runde {rounds}. Klarer du å slå det i neste spill?
quick_game: Spill
quick_lives: Liv
quick_table: Oppslagstabell
quick_table_help: >-
  Under hver oppgave står en bokstavrad, der hver bokstav har et tall: nøkkelen. Tabellen nedenfor
  blander nøklene til alle oppgavene, så det gjør ingenting om dere ser de andre linjene.
# Word banks and codebreakers
word_bank: Velg blant disse svarene
codebreakers: Kodeknekkere
code_help: >-
  På denne siden står samme tall alltid for samme bokstav. Begynn med oppgave {puzzle}. Skriv hver
  bokstav du finner, i tabellen og i alle ruter med samme tall.
code_accents: En aksent endrer ikke tallet til en bokstav.
code_digits: Noen av tallene står for sifre.
code_of_page: "Side {page}: {code}"
