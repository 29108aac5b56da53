# Norwegian. Æ, Ø and Å are letters, and Y is a vowel.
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
