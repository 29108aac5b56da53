# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Pyöräytä pyörää, arvaa kirjain ja ratkaise tehtävä. Pelaa näytöllä tai paperilla.
play_now: Pelaa heti
play_now_help: >-
  Paina Pelaa, niin kohtaat tietokoneen. Jos haluat tulostaa kokoelman tai juontaa pelin,
  napsauta kokoelman nimeä. Ratkaisut pysyvät piilossa, joten voit itsekin pelata.
make_your_own: Tee oma
new_set: Uusi kokoelma
title_optional: Otsikko (valinnainen)
rename: Nimeä
copy: Kopioi
share: Jaa
delete: Poista
answers_are_hidden: Ratkaisut piilossa
rename_heading: Nimeä ”{title}” uudelleen
new_title: Otsikko
set_deleted: ”{title}” siirrettiin poistettuihin kokoelmiin.
deleted_sets: Poistetut kokoelmat
bring_back: Palauta
delete_forever: Poista pysyvästi
cannot_bring_back: Kokoelmaa ”{title}” ei voi enää palauttaa.
save_first: Kokoelmassa on tallentamattomia muutoksia. Avaa se ja käsittele ne ensin.
combine_sets: Yhdistä kokoelmia
combine_help: >-
  Valitse vähintään kaksi kokoelmaa. Uusi kokoelma saa niiden kaikki tehtävät ja ensimmäisenä
  valitun asetukset. Muut kokoelmasi eivät muutu.
combine: Yhdistä
different_languages: Kokoelmat ovat erikielisiä, joten niitä ei voi yhdistää.
fix_first: ”{title}” on ensin korjattava. Avaa se, niin näet, mikä on vialla.
came_without_pictures: >-
  Tiedostossa ei ole kokoelman kuvia. Valitse ne uudelleen tai avaa kokoelman ZIP-tiedosto.
share_heading: Jaa ”{title}”
share_zip: Lataa ZIP-tiedosto
share_zip_help: >-
  Toiselle Spinsheetin käyttäjälle tai toiselle tietokoneellesi. Sisältää tehtävät, kuvat,
  muistiinpanot ja joukkueet. Avaa se pudottamalla se aloitusnäkymään.
share_game: Lataa peli juonnettavaksi
share_game_help: >-
  Ystävälle, joka vetää juhlat. Yksi tiedosto, joka aukeaa selaimeen kaksoisnapsautuksella
  eikä tarvitse nettiä. Siinä on peli joukkueinesi, ei editoria eikä ratkaisuja.
share_solo: Lataa yksinpeli
share_solo_help: Samanlainen tiedosto oppilaalle, joka pelaa kotona tietokonetta vastaan.
shared_hidden: Ratkaisut pysyvät piilossa tiedoston avaajalta.
shared_visible: ZIP-tiedoston avaaja näkee ratkaisut. Jos hän haluaa pelata, piilota ne ensin.
cannot_share: Kokoelman voi jakaa vasta, kun tämä on korjattu.
downloaded_alone: >-
  Kokoelmassa on virhe, joten vain sen teksti ladattiin, ilman kuvia. Ratkaisut eivät ole
  piilossa.
browser_warning: >-
  Kokoelmasi säilytetään tässä selaimessa. Safari voi poistaa ne, jos et käy sivulla seitsemään
  päivään, ja monet koulujen koneet poistavat ne uloskirjautuessa. Ota kopio tärkeistä kokoelmista.
no_copy: Ei kopiota
only_in_browser: >-
  Uusimmat muutoksesi ovat vain tässä selaimessa ja katoavat, jos sen tiedot tyhjennetään.
has_copy: Sinulla on kokoelmasta ajantasainen kopio selaimen ulkopuolella.
save_to_file: Tallenna tiedostoon
saved_to_file: Kaikki muutokset tallennetaan myös tiedostoon {file}.
saving_to_file: Tallennetaan tiedostoon {file}…
not_saved_to_file: Uusimmat muutoksesi eivät vielä ole tiedostossa {file}.
keep_saving: Tallenna siihen tiedostoon
choose_other_file: Valitse toinen tiedosto
cannot_write_file: >-
  Spinsheet ei voinut tallentaa tiedostoon {file}. Tarkista, että se on yhä olemassa, tai
  valitse toinen tiedosto.
file_changed_elsewhere: >-
  Tiedostoa {file} on muutettu muualla, joten Spinsheet ei enää tallenna siihen. Sen version
  voit avata Kokoelmat-näkymästä.
cannot_save_copy: Kokoelman voi tallentaa tiedostoonsa vasta, kun tämä on korjattu.
