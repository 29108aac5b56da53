# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: αυτός ο γρίφος δεν έχει κατηγορία
no_text: αυτός ο γρίφος δεν έχει κείμενο
category_too_long: η κατηγορία δεν χωρά στην ετικέτα, ούτε με τα μικρότερα γράμματα
unprintable: το {character} δεν μπορεί να τυπωθεί
too_large: το {character} δεν χωρά στα κουτάκια αυτού του πλαισίου
not_a_letter: το {character} δεν είναι γράμμα αυτής της γλώσσας
no_letters: το {text} δεν έχει γράμματα, άρα δεν υπάρχει τίποτα να βρεθεί
all_open: αυτά τα γράμματα ανοίγουν όλο τον γρίφο και δεν μένει τίποτα να βρεθεί
word_too_long:
  one: η λέξη {word} θέλει {count} κουτάκι· η μεγαλύτερη γραμμή έχει {room}
  other: η λέξη {word} θέλει {count} κουτάκια· η μεγαλύτερη γραμμή έχει {room}
left_over:
  one: 'δεν χωρά στο ταμπλό: περισσεύει το {rest} ({count} κουτάκι)'
  other: 'δεν χωρά στο ταμπλό: περισσεύει το {rest} ({count} κουτάκια)'
too_many_rows:
  one: υπάρχει {count} γραμμή· το ταμπλό έχει {room}
  other: υπάρχουν {count} γραμμές· το ταμπλό έχει {room}
row_too_long:
  one: η γραμμή {row} θέλει {count} κουτάκι· έχει {room}
  other: η γραμμή {row} θέλει {count} κουτάκια· έχει {room}
repeated: είναι ίδιος με τον γρίφο {number}
similar: είναι σχεδόν ίδιος με τον γρίφο {number}, {text}
repeated_elsewhere: είναι ίδιος με τον γρίφο {number} της συλλογής {name}
similar_elsewhere: είναι σχεδόν ίδιος με τον γρίφο {number} της συλλογής {name}
like_hidden_set: μια συλλογή με κρυμμένες λύσεις έχει παρόμοιο γρίφο
digits_show:
  one: το ψηφίο του φαίνεται από την αρχή, γιατί κρύβονται μόνο τα γράμματα
  other: τα {count} ψηφία του φαίνονται από την αρχή, γιατί κρύβονται μόνο τα γράμματα
category_gives_away: η κατηγορία προδίδει τη λέξη {word}
hint_gives_away: το στοιχείο περιέχει τη λύση
typo: το {word} ίσως είναι λάθος, αντί για {meant}
no_word_list: η ορθογραφία δεν ελέγχθηκε, γιατί δεν υπάρχει λεξικό για αυτή τη γλώσσα
short_sheet:
  one: η τελευταία καρτέλα έχει μόνο {count} από τους 4 γρίφους της
  other: η τελευταία καρτέλα έχει μόνο {count} από τους 4 γρίφους της
picture_missing: η εικόνα λείπει
picture_unreadable: το αρχείο της εικόνας δεν ανοίγει
picture_too_large: η εικόνα ξεπερνά τα {megabytes} MB
picture_too_many_pixels: η εικόνα έχει πάνω από {megapixels} εκατομμύρια pixel
picture_heic: η εικόνα είναι σε μορφή HEIC ή AVIF, που το Spinsheet δεν διαβάζει
picture_other_format: η εικόνα δεν είναι JPEG ή PNG
picture_damaged: η εικόνα είναι κατεστραμμένη
picture_unconverted: η έκδοση για φυλλομετρητή δεν μπορεί να χρησιμοποιήσει την εικόνα όπως είναι
fill_in: συμπληρώστε το πεδίο
shorten: συντομεύστε το κείμενο
shorten_or_unbreak: συντομεύστε το κείμενο ή βγάλτε ένα / που αρχίζει νέα γραμμή
shorten_by:
  one: 'συντομεύστε το: ακόμη και χωρισμένο, θέλει {count} κουτάκι παραπάνω'
  other: 'συντομεύστε το: ακόμη και χωρισμένο, θέλει {count} κουτάκια παραπάνω'
shorter_word: διαλέξτε μικρότερη λέξη
split_word: 'διαλέξτε μικρότερη λέξη ή χωρίστε την: {split}'
remove_row: βγάλτε μια γραμμή
remove_character: βγάλτε το ή γράψτε το ολογράφως
other_letter: γράψτε άλλο γράμμα
only_letters: γράψτε μόνο γράμματα
fewer_open: ανοίξτε λιγότερα γράμματα
hide_digits: γράψτε τον αριθμό ολογράφως ή ορίστε τα ψηφία να λέγονται σαν σύμφωνα
replace_one: αλλάξτε τον έναν από τους δύο
replace_if_same_players: αλλάξτε τον, αν θα παίξουν τα ίδια άτομα και τις δύο συλλογές
wider_category: διαλέξτε πιο γενική κατηγορία
other_words: πείτε το με άλλα λόγια
correct: διορθώστε το, ή δεχτείτε το αν είναι σωστό
read_through: ξαναδιαβάστε εσείς τους γρίφους
add_puzzles:
  one: προσθέστε {count} ακόμη για να γεμίσει η καρτέλα
  other: προσθέστε {count} ακόμη για να γεμίσει η καρτέλα
put_picture_back: βάλτε το αρχείο εκεί που το ψάχνει η συλλογή, διαλέξτε άλλη εικόνα ή αφαιρέστε την
smaller_picture: αποθηκεύστε μικρότερο αντίγραφο· αρκεί πλάτος {pixels} pixel
export_heic: >-
  ανοίξτε τη στις Φωτογραφίες ή στην Προεπισκόπηση και κάντε εξαγωγή ως JPEG· σε iPhone αρκεί
  και ένα στιγμιότυπο οθόνης
save_as_jpeg: ανοίξτε τη σε πρόγραμμα φωτογραφιών και αποθηκεύστε την ως JPEG
copy_picture_again: >-
  αντιγράψτε την ξανά, ή ανοίξτε τη σε πρόγραμμα φωτογραφιών και αποθηκεύστε την ως JPEG
choose_picture_again: διαλέξτε ξανά την εικόνα στην επεξεργασία της συλλογής, ώστε να μετατραπεί
do_split: 'Χωρισμός: {split}'
do_board: Χρήση κατάλληλου ταμπλό
do_spelling: Αλλαγή σε {meant}
do_accept: 'Αποδοχή: {word}'
do_digits: Απόκρυψη ψηφίων
do_language: 'Αλλαγή γλώσσας: {language}'
