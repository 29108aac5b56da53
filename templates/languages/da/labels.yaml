# Translated by a model, and not yet checked by a native speaker.
phrase: Udtryk
puzzle: Opgave
puzzle_number: Opgave {number}
puzzles: Opgaver
sheet: Ark
sheet_number: Ark {number}
sheets: Ark
edition: Udgave {edition}
front: forside
back: bagside
one_sided_card: 'kort {number} af 2: Skær det ud, og brug det for sig'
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
  Find bogstavet i kanten af siden og derefter opgavens nummer. »3× 4 17 22« betyder, at bogstavet
  er med tre gange, bag låge 4, 17 og 22. Læs kun den linje.
look_up_solution: >-
  Løsningen finder du på siden for det sidste ciffer i opgavens nummer. De andre opgaver på
  dit ark står på andre sider.
look_up_marks: >-
  Et sort mærke under en låge betyder, at den gemmer et bogstav. Et skraveret mærke betyder
  et ciffer eller et tegn: Åbn den låge med det samme. Åbn aldrig en låge uden mærke.
codes: Arkkoder
codes_help: >-
  Sammenlign koden på arket eller tavlen med denne liste, før I spiller. Er de forskellige,
  er de udskrevet fra hver sin udgave af opgaverne: Udskriv dem igen.
mask: Læsemasker
mask_help: Skær hver maske og dens sprække ud. Før den ned over siden for at se én linje ad gangen.
mask_back: Dette er bagsiden af læsemaskerne.
called_letters: Nævnte bogstaver
called_help: >-
  Streg hvert bogstav ud, når det nævnes. Vokaler har en ring om og koster {price} stykket.
score_pad: Pointblok
player: Spiller
round: Runde
round_number: Runde {number}
total: I alt
rules: Spilleregler
rule_goal: >-
  Et ord eller udtryk er skjult bag nummererede låger, og I kender kun kategorien. Drej hjulet,
  nævn bogstaver, og prøv at blive den første, der siger svaret.
rule_aim: >-
  Spillet er for to eller tre spillere. Den, der har flest penge efter runde {rounds}, vinder.
  Står det lige, deles sejren.
setting_up: Forberedelse
setup_money: 'Alle begynder på nul. I behøver ikke legepenge: Bankøren kan føre regnskab på papir.'
setup_tokens: Mønter eller knapper kan bruges som brikker.
setup_frame: >-
  Med ramme: Skub et ark ind uden at læse det. Etiketten viser opgavens nummer og kategori.
  Et ark har fire opgaver, én pr. runde: Vend det på hovedet til den anden, om på bagsiden
  til den tredje og på hovedet igen til den fjerde.
setup_frame_one_sided: >-
  Med ramme: Skub et kort ind uden at læse det. Etiketten viser opgavens nummer og kategori.
  Hver runde har én opgave: Vend kortet på hovedet til den anden, og tag det næste kort til
  den tredje og fjerde.
setup_boards: >-
  Uden ramme: Læg en udskrevet tavle, så alle kan se den, en ny til hver runde. De nummererede
  felter er lågerne: Du åbner en ved at skrive bogstavet i feltet.
rule_start: >-
  Alle drejer én gang, og den med det højeste beløb begynder; står nogen lige, drejer de igen.
  Turen går med uret. Spilleren til venstre for den, der begyndte en runde, begynder den næste.
  Læs kategorien op før hver runde.
a_turn: Din tur
rule_turn: >-
  Når det er din tur, kan du dreje, købe en vokal eller løse opgaven. Fortsæt, til du mister
  turen.
rule_spin: >-
  Når hjulet standser på et beløb, nævner du en konsonant. Er den med i opgaven, åbnes dens
  låger, og du får beløbet for hver af dem.
rule_vowel: >-
  En vokal koster {price}, uanset hvor mange gange den er med. Du betaler med det, du har
  vundet i runden, og tjener intet på den.
rule_clock: >-
  Du har {letter} sekunder til at nævne et bogstav og {solve} sekunder til at sige en løsning.
rule_lose: >-
  Du mister turen, hvis du nævner et bogstav, der ikke er med eller allerede er nævnt, nævner
  en vokal uden at købe den, gætter forkert, bruger for lang tid eller lander på »{lose_turn}«
  eller »{bankrupt}«. Ved »{bankrupt}« mister du også det, du har vundet i runden.
rule_token: >-
  På »{free_spin}« får du en brik (der er {tokens}) og fortsætter. Når du mister turen, må
  du aflevere en brik og dreje igen.
rule_no_tokens: Der er ingen brikker i dette spil. Efter »{free_spin}« fortsætter du bare.
rule_token_saves: En brik giver dig de penge tilbage, du lige har mistet på »{bankrupt}«.
rule_token_saves_not: En brik giver dig ikke de penge tilbage, du har mistet på »{bankrupt}«.
rule_tokens_kept: Brikker gemmes fra runde til runde.
rule_tokens_returned: Brikkerne afleveres efter hver runde.
an_example: Et eksempel
example_spin: >-
  Kim lander på {amount} og siger {consonant}. Værten slår {consonant} op for opgaven, ser,
  at det er med to gange, og åbner begge låger. Nu har Kim {total} i alt.
example_vowel: >-
  Kim køber vokalen {vowel} for {price} og har {rest} tilbage. Den er med én gang, så Kim
  fortsætter.
example_miss: Kim drejer igen og nævner et bogstav, der ikke er med, så turen går videre.
example_pass: Kim kender ikke svaret endnu og melder pas, så turen går videre.
the_end: Løs og vind
rule_check_answer: >-
  Du løser opgaven ved at sige hele svaret højt. Værten slår i stilhed de manglende bogstaver
  op ét ad gangen og stopper ved det første, der ikke passer. Så ser ingen løsningen, og et
  forkert gæt koster dig kun turen.
rule_solve: >-
  Den rigtige løsning afslutter runden. Den, der løser opgaven, beholder sin gevinst fra runden
  (mindst {minimum}) og skriver den på pointblokken. De andre afleverer deres.
rule_give_up: Hvis alle er gået i stå, opgiver I runden. Ingen beholder noget fra den.
rule_end: >-
  Spillet slutter efter runde {rounds}. Læg sammen, hvad hver spiller har beholdt, for at
  finde vinderen.
rule_wheel: '{rounds}: fra {least} til {most} på hjulet.'
round_onwards: Fra runde {round}
table_covers: Luk alle låger, før du sætter et ark i eller vender det.
table_jobs: >-
  Vælg en vært og en bankør; begge må gerne spille med. Værten slår hvert bogstav op, åbner
  lågerne og streger bogstavet ud under »Nævnte bogstaver«. Bankøren udbetaler under runden
  og tager bagefter pengene tilbage fra dem, der ikke løste opgaven.
table_say_so: Sig til, før du afleverer en brik, og før du løser.
table_host: En vært, der ikke spiller med, kan bare tjekke dit svar under »Løsninger«.
bankrupt: Fallit
lose_turn: Tabt tur
prize: Præmie
free_spin: Ekstra tur
boards: Tavler
host_cards: Værtskort
kit: Lav spillet
kit_needs: >-
  Du skal bruge hobbykniv, stållineal, skæreunderlag, lim, elefantsnot, en blyant og en papirclips.
  Kniven er kun for voksne.
kit_paper: >-
  Udskriv på én side i faktisk størrelse. Brug karton på mindst 160 g/m² til side {first}–{last}
  og almindeligt papir til resten.
kit_work: Rammen har {flaps} låger, som kræver {cuts} snit. Regn med cirka {minutes} minutter.
frame: Ramme
kit_cut: >-
  Beskær ikke siden med rammen. Skær hakket foroven, den hvide etiket og alle hvide sprækker
  ud. Skær så langs de fuldt optrukne linjer på hver nummereret låge, men ikke den stiplede
  linje foroven.
kit_fold: >-
  Rids hver stiplet linje med bagsiden af kniven. Sprækken er til fingeren: Løft lågen derfra,
  og fold den helt tilbage.
kit_stops: >-
  Skær hakket ud i bagpladen. Skær listerne ud, og lim dem sammen to og to. Lim to par tæt
  op ad det mørke felts venstre kant, to op ad den højre og to op ad den nederste.
kit_glue: >-
  Kom kun lim på listerne, og læg rammen ovenpå, så kanterne flugter med bagpladens. Nu har
  du en lomme, der er åben foroven.
kit_load: >-
  Skær dækkortet ud. Læg det over et ark uden at læse arket, og skub begge ned i lommen. Tag
  fat i dækkortet ved hakket, og træk det op. Skub det ned igen, før du vender arket.
kit_shut: >-
  Fold hver brugt låge ned igen efter runden. Hold den lukket med en lille klat elefantsnot
  over snittet i siden.
kit_wheel: >-
  Læg hjulet fladt. Sæt en blyant på midten gennem en papirclips, og knips til clipsen. Standser
  den på en streg, drejer du igen. Klip pengene og brikkerne ud.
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
  og skriv den ind i skabelonen på næste side. Skub kortet ind i din ramme, og tegn et par
  åbne låger af med blyant for at se, hvor de sidder.
measure_pitch: >-
  Find lågeafstanden ved at måle fra den første låges venstre kant til den sidstes og dividere
  med antallet af trin imellem dem. Det er langt mere præcist end at måle ét trin.
fill_in: Din tavleskabelon
fill_in_help: >-
  Skriv dette i en fil med navnet my-frame.yaml ved siden af dit sæt, og skriv »board: my-frame.yaml«
  i sættet. Brug punktum som decimaltegn. De nuværende værdier står til højre. Lav så målesiderne
  igen, og prøv gitterkortet i din ramme.
grid_help: Hvert felt viser sit øverste venstre hjørne i mm, først hen og så ned.
target: Prøve af for- og bagside
target_front: >-
  Udskriv denne side og den næste på samme blad, præcis som du udskriver opgavearkene. Læs
  så bagsiden.
target_back: >-
  Hold bladet op mod lyset med denne side mod dig og toppen opad. Aflæs på de to skalaer,
  hvor krydset på forsiden sidder: X hen og Y ned. Læg tallene til forskydningen nedenfor,
  og lav siderne med summen.
refeed: Prøve på tosidet udskrift
refeed_front: >-
  Udskriv forsiderne. Læg begge blade tilbage i printeren som én stak uden at sortere dem,
  og husk, hvordan du vendte den. Udskriv så bagsiderne.
refeed_leaf: Blad {number}, {side}
refeed_top: Denne kant er toppen på begge sider
refeed_same_side: Står begge tryk på samme side, så vend stakken om, når du lægger den tilbage.
refeed_upside_down: Peger pilene mod hver sin kant, så læg stakken i med den anden ende først.
refeed_order: Har de to sider forskellige numre, så udskriv bagsiderne i omvendt rækkefølge.
refeed_done: Når alt passer, gør du præcis det samme med de andre filer.
report: Oversigt med facit
report_spoils: Oversigten viser alle svar, så lad ikke spillerne se den.
letter_frequencies: Bogstavhyppighed i procent
this_set: dette sæt
the_language: sproget
categories: Kategorier
other_categories: Alle andre
lengths: Længde i bogstaver
difficulty: Sværhedsgrad
rating: 'Sværhedsgrad {difficulty} · ture: {turns}'
warning_giveaway: denne opgave er for let
warning_slog: denne opgave er for svær
warning_lopsided_sheet: denne opgave er meget sværere end en anden på samme ark
warning_uneven_sheets: nogle ark er meget sværere end andre
warning_short_sheet: det sidste ark har færre end fire opgaver
warning_no_word_list: stavningen er ikke tjekket, fordi der ikke er en ordliste til sproget
warning_low_contrast: nogle af temaets farver gør teksten svær at læse
warning_not_utf8: filen er ikke gemt som UTF-8, så tjek, at æ, ø, å og accenter er rigtige
worksheets: Arbejdsark
name: Navn
answer_key: Facitliste
pads: Blokke
called_help_no_buying: Streg hvert bogstav ud, når det nævnes. Vokaler har en ring om.
kit_spin: >-
  Læg hjulet fladt. Sæt en blyant på midten gennem en papirclips, og knips til clipsen. Standser
  den på en streg, drejer du igen.
look_up_accent: >-
  Et bogstav i parentes er det, du skal skrive: »5({letter})« betyder, at der står {letter}
  bag låge 5.
look_up_marks_open: >-
  Et sort mærke under en låge betyder, at den gemmer noget, der skal gættes. Et skraveret
  mærke betyder, at det ses fra start: Åbn den låge med det samme. Åbn aldrig en låge uden
  mærke.
rule_players:
  one: Spillet er for {count} spiller eller hold.
  other: Spillet er for {count} spillere eller hold.
rule_alone: Du spiller alene. Se, hvor meget du kan nå at vinde til og med runde {rounds}.
rule_win: Den, der har flest penge efter runde {rounds}, vinder. Står det lige, deles sejren.
rule_win_points: Den, der har flest point efter runde {rounds}, vinder. Står det lige, deles sejren.
rule_category: Læs kategorien op i starten af hver runde.
rule_turn_no_buying: >-
  Når det er din tur, kan du dreje eller løse opgaven. Fortsæt, til du mister turen.
rule_turn_once: >-
  Når det er din tur, kan du dreje, købe en vokal eller løse opgaven. Har du nævnt et bogstav,
  må du ikke dreje igen i den tur: Køb en vokal, løs, eller meld pas.
rule_turn_once_no_buying: >-
  Når det er din tur, kan du dreje eller løse. Du får ét bogstav pr. tur: Derefter løser du
  eller melder pas.
rule_spin_points: >-
  Når hjulet standser på et tal, nævner du en konsonant. Er den med i opgaven, åbnes dens
  låger, og du får så mange point for hver af dem.
rule_spin_any: >-
  Når hjulet standser på et beløb, nævner du et bogstav, vokal eller konsonant. Er det med
  i opgaven, åbnes dets låger, og du får beløbet for hver af dem.
rule_spin_any_points: >-
  Når hjulet standser på et tal, nævner du et bogstav, vokal eller konsonant. Er det med i
  opgaven, åbnes dets låger, og du får så mange point for hver af dem.
rule_vowel_points: >-
  En vokal koster {price}, uanset hvor mange gange den er med. Du betaler med dine point fra
  runden og får ingen point for den.
rule_miss: >-
  Du mister turen, hvis du nævner et bogstav, der ikke er med eller allerede er nævnt, gætter
  forkert eller bruger for lang tid.
rule_unbought: Det koster også turen at nævne en vokal uden at købe den.
rule_lose_turn: Lander du på »{lose_turn}«, går turen videre.
rule_bankrupt: Lander du på »{bankrupt}«, mister du turen og alt, hvad du har vundet i runden.
rule_solve_points: >-
  Den rigtige løsning afslutter runden. Den, der løser, beholder sine point fra runden og
  får mindst {minimum}. De andre mister deres.
rule_labels: 'Et felt med tekst tæller som sit beløb: {wedges}.'
rule_digits: Cifre er også skjult. Nævn dem ligesom konsonanter.
rule_open: Bogstaver, der er åbne fra start, tæller som nævnt.
before_and_after: Før og efter
rule_before_and_after: I kategorien »{category}« er slutningen af ét udtryk begyndelsen på et andet.
before_and_after_example: For eksempel bliver GULT KORT og KORT OG GODT til GULT KORT OG GODT.
table_jobs_points: >-
  Vælg en vært og en, der tæller point; begge må gerne spille med. Værten slår hvert bogstav
  op, åbner lågerne og streger bogstavet ud under »Nævnte bogstaver«.
table_say: Sig til, før du løser.
rule_schedule: 'Spil disse runder i rækkefølge, hver med den næste opgave:'
rule_start_toss_up: >-
  Vinderen af den seneste buzzerrunde begynder den næste runde med hjulet. Ellers begynder
  spilleren til venstre for den, der begyndte sidst. Første gang drejer alle, og det højeste
  beløb begynder. Turen går med uret.
wheel_round: Runde med hjulet
toss_up: Buzzerrunde
rule_toss_up: >-
  Ingen drejer eller nævner bogstaver. Værten åbner én låge i sekundet og stopper, så snart
  nogen banker i bordet.
rule_toss_up_answer: >-
  Den, der bankede, har {solve} sekunder til ét svar. Et rigtigt svar vinder rundens præmie.
  Efter et forkert er spilleren ude af runden, og værten fortsætter. Er alle ude eller gået
  i stå, vinder ingen.
table_toss_up: >-
  Værten aflæser lågerne i »{orders}«, som ikke viser bogstaver. Uden ramme skriver en vært,
  der ikke spiller med, bogstaverne ind fra værtskortet.
toss_up_orders: Låger til en buzzerrunde
toss_up_help: Find opgavens nummer, og åbn lågerne én ad gangen i denne rækkefølge.
hints: Ledetråde
speed_up: Lynrunde
rule_speed_up: >-
  Den, der begynder, drejer, til hjulet standser på et beløb; andre felter tæller ikke. Læg
  rundens tillæg til. Hver konsonant giver nu den sum pr. låge, og ingen drejer igen.
rule_speed_up_turn: >-
  I nævner ét bogstav på skift, og den, der drejede, begynder. En vokal koster intet og giver
  intet. Er dit bogstav nyt og med i opgaven, har du {letter} sekunder til ét svar. Du må
  også svare i stedet for at nævne et bogstav. Alt andet end den rigtige løsning sender turen
  videre.
rule_speed_up_tokens: Brikker bruges ikke.
race: Kapløb
rule_goal_race: >-
  Et ord eller udtryk er skjult, og I kender kun kategorien. Bogstaverne vises ét ad gangen,
  og alle gætter samtidig. Jo før du svarer rigtigt, jo mere får du.
table_jobs_race: >-
  Vælg en vært, som ikke spiller med. Giv hver spiller eller hvert hold noget at skrive på.
rule_race: >-
  Ingen drejer eller nævner bogstaver. Værten åbner én låge ad gangen og venter lidt efter
  hver.
rule_race_answer: >-
  Når du tror, du kender svaret, skriver du det ned og viser det kun til værten, som tjekker
  under »Løsninger«. Efter et forkert svar venter du på det næste bogstav, før du prøver igen.
rule_race_score: >-
  Et rigtigt svar giver {amount} for hvert bogstav, der stadig er skjult, og mindst {amount}
  i alt.
rule_race_scores: >-
  Et rigtigt svar giver rundens beløb for hvert bogstav, der stadig er skjult, og mindst én
  gang.
rule_race_end: Kapløbet slutter, når alle har svaret rigtigt, eller resten giver op.
quick_race: >-
  Ingen drejer. Slå strimlens bogstaver op fra venstre mod højre, og udfyld ét felt ad gangen.
  Når du kender svaret, skriver du det ned i hemmelighed sammen med antallet af tomme felter.
window_orders: Lågernes rækkefølge
rule_prize: >-
  Lander du på »{prize}«, vinder du den næste præmie, hvis der er flere, og beholder den.
  Din tur fortsætter.
rule_prizes: 'Præmier tæller ikke med i resultatet. De vindes i denne rækkefølge: {prizes}.'
rule_no_prizes: Lander du på »{prize}«, fortsætter din tur.
rule_solve_all_bank: >-
  Den rigtige løsning afslutter runden. Alle beholder det, de har tjent i den, og den, der
  løser opgaven, får {minimum} ekstra.
rule_give_up_all_bank: >-
  Hvis alle er gået i stå, opgiver I runden. Alle beholder det, de har tjent i den.
quick_solved_all_bank: >-
  Alle beholder rundens gevinst, og den, der løser opgaven, får {minimum} ekstra. Spilleren
  til venstre for den, der begyndte runden, begynder den næste.
quick_solved_alone_all_bank: Løser du opgaven, beholder du rundens gevinst og får {minimum} ekstra.
quick_no_lives_all_bank: >-
  Har du ikke flere liv, beholder du rundens gevinst. Slå resten af bogstaverne op for at
  se svaret.
rule_start_first: >-
  Den, der står først på pointblokken, begynder, og turen går med uret. Spilleren til venstre
  for den, der begyndte en runde, begynder den næste. Læs kategorien op før hver runde.
rule_start_first_toss_up: >-
  Vinderen af den seneste buzzerrunde begynder den næste runde med hjulet. Ellers begynder
  spilleren til venstre for den, der begyndte sidst, eller første gang den øverste på listen.
  Turen går med uret.
quick_start_first: Den første på listen begynder. Turen går med uret.
rule_win_repeat: Den, der fører efter den sidste opgave, vinder. Står det lige, deles sejren.
rule_end_repeat: >-
  Spil én runde pr. opgave, eller stop, når tiden er gået. Læg så resultaterne sammen.
rule_schedule_repeat: >-
  Spil disse runder i rækkefølge, hver med den næste opgave, og begynd så forfra:
bonus_round: Bonusrunde
rule_bonus: >-
  Den, der fører, spiller alene. Står det lige, er det den, der står først på pointblokken.
rule_bonus_open: 'Værten åbner først disse bogstaver: {letters}.'
rule_bonus_pick: >-
  Spilleren nævner flere bogstaver, alle på én gang, og værten åbner også dem. Konsonanter:
  {consonants}. Vokaler: {vowels}.
rule_bonus_answer: >-
  Spilleren har {solve} sekunder og må gætte løs. Et rigtigt svar vinder rundens præmie.
table_bonus: Før tiden går i gang, slår en anden spiller løsningen op for at bedømme svarene.
lookup: Opslagsside
lookup_title: Sådan slår du et bogstav op
lookup_step_strip: >-
  Eksempel: Du siger {letter}. Find det på opgavens strimmel, og streg det ud. Opslagstallet
  er {number}.
lookup_step_table: >-
  Find {number} i tabellen. En streg, som ved {other}, betyder, at bogstavet ikke er med.
lookup_step_board: >-
  {number} giver {first} og {second}, så {letter} er med to gange. Skriv det i felt {first}
  og {second}.
lookup_frame: Med en ramme åbner du i stedet lågerne med de numre.
lookup_accent: >-
  Et tegn i parentes er en accent: »5(´)« betyder, at der er ´ over bogstavet i felt 5.
lookup_check_title: Sådan tjekker du et svar
lookup_check: >-
  Sig dit svar højt, og tjek det så selv i stilhed. Slå gratis de manglende bogstaver op i
  felternes rækkefølge uden at strege noget ud. Stop ved det første bogstav, der ikke står
  i præcis de rigtige felter: Så er svaret forkert, og turen går videre. Passer de alle, er
  opgaven løst.
lookup_toss_up: >-
  I en buzzerrunde slår I strimlens bogstaver op fra venstre mod højre og udfylder ét felt
  ad gangen. Med en ramme åbner I de markerede låger i vilkårlig rækkefølge.
hints_upside_down: Ledetråde (vend siden på hovedet)
quick: Hurtigt spil
quick_aim: Målet
quick_goal: >-
  Hver opgave er et skjult ord eller udtryk med ét bogstav i hvert nummereret felt. Kategorien
  er jeres ledetråd. Gæt bogstaver på skift, og sig svaret før de andre.
quick_goal_alone: >-
  Hver opgave er et skjult ord eller udtryk med ét bogstav i hvert nummereret felt. Kategorien
  er din ledetråd. Gæt bogstaver, og find svaret, før dine liv slipper op.
quick_pages: >-
  Læg denne side, en side med opgaver og dens opslagstabel frem. Ingen af dem viser svarene.
quick_spinner: >-
  Sådan drejer du: Sæt en blyant midt på hjulet gennem en papirclips, og knips til clipsen.
  Standser den på en streg, så drej igen.
quick_rings: >-
  Brug den yderste ring i første runde med hjulet og derefter én ring længere inde hver gang.
quick_first_wheel: Brug dette hjul i alle runder.
quick_names: Skriv jeres navne nederst, hvor I fører regnskab.
quick_order: Tag den næste opgave i hver runde.
quick_start: >-
  Alle drejer én gang, og det højeste beløb begynder; står det lige, så drej igen. Turen går
  med uret.
quick_start_toss_up: >-
  Vinderen af en buzzerrunde begynder næste runde med hjulet. Har ingen begyndt eller vundet
  endnu, begynder den, der drejer højest. Turen går med uret.
quick_choose: 'Vælg én af disse, eller meld pas:'
quick_choose_alone: 'Vælg én af disse:'
quick_spin: >-
  Drej, og nævn en konsonant. Slå den op i tabellen, og skriv den ind. Du får hjulets beløb
  for hvert felt, den udfylder. Læg det til rundens gevinst.
quick_spin_any: >-
  Drej, og nævn et bogstav. Slå det op i tabellen, og skriv det ind. Du får hjulets tal for
  hvert felt, det udfylder. Læg det til rundens gevinst.
quick_vowel: >-
  Køb en vokal (med ring om), hvis du har {price} i runden. Træk {price} fra, og slå vokalen
  op. Vokaler giver ingen gevinst.
quick_solve: 'Løs opgaven: Sig hele svaret, og tjek det, som der står ved tabellen.'
quick_go_on: Er dit bogstav med, vælger du igen.
quick_once: >-
  Er dit bogstav med, må du købe en vokal, løse opgaven eller melde pas, men ikke dreje igen.
quick_once_no_buying: Er dit bogstav med, må du løse opgaven eller melde pas, men ikke dreje igen.
quick_miss: >-
  Du mister turen, hvis bogstavet ikke er med eller er nævnt før, eller hvis du svarer forkert.
quick_miss_alone: >-
  Streg et liv ud, hvis bogstavet ikke er med eller er nævnt før, eller hvis du svarer forkert.
quick_lose_turn: Også ved »{lose_turn}« går turen videre.
quick_lose_turn_alone: »{lose_turn}« koster også et liv.
quick_bankrupt: Ved »{bankrupt}« mister du turen og rundens gevinst.
quick_bankrupt_alone: »{bankrupt}« koster et liv og rundens gevinst.
quick_token: >-
  »{free_spin}«: Tegn en stjerne ved dit navn, og vælg igen. Når du ellers ville miste turen,
  må du strege en stjerne ud og dreje igen.
quick_token_alone: >-
  »{free_spin}«: Tegn en stjerne, og vælg igen. Du må strege en stjerne ud i stedet for et
  liv og dreje igen.
quick_token_saves: En stjerne redder også din gevinst ved »{bankrupt}«.
quick_token_saves_not: En stjerne redder ikke din gevinst ved »{bankrupt}«.
quick_tokens_returned: Stjerner gælder kun runden ud.
quick_example: >-
  Kim lander på {amount} og siger {consonant}. Tabellen giver to felter, så Kim har {total}
  i alt.
quick_example_alone: Kim drejer igen, nævner et bogstav, der ikke er med, og streger et liv ud.
quick_toss_up: >-
  Ingen drejer. Slå strimlens bogstaver op fra venstre mod højre, og udfyld ét felt ad gangen.
  Bank i bordet for at svare. Et rigtigt svar vinder præmien; ved et forkert er du ude af
  runden.
quick_speed_up: >-
  Den, der begynder, drejer, til der kommer et beløb, og lægger tillægget fra regnskabet til.
  Nævn ét bogstav på skift. En konsonant giver den sum pr. felt; vokaler er gratis. Er bogstavet
  med, må du svare én gang.
quick_bonus: Den, der fører, spiller alene.
quick_bonus_open: Skriv først {letters} ind.
quick_bonus_pick: 'Nævn så flere bogstaver (konsonanter: {consonants}, vokaler: {vowels}).'
quick_bonus_answer: Gæt løs i {solve} sekunder, og tjek så svarene. Et rigtigt svar vinder præmien.
quick_solved: >-
  Den, der løser opgaven, beholder rundens gevinst; er den under {minimum}, så skriv {minimum}
  i stedet. De andre streger deres ud. Spilleren til venstre for den, der begyndte runden,
  begynder den næste.
quick_solved_alone: >-
  Løser du opgaven, beholder du rundens gevinst; er den under {minimum}, så skriv {minimum}
  i stedet.
quick_no_lives: >-
  Har du ikke flere liv, giver runden ingenting. Slå resten af bogstaverne op for at se svaret.
quick_end: Læg sammen efter runde {rounds}. Den højeste sum vinder.
quick_end_alone: Læg sammen efter runde {rounds}. Kan du slå det i næste spil?
quick_game: Spil
quick_lives: Liv
quick_table: Opslagstabel
quick_table_help: >-
  Under hver opgave er en strimmel med bogstaver, og hvert bogstav har et opslagstal. Tabellen
  blander tallene fra alle opgaverne, så det gør ikke noget, at du ser de andre linjer.
word_bank: Vælg blandt disse svar
codebreakers: Knæk koden
code_help: >-
  På denne side står det samme tal altid for det samme bogstav. Begynd med opgave {puzzle}.
  Skriv hvert bogstav, du finder, i tabellen og i alle felter med samme tal.
code_accents: En accent ændrer ikke bogstavets tal.
code_digits: Nogle tal står for cifre.
code_of_page: 'Side {page}: {code}'
