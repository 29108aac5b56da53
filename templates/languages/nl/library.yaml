# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Draai aan het rad, noem een letter en los de puzzel op. Speel op een scherm of op papier.
play_now: Meteen spelen
play_now_help: >-
  Druk op Spelen om het tegen de computer op te nemen. Of klik op de naam van een set om die
  te printen of een spel te leiden. De oplossingen blijven verborgen, dus je kunt zelf meespelen.
make_your_own: Zelf maken
new_set: Nieuwe set
title_optional: Titel (niet verplicht)
rename: Naam wijzigen
copy: Kopiëren
share: Delen
delete: Verwijderen
answers_are_hidden: Oplossingen verborgen
rename_heading: Naam van ‘{title}’ wijzigen
new_title: Titel
set_deleted: ‘{title}’ is verplaatst naar Verwijderde sets.
deleted_sets: Verwijderde sets
bring_back: Terugzetten
delete_forever: Definitief verwijderen
cannot_bring_back: Je kunt ‘{title}’ daarna niet meer terugzetten.
save_first: Deze set heeft wijzigingen die niet zijn opgeslagen. Open de set en handel die eerst af.
combine_sets: Sets samenvoegen
combine_help: >-
  Vink twee of meer sets aan. De nieuwe set krijgt al hun puzzels, en de instellingen van
  de set die je het eerst aanvinkt. Je andere sets blijven zoals ze zijn.
combine: Samenvoegen
different_languages: Deze sets zijn in verschillende talen en kunnen dus niet worden samengevoegd.
fix_first: ‘{title}’ moet eerst worden verbeterd. Open de set om te zien wat er mis is.
came_without_pictures: >-
  De afbeeldingen van de set zitten niet in dit bestand. Kies ze opnieuw, of open het zipbestand
  van de set.
share_heading: ‘{title}’ delen
share_zip: Zipbestand downloaden
share_zip_help: >-
  Voor iemand die Spinsheet heeft, of voor je andere computer. Het bevat de puzzels, afbeeldingen,
  notities en teams. Sleep het naar het beginscherm om het te openen.
share_game: Spel downloaden om te leiden
share_game_help: >-
  Voor een vriend die het feest leidt. Het is één bestand dat met een dubbelklik in de browser
  opent en zonder internet werkt. Het toont het spel met jouw teams, zonder editor of oplossingen.
share_solo: Spel voor één speler downloaden
share_solo_help: Net zo’n bestand voor een leerling thuis, die tegen de computer speelt.
shared_hidden: De oplossingen blijven verborgen voor wie het opent.
shared_visible: >-
  Wie het zipbestand opent, ziet de oplossingen. Wil diegene meespelen, verberg ze dan eerst.
cannot_share: De set kan pas worden gedeeld als dit is verbeterd.
downloaded_alone: >-
  De set bevat een fout, dus alleen de tekst is gedownload, zonder afbeeldingen. De oplossingen
  zijn daarin niet verborgen.
browser_warning: >-
  Je sets worden in deze browser bewaard. Safari kan ze na zeven dagen zonder bezoek wissen,
  en veel schoolcomputers doen dat als je uitlogt. Bewaar een kopie van elke set die je niet
  kwijt wilt.
no_copy: Geen kopie
only_in_browser: >-
  Je laatste wijzigingen staan alleen in deze browser, en gaan verloren als de browsergegevens
  worden gewist.
has_copy: Je hebt een actuele kopie van deze set buiten de browser.
save_to_file: Opslaan in een bestand
saved_to_file: Elke wijziging wordt ook opgeslagen in {file}.
saving_to_file: Opslaan in {file}…
not_saved_to_file: Je laatste wijzigingen staan nog niet in {file}.
keep_saving: Opslaan in dat bestand
choose_other_file: Ander bestand kiezen
cannot_write_file: >-
  Spinsheet kon niet opslaan in {file}. Controleer of het er nog staat, of kies een ander
  bestand.
file_changed_elsewhere: >-
  {file} is ergens anders gewijzigd, dus Spinsheet slaat er niets meer in op. Open het via
  Mijn sets om die versie te zien.
cannot_save_copy: De set kan pas in het bestand worden opgeslagen als dit is verbeterd.
