# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Mitä haluat tehdä?
goal_tonight: Pelaa tänä iltana
goal_tonight_help: >-
  Muutama sivu tavalliselle paperille, ei leikattavaa. Lisäksi tarvitset kynän ja paperiliittimen.
goal_refill: Tee uusia arkkeja lautapeliini
goal_refill_help: Tehtäväarkit kehykseesi ja niihin kuuluva vihko.
goal_whole: Askartele koko peli
goal_whole_help: Kehys avattavine luukkuineen, tehtäväarkit, pyörä ja vihko.
goal_frameless: Pelaa ilman kehystä
goal_frameless_help: Täytettävä sivu joka tehtävälle, pyörä, pistelehtiöt ja juontajan vihko.
goal_worksheets: Jaa tehtävämonisteita
goal_worksheets_help: Kynällä ratkaistavat tehtävät ja erillinen vastaussivu.
with_a_frame: Pelaa kehyksen kanssa
frame_work: 'Noin {minutes} minuuttia askarteluveitsellä: {flaps} luukkua, {cuts} viiltoa.'
measure_first: Arkkien on sovittava kehykseesi, joten mittaa se ensin.
homework_kind: Millaisia?
kind_worksheets: 'Tehtävämonisteet: täydennä kirjaimet'
kind_codebreakers: 'Kryptot: joka numero on kirjain'
word_bank: Näytä ratkaisut apusanalistana
with_money: Ota mukaan leikkirahat
which_puzzles: Mitkä tehtävät?
puzzles_game: Yksi peli
puzzles_range: Osa
puzzles_all: Kaikki
puzzles_changed: Vain muuttuneet
game_number: Peli {number}/{total}
previous_game: Edellinen peli
next_game: Seuraava peli
from_puzzle: Tehtävästä
to_puzzle: Tehtävään
in_fours: Tehtävät tulostetaan neljän ryhminä.
changed_notice: 'Muutettu tulostuksen jälkeen: {puzzles}'
print_changed: Tulosta muuttuneet
lookup_replaces_booklet: Käytä näissä tehtävissä vihkon sijaan uutta hakusivua.
nothing_chosen: Valitse jotain tulostettavaa.
printer: Tulostaako tulostimesi molemmille puolille?
duplex_auto: Kyllä, automaattisesti
duplex_manual: Kyllä, jos käännän paperin
duplex_none: Ei, vain yhdelle puolelle
more_choices: Lisää valintoja
parts: Tulostettavat osat
players: Pelaajien määrä
flip_long: Käännän paperin pitkän reunan ympäri
back_right: Siirrä kääntöpuolia oikealle (mm)
back_down: Siirrä kääntöpuolia alas (mm)
you_need: Tarvikkeet
paper_count:
  one: '{count} paperiarkki'
  other: '{count} paperiarkkia'
card_count:
  one: '{count} kartonkiarkki'
  other: '{count} kartonkiarkkia'
page_count:
  one: '{count} sivu'
  other: '{count} sivua'
decoys_help: Arkit näyttävät tahallaan sekavilta. Kehyksessä näkyvät vain tehtävän omat kirjaimet.
page_number: Sivu {number}
earlier_pages: Edelliset sivut
later_pages: Seuraavat sivut
make_pdfs: Luo PDF:t
making_pdfs: Luodaan PDF-tiedostoja…
pdfs_ready: PDF:t ovat valmiit.
keys_for_you: 'Pidä vastaukset itselläsi:'
pdfs_in: Ne on tallennettu myös kansioon {folder}
stale_pdfs: >-
  Nämä saman kansion vanhat PDF:t eivät enää vastaa kokoelmaa, joten älä tulosta niitä: {names}
actual_size: Tulosta todellisessa koossa (100 %), älä valitse ”sovita sivulle”.
step_one_sided: Tulosta yksipuolisena.
step_two_sided_short: Tulosta kaksipuolisena, kääntö lyhyen reunan ympäri.
step_two_sided_long: Tulosta kaksipuolisena, kääntö pitkän reunan ympäri.
step_on_the_backs: Tulosta edellisten sivujen kääntöpuolille.
step_plain_paper: Käytä tavallista paperia.
step_card: Käytä vähintään 160 g/m²:n kartonkia.
step_card_for_pages: >-
  Käytä sivuille {first}–{last} vähintään 160 g/m²:n kartonkia ja muille tavallista paperia.
step_one_card_a_page: >-
  Joka arkista tulee kaksi korttia, joissa on kaksi tehtävää. Kun säännöt neuvovat kääntämään
  arkin toisen puolen, ota sen toinen kortti.
step_cut_at_marks: Leikkaa kulmamerkkien kohdalta.
step_fold_and_staple: Taita pino kahtia selaamatta sitä ja nido se.
step_fold_in_bundles: 'Taita ja nido nipuiksi, joissa on näin monta paperia: {bundles}.'
step_staple_the_edge: Nido vasemmasta reunasta.
step_follow_first_page: Kokoamisohje on ensimmäisellä sivulla.
step_test_first: Tulosta ensin tämä testi.
step_shows_answers: Tässä näkyvät ratkaisut.
puzzle_count:
  one: '{count} tehtävä'
  other: '{count} tehtävää'
