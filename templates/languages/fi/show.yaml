# Translated by a model, and not yet checked by a native speaker.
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
rules_own: Kuten kokoelmassa
rules_classic: Klassinen
rules_deluxe: Deluxe
rules_tv: Televisio
rules_classroom: Koululuokka
no_such_puzzle: Tässä kokoelmassa ovat tehtävät {first}–{last}.
played: jo pelattu
clock: Pelaa kelloa vastaan
unfinished: "Peli on kesken: {who}, kierros {number}/{rounds}."
carry_on: Jatka peliä
no_set: Tehtäviä ei voi lukea. Avaa ne editorissa, niin näet syyn.
one_screen: Yksi näyttö
one_screen_help: Taulu ja muutama painike. Ratkaisua ei näytetä koskaan.
two_windows: Kaksi ikkunaa
two_windows_help: Vedä taulu projektorille ja pidä tämä paneeli itselläsi.
window_blocked: >-
  Selain esti taulun ikkunan. Salli ponnahdusikkunat tällä sivulla ja yritä uudelleen.
desk: Juontajan paneeli
booklet: Hae kirjaimia
booklet_help: Pahvikehykselle, vihkon sijaan.
phones: Puhelimet
phones_help: Joukkueet painavat summeria, pyöräyttävät ja arvaavat puhelimillaan.
phones_need_install: Jos haluat käyttää puhelimia, asenna Spinsheet tälle tietokoneelle.
phones_failed: >-
  Tietokone ei ole verkossa, johon puhelimet pääsevät. Peli toimii ilman niitäkin.
no_phone_yet: >-
  Yksikään puhelin ei ole saanut yhteyttä. Puhelinten on oltava samassa wifi-verkossa kuin tämä
  tietokone, ja palomuuri tai koulun verkko voi estää ne. Kokeile jakaa yhteys puhelimesta tai pelaa
  ilman puhelimia.
scan_to_join: Skannaa ja liity
let_phones_join: Salli puhelimet
phones_off: Pelaa ilman puhelimia
desk_on_phone: Ohjaa peliä puhelimellani
keep_code_secret: Tällä koodilla näkee ratkaisut. Älä näytä sitä pelaajille.
your_name: Nimesi
choose_team: Valitse joukkueesi.
change_team: Vaihda joukkuetta
cannot_join: Pääset mukaan, kun pyydät juontajaa näyttämään koodin.
starts_soon: Peli alkaa pian.
guest: Puhelin {number}
spinning: "{player} pyöräyttää…"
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
not_kept: Tämä selain ei voi tallentaa peliä. Pidä sivu auki.
