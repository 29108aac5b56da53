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
editing: Redigerer …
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
play_unsaved: Spillet kan ikke starte før settet er lagret.
ready_to_play: Settet er lagret og klart til å spilles.
undid_puzzle: Endringen i oppgave {number} ble angret.
undid_puzzles: Endringen i oppgavene ble angret.
undid_setting: Endringen i «{name}» ble angret.
undid_file: Endringen i filen ble angret.
redid_puzzle: Endringen i oppgave {number} ble gjort på nytt.
redid_puzzles: Endringen i oppgavene ble gjort på nytt.
redid_setting: Endringen i «{name}» ble gjort på nytt.
redid_file: Endringen i filen ble gjort på nytt.
puzzle_count:
  one: "{count} oppgave"
  other: "{count} oppgaver"
faulty_count:
  one: "{count} oppgave må rettes."
  other: "{count} oppgaver må rettes."
lost: >-
  Spinsheet har stoppet. La denne siden stå åpen, og start Spinsheet på nytt. Da blir det du skriver
  nå, lagret.
taking_over: >-
  Fanen som kjørte Spinsheet, er lukket, så denne fanen tar over. Det du skriver nå, blir lagret om
  et øyeblikk.
kept_nowhere: Denne nettleseren kan ikke lagre arbeidet ditt. Last ned settet før du lukker siden.
cannot_save: Settet kan ikke lagres akkurat nå. Spinsheet fortsetter å prøve.
cannot_open: Dette settet kan ikke åpnes.
conflict: >-
  Filen ble endret et annet sted mens du redigerte. Hvilken versjon vil du beholde? Du kan få
  tilbake den andre med «Angre».
both_changed: >-
  Du endret dette her, og det ble også endret i filen. Hvilken versjon vil du beholde? Alle andre
  endringer blir beholdt uansett.
deleted: (slettet)
old_copy: >-
  Et annet program har lagret en eldre kopi av dette settet, uten noen av endringene du gjorde her.
put_back: Legg tilbake endringene mine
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
column: Kolonne {number}
has_header: Første rad er overskrifter
language_in_doubt: Spinsheet kjente ikke igjen språket. Velg det selv.
left_out: Linjer som ble hoppet over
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
puzzle_deleted: Oppgave {number} ble slettet.
add_picture: Legg til et bilde
change_picture: Bytt bildet
remove_picture: Fjern bildet
pictures_help: >-
  Dra et bilde til en oppgave. Drar du flere på én gang, havner hvert bilde på oppgaven som filen er
  oppkalt etter.
adding_pictures: Legger til bilde {number} av {total} …
pictures_added: >-
  Bilder lagt til: {number} av {total}.
pictures_unmatched: >-
  Ingen oppgave passer til {names}. Gi hver fil samme navn som løsningen, eller dra den til oppgaven
  sin.
pictures_hidden: Vis løsningene først for å legge til bilder i disse oppgavene.
add_list: Legg til liste
arrange: Fordel oppgavene jevnt
arrange_help: >-
  Endrer rekkefølgen, slik at hvert ark får ulike kategorier og blir omtrent like vanskelig som de
  andre.
arrange_rest: Bare arkene som ikke er skrevet ut
already_arranged: Oppgavene kan ikke fordeles jevnere enn dette.
hide_answers: Skjul løsningene
answers_hidden: Løsningene er skjult.
hidden_cannot_change: Vis løsningene først for å endre denne oppgaven.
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
credit: Laget av
edition: Utgave
edition_help: For eksempel 2 eller Vår.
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
board_growing: Vokser etter behov
board_tv: Som på TV
own: Egendefinert
own_number: Egendefinert ({number})
measured_for: Målt for {title}
in_file: Disse innstillingene ligger i filen {name}. Rediger den filen for å endre dem.
board_rows: Antall ruter i hver rad
type_rows: >-
  Skriv 1 til {rows} tall, hvert fra 1 til {squares}. For eksempel: 12 14 14 12.
type_whole_number: Skriv et helt tall fra {least} til {most}, bare med sifre.
type_length: Skriv en lengde fra {least} til {most} mm.
type_first_number: >-
  Et ark har fire oppgaver, så skriv 1, 5, 9 og så videre. De nærmeste er {lower} og {higher}.
type_currency: Vis hvordan 100 skrives, for eksempel 100 kr eller $100.
own_frame: Mål rammen i brettspillet ditt
own_frame_help: >-
  Legg et av de originale oppgavekortene med forsiden opp, og mål i millimeter. Bokstavene A til N
  viser til tegningen.
to_scale: Kortet ditt, i målestokk
clash_too_wide: Lukene stikker ut på siden av kortet. Mål {letters} på nytt.
clash_too_tall: Lukene stikker ut nederst på kortet. Mål {letters} på nytt.
clash_label_outside: Kategorifeltet stikker utenfor kortet. Mål {letters} på nytt.
clash_windows: Lukene overlapper hverandre. Mål {letters} på nytt.
clash_label: Kategorifeltet overlapper lukene. Mål {letters} på nytt.
clash_turned: >-
  Hver side av kortet har en oppgave til, opp ned, og de to overlapper. Mål {letters} på nytt.
clash_small_window: En luke er for liten til en bokstav. Mål {letters} på nytt.
clash_small_label: Kategorifeltet er for lite til å skrive i. Mål {letters} på nytt.
clash_paper: Kortet er for stort for papiret. Mål {letters} på nytt, eller velg større papir.
keep_measuring: "Mål videre. Du mangler: {letters}."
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
per_hidden_letter: for hver skjulte bokstav
prizes: Premier
prizes_help: Én på hver linje, i den rekkefølgen de vinnes. Hjulet får premiefelt automatisk.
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
in_english: Detaljer på engelsk
error_cannot_read: >-
  En fil mangler eller kan ikke åpnes. Sjekk navnet, og at den ligger i samme mappe som settet.
error_cannot_write: >-
  Det går ikke an å skrive til filen. Lukk den i andre programmer, og sjekk at den ikke er
  skrivebeskyttet, og at disken ikke er full.
error_cannot_edit: >-
  Denne endringen kan ikke gjøres her uten å endre noe annet. Gjør den under «Rediger som tekst» i
  Innstillinger.
error_empty_file: Filen er tom. Gå tilbake til oppgavene, og legg til noen.
error_not_text: Dette er ikke en tekstfil. Velg filen til settet. Navnet slutter på .yaml.
error_bad_encoding: >-
  Noen bokstaver i filen kan ikke leses. Åpne den i et tekstprogram, og lagre den som UTF-8.
error_not_utf8: >-
  Filen har en gammel tegnkoding. Ser noen bokstaver feil ut, åpner du den i et tekstprogram og
  lagrer den som UTF-8.
error_over_limit: >-
  Dette er for stort eller for langt for Spinsheet. Kort det ned, eller del det i to.
error_yaml_syntax: >-
  Denne linjen kan ikke leses. Sjekk den og linjen over: Skriv hver oppgave som «- Kategori:
  løsning», og lukk alle parenteser og anførselstegn.
error_bad_indentation: >-
  Denne linjen begynner med en tabulator eller et uvanlig mellomrom. Bruk bare mellomromstasten til
  innrykk.
error_needs_quotes: >-
  Denne teksten har et tegn med en egen betydning, for eksempel # eller :. Sett hele teksten mellom
  to "-tegn.
error_swallowed_lines: >-
  Linjene under blir lest som en del av denne teksten. Lukk anførselstegnene, og gi alle oppgavene
  likt innrykk.
error_newer_format: >-
  Dette settet er laget med en nyere versjon av Spinsheet. Oppdater Spinsheet for å åpne det.
error_unknown_key: >-
  Spinsheet kjenner ikke ordet foran kolonet. Sjekk stavemåten og innrykket, eller slett linjen.
error_repeated_key: >-
  Dette står to ganger. Slett det ene. Hvis en ny oppgave begynner her, setter du en bindestrek
  foran.
error_missing_key: >-
  Noe som trengs, mangler her. Et sett må ha linjen «puzzles:», og en tavle må ha «rows:».
error_bad_value: >-
  Denne verdien kan ikke brukes her. Endre den, eller slett den for å få den vanlige.
error_bad_number: >-
  Dette tallet kan ikke leses. Skriv det bare med sifre, og med punktum foran desimaler: 1000 eller
  22.5.
error_unknown_template: >-
  Ingen tavler, språk, regler eller temaer har dette navnet. Velg i Innstillinger.
error_unprintable_character: >-
  Her er det et usynlig tegn, eller et tegn som ikke kan skrives ut. Fjern det, eller skriv teksten
  på nytt.
error_not_in_language: >-
  Her er det et tegn som ikke er en bokstav i språket til settet. Fjern det, eller bytt språk.
error_text_too_long: Denne teksten er for lang. Kort den ned.
error_bad_frame: >-
  Målene på rammen passer ikke sammen. I Innstillinger er de som må måles på nytt, merket.
error_card_too_large: >-
  Kortet er for stort for papiret. Velg større papir, eller mål kortet på nytt.
error_bad_language: >-
  Bokstavene i dette språket stemmer ikke overens. Før opp hver bokstav én gang, og bruk bare disse
  bokstavene som vokaler.
error_unplayable_rules: >-
  Et spill med disse reglene kan ikke fullføres. Det må ha minst én runde og et hjul med ulike
  beløp.
error_low_contrast: >-
  Noe av teksten er vanskelig å lese med fargene i dette temaet. Gjør den ene fargen mørkere eller
  den andre lysere.
error_other: Noe her må rettes.

no_puzzles: Det er ingen oppgaver ennå.
pdfs_not_saved: PDF-filene kunne ikke lagres i mappen, men du kan laste dem ned.
download: Last ned
