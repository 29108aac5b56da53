my_sets: Mine sett
puzzles: Oppgaver
settings: Innstillinger
print: Utskrift
play: Spill
undo: Angre
redo: Gjør om
menu_language: Språk i menyene
saved: Lagret
saving: Lagrer …
not_saved: Ikke lagret
kept_in_browser: Lagret i nettleseren
download_set: Last ned settet
cancel: Avbryt
close: Lukk
remove: Fjern
working: Arbeider …
not_done: Det lot seg ikke gjøre.
failure: Noe gikk galt. Prøv igjen.
not_playable: Settet kan spilles når det har oppgaver og ingen av dem må endres.
puzzle_count:
  one: "{count} oppgave"
  other: "{count} oppgaver"
faulty_count:
  one: "{count} oppgave må endres."
  other: "{count} oppgaver må endres."
lost: Spinsheet har stoppet. Start det igjen, og la denne siden stå åpen. Det du skriver, blir tatt vare på så lenge.
kept_nowhere: Denne nettleseren kan ikke ta vare på arbeidet ditt. Last ned settet før du lukker siden.
cannot_save: Settet kan ikke lagres akkurat nå. Spinsheet prøver videre.
cannot_open: Dette settet kan ikke åpnes.
conflict: Filen ble endret et annet sted mens du arbeidet. Hvilken utgave vil du ha? «Angre» henter tilbake den andre.
keep_mine: Behold min
take_theirs: Bruk filens
file_gone: Filen er flyttet eller slettet.
save_again: Lagre den på nytt
last_good_kept: Oppgavene i dette settet mangler eller kan ikke leses. Spinsheet har tatt vare på den siste versjonen som virket.
restore: Hent den tilbake
printed_warning: Du har allerede laget PDF-er av dette settet. Etter denne endringen må ark {sheet} og arkene etter det skrives ut på nytt.
change_anyway: Endre likevel

welcome: Lag ditt eget hjulspill
from_list: Fra en liste
from_list_help: Ord eller uttrykk, ett på hver linje. De kan ha kategorier eller ledetråder.
your_list: Listen din
list_example: "Dyr: Isbjørn\nSted: På fjellet\nMat: Vafler med brunost"
read_list: Les listen
choose_file: Velg en fil
drop_help: Eller slipp en fil her, for eksempel Excel, Word eller ren tekst.
from_ready: Et ferdig sett
from_ready_help: Svarene er skjult, så du kan være med og spille.
starter: Et lite eksempel
from_nothing: Fra bunnen av
from_nothing_help: Skriv inn oppgavene én etter én.
start_empty: Start et tomt sett
puzzle_language: Oppgavenes språk
needs_fixing: Må rettes
copy_set: Kopier {title}
copy_of: "{title} (kopi)"
licences: Lisenser
open_file: Åpne filen til et sett

check_list: Ser dette riktig ut?
no_list: Det ble ikke funnet noen liste med oppgaver der.
which_reading: Listen kan leses på flere måter. Velg den riktige.
columns: Kolonner
column: Kolonne {number}
not_used: Brukes ikke
has_header: Første rad er overskrifter
language_in_doubt: Språket lot seg ikke gjette. Velg det selv.
left_out: Linjer som ikke blir med
more_count:
  one: Og {count} oppgave til.
  other: Og {count} oppgaver til.
make_set: Lag settet
add_to_set: Legg til i settet
added_count:
  one: "{count} oppgave ble lagt til."
  other: "{count} oppgaver ble lagt til."

category: Kategori
answer: Svar
hint: Ledetråd
difficulty: Vanskegrad
difficulty_of: Vanskegrad {number} av 100
sheet_number: Ark {number}
puzzle_number: Oppgave {number}
printed: Skrevet ut
type_here: Skriv en oppgave
move_row: Flytt
insert_row: Legg til en oppgave under
add_list: Legg til liste
arrange: Jevn ut arkene
arrange_help: Stokker om oppgavene, så hvert ark får ulike kategorier og blir omtrent like vanskelig som de andre.
arrange_rest: Bare arkene som ikke er skrevet ut
already_arranged: Arkene er allerede så jevne som de kan bli.
hide_answers: Skjul svarene
answers_hidden: Svarene er skjult.
show_answers: Vis svarene
hidden_problem: denne oppgaven må endres; vis svarene for å se hvorfor
find: Søk
not_found: Ingen treff.
show_next: Vis neste
split_all: Del lange ord
no_split: Det holder ikke å dele ordene. Kort ned oppgavene, eller bruk en større tavle.
fit_board: Bruk en tavle som passer
fit_board_help: En annen tavle passer ikke i en ramme som du har fra før.
no_board: Ingen tavle har plass til alle. Kort ned de lengste oppgavene.
too_long: For lang for tavlen
settings_faulty: En innstilling må endres.
fill_sheet:
  one: Legg til {count} oppgave for å fylle det siste arket.
  other: Legg til {count} oppgaver for å fylle det siste arket.
key_next: Neste oppgave
key_move: Flytt oppgaven
key_break: Ny rad på tavlen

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
keep_case: Vis små bokstaver slik de er skrevet
call_digits: Skjul sifrene, og gjett på dem som på konsonanter
first_number: Nummer på første oppgave
first_number_help: Skriv 97 for å fortsette etter en eske som slutter på 96.
paper: Papir
board: Tavle
board_classic: Som i brettspillet
board_tv: Som på TV
own: Egen
in_file: Dette ligger i filen {name}. Endre det der.
board_rows: Luker i hver rad
own_frame: Mål rammen i esken din
own_frame_help: Legg et av eskens egne kort med forsiden opp, og mål i millimeter. Bokstavene er de samme som på tegningen.
to_scale: Kortet ditt, i målestokk
frame_faulty: >-
  Målene passer ikke sammen ennå. Hver side av kortet har to oppgaver, den ene opp ned. På
  tegningen i målestokk må ingenting overlappe eller gå utenfor kortet.
frame_card: Kortet
frame_first_window: Til første luke
frame_pitch: Fra luke til luke
frame_window: En luke
frame_mark: Merket under en luke
frame_label: Feltet for kategorien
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
rules_deluxe_help: Høyere beløp for hver runde.
rules_tv: TV
rules_tv_help: Kapprunder og en finale.
rules_classroom: Klasserom
rules_classroom_help: Poeng, mange lag og ingen konkurs.
rounds: Runder
round_number: Runde {number}
add_round: Legg til en runde
wheel: Hjul
wheel_number: Hjul {number}
wedge_number: Felt {number}
add_wedge: Legg til et felt
amount: Beløp
wedge_label: Tekst
prices: Priser og tid
vowel_price: Pris på en vokal
minimum_win: Minste gevinst i en runde
currency: Slik skrives 100
tokens: Frispinn-brikker
seconds_letter: Sekunder til en bokstav
seconds_solve: Sekunder til å løse
call_vowels: Vokaler gjettes som konsonanter
one_letter: Bare én bokstav per tur
token_saves_money: En brikke gir tilbake det Konkurs tok
tokens_carry_over: Brikker beholdes fra runde til runde

edit_text: Rediger som tekst
broken: Det er en feil i filen. Rett den her, så kommer oppgavene tilbake.
file_text: Teksten i filen
line_number: Linje {number}
no_faults: Filen har ingen feil.

goal: Hva vil du gjøre?
goal_refill: Fylle på esken min
goal_refill_help: Nye ark til rammen din, og heftet til dem.
goal_whole: Lage hele spillet
goal_whole_help: Ramme, hjul, penger, ark og hefte.
goal_frameless: Spille uten ramme
goal_frameless_help: Tavler å skrive på, og et hefte til programlederen.
goal_worksheets: Dele ut arbeidsark
goal_worksheets_help: Oppgaver å løse med blyant, og fasit.
measure_first: Arkene må passe til rammen din, så mål den først.
printer: Kan skriveren skrive ut på begge sider?
duplex_auto: Ja, automatisk
duplex_manual: Hvis jeg snur papiret
duplex_none: Nei, bare på én side
more_choices: Flere valg
parts: Deler som skrives ut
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
make_pdfs: Lag PDF-ene
pdfs_ready: PDF-ene er klare.
pdfs_in: De er også lagret i {folder}
pdfs_not_saved: PDF-ene kunne ikke lagres i mappen, men du kan laste dem ned.
download: Last ned
actual_size: Skriv ut i faktisk størrelse (100 %), aldri «tilpass til siden».
step_one_sided: Skriv ut på én side.
step_two_sided_short: Skriv ut på begge sider, vendt om kortsiden.
step_two_sided_long: Skriv ut på begge sider, vendt om langsiden.
step_on_the_backs: Skriv ut på baksiden av de forrige arkene.
step_plain_paper: Bruk vanlig papir.
step_card: Bruk kartong på minst 160 g/m².
step_card_for_pages: Bruk kartong på minst 160 g/m² til side {first}–{last}, og vanlig papir til resten.
step_one_card_a_page: >-
  Hvert ark blir to kort med to oppgaver på hvert. Der reglene sier at du skal vende arket, tar du
  det andre kortet.
step_cut_at_marks: Klipp etter hjørnemerkene.
step_fold_and_staple: Brett bunken på midten, og stift den.
step_fold_in_bundles: "Brett og stift i legg, med så mange ark i hvert: {bundles}."
step_staple_the_edge: Stift langs venstre kant.
step_follow_first_page: Første side viser hvordan du setter det sammen.
step_test_first: Skriv ut denne testen først.
step_shows_answers: Den viser svarene.
