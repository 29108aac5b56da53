# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: diese Liste lässt sich auf mehrere Arten lesen
which_side: diese Liste hat zwei Sprachen, und nur du weißt, welche erraten werden soll
which_worksheet: 'mehrere Tabellenblätter enthalten eine Liste: {names}'
which_language: 'die Liste könnte in jeder dieser Sprachen sein: {names}'
no_answers: keine Spalte enthält Lösungen; die Kopfzeile nennt nur Kategorien, Tipps und Ähnliches
not_a_list: das scheint Fließtext, Code oder anderes zu sein, aber keine Rätselliste
odd_answers: manche Lösungen sehen nicht wie Rätsel aus, zum Beispiel „{text}“
add_options: 'führe den Befehl erneut aus, mit den Optionen der richtigen Lesart:'
answer_in: Lösungen in {column}
category_in: Kategorien in {column}
hint_in: Tipps in {column}
column_list:
  one: Spalte {columns}
  other: Spalten {columns}
with_header: die erste Zeile ist eine Kopfzeile
without_header: auch die erste Zeile ist ein Rätsel
all_worksheets: alle Tabellenblätter mit denselben Spalten
one_worksheet: das Tabellenblatt {name}
in_language: auf {language}
layout_rows: ein Rätsel pro Zeile
layout_side_by_side: Listen nebeneinander
layout_category_columns: eine Spalte pro Kategorie
layout_category_rows: eine Zeile pro Kategorie
layout_cells: ein Rätsel pro Zelle
separator_none: jede Zeile, wie sie ist
separator_lines: ein Rätsel pro Zeile
separator_tab: durch Tabulatoren getrennt
separator_semicolon: durch Semikolons getrennt
separator_bar: durch senkrechte Striche (|) getrennt
separator_comma: durch Kommas getrennt
separator_colon: durch einen Doppelpunkt getrennt
separator_dash: durch einen Strich getrennt
separator_arrow: durch einen Pfeil getrennt
separator_spaces: mit Leerzeichen ausgerichtete Spalten
separator_space: durch einzelne Leerzeichen getrennt
separator_brackets: ein zweiter Teil in (Klammern)
separator_square_brackets: ein erster Teil in [Klammern]
separator_question: eine Frage, dann ihre Antwort
separator_capitals: ein Wort in GROSSBUCHSTABEN, dann sein Tipp
separator_script: getrennt, wo das Alphabet wechselt
separator_pronunciation: an der /Aussprache/ getrennt
separator_pairs: zwei oder drei Zeilen pro Rätsel
separator_labels: Zeilen mit Kürzeln wie F und A
separator_quiz: ein Multiple-Choice-Quiz
separator_prefix: manche Zeilen beginnen mit ihrer Kategorie
separator_other: durch {mark} getrennt
because_you_said: wie von dir angegeben
because_file_says: so steht es in der Datei
because_set_says: so steht es in der Sammlung
because_only_list: kein anderes Tabellenblatt enthält eine Liste
because_in_most_lines: das kommt in den meisten Zeilen vor
because_no_separator: kein Trennzeichen kommt in den meisten Zeilen vor
because_each_line: nichts wird getrennt
because_labelled_lines: die Kürzel wechseln sich ab
because_alternate_lines: die Zeilen wechseln sich ab
because_loose_words: die Wörter einer Zeile ergeben keinen Ausdruck
because_word_lists: die Zeilen sind Wortlisten
because_word_counts: hinter jedem Wort steht eine Anzahl
because_known_names: das sind übliche Spaltennamen
because_stands_out: sie unterscheidet sich von den Zeilen darunter
because_no_header: die erste Zeile ist wie die anderen
because_like_category_columns: die erste Zeile nennt Themen
because_like_category_rows: jede Zeile beginnt mit einem Thema
because_like_cells: alle Zellen sind gleichartig
because_like_board: die Zellen sind kurz wie die Zeilen einer Tafel
because_header_says: so steht es in der Kopfzeile
because_right_option: im Quiz als richtig markiert
because_only_words: keine andere Spalte kommt für die Lösungen infrage
because_other_script: die andere Seite kann nicht auf die Tafel
because_questions: eine Seite stellt Fragen
because_categories: eine Seite enthält Kategorien
because_topics: eine Seite nennt Themen
because_definitions: eine Seite erklärt die andere
because_language_says: das ist die Sprache, die du gewählt hast
because_translations: die Seiten sind in zwei Sprachen
because_no_answers: keine andere Spalte enthält Text
because_cannot_tell: das ist nur am wahrscheinlichsten
because_its_words: an den Wörtern erkannt
because_none_stands_out: keine andere Sprache passt deutlich besser
is_note: ein Titel oder eine Notiz
is_hidden: in der Tabelle ausgeblendet
is_unticked: von dir abgewählt
is_error: ein Fehler in der Tabelle
is_header_again: noch einmal die Kopfzeile
is_number: eine Zahl oder ein Datum, ohne Buchstaben zum Raten
has_no_text: kein Text
repeats_line: wiederholt Zeile {line}
repeats_puzzle: wiederholt Rätsel {number}
repeats_earlier: wiederholt einen früheren Eintrag
hidden_rows:
  one: '{count} Zeile ist in der Tabelle ausgeblendet oder herausgefiltert und wurde ausgelassen'
  other: >-
    {count} Zeilen sind in der Tabelle ausgeblendet oder herausgefiltert und wurden ausgelassen
variants: das ist die erste Form von „{text}“
hint_is_note: der Tipp ist zu lang oder nicht darstellbar und bleibt als Notiz erhalten
hint_gives_away: der Tipp enthält die Lösung
moved: Rätsel {old} ist jetzt Rätsel {new}
code_page: die Datei ist nicht in Unicode und wurde als {encoding} gelesen; das ergibt „{word}“
formatted_cell: >-
  Zelle {cell} wurde als {text} gelesen, sieht im Tabellenblatt aber vielleicht anders aus
more_rows:
  one: '{count} weitere Zeile zeigen'
  other: '{count} weitere Zeilen zeigen'
errors_skipped:
  one: '{count} Rätsel kann so nicht auf die Tafel und wird ausgelassen'
  other: '{count} Rätsel können so nicht auf die Tafel und werden ausgelassen'
errors_kept:
  one: '{count} Rätsel kann so nicht auf die Tafel und muss korrigiert werden'
  other: '{count} Rätsel können so nicht auf die Tafel und müssen korrigiert werden'
board_has_grown: damit diese Rätsel passen, bekommt die Tafel {rows} Zeilen mit je {width} Kästchen
screen_usual_board: 'Ich habe einen Rahmen: normale Tafel behalten'
all_fit: jetzt passen alle Rätsel auf die Tafel
screen_help: >-
  Wähle, was in jeder Spalte steht. Entferne das Häkchen bei Zeilen, die kein Rätsel sind.
screen_help_rows: Entferne das Häkchen bei Zeilen, die kein Rätsel sind.
screen_ignore: Ignorieren
screen_note: bleibt als Notiz erhalten
screen_swap: Lösungen und Tipps tauschen
screen_category: Eine Kategorie für alle
screen_reading: So wird die Liste gelesen
screen_worksheet: Tabellenblatt
screen_separator: Trennzeichen
screen_own_separator: Oder gib ein Trennzeichen ein, etwa >>
screen_layout: Aufbau
screen_encoding: Zeichenkodierung
screen_keep_errors: Behalten und später korrigieren
is_text: Text
is_json: JSON
is_yaml: YAML
is_workbook: eine Arbeitsmappe
is_word: ein Word-Dokument
is_odt: ein OpenDocument-Text
is_pdf: ein PDF
is_apple: ein Numbers- oder Pages-Dokument
is_xlsb: eine Excel-Binärarbeitsmappe (xlsb)
is_presentation: eine Präsentation
is_anki_package: ein Anki-Paket
is_old_word: ein altes Word-Dokument (doc)
is_rich_text: ein Rich-Text-Dokument (rtf)
is_zip: eine ZIP-Datei
is_web_page: eine Webseite oder XML
is_xml: XML
is_sql: SQL-Code
is_toml: eine TOML-Datei mit Programmeinstellungen
is_code: Programmcode
is_subtitles: eine Untertiteldatei
has_password: ein Dokument mit Passwort
on_line: 'Zeile {line}: {what}'
cannot_import: das ist {kind} und lässt sich nicht als Liste importieren
not_text: diese Datei ist weder Text noch Tabelle noch Dokument
empty_file: die Datei ist leer
no_rows: die Liste enthält keine Rätsel
bad_json: 'das ist kein gültiges JSON: {detail}, bei Zeichen {column} der Zeile'
damaged_word: dieses Word-Dokument ist beschädigt ({detail})
damaged_pdf: dieses PDF ist beschädigt oder hat ein Passwort ({detail})
damaged_workbook: das lässt sich weder als Arbeitsmappe noch als Dokument lesen ({detail})
pdf_without_text: dieses PDF enthält nur Bilder der Seiten und keinen Text
pdf_not_here: die Browserversion von Spinsheet kann keine PDF-Dateien lesen
quiz_without_options: >-
  das ist ein Multiple-Choice-Quiz, und es ist unklar, welche Antworten richtig sind
no_such_column: es gibt keine Spalte {column}
column_twice: eine Spalte kann nicht zugleich Lösung und Tipp oder Kategorie sein
no_such_worksheet: es gibt kein Tabellenblatt {name}
other_language: die Liste scheint auf {language} zu sein, und diese Sprache ist nicht eingebaut
no_language_fits: keine der eingebauten Sprachen passt zur Liste
too_large: die Liste ist größer als die erlaubten {limit} MB
too_large_unpacked: entpackt ist die Datei größer als die erlaubten {limit} MB
too_many_puzzles: die Liste hat mehr als die erlaubten {limit} Rätsel
too_many_cells: die Liste hat mehr als die erlaubten {limit} Zellen
too_many_pages: das PDF hat mehr als die erlaubten {limit} Seiten
too_much_text: die Zellen enthalten mehr als die erlaubten {limit} MB Text
too_long: ein Text hat mehr als die erlaubten {limit} Zeichen
too_deep: die Liste ist tiefer verschachtelt als die erlaubten {limit} Ebenen
stray_cell: >-
  durch die Zelle {cell} hat das Tabellenblatt {worksheet} mehr als die erlaubten {limit}
  Zellen
shorten_list: kürze die Liste oder teile sie auf mehrere Dateien auf
delete_stray_cell: >-
  wurde {cell} versehentlich ausgefüllt, lösche die Zeile; oder kopiere die Liste in eine
  neue Arbeitsmappe
one_on_each_line: schreibe in jede Zeile ein Rätsel
give_a_list: wähle eine Textdatei, eine Tabelle, ein Word-Dokument oder ein PDF
check_json: suche nach fehlenden oder überzähligen Kommas, Anführungszeichen oder Klammern
save_again: öffne die Datei, entferne ein etwaiges Passwort und speichere sie neu
save_as_xlsx: öffne die Datei in einer Tabellenkalkulation und speichere die Liste als xlsx oder CSV
save_as_docx: öffne die Datei und speichere sie als docx oder reinen Text
export_to_office: exportiere die Datei für Excel oder Word
export_from_anki: exportiere die Notizen aus Anki als reinen Text
unpack_it: entpacke die Datei und importiere die Liste darin
copy_as_lines: tippe oder kopiere die Rätsel in eine Textdatei, eines pro Zeile
copy_or_insist: >-
  kopiere die Rätsel in eine Textdatei, eines pro Zeile; oder ergänze --separator none, wenn
  wirklich jede Zeile ein Rätsel ist
paste_the_text: öffne das PDF, kopiere die Liste und füge sie hier ein
write_answers_out: schreibe die richtigen Antworten in einer Spalte aus und importiere diese
name_a_column:
  one: >-
    die Liste hat nur eine Spalte; ergänze --separator, um die Zeilen zu teilen, oder lass {flag}
    weg
  other: gib bei {flag} einen Spaltennamen oder eine Zahl von 1 bis {count} an
name_two_columns: gib zwei verschiedene Spalten an
name_a_worksheet: 'wähle eines davon: {names}'
make_a_language: >-
  führe `spinsheet template language en > mine.yaml` aus, trage die Buchstaben der Sprache
  in diese Datei ein und ergänze --language mine.yaml
borrow_a_language: >-
  ergänze --language {code}, um mit den Buchstaben für {language} zu spielen; oder führe `spinsheet
  template language {code} > mine.yaml` aus, trage die eigenen Buchstaben der Sprache in diese
  Datei ein und ergänze --language mine.yaml
