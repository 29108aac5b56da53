# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: tällä tehtävällä ei ole aihetta
no_text: tässä tehtävässä ei ole tekstiä
category_too_long: aihe ei mahdu arkille edes pienellä tekstillä
unprintable: merkkiä {character} ei voi tulostaa
too_large: '{character} on liian suuri tämän kehyksen luukkuihin'
not_a_letter: '{character} ei ole valitun kielen kirjain'
no_letters: tekstissä {text} ei ole kirjaimia, joten arvattavaa ei ole
all_open: nämä kirjaimet avaavat koko tehtävän, joten arvattavaa ei jää
word_too_long:
  one: '{word} tarvitsee {count} ruudun, mutta leveimmällä rivillä on vain {room}'
  other: '{word} tarvitsee {count} ruutua, mutta leveimmällä rivillä on vain {room}'
left_over:
  one: 'tämä ei mahdu taululle: {rest} ({count} ruutu) jää yli'
  other: 'tämä ei mahdu taululle: {rest} ({count} ruutua) jää yli'
too_many_rows:
  one: rivejä on {count}, mutta taululla vain {room}
  other: rivejä on {count}, mutta taululla vain {room}
row_too_long:
  one: rivi {row} tarvitsee {count} ruudun, mutta siinä on vain {room}
  other: rivi {row} tarvitsee {count} ruutua, mutta siinä on vain {room}
repeated: tämä on sama kuin tehtävä {number}
similar: tämä on lähes sama kuin tehtävä {number}, {text}
repeated_elsewhere: tämä on sama kuin tehtävä {number} kokoelmassa {name}
similar_elsewhere: tämä on lähes sama kuin tehtävä {number} kokoelmassa {name}
like_hidden_set: samankaltainen tehtävä on kokoelmassa, jonka ratkaisut ovat piilossa
digits_show:
  one: '{count} numero näkyy alusta asti, koska vain kirjaimet piilotetaan'
  other: '{count} numeroa näkyy alusta asti, koska vain kirjaimet piilotetaan'
category_gives_away: aihe paljastaa sanan {word}
hint_gives_away: vihje sisältää ratkaisun
typo: '{word} voi olla kirjoitusvirhe, oikein ehkä {meant}'
no_word_list: oikeinkirjoitusta ei tarkistettu, koska kielelle ei ole sanalistaa
short_sheet:
  one: viimeisellä arkilla on vain {count} tehtävä neljästä
  other: viimeisellä arkilla on vain {count} tehtävää neljästä
picture_missing: kuva puuttuu
picture_unreadable: kuvatiedostoa ei voi avata
picture_too_large: kuva on suurempi kuin {megabytes} Mt
picture_too_many_pixels: kuvassa on yli {megapixels} miljoonaa pikseliä
picture_heic: kuva on HEIC- tai AVIF-muodossa, jota Spinsheet ei osaa lukea
picture_other_format: kuva ei ole JPEG eikä PNG
picture_damaged: kuva on vioittunut
picture_unconverted: selainversio ei voi käyttää kuvaa sellaisenaan
fill_in: täytä kenttä
shorten: lyhennä sitä
shorten_or_unbreak: lyhennä sitä tai poista uuden rivin aloittava /
shorten_by:
  one: 'lyhennä sitä: tavutettunakin se on {count} ruudun verran liian pitkä'
  other: 'lyhennä sitä: tavutettunakin se on {count} ruudun verran liian pitkä'
shorter_word: valitse lyhyempi sana
split_word: 'valitse lyhyempi sana tai tavuta se: {split}'
remove_row: poista yksi rivi
remove_character: poista se tai käytä sanaa
other_letter: kirjoita toinen kirjain
only_letters: luettele vain kirjaimia
fewer_open: avaa vähemmän kirjaimia
hide_digits: kirjoita luku sanoin tai anna arvata numeroita kuten konsonantteja
replace_one: vaihda toinen näistä
replace_if_same_players: vaihda se, jos samat ihmiset pelaavat molemmat kokoelmat
wider_category: valitse laajempi aihe
other_words: sano se toisin sanoin
correct: korjaa se tai hyväksy, jos se on oikein
read_through: lue tehtävät itse läpi
add_puzzles:
  one: lisää vielä {count}, niin arkki täyttyy
  other: lisää vielä {count}, niin arkki täyttyy
put_picture_back: >-
  siirrä tiedosto kokoelmassa mainittuun paikkaan, valitse toinen kuva tai poista kuva
smaller_picture: tallenna pienempi kopio; leveydeksi riittää {pixels} pikseliä
export_heic: >-
  avaa se Kuvat- tai Esikatselu-apissa ja vie JPEG-muotoon; iPhonessa myös kuvakaappaus käy
save_as_jpeg: avaa se kuvankäsittelyohjelmassa ja tallenna JPEG-muodossa
copy_picture_again: >-
  kopioi se uudelleen tai avaa se kuvankäsittelyohjelmassa ja tallenna JPEG-muodossa
choose_picture_again: valitse kuva uudelleen editorissa, joka muuntaa sen
do_split: 'Tavuta: {split}'
do_board: Käytä sopivaa taulua
do_spelling: Korjaa muotoon {meant}
do_accept: Hyväksy {word}
do_digits: Piilota numerot
do_language: Vaihda kieleksi {language}
