# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Čitanje datoteke…
python: Pokretanje…
spinsheet: Još malo…
opening: Otvaranje vašeg rada…
private: Sve ostaje na ovom računalu.
licences: Licence
cannot_start: >-
  Spinsheet ovdje ne može raditi. Osvježite stranicu. Ako to ne pomogne, ponovno preuzmite
  datoteku i otvorite je u ažuriranom pregledniku s uključenim JavaScriptom.
other_version: >-
  U ovom je pregledniku otvorena druga verzija programa Spinsheet. Zatvorite njezine prozore
  i osvježite ovaj.
other_window: >-
  Spinsheet je već otvoren u drugoj kartici ili prozoru. Nastavite ondje ili ga ondje zatvorite
  pa nastavite ovdje.
window_closed: >-
  Zatvoren je prozor u kojem je radio Spinsheet, a ovaj preglednik ništa ne sprema. Osvježite
  stranicu i počnite ispočetka.
slow_start: >-
  Ovo traje dulje nego što bi trebalo. Zatvorite nekoliko drugih kartica i osvježite stranicu
  ili pokušajte u drugom pregledniku.
connecting: Povezivanje…
cannot_connect: >-
  Stranica se ne može povezati s programom Spinsheet. Provjerite radi li još i jeste li na
  istoj Wi-Fi mreži, pa osvježite stranicu. Ako to ne pomogne, pokušajte u drugom pregledniku.
old_address: >-
  Ova je adresa zastarjela ili je kopirana iz drugog preglednika. Upotrijebite adresu ili
  QR kod koje Spinsheet sada prikazuje.
type_code: Upišite kod s velikog zaslona
join: Pridruži se
wrong_code: Na velikom je zaslonu drugi kod. Pokušajte ponovno.
too_many_codes: Previše pogrešnih kodova. Pričekajte minutu pa pokušajte ponovno.
