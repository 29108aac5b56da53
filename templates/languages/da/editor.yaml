# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Redigerer …
kept_in_browser: Gemt i browseren
download_set: Hent sættet
cancel: Annuller
close: Luk
remove: Fjern
working: Arbejder …
not_done: Det kunne ikke lade sig gøre.
failure: Noget gik galt. Prøv igen.
not_playable: >-
  For at kunne spilles skal sættet have mindst én opgave og ingen fejl. Ret alt, der er markeret
  med rødt.
play_unsaved: Spillet kan først begynde, når sættet er gemt.
ready_to_play: Sættet er gemt og klar til at blive spillet.
undid_puzzle: Ændringen af opgave {number} er fortrudt.
undid_puzzles: Ændringen af opgaverne er fortrudt.
undid_setting: Ændringen af »{name}« er fortrudt.
undid_file: Ændringen af filen er fortrudt.
redid_puzzle: Ændringen af opgave {number} er udført igen.
redid_puzzles: Ændringen af opgaverne er udført igen.
redid_setting: Ændringen af »{name}« er udført igen.
redid_file: Ændringen af filen er udført igen.
puzzle_count:
  one: '{count} opgave'
  other: '{count} opgaver'
faulty_count:
  one: '{count} opgave skal rettes.'
  other: '{count} opgaver skal rettes.'
lost: >-
  Spinsheet er stoppet. Lad siden stå åben, og start Spinsheet igen. Så bliver det, du skriver
  nu, gemt.
taking_over: >-
  Fanen, der kørte Spinsheet, er lukket, så denne fane tager over. Det, du skriver nu, gemmes
  om et øjeblik.
kept_nowhere: Denne browser kan ikke gemme dit arbejde. Hent sættet, før du lukker siden.
cannot_save: Sættet kan ikke gemmes lige nu. Spinsheet bliver ved med at prøve.
cannot_open: Dette sæt kan ikke åbnes.
conflict: >-
  Filen blev ændret et andet sted, mens du arbejdede. Hvilken udgave vil du have? »Fortryd«
  henter den anden tilbage.
both_changed: >-
  Du har ændret dette her, og det er også ændret i filen. Hvilken udgave vil du beholde? Alle
  andre ændringer bevares under alle omstændigheder.
deleted: (slettet)
old_copy: Et andet program har gemt en ældre udgave af sættet, hvor nogle af dine ændringer mangler.
put_back: Gendan mine ændringer
keep_mine: Behold min udgave
take_theirs: Brug den gemte fil
file_gone: Filen er flyttet eller slettet.
save_again: Gem den igen
last_good_kept: >-
  Opgaverne i sættet mangler eller kan ikke læses. Spinsheet har gemt den seneste udgave,
  der virkede.
restore: Gendan den udgave
printed_warning: >-
  Du har allerede lavet PDF’er af dette sæt. Efter denne ændring skal ark {sheet} og de følgende
  udskrives igen.
change_anyway: Ret alligevel
welcome: Lav dit eget drej og gæt-spil
from_list: Fra en liste
from_list_help: Indsæt ord eller udtryk, ét pr. linje. Du kan tage kategorier og ledetråde med.
your_list: Din liste
list_example: 'Dyr: Isbjørn

  Sted: Ved stranden

  Mad: Rødgrød med fløde'
read_list: Indlæs listen
choose_file: Vælg en fil
drop_help: Eller slip en fil her, fx Excel, Word eller ren tekst.
from_ready: Et færdigt sæt
starter: Et lille eksempel
from_nothing: Fra bunden
from_nothing_help: Skriv dine opgaver én ad gangen.
start_empty: Start et tomt sæt
puzzle_language: Opgavernes sprog
needs_fixing: Skal rettes
copy_set: Kopiér {title}
copy_of: '{title} (kopi)'
licences: Licenser
open_file: Åbn et gemt sæt
check_list: Ser det rigtigt ud?
no_list: Der blev ikke fundet nogen liste med opgaver.
which_reading: Listen kan læses på flere måder. Vælg den rigtige.
column: Kolonne {number}
has_header: Første række indeholder overskrifter
language_in_doubt: Sproget kunne ikke genkendes. Vælg det selv.
left_out: Udeladte linjer
make_set: Opret sættet
add_to_set: Føj til sættet
added_count:
  one: '{count} opgave blev tilføjet.'
  other: '{count} opgaver blev tilføjet.'
category: Kategori
answer: Svar
hint: Ledetråd
difficulty: Sværhedsgrad
difficulty_of: Sværhedsgrad {number} af 100
sheet_number: Ark {number}
puzzle_number: Opgave {number}
printed: Udskrevet
changed_since_printing: Ændret siden udskrivning
type_here: Skriv en opgave
move_row: Træk for at flytte
insert_row: Tilføj en opgave nedenfor
puzzle_deleted: Opgave {number} er slettet.
add_picture: Tilføj et billede
change_picture: Skift billede
remove_picture: Fjern billedet
pictures_help: >-
  Slip et billede på en opgave. Slipper du flere, havner hvert af dem på den opgave, filen
  er opkaldt efter.
adding_pictures: Tilføjer billede {number} af {total} …
pictures_added: 'Tilføjede billeder: {number} af {total}.'
pictures_unmatched: >-
  Ingen opgave passer til {names}. Opkald hver fil efter svaret, eller slip den på opgaven.
pictures_hidden: Vis først svarene for at føje billeder til disse opgaver.
add_list: Tilføj en liste
arrange: Fordel opgaverne jævnt
arrange_help: >-
  Flytter rundt på opgaverne, så hvert ark har blandede kategorier og er omtrent lige så svært
  som de andre.
arrange_rest: Kun ark, der ikke er udskrevet
already_arranged: Opgaverne er allerede fordelt så jævnt som muligt.
hide_answers: Skjul svar
answers_hidden: Svarene er skjult.
hidden_cannot_change: Vis først svarene for at ændre denne opgave.
show_answers: Vis svar
hidden_problem: denne opgave skal rettes; vis svarene for at se hvorfor
find: Søg
not_found: Intet blev fundet.
show_next: Gå til næste fejl
split_all: Del lange ord
no_split: Orddeling er ikke nok. Forkort opgaverne, eller brug en større tavle.
fit_board: Brug en tavle, der passer
fit_board_help: Hvis du skifter tavle, passer arkene ikke til en ramme, du allerede har.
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
credit: Lavet af
edition: Udgave
edition_help: For eksempel 2 eller Forår.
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
call_digits: Skjul cifre, så spillerne gætter dem ligesom konsonanter
first_number: Den første opgaves nummer
first_number_help: Slutter opgaverne i dit brætspil ved 96, så skriv 97.
paper: Papir
board: Tavle
board_classic: Som brætspillet
board_growing: Vokser efter behov
board_tv: Som på tv
own: Egen skabelon
own_number: Egen ({number})
measured_for: Målt til {title}
in_file: Disse indstillinger står i filen {name}. Ret dem der.
board_rows: Antal felter i hver række
type_rows: 'Skriv 1 til {rows} tal, hvert fra 1 til {squares}. For eksempel: 12 14 14 12.'
type_whole_number: Skriv et helt tal fra {least} til {most}, kun med cifre.
type_length: Skriv en længde fra {least} til {most} mm.
type_first_number: >-
  Et ark har fire opgaver, så skriv 1, 5, 9 og så videre. De nærmeste er {lower} og {higher}.
type_currency: Vis, hvordan 100 skrives, for eksempel 100 kr. eller 100 €.
own_frame: Mål rammen i dit brætspil
own_frame_help: >-
  Læg et af spillets originale opgavekort med forsiden op, og mål det i millimeter. Bogstaverne
  A til N står på tegningen.
to_scale: Dit kort, målfast
clash_too_wide: Lågerne stikker ud over kortets side. Mål {letters} igen.
clash_too_tall: Lågerne stikker ud over kortets bund. Mål {letters} igen.
clash_label_outside: Kategorietiketten stikker ud over kortet. Mål {letters} igen.
clash_windows: Lågerne overlapper hinanden. Mål {letters} igen.
clash_label: Kategorietiketten overlapper lågerne. Mål {letters} igen.
clash_turned: >-
  Hver side af kortet har endnu en opgave, som står på hovedet, og de to overlapper. Mål {letters}
  igen.
clash_small_window: En låge er for lille til et bogstav. Mål {letters} igen.
clash_small_label: Kategorietiketten er for lille til at skrive i. Mål {letters} igen.
clash_paper: Kortet er for stort til papiret. Mål {letters} igen, eller vælg større papir.
keep_measuring: "Mål videre. Du mangler: {letters}."
frame_card: Kortet
frame_first_window: Afstand til den første låge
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
rules_lesson: Lektion
rules_lesson_help: Alle opgaver spilles, og alle hold beholder deres point.
rules_race: Kapløb
rules_race_help: Bogstaverne vises ét ad gangen, og alle svarer samtidig.
rules_classroom: Skoleklasse
rules_classroom_help: Point i stedet for penge, mange hold og ingen »Fallit«.
rounds: Runder
round_number: Runde {number}
add_round: Tilføj en runde
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Felt {number}
add_wedge: Tilføj et felt
amount: Beløb
wedge_label: Tekst
per_hidden_letter: pr. skjult bogstav
prizes: Præmier
prizes_help: Én pr. linje i den rækkefølge, de vindes. Hjulet får automatisk præmiefelter.
prices: Priser og tidsgrænser
vowel_price: Pris for en vokal
minimum_win: Mindste gevinst i en runde
currency: Valuta (for eksempel 100 kr.)
tokens: Antal brikker til »Ekstra tur«
seconds_letter: Sekunder til et bogstav
seconds_solve: Sekunder til at løse
call_vowels: Vokaler er gratis og nævnes ligesom konsonanter
one_letter: Kun ét bogstav pr. tur
all_bank: Alle beholder det, de tjener i en runde, uanset hvem der løser opgaven
opening_spin: Drej om, hvem der begynder
repeat: Gentag runderne, til alle opgaver er spillet
token_saves_money: En brik giver de penge tilbage, man mistede på »Fallit«
tokens_carry_over: Brikker gemmes fra runde til runde
edit_text: Rediger som tekst
broken: Der er en fejl i filen. Ret den her, så kommer dine opgaver tilbage.
file_text: Filens tekst
line_number: Linje {number}
no_faults: Filen har ingen fejl.
in_english: Detaljer på engelsk
error_cannot_read: >-
  En fil mangler eller kan ikke åbnes. Tjek navnet, og at den ligger i samme mappe som sættet.
error_cannot_write: >-
  Filen kan ikke gemmes. Luk den i andre programmer, og tjek, at den ikke er skrivebeskyttet,
  og at disken ikke er fuld.
error_cannot_edit: >-
  Ændringen kan ikke laves her uden at ændre noget andet. Lav den under »Rediger som tekst«
  i Indstillinger.
error_empty_file: Filen er tom. Gå tilbage til opgaverne, og tilføj nogle.
error_not_text: Dette er ikke en tekstfil. Vælg sættets egen fil, hvis navn ender på .yaml.
error_bad_encoding: >-
  Nogle bogstaver i filen kan ikke læses. Åbn den i et tekstprogram, og gem den som UTF-8.
error_not_utf8: >-
  Filen har en gammel tegnkodning. Ser et bogstav forkert ud, så åbn filen i et tekstprogram,
  og gem den som UTF-8.
error_over_limit: Dette er for stort eller for langt til Spinsheet. Forkort det, eller del det i to.
error_yaml_syntax: >-
  Linjen kan ikke læses. Tjek den og linjen ovenover: Skriv hver opgave som »- Kategori: svar«,
  og luk alle parenteser og anførselstegn.
error_bad_indentation: >-
  Linjen begynder med en tabulator eller et usædvanligt mellemrum. Ryk kun ind med mellemrumstasten.
error_needs_quotes: >-
  Teksten har et tegn med særlig betydning, fx # eller :. Sæt hele teksten mellem to "-tegn.
error_swallowed_lines: >-
  Linjerne nedenfor læses som en del af denne tekst. Luk anførselstegnene, og ryk alle opgaver
  lige langt ind.
error_newer_format: >-
  Sættet er lavet med en nyere version af Spinsheet. Opdater Spinsheet for at åbne det.
error_unknown_key: >-
  Spinsheet kender ikke ordet før kolonet. Tjek stavning og indrykning, eller slet linjen.
error_repeated_key: >-
  Dette står to gange. Slet det ene. Begynder der en ny opgave her, så sæt en bindestreg foran.
error_missing_key: >-
  Her mangler noget nødvendigt. Et sæt skal have linjen »puzzles:«, og en tavle skal have
  »rows:«.
error_bad_value: Værdien kan ikke bruges her. Ret den, eller slet den for at få standardværdien.
error_bad_number: >-
  Tallet kan ikke læses. Skriv det kun med cifre og med punktum som decimaltegn: 1000 eller
  22.5.
error_unknown_template: >-
  Ingen tavler, sprog, regler eller temaer har dette navn. Vælg i Indstillinger.
error_unprintable_character: >-
  Her er et tegn, som er usynligt eller ikke kan udskrives. Fjern det, eller skriv teksten
  igen.
error_not_in_language: >-
  Her er et tegn, som ikke er et bogstav på sættets sprog. Fjern det, eller skift sprog.
error_text_too_long: Teksten er for lang. Forkort den.
error_bad_frame: >-
  Rammens mål passer ikke sammen. De mål, der skal tages igen, er markeret i Indstillinger.
error_card_too_large: Kortet er for stort til papiret. Vælg større papir, eller mål kortet igen.
error_bad_language: >-
  Sprogets bogstavlister stemmer ikke overens. Angiv hvert bogstav én gang, og angiv kun de
  bogstaver som vokaler.
error_unplayable_rules: >-
  Et spil med disse regler kan ikke spilles færdigt. Der skal være mindst én runde og et hjul
  med forskellige beløb.
error_low_contrast: >-
  Noget af teksten er svær at læse i temaets farver. Gør den ene farve mørkere eller den anden
  lysere.
error_other: Noget her skal rettes.
no_puzzles: Der er ingen opgaver endnu.
pdfs_not_saved: PDF’erne kunne ikke gemmes i mappen, men du kan hente dem.
download: Hent
