# Translated by a model, and not yet checked by a native speaker.
no_category: tällä tehtävällä ei ole aihetta
no_text: tässä tehtävässä ei ole tekstiä
category_too_long: aihe on liian pitkä etikettiin pienimmälläkin kirjasinkoolla
unprintable: merkkiä {character} ei voi tulostaa
too_large: "{character} on liian suuri tämän kehyksen luukkuihin"
not_a_letter: "{character} ei ole valitun kielen kirjain"
no_letters: tekstissä {text} ei ole kirjaimia, joten arvattavaa ei ole
all_open: nämä kirjaimet avaavat koko tehtävän, joten arvattavaa ei jää
word_too_long:
  one: "{word} tarvitsee {count} luukun; leveimmällä rivillä on {room}"
  other: "{word} tarvitsee {count} luukkua; leveimmällä rivillä on {room}"
left_over:
  one: "tämä ei mahdu taululle: {rest} ({count} luukku) jää yli"
  other: "tämä ei mahdu taululle: {rest} ({count} luukkua) jää yli"
too_many_rows:
  one: rivejä on {count}; taululla on {room}
  other: rivejä on {count}; taululla on {room}
row_too_long:
  one: rivi {row} tarvitsee {count} luukun; siinä on {room}
  other: rivi {row} tarvitsee {count} luukkua; siinä on {room}
repeated: tämä on sama kuin tehtävä {number}
similar: tämä on lähes sama kuin tehtävä {number}, {text}
digits_show:
  one: "{count} numero näkyy alusta asti, koska vain kirjaimet piilotetaan"
  other: "{count} numeroa näkyy alusta asti, koska vain kirjaimet piilotetaan"
category_gives_away: aihe paljastaa sanan {word}
hint_gives_away: vihje sisältää ratkaisun
typo: "{word} voi olla kirjoitusvirhe, oikein ehkä {meant}"
no_word_list: oikeinkirjoitusta ei tarkistettu, koska kielelle ei ole sanalistaa
short_sheet:
  one: viimeisellä arkilla on vain {count} tehtävä neljästä
  other: viimeisellä arkilla on vain {count} tehtävää neljästä
fill_in: täytä kenttä
shorten: lyhennä sitä
shorten_or_unbreak: lyhennä sitä tai poista pakotettu rivinvaihto
shorten_by:
  one: "lyhennä sitä: tavutettunakin se on {count} luukun verran liian pitkä"
  other: "lyhennä sitä: tavutettunakin se on {count} luukun verran liian pitkä"
shorter_word: valitse lyhyempi sana
split_word: "valitse lyhyempi sana tai tavuta se: {split}"
remove_row: poista yksi rivi
remove_character: poista se tai käytä sanaa
other_letter: kirjoita toinen kirjain
only_letters: luettele vain kirjaimia
fewer_open: avaa vähemmän kirjaimia
hide_digits: kirjoita luku sanoin tai anna arvata numeroita kuten konsonantteja
replace_one: vaihda toinen näistä
wider_category: valitse laajempi aihe
other_words: sano se toisin sanoin
correct: korjaa se tai hyväksy, jos se on oikein
read_through: lue tehtävät itse läpi
add_puzzles:
  one: lisää vielä {count} tai pelaa lyhyempi peli
  other: lisää vielä {count} tai pelaa lyhyempi peli
do_split: "Tavuta: {split}"
do_board: Käytä sopivaa taulua
do_spelling: Korjaa muotoon {meant}
do_accept: Hyväksy {word}
do_digits: Piilota numerot
do_language: Vaihda kieleksi {language}
