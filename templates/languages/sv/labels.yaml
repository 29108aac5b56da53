# Translated by a model, and not yet checked by a native speaker.
phrase: Uttryck
puzzle: Gåta
puzzle_number: Gåta {number}
puzzles: Gåtor
sheet: Ark
sheet_number: Ark {number}
sheets: Ark
edition: Utgåva {edition}
front: framsida
back: baksida
one_sided_card: 'kort {number} av 2: skär ut och använd för sig'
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
  Leta upp bokstaven i sidans kant och sedan gåtans nummer. ”3× 4 17 22” betyder att bokstaven
  finns tre gånger, i lucka 4, 17 och 22. Läs bara den raden.
look_up_solution: >-
  Lösningen hittar du på sidan för den sista siffran i gåtans nummer. De andra gåtorna på
  ditt ark står på andra sidor.
look_up_marks: >-
  Ett svart märke under en lucka betyder att den döljer en bokstav. Ett randigt märke betyder
  en siffra eller ett skiljetecken: öppna den luckan direkt. Öppna aldrig en lucka utan märke.
codes: Arkkoder
codes_help: >-
  Jämför koden på arket eller tavlan med den här listan innan ni spelar. Om de skiljer sig
  är de utskrivna från olika versioner av gåtorna: skriv ut dem igen.
mask: Läsmasker
mask_help: Skär ut varje mask och dess springa. För den nedåt över sidan för att se en rad i taget.
mask_back: Det här är läsmaskernas baksida.
called_letters: Sagda bokstäver
called_help: Stryk varje bokstav när den sägs. Vokalerna är inringade och kostar {price}.
score_pad: Poängblock
player: Spelare
round: Omgång
round_number: Omgång {number}
total: Totalt
rules: Så spelar ni
rule_goal: >-
  Ett ord eller uttryck är dolt bakom numrerade luckor, och ni vet bara kategorin. Snurra
  hjulet, säg bokstäver och försök bli först med att säga svaret.
rule_aim: >-
  Spelet är för två eller tre spelare. Den som har vunnit mest pengar efter omgång {rounds}
  vinner. Vid lika resultat delas segern.
setting_up: Förberedelser
setup_money: 'Alla börjar på noll. Låtsaspengar behövs inte: bankiren kan räkna på papper.'
setup_tokens: Mynt eller knappar duger som brickor.
setup_frame: >-
  Med ram: skjut in ett ark utan att läsa det. Etiketten visar gåtans nummer och kategori.
  Ett ark har fyra gåtor, en per omgång: vänd det upp och ner för den andra, till baksidan
  för den tredje och upp och ner igen för den fjärde.
setup_frame_one_sided: >-
  Med ram: skjut in ett kort utan att läsa det. Etiketten visar gåtans nummer och kategori.
  Varje omgång har en gåta: vänd kortet upp och ner för den andra, och ta nästa kort för den
  tredje och fjärde.
setup_boards: >-
  Utan ram: lägg en utskriven tavla så att alla ser den, en ny för varje omgång. De numrerade
  rutorna är luckorna: du öppnar en genom att skriva bokstaven i rutan.
rule_start: >-
  Alla snurrar en gång, och den som får högst belopp börjar; vid lika snurrar de igen. Turen
  går medsols. Spelaren till vänster om den som började en omgång börjar nästa. Läs upp kategorin
  före varje omgång.
a_turn: Din tur
rule_turn: >-
  När det är din tur snurrar du hjulet, köper en vokal eller löser gåtan. Fortsätt tills du
  förlorar turen.
rule_spin: >-
  När hjulet stannar på ett belopp säger du en konsonant. Finns den i gåtan öppnas dess luckor,
  och du får beloppet för var och en.
rule_vowel: >-
  En vokal kostar {price}, hur många gånger den än förekommer. Du betalar med det du har vunnit
  i omgången och tjänar inget på den.
rule_clock: >-
  Du har {letter} sekunder på dig att säga en bokstav och {solve} sekunder att säga en lösning.
rule_lose: >-
  Du förlorar turen om du säger en bokstav som inte finns eller redan är sagd, säger en vokal
  utan att köpa den, gissar fel, tar för lång tid på dig eller hamnar på ”{lose_turn}” eller
  ”{bankrupt}”. Vid ”{bankrupt}” förlorar du också det du har vunnit i omgången.
rule_token: >-
  På ”{free_spin}” får du en bricka (det finns {tokens}) och fortsätter. När du förlorar turen
  får du lämna in en bricka och snurra igen.
rule_no_tokens: Det här spelet har inga brickor. Efter ”{free_spin}” fortsätter du bara.
rule_token_saves: En bricka ger tillbaka pengarna som du just förlorade på ”{bankrupt}”.
rule_token_saves_not: En bricka ger inte tillbaka pengar som du förlorat på ”{bankrupt}”.
rule_tokens_kept: Brickorna sparas från omgång till omgång.
rule_tokens_returned: Brickorna lämnas tillbaka efter varje omgång.
an_example: Ett exempel
example_spin: >-
  Kim snurrar fram {amount} och säger {consonant}. Spelledaren slår upp {consonant} för gåtan,
  ser att det finns två gånger och öppnar båda luckorna. Nu har Kim {total}.
example_vowel: >-
  Kim köper vokalen {vowel} för {price} och har {rest} kvar. Den finns en gång, så Kim får
  fortsätta.
example_miss: Kim snurrar igen och säger en bokstav som inte finns i gåtan, så turen går vidare.
example_pass: Kim vet inte svaret än och passar, så turen går vidare.
the_end: Lösa och vinna
rule_check_answer: >-
  För att lösa säger du hela svaret högt. Spelledaren slår tyst upp de bokstäver som saknas,
  en i taget, och slutar vid den första som inte stämmer. Då ser ingen lösningen, och en felgissning
  kostar dig bara turen.
rule_solve: >-
  Rätt lösning avslutar omgången. Den som löser behåller sin vinst från omgången (minst {minimum})
  och skriver in den i poängblocket. De andra lämnar tillbaka sin.
rule_give_up: Om alla har kört fast ger ni upp omgången. Ingen får något.
rule_end: >-
  Spelet slutar efter omgång {rounds}. Räkna ihop det var och en har behållit för att se vem
  som vinner.
rule_wheel: '{rounds}: hjulet går från {least} till {most}.'
round_onwards: Från omgång {round}
table_covers: Stäng alla luckor innan du sätter i eller vänder ett ark.
table_jobs: >-
  Utse en spelledare och en bankir; båda får vara med och spela. Spelledaren slår upp varje
  bokstav, öppnar luckorna och stryker bokstaven under ”Sagda bokstäver”. Bankiren betalar
  ut under omgången och tar sedan tillbaka pengarna från dem som inte löste gåtan.
table_say_so: Säg till innan du lämnar in en bricka och innan du löser.
table_host: En spelledare som inte spelar kan helt enkelt kontrollera ditt svar under ”Lösningar”.
bankrupt: Bankrutt
lose_turn: Stå över
prize: Pris
free_spin: Frisnurr
boards: Tavlor
host_cards: Spelledarkort
kit: Bygg spelet
kit_needs: >-
  Du behöver hobbykniv, stållinjal, skärmatta, lim, häftmassa, en blyertspenna och ett gem.
  Kniven är bara för vuxna.
kit_paper: >-
  Skriv ut enkelsidigt i verklig storlek. Använd kartong på minst 160 g/m² till sidorna {first}–{last}
  och vanligt papper till resten.
kit_work: Ramen har {flaps} luckor, som kräver {cuts} snitt. Räkna med ungefär {minutes} minuter.
frame: Ram
kit_cut: >-
  Beskär inte sidan med ramen. Skär ut urtaget upptill, den vita etiketten och alla vita springor.
  Skär sedan längs de heldragna linjerna på varje numrerad lucka, men inte den streckade linjen
  upptill.
kit_fold: >-
  Ritsa varje streckad linje med knivens baksida. Springan är till för fingret: lyft luckan
  där och vik den helt bakåt.
kit_stops: >-
  Skär ut urtaget i bakstycket. Skär ut listerna och limma ihop dem två och två. Limma två
  par tätt intill den mörka ytans vänstra kant, två intill den högra och två intill den nedre.
kit_glue: >-
  Stryk lim bara på listerna och lägg ramen ovanpå, kant i kant med bakstycket. Nu har du
  en ficka som är öppen upptill.
kit_load: >-
  Skär ut täckkortet. Lägg det över ett ark utan att läsa arket och skjut ner båda i fickan.
  Nyp tag i täckkortet vid urtaget och dra ut det. Skjut in det igen innan du vänder arket.
kit_shut: >-
  Vik ner varje använd lucka igen efter omgången. Håll den stängd med en smula häftmassa över
  snittet på sidan.
kit_wheel: >-
  Lägg hjulet plant. Ställ en penna i mitten, genom ett gem, och knäpp till gemet. Stannar
  det på en linje snurrar du igen. Klipp ut pengarna och brickorna.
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
  Lägg ett originalkort med framsidan upp och en gåta rättvänd. Mät varje längd i millimeter
  och skriv in den i mallen på nästa sida. Skjut in kortet i din ram och rita av några öppna
  luckor med blyerts för att se var de hamnar.
measure_pitch: >-
  Luckavståndet får du genom att mäta från den första luckans vänsterkant till den sistas
  och dela med antalet steg mellan dem. Det är mycket mer exakt än att mäta ett steg.
fill_in: Din tavelmall
fill_in_help: >-
  Skriv in detta i en fil som heter my-frame.yaml bredvid din samling, och skriv ”board: my-frame.yaml”
  i samlingen. Använd punkt som decimaltecken. De nuvarande värdena står till höger. Skapa
  sedan mätsidorna igen och prova rutnätskortet i din ram.
grid_help: Varje ruta anger sitt övre vänstra hörn i mm, först åt höger och sedan nedåt.
target: Test av fram- och baksida
target_front: >-
  Skriv ut den här sidan och nästa på samma blad, precis som du skriver ut gåtarken. Läs sedan
  baksidan.
target_back: >-
  Håll upp bladet rättvänt mot ljuset, med den här sidan mot dig. Läs av var framsidans kors
  hamnar på de två skalorna: X åt höger och Y nedåt. Lägg värdena till förskjutningen nedan
  och skapa sidorna med summan.
refeed: Dubbelsidigt test
refeed_front: >-
  Skriv ut framsidorna. Lägg tillbaka båda bladen i skrivaren som en bunt, utan att sortera
  dem, och kom ihåg hur du vände den. Skriv sedan ut baksidorna.
refeed_leaf: Blad {number}, {side}
refeed_top: Den här kanten är uppåt på båda sidor
refeed_same_side: >-
  Om båda utskrifterna hamnar på samma sida vänder du på bunten när du lägger tillbaka den.
refeed_upside_down: Om pilarna pekar mot olika kanter matar du in bunten med andra änden först.
refeed_order: Om sidorna har olika nummer skriver du ut baksidorna i omvänd ordning.
refeed_done: När allt stämmer gör du exakt likadant med de andra filerna.
report: Översikt med facit
report_spoils: Översikten visar alla svar, så låt inte spelarna se den.
letter_frequencies: Bokstavsfrekvens i procent
this_set: den här samlingen
the_language: språket
categories: Kategorier
other_categories: Alla övriga
lengths: Längd i bokstäver
difficulty: Svårighet
rating: 'Svårighet {difficulty} · turer: {turns}'
warning_giveaway: den här gåtan är för lätt
warning_slog: den här gåtan är för svår
warning_lopsided_sheet: den här gåtan är mycket svårare än en annan på samma ark
warning_uneven_sheets: vissa ark är mycket svårare än andra
warning_short_sheet: det sista arket har färre än fyra gåtor
warning_no_word_list: stavningen har inte kontrollerats, eftersom språket saknar ordlista
warning_low_contrast: några av temats färger gör texten svårläst
warning_not_utf8: filen är inte sparad som UTF-8, så kontrollera att å, ä, ö och accenter stämmer
worksheets: Arbetsblad
name: Namn
answer_key: Facit
pads: Block
called_help_no_buying: Stryk varje bokstav när den sägs. Vokalerna är inringade.
kit_spin: >-
  Lägg hjulet plant. Ställ en penna i mitten, genom ett gem, och knäpp till gemet. Stannar
  det på en linje snurrar du igen.
look_up_accent: >-
  En bokstav inom parentes är den som ska skrivas in: ”5({letter})” betyder att det står {letter}
  i lucka 5.
look_up_marks_open: >-
  Ett svart märke under en lucka betyder att den döljer något att gissa på. Ett randigt märke
  betyder att det syns från början: öppna den luckan direkt. Öppna aldrig en lucka utan märke.
rule_players:
  one: Spelet är för {count} spelare eller lag.
  other: Spelet är för {count} spelare eller lag.
rule_alone: Du spelar ensam. Se hur mycket du kan vinna till och med omgång {rounds}.
rule_win: Den som har mest pengar efter omgång {rounds} vinner. Vid lika resultat delas segern.
rule_win_points: >-
  Den som har flest poäng efter omgång {rounds} vinner. Vid lika resultat delas segern.
rule_category: Läs upp kategorin i början av varje omgång.
rule_turn_no_buying: >-
  När det är din tur snurrar du hjulet eller löser gåtan. Fortsätt tills du förlorar turen.
rule_turn_once: >-
  När det är din tur snurrar du hjulet, köper en vokal eller löser gåtan. När du har sagt
  en bokstav får du inte snurra igen under den turen: köp en vokal, lös eller passa.
rule_turn_once_no_buying: >-
  När det är din tur snurrar du hjulet eller löser gåtan. Du får säga en bokstav per tur:
  sedan löser du eller passar.
rule_spin_points: >-
  När hjulet stannar på ett tal säger du en konsonant. Finns den i gåtan öppnas dess luckor,
  och du får så många poäng för var och en.
rule_spin_any: >-
  När hjulet stannar på ett belopp säger du valfri bokstav, vokal eller konsonant. Finns den
  i gåtan öppnas dess luckor, och du får beloppet för var och en.
rule_spin_any_points: >-
  När hjulet stannar på ett tal säger du valfri bokstav, vokal eller konsonant. Finns den
  i gåtan öppnas dess luckor, och du får så många poäng för var och en.
rule_vowel_points: >-
  En vokal kostar {price}, hur många gånger den än förekommer. Du betalar med poängen från
  omgången och får inga poäng för den.
rule_miss: >-
  Du förlorar turen om du säger en bokstav som inte finns eller redan är sagd, gissar fel
  eller tar för lång tid på dig.
rule_unbought: Att säga en vokal utan att köpa den kostar också turen.
rule_lose_turn: Hamnar du på ”{lose_turn}” går turen vidare.
rule_bankrupt: Hamnar du på ”{bankrupt}” förlorar du turen och allt du har vunnit i omgången.
rule_solve_points: >-
  Rätt lösning avslutar omgången. Den som löser behåller sina poäng från omgången och får
  minst {minimum}. De andra förlorar sina.
rule_labels: 'Ett fält med text räknas som sitt belopp: {wedges}.'
rule_digits: Siffror är också dolda. Säg dem som konsonanter.
rule_open: Bokstäver som är öppna från början räknas som sagda.
before_and_after: Före och efter
rule_before_and_after: I kategorin ”{category}” är slutet på ett uttryck början på ett annat.
before_and_after_example: Till exempel blir GULT KORT och KORT OCH GOTT till GULT KORT OCH GOTT.
table_jobs_points: >-
  Utse en spelledare och någon som räknar poäng; båda får vara med och spela. Spelledaren
  slår upp varje bokstav, öppnar luckorna och stryker bokstaven under ”Sagda bokstäver”.
table_say: Säg till innan du löser.
rule_schedule: 'Spela de här omgångarna i ordning, var och en med nästa gåta:'
rule_start_toss_up: >-
  Den som vann den senaste kappgissningen börjar nästa omgång med hjulet. Annars börjar spelaren
  till vänster om den som började sist. Första gången snurrar alla, och högst belopp börjar.
  Turen går medsols.
wheel_round: Omgång med hjulet
toss_up: Kappgissning
rule_toss_up: >-
  Ingen snurrar eller säger bokstäver. Spelledaren öppnar en lucka i sekunden och slutar så
  fort någon knackar i bordet.
rule_toss_up_answer: >-
  Den som knackade har {solve} sekunder på sig för ett svar. Rätt svar vinner omgångens pris.
  Efter fel svar är spelaren ute ur omgången, och spelledaren fortsätter. Om alla är ute eller
  har kört fast vinner ingen.
table_toss_up: >-
  Spelledaren läser luckorna ur ”{orders}”, som inte visar några bokstäver. Utan ram fyller
  spelledaren i bokstäverna från spelledarkortet och kan då inte spela själv.
toss_up_orders: Luckor för kappgissning
toss_up_help: Leta upp gåtans nummer och öppna luckorna en i taget i den här ordningen.
hints: Ledtrådar
speed_up: Snabbomgång
rule_speed_up: >-
  Den som börjar snurrar tills hjulet stannar på ett belopp; andra fält räknas inte. Beloppet
  höjs med omgångens tillägg. Varje konsonant ger nu den summan per lucka, och ingen snurrar
  igen.
rule_speed_up_turn: >-
  Alla säger en bokstav i tur och ordning, först den som snurrade. En vokal kostar inget och
  ger inget. Om din bokstav är ny och finns i gåtan har du {letter} sekunder för ett svar.
  Du får också svara i stället för att säga en bokstav. Allt utom rätt lösning skickar turen
  vidare.
rule_speed_up_tokens: Brickor används inte.
race: Kapplöpning
rule_goal_race: >-
  Ett ord eller uttryck är dolt, och ni vet bara kategorin. Bokstäverna visas en i taget,
  och alla gissar samtidigt. Ju tidigare du svarar rätt, desto mer får du.
table_jobs_race: >-
  Utse en spelledare, som inte spelar själv. Ge varje spelare eller lag något att skriva på.
rule_race: >-
  Ingen snurrar eller säger bokstäver. Spelledaren öppnar en lucka i taget och väntar en stund
  efter varje.
rule_race_answer: >-
  När du tror att du vet svaret skriver du ner det och visar det bara för spelledaren, som
  kontrollerar under ”Lösningar”. Efter fel svar väntar du på nästa bokstav innan du försöker
  igen.
rule_race_score: >-
  Rätt svar ger {amount} för varje bokstav som fortfarande är dold, och minst {amount}.
rule_race_scores: >-
  Rätt svar ger omgångens belopp för varje bokstav som fortfarande är dold, och minst en gång.
rule_race_end: Kapplöpningen slutar när alla har svarat rätt eller resten ger upp.
quick_race: >-
  Ingen snurrar. Slå upp remsans bokstäver från vänster till höger och fyll i en ruta i taget.
  När du vet svaret skriver du ner det i hemlighet, med antalet rutor som ännu är tomma.
window_orders: Luckornas ordning
rule_prize: >-
  Hamnar du på ”{prize}” vinner du nästa pris, om något finns kvar, och får behålla det. Din
  tur fortsätter.
rule_prizes: 'Priser räknas inte in i resultatet. De vinns i den här ordningen: {prizes}.'
rule_no_prizes: Hamnar du på ”{prize}” fortsätter din tur.
rule_solve_all_bank: >-
  Rätt lösning avslutar omgången. Alla behåller det de har tjänat i den, och den som löser
  får {minimum} extra.
rule_give_up_all_bank: >-
  Om alla har kört fast ger ni upp omgången. Alla behåller det de har tjänat i den.
quick_solved_all_bank: >-
  Alla behåller sin summa för omgången, och den som löser får {minimum} extra. Spelaren till
  vänster om den som började omgången börjar nästa.
quick_solved_alone_all_bank: Löser du gåtan behåller du omgångens summa och får {minimum} extra.
quick_no_lives_all_bank: >-
  När liven är slut behåller du omgångens summa. Slå upp resten av bokstäverna för att se
  svaret.
rule_start_first: >-
  Den som står först i poängblocket börjar, och turen går medsols. Spelaren till vänster om
  den som började en omgång börjar nästa. Läs upp kategorin före varje omgång.
rule_start_first_toss_up: >-
  Den som vann den senaste kappgissningen börjar nästa omgång med hjulet. Annars börjar spelaren
  till vänster om den som började sist, eller första gången den som står överst i listan.
  Turen går medsols.
quick_start_first: Den som står först i listan börjar. Turen går medsols.
rule_win_repeat: Den som leder efter sista gåtan vinner. Vid lika resultat delas segern.
rule_end_repeat: >-
  Spela en omgång per gåta, eller sluta när tiden är ute. Räkna sedan ihop resultaten.
rule_schedule_repeat: >-
  Spela de här omgångarna i ordning, var och en med nästa gåta, och börja sedan om från början:
bonus_round: Bonusomgång
rule_bonus: >-
  Spelaren med högst totalsumma spelar ensam. Vid lika resultat är det den som står först
  i poängblocket.
rule_bonus_open: 'Spelledaren öppnar först de här bokstäverna: {letters}.'
rule_bonus_pick: >-
  Spelaren säger fler bokstäver, alla på en gång, och spelledaren öppnar dem också. Konsonanter:
  {consonants}. Vokaler: {vowels}.
rule_bonus_answer: >-
  Spelaren har {solve} sekunder och får gissa hur många gånger som helst. Rätt svar vinner
  omgångens pris.
table_bonus: Innan klockan startar slår en annan spelare upp lösningen för att bedöma svaren.
lookup: Uppslagssida
lookup_title: Så slår du upp en bokstav
lookup_step_strip: >-
  Exempel: du säger {letter}. Leta upp det på gåtans remsa och stryk det. Nyckeltalet är {number}.
lookup_step_table: >-
  Leta upp {number} i tabellen. Ett streck, som vid {other}, betyder att bokstaven inte finns
  i gåtan.
lookup_step_board: >-
  {number} ger {first} och {second}, så {letter} finns två gånger. Skriv det i ruta {first}
  och {second}.
lookup_frame: Med ram öppnar du i stället luckorna med de numren.
lookup_accent: >-
  Ett tecken inom parentes är en accent: ”5(´)” betyder att bokstaven i ruta 5 har ´ över
  sig.
lookup_check_title: Så kontrollerar du ett svar
lookup_check: >-
  Säg ditt svar högt och kontrollera det sedan tyst själv. Slå gratis upp de bokstäver som
  saknas, i rutornas ordning, utan att stryka något. Sluta vid första bokstav som inte står
  i exakt rätt rutor: då är svaret fel och turen går vidare. Stämmer alla är gåtan löst.
lookup_toss_up: >-
  I en kappgissning slår ni upp remsans bokstäver från vänster till höger och fyller i en
  ruta i taget. Med ram öppnar ni de markerade luckorna i valfri ordning.
hints_upside_down: Ledtrådar (vänd sidan upp och ner)
quick: Snabbspel
quick_aim: Målet
quick_goal: >-
  Varje gåta är ett dolt ord eller uttryck, med en bokstav i varje numrerad ruta. Kategorin
  är er ledtråd. Turas om att gissa bokstäver och bli först med svaret.
quick_goal_alone: >-
  Varje gåta är ett dolt ord eller uttryck, med en bokstav i varje numrerad ruta. Kategorin
  är din ledtråd. Gissa bokstäver och hitta svaret innan liven tar slut.
quick_pages: >-
  Lägg fram den här sidan, en sida med gåtor och dess uppslagstabell. Ingen av dem visar svaren.
quick_spinner: >-
  Snurra så här: ställ en penna mitt på hjulet, genom ett gem, och knäpp till gemet. Snurra
  om ifall det stannar på en linje.
quick_rings: >-
  Läs av yttersta ringen i första omgången med hjulet, och sedan en ring längre in varje gång.
quick_first_wheel: Använd det här hjulet i alla omgångar.
quick_names: Skriv era namn längst ner, där ni för protokoll.
quick_order: Ta nästa gåta i varje omgång.
quick_start: >-
  Alla snurrar en gång och högst belopp börjar; vid lika snurrar ni om. Turen går medsols.
quick_start_toss_up: >-
  Den som vinner en kappgissning börjar nästa omgång med hjulet. Har ingen börjat eller vunnit
  än, börjar den som snurrar högst. Turen går medsols.
quick_choose: 'Välj ett av dessa, eller passa:'
quick_choose_alone: 'Välj ett av dessa:'
quick_spin: >-
  Snurra och säg en konsonant. Slå upp den i tabellen och skriv in den. Du får hjulets belopp
  för varje ruta den fyller. Lägg det till din summa för omgången.
quick_spin_any: >-
  Snurra och säg valfri bokstav. Slå upp den i tabellen och skriv in den. Du får hjulets tal
  för varje ruta den fyller. Lägg det till din summa för omgången.
quick_vowel: >-
  Köp en vokal (inringad), om du har {price} i omgången. Dra av {price} och slå upp vokalen.
  Vokaler ger ingen vinst.
quick_solve: 'Lös gåtan: säg hela svaret och kontrollera det så som det står vid tabellen.'
quick_go_on: Finns din bokstav i gåtan väljer du igen.
quick_once: Finns din bokstav i gåtan får du köpa en vokal, lösa eller passa, men inte snurra igen.
quick_once_no_buying: Finns din bokstav i gåtan får du lösa eller passa, men inte snurra igen.
quick_miss: Turen går vidare om bokstaven inte finns eller redan är sagd, eller om du svarar fel.
quick_miss_alone: Stryk ett liv om bokstaven inte finns eller redan är sagd, eller om du svarar fel.
quick_lose_turn: Även vid ”{lose_turn}” går turen vidare.
quick_lose_turn_alone: Även ”{lose_turn}” kostar ett liv.
quick_bankrupt: Vid ”{bankrupt}” förlorar du turen och omgångens summa.
quick_bankrupt_alone: ”{bankrupt}” kostar ett liv och omgångens summa.
quick_token: >-
  ”{free_spin}”: rita en stjärna vid ditt namn och välj igen. När du skulle förlora turen
  får du stryka en stjärna och snurra igen.
quick_token_alone: >-
  ”{free_spin}”: rita en stjärna och välj igen. Du får stryka en stjärna i stället för ett
  liv och snurra igen.
quick_token_saves: En stjärna räddar också din summa vid ”{bankrupt}”.
quick_token_saves_not: En stjärna räddar inte din summa vid ”{bankrupt}”.
quick_tokens_returned: Stjärnor gäller bara omgången ut.
quick_example: >-
  Kim snurrar fram {amount} och säger {consonant}. Tabellen ger två rutor, så Kim har {total}.
quick_example_alone: Kim snurrar igen, säger en bokstav som inte finns i gåtan och stryker ett liv.
quick_toss_up: >-
  Ingen snurrar. Slå upp remsans bokstäver från vänster till höger och fyll i en ruta i taget.
  Knacka i bordet för att svara. Rätt svar vinner priset; vid fel är du ute ur omgången.
quick_speed_up: >-
  Den som börjar snurrar tills det blir ett belopp och ökar det med tillägget i protokollet.
  Turas om att säga en bokstav. En konsonant ger den summan per ruta; vokaler är gratis. Vid
  träff får du svara en gång.
quick_bonus: Den som leder spelar ensam.
quick_bonus_open: Fyll först i {letters}.
quick_bonus_pick: >-
  Säg sedan fler bokstäver att fylla i (konsonanter: {consonants}, vokaler: {vowels}).
quick_bonus_answer: Gissa fritt i {solve} sekunder och kontrollera sedan. Rätt svar vinner priset.
quick_solved: >-
  Den som löser behåller sin summa för omgången; är den under {minimum}, skriv {minimum}.
  De andra stryker sina. Spelaren till vänster om den som började omgången börjar nästa.
quick_solved_alone: >-
  Löser du gåtan behåller du omgångens summa; är den under {minimum}, skriv {minimum}.
quick_no_lives: >-
  När liven är slut ger omgången ingenting. Slå upp resten av bokstäverna för att se svaret.
quick_end: Räkna ihop efter omgång {rounds}. Högst totalsumma vinner.
quick_end_alone: Räkna ihop efter omgång {rounds}. Kan du slå det i nästa spel?
quick_game: Spel
quick_lives: Liv
quick_table: Uppslagstabell
quick_table_help: >-
  Under varje gåta finns en remsa med bokstäver, och varje bokstav har ett nyckeltal. Tabellen
  blandar nyckeltalen för alla gåtor, så det gör inget om du ser de andra raderna.
word_bank: Välj bland de här svaren
codebreakers: Kodknäckare
code_help: >-
  På den här sidan står samma tal alltid för samma bokstav. Börja med gåta {puzzle}. Skriv
  varje bokstav du hittar i tabellen och i alla rutor med samma tal.
code_accents: En accent ändrar inte bokstavens tal.
code_digits: Vissa tal står för siffror.
code_of_page: 'Sida {page}: {code}'
