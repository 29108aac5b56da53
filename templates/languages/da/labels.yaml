# Translated by a model, and not yet checked by a native speaker.
phrase: Udtryk
puzzle: Opgave
puzzles: Opgaver
sheet: Ark
sheets: Ark
front: forside
back: bagside
no_puzzle: Ingen opgave her
ruler: 100 mm i faktisk størrelse
default_title: Drej og gæt
booklet: Regler, bogstavtabeller og løsninger
charts: Bogstavtabeller
chart_key: opgave · antal · låger
absent: ingen
solutions: Løsninger
ending_in: Numre, der ender på {digit}
looking_up: Sådan slår du op
look_up_letter: >-
  Et bogstav: Find dets fane i kanten af siden og derefter opgavens nummer. »3× 4 17 22« betyder, at
  bogstavet er med tre gange, bag låge 4, 17 og 22. Læs ikke længere end nødvendigt.
look_up_solution: >-
  En løsning: Slå op på siden for det sidste ciffer i opgavens nummer. De andre opgaver på dit ark
  står på andre sider.
look_up_marks: >-
  Et sort mærke under en låge betyder, at den gemmer et bogstav. Et skraveret mærke betyder et
  ciffer eller et tegn: Åbn den låge med det samme. Åbn aldrig en låge uden mærke.
codes: Arkkoder
codes_help: >-
  Sammenlign koden på arkets etiket med denne liste, før I spiller. Er de forskellige, stammer arket
  og hæftet fra hver sin udgave af sættet: Udskriv dem igen.
mask: Læsemasker
mask_help: >-
  Skær hver maske og dens sprække ud. Før den ned over siden for at se én linje ad gangen.
mask_back: Dette er bagsiden af læsemaskerne.
called_letters: Nævnte bogstaver
called_help: >-
  Streg hvert bogstav ud, når det nævnes. Vokaler har en ring om og koster {price} stykket.
score_pad: Pointblok
player: Spiller
round: Runde
total: I alt
rules: Spilleregler
rule_aim: >-
  Spillet er for to eller tre. Den, der har flest penge i banken efter runde {rounds}, vinder. Står
  det lige, deles sejren.
rule_start: >-
  Alle drejer én gang, og det højeste beløb begynder; de, der står lige, drejer igen. Turen går til
  venstre, og det samme gør starten på hver ny runde. Læs kategorien op.
rule_turn: >-
  Når det er din tur, kan du dreje, købe en vokal eller løse opgaven. Fortsæt, til du mister turen.
rule_spin: >-
  Når hjulet standser på et beløb, nævner du en konsonant. Er den med i opgaven, åbnes dens låger,
  og du får beløbet for hver af dem.
rule_vowel: >-
  En vokal koster {price} af rundens penge, uanset hvor mange gange den er med. Den giver ingen
  gevinst.
rule_clock: >-
  Du har {letter} sekunder til at nævne et bogstav og {solve} til at sige en løsning.
rule_lose: >-
  Du mister turen ved et bogstav, der ikke er med eller allerede er nævnt, en vokal, du ikke har
  købt, en forkert løsning, når tiden løber ud, og ved {lose_turn} og {bankrupt}. {bankrupt} tager
  også dine penge fra denne runde.
rule_token: >-
  {free_spin} giver dig en brik, hvis en af de {tokens} er tilbage, og du fortsætter. Når du mister
  turen, må du aflevere en brik og dreje igen.
rule_no_tokens: Der er ingen brikker i dette spil. Efter {free_spin} fortsætter du bare.
rule_token_saves: En brik giver dig det tilbage, som {bankrupt} lige har taget.
rule_token_saves_not: Den giver ikke det tilbage, som {bankrupt} tog.
rule_tokens_kept: Brikker gemmes fra runde til runde.
rule_tokens_returned: Brikkerne lægges tilbage i æsken efter hver runde.
rule_solve: >-
  Den rigtige løsning afslutter runden. Den, der løser, sætter rundens penge i banken og får
  {minimum} som minimum. De andre mister deres.
rule_give_up: Hvis alle er gået i stå, opgiver I runden. Ingen får noget i banken.
rule_wheel: "{rounds}: fra {least} til {most} på hjulet."
round_onwards: Fra runde {round}
table_covers: Luk alle låger, før du sætter et ark i eller vender det.
table_jobs: >-
  Bankøren udbetaler under runden og kræver pengene ind fra dem, der ikke løste. Værten slår hvert
  bogstav op, åbner dets låger og streger det ud. Begge må gerne spille med.
table_say_so: Sig til, før du afleverer en brik, og før du løser.
bankrupt: Fallit
lose_turn: Tabt tur
free_spin: Ekstra tur
boards: Tavler
host_cards: Værtskort
kit: Lav spillet
kit_needs: >-
  Du skal bruge hobbykniv, stållineal, skæreunderlag, lim, elefantsnot, en blyant og en papirclips.
  Kniven er kun for voksne.
frame: Ramme
kit_cut: >-
  Beskær ikke siden med rammen. Skær hakket foroven, den hvide etiket og alle hvide sprækker ud.
  Skær så langs de fuldt optrukne linjer på hver nummereret låge, men ikke den stiplede linje
  foroven.
kit_fold: >-
  Rids hver stiplet linje med bagsiden af kniven. Sprækken er til fingeren: Løft lågen derfra, og
  fold den helt tilbage.
kit_stops: >-
  Skær hakket ud i bagpladen. Skær listerne ud, og lim dem sammen to og to. Lim to par tæt op ad det
  mørke felts venstre kant, to op ad den højre og to op ad den nederste.
kit_glue: >-
  Kom kun lim på listerne, og læg rammen ovenpå, så kanterne flugter med bagpladens. Nu har du en
  lomme, der er åben foroven.
kit_load: >-
  Skær dækkortet ud. Læg det over et ark uden at læse arket, og skub begge ned i lommen. Tag fat i
  dækkortet ved hakket, og træk det op. Skub det ned igen, før du vender arket.
kit_shut: >-
  Fold hver brugt låge ned igen efter runden. Hold den lukket med en lille klat elefantsnot over
  snittet i siden.
kit_wheel: >-
  Læg hjulet fladt. Sæt en blyant på midten gennem en papirclips, og knips til clipsen. Standser den
  på en streg, drejer du igen. Klip pengene og brikkerne ud.
cut: skær
fold: fold
cut_out: skær ud
backing: Bagplade
stops: Lister
shield: Dækkort
wheel: Hjul
money: Penge
tokens: Brikker
calibration: Tilpas til din egen ramme
measure_help: >-
  Læg et originalt kort med forsiden op, så én opgave vender rigtigt. Mål hver længde i millimeter,
  og skriv den ind i skabelonen på næste side. Skub kortet ind i din ramme, og tegn et par åbne
  låger af med blyant for at se, hvor de sidder.
measure_pitch: >-
  Find lågeafstanden ved at måle fra den første låges venstre kant til den sidstes og dividere med
  antallet af trin imellem dem. Det er langt mere præcist end at måle ét trin.
fill_in: Din tavleskabelon
fill_in_help: >-
  Skriv dette i en fil med navnet my-frame.yaml ved siden af dit sæt, og skriv »board:
  my-frame.yaml« i sættet. Brug punktum som decimaltegn. De nuværende værdier står til højre. Lav så
  målesiderne igen, og prøv gitterkortet i din ramme.
grid_help: Hvert felt viser sit øverste venstre hjørne i mm, først hen og så ned.
target: Sigtekors til for- og bagside
target_front: >-
  Udskriv dette blad på begge sider, præcis som du udskriver arkene. Læs så bagsiden.
target_back: >-
  Hold bladet op mod lyset med denne side mod dig og toppen opad. Aflæs på de to skalaer, hvor
  krydset på forsiden sidder: X hen og Y ned. Læg tallene til forskydningen nedenfor, og lav siderne
  med summen.
refeed: Prøve på tosidet udskrift
refeed_front: >-
  Udskriv forsiderne. Læg begge blade tilbage i printeren som én stak uden at sortere dem, og husk,
  hvordan du vendte den. Udskriv så bagsiderne.
refeed_leaf: Blad {number}, {side}
refeed_top: Denne kant er toppen på begge sider
refeed_same_side: Står begge tryk på samme side, så vend stakken om, når du lægger den tilbage.
refeed_upside_down: Peger pilene mod hver sin kant, så læg stakken i med den anden ende først.
refeed_order: Har de to sider forskellige numre, så udskriv bagsiderne i omvendt rækkefølge.
refeed_done: Når alt passer, gør du præcis det samme med de andre filer.
report: Korrektur
report_spoils: >-
  Denne rapport afslører alt. Den viser alle løsninger, så hold den væk fra spillerne.
letter_frequencies: Bogstavhyppighed i procent
this_set: dette sæt
the_language: sproget
categories: Kategorier
other_categories: Alle andre
lengths: Længde i bogstaver
difficulty: Sværhedsgrad
rating: "Sværhedsgrad {difficulty} · ture: {turns}"
worksheets: Arbejdsark
name: Navn
answer_key: Facitliste
pads: Blokke
called_help_no_buying: Streg hvert bogstav ud, når det nævnes. Vokaler har en ring om.
kit_spin: >-
  Læg hjulet fladt. Sæt en blyant på midten gennem en papirclips, og knips til clipsen. Standser den
  på en streg, drejer du igen.
look_up_accent: >-
  Et bogstav i parentes er det, du skal skrive: »5({letter})« betyder, at der står {letter} bag låge
  5.
look_up_marks_open: >-
  Et sort mærke under en låge betyder, at den gemmer noget, der skal gættes. Et skraveret mærke
  betyder, at det ses fra start: Åbn den låge med det samme. Åbn aldrig en låge uden mærke.
rule_players:
  one: Spillet er for {count} spiller eller hold.
  other: Spillet er for {count} spillere eller hold.
rule_alone: Du spiller alene. Se, hvor meget du kan nå at vinde til og med runde {rounds}.
rule_win: >-
  Den, der har flest penge i banken efter runde {rounds}, vinder. Står det lige, deles sejren.
rule_win_points: >-
  Den, der har flest point efter runde {rounds}, vinder. Står det lige, deles sejren.
rule_category: Læs kategorien op i starten af hver runde.
rule_turn_no_buying: >-
  Når det er din tur, kan du dreje eller løse opgaven. Fortsæt, til du mister turen.
rule_turn_once: >-
  Når det er din tur, kan du dreje, købe en vokal eller løse opgaven. Har du nævnt et bogstav, må du
  ikke dreje igen i den tur: Køb en vokal, løs, eller meld pas.
rule_turn_once_no_buying: >-
  Når det er din tur, kan du dreje eller løse. Du får ét bogstav pr. tur: Derefter løser du eller
  melder pas.
rule_spin_points: >-
  Når hjulet standser på et tal, nævner du en konsonant. Er den med i opgaven, åbnes dens låger, og
  du får så mange point for hver af dem.
rule_spin_any: >-
  Når hjulet standser på et beløb, nævner du et bogstav, vokal eller konsonant. Er det med i
  opgaven, åbnes dets låger, og du får beløbet for hver af dem.
rule_spin_any_points: >-
  Når hjulet standser på et tal, nævner du et bogstav, vokal eller konsonant. Er det med i opgaven,
  åbnes dets låger, og du får så mange point for hver af dem.
rule_vowel_points: >-
  En vokal koster {price} fra denne runde, uanset hvor mange gange den er med. Den giver ingen
  point.
rule_miss: >-
  Du mister turen ved et bogstav, der ikke er med eller allerede er nævnt, ved en forkert løsning,
  og når tiden løber ud.
rule_unbought: Det koster også turen at nævne en vokal uden at købe den.
rule_lose_turn: "{lose_turn} afslutter din tur."
rule_bankrupt: "{bankrupt} afslutter din tur og tager alt, hvad du har tjent i denne runde."
rule_solve_points: >-
  Den rigtige løsning afslutter runden. Den, der løser, beholder sine point fra runden og får mindst
  {minimum}. De andre mister deres.
rule_labels: "Et felt med tekst tæller som sit beløb: {wedges}."
rule_digits: Cifre er også skjult. Nævn dem ligesom konsonanter.
rule_open: Bogstaver, der er åbne fra start, tæller som nævnt.
table_jobs_points: >-
  Én holder regnskab med pointene. Værten slår hvert bogstav op, åbner dets låger og streger det ud.
  Begge må gerne spille med.
table_say: Sig til, før du løser.
rule_schedule: "Spil disse runder i rækkefølge, hver med den næste opgave:"
rule_start_toss_up: >-
  Vinderen af den seneste buzzerrunde begynder den næste runde med hjulet. Ellers går starten til
  venstre; allerførste gang drejer alle, og det højeste beløb begynder. Turen går til venstre.
wheel_round: Runde med hjulet
toss_up: Buzzerrunde
rule_toss_up: >-
  Ingen drejer eller nævner bogstaver. Værten åbner én låge i sekundet og stopper, så snart nogen
  banker i bordet.
rule_toss_up_answer: >-
  Den, der bankede, har {solve} sekunder til ét svar. Et rigtigt svar vinder rundens præmie. Efter
  et forkert er spilleren ude af runden, og værten fortsætter. Er alle ude eller gået i stå, vinder
  ingen.
table_toss_up: >-
  Værten aflæser lågerne i »{orders}«, som ikke viser bogstaver. Uden ramme skriver en vært, der
  ikke spiller med, bogstaverne ind fra værtskortet.
toss_up_orders: Låger til en buzzerrunde
toss_up_help: Find opgavens nummer, og åbn lågerne én ad gangen i denne rækkefølge.
hints: Ledetråde
speed_up: Lynrunde
rule_speed_up: >-
  Den, der begynder, drejer, til hjulet standser på et beløb; andre felter tæller ikke. Læg rundens
  tillæg til. Hver konsonant giver nu den sum pr. låge, og ingen drejer igen.
rule_speed_up_turn: >-
  I nævner ét bogstav på skift, og den, der drejede, begynder. En vokal koster intet og giver intet.
  Er dit bogstav nyt og med i opgaven, har du {letter} sekunder til ét svar. Du må også svare i
  stedet for at nævne et bogstav. Alt andet end den rigtige løsning sender turen videre.
rule_speed_up_tokens: Brikker bruges ikke.
bonus_round: Bonusrunde
rule_bonus: >-
  Den, der fører, spiller alene. Står det lige, er det den, der står først på pointblokken.
rule_bonus_open: "Værten åbner først disse bogstaver: {letters}."
rule_bonus_pick: >-
  Spilleren nævner flere bogstaver, alle på én gang, og værten åbner også dem. Konsonanter:
  {consonants}. Vokaler: {vowels}.
rule_bonus_answer: >-
  Spilleren har {solve} sekunder og må gætte løs. Et rigtigt svar vinder rundens præmie.
table_bonus: >-
  Før tiden går i gang, slår en anden spiller løsningen op for at bedømme svarene.
