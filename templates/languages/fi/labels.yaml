# Translated by a model, and not yet checked by a native speaker.
phrase: Sanonta
puzzle: Tehtävä
puzzle_number: Tehtävä {number}
puzzles: Tehtävät
sheet: Arkki
sheet_number: Arkki {number}
sheets: Arkit
edition: Painos {edition}
front: etupuoli
back: kääntöpuoli
one_sided_card: 'kortti {number}/2: leikkaa irti ja käytä sellaisenaan'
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
  Etsi kirjain sivun reunasta ja sitten tehtävän numero. ”3× 4 17 22” tarkoittaa, että kirjain
  esiintyy kolmesti, luukuissa 4, 17 ja 22. Lue vain se rivi.
look_up_solution: >-
  Ratkaisun löydät sivulta, joka vastaa tehtävän numeron viimeistä numeroa. Saman arkin muut
  tehtävät ovat eri sivuilla.
look_up_marks: >-
  Musta merkki luukun alla tarkoittaa, että luukussa on kirjain. Viivoitettu merkki tarkoittaa
  numeroa tai välimerkkiä: avaa se luukku heti. Älä koskaan avaa luukkua, jolla ei ole merkkiä.
codes: Arkkien koodit
codes_help: >-
  Vertaa ennen peliä arkin tai taulun koodia tähän luetteloon. Jos ne eroavat, ne on tulostettu
  tehtävien eri versioista: tulosta ne uudelleen.
mask: Lukuliuskat
mask_help: Leikkaa irti liuskat ja niiden raot. Liu’uta liuskaa sivulla, niin näet rivin kerrallaan.
mask_back: Tämä on lukuliuskojen kääntöpuoli.
called_letters: Arvatut kirjaimet
called_help: Viivaa yli jokainen arvattu kirjain. Vokaalit on ympyröity, ja niiden hinta on {price}.
score_pad: Pistelehtiö
player: Pelaaja
round: Kierros
round_number: Kierros {number}
total: Yhteensä
rules: Näin pelataan
rule_goal: >-
  Numeroitujen luukkujen takana on sana tai sanonta, josta tiedät vain aiheen. Paljasta sitä
  pyöräyttämällä pyörää ja arvaamalla kirjaimia, ja yritä sanoa ratkaisu ensimmäisenä.
rule_aim: >-
  Pelaajia on kaksi tai kolme. Se, jolla on eniten rahaa kierroksen {rounds} jälkeen, voittaa.
  Tasatilanteessa voitto jaetaan.
setting_up: Valmistelut
setup_money: >-
  Kaikki aloittavat nollasta. Leikkirahaa ei tarvita: pankkiiri voi pitää kirjaa paperilla.
setup_tokens: Pelimerkeiksi käyvät kolikot tai napit.
setup_frame: >-
  Kehyksen kanssa: työnnä arkki kehykseen lukematta sitä. Etiketissä näkyvät tehtävän numero
  ja aihe. Arkilla on neljä tehtävää, yksi kierrosta kohden: toisen saat kääntämällä arkin
  ylösalaisin, kolmannen kääntöpuolelta ja neljännen kääntämällä taas ylösalaisin.
setup_frame_one_sided: >-
  Kehyksen kanssa: työnnä kortti kehykseen lukematta sitä. Etiketissä näkyvät tehtävän numero
  ja aihe. Joka kierroksella on yksi tehtävä: toisen saat kääntämällä kortin ylösalaisin,
  kolmannen ja neljännen seuraavasta kortista.
setup_boards: >-
  Ilman kehystä: aseta tulostettu taulu kaikkien nähtäville, joka kierroksella uusi. Numeroidut
  ruudut ovat luukkuja: luukku avataan kirjoittamalla kirjain ruutuun.
rule_start: >-
  Kaikki pyöräyttävät kerran, ja suurimman summan saanut aloittaa; tasatuloksen saaneet pyöräyttävät
  uudelleen. Vuoro kiertää myötäpäivään. Seuraavan kierroksen aloittaa edellisen aloittajan
  vasemmalla puolella istuva. Lukekaa aihe ääneen ennen joka kierrosta.
a_turn: Oma vuorosi
rule_turn: Vuorollasi pyöräytä, osta vokaali tai ratkaise. Jatka, kunnes menetät vuoron.
rule_spin: >-
  Kun pyörä pysähtyy summaan, arvaa konsonantti. Jos se on tehtävässä, juontaja avaa sen luukut
  ja saat summan jokaisesta.
rule_vowel: >-
  Vokaali maksaa {price} esiintymiskerroista riippumatta. Maksat sen tämän kierroksen voitoistasi,
  etkä saa siitä rahaa.
rule_clock: Sinulla on {letter} sekuntia aikaa sanoa kirjain ja {solve} sekuntia sanoa ratkaisu.
rule_lose: >-
  Menetät vuoron, jos kirjainta ei ole tai se on jo arvattu, arvaat vokaalin ostamatta sitä,
  vastaat väärin, aika loppuu tai osut sektoriin ”{lose_turn}” tai ”{bankrupt}”. ”{bankrupt}”
  vie myös tämän kierroksen rahasi.
rule_token: >-
  Sektorista ”{free_spin}” saat pelimerkin (niitä on {tokens}), ja vuorosi jatkuu. Kun menetät
  vuoron, voit käyttää pelimerkin ja pyöräyttää uudelleen.
rule_no_tokens: Tässä pelissä ei ole pelimerkkejä. Sektorissa ”{free_spin}” vuorosi vain jatkuu.
rule_token_saves: Pelimerkki palauttaa rahat, jotka ”{bankrupt}” juuri vei.
rule_token_saves_not: Pelimerkki ei palauta rahoja, jotka ”{bankrupt}” vei.
rule_tokens_kept: Pelimerkit säilyvät kierrokselta toiselle.
rule_tokens_returned: Pelimerkit palautetaan joka kierroksen jälkeen.
an_example: Esimerkki
example_spin: >-
  Aino pyöräyttää {amount} ja arvaa kirjaimen {consonant}. Juontaja hakee kirjaimen {consonant}
  tämän tehtävän kohdalta, löytää sen kahdesti ja avaa molemmat luukut. Ainolla on nyt {total}.
example_vowel: >-
  Aino ostaa vokaalin {vowel} (hinta {price}), ja hänelle jää {rest}. Vokaali löytyy kerran,
  joten vuoro jatkuu.
example_miss: >-
  Aino pyöräyttää uudelleen ja arvaa kirjaimen, jota tehtävässä ei ole, joten vuoro siirtyy
  seuraavalle.
example_pass: Aino ei vielä tiedä ratkaisua ja passaa, joten vuoro siirtyy seuraavalle.
the_end: Ratkaiseminen ja voitto
rule_check_answer: >-
  Kun haluat ratkaista, sano koko ratkaisu ääneen. Juontaja hakee hiljaa puuttuvat kirjaimet
  yksitellen ja lopettaa ensimmäiseen, joka ei ole sanomassasi kohdassa. Näin kukaan ei näe
  ratkaisua, ja väärästä arvauksesta menetät vain vuoron.
rule_solve: >-
  Oikea ratkaisu päättää kierroksen. Ratkaisija pitää kierroksen voittonsa (vähintään {minimum})
  ja merkitsee ne pistelehtiöön. Muut palauttavat omansa.
rule_give_up: Jos kukaan ei keksi ratkaisua, luovuttakaa kierros. Kukaan ei saa mitään.
rule_end: >-
  Peli päättyy kierroksen {rounds} jälkeen. Voittaja selviää laskemalla kunkin voitot yhteen.
rule_wheel: '{rounds}: pyörän pienin arvo {least}, suurin {most}.'
round_onwards: Kierroksesta {round} alkaen
table_covers: Sulje kaikki luukut, ennen kuin asetat tai käännät arkin.
table_jobs: >-
  Valitkaa juontaja ja pankkiiri; kumpikin saa myös pelata. Juontaja hakee kirjaimen, avaa
  sen luukut ja viivaa sen yli kohdasta ”Arvatut kirjaimet”. Pankkiiri maksaa voitot kierroksen
  aikana ja kerää lopuksi rahat pois muilta kuin ratkaisijalta.
table_say_so: Ilmoita, ennen kuin käytät pelimerkin tai ratkaiset.
table_host: Jos juontaja ei pelaa, hän voi tarkistaa vastauksen suoraan kohdasta ”Ratkaisut”.
bankrupt: Rosvo
lose_turn: Ohi
prize: Palkinto
free_spin: Lisävuoro
boards: Taulut
host_cards: Juontajan kortit
kit: Askartele peli
kit_needs: >-
  Tarvitset askarteluveitsen, teräsviivaimen, leikkuualustan, liimaa, sinitarraa, lyijykynän
  ja paperiliittimen. Veitsi on vain aikuisille.
kit_paper: >-
  Tulosta yksipuolisena todellisessa koossa. Käytä sivuille {first}–{last} vähintään 160 g/m²:n
  kartonkia ja muille tavallista paperia.
kit_work: >-
  Kehyksessä on {flaps} luukkua, joihin tarvitaan {cuts} viiltoa. Varaa aikaa noin {minutes}
  minuuttia.
frame: Kehys
kit_cut: >-
  Älä leikkaa kehyssivun reunoja. Leikkaa irti yläreunan lovi, valkoinen etiketti ja kaikki
  valkoiset raot. Leikkaa sitten jokaisen numeroidun luukun yhtenäiset viivat, mutta älä sen
  yläreunan katkoviivaa.
kit_fold: >-
  Vedä jokaiseen katkoviivaan ura veitsen hamaralla. Rako on sormea varten: nosta luukku siitä
  ja taita se kokonaan auki.
kit_stops: >-
  Leikkaa lovi taustalevyyn. Leikkaa listat irti ja liimaa ne pareittain yhteen. Liimaa kaksi
  paria tiiviisti tumman alueen vasenta reunaa vasten, kaksi oikeaa reunaa ja kaksi alareunaa
  vasten.
kit_glue: >-
  Levitä liimaa vain listoihin ja aseta kehys päälle, reunat taustalevyn reunojen kohdalle.
  Nyt sinulla on ylhäältä avoin tasku.
kit_load: >-
  Leikkaa suojus irti. Aseta se arkin päälle arkkia lukematta ja työnnä molemmat taskuun.
  Tartu suojukseen loven kohdalta ja vedä se pois. Työnnä se takaisin, ennen kuin käännät
  arkin.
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
  Aseta alkuperäinen kortti pöydälle niin, että yksi tehtävä on oikein päin. Mittaa jokainen
  pituus millimetreinä ja kirjoita se seuraavan sivun malliin. Työnnä kortti kehykseesi ja
  piirrä lyijykynällä muutaman avoimen luukun ääriviivat, niin näet niiden paikat.
measure_pitch: >-
  Luukkujen jaon saat mittaamalla ensimmäisen luukun vasemmasta reunasta viimeisen vasempaan
  reunaan ja jakamalla välien määrällä. Se on paljon tarkempaa kuin yhden välin mittaaminen.
fill_in: Oma taulumallisi
fill_in_help: >-
  Kirjoita tämä kokoelmasi viereen tiedostoon my-frame.yaml ja lisää kokoelmaan rivi ”board:
  my-frame.yaml”. Käytä desimaalierottimena pistettä. Nykyiset arvot ovat oikealla. Luo sitten
  mittaussivut uudelleen ja kokeile ruudukkokorttia kehyksessäsi.
grid_help: Jokaisessa ruudussa on sen vasemman yläkulman paikka (mm), ensin oikealle ja sitten alas.
target: Puolten kohdistustesti
target_front: >-
  Tulosta tämä ja seuraava sivu samalle paperille aivan kuten tehtäväarkit. Lue sitten kääntöpuoli.
target_back: >-
  Pidä paperia oikein päin valoa vasten, tämä puoli itseesi päin. Lue asteikoilta, mihin etupuolen
  risti osuu: X oikealle ja Y alas. Lisää luvut alla olevaan siirtymään ja luo sivut käyttäen
  summaa.
refeed: Kaksipuolisuuden testi
refeed_front: >-
  Tulosta etupuolet. Pane molemmat paperit takaisin tulostimeen yhtenä pinona järjestystä
  muuttamatta ja muista, miten käänsit pinon. Tulosta sitten kääntöpuolet.
refeed_leaf: Sivu {number}, {side}
refeed_top: Tämä reuna on ylhäällä molemmilla puolilla
refeed_same_side: >-
  Jos molemmat tulosteet ovat samalla puolella, käännä pino ympäri, kun panet sen takaisin.
refeed_upside_down: Jos nuolet osoittavat eri reunoihin, syötä pino toinen pää edellä.
refeed_order: Jos puolilla on eri numerot, tulosta kääntöpuolet käänteisessä järjestyksessä.
refeed_done: Kun kaikki täsmää, tee muille tiedostoille aivan samoin.
report: Ratkaisujen kooste
report_spoils: Koosteessa näkyvät kaikki ratkaisut, joten älä näytä sitä pelaajille.
letter_frequencies: Kirjainten yleisyys prosentteina
this_set: tämä kokoelma
the_language: koko kieli
categories: Aiheet
other_categories: Kaikki muut
lengths: Pituus kirjaimina
difficulty: Vaikeus
rating: Vaikeus {difficulty} · vuoroja {turns}
warning_giveaway: tehtävä on liian helppo
warning_slog: tehtävä on liian vaikea
warning_lopsided_sheet: tehtävä on paljon vaikeampi kuin jokin toinen samalla arkilla
warning_uneven_sheets: jotkin arkit ovat paljon muita vaikeampia
warning_short_sheet: viimeisellä arkilla on alle neljä tehtävää
warning_no_word_list: oikeinkirjoitusta ei tarkistettu, koska kielelle ei ole sanalistaa
warning_low_contrast: jotkin teeman värit tekevät tekstistä vaikealukuista
warning_not_utf8: tiedosto ei ole UTF-8-muodossa, joten tarkista ääkköset ja aksentit
worksheets: Tehtävämonisteet
name: Nimi
answer_key: Vastaukset
pads: Lehtiöt
called_help_no_buying: Viivaa yli jokainen arvattu kirjain. Vokaalit on ympyröity.
kit_spin: >-
  Aseta pyörä pöydälle. Pidä kynää pystyssä sen keskellä paperiliittimen läpi ja näpäytä liitintä.
  Jos se pysähtyy viivalle, pyöräytä uudelleen.
look_up_accent: >-
  Sulkeissa on kirjain, joka kirjoitetaan näkyviin: ”5({letter})” tarkoittaa, että luukussa
  5 on {letter}.
look_up_marks_open: >-
  Musta merkki luukun alla tarkoittaa, että luukussa on jotain arvattavaa. Viivoitettu merkki
  tarkoittaa, että sisältö näkyy alusta asti: avaa se luukku heti. Älä koskaan avaa luukkua,
  jolla ei ole merkkiä.
rule_players:
  one: Peli on {count} pelaajalle tai joukkueelle.
  other: Peli on {count} pelaajalle tai joukkueelle.
rule_alone: Pelaat yksin. Kokeile, paljonko voitat kierroksen {rounds} loppuun mennessä.
rule_win: >-
  Se, jolla on eniten rahaa kierroksen {rounds} jälkeen, voittaa. Tasatilanteessa voitto jaetaan.
rule_win_points: >-
  Voittaja on se, jolla on eniten pisteitä kierroksen {rounds} jälkeen. Tasatilanteessa voitto
  jaetaan.
rule_category: Kertokaa aihe jokaisen kierroksen alussa.
rule_turn_no_buying: Vuorollasi pyöräytä tai ratkaise. Jatka, kunnes menetät vuoron.
rule_turn_once: >-
  Vuorollasi pyöräytä, osta vokaali tai ratkaise. Kun olet arvannut kirjaimen, et saa enää
  pyöräyttää samalla vuorolla: osta vokaali, ratkaise tai passaa.
rule_turn_once_no_buying: >-
  Vuorollasi pyöräytä tai ratkaise. Saat yhden kirjaimen vuorossa: sen jälkeen ratkaise tai
  passaa.
rule_spin_points: >-
  Kun pyörä pysähtyy lukuun, arvaa konsonantti. Jos se on tehtävässä, sen luukut avataan ja
  saat jokaisesta luvun verran pisteitä.
rule_spin_any: >-
  Kun pyörä pysähtyy rahasummaan, arvaa mikä tahansa vokaali tai konsonantti. Jos se on tehtävässä,
  sen luukut avataan ja saat summan jokaisesta luukusta.
rule_spin_any_points: >-
  Kun pyörä pysähtyy lukuun, arvaa mikä tahansa vokaali tai konsonantti. Jos se on tehtävässä,
  sen luukut avataan ja saat jokaisesta luvun verran pisteitä.
rule_vowel_points: >-
  Vokaali maksaa {price} esiintymiskerroista riippumatta. Maksat sen tämän kierroksen pisteistäsi,
  etkä saa siitä pisteitä.
rule_miss: >-
  Menetät vuoron, jos kirjainta ei ole tai se on jo arvattu, jos ratkaisu on väärä tai jos
  aika loppuu.
rule_unbought: Myös vokaalin arvaaminen ostamatta sitä vie vuoron.
rule_lose_turn: Jos osut sektoriin ”{lose_turn}”, vuoro siirtyy seuraavalle.
rule_bankrupt: Jos osut sektoriin ”{bankrupt}”, menetät vuoron ja kaikki tämän kierroksen voittosi.
rule_solve_points: >-
  Oikea ratkaisu päättää kierroksen. Ratkaisija pitää kierroksen pisteensä ja saa vähintään
  {minimum}. Muut menettävät omansa.
rule_labels: 'Sektori, jossa on tekstiä, on summansa arvoinen: {wedges}.'
rule_digits: Myös numerot ovat piilossa. Arvaa niitä kuten konsonantteja.
rule_open: Alusta asti näkyvät kirjaimet lasketaan arvatuiksi.
before_and_after: Sanaketju
rule_before_and_after: Aiheessa ”{category}” yhden ilmauksen loppu on toisen alku.
before_and_after_example: Esimerkiksi JALKAPALLO ja PALLOKALA ovat yhdessä JALKAPALLOKALA.
table_jobs_points: >-
  Valitkaa juontaja ja kirjuri; kumpikin saa myös pelata. Juontaja hakee kirjaimen, avaa sen
  luukut ja viivaa sen yli kohdasta ”Arvatut kirjaimet”.
table_say: Ilmoita, ennen kuin ratkaiset.
rule_schedule: 'Pelatkaa nämä kierrokset järjestyksessä, kukin seuraavalla tehtävällä:'
rule_start_toss_up: >-
  Viimeisimmän summerikierroksen voittaja aloittaa seuraavan pyöräytyskierroksen. Muuten aloittaa
  edellisen aloittajan vasemmalla puolella istuva. Ensimmäisellä kerralla kaikki pyöräyttävät
  ja suurimman summan saanut aloittaa. Vuoro kiertää myötäpäivään.
wheel_round: Pyöräytyskierros
toss_up: Summerikierros
rule_toss_up: >-
  Kukaan ei pyöräytä eikä arvaa kirjaimia. Juontaja avaa yhden luukun joka sekunti ja lopettaa
  heti, kun joku koputtaa pöytään.
rule_toss_up_answer: >-
  Koputtajalla on {solve} sekuntia aikaa yhteen vastaukseen. Oikea vastaus voittaa kierroksen
  palkinnon. Väärin vastannut putoaa kierrokselta, ja juontaja jatkaa. Jos kaikki putoavat
  tai kukaan ei keksi, kukaan ei voita.
table_toss_up: >-
  Juontaja lukee luukut luettelosta ”{orders}”, jossa ei näy kirjaimia. Ilman kehystä juontaja,
  joka ei itse pelaa, kirjoittaa kirjaimet näkyviin juontajan kortista.
toss_up_orders: Summerikierroksen luukut
toss_up_help: Etsi tehtävän numero ja avaa sen luukut yksitellen tässä järjestyksessä.
hints: Vihjeet
speed_up: Pikakierros
rule_speed_up: >-
  Aloittaja pyöräyttää, kunnes pyörä pysähtyy summaan; muut sektorit eivät vaikuta. Summaan
  lisätään kierrokselle merkitty korotus. Jokainen konsonantti tuottaa nyt tämän summan luukkua
  kohden, eikä kukaan enää pyöräytä.
rule_speed_up_turn: >-
  Aloittajasta alkaen jokainen arvaa yhden kirjaimen. Vokaali ei maksa eikä tuota mitään.
  Jos kirjaimesi on uusi ja löytyy tehtävästä, sinulla on {letter} sekuntia aikaa yhteen vastaukseen.
  Voit myös vastata arvaamatta kirjainta. Ellei ratkaisu ole oikea, vuoro siirtyy.
rule_speed_up_tokens: Pelimerkkejä ei käytetä.
race: Nopeuskisa
rule_goal_race: >-
  Piilossa on sana tai sanonta, josta tiedät vain aiheen. Kirjaimet paljastuvat yksitellen,
  ja kaikki arvaavat yhtä aikaa. Mitä aiemmin tiedät, sitä enemmän saat.
table_jobs_race: >-
  Valitkaa juontaja, joka ei itse pelaa. Antakaa joka pelaajalle tai joukkueelle kirjoitusvälineet.
rule_race: >-
  Kukaan ei pyöräytä eikä arvaa kirjaimia. Juontaja avaa luukun kerrallaan ja odottaa aina
  hetken.
rule_race_answer: >-
  Kun uskot tietäväsi ratkaisun, kirjoita se ja näytä vain juontajalle, joka tarkistaa sen
  kohdasta ”Ratkaisut”. Väärän vastauksen jälkeen saat yrittää uudelleen vasta seuraavan kirjaimen
  auettua.
rule_race_score: >-
  Oikeasta vastauksesta saa {amount} jokaista piilossa olevaa kirjainta kohden, kuitenkin
  vähintään {amount}.
rule_race_scores: >-
  Oikeasta vastauksesta saa kisan summan jokaista piilossa olevaa kirjainta kohden, kuitenkin
  vähintään kerran.
rule_race_end: Kisa päättyy, kun kaikki ovat vastanneet oikein tai loput luovuttavat.
quick_race: >-
  Kukaan ei pyöräytä. Hakekaa kirjainrivin kirjaimet vasemmalta oikealle ja täyttäkää ruutu
  kerrallaan. Kun tiedät ratkaisun, kirjoita se ja tyhjien ruutujen määrä salaa muistiin.
window_orders: Luukkujen järjestys
rule_prize: >-
  Jos osut sektoriin ”{prize}”, saat omaksesi seuraavan palkinnon, jos niitä on jäljellä.
  Vuorosi jatkuu.
rule_prizes: 'Palkintoja ei lasketa tulokseen. Ne voitetaan tässä järjestyksessä: {prizes}.'
rule_no_prizes: Jos osut sektoriin ”{prize}”, vuorosi jatkuu.
rule_solve_all_bank: >-
  Oikea ratkaisu päättää kierroksen. Kaikki pitävät kierroksen voittonsa, ja ratkaisija saa
  lisäksi {minimum}.
rule_give_up_all_bank: >-
  Jos kukaan ei keksi ratkaisua, luovuttakaa kierros. Kaikki pitävät kierroksen voittonsa.
quick_solved_all_bank: >-
  Kaikki pitävät kierroksen tuloksensa, ja ratkaisija saa lisäksi {minimum}. Seuraavan kierroksen
  aloittaa aloittajan vasemmalla puolella istuva.
quick_solved_alone_all_bank: >-
  Jos ratkaiset tehtävän, pidät kierroksen tuloksesi ja saat lisäksi {minimum}.
quick_no_lives_all_bank: >-
  Jos elämät loppuvat, pidät kierroksen tuloksesi. Näet ratkaisun hakemalla loput kirjaimet.
rule_start_first: >-
  Pistelehtiön ensimmäinen pelaaja tai joukkue aloittaa, ja vuoro kiertää myötäpäivään. Uuden
  kierroksen aloittaa edellisen aloittajan vasemmalla puolella istuva. Lukekaa aihe ääneen
  ennen joka kierrosta.
rule_start_first_toss_up: >-
  Viimeisimmän summerikierroksen voittaja aloittaa seuraavan pyöräytyskierroksen. Muuten aloittaa
  edellisen aloittajan vasemmalla puolella istuva, aluksi listan ensimmäinen. Vuoro kiertää
  myötäpäivään.
quick_start_first: Listan ensimmäinen aloittaa. Vuoro kiertää myötäpäivään.
rule_win_repeat: Paras tulos viimeisen tehtävän jälkeen voittaa. Tasatilanteessa voitto jaetaan.
rule_end_repeat: >-
  Pelatkaa kierros joka tehtävästä tai lopettakaa, kun aika loppuu. Laskekaa sitten tulokset
  yhteen.
rule_schedule_repeat: >-
  Pelatkaa nämä kierrokset järjestyksessä, kukin seuraavalla tehtävällä, ja aloittakaa sitten
  alusta:
bonus_round: Bonuskierros
rule_bonus: >-
  Johdossa oleva pelaa yksin. Tasatilanteessa pelaa se, joka on pistelehtiössä ensimmäisenä.
rule_bonus_open: 'Juontaja avaa ensin nämä kirjaimet: {letters}.'
rule_bonus_pick: >-
  Pelaaja nimeää lisää kirjaimia, kaikki kerralla, ja juontaja avaa nekin. Konsonantteja:
  {consonants}. Vokaaleja: {vowels}.
rule_bonus_answer: >-
  Pelaajalla on {solve} sekuntia aikaa vastata niin monesti kuin ehtii. Oikea vastaus voittaa
  kierroksen palkinnon.
table_bonus: Ennen kuin aika alkaa, toinen pelaaja katsoo ratkaisun voidakseen tarkistaa vastaukset.
lookup: Hakusivu
lookup_title: Näin haet kirjaimen
lookup_step_strip: >-
  Esimerkki: arvaat kirjaimen {letter}. Etsi se tehtävän kirjainriviltä ja viivaa yli. Sen
  avain on {number}.
lookup_step_table: >-
  Etsi taulukosta {number}. Viiva, kuten kohdassa {other}, tarkoittaa, ettei kirjainta ole
  tehtävässä.
lookup_step_board: >-
  Kohdassa {number} on {first} ja {second}, joten {letter} löytyy kahdesti. Kirjoita se ruutuihin
  {first} ja {second}.
lookup_frame: Jos käytät kehystä, avaa näillä numeroilla merkityt luukut.
lookup_accent: >-
  Sulkeissa oleva merkki on aksentti: ”5(´)” tarkoittaa, että ruudun 5 kirjaimen päällä on
  ´.
lookup_check_title: Näin tarkistat vastauksen
lookup_check: >-
  Sano vastauksesi ääneen ja tarkista se sitten itse hiljaa. Hae puuttuvat kirjaimet ruutujen
  järjestyksessä; se on ilmaista, eikä mitään viivata yli. Lopeta ensimmäiseen kirjaimeen,
  joka ei ole juuri oikeissa ruuduissa: vastaus on väärä, ja vuoro siirtyy. Jos kaikki täsmäävät,
  tehtävä on ratkaistu.
lookup_toss_up: >-
  Hae summerikierroksella kirjainrivin kirjaimet vasemmalta oikealle ja täytä ruutu kerrallaan.
  Jos käytät kehystä, avaa merkityt luukut missä järjestyksessä tahansa.
hints_upside_down: Vihjeet (käännä sivu ylösalaisin)
quick: Pikapeli
quick_aim: Tavoite
quick_goal: >-
  Tehtävä on piilotettu sana tai sanonta, yksi kirjain kussakin ruudussa. Vihjeenä on aihe.
  Arvatkaa vuorotellen kirjaimia, ja yritä sanoa ratkaisu ensimmäisenä.
quick_goal_alone: >-
  Tehtävä on piilotettu sana tai sanonta, yksi kirjain kussakin ruudussa. Vihjeenä on aihe.
  Arvaa kirjaimia ja keksi ratkaisu, ennen kuin elämäsi loppuvat.
quick_pages: Ota esiin tämä sivu, tehtäväsivu ja sen hakutaulukko. Ratkaisut eivät näy niissä.
quick_spinner: >-
  Pidä kynää paperiliittimen läpi pyörän keskellä ja näpäytä liitintä. Jos se pysähtyy viivalle,
  pyöräytä uudelleen.
quick_rings: >-
  Käytä ensimmäisellä pyöräytyskierroksella ulointa kehää ja sitten aina seuraavaa sisempää.
quick_first_wheel: Käytä tätä pyörää joka kierroksella.
quick_names: Kirjoittakaa nimenne sivun alareunan pistetaulukkoon.
quick_order: Joka kierroksella on uusi tehtävä.
quick_start: >-
  Kaikki pyöräyttävät, ja suurin summa aloittaa; tasatuloksella pyöräytetään uudelleen. Vuoro
  kiertää myötäpäivään.
quick_start_toss_up: >-
  Summerikierroksen voittaja aloittaa seuraavan pyöräytyskierroksen. Jos kukaan ei ole vielä
  aloittanut tai voittanut, suurin summa aloittaa. Vuoro kiertää myötäpäivään.
quick_choose: 'Valitse yksi näistä tai passaa:'
quick_choose_alone: 'Valitse yksi näistä:'
quick_spin: >-
  Pyöräytä ja arvaa konsonantti. Hae se taulukosta ja kirjoita ruutuihin. Saat pyörän summan
  joka ruudusta. Lisää voitto kierroksen tulokseesi.
quick_spin_any: >-
  Pyöräytä ja arvaa jokin kirjain. Hae se taulukosta ja kirjoita ruutuihin. Saat pyörän luvun
  joka ruudusta. Lisää voitto kierroksen tulokseesi.
quick_vowel: >-
  Osta vokaali (ympyröity kirjain), jos olet kerännyt kierroksella {price}. Vähennä tuloksestasi
  {price} ja hae vokaali. Vokaalit eivät tuota mitään.
quick_solve: 'Ratkaise: sano koko ratkaisu ja tarkista se taulukkosivun ohjeen mukaan.'
quick_go_on: Jos kirjaimesi löytyy, valitse uudelleen.
quick_once: Jos kirjaimesi löytyy, voit ostaa vokaalin, ratkaista tai passata, mutta et pyöräyttää.
quick_once_no_buying: Jos kirjaimesi löytyy, voit ratkaista tai passata, mutta et pyöräyttää.
quick_miss: Vuorosi päättyy, jos kirjainta ei ole, se on jo arvattu tai vastaat väärin.
quick_miss_alone: Viivaa yli yksi elämä, jos kirjainta ei ole, se on jo arvattu tai vastaat väärin.
quick_lose_turn: Myös ”{lose_turn}” päättää vuorosi.
quick_lose_turn_alone: Myös ”{lose_turn}” vie elämän.
quick_bankrupt: ”{bankrupt}” päättää vuorosi ja nollaa kierroksen tuloksesi.
quick_bankrupt_alone: ”{bankrupt}” vie elämän ja nollaa kierroksen tuloksesi.
quick_token: >-
  ”{free_spin}”: piirrä tähti nimesi viereen ja valitse uudelleen. Kun vuorosi päättyisi,
  voit viivata tähden yli ja pyöräyttää taas.
quick_token_alone: >-
  ”{free_spin}”: piirrä tähti ja valitse uudelleen. Voit viivata yli tähden elämän sijaan
  ja pyöräyttää taas.
quick_token_saves: Tähti pelastaa tuloksesi myös sektorissa ”{bankrupt}”.
quick_token_saves_not: Tähti ei palauta sitä, minkä ”{bankrupt}” vei.
quick_tokens_returned: Tähdet ovat voimassa vain kierroksen loppuun.
quick_example: >-
  Aino pyöräyttää {amount} ja arvaa kirjaimen {consonant}. Taulukossa on kaksi ruutua, joten
  Ainolla on {total}.
quick_example_alone: Aino pyöräyttää taas, arvaa kirjaimen, jota ei löydy, ja viivaa yli elämän.
quick_toss_up: >-
  Kukaan ei pyöräytä. Hakekaa kirjainrivin kirjaimet vasemmalta oikealle ja täyttäkää ruutu
  kerrallaan. Koputa pöytään, kun haluat vastata. Oikea vastaus voittaa palkinnon, väärä pudottaa
  kierrokselta.
quick_speed_up: >-
  Aloittaja pyöräyttää, kunnes saa summan, ja lisää siihen pistetaulukon korotuksen. Arvatkaa
  vuorotellen yksi kirjain. Konsonantti tuottaa summan joka ruudusta; vokaalit ovat ilmaisia.
  Jos kirjain löytyy, saat vastata kerran.
quick_bonus: Johdossa oleva pelaa yksin.
quick_bonus_open: Täytä ensin {letters}.
quick_bonus_pick: Valitse sitten lisää kirjaimia (konsonantteja {consonants}, vokaaleja {vowels}).
quick_bonus_answer: >-
  Vastaa {solve} sekunnissa niin monesti kuin ehdit ja tarkista sitten. Oikea vastaus voittaa
  palkinnon.
quick_solved: >-
  Ratkaisija pitää kierroksen tuloksensa; jos se on alle {minimum}, merkitse {minimum}. Muut
  viivaavat omansa yli. Seuraavan kierroksen aloittaa aloittajan vasemmalla puolella istuva.
quick_solved_alone: >-
  Jos ratkaiset tehtävän, pidät kierroksen tuloksesi; jos se on alle {minimum}, merkitse {minimum}.
quick_no_lives: >-
  Jos elämät loppuvat, et saa kierroksesta mitään. Näet ratkaisun hakemalla loput kirjaimet.
quick_end: Laskekaa tulokset yhteen kierroksen {rounds} jälkeen. Suurin summa voittaa.
quick_end_alone: >-
  Laske tuloksesi yhteen kierroksen {rounds} jälkeen. Pystytkö ensi kerralla parempaan?
quick_game: Peli
quick_lives: Elämät
quick_table: Hakutaulukko
quick_table_help: >-
  Joka tehtävän alla on kirjainrivi, ja joka kirjaimella on numero eli avain. Alla olevassa
  taulukossa kaikkien tehtävien avaimet ovat sekaisin, joten muiden rivien näkeminen ei haittaa.
word_bank: Valitse näistä ratkaisuista
codebreakers: Kryptot
code_help: >-
  Tällä sivulla sama numero tarkoittaa aina samaa kirjainta. Aloita tehtävästä {puzzle}. Kirjoita
  löytämäsi kirjain taulukkoon ja kaikkiin ruutuihin, joissa on sen numero.
code_accents: Aksentti ei muuta kirjaimen numeroa.
code_digits: Osa luvuista tarkoittaa numeromerkkejä.
code_of_page: 'Sivu {page}: {code}'
