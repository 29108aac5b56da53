# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Mijn sets
puzzles: Puzzels
settings: Instellingen
print: Printen
play: Spelen
undo: Ongedaan maken
redo: Opnieuw
menu_language: Taal van de menu’s
saved: Opgeslagen
saving: Opslaan…
not_saved: Niet opgeslagen
editing: Bewerken…
kept_in_browser: Opgeslagen in deze browser
download_set: Set downloaden
cancel: Annuleren
close: Sluiten
remove: Verwijderen
working: Bezig…
not_done: Dat is niet gelukt.
failure: Er ging iets mis. Probeer het opnieuw.
not_playable: >-
  Om te spelen moet de set minstens één puzzel hebben en geen fouten. Verbeter alles wat rood
  is gemarkeerd.
play_unsaved: Het spel kan pas beginnen als de set is opgeslagen.
ready_to_play: De set is opgeslagen en klaar om te spelen.
undid_puzzle: De wijziging in puzzel {number} is ongedaan gemaakt.
undid_puzzles: De wijziging in de puzzels is ongedaan gemaakt.
undid_setting: De wijziging bij ‘{name}’ is ongedaan gemaakt.
undid_file: De wijziging in het bestand is ongedaan gemaakt.
redid_puzzle: De wijziging in puzzel {number} is opnieuw uitgevoerd.
redid_puzzles: De wijziging in de puzzels is opnieuw uitgevoerd.
redid_setting: De wijziging bij ‘{name}’ is opnieuw uitgevoerd.
redid_file: De wijziging in het bestand is opnieuw uitgevoerd.
puzzle_count:
  one: '{count} puzzel'
  other: '{count} puzzels'
faulty_count:
  one: '{count} puzzel moet worden aangepast.'
  other: '{count} puzzels moeten worden aangepast.'
lost: >-
  Spinsheet is gestopt. Laat deze pagina open en start Spinsheet opnieuw. Wat je nu typt,
  wordt dan opgeslagen.
taking_over: >-
  Het tabblad waarin Spinsheet draaide is gesloten, dus dit tabblad neemt het over. Wat je
  nu typt, wordt zo opgeslagen.
kept_nowhere: Deze browser kan je werk niet bewaren. Download de set voordat je de pagina sluit.
cannot_save: De set kan nu niet worden opgeslagen. Spinsheet blijft het proberen.
cannot_open: Deze set kan niet worden geopend.
conflict: >-
  Het bestand is ergens anders gewijzigd terwijl je bezig was. Welke versie wil je? Met ‘Ongedaan
  maken’ krijg je de andere terug.
both_changed: >-
  Je hebt dit hier gewijzigd, en het is ook in het bestand gewijzigd. Welke versie wil je
  houden? Alle andere wijzigingen blijven hoe dan ook bewaard.
deleted: (verwijderd)
old_copy: >-
  Een ander programma heeft een oudere versie van deze set opgeslagen, waarin een deel van
  je wijzigingen ontbreekt.
put_back: Mijn wijzigingen terugzetten
keep_mine: Mijn versie houden
take_theirs: Opgeslagen bestand gebruiken
file_gone: Het bestand is verplaatst of verwijderd.
save_again: Opnieuw opslaan
last_good_kept: >-
  De puzzels van deze set ontbreken of zijn niet te lezen. Spinsheet heeft de laatste werkende
  versie bewaard.
restore: Die versie herstellen
printed_warning: >-
  Je hebt al pdf’s van deze set gemaakt. Na deze wijziging moet je vel {sheet} en de vellen
  erna opnieuw printen.
change_anyway: Toch wijzigen
welcome: Maak je eigen draai-en-raadspel
from_list: Uit een lijst
from_list_help: Plak woorden of zinnen, één per regel. Er mogen categorieën en hints bij staan.
your_list: Je lijst
list_example: 'Dier: IJsbeer

  Plaats: Aan het strand

  Eten: Appeltaart'
read_list: Lijst inlezen
choose_file: Bestand kiezen
drop_help: Of sleep een bestand hierheen, zoals Excel, Word of platte tekst.
from_ready: Een kant-en-klare set
starter: Een klein voorbeeld
from_nothing: Zelf schrijven
from_nothing_help: Typ je puzzels een voor een.
start_empty: Begin een lege set
puzzle_language: Taal van de puzzels
needs_fixing: Bevat fouten
copy_set: '{title} kopiëren'
copy_of: '{title} (kopie)'
licences: Licenties
open_file: Opgeslagen set openen
check_list: Klopt dit zo?
no_list: Daarin is geen lijst met puzzels gevonden.
which_reading: De lijst is op meer dan één manier te lezen. Kies de juiste.
column: Kolom {number}
has_header: De eerste rij bevat de kolomnamen
language_in_doubt: De taal is niet herkend. Kies die zelf.
left_out: Overgeslagen regels
make_set: Set maken
add_to_set: Aan de set toevoegen
added_count:
  one: Er is {count} puzzel toegevoegd.
  other: Er zijn {count} puzzels toegevoegd.
category: Categorie
answer: Oplossing
hint: Hint
difficulty: Moeilijkheid
difficulty_of: Moeilijkheid {number} van 100
sheet_number: Vel {number}
puzzle_number: Puzzel {number}
printed: Geprint
changed_since_printing: Gewijzigd na het printen
type_here: Typ een puzzel
move_row: Sleep om te verplaatsen
insert_row: Puzzel eronder toevoegen
puzzle_deleted: Puzzel {number} is verwijderd.
add_picture: Afbeelding toevoegen
change_picture: Afbeelding wijzigen
remove_picture: Afbeelding verwijderen
pictures_help: >-
  Sleep een afbeelding naar een puzzel. Sleep je er meer, dan gaat elke naar de puzzel waarnaar
  het bestand is genoemd.
adding_pictures: Afbeelding {number} van {total} toevoegen…
pictures_added: 'Afbeeldingen toegevoegd: {number} van {total}.'
pictures_unmatched: >-
  Er past geen puzzel bij {names}. Noem elk bestand naar de oplossing, of sleep het naar de
  puzzel.
pictures_hidden: Toon eerst de oplossingen om afbeeldingen aan deze puzzels toe te voegen.
add_list: Lijst toevoegen
arrange: Vellen gelijk verdelen
arrange_help: >-
  Herschikt de puzzels, zodat elk vel verschillende categorieën heeft en ongeveer even moeilijk
  is als de andere.
arrange_rest: Alleen vellen die nog niet geprint zijn
already_arranged: De vellen zijn al zo gelijk mogelijk verdeeld.
hide_answers: Oplossingen verbergen
answers_hidden: De oplossingen zijn verborgen.
hidden_cannot_change: Toon eerst de oplossingen om deze puzzel te wijzigen.
show_answers: Oplossingen tonen
hidden_problem: deze puzzel moet worden aangepast; toon de oplossingen om te zien waarom
find: Zoeken
not_found: Niets gevonden.
show_next: Naar de volgende fout
split_all: Lange woorden afbreken
no_split: Afbreken is niet genoeg. Kort de puzzels in of gebruik een groter bord.
fit_board: Gebruik een bord dat past
fit_board_help: Als je het bord wijzigt, passen de vellen niet meer in een frame dat je al hebt.
no_board: Geen enkel bord is groot genoeg voor alle puzzels. Kort de langste in.
too_long: Te lang voor het bord
settings_faulty: Een instelling moet worden aangepast.
fill_sheet:
  one: Voeg nog {count} puzzel toe om het laatste vel te vullen.
  other: Voeg nog {count} puzzels toe om het laatste vel te vullen.
key_next: Volgende puzzel
key_move: Puzzel verplaatsen
key_break: Nieuwe regel op het bord
look: Uiterlijk
title: Titel
credit: Gemaakt door
edition: Editie
edition_help: Bijvoorbeeld 2, of Lente.
picture: Afbeelding
choose_picture: Afbeelding kiezen
no_picture: Die afbeelding kon niet worden gelezen.
cover: De omslag
theme: Thema
theme_bright: Kleurrijk
theme_ink_saver: Inkt sparen
theme_large_print: Grote letters
theme_party: Feest
theme_wedding: Bruiloft
theme_christmas: Kerst
keep_case: Kleine letters tonen zoals ze zijn getypt
call_digits: Cijfers verbergen, zodat spelers ze raden zoals medeklinkers
first_number: Eerste puzzelnummer
first_number_help: Eindigen de puzzels van je bordspel bij 96, typ dan 97.
paper: Papier
board: Bord
board_classic: Zoals het bordspel
board_growing: Groeit mee
board_tv: Zoals op televisie
own: Eigen
own_number: Eigen ({number})
measured_for: Opgemeten voor {title}
in_file: Deze instellingen staan in het bestand {name}. Wijzig ze daar.
board_rows: Vakjes per regel
type_rows: 'Typ 1 tot {rows} getallen, elk van 1 tot en met {squares}. Bijvoorbeeld: 12 14 14 12.'
type_whole_number: Typ een heel getal van {least} tot en met {most}, alleen in cijfers.
type_length: Typ een lengte van {least} tot {most} mm.
type_first_number: >-
  Een vel heeft vier puzzels, dus typ 1, 5, 9 enzovoort. Het dichtstbij liggen {lower} en
  {higher}.
type_currency: Laat zien hoe je 100 schrijft, bijvoorbeeld € 100 of 100 euro.
own_frame: Meet het frame van je bordspel op
own_frame_help: >-
  Leg een originele puzzelkaart van het spel open neer en meet die op in millimeters. De letters
  A tot en met N staan in de tekening.
to_scale: Je kaart, op schaal
clash_too_wide: De vakjes steken aan de zijkant buiten de kaart. Meet {letters} opnieuw.
clash_too_tall: De vakjes steken aan de onderkant buiten de kaart. Meet {letters} opnieuw.
clash_label_outside: Het categorie-etiket steekt buiten de kaart. Meet {letters} opnieuw.
clash_windows: De vakjes overlappen elkaar. Meet {letters} opnieuw.
clash_label: Het categorie-etiket overlapt de vakjes. Meet {letters} opnieuw.
clash_turned: >-
  Op elke kant van een kaart staat een tweede puzzel ondersteboven, en de twee overlappen.
  Meet {letters} opnieuw.
clash_small_window: Een vakje is te klein voor een letter. Meet {letters} opnieuw.
clash_small_label: Het categorie-etiket is te klein om op te printen. Meet {letters} opnieuw.
clash_paper: De kaart is te groot voor het papier. Meet {letters} opnieuw of kies groter papier.
keep_measuring: "Meet verder. Nog te meten: {letters}."
frame_card: De kaart
frame_first_window: Afstand tot het eerste vakje
frame_pitch: Van vakje tot vakje
frame_window: Een vakje
frame_mark: Het blokje onder een vakje
frame_label: Het etiket van de categorie
width: Breedte
height: Hoogte
left: Vanaf links
top: Vanaf boven
across: Horizontaal
down: Verticaal
gap: Tussenruimte
rules: Regels
rules_classic: Klassiek
rules_classic_help: Vier rondes, zoals het bordspel.
rules_deluxe: Deluxe
rules_deluxe_help: Elke ronde hogere bedragen.
rules_tv: Televisie
rules_tv_help: Buzzerrondes en een bonusronde.
rules_lesson: Les
rules_lesson_help: Alle puzzels worden gespeeld en elk team houdt zijn punten.
rules_race: Race
rules_race_help: De letters verschijnen een voor een en iedereen raadt tegelijk.
rules_classroom: In de klas
rules_classroom_help: Punten in plaats van geld, veel teams en geen ‘Bankroet’.
rounds: Rondes
round_number: Ronde {number}
add_round: Ronde toevoegen
wheel: Rad
wheel_number: Rad {number}
wedge_number: Segment {number}
add_wedge: Segment toevoegen
amount: Bedrag
wedge_label: Tekst
per_hidden_letter: per verborgen letter
prizes: Prijzen
prizes_help: >-
  Eén per regel, in de volgorde waarin ze worden gewonnen. Het rad krijgt vanzelf prijssegmenten.
prices: Kosten en tijdslimieten
vowel_price: Prijs van een klinker
minimum_win: Minimale winst per ronde
currency: Valuta (bijvoorbeeld € 100)
tokens: Aantal fiches voor ‘Vrije beurt’
seconds_letter: Seconden voor een letter
seconds_solve: Seconden om op te lossen
call_vowels: Klinkers zijn gratis en noem je zoals medeklinkers
one_letter: Maar één letter per beurt
all_bank: Iedereen houdt de winst van de ronde, wie er ook oplost
opening_spin: Draaien om te zien wie begint
repeat: Rondes herhalen tot alle puzzels zijn gespeeld
token_saves_money: Een fiche geeft het geld terug dat je door ‘Bankroet’ verloor
tokens_carry_over: Fiches gaan mee naar de volgende ronde
edit_text: Als tekst bewerken
broken: Er zit een fout in het bestand. Herstel die hier, dan komen je puzzels terug.
file_text: De tekst van het bestand
line_number: Regel {number}
no_faults: Het bestand bevat geen fouten.
in_english: Details in het Engels
error_cannot_read: >-
  Een bestand ontbreekt of kan niet worden geopend. Controleer de naam, en of het in dezelfde
  map staat als de set.
error_cannot_write: >-
  Het bestand kan niet worden opgeslagen. Sluit het in andere programma’s, en controleer of
  het niet alleen-lezen is en of de schijf niet vol is.
error_cannot_edit: >-
  Deze wijziging kan hier niet zonder dat er iets anders verandert. Gebruik ‘Als tekst bewerken’
  bij Instellingen.
error_empty_file: Het bestand is leeg. Ga terug naar de puzzels en voeg er een paar toe.
error_not_text: >-
  Dit is geen tekstbestand. Kies het bestand van de set zelf; de naam eindigt op .yaml.
error_bad_encoding: >-
  Sommige letters in het bestand zijn niet te lezen. Open het in een teksteditor en sla het
  op als UTF-8.
error_not_utf8: >-
  Het bestand heeft een oude tekencodering. Ziet een letter er verkeerd uit, open het dan
  in een teksteditor en sla het op als UTF-8.
error_over_limit: Dit is te groot of te lang voor Spinsheet. Kort het in of splits het in tweeën.
error_yaml_syntax: >-
  Deze regel is niet te lezen. Controleer ook de regel erboven: schrijf elke puzzel als ‘-
  Categorie: oplossing’ en sluit alle haakjes en aanhalingstekens.
error_bad_indentation: >-
  Deze regel begint met een tab of een ongewone spatie. Spring alleen in met de spatiebalk.
error_needs_quotes: >-
  In deze tekst staat een teken met een speciale betekenis, zoals # of :. Zet de hele tekst
  tussen twee "-tekens.
error_swallowed_lines: >-
  De regels hieronder worden gelezen als deel van deze tekst. Sluit de aanhalingstekens en
  laat alle puzzels even ver inspringen.
error_newer_format: >-
  Deze set is gemaakt met een nieuwere versie van Spinsheet. Werk Spinsheet bij om hem te
  openen.
error_unknown_key: >-
  Spinsheet kent het woord voor de dubbele punt niet. Controleer de spelling en het inspringen,
  of verwijder de regel.
error_repeated_key: >-
  Dit staat er twee keer. Verwijder een van de twee. Begint hier een nieuwe puzzel, zet er
  dan een streepje voor.
error_missing_key: >-
  Hier ontbreekt iets wat nodig is. Een set heeft een regel ‘puzzles:’ nodig, en een bord
  ‘rows:’.
error_bad_value: >-
  Deze waarde kan hier niet. Wijzig hem, of verwijder hem om de standaardwaarde te krijgen.
error_bad_number: >-
  Dit getal is niet te lezen. Schrijf het alleen in cijfers, met een punt voor decimalen:
  1000 of 22.5.
error_unknown_template: >-
  Er is geen bord, taal, regelset of thema met deze naam. Kies er een bij Instellingen.
error_unprintable_character: >-
  Hier staat een teken dat onzichtbaar is of niet kan worden geprint. Verwijder het of typ
  de tekst opnieuw.
error_not_in_language: >-
  Hier staat een teken dat geen letter is in de taal van de set. Verwijder het of kies een
  andere taal.
error_text_too_long: Deze tekst is te lang. Kort hem in.
error_bad_frame: >-
  De maten van het frame passen niet bij elkaar. Bij Instellingen is gemarkeerd welke je opnieuw
  moet meten.
error_card_too_large: >-
  De kaart is te groot voor het papier. Kies groter papier of meet de kaart opnieuw.
error_bad_language: >-
  De letterlijsten van deze taal kloppen niet met elkaar. Noem elke letter één keer, en gebruik
  alleen die letters als klinkers.
error_unplayable_rules: >-
  Met deze regels is een spel niet uit te spelen. Er is minstens één ronde nodig, en een rad
  met verschillende bedragen.
error_low_contrast: >-
  In de kleuren van dit thema is sommige tekst slecht leesbaar. Maak de ene kleur donkerder
  of de andere lichter.
error_other: Hier moet iets worden verbeterd.
no_puzzles: Er zijn nog geen puzzels.
pdfs_not_saved: De pdf’s konden niet in de map worden opgeslagen, maar je kunt ze downloaden.
download: Downloaden
