# Translated by a model, and not yet checked by a native speaker.
my_sets: Seturile mele
puzzles: Enigme
settings: Setări
print: Tipărește
play: Joacă
undo: Anulează
redo: Refă
menu_language: Limba meniurilor
saved: Salvat
saving: Se salvează…
not_saved: Nesalvat
kept_in_browser: Păstrat în browser
download_set: Descarcă setul
cancel: Renunță
close: Închide
remove: Elimină
working: O clipă…
not_done: Nu s-a putut face.
failure: Ceva nu a mers. Încearcă din nou.
not_playable: Setul poate fi jucat când are enigme și niciuna nu trebuie modificată.
puzzle_count:
  one: "{count} enigmă"
  few: "{count} enigme"
  other: "{count} de enigme"
faulty_count:
  one: "{count} enigmă trebuie modificată."
  few: "{count} enigme trebuie modificate."
  other: "{count} de enigme trebuie modificate."
lost: >-
  Spinsheet s-a oprit. Pornește-l din nou și lasă pagina deschisă. Până atunci, ce scrii se
  păstrează.
kept_nowhere: Acest browser nu îți poate păstra munca. Descarcă setul înainte să închizi pagina.
cannot_save: Setul nu poate fi salvat acum. Spinsheet încearcă în continuare.
cannot_open: Acest set nu poate fi deschis.
conflict: >-
  Fișierul a fost modificat în altă parte cât ai lucrat. Ce versiune vrei? Cu Anulează o recuperezi
  pe cealaltă.
keep_mine: Pe a mea
take_theirs: Pe cea din fișier
file_gone: Fișierul a fost mutat sau șters.
save_again: Salvează din nou
printed_warning: >-
  Ai creat deja PDF-urile acestui set. După această modificare, fișa {sheet} și următoarele trebuie
  tipărite din nou.
change_anyway: Modifică oricum
welcome: Fă-ți propriul joc cu roată și cuvinte
from_list: Dintr-o listă
from_list_help: Cuvinte sau expresii, câte una pe linie. Pot avea categorii sau indicii.
your_list: Lista ta
list_example: "Animal: Urs polar\nLoc: Pe fundul mării\nMâncare: Plăcintă cu mere"
read_list: Citește lista
choose_file: Alege un fișier
drop_help: Sau trage aici un fișier, de exemplu Excel, Word sau text simplu.
from_ready: Un set gata făcut
from_ready_help: Soluțiile rămân ascunse, ca să poți juca și tu.
starter: Un mic exemplu
from_nothing: De la zero
from_nothing_help: Scrie enigmele una câte una.
start_empty: Începe un set gol
puzzle_language: Limba enigmelor
needs_fixing: Trebuie corectat
copy_set: Copiază {title}
copy_of: "{title} (copie)"
licences: Licențe
open_file: Deschide fișierul unui set
check_list: E bine așa?
no_list: Nu s-a găsit nicio listă de enigme.
which_reading: Lista poate fi citită în mai multe feluri. Alege-l pe cel corect.
columns: Coloane
column: Coloana {number}
not_used: Nefolosită
has_header: Primul rând dă numele coloanelor
language_in_doubt: Limba nu a fost recunoscută. Alege-o tu.
left_out: Linii lăsate deoparte
more_count:
  one: Și încă o enigmă.
  few: Și încă {count} enigme.
  other: Și încă {count} de enigme.
make_set: Creează setul
add_to_set: Adaugă la set
added_count:
  one: S-a adăugat {count} enigmă.
  few: S-au adăugat {count} enigme.
  other: S-au adăugat {count} de enigme.
category: Categorie
answer: Soluție
hint: Indiciu
difficulty: Dificultate
difficulty_of: Dificultate {number} din 100
sheet_number: Fișa {number}
puzzle_number: Enigma {number}
printed: Tipărită
type_here: Scrie o enigmă
move_row: Mută
insert_row: Adaugă o enigmă dedesubt
add_list: Adaugă o listă
arrange: Echilibrează fișele
arrange_help: >-
  Reordonează enigmele, ca fiecare fișă să aibă categorii variate și să fie cam la fel de grea ca
  celelalte.
arrange_rest: Doar fișele încă netipărite
already_arranged: Fișele sunt deja cât se poate de echilibrate.
hide_answers: Ascunde soluțiile
answers_hidden: Soluțiile sunt ascunse.
show_answers: Arată soluțiile
hidden_problem: această enigmă trebuie modificată; arată soluțiile ca să vezi de ce
find: Caută
not_found: Nu s-a găsit nimic.
show_next: Arată următoarea
split_all: Desparte cuvintele lungi
no_split: Despărțirea nu ajunge. Scurtează enigmele sau alege un panou mai mare.
fit_board: Alege un panou potrivit
fit_board_help: Alt panou nu se va potrivi cu o ramă pe care o ai deja.
no_board: Nu încap toate pe niciun panou. Scurtează-le pe cele mai lungi.
too_long: Nu încape pe panou
settings_faulty: O setare trebuie modificată.
fill_sheet:
  one: Mai adaugă {count} enigmă ca să umpli ultima fișă.
  few: Mai adaugă {count} enigme ca să umpli ultima fișă.
  other: Mai adaugă {count} de enigme ca să umpli ultima fișă.
key_next: Enigma următoare
key_move: Mută enigma
key_break: Rând nou pe panou
look: Aspect
title: Titlu
picture: Imagine
choose_picture: Alege o imagine
no_picture: Imaginea nu a putut fi citită.
cover: Coperta
theme: Temă
theme_bright: Colorată
theme_ink_saver: Economie de cerneală
theme_large_print: Litere mari
theme_party: Petrecere
theme_wedding: Nuntă
theme_christmas: Crăciun
keep_case: Arată literele mici așa cum au fost scrise
call_digits: Ascunde cifrele, ca să fie cerute precum consoanele
first_number: Numărul primei enigme
first_number_help: Ca să continui o cutie care se termină la 96, scrie 97.
paper: Hârtie
board: Panou
board_classic: Ca la jocul din cutie
board_tv: Ca la televizor
own: Personalizat
in_file: Setarea se află în fișierul {name}. Modific-o acolo.
board_rows: Căsuțe pe fiecare rând
own_frame: Măsoară rama din cutia ta
own_frame_help: >-
  Așază o fișă originală cu fața în sus și măsoară în milimetri. Literele sunt cele din desen.
to_scale: Fișa ta, la scară
frame_faulty: >-
  Aceste măsuri nu se potrivesc încă. Fiecare față a fișei are două enigme, dintre care una
  răsturnată. În desenul la scară, nimic nu trebuie să se suprapună sau să iasă din fișă.
frame_card: Fișa
frame_first_window: Până la prima căsuță
frame_pitch: De la o căsuță la alta
frame_window: O căsuță
frame_mark: Semnul de sub căsuță
frame_label: Eticheta categoriei
width: Lățime
height: Înălțime
left: De la stânga
top: De sus
across: Orizontal
down: Vertical
gap: Distanță
rules: Reguli
rules_classic: Clasice
rules_classic_help: Patru runde, ca la jocul din cutie.
rules_deluxe: De lux
rules_deluxe_help: Mize mai mari la fiecare rundă.
rules_tv: Televiziune
rules_tv_help: Enigme rapide și marea finală.
rules_classroom: La clasă
rules_classroom_help: Puncte, multe echipe și fără faliment.
rounds: Runde
round_number: Runda {number}
add_round: Adaugă o rundă
wheel: Roată
wheel_number: Roata {number}
wedge_number: Sectorul {number}
add_wedge: Adaugă un sector
amount: Sumă
wedge_label: Text
prices: Prețuri și timp
vowel_price: Prețul unei vocale
minimum_win: Câștig minim pe rundă
currency: Monedă (de exemplu, 100 lei)
tokens: Jetoane „Tură gratis”
seconds_letter: Secunde pentru o literă
seconds_solve: Secunde pentru soluție
call_vowels: Vocalele se cer precum consoanele
one_letter: O singură literă pe tură
token_saves_money: Un jeton aduce înapoi ce s-a pierdut la Faliment
tokens_carry_over: Jetoanele se păstrează de la o rundă la alta
edit_text: Editează ca text
broken: Fișierul are o greșeală. Corecteaz-o aici și enigmele tale revin.
file_text: Textul fișierului
line_number: Linia {number}
no_faults: Fișierul nu are greșeli.
no_puzzles: Încă nu sunt enigme.
pdfs_not_saved: PDF-urile nu au putut fi salvate în dosar, dar le poți descărca.
download: Descarcă
