# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: deze lijst is op meer dan één manier te lezen
which_side: deze lijst heeft twee talen, en alleen jij weet welke de spelers moeten raden
which_worksheet: 'meerdere werkbladen bevatten een lijst: {names}'
which_language: 'de lijst kan in elk van deze talen zijn: {names}'
no_answers: >-
  geen enkele kolom bevat oplossingen; de koprij noemt alleen categorieën, hints en dergelijke
not_a_list: dit lijkt lopende tekst, code of iets anders, en geen lijst met puzzels
odd_answers: sommige oplossingen lijken geen puzzels, zoals ‘{text}’
add_options: 'voer de opdracht opnieuw uit, met de opties van de juiste leeswijze:'
answer_in: oplossingen in {column}
category_in: categorieën in {column}
hint_in: hints in {column}
column_list:
  one: kolom {columns}
  other: kolommen {columns}
with_header: de eerste rij is een koprij
without_header: de eerste rij is ook een puzzel
all_worksheets: alle werkbladen met dezelfde kolommen
one_worksheet: het werkblad {name}
in_language: in het {language}
layout_rows: een puzzel per rij
layout_side_by_side: lijsten naast elkaar
layout_category_columns: een kolom per categorie
layout_category_rows: een rij per categorie
layout_cells: een puzzel per cel
separator_none: elke regel zoals hij is
separator_lines: een puzzel per regel
separator_tab: gescheiden door tabs
separator_semicolon: gescheiden door puntkomma’s
separator_bar: gescheiden door verticale strepen (|)
separator_comma: gescheiden door komma’s
separator_colon: gescheiden door een dubbele punt
separator_dash: gescheiden door een streepje
separator_arrow: gescheiden door een pijl
separator_spaces: kolommen uitgelijnd met spaties
separator_space: gescheiden door losse spaties
separator_brackets: een tweede deel tussen (haakjes)
separator_square_brackets: een eerste deel tussen [haken]
separator_question: een vraag, dan het antwoord
separator_capitals: een woord in HOOFDLETTERS, dan de hint
separator_script: gesplitst waar het alfabet wisselt
separator_pronunciation: gesplitst bij de /uitspraak/
separator_pairs: twee of drie regels per puzzel
separator_labels: regels met labels, zoals V en A
separator_quiz: een meerkeuzequiz
separator_prefix: sommige regels beginnen met hun categorie
separator_other: gescheiden door {mark}
because_you_said: zoals je opgaf
because_file_says: dat staat in het bestand
because_set_says: dat staat in de set
because_only_list: geen ander werkblad bevat een lijst
because_in_most_lines: dat staat in de meeste regels
because_no_separator: geen scheidingsteken staat in de meeste regels
because_each_line: er wordt niets gesplitst
because_labelled_lines: de labels wisselen elkaar af
because_alternate_lines: de regels wisselen elkaar af
because_loose_words: de woorden op een regel vormen geen zin
because_word_lists: de regels zijn woordenlijsten
because_word_counts: achter elk woord staat een aantal
because_known_names: dit zijn gangbare kolomnamen
because_stands_out: die wijkt af van de rijen eronder
because_no_header: de eerste rij lijkt op de andere
because_like_category_columns: de eerste rij noemt onderwerpen
because_like_category_rows: elke rij begint met een onderwerp
because_like_cells: alle cellen lijken op elkaar
because_like_board: de cellen zijn kort, zoals de regels van een bord
because_header_says: dat staat in de koprij
because_right_option: de quiz merkt dit aan als goed
because_only_words: geen andere kolom kan de oplossingen bevatten
because_other_script: de andere kant kan niet op het bord
because_questions: één kant stelt vragen
because_categories: één kant bevat categorieën
because_topics: één kant noemt onderwerpen
because_definitions: de ene kant legt de andere uit
because_language_says: dit is de taal die je koos
because_translations: de kanten zijn in twee talen
because_no_answers: geen andere kolom bevat tekst
because_cannot_tell: dit is alleen het waarschijnlijkst
because_its_words: herkend aan de woorden
because_none_stands_out: geen andere taal past duidelijk beter
is_note: een titel of notitie
is_hidden: verborgen in de spreadsheet
is_unticked: door jou weggelaten
is_error: een fout in de spreadsheet
is_header_again: nog eens de koprij
is_number: een getal of datum, zonder letter om te raden
has_no_text: geen tekst
repeats_line: herhaalt regel {line}
repeats_puzzle: herhaalt puzzel {number}
repeats_earlier: herhaalt een eerdere
hidden_rows:
  one: '{count} rij is in de spreadsheet verborgen of weggefilterd en is overgeslagen'
  other: '{count} rijen zijn in de spreadsheet verborgen of weggefilterd en zijn overgeslagen'
variants: dit is de eerste vorm van ‘{text}’
hint_is_note: de hint is te lang of kan niet worden getoond, en wordt als notitie bewaard
hint_gives_away: de hint bevat de oplossing
moved: puzzel {old} is nu puzzel {new}
code_page: het bestand is geen Unicode en is gelezen als {encoding}; dat geeft ‘{word}’
formatted_cell: cel {cell} is gelezen als {text}, maar ziet er in het werkblad misschien anders uit
more_rows:
  one: toon nog {count} rij
  other: toon nog {count} rijen
errors_skipped:
  one: '{count} puzzel kan zo niet op het bord en wordt weggelaten'
  other: '{count} puzzels kunnen zo niet op het bord en worden weggelaten'
errors_kept:
  one: '{count} puzzel kan zo niet op het bord en moet worden aangepast'
  other: '{count} puzzels kunnen zo niet op het bord en moeten worden aangepast'
board_has_grown: om deze puzzels te laten passen, krijgt het bord {rows} regels van {width} vakjes
screen_usual_board: 'Ik heb een frame: houd het gewone bord'
all_fit: alle puzzels passen nu op het bord
screen_help: Kies wat er in elke kolom staat. Haal het vinkje weg bij rijen die geen puzzel zijn.
screen_help_rows: Haal het vinkje weg bij rijen die geen puzzel zijn.
screen_ignore: Negeren
screen_note: bewaard als notitie
screen_swap: Oplossingen en hints omwisselen
screen_category: Eén categorie voor alles
screen_reading: Zo wordt de lijst gelezen
screen_worksheet: Werkblad
screen_separator: Scheidingsteken
screen_own_separator: Of typ een scheidingsteken, zoals >>
screen_layout: Indeling
screen_encoding: Tekencodering
screen_keep_errors: Houden en later aanpassen
is_text: tekst
is_json: JSON
is_yaml: YAML
is_workbook: een werkmap
is_word: een Word-document
is_odt: een OpenDocument-tekst
is_pdf: een pdf
is_apple: een Numbers- of Pages-document
is_xlsb: een binaire Excel-werkmap (xlsb)
is_presentation: een presentatie
is_anki_package: een Anki-pakket
is_old_word: een oud Word-document (doc)
is_rich_text: een RTF-document (rtf)
is_zip: een zipbestand
is_web_page: een webpagina of XML
is_xml: XML
is_sql: SQL-code
is_toml: een TOML-bestand met programma-instellingen
is_code: programmacode
is_subtitles: een ondertitelbestand
has_password: een document met een wachtwoord
on_line: 'regel {line}: {what}'
cannot_import: dit is {kind} en kan niet als lijst worden geïmporteerd
not_text: dit bestand is geen tekst, spreadsheet of document
empty_file: het bestand is leeg
no_rows: de lijst bevat geen puzzels
bad_json: 'dit is geen geldige JSON: {detail}, bij teken {column} van de regel'
damaged_word: dit Word-document is beschadigd ({detail})
damaged_pdf: deze pdf is beschadigd of heeft een wachtwoord ({detail})
damaged_workbook: dit is niet te lezen als werkmap of document ({detail})
pdf_without_text: deze pdf bevat alleen afbeeldingen van de pagina’s, en geen tekst
pdf_not_here: de browserversie van Spinsheet kan geen pdf’s lezen
quiz_without_options: dit is een meerkeuzequiz, en het is niet duidelijk welke antwoorden goed zijn
no_such_column: er is geen kolom {column}
column_twice: één kolom kan niet tegelijk de oplossing en de hint of categorie zijn
no_such_worksheet: er is geen werkblad {name}
other_language: de lijst lijkt in het {language} te zijn, en die taal is niet ingebouwd
no_language_fits: geen van de ingebouwde talen past bij de lijst
too_large: de lijst is groter dan de limiet van {limit} MB
too_large_unpacked: uitgepakt is het bestand groter dan de limiet van {limit} MB
too_many_puzzles: de lijst overschrijdt de limiet van {limit} puzzels
too_many_cells: de lijst overschrijdt de limiet van {limit} cellen
too_many_pages: de pdf overschrijdt de limiet van {limit} pagina’s
too_much_text: de cellen bevatten meer tekst dan de limiet van {limit} MB
too_long: een tekst overschrijdt de limiet van {limit} tekens
too_deep: de lijst is dieper genest dan de limiet van {limit}
stray_cell: door cel {cell} overschrijdt het werkblad {worksheet} de limiet van {limit} cellen
shorten_list: kort de lijst in of verdeel hem over meerdere bestanden
delete_stray_cell: >-
  is {cell} per ongeluk ingevuld, verwijder dan die rij; of kopieer de lijst naar een nieuwe
  werkmap
one_on_each_line: zet op elke regel of rij één puzzel
give_a_list: kies een tekstbestand, een spreadsheet, een Word-document of een pdf
check_json: zoek naar een komma, aanhalingsteken of haakje te veel of te weinig
save_again: open het, verwijder een eventueel wachtwoord en sla het opnieuw op
save_as_xlsx: open het in een spreadsheetprogramma en sla de lijst op als xlsx of CSV
save_as_docx: open het en sla het op als docx of platte tekst
export_to_office: exporteer het naar Excel of Word
export_from_anki: exporteer de notities vanuit Anki als platte tekst
unpack_it: pak het uit en importeer de lijst die erin zit
copy_as_lines: typ of kopieer de puzzels in een tekstbestand, één per regel
copy_or_insist: >-
  kopieer de puzzels naar een tekstbestand, één per regel; of voeg --separator none toe als
  elke regel echt een puzzel is
paste_the_text: open de pdf, kopieer de lijst en plak die hier
write_answers_out: schrijf elk goed antwoord voluit in een kolom en importeer die
name_a_column:
  one: >-
    de lijst heeft maar één kolom; voeg --separator toe om de regels te splitsen, of laat {flag}
    weg
  other: geef bij {flag} een kolomnaam op, of een getal van 1 tot en met {count}
name_two_columns: geef twee verschillende kolommen op
name_a_worksheet: 'kies een van deze: {names}'
make_a_language: >-
  voer `spinsheet template language en > mine.yaml` uit, zet de letters van de taal in dat
  bestand en voeg --language mine.yaml toe
borrow_a_language: >-
  voeg --language {code} toe om met de letters van het {language} te spelen; of voer `spinsheet
  template language {code} > mine.yaml` uit, zet de eigen letters van de taal in dat bestand
  en voeg --language mine.yaml toe
