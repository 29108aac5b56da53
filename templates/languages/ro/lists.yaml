# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: lista poate fi citită în mai multe feluri
which_side: lista are două limbi și doar tu știi pe care trebuie să o ghicească jucătorii
which_worksheet: 'mai multe foi de calcul au câte o listă: {names}'
which_language: 'lista poate fi în oricare dintre aceste limbi: {names}'
no_answers: >-
  nicio coloană nu conține soluții; antetul numește doar categorii, indicii și altele asemenea
not_a_list: pare text obișnuit, cod sau alte date, nu o listă de enigme
odd_answers: unele soluții nu par enigme, de exemplu „{text}”
add_options: 'rulează comanda din nou și adaugă opțiunile variantei corecte:'
answer_in: soluții în {column}
category_in: categorii în {column}
hint_in: indicii în {column}
column_list:
  few: coloanele {columns}
  one: coloana {columns}
  other: coloanele {columns}
with_header: primul rând este antet
without_header: și primul rând este o enigmă
all_worksheets: toate foile de calcul cu aceleași coloane
one_worksheet: foaia de calcul {name}
in_language: 'limba: {language}'
layout_rows: o enigmă pe fiecare rând
layout_side_by_side: liste alăturate
layout_category_columns: o coloană pentru fiecare categorie
layout_category_rows: un rând pentru fiecare categorie
layout_cells: o enigmă în fiecare celulă
separator_none: fiecare linie așa cum este
separator_lines: o enigmă pe fiecare linie
separator_tab: separate prin taburi
separator_semicolon: separate prin punct și virgulă
separator_bar: separate prin bare (|)
separator_comma: separate prin virgule
separator_colon: separate prin două puncte
separator_dash: separate prin liniuță
separator_arrow: separate prin săgeată
separator_spaces: coloane aliniate cu spații
separator_space: separate prin câte un spațiu
separator_brackets: a doua parte în (paranteze)
separator_square_brackets: prima parte în [paranteze drepte]
separator_question: o întrebare, apoi răspunsul
separator_capitals: un cuvânt cu MAJUSCULE, apoi indiciul
separator_script: despărțite unde se schimbă alfabetul
separator_pronunciation: despărțite la /pronunție/
separator_pairs: două sau trei linii pentru fiecare enigmă
separator_labels: linii cu etichete, cum ar fi Q și A
separator_quiz: un test grilă
separator_prefix: unele linii încep cu categoria
separator_other: separate prin {mark}
because_you_said: cum ai cerut
because_file_says: așa scrie în fișier
because_set_says: așa scrie în set
because_only_list: nicio altă foaie de calcul nu are o listă
because_in_most_lines: apare în majoritatea liniilor
because_no_separator: niciun separator nu apare în majoritatea liniilor
because_each_line: nu se desparte nimic
because_labelled_lines: etichetele alternează
because_alternate_lines: liniile alternează
because_loose_words: cuvintele de pe o linie nu formează o expresie
because_word_lists: liniile sunt liste de cuvinte
because_word_counts: după fiecare cuvânt e un număr
because_known_names: sunt nume obișnuite de coloane
because_stands_out: diferă de rândurile de dedesubt
because_no_header: primul rând e ca celelalte
because_like_category_columns: primul rând conține teme
because_like_category_rows: fiecare rând începe cu o temă
because_like_cells: toate celulele seamănă între ele
because_like_board: celulele sunt scurte, ca rândurile unui panou
because_header_says: așa scrie în antet
because_right_option: testul îl marchează drept corect
because_only_words: nicio altă coloană nu poate conține soluțiile
because_other_script: cealaltă parte nu poate fi pusă pe panou
because_questions: o parte conține întrebări
because_categories: o parte conține categorii
because_topics: o parte conține teme
because_definitions: o parte o explică pe cealaltă
because_language_says: este în limba pe care ai ales-o
because_translations: părțile sunt în două limbi
because_no_answers: nicio altă coloană nu are text
because_cannot_tell: e doar varianta cea mai probabilă
because_its_words: după cuvinte
because_none_stands_out: nicio altă limbă nu iese în evidență
is_note: un titlu sau o notă
is_hidden: ascuns în foaia de calcul
is_unticked: l-ai debifat
is_error: o eroare în foaia de calcul
is_header_again: din nou antetul
is_number: un număr sau o dată, fără litere de cerut
has_no_text: fără text
repeats_line: repetă linia {line}
repeats_puzzle: repetă enigma {number}
repeats_earlier: repetă una anterioară
hidden_rows:
  few: '{count} rânduri sunt ascunse sau filtrate în foaia de calcul și au fost omise'
  one: '{count} rând este ascuns sau filtrat în foaia de calcul și a fost omis'
  other: '{count} de rânduri sunt ascunse sau filtrate în foaia de calcul și au fost omise'
variants: aceasta este prima formă din „{text}”
hint_is_note: indiciul e prea lung sau nu poate fi afișat, așa că se păstrează ca notiță
hint_gives_away: indiciul conține soluția
moved: enigma {old} este acum enigma {new}
code_page: fișierul nu este Unicode, așa că a fost citit ca {encoding}, ceea ce dă „{word}”
formatted_cell: celula {cell} a fost citită ca {text}, dar în foaia de calcul poate arăta altfel
more_rows:
  few: arată încă {count} rânduri
  one: arată încă {count} rând
  other: arată încă {count} de rânduri
errors_skipped:
  few: '{count} enigme nu pot fi puse pe panou așa cum sunt și vor fi omise'
  one: '{count} enigmă nu poate fi pusă pe panou așa cum este și va fi omisă'
  other: '{count} de enigme nu pot fi puse pe panou așa cum sunt și vor fi omise'
errors_kept:
  few: '{count} enigme nu pot fi puse pe panou așa cum sunt și vor trebui corectate'
  one: '{count} enigmă nu poate fi pusă pe panou așa cum este și va trebui corectată'
  other: '{count} de enigme nu pot fi puse pe panou așa cum sunt și vor trebui corectate'
board_has_grown: ca să încapă aceste enigme, panoul va avea {rows} × {width} căsuțe
screen_usual_board: 'Am o ramă: păstrează panoul obișnuit'
all_fit: acum toate enigmele încap pe panou
screen_help: Alege ce conține fiecare coloană. Debifează rândurile care nu sunt enigme.
screen_help_rows: Debifează rândurile care nu sunt enigme.
screen_ignore: Ignoră
screen_note: se păstrează ca notiță
screen_swap: Inversează soluțiile și indiciile
screen_category: O categorie pentru toate
screen_reading: Cum este citită lista
screen_worksheet: Foaie de calcul
screen_separator: Separator
screen_own_separator: Sau scrie un separator, de exemplu >>
screen_layout: Așezare
screen_encoding: Codificare
screen_keep_errors: Păstrează, corectez mai târziu
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: un registru de calcul
is_word: un document Word
is_odt: un text OpenDocument
is_pdf: un PDF
is_apple: un document Numbers sau Pages
is_xlsb: un registru binar Excel (xlsb)
is_presentation: o prezentare
is_anki_package: un pachet Anki
is_old_word: un document Word vechi (doc)
is_rich_text: un document cu text formatat (rtf)
is_zip: un fișier ZIP
is_web_page: o pagină web sau XML
is_xml: XML
is_sql: cod SQL
is_toml: TOML, adică setările unui program
is_code: cod de program
is_subtitles: subtitrarea unui film
has_password: un document cu parolă
on_line: 'linia {line}: {what}'
cannot_import: fișierul este {kind} și nu poate fi importat ca listă
not_text: acest fișier nu este text, foaie de calcul sau document
empty_file: fișierul este gol
no_rows: lista nu are enigme
bad_json: 'nu este JSON valid: {detail}, la caracterul {column} din linie'
damaged_word: acest document Word este deteriorat ({detail})
damaged_pdf: acest PDF este deteriorat sau are parolă ({detail})
damaged_workbook: nu poate fi citit ca registru de calcul sau document ({detail})
pdf_without_text: acest PDF are doar imagini ale paginilor, fără text
pdf_not_here: versiunea Spinsheet pentru browser nu poate citi fișiere PDF
quiz_without_options: este un test grilă și nu e clar care variante sunt corecte
no_such_column: nu există coloana {column}
column_twice: aceeași coloană nu poate fi și soluție, și indiciu sau categorie
no_such_worksheet: nu există foaia de calcul {name}
other_language: limba listei pare să fie {language}, care nu este inclusă în program
no_language_fits: niciuna dintre limbile incluse nu se potrivește cu lista
too_large: lista depășește limita de {limit} MB
too_large_unpacked: dezarhivat, fișierul depășește limita de {limit} MB
too_many_puzzles: lista are prea multe enigme (limita este {limit})
too_many_cells: lista are prea multe celule (limita este {limit})
too_many_pages: PDF-ul are prea multe pagini (limita este {limit})
too_much_text: textul din celule depășește limita de {limit} MB
too_long: un text are prea multe caractere (limita este {limit})
too_deep: lista are prea multe niveluri (limita este {limit})
stray_cell: din cauza celulei {cell}, foaia {worksheet} are prea multe celule (limita este {limit})
shorten_list: scurtează lista sau împarte-o în mai multe fișiere
delete_stray_cell: >-
  dacă {cell} a fost completată din greșeală, șterge-i rândul; sau copiază lista într-un registru
  nou
one_on_each_line: pune câte o enigmă pe fiecare linie sau rând
give_a_list: alege un fișier text, o foaie de calcul, un document Word sau un PDF
check_json: caută o virgulă, o ghilimea sau o paranteză lipsă ori în plus
save_again: deschide-l, scoate parola, dacă are, și salvează-l din nou
save_as_xlsx: deschide-l într-un program de calcul tabelar și salvează lista ca xlsx sau CSV
save_as_docx: deschide-l și salvează-l ca docx sau text simplu
export_to_office: exportă-l în format Excel sau Word
export_from_anki: exportă-l din Anki ca text simplu (Notes in Plain Text)
unpack_it: dezarhivează-l și importă lista din el
copy_as_lines: scrie sau copiază enigmele într-un fișier text, câte una pe linie
copy_or_insist: >-
  copiază enigmele într-un fișier text, câte una pe linie; sau adaugă --separator none, dacă
  fiecare linie chiar este o enigmă
paste_the_text: deschide PDF-ul, copiază lista și lipește-o aici
write_answers_out: scrie răspunsurile corecte într-o coloană și import-o
name_a_column:
  few: pune după {flag} numele unei coloane sau un număr de la 1 la {count}
  one: >-
    lista are o singură coloană; adaugă --separator ca să-i desparți liniile sau renunță la
    {flag}
  other: pune după {flag} numele unei coloane sau un număr de la 1 la {count}
name_two_columns: indică două coloane diferite
name_a_worksheet: 'alege una dintre acestea: {names}'
make_a_language: >-
  rulează `spinsheet template language en > mine.yaml`, pune literele limbii în acel fișier
  și adaugă --language mine.yaml
borrow_a_language: >-
  adaugă --language {code} ca să joci cu literele limbii {language}; sau rulează `spinsheet
  template language {code} > mine.yaml`, pune literele limbii tale în acel fișier și adaugă
  --language mine.yaml
