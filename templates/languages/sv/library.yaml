# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Snurra hjulet, säg en bokstav och lös gåtan. Spela på skärm eller på papper.
play_now: Spela nu
play_now_help: >-
  Tryck på Spela för att möta datorn. Eller klicka på en samlings namn för att skriva ut den
  eller leda ett spel. Svaren förblir dolda, så du kan själv vara med.
make_your_own: Gör en egen
new_set: Ny samling
title_optional: Titel (valfritt)
rename: Byt namn
copy: Kopiera
share: Dela
delete: Ta bort
answers_are_hidden: Dolda svar
rename_heading: Byt namn på ”{title}”
new_title: Titel
set_deleted: ”{title}” flyttades till Borttagna samlingar.
deleted_sets: Borttagna samlingar
bring_back: Återställ
delete_forever: Ta bort permanent
cannot_bring_back: Du kan inte återställa ”{title}” efteråt.
save_first: Samlingen har ändringar som inte är sparade. Öppna den och ta hand om dem först.
combine_sets: Slå ihop samlingar
combine_help: >-
  Kryssa i två eller fler samlingar. Den nya får alla deras gåtor, och inställningarna från
  den du kryssar i först. Dina andra samlingar ändras inte.
combine: Slå ihop
different_languages: Samlingarna är på olika språk och kan därför inte slås ihop.
fix_first: ”{title}” behöver rättas först. Öppna samlingen för att se vad som är fel.
came_without_pictures: >-
  Filen innehåller inte samlingens bilder. Välj dem igen, eller öppna samlingens zip-fil i
  stället.
share_heading: Dela ”{title}”
share_zip: Hämta en zip-fil
share_zip_help: >-
  Till någon som har Spinsheet, eller till din andra dator. Den innehåller gåtor, bilder,
  anteckningar och lag. Släpp den på startsidan för att öppna den.
share_game: Hämta ett spel att leda
share_game_help: >-
  Till en vän som håller i festen. Det är en enda fil som öppnas i webbläsaren med ett dubbelklick
  och inte behöver internet. Den visar spelet med dina lag, utan redigerare och svar.
share_solo: Hämta ett spel för en spelare
share_solo_help: Samma sorts fil till en elev hemma, som spelar mot datorn.
shared_hidden: Svaren förblir dolda för den som öppnar filen.
shared_visible: Den som öppnar zip-filen ser svaren. Dölj dem först om mottagaren vill spela.
cannot_share: Samlingen kan inte delas förrän det här är rättat.
downloaded_alone: >-
  Samlingen har ett fel, så bara texten hämtades, utan bilder. Svaren är inte dolda i den.
browser_warning: >-
  Dina samlingar sparas i den här webbläsaren. Safari kan radera dem efter sju dagar utan
  besök, och många skoldatorer gör det när du loggar ut. Spara en kopia av varje samling som
  du är rädd om.
no_copy: Ingen kopia
only_in_browser: >-
  Dina senaste ändringar finns bara i den här webbläsaren och försvinner om den rensas.
has_copy: Du har en aktuell kopia av samlingen utanför webbläsaren.
save_to_file: Spara i en fil
saved_to_file: Alla ändringar sparas också i {file}.
saving_to_file: Sparar i {file} …
not_saved_to_file: Dina senaste ändringar finns inte i {file} än.
keep_saving: Spara i den filen
choose_other_file: Välj en annan fil
cannot_write_file: >-
  Spinsheet kunde inte spara i {file}. Kontrollera att filen finns kvar, eller välj en annan.
file_changed_elsewhere: >-
  {file} har ändrats någon annanstans, så Spinsheet sparar inte längre i den. Öppna filen
  från Samlingar för att se den versionen.
cannot_save_copy: Samlingen kan inte sparas i sin fil förrän det här är rättat.
