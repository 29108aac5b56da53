# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Priprema igre
teams: Ekipe
team: Ekipa {number}
add_team: Dodaj ekipu
add_bot: Dodaj računalnog igrača
bot_easy: Početnik
bot_normal: Iskusan
bot_hard: Majstor
remove: 'Ukloni: {name}'
bad_name: Svakoj ekipi dajte drukčije ime, od najviše 40 znakova.
rounds: Runde
add_round: Dodaj rundu
rules: Pravila
rules_own: Kao u kompletu
rules_classic: Klasična
rules_deluxe: Sve veći ulozi
rules_tv: Televizijska
rules_classroom: Za razred
rules_lesson: Školski sat
rules_race: Utrka
no_such_puzzle: Odaberite zagonetku od {first} do {last} ili kartu na kojoj se nalazi.
played: već igrana
clock: Igra na vrijeme
unfinished: 'Nedovršena igra: {who}, runda {number} od {rounds}.'
carry_on: Nastavi
no_set: Sa zagonetkama nešto nije u redu. Otvorite ih u uređivaču da vidite što treba ispraviti.
one_screen: Jedan zaslon
one_screen_help: Ploča i nekoliko gumba. Rješenje ostaje skriveno.
two_windows: Dva prozora
two_windows_help: Ploču povucite na projektor, a kontrole za voditelja zadržite na svom zaslonu.
window_blocked: >-
  Preglednik je blokirao prozor s pločom. Dopustite ovdje skočne prozore i pokušajte ponovno.
desk: Kontrole za voditelja
booklet: Provjera slova
booklet_help: Zamjenjuje knjižicu kad igrate s kartonskim okvirom.
phones: Mobiteli
phones_help: Ekipe se javljaju, vrte i pogađaju na svojim mobitelima.
phones_need_install: Za igru s mobitelima Spinsheet mora biti instaliran na ovom računalu.
phones_failed: Ovo računalo nije na mreži dostupnoj mobitelima. Igra radi i bez njih.
no_phone_yet: >-
  Nijedan se mobitel nije povezao. Mobiteli moraju biti na istoj Wi-Fi mreži kao računalo,
  a vatrozid ili školska mreža mogu ih blokirati. Pokušajte s pristupnom točkom na mobitelu
  ili igrajte bez mobitela.
scan_to_join: Skenirajte za ulazak
let_phones_join: Poveži mobitele
phones_off: Isključi mobitele
desk_on_phone: Upravljaj igrom s mog mobitela
keep_code_secret: Ovaj kod otkriva rješenja. Ne pokazujte ga igračima.
your_name: Vaše ime
choose_team: Odaberite ekipu.
change_team: Promijeni ekipu
cannot_join: Za ulazak zamolite voditelja da pokaže QR kod.
starts_soon: Igra uskoro počinje.
guest: Mobitel {number}
spinning: '{player}: kolo se vrti…'
paused: Pauza
took_back: Zadnji je potez poništen.
pause: Pauza
right: Točno
wrong: Netočno
type_answer: Upiši rješenje
show_answer: Pokaži mi rješenje
hide_answer: Sakrij rješenje
real_wheel: Pravo kolo
real_wheel_help: Gdje je vaše kolo stalo?
corrections: Rezultat i potez
amount: Iznos
give_turn: Dodijeli potez
next_round: Sljedeća runda
next_puzzle: Sljedeća zagonetka
results: Rezultati
next_game: Sljedeća igra
new_game: Nova igra
more: Više
close: Zatvori
sound: Zvuk
click_for_sound: Kliknite za zvuk
full_screen: Cijeli zaslon
connection_lost: Veza je prekinuta. Pokušavamo ponovno…
not_kept: Ovaj preglednik ne može spremiti igru. Ne zatvarajte stranicu jer će se igra izgubiti.
saved_elsewhere: Datoteku ove igre upotrijebio je drugi program, pa se igra sada sprema u {file}.
rules_given: Pravila koja ste zadali
rules_together: Zajedno
ask_kind: Kakva igra?
kind_wheel_help: Ekipe redom vrte, pogađaju slova i rješavaju.
kind_tv_help: Tipke za javljanje, kolo i finale, kao na televiziji.
kind_lesson_help: Igraju se sve zagonetke, a svaka ekipa zadržava svoje bodove.
kind_race_help: Svi odgovaraju istodobno, na uređajima ili pločicama piši-briši.
kind_together_help: Bez ekipa, poteza i bodova. Samo tražite slova.
ask_players: Tko igra?
own_names: Svatko za sebe
own_names_help: >-
  Pritisnite „Mobiteli” i svatko će se pridružiti pod svojim imenom. Imena možete upisati
  i ovdje.
everyone_together: Svi igraju zajedno.
player_number: Igrač {number}
add_player: Dodaj igrača
no_players: Najprije dodajte barem jednog igrača.
new_group: Zapamti ovu grupu kao
new_group_help: Na primjer 5. b
ask_puzzles: Koje zagonetke?
puzzles_unplayed: Još neigrane
puzzles_all: Sve
puzzles_some: Po mom izboru
puzzles_in_game: 'Zagonetke u ovoj igri: {number} od {total}.'
some_played: 'Već odigrano: {number}.'
all_played: Sve su već odigrane, pa će se ponoviti.
start_over: Počni ispočetka
shuffle: Promiješaj
list_answers: Prikaži rješenja
clear_puzzles: Poništi odabir
no_puzzles: Najprije odaberite barem jednu zagonetku.
prizes: Nagrade
prizes_help: Neobavezno. Upišite po jednu nagradu u redak i moći će se osvojiti na kolu.
details: Pravila, runde i vrijeme
bonus_not_first: Finale igra vodeća ekipa, pa ono ne može biti prva runda.
ask_where: Koje ćete zaslone koristiti?
game_is_running: >-
  Ova igra još traje. Dovršite je ili pod „Više” odaberite „Nova igra”, a zatim ponovno pritisnite
  „Igraj”.
or_type_address: Ili otvorite ovu adresu i upišite kod
join: Pridruži se
or_choose_name: Ili odaberite svoje ime.
type_your_name: Najprije upišite svoje ime.
name_taken: To ime već netko ima. Dodajte prvo slovo prezimena.
game_is_full: U ovoj igri više nema mjesta.
change_name: Promijeni ime
undone: 'Poništeno: {what}'
solves_it: '{player} pogađa rješenje.'
not_now: To sada nije moguće.
answer_is_empty: Najprije upišite rješenje.
accept_answer: Priznaj zadnji odgovor
open_window: Otvorite prozorčić {window}.
this_round: Ova runda
bad_amount: Upišite cijeli broj, npr. 100.
finish: Završi
finish_game: Završi igru
finish_help: Završiti igru sada i prikazati poredak?
wins_a_prize: '{player} osvaja nagradu!'
open_letter: Otkrij slovo
end_race: Završi rundu
show_to_all: Prikaži rješenje
send_answer: Pošalji
who_buzzed: Tko je bio prvi?
who_is_right: Tko ima točan odgovor?
got_it: 'Točni odgovori: {number} od {total}'
you_are_right: Točno! Dobivate {money}.
you_are_wrong: Nije to. Pokušajte nakon sljedećeg slova.
choose_a_letter: Odaberite slovo.
letter_found:
  few: Da! Slovo {letter} pojavljuje se {count} puta.
  one: Da! Slovo {letter} pojavljuje se {count} put.
  other: Da! Slovo {letter} pojavljuje se {count} puta.
letter_missing: Slova {letter} nema u ovoj zagonetki.
well_done: Bravo svima!
play_again: Igraj ponovno
play_with_others: Igraj s drugima
playing_alone: Netko igra sam u drugom prozoru. Za vođenje igre pritisnite „Igraj” u uređivaču.
best_score: 'Vaš rekord: {money}'
new_best_score: 'Novi rekord: {money}!'
nobody_scored: Ovaj put nitko ništa nije osvojio.
many_winners: 'Izjednačeno! Pobjednika: {number}, svatko ima {money}!'
full_results: Svi rezultati
standings: Poredak
how_puzzles_went: Kako su prošle zagonetke
solved_by: 'Riješeno uz {percent} % otkrivenih slova: {who}'
some_of_all: '{number} od {total}'
nobody_solved: Nije riješena
was_hard: Teška
save_results: Spremi rezultate (CSV)
save_hard_set: Izradi komplet od teških zagonetki
hard_title: '{title}: teške zagonetke'
hard_set_saved: Teške zagonetke spremljene su kao novi komplet u datoteci {file}.
play_hard_set: Igraj teške zagonetke
set_not_saved: >-
  Novi komplet nije bilo moguće izraditi. Provjerite jesu li te zagonetke još u ovom kompletu
  i može li se pisati u njegovu mapu.
earlier_games: Ranije igre
game_is_gone: Datoteka te igre premještena je ili izbrisana.
column_place: Mjesto
column_name: Ime
column_score: Rezultat
