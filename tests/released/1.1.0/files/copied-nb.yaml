# Norwegian. Æ, Ø and Å are letters, and Y is a vowel.
code: nb
name: Norwegian
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ
vowels: AEIOUYÆØÅ
folds: {}
upper: {}
and: og
currency: 100 kr
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 5.79, B: 1.37, C: 0.13, D: 4.64, E: 16.03, F: 2.04, G: 4.05, H: 1.78, I: 6, J: 1.19,
  K: 3.97, L: 5.04, M: 3.4, "N": 7.41, O: 5.01, P: 1.79, Q: 0.01, R: 8.75, S: 5.51,
  T: 7.94, U: 1.56, V: 2.68, W: 0.05, X: 0.02, "Y": 0.62, Z: 0.01, Æ: 0.24, Ø: 0.85,
  Å: 2.13}
word_list: nb
code_page: cp1252
labels:
  phrase: Uttrykk
  # Sheets
  puzzle: Oppgave
  puzzles: Oppgaver
  sheet: Ark
  sheets: Ark
  front: forside
  back: bakside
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
    En bokstav: Finn fanen i kanten av siden, og deretter oppgavens nummer. «3× 4 17 22» betyr at
    bokstaven står tre ganger, i luke 4, 17 og 22. Ikke les mer enn du må.
  look_up_solution: >-
    En løsning: Bla til siden for det siste sifferet i oppgavens nummer. De andre oppgavene på arket
    står på andre sider.
  look_up_marks: >-
    Et svart merke under en luke betyr at den skjuler en bokstav. Et skravert merke betyr et siffer
    eller et tegn: Åpne den luken med en gang. Åpne aldri en luke uten merke.
  codes: Arkkoder
  codes_help: >-
    Sammenlign koden på arkets etikett med denne listen før dere spiller. Er de ulike, kommer arket
    og disse sidene fra hver sin utgave av settet: Skriv dem ut på nytt.
  mask: Masker
  mask_help: Skjær ut hver maske og spalten i den. Skyv den nedover siden, så ser du én linje om gangen.
  mask_back: Dette er baksiden av maskene.
  called_letters: Brukte bokstaver
  called_help: Kryss ut hver bokstav som blir sagt. Vokalene står i ring og koster {price}.
  score_pad: Poengblokk
  player: Spiller
  round: Runde
  total: Sum
  # The rules
  rules: Slik spiller dere
  rule_aim: >-
    To eller tre spiller. Den som har mest i banken etter runde {rounds}, vinner. Står det likt,
    deles seieren.
  rule_start: >-
    Alle snurrer én gang, og høyeste beløp begynner; de som står likt, snurrer igjen. Turen går mot
    venstre, og det gjør også starten på hver ny runde. Les opp kategorien.
  rule_turn: Når det er din tur, kan du snurre, kjøpe en vokal eller løse. Fortsett til du mister turen.
  rule_spin: >-
    Når hjulet stopper på et beløp, sier du en konsonant. Er den med i oppgaven, åpnes lukene, og du
    får beløpet én gang for hver luke.
  rule_vowel: >-
    En vokal koster {price} av rundens penger, uansett hvor ofte den står. Den gir ingen penger.
  rule_clock: Du har {letter} sekunder på å si en bokstav, og {solve} på å si en løsning.
  rule_lose: >-
    Du mister turen på en bokstav som ikke er med eller er sagt før, en vokal du ikke har kjøpt, feil
    løsning, at tiden går ut, {lose_turn} og {bankrupt}. {bankrupt} tar også pengene dine fra denne
    runden.
  rule_token: >-
    {free_spin} gir deg en brikke, hvis en av de {tokens} er igjen, og du fortsetter. Hver gang du
    mister turen, kan du levere inn en brikke og snurre igjen.
  rule_no_tokens: Dette spillet har ingen brikker. Etter {free_spin} fortsetter du bare.
  rule_token_saves: En brikke gir tilbake det {bankrupt} nettopp tok.
  rule_token_saves_not: Den gir ikke tilbake det {bankrupt} tok.
  rule_tokens_kept: Brikkene beholdes fra runde til runde.
  rule_tokens_returned: Brikkene legges tilbake i esken etter hver runde.
  rule_solve: >-
    Riktig løsning avslutter runden. Den som løser, setter rundens penger i banken, og får minst
    {minimum}. De andre mister sine.
  rule_give_up: Står alle fast, kan dere gi opp runden. Da får ingen noe.
  rule_wheel: "{rounds}: et hjul med {least} til {most}."
  round_onwards: Fra runde {round}
  at_the_table: Ved bordet
  table_covers: Lukk alle lukene før du setter inn eller snur et ark.
  table_jobs: >-
    Banksjefen betaler ut i løpet av runden, og krever inn fra dem som ikke løste. Programlederen slår
    opp hver bokstav, åpner lukene og krysser den ut. Begge kan være med og spille.
  table_say_so: Si fra før du leverer inn en brikke, og før du løser.
  table_guess: >-
    Si løsningen høyt, og slå den opp selv, uten at andre ser. Tok du feil, kjenner du nå svaret: Stå
    over resten av runden, og sjekk de andres forslag.
  table_host: >-
    Med en programleder som ikke spiller, eller med «spinsheet host» på en datamaskin, koster feil
    løsning bare turen.
  bankrupt: Konkurs
  lose_turn: Mist turen
  free_spin: Frispinn
  # Boards and host cards
  boards: Tavler
  host_cards: Programlederkort
  # The kit
  kit: Lag spillet
  kit_needs: >-
    Du trenger hobbykniv, stållinjal, skjærematte, lim, lærertyggis, en blyant og en binders. Skriv
    ut ensidig i faktisk størrelse, og bruk kartong på minst 160 g/m² til alt unntatt pengene og
    blokkene. Kniven er for voksne.
  frame: Ramme
  kit_cut: >-
    Ikke beskjær siden med rammen. Skjær ut hakket øverst, den hvite etiketten og alle de hvite spaltene. Skjær så
    langs de heltrukne linjene rundt hver nummererte luke, men ikke den stiplede linjen øverst.
  kit_fold: >-
    Riss hver stiplet linje med baksiden av kniven. Spalten er fingergrepet: Løft luken derfra, og
    brett den helt bakover.
  kit_stops: >-
    Skjær ut hakket i bakplaten. Skjær ut stopperne og lim dem sammen to og to. Lim to par tett
    inntil venstre kant av det mørke feltet, to inntil høyre og to inntil bunnen.
  kit_glue: >-
    Ha lim bare på stopperne, og legg rammen oppå, kant i kant med bakplaten. Nå har du en lomme som
    er åpen øverst.
  kit_load: >-
    Skjær ut skjermen. Legg den over et ark uten å lese arket, skyv begge ned i lommen, ta tak i
    skjermen ved hakket og trekk den ut. Skyv den inn igjen før du snur arket.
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
  stops: Stoppere
  shield: Skjerm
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
    Skriv dette i en fil som heter my-frame.yaml, ved siden av settet, og skriv «board: my-frame.yaml»
    i settet. Bruk punktum som desimaltegn. Dagens verdier står til høyre. Bygg så kalibreringen på
    nytt, og prøv rutekortet i rammen.
  grid_help: Hver rute viser sitt øvre venstre hjørne i mm, bortover og så nedover.
  target: Blink for forside og bakside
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
  report: Forfatterens korrektur
  report_spoils: Denne rapporten røper alt. Den viser alle løsningene, så hold den unna spillerne.
  letter_frequencies: Bokstavfrekvens i prosent
  this_set: dette settet
  the_language: språket
  categories: Kategorier
  other_categories: Alle andre
  lengths: Lengde i bokstaver
  difficulty: Vanskegrad
  rating: Vanskegrad {difficulty} · {turns} turer
  # Worksheets and pads
  worksheets: Arbeidsark
  name: Navn
  answer_key: Fasit
  pads: Blokker
  called_help_no_buying: Kryss ut hver bokstav som blir sagt. Vokalene står i ring.
  kit_spin: >-
    Legg hjulet flatt. Sett en blyant i midten, gjennom en binders, og knips til bindersen. Stopper
    den på en strek, snurrer du igjen.
  look_up_accent: >-
    En bokstav i parentes er den du skal skrive: «5({letter})» betyr at luke 5 skjuler {letter}.
  look_up_marks_open: >-
    Et svart merke under en luke betyr at den skjuler noe dere skal gjette. Et skravert merke betyr at
    luken vises fra start: Åpne den med en gang. Åpne aldri en luke uten merke.
  # The rules of games that differ from the boxed one
  rule_players:
    one: Dette spillet er for {count} spiller eller lag.
    other: Dette spillet er for {count} spillere eller lag.
  rule_alone: Du spiller alene. Se hvor mye du kan vinne før runde {rounds} er over.
  rule_win: Den som har mest i banken etter runde {rounds}, vinner. Står det likt, deles seieren.
  rule_win_points: Den som har flest poeng etter runde {rounds}, vinner. Står det likt, deles seieren.
  rule_category: Les opp kategorien i starten av hver runde.
  rule_turn_no_buying: Når det er din tur, kan du snurre eller løse. Fortsett til du mister turen.
  rule_turn_once: >-
    Når det er din tur, kan du snurre, kjøpe en vokal eller løse. Når du har sagt en bokstav, kan du
    ikke snurre mer i den turen: Kjøp en vokal, løs eller stå over.
  rule_turn_once_no_buying: >-
    Når det er din tur, kan du snurre eller løse. Du får én bokstav per tur: Etter den løser du eller
    står over.
  rule_spin_points: >-
    Når hjulet stopper på et tall, sier du en konsonant. Er den med i oppgaven, åpnes lukene, og du
    får så mange poeng for hver luke.
  rule_spin_any: >-
    Når hjulet stopper på et beløp, sier du en bokstav, vokal eller konsonant. Er den med i oppgaven,
    åpnes lukene, og du får beløpet én gang for hver luke.
  rule_spin_any_points: >-
    Når hjulet stopper på et tall, sier du en bokstav, vokal eller konsonant. Er den med i oppgaven,
    åpnes lukene, og du får så mange poeng for hver luke.
  rule_vowel_points: >-
    En vokal koster {price} av rundens poeng, uansett hvor ofte den står. Den gir ingen poeng.
  rule_miss: >-
    Du mister turen på en bokstav som ikke er med eller er sagt før, på feil løsning og når tiden går ut.
  rule_unbought: Sier du en vokal uten å kjøpe den, mister du også turen.
  rule_lose_turn: "{lose_turn} avslutter turen din."
  rule_bankrupt: "{bankrupt} avslutter turen din og tar alt du har tjent i denne runden."
  rule_solve_points: >-
    Riktig løsning avslutter runden. Den som løser, beholder rundens poeng og får minst {minimum}. De
    andre mister sine.
  rule_labels: "Et felt med tekst på teller som tallet som står der: {wedges}."
  rule_digits: Sifre er også skjult. Gjett dem som konsonanter.
  rule_open: Bokstaver som er åpne fra start, regnes som sagt.
  table_jobs_points: >-
    Én fører poengene. Programlederen slår opp hver bokstav, åpner lukene og krysser den ut. Begge kan
    være med og spille.
  table_say: Si fra før du løser.
  # The rounds of a show
  rule_schedule: "Spill disse rundene i rekkefølge, hver på neste oppgave:"
  rule_start_toss_up: >-
    Den som vant siste kapprunde, begynner neste runde der hjulet brukes. Ellers går starten mot
    venstre; aller første gang snurrer alle, og høyeste beløp begynner. Turen går mot venstre.
  wheel_round: Runde med hjulet
  toss_up: Kapprunde
  rule_toss_up: >-
    Ingen snurrer eller sier bokstaver. Programlederen åpner én luke i sekundet, og stopper så snart
    noen banker i bordet.
  rule_toss_up_answer: >-
    Den som banket, har {solve} sekunder på ett svar. Riktig svar gir rundens premie. Den som svarer
    feil, er ute av runden, og programlederen fortsetter. Er alle ute eller står fast, vinner ingen.
  table_toss_up: >-
    Programlederen leser lukene fra «{orders}», som ikke viser noen bokstaver. Uten ramme skriver
    programlederen inn bokstavene fra programlederkortet, og kan da ikke spille selv.
  toss_up_orders: Luker til kapprunden
  toss_up_help: Finn oppgavens nummer, og åpne lukene én for én i denne rekkefølgen.
  hints: Ledetråder
  speed_up: Lynrunde
  rule_speed_up: >-
    Den som begynner, snurrer til hjulet stopper på et beløp; andre felt teller ikke. Legg til
    tillegget som står oppført for runden. Hver konsonant gir nå denne summen, én gang for hver luke,
    og ingen snurrer mer.
  rule_speed_up_turn: >-
    Alle sier én bokstav etter tur, og den som snurret, begynner. En vokal koster ingenting og gir
    ingenting. Er bokstaven ny og med i oppgaven, har du {letter} sekunder på ett svar. Du kan også
    svare i stedet for å si en bokstav. Alt annet enn riktig løsning sender turen videre.
  rule_speed_up_tokens: Brikkene brukes ikke.
  bonus_round: Finale
  rule_bonus: >-
    Den som har høyest sum, spiller alene. Står det likt, er det den som står først på poengblokken.
  rule_bonus_open: "Programlederen åpner først disse bokstavene: {letters}."
  rule_bonus_pick: >-
    Spilleren sier flere bokstaver, alle på én gang, og programlederen åpner dem også. Konsonanter:
    {consonants}. Vokaler: {vowels}.
  rule_bonus_answer: >-
    Spilleren har {solve} sekunder og kan svare så mange ganger som helst. Riktig svar gir rundens premie.
  table_bonus: Før klokken starter, slår en annen spiller opp løsningen, for å dømme svarene.
words:
  game:
    # What happens
    tied: "Likt: De med høyest beløp snurrer igjen."
    starts_round: "{player} begynner runde {number}."
    starts_toss_up: "Runde {number} er en kapprunde, om {money}."
    starts_speed_up: "Runde {number} er en lynrunde. {player} snurrer for alle."
    starts_bonus: "{player} spiller finalen, om {money}."
    spun: "{player} snurrer {wedge}."
    spun_labelled: "{player} snurrer {wedge}: {label}!"
    got_token: "{player} får en brikke."
    no_token_left: Det er ingen brikker igjen i esken.
    went_bankrupt: "{player} mister {money}."
    called:
      one: "{player} sier {letter}: {count} luke, {money}."
      other: "{player} sier {letter}: {count} luker, {money}."
    called_free:
      one: "{player} sier {letter}: {count} luke."
      other: "{player} sier {letter}: {count} luker."
    called_missing: "{player} sier {letter}: ikke med i oppgaven."
    bought:
      one: "{player} kjøper {letter} til {price}: {count} luke."
      other: "{player} kjøper {letter} til {price}: {count} luker."
    bought_missing: "{player} kjøper {letter} til {price}: ikke med i oppgaven."
    repeated: "{letter} er sagt før, så {player} mister turen."
    repeated_and_paid: "{letter} er sagt før, så {player} mister turen og {price}."
    unbought_vowel: "{letter} er en vokal og ble ikke kjøpt, så {player} mister turen."
    used_token: "{player} leverer inn en brikke."
    used_token_and_saved: "{player} leverer inn en brikke og får {money} tilbake."
    kept_token: "{player} beholder brikken."
    passed: "{player} står over."
    timed_out: Tiden er ute for {player}.
    revealed: Luke {window} åpnes.
    buzzed: "{player} trykker først!"
    stake_set: Hver konsonant gir {money}, og vokalene er gratis.
    picked:
      one: "{player} velger {letters}: {count} luke."
      other: "{player} velger {letters}: {count} luker."
    picked_missing: "{player} velger {letters}: ingen luker åpnes."
    wrong: "{player} gjetter {guess}. Det er feil."
    wrong_spoken: "{player} svarer, men det er feil."
    solved: "{player} løser oppgaven: {answer}. {money} i banken!"
    given_up: Runden er gitt opp. Løsningen var {answer}.
    unsolved: Ingen vinner runden. Løsningen var {answer}.
    bank_raised: "{player} får {money} av programlederen."
    bank_lowered: Programlederen tar {money} fra {player}.
    handed_over: Programlederen gir turen til {player}.
    took_back: "Angret: {move}"
    nothing_to_undo: Det er ingen trekk å angre.
    hint: "Ledetråd: {hint}"
    no_hint: Denne oppgaven har ingen ledetråd.
    not_saved: Spillet kunne ikke lagres i {file}. Det fortsetter, og lagringen prøves på nytt ved hvert trekk.
    # What is asked
    ask_opening_spin: "{player}, snurr om hvem som begynner."
    ask_turn: "{player} har turen."
    ask_solve_or_pass: "{player}, løs eller stå over."
    ask_consonant: "{player}, si en konsonant til {money}."
    ask_any_letter: "{player}, si en bokstav til {money}."
    ask_token: "{player}, vil du levere inn en brikke og beholde turen?"
    ask_spin: "{player}, snurr igjen."
    ask_buzz: Trykk når du vet svaret, og vinn {money}.
    ask_final_spin: "{player}, snurr for lynrunden."
    ask_letter: "{player}, si én bokstav. Konsonanter gir {money}."
    ask_pick: "{player}, velg {letters}."
    ask_answer: "{player}, hva er løsningen?"
    ask_vowel: Hvilken vokal kjøper du for {price}?
    ask_solution: "{player} svarer:"
    ask_ready: Kapprunde! Hold fingeren klar.
    ask_give_up: Gi opp runden og vise løsningen?
    ask_quit: Spillet er ikke lagret. Avslutte og miste det?
    spin_first: "Snurr før du sier en bokstav: Trykk {key}."
    buy_first: "En vokal må kjøpes: Trykk {key} først."
    # How the game stands
    kind_toss_up: Kapprunde
    kind_speed_up: Lynrunde
    kind_bonus: Finale
    round_of: Runde {number} av {rounds}
    puzzle_number: Oppgave {number}
    prize: "Premie: {money}"
    points: {one: "{count} poeng", other: "{count} poeng"}
    consonants: {one: "{count} konsonant", other: "{count} konsonanter"}
    vowels: {one: "{count} vokal", other: "{count} vokaler"}
    and: "{first} og {last}"
    no_vowel_left: Ingen vokaler igjen.
    no_consonant_left: Ingen konsonanter igjen.
    nothing_left: "Ingen bokstaver igjen: Si løsningen!"
    called_so_far: "Brukt: {letters}."
    called_nothing: "Brukt: ingen ennå."
    holdings: "{player}: {money} i denne runden, {bank} i banken"
    holdings_with_tokens:
      one: "{player}: {money} i denne runden, {bank} i banken, {count} brikke"
      other: "{player}: {money} i denne runden, {bank} i banken, {count} brikker"
    round_over: Runden er slutt.
    not_over: Runde {number} er ikke ferdig.
    game_over: Spillet er slutt.
    winner: Vinneren er {who}, med {money}.
    winners: "{who} deler seieren, med {money} hver."
    summary_solved:
      one: "Oppgave {number}, {answer}: {count} tur, {percent} % åpent, løst av {player}"
      other: "Oppgave {number}, {answer}: {count} turer, {percent} % åpent, løst av {player}"
    summary_unsolved:
      one: "Oppgave {number}, {answer}: {count} tur, {percent} % åpent, ikke løst"
      other: "Oppgave {number}, {answer}: {count} turer, {percent} % åpent, ikke løst"
    to_carry_on: "Slik fortsetter du: {command}"
    seed: Starttallet var {seed}.
    # Why a move is refused: a clause, with no capital or full stop. The moves' words stay English.
    refused_no_move: det er ikke et trekk; trekkene er {moves}
    refused_no_wedge: "trekket må si hvor hjulet stoppet, slik: spin 300, eller spin bankrupt"
    refused_no_letter: det er ikke en av bokstavene {letters}
    refused_no_solution: solve skal ha hele løsningen, med bokstaver og tegn
    refused_no_number: "dette trekket trenger tall, slik: {example}"
    refused_stands_alone: "{move} skal stå alene på linjen"
    refused_game_over: spillet er slutt
    refused_not_now: ikke {move} nå; trekkene er {moves}
    refused_not_on_wheel: "{wedge} finnes ikke på denne rundens hjul"
    refused_no_money: en vokal koster {price}, og {player} har {money} i denne runden
    refused_not_a_vowel: "bare vokaler kan kjøpes: {vowels}"
    refused_no_buying: "vokaler kjøpes ikke i dette spillet: snurr, og si en"
    refused_one_letter: "hver tur har én bokstav i dette spillet: løs, eller stå over"
    refused_not_hidden: luke {window} skjuler ingen bokstav
    refused_no_seat: plassene går fra 1 til {seats}
    refused_locked_out: "{player} har allerede svart i denne runden"
    refused_wrong_pick: velg {letters}, alle ulike og ikke brukt før
    refused_below_zero: banken kan ikke gå under null, og {player} har {money}
    refused_wheel_decides: "skriv bare spin: hjulet bestemmer hvor det stopper"
    refused_host_only: bare en programleder kan si {move}
    refused_not_yours: det trekket er ikke ditt
    refused_wait: vent til spillet går videre
    refused_too_late: spillet har gått videre
    # The full screen. Headings and what a key does must be short.
    letters_left: Igjen
    letters_called: Brukt
    column_round: Runde
    column_bank: Bank
    column_tokens: Brikker
    key_space: Mellomrom
    key_enter: Enter
    key_escape: Esc
    key_backspace: Rettetast
    key_letter: Bokstav
    key_yes: J
    to_spin: snurr
    to_buy: vokal
    to_buy_it: kjøp
    to_call: si den
    to_solve: løs
    to_say_it: svar
    to_token: bruk brikken
    to_pass: stå over
    to_give_up: gi opp
    to_buzz: trykk
    to_pick: velg dem
    to_hint: ledetråd
    to_hurry: raskere
    to_start: begynn
    to_go_on: videre
    to_back: tilbake
    to_undo: angre
    to_quit: slutt
    # Plain mode. The words that are typed stay English: help, hint, undo, quit and the moves.
    plain_welcome: Skriv ett trekk på hver linje, eller help.
    plain_heading: "Runde {number} av {rounds}, oppgave {puzzle}: {category}"
    plain_type: "Skriv: {moves}."
    plain_toss_up: "Enter åpner neste luke. Vil du svare, skriv: {buzzers}."
    plain_last_chance: "Enter avslutter runden. Vil du svare, skriv: {buzzers}."
    plain_seconds: {one: "Du har {count} sekund.", other: "Du har {count} sekunder."}
    plain_refused: "Avvist: {reason}. Det kostet ingenting."
    word_for_call: BOKSTAV
    word_for_buy: VOKAL
    word_for_solve: LØSNING
    word_for_buzz: PLASS
    word_for_pick: BOKSTAVER
    help_spin: snurr hjulet
    help_call: si en bokstav, etter et snurr eller i en lynrunde
    help_buy: kjøp en vokal med rundens penger
    help_solve: si løsningen; store bokstaver og tegn teller ikke
    help_token: lever inn en brikke når du har mistet turen
    help_buzz: be om å få svare i en kapprunde; plassens nummer er nok
    help_pick: velg bokstavene dine i finalen
    help_pass: stå over turen, eller behold brikken
    help_give_up: avslutt runden og se løsningen; ingen får noe
    help_hint: vis oppgavens ledetråd
    help_undo: angre det siste trekket
    help_quit: gå ut av spillet
    # The host at a table. The words that are typed stay English here too.
    host_heading: "Oppgave {number}: {category}   (ark {sheet}, {code})"
    host_help: Skriv bokstaver eller et svar; eller right, undo, hint, window, give-up, next, quit.
    host_open_from_start: "Åpne fra start: {windows}."
    host_found:
      one: "{letter}: {count} gang, i luke {windows}."
      other: "{letter}: {count} ganger, i luke {windows}."
    host_missing: "{letter}: ingen."
    host_repeated: "{letter} er sagt før."
    host_no_letter: Det er ikke en av bokstavene {letters}.
    host_took_back: Angret {move}.
    host_right: Riktig! {answer}
    host_wrong: Feil.
    host_it_was: Løsningen var {answer}
    host_go_on: Trykk Enter for å gå videre.
    host_last_puzzle: Det var den siste oppgaven.
  show:
    # The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
    # Setting up
    set_up: Sett opp spillet
    teams: Lag
    team: Lag {number}
    add_team: Legg til et lag
    add_bot: Legg til en robot
    bot_easy: Lett
    bot_normal: Middels
    bot_hard: Vanskelig
    remove: Fjern {name}
    bad_name: Gi hvert lag sitt eget navn, på høyst 40 tegn.
    rounds: Runder
    add_round: Legg til en runde
    rules: Regler
    rules_own: Som i settet
    rules_classic: Klassisk
    rules_deluxe: Stigende beløp
    rules_tv: Hele TV-showet
    rules_classroom: Klasserom
    no_such_puzzle: Dette settet har oppgave {first} til {last}.
    played: spilt før
    clock: Spill på tid
    unfinished: "Et spill er ikke ferdig: {who}, runde {number} av {rounds}."
    carry_on: Fortsett
    no_set: Oppgavene kan ikke leses. Åpne dem i redigeringen for å se hvorfor.
    # Where the board is shown
    one_screen: Én skjerm
    one_screen_help: Tavlen med noen få knapper. Løsningen vises aldri.
    two_windows: To vinduer
    two_windows_help: Dra tavlen over på projektoren, og hold denne pulten for deg selv.
    window_blocked: Nettleseren stoppet vinduet med tavlen. Tillat sprettoppvinduer her, og prøv igjen.
    desk: Programlederpult
    booklet: Slå opp bokstaver
    booklet_help: Til en ramme av papp, i stedet for heftet.
    # Phones
    phones: Mobiler
    phones_help: Lagene trykker, snurrer og velger bokstaver på egne mobiler.
    phones_need_install: Mobiler krever det installerte programmet.
    phones_failed: Denne maskinen er ikke på et nett som mobiler kan nå. Spillet virker uten dem.
    no_phone_yet: >-
      Ingen mobil har kommet gjennom. Mobilene må være på samme wifi som denne maskinen, og en
      brannmur eller et skolenett kan stoppe dem. Prøv å dele nett fra en mobil, eller spill uten mobiler.
    scan_to_join: Skann for å bli med
    let_phones_join: Slipp inn mobiler
    phones_off: Slutt å bruke mobiler
    desk_on_phone: Legg pulten på mobilen min
    keep_code_secret: Denne koden gir løsningene. Ikke la spillerne se den.
    your_name: Navnet ditt
    choose_team: Velg laget ditt.
    change_team: Bytt lag
    cannot_join: Be programlederen vise koden, så kan du bli med.
    starts_soon: Spillet begynner snart.
    guest: Mobil {number}
    # The game
    spinning: "{player} snurrer …"
    paused: Pause
    took_back: Det siste trekket er angret.
    pause: Pause
    right: Riktig
    wrong: Feil
    type_answer: Skriv løsningen
    show_answer: Vis meg løsningen
    hide_answer: Skjul løsningen
    real_wheel: Ekte hjul
    real_wheel_help: Hvor stoppet hjulet ditt?
    corrections: Poeng og tur
    amount: Beløp
    give_turn: Gi turen
    next_round: Neste runde
    next_puzzle: Neste oppgave
    results: Resultater
    next_game: Neste spill
    new_game: Nytt spill
    more: Mer
    close: Lukk
    # The page
    sound: Lyd
    click_for_sound: Klikk for lyd
    full_screen: Fullskjerm
    connection_lost: Forbindelsen er brutt. Prøver igjen …
    not_kept: Denne nettleseren kan ikke ta vare på spillet. La siden stå åpen.
