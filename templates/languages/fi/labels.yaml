# Translated by a model, and not yet checked by a native speaker.
phrase: Sanonta
puzzle: Tehtävä
puzzles: Tehtävät
sheet: Arkki
sheets: Arkit
front: etupuoli
back: kääntöpuoli
no_puzzle: Tässä ei ole tehtävää
ruler: 100 mm todellisessa koossa
default_title: Pyöräytä ja ratkaise
booklet: Säännöt, kirjaintaulukot ja ratkaisut
charts: Kirjaintaulukot
chart_key: tehtävä · määrä · luukut
absent: ei ole
solutions: Ratkaisut
ending_in: Viimeinen numero {digit}
looking_up: Näin haet tiedot
look_up_letter: >-
  Kirjain: etsi sen kieleke sivun reunasta ja sitten tehtävän numero. ”3× 4 17 22” tarkoittaa, että
  kirjain esiintyy kolmesti, luukuissa 4, 17 ja 22. Älä lue pidemmälle kuin on pakko.
look_up_solution: >-
  Ratkaisu: katso, mihin numeroon tehtävän numero päättyy, ja avaa sen sivu. Saman arkin muut
  tehtävät ovat eri sivuilla.
look_up_marks: >-
  Musta merkki luukun alla tarkoittaa, että luukussa on kirjain. Viivoitettu merkki tarkoittaa
  numeroa tai välimerkkiä: avaa se luukku heti. Älä koskaan avaa luukkua, jolla ei ole merkkiä.
codes: Arkkien koodit
codes_help: >-
  Vertaa ennen peliä arkin etiketissä olevaa koodia tähän luetteloon. Jos ne eroavat, arkki ja tämä
  vihko ovat kokoelman eri versioista: tulosta ne uudelleen.
mask: Lukumaskit
mask_help: >-
  Leikkaa irti jokainen maski ja sen rako. Liu’uta maskia sivulla, niin näet rivin kerrallaan.
mask_back: Tämä on lukumaskien kääntöpuoli.
called_letters: Arvatut kirjaimet
called_help: >-
  Viivaa yli jokainen arvattu kirjain. Vokaalit on ympyröity, ja niiden hinta on {price}.
score_pad: Pistelehtiö
player: Pelaaja
round: Kierros
total: Yhteensä
rules: Näin pelataan
rule_aim: >-
  Pelaajia on kaksi tai kolme. Voittaja on se, jolla on eniten rahaa pankissa kierroksen {rounds}
  jälkeen. Tasatilanteessa voitto jaetaan.
rule_start: >-
  Kaikki pyöräyttävät kerran, ja suurimman summan saanut aloittaa; tasatuloksen saaneet pyöräyttävät
  uudelleen. Vuoro siirtyy vasemmalle, samoin jokaisen uuden kierroksen aloitus. Kertokaa aihe.
rule_turn: Vuorollasi pyöräytä, osta vokaali tai ratkaise. Jatka, kunnes menetät vuoron.
rule_spin: >-
  Kun pyörä pysähtyy rahasummaan, arvaa konsonantti. Jos se on tehtävässä, sen luukut avataan ja
  saat summan jokaisesta luukusta.
rule_vowel: >-
  Vokaali maksaa {price} tämän kierroksen rahoista, esiintyipä se kuinka usein tahansa. Se ei tuota
  mitään.
rule_clock: >-
  Sinulla on {letter} sekuntia aikaa sanoa kirjain ja {solve} sekuntia sanoa ratkaisu.
rule_lose: >-
  Menetät vuoron, jos kirjainta ei ole tai se on jo arvattu, jos arvaat vokaalin ostamatta sitä, jos
  ratkaisu on väärä tai aika loppuu, sekä sektoreissa {lose_turn} ja {bankrupt}. {bankrupt} vie myös
  tämän kierroksen rahasi.
rule_token: >-
  {free_spin} antaa sinulle pelimerkin, jos niitä on jäljellä (kaikkiaan {tokens}), ja saat jatkaa.
  Kun menetät vuoron, voit käyttää pelimerkin ja pyöräyttää uudelleen.
rule_no_tokens: Tässä pelissä ei ole pelimerkkejä. Sektorissa {free_spin} vuorosi vain jatkuu.
rule_token_saves: Pelimerkki palauttaa sen, minkä {bankrupt} juuri vei.
rule_token_saves_not: Se ei palauta sitä, minkä {bankrupt} vei.
rule_tokens_kept: Pelimerkit säilyvät kierrokselta toiselle.
rule_tokens_returned: Pelimerkit palautetaan laatikkoon joka kierroksen jälkeen.
rule_solve: >-
  Oikea ratkaisu päättää kierroksen. Ratkaisija saa kierroksen rahansa pankkiin, kuitenkin vähintään
  {minimum}. Muut menettävät omansa.
rule_give_up: Jos kukaan ei keksi ratkaisua, luovuttakaa kierros. Kukaan ei saa mitään.
rule_wheel: "{rounds}: pyörän pienin arvo {least}, suurin {most}."
round_onwards: Kierroksesta {round} alkaen
table_covers: Sulje kaikki luukut, ennen kuin asetat tai käännät arkin.
table_jobs: >-
  Pankkiiri maksaa rahat kierroksen aikana ja kerää ne pois niiltä, jotka eivät ratkaisseet.
  Juontaja hakee jokaisen kirjaimen, avaa sen luukut ja viivaa sen yli. Kumpikin voi myös pelata.
table_say_so: Ilmoita, ennen kuin käytät pelimerkin tai ratkaiset.
bankrupt: Rosvo
lose_turn: Ohi
free_spin: Lisävuoro
boards: Taulut
host_cards: Juontajan kortit
kit: Askartele peli
kit_needs: >-
  Tarvitset askarteluveitsen, teräsviivaimen, leikkuualustan, liimaa, sinitarraa, lyijykynän ja
  paperiliittimen. Veitsi on vain aikuisille.
frame: Kehys
kit_cut: >-
  Älä leikkaa kehyssivun reunoja. Leikkaa irti yläreunan lovi, valkoinen etiketti ja kaikki
  valkoiset raot. Leikkaa sitten jokaisen numeroidun luukun yhtenäiset viivat, mutta älä sen
  yläreunan katkoviivaa.
kit_fold: >-
  Vedä jokaiseen katkoviivaan ura veitsen hamaralla. Rako on sormea varten: nosta luukku siitä ja
  taita se kokonaan auki.
kit_stops: >-
  Leikkaa lovi taustalevyyn. Leikkaa listat irti ja liimaa ne pareittain yhteen. Liimaa kaksi paria
  tiiviisti tumman alueen vasenta reunaa vasten, kaksi oikeaa reunaa ja kaksi alareunaa vasten.
kit_glue: >-
  Levitä liimaa vain listoihin ja aseta kehys päälle, reunat taustalevyn reunojen kohdalle. Nyt
  sinulla on ylhäältä avoin tasku.
kit_load: >-
  Leikkaa suojus irti. Aseta se arkin päälle arkkia lukematta ja työnnä molemmat taskuun. Tartu
  suojukseen loven kohdalta ja vedä se pois. Työnnä se takaisin, ennen kuin käännät arkin.
kit_shut: >-
  Taita kierroksen jälkeen käytetyt luukut takaisin kiinni. Pidä ne kiinni pienellä sinitarran
  palalla sivuviillon päällä.
kit_wheel: >-
  Aseta pyörä pöydälle. Pidä kynää pystyssä sen keskellä paperiliittimen läpi ja näpäytä liitintä.
  Jos se pysähtyy viivalle, pyöräytä uudelleen. Leikkaa rahat ja pelimerkit irti.
cut: leikkaa
fold: taita
cut_out: leikkaa irti
backing: Taustalevy
stops: Listat
shield: Suojus
wheel: Pyörä
money: Rahat
tokens: Pelimerkit
calibration: Sovita omaan kehykseesi
measure_help: >-
  Aseta alkuperäinen kortti pöydälle niin, että yksi tehtävä on oikein päin. Mittaa jokainen pituus
  millimetreinä ja kirjoita se seuraavan sivun malliin. Työnnä kortti kehykseesi ja piirrä
  lyijykynällä muutaman avoimen luukun ääriviivat, niin näet niiden paikat.
measure_pitch: >-
  Luukkujen jaon saat mittaamalla ensimmäisen luukun vasemmasta reunasta viimeisen vasempaan reunaan
  ja jakamalla välien määrällä. Se on paljon tarkempaa kuin yhden välin mittaaminen.
fill_in: Oma taulumallisi
fill_in_help: >-
  Kirjoita tämä kokoelmasi viereen tiedostoon my-frame.yaml ja lisää kokoelmaan rivi ”board:
  my-frame.yaml”. Käytä desimaalierottimena pistettä. Nykyiset arvot ovat oikealla. Luo sitten
  mittaussivut uudelleen ja kokeile ruudukkokorttia kehyksessäsi.
grid_help: >-
  Jokaisessa ruudussa on sen vasemman yläkulman paikka (mm), ensin oikealle ja sitten alas.
target: Puolten kohdistusmerkki
target_front: >-
  Tulosta tämä paperi kaksipuolisena täsmälleen kuten arkit. Lue sitten kääntöpuoli.
target_back: >-
  Pidä paperia oikein päin valoa vasten, tämä puoli itseesi päin. Lue asteikoilta, mihin etupuolen
  risti osuu: X oikealle ja Y alas. Lisää luvut alla olevaan siirtymään ja luo sivut käyttäen
  summaa.
refeed: Kaksipuolisuuden testi
refeed_front: >-
  Tulosta etupuolet. Pane molemmat paperit takaisin tulostimeen yhtenä pinona järjestystä
  muuttamatta ja muista, miten käänsit pinon. Tulosta sitten kääntöpuolet.
refeed_leaf: Paperi {number}, {side}
refeed_top: Tämä reuna on ylhäällä molemmilla puolilla
refeed_same_side: >-
  Jos molemmat tulosteet ovat samalla puolella, käännä pino ympäri, kun panet sen takaisin.
refeed_upside_down: Jos nuolet osoittavat eri reunoihin, syötä pino toinen pää edellä.
refeed_order: Jos puolilla on eri numerot, tulosta kääntöpuolet käänteisessä järjestyksessä.
refeed_done: Kun kaikki täsmää, tee muille tiedostoille aivan samoin.
report: Tekijän vedos
report_spoils: >-
  Tämä raportti paljastaa kaiken. Siinä on kaikki ratkaisut, joten älä näytä sitä pelaajille.
letter_frequencies: Kirjainten yleisyys prosentteina
this_set: tämä kokoelma
the_language: koko kieli
categories: Aiheet
other_categories: Kaikki muut
lengths: Pituus kirjaimina
difficulty: Vaikeus
rating: Vaikeus {difficulty} · vuoroja {turns}
worksheets: Tehtävämonisteet
name: Nimi
answer_key: Vastaukset
pads: Lehtiöt
called_help_no_buying: Viivaa yli jokainen arvattu kirjain. Vokaalit on ympyröity.
kit_spin: >-
  Aseta pyörä pöydälle. Pidä kynää pystyssä sen keskellä paperiliittimen läpi ja näpäytä liitintä.
  Jos se pysähtyy viivalle, pyöräytä uudelleen.
look_up_accent: >-
  Sulkeissa on kirjain, joka kirjoitetaan näkyviin: ”5({letter})” tarkoittaa, että luukussa 5 on
  {letter}.
look_up_marks_open: >-
  Musta merkki luukun alla tarkoittaa, että luukussa on jotain arvattavaa. Viivoitettu merkki
  tarkoittaa, että sisältö näkyy alusta asti: avaa se luukku heti. Älä koskaan avaa luukkua, jolla
  ei ole merkkiä.
rule_players:
  one: Peli on {count} pelaajalle tai joukkueelle.
  other: Peli on {count} pelaajalle tai joukkueelle.
rule_alone: Pelaat yksin. Kokeile, paljonko voitat kierroksen {rounds} loppuun mennessä.
rule_win: >-
  Voittaja on se, jolla on eniten rahaa pankissa kierroksen {rounds} jälkeen. Tasatilanteessa voitto
  jaetaan.
rule_win_points: >-
  Voittaja on se, jolla on eniten pisteitä kierroksen {rounds} jälkeen. Tasatilanteessa voitto
  jaetaan.
rule_category: Kertokaa aihe jokaisen kierroksen alussa.
rule_turn_no_buying: Vuorollasi pyöräytä tai ratkaise. Jatka, kunnes menetät vuoron.
rule_turn_once: >-
  Vuorollasi pyöräytä, osta vokaali tai ratkaise. Kun olet arvannut kirjaimen, et saa enää
  pyöräyttää samalla vuorolla: osta vokaali, ratkaise tai passaa.
rule_turn_once_no_buying: >-
  Vuorollasi pyöräytä tai ratkaise. Saat yhden kirjaimen vuorossa: sen jälkeen ratkaise tai passaa.
rule_spin_points: >-
  Kun pyörä pysähtyy lukuun, arvaa konsonantti. Jos se on tehtävässä, sen luukut avataan ja saat
  jokaisesta luvun verran pisteitä.
rule_spin_any: >-
  Kun pyörä pysähtyy rahasummaan, arvaa mikä tahansa vokaali tai konsonantti. Jos se on tehtävässä,
  sen luukut avataan ja saat summan jokaisesta luukusta.
rule_spin_any_points: >-
  Kun pyörä pysähtyy lukuun, arvaa mikä tahansa vokaali tai konsonantti. Jos se on tehtävässä, sen
  luukut avataan ja saat jokaisesta luvun verran pisteitä.
rule_vowel_points: >-
  Vokaali maksaa {price} tämän kierroksen pisteistä, esiintyipä se kuinka usein tahansa. Se ei tuota
  mitään.
rule_miss: >-
  Menetät vuoron, jos kirjainta ei ole tai se on jo arvattu, jos ratkaisu on väärä tai jos aika
  loppuu.
rule_unbought: Myös vokaalin arvaaminen ostamatta sitä vie vuoron.
rule_lose_turn: "{lose_turn} päättää vuorosi."
rule_bankrupt: >-
  {bankrupt} päättää vuorosi ja vie kaiken, mitä olet tällä kierroksella ansainnut.
rule_solve_points: >-
  Oikea ratkaisu päättää kierroksen. Ratkaisija pitää kierroksen pisteensä ja saa vähintään
  {minimum}. Muut menettävät omansa.
rule_labels: "Sektori, jossa on tekstiä, on summansa arvoinen: {wedges}."
rule_digits: Myös numerot ovat piilossa. Arvaa niitä kuten konsonantteja.
rule_open: Alusta asti näkyvät kirjaimet lasketaan arvatuiksi.
table_jobs_points: >-
  Yksi pitää kirjaa pisteistä. Juontaja hakee jokaisen kirjaimen, avaa sen luukut ja viivaa sen yli.
  Kumpikin voi myös pelata.
table_say: Ilmoita, ennen kuin ratkaiset.
rule_schedule: "Pelatkaa nämä kierrokset järjestyksessä, kukin seuraavalla tehtävällä:"
rule_start_toss_up: >-
  Viimeisimmän summerikierroksen voittaja aloittaa seuraavan pyöräytyskierroksen. Muuten aloitus
  siirtyy vasemmalle; aivan ensimmäisellä kerralla kaikki pyöräyttävät ja suurimman summan saanut
  aloittaa. Vuoro siirtyy vasemmalle.
wheel_round: Pyöräytyskierros
toss_up: Summerikierros
rule_toss_up: >-
  Kukaan ei pyöräytä eikä arvaa kirjaimia. Juontaja avaa yhden luukun joka sekunti ja lopettaa heti,
  kun joku koputtaa pöytään.
rule_toss_up_answer: >-
  Koputtajalla on {solve} sekuntia aikaa yhteen vastaukseen. Oikea vastaus voittaa kierroksen
  palkinnon. Väärin vastannut putoaa kierrokselta, ja juontaja jatkaa. Jos kaikki putoavat tai
  kukaan ei keksi, kukaan ei voita.
table_toss_up: >-
  Juontaja lukee luukut luettelosta ”{orders}”, jossa ei näy kirjaimia. Ilman kehystä juontaja, joka
  ei itse pelaa, kirjoittaa kirjaimet näkyviin juontajan kortista.
toss_up_orders: Summerikierroksen luukut
toss_up_help: Etsi tehtävän numero ja avaa sen luukut yksitellen tässä järjestyksessä.
hints: Vihjeet
speed_up: Pikakierros
rule_speed_up: >-
  Aloittaja pyöräyttää, kunnes pyörä pysähtyy summaan; muut sektorit eivät vaikuta. Summaan lisätään
  kierrokselle merkitty korotus. Jokainen konsonantti tuottaa nyt tämän summan luukkua kohden, eikä
  kukaan enää pyöräytä.
rule_speed_up_turn: >-
  Aloittajasta alkaen jokainen arvaa yhden kirjaimen. Vokaali ei maksa eikä tuota mitään. Jos
  kirjaimesi on uusi ja löytyy tehtävästä, sinulla on {letter} sekuntia aikaa yhteen vastaukseen.
  Voit myös vastata arvaamatta kirjainta. Ellei ratkaisu ole oikea, vuoro siirtyy.
rule_speed_up_tokens: Pelimerkkejä ei käytetä.
bonus_round: Bonuskierros
rule_bonus: >-
  Johdossa oleva pelaa yksin. Tasatilanteessa pelaa se, joka on pistelehtiössä ensimmäisenä.
rule_bonus_open: "Juontaja avaa ensin nämä kirjaimet: {letters}."
rule_bonus_pick: >-
  Pelaaja nimeää lisää kirjaimia, kaikki kerralla, ja juontaja avaa nekin. Konsonantteja:
  {consonants}. Vokaaleja: {vowels}.
rule_bonus_answer: >-
  Pelaajalla on {solve} sekuntia aikaa vastata niin monesti kuin ehtii. Oikea vastaus voittaa
  kierroksen palkinnon.
table_bonus: >-
  Ennen kuin aika alkaa, toinen pelaaja katsoo ratkaisun voidakseen tarkistaa vastaukset.
