# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: η λίστα διαβάζεται με περισσότερους από έναν τρόπους
which_side: η λίστα έχει δύο γλώσσες, και μόνο εσείς ξέρετε σε ποια θα μαντεύουν οι παίκτες
which_worksheet: 'υπάρχει λίστα σε πολλά φύλλα: {names}'
which_language: 'η λίστα μπορεί να είναι σε οποιαδήποτε από αυτές τις γλώσσες: {names}'
no_answers: >-
  καμία στήλη δεν έχει λύσεις· οι επικεφαλίδες αναφέρουν μόνο κατηγορίες, στοιχεία και παρόμοια
not_a_list: αυτό μοιάζει με συνεχές κείμενο, κώδικα ή άλλα δεδομένα, όχι με λίστα γρίφων
odd_answers: μερικές λύσεις δεν μοιάζουν με γρίφους, όπως «{text}»
add_options: 'εκτελέστε ξανά την εντολή, με τις επιλογές της σωστής ανάγνωσης:'
answer_in: 'λύσεις: {column}'
category_in: 'κατηγορίες: {column}'
hint_in: 'στοιχεία: {column}'
column_list:
  one: στήλη {columns}
  other: στήλες {columns}
with_header: η πρώτη γραμμή έχει επικεφαλίδες
without_header: η πρώτη γραμμή είναι κι αυτή γρίφος
all_worksheets: όλα τα φύλλα με τις ίδιες στήλες
one_worksheet: το φύλλο {name}
in_language: 'γλώσσα: {language}'
layout_rows: ένας γρίφος σε κάθε γραμμή
layout_side_by_side: λίστες δίπλα δίπλα
layout_category_columns: μία στήλη για κάθε κατηγορία
layout_category_rows: μία γραμμή για κάθε κατηγορία
layout_cells: ένας γρίφος σε κάθε κελί
separator_none: κάθε γραμμή όπως είναι
separator_lines: ένας γρίφος σε κάθε γραμμή
separator_tab: χωρισμένα με tab
separator_semicolon: χωρισμένα με ερωτηματικό (;)
separator_bar: χωρισμένα με κάθετη γραμμή (|)
separator_comma: χωρισμένα με κόμμα
separator_colon: χωρισμένα με άνω και κάτω τελεία
separator_dash: χωρισμένα με παύλα
separator_arrow: χωρισμένα με βέλος
separator_spaces: στήλες στοιχισμένες με κενά
separator_space: χωρισμένα με ένα κενό
separator_brackets: το δεύτερο μέρος σε (παρένθεση)
separator_square_brackets: το πρώτο μέρος σε [αγκύλες]
separator_question: ερώτηση και μετά η απάντησή της
separator_capitals: λέξη με ΚΕΦΑΛΑΙΑ και μετά το στοιχείο της
separator_script: χωρισμός εκεί που αλλάζει το αλφάβητο
separator_pronunciation: χωρισμός στην /προφορά/
separator_pairs: δύο ή τρεις γραμμές για κάθε γρίφο
separator_labels: γραμμές με ενδείξεις, όπως Q και A
separator_quiz: κουίζ πολλαπλής επιλογής
separator_prefix: κάποιες γραμμές αρχίζουν με την κατηγορία τους
separator_other: χωρισμένα με {mark}
because_you_said: όπως ορίσατε
because_file_says: το ορίζει το αρχείο
because_set_says: το ορίζει η συλλογή
because_only_list: κανένα άλλο φύλλο δεν έχει λίστα
because_in_most_lines: υπάρχει στις περισσότερες γραμμές
because_no_separator: οι περισσότερες γραμμές δεν έχουν κοινό διαχωριστικό
because_each_line: δεν χωρίζεται τίποτα
because_labelled_lines: οι ενδείξεις εναλλάσσονται
because_alternate_lines: οι γραμμές εναλλάσσονται
because_loose_words: οι λέξεις της γραμμής δεν σχηματίζουν φράση
because_word_lists: οι γραμμές είναι λίστες λέξεων
because_word_counts: μετά από κάθε λέξη υπάρχει ένας αριθμός
because_known_names: είναι συνηθισμένα ονόματα στηλών
because_stands_out: διαφέρει από τις επόμενες γραμμές
because_no_header: η πρώτη γραμμή μοιάζει με τις άλλες
because_like_category_columns: η πρώτη γραμμή αναφέρει θέματα
because_like_category_rows: κάθε γραμμή αρχίζει με ένα θέμα
because_like_cells: όλα τα κελιά μοιάζουν
because_like_board: τα κελιά είναι σύντομα, σαν γραμμές ταμπλό
because_header_says: το λέει η επικεφαλίδα
because_right_option: το κουίζ τη σημειώνει ως σωστή
because_only_words: καμία άλλη στήλη δεν μοιάζει με λύσεις
because_other_script: το άλλο μέρος δεν μπαίνει στο ταμπλό
because_questions: το ένα μέρος έχει ερωτήσεις
because_categories: το ένα μέρος έχει κατηγορίες
because_topics: το ένα μέρος αναφέρει θέματα
because_definitions: το ένα μέρος εξηγεί το άλλο
because_language_says: είναι στη γλώσσα που διαλέξατε
because_translations: τα δύο μέρη είναι σε διαφορετικές γλώσσες
because_no_answers: καμία άλλη στήλη δεν έχει κείμενο
because_cannot_tell: είναι απλώς το πιθανότερο
because_its_words: με βάση τις λέξεις
because_none_stands_out: καμία άλλη γλώσσα δεν ξεχωρίζει
is_note: τίτλος ή σημείωση
is_hidden: κρυφή στο υπολογιστικό φύλλο
is_unticked: την εξαιρέσατε
is_error: σφάλμα στο υπολογιστικό φύλλο
is_header_again: ξανά οι επικεφαλίδες
is_number: αριθμός ή ημερομηνία, χωρίς γράμματα
has_no_text: χωρίς κείμενο
repeats_line: ίδια με τη γραμμή {line}
repeats_puzzle: ίδια με τον γρίφο {number}
repeats_earlier: ίδια με προηγούμενη
hidden_rows:
  one: '{count} γραμμή είναι κρυφή ή φιλτραρισμένη στο υπολογιστικό φύλλο και παραλείφθηκε'
  other: '{count} γραμμές είναι κρυφές ή φιλτραρισμένες στο υπολογιστικό φύλλο και παραλείφθηκαν'
variants: είναι ο πρώτος τύπος του «{text}»
hint_is_note: >-
  το στοιχείο είναι πολύ μεγάλο ή δεν μπορεί να εμφανιστεί, γι’ αυτό κρατιέται ως σημείωση
hint_gives_away: το στοιχείο περιέχει τη λύση
moved: ο γρίφος {old} είναι τώρα ο γρίφος {new}
code_page: το αρχείο δεν είναι Unicode, γι’ αυτό διαβάστηκε ως {encoding}, που δίνει «{word}»
formatted_cell: το κελί {cell} διαβάστηκε ως {text}, αλλά στο φύλλο ίσως φαίνεται αλλιώς
more_rows:
  one: εμφάνιση {count} ακόμη γραμμής
  other: εμφάνιση {count} ακόμη γραμμών
errors_skipped:
  one: '{count} γρίφος δεν μπαίνει στο ταμπλό όπως είναι και θα παραλειφθεί'
  other: '{count} γρίφοι δεν μπαίνουν στο ταμπλό όπως είναι και θα παραλειφθούν'
errors_kept:
  one: '{count} γρίφος δεν μπαίνει στο ταμπλό όπως είναι και θα χρειαστεί διόρθωση'
  other: '{count} γρίφοι δεν μπαίνουν στο ταμπλό όπως είναι και θα χρειαστούν διόρθωση'
board_has_grown: για να χωρέσουν οι γρίφοι, το ταμπλό θα έχει {rows} γραμμές με {width} κουτάκια
screen_usual_board: 'Έχω πλαίσιο: να μείνει το κανονικό ταμπλό'
all_fit: τώρα όλοι οι γρίφοι χωρούν στο ταμπλό
screen_help: Διαλέξτε τι περιέχει κάθε στήλη. Αποεπιλέξτε όσες γραμμές δεν είναι γρίφοι.
screen_help_rows: Αποεπιλέξτε όσες γραμμές δεν είναι γρίφοι.
screen_ignore: Παράλειψη
screen_note: κρατιέται ως σημείωση
screen_swap: Αντιστροφή λύσεων και στοιχείων
screen_category: Μία κατηγορία για όλους
screen_reading: Πώς διαβάζεται η λίστα
screen_worksheet: Φύλλο
screen_separator: Διαχωριστικό
screen_own_separator: Ή γράψτε ένα διαχωριστικό, όπως >>
screen_layout: Διάταξη
screen_encoding: Κωδικοποίηση
screen_keep_errors: Διατήρηση και διόρθωση αργότερα
is_text: κείμενο
is_json: JSON
is_yaml: YAML
is_workbook: βιβλίο εργασίας
is_word: έγγραφο Word
is_odt: κείμενο OpenDocument
is_pdf: αρχείο PDF
is_apple: έγγραφο Numbers ή Pages
is_xlsb: δυαδικό βιβλίο εργασίας Excel (xlsb)
is_presentation: παρουσίαση
is_anki_package: πακέτο Anki
is_old_word: παλιό έγγραφο Word (doc)
is_rich_text: έγγραφο εμπλουτισμένου κειμένου (rtf)
is_zip: αρχείο ZIP
is_web_page: ιστοσελίδα ή XML
is_xml: XML
is_sql: κώδικας SQL
is_toml: αρχείο ρυθμίσεων TOML
is_code: κώδικας προγράμματος
is_subtitles: αρχείο υποτίτλων
has_password: έγγραφο με κωδικό πρόσβασης
on_line: 'γραμμή {line}: {what}'
cannot_import: αυτό είναι {kind} και δεν μπορεί να εισαχθεί ως λίστα
not_text: το αρχείο δεν είναι κείμενο, υπολογιστικό φύλλο ή έγγραφο
empty_file: το αρχείο είναι κενό
no_rows: η λίστα δεν έχει γρίφους
bad_json: 'μη έγκυρο JSON: {detail}, στον χαρακτήρα {column} της γραμμής'
damaged_word: το έγγραφο Word είναι κατεστραμμένο ({detail})
damaged_pdf: το PDF είναι κατεστραμμένο ή έχει κωδικό πρόσβασης ({detail})
damaged_workbook: δεν διαβάζεται ούτε ως βιβλίο εργασίας ούτε ως έγγραφο ({detail})
pdf_without_text: το PDF έχει μόνο εικόνες των σελίδων, χωρίς κείμενο
pdf_not_here: η έκδοση του Spinsheet για φυλλομετρητή δεν διαβάζει PDF
quiz_without_options: είναι κουίζ πολλαπλής επιλογής και δεν φαίνεται ποιες επιλογές είναι σωστές
no_such_column: δεν υπάρχει στήλη {column}
column_twice: η ίδια στήλη δεν μπορεί να είναι και λύση και στοιχείο ή κατηγορία
no_such_worksheet: δεν υπάρχει φύλλο {name}
other_language: η γλώσσα της λίστας ({language}) μάλλον δεν είναι από τις ενσωματωμένες
no_language_fits: καμία ενσωματωμένη γλώσσα δεν ταιριάζει στη λίστα
too_large: η λίστα ξεπερνά το όριο των {limit} MB
too_large_unpacked: αποσυμπιεσμένο, το αρχείο ξεπερνά το όριο των {limit} MB
too_many_puzzles: η λίστα ξεπερνά το όριο των {limit} γρίφων
too_many_cells: η λίστα ξεπερνά το όριο των {limit} κελιών
too_many_pages: το PDF ξεπερνά το όριο των {limit} σελίδων
too_much_text: το κείμενο των κελιών ξεπερνά το όριο των {limit} MB
too_long: ένα κείμενο ξεπερνά το όριο των {limit} χαρακτήρων
too_deep: η λίστα ξεπερνά το όριο των {limit} επιπέδων ένθεσης
stray_cell: με το κελί {cell}, το φύλλο {worksheet} ξεπερνά το όριο των {limit} κελιών
shorten_list: συντομεύστε τη λίστα ή χωρίστε τη σε περισσότερα αρχεία
delete_stray_cell: >-
  αν το {cell} συμπληρώθηκε κατά λάθος, σβήστε τη γραμμή του· ή αντιγράψτε τη λίστα σε νέο
  βιβλίο εργασίας
one_on_each_line: βάλτε έναν γρίφο σε κάθε γραμμή
give_a_list: διαλέξτε αρχείο κειμένου, υπολογιστικό φύλλο, έγγραφο Word ή PDF
check_json: ψάξτε για κόμμα, εισαγωγικό ή αγκύλη που λείπει ή περισσεύει
save_again: ανοίξτε το, αφαιρέστε τυχόν κωδικό και αποθηκεύστε το ξανά
save_as_xlsx: ανοίξτε το σε πρόγραμμα υπολογιστικών φύλλων και αποθηκεύστε τη λίστα ως xlsx ή CSV
save_as_docx: ανοίξτε το και αποθηκεύστε το ως docx ή απλό κείμενο
export_to_office: κάντε εξαγωγή σε Excel ή Word
export_from_anki: κάντε εξαγωγή από το Anki ως σημειώσεις σε απλό κείμενο
unpack_it: αποσυμπιέστε το και εισαγάγετε τη λίστα που περιέχει
copy_as_lines: γράψτε ή αντιγράψτε τους γρίφους σε αρχείο κειμένου, έναν σε κάθε γραμμή
copy_or_insist: >-
  αντιγράψτε τους γρίφους σε αρχείο κειμένου, έναν σε κάθε γραμμή· ή προσθέστε --separator
  none, αν κάθε γραμμή είναι πράγματι γρίφος
paste_the_text: ανοίξτε το PDF, αντιγράψτε τη λίστα και επικολλήστε την εδώ
write_answers_out: γράψτε όλες τις σωστές απαντήσεις σε μια στήλη και εισαγάγετε αυτή
name_a_column:
  one: >-
    η λίστα έχει μόνο μία στήλη· προσθέστε --separator για να χωριστούν οι γραμμές της ή βγάλτε
    το {flag}
  other: δώστε στο {flag} όνομα στήλης ή αριθμό από 1 έως {count}
name_two_columns: ορίστε δύο διαφορετικές στήλες
name_a_worksheet: 'διαλέξτε ένα από αυτά: {names}'
make_a_language: >-
  εκτελέστε `spinsheet template language en > mine.yaml`, βάλτε τα γράμματα της γλώσσας σε
  αυτό το αρχείο και προσθέστε --language mine.yaml
borrow_a_language: >-
  προσθέστε --language {code} για να παίξετε με τα γράμματα άλλης γλώσσας ({language})· ή
  εκτελέστε `spinsheet template language {code} > mine.yaml`, βάλτε τα γράμματα της γλώσσας
  σας σε αυτό το αρχείο και προσθέστε --language mine.yaml
