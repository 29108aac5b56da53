# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Pregătește jocul
teams: Echipe
team: Echipa {number}
add_team: Adaugă o echipă
add_bot: Adaugă un jucător virtual
bot_easy: Ușor
bot_normal: Normal
bot_hard: Greu
remove: 'Elimină: {name}'
bad_name: Dă fiecărei echipe alt nume, de cel mult 40 de caractere.
rounds: Runde
add_round: Adaugă o rundă
rules: Reguli
rules_own: Regulile setului
rules_classic: Clasice
rules_deluxe: De lux
rules_tv: Televiziune
rules_classroom: La clasă
rules_lesson: Lecție
rules_race: Cursă
no_such_puzzle: Alege o enigmă de la {first} la {last} sau fișa pe care se află.
played: jucată deja
clock: Joacă contra cronometru
unfinished: 'Un joc este neterminat: {who}, runda {number} din {rounds}.'
carry_on: Continuă acel joc
no_set: Este o problemă cu enigmele. Deschide-le în editor ca să vezi ce trebuie corectat.
one_screen: Un ecran
one_screen_help: Toți văd panoul și câteva butoane. Soluția rămâne ascunsă.
two_windows: Două ferestre
two_windows_help: Trage panoul pe proiector și păstrează comenzile prezentatorului pe ecranul tău.
window_blocked: >-
  Browserul a blocat fereastra panoului. Permite ferestrele pop-up și încearcă din nou.
desk: Comenzile prezentatorului
booklet: Caută litere
booklet_help: Folosește asta în locul broșurii când joci cu o ramă de carton.
phones: Telefoane
phones_help: Echipele apasă, învârt și cer litere de pe telefon.
phones_need_install: Pentru a juca cu telefoane, Spinsheet trebuie instalat pe acest calculator.
phones_failed: Acest calculator nu e într-o rețea accesibilă telefoanelor. Jocul merge și fără ele.
no_phone_yet: >-
  Nu s-a conectat niciun telefon. Ele trebuie să fie pe același Wi-Fi cu acest calculator,
  iar un firewall sau rețeaua unei școli le poate bloca. Încearcă hotspotul unui telefon sau
  joacă fără telefoane.
scan_to_join: Scanează ca să intri
let_phones_join: Conectează telefoane
phones_off: Renunță la telefoane
desk_on_phone: Controlează jocul de pe telefonul meu
keep_code_secret: Acest cod dă soluțiile. Nu-l arăta niciunui jucător.
your_name: Numele tău
choose_team: Alege-ți echipa.
change_team: Schimbă echipa
cannot_join: Ca să intri, roagă prezentatorul să arate codul QR.
starts_soon: Jocul începe imediat.
guest: Telefonul {number}
spinning: '{player} învârte…'
paused: În pauză
took_back: Ultima mutare a fost anulată.
pause: Pauză
right: Corect
wrong: Greșit
type_answer: Scrie soluția
show_answer: Arată-mi soluția
hide_answer: Ascunde soluția
real_wheel: Roată reală
real_wheel_help: Unde s-a oprit roata ta?
corrections: Scor și rând
amount: Sumă
give_turn: Dă rândul
next_round: Runda următoare
next_puzzle: Enigma următoare
results: Rezultate
next_game: Jocul următor
new_game: Joc nou
more: Mai mult
close: Închide
sound: Sunet
click_for_sound: Clic pentru sunet
full_screen: Ecran complet
connection_lost: Conexiunea s-a pierdut. Se reîncearcă…
not_kept: Acest browser nu poate salva jocul. Lasă pagina deschisă, altfel jocul se pierde.
saved_elsewhere: >-
  Alt program a folosit fișierul acestui joc, așa că jocul se salvează acum în {file}.
rules_given: Regulile date de tine
rules_together: Împreună
ask_kind: Ce fel de joc?
kind_wheel_help: Echipele învârt, cer litere și rezolvă pe rând.
kind_tv_help: Butoane, roată și marea finală, ca la televizor.
kind_lesson_help: Se joacă toate enigmele și fiecare echipă își păstrează punctele.
kind_race_help: Toți răspund deodată, pe dispozitive sau pe tăblițe.
kind_together_help: Fără echipe, ture sau scor. Doar găsiți literele.
ask_players: Cine joacă?
own_names: Fiecare pentru sine
own_names_help: Apasă „Telefoane” și fiecare intră cu numele său. Poți și să scrii numele aici.
everyone_together: Toți joacă împreună.
player_number: Jucătorul {number}
add_player: Adaugă un jucător
no_players: Adaugă întâi cel puțin un jucător.
new_group: Ține minte acest grup ca
new_group_help: De exemplu, a V-a B
ask_puzzles: Ce enigme?
puzzles_unplayed: Încă nejucate
puzzles_all: Toate
puzzles_some: Aleg eu
puzzles_in_game: 'Enigme în acest joc: {number} din {total}.'
some_played: 'Jucate deja: {number}.'
all_played: Toate au fost jucate, așa că vor fi folosite din nou.
start_over: Ia de la capăt
shuffle: Amestecă-le
list_answers: Arată soluțiile
clear_puzzles: Debifează tot
no_puzzles: Alege întâi cel puțin o enigmă.
prizes: Premii
prizes_help: Opțional. Scrie câte un premiu pe linie și vor putea fi câștigate la roată.
details: Reguli, runde și limită de timp
bonus_not_first: Marea finală e pentru echipa care conduce, deci nu poate fi prima rundă.
ask_where: Ce ecrane vei folosi?
game_is_running: >-
  Acest joc e încă în desfășurare. Încheie-l sau alege „Joc nou” de la „Mai mult”, apoi apasă
  din nou „Joacă”.
or_type_address: Sau intră la această adresă și scrie codul
join: Intră
or_choose_name: Sau alege-ți numele.
type_your_name: Scrie-ți întâi numele.
name_taken: Cineva folosește deja acest nume. Adaugă inițiala numelui de familie.
game_is_full: Nu mai e loc pentru alt jucător în acest joc.
change_name: Schimbă numele
undone: 'S-a anulat: {what}'
solves_it: '{player} rezolvă.'
not_now: Acum nu se poate.
answer_is_empty: Scrie întâi soluția.
accept_answer: Acceptă ultimul răspuns
open_window: Deschide căsuța {window}.
this_round: Această rundă
bad_amount: Scrie un număr întreg, de exemplu 100.
finish: Încheie
finish_game: Încheie jocul
finish_help: Închei jocul acum și arăți clasamentul?
wins_a_prize: '{player} câștigă un premiu!'
open_letter: Deschide o literă
end_race: Încheie runda
show_to_all: Arată soluția
send_answer: Trimite
who_buzzed: Cine a fost primul?
who_is_right: Cine a răspuns corect?
got_it: 'Răspunsuri corecte: {number} din {total}'
you_are_right: Corect! Primești {money}.
you_are_wrong: Nu chiar. Încearcă iar după litera următoare.
choose_a_letter: Alege o literă.
letter_found:
  few: Da! {letter} apare de {count} ori.
  one: Da! {letter} apare o dată.
  other: Da! {letter} apare de {count} de ori.
letter_missing: Aici nu e niciun {letter}.
well_done: Bravo tuturor!
play_again: Joacă din nou
play_with_others: Joacă cu alții
playing_alone: Cineva joacă solo în altă fereastră. Ca să prezinți un joc, apasă „Joacă” în editor.
best_score: 'Recordul tău: {money}'
new_best_score: 'Record nou: {money}!'
nobody_scored: De data asta nu a punctat nimeni.
many_winners: Egalitate între {number}, cu câte {money}!
full_results: Toate rezultatele
standings: Clasament
how_puzzles_went: Cum au mers enigmele
solved_by: Rezolvată de {who}, cu {percent}% din litere la vedere
some_of_all: '{number} din {total}'
nobody_solved: Nerezolvată
was_hard: Grea
save_results: Salvează rezultatele (CSV)
save_hard_set: Fă un set din enigmele grele
hard_title: '{title}: cele grele'
hard_set_saved: Enigmele grele sunt salvate ca set nou, în {file}.
play_hard_set: Joacă enigmele grele
set_not_saved: >-
  Setul nou nu a putut fi creat. Verifică dacă acest set mai are enigmele respective și dacă
  se poate scrie în dosarul lui.
earlier_games: Jocuri anterioare
game_is_gone: Fișierul acelui joc a fost mutat sau șters.
column_place: Loc
column_name: Nume
column_score: Scor
