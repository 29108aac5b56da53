# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Drej hjulet, nævn et bogstav, og løs opgaven. Spil på skærm eller på papir.
play_now: Spil nu
play_now_help: >-
  Tryk på Spil for at dyste mod computeren. Eller klik på et sæts navn for at udskrive det
  eller være vært for et spil. Svarene forbliver skjult, så du selv kan spille med.
make_your_own: Lav dit eget
new_set: Nyt sæt
title_optional: Titel (valgfri)
rename: Omdøb
copy: Kopiér
share: Del
delete: Slet
answers_are_hidden: Skjulte svar
rename_heading: Omdøb »{title}«
new_title: Titel
set_deleted: »{title}« er flyttet til Slettede sæt.
deleted_sets: Slettede sæt
bring_back: Gendan
delete_forever: Slet permanent
cannot_bring_back: Du kan ikke gendanne »{title}« bagefter.
save_first: Sættet har ændringer, der ikke er gemt. Åbn det, og tag dig af dem først.
combine_sets: Slå sæt sammen
combine_help: >-
  Markér to eller flere sæt. Det nye sæt får alle deres opgaver og indstillingerne fra det,
  du markerer først. Dine andre sæt ændres ikke.
combine: Slå sammen
different_languages: Sættene er på forskellige sprog, så de kan ikke slås sammen.
fix_first: »{title}« skal rettes først. Åbn sættet for at se, hvad der er galt.
came_without_pictures: >-
  Filen indeholder ikke sættets billeder. Vælg dem igen, eller åbn sættets zip-fil i stedet.
share_heading: Del »{title}«
share_zip: Hent en zip-fil
share_zip_help: >-
  Til en, der har Spinsheet, eller til din anden computer. Den indeholder opgaver, billeder,
  noter og hold. Slip den på startsiden for at åbne den.
share_game: Hent et spil til en vært
share_game_help: >-
  Til en ven, der står for festen. Det er én fil, som åbner i browseren med et dobbeltklik
  og virker uden internet. Den viser spillet med dine hold, men hverken editor eller svar.
share_solo: Hent et spil til én spiller
share_solo_help: Samme slags fil til en elev derhjemme, som spiller mod computeren.
shared_hidden: Svarene forbliver skjult for den, der åbner filen.
shared_visible: >-
  Den, der åbner zip-filen, kan se svarene. Skjul dem først, hvis modtageren vil spille med.
cannot_share: Sættet kan først deles, når dette er rettet.
downloaded_alone: >-
  Sættet har en fejl, så kun teksten er hentet, uden billeder. Svarene er ikke skjult i den.
browser_warning: >-
  Dine sæt gemmes i denne browser. Safari kan slette dem efter syv dage uden besøg, og mange
  skolecomputere gør det, når du logger ud. Gem en kopi af hvert sæt, du ikke vil miste.
no_copy: Ingen kopi
only_in_browser: Dine seneste ændringer findes kun i denne browser og går tabt, hvis den ryddes.
has_copy: Du har en opdateret kopi af sættet uden for browseren.
save_to_file: Gem i en fil
saved_to_file: Alle ændringer gemmes også i {file}.
saving_to_file: Gemmer i {file} …
not_saved_to_file: Dine seneste ændringer er ikke i {file} endnu.
keep_saving: Gem i den fil
choose_other_file: Vælg en anden fil
cannot_write_file: >-
  Spinsheet kunne ikke gemme i {file}. Tjek, at filen stadig er der, eller vælg en anden.
file_changed_elsewhere: >-
  {file} er ændret et andet sted, så Spinsheet gemmer ikke længere i den. Åbn filen fra Mine
  sæt for at se den udgave.
cannot_save_copy: Sættet kan først gemmes i sin fil, når dette er rettet.
