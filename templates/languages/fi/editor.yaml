# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Kokoelmat
puzzles: Tehtävät
settings: Asetukset
print: Tulosta
play: Pelaa
undo: Kumoa
redo: Tee uudelleen
menu_language: Valikoiden kieli
saved: Tallennettu
saving: Tallennetaan…
not_saved: Ei tallennettu
editing: Muokataan…
kept_in_browser: Tallennettu selaimeen
download_set: Lataa kokoelma
cancel: Peruuta
close: Sulje
remove: Poista
working: Hetkinen…
not_done: Se ei valitettavasti onnistunut.
failure: Jokin meni vikaan. Yritä uudelleen.
not_playable: >-
  Pelaamiseen tarvitaan ainakin yksi tehtävä, eikä virheitä saa olla. Korjaa punaisella merkityt
  kohdat.
play_unsaved: Peli voi alkaa vasta, kun kokoelma on tallennettu.
ready_to_play: Kokoelma on tallennettu ja valmis pelattavaksi.
undid_puzzle: Tehtävän {number} muutos kumottiin.
undid_puzzles: Tehtävien muutos kumottiin.
undid_setting: Asetuksen ”{name}” muutos kumottiin.
undid_file: Tiedoston muutos kumottiin.
redid_puzzle: Tehtävän {number} muutos tehtiin uudelleen.
redid_puzzles: Tehtävien muutos tehtiin uudelleen.
redid_setting: Asetuksen ”{name}” muutos tehtiin uudelleen.
redid_file: Tiedoston muutos tehtiin uudelleen.
puzzle_count:
  one: '{count} tehtävä'
  other: '{count} tehtävää'
faulty_count:
  one: '{count} tehtävä kaipaa korjausta.'
  other: '{count} tehtävää kaipaa korjausta.'
lost: >-
  Spinsheet on pysähtynyt. Jätä tämä sivu auki ja käynnistä Spinsheet uudelleen. Silloin myös
  nyt kirjoittamasi tallentuu.
taking_over: >-
  Välilehti, jossa Spinsheet oli käynnissä, suljettiin, joten se jatkaa tässä. Kirjoittamasi
  tallentuu hetken kuluttua.
kept_nowhere: Tämä selain ei voi tallentaa työtäsi. Lataa kokoelma, ennen kuin suljet sivun.
cannot_save: Kokoelmaa ei voi juuri nyt tallentaa. Spinsheet yrittää yhä.
cannot_open: Tätä kokoelmaa ei voi avata.
conflict: >-
  Tiedostoa muutettiin muualla, kun muokkasit sitä. Kumman version haluat säilyttää? Toisen
  saat takaisin Kumoa-painikkeella.
both_changed: >-
  Muutit tätä kohtaa täällä, ja sitä on muutettu myös tiedostossa. Kumman version haluat säilyttää?
  Muut muutokset säilyvät joka tapauksessa.
deleted: (poistettu)
old_copy: >-
  Toinen ohjelma on tallentanut kokoelmasta vanhemman version, josta puuttuu osa täällä tekemistäsi
  muutoksista.
put_back: Palauta muutokseni
keep_mine: Pidä oma versioni
take_theirs: Käytä tallennettua tiedostoa
file_gone: Tiedosto on siirretty tai poistettu.
save_again: Tallenna uudelleen
last_good_kept: >-
  Kokoelman tehtävät puuttuvat tai niitä ei voi lukea. Spinsheet on säilyttänyt viimeisen
  toimivan version.
restore: Palauta se versio
printed_warning: >-
  Olet jo luonut tästä kokoelmasta PDF:t. Tämän muutoksen jälkeen arkki {sheet} ja sitä seuraavat
  on tulostettava uudelleen.
change_anyway: Muuta silti
welcome: Tee oma Pyöräytä ja ratkaise -pelisi
from_list: Listasta
from_list_help: >-
  Liitä sanoja tai sanontoja, kukin omalle rivilleen. Mukana voi olla aiheita ja vihjeitä.
your_list: Listasi
list_example: 'Eläin: Jääkarhu

  Paikka: Järven rannalla

  Ruoka: Omenapiirakka'
read_list: Lue lista
choose_file: Valitse tiedosto
drop_help: Tai pudota tähän tiedosto, kuten Excel, Word tai pelkkä teksti.
from_ready: Valmis kokoelma
starter: Pieni esimerkki
from_nothing: Tyhjästä
from_nothing_help: Kirjoita tehtäväsi yksi kerrallaan.
start_empty: Aloita tyhjä kokoelma
puzzle_language: Tehtävien kieli
needs_fixing: Kaipaa korjausta
copy_set: Kopioi {title}
copy_of: '{title} (kopio)'
licences: Lisenssit
open_file: Avaa tallennettu kokoelma
check_list: Näyttääkö tämä oikealta?
no_list: Siitä ei löytynyt tehtävälistaa.
which_reading: Listan voi lukea usealla tavalla. Valitse oikea.
column: Sarake {number}
has_header: Ensimmäisellä rivillä on sarakkeiden nimet
language_in_doubt: Kieltä ei tunnistettu. Valitse se itse.
left_out: Pois jätetyt rivit
make_set: Luo kokoelma
add_to_set: Lisää kokoelmaan
added_count:
  one: '{count} tehtävä lisättiin.'
  other: '{count} tehtävää lisättiin.'
category: Aihe
answer: Ratkaisu
hint: Vihje
difficulty: Vaikeus
difficulty_of: Vaikeus {number}/100
sheet_number: Arkki {number}
puzzle_number: Tehtävä {number}
printed: Tulostettu
changed_since_printing: Muutettu tulostuksen jälkeen
type_here: Kirjoita tehtävä
move_row: Siirrä vetämällä
insert_row: Lisää tehtävä alle
puzzle_deleted: Tehtävä {number} poistettiin.
add_picture: Lisää kuva
change_picture: Vaihda kuva
remove_picture: Poista kuva
pictures_help: >-
  Pudota kuva tehtävän päälle. Jos pudotat useita, kukin menee tehtävään, jonka mukaan tiedosto
  on nimetty.
adding_pictures: Lisätään kuvaa {number}/{total}…
pictures_added: 'Kuvia lisätty: {number}/{total}.'
pictures_unmatched: >-
  Näille ei löytynyt tehtävää: {names}. Nimeä tiedosto ratkaisun mukaan tai pudota se tehtävän
  päälle.
pictures_hidden: Näytä ensin ratkaisut, jotta voit lisätä tehtäviin kuvia.
add_list: Lisää lista
arrange: Tasapainota arkit
arrange_help: >-
  Järjestää tehtävät niin, että joka arkilla on eri aiheita ja arkit ovat suunnilleen yhtä
  vaikeita.
arrange_rest: Vain tulostamattomat arkit
already_arranged: Arkit ovat jo niin tasaiset kuin mahdollista.
hide_answers: Piilota ratkaisut
answers_hidden: Ratkaisut ovat piilossa.
hidden_cannot_change: Näytä ensin ratkaisut, jotta voit muuttaa tätä tehtävää.
show_answers: Näytä ratkaisut
hidden_problem: tämä tehtävä kaipaa korjausta; näytä ratkaisut, niin näet syyn
find: Etsi
not_found: Mitään ei löytynyt.
show_next: Seuraava virhe
split_all: Tavuta pitkät sanat
no_split: Tavutus ei riitä. Lyhennä tehtäviä tai käytä suurempaa taulua.
fit_board: Käytä sopivaa taulua
fit_board_help: Jos vaihdat taulua, arkit eivät sovi nykyiseen kehykseesi.
no_board: Kaikki eivät mahdu millekään taululle. Lyhennä pisimpiä tehtäviä.
too_long: Liian pitkä taululle
settings_faulty: Jokin asetus kaipaa korjausta.
fill_sheet:
  one: Lisää vielä {count} tehtävä, niin viimeinen arkki täyttyy.
  other: Lisää vielä {count} tehtävää, niin viimeinen arkki täyttyy.
key_next: Seuraava tehtävä
key_move: Siirrä tehtävää
key_break: Uusi rivi taululle
look: Ulkoasu
title: Otsikko
credit: Tekijä
edition: Painos
edition_help: Esimerkiksi 2 tai Kevät.
picture: Kuva
choose_picture: Valitse kuva
no_picture: Kuvaa ei voitu lukea.
cover: Kansi
theme: Teema
theme_bright: Värikäs
theme_ink_saver: Musteensäästö
theme_large_print: Iso teksti
theme_party: Juhlat
theme_wedding: Häät
theme_christmas: Joulu
keep_case: Näytä pienet kirjaimet kuten ne on kirjoitettu
call_digits: Piilota numerot ja arvaa niitä kuten konsonantteja
first_number: Ensimmäinen numero
first_number_help: Jos pelisi tehtävät päättyvät numeroon 96, kirjoita 97.
paper: Paperi
board: Taulu
board_classic: Kuten lautapelissä
board_growing: Kasvaa tarpeen mukaan
board_tv: Kuten televisiossa
own: Oma
own_number: Oma ({number})
measured_for: 'Mitattu aiemmin: {title}'
in_file: Nämä asetukset ovat tiedostossa {name}. Voit muuttaa niitä muokkaamalla tiedostoa.
board_rows: Ruutujen määrä kullakin rivillä
type_rows: 'Kirjoita 1–{rows} lukua väliltä 1–{squares}. Esimerkiksi: 12 14 14 12.'
type_whole_number: Kirjoita pelkin numeroin kokonaisluku väliltä {least}–{most}.
type_length: Kirjoita pituus väliltä {least}–{most} mm.
type_first_number: >-
  Arkilla on neljä tehtävää, joten kirjoita 1, 5, 9 ja niin edelleen. Lähimmät ovat {lower}
  ja {higher}.
type_currency: Näytä, miten summa 100 kirjoitetaan, esimerkiksi 100 € tai $100.
own_frame: Mittaa lautapelisi kehys
own_frame_help: >-
  Aseta jokin pelin alkuperäisistä tehtäväkorteista pöydälle etupuoli ylöspäin ja mittaa se
  millimetreinä. Kirjaimet A–N viittaavat piirrokseen.
to_scale: Korttisi mittakaavassa
clash_too_wide: Luukut menevät kortin sivureunan yli. Mittaa {letters} uudelleen.
clash_too_tall: Luukut menevät kortin alareunan yli. Mittaa {letters} uudelleen.
clash_label_outside: Aiheen etiketti menee kortin reunan yli. Mittaa {letters} uudelleen.
clash_windows: Luukut menevät päällekkäin. Mittaa {letters} uudelleen.
clash_label: Aiheen etiketti menee luukkujen päälle. Mittaa {letters} uudelleen.
clash_turned: >-
  Kortin kummallakin puolella on toinen tehtävä ylösalaisin, ja tehtävät menevät päällekkäin.
  Mittaa {letters} uudelleen.
clash_small_window: Luukku on liian pieni kirjaimelle. Mittaa {letters} uudelleen.
clash_small_label: Aiheen etiketti on liian pieni tekstille. Mittaa {letters} uudelleen.
clash_paper: Kortti ei mahdu paperille. Mittaa {letters} uudelleen tai valitse suurempi paperi.
keep_measuring: "Jatka mittaamista. Vielä mittaamatta: {letters}."
frame_card: Kortti
frame_first_window: Etäisyys ensimmäiseen luukkuun
frame_pitch: Luukusta luukkuun
frame_window: Luukku
frame_mark: Merkki luukun alla
frame_label: Aiheen etiketti
width: Leveys
height: Korkeus
left: Vasemmalta
top: Ylhäältä
across: Vaakasuunta
down: Pystysuunta
gap: Väli
rules: Säännöt
rules_classic: Klassinen
rules_classic_help: Neljä kierrosta, kuten lautapelissä.
rules_deluxe: Deluxe
rules_deluxe_help: Summat nousevat joka kierroksella.
rules_tv: Televisio
rules_tv_help: Summerikierroksia ja bonuskierros.
rules_lesson: Oppitunti
rules_lesson_help: Kaikki tehtävät pelataan, ja jokainen joukkue pitää pisteensä.
rules_race: Nopeuskisa
rules_race_help: Kirjaimet paljastuvat yksitellen, ja kaikki vastaavat yhtä aikaa.
rules_classroom: Koululuokka
rules_classroom_help: Pisteet rahan sijaan, monta joukkuetta eikä Rosvoa.
rounds: Kierrokset
round_number: Kierros {number}
add_round: Lisää kierros
wheel: Pyörä
wheel_number: Pyörä {number}
wedge_number: Sektori {number}
add_wedge: Lisää sektori
amount: Summa
wedge_label: Teksti
per_hidden_letter: jokaisesta piilossa olevasta kirjaimesta
prizes: Palkinnot
prizes_help: >-
  Yksi kullekin riville siinä järjestyksessä kuin ne voitetaan. Pyörään tulee palkintosektorit
  automaattisesti.
prices: Hinnat ja aikarajat
vowel_price: Vokaalin hinta
minimum_win: Kierroksen vähimmäisvoitto
currency: Valuutta (esimerkiksi 100 €)
tokens: Lisävuoro-pelimerkkien määrä
seconds_letter: Aikaa kirjaimeen (s)
seconds_solve: Aikaa ratkaisuun (s)
call_vowels: Vokaalit ovat ilmaisia, ja niitä arvataan kuten konsonantteja
one_letter: Vain yksi kirjain vuorossa
all_bank: Kaikki pitävät kierroksen voittonsa ratkaisijasta riippumatta
opening_spin: Aloittaja arvotaan pyöräyttämällä
repeat: Toista kierroksia, kunnes kaikki tehtävät on pelattu
token_saves_money: Pelimerkki palauttaa Rosvon viemät rahat
tokens_carry_over: Pelimerkit säilyvät kierrokselta toiselle
edit_text: Muokkaa tekstinä
broken: Tiedostossa on virhe. Korjaa se tässä, niin tehtäväsi palaavat.
file_text: Tiedoston teksti
line_number: Rivi {number}
no_faults: Tiedostossa ei ole virheitä.
in_english: Lisätiedot englanniksi
error_cannot_read: >-
  Tiedosto puuttuu tai sitä ei voi avata. Tarkista sen nimi ja että se on samassa kansiossa
  kuin kokoelma.
error_cannot_write: >-
  Tiedostoon ei voi kirjoittaa. Sulje se muista ohjelmista ja tarkista, ettei se ole kirjoitussuojattu
  eikä levy täynnä.
error_cannot_edit: >-
  Tätä muutosta ei voi tehdä tässä muuttamatta muutakin. Tee se Asetusten kohdassa ”Muokkaa
  tekstinä”.
error_empty_file: Tiedosto on tyhjä. Palaa tehtäviin ja lisää muutama.
error_not_text: Tämä ei ole tekstitiedosto. Valitse kokoelman oma tiedosto, jonka pääte on .yaml.
error_bad_encoding: >-
  Joitakin tiedoston kirjaimia ei voi lukea. Avaa se tekstieditorissa ja tallenna UTF-8-muodossa.
error_not_utf8: >-
  Tiedoston merkistö on vanha. Jos jokin kirjain näyttää väärältä, avaa tiedosto tekstieditorissa
  ja tallenna UTF-8-muodossa.
error_over_limit: Tämä on Spinsheetille liian suuri tai pitkä. Lyhennä sitä tai jaa se kahtia.
error_yaml_syntax: >-
  Tätä riviä ei voi lukea. Tarkista se ja edellinen rivi: kirjoita tehtävät muodossa ”- Aihe:
  ratkaisu” ja sulje kaikki sulkeet ja lainausmerkit.
error_bad_indentation: >-
  Rivi alkaa sarkaimella tai erikoisella välilyönnillä. Sisennä vain välilyöntinäppäimellä.
error_needs_quotes: >-
  Tekstissä on merkki, jolla on erityinen merkitys, kuten # tai :. Kirjoita koko teksti kahden
  "-merkin väliin.
error_swallowed_lines: >-
  Seuraavat rivit luetaan osaksi tätä tekstiä. Sulje lainausmerkit ja sisennä kaikki tehtävät
  samalla tavalla.
error_newer_format: >-
  Kokoelma on tehty uudemmalla Spinsheetin versiolla. Päivitä Spinsheet, niin voit avata sen.
error_unknown_key: >-
  Spinsheet ei tunne kaksoispistettä edeltävää sanaa. Tarkista kirjoitusasu ja sisennys tai
  poista rivi.
error_repeated_key: >-
  Tämä on annettu kahdesti. Poista toinen. Jos tästä alkaa uusi tehtävä, lisää sen eteen viiva.
error_missing_key: >-
  Tästä puuttuu jotain pakollista. Kokoelma tarvitsee rivin ”puzzles:” ja taulu rivin ”rows:”.
error_bad_value: Tämä arvo ei käy tähän. Muuta se tai poista se, jolloin käytetään oletusta.
error_bad_number: >-
  Lukua ei voi lukea. Kirjoita se pelkin numeroin ja käytä desimaalipistettä: 1000 tai 22.5.
error_unknown_template: >-
  Tämännimistä taulua, kieltä, sääntöjä tai teemaa ei ole. Valitse sopiva Asetuksista.
error_unprintable_character: >-
  Tässä on näkymätön merkki tai merkki, jota ei voi tulostaa. Poista se tai kirjoita teksti
  uudelleen.
error_not_in_language: >-
  Tässä on merkki, joka ei ole kokoelman kielen kirjain. Poista se tai vaihda kieltä.
error_text_too_long: Teksti on liian pitkä. Lyhennä sitä.
error_bad_frame: >-
  Kehyksen mitat eivät sovi yhteen. Uudelleen mitattavat kohdat on merkitty Asetuksiin.
error_card_too_large: >-
  Kortti ei mahdu paperille. Valitse suurempi paperi tai mittaa kortti uudelleen.
error_bad_language: >-
  Kielen kirjainluettelot ovat ristiriidassa. Luettele kukin kirjain kerran ja merkitse vokaaleiksi
  vain niitä.
error_unplayable_rules: >-
  Näillä säännöillä peliä ei voi pelata loppuun. Tarvitaan ainakin yksi kierros ja pyörä,
  jossa on erisuuruisia summia.
error_low_contrast: >-
  Osa tekstistä erottuu huonosti teeman väreillä. Tummenna toista väriä tai vaalenna toista.
error_other: Tässä on jotain korjattavaa.
no_puzzles: Tehtäviä ei vielä ole.
pdfs_not_saved: PDF:iä ei voitu tallentaa kansioon, mutta voit ladata ne.
download: Lataa
