my_sets: Mine sett
puzzles: Oppgaver
settings: Innstillinger
print: Utskrift
play: Spill
undo: Angre
redo: Gjør om
menu_language: Menyspråk
saved: Lagret
saving: Lagrer …
not_saved: Ikke lagret
kept_in_browser: Lagret i nettleseren
download_set: Last ned settet
cancel: Avbryt
close: Lukk
remove: Fjern
working: Jobber …
not_done: Det gikk dessverre ikke.
failure: Noe gikk galt. Prøv igjen.
not_playable: >-
  For å spille må settet ha minst én oppgave og ingen feil. Rett det som er merket med rødt.
puzzle_count:
  one: "{count} oppgave"
  other: "{count} oppgaver"
faulty_count:
  one: "{count} oppgave må rettes."
  other: "{count} oppgaver må rettes."
lost: >-
  Spinsheet har stoppet. La denne siden stå åpen, og start Spinsheet på nytt. Da blir det du skriver
  nå, lagret.
kept_nowhere: Denne nettleseren kan ikke lagre arbeidet ditt. Last ned settet før du lukker siden.
cannot_save: Settet kan ikke lagres akkurat nå. Spinsheet fortsetter å prøve.
cannot_open: Dette settet kan ikke åpnes.
conflict: >-
  Filen ble endret et annet sted mens du redigerte. Hvilken versjon vil du beholde? Du kan få
  tilbake den andre med «Angre».
keep_mine: Behold min versjon
take_theirs: Bruk versjonen i filen
file_gone: Filen er flyttet eller slettet.
save_again: Lagre den på nytt
last_good_kept: >-
  Oppgavene i dette settet mangler eller kan ikke leses. Spinsheet har tatt vare på den siste
  versjonen som virket.
restore: Gjenopprett den versjonen
printed_warning: >-
  Du har allerede laget PDF-filer av dette settet. Hvis du gjør denne endringen, må du skrive ut ark
  {sheet} og arkene etter det på nytt.
change_anyway: Endre likevel

welcome: Lag ditt eget ordspill med lykkehjul
from_list: Fra en liste
from_list_help: >-
  Lim inn ord eller uttrykk, ett på hver linje. Du kan ta med kategorier og ledetråder.
your_list: Listen din
list_example: "Dyr: Isbjørn\nSted: På fjellet\nMat: Vafler med brunost"
read_list: Les inn listen
choose_file: Velg en fil
drop_help: Eller dra en fil hit, for eksempel en Excel-, Word- eller tekstfil.
from_ready: Et ferdig sett
from_ready_help: Løsningene er skjult, så du kan spille selv også.
starter: Et lite eksempel
from_nothing: Skriv selv
from_nothing_help: Skriv inn oppgavene én etter én.
start_empty: Start et tomt sett
puzzle_language: Språk i oppgavene
needs_fixing: Må rettes
copy_set: Kopier {title}
copy_of: "{title} (kopi)"
licences: Lisenser
open_file: Åpne et lagret sett

check_list: Ser dette riktig ut?
no_list: Spinsheet fant ingen liste med oppgaver der.
which_reading: Listen kan tolkes på flere måter. Velg den som ser riktig ut.
columns: Kolonner
column: Kolonne {number}
not_used: Brukes ikke
has_header: Første rad er overskrifter
language_in_doubt: Spinsheet kjente ikke igjen språket. Velg det selv.
left_out: Linjer som ble hoppet over
more_count:
  one: Og {count} oppgave til.
  other: Og {count} oppgaver til.
make_set: Lag settet
add_to_set: Legg til i settet
added_count:
  one: "{count} oppgave ble lagt til."
  other: "{count} oppgaver ble lagt til."

category: Kategori
answer: Løsning
hint: Ledetråd
difficulty: Vanskegrad
difficulty_of: Vanskegrad {number} av 100
sheet_number: Ark {number}
puzzle_number: Oppgave {number}
printed: Skrevet ut
changed_since_printing: Endret etter utskrift
type_here: Skriv en oppgave
move_row: Dra for å flytte
insert_row: Legg til en oppgave under
add_list: Legg til liste
arrange: Fordel oppgavene jevnt
arrange_help: >-
  Endrer rekkefølgen, slik at hvert ark får ulike kategorier og blir omtrent like vanskelig som de
  andre.
arrange_rest: Bare arkene som ikke er skrevet ut
already_arranged: Oppgavene kan ikke fordeles jevnere enn dette.
hide_answers: Skjul løsningene
answers_hidden: Løsningene er skjult.
show_answers: Vis løsningene
hidden_problem: denne oppgaven må rettes. Vis løsningene for å se hvorfor.
find: Søk
not_found: Ingen treff.
show_next: Gå til neste feil
split_all: Del lange ord
no_split: Det holder ikke å dele ordene. Kort ned oppgavene, eller bruk en større tavle.
fit_board: Bruk en tavle som passer
fit_board_help: Hvis du bytter tavle, passer ikke arkene i en ramme du har fra før.
no_board: Ingen tavle er stor nok til alle oppgavene. Kort ned de lengste.
too_long: For lang for tavlen
settings_faulty: En innstilling må rettes.
fill_sheet:
  one: Legg til {count} oppgave for å fylle det siste arket.
  other: Legg til {count} oppgaver for å fylle det siste arket.
key_next: Neste oppgave
key_move: Flytt oppgaven
key_break: Begynn på ny rad på tavlen

look: Utseende
title: Tittel
picture: Bilde
choose_picture: Velg et bilde
no_picture: Bildet kunne ikke leses.
cover: Forsiden
theme: Tema
theme_bright: Fargerik
theme_ink_saver: Spar blekk
theme_large_print: Stor skrift
theme_party: Fest
theme_wedding: Bryllup
theme_christmas: Jul
keep_case: Behold små bokstaver slik du skrev dem
call_digits: Skjul sifrene, så spillerne må gjette dem som konsonanter
first_number: Nummer på første oppgave
first_number_help: Hvis oppgavene i brettspillet ditt slutter på 96, skriver du 97.
paper: Papir
board: Tavle
board_classic: Som i brettspillet
board_tv: Som på TV
own: Egendefinert
in_file: Disse innstillingene ligger i filen {name}. Rediger den filen for å endre dem.
board_rows: Antall ruter i hver rad
own_frame: Mål rammen i brettspillet ditt
own_frame_help: >-
  Legg et av de originale oppgavekortene med forsiden opp, og mål i millimeter. Bokstavene A til N
  viser til tegningen.
to_scale: Kortet ditt, i målestokk
frame_faulty: >-
  Målene passer ikke sammen ennå. Hver side av kortet har to oppgaver, den ene opp ned. På tegningen
  i målestokk må ingenting overlappe eller stikke utenfor kortet.
frame_card: Kortet
frame_first_window: Avstand til første luke
frame_pitch: Fra én luke til den neste
frame_window: Én luke
frame_mark: Merket under en luke
frame_label: Kategorifeltet
width: Bredde
height: Høyde
left: Fra venstre
top: Fra toppen
across: Bortover
down: Nedover
gap: Mellomrom
rules: Regler
rules_classic: Klassisk
rules_classic_help: Fire runder, som i brettspillet.
rules_deluxe: Deluxe
rules_deluxe_help: Beløpene øker for hver runde.
rules_tv: TV
rules_tv_help: Med kappgjetting og finale.
rules_lesson: Skoletime
rules_lesson_help: Alle oppgavene spilles, og alle lag beholder poengene sine.
rules_race: Kappløp
rules_race_help: Bokstavene kommer én og én, og alle svarer samtidig.
rules_classroom: Klasserom
rules_classroom_help: Poeng i stedet for penger, mange lag og ingen konkurs.
rounds: Runder
round_number: Runde {number}
add_round: Legg til en runde
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Felt {number}
add_wedge: Legg til et felt
amount: Beløp
wedge_label: Tekst
prices: Priser og tidsfrister
vowel_price: Pris for en vokal
minimum_win: Minstegevinst per runde
currency: Valuta (skriv for eksempel 100 kr)
tokens: Antall «Ekstra snurr»-brikker
seconds_letter: Sekunder på å si en bokstav
seconds_solve: Sekunder på å løse oppgaven
call_vowels: Vokaler er gratis og gjettes som konsonanter
one_letter: Bare én bokstav per tur
all_bank: Alle beholder det de tjener i en runde, uansett hvem som løser den
opening_spin: Snurr om hvem som begynner
repeat: Gjenta rundene til alle oppgavene er spilt
token_saves_money: En brikke gir tilbake pengene du mistet på «Konkurs»
tokens_carry_over: Spillerne beholder brikkene fra runde til runde

edit_text: Rediger som tekst
broken: Det er en feil i filen. Rett den her for å få tilbake oppgavene.
file_text: Teksten i filen
line_number: Linje {number}
no_faults: Filen har ingen feil.

goal: Hva vil du gjøre?
goal_tonight: Spille i kveld
goal_tonight_help: Noen få sider på vanlig papir, uten klipping. Du trenger bare en blyant og en binders.
goal_refill: Lage nye ark til spillet jeg har
goal_refill_help: Oppgaveark til rammen din, og et hefte som hører til.
goal_whole: Lage hele spillet
goal_whole_help: Ramme, hjul, penger, ark og hefte.
goal_frameless: Spille uten ramme
goal_frameless_help: Tavler å skrive på, hjul, poengblokker og et hefte til programlederen.
goal_worksheets: Dele ut arbeidsark
goal_worksheets_help: Oppgaver å løse med blyant, og fasit i en egen fil.
measure_first: Arkene må passe til rammen din, så mål den først.
printer: Kan skriveren skrive ut på begge sider?
duplex_auto: Ja, automatisk
duplex_manual: Ja, hvis jeg snur papiret
duplex_none: Nei, bare på én side
more_choices: Flere valg
parts: Hva som skal skrives ut
players: Antall spillere
flip_long: Jeg snur papiret om langsiden
back_right: Flytt baksidene mot høyre (mm)
back_down: Flytt baksidene ned (mm)
no_puzzles: Det er ingen oppgaver ennå.
you_need: Du trenger
paper_count:
  one: "{count} papirark"
  other: "{count} papirark"
card_count:
  one: "{count} kartongark"
  other: "{count} kartongark"
page_count:
  one: "{count} side"
  other: "{count} sider"
decoys_help: Arkene ser rotete ut med vilje. I rammen vises bare oppgavens egne bokstaver.
page_number: Side {number}
earlier_pages: Forrige sider
later_pages: Neste sider
make_pdfs: Lag PDF-filene
pdfs_ready: PDF-filene er klare.
pdfs_in: De er også lagret i {folder}
pdfs_not_saved: PDF-filene kunne ikke lagres i mappen, men du kan laste dem ned.
stale_pdfs: "Disse eldre PDF-filene i samme mappe stemmer ikke lenger med settet, så ikke skriv dem ut: {names}"
download: Last ned
actual_size: Skriv ut i faktisk størrelse (100 %). Ikke velg «tilpass til siden».
step_one_sided: Skriv ut på én side.
step_two_sided_short: Skriv ut på begge sider, vendt om kortsiden.
step_two_sided_long: Skriv ut på begge sider, vendt om langsiden.
step_on_the_backs: Skriv ut på baksiden av sidene du nettopp skrev ut.
step_plain_paper: Bruk vanlig papir.
step_card: Bruk kartong på minst 160 g/m².
step_card_for_pages: Bruk kartong på minst 160 g/m² til side {first}–{last}, og vanlig papir til resten.
step_one_card_a_page: >-
  Hvert ark blir to kort med to oppgaver på hvert. Der reglene sier at du skal vende arket, tar du
  det andre kortet.
step_cut_at_marks: Klipp etter hjørnemerkene.
step_fold_and_staple: Brett bunken på midten, og stift den.
step_fold_in_bundles: "Brett og stift i småhefter, med så mange ark i hvert: {bundles}."
step_staple_the_edge: Stift langs venstre kant.
step_follow_first_page: Første side forklarer hvordan du setter det sammen.
step_test_first: Skriv ut denne testen først.
step_shows_answers: Denne filen viser løsningene.
