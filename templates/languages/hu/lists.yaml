# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: a lista többféleképpen is olvasható
which_side: a lista kétnyelvű, és csak te tudod, melyiket kell a játékosoknak kitalálniuk
which_worksheet: 'több munkalapon is van lista: {names}'
which_language: 'a lista nyelve ezek bármelyike lehet: {names}'
no_answers: >-
  egyik oszlopban sincs megfejtés; a fejléc csak kategóriát, segítséget és hasonlókat említ
not_a_list: ez folyó szövegnek, kódnak vagy más adatnak tűnik, nem rejtvénylistának
odd_answers: néhány megfejtés nem tűnik rejtvénynek, például „{text}”
add_options: 'futtasd újra a parancsot a helyes értelmezés kapcsolóival:'
answer_in: 'megfejtések: {column}'
category_in: 'kategóriák: {column}'
hint_in: 'segítségek: {column}'
column_list:
  one: '{columns} oszlop'
  other: '{columns} oszlop'
with_header: az első sor fejléc
without_header: az első sor is rejtvény
all_worksheets: minden azonos oszlopú munkalap
one_worksheet: '{name} munkalap'
in_language: 'nyelv: {language}'
layout_rows: soronként egy rejtvény
layout_side_by_side: listák egymás mellett
layout_category_columns: kategóriánként egy oszlop
layout_category_rows: kategóriánként egy sor
layout_cells: cellánként egy rejtvény
separator_none: minden sor úgy, ahogy van
separator_lines: soronként egy rejtvény
separator_tab: tabulátorral elválasztva
separator_semicolon: pontosvesszővel elválasztva
separator_bar: függőleges vonallal (|) elválasztva
separator_comma: vesszővel elválasztva
separator_colon: kettősponttal elválasztva
separator_dash: kötőjellel elválasztva
separator_arrow: nyíllal elválasztva
separator_spaces: szóközökkel igazított oszlopok
separator_space: egy-egy szóközzel elválasztva
separator_brackets: a második rész (zárójelben)
separator_square_brackets: az első rész [szögletes zárójelben]
separator_question: kérdés, majd a válasz
separator_capitals: NAGYBETŰS szó, majd a segítség
separator_script: kettéosztva ott, ahol az ábécé változik
separator_pronunciation: kettéosztva a /kiejtésnél/
separator_pairs: rejtvényenként két vagy három sor
separator_labels: címkézett sorok, például Q és A
separator_quiz: feleletválasztós kvíz
separator_prefix: egyes sorok a kategóriával kezdődnek
separator_other: 'elválasztójel: {mark}'
because_you_said: ahogy megadtad
because_file_says: a fájl szerint
because_set_says: a gyűjtemény szerint
because_only_list: más munkalapon nincs lista
because_in_most_lines: a legtöbb sorban szerepel
because_no_separator: egyik elválasztójel sem szerepel a sorok többségében
because_each_line: semmi sincs felosztva
because_labelled_lines: a címkék váltakoznak
because_alternate_lines: a sorok váltakoznak
because_loose_words: a sor szavai nem alkotnak kifejezést
because_word_lists: a sorok szólisták
because_word_counts: minden szó után darabszám áll
because_known_names: ezek szokásos oszlopnevek
because_stands_out: eltér az alatta lévő soroktól
because_no_header: az első sor olyan, mint a többi
because_like_category_columns: az első sorban témák állnak
because_like_category_rows: minden sor témával kezdődik
because_like_cells: minden cella hasonló
because_like_board: a cellák rövidek, mint a tábla sorai
because_header_says: a fejléc szerint
because_right_option: a kvíz ezt jelöli helyesnek
because_only_words: más oszlopban nem lehetnek a megfejtések
because_other_script: a másik oldal nem kerülhet a táblára
because_questions: az egyik oldalon kérdések vannak
because_categories: az egyik oldalon kategóriák vannak
because_topics: az egyik oldalon témák vannak
because_definitions: az egyik oldal a másikat magyarázza
because_language_says: az általad választott nyelven van
because_translations: a két oldal más-más nyelvű
because_no_answers: más oszlopban nincs szöveg
because_cannot_tell: csak ez a legvalószínűbb
because_its_words: a szavai alapján
because_none_stands_out: más nyelv nem valószínűbb
is_note: cím vagy megjegyzés
is_hidden: rejtett a táblázatban
is_unticked: te hagytad ki
is_error: hiba a táblázatban
is_header_again: ismét a fejléc
is_number: szám vagy dátum, kérhető betű nélkül
has_no_text: nincs szöveg
repeats_line: 'ugyanaz, mint ez: {line}. sor'
repeats_puzzle: 'ugyanaz, mint ez: {number}. rejtvény'
repeats_earlier: egy korábbit ismétel
hidden_rows:
  one: '{count} sor rejtett vagy ki van szűrve a táblázatban, ezért kimaradt'
  other: '{count} sor rejtett vagy ki van szűrve a táblázatban, ezért kimaradt'
variants: 'ez az első alak ebből: „{text}”'
hint_is_note: a segítség túl hosszú vagy nem jeleníthető meg, ezért jegyzetként marad meg
hint_gives_away: a segítség tartalmazza a megfejtést
moved: '{old}. rejtvény: az új száma {new}'
code_page: >-
  a fájl nem Unicode, ezért {encoding} kódolással olvastuk be, így ez lett belőle: „{word}”
formatted_cell: '{cell} cella: a beolvasott érték {text}, de a munkalapon másképp is látszhat'
more_rows:
  one: még {count} sor megjelenítése
  other: még {count} sor megjelenítése
errors_skipped:
  one: '{count} rejtvény így nem kerülhet a táblára, ezért kimarad'
  other: '{count} rejtvény így nem kerülhet a táblára, ezért kimarad'
errors_kept:
  one: '{count} rejtvény így nem kerülhet a táblára, ezért javítani kell majd'
  other: '{count} rejtvény így nem kerülhet a táblára, ezért javítani kell majd'
board_has_grown: >-
  hogy a rejtvények elférjenek, a tábla {rows} soros lesz, soronként {width} négyzettel
screen_usual_board: 'Van keretem: maradjon a szokásos tábla'
all_fit: most már minden rejtvény elfér a táblán
screen_help: >-
  Válaszd ki, melyik oszlopban mi van. Vedd ki a pipát azoknál a soroknál, amelyek nem rejtvények.
screen_help_rows: Vedd ki a pipát azoknál a soroknál, amelyek nem rejtvények.
screen_ignore: Kihagyás
screen_note: jegyzetként marad meg
screen_swap: Megfejtések és segítségek felcserélése
screen_category: Közös kategória
screen_reading: A lista értelmezése
screen_worksheet: Munkalap
screen_separator: Elválasztójel
screen_own_separator: Vagy írj be egy elválasztójelet, például >>
screen_layout: Elrendezés
screen_encoding: Kódolás
screen_keep_errors: Megtartom, később javítom
is_text: szöveg
is_json: JSON
is_yaml: YAML
is_workbook: munkafüzet
is_word: Word-dokumentum
is_odt: OpenDocument-szöveg
is_pdf: PDF
is_apple: Numbers- vagy Pages-dokumentum
is_xlsb: bináris Excel-munkafüzet (xlsb)
is_presentation: bemutató
is_anki_package: Anki-csomag
is_old_word: régi Word-dokumentum (doc)
is_rich_text: RTF-dokumentum (rtf)
is_zip: ZIP-fájl
is_web_page: weboldal vagy XML
is_xml: XML
is_sql: SQL-kód
is_toml: TOML, egy program beállításfájlja
is_code: programkód
is_subtitles: filmfelirat
has_password: jelszóval védett dokumentum
on_line: '{line}. sor: {what}'
cannot_import: ez {kind}, és nem importálható listaként
not_text: ez a fájl nem szöveg, táblázat vagy dokumentum
empty_file: a fájl üres
no_rows: a listában nincs rejtvény
bad_json: 'ez nem érvényes JSON: {detail}, a sor {column}. karakterénél'
damaged_word: ez a Word-dokumentum sérült ({detail})
damaged_pdf: ez a PDF sérült vagy jelszóval védett ({detail})
damaged_workbook: ez nem olvasható munkafüzetként vagy dokumentumként ({detail})
pdf_without_text: ebben a PDF-ben csak az oldalak képe van, szöveg nincs
pdf_not_here: a Spinsheet böngészős változata nem tud PDF-et olvasni
quiz_without_options: ez feleletválasztós kvíz, és nem egyértelmű, melyik válaszok helyesek
no_such_column: 'nincs ilyen oszlop: {column}'
column_twice: egy oszlop nem lehet egyszerre megfejtés és segítség vagy kategória
no_such_worksheet: 'nincs ilyen munkalap: {name}'
other_language: a lista nyelve valószínűleg {language}, ez pedig nem beépített nyelv
no_language_fits: egyik beépített nyelv sem illik a listához
too_large: a lista legfeljebb {limit} MB lehet
too_large_unpacked: a fájl kicsomagolva legfeljebb {limit} MB lehet
too_many_puzzles: a listában legfeljebb {limit} rejtvény lehet
too_many_cells: a listában legfeljebb {limit} cella lehet
too_many_pages: a PDF legfeljebb {limit} oldalas lehet
too_much_text: a cellákban legfeljebb {limit} MB szöveg lehet
too_long: egy szöveg legfeljebb {limit} karakter lehet
too_deep: a lista legfeljebb {limit} szint mély lehet
stray_cell: '{worksheet} munkalap: {cell} cella miatt több a cella a megengedettnél ({limit})'
shorten_list: rövidítsd le a listát, vagy oszd több fájlra
delete_stray_cell: >-
  ha {cell} tévedésből lett kitöltve, töröld a sorát; vagy másold a listát új munkafüzetbe
one_on_each_line: minden sorba egy rejtvényt írj
give_a_list: válassz szövegfájlt, táblázatot, Word-dokumentumot vagy PDF-et
check_json: keress hiányzó vagy fölösleges vesszőt, idézőjelet vagy zárójelet
save_again: nyisd meg, vedd le róla az esetleges jelszót, és mentsd újra
save_as_xlsx: nyisd meg táblázatkezelőben, és mentsd a listát xlsx vagy CSV formátumban
save_as_docx: nyisd meg, és mentsd docx formátumban vagy egyszerű szövegként
export_to_office: exportáld Excel- vagy Word-formátumba
export_from_anki: exportáld az Ankiból egyszerű szövegként (Notes in Plain Text)
unpack_it: csomagold ki, és importáld a benne lévő listát
copy_as_lines: írd vagy másold a rejtvényeket szövegfájlba, soronként egyet
copy_or_insist: >-
  másold a rejtvényeket szövegfájlba, soronként egyet; vagy ha tényleg minden sor rejtvény,
  add meg ezt: --separator none
paste_the_text: nyisd meg a PDF-et, másold ki a listát, és illeszd be ide
write_answers_out: írd ki a helyes válaszokat egy oszlopba, és azt importáld
name_a_column:
  one: >-
    a listának csak egy oszlopa van; oszd fel a sorait a --separator kapcsolóval, vagy hagyd
    el ezt: {flag}
  other: '{flag} után oszlopnevet vagy 1 és {count} közötti számot adj meg'
name_two_columns: adj meg két különböző oszlopot
name_a_worksheet: 'válassz ezek közül: {names}'
make_a_language: >-
  futtasd ezt: `spinsheet template language en > mine.yaml`, írd a fájlba a nyelv betűit,
  és add meg ezt: --language mine.yaml
borrow_a_language: >-
  add meg ezt: --language {code}, hogy e nyelv betűivel játssz: {language}; vagy futtasd ezt:
  `spinsheet template language {code} > mine.yaml`, írd a fájlba a nyelv saját betűit, és
  add meg ezt: --language mine.yaml
