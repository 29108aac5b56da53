# The editor's first screen, My sets, and sharing a set. en/library.yaml has the groups.
tagline: Snurr hjulet, velg en bokstav og løs oppgaven. Spill på skjerm eller på papir.
play_now: Spill nå
play_now_help: >-
  Trykk på Spill for å utfordre datamaskinen. Eller trykk på navnet til et sett for å skrive det ut
  eller lede et spill. Løsningene er skjult, så du kan spille selv også.
make_your_own: Lag ditt eget
new_set: Nytt sett
title_optional: Tittel (valgfritt)
rename: Nytt navn
copy: Kopier
share: Del
delete: Slett
answers_are_hidden: Skjulte løsninger
rename_heading: Gi «{title}» nytt navn
new_title: Tittel
set_deleted: «{title}» ble flyttet til Slettede sett.
deleted_sets: Slettede sett
bring_back: Hent tilbake
delete_forever: Slett for godt
cannot_bring_back: Du kan ikke hente «{title}» tilbake etterpå.
save_first: Dette settet har endringer som ikke er lagret. Åpne det og ordne det først.
combine_sets: Slå sammen sett
combine_help: >-
  Kryss av for to eller flere sett. Det nye settet får alle oppgavene, og innstillingene fra det du
  krysser av først. De andre settene dine blir som de er.
combine: Slå sammen
different_languages: Disse settene er på ulike språk, så de kan ikke slås sammen.
fix_first: «{title}» må rettes først. Åpne det for å se hva som er galt.
came_without_pictures: >-
  Denne filen inneholder ikke bildene til settet. Velg dem på nytt, eller åpne ZIP-filen til settet
  i stedet.

share_heading: Del «{title}»
share_zip: Last ned en ZIP-fil
share_zip_help: >-
  Til noen som har Spinsheet, eller til en annen datamaskin. Den inneholder oppgavene, bildene,
  notatene og lagene. Dra den til startsiden for å åpne den.
share_game: Last ned et spill for en programleder
share_game_help: >-
  Til en venn som skal lede festen. Det er én fil, som åpnes i nettleseren med et dobbeltklikk og
  ikke trenger internett. Den viser spillet med lagene dine, men verken redigering eller løsninger.
share_solo: Last ned et spill for én spiller
share_solo_help: Samme slags fil til en elev som spiller mot datamaskinen hjemme.
shared_hidden: Løsningene forblir skjult for den som åpner filen.
shared_visible: >-
  Den som åpner ZIP-filen, får se løsningene. Skjul løsningene først hvis mottakeren vil spille.
cannot_share: Settet kan ikke deles før dette er rettet.
downloaded_alone: >-
  Settet har en feil, så bare teksten ble lastet ned, uten eventuelle bilder. Løsningene blir ikke
  skjult.

browser_warning: >-
  Settene dine lagres i denne nettleseren. Safari kan slette dem etter sju dager uten besøk, og mange
  skolemaskiner gjør det når du logger ut. Ta vare på en kopi av hvert sett du vil beholde.
no_copy: Ingen kopi
only_in_browser: De siste endringene finnes bare i denne nettleseren, og forsvinner hvis den tømmes.
has_copy: Du har en oppdatert kopi av dette settet utenfor nettleseren.
save_to_file: Lagre til en fil
saved_to_file: Alle endringer lagres også i {file}.
saving_to_file: Lagrer i {file} …
not_saved_to_file: De siste endringene er ikke lagret i {file} ennå.
keep_saving: Lagre i den filen
choose_other_file: Velg en annen fil
cannot_write_file: Spinsheet fikk ikke lagret i {file}. Sjekk at filen fortsatt finnes, eller velg en annen.
file_changed_elsewhere: >-
  {file} er endret et annet sted, så Spinsheet har sluttet å lagre i den. Åpne den fra Mine sett for
  å se den versjonen.
cannot_save_copy: Settet kan ikke lagres i filen før dette er rettet.
