# Translated by a model, and not yet checked by a native speaker.
phrase: Uttryck
puzzle: Gåta
puzzles: Gåtor
sheet: Ark
sheets: Ark
front: framsida
back: baksida
no_puzzle: Ingen gåta här
ruler: 100 mm i verklig storlek
default_title: Snurra och gissa
booklet: Regler, bokstavstabeller och lösningar
charts: Bokstavstabeller
chart_key: gåta · antal · luckor
absent: inga
solutions: Lösningar
ending_in: Nummer som slutar på {digit}
looking_up: Så slår du upp
look_up_letter: >-
  En bokstav: leta upp dess flik i sidans kant och sedan gåtans nummer. ”3× 4 17 22” betyder att
  bokstaven finns tre gånger, i lucka 4, 17 och 22. Läs inte längre än du måste.
look_up_solution: >-
  En lösning: slå upp sidan för den sista siffran i gåtans nummer. De andra gåtorna på ditt ark står
  på andra sidor.
look_up_marks: >-
  Ett svart märke under en lucka betyder att den döljer en bokstav. Ett randigt märke betyder en
  siffra eller ett skiljetecken: öppna den luckan direkt. Öppna aldrig en lucka utan märke.
codes: Arkkoder
codes_help: >-
  Jämför koden på arkets etikett med den här listan innan ni spelar. Om de skiljer sig kommer arket
  och häftet från olika versioner av samlingen: skriv ut dem igen.
mask: Läsmasker
mask_help: >-
  Skär ut varje mask och dess springa. För den nedåt över sidan för att se en rad i taget.
mask_back: Det här är läsmaskernas baksida.
called_letters: Sagda bokstäver
called_help: Stryk varje bokstav när den sägs. Vokalerna är inringade och kostar {price}.
score_pad: Poängblock
player: Spelare
round: Omgång
total: Totalt
rules: Så spelar ni
rule_aim: >-
  Två eller tre kan spela. Den som har mest pengar på banken efter omgång {rounds} vinner. Vid lika
  resultat delas segern.
rule_start: >-
  Alla snurrar en gång och högst belopp börjar; de som hamnar lika snurrar igen. Turen går åt
  vänster, och det gör även starten av varje ny omgång. Läs upp kategorin.
rule_turn: >-
  På din tur snurrar du, köper en vokal eller löser gåtan. Fortsätt tills du förlorar turen.
rule_spin: >-
  När hjulet stannar på ett belopp säger du en konsonant. Finns den i gåtan öppnas dess luckor, och
  du får beloppet för var och en.
rule_vowel: >-
  En vokal kostar {price} av omgångens pengar, hur många gånger den än förekommer. Den ger
  ingenting.
rule_clock: >-
  Du har {letter} sekunder på dig att säga en bokstav och {solve} att säga en lösning.
rule_lose: >-
  Du förlorar turen på en bokstav som inte finns eller redan är sagd, en vokal du inte har köpt, en
  felaktig lösning, när tiden tar slut och på {lose_turn} och {bankrupt}. {bankrupt} tar också dina
  pengar från omgången.
rule_token: >-
  {free_spin} ger dig en bricka, om någon av de {tokens} finns kvar, och du fortsätter. När du
  förlorar turen får du lämna in en bricka och snurra igen.
rule_no_tokens: Det här spelet har inga brickor. Efter {free_spin} fortsätter du bara.
rule_token_saves: En bricka ger tillbaka det som {bankrupt} just tog.
rule_token_saves_not: Den ger inte tillbaka det som {bankrupt} tog.
rule_tokens_kept: Brickorna sparas från omgång till omgång.
rule_tokens_returned: Brickorna läggs tillbaka i lådan efter varje omgång.
rule_solve: >-
  Rätt lösning avslutar omgången. Den som löser sätter in omgångens pengar på banken, dock minst
  {minimum}. De andra förlorar sina.
rule_give_up: Om alla har kört fast ger ni upp omgången. Ingen får något.
rule_wheel: "{rounds}: hjulet går från {least} till {most}."
round_onwards: Från omgång {round}
table_covers: Stäng alla luckor innan du sätter i eller vänder ett ark.
table_jobs: >-
  Bankiren betalar ut under omgången och tar tillbaka från dem som inte löste. Spelledaren slår upp
  varje bokstav, öppnar dess luckor och stryker den. Båda får vara med och spela.
table_say_so: Säg till innan du lämnar in en bricka och innan du löser.
bankrupt: Bankrutt
lose_turn: Stå över
free_spin: Frisnurr
boards: Tavlor
host_cards: Spelledarkort
kit: Bygg spelet
kit_needs: >-
  Du behöver hobbykniv, stållinjal, skärmatta, lim, häftmassa, en blyertspenna och ett gem. Kniven
  är bara för vuxna.
frame: Ram
kit_cut: >-
  Beskär inte sidan med ramen. Skär ut urtaget upptill, den vita etiketten och alla vita springor.
  Skär sedan längs de heldragna linjerna på varje numrerad lucka, men inte den streckade linjen
  upptill.
kit_fold: >-
  Ritsa varje streckad linje med knivens baksida. Springan är till för fingret: lyft luckan där och
  vik den helt bakåt.
kit_stops: >-
  Skär ut urtaget i bakstycket. Skär ut listerna och limma ihop dem två och två. Limma två par tätt
  intill den mörka ytans vänstra kant, två intill den högra och två intill den nedre.
kit_glue: >-
  Stryk lim bara på listerna och lägg ramen ovanpå, kant i kant med bakstycket. Nu har du en ficka
  som är öppen upptill.
kit_load: >-
  Skär ut täckkortet. Lägg det över ett ark utan att läsa arket och skjut ner båda i fickan. Nyp tag
  i täckkortet vid urtaget och dra ut det. Skjut in det igen innan du vänder arket.
kit_shut: >-
  Vik ner varje använd lucka igen efter omgången. Håll den stängd med en smula häftmassa över
  snittet på sidan.
kit_wheel: >-
  Lägg hjulet plant. Ställ en penna i mitten, genom ett gem, och knäpp till gemet. Stannar det på en
  linje snurrar du igen. Klipp ut pengarna och brickorna.
cut: skär
fold: vik
cut_out: skär ut
backing: Bakstycke
stops: Lister
shield: Täckkort
wheel: Hjul
money: Pengar
tokens: Brickor
calibration: Anpassa till din egen ram
measure_help: >-
  Lägg ett originalkort med framsidan upp och en gåta rättvänd. Mät varje längd i millimeter och
  skriv in den i mallen på nästa sida. Skjut in kortet i din ram och rita av några öppna luckor med
  blyerts för att se var de hamnar.
measure_pitch: >-
  Luckavståndet får du genom att mäta från den första luckans vänsterkant till den sistas och dela
  med antalet steg mellan dem. Det är mycket mer exakt än att mäta ett steg.
fill_in: Din tavelmall
fill_in_help: >-
  Skriv in detta i en fil som heter my-frame.yaml bredvid din samling, och skriv ”board:
  my-frame.yaml” i samlingen. Använd punkt som decimaltecken. De nuvarande värdena står till höger.
  Skapa sedan mätsidorna igen och prova rutnätskortet i din ram.
grid_help: Varje ruta anger sitt övre vänstra hörn i mm, först åt höger och sedan nedåt.
target: Passmärke för båda sidor
target_front: >-
  Skriv ut det här bladet dubbelsidigt, precis som du skriver ut arken. Läs sedan baksidan.
target_back: >-
  Håll upp bladet rättvänt mot ljuset, med den här sidan mot dig. Läs av var framsidans kors hamnar
  på de två skalorna: X åt höger och Y nedåt. Lägg värdena till förskjutningen nedan och skapa
  sidorna med summan.
refeed: Dubbelsidigt test
refeed_front: >-
  Skriv ut framsidorna. Lägg tillbaka båda bladen i skrivaren som en bunt, utan att sortera dem, och
  kom ihåg hur du vände den. Skriv sedan ut baksidorna.
refeed_leaf: Blad {number}, {side}
refeed_top: Den här kanten är uppåt på båda sidor
refeed_same_side: >-
  Om båda utskrifterna hamnar på samma sida vänder du på bunten när du lägger tillbaka den.
refeed_upside_down: Om pilarna pekar mot olika kanter matar du in bunten med andra änden först.
refeed_order: Om sidorna har olika nummer skriver du ut baksidorna i omvänd ordning.
refeed_done: När allt stämmer gör du exakt likadant med de andra filerna.
report: Korrektur
report_spoils: >-
  Den här rapporten avslöjar allt. Den visar alla lösningar, så håll den borta från spelarna.
letter_frequencies: Bokstavsfrekvens i procent
this_set: den här samlingen
the_language: språket
categories: Kategorier
other_categories: Alla övriga
lengths: Längd i bokstäver
difficulty: Svårighet
rating: "Svårighet {difficulty} · turer: {turns}"
worksheets: Arbetsblad
name: Namn
answer_key: Facit
pads: Block
called_help_no_buying: Stryk varje bokstav när den sägs. Vokalerna är inringade.
kit_spin: >-
  Lägg hjulet plant. Ställ en penna i mitten, genom ett gem, och knäpp till gemet. Stannar det på en
  linje snurrar du igen.
look_up_accent: >-
  En bokstav inom parentes är den som ska skrivas in: ”5({letter})” betyder att det står {letter} i
  lucka 5.
look_up_marks_open: >-
  Ett svart märke under en lucka betyder att den döljer något att gissa på. Ett randigt märke
  betyder att det syns från början: öppna den luckan direkt. Öppna aldrig en lucka utan märke.
rule_players:
  one: Spelet är för {count} spelare eller lag.
  other: Spelet är för {count} spelare eller lag.
rule_alone: Du spelar ensam. Se hur mycket du kan vinna till och med omgång {rounds}.
rule_win: >-
  Den som har mest pengar på banken efter omgång {rounds} vinner. Vid lika resultat delas segern.
rule_win_points: Den som har flest poäng efter omgång {rounds} vinner. Vid lika resultat delas segern.
rule_category: Läs upp kategorin i början av varje omgång.
rule_turn_no_buying: På din tur snurrar du eller löser gåtan. Fortsätt tills du förlorar turen.
rule_turn_once: >-
  På din tur snurrar du, köper en vokal eller löser gåtan. När du har sagt en bokstav får du inte
  snurra igen under den turen: köp en vokal, lös eller passa.
rule_turn_once_no_buying: >-
  På din tur snurrar du eller löser gåtan. Du får en bokstav per tur: sedan löser du eller passar.
rule_spin_points: >-
  När hjulet stannar på ett tal säger du en konsonant. Finns den i gåtan öppnas dess luckor, och du
  får så många poäng för var och en.
rule_spin_any: >-
  När hjulet stannar på ett belopp säger du valfri bokstav, vokal eller konsonant. Finns den i gåtan
  öppnas dess luckor, och du får beloppet för var och en.
rule_spin_any_points: >-
  När hjulet stannar på ett tal säger du valfri bokstav, vokal eller konsonant. Finns den i gåtan
  öppnas dess luckor, och du får så många poäng för var och en.
rule_vowel_points: >-
  En vokal kostar {price} från omgången, hur många gånger den än förekommer. Den ger ingenting.
rule_miss: >-
  Du förlorar turen på en bokstav som inte finns eller redan är sagd, på en felaktig lösning och när
  tiden tar slut.
rule_unbought: Att säga en vokal utan att köpa den kostar också turen.
rule_lose_turn: "{lose_turn} avslutar din tur."
rule_bankrupt: "{bankrupt} avslutar din tur och tar allt du har tjänat under omgången."
rule_solve_points: >-
  Rätt lösning avslutar omgången. Den som löser behåller sina poäng från omgången och får minst
  {minimum}. De andra förlorar sina.
rule_labels: "Ett fält med text räknas som sitt belopp: {wedges}."
rule_digits: Siffror är också dolda. Säg dem som konsonanter.
rule_open: Bokstäver som är öppna från början räknas som sagda.
table_jobs_points: >-
  En person räknar poängen. Spelledaren slår upp varje bokstav, öppnar dess luckor och stryker den.
  Båda får vara med och spela.
table_say: Säg till innan du löser.
rule_schedule: "Spela de här omgångarna i ordning, var och en med nästa gåta:"
rule_start_toss_up: >-
  Den som vann den senaste kappgissningen börjar nästa omgång med hjulet. Annars går starten åt
  vänster; allra första gången snurrar alla och högst belopp börjar. Turen går åt vänster.
wheel_round: Omgång med hjulet
toss_up: Kappgissning
rule_toss_up: >-
  Ingen snurrar eller säger bokstäver. Spelledaren öppnar en lucka i sekunden och slutar så fort
  någon knackar i bordet.
rule_toss_up_answer: >-
  Den som knackade har {solve} sekunder på sig för ett svar. Rätt svar vinner omgångens pris. Efter
  fel svar är spelaren ute ur omgången, och spelledaren fortsätter. Om alla är ute eller har kört
  fast vinner ingen.
table_toss_up: >-
  Spelledaren läser luckorna ur ”{orders}”, som inte visar några bokstäver. Utan ram fyller
  spelledaren i bokstäverna från spelledarkortet och kan då inte spela själv.
toss_up_orders: Luckor för kappgissning
toss_up_help: Leta upp gåtans nummer och öppna luckorna en i taget i den här ordningen.
hints: Ledtrådar
speed_up: Snabbomgång
rule_speed_up: >-
  Den som börjar snurrar tills hjulet stannar på ett belopp; andra fält räknas inte. Beloppet höjs
  med omgångens tillägg. Varje konsonant ger nu den summan per lucka, och ingen snurrar igen.
rule_speed_up_turn: >-
  Alla säger en bokstav i tur och ordning, först den som snurrade. En vokal kostar inget och ger
  inget. Om din bokstav är ny och finns i gåtan har du {letter} sekunder för ett svar. Du får också
  svara i stället för att säga en bokstav. Allt utom rätt lösning skickar turen vidare.
rule_speed_up_tokens: Brickor används inte.
bonus_round: Bonusomgång
rule_bonus: >-
  Spelaren med högst totalsumma spelar ensam. Vid lika resultat är det den som står först i
  poängblocket.
rule_bonus_open: "Spelledaren öppnar först de här bokstäverna: {letters}."
rule_bonus_pick: >-
  Spelaren säger fler bokstäver, alla på en gång, och spelledaren öppnar dem också. Konsonanter:
  {consonants}. Vokaler: {vowels}.
rule_bonus_answer: >-
  Spelaren har {solve} sekunder och får gissa hur många gånger som helst. Rätt svar vinner omgångens
  pris.
table_bonus: >-
  Innan klockan startar slår en annan spelare upp lösningen för att bedöma svaren.
