# Translated by a model, and not yet checked by a native speaker.
my_sets: Col·leccions
puzzles: Enigmes
settings: Configuració
print: Imprimeix
play: Juga
undo: Desfés
redo: Refés
menu_language: Llengua dels menús
saved: Desat
saving: S’està desant…
not_saved: Sense desar
kept_in_browser: Desat al navegador
download_set: Baixa la col·lecció
cancel: Cancel·la
close: Tanca
remove: Treu
working: Un moment…
not_done: No s’ha pogut fer.
failure: Alguna cosa ha fallat. Torna-ho a provar.
not_playable: Podràs jugar quan la col·lecció tingui enigmes i no en calgui canviar cap.
puzzle_count:
  one: "{count} enigma"
  other: "{count} enigmes"
faulty_count:
  one: Cal canviar {count} enigma.
  other: Cal canviar {count} enigmes.
lost: >-
  Spinsheet s’ha aturat. Torna’l a iniciar sense tancar aquesta pàgina. Mentrestant, el que
  escriguis es conserva.
kept_nowhere: >-
  Aquest navegador no pot desar la teva feina. Baixa la col·lecció abans de tancar la pàgina.
cannot_save: Ara no es pot desar la col·lecció. Spinsheet ho continua provant.
cannot_open: No es pot obrir aquesta col·lecció.
conflict: >-
  El fitxer s’ha modificat en un altre lloc mentre treballaves. Quina versió vols? Amb Desfés
  recuperes l’altra.
keep_mine: La meva
take_theirs: La del fitxer
file_gone: El fitxer s’ha mogut o s’ha esborrat.
save_again: Torna’l a desar
printed_warning: >-
  Ja has creat els PDF d’aquesta col·lecció. Després d’aquest canvi caldrà tornar a imprimir la
  targeta {sheet} i les següents.
change_anyway: Canvia-ho igualment
welcome: Crea el teu joc de ruleta i paraules
from_list: A partir d’una llista
from_list_help: Paraules o frases, una per línia. Poden dur categories o pistes.
your_list: La teva llista
list_example: "Animal: Os polar\nLloc: Al fons del mar\nMenjar: Pastís de poma"
read_list: Llegeix la llista
choose_file: Tria un fitxer
drop_help: O arrossega aquí un fitxer, per exemple d’Excel, de Word o de text.
from_ready: Una col·lecció ja feta
from_ready_help: Les solucions queden amagades, perquè tu també puguis jugar.
starter: Un petit exemple
from_nothing: Des de zero
from_nothing_help: Escriu els enigmes d’un en un.
start_empty: Crea una col·lecció buida
puzzle_language: Llengua dels enigmes
needs_fixing: Cal corregir-la
copy_set: Copia {title}
copy_of: "{title} (còpia)"
licences: Llicències
open_file: Obre una col·lecció
check_list: Està bé així?
no_list: No s’hi ha trobat cap llista d’enigmes.
which_reading: La llista es pot llegir de més d’una manera. Tria la bona.
columns: Columnes
column: Columna {number}
not_used: No s’usa
has_header: La primera fila dona nom a les columnes
language_in_doubt: No s’ha reconegut la llengua. Tria-la tu.
left_out: Línies descartades
more_count:
  one: I {count} enigma més.
  other: I {count} enigmes més.
make_set: Crea la col·lecció
add_to_set: Afegeix a la col·lecció
added_count:
  one: S’ha afegit {count} enigma.
  other: S’han afegit {count} enigmes.
category: Categoria
answer: Solució
hint: Pista
difficulty: Dificultat
difficulty_of: Dificultat {number} de 100
sheet_number: Targeta {number}
puzzle_number: Enigma {number}
printed: Impresa
type_here: Escriu un enigma
move_row: Mou
insert_row: Afegeix un enigma a sota
add_list: Afegeix una llista
arrange: Equilibra les targetes
arrange_help: >-
  Reordena els enigmes perquè totes les targetes tinguin categories variades i una dificultat
  semblant.
arrange_rest: Només les targetes sense imprimir
already_arranged: Les targetes ja no es poden equilibrar més.
hide_answers: Amaga les solucions
answers_hidden: Les solucions estan amagades.
show_answers: Mostra les solucions
hidden_problem: cal canviar aquest enigma; mostra les solucions per veure per què
find: Cerca
not_found: No s’ha trobat res.
show_next: Mostra el següent
split_all: Parteix les paraules llargues
no_split: No n’hi ha prou de partir-les. Escurça els enigmes o usa un tauler més gran.
fit_board: Usa un tauler on càpiguen
fit_board_help: Un altre tauler no encaixarà en un marc que ja tinguis.
no_board: No caben tots en cap tauler. Escurça els més llargs.
too_long: No cap al tauler
settings_faulty: Cal canviar una opció.
fill_sheet:
  one: Afegeix {count} enigma més per omplir l’última targeta.
  other: Afegeix {count} enigmes més per omplir l’última targeta.
key_next: Enigma següent
key_move: Mou l’enigma
key_break: Fila nova al tauler
look: Aspecte
title: Títol
picture: Imatge
choose_picture: Tria una imatge
no_picture: No s’ha pogut llegir la imatge.
cover: La portada
theme: Tema
theme_bright: Acolorit
theme_ink_saver: Estalvi de tinta
theme_large_print: Lletra gran
theme_party: Festa
theme_wedding: Casament
theme_christmas: Nadal
keep_case: Mostra les minúscules tal com s’han escrit
call_digits: Amaga les xifres, que es demanen com consonants
first_number: Número del primer enigma
first_number_help: Per continuar una capsa que acaba al 96, escriu 97.
paper: Paper
board: Tauler
board_classic: Com el joc de taula
board_tv: Com a la tele
own: A mida
in_file: Això es desa al fitxer {name}. Canvia-ho allà.
board_rows: Caselles per fila
own_frame: Mesura el marc de la teva capsa
own_frame_help: >-
  Posa una targeta original cara amunt i mesura en mil·límetres. Les lletres són les del dibuix.
to_scale: La teva targeta, a escala
frame_faulty: >-
  Aquestes mides encara no encaixen. Cada cara de la targeta duu dos enigmes, un d’ells cap per
  avall. Al dibuix a escala, res no es pot encavalcar ni sortir de la targeta.
frame_card: La targeta
frame_first_window: Fins a la primera casella
frame_pitch: De casella a casella
frame_window: Una casella
frame_mark: La marca sota la casella
frame_label: L’etiqueta de la categoria
width: Amplada
height: Alçada
left: Des de l’esquerra
top: Des de dalt
across: Horitzontal
down: Vertical
gap: Separació
rules: Regles
rules_classic: Clàssiques
rules_classic_help: Quatre rondes, com el joc de taula.
rules_deluxe: De luxe
rules_deluxe_help: Premis més alts a cada ronda.
rules_tv: Televisió
rules_tv_help: Enigmes ràpids i gran final.
rules_classroom: Per a l’aula
rules_classroom_help: Punts, molts equips i sense fallida.
rounds: Rondes
round_number: Ronda {number}
add_round: Afegeix una ronda
wheel: Ruleta
wheel_number: Ruleta {number}
wedge_number: Sector {number}
add_wedge: Afegeix un sector
amount: Import
wedge_label: Text
prices: Preus i temps
vowel_price: Preu d’una vocal
minimum_win: Premi mínim per ronda
currency: Moneda (per exemple, 100 €)
tokens: Fitxes de Tirada extra
seconds_letter: Segons per lletra
seconds_solve: Segons per resoldre
call_vowels: Les vocals es demanen com les consonants
one_letter: Només una lletra per torn
token_saves_money: Una fitxa torna el que s’ha perdut amb Fallida
tokens_carry_over: Les fitxes es conserven entre rondes
edit_text: Edita com a text
broken: Hi ha un error al fitxer. Corregeix-lo aquí i els enigmes tornaran.
file_text: Text del fitxer
line_number: Línia {number}
no_faults: El fitxer no té errors.
no_puzzles: Encara no hi ha enigmes.
pdfs_not_saved: No s’han pogut desar els PDF a la carpeta, però els pots baixar.
download: Baixa
