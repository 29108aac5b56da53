# Translated by a model, and not yet checked by a native speaker.
my_sets: Samlingar
puzzles: Gåtor
settings: Inställningar
print: Skriv ut
play: Spela
undo: Ångra
redo: Gör om
menu_language: Menyernas språk
saved: Sparat
saving: Sparar …
not_saved: Inte sparat
kept_in_browser: Sparat i webbläsaren
download_set: Hämta samlingen
cancel: Avbryt
close: Stäng
remove: Ta bort
working: Arbetar …
not_done: Det gick inte.
failure: Något gick fel. Försök igen.
not_playable: Samlingen kan spelas när den har gåtor och ingen av dem behöver ändras.
puzzle_count:
  one: "{count} gåta"
  other: "{count} gåtor"
faulty_count:
  one: "{count} gåta behöver ändras."
  other: "{count} gåtor behöver ändras."
lost: >-
  Spinsheet har stannat. Starta det igen och låt sidan vara öppen. Det du skriver finns kvar tills
  dess.
kept_nowhere: >-
  Webbläsaren kan inte spara ditt arbete. Hämta samlingen innan du stänger sidan.
cannot_save: Samlingen kan inte sparas just nu. Spinsheet fortsätter att försöka.
cannot_open: Samlingen går inte att öppna.
conflict: >-
  Filen ändrades någon annanstans medan du arbetade. Vilken version vill du ha? ”Ångra” tar tillbaka
  den andra.
keep_mine: Behåll min
take_theirs: Ta filens
file_gone: Filen har flyttats eller tagits bort.
save_again: Spara den igen
printed_warning: >-
  Du har redan skapat pdf-filer av samlingen. Efter den här ändringen måste ark {sheet} och de
  följande skrivas ut igen.
change_anyway: Ändra ändå
welcome: Gör ditt eget snurra och gissa-spel
from_list: Från en lista
from_list_help: Ord eller uttryck, ett per rad. De får ha kategorier eller ledtrådar.
your_list: Din lista
list_example: "Djur: Isbjörn\nPlats: Ute i skärgården\nMat: Äppelpaj"
read_list: Läs in listan
choose_file: Välj en fil
drop_help: Eller släpp en fil här, till exempel Excel, Word eller ren text.
from_ready: En färdig samling
from_ready_help: Svaren förblir dolda, så du kan själv vara med och spela.
starter: Ett litet exempel
from_nothing: Från grunden
from_nothing_help: Skriv dina gåtor en i taget.
start_empty: Börja en tom samling
puzzle_language: Gåtornas språk
needs_fixing: Behöver rättas
copy_set: Kopiera {title}
copy_of: "{title} (kopia)"
licences: Licenser
open_file: Öppna en samlingsfil
check_list: Ser det rätt ut?
no_list: Ingen lista med gåtor hittades där.
which_reading: Listan kan läsas på flera sätt. Välj det rätta.
columns: Kolumner
column: Kolumn {number}
not_used: Används inte
has_header: Första raden är kolumnernas namn
language_in_doubt: Språket gick inte att känna igen. Välj det själv.
left_out: Utelämnade rader
more_count:
  one: Och {count} gåta till.
  other: Och {count} gåtor till.
make_set: Skapa samlingen
add_to_set: Lägg till i samlingen
added_count:
  one: "{count} gåta lades till."
  other: "{count} gåtor lades till."
category: Kategori
answer: Svar
hint: Ledtråd
difficulty: Svårighet
difficulty_of: Svårighet {number} av 100
sheet_number: Ark {number}
puzzle_number: Gåta {number}
printed: Utskrivet
type_here: Skriv en gåta
move_row: Flytta
insert_row: Lägg till en gåta nedanför
add_list: Lägg till en lista
arrange: Fördela gåtorna jämnt
arrange_help: >-
  Ordnar om gåtorna så att varje ark har blandade kategorier och är ungefär lika svårt som de andra.
arrange_rest: Bara ark som inte är utskrivna
already_arranged: Gåtorna är redan så jämnt fördelade som det går.
hide_answers: Dölj svar
answers_hidden: Svaren är dolda.
show_answers: Visa svar
hidden_problem: den här gåtan behöver ändras; visa svaren för att se varför
find: Sök
not_found: Inget hittades.
show_next: Visa nästa
split_all: Avstava långa ord
no_split: Avstavning räcker inte. Korta gåtorna eller använd en större tavla.
fit_board: Använd en tavla som passar
fit_board_help: En annan tavla passar inte i en ram som du redan har.
no_board: Ingen tavla rymmer alla. Korta de längsta gåtorna.
too_long: För lång för tavlan
settings_faulty: En inställning behöver ändras.
fill_sheet:
  one: Lägg till {count} gåta för att fylla det sista arket.
  other: Lägg till {count} gåtor för att fylla det sista arket.
key_next: Nästa gåta
key_move: Flytta gåtan
key_break: Ny rad på tavlan
look: Utseende
title: Titel
picture: Bild
choose_picture: Välj en bild
no_picture: Bilden gick inte att läsa.
cover: Omslaget
theme: Tema
theme_bright: Färgglatt
theme_ink_saver: Spara bläck
theme_large_print: Stor stil
theme_party: Fest
theme_wedding: Bröllop
theme_christmas: Jul
keep_case: Visa små bokstäver som de skrevs
call_digits: Dölj siffror och säg dem som konsonanter
first_number: Första gåtans nummer
first_number_help: Om din låda slutar på 96 skriver du 97 för att fortsätta.
paper: Papper
board: Tavla
board_classic: Som brädspelet
board_tv: Som på tv
own: Egen mall
in_file: Det här står i filen {name}. Ändra det där.
board_rows: Luckor i varje rad
own_frame: Mät ramen från din låda
own_frame_help: >-
  Lägg ett av lådans egna kort med framsidan upp och mät i millimeter. Bokstäverna hänvisar till
  ritningen.
to_scale: Ditt kort, skalenligt
frame_faulty: >-
  Måtten går inte ihop än. Varje sida av kortet har två gåtor, den ena upp och ner. På den
  skalenliga ritningen får inget överlappa eller hamna utanför kortet.
frame_card: Kortet
frame_first_window: Till första luckan
frame_pitch: Från lucka till lucka
frame_window: En lucka
frame_mark: Märket under en lucka
frame_label: Kategorins etikett
width: Bredd
height: Höjd
left: Från vänster
top: Uppifrån
across: Vågrätt
down: Lodrätt
gap: Mellanrum
rules: Regler
rules_classic: Klassiskt
rules_classic_help: Fyra omgångar, som i brädspelet.
rules_deluxe: Deluxe
rules_deluxe_help: Högre belopp för varje omgång.
rules_tv: Tv
rules_tv_help: Kappgissningar och en bonusomgång.
rules_classroom: Klassrum
rules_classroom_help: Poäng, många lag och ingen bankrutt.
rounds: Omgångar
round_number: Omgång {number}
add_round: Lägg till en omgång
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Fält {number}
add_wedge: Lägg till ett fält
amount: Belopp
wedge_label: Text
prices: Priser och tid
vowel_price: Pris för en vokal
minimum_win: Minsta vinst i en omgång
currency: Valuta (till exempel 100 kr)
tokens: Brickor för Frisnurr
seconds_letter: Sekunder för en bokstav
seconds_solve: Sekunder för att lösa
call_vowels: Vokaler sägs som konsonanter
one_letter: Bara en bokstav per tur
token_saves_money: En bricka ger tillbaka det som Bankrutt tog
tokens_carry_over: Brickor sparas från omgång till omgång
edit_text: Redigera som text
broken: Det finns ett fel i filen. Rätta det här, så kommer dina gåtor tillbaka.
file_text: Filens text
line_number: Rad {number}
no_faults: Filen har inga fel.
no_puzzles: Det finns inga gåtor än.
pdfs_not_saved: Pdf-filerna kunde inte sparas i mappen, men du kan hämta dem.
download: Hämta
