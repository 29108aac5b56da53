# Translated by a model, and not yet checked by a native speaker.
phrase: Uitdrukking
puzzle: Puzzel
puzzle_number: Puzzel {number}
puzzles: Puzzels
sheet: Vel
sheet_number: Vel {number}
sheets: Vellen
edition: Editie {edition}
front: voorkant
back: achterkant
one_sided_card: 'kaart {number} van 2: uitsnijden en los gebruiken'
no_puzzle: Hier staat geen puzzel
ruler: 100 mm op ware grootte
default_title: Draai en raad
booklet: Spelregels, lettertabellen en oplossingen
charts: Lettertabellen
chart_key: puzzel · hoe vaak · vakjes
absent: geen
solutions: Oplossingen
ending_in: Nummers die eindigen op {digit}
looking_up: Zo zoek je iets op
look_up_letter: >-
  Zoek de letter aan de rand van de pagina en dan het nummer van de puzzel. ‘3× 4 17 22’ betekent
  dat de letter er drie keer in zit, in de vakjes 4, 17 en 22. Lees alleen die regel.
look_up_solution: >-
  Een oplossing vind je op de pagina voor het laatste cijfer van het puzzelnummer. De andere
  puzzels van je vel staan op andere pagina’s.
look_up_marks: >-
  Een zwart blokje onder een vakje betekent dat er een letter in staat. Een gearceerd blokje
  betekent een cijfer of leesteken: open dat vakje meteen. Open nooit een vakje zonder blokje.
codes: Velcodes
codes_help: >-
  Vergelijk voor het spelen de code op je vel of bord met deze lijst. Verschillen ze, dan
  zijn ze geprint van verschillende versies van de puzzels: print ze opnieuw.
mask: Leesmaskers
mask_help: >-
  Snijd elk masker met de gleuf uit. Schuif het over de pagina om één regel tegelijk te zien.
mask_back: Dit is de achterkant van de leesmaskers.
called_letters: Genoemde letters
called_help: Streep elke genoemde letter door. Klinkers zijn omcirkeld en kosten {price}.
score_pad: Scoreblok
player: Speler
round: Ronde
round_number: Ronde {number}
total: Totaal
rules: Zo speel je
rule_goal: >-
  Achter genummerde vakjes zit een woord of zin verborgen, en je weet alleen de categorie.
  Draai aan het rad, noem letters en probeer als eerste de oplossing te zeggen.
rule_aim: >-
  Je speelt met twee of drie personen. Wie na ronde {rounds} het meeste geld heeft, wint.
  Bij een gelijke stand deel je de winst.
setting_up: Voorbereiding
setup_money: >-
  Iedereen begint op nul. Speelgeld is niet nodig: de bankier kan de stand op papier bijhouden.
setup_tokens: Muntjes of knopen zijn prima als fiches.
setup_frame: >-
  Met een frame: schuif er een vel in zonder het te lezen. Op het etiket staan het nummer
  en de categorie van de puzzel. Een vel heeft vier puzzels, één per ronde: zet het op zijn
  kop voor de tweede, keer het om voor de derde en zet het weer op zijn kop voor de vierde.
setup_frame_one_sided: >-
  Met een frame: schuif er een kaart in zonder die te lezen. Op het etiket staan het nummer
  en de categorie van de puzzel. Elke ronde heeft één puzzel: zet de kaart op zijn kop voor
  de tweede, en pak de volgende kaart voor de derde en de vierde.
setup_boards: >-
  Zonder frame: leg elke ronde een nieuw geprint bord neer waar iedereen het kan zien. Een
  genummerd vakje open je door de letter erin te schrijven.
rule_start: >-
  Iedereen draait één keer en het hoogste bedrag begint; wie gelijk staat, draait opnieuw.
  Speel met de klok mee. Wie links zit van de speler die een ronde begon, begint de volgende.
  Lees voor elke ronde de categorie voor.
a_turn: Jouw beurt
rule_turn: >-
  In je beurt draai je aan het rad, koop je een klinker of los je de puzzel op. Ga door tot
  je de beurt verliest.
rule_spin: >-
  Stopt het rad op een bedrag, noem dan een medeklinker. Zit die in de puzzel, dan gaan de
  vakjes open en krijg je het bedrag voor elk vakje.
rule_vowel: >-
  Een klinker kost {price}, hoe vaak hij ook voorkomt. Je betaalt met wat je deze ronde hebt
  gewonnen, en hij levert niets op.
rule_clock: Je hebt {letter} seconden om een letter te noemen en {solve} om een oplossing te geven.
rule_lose: >-
  Je verliest de beurt als je een letter noemt die er niet in zit of al genoemd is, een klinker
  noemt zonder hem te kopen, fout raadt, te lang wacht, of op ‘{lose_turn}’ of ‘{bankrupt}’
  komt. Bij ‘{bankrupt}’ verlies je ook het geld dat je deze ronde hebt gewonnen.
rule_token: >-
  Bij ‘{free_spin}’ krijg je een fiche (er zijn er {tokens}) en blijf je aan de beurt. Als
  je de beurt verliest, mag je een fiche inleveren en opnieuw draaien.
rule_no_tokens: Dit spel heeft geen fiches. Na ‘{free_spin}’ ga je gewoon door.
rule_token_saves: Met een fiche krijg je het geld terug dat je net door ‘{bankrupt}’ verloor.
rule_token_saves_not: Geld dat je door ‘{bankrupt}’ verloor, krijg je met een fiche niet terug.
rule_tokens_kept: Je neemt fiches mee naar de volgende ronde.
rule_tokens_returned: Na elke ronde lever je de fiches weer in.
an_example: Een voorbeeld
example_spin: >-
  Kim draait {amount} en noemt de {consonant}. De spelleider zoekt de {consonant} op voor
  deze puzzel, ziet dat die er twee keer in zit en opent beide vakjes. Kim heeft nu {total}.
example_vowel: >-
  Kim koopt de klinker {vowel} voor {price} en houdt {rest} over. Die zit er één keer in,
  dus Kim blijft aan de beurt.
example_miss: >-
  Kim draait opnieuw en noemt een letter die niet in de puzzel zit, dus de volgende is aan
  de beurt.
example_pass: Kim weet de oplossing nog niet en past, dus de volgende is aan de beurt.
the_end: Oplossen en winnen
rule_check_answer: >-
  Wil je oplossen, zeg dan de hele oplossing hardop. De spelleider zoekt in stilte de ontbrekende
  letters een voor een op en stopt bij de eerste die niet klopt. Zo ziet niemand de oplossing,
  en kost fout raden je alleen de beurt.
rule_solve: >-
  Met de juiste oplossing is de ronde voorbij. Wie oplost, houdt de winst van die ronde (minstens
  {minimum}) en schrijft die op het scoreblok. De anderen leveren hun winst in.
rule_give_up: Komt niemand eruit, geef de ronde dan op. Niemand krijgt iets.
rule_end: >-
  Het spel eindigt na ronde {rounds}. Tel op wat iedereen heeft gehouden om te zien wie wint.
rule_wheel: '{rounds}: een rad van {least} tot {most}.'
round_onwards: Vanaf ronde {round}
table_covers: Sluit alle klepjes voordat je een vel inlegt of omdraait.
table_jobs: >-
  Kies een spelleider en een bankier; beiden mogen meespelen. De spelleider zoekt elke letter
  op, opent de vakjes en streept de letter door bij ‘Genoemde letters’. De bankier betaalt
  tijdens de ronde uit en neemt daarna het geld terug van wie de puzzel niet heeft opgelost.
table_say_so: Zeg het vooraf als je een fiche inlevert of gaat oplossen.
table_host: Een spelleider die niet meespeelt, kan je antwoord gewoon nakijken bij ‘Oplossingen’.
bankrupt: Bankroet
lose_turn: Verliesbeurt
prize: Prijs
free_spin: Vrije beurt
boards: Borden
host_cards: Spelleiderskaarten
kit: Maak het spel
kit_needs: >-
  Je hebt een hobbymes, een stalen liniaal, een snijmat, lijm, kleefgum, een potlood en een
  paperclip nodig. Het mes is voor volwassenen.
kit_paper: >-
  Print enkelzijdig, op ware grootte. Gebruik karton van minstens 160 g/m² voor pagina {first}–{last}
  en gewoon papier voor de rest.
kit_work: >-
  Het frame heeft {flaps} klepjes, waarvoor je {cuts} keer moet snijden. Reken op ongeveer
  {minutes} minuten.
frame: Frame
kit_cut: >-
  Snijd de pagina van het frame niet bij. Snijd de inkeping bovenaan, het witte etiket en
  alle witte gleufjes uit. Snijd dan de doorgetrokken lijnen van elk genummerd klepje in,
  maar niet de stippellijn bovenaan.
kit_fold: >-
  Ril elke stippellijn met de achterkant van het mes. Het gleufje is voor je vinger: til het
  klepje daar op en vouw het helemaal terug.
kit_stops: >-
  Snijd de inkeping in de achterplaat. Snijd de strookjes uit en lijm ze twee aan twee op
  elkaar. Lijm twee paar strak tegen de linkerrand van het donkere vlak, twee tegen de rechterrand
  en twee tegen de onderrand.
kit_glue: >-
  Doe alleen lijm op de strookjes en leg het frame erop, met de randen op die van de achterplaat.
  Nu heb je een hoes die aan de bovenkant open is.
kit_load: >-
  Snijd de afdekkaart uit. Leg hem op een vel zonder dat te lezen en schuif beide in de hoes.
  Pak de afdekkaart bij de inkeping en trek hem eruit. Schuif hem er weer in voordat je het
  vel omdraait.
kit_shut: >-
  Vouw na een ronde elk gebruikt klepje weer dicht. Zet het vast met een kruimeltje kleefgum
  over de snede aan de zijkant.
kit_wheel: >-
  Leg het rad plat neer. Zet een potlood door een paperclip op het midden en geef de paperclip
  een tik. Stopt hij op een lijn, draai dan opnieuw. Knip het geld en de fiches uit.
cut: snijden
fold: vouwen
cut_out: uitsnijden
backing: Achterplaat
stops: Strookjes
shield: Afdekkaart
wheel: Rad
money: Geld
tokens: Fiches
calibration: Meet je eigen frame op
measure_help: >-
  Leg een originele kaart open neer, met één puzzel rechtop. Meet elke lengte in millimeters
  en vul die in het sjabloon op de volgende pagina in. Schuif de kaart in je frame en trek
  een paar open vakjes om met potlood, om te zien waar ze vallen.
measure_pitch: >-
  Meet voor de afstand tussen de vakjes van de linkerrand van het eerste vakje tot die van
  het laatste, en deel door het aantal stappen ertussen. Dat is veel nauwkeuriger dan één
  stap meten.
fill_in: Je bordsjabloon
fill_in_help: >-
  Typ dit in een bestand met de naam my-frame.yaml naast je set, en zet ‘board: my-frame.yaml’
  in de set. Gebruik een punt voor decimalen. De huidige waarden staan rechts. Maak de meetpagina’s
  dan opnieuw en probeer de rasterkaart in je frame.
grid_help: Elke cel geeft de linkerbovenhoek in mm, eerst naar rechts en dan omlaag.
target: Test van voor- en achterkant
target_front: >-
  Print deze pagina en de volgende op één blad, precies zoals je de puzzelvellen print. Lees
  dan de achterkant.
target_back: >-
  Houd deze kant naar je toe, rechtop, tegen het licht. Lees op de twee schalen af waar het
  kruis van de voorkant valt: X naar rechts en Y omlaag. Tel dat op bij de verschuiving hieronder
  en maak de pagina’s met de som.
refeed: Dubbelzijdige test
refeed_front: >-
  Print de voorkanten. Leg beide bladen als één stapel terug in de printer, zonder ze te sorteren,
  en onthoud hoe je de stapel draaide. Print dan de achterkanten.
refeed_leaf: Blad {number}, {side}
refeed_top: Deze rand is aan beide kanten boven
refeed_same_side: Staan beide afdrukken op één kant, keer de stapel dan om bij het terugleggen.
refeed_upside_down: >-
  Wijzen de pijlen naar verschillende randen, leg de stapel dan met het andere eind vooraan
  in.
refeed_order: >-
  Hebben de twee kanten verschillende nummers, print de achterkanten dan in omgekeerde volgorde.
refeed_done: Klopt alles, doe dan precies hetzelfde met de andere bestanden.
report: Overzicht met oplossingen
report_spoils: In dit overzicht staan alle oplossingen, dus houd het weg bij de spelers.
letter_frequencies: Letterfrequenties in procenten
this_set: deze set
the_language: de taal
categories: Categorieën
other_categories: Alle andere
lengths: Lengte in letters
difficulty: Moeilijkheid
rating: 'Moeilijkheid {difficulty} · beurten: {turns}'
warning_giveaway: deze puzzel is te makkelijk
warning_slog: deze puzzel is te moeilijk
warning_lopsided_sheet: deze puzzel is veel moeilijker dan een andere op hetzelfde vel
warning_uneven_sheets: sommige vellen zijn veel moeilijker dan andere
warning_short_sheet: het laatste vel heeft minder dan vier puzzels
warning_no_word_list: de spelling is niet gecontroleerd, want er is geen woordenlijst voor deze taal
warning_low_contrast: sommige kleuren van het thema maken tekst slecht leesbaar
warning_not_utf8: het bestand is niet opgeslagen als UTF-8, dus controleer de letters met accenten
worksheets: Werkbladen
name: Naam
answer_key: Antwoordblad
pads: Scoreblokken
called_help_no_buying: Streep elke genoemde letter door. Klinkers zijn omcirkeld.
kit_spin: >-
  Leg het rad plat neer. Zet een potlood door een paperclip op het midden en geef de paperclip
  een tik. Stopt hij op een lijn, draai dan opnieuw.
look_up_accent: >-
  Een letter tussen haakjes is de letter die je invult: ‘5({letter})’ betekent dat in vakje
  5 een {letter} staat.
look_up_marks_open: >-
  Een zwart blokje onder een vakje betekent dat er iets te raden is. Een gearceerd blokje
  betekent dat het vanaf het begin te zien is: open dat vakje meteen. Open nooit een vakje
  zonder blokje.
rule_players:
  one: Dit spel is voor {count} speler of team.
  other: Dit spel is voor {count} spelers of teams.
rule_alone: Je speelt alleen. Kijk hoeveel je kunt winnen tot het einde van ronde {rounds}.
rule_win: Wie na ronde {rounds} het meeste geld heeft, wint. Bij een gelijke stand deel je de winst.
rule_win_points: >-
  Wie na ronde {rounds} de meeste punten heeft, wint. Bij een gelijke stand deel je de winst.
rule_category: Noem aan het begin van elke ronde de categorie.
rule_turn_no_buying: In je beurt draai je of los je op. Ga door tot je de beurt verliest.
rule_turn_once: >-
  In je beurt draai je, koop je een klinker of los je op. Heb je een letter genoemd, dan mag
  je die beurt niet meer draaien: koop een klinker, los op of pas.
rule_turn_once_no_buying: >-
  In je beurt draai je of los je op. Je krijgt één letter per beurt: daarna los je op of pas
  je.
rule_spin_points: >-
  Stopt het rad op een getal, noem dan een medeklinker. Zit die in de puzzel, dan gaan de
  vakjes open en krijg je voor elk vakje zoveel punten.
rule_spin_any: >-
  Stopt het rad op een bedrag, noem dan een klinker of een medeklinker. Zit die in de puzzel,
  dan gaan de vakjes open en krijg je het bedrag voor elk vakje.
rule_spin_any_points: >-
  Stopt het rad op een getal, noem dan een klinker of een medeklinker. Zit die in de puzzel,
  dan gaan de vakjes open en krijg je voor elk vakje zoveel punten.
rule_vowel_points: >-
  Een klinker kost {price}, hoe vaak hij ook voorkomt. Je betaalt met je punten uit deze ronde,
  en hij levert niets op.
rule_miss: >-
  Je verliest de beurt als je een letter noemt die er niet in zit of al genoemd is, fout raadt
  of te lang wacht.
rule_unbought: Een klinker noemen zonder hem te kopen kost ook de beurt.
rule_lose_turn: Kom je op ‘{lose_turn}’, dan is de volgende aan de beurt.
rule_bankrupt: >-
  Kom je op ‘{bankrupt}’, dan verlies je de beurt en alles wat je deze ronde hebt gewonnen.
rule_solve_points: >-
  Met de juiste oplossing is de ronde voorbij. Wie oplost, houdt de punten uit die ronde en
  krijgt minstens {minimum}. De anderen raken hun punten kwijt.
rule_labels: 'Een segment met tekst telt voor zijn bedrag: {wedges}.'
rule_digits: Ook cijfers zijn verborgen. Noem ze zoals medeklinkers.
rule_open: Letters die vanaf het begin open zijn, tellen als genoemd.
before_and_after: Voor en na
rule_before_and_after: >-
  In de categorie ‘{category}’ is het einde van het ene begrip het begin van het andere.
before_and_after_example: Zo geven RODE KAART en KAART LEZEN samen RODE KAART LEZEN.
table_jobs_points: >-
  Kies een spelleider en iemand die de score bijhoudt; beiden mogen meespelen. De spelleider
  zoekt elke letter op, opent de vakjes en streept de letter door bij ‘Genoemde letters’.
table_say: Zeg het vooraf als je gaat oplossen.
rule_schedule: 'Speel deze rondes op volgorde, elk met de volgende puzzel:'
rule_start_toss_up: >-
  Wie de laatste buzzerronde heeft gewonnen, begint de volgende ronde met het rad. Anders
  begint de speler links van wie de vorige keer begon. De eerste keer draait iedereen en begint
  het hoogste bedrag. Speel met de klok mee.
wheel_round: Ronde met het rad
toss_up: Buzzerronde
rule_toss_up: >-
  Niemand draait of noemt letters. De spelleider opent elke seconde een vakje en stopt zodra
  iemand op tafel klopt.
rule_toss_up_answer: >-
  Die speler heeft {solve} seconden voor één antwoord. Een goed antwoord wint de prijs van
  de ronde. Na een fout antwoord ligt de speler uit deze ronde en gaat de spelleider door.
  Is iedereen af of weet niemand het, dan wint niemand.
table_toss_up: >-
  De spelleider leest de vakjes af van ‘{orders}’, waar geen letters op staan. Zonder frame
  vult een spelleider die niet meespeelt de letters in vanaf de spelleiderskaart.
toss_up_orders: Vakjes voor een buzzerronde
toss_up_help: Zoek het nummer van de puzzel en open de vakjes een voor een in deze volgorde.
hints: Hints
speed_up: Snelronde
rule_speed_up: >-
  Wie begint, draait tot het rad op een bedrag stopt; andere segmenten doen niets. Tel de
  toeslag van deze ronde erbij op. Elke medeklinker levert nu per vakje die som op, en niemand
  draait meer.
rule_speed_up_turn: >-
  Iedereen noemt om de beurt één letter; wie draaide, begint. Een klinker kost niets en levert
  niets op. Is je letter nieuw en zit hij erin, dan heb je {letter} seconden voor één antwoord.
  Je mag ook meteen antwoorden. Zonder de juiste oplossing is de volgende aan de beurt.
rule_speed_up_tokens: Fiches doen niet mee.
race: Race
rule_goal_race: >-
  Er is een woord of zin verborgen, en je weet alleen de categorie. De letters verschijnen
  een voor een en iedereen raadt tegelijk. Hoe eerder je het goed hebt, hoe meer je scoort.
table_jobs_race: >-
  Kies een spelleider, die niet meespeelt. Geef elke speler of elk team iets om op te schrijven.
rule_race: >-
  Niemand draait of noemt letters. De spelleider opent de vakjes een voor een en wacht telkens
  even.
rule_race_answer: >-
  Denk je de oplossing te weten, schrijf die dan op en laat die alleen aan de spelleider zien.
  Die kijkt het na bij ‘Oplossingen’. Na een fout antwoord wacht je op de volgende letter
  voor je het weer probeert.
rule_race_score: >-
  Een goed antwoord levert {amount} op voor elke letter die nog verborgen is, en minstens
  {amount}.
rule_race_scores: >-
  Een goed antwoord levert het bedrag van de race op voor elke letter die nog verborgen is,
  en minstens één keer.
rule_race_end: De race is voorbij als iedereen het goed heeft of de rest opgeeft.
quick_race: >-
  Niemand draait. Zoek de letters van de strook van links naar rechts op en vul steeds één
  vakje in. Weet je de oplossing, schrijf die dan in het geheim op, met het aantal vakjes
  dat nog leeg is.
window_orders: De volgorde van de vakjes
rule_prize: >-
  Kom je op ‘{prize}’, dan win je de volgende prijs, als er nog een is, en die mag je houden.
  Je blijft aan de beurt.
rule_prizes: 'Prijzen tellen niet mee voor de score. Ze worden in deze volgorde gewonnen: {prizes}.'
rule_no_prizes: Kom je op ‘{prize}’, dan blijf je aan de beurt.
rule_solve_all_bank: >-
  Met de juiste oplossing is de ronde voorbij. Iedereen houdt de winst van die ronde, en wie
  oplost krijgt {minimum} extra.
rule_give_up_all_bank: >-
  Komt niemand eruit, geef de ronde dan op. Iedereen houdt de winst van die ronde.
quick_solved_all_bank: >-
  Iedereen houdt de rondescore, en wie oplost krijgt {minimum} extra. De speler links van
  wie deze ronde begon, begint de volgende.
quick_solved_alone_all_bank: >-
  Los je de puzzel op, dan houd je je rondescore en krijg je {minimum} extra.
quick_no_lives_all_bank: >-
  Zijn je levens op, dan houd je je rondescore. Zoek de andere letters op om de oplossing
  te zien.
rule_start_first: >-
  Wie bovenaan op het scoreblok staat, begint. Speel met de klok mee. Wie links zit van de
  speler die een ronde begon, begint de volgende. Lees voor elke ronde de categorie voor.
rule_start_first_toss_up: >-
  Wie de laatste buzzerronde heeft gewonnen, begint de volgende ronde met het rad. Anders
  begint de speler links van wie de vorige keer begon, of de eerste keer wie bovenaan de lijst
  staat. Speel met de klok mee.
quick_start_first: De eerste naam op de lijst begint. Speel met de klok mee.
rule_win_repeat: De hoogste score na de laatste puzzel wint. Bij een gelijke stand deel je de winst.
rule_end_repeat: Speel één ronde per puzzel, of stop als de tijd om is. Tel dan de scores op.
rule_schedule_repeat: >-
  Speel deze rondes op volgorde, elk met de volgende puzzel, en begin dan weer bovenaan:
bonus_round: Bonusronde
rule_bonus: >-
  De speler met het hoogste totaal speelt alleen. Bij een gelijke stand is dat wie het eerst
  op het scoreblok staat.
rule_bonus_open: 'De spelleider opent eerst deze letters: {letters}.'
rule_bonus_pick: >-
  De speler noemt meer letters, allemaal tegelijk, en de spelleider opent ook die. Medeklinkers:
  {consonants}. Klinkers: {vowels}.
rule_bonus_answer: >-
  De speler heeft {solve} seconden en mag onbeperkt raden. Een goed antwoord wint de prijs
  van de ronde.
table_bonus: >-
  Voordat de klok loopt, zoekt een andere speler de oplossing op om de antwoorden te beoordelen.
lookup: Opzoekpagina
lookup_title: Zo zoek je een letter op
lookup_step_strip: >-
  Voorbeeld: je noemt de {letter}. Streep die door op de strook van de puzzel. Het zoekgetal
  is {number}.
lookup_step_table: >-
  Zoek {number} in de tabel. Een streepje, zoals bij {other}, betekent dat de letter er niet
  in zit.
lookup_step_board: >-
  Bij {number} staan {first} en {second}: de {letter} zit er twee keer in. Schrijf die in
  vakje {first} en {second}.
lookup_frame: Met een frame open je de vakjes met die nummers.
lookup_accent: >-
  Een teken tussen haakjes is een accent: ‘5(´)’ betekent dat er ´ op de letter in vakje 5
  staat.
lookup_check_title: Zo controleer je een oplossing
lookup_check: >-
  Zeg je oplossing hardop en controleer die dan zelf, in stilte. Zoek de ontbrekende letters
  gratis op, in de volgorde van de vakjes, en streep niets door. Stop bij de eerste letter
  die niet precies in de juiste vakjes staat: je oplossing is fout en de volgende is aan de
  beurt. Klopt alles, dan is de puzzel opgelost.
lookup_toss_up: >-
  Zoek in een buzzerronde de letters van de strook van links naar rechts op en vul steeds
  één vakje in. Met een frame open je de gemarkeerde vakjes in willekeurige volgorde.
hints_upside_down: Hints (houd de pagina ondersteboven)
quick: Snel spel
quick_aim: Het doel
quick_goal: >-
  Elke puzzel is een verborgen woord of zin, met één letter per genummerd vakje. De categorie
  is je aanwijzing. Raad om de beurt letters en zeg als eerste de oplossing.
quick_goal_alone: >-
  Elke puzzel is een verborgen woord of zin, met één letter per genummerd vakje. De categorie
  is je aanwijzing. Raad letters en vind de oplossing voor je levens op zijn.
quick_pages: Leg deze pagina, een puzzelpagina en de opzoektabel neer. Nergens staat een oplossing.
quick_spinner: >-
  Draaien: zet een potlood door een paperclip op het midden van het rad en tik de paperclip
  aan. Op een lijn? Draai opnieuw.
quick_rings: In de eerste ronde met het rad geldt de buitenste ring, daarna steeds de volgende.
quick_first_wheel: Gebruik dit rad in elke ronde.
quick_names: Schrijf jullie namen onderaan, bij de score.
quick_order: Elke ronde speel je de volgende puzzel.
quick_start: >-
  Iedereen draait één keer en het hoogste bedrag begint; gelijk is opnieuw draaien. Speel
  met de klok mee.
quick_start_toss_up: >-
  Wie een buzzerronde wint, begint de volgende ronde met het rad. Is nog niemand begonnen
  en heeft niemand gewonnen, dan begint wie het hoogst draait. Speel met de klok mee.
quick_choose: 'Kies een van deze, of pas:'
quick_choose_alone: 'Kies een van deze:'
quick_spin: >-
  Draai en noem een medeklinker. Zoek die op in de tabel en vul hem in. Elk vakje levert het
  gedraaide bedrag op. Tel dat bij je rondescore.
quick_spin_any: >-
  Draai en noem een letter. Zoek die op in de tabel en vul hem in. Elk vakje levert het gedraaide
  getal op. Tel dat bij je rondescore.
quick_vowel: >-
  Koop een klinker (omcirkeld), als je deze ronde {price} hebt. Trek {price} van je score
  af en zoek de klinker op. Klinkers leveren niets op.
quick_solve: 'Los op: zeg de hele oplossing en controleer die zoals bij de tabel staat.'
quick_go_on: Zit je letter erin, kies dan opnieuw.
quick_once: >-
  Zit je letter erin, dan mag je een klinker kopen, oplossen of passen, maar niet meer draaien.
quick_once_no_buying: Zit je letter erin, dan mag je oplossen of passen, maar niet meer draaien.
quick_miss: >-
  Je beurt stopt als de letter er niet in zit of al genoemd is, of als je oplossing fout is.
quick_miss_alone: >-
  Streep een leven door als de letter er niet in zit of al genoemd is, of als je oplossing
  fout is.
quick_lose_turn: Ook bij ‘{lose_turn}’ stopt je beurt.
quick_lose_turn_alone: Ook ‘{lose_turn}’ kost een leven.
quick_bankrupt: Bij ‘{bankrupt}’ stopt je beurt en verlies je je rondescore.
quick_bankrupt_alone: ‘{bankrupt}’ kost een leven en je rondescore.
quick_token: >-
  ‘{free_spin}’: teken een ster bij je naam en kies opnieuw. Zou je beurt stoppen, dan mag
  je een ster doorstrepen en weer draaien.
quick_token_alone: >-
  ‘{free_spin}’: teken een ster en kies opnieuw. Je mag een ster doorstrepen in plaats van
  een leven, en weer draaien.
quick_token_saves: Een ster redt ook je score bij ‘{bankrupt}’.
quick_token_saves_not: Een ster redt je score niet bij ‘{bankrupt}’.
quick_tokens_returned: Sterren gelden tot het einde van de ronde.
quick_example: >-
  Kim draait {amount} en noemt de {consonant}. De tabel geeft twee vakjes, dus Kim heeft {total}.
quick_example_alone: >-
  Kim draait opnieuw, noemt een letter die er niet in zit en streept een leven door.
quick_toss_up: >-
  Niemand draait. Zoek de letters van de strook van links naar rechts op en vul steeds één
  vakje in. Klop op tafel om te antwoorden. Goed: je wint de prijs. Fout: je ligt uit de ronde.
quick_speed_up: >-
  Wie begint, draait tot er een bedrag komt en telt de toeslag uit de scoretabel erbij. Noem
  om de beurt één letter. Een medeklinker levert die som op per vakje; klinkers zijn gratis.
  Zit hij erin, dan mag je één keer raden.
quick_bonus: Wie voorstaat, speelt alleen.
quick_bonus_open: Vul eerst {letters} in.
quick_bonus_pick: >-
  Noem dan meer letters om in te vullen (medeklinkers: {consonants}, klinkers: {vowels}).
quick_bonus_answer: >-
  Raad in {solve} seconden zo vaak je wilt en controleer daarna. Een goed antwoord wint de
  prijs.
quick_solved: >-
  Wie oplost, houdt de rondescore; is die lager dan {minimum}, noteer dan {minimum}. De anderen
  strepen hun score door. De speler links van wie deze ronde begon, begint de volgende.
quick_solved_alone: >-
  Los je de puzzel op, dan houd je je rondescore; is die lager dan {minimum}, noteer dan {minimum}.
quick_no_lives: >-
  Zijn je levens op, dan levert de ronde niets op. Zoek de andere letters op om de oplossing
  te zien.
quick_end: Tel na ronde {rounds} de scores op. Het hoogste totaal wint.
quick_end_alone: Tel na ronde {rounds} je scores op. Haal je de volgende keer meer?
quick_game: Spel
quick_lives: Levens
quick_table: Opzoektabel
quick_table_help: >-
  Onder elke puzzel staat een strook letters, en elke letter heeft een zoekgetal. In de tabel
  staan de zoekgetallen van alle puzzels door elkaar, dus het geeft niet als je de andere
  regels ziet.
word_bank: Kies uit deze oplossingen
codebreakers: Codekrakers
code_help: >-
  Op deze pagina staat hetzelfde getal steeds voor dezelfde letter. Begin met puzzel {puzzle}.
  Schrijf elke letter die je vindt in de tabel, en in elk vakje met dat getal.
code_accents: Een accent verandert het getal van een letter niet.
code_digits: Sommige getallen staan voor cijfers.
code_of_page: 'Pagina {page}: {code}'
