reading: Leser filen …
python: Starter …
spinsheet: Snart klar …
opening: Åpner arbeidet ditt …
private: Alt blir på denne maskinen.
licences: Lisenser
cannot_start: >-
  Spinsheet kan ikke kjøre her. Last inn siden på nytt. Hjelper ikke det, kan du laste ned filen
  igjen og åpne den i en oppdatert Chrome, Edge eller Firefox, med JavaScript slått på.
other_version: >-
  En annen versjon av Spinsheet er åpen i denne nettleseren. Lukk vinduene dens, og last inn dette
  på nytt.
other_window: >-
  Spinsheet er allerede åpent i en annen fane eller et annet vindu. Bruk det, eller lukk det for å
  fortsette her.
window_closed: >-
  Vinduet som kjørte Spinsheet, er lukket, og denne nettleseren lagrer ingenting. Last inn siden på
  nytt for å begynne igjen.
slow_start: >-
  Dette tar lengre tid enn det skal. Lukk noen andre faner og last inn siden på nytt, eller prøv en
  annen nettleser.
connecting: Kobler til …
cannot_connect: >-
  Siden får ikke kontakt med Spinsheet. Sjekk at Spinsheet fortsatt kjører, og at du er på samme
  trådløse nett. Last så inn siden på nytt. Hvis det ikke hjelper, kan du prøve en annen nettleser.
old_address: >-
  Denne adressen er utdatert, eller den er kopiert fra en annen nettleser. Bruk adressen eller
  QR-koden som Spinsheet viser nå.
type_code: Skriv inn koden fra storskjermen
join: Bli med
wrong_code: Det er ikke koden som står på storskjermen. Prøv igjen.
too_many_codes: For mange feil koder. Vent et minutt, og prøv igjen.
