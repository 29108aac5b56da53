# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Valmistele peli
teams: Joukkueet
team: Joukkue {number}
add_team: Lisää joukkue
add_bot: Lisää tietokonepelaaja
bot_easy: Helppo
bot_normal: Tavallinen
bot_hard: Vaikea
remove: Poista {name}
bad_name: Anna joka joukkueelle oma nimi, enintään 40 merkkiä.
rounds: Kierrokset
add_round: Lisää kierros
rules: Säännöt
rules_own: Kokoelman säännöt
rules_classic: Klassinen
rules_deluxe: Deluxe
rules_tv: Televisio
rules_classroom: Koululuokka
rules_lesson: Oppitunti
rules_race: Nopeuskisa
no_such_puzzle: Valitse tehtävä väliltä {first}–{last} tai arkki, jolla se on.
played: jo pelattu
clock: Käytä aikarajaa
unfinished: 'Peli on kesken: {who}, kierros {number}/{rounds}.'
carry_on: Jatka peliä
no_set: Tehtävissä on jotain vialla. Avaa ne editorissa, niin näet, mitä pitää korjata.
one_screen: Yksi näyttö
one_screen_help: Kaikki näkevät taulun ja muutaman painikkeen. Ratkaisu pysyy piilossa.
two_windows: Kaksi ikkunaa
two_windows_help: Vedä taulu projektorille ja pidä juontajan paneeli omalla näytölläsi.
window_blocked: Selain esti taulun ikkunan. Salli ponnahdusikkunat tällä sivulla ja yritä uudelleen.
desk: Juontajan paneeli
booklet: Hae kirjaimia
booklet_help: Käytä tätä vihkon sijaan, kun pelaat pahvikehyksellä.
phones: Puhelimet
phones_help: Joukkueet painavat summeria, pyöräyttävät ja arvaavat puhelimillaan.
phones_need_install: Jos haluat käyttää puhelimia, asenna Spinsheet tälle tietokoneelle.
phones_failed: Tietokone ei ole verkossa, johon puhelimet pääsevät. Peli toimii ilman niitäkin.
no_phone_yet: >-
  Yksikään puhelin ei ole saanut yhteyttä. Puhelinten on oltava samassa wifi-verkossa kuin
  tämä tietokone, ja palomuuri tai koulun verkko voi estää ne. Kokeile jakaa yhteys puhelimesta
  tai pelaa ilman puhelimia.
scan_to_join: Skannaa ja liity
let_phones_join: Salli puhelimet
phones_off: Pelaa ilman puhelimia
desk_on_phone: Ohjaa peliä puhelimellani
keep_code_secret: Tällä koodilla näkee ratkaisut. Älä näytä sitä pelaajille.
your_name: Nimesi
choose_team: Valitse joukkueesi.
change_team: Vaihda joukkuetta
cannot_join: Pääset mukaan, kun pyydät juontajaa näyttämään QR-koodin.
starts_soon: Peli alkaa pian.
guest: Puhelin {number}
spinning: '{player} pyöräyttää…'
paused: Tauolla
took_back: Viimeisin siirto kumottiin.
pause: Tauko
right: Oikein
wrong: Väärin
type_answer: Kirjoita ratkaisu
show_answer: Näytä ratkaisu minulle
hide_answer: Piilota ratkaisu
real_wheel: Aito pyörä
real_wheel_help: Mihin pyöräsi pysähtyi?
corrections: Tilanne ja vuoro
amount: Summa
give_turn: Anna vuoro
next_round: Seuraava kierros
next_puzzle: Seuraava tehtävä
results: Tulokset
next_game: Seuraava peli
new_game: Uusi peli
more: Muut
close: Sulje
sound: Ääni
click_for_sound: Napsauta äänet päälle
full_screen: Koko näyttö
connection_lost: Yhteys katkesi. Yritetään uudelleen…
not_kept: Tämä selain ei voi tallentaa peliä. Pidä sivu auki, tai peli katoaa.
saved_elsewhere: >-
  Toinen ohjelma on käyttänyt pelin tiedostoa, joten peli tallennetaan nyt tiedostoon {file}.
rules_given: Antamasi säännöt
rules_together: Yhdessä
ask_kind: Millainen peli?
kind_wheel_help: Joukkueet pyöräyttävät, arvaavat kirjaimia ja ratkaisevat vuorotellen.
kind_tv_help: Summerit, pyörä ja bonuskierros kuten televisiossa.
kind_lesson_help: Kaikki tehtävät pelataan, ja jokainen joukkue pitää pisteensä.
kind_race_help: Kaikki vastaavat yhtä aikaa laitteilla tai tussitauluilla.
kind_together_help: Ei joukkueita, vuoroja eikä pisteitä. Etsitään vain kirjaimia.
ask_players: Ketkä pelaavat?
own_names: Jokainen erikseen
own_names_help: >-
  Paina Puhelimet, niin kukin liittyy omalla nimellään. Voit myös kirjoittaa nimet tähän.
everyone_together: Kaikki pelaavat yhdessä.
player_number: Pelaaja {number}
add_player: Lisää pelaaja
no_players: Lisää ensin ainakin yksi pelaaja.
new_group: Tallenna ryhmä nimellä
new_group_help: Esimerkiksi 5B
ask_puzzles: Mitkä tehtävät?
puzzles_unplayed: Pelaamattomat
puzzles_all: Kaikki
puzzles_some: Valitsen itse
puzzles_in_game: 'Tehtäviä tässä pelissä: {number}/{total}.'
some_played: 'Jo pelattu: {number}.'
all_played: Kaikki on jo pelattu, joten ne käytetään uudelleen.
start_over: Aloita alusta
shuffle: Sekoita
list_answers: Näytä ratkaisut
clear_puzzles: Tyhjennä valinnat
no_puzzles: Valitse ensin ainakin yksi tehtävä.
prizes: Palkinnot
prizes_help: Valinnainen. Kirjoita palkinnot omille riveilleen, niin ne voi voittaa pyörästä.
details: Säännöt, kierrokset ja aikaraja
bonus_not_first: Bonuskierros on johtavalle joukkueelle, joten se ei voi olla ensimmäisenä.
ask_where: Mitä näyttöjä käytät?
game_is_running: >-
  Peli on vielä kesken. Pelaa se loppuun tai valitse Muut ja Uusi peli, ja paina sitten uudelleen
  Pelaa.
or_type_address: Tai mene tähän osoitteeseen ja kirjoita koodi
join: Liity
or_choose_name: Tai valitse nimesi.
type_your_name: Kirjoita ensin nimesi.
name_taken: Nimi on jo käytössä. Lisää sukunimesi alkukirjain.
game_is_full: Peliin ei mahdu enempää pelaajia.
change_name: Vaihda nimeä
undone: 'Kumottu: {what}'
solves_it: '{player} ratkaisee tehtävän.'
not_now: Se ei onnistu juuri nyt.
answer_is_empty: Kirjoita ensin ratkaisu.
accept_answer: Hyväksy viimeisin vastaus
open_window: Avaa luukku {window}.
this_round: Tämä kierros
bad_amount: Kirjoita kokonaisluku, kuten 100.
finish: Lopeta
finish_game: Lopeta peli
finish_help: Lopetetaanko peli nyt ja näytetään tulokset?
wins_a_prize: '{player} voittaa palkinnon!'
open_letter: Avaa kirjain
end_race: Päätä kierros
show_to_all: Näytä ratkaisu
send_answer: Lähetä
who_buzzed: Kuka ehti ensin?
who_is_right: Kuka vastasi oikein?
got_it: 'Oikeita vastauksia: {number}/{total}'
you_are_right: Oikein! Saat {money}.
you_are_wrong: Ei aivan. Yritä uudelleen seuraavan kirjaimen jälkeen.
choose_a_letter: Valitse kirjain.
letter_found:
  one: Kyllä! {letter} löytyy kerran.
  other: Kyllä! {letter} löytyy {count} kertaa.
letter_missing: Tässä ei ole kirjainta {letter}.
well_done: Hienoa, kaikki!
play_again: Pelaa uudelleen
play_with_others: Pelaa muiden kanssa
playing_alone: >-
  Joku pelaa yksin toisessa ikkunassa. Jos haluat juontaa pelin, paina editorissa Pelaa.
best_score: 'Ennätyksesi: {money}'
new_best_score: 'Uusi ennätys: {money}!'
nobody_scored: Tällä kertaa kukaan ei saanut pisteitä.
many_winners: Tasapeli! Voittajia on {number}, kullakin {money}.
full_results: Kaikki tulokset
standings: Sijoitukset
how_puzzles_went: Näin tehtävät sujuivat
solved_by: Ratkaisijana {who}, kun kirjaimista näkyi {percent} %
some_of_all: '{number}/{total}'
nobody_solved: Ei ratkaistu
was_hard: Vaikea
save_results: Tallenna tulokset (CSV)
save_hard_set: Tee vaikeista tehtävistä kokoelma
hard_title: '{title}: vaikeat'
hard_set_saved: Vaikeat tehtävät on tallennettu uudeksi kokoelmaksi tiedostoon {file}.
play_hard_set: Pelaa vaikeat tehtävät
set_not_saved: >-
  Uutta kokoelmaa ei voitu luoda. Tarkista, että tehtävät ovat yhä tässä kokoelmassa ja että
  sen kansioon voi tallentaa.
earlier_games: Aiemmat pelit
game_is_gone: Pelin tiedosto on siirretty tai poistettu.
column_place: Sija
column_name: Nimi
column_score: Tulos
