# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Bewaard in de browser
download_set: Set downloaden
cancel: Annuleren
close: Sluiten
remove: Verwijderen
working: Bezig…
not_done: Dat is niet gelukt.
failure: Er ging iets mis. Probeer het opnieuw.
not_playable: >-
  Je kunt de set spelen zodra er puzzels in staan en er geen meer aangepast hoeft te worden.
puzzle_count:
  one: "{count} puzzel"
  other: "{count} puzzels"
faulty_count:
  one: "{count} puzzel moet worden aangepast."
  other: "{count} puzzels moeten worden aangepast."
lost: >-
  Spinsheet is gestopt. Start het opnieuw en laat deze pagina open. Wat je typt, blijft tot dan
  bewaard.
kept_nowhere: >-
  Deze browser kan je werk niet bewaren. Download de set voordat je de pagina sluit.
cannot_save: De set kan nu niet worden opgeslagen. Spinsheet blijft het proberen.
cannot_open: Deze set kan niet worden geopend.
conflict: >-
  Het bestand is ergens anders gewijzigd terwijl je bezig was. Welke versie wil je? Met ‘Ongedaan
  maken’ krijg je de andere terug.
keep_mine: Mijn versie
take_theirs: Die van het bestand
file_gone: Het bestand is verplaatst of verwijderd.
save_again: Opnieuw opslaan
printed_warning: >-
  Je hebt al pdf’s van deze set gemaakt. Na deze wijziging moet je vel {sheet} en de vellen erna
  opnieuw printen.
change_anyway: Toch wijzigen
welcome: Maak je eigen draai-en-raadspel
from_list: Uit een lijst
from_list_help: Woorden of zinnen, één per regel. Er mogen categorieën of hints bij staan.
your_list: Je lijst
list_example: "Dier: IJsbeer\nPlaats: Aan het strand\nEten: Appeltaart"
read_list: Lijst inlezen
choose_file: Bestand kiezen
drop_help: Of sleep een bestand hierheen, zoals Excel, Word of platte tekst.
from_ready: Een kant-en-klare set
from_ready_help: De oplossingen blijven verborgen, dus je kunt zelf meespelen.
starter: Een klein voorbeeld
from_nothing: Vanaf nul
from_nothing_help: Typ je puzzels een voor een.
start_empty: Begin een lege set
puzzle_language: Taal van de puzzels
needs_fixing: Moet worden hersteld
copy_set: "{title} kopiëren"
copy_of: "{title} (kopie)"
licences: Licenties
open_file: Setbestand openen
check_list: Klopt dit zo?
no_list: Daarin is geen lijst met puzzels gevonden.
which_reading: De lijst is op meer dan één manier te lezen. Kies de juiste.
columns: Kolommen
column: Kolom {number}
not_used: Niet gebruikt
has_header: De eerste rij bevat de kolomnamen
language_in_doubt: De taal is niet herkend. Kies die zelf.
left_out: Overgeslagen regels
more_count:
  one: En nog {count} puzzel.
  other: En nog {count} puzzels.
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
type_here: Typ een puzzel
move_row: Verplaatsen
insert_row: Puzzel eronder toevoegen
add_list: Lijst toevoegen
arrange: Vellen gelijk verdelen
arrange_help: >-
  Herschikt de puzzels, zodat elk vel verschillende categorieën heeft en ongeveer even moeilijk is
  als de andere.
arrange_rest: Alleen vellen die nog niet geprint zijn
already_arranged: De vellen zijn al zo gelijk mogelijk verdeeld.
hide_answers: Oplossingen verbergen
answers_hidden: De oplossingen zijn verborgen.
show_answers: Oplossingen tonen
hidden_problem: deze puzzel moet worden aangepast; toon de oplossingen om te zien waarom
find: Zoeken
not_found: Niets gevonden.
show_next: Toon de volgende
split_all: Lange woorden afbreken
no_split: Afbreken is niet genoeg. Kort de puzzels in of gebruik een groter bord.
fit_board: Gebruik een bord dat past
fit_board_help: Een ander bord past niet in een frame dat je al hebt.
no_board: Op geen enkel bord passen ze allemaal. Kort de langste puzzels in.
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
call_digits: Cijfers verbergen en noemen zoals medeklinkers
first_number: Eerste puzzelnummer
first_number_help: Eindigt je doos bij 96, typ dan 97 om door te tellen.
paper: Papier
board: Bord
board_classic: Zoals het bordspel
board_tv: Zoals op televisie
own: Eigen
in_file: Dit staat in het bestand {name}. Wijzig het daar.
board_rows: Vakjes per regel
own_frame: Meet het frame uit je doos op
own_frame_help: >-
  Leg een originele kaart uit de doos open neer en meet in millimeters. De letters zijn die van de
  tekening.
to_scale: Je kaart, op schaal
frame_faulty: >-
  De maten passen nog niet bij elkaar. Op elke kant van een kaart staan twee puzzels, waarvan één
  ondersteboven. In de tekening op schaal mag niets overlappen of buiten de kaart vallen.
frame_card: De kaart
frame_first_window: Tot het eerste vakje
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
rules_classroom: In de klas
rules_classroom_help: Punten, veel teams en geen bankroet.
rounds: Rondes
round_number: Ronde {number}
add_round: Ronde toevoegen
wheel: Rad
wheel_number: Rad {number}
wedge_number: Segment {number}
add_wedge: Segment toevoegen
amount: Bedrag
wedge_label: Tekst
prices: Prijzen en tijd
vowel_price: Prijs van een klinker
minimum_win: Minimale winst per ronde
currency: Valuta (bijvoorbeeld € 100)
tokens: Fiches voor Vrije beurt
seconds_letter: Seconden voor een letter
seconds_solve: Seconden om op te lossen
call_vowels: Klinkers noem je zoals medeklinkers
one_letter: Maar één letter per beurt
token_saves_money: Een fiche geeft terug wat Bankroet kostte
tokens_carry_over: Fiches gaan mee naar de volgende ronde
edit_text: Als tekst bewerken
broken: Er zit een fout in het bestand. Herstel die hier, dan komen je puzzels terug.
file_text: De tekst van het bestand
line_number: Regel {number}
no_faults: Het bestand bevat geen fouten.
no_puzzles: Er zijn nog geen puzzels.
pdfs_not_saved: De pdf’s konden niet in de map worden opgeslagen, maar je kunt ze downloaden.
download: Downloaden
