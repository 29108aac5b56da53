# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: questo elenco si può leggere in più modi
which_side: questo elenco è in due lingue, e solo tu sai in quale devono indovinare i giocatori
which_worksheet: 'più fogli di lavoro contengono un elenco: {names}'
which_language: 'l’elenco potrebbe essere in una di queste lingue: {names}'
no_answers: >-
  nessuna colonna contiene soluzioni; l’intestazione indica solo categorie, indizi e simili
not_a_list: sembra un testo continuo, del codice o altri dati, non un elenco di enigmi
odd_answers: alcune soluzioni non sembrano enigmi, per esempio «{text}»
add_options: 'esegui di nuovo il comando, aggiungendo le opzioni della lettura giusta:'
answer_in: 'soluzioni: {column}'
category_in: 'categorie: {column}'
hint_in: 'indizi: {column}'
column_list:
  one: colonna {columns}
  other: colonne {columns}
with_header: la prima riga è un’intestazione
without_header: anche la prima riga è un enigma
all_worksheets: tutti i fogli di lavoro con le stesse colonne
one_worksheet: il foglio di lavoro {name}
in_language: 'lingua: {language}'
layout_rows: un enigma per riga
layout_side_by_side: elenchi affiancati
layout_category_columns: una colonna per categoria
layout_category_rows: una riga per categoria
layout_cells: un enigma in ogni cella
separator_none: ogni riga così com’è
separator_lines: un enigma per riga
separator_tab: separati da tabulazioni
separator_semicolon: separati da punto e virgola
separator_bar: separati da barre (|)
separator_comma: separati da virgole
separator_colon: separati da due punti
separator_dash: separati da un trattino
separator_arrow: separati da una freccia
separator_spaces: colonne allineate con spazi
separator_space: separati da spazi singoli
separator_brackets: una seconda parte tra (parentesi)
separator_square_brackets: una prima parte tra [parentesi]
separator_question: una domanda, poi la risposta
separator_capitals: una parola in MAIUSCOLO, poi l’indizio
separator_script: divisi dove cambia l’alfabeto
separator_pronunciation: divisi dove c’è la /pronuncia/
separator_pairs: due o tre righe per enigma
separator_labels: righe con etichette, come D e R
separator_quiz: un quiz a scelta multipla
separator_prefix: alcune righe iniziano con la categoria
separator_other: separati da {mark}
because_you_said: come hai indicato
because_file_says: lo indica il file
because_set_says: lo indica la raccolta
because_only_list: nessun altro foglio di lavoro contiene un elenco
because_in_most_lines: c’è nella maggior parte delle righe
because_no_separator: nessun separatore compare nella maggior parte delle righe
because_each_line: non viene diviso nulla
because_labelled_lines: le etichette si alternano
because_alternate_lines: le righe si alternano
because_loose_words: le parole di una riga non formano una frase
because_word_lists: le righe sono elenchi di parole
because_word_counts: ogni parola è seguita da un conteggio
because_known_names: sono nomi comuni per le colonne
because_stands_out: è diversa dalle righe sotto
because_no_header: la prima riga è simile alle altre
because_like_category_columns: la prima riga elenca degli argomenti
because_like_category_rows: ogni riga inizia con un argomento
because_like_cells: tutte le celle sono simili
because_like_board: le celle sono brevi, come le righe di un tabellone
because_header_says: lo indica l’intestazione
because_right_option: il quiz la segna come giusta
because_only_words: nessun’altra colonna può contenere le soluzioni
because_other_script: l’altra parte non può andare sul tabellone
because_questions: una parte contiene domande
because_categories: una parte contiene categorie
because_topics: una parte indica argomenti
because_definitions: una parte spiega l’altra
because_language_says: è nella lingua che hai scelto
because_translations: le due parti sono in lingue diverse
because_no_answers: nessun’altra colonna contiene testo
because_cannot_tell: è solo l’ipotesi più probabile
because_its_words: in base alle parole
because_none_stands_out: nessun’altra lingua è più probabile
is_note: un titolo o una nota
is_hidden: nascosta nel foglio di calcolo
is_unticked: l’hai esclusa tu
is_error: un errore nel foglio di calcolo
is_header_again: di nuovo l’intestazione
is_number: un numero o una data, senza lettere da chiamare
has_no_text: nessun testo
repeats_line: ripete la riga {line}
repeats_puzzle: ripete l’enigma {number}
repeats_earlier: ripete un enigma precedente
hidden_rows:
  one: '{count} riga è nascosta o filtrata nel foglio di calcolo ed è stata saltata'
  other: '{count} righe sono nascoste o filtrate nel foglio di calcolo e sono state saltate'
variants: questa è la prima forma di «{text}»
hint_is_note: l’indizio è troppo lungo o non si può mostrare, quindi resta come nota
hint_gives_away: l’indizio contiene la soluzione
moved: l’enigma {old} ora è l’enigma {new}
code_page: il file non è Unicode, quindi è stato letto come {encoding}, e risulta «{word}»
formatted_cell: >-
  la cella {cell} è stata letta come {text}, ma nel foglio di lavoro potrebbe apparire diversa
more_rows:
  one: mostra ancora {count} riga
  other: mostra altre {count} righe
errors_skipped:
  one: '{count} enigma non può andare sul tabellone così com’è e verrà escluso'
  other: '{count} enigmi non possono andare sul tabellone così come sono e verranno esclusi'
errors_kept:
  one: '{count} enigma non può andare sul tabellone così com’è e andrà corretto'
  other: '{count} enigmi non possono andare sul tabellone così come sono e andranno corretti'
board_has_grown: per contenere questi enigmi, il tabellone avrà {rows} righe da {width} caselle
screen_usual_board: 'Ho una cornice: tieni il solito tabellone'
all_fit: ora tutti gli enigmi stanno nel tabellone
screen_help: Scegli a che cosa serve ogni colonna. Deseleziona le righe che non sono enigmi.
screen_help_rows: Deseleziona le righe che non sono enigmi.
screen_ignore: Ignora
screen_note: resta come nota
screen_swap: Scambia soluzioni e indizi
screen_category: Una categoria per tutti
screen_reading: Come viene letto l’elenco
screen_worksheet: Foglio di lavoro
screen_separator: Separatore
screen_own_separator: Oppure scrivi un separatore, come >>
screen_layout: Disposizione
screen_encoding: Codifica
screen_keep_errors: Tieni e correggi dopo
is_text: testo
is_json: JSON
is_yaml: YAML
is_workbook: un foglio di calcolo
is_word: un documento Word
is_odt: un testo OpenDocument
is_pdf: un PDF
is_apple: un documento Numbers o Pages
is_xlsb: un file binario di Excel (xlsb)
is_presentation: una presentazione
is_anki_package: un pacchetto Anki
is_old_word: un vecchio documento Word (doc)
is_rich_text: un documento di testo formattato (rtf)
is_zip: un file ZIP
is_web_page: una pagina web o un file XML
is_xml: XML
is_sql: codice SQL
is_toml: un file TOML con le impostazioni di un programma
is_code: codice di un programma
is_subtitles: un file di sottotitoli
has_password: un documento protetto da password
on_line: 'riga {line}: {what}'
cannot_import: è {kind} e non si può importare come elenco
not_text: questo file non è un testo, un foglio di calcolo o un documento
empty_file: il file è vuoto
no_rows: l’elenco non contiene enigmi
bad_json: 'il JSON non è valido: {detail}, al carattere {column} della riga'
damaged_word: questo documento Word è danneggiato ({detail})
damaged_pdf: questo PDF è danneggiato o protetto da password ({detail})
damaged_workbook: il file non si può leggere come foglio di calcolo o documento ({detail})
pdf_without_text: questo PDF contiene solo immagini delle pagine, senza testo
pdf_not_here: la versione di Spinsheet per browser non può leggere i PDF
quiz_without_options: è un quiz a scelta multipla, e non è chiaro quali siano le risposte giuste
no_such_column: la colonna {column} non esiste
column_twice: la stessa colonna non può contenere sia la soluzione sia l’indizio o la categoria
no_such_worksheet: il foglio di lavoro {name} non esiste
other_language: 'l’elenco sembra scritto in una lingua che Spinsheet non include: {language}'
no_language_fits: nessuna delle lingue incluse corrisponde all’elenco
too_large: l’elenco supera il limite di {limit} MB
too_large_unpacked: una volta decompresso, il file supera il limite di {limit} MB
too_many_puzzles: l’elenco supera il limite di {limit} enigmi
too_many_cells: l’elenco supera il limite di {limit} celle
too_many_pages: il PDF supera il limite di {limit} pagine
too_much_text: il testo delle celle supera il limite di {limit} MB
too_long: un testo supera il limite di {limit} caratteri
too_deep: l’elenco supera il limite di {limit} livelli annidati
stray_cell: >-
  a causa della cella {cell}, il foglio di lavoro {worksheet} supera il limite di {limit}
  celle
shorten_list: accorcia l’elenco o dividilo in più file
delete_stray_cell: >-
  se la cella {cell} è stata riempita per errore, elimina la sua riga; oppure copia l’elenco
  in un nuovo file
one_on_each_line: metti un enigma per riga
give_a_list: scegli un file di testo, un foglio di calcolo, un documento Word o un PDF
check_json: cerca una virgola, delle virgolette o una parentesi in più o in meno
save_again: aprilo, togli l’eventuale password e salvalo di nuovo
save_as_xlsx: aprilo in un programma per fogli di calcolo e salva l’elenco come xlsx o CSV
save_as_docx: aprilo e salvalo come docx o testo semplice
export_to_office: esportalo in formato Excel o Word
export_from_anki: esportalo da Anki come note in testo semplice
unpack_it: decomprimilo e importa l’elenco che contiene
copy_as_lines: scrivi o copia gli enigmi in un file di testo, uno per riga
copy_or_insist: >-
  copia gli enigmi in un file di testo, uno per riga; oppure aggiungi --separator none, se
  ogni riga è davvero un enigma
paste_the_text: apri il PDF, copia l’elenco e incollalo qui
write_answers_out: scrivi per esteso le risposte giuste in una colonna e importa quella
name_a_column:
  one: l’elenco ha una sola colonna; aggiungi --separator per dividere le righe, oppure togli {flag}
  other: dopo {flag} indica il nome di una colonna o un numero da 1 a {count}
name_two_columns: indica due colonne diverse
name_a_worksheet: 'scegli uno di questi: {names}'
make_a_language: >-
  esegui `spinsheet template language en > mine.yaml`, scrivi in quel file le lettere della
  lingua e aggiungi --language mine.yaml
borrow_a_language: >-
  aggiungi --language {code} per giocare con le lettere di un’altra lingua ({language}); oppure
  esegui `spinsheet template language {code} > mine.yaml`, scrivi in quel file le lettere
  della tua lingua e aggiungi --language mine.yaml
