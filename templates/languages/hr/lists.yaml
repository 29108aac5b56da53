# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: ovaj se popis može pročitati na više načina
which_side: popis je na dva jezika i samo vi znate na kojem igrači trebaju pogađati
which_worksheet: 'popis je na više radnih listova: {names}'
which_language: 'popis bi mogao biti na bilo kojem od ovih jezika: {names}'
no_answers: ni u jednom stupcu nema rješenja; zaglavlje navodi samo kategorije, pomoć i slično
not_a_list: ovo izgleda kao običan tekst, kod ili drugi podaci, a ne kao popis zagonetki
odd_answers: neka rješenja ne izgledaju kao zagonetke, na primjer „{text}”
add_options: 'ponovno pokrenite naredbu i dodajte opcije one inačice koja je točna:'
answer_in: 'rješenja: {column}'
category_in: 'kategorije: {column}'
hint_in: 'pomoć: {column}'
column_list:
  few: stupci {columns}
  one: stupac {columns}
  other: stupci {columns}
with_header: prvi je redak zaglavlje
without_header: i prvi je redak zagonetka
all_worksheets: svi radni listovi s istim stupcima
one_worksheet: radni list {name}
in_language: 'jezik: {language}'
layout_rows: po jedna zagonetka u retku
layout_side_by_side: popisi jedan uz drugi
layout_category_columns: svaka kategorija u svom stupcu
layout_category_rows: svaka kategorija u svom retku
layout_cells: zagonetka u svakoj ćeliji
separator_none: svaki redak u cijelosti
separator_lines: po jedna zagonetka u retku
separator_tab: odvojeno tabulatorima
separator_semicolon: odvojeno točkom sa zarezom
separator_bar: odvojeno okomitim crtama (|)
separator_comma: odvojeno zarezima
separator_colon: odvojeno dvotočkom
separator_dash: odvojeno crticom
separator_arrow: odvojeno strelicom
separator_spaces: stupci poravnati razmacima
separator_space: odvojeno jednim razmakom
separator_brackets: drugi dio u (zagradi)
separator_square_brackets: prvi dio u [zagradi]
separator_question: pitanje, a zatim odgovor
separator_capitals: riječ VELIKIM SLOVIMA, a zatim pomoć
separator_script: podijeljeno ondje gdje se mijenja pismo
separator_pronunciation: podijeljeno kod /izgovora/
separator_pairs: dva ili tri retka po zagonetki
separator_labels: retci s oznakama, npr. Q i A
separator_quiz: kviz s ponuđenim odgovorima
separator_prefix: neki retci počinju kategorijom
separator_other: 'razdjelnik: {mark}'
because_you_said: prema vašem odabiru
because_file_says: tako piše u datoteci
because_set_says: tako piše u kompletu
because_only_list: na drugim radnim listovima nema popisa
because_in_most_lines: nalazi se u većini redaka
because_no_separator: nijednog razdjelnika nema u većini redaka
because_each_line: ništa se ne dijeli
because_labelled_lines: oznake se izmjenjuju
because_alternate_lines: retci se izmjenjuju
because_loose_words: riječi u retku ne čine izraz
because_word_lists: retci su popisi riječi
because_word_counts: iza svake je riječi broj
because_known_names: to su uobičajeni nazivi stupaca
because_stands_out: razlikuje se od redaka ispod
because_no_header: prvi je redak sličan ostalima
because_like_category_columns: u prvom su retku teme
because_like_category_rows: svaki redak počinje temom
because_like_cells: sve su ćelije slične
because_like_board: ćelije su kratke kao retci ploče
because_header_says: tako piše u zaglavlju
because_right_option: u kvizu je označen kao točan
because_only_words: rješenja ne mogu biti ni u jednom drugom stupcu
because_other_script: druga strana ne može na ploču
because_questions: na jednoj su strani pitanja
because_categories: na jednoj su strani kategorije
because_topics: na jednoj su strani teme
because_definitions: jedna strana objašnjava drugu
because_language_says: na jeziku je koji ste odabrali
because_translations: strane su na dva jezika
because_no_answers: u drugim stupcima nema teksta
because_cannot_tell: to je samo najvjerojatnija mogućnost
because_its_words: prema riječima
because_none_stands_out: ništa ne upućuje na drugi jezik
is_note: naslov ili bilješka
is_hidden: skriven u tablici
is_unticked: izostavili ste ga
is_error: pogreška u tablici
is_header_again: ponovljeno zaglavlje
is_number: broj ili datum, bez slova za pogađanje
has_no_text: nema teksta
repeats_line: ponavlja redak {line}
repeats_puzzle: ponavlja zagonetku {number}
repeats_earlier: ponavlja raniju zagonetku
hidden_rows:
  few: preskočena su {count} retka skrivena ili filtrirana u tablici
  one: preskočen je {count} redak skriven ili filtriran u tablici
  other: preskočeno je {count} redaka skrivenih ili filtriranih u tablici
variants: ovo je prvi oblik iz „{text}”
hint_is_note: pomoć je preduga ili se ne može prikazati, pa ostaje kao bilješka
hint_gives_away: pomoć sadrži rješenje
moved: zagonetka {old} sada ima broj {new}
code_page: datoteka nije u Unicodeu, pa je učitana kao {encoding}, što daje „{word}”
formatted_cell: ćelija {cell} učitana je kao {text}, ali na radnom listu možda izgleda drukčije
more_rows:
  few: prikaži još {count} retka
  one: prikaži još {count} redak
  other: prikaži još {count} redaka
errors_skipped:
  few: '{count} zagonetke ne mogu na ploču u ovom obliku, pa će se izostaviti'
  one: '{count} zagonetka ne može na ploču u ovom obliku, pa će se izostaviti'
  other: '{count} zagonetki ne može na ploču u ovom obliku, pa će se izostaviti'
errors_kept:
  few: '{count} zagonetke ne mogu na ploču u ovom obliku, pa će trebati ispravak'
  one: '{count} zagonetka ne može na ploču u ovom obliku, pa će trebati ispravak'
  other: '{count} zagonetki ne može na ploču u ovom obliku, pa će trebati ispravak'
board_has_grown: >-
  da bi zagonetke stale, ploča će imati {rows} × {width} polja (retci × polja u retku)
screen_usual_board: 'Imam okvir: zadrži uobičajenu ploču'
all_fit: sada sve zagonetke stanu na ploču
screen_help: Odaberite što je u kojem stupcu. Uklonite kvačicu s redaka koji nisu zagonetke.
screen_help_rows: Uklonite kvačicu s redaka koji nisu zagonetke.
screen_ignore: Zanemari
screen_note: ostaje kao bilješka
screen_swap: Zamijeni rješenja i pomoć
screen_category: Jedna kategorija za sve
screen_reading: Kako se popis čita
screen_worksheet: Radni list
screen_separator: Razdjelnik
screen_own_separator: Ili upišite razdjelnik, npr. >>
screen_layout: Raspored
screen_encoding: Kodiranje
screen_keep_errors: Zadrži, ispravit ću poslije
is_text: tekst
is_json: JSON
is_yaml: YAML
is_workbook: radna knjiga
is_word: Wordov dokument
is_odt: tekstni dokument OpenDocument
is_pdf: PDF
is_apple: dokument programa Numbers ili Pages
is_xlsb: Excelova binarna radna knjiga (xlsb)
is_presentation: prezentacija
is_anki_package: paket programa Anki
is_old_word: stari Wordov dokument (doc)
is_rich_text: obogaćeni tekst (rtf)
is_zip: ZIP datoteka
is_web_page: web-stranica ili XML
is_xml: XML
is_sql: SQL kod
is_toml: TOML, odnosno postavke programa
is_code: programski kod
is_subtitles: datoteka s filmskim titlovima
has_password: dokument zaštićen lozinkom
on_line: 'redak {line}: {what}'
cannot_import: ovo je {kind} i ne može se uvesti kao popis
not_text: ova datoteka nije tekst, tablica ni dokument
empty_file: datoteka je prazna
no_rows: na popisu nema zagonetki
bad_json: 'ovo nije ispravan JSON: {detail}, {column}. znak u retku'
damaged_word: ovaj je Wordov dokument oštećen ({detail})
damaged_pdf: ovaj je PDF oštećen ili zaštićen lozinkom ({detail})
damaged_workbook: ovo se ne može učitati ni kao radna knjiga ni kao dokument ({detail})
pdf_without_text: u ovom su PDF-u samo slike stranica, bez teksta
pdf_not_here: Spinsheet u verziji za preglednik ne može čitati PDF-ove
quiz_without_options: ovo je kviz s ponuđenim odgovorima i nije jasno koji su točni
no_such_column: stupac {column} ne postoji
column_twice: jedan stupac ne može biti i rješenje i njegova pomoć ili kategorija
no_such_worksheet: radni list {name} ne postoji
other_language: čini se da je jezik popisa {language}, a njega nema među ugrađenima
no_language_fits: popisu ne odgovara nijedan ugrađeni jezik
too_large: popis prelazi ograničenje od {limit} MB
too_large_unpacked: raspakirana datoteka prelazi ograničenje od {limit} MB
too_many_puzzles: popis prelazi ograničenje od {limit} zagonetki
too_many_cells: popis prelazi ograničenje od {limit} ćelija
too_many_pages: PDF prelazi ograničenje od {limit} stranica
too_much_text: tekst u ćelijama prelazi ograničenje od {limit} MB
too_long: jedan tekst prelazi ograničenje od {limit} znakova
too_deep: popis ima više razina ugniježđenja od dopuštenih {limit}
stray_cell: zbog ćelije {cell} radni list {worksheet} prelazi ograničenje od {limit} ćelija
shorten_list: skratite popis ili ga podijelite u više datoteka
delete_stray_cell: >-
  ako je ćelija {cell} popunjena zabunom, izbrišite njezin redak; ili kopirajte popis u novu
  radnu knjigu
one_on_each_line: stavite svaku zagonetku u zaseban redak
give_a_list: odaberite tekstnu datoteku, tablicu, Wordov dokument ili PDF
check_json: potražite zarez, navodnik ili zagradu koji nedostaju ili su višak
save_again: otvorite datoteku, uklonite lozinku ako je ima i ponovno je spremite
save_as_xlsx: otvorite datoteku u programu za tablice i spremite popis kao xlsx ili CSV
save_as_docx: otvorite datoteku i spremite je kao docx ili običan tekst
export_to_office: izvezite datoteku u Excel ili Word
export_from_anki: iz Ankija izvezite bilješke kao običan tekst
unpack_it: raspakirajte datoteku i uvezite popis iz nje
copy_as_lines: upišite ili kopirajte zagonetke u tekstnu datoteku, po jednu u redak
copy_or_insist: >-
  kopirajte zagonetke u tekstnu datoteku, po jednu u redak; ili dodajte --separator none ako
  je svaki redak doista zagonetka
paste_the_text: otvorite PDF, kopirajte popis i zalijepite ga ovdje
write_answers_out: upišite točne odgovore u jedan stupac i uvezite njega
name_a_column:
  few: uz {flag} navedite naziv stupca ili broj od 1 do {count}
  one: popis ima samo {count} stupac; dodajte --separator da podijelite retke ili izostavite {flag}
  other: uz {flag} navedite naziv stupca ili broj od 1 do {count}
name_two_columns: navedite dva različita stupca
name_a_worksheet: 'odaberite jedan od ovih: {names}'
make_a_language: >-
  pokrenite `spinsheet template language en > mine.yaml`, u tu datoteku upišite slova jezika
  i dodajte --language mine.yaml
borrow_a_language: >-
  dodajte --language {code} za igru sa slovima drugog jezika ({language}); ili pokrenite `spinsheet
  template language {code} > mine.yaml`, u tu datoteku upišite prava slova i dodajte --language
  mine.yaml
