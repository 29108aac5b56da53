# Translated by a model, and not yet checked by a native speaker.
tied: 'Ισοπαλία: οι ισόπαλοι παίκτες ξαναγυρίζουν.'
starts_round: '{player}: ξεκινά τον γύρο {number}.'
starts_toss_up: 'Γύρος {number}: γρήγορος γρίφος, για {money}.'
starts_speed_up: 'Γύρος {number}: γύρος αστραπή. {player}: γυρίζει μία φορά για όλους.'
starts_bonus: '{player}: παίζει στον μεγάλο τελικό, για {money}.'
starts_race: 'Γύρος {number}: κούρσα, με {money} για κάθε κρυμμένο γράμμα.'
spun: '{player}: φέρνει {wedge}.'
spun_labelled: '{player}: φέρνει {wedge}, {label}!'
got_token: '{player}: παίρνει μια μάρκα.'
no_token_left: Δεν έμειναν μάρκες.
went_bankrupt: '{player}: χάνει {money}.'
called:
  one: '{player}: λέει {letter}. Υπάρχει μία φορά, για {money}.'
  other: '{player}: λέει {letter}. Υπάρχει {count} φορές, για {money}.'
called_free:
  one: '{player}: λέει {letter}. Υπάρχει μία φορά.'
  other: '{player}: λέει {letter}. Υπάρχει {count} φορές.'
called_missing: '{player}: λέει {letter}. Δεν υπάρχει.'
bought:
  one: '{player}: αγοράζει {letter} με {price}. Υπάρχει μία φορά.'
  other: '{player}: αγοράζει {letter} με {price}. Υπάρχει {count} φορές.'
bought_missing: '{player}: αγοράζει {letter} με {price}. Δεν υπάρχει.'
repeated: 'Το {letter} έχει ήδη ειπωθεί. {player}: χάνει τη σειρά.'
repeated_and_paid: 'Το {letter} έχει ήδη ειπωθεί. {player}: χάνει τη σειρά και {price}.'
unbought_vowel: 'Το {letter} είναι φωνήεν και δεν αγοράστηκε. {player}: χάνει τη σειρά.'
used_token: '{player}: δίνει μια μάρκα.'
used_token_and_saved: '{player}: δίνει μια μάρκα και παίρνει πίσω {money}.'
kept_token: '{player}: κρατά τη μάρκα.'
passed: '{player}: πάσο.'
timed_out: '{player}: τέλος χρόνου.'
revealed: Ανοίγει το κουτάκι {window}.
letter_appears: Εμφανίζεται ένα γράμμα.
buzzed: '{player}: πατά το κουμπί!'
stake_set: Κάθε σύμφωνο δίνει {money} και τα φωνήεντα είναι δωρεάν.
picked:
  one: '{player}: διαλέγει {letters}. Ανοίγει {count} γράμμα.'
  other: '{player}: διαλέγει {letters}. Ανοίγουν {count} γράμματα.'
picked_missing: '{player}: διαλέγει {letters}. Κανένα δεν υπάρχει στον γρίφο.'
wrong: '{player}: απαντά {guess}. Λάθος.'
wrong_spoken: '{player}: απαντά, αλλά είναι λάθος.'
solved: '{player}: το βρήκε! {answer}. Βάζει {money} στην τράπεζα!'
given_up: Δεν το βρήκε κανείς. Η λύση ήταν {answer}.
unsolved: Κανείς δεν κερδίζει τον γύρο. Η λύση ήταν {answer}.
bank_raised: '{player}: παίρνει {money} από τον παρουσιαστή.'
bank_lowered: '{player}: ο παρουσιαστής αφαιρεί {money}.'
handed_over: 'Ο παρουσιαστής αλλάζει τη σειρά. Παίζει: {player}.'
round_raised: '{player}: ο παρουσιαστής προσθέτει {money} στο σκορ του γύρου.'
round_lowered: '{player}: ο παρουσιαστής αφαιρεί {money} από το σκορ του γύρου.'
won_prize: '{player}: κερδίζει δώρο, {prize}!'
no_prize_left: Δεν έμειναν δώρα.
all_banked: Όλοι κρατούν όσα κέρδισαν σε αυτόν τον γύρο.
guessed_right: '{player}: το βρήκε και παίρνει {money}!'
guessed_wrong: '{player}: απαντά, αλλά είναι λάθος.'
race_ended:
  one: 'Η λύση ήταν {answer}. Το βρήκε: {player}.'
  other: 'Η λύση ήταν {answer}. Το βρήκαν {count}. Πρώτη σωστή απάντηση: {player}.'
finished: Ο παρουσιαστής τελειώνει το παιχνίδι.
took_back: 'Αναιρέθηκε: {move}'
nothing_to_undo: Δεν υπάρχει κίνηση για αναίρεση.
hint: 'Στοιχείο: {hint}'
no_hint: Αυτός ο γρίφος δεν έχει στοιχείο.
not_saved: >-
  Το παιχνίδι δεν αποθηκεύτηκε στο {file}. Μπορείτε να συνεχίσετε· το Spinsheet θα ξαναδοκιμάζει
  μετά από κάθε κίνηση.
ask_opening_spin: '{player}: γυρίστε για να δούμε ποιος ξεκινά.'
ask_turn: 'Παίζει: {player}.'
ask_solve_or_pass: '{player}: λύστε ή πείτε πάσο.'
ask_consonant: '{player}: πείτε ένα σύμφωνο για {money}.'
ask_any_letter: '{player}: πείτε ένα γράμμα για {money}.'
ask_token: '{player}: δίνετε μια μάρκα για να κρατήσετε τη σειρά;'
ask_spin: '{player}: γυρίστε ξανά.'
ask_buzz: Πατήστε μόλις το βρείτε, για {money}.
ask_race: Απαντά όποιος θέλει. Η σωστή απάντηση δίνει τώρα {money}.
ask_final_spin: '{player}: γυρίστε για τον γύρο αστραπή.'
ask_letter: '{player}: πείτε ένα γράμμα. Τα σύμφωνα δίνουν {money}.'
ask_pick: '{player}: διαλέξτε {letters}.'
ask_answer: '{player}: ποια είναι η λύση;'
ask_vowel: Ποιο φωνήεν αγοράζετε με {price};
ask_solution: '{player}: η απάντησή σας;'
ask_ready: Γρήγορος γρίφος! Τα χέρια στα κουμπιά.
ask_ready_race: Κούρσα! Όλοι απαντούν ταυτόχρονα.
ask_wait_for_letter: Περιμένετε το επόμενο γράμμα.
ask_give_up: Εγκαταλείπετε τον γύρο για να δείτε τη λύση;
ask_quit: Το παιχνίδι δεν αποθηκεύτηκε. Θέλετε σίγουρα να βγείτε;
spin_first: 'Γυρίστε πριν πείτε γράμμα: πατήστε {key}.'
buy_first: 'Τα φωνήεντα αγοράζονται: πατήστε πρώτα {key}.'
kind_toss_up: Γρήγορος γρίφος
kind_speed_up: Γύρος αστραπή
kind_bonus: Μεγάλος τελικός
kind_race: Κούρσα
prizes_won:
  one: 'Δώρο: {prizes}'
  other: 'Δώρα: {prizes}'
round_of: Γύρος {number} από {rounds}
puzzle_number: Γρίφος {number}
prize: Για {money}
points:
  one: '{count} πόντο'
  other: '{count} πόντους'
consonants:
  one: '{count} σύμφωνο'
  other: '{count} σύμφωνα'
vowels:
  one: '{count} φωνήεν'
  other: '{count} φωνήεντα'
and: '{first} και {last}'
no_vowel_left: Δεν έμειναν φωνήεντα.
no_consonant_left: Δεν έμειναν σύμφωνα.
nothing_left: 'Δεν έμειναν γράμματα: πείτε τη λύση!'
called_so_far: 'Ειπώθηκαν: {letters}.'
called_nothing: 'Ειπώθηκαν: κανένα ακόμη.'
holdings: '{player}: έχει {money} στον γύρο, {bank} στην τράπεζα'
holdings_with_tokens:
  one: '{player}: έχει {money} στον γύρο, {bank} στην τράπεζα, {count} μάρκα'
  other: '{player}: έχει {money} στον γύρο, {bank} στην τράπεζα, {count} μάρκες'
has_won: '{player}: κέρδισε {prizes}.'
round_over: Ο γύρος τελείωσε.
not_over: Ο γύρος {number} δεν τελείωσε.
game_over: Το παιχνίδι τελείωσε.
winner: 'Νικά: {who}, με {money}.'
winners: 'Μοιράζονται τη νίκη: {who}, με {money} ο καθένας.'
summary_solved:
  one: 'Γρίφος {number}, {answer}: {count} σειρά, {percent}% ανοιχτός, τον έλυσε: {player}'
  other: 'Γρίφος {number}, {answer}: {count} σειρές, {percent}% ανοιχτός, τον έλυσε: {player}'
summary_unsolved:
  one: 'Γρίφος {number}, {answer}: {count} σειρά, {percent}% ανοιχτός, δεν λύθηκε'
  other: 'Γρίφος {number}, {answer}: {count} σειρές, {percent}% ανοιχτός, δεν λύθηκε'
summary_race:
  one: 'Γρίφος {number}, {answer}: {count} σωστή απάντηση στο {percent}% των γραμμάτων ({player})'
  other: >-
    Γρίφος {number}, {answer}: {count} σωστές απαντήσεις, η πρώτη στο {percent}% των γραμμάτων
    ({player})
summary_race_unsolved: 'Γρίφος {number}, {answer}: {percent}% ανοιχτός, δεν λύθηκε'
summary_difficulty: 'Δυσκολία: {difficulty} στα 100.'
summary_usual:
  one: 'Πρόβλεψη: {count} σειρά, {percent}% ανοιχτός.'
  other: 'Πρόβλεψη: {count} σειρές, {percent}% ανοιχτός.'
to_play_next_sheet: 'Για την επόμενη καρτέλα: {command}'
to_carry_on: 'Για συνέχεια: {command}'
unfinished_game: >-
  Υπάρχει ένα ημιτελές παιχνίδι. Για να το συνεχίσετε, βγείτε και εκτελέστε: {command}
seed: 'Για τις ίδιες περιστροφές ξανά: --seed {seed}.'
refused_no_move: αυτό δεν είναι κίνηση· οι κινήσεις είναι {moves}
refused_no_wedge: πείτε και πού σταμάτησε ο τροχός, π.χ. spin 300 ή spin bankrupt
refused_no_letter: δεν είναι ένα από τα γράμματα {letters}
refused_no_solution: γράψτε ολόκληρη τη λύση μετά τη λέξη solve
refused_no_guess: γράψτε ολόκληρη τη λύση
refused_no_number: η κίνηση θέλει έναν αριθμό, π.χ. {example}
refused_stands_alone: μη γράφετε τίποτα μετά το {move}
refused_game_over: το παιχνίδι τελείωσε
refused_not_now: το {move} δεν επιτρέπεται τώρα· οι κινήσεις είναι {moves}
refused_not_on_wheel: ο τροχός αυτού του γύρου δεν έχει {wedge}
refused_no_money: 'το φωνήεν κοστίζει {price} ({player}: έχει {money} σε αυτόν τον γύρο)'
refused_not_a_vowel: 'αγοράζονται μόνο φωνήεντα: {vowels}'
refused_no_buying: 'εδώ τα φωνήεντα δεν αγοράζονται: γυρίστε και μετά πείτε το φωνήεν'
refused_one_letter: 'εδώ έχετε ένα γράμμα κάθε φορά: λύστε ή πείτε πάσο'
refused_not_hidden: το κουτάκι {window} δεν κρύβει γράμμα
refused_no_seat: οι παίκτες έχουν αριθμούς από 1 έως {seats}
refused_locked_out: '{player}: έχει ήδη απαντήσει σε αυτόν τον γύρο'
refused_wrong_pick: διαλέξτε {letters}, όλα διαφορετικά, που δεν έχουν ειπωθεί
refused_below_zero: 'η τράπεζα δεν πέφτει κάτω από το μηδέν ({player}: έχει {money})'
refused_round_below_zero: 'το σκορ δεν πέφτει κάτω από το μηδέν ({player}: έχει {money} στον γύρο)'
refused_already_right: '{player}: έχει ήδη βρει τη λύση'
refused_wait_for_letter: '{player}: μπορεί να ξαναπαντήσει μετά το επόμενο γράμμα'
refused_wheel_decides: 'γράψτε μόνο spin: ο τροχός αποφασίζει πού θα σταματήσει'
refused_host_only: μόνο ο παρουσιαστής λέει {move}
refused_not_yours: δεν μπορείτε να κάνετε αυτή την κίνηση
refused_wait: περιμένετε να συνεχιστεί το παιχνίδι
refused_too_late: το παιχνίδι έχει προχωρήσει
letters_left: Μένουν
letters_called: Ειπώθηκαν
column_round: Γύρος
column_bank: Τράπεζα
column_tokens: Μάρκες
key_space: Κενό
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Γράμμα
key_yes: Ν
to_spin: γύρισμα
to_buy: φωνήεν
to_buy_it: αγορά
to_call: επιλογή
to_solve: λύση
to_say_it: απάντηση
to_token: χρήση μάρκας
to_pass: πάσο
to_give_up: εγκατάλειψη
to_buzz: το βρήκα
to_guess: απάντηση
to_pick: επιλογή
to_hint: στοιχείο
to_hurry: πιο γρήγορα
to_start: εκκίνηση
to_go_on: συνέχεια
to_back: πίσω
to_undo: αναίρεση
to_quit: έξοδος
plain_welcome: Γράψτε μία κίνηση σε κάθε γραμμή, ή help.
plain_heading: 'Γύρος {number} από {rounds}, γρίφος {puzzle}: {category}'
plain_type: 'Γράψτε: {moves}.'
plain_toss_up: 'Το Enter δείχνει το επόμενο γράμμα. Για απάντηση, γράψτε: {buzzers}.'
plain_last_chance: 'Το Enter τελειώνει τον γύρο. Για απάντηση, γράψτε: {buzzers}.'
plain_race: Το Enter δείχνει το επόμενο γράμμα.
plain_race_ends: Το Enter τελειώνει την κούρσα.
plain_race_guess: 'Για απάντηση, γράψτε τον αριθμό σας: {players}.'
plain_race_secret: Γράψτε την απάντησή σας χωρίς να κοιτούν οι άλλοι και πατήστε Enter.
plain_seconds:
  one: Έχετε {count} δευτερόλεπτο.
  other: Έχετε {count} δευτερόλεπτα.
plain_refused: 'Δεν γίνεται: {reason}. Δεν χάσατε τίποτα.'
word_for_call: ΓΡΑΜΜΑ
word_for_buy: ΦΩΝΗΕΝ
word_for_solve: ΛΥΣΗ
word_for_buzz: ΑΡΙΘΜΟΣ
word_for_guess: ΑΡΙΘΜΟΣ ΛΥΣΗ
word_for_pick: ΓΡΑΜΜΑΤΑ
help_spin: γυρίστε τον τροχό
help_call: πείτε γράμμα, μετά από γύρισμα ή στον γύρο αστραπή
help_buy: αγοράστε φωνήεν με τα χρήματα του γύρου
help_solve: πείτε τη λύση· κεφαλαία και στίξη δεν μετρούν
help_token: δώστε μια μάρκα «Μπαλαντέρ», όταν χάσετε τη σειρά
help_buzz: ζητήστε να απαντήσετε σε γρήγορο γρίφο· αρκεί ο αριθμός σας
help_guess: απαντήστε σε κούρσα· γράψτε μόνο τον αριθμό σας για να μη φανεί η απάντηση
help_close: τελειώστε την κούρσα και δείτε τη λύση
help_pick: διαλέξτε γράμματα στον μεγάλο τελικό
help_pass: αφήστε τη σειρά ή κρατήστε τη μάρκα
help_give_up: τελειώστε τον γύρο και δείτε τη λύση· κανείς δεν κερδίζει
help_hint: δείτε το στοιχείο του γρίφου
help_undo: αναιρέστε την τελευταία κίνηση
help_quit: βγείτε από το παιχνίδι
host_heading: 'Γρίφος {number}: {category}   (καρτέλα {sheet}, {code})'
host_help: Γράψτε γράμματα ή απάντηση, ή right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Ανοιχτά από την αρχή: {windows}.'
host_found:
  one: '{letter}: {count} φορά, στο κουτάκι {windows}.'
  other: '{letter}: {count} φορές, στα κουτάκια {windows}.'
host_missing: '{letter}: δεν υπάρχει.'
host_repeated: Το {letter} έχει ήδη ειπωθεί.
host_no_letter: Δεν είναι ένα από τα γράμματα {letters}.
host_took_back: 'Αναιρέθηκε: {move}.'
host_right: Σωστά! {answer}
host_wrong: Λάθος.
host_it_was: Η λύση ήταν {answer}
host_go_on: Πατήστε Enter για συνέχεια.
host_last_puzzle: Αυτός ήταν ο τελευταίος γρίφος.
