# The editor's Print screen.
goal: Mitä haluat tehdä?
goal_refill: Täydennä lautapeliäni
goal_refill_help: Uudet arkit kehykseesi ja niiden vihko.
goal_whole: Askartele koko peli
goal_frameless: Pelaa ilman kehystä
goal_worksheets: Jaa tehtävämonisteita
goal_worksheets_help: Kynällä ratkaistavat tehtävät ja niiden vastaukset.
measure_first: Arkkien on sovittava kehykseesi, joten mittaa se ensin.
printer: Tulostaako tulostimesi molemmille puolille?
duplex_auto: Kyllä, automaattisesti
duplex_manual: Jos käännän paperin
duplex_none: Ei, vain yhdelle puolelle
more_choices: Lisää valintoja
parts: Tulostettavat osat
players: Pelaajien määrä
flip_long: Käännän paperin pitkän reunan ympäri
back_right: Siirrä kääntöpuolia oikealle (mm)
back_down: Siirrä kääntöpuolia alas (mm)
you_need: Tarvikkeet
paper_count:
  one: "{count} paperiarkki"
  other: "{count} paperiarkkia"
card_count:
  one: "{count} kartonkiarkki"
  other: "{count} kartonkiarkkia"
page_count:
  one: "{count} sivu"
  other: "{count} sivua"
decoys_help: >-
  Arkit näyttävät tahallaan sekavilta. Kehyksessä näkyvät vain tehtävän omat kirjaimet.
page_number: Sivu {number}
earlier_pages: Edelliset sivut
later_pages: Seuraavat sivut
make_pdfs: Luo PDF:t
pdfs_ready: PDF:t ovat valmiit.
pdfs_in: Ne on tallennettu myös kansioon {folder}
actual_size: Tulosta todellisessa koossa (100 %), älä valitse ”sovita sivulle”.
step_one_sided: Tulosta yksipuolisena.
step_two_sided_short: Tulosta kaksipuolisena, kääntö lyhyen reunan ympäri.
step_two_sided_long: Tulosta kaksipuolisena, kääntö pitkän reunan ympäri.
step_on_the_backs: Tulosta edellisten sivujen kääntöpuolille.
step_plain_paper: Käytä tavallista paperia.
step_card: Käytä vähintään 160 g/m²:n kartonkia.
step_cut_at_marks: Leikkaa kulmamerkkien kohdalta.
step_fold_and_staple: Taita pino kahtia ja nido se.
step_fold_in_bundles: "Taita ja nido nipuiksi, joissa on näin monta paperia: {bundles}."
step_staple_the_edge: Nido vasemmasta reunasta.
step_follow_first_page: Kokoamisohje on ensimmäisellä sivulla.
step_test_first: Tulosta ensin tämä testi.
step_shows_answers: Tässä näkyvät ratkaisut.
