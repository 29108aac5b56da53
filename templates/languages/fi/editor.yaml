# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Tallessa selaimessa
download_set: Lataa kokoelma
cancel: Peruuta
close: Sulje
remove: Poista
working: Hetkinen…
not_done: Se ei onnistunut.
failure: Jokin meni vikaan. Yritä uudelleen.
not_playable: >-
  Kokoelmaa voi pelata, kun siinä on tehtäviä eikä mikään niistä kaipaa korjausta.
puzzle_count:
  one: "{count} tehtävä"
  other: "{count} tehtävää"
faulty_count:
  one: "{count} tehtävä kaipaa korjausta."
  other: "{count} tehtävää kaipaa korjausta."
lost: >-
  Spinsheet on pysähtynyt. Käynnistä se uudelleen ja pidä tämä sivu auki. Kirjoittamasi säilyy
  siihen asti.
kept_nowhere: Tämä selain ei voi tallentaa työtäsi. Lataa kokoelma, ennen kuin suljet sivun.
cannot_save: Kokoelmaa ei voi juuri nyt tallentaa. Spinsheet yrittää yhä.
cannot_open: Tätä kokoelmaa ei voi avata.
conflict: >-
  Tiedostoa muutettiin muualla työsi aikana. Kumman version haluat? Kumoa palauttaa toisen.
keep_mine: Pidä omani
take_theirs: Ota tiedoston versio
file_gone: Tiedosto on siirretty tai poistettu.
save_again: Tallenna uudelleen
printed_warning: >-
  Olet jo luonut tästä kokoelmasta PDF:t. Tämän muutoksen jälkeen arkki {sheet} ja sitä seuraavat on
  tulostettava uudelleen.
change_anyway: Muuta silti
welcome: Tee oma Pyöräytä ja ratkaise -pelisi
from_list: Listasta
from_list_help: Sanoja tai sanontoja, yksi riviä kohden. Mukana voi olla aiheita tai vihjeitä.
your_list: Listasi
list_example: "Eläin: Jääkarhu\nPaikka: Järven rannalla\nRuoka: Omenapiirakka"
read_list: Lue lista
choose_file: Valitse tiedosto
drop_help: Tai pudota tähän tiedosto, kuten Excel, Word tai pelkkä teksti.
from_ready: Valmis kokoelma
from_ready_help: Ratkaisut pysyvät piilossa, joten voit itsekin pelata.
starter: Pieni esimerkki
from_nothing: Tyhjästä
from_nothing_help: Kirjoita tehtäväsi yksi kerrallaan.
start_empty: Aloita tyhjä kokoelma
puzzle_language: Tehtävien kieli
needs_fixing: Kaipaa korjausta
copy_set: Kopioi {title}
copy_of: "{title} (kopio)"
licences: Lisenssit
open_file: Avaa kokoelmatiedosto
check_list: Näyttääkö tämä oikealta?
no_list: Siitä ei löytynyt tehtävälistaa.
which_reading: Listan voi lukea usealla tavalla. Valitse oikea.
columns: Sarakkeet
column: Sarake {number}
not_used: Ei käytetä
has_header: Ensimmäisellä rivillä on sarakkeiden nimet
language_in_doubt: Kieltä ei tunnistettu. Valitse se itse.
left_out: Pois jätetyt rivit
more_count:
  one: Ja {count} muu tehtävä.
  other: Ja {count} muuta tehtävää.
make_set: Luo kokoelma
add_to_set: Lisää kokoelmaan
added_count:
  one: "{count} tehtävä lisättiin."
  other: "{count} tehtävää lisättiin."
category: Aihe
answer: Ratkaisu
hint: Vihje
difficulty: Vaikeus
difficulty_of: Vaikeus {number}/100
sheet_number: Arkki {number}
puzzle_number: Tehtävä {number}
printed: Tulostettu
type_here: Kirjoita tehtävä
move_row: Siirrä
insert_row: Lisää tehtävä alle
add_list: Lisää lista
arrange: Tasapainota arkit
arrange_help: >-
  Järjestää tehtävät niin, että joka arkilla on eri aiheita ja arkit ovat suunnilleen yhtä vaikeita.
arrange_rest: Vain tulostamattomat arkit
already_arranged: Arkit ovat jo niin tasaiset kuin mahdollista.
hide_answers: Piilota ratkaisut
answers_hidden: Ratkaisut ovat piilossa.
show_answers: Näytä ratkaisut
hidden_problem: tämä tehtävä kaipaa korjausta; näytä ratkaisut, niin näet syyn
find: Etsi
not_found: Mitään ei löytynyt.
show_next: Näytä seuraava
split_all: Tavuta pitkät sanat
no_split: Tavutus ei riitä. Lyhennä tehtäviä tai käytä suurempaa taulua.
fit_board: Käytä sopivaa taulua
fit_board_help: Toinen taulu ei sovi kehykseen, joka sinulla jo on.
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
board_tv: Kuten televisiossa
own: Oma
in_file: Tämä on tiedostossa {name}. Muuta sitä siellä.
board_rows: Luukkuja kullakin rivillä
own_frame: Mittaa lautapelisi kehys
own_frame_help: >-
  Aseta yksi pelin omista korteista pöydälle ja mittaa millimetreinä. Kirjaimet ovat samat kuin
  piirroksessa.
to_scale: Korttisi mittakaavassa
frame_faulty: >-
  Mitat eivät vielä sovi yhteen. Kortin kummallakin puolella on kaksi tehtävää, toinen
  ylösalaisin. Mittakaavapiirroksessa mikään ei saa mennä päällekkäin eikä kortin reunan yli.
frame_card: Kortti
frame_first_window: Ensimmäiseen luukkuun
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
rules_classroom: Koululuokka
rules_classroom_help: Pisteitä, monta joukkuetta eikä Rosvoa.
rounds: Kierrokset
round_number: Kierros {number}
add_round: Lisää kierros
wheel: Pyörä
wheel_number: Pyörä {number}
wedge_number: Sektori {number}
add_wedge: Lisää sektori
amount: Summa
wedge_label: Teksti
prices: Hinnat ja aika
vowel_price: Vokaalin hinta
minimum_win: Kierroksen vähimmäisvoitto
currency: Valuutta (esimerkiksi 100 €)
tokens: Lisävuoron pelimerkit
seconds_letter: Sekunteja kirjaimeen
seconds_solve: Sekunteja ratkaisuun
call_vowels: Vokaaleja arvataan kuten konsonantteja
one_letter: Vain yksi kirjain vuorossa
token_saves_money: Pelimerkki palauttaa sen, minkä Rosvo vei
tokens_carry_over: Pelimerkit säilyvät kierrokselta toiselle
edit_text: Muokkaa tekstinä
broken: Tiedostossa on virhe. Korjaa se tässä, niin tehtäväsi palaavat.
file_text: Tiedoston teksti
line_number: Rivi {number}
no_faults: Tiedostossa ei ole virheitä.
no_puzzles: Tehtäviä ei vielä ole.
pdfs_not_saved: PDF:iä ei voitu tallentaa kansioon, mutta voit ladata ne.
download: Lataa
