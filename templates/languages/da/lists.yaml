# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: listen kan læses på flere måder
which_side: listen har to sprog, og kun du ved, hvilket spillerne skal gætte
which_worksheet: 'flere regneark har en liste: {names}'
which_language: 'listen kan være på et af disse sprog: {names}'
no_answers: >-
  ingen kolonne indeholder svar; overskrifterne nævner kun kategorier, ledetråde og lignende
not_a_list: dette ligner løbende tekst, kode eller andet og ikke en liste med opgaver
odd_answers: nogle svar ligner ikke opgaver, for eksempel »{text}«
add_options: 'kør kommandoen igen, og tilføj valgene for den rigtige læsning:'
answer_in: svar i {column}
category_in: kategorier i {column}
hint_in: ledetråde i {column}
column_list:
  one: kolonne {columns}
  other: kolonnerne {columns}
with_header: første række er overskrifter
without_header: første række er også en opgave
all_worksheets: alle regneark med de samme kolonner
one_worksheet: regnearket {name}
in_language: på {language}
layout_rows: én opgave pr. række
layout_side_by_side: lister side om side
layout_category_columns: én kolonne pr. kategori
layout_category_rows: én række pr. kategori
layout_cells: én opgave pr. celle
separator_none: hver linje, som den er
separator_lines: én opgave pr. linje
separator_tab: adskilt med tabulatorer
separator_semicolon: adskilt med semikolon
separator_bar: adskilt med lodrette streger (|)
separator_comma: adskilt med kommaer
separator_colon: adskilt med et kolon
separator_dash: adskilt med en streg
separator_arrow: adskilt med en pil
separator_spaces: kolonner stillet op med mellemrum
separator_space: adskilt med enkelte mellemrum
separator_brackets: en anden del i (parentes)
separator_square_brackets: en første del i [kantet parentes]
separator_question: et spørgsmål og så svaret
separator_capitals: et ord med STORE BOGSTAVER og så ledetråden
separator_script: delt, hvor alfabetet skifter
separator_pronunciation: delt ved /udtalen/
separator_pairs: to eller tre linjer pr. opgave
separator_labels: linjer med mærker, fx Q og A
separator_quiz: en quiz med svarmuligheder
separator_prefix: nogle linjer begynder med deres kategori
separator_other: adskilt med {mark}
because_you_said: som du angav
because_file_says: det står i filen
because_set_says: det står i sættet
because_only_list: intet andet regneark har en liste
because_in_most_lines: det findes i de fleste linjer
because_no_separator: intet skilletegn findes i de fleste linjer
because_each_line: intet bliver delt
because_labelled_lines: mærkerne kommer skiftevis
because_alternate_lines: linjerne kommer skiftevis
because_loose_words: ordene på en linje danner ikke et udtryk
because_word_lists: linjerne er ordlister
because_word_counts: der står et antal efter hvert ord
because_known_names: det er almindelige kolonnenavne
because_stands_out: den skiller sig ud fra rækkerne nedenunder
because_no_header: første række ligner de andre
because_like_category_columns: første række nævner emner
because_like_category_rows: hver række begynder med et emne
because_like_cells: alle cellerne ligner hinanden
because_like_board: cellerne er korte som rækkerne på en tavle
because_header_says: det står i overskriften
because_right_option: quizzen markerer det som rigtigt
because_only_words: ingen anden kolonne kan være svarene
because_other_script: den anden side kan ikke stå på tavlen
because_questions: den ene side stiller spørgsmål
because_categories: den ene side har kategorier
because_topics: den ene side nævner emner
because_definitions: den ene side forklarer den anden
because_language_says: det er det sprog, du valgte
because_translations: siderne er på to sprog
because_no_answers: ingen anden kolonne har tekst
because_cannot_tell: det er blot det mest sandsynlige
because_its_words: at dømme efter ordene
because_none_stands_out: intet andet sprog passer tydeligt bedre
is_note: en titel eller en note
is_hidden: skjult i regnearket
is_unticked: du har fravalgt den
is_error: en fejl i regnearket
is_header_again: overskrifterne igen
is_number: et tal eller en dato uden bogstaver at gætte
has_no_text: ingen tekst
repeats_line: gentager linje {line}
repeats_puzzle: gentager opgave {number}
repeats_earlier: gentager en tidligere
hidden_rows:
  one: '{count} række er skjult eller filtreret fra i regnearket og blev sprunget over'
  other: '{count} rækker er skjult eller filtreret fra i regnearket og blev sprunget over'
variants: dette er den første form af »{text}«
hint_is_note: ledetråden er for lang eller kan ikke vises, så den gemmes som en note
hint_gives_away: ledetråden indeholder svaret
moved: opgave {old} er nu opgave {new}
code_page: filen er ikke Unicode, så den blev læst som {encoding}, hvilket giver »{word}«
formatted_cell: celle {cell} blev læst som {text}, men ser måske anderledes ud i regnearket
more_rows:
  one: vis {count} række mere
  other: vis {count} rækker mere
errors_skipped:
  one: '{count} opgave kan ikke stå på tavlen, som den er, og udelades'
  other: '{count} opgaver kan ikke stå på tavlen, som de er, og udelades'
errors_kept:
  one: '{count} opgave kan ikke stå på tavlen, som den er, og skal rettes'
  other: '{count} opgaver kan ikke stå på tavlen, som de er, og skal rettes'
board_has_grown: for at få plads til opgaverne får tavlen {rows} rækker med {width} felter
screen_usual_board: 'Jeg har en ramme: Behold den almindelige tavle'
all_fit: nu kan alle opgaver være på tavlen
screen_help: Vælg, hvad hver kolonne indeholder. Fjern fluebenet ved rækker, der ikke er opgaver.
screen_help_rows: Fjern fluebenet ved rækker, der ikke er opgaver.
screen_ignore: Spring over
screen_note: gemmes som note
screen_swap: Byt om på svar og ledetråde
screen_category: Én kategori til alle
screen_reading: Sådan læses listen
screen_worksheet: Regneark
screen_separator: Skilletegn
screen_own_separator: Eller skriv et skilletegn, fx >>
screen_layout: Opstilling
screen_encoding: Tegnkodning
screen_keep_errors: Behold, og ret senere
is_text: tekst
is_json: JSON
is_yaml: YAML
is_workbook: en projektmappe
is_word: et Word-dokument
is_odt: en OpenDocument-tekst
is_pdf: en PDF
is_apple: et Numbers- eller Pages-dokument
is_xlsb: en binær Excel-projektmappe (xlsb)
is_presentation: en præsentation
is_anki_package: en Anki-pakke
is_old_word: et gammelt Word-dokument (doc)
is_rich_text: et RTF-dokument (rtf)
is_zip: en zip-fil
is_web_page: en webside eller XML
is_xml: XML
is_sql: SQL-kode
is_toml: en TOML-fil med programindstillinger
is_code: programkode
is_subtitles: undertekster til en film
has_password: et dokument med adgangskode
on_line: 'linje {line}: {what}'
cannot_import: dette er {kind} og kan ikke importeres som en liste
not_text: filen er hverken tekst, regneark eller dokument
empty_file: filen er tom
no_rows: listen har ingen opgaver
bad_json: 'dette er ikke gyldig JSON: {detail}, ved tegn {column} i linjen'
damaged_word: Word-dokumentet er beskadiget ({detail})
damaged_pdf: PDF’en er beskadiget eller har en adgangskode ({detail})
damaged_workbook: dette kan ikke læses som projektmappe eller dokument ({detail})
pdf_without_text: PDF’en har kun billeder af siderne og ingen tekst
pdf_not_here: browserudgaven af Spinsheet kan ikke læse PDF-filer
quiz_without_options: >-
  dette er en quiz med svarmuligheder, og det fremgår ikke, hvilke der er rigtige
no_such_column: der er ingen kolonne {column}
column_twice: én kolonne kan ikke både være svar og ledetråd eller kategori
no_such_worksheet: der er intet regneark med navnet {name}
other_language: listen ser ud til at være på {language}, som ikke er et indbygget sprog
no_language_fits: ingen af de indbyggede sprog passer til listen
too_large: listen er større end grænsen på {limit} MB
too_large_unpacked: udpakket er filen større end grænsen på {limit} MB
too_many_puzzles: listen overskrider grænsen på {limit} opgaver
too_many_cells: listen overskrider grænsen på {limit} celler
too_many_pages: PDF’en overskrider grænsen på {limit} sider
too_much_text: cellerne har mere tekst end grænsen på {limit} MB
too_long: en tekst overskrider grænsen på {limit} tegn
too_deep: listen har flere niveauer end grænsen på {limit}
stray_cell: cellen {cell} får regnearket {worksheet} over grænsen på {limit} celler
shorten_list: forkort listen, eller del den op i flere filer
delete_stray_cell: >-
  er {cell} udfyldt ved en fejl, så slet rækken; eller kopiér listen til en ny projektmappe
one_on_each_line: skriv én opgave i hver linje eller række
give_a_list: vælg en tekstfil, et regneark, et Word-dokument eller en PDF
check_json: se efter et komma, et anførselstegn eller en parentes for meget eller for lidt
save_again: åbn filen, fjern en eventuel adgangskode, og gem den igen
save_as_xlsx: åbn filen i et regnearksprogram, og gem listen som xlsx eller CSV
save_as_docx: åbn filen, og gem den som docx eller ren tekst
export_to_office: eksportér filen til Excel eller Word
export_from_anki: eksportér noterne fra Anki som ren tekst
unpack_it: pak filen ud, og importér listen i den
copy_as_lines: skriv eller kopiér opgaverne ind i en tekstfil, én pr. linje
copy_or_insist: >-
  kopiér opgaverne ind i en tekstfil, én pr. linje; eller tilføj --separator none, hvis hver
  linje virkelig er en opgave
paste_the_text: åbn PDF’en, kopiér listen, og indsæt den her
write_answers_out: skriv hvert rigtigt svar helt ud i en kolonne, og importér den
name_a_column:
  one: listen har kun én kolonne; tilføj --separator for at dele linjerne, eller udelad {flag}
  other: giv {flag} et kolonnenavn eller et tal fra 1 til {count}
name_two_columns: angiv to forskellige kolonner
name_a_worksheet: 'vælg et af disse: {names}'
make_a_language: >-
  kør `spinsheet template language en > mine.yaml`, skriv sprogets bogstaver i den fil, og
  tilføj --language mine.yaml
borrow_a_language: >-
  tilføj --language {code} for at spille med bogstaverne fra {language}; eller kør `spinsheet
  template language {code} > mine.yaml`, skriv sprogets egne bogstaver i den fil, og tilføj
  --language mine.yaml
