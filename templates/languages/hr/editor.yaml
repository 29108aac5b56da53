# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Spremljeno u pregledniku
download_set: Preuzmi komplet
cancel: Odustani
close: Zatvori
remove: Ukloni
working: Trenutak…
not_done: To nije uspjelo.
failure: Nešto je pošlo po zlu. Pokušajte ponovno.
not_playable: Komplet se može igrati kad ima zagonetke i nijednu ne treba ispraviti.
puzzle_count:
  one: '{count} zagonetka'
  few: '{count} zagonetke'
  other: '{count} zagonetki'
faulty_count:
  one: Treba ispraviti {count} zagonetku.
  few: Treba ispraviti {count} zagonetke.
  other: Treba ispraviti {count} zagonetki.
lost: Spinsheet je zaustavljen. Ponovno ga pokrenite i ostavite ovu stranicu otvorenom. Što upišete, dotad ostaje sačuvano.
kept_nowhere: Ovaj preglednik ne može sačuvati vaš rad. Preuzmite komplet prije nego što zatvorite stranicu.
cannot_save: Komplet se trenutačno ne može spremiti. Spinsheet i dalje pokušava.
cannot_open: Ovaj se komplet ne može otvoriti.
conflict: Dok ste radili, datoteka je promijenjena drugdje. Koju verziju želite? „Poništi” vraća onu drugu.
keep_mine: Zadrži moju
take_theirs: Uzmi onu iz datoteke
file_gone: Datoteka je premještena ili izbrisana.
save_again: Spremi ponovno
printed_warning: Već ste izradili PDF-ove ovog kompleta. Nakon ove promjene kartu {sheet} i sve iza nje treba ponovno ispisati.
change_anyway: Ipak promijeni
welcome: Izradite svoju igru s kolom i zagonetkama
from_list: S popisa
from_list_help: Riječi ili izrazi, po jedan u retku. Mogu imati kategorije ili pomoć.
your_list: Vaš popis
list_example: 'Životinja: Polarni medvjed

  Mjesto: Na dnu mora

  Hrana: Pita od jabuka'
read_list: Učitaj popis
choose_file: Odaberi datoteku
drop_help: Ili ovamo povucite datoteku, npr. Excel, Word ili običan tekst.
from_ready: Gotov komplet
from_ready_help: Rješenja ostaju skrivena, pa možete igrati i vi.
starter: Mali primjer
from_nothing: Od nule
from_nothing_help: Upisujte zagonetke jednu po jednu.
start_empty: Započni prazan komplet
puzzle_language: Jezik zagonetki
needs_fixing: Treba ispraviti
copy_set: 'Kopiraj: {title}'
copy_of: '{title} (kopija)'
licences: Licence
open_file: Otvori datoteku kompleta
check_list: Je li ovo u redu?
no_list: Tu nije pronađen popis zagonetki.
which_reading: Popis se može pročitati na više načina. Odaberite pravi.
columns: Stupci
column: Stupac {number}
not_used: Ne koristi se
has_header: U prvom su retku nazivi stupaca
language_in_doubt: Jezik nije prepoznat. Odaberite ga.
left_out: Izostavljeni retci
more_count:
  one: I još {count} zagonetka.
  few: I još {count} zagonetke.
  other: I još {count} zagonetki.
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
type_here: Upišite zagonetku
move_row: Premjesti
insert_row: Dodaj zagonetku ispod
add_list: Dodaj popis
arrange: Ujednači karte
arrange_help: Preslaguje zagonetke tako da svaka karta ima različite kategorije i podjednaku težinu.
arrange_rest: Samo još neispisane karte
already_arranged: Karte se ne mogu bolje ujednačiti.
hide_answers: Sakrij rješenja
answers_hidden: Rješenja su skrivena.
show_answers: Prikaži rješenja
hidden_problem: ovu zagonetku treba ispraviti; prikažite rješenja da vidite zašto
find: Traži
not_found: Ništa nije pronađeno.
show_next: Prikaži sljedeću
split_all: Rastavi duge riječi
no_split: Rastavljanje nije dovoljno. Skratite zagonetke ili uzmite veću ploču.
fit_board: Uzmi odgovarajuću ploču
fit_board_help: Druga ploča neće odgovarati okviru koji već imate.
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
first_number_help: Ako zagonetke u kutiji završavaju s 96, upišite 97.
paper: Papir
board: Ploča
board_classic: Kao u društvenoj igri
board_tv: Kao na televiziji
own: Vlastito
in_file: Ovo je spremljeno u datoteci {name}. Promijenite to ondje.
board_rows: Prozorčići u svakom retku
own_frame: Izmjerite okvir iz svoje kutije
own_frame_help: Položite kartu iz kutije licem prema gore i mjerite u milimetrima. Slova odgovaraju onima na crtežu.
to_scale: Vaša karta u mjerilu
frame_faulty: >-
  Ove se mjere još ne slažu. Na svakoj su strani karte dvije zagonetke, jedna naopako. Na crtežu u
  mjerilu ništa se ne smije preklapati ni izlaziti izvan karte.
frame_card: Karta
frame_first_window: Do prvog prozorčića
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
rules_classroom: Za razred
rules_classroom_help: Bodovi, mnogo ekipa i bez bankrota.
rounds: Runde
round_number: Runda {number}
add_round: Dodaj rundu
wheel: Kolo
wheel_number: Kolo {number}
wedge_number: Polje {number}
add_wedge: Dodaj polje
amount: Iznos
wedge_label: Natpis
prices: Cijene i vrijeme
vowel_price: Cijena samoglasnika
minimum_win: Najmanji dobitak u rundi
currency: Valuta (na primjer 100 €)
tokens: Žetoni „Nova vrtnja”
seconds_letter: Sekunde za slovo
seconds_solve: Sekunde za rješenje
call_vowels: Samoglasnici se pogađaju kao suglasnici
one_letter: Samo jedno slovo po potezu
token_saves_money: Žeton vraća što je uzeo Bankrot
tokens_carry_over: Žetoni se prenose iz runde u rundu
edit_text: Uredi kao tekst
broken: U datoteci je pogreška. Ispravite je ovdje i zagonetke će se vratiti.
file_text: Tekst datoteke
line_number: Redak {number}
no_faults: U datoteci nema pogrešaka.
no_puzzles: Još nema zagonetki.
pdfs_not_saved: PDF-ove nije bilo moguće spremiti u mapu, ali ih možete preuzeti.
download: Preuzmi
