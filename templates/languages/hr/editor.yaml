# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Moji kompleti
puzzles: Zagonetke
settings: Postavke
print: Ispis
play: Igraj
undo: Poništi
redo: Ponovi
menu_language: Jezik izbornika
saved: Spremljeno
saving: Spremanje…
not_saved: Nije spremljeno
editing: Uređivanje…
kept_in_browser: Spremljeno u pregledniku
download_set: Preuzmi komplet
cancel: Odustani
close: Zatvori
remove: Ukloni
working: Trenutak…
not_done: To nije uspjelo.
failure: Nešto je pošlo po zlu. Pokušajte ponovno.
not_playable: >-
  Za igru je potrebna barem jedna zagonetka, a u kompletu ne smije biti pogrešaka. Ispravite
  sve što je označeno crveno.
play_unsaved: Igra može početi tek kad se komplet spremi.
ready_to_play: Komplet je spremljen i spreman za igru.
undid_puzzle: Poništena je promjena zagonetke {number}.
undid_puzzles: Poništena je promjena zagonetki.
undid_setting: Poništena je promjena postavke „{name}”.
undid_file: Poništena je promjena datoteke.
redid_puzzle: Ponovljena je promjena zagonetke {number}.
redid_puzzles: Ponovljena je promjena zagonetki.
redid_setting: Ponovljena je promjena postavke „{name}”.
redid_file: Ponovljena je promjena datoteke.
puzzle_count:
  one: '{count} zagonetka'
  few: '{count} zagonetke'
  other: '{count} zagonetki'
faulty_count:
  one: Treba ispraviti {count} zagonetku.
  few: Treba ispraviti {count} zagonetke.
  other: Treba ispraviti {count} zagonetki.
lost: >-
  Spinsheet je prestao raditi. Ostavite ovu stranicu otvorenom i ponovno ga pokrenite. Tada
  će se spremiti ono što sada upišete.
taking_over: >-
  Zatvorena je kartica preglednika u kojoj je radio Spinsheet, pa se pokreće ovdje. Što sada
  upišete, spremit će se za trenutak.
kept_nowhere: >-
  Ovaj preglednik ne može sačuvati vaš rad. Preuzmite komplet prije nego što zatvorite stranicu.
cannot_save: Komplet se trenutačno ne može spremiti. Spinsheet i dalje pokušava.
cannot_open: Ovaj se komplet ne može otvoriti.
conflict: >-
  Dok ste radili, datoteka je promijenjena drugdje. Koju verziju želite? „Poništi” vraća onu
  drugu.
both_changed: >-
  Ista je stvar promijenjena i ovdje i u datoteci. Koju verziju želite zadržati? Ostale promjene
  ostaju u svakom slučaju.
deleted: (izbrisano)
old_copy: Drugi je program spremio stariju kopiju ovog kompleta, bez nekih vaših promjena.
put_back: Vrati moje promjene
keep_mine: Zadrži moju verziju
take_theirs: Uzmi verziju iz datoteke
file_gone: Datoteka je premještena ili izbrisana.
save_again: Spremi ponovno
last_good_kept: >-
  Zagonetke u ovom kompletu nedostaju ili se ne mogu učitati. Spinsheet je sačuvao zadnju
  ispravnu verziju.
restore: Vrati tu verziju
printed_warning: >-
  Već ste izradili PDF-ove ovog kompleta. Nakon ove promjene kartu {sheet} i sve iza nje treba
  ponovno ispisati.
change_anyway: Ipak promijeni
welcome: Izradite svoju igru s kolom i zagonetkama
from_list: S popisa
from_list_help: >-
  Zalijepite riječi ili izraze, po jedan u svaki redak. Možete dodati kategorije i pomoć.
your_list: Vaš popis
list_example: 'Životinja: Polarni medvjed

  Mjesto: Na dnu mora

  Hrana: Pita od jabuka'
read_list: Učitaj popis
choose_file: Odaberi datoteku
drop_help: Ili ovamo povucite datoteku, npr. Excel, Word ili običan tekst.
from_ready: Gotov komplet
starter: Mali primjer
from_nothing: Od nule
from_nothing_help: Upisujte zagonetke jednu po jednu.
start_empty: Započni prazan komplet
puzzle_language: Jezik zagonetki
needs_fixing: Treba ispraviti
copy_set: 'Kopiraj: {title}'
copy_of: '{title} (kopija)'
licences: Licence
open_file: Otvori spremljeni komplet
check_list: Je li ovo u redu?
no_list: Tu nije pronađen popis zagonetki.
which_reading: Popis se može pročitati na više načina. Odaberite pravi.
column: Stupac {number}
has_header: U prvom su retku nazivi stupaca
language_in_doubt: Jezik nije prepoznat. Odaberite ga.
left_out: Izostavljeni retci
make_set: Izradi komplet
add_to_set: Dodaj u komplet
added_count:
  one: Dodana je {count} zagonetka.
  few: Dodane su {count} zagonetke.
  other: Dodano je {count} zagonetki.
category: Kategorija
answer: Rješenje
hint: Pomoć
difficulty: Težina
difficulty_of: Težina {number} od 100
sheet_number: Karta {number}
puzzle_number: Zagonetka {number}
printed: Ispisana
changed_since_printing: Promijenjeno nakon ispisa
type_here: Upišite zagonetku
move_row: Povucite za premještanje
insert_row: Dodaj zagonetku ispod
puzzle_deleted: Zagonetka {number} je izbrisana.
add_picture: Dodaj sliku
change_picture: Promijeni sliku
remove_picture: Ukloni sliku
pictures_help: >-
  Povucite sliku na zagonetku. Ako ih povučete više, rasporedit će se po zagonetkama prema
  nazivima datoteka.
adding_pictures: Dodavanje slike {number} od {total}…
pictures_added: 'Dodane slike: {number} od {total}.'
pictures_unmatched: >-
  Nijednoj zagonetki ne odgovara: {names}. Nazovite svaku datoteku prema rješenju ili je povucite
  na njezinu zagonetku.
pictures_hidden: Za dodavanje slika najprije prikažite rješenja.
add_list: Dodaj popis
arrange: Ujednači karte
arrange_help: Preslaguje zagonetke tako da svaka karta ima različite kategorije i podjednaku težinu.
arrange_rest: Samo još neispisane karte
already_arranged: Karte se ne mogu bolje ujednačiti.
hide_answers: Sakrij rješenja
answers_hidden: Rješenja su skrivena.
hidden_cannot_change: Za promjenu ove zagonetke najprije prikažite rješenja.
show_answers: Prikaži rješenja
hidden_problem: ovu zagonetku treba ispraviti. Prikažite rješenja da vidite zašto.
find: Traži
not_found: Ništa nije pronađeno.
show_next: Idi na sljedeću pogrešku
split_all: Rastavi duge riječi
no_split: Rastavljanje nije dovoljno. Skratite zagonetke ili uzmite veću ploču.
fit_board: Uzmi odgovarajuću ploču
fit_board_help: Ako promijenite ploču, karte neće odgovarati okviru koji već imate.
no_board: Ni na jednu ploču ne stanu sve. Skratite najdulje zagonetke.
too_long: Predugo za ploču
settings_faulty: Jednu postavku treba ispraviti.
fill_sheet:
  one: Dodajte još {count} zagonetku da popunite zadnju kartu.
  few: Dodajte još {count} zagonetke da popunite zadnju kartu.
  other: Dodajte još {count} zagonetki da popunite zadnju kartu.
key_next: Sljedeća zagonetka
key_move: Premjesti zagonetku
key_break: Novi redak na ploči
look: Izgled
title: Naslov
credit: Autor
edition: Izdanje
edition_help: Na primjer 2 ili Proljeće.
picture: Slika
choose_picture: Odaberi sliku
no_picture: Slika se ne može učitati.
cover: Naslovnica
theme: Tema
theme_bright: Šarena
theme_ink_saver: Štedljiva
theme_large_print: Velika slova
theme_party: Zabava
theme_wedding: Vjenčanje
theme_christmas: Božić
keep_case: Prikaži mala slova kako su upisana
call_digits: Sakrij znamenke i pogađaj ih kao suglasnike
first_number: Broj prve zagonetke
first_number_help: Ako zagonetke u vašoj društvenoj igri završavaju brojem 96, upišite 97.
paper: Papir
board: Ploča
board_classic: Kao u društvenoj igri
board_growing: Raste prema potrebi
board_tv: Kao na televiziji
own: Vlastito
own_number: Vlastito ({number})
measured_for: 'Izmjereno za: {title}'
in_file: Ove su postavke u datoteci {name}. Da biste ih promijenili, uredite tu datoteku.
board_rows: Broj polja u svakom retku
type_rows: 'Upišite brojeve (najviše {rows}), svaki od 1 do {squares}. Na primjer: 12 14 14 12.'
type_whole_number: Upišite cijeli broj od {least} do {most}, samo znamenkama.
type_length: Upišite duljinu od {least} do {most} mm.
type_first_number: >-
  Na karti su četiri zagonetke, zato upišite 1, 5, 9 itd. Najbliži su {lower} i {higher}.
type_currency: Pokažite kako se piše iznos 100, na primjer 100 € ili $100.
own_frame: Izmjerite okvir svoje društvene igre
own_frame_help: >-
  Položite izvornu kartu sa zagonetkama licem prema gore i izmjerite je u milimetrima. Slova
  od A do N odgovaraju onima na crtežu.
to_scale: Vaša karta u mjerilu
clash_too_wide: Prozorčići prelaze bočni rub karte. Ponovno izmjerite {letters}.
clash_too_tall: Prozorčići prelaze donji rub karte. Ponovno izmjerite {letters}.
clash_label_outside: Natpis kategorije prelazi rub karte. Ponovno izmjerite {letters}.
clash_windows: Prozorčići se preklapaju. Ponovno izmjerite {letters}.
clash_label: Natpis kategorije prekriva prozorčiće. Ponovno izmjerite {letters}.
clash_turned: >-
  Na svakoj je strani karte i druga zagonetka, okrenuta naopako, a te se dvije preklapaju.
  Ponovno izmjerite {letters}.
clash_small_window: Prozorčić je premalen za slovo. Ponovno izmjerite {letters}.
clash_small_label: Za natpis kategorije premalo je mjesta. Ponovno izmjerite {letters}.
clash_paper: Karta ne stane na papir. Ponovno izmjerite {letters} ili odaberite veći papir.
keep_measuring: "Nastavite mjeriti. Još treba izmjeriti: {letters}."
frame_card: Karta
frame_first_window: Udaljenost do prvog prozorčića
frame_pitch: Od prozorčića do prozorčića
frame_window: Prozorčić
frame_mark: Oznaka ispod prozorčića
frame_label: Natpis kategorije
width: Širina
height: Visina
left: Slijeva
top: Odozgo
across: Vodoravno
down: Okomito
gap: Razmak
rules: Pravila
rules_classic: Klasična
rules_classic_help: Četiri runde, kao u društvenoj igri.
rules_deluxe: Sve veći ulozi
rules_deluxe_help: U svakoj rundi igra se za više.
rules_tv: Televizijska
rules_tv_help: Runde „Tko će prvi” i finale.
rules_lesson: Školski sat
rules_lesson_help: Igraju se sve zagonetke, a svaka ekipa zadržava svoje bodove.
rules_race: Utrka
rules_race_help: Slova se pojavljuju jedno po jedno, a svi odgovaraju istodobno.
rules_classroom: Za razred
rules_classroom_help: Bodovi umjesto novca, mnogo ekipa i bez bankrota.
rounds: Runde
round_number: Runda {number}
add_round: Dodaj rundu
wheel: Kolo
wheel_number: Kolo {number}
wedge_number: Polje {number}
add_wedge: Dodaj polje
amount: Iznos
wedge_label: Natpis
per_hidden_letter: za svako skriveno slovo
prizes: Nagrade
prizes_help: Po jedna u retku, redom kojim se osvajaju. Polja s nagradom sama se dodaju na kolo.
prices: Cijene i vremenska ograničenja
vowel_price: Cijena samoglasnika
minimum_win: Najmanji dobitak u rundi
currency: Valuta (na primjer 100 €)
tokens: Broj žetona „Nova vrtnja”
seconds_letter: Sekunde za slovo
seconds_solve: Sekunde za rješenje
call_vowels: Samoglasnici su besplatni i pogađaju se kao suglasnici
one_letter: Samo jedno slovo po potezu
all_bank: Svatko zadržava dobitak iz runde, tko god riješio zagonetku
opening_spin: Kolo odlučuje tko počinje
repeat: Ponavljaj runde dok se ne odigraju sve zagonetke
token_saves_money: Žeton vraća novac izgubljen na polju „Bankrot”
tokens_carry_over: Žetoni se prenose iz runde u rundu
edit_text: Uredi kao tekst
broken: U datoteci je pogreška. Ispravite je ovdje i zagonetke će se vratiti.
file_text: Tekst datoteke
line_number: Redak {number}
no_faults: U datoteci nema pogrešaka.
in_english: Pojedinosti na engleskom
error_cannot_read: >-
  Datoteka nedostaje ili se ne može otvoriti. Provjerite njezin naziv i je li u istoj mapi
  kao komplet.
error_cannot_write: >-
  U datoteku se ne može pisati. Zatvorite je u drugim programima te provjerite da nije samo
  za čitanje i da disk nije pun.
error_cannot_edit: >-
  Ovu promjenu ovdje nije moguće napraviti a da se ne promijeni još nešto. Upotrijebite „Uredi
  kao tekst” u Postavkama.
error_empty_file: Datoteka je prazna. Vratite se na zagonetke i dodajte ih nekoliko.
error_not_text: >-
  Ovo nije tekstna datoteka. Odaberite datoteku kompleta, čiji naziv završava na .yaml.
error_bad_encoding: >-
  Neka se slova u datoteci ne mogu pročitati. Otvorite je u uređivaču teksta i spremite kao
  UTF-8.
error_not_utf8: >-
  Datoteka ima staro kodiranje. Ako neko slovo izgleda pogrešno, otvorite je u uređivaču teksta
  i spremite kao UTF-8.
error_over_limit: Ovo je preveliko ili predugo za Spinsheet. Skratite ili podijelite na dva dijela.
error_yaml_syntax: >-
  Ovaj se redak ne može pročitati. Provjerite njega i redak iznad: svaku zagonetku pišite
  kao „- Kategorija: rješenje” i zatvorite sve zagrade i navodnike.
error_bad_indentation: >-
  Ovaj redak počinje tabulatorom ili neobičnim razmakom. Uvlačite samo razmaknicom.
error_needs_quotes: >-
  U tekstu je znak s posebnim značenjem, npr. # ili :. Stavite cijeli tekst između dvaju znakova
  ".
error_swallowed_lines: >-
  Sljedeći se retci čitaju kao dio ovog teksta. Zatvorite navodnike i jednako uvucite sve
  zagonetke.
error_newer_format: >-
  Ovaj je komplet izrađen u novijoj verziji programa Spinsheet. Ažurirajte program da biste
  ga otvorili.
error_unknown_key: >-
  Spinsheet ne poznaje riječ ispred dvotočke. Provjerite kako je napisana i uvučena ili izbrišite
  redak.
error_repeated_key: >-
  Ovo je navedeno dvaput. Izbrišite jedno. Ako ovdje počinje nova zagonetka, ispred nje stavite
  crticu.
error_missing_key: Ovdje nešto nedostaje. Komplet mora imati redak „puzzles:”, a ploča „rows:”.
error_bad_value: >-
  Ova se vrijednost ovdje ne može upotrijebiti. Promijenite je ili je izbrišite da vrijedi
  zadana.
error_bad_number: >-
  Ovaj se broj ne može pročitati. Pišite samo znamenke, a decimale s točkom: 1000 ili 22.5.
error_unknown_template: >-
  Nema ploče, jezika, pravila ni teme s tim nazivom. Odaberite ih u Postavkama.
error_unprintable_character: >-
  Ovdje je nevidljiv znak ili znak koji se ne može ispisati. Uklonite ga ili ponovno upišite
  tekst.
error_not_in_language: >-
  Ovdje je znak koji nije slovo u jeziku kompleta. Uklonite ga ili promijenite jezik.
error_text_too_long: Ovaj je tekst predug. Skratite ga.
error_bad_frame: >-
  Mjere okvira se ne slažu. U Postavkama su označene one koje treba ponovno izmjeriti.
error_card_too_large: Karta ne stane na papir. Odaberite veći papir ili ponovno izmjerite kartu.
error_bad_language: >-
  Slova ovog jezika se ne slažu. Svako navedite samo jednom, a samoglasnike birajte samo među
  njima.
error_unplayable_rules: >-
  Igra s ovim pravilima ne bi se mogla završiti. Potrebni su barem jedna runda i kolo s različitim
  iznosima.
error_low_contrast: >-
  U bojama ove teme dio se teksta teško čita. Potamnite jednu boju ili posvijetlite drugu.
error_other: Ovdje nešto treba ispraviti.
no_puzzles: Još nema zagonetki.
pdfs_not_saved: PDF-ove nije bilo moguće spremiti u mapu, ali ih možete preuzeti.
download: Preuzmi
