# What an import says about a list. en/lists.yaml has the groups and their style.
which_reading: listen kan leses på flere måter
which_side: listen har to språk, og bare du vet hvilket spillerne skal gjette på
which_worksheet: "flere regneark har en liste: {names}"
which_language: "listen kan være på flere av disse språkene: {names}"
no_answers: ingen kolonne har løsninger; overskriftene nevner bare kategorier, ledetråder og lignende
not_a_list: dette ser ut som løpende tekst, kode eller andre data, og ikke som en liste med oppgaver
odd_answers: noen løsninger ser ikke ut som oppgaver, for eksempel «{text}»
add_options: "kjør kommandoen igjen, og legg til valgene for den riktige lesemåten:"

answer_in: løsninger i {column}
category_in: kategorier i {column}
hint_in: ledetråd i {column}
column_list:
  one: kolonne {columns}
  other: kolonnene {columns}
with_header: første rad er overskrifter
without_header: første rad er også en oppgave
all_worksheets: alle regneark med de samme kolonnene
one_worksheet: regnearket {name}
in_language: "språk: {language}"
layout_rows: én oppgave i hver rad
layout_side_by_side: lister ved siden av hverandre
layout_category_columns: én kolonne for hver kategori
layout_category_rows: én rad for hver kategori
layout_cells: én oppgave i hver celle
separator_none: hver linje slik den står
separator_lines: én oppgave per linje
separator_tab: skilt med tabulator
separator_semicolon: skilt med semikolon
separator_bar: skilt med loddrett strek (|)
separator_comma: skilt med komma
separator_colon: skilt med kolon
separator_dash: skilt med tankestrek
separator_arrow: skilt med pil
separator_spaces: kolonner stilt opp med mellomrom
separator_space: skilt med ett mellomrom
separator_brackets: andre del i (parentes)
separator_square_brackets: første del i [hakeparentes]
separator_question: et spørsmål, så svaret
separator_capitals: et ord med STORE bokstaver, så ledetråden
separator_script: delt der alfabetet skifter
separator_pronunciation: delt ved /uttalen/
separator_pairs: to eller tre linjer for hver oppgave
separator_labels: linjer med merkelapper, som Spørsmål og Svar
separator_quiz: en quiz med svaralternativer
separator_prefix: noen linjer begynner med kategorien
separator_other: skilt med {mark}

because_you_said: slik du sa
because_file_says: det står i filen
because_set_says: det står i settet
because_only_list: ingen andre regneark har en liste
because_in_most_lines: de fleste linjene har det
because_no_separator: ingen skilletegn går igjen i de fleste linjene
because_each_line: ingenting blir delt
because_labelled_lines: merkelappene kommer etter tur
because_alternate_lines: linjene kommer etter tur
because_loose_words: ordene på en linje danner ikke et uttrykk
because_word_lists: linjene er lister med ord
because_word_counts: hvert ord har et antall etter seg
because_known_names: dette er vanlige navn på kolonner
because_stands_out: den skiller seg fra radene under
because_no_header: første rad ligner de andre
because_like_category_columns: første rad nevner emner
because_like_category_rows: hver rad begynner med et emne
because_like_cells: alle cellene ligner hverandre
because_like_board: cellene er korte, som radene på en tavle
because_header_says: det står i overskriften
because_right_option: quizen merker det som riktig
because_only_words: ingen annen kolonne kan være løsningene
because_other_script: den andre siden kan ikke stå på tavlen
because_questions: den ene siden stiller spørsmål
because_categories: den ene siden har kategorier
because_topics: den ene siden nevner emner
because_definitions: den ene siden forklarer den andre
because_language_says: den er på språket du valgte
because_translations: sidene er på to språk
because_no_answers: ingen annen kolonne har tekst
because_cannot_tell: det er bare det mest sannsynlige
because_its_words: ut fra ordene
because_none_stands_out: ingen andre språk peker seg ut

is_note: en tittel eller en merknad
is_hidden: skjult i regnearket
is_unticked: du tok den bort
is_error: en feil i regnearket
is_header_again: overskriftene en gang til
is_number: et tall eller en dato, uten bokstaver å gjette på
has_no_text: ingen tekst
repeats_line: samme som linje {line}
repeats_puzzle: samme som oppgave {number}
repeats_earlier: samme som en tidligere
hidden_rows:
  one: "{count} rad er skjult eller filtrert bort i regnearket, og er ikke tatt med"
  other: "{count} rader er skjult eller filtrert bort i regnearket, og er ikke tatt med"

variants: dette er den første formen av «{text}»
hint_is_note: ledetråden er for langt eller kan ikke vises, så den blir et notat
hint_gives_away: ledetråden inneholder løsningen
moved: oppgave {old} er nå oppgave {new}
code_page: filen er ikke Unicode, så den ble lest som {encoding}, og det gir «{word}»
formatted_cell: celle {cell} ble lest som {text}, men regnearket kan vise den på en annen måte

more_rows:
  one: vis {count} rad til
  other: vis {count} rader til
errors_skipped:
  one: "{count} oppgave kan ikke stå på tavlen slik den er, og blir ikke tatt med"
  other: "{count} oppgaver kan ikke stå på tavlen slik de er, og blir ikke tatt med"
errors_kept:
  one: "{count} oppgave kan ikke stå på tavlen slik den er, og må rettes"
  other: "{count} oppgaver kan ikke stå på tavlen slik de er, og må rettes"
board_has_grown: for at oppgavene skal få plass, får tavlen {rows} rader med {width} ruter
screen_usual_board: "Jeg har en ramme: behold den vanlige tavlen"
all_fit: nå får alle oppgavene plass på tavlen
screen_help: Velg hva hver kolonne skal brukes til. Fjern haken ved rader som ikke er oppgaver.
screen_help_rows: Fjern haken ved rader som ikke er oppgaver.
screen_ignore: Ikke bruk
screen_note: blir et notat
screen_swap: Bytt om løsning og ledetråd
screen_category: Én kategori for alle
screen_reading: Slik leses listen
screen_worksheet: Regneark
screen_separator: Skilletegn
screen_own_separator: Eller skriv et skilletegn, som >>
screen_layout: Oppsett
screen_encoding: Tegnsett
screen_keep_errors: Ta med, og rett senere

is_text: tekst
is_json: JSON
is_yaml: YAML
is_workbook: en arbeidsbok
is_word: et Word-dokument
is_odt: et OpenDocument-dokument
is_pdf: en PDF
is_apple: et dokument fra Numbers eller Pages
is_xlsb: en binær Excel-arbeidsbok (xlsb)
is_presentation: en presentasjon
is_anki_package: en Anki-pakke
is_old_word: et gammelt Word-dokument (doc)
is_rich_text: et RTF-dokument
is_zip: en ZIP-fil
is_web_page: en nettside eller XML
is_xml: XML
is_sql: SQL-kode
is_toml: TOML, innstillingene til et program
is_code: programkode
is_subtitles: undertekster til en film
has_password: et dokument med passord

on_line: "linje {line}: {what}"
cannot_import: dette er {kind}, og kan ikke leses som en liste
not_text: denne filen er verken tekst, regneark eller dokument
empty_file: filen er tom
no_rows: listen har ingen oppgaver
bad_json: "dette er ikke gyldig JSON: {detail}, ved tegn {column} på linjen"
damaged_word: dette Word-dokumentet er skadet ({detail})
damaged_pdf: denne PDF-en er skadet eller har passord ({detail})
damaged_workbook: dette kan ikke leses som regneark eller dokument ({detail})
pdf_without_text: denne PDF-en har bare bilder av sidene, og ingen tekst
pdf_not_here: nettleserutgaven av Spinsheet kan ikke lese PDF-filer
quiz_without_options: dette er en quiz med svaralternativer, og det er uklart hvilke som er riktige
no_such_column: det finnes ingen kolonne {column}
column_twice: én kolonne kan ikke være både løsningen og ledetråden eller kategorien
no_such_worksheet: det finnes ikke noe regneark som heter {name}
other_language: listen ser ut til å være på et språk som ikke er innebygd ({language})
no_language_fits: ingen av de innebygde språkene passer til listen
too_large: listen er større enn grensen på {limit} MB
too_large_unpacked: utpakket er filen større enn grensen på {limit} MB
too_many_puzzles: listen er over grensen på {limit} oppgaver
too_many_cells: listen er over grensen på {limit} celler
too_many_pages: PDF-en er over grensen på {limit} sider
too_much_text: cellene har mer tekst enn grensen på {limit} MB
too_long: en tekst er over grensen på {limit} tegn
too_deep: listen har flere nivåer enn grensen på {limit}
stray_cell: celle {cell} gjør regnearket {worksheet} større enn grensen på {limit} celler

shorten_list: kort den ned, eller del listen i flere filer
delete_stray_cell: slett raden hvis {cell} ble fylt ut ved en feil, eller kopier listen til en ny arbeidsbok
one_on_each_line: skriv én oppgave på hver linje eller rad
give_a_list: velg en tekstfil, et regneark, et Word-dokument eller en PDF
check_json: se etter komma, anførselstegn eller parenteser som mangler eller er til overs
save_again: åpne filen, fjern et eventuelt passord, og lagre den på nytt
save_as_xlsx: åpne filen i et regnearkprogram, og lagre listen som xlsx eller CSV
save_as_docx: åpne filen, og lagre den som docx eller ren tekst
export_to_office: eksporter det til Excel eller Word
export_from_anki: eksporter den fra Anki som notater i ren tekst
unpack_it: pakk den ut, og importer listen som ligger i den
copy_as_lines: skriv eller kopier oppgavene inn i en tekstfil, én på hver linje
copy_or_insist: >-
  kopier oppgavene inn i en tekstfil, én på hver linje; eller legg til --separator none, hvis hver
  linje virkelig er en oppgave
paste_the_text: åpne PDF-en, kopier listen, og lim den inn her
write_answers_out: skriv hvert riktige svar i en egen kolonne, og importer den
name_a_column:
  one: listen har bare én kolonne; legg til --separator for å dele linjene, eller ta bort {flag}
  other: gi {flag} navnet på en kolonne, eller et tall fra 1 til {count}
name_two_columns: oppgi to forskjellige kolonner
name_a_worksheet: "velg ett av disse: {names}"
make_a_language: >-
  kjør `spinsheet template language en > mitt.yaml`, skriv språkets bokstaver i den filen, og legg
  til --language mitt.yaml
borrow_a_language: >-
  legg til --language {code} for å spille med bokstavene i {language}; eller kjør `spinsheet template
  language {code} > mitt.yaml`, skriv språkets egne bokstaver i den filen, og legg til --language
  mitt.yaml
