# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Bestand lezen…
python: Opstarten…
spinsheet: Bijna klaar…
opening: Je werk openen…
private: Alles blijft op deze computer.
licences: Licenties
cannot_start: >-
  Spinsheet werkt hier niet. Laad de pagina opnieuw. Helpt dat niet, download het bestand
  dan nog eens en open het in een recente browser, met JavaScript aan.
other_version: >-
  Er is een andere versie van Spinsheet open in deze browser. Sluit de vensters daarvan en
  laad dit venster opnieuw.
other_window: >-
  Spinsheet is al open in een ander tabblad of venster. Gebruik dat, of sluit het om hier
  verder te gaan.
window_closed: >-
  Het venster waarin Spinsheet draaide is gesloten, en deze browser slaat niets op. Laad deze
  pagina opnieuw om weer te beginnen.
slow_start: >-
  Dit duurt langer dan normaal. Sluit een paar andere tabbladen en laad de pagina opnieuw,
  of probeer een andere browser.
connecting: Verbinden…
cannot_connect: >-
  Deze pagina kan Spinsheet niet bereiken. Controleer of Spinsheet nog draait en of je op
  dezelfde wifi zit, en laad de pagina opnieuw. Helpt dat niet, probeer dan een andere browser.
old_address: >-
  Dit adres is verouderd of komt uit een andere browser. Gebruik het adres of de QR-code die
  Spinsheet nu toont.
type_code: Typ de code van het grote scherm
join: Meedoen
wrong_code: Dat is niet de code op het grote scherm. Probeer het opnieuw.
too_many_codes: Te veel foute codes. Wacht een minuut en probeer het dan opnieuw.
