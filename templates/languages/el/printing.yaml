# The editor's Print screen.
goal: Τι θέλετε να κάνετε;
goal_refill: Νέες καρτέλες για το επιτραπέζιό μου
goal_refill_help: Νέες καρτέλες για το πλαίσιό σας, με το φυλλάδιό τους.
goal_whole: Κατασκευή όλου του παιχνιδιού
goal_frameless: Παιχνίδι χωρίς πλαίσιο
goal_worksheets: Φύλλα εργασίας για μοίρασμα
goal_worksheets_help: Γρίφοι που λύνονται με μολύβι, με τις απαντήσεις τους.
measure_first: "Οι καρτέλες πρέπει να ταιριάζουν στο πλαίσιο: μετρήστε το πρώτα."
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
  one: "{count} φύλλο χαρτί"
  other: "{count} φύλλα χαρτί"
card_count:
  one: "{count} φύλλο χαρτόνι"
  other: "{count} φύλλα χαρτόνι"
page_count:
  one: "{count} σελίδα"
  other: "{count} σελίδες"
decoys_help: >-
  Οι καρτέλες μοιάζουν ανακατεμένες επίτηδες. Στο πλαίσιο φαίνονται μόνο τα γράμματα του γρίφου.
page_number: Σελίδα {number}
earlier_pages: Προηγούμενες σελίδες
later_pages: Επόμενες σελίδες
make_pdfs: Δημιουργία PDF
pdfs_ready: Τα PDF σας είναι έτοιμα.
pdfs_in: Αποθηκεύτηκαν και στον φάκελο {folder}
actual_size: Τυπώστε σε πραγματικό μέγεθος (100%), ποτέ με «προσαρμογή στη σελίδα».
step_one_sided: Τυπώστε σε μία όψη.
step_two_sided_short: Τυπώστε σε δύο όψεις, με αναστροφή στη μικρή πλευρά.
step_two_sided_long: Τυπώστε σε δύο όψεις, με αναστροφή στη μεγάλη πλευρά.
step_on_the_backs: Τυπώστε στην πίσω όψη των προηγούμενων σελίδων.
step_plain_paper: Χρησιμοποιήστε απλό χαρτί.
step_card: Χρησιμοποιήστε χαρτόνι τουλάχιστον 160 g/m².
step_cut_at_marks: Κόψτε στα σημάδια των γωνιών.
step_fold_and_staple: Διπλώστε τα φύλλα στη μέση και συρράψτε τα.
step_fold_in_bundles: "Διπλώστε και συρράψτε σε δεσμίδες, με τόσα φύλλα στην καθεμία: {bundles}."
step_staple_the_edge: Συρράψτε στην αριστερή άκρη.
step_follow_first_page: Η πρώτη σελίδα εξηγεί τη συναρμολόγηση.
step_test_first: Τυπώστε πρώτα αυτή τη δοκιμή.
step_shows_answers: Δείχνει τις λύσεις.
