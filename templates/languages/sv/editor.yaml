# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Redigerar …
kept_in_browser: Sparat i webbläsaren
download_set: Hämta samlingen
cancel: Avbryt
close: Stäng
remove: Ta bort
working: Arbetar …
not_done: Det gick inte.
failure: Något gick fel. Försök igen.
not_playable: >-
  För att kunna spelas måste samlingen ha minst en gåta och inga fel. Rätta allt som är markerat
  med rött.
play_unsaved: Spelet kan inte börja förrän samlingen är sparad.
ready_to_play: Samlingen är sparad och klar att spela.
undid_puzzle: Ändringen av gåta {number} ångrades.
undid_puzzles: Ändringen av gåtorna ångrades.
undid_setting: Ändringen av ”{name}” ångrades.
undid_file: Ändringen av filen ångrades.
redid_puzzle: Ändringen av gåta {number} gjordes om.
redid_puzzles: Ändringen av gåtorna gjordes om.
redid_setting: Ändringen av ”{name}” gjordes om.
redid_file: Ändringen av filen gjordes om.
puzzle_count:
  one: '{count} gåta'
  other: '{count} gåtor'
faulty_count:
  one: '{count} gåta behöver rättas.'
  other: '{count} gåtor behöver rättas.'
lost: >-
  Spinsheet har stannat. Låt sidan vara öppen och starta Spinsheet igen. Då sparas det du
  skriver nu.
taking_over: >-
  Fliken som körde Spinsheet har stängts, så den här fliken tar över. Det du skriver nu sparas
  strax.
kept_nowhere: Webbläsaren kan inte spara ditt arbete. Hämta samlingen innan du stänger sidan.
cannot_save: Samlingen kan inte sparas just nu. Spinsheet fortsätter att försöka.
cannot_open: Samlingen går inte att öppna.
conflict: >-
  Filen ändrades någon annanstans medan du arbetade. Vilken version vill du ha? ”Ångra” tar
  tillbaka den andra.
both_changed: >-
  Du ändrade detta här, och det ändrades också i filen. Vilken version vill du behålla? Alla
  andra ändringar behålls oavsett.
deleted: (borttaget)
old_copy: >-
  Ett annat program har sparat en äldre version av samlingen, där några av dina ändringar
  saknas.
put_back: Återställ mina ändringar
keep_mine: Behåll min version
take_theirs: Använd den sparade filen
file_gone: Filen har flyttats eller tagits bort.
save_again: Spara den igen
last_good_kept: >-
  Gåtorna i samlingen saknas eller går inte att läsa. Spinsheet har sparat den senaste versionen
  som fungerade.
restore: Återställ den versionen
printed_warning: >-
  Du har redan skapat pdf-filer av samlingen. Efter den här ändringen måste ark {sheet} och
  de följande skrivas ut igen.
change_anyway: Ändra ändå
welcome: Gör ditt eget snurra och gissa-spel
from_list: Från en lista
from_list_help: Klistra in ord eller uttryck, ett per rad. Du kan ta med kategorier och ledtrådar.
your_list: Din lista
list_example: 'Djur: Isbjörn

  Plats: Ute i skärgården

  Mat: Äppelpaj'
read_list: Läs in listan
choose_file: Välj en fil
drop_help: Eller släpp en fil här, till exempel Excel, Word eller ren text.
from_ready: En färdig samling
starter: Ett litet exempel
from_nothing: Från grunden
from_nothing_help: Skriv dina gåtor en i taget.
start_empty: Börja en tom samling
puzzle_language: Gåtornas språk
needs_fixing: Behöver rättas
copy_set: Kopiera {title}
copy_of: '{title} (kopia)'
licences: Licenser
open_file: Öppna en sparad samling
check_list: Ser det rätt ut?
no_list: Ingen lista med gåtor hittades där.
which_reading: Listan kan läsas på flera sätt. Välj det rätta.
column: Kolumn {number}
has_header: Första raden innehåller rubriker
language_in_doubt: Språket gick inte att känna igen. Välj det själv.
left_out: Utelämnade rader
make_set: Skapa samlingen
add_to_set: Lägg till i samlingen
added_count:
  one: '{count} gåta lades till.'
  other: '{count} gåtor lades till.'
category: Kategori
answer: Svar
hint: Ledtråd
difficulty: Svårighet
difficulty_of: Svårighet {number} av 100
sheet_number: Ark {number}
puzzle_number: Gåta {number}
printed: Utskrivet
changed_since_printing: Ändrat sedan utskriften
type_here: Skriv en gåta
move_row: Dra för att flytta
insert_row: Lägg till en gåta nedanför
puzzle_deleted: Gåta {number} togs bort.
add_picture: Lägg till en bild
change_picture: Byt bild
remove_picture: Ta bort bilden
pictures_help: >-
  Släpp en bild på en gåta. Släpper du flera hamnar var och en på den gåta som filen är döpt
  efter.
adding_pictures: Lägger till bild {number} av {total} …
pictures_added: 'Tillagda bilder: {number} av {total}.'
pictures_unmatched: >-
  Ingen gåta passar till {names}. Döp varje fil efter svaret, eller släpp den på rätt gåta.
pictures_hidden: Visa svaren först för att lägga till bilder i de här gåtorna.
add_list: Lägg till en lista
arrange: Fördela gåtorna jämnt
arrange_help: >-
  Ordnar om gåtorna så att varje ark har blandade kategorier och är ungefär lika svårt som
  de andra.
arrange_rest: Bara ark som inte är utskrivna
already_arranged: Gåtorna är redan så jämnt fördelade som det går.
hide_answers: Dölj svar
answers_hidden: Svaren är dolda.
hidden_cannot_change: Visa svaren först för att ändra den här gåtan.
show_answers: Visa svar
hidden_problem: den här gåtan behöver rättas. Visa svaren för att se varför.
find: Sök
not_found: Inget hittades.
show_next: Gå till nästa fel
split_all: Avstava långa ord
no_split: Avstavning räcker inte. Korta gåtorna eller använd en större tavla.
fit_board: Använd en tavla som passar
fit_board_help: Om du byter tavla passar arken inte i en ram som du redan har.
no_board: Ingen tavla rymmer alla. Korta de längsta gåtorna.
too_long: För lång för tavlan
settings_faulty: En inställning behöver rättas.
fill_sheet:
  one: Lägg till {count} gåta för att fylla det sista arket.
  other: Lägg till {count} gåtor för att fylla det sista arket.
key_next: Nästa gåta
key_move: Flytta gåtan
key_break: Ny rad på tavlan
look: Utseende
title: Titel
credit: Gjort av
edition: Utgåva
edition_help: Till exempel 2 eller Vår.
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
call_digits: Dölj siffror, så att spelarna gissar dem som konsonanter
first_number: Första gåtans nummer
first_number_help: Om gåtorna i ditt brädspel slutar på 96 skriver du 97.
paper: Papper
board: Tavla
board_classic: Som brädspelet
board_growing: Växer vid behov
board_tv: Som på tv
own: Egen mall
own_number: Egen ({number})
measured_for: Uppmätt för {title}
in_file: De här inställningarna finns i filen {name}. Ändra dem där.
board_rows: Antal rutor i varje rad
type_rows: 'Skriv 1 till {rows} tal, vart och ett från 1 till {squares}. Till exempel: 12 14 14 12.'
type_whole_number: Skriv ett heltal från {least} till {most}, bara med siffror.
type_length: Skriv en längd från {least} till {most} mm.
type_first_number: >-
  Ett ark har fyra gåtor, så skriv 1, 5, 9 och så vidare. Närmast ligger {lower} och {higher}.
type_currency: Visa hur 100 skrivs, till exempel 100 kr eller 100 €.
own_frame: Mät ramen i ditt brädspel
own_frame_help: >-
  Lägg ett av spelets originalkort med framsidan upp och mät det i millimeter. Bokstäverna
  A till N finns på ritningen.
to_scale: Ditt kort, skalenligt
clash_too_wide: Luckorna sticker ut vid kortets sida. Mät {letters} igen.
clash_too_tall: Luckorna sticker ut vid kortets nederkant. Mät {letters} igen.
clash_label_outside: Kategorietiketten sticker ut utanför kortet. Mät {letters} igen.
clash_windows: Luckorna överlappar varandra. Mät {letters} igen.
clash_label: Kategorietiketten överlappar luckorna. Mät {letters} igen.
clash_turned: >-
  Varje sida av kortet har en gåta till, upp och ner, och de två överlappar. Mät {letters}
  igen.
clash_small_window: En lucka är för liten för en bokstav. Mät {letters} igen.
clash_small_label: Kategorietiketten är för liten att skriva i. Mät {letters} igen.
clash_paper: Kortet är för stort för papperet. Mät {letters} igen eller välj större papper.
keep_measuring: "Fortsätt mäta. Kvar att mäta: {letters}."
frame_card: Kortet
frame_first_window: Avstånd till första luckan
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
rules_lesson: Lektion
rules_lesson_help: Alla gåtor spelas, och alla lag behåller sina poäng.
rules_race: Kapplöpning
rules_race_help: Bokstäverna visas en i taget, och alla svarar samtidigt.
rules_classroom: Klassrum
rules_classroom_help: Poäng i stället för pengar, många lag och ingen ”Bankrutt”.
rounds: Omgångar
round_number: Omgång {number}
add_round: Lägg till en omgång
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Fält {number}
add_wedge: Lägg till ett fält
amount: Belopp
wedge_label: Text
per_hidden_letter: per dold bokstav
prizes: Priser
prizes_help: Ett per rad, i den ordning de vinns. Hjulet får prisfält automatiskt.
prices: Kostnader och tidsgränser
vowel_price: Pris för en vokal
minimum_win: Minsta vinst i en omgång
currency: Valuta (till exempel 100 kr)
tokens: Antal brickor för ”Frisnurr”
seconds_letter: Sekunder för en bokstav
seconds_solve: Sekunder för att lösa
call_vowels: Vokaler är gratis och sägs som konsonanter
one_letter: Bara en bokstav per tur
all_bank: Alla behåller det de tjänar i en omgång, oavsett vem som löser
opening_spin: Snurra om vem som börjar
repeat: Upprepa omgångarna tills alla gåtor är spelade
token_saves_money: En bricka ger tillbaka pengar som förlorats på ”Bankrutt”
tokens_carry_over: Brickor sparas från omgång till omgång
edit_text: Redigera som text
broken: Det finns ett fel i filen. Rätta det här, så kommer dina gåtor tillbaka.
file_text: Filens text
line_number: Rad {number}
no_faults: Filen har inga fel.
in_english: Detaljer på engelska
error_cannot_read: >-
  En fil saknas eller går inte att öppna. Kontrollera namnet och att den ligger i samma mapp
  som samlingen.
error_cannot_write: >-
  Filen går inte att spara. Stäng den i andra program, och kontrollera att den inte är skrivskyddad
  och att disken inte är full.
error_cannot_edit: >-
  Ändringen går inte att göra här utan att något annat ändras. Gör den under ”Redigera som
  text” i Inställningar.
error_empty_file: Filen är tom. Gå tillbaka till gåtorna och lägg till några.
error_not_text: Det här är ingen textfil. Välj samlingens egen fil, vars namn slutar på .yaml.
error_bad_encoding: >-
  Vissa bokstäver i filen går inte att läsa. Öppna den i en textredigerare och spara den som
  UTF-8.
error_not_utf8: >-
  Filen har en gammal teckenkodning. Om någon bokstav ser fel ut, öppna filen i en textredigerare
  och spara den som UTF-8.
error_over_limit: Det här är för stort eller för långt för Spinsheet. Korta det eller dela upp det.
error_yaml_syntax: >-
  Raden går inte att läsa. Kontrollera den och raden ovanför: skriv varje gåta som ”- Kategori:
  svar”, och avsluta alla parenteser och citattecken.
error_bad_indentation: >-
  Raden börjar med en tabb eller ett ovanligt blanksteg. Gör indrag bara med mellanslag.
error_needs_quotes: >-
  Texten har ett tecken med särskild betydelse, som # eller :. Sätt hela texten mellan två
  "-tecken.
error_swallowed_lines: >-
  Raderna nedanför läses som en del av den här texten. Avsluta citattecknen och ge alla gåtor
  samma indrag.
error_newer_format: >-
  Samlingen är gjord i en nyare version av Spinsheet. Uppdatera Spinsheet för att öppna den.
error_unknown_key: >-
  Spinsheet känner inte igen ordet före kolonet. Kontrollera stavningen och indraget, eller
  ta bort raden.
error_repeated_key: >-
  Det här står två gånger. Ta bort det ena. Om en ny gåta börjar här, sätt ett bindestreck
  framför.
error_missing_key: >-
  Något som behövs saknas här. En samling behöver raden ”puzzles:”, och en tavla behöver ”rows:”.
error_bad_value: >-
  Värdet går inte att använda här. Ändra det, eller ta bort det för att få standardvärdet.
error_bad_number: >-
  Talet går inte att läsa. Skriv det bara med siffror, och med punkt som decimaltecken: 1000
  eller 22.5.
error_unknown_template: >-
  Det finns inga tavlor, språk, regler eller teman med det namnet. Välj i Inställningar.
error_unprintable_character: >-
  Här finns ett tecken som är osynligt eller inte kan skrivas ut. Ta bort det eller skriv
  om texten.
error_not_in_language: >-
  Här finns ett tecken som inte är en bokstav i samlingens språk. Ta bort det eller byt språk.
error_text_too_long: Texten är för lång. Korta den.
error_bad_frame: Ramens mått går inte ihop. De som behöver mätas om är markerade i Inställningar.
error_card_too_large: Kortet är för stort för papperet. Välj större papper eller mät kortet igen.
error_bad_language: >-
  Språkets bokstavslistor stämmer inte överens. Ange varje bokstav en gång, och ange bara
  de bokstäverna som vokaler.
error_unplayable_rules: >-
  Ett spel med de här reglerna går inte att spela klart. Det behövs minst en omgång och ett
  hjul med olika belopp.
error_low_contrast: >-
  En del text är svårläst med temats färger. Gör den ena färgen mörkare eller den andra ljusare.
error_other: Något här behöver rättas.
no_puzzles: Det finns inga gåtor än.
pdfs_not_saved: Pdf-filerna kunde inte sparas i mappen, men du kan hämta dem.
download: Hämta
