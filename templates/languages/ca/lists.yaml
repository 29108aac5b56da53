# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: aquesta llista es pot llegir de més d’una manera
which_side: aquesta llista té dues llengües, i només tu saps quina han d’endevinar els jugadors
which_worksheet: 'hi ha llistes en diversos fulls: {names}'
which_language: 'la llista podria ser en qualsevol d’aquestes llengües: {names}'
no_answers: >-
  cap columna no conté solucions; la capçalera només indica categories, pistes i coses semblants
not_a_list: això sembla text seguit, codi o altres dades, i no una llista d’enigmes
odd_answers: algunes solucions no semblen enigmes, com ara «{text}»
add_options: 'torna a executar l’ordre i afegeix-hi les opcions de la lectura correcta:'
answer_in: 'solucions: {column}'
category_in: 'categories: {column}'
hint_in: 'pistes: {column}'
column_list:
  one: columna {columns}
  other: columnes {columns}
with_header: la primera fila és una capçalera
without_header: la primera fila també és un enigma
all_worksheets: tots els fulls amb les mateixes columnes
one_worksheet: el full {name}
in_language: 'llengua: {language}'
layout_rows: un enigma a cada fila
layout_side_by_side: llistes de costat
layout_category_columns: una columna per categoria
layout_category_rows: una fila per categoria
layout_cells: un enigma a cada cel·la
separator_none: cada línia tal com és
separator_lines: un enigma a cada línia
separator_tab: separat per tabuladors
separator_semicolon: separat per punts i coma
separator_bar: separat per barres (|)
separator_comma: separat per comes
separator_colon: separat per dos punts
separator_dash: separat per un guió
separator_arrow: separat per una fletxa
separator_spaces: columnes alineades amb espais
separator_space: separat per espais simples
separator_brackets: una segona part entre (parèntesis)
separator_square_brackets: una primera part entre [claudàtors]
separator_question: una pregunta i la resposta
separator_capitals: una paraula en MAJÚSCULES i la pista
separator_script: dividit on canvia l’alfabet
separator_pronunciation: dividit per la /pronúncia/
separator_pairs: dues o tres línies per enigma
separator_labels: línies amb etiquetes, com ara Q i A
separator_quiz: un qüestionari tipus test
separator_prefix: algunes línies comencen per la categoria
separator_other: separat per {mark}
because_you_said: tal com has indicat
because_file_says: ho diu el fitxer
because_set_says: ho diu la col·lecció
because_only_list: cap altre full no té una llista
because_in_most_lines: és a la majoria de línies
because_no_separator: cap separador no és a la majoria de línies
because_each_line: no es divideix res
because_labelled_lines: les etiquetes s’alternen
because_alternate_lines: les línies s’alternen
because_loose_words: les paraules d’una línia no formen cap frase
because_word_lists: les línies són llistes de paraules
because_word_counts: cada paraula va seguida d’un recompte
because_known_names: són noms habituals de columnes
because_stands_out: és diferent de les files de sota
because_no_header: la primera fila és com les altres
because_like_category_columns: la primera fila conté temes
because_like_category_rows: cada fila comença per un tema
because_like_cells: totes les cel·les s’assemblen
because_like_board: les cel·les són curtes, com les files d’un tauler
because_header_says: ho diu la capçalera
because_right_option: el qüestionari la marca com a correcta
because_only_words: cap altra columna no pot contenir les solucions
because_other_script: l’altra banda no pot anar al tauler
because_questions: una banda fa preguntes
because_categories: una banda té categories
because_topics: una banda té temes
because_definitions: una banda explica l’altra
because_language_says: és en la llengua que has triat
because_translations: les bandes són en dues llengües
because_no_answers: cap altra columna no té text
because_cannot_tell: només és el més probable
because_its_words: per les paraules
because_none_stands_out: no destaca cap altra llengua
is_note: un títol o una nota
is_hidden: amagada al full de càlcul
is_unticked: l’has descartada
is_error: un error al full de càlcul
is_header_again: un altre cop la capçalera
is_number: un número o una data, sense lletres per demanar
has_no_text: sense text
repeats_line: repeteix la línia {line}
repeats_puzzle: repeteix l’enigma {number}
repeats_earlier: en repeteix un d’anterior
hidden_rows:
  one: '{count} fila està amagada o filtrada al full de càlcul, i s’ha omès'
  other: '{count} files estan amagades o filtrades al full de càlcul, i s’han omès'
variants: aquesta és la primera forma de «{text}»
hint_is_note: la pista és massa llarga o no es pot mostrar, i es conserva com a nota
hint_gives_away: la pista conté la solució
moved: l’enigma {old} ara és l’enigma {new}
code_page: el fitxer no és Unicode i s’ha llegit com a {encoding}, que dona «{word}»
formatted_cell: >-
  la cel·la {cell} s’ha llegit com a {text}, però el full la pot mostrar d’una altra manera
more_rows:
  one: mostra {count} fila més
  other: mostra {count} files més
errors_skipped:
  one: '{count} enigma no pot anar al tauler tal com és, i es descartarà'
  other: '{count} enigmes no poden anar al tauler tal com són, i es descartaran'
errors_kept:
  one: '{count} enigma no pot anar al tauler tal com és, i caldrà corregir-lo'
  other: '{count} enigmes no poden anar al tauler tal com són, i caldrà corregir-los'
board_has_grown: >-
  perquè hi càpiguen aquests enigmes, el tauler tindrà {rows} files de {width} caselles
screen_usual_board: 'Tinc un marc: mantén el tauler habitual'
all_fit: ara tots els enigmes caben al tauler
screen_help: Tria què conté cada columna. Desmarca les files que no siguin enigmes.
screen_help_rows: Desmarca les files que no siguin enigmes.
screen_ignore: Ignora
screen_note: es conserva com a nota
screen_swap: Intercanvia solucions i pistes
screen_category: Una categoria per a tots
screen_reading: Com es llegeix la llista
screen_worksheet: Full
screen_separator: Separador
screen_own_separator: O escriu un separador, com ara >>
screen_layout: Disposició
screen_encoding: Codificació
screen_keep_errors: Conserva i corregeix després
is_text: text
is_json: JSON
is_yaml: YAML
is_workbook: un llibre de càlcul
is_word: un document de Word
is_odt: un text OpenDocument
is_pdf: un PDF
is_apple: un document de Numbers o Pages
is_xlsb: un llibre binari d’Excel (xlsb)
is_presentation: una presentació
is_anki_package: un paquet d’Anki
is_old_word: un document antic de Word (doc)
is_rich_text: un document de text enriquit (rtf)
is_zip: un fitxer ZIP
is_web_page: una pàgina web o XML
is_xml: XML
is_sql: codi SQL
is_toml: TOML, la configuració d’un programa
is_code: codi de programa
is_subtitles: un fitxer de subtítols
has_password: un document amb contrasenya
on_line: 'línia {line}: {what}'
cannot_import: això és {kind}, i no es pot importar com a llista
not_text: aquest fitxer no és text, un full de càlcul ni un document
empty_file: el fitxer és buit
no_rows: la llista no té enigmes
bad_json: 'això no és JSON vàlid: {detail}, al caràcter {column} de la línia'
damaged_word: aquest document de Word està malmès ({detail})
damaged_pdf: aquest PDF està malmès o té contrasenya ({detail})
damaged_workbook: no es pot llegir com a llibre de càlcul ni com a document ({detail})
pdf_without_text: aquest PDF només té imatges de les pàgines, sense text
pdf_not_here: la versió de Spinsheet per a navegador no pot llegir fitxers PDF
quiz_without_options: és un qüestionari tipus test, i no queda clar quines opcions són correctes
no_such_column: no hi ha cap columna {column}
column_twice: una columna no pot ser alhora la solució i la pista o la categoria
no_such_worksheet: no hi ha cap full {name}
other_language: la llista sembla en {language}, que no és cap de les llengües incloses
no_language_fits: cap de les llengües incloses no encaixa amb la llista
too_large: la llista supera el límit de {limit} MB
too_large_unpacked: un cop descomprimit, el fitxer supera el límit de {limit} MB
too_many_puzzles: la llista supera el límit de {limit} enigmes
too_many_cells: la llista supera el límit de {limit} cel·les
too_many_pages: el PDF supera el límit de {limit} pàgines
too_much_text: el text de les cel·les supera el límit de {limit} MB
too_long: un text supera el límit de {limit} caràcters
too_deep: la llista supera el límit de {limit} nivells
stray_cell: la cel·la {cell} fa que el full {worksheet} superi el límit de {limit} cel·les
shorten_list: escurça la llista o divideix-la en diversos fitxers
delete_stray_cell: >-
  si {cell} s’ha omplert per error, esborra’n la fila; o copia la llista en un llibre nou
one_on_each_line: posa un enigma a cada línia o fila
give_a_list: tria un fitxer de text, un full de càlcul, un document de Word o un PDF
check_json: mira si falta o sobra cap coma, cometa o claudàtor
save_again: obre’l, treu-ne la contrasenya, si en té, i torna’l a desar
save_as_xlsx: obre’l amb un programa de fulls de càlcul i desa la llista com a xlsx o CSV
save_as_docx: obre’l i desa’l com a docx o text sense format
export_to_office: exporta’l a Excel o Word
export_from_anki: exporta’l des d’Anki com a text sense format (Notes in Plain Text)
unpack_it: descomprimeix-lo i importa la llista de dins
copy_as_lines: escriu o copia els enigmes en un fitxer de text, un per línia
copy_or_insist: >-
  copia els enigmes en un fitxer de text, un per línia; o afegeix --separator none, si de
  debò cada línia és un enigma
paste_the_text: obre el PDF, copia la llista i enganxa-la aquí
write_answers_out: escriu les respostes correctes en una columna i importa-la
name_a_column:
  one: la llista només té una columna; afegeix --separator per dividir-ne les línies, o treu {flag}
  other: dona a {flag} el nom d’una columna o un número entre 1 i {count}
name_two_columns: indica dues columnes diferents
name_a_worksheet: 'tria’n un d’aquests: {names}'
make_a_language: >-
  executa `spinsheet template language en > mine.yaml`, posa les lletres de la llengua en
  aquest fitxer i afegeix --language mine.yaml
borrow_a_language: >-
  afegeix --language {code} per jugar amb les lletres d’aquesta llengua: {language}; o executa
  `spinsheet template language {code} > mine.yaml`, posa les lletres de la teva llengua en
  aquest fitxer i afegeix --language mine.yaml
