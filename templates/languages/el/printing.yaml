# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Τι θέλετε να κάνετε;
goal_tonight: Παιχνίδι για απόψε
goal_tonight_help: Λίγες σελίδες σε απλό χαρτί, χωρίς κόψιμο. Θέλετε μόνο μολύβι και συνδετήρα.
goal_refill: Νέες καρτέλες για το επιτραπέζιό μου
goal_refill_help: Νέες καρτέλες για το πλαίσιό σας, με το φυλλάδιό τους.
goal_whole: Κατασκευή όλου του παιχνιδιού
goal_whole_help: Πλαίσιο με πορτάκια, καρτέλες με γρίφους, τροχός και φυλλάδιο.
goal_frameless: Παιχνίδι χωρίς πλαίσιο
goal_frameless_help: >-
  Μία σελίδα για κάθε γρίφο, όπου γράφετε, τροχός, φύλλα σκορ και φυλλάδιο για τον παρουσιαστή.
goal_worksheets: Φύλλα εργασίας για μοίρασμα
goal_worksheets_help: Γρίφοι που λύνονται με μολύβι, με τις απαντήσεις τους.
with_a_frame: Παιχνίδι με πλαίσιο
frame_work: 'Περίπου {minutes} λεπτά με το κοπίδι: {flaps} πορτάκια, {cuts} κοψίματα.'
measure_first: 'Οι καρτέλες πρέπει να ταιριάζουν στο πλαίσιο: μετρήστε το πρώτα.'
homework_kind: Τι είδους;
kind_worksheets: 'Φύλλα εργασίας: συμπλήρωση γραμμάτων'
kind_codebreakers: 'Κρυπτογράμματα: κάθε αριθμός είναι ένα γράμμα'
word_bank: Με λίστα λύσεων για επιλογή
with_money: Με ψεύτικα χρήματα
which_puzzles: Ποιοι γρίφοι;
puzzles_game: Για ένα παιχνίδι
puzzles_range: Μερικοί
puzzles_all: Όλοι
puzzles_changed: Μόνο όσοι άλλαξαν
game_number: Παιχνίδι {number} από {total}
previous_game: Προηγούμενο παιχνίδι
next_game: Επόμενο παιχνίδι
from_puzzle: Από τον γρίφο
to_puzzle: Έως τον γρίφο
in_fours: Οι γρίφοι τυπώνονται ανά τέσσερις.
changed_notice: 'Αλλαγές μετά την εκτύπωση: {puzzles}'
print_changed: Εκτύπωση όσων άλλαξαν
lookup_replaces_booklet: >-
  Για αυτούς τους γρίφους, χρησιμοποιήστε τη νέα σελίδα αναζήτησης αντί για το φυλλάδιο.
nothing_chosen: Διαλέξτε τι θα τυπωθεί.
printer: Τυπώνει ο εκτυπωτής σας και στις δύο όψεις;
duplex_auto: Ναι, αυτόματα
duplex_manual: Αν γυρίσω εγώ το χαρτί
duplex_none: Όχι, μόνο στη μία
more_choices: Περισσότερες επιλογές
parts: Τι θα τυπωθεί
players: Αριθμός παικτών
flip_long: Γυρίζω το χαρτί από τη μεγάλη πλευρά
back_right: Μετατόπιση πίσω όψης δεξιά (mm)
back_down: Μετατόπιση πίσω όψης κάτω (mm)
you_need: Θα χρειαστείτε
paper_count:
  one: '{count} φύλλο χαρτί'
  other: '{count} φύλλα χαρτί'
card_count:
  one: '{count} φύλλο χαρτόνι'
  other: '{count} φύλλα χαρτόνι'
page_count:
  one: '{count} σελίδα'
  other: '{count} σελίδες'
decoys_help: >-
  Οι καρτέλες μοιάζουν ανακατεμένες επίτηδες. Στο πλαίσιο φαίνονται μόνο τα γράμματα του γρίφου.
page_number: Σελίδα {number}
earlier_pages: Προηγούμενες σελίδες
later_pages: Επόμενες σελίδες
make_pdfs: Δημιουργία PDF
making_pdfs: Δημιουργία των PDF…
pdfs_ready: Τα PDF σας είναι έτοιμα.
keys_for_you: 'Κρατήστε τις απαντήσεις για εσάς:'
pdfs_in: Αποθηκεύτηκαν και στον φάκελο {folder}
stale_pdfs: >-
  Αυτά τα παλιότερα PDF στον ίδιο φάκελο δεν ταιριάζουν πια με τη συλλογή, γι’ αυτό μην τα
  τυπώσετε: {names}
actual_size: Τυπώστε σε πραγματικό μέγεθος (100%), ποτέ με «προσαρμογή στη σελίδα».
step_one_sided: Τυπώστε σε μία όψη.
step_two_sided_short: Τυπώστε σε δύο όψεις, με αναστροφή στη μικρή πλευρά.
step_two_sided_long: Τυπώστε σε δύο όψεις, με αναστροφή στη μεγάλη πλευρά.
step_on_the_backs: Τυπώστε στην πίσω όψη των σελίδων που μόλις τυπώσατε.
step_plain_paper: Χρησιμοποιήστε απλό χαρτί.
step_card: Χρησιμοποιήστε χαρτόνι τουλάχιστον 160 g/m².
step_card_for_pages: >-
  Βάλτε χαρτόνι τουλάχιστον 160 g/m² για τις σελίδες {first}–{last} και απλό χαρτί για τις
  υπόλοιπες.
step_one_card_a_page: >-
  Κάθε καρτέλα τυπώνεται σε δύο κομμάτια, με δύο γρίφους το καθένα. Όπου οι κανόνες λένε να
  τη γυρίσετε από την άλλη όψη, πάρτε το δεύτερο.
step_cut_at_marks: Κόψτε στα σημάδια των γωνιών.
step_fold_and_staple: Διπλώστε τα φύλλα στη μέση χωρίς να τα ξεφυλλίσετε και συρράψτε τα.
step_fold_in_bundles: 'Διπλώστε και συρράψτε σε δεσμίδες, με τόσα φύλλα στην καθεμία: {bundles}.'
step_staple_the_edge: Συρράψτε στην αριστερή άκρη.
step_follow_first_page: Η πρώτη σελίδα εξηγεί τη συναρμολόγηση.
step_test_first: Τυπώστε πρώτα αυτή τη δοκιμή.
step_shows_answers: Αυτό το αρχείο δείχνει τις λύσεις.
puzzle_count:
  one: '{count} γρίφος'
  other: '{count} γρίφοι'
