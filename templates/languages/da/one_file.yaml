# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Læser filen…
python: Starter…
spinsheet: Næsten klar…
opening: Åbner dit arbejde…
private: Alt bliver på denne computer.
licences: Licenser
cannot_start: >-
  Spinsheet kan ikke køre her. Genindlæs siden. Hjælper det ikke, så hent filen igen, og åbn
  den i en opdateret browser med JavaScript slået til.
other_version: >-
  En anden version af Spinsheet er åben i denne browser. Luk dens vinduer, og genindlæs dette.
other_window: >-
  Spinsheet er allerede åbent i en anden fane eller et andet vindue. Brug det, eller luk det
  for at fortsætte her.
window_closed: >-
  Vinduet, der kørte Spinsheet, er lukket, og denne browser gemmer ikke noget. Genindlæs siden
  for at begynde forfra.
slow_start: >-
  Det tager usædvanlig lang tid. Luk nogle andre faner, og genindlæs siden, eller prøv en
  anden browser.
connecting: Opretter forbindelse…
cannot_connect: >-
  Siden kan ikke få forbindelse til Spinsheet. Tjek, at Spinsheet stadig kører, og at du er
  på samme wi-fi, og genindlæs så siden. Hjælper det ikke, så prøv en anden browser.
old_address: >-
  Adressen er forældet eller kopieret fra en anden browser. Brug den adresse eller QR-kode,
  som Spinsheet viser nu.
type_code: Skriv koden fra storskærmen
join: Deltag
wrong_code: Det er ikke koden på storskærmen. Prøv igen.
too_many_codes: For mange forkerte koder. Vent et minut, og prøv så igen.
