# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Luetaan tiedostoa…
python: Käynnistetään…
spinsheet: Melkein valmis…
opening: Avataan töitäsi…
private: Kaikki pysyy tällä tietokoneella.
licences: Lisenssit
cannot_start: >-
  Spinsheet ei toimi tässä. Päivitä sivu. Jos se ei auta, lataa tiedosto uudelleen ja avaa
  se ajantasaisessa selaimessa, jossa JavaScript on käytössä.
other_version: >-
  Tässä selaimessa on auki toinen Spinsheetin versio. Sulje sen ikkunat ja päivitä tämä sivu.
other_window: >-
  Spinsheet on jo auki toisessa välilehdessä tai ikkunassa. Käytä sitä tai sulje se, niin
  voit jatkaa tässä.
window_closed: >-
  Ikkuna, jossa Spinsheet oli käynnissä, suljettiin, eikä tämä selain tallenna mitään. Aloita
  alusta päivittämällä sivu.
slow_start: >-
  Tämä kestää tavallista kauemmin. Sulje muita välilehtiä ja päivitä sivu tai kokeile toista
  selainta.
connecting: Yhdistetään…
cannot_connect: >-
  Sivu ei saa yhteyttä Spinsheetiin. Tarkista, että Spinsheet on käynnissä ja olet samassa
  wifi-verkossa, ja päivitä sivu. Jos se ei auta, kokeile toista selainta.
old_address: >-
  Osoite on vanhentunut tai kopioitu toisesta selaimesta. Käytä osoitetta tai QR-koodia, jonka
  Spinsheet nyt näyttää.
type_code: Kirjoita isolla näytöllä näkyvä koodi
join: Liity
wrong_code: Koodi ei ole sama kuin isolla näytöllä. Yritä uudelleen.
too_many_codes: Liian monta väärää koodia. Odota minuutti ja yritä uudelleen.
