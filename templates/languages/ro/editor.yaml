# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Se editează…
kept_in_browser: Salvat în acest browser
download_set: Descarcă setul
cancel: Renunță
close: Închide
remove: Elimină
working: O clipă…
not_done: Din păcate, nu a mers.
failure: Ceva nu a mers. Încearcă din nou.
not_playable: >-
  Ca să joci, setul trebuie să aibă cel puțin o enigmă și nicio eroare. Corectează tot ce
  e marcat cu roșu.
play_unsaved: Jocul poate începe doar după ce setul este salvat.
ready_to_play: Setul este salvat și gata de joc.
undid_puzzle: Modificarea enigmei {number} a fost anulată.
undid_puzzles: Modificarea enigmelor a fost anulată.
undid_setting: Modificarea setării „{name}” a fost anulată.
undid_file: Modificarea fișierului a fost anulată.
redid_puzzle: Modificarea enigmei {number} a fost refăcută.
redid_puzzles: Modificarea enigmelor a fost refăcută.
redid_setting: Modificarea setării „{name}” a fost refăcută.
redid_file: Modificarea fișierului a fost refăcută.
puzzle_count:
  one: '{count} enigmă'
  few: '{count} enigme'
  other: '{count} de enigme'
faulty_count:
  few: '{count} enigme trebuie corectate.'
  one: '{count} enigmă trebuie corectată.'
  other: '{count} de enigme trebuie corectate.'
lost: >-
  Spinsheet s-a oprit. Lasă pagina deschisă și pornește-l din nou. Atunci se va salva și ce
  scrii acum.
taking_over: >-
  Fila în care rula Spinsheet a fost închisă, așa că el continuă în această filă. Ce scrii
  acum se va salva imediat.
kept_nowhere: Acest browser nu îți poate păstra munca. Descarcă setul înainte să închizi pagina.
cannot_save: Setul nu poate fi salvat acum. Spinsheet încearcă în continuare.
cannot_open: Acest set nu poate fi deschis.
conflict: >-
  Fișierul a fost modificat în altă parte în timp ce îl editai. Ce versiune păstrezi? Pe cealaltă
  o poți recupera cu „Anulează”.
both_changed: >-
  Ai modificat asta aici, dar s-a modificat și în fișier. Ce versiune păstrezi? Celelalte
  modificări se păstrează oricum.
deleted: (șters)
old_copy: >-
  Alt program a salvat o copie mai veche a setului, fără unele dintre modificările făcute
  de tine aici.
put_back: Repune modificările mele
keep_mine: Păstrează versiunea mea
take_theirs: Folosește fișierul salvat
file_gone: Fișierul a fost mutat sau șters.
save_again: Salvează din nou
last_good_kept: >-
  Enigmele acestui set lipsesc sau nu pot fi citite. Spinsheet a păstrat ultima versiune bună.
restore: Revino la acea versiune
printed_warning: >-
  Ai creat deja PDF-urile acestui set. După această modificare, fișa {sheet} și următoarele
  trebuie tipărite din nou.
change_anyway: Modifică oricum
welcome: Fă-ți propriul joc cu roată și cuvinte
from_list: Dintr-o listă
from_list_help: Lipește cuvinte sau expresii, câte una pe linie. Poți adăuga categorii și indicii.
your_list: Lista ta
list_example: 'Animal: Urs polar

  Loc: Pe fundul mării

  Mâncare: Plăcintă cu mere'
read_list: Citește lista
choose_file: Alege un fișier
drop_help: Sau trage aici un fișier, de exemplu Excel, Word sau text simplu.
from_ready: Un set gata făcut
starter: Un mic exemplu
from_nothing: De la zero
from_nothing_help: Scrie enigmele una câte una.
start_empty: Începe un set gol
puzzle_language: Limba enigmelor
needs_fixing: Trebuie corectat
copy_set: Copiază {title}
copy_of: '{title} (copie)'
licences: Licențe
open_file: Deschide un set salvat
check_list: E bine așa?
no_list: Nu s-a găsit nicio listă de enigme.
which_reading: Lista poate fi citită în mai multe feluri. Alege-l pe cel corect.
column: Coloana {number}
has_header: Primul rând dă numele coloanelor
language_in_doubt: Limba nu a fost recunoscută. Alege-o tu.
left_out: Linii lăsate deoparte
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
changed_since_printing: Modificată după tipărire
type_here: Scrie o enigmă
move_row: Trage ca să muți
insert_row: Adaugă o enigmă dedesubt
puzzle_deleted: Enigma {number} a fost ștearsă.
add_picture: Adaugă o imagine
change_picture: Schimbă imaginea
remove_picture: Elimină imaginea
pictures_help: >-
  Trage o imagine peste o enigmă. Dacă tragi mai multe, fiecare ajunge la enigma după care
  e numit fișierul.
adding_pictures: Se adaugă imaginea {number} din {total}…
pictures_added: 'Imagini adăugate: {number} din {total}.'
pictures_unmatched: >-
  Nicio enigmă nu se potrivește cu {names}. Numește fiecare fișier după soluție sau trage-l
  peste enigma lui.
pictures_hidden: Ca să adaugi imagini la aceste enigme, arată mai întâi soluțiile.
add_list: Adaugă o listă
arrange: Echilibrează fișele
arrange_help: >-
  Reordonează enigmele, ca fiecare fișă să aibă categorii variate și să fie cam la fel de
  grea ca celelalte.
arrange_rest: Doar fișele încă netipărite
already_arranged: Fișele sunt deja cât se poate de echilibrate.
hide_answers: Ascunde soluțiile
answers_hidden: Soluțiile sunt ascunse.
hidden_cannot_change: Ca să modifici această enigmă, arată mai întâi soluțiile.
show_answers: Arată soluțiile
hidden_problem: această enigmă trebuie corectată. Arată soluțiile ca să vezi de ce.
find: Caută
not_found: Nu s-a găsit nimic.
show_next: Mergi la eroarea următoare
split_all: Desparte cuvintele lungi
no_split: Despărțirea nu ajunge. Scurtează enigmele sau alege un panou mai mare.
fit_board: Alege un panou potrivit
fit_board_help: Dacă schimbi panoul, fișele nu se vor mai potrivi în rama pe care o ai deja.
no_board: Nu încap toate pe niciun panou. Scurtează-le pe cele mai lungi.
too_long: Nu încape pe panou
settings_faulty: O setare trebuie corectată.
fill_sheet:
  one: Mai adaugă {count} enigmă ca să umpli ultima fișă.
  few: Mai adaugă {count} enigme ca să umpli ultima fișă.
  other: Mai adaugă {count} de enigme ca să umpli ultima fișă.
key_next: Enigma următoare
key_move: Mută enigma
key_break: Rând nou pe panou
look: Aspect
title: Titlu
credit: Realizat de
edition: Ediție
edition_help: De exemplu, 2 sau Primăvară.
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
first_number_help: Dacă enigmele din jocul tău se termină la 96, scrie 97.
paper: Hârtie
board: Panou
board_classic: Ca la jocul din cutie
board_growing: Crește după nevoie
board_tv: Ca la televizor
own: Personalizat
own_number: Personalizat ({number})
measured_for: Măsurat pentru {title}
in_file: Aceste setări sunt în fișierul {name}. Ca să le schimbi, editează acel fișier.
board_rows: Căsuțe pe fiecare rând
type_rows: 'Scrie între 1 și {rows} numere, fiecare de la 1 la {squares}. De exemplu: 12 14 14 12.'
type_whole_number: Scrie un număr întreg de la {least} la {most}, doar cu cifre.
type_length: Scrie o lungime între {least} și {most} mm.
type_first_number: >-
  O fișă are patru enigme, așa că scrie 1, 5, 9 și așa mai departe. Cele mai apropiate sunt
  {lower} și {higher}.
type_currency: Arată cum se scrie suma 100, de exemplu 100 lei sau $100.
own_frame: Măsoară rama jocului tău
own_frame_help: >-
  Așază cu fața în sus una dintre fișele originale ale jocului și măsoar-o în milimetri. Literele
  de la A la N sunt cele din desen.
to_scale: Fișa ta, la scară
clash_too_wide: Căsuțele ies din fișă în lateral. Măsoară din nou {letters}.
clash_too_tall: Căsuțele ies din fișă în partea de jos. Măsoară din nou {letters}.
clash_label_outside: Eticheta categoriei iese din fișă. Măsoară din nou {letters}.
clash_windows: Căsuțele se suprapun. Măsoară din nou {letters}.
clash_label: Eticheta categoriei se suprapune cu căsuțele. Măsoară din nou {letters}.
clash_turned: >-
  Fiecare față a fișei are o a doua enigmă, răsturnată, iar cele două se suprapun. Măsoară
  din nou {letters}.
clash_small_window: Căsuța e prea mică pentru o literă. Măsoară din nou {letters}.
clash_small_label: Eticheta categoriei e prea mică pentru text. Măsoară din nou {letters}.
clash_paper: Fișa nu încape pe hârtie. Măsoară din nou {letters} sau alege o hârtie mai mare.
keep_measuring: "Continuă să măsori. Mai ai de măsurat: {letters}."
frame_card: Fișa
frame_first_window: Distanța până la prima căsuță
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
rules_deluxe_help: Sumele cresc la fiecare rundă.
rules_tv: Televiziune
rules_tv_help: Enigme rapide și marea finală.
rules_lesson: Lecție
rules_lesson_help: Se joacă toate enigmele și fiecare echipă își păstrează punctele.
rules_race: Cursă
rules_race_help: Literele apar una câte una și toți răspund în același timp.
rules_classroom: La clasă
rules_classroom_help: Puncte în loc de bani, multe echipe și fără „Faliment”.
rounds: Runde
round_number: Runda {number}
add_round: Adaugă o rundă
wheel: Roată
wheel_number: Roata {number}
wedge_number: Sectorul {number}
add_wedge: Adaugă un sector
amount: Sumă
wedge_label: Text
per_hidden_letter: pentru fiecare literă ascunsă
prizes: Premii
prizes_help: >-
  Câte unul pe linie, în ordinea în care se câștigă. Roata primește automat sectoare cu premii.
prices: Prețuri și limite de timp
vowel_price: Prețul unei vocale
minimum_win: Câștig minim pe rundă
currency: Monedă (de exemplu, 100 lei)
tokens: Numărul de jetoane „Tură gratis”
seconds_letter: Secunde pentru o literă
seconds_solve: Secunde pentru soluție
call_vowels: Vocalele sunt gratuite și se cer la fel cum se cer consoanele
one_letter: O singură literă pe tură
all_bank: Toți păstrează ce câștigă în rundă, indiferent cine rezolvă
opening_spin: Roata hotărăște cine începe
repeat: Repetă rundele până se joacă toate enigmele
token_saves_money: Un jeton aduce înapoi banii pierduți la „Faliment”
tokens_carry_over: Jetoanele se păstrează de la o rundă la alta
edit_text: Editează ca text
broken: Fișierul are o eroare. Corecteaz-o aici ca să-ți recuperezi enigmele.
file_text: Textul fișierului
line_number: Linia {number}
no_faults: Fișierul nu are erori.
in_english: Detalii în engleză
error_cannot_read: >-
  Un fișier lipsește sau nu poate fi deschis. Verifică-i numele și dacă e în același dosar
  cu setul.
error_cannot_write: >-
  Fișierul nu poate fi scris. Închide-l în alte programe și verifică să nu fie protejat la
  scriere și să nu fie plin discul.
error_cannot_edit: >-
  Modificarea nu se poate face aici fără să se schimbe și altceva. Fă-o din Setări, la „Editează
  ca text”.
error_empty_file: Fișierul este gol. Întoarce-te la enigme și adaugă câteva.
error_not_text: >-
  Acesta nu este un fișier text. Alege fișierul setului, al cărui nume se termină în .yaml.
error_bad_encoding: >-
  Unele litere din fișier nu pot fi citite. Deschide-l într-un editor de text și salvează-l
  ca UTF-8.
error_not_utf8: >-
  Fișierul are o codificare veche. Dacă vreo literă arată greșit, deschide-l într-un editor
  de text și salvează-l ca UTF-8.
error_over_limit: Este prea mare sau prea lung pentru Spinsheet. Scurtează-l sau împarte-l în două.
error_yaml_syntax: >-
  Această linie nu poate fi citită. Verific-o, și pe cea de deasupra: scrie fiecare enigmă
  ca „- Categorie: soluție” și închide toate parantezele și ghilimelele.
error_bad_indentation: >-
  Linia începe cu un tab sau cu un spațiu neobișnuit. Aliniaz-o doar cu bara de spațiu.
error_needs_quotes: >-
  Textul conține un caracter cu rol special, cum ar fi # sau :. Pune tot textul între două
  semne ".
error_swallowed_lines: >-
  Liniile de mai jos sunt citite ca parte din acest text. Închide ghilimelele și aliniază
  toate enigmele la fel.
error_newer_format: >-
  Setul a fost creat cu o versiune mai nouă de Spinsheet. Actualizează Spinsheet ca să-l deschizi.
error_unknown_key: >-
  Spinsheet nu cunoaște cuvântul dinaintea celor două puncte. Verifică scrierea și alinierea
  lui sau șterge linia.
error_repeated_key: >-
  Apare de două ori. Șterge una dintre apariții. Dacă aici începe o enigmă nouă, pune o liniuță
  în față.
error_missing_key: >-
  Aici lipsește ceva necesar. Un set are nevoie de o linie „puzzles:”, iar un panou de „rows:”.
error_bad_value: >-
  Această valoare nu poate fi folosită aici. Schimb-o sau șterge-o ca să revii la cea obișnuită.
error_bad_number: >-
  Numărul nu poate fi citit. Scrie-l doar cu cifre și cu punct pentru zecimale: 1000 sau 22.5.
error_unknown_template: Nu există panou, limbă, reguli sau temă cu acest nume. Alege din Setări.
error_unprintable_character: >-
  Aici este un caracter invizibil sau care nu se poate tipări. Șterge-l sau scrie textul din
  nou.
error_not_in_language: >-
  Aici este un caracter care nu e literă în limba setului. Șterge-l sau schimbă limba.
error_text_too_long: Textul este prea lung. Scurtează-l.
error_bad_frame: >-
  Dimensiunile ramei nu se potrivesc între ele. Cele de măsurat din nou sunt marcate în Setări.
error_card_too_large: Fișa nu încape pe hârtie. Alege o hârtie mai mare sau măsoară fișa din nou.
error_bad_language: >-
  Listele de litere ale limbii se contrazic. Trece fiecare literă o singură dată și alege
  vocalele doar dintre ele.
error_unplayable_rules: >-
  Un joc cu aceste reguli nu s-ar putea termina. Are nevoie de cel puțin o rundă și de o roată
  cu sume diferite.
error_low_contrast: >-
  Unele texte se citesc greu în culorile acestei teme. Alege o culoare mai închisă sau pe
  cealaltă mai deschisă.
error_other: Aici trebuie corectat ceva.
no_puzzles: Încă nu sunt enigme.
pdfs_not_saved: PDF-urile nu au putut fi salvate în dosar, dar le poți descărca.
download: Descarcă
