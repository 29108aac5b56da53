# Translated by a model, and not yet checked by a native speaker.
my_sets: Mine sæt
puzzles: Opgaver
settings: Indstillinger
print: Udskriv
play: Spil
undo: Fortryd
redo: Gentag
menu_language: Menuernes sprog
saved: Gemt
saving: Gemmer …
not_saved: Ikke gemt
kept_in_browser: Gemt i browseren
download_set: Hent sættet
cancel: Annuller
close: Luk
remove: Fjern
working: Arbejder …
not_done: Det kunne ikke lade sig gøre.
failure: Noget gik galt. Prøv igen.
not_playable: Sættet kan spilles, når det har opgaver, og ingen af dem skal rettes.
puzzle_count:
  one: "{count} opgave"
  other: "{count} opgaver"
faulty_count:
  one: "{count} opgave skal rettes."
  other: "{count} opgaver skal rettes."
lost: >-
  Spinsheet er stoppet. Start det igen, og lad siden stå åben. Det, du skriver, bevares indtil da.
kept_nowhere: Denne browser kan ikke gemme dit arbejde. Hent sættet, før du lukker siden.
cannot_save: Sættet kan ikke gemmes lige nu. Spinsheet bliver ved med at prøve.
cannot_open: Dette sæt kan ikke åbnes.
conflict: >-
  Filen blev ændret et andet sted, mens du arbejdede. Hvilken udgave vil du have? »Fortryd« henter
  den anden tilbage.
keep_mine: Behold min
take_theirs: Brug filens
file_gone: Filen er flyttet eller slettet.
save_again: Gem den igen
printed_warning: >-
  Du har allerede lavet PDF’er af dette sæt. Efter denne ændring skal ark {sheet} og de følgende
  udskrives igen.
change_anyway: Ret alligevel
welcome: Lav dit eget drej og gæt-spil
from_list: Fra en liste
from_list_help: Ord eller udtryk, ét pr. linje. De må gerne have kategorier eller ledetråde.
your_list: Din liste
list_example: "Dyr: Isbjørn\nSted: Ved stranden\nMad: Rødgrød med fløde"
read_list: Indlæs listen
choose_file: Vælg en fil
drop_help: Eller slip en fil her, fx Excel, Word eller ren tekst.
from_ready: Et færdigt sæt
from_ready_help: Svarene forbliver skjult, så du selv kan spille med.
starter: Et lille eksempel
from_nothing: Fra bunden
from_nothing_help: Skriv dine opgaver én ad gangen.
start_empty: Start et tomt sæt
puzzle_language: Opgavernes sprog
needs_fixing: Skal rettes
copy_set: Kopiér {title}
copy_of: "{title} (kopi)"
licences: Licenser
open_file: Åbn en fil med et sæt
check_list: Ser det rigtigt ud?
no_list: Der blev ikke fundet nogen liste med opgaver.
which_reading: Listen kan læses på flere måder. Vælg den rigtige.
columns: Kolonner
column: Kolonne {number}
not_used: Bruges ikke
has_header: Første række er kolonnernes navne
language_in_doubt: Sproget kunne ikke genkendes. Vælg det selv.
left_out: Udeladte linjer
more_count:
  one: Og {count} opgave mere.
  other: Og {count} opgaver mere.
make_set: Opret sættet
add_to_set: Føj til sættet
added_count:
  one: "{count} opgave blev tilføjet."
  other: "{count} opgaver blev tilføjet."
category: Kategori
answer: Svar
hint: Ledetråd
difficulty: Sværhedsgrad
difficulty_of: Sværhedsgrad {number} af 100
sheet_number: Ark {number}
puzzle_number: Opgave {number}
printed: Udskrevet
type_here: Skriv en opgave
move_row: Flyt
insert_row: Tilføj en opgave nedenfor
add_list: Tilføj en liste
arrange: Fordel opgaverne jævnt
arrange_help: >-
  Flytter rundt på opgaverne, så hvert ark har blandede kategorier og er omtrent lige så svært som
  de andre.
arrange_rest: Kun ark, der ikke er udskrevet
already_arranged: Opgaverne er allerede fordelt så jævnt som muligt.
hide_answers: Skjul svar
answers_hidden: Svarene er skjult.
show_answers: Vis svar
hidden_problem: denne opgave skal rettes; vis svarene for at se hvorfor
find: Søg
not_found: Intet blev fundet.
show_next: Vis den næste
split_all: Del lange ord
no_split: Orddeling er ikke nok. Forkort opgaverne, eller brug en større tavle.
fit_board: Brug en tavle, der passer
fit_board_help: En anden tavle passer ikke til en ramme, du allerede har.
no_board: Ingen tavle kan rumme dem alle. Forkort de længste opgaver.
too_long: For lang til tavlen
settings_faulty: En indstilling skal rettes.
fill_sheet:
  one: Tilføj {count} opgave mere for at fylde det sidste ark.
  other: Tilføj {count} opgaver mere for at fylde det sidste ark.
key_next: Næste opgave
key_move: Flyt opgaven
key_break: Ny række på tavlen
look: Udseende
title: Titel
picture: Billede
choose_picture: Vælg et billede
no_picture: Billedet kunne ikke læses.
cover: Omslaget
theme: Tema
theme_bright: Farverigt
theme_ink_saver: Spar blæk
theme_large_print: Stor skrift
theme_party: Fest
theme_wedding: Bryllup
theme_christmas: Jul
keep_case: Vis små bogstaver, som de er skrevet
call_digits: Skjul cifre, og nævn dem ligesom konsonanter
first_number: Den første opgaves nummer
first_number_help: Slutter din æske ved 96, så skriv 97 for at fortsætte.
paper: Papir
board: Tavle
board_classic: Som brætspillet
board_tv: Som på tv
own: Egen skabelon
in_file: Dette står i filen {name}. Ret det der.
board_rows: Låger i hver række
own_frame: Mål rammen fra din æske
own_frame_help: >-
  Læg et af æskens egne kort med forsiden op, og mål i millimeter. Bogstaverne henviser til
  tegningen.
to_scale: Dit kort, målfast
frame_faulty: >-
  Målene passer ikke sammen endnu. Hver side af kortet har to opgaver, den ene på hovedet. På den
  målfaste tegning må intet overlappe eller gå ud over kortet.
frame_card: Kortet
frame_first_window: Til den første låge
frame_pitch: Fra låge til låge
frame_window: En låge
frame_mark: Mærket under en låge
frame_label: Kategoriens etiket
width: Bredde
height: Højde
left: Fra venstre
top: Fra toppen
across: Vandret
down: Lodret
gap: Afstand
rules: Regler
rules_classic: Klassisk
rules_classic_help: Fire runder, som i brætspillet.
rules_deluxe: Deluxe
rules_deluxe_help: Højere beløb for hver runde.
rules_tv: Tv
rules_tv_help: Buzzerrunder og en bonusrunde.
rules_classroom: Skoleklasse
rules_classroom_help: Point, mange hold og ingen fallit.
rounds: Runder
round_number: Runde {number}
add_round: Tilføj en runde
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Felt {number}
add_wedge: Tilføj et felt
amount: Beløb
wedge_label: Tekst
prices: Priser og tid
vowel_price: Pris for en vokal
minimum_win: Mindste gevinst i en runde
currency: Valuta (for eksempel 100 kr.)
tokens: Brikker til Ekstra tur
seconds_letter: Sekunder til et bogstav
seconds_solve: Sekunder til at løse
call_vowels: Vokaler nævnes ligesom konsonanter
one_letter: Kun ét bogstav pr. tur
token_saves_money: En brik giver det tilbage, som Fallit tog
tokens_carry_over: Brikker gemmes fra runde til runde
edit_text: Rediger som tekst
broken: Der er en fejl i filen. Ret den her, så kommer dine opgaver tilbage.
file_text: Filens tekst
line_number: Linje {number}
no_faults: Filen har ingen fejl.
no_puzzles: Der er ingen opgaver endnu.
pdfs_not_saved: PDF’erne kunne ikke gemmes i mappen, men du kan hente dem.
download: Hent
