# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: S’està editant…
kept_in_browser: Desat al navegador
download_set: Baixa la col·lecció
cancel: Cancel·la
close: Tanca
remove: Treu
working: Un moment…
not_done: Ho sentim, no ha funcionat.
failure: Alguna cosa ha fallat. Torna-ho a provar.
not_playable: >-
  Per jugar, la col·lecció ha de tenir almenys un enigma i cap error. Corregeix tot el que
  està marcat en vermell.
play_unsaved: La partida no pot començar fins que s’hagi desat la col·lecció.
ready_to_play: La col·lecció està desada i a punt per jugar.
undid_puzzle: S’ha desfet el canvi a l’enigma {number}.
undid_puzzles: S’ha desfet el canvi als enigmes.
undid_setting: S’ha desfet el canvi a «{name}».
undid_file: S’ha desfet el canvi al fitxer.
redid_puzzle: S’ha refet el canvi a l’enigma {number}.
redid_puzzles: S’ha refet el canvi als enigmes.
redid_setting: S’ha refet el canvi a «{name}».
redid_file: S’ha refet el canvi al fitxer.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmes'
faulty_count:
  one: Cal corregir {count} enigma.
  other: Cal corregir {count} enigmes.
lost: >-
  Spinsheet s’ha aturat. Deixa aquesta pàgina oberta i torna’l a iniciar. Llavors es desarà
  el que escriguis ara.
taking_over: >-
  S’ha tancat la pestanya on funcionava Spinsheet, i aquesta en pren el relleu. El que escriguis
  ara es desarà de seguida.
kept_nowhere: >-
  Aquest navegador no pot desar la teva feina. Baixa la col·lecció abans de tancar la pàgina.
cannot_save: Ara no es pot desar la col·lecció. Spinsheet ho continua provant.
cannot_open: No es pot obrir aquesta col·lecció.
conflict: >-
  El fitxer s’ha modificat en un altre lloc mentre l’editaves. Quina versió vols conservar?
  Pots recuperar l’altra amb «Desfés».
both_changed: >-
  Has canviat això aquí, i també ha canviat al fitxer. Quina versió vols conservar? Els altres
  canvis es conserven igualment.
deleted: (esborrat)
old_copy: >-
  Un altre programa ha desat una còpia més antiga de la col·lecció, sense alguns dels canvis
  que has fet aquí.
put_back: Recupera els meus canvis
keep_mine: Conserva la meva versió
take_theirs: Usa el fitxer desat
file_gone: El fitxer s’ha mogut o s’ha esborrat.
save_again: Torna’l a desar
last_good_kept: >-
  Els enigmes d’aquesta col·lecció falten o no es poden llegir. Spinsheet ha guardat l’última
  versió que funcionava.
restore: Restaura aquella versió
printed_warning: >-
  Ja has creat els PDF d’aquesta col·lecció. Després d’aquest canvi caldrà tornar a imprimir
  la targeta {sheet} i les següents.
change_anyway: Canvia-ho igualment
welcome: Crea el teu joc de ruleta i paraules
from_list: A partir d’una llista
from_list_help: Enganxa paraules o frases, una per línia. Hi pots incloure categories i pistes.
your_list: La teva llista
list_example: 'Animal: Os polar

  Lloc: Al fons del mar

  Menjar: Pastís de poma'
read_list: Llegeix la llista
choose_file: Tria un fitxer
drop_help: O arrossega aquí un fitxer, per exemple d’Excel, de Word o de text.
from_ready: Una col·lecció ja feta
starter: Un petit exemple
from_nothing: Des de zero
from_nothing_help: Escriu els enigmes d’un en un.
start_empty: Crea una col·lecció buida
puzzle_language: Llengua dels enigmes
needs_fixing: Cal corregir-la
copy_set: Copia {title}
copy_of: '{title} (còpia)'
licences: Llicències
open_file: Obre una col·lecció desada
check_list: Està bé així?
no_list: No s’hi ha trobat cap llista d’enigmes.
which_reading: La llista es pot llegir de més d’una manera. Tria la bona.
column: Columna {number}
has_header: La primera fila dona nom a les columnes
language_in_doubt: No s’ha reconegut la llengua. Tria-la tu.
left_out: Línies descartades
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
changed_since_printing: Modificada després d’imprimir
type_here: Escriu un enigma
move_row: Arrossega per moure
insert_row: Afegeix un enigma a sota
puzzle_deleted: S’ha esborrat l’enigma {number}.
add_picture: Afegeix una imatge
change_picture: Canvia la imatge
remove_picture: Treu la imatge
pictures_help: >-
  Arrossega una imatge a un enigma. Si n’arrossegues diverses, cadascuna va a l’enigma que
  dona nom al fitxer.
adding_pictures: S’està afegint la imatge {number} de {total}…
pictures_added: 'Imatges afegides: {number} de {total}.'
pictures_unmatched: >-
  Cap enigma no coincideix amb {names}. Posa a cada fitxer el nom de la solució, o arrossega’l
  al seu enigma.
pictures_hidden: Per afegir imatges a aquests enigmes, mostra primer les solucions.
add_list: Afegeix una llista
arrange: Equilibra les targetes
arrange_help: >-
  Reordena els enigmes perquè totes les targetes tinguin categories variades i una dificultat
  semblant.
arrange_rest: Només les targetes sense imprimir
already_arranged: Les targetes ja no es poden equilibrar més.
hide_answers: Amaga les solucions
answers_hidden: Les solucions estan amagades.
hidden_cannot_change: Per canviar aquest enigma, mostra primer les solucions.
show_answers: Mostra les solucions
hidden_problem: cal corregir aquest enigma. Mostra les solucions per veure per què.
find: Cerca
not_found: No s’ha trobat res.
show_next: Ves a l’error següent
split_all: Parteix les paraules llargues
no_split: No n’hi ha prou de partir-les. Escurça els enigmes o usa un tauler més gran.
fit_board: Usa un tauler on càpiguen
fit_board_help: Si canvies de tauler, les targetes no encaixaran al marc que ja tens.
no_board: No caben tots en cap tauler. Escurça els més llargs.
too_long: No cap al tauler
settings_faulty: Cal corregir una opció.
fill_sheet:
  one: Afegeix {count} enigma més per omplir l’última targeta.
  other: Afegeix {count} enigmes més per omplir l’última targeta.
key_next: Enigma següent
key_move: Mou l’enigma
key_break: Fila nova al tauler
look: Aspecte
title: Títol
credit: Fet per
edition: Edició
edition_help: Per exemple, 2 o Primavera.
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
first_number_help: Si els enigmes del teu joc de taula acaben al 96, escriu 97.
paper: Paper
board: Tauler
board_classic: Com el joc de taula
board_growing: Creix si cal
board_tv: Com a la tele
own: A mida
own_number: A mida ({number})
measured_for: Mesurat per a {title}
in_file: Aquestes opcions són al fitxer {name}. Per canviar-les, edita’l.
board_rows: Caselles per fila
type_rows: >-
  Escriu entre 1 i {rows} números, cadascun entre 1 i {squares}. Per exemple: 12 14 14 12.
type_whole_number: Escriu un nombre enter entre {least} i {most}, només amb xifres.
type_length: Escriu una mida entre {least} i {most} mm.
type_first_number: >-
  Una targeta té quatre enigmes: escriu 1, 5, 9, etc. Els més propers són {lower} i {higher}.
type_currency: Mostra com s’escriu l’import 100, per exemple 100 € o $100.
own_frame: Mesura el marc del teu joc de taula
own_frame_help: >-
  Posa cara amunt una de les targetes originals del joc i mesura-la en mil·límetres. Les lletres
  de la A a la N són les del dibuix.
to_scale: La teva targeta, a escala
clash_too_wide: Les caselles surten pel costat de la targeta. Torna a mesurar {letters}.
clash_too_tall: Les caselles surten per sota de la targeta. Torna a mesurar {letters}.
clash_label_outside: L’etiqueta de la categoria surt de la targeta. Torna a mesurar {letters}.
clash_windows: Les caselles s’encavalquen. Torna a mesurar {letters}.
clash_label: L’etiqueta de la categoria trepitja les caselles. Torna a mesurar {letters}.
clash_turned: >-
  Cada cara de la targeta duu un segon enigma, cap per avall, i tots dos s’encavalquen. Torna
  a mesurar {letters}.
clash_small_window: La casella és massa petita per a una lletra. Torna a mesurar {letters}.
clash_small_label: >-
  L’etiqueta de la categoria és massa petita per imprimir-hi. Torna a mesurar {letters}.
clash_paper: La targeta no cap al paper. Torna a mesurar {letters} o tria un paper més gran.
keep_measuring: "Continua mesurant. Falta mesurar: {letters}."
frame_card: La targeta
frame_first_window: Distància fins a la primera casella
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
rules_deluxe_help: Els imports pugen a cada ronda.
rules_tv: Televisió
rules_tv_help: Enigmes ràpids i gran final.
rules_lesson: Lliçó
rules_lesson_help: Es juguen tots els enigmes i cada equip conserva els punts.
rules_race: Cursa
rules_race_help: Les lletres surten d’una en una i tothom respon alhora.
rules_classroom: Per a l’aula
rules_classroom_help: Punts en lloc de diners, molts equips i sense «Fallida».
rounds: Rondes
round_number: Ronda {number}
add_round: Afegeix una ronda
wheel: Ruleta
wheel_number: Ruleta {number}
wedge_number: Sector {number}
add_wedge: Afegeix un sector
amount: Import
wedge_label: Text
per_hidden_letter: per cada lletra amagada
prizes: Premis
prizes_help: >-
  Un per línia, en l’ordre en què es guanyen. Els sectors de premi s’afegeixen sols a la ruleta.
prices: Preus i límits de temps
vowel_price: Preu d’una vocal
minimum_win: Premi mínim per ronda
currency: Moneda (per exemple, 100 €)
tokens: Nombre de fitxes de «Tirada extra»
seconds_letter: Segons per demanar una lletra
seconds_solve: Segons per resoldre
call_vowels: Les vocals són gratis i es demanen com les consonants
one_letter: Només una lletra per torn
all_bank: Tothom es queda el que guanya a la ronda, resolgui qui resolgui
opening_spin: Es tira per veure qui comença
repeat: Repeteix les rondes fins que s’hagin jugat tots els enigmes
token_saves_money: Una fitxa torna els diners perduts amb «Fallida»
tokens_carry_over: Les fitxes es conserven entre rondes
edit_text: Edita com a text
broken: Hi ha un error al fitxer. Corregeix-lo aquí i els enigmes tornaran.
file_text: Text del fitxer
line_number: Línia {number}
no_faults: El fitxer no té errors.
in_english: Detalls en anglès
error_cannot_read: >-
  Falta un fitxer o no es pot obrir. Comprova’n el nom i que sigui a la mateixa carpeta que
  la col·lecció.
error_cannot_write: >-
  No es pot escriure al fitxer. Tanca’l als altres programes i comprova que no sigui només
  de lectura i que el disc no estigui ple.
error_cannot_edit: >-
  Aquest canvi no es pot fer aquí sense canviar res més. Fes-lo a «Edita com a text», dins
  de Configuració.
error_empty_file: El fitxer és buit. Torna als enigmes i afegeix-ne algun.
error_not_text: Això no és un fitxer de text. Tria el fitxer de la col·lecció, que acaba en .yaml.
error_bad_encoding: >-
  Algunes lletres del fitxer no es poden llegir. Obre’l amb un editor de text i desa’l com
  a UTF-8.
error_not_utf8: >-
  El fitxer té una codificació antiga. Si alguna lletra es veu malament, obre’l amb un editor
  de text i desa’l com a UTF-8.
error_over_limit: Això és massa gran o massa llarg per a Spinsheet. Escurça-ho o divideix-ho en dos.
error_yaml_syntax: >-
  No es pot llegir aquesta línia. Revisa-la, i també la de sobre: escriu cada enigma com «-
  Categoria: solució» i tanca tots els parèntesis i les cometes.
error_bad_indentation: >-
  Aquesta línia comença amb un tabulador o un espai estrany. Sagna-la només amb la barra d’espai.
error_needs_quotes: >-
  Aquest text té un caràcter amb un significat especial, com ara # o :. Posa tot el text entre
  dos signes ".
error_swallowed_lines: >-
  Les línies de sota es llegeixen com a part d’aquest text. Tanca’n les cometes i sagna tots
  els enigmes igual.
error_newer_format: >-
  Aquesta col·lecció s’ha fet amb una versió més nova de Spinsheet. Actualitza’l per obrir-la.
error_unknown_key: >-
  Spinsheet no coneix la paraula de davant dels dos punts. Revisa’n l’ortografia i el sagnat,
  o esborra la línia.
error_repeated_key: >-
  Això surt dues vegades. Esborra’n una. Si aquí comença un enigma nou, posa-hi un guionet
  al davant.
error_missing_key: >-
  Aquí falta alguna cosa necessària. Una col·lecció necessita una línia «puzzles:», i un tauler,
  «rows:».
error_bad_value: >-
  Aquest valor no es pot fer servir aquí. Canvia’l, o esborra’l per tornar a l’habitual.
error_bad_number: >-
  No es pot llegir aquest número. Escriu-lo només amb xifres i amb punt per als decimals:
  1000 o 22.5.
error_unknown_template: >-
  No hi ha cap tauler, llengua, regles ni tema amb aquest nom. Tria’n un a Configuració.
error_unprintable_character: >-
  Aquí hi ha un caràcter invisible o que no es pot imprimir. Treu-lo o torna a escriure el
  text.
error_not_in_language: >-
  Hi ha un caràcter que no és cap lletra de la llengua de la col·lecció. Treu-lo o canvia
  de llengua.
error_text_too_long: Aquest text és massa llarg. Escurça’l.
error_bad_frame: >-
  Les mides del marc no encaixen. Les que cal tornar a prendre estan marcades a Configuració.
error_card_too_large: >-
  La targeta no cap al paper. Tria un paper més gran o torna a mesurar la targeta.
error_bad_language: >-
  Les llistes de lletres d’aquesta llengua no concorden. Posa cada lletra un sol cop i tria
  les vocals només entre aquestes.
error_unplayable_rules: >-
  Una partida amb aquestes regles no es podria acabar. Cal almenys una ronda i una ruleta
  amb imports diferents.
error_low_contrast: >-
  Amb els colors d’aquest tema, hi ha text que costa de llegir. Enfosqueix un color o aclareix
  l’altre.
error_other: Aquí cal corregir alguna cosa.
no_puzzles: Encara no hi ha enigmes.
pdfs_not_saved: No s’han pogut desar els PDF a la carpeta, però els pots baixar.
download: Baixa
