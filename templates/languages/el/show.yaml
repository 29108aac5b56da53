# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Ετοιμάστε το παιχνίδι
teams: Ομάδες
team: Ομάδα {number}
add_team: Προσθήκη ομάδας
add_bot: Προσθήκη εικονικού παίκτη
bot_easy: Εύκολο
bot_normal: Κανονικό
bot_hard: Δύσκολο
remove: 'Αφαίρεση: {name}'
bad_name: Δώστε σε κάθε ομάδα δικό της όνομα, έως 40 χαρακτήρες.
rounds: Γύροι
add_round: Προσθήκη γύρου
rules: Κανόνες
rules_own: Όπως στη συλλογή
rules_classic: Κλασικοί
rules_deluxe: Πολυτελείας
rules_tv: Τηλεόραση
rules_classroom: Για την τάξη
rules_lesson: Μάθημα
rules_race: Κούρσα
no_such_puzzle: Διαλέξτε γρίφο από {first} έως {last} ή την καρτέλα του.
played: έχει παιχτεί
clock: Παιχνίδι με χρονόμετρο
unfinished: 'Ένα παιχνίδι έμεινε στη μέση: {who}, γύρος {number} από {rounds}.'
carry_on: Συνέχεια
no_set: Υπάρχει πρόβλημα με τους γρίφους. Ανοίξτε τους για επεξεργασία και δείτε τι θέλει διόρθωση.
one_screen: Μία οθόνη
one_screen_help: Το ταμπλό και λίγα κουμπιά. Η λύση μένει κρυφή.
two_windows: Δύο παράθυρα
two_windows_help: Σύρετε το ταμπλό στον προβολέα και κρατήστε αυτή την κονσόλα για εσάς.
window_blocked: Ο φυλλομετρητής μπλόκαρε το παράθυρο του ταμπλό. Επιτρέψτε τα αναδυόμενα παράθυρα
  και δοκιμάστε ξανά.
desk: Κονσόλα παρουσιαστή
booklet: Αναζήτηση γραμμάτων
booklet_help: Για χάρτινο πλαίσιο, αντί για το φυλλάδιο.
phones: Κινητά
phones_help: Οι ομάδες πατούν το κουμπί, γυρίζουν και λένε γράμματα από τα κινητά τους.
phones_need_install: Για να παίξετε με κινητά, εγκαταστήστε το Spinsheet σε αυτόν τον υπολογιστή.
phones_failed: Ο υπολογιστής δεν είναι σε δίκτυο που βλέπουν τα κινητά. Το παιχνίδι παίζεται και χωρίς
  αυτά.
no_phone_yet: Δεν συνδέθηκε κανένα κινητό. Πρέπει να είναι στο ίδιο Wi-Fi με τον υπολογιστή, και ίσως
  τα εμποδίζει ένα τείχος προστασίας ή το δίκτυο του σχολείου. Δοκιμάστε το hotspot ενός κινητού ή
  παίξτε χωρίς κινητά.
scan_to_join: Σκανάρετε για να μπείτε
let_phones_join: Σύνδεση κινητών
phones_off: Αποσύνδεση κινητών
desk_on_phone: Έλεγχος του παιχνιδιού από το κινητό μου
keep_code_secret: Ο κωδικός δίνει τις λύσεις. Να μην τον δει κανένας παίκτης.
your_name: Το όνομά σας
choose_team: Διαλέξτε την ομάδα σας.
change_team: Αλλαγή ομάδας
cannot_join: Για να μπείτε, ζητήστε τον κωδικό QR από τον παρουσιαστή.
starts_soon: Το παιχνίδι αρχίζει σε λίγο.
guest: Κινητό {number}
spinning: '{player}: γυρίζει…'
paused: Σε παύση
took_back: Η τελευταία κίνηση αναιρέθηκε.
pause: Παύση
right: Σωστό
wrong: Λάθος
type_answer: Γράψτε τη λύση
show_answer: Εμφάνιση λύσης
hide_answer: Απόκρυψη λύσης
real_wheel: Αληθινός τροχός
real_wheel_help: Πού σταμάτησε ο τροχός σας;
corrections: Σκορ και σειρά
amount: Ποσό
give_turn: Δώστε τη σειρά
next_round: Επόμενος γύρος
next_puzzle: Επόμενος γρίφος
results: Αποτελέσματα
next_game: Επόμενο παιχνίδι
new_game: Νέο παιχνίδι
more: Περισσότερα
close: Κλείσιμο
sound: Ήχος
click_for_sound: Κλικ για ήχο
full_screen: Πλήρης οθόνη
connection_lost: Η σύνδεση χάθηκε. Νέα προσπάθεια…
not_kept: Ο φυλλομετρητής δεν μπορεί να αποθηκεύσει το παιχνίδι. Αφήστε τη σελίδα ανοιχτή, αλλιώς
  θα χαθεί.
saved_elsewhere: Άλλο πρόγραμμα χρησιμοποίησε το αρχείο του παιχνιδιού, γι’ αυτό τώρα αποθηκεύεται
  στο {file}.
rules_given: Οι κανόνες που ορίσατε
rules_together: Όλοι μαζί
ask_kind: Τι είδους παιχνίδι;
kind_wheel_help: Οι ομάδες με τη σειρά γυρίζουν, λένε γράμματα και λύνουν τον γρίφο.
kind_tv_help: Κουμπιά, τροχός και μεγάλος τελικός, όπως στην τηλεόραση.
kind_lesson_help: Παίζονται όλοι οι γρίφοι και κάθε ομάδα κρατά τους πόντους της.
kind_race_help: Όλοι απαντούν ταυτόχρονα, σε συσκευές ή σε πινακάκια.
kind_together_help: Χωρίς ομάδες, σειρά ή σκορ. Απλώς βρείτε τα γράμματα.
ask_players: Ποιοι παίζουν;
own_names: Ο καθένας μόνος του
own_names_help: Πατήστε «Κινητά» και ο καθένας μπαίνει με το όνομά του. Μπορείτε και να γράψετε τα
  ονόματα εδώ.
everyone_together: Παίζουν όλοι μαζί.
player_number: Παίκτης {number}
add_player: Προσθήκη παίκτη
no_players: Προσθέστε πρώτα τουλάχιστον έναν παίκτη.
new_group: Αποθήκευση των ονομάτων ως
new_group_help: Για παράδειγμα Ε2
ask_puzzles: Ποιοι γρίφοι;
puzzles_unplayed: Όσοι δεν παίχτηκαν
puzzles_all: Όλοι
puzzles_some: Θα διαλέξω
puzzles_in_game: 'Γρίφοι σε αυτό το παιχνίδι: {number} από {total}.'
some_played: 'Έχουν ήδη παιχτεί: {number}.'
all_played: Όλοι οι γρίφοι έχουν παιχτεί, οπότε θα ξαναχρησιμοποιηθούν.
start_over: Από την αρχή
shuffle: Ανακάτεμα
list_answers: Εμφάνιση λύσεων
clear_puzzles: Αποεπιλογή όλων
no_puzzles: Διαλέξτε πρώτα τουλάχιστον έναν γρίφο.
prizes: Δώρα
prizes_help: Προαιρετικά. Γράψτε ένα δώρο σε κάθε γραμμή, και θα κερδίζονται στον τροχό.
details: Κανόνες, γύροι και χρόνος
bonus_not_first: Ο μεγάλος τελικός είναι για την ομάδα που προηγείται, άρα δεν μπορεί να είναι ο πρώτος
  γύρος.
ask_where: Ποιες οθόνες θα χρησιμοποιήσετε;
game_is_running: Το παιχνίδι συνεχίζεται ακόμη. Τελειώστε το ή διαλέξτε «Νέο παιχνίδι» στα «Περισσότερα»,
  και πατήστε ξανά «Παιχνίδι».
or_type_address: Ή πηγαίνετε σε αυτή τη διεύθυνση και γράψτε τον κωδικό
join: Είσοδος
or_choose_name: Ή διαλέξτε το όνομά σας.
type_your_name: Γράψτε πρώτα το όνομά σας.
name_taken: Το όνομα χρησιμοποιείται ήδη. Προσθέστε το αρχικό του επωνύμου σας.
game_is_full: Δεν υπάρχει θέση για άλλον παίκτη σε αυτό το παιχνίδι.
change_name: Αλλαγή ονόματος
undone: 'Αναιρέθηκε: {what}'
solves_it: '{player}: βρίσκει τη λύση.'
not_now: Αυτό δεν γίνεται τώρα.
answer_is_empty: Γράψτε πρώτα τη λύση.
accept_answer: Αποδοχή τελευταίας απάντησης
open_window: Ανοίξτε το κουτάκι {window}.
this_round: Αυτός ο γύρος
bad_amount: Γράψτε έναν ακέραιο, π.χ. 100.
finish: Τέλος
finish_game: Τέλος παιχνιδιού
finish_help: Να τελειώσει τώρα το παιχνίδι και να φανεί η κατάταξη;
wins_a_prize: '{player}: κερδίζει δώρο!'
open_letter: Άνοιγμα γράμματος
end_race: Τέλος γύρου
show_to_all: Αποκάλυψη λύσης
send_answer: Αποστολή
who_buzzed: Ποιος πάτησε πρώτος;
who_is_right: Ποιος απάντησε σωστά;
got_it: 'Σωστές απαντήσεις: {number} από {total}'
you_are_right: Σωστά! Παίρνετε {money}.
you_are_wrong: Όχι ακριβώς. Ξαναδοκιμάστε μετά το επόμενο γράμμα.
choose_a_letter: Διαλέξτε ένα γράμμα.
letter_found:
  one: Ναι! Το {letter} υπάρχει μία φορά.
  other: Ναι! Το {letter} υπάρχει {count} φορές.
letter_missing: Δεν υπάρχει {letter} εδώ.
well_done: Μπράβο σε όλους!
play_again: Παίξτε ξανά
play_with_others: Παίξτε με άλλους
playing_alone: Κάποιος παίζει μόνος του σε άλλο παράθυρο. Για να παρουσιάσετε παιχνίδι, πατήστε «Παιχνίδι»
  στην επεξεργασία.
best_score: 'Το ρεκόρ σας: κερδίσατε {money}'
new_best_score: Νέο ρεκόρ, με {money}!
nobody_scored: Κανείς δεν σκόραρε αυτή τη φορά.
many_winners: Ισοπαλία για {number}, με {money} ο καθένας!
full_results: Όλα τα αποτελέσματα
standings: Κατάταξη
how_puzzles_went: Πώς πήγαν οι γρίφοι
solved_by: Λύθηκε ({who}) με ανοιχτό το {percent}% των γραμμάτων
some_of_all: '{number} από {total}'
nobody_solved: Δεν λύθηκε
was_hard: Δύσκολος
save_results: Αποθήκευση αποτελεσμάτων (CSV)
save_hard_set: Νέα συλλογή με τους δύσκολους γρίφους
hard_title: '{title}: οι δύσκολοι'
hard_set_saved: Οι δύσκολοι γρίφοι αποθηκεύτηκαν ως νέα συλλογή, στο {file}.
play_hard_set: Παίξτε τους δύσκολους γρίφους
set_not_saved: Η νέα συλλογή δεν δημιουργήθηκε. Ελέγξτε ότι οι γρίφοι υπάρχουν ακόμη σε αυτή τη συλλογή
  και ότι επιτρέπεται η εγγραφή στον φάκελό της.
earlier_games: Προηγούμενα παιχνίδια
game_is_gone: Το αρχείο του παιχνιδιού μετακινήθηκε ή διαγράφηκε.
column_place: Θέση
column_name: Όνομα
column_score: Σκορ
