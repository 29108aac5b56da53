# Translated by a model, and not yet checked by a native speaker.
phrase: Uitdrukking
puzzle: Puzzel
puzzles: Puzzels
sheet: Vel
sheets: Vellen
front: voorkant
back: achterkant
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
  Een letter: zoek de tab aan de rand van de pagina en dan het nummer van de puzzel. ‘3× 4 17 22’
  betekent dat de letter er drie keer in zit, in de vakjes 4, 17 en 22. Lees niet verder dan nodig
  is.
look_up_solution: >-
  Een oplossing: ga naar de pagina voor het laatste cijfer van het puzzelnummer. De andere puzzels
  van je vel staan op andere pagina’s.
look_up_marks: >-
  Een zwart blokje onder een vakje betekent dat er een letter in staat. Een gearceerd blokje
  betekent een cijfer of leesteken: open dat vakje meteen. Open nooit een vakje zonder blokje.
codes: Velcodes
codes_help: >-
  Vergelijk voor het spelen de code op het etiket van het vel met deze lijst. Verschillen ze, dan
  komen het vel en dit boekje uit verschillende versies van de set: print ze opnieuw.
mask: Leesmaskers
mask_help: >-
  Snijd elk masker met de gleuf uit. Schuif het over de pagina om één regel tegelijk te zien.
mask_back: Dit is de achterkant van de leesmaskers.
called_letters: Genoemde letters
called_help: Streep elke genoemde letter door. Klinkers zijn omcirkeld en kosten {price}.
score_pad: Scoreblok
player: Speler
round: Ronde
total: Totaal
rules: Zo speel je
rule_aim: >-
  Je speelt met twee of drie personen. Wie na ronde {rounds} het meeste geld op de bank heeft, wint.
  Bij een gelijke stand deel je de winst.
rule_start: >-
  Iedereen draait één keer en het hoogste bedrag begint; wie gelijk staat, draait opnieuw. De beurt
  gaat naar links, net als het begin van elke nieuwe ronde. Noem de categorie.
rule_turn: >-
  In je beurt draai je, koop je een klinker of los je op. Ga door tot je de beurt verliest.
rule_spin: >-
  Stopt het rad op een bedrag, noem dan een medeklinker. Zit die in de puzzel, dan gaan de vakjes
  open en krijg je het bedrag voor elk vakje.
rule_vowel: >-
  Een klinker kost {price} van je geld uit deze ronde, hoe vaak hij ook voorkomt. Hij levert niets
  op.
rule_clock: >-
  Je hebt {letter} seconden om een letter te noemen en {solve} om een oplossing te geven.
rule_lose: >-
  Je verliest de beurt bij een letter die er niet in zit of al genoemd is, een klinker die je niet
  hebt gekocht, een foute oplossing, als de tijd om is, en bij {lose_turn} en {bankrupt}. {bankrupt}
  kost je ook je geld uit deze ronde.
rule_token: >-
  Bij {free_spin} krijg je een fiche, als er van de {tokens} nog een over is, en ga je door. Als je
  de beurt verliest, mag je een fiche inleveren en opnieuw draaien.
rule_no_tokens: Dit spel heeft geen fiches. Na {free_spin} ga je gewoon door.
rule_token_saves: Met een fiche krijg je terug wat {bankrupt} je net heeft gekost.
rule_token_saves_not: Wat {bankrupt} je kostte, krijg je er niet mee terug.
rule_tokens_kept: Je neemt fiches mee naar de volgende ronde.
rule_tokens_returned: Na elke ronde gaan de fiches terug in de doos.
rule_solve: >-
  Met de juiste oplossing is de ronde voorbij. Wie oplost, zet het geld uit die ronde op de bank,
  met een minimum van {minimum}. De anderen raken hun geld kwijt.
rule_give_up: Komt niemand eruit, geef de ronde dan op. Niemand krijgt iets.
rule_wheel: "{rounds}: een rad van {least} tot {most}."
round_onwards: Vanaf ronde {round}
table_covers: Sluit alle klepjes voordat je een vel inlegt of omdraait.
table_jobs: >-
  De bankier betaalt tijdens de ronde uit en int daarna bij wie niet heeft opgelost. De spelleider
  zoekt elke letter op, opent de vakjes en streept hem door. Beiden mogen meespelen.
table_say_so: Zeg het vooraf als je een fiche inlevert of gaat oplossen.
bankrupt: Bankroet
lose_turn: Verliesbeurt
free_spin: Vrije beurt
boards: Borden
host_cards: Spelleiderskaarten
kit: Maak het spel
kit_needs: >-
  Je hebt een hobbymes, een stalen liniaal, een snijmat, lijm, kleefgum, een potlood en een
  paperclip nodig. Het mes is voor volwassenen.
frame: Frame
kit_cut: >-
  Snijd de pagina van het frame niet bij. Snijd de inkeping bovenaan, het witte etiket en alle witte
  gleufjes uit. Snijd dan de doorgetrokken lijnen van elk genummerd klepje in, maar niet de
  stippellijn bovenaan.
kit_fold: >-
  Ril elke stippellijn met de achterkant van het mes. Het gleufje is voor je vinger: til het klepje
  daar op en vouw het helemaal terug.
kit_stops: >-
  Snijd de inkeping in de achterplaat. Snijd de strookjes uit en lijm ze twee aan twee op elkaar.
  Lijm twee paar strak tegen de linkerrand van het donkere vlak, twee tegen de rechterrand en twee
  tegen de onderrand.
kit_glue: >-
  Doe alleen lijm op de strookjes en leg het frame erop, met de randen op die van de achterplaat. Nu
  heb je een hoes die aan de bovenkant open is.
kit_load: >-
  Snijd de afdekkaart uit. Leg hem op een vel zonder dat te lezen en schuif beide in de hoes. Pak de
  afdekkaart bij de inkeping en trek hem eruit. Schuif hem er weer in voordat je het vel omdraait.
kit_shut: >-
  Vouw na een ronde elk gebruikt klepje weer dicht. Zet het vast met een kruimeltje kleefgum over de
  snede aan de zijkant.
kit_wheel: >-
  Leg het rad plat neer. Zet een potlood door een paperclip op het midden en geef de paperclip een
  tik. Stopt hij op een lijn, draai dan opnieuw. Knip het geld en de fiches uit.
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
  Leg een originele kaart open neer, met één puzzel rechtop. Meet elke lengte in millimeters en vul
  die in het sjabloon op de volgende pagina in. Schuif de kaart in je frame en trek een paar open
  vakjes om met potlood, om te zien waar ze vallen.
measure_pitch: >-
  Meet voor de afstand tussen de vakjes van de linkerrand van het eerste vakje tot die van het
  laatste, en deel door het aantal stappen ertussen. Dat is veel nauwkeuriger dan één stap meten.
fill_in: Je bordsjabloon
fill_in_help: >-
  Typ dit in een bestand met de naam my-frame.yaml naast je set, en zet ‘board: my-frame.yaml’ in de
  set. Gebruik een punt voor decimalen. De huidige waarden staan rechts. Maak de meetpagina’s dan
  opnieuw en probeer de rasterkaart in je frame.
grid_help: Elke cel geeft de linkerbovenhoek in mm, eerst naar rechts en dan omlaag.
target: Paskruis voor beide kanten
target_front: >-
  Print dit blad dubbelzijdig, precies zoals je de vellen print. Lees dan de achterkant.
target_back: >-
  Houd deze kant naar je toe, rechtop, tegen het licht. Lees op de twee schalen af waar het kruis
  van de voorkant valt: X naar rechts en Y omlaag. Tel dat op bij de verschuiving hieronder en maak
  de pagina’s met de som.
refeed: Dubbelzijdige test
refeed_front: >-
  Print de voorkanten. Leg beide bladen als één stapel terug in de printer, zonder ze te sorteren,
  en onthoud hoe je de stapel draaide. Print dan de achterkanten.
refeed_leaf: Blad {number}, {side}
refeed_top: Deze rand is aan beide kanten boven
refeed_same_side: Staan beide afdrukken op één kant, keer de stapel dan om bij het terugleggen.
refeed_upside_down: >-
  Wijzen de pijlen naar verschillende randen, leg de stapel dan met het andere eind vooraan in.
refeed_order: >-
  Hebben de twee kanten verschillende nummers, print de achterkanten dan in omgekeerde volgorde.
refeed_done: Klopt alles, doe dan precies hetzelfde met de andere bestanden.
report: Drukproef
report_spoils: >-
  Dit verslag verklapt alles. Alle oplossingen staan erin, dus houd het weg bij de spelers.
letter_frequencies: Letterfrequenties in procenten
this_set: deze set
the_language: de taal
categories: Categorieën
other_categories: Alle andere
lengths: Lengte in letters
difficulty: Moeilijkheid
rating: "Moeilijkheid {difficulty} · beurten: {turns}"
worksheets: Werkbladen
name: Naam
answer_key: Antwoordblad
pads: Scoreblokken
called_help_no_buying: Streep elke genoemde letter door. Klinkers zijn omcirkeld.
kit_spin: >-
  Leg het rad plat neer. Zet een potlood door een paperclip op het midden en geef de paperclip een
  tik. Stopt hij op een lijn, draai dan opnieuw.
look_up_accent: >-
  Een letter tussen haakjes is de letter die je invult: ‘5({letter})’ betekent dat in vakje 5 een
  {letter} staat.
look_up_marks_open: >-
  Een zwart blokje onder een vakje betekent dat er iets te raden is. Een gearceerd blokje betekent
  dat het vanaf het begin te zien is: open dat vakje meteen. Open nooit een vakje zonder blokje.
rule_players:
  one: Dit spel is voor {count} speler of team.
  other: Dit spel is voor {count} spelers of teams.
rule_alone: >-
  Je speelt alleen. Kijk hoeveel je kunt winnen tot het einde van ronde {rounds}.
rule_win: >-
  Wie na ronde {rounds} het meeste geld op de bank heeft, wint. Bij een gelijke stand deel je de
  winst.
rule_win_points: >-
  Wie na ronde {rounds} de meeste punten heeft, wint. Bij een gelijke stand deel je de winst.
rule_category: Noem aan het begin van elke ronde de categorie.
rule_turn_no_buying: In je beurt draai je of los je op. Ga door tot je de beurt verliest.
rule_turn_once: >-
  In je beurt draai je, koop je een klinker of los je op. Heb je een letter genoemd, dan mag je die
  beurt niet meer draaien: koop een klinker, los op of pas.
rule_turn_once_no_buying: >-
  In je beurt draai je of los je op. Je krijgt één letter per beurt: daarna los je op of pas je.
rule_spin_points: >-
  Stopt het rad op een getal, noem dan een medeklinker. Zit die in de puzzel, dan gaan de vakjes
  open en krijg je voor elk vakje zoveel punten.
rule_spin_any: >-
  Stopt het rad op een bedrag, noem dan een klinker of een medeklinker. Zit die in de puzzel, dan
  gaan de vakjes open en krijg je het bedrag voor elk vakje.
rule_spin_any_points: >-
  Stopt het rad op een getal, noem dan een klinker of een medeklinker. Zit die in de puzzel, dan
  gaan de vakjes open en krijg je voor elk vakje zoveel punten.
rule_vowel_points: >-
  Een klinker kost {price} uit deze ronde, hoe vaak hij ook voorkomt. Hij levert niets op.
rule_miss: >-
  Je verliest de beurt bij een letter die er niet in zit of al genoemd is, bij een foute oplossing
  en als de tijd om is.
rule_unbought: Een klinker noemen zonder hem te kopen kost ook de beurt.
rule_lose_turn: Bij {lose_turn} is je beurt voorbij.
rule_bankrupt: >-
  Bij {bankrupt} is je beurt voorbij en verlies je alles wat je deze ronde hebt verdiend.
rule_solve_points: >-
  Met de juiste oplossing is de ronde voorbij. Wie oplost, houdt de punten uit die ronde en krijgt
  minstens {minimum}. De anderen raken hun punten kwijt.
rule_labels: "Een segment met tekst telt voor zijn bedrag: {wedges}."
rule_digits: Ook cijfers zijn verborgen. Noem ze zoals medeklinkers.
rule_open: Letters die vanaf het begin open zijn, tellen als genoemd.
table_jobs_points: >-
  Eén persoon houdt de score bij. De spelleider zoekt elke letter op, opent de vakjes en streept hem
  door. Beiden mogen meespelen.
table_say: Zeg het vooraf als je gaat oplossen.
rule_schedule: "Speel deze rondes op volgorde, elk met de volgende puzzel:"
rule_start_toss_up: >-
  Wie de laatste buzzerronde heeft gewonnen, begint de volgende ronde met het rad. Anders schuift
  het begin naar links; de allereerste keer draait iedereen en begint het hoogste bedrag. De beurt
  gaat naar links.
wheel_round: Ronde met het rad
toss_up: Buzzerronde
rule_toss_up: >-
  Niemand draait of noemt letters. De spelleider opent elke seconde een vakje en stopt zodra iemand
  op tafel klopt.
rule_toss_up_answer: >-
  Die speler heeft {solve} seconden voor één antwoord. Een goed antwoord wint de prijs van de ronde.
  Na een fout antwoord ligt de speler uit deze ronde en gaat de spelleider door. Is iedereen af of
  weet niemand het, dan wint niemand.
table_toss_up: >-
  De spelleider leest de vakjes af van ‘{orders}’, waar geen letters op staan. Zonder frame vult een
  spelleider die niet meespeelt de letters in vanaf de spelleiderskaart.
toss_up_orders: Vakjes voor een buzzerronde
toss_up_help: Zoek het nummer van de puzzel en open de vakjes een voor een in deze volgorde.
hints: Hints
speed_up: Snelronde
rule_speed_up: >-
  Wie begint, draait tot het rad op een bedrag stopt; andere segmenten doen niets. Tel de toeslag
  van deze ronde erbij op. Elke medeklinker levert nu per vakje die som op, en niemand draait meer.
rule_speed_up_turn: >-
  Iedereen noemt om de beurt één letter; wie draaide, begint. Een klinker kost niets en levert niets
  op. Is je letter nieuw en zit hij erin, dan heb je {letter} seconden voor één antwoord. Je mag ook
  meteen antwoorden. Zonder de juiste oplossing is de volgende aan de beurt.
rule_speed_up_tokens: Fiches doen niet mee.
bonus_round: Bonusronde
rule_bonus: >-
  De speler met het hoogste totaal speelt alleen. Bij een gelijke stand is dat wie het eerst op het
  scoreblok staat.
rule_bonus_open: "De spelleider opent eerst deze letters: {letters}."
rule_bonus_pick: >-
  De speler noemt meer letters, allemaal tegelijk, en de spelleider opent ook die. Medeklinkers:
  {consonants}. Klinkers: {vowels}.
rule_bonus_answer: >-
  De speler heeft {solve} seconden en mag onbeperkt raden. Een goed antwoord wint de prijs van de
  ronde.
table_bonus: >-
  Voordat de klok loopt, zoekt een andere speler de oplossing op om de antwoorden te beoordelen.
