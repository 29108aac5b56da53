# Translated by a model, and not yet checked by a native speaker.
tied: 'Izjednačeno: izjednačeni igrači vrte ponovno.'
starts_round: '{player}: počinjete {number}. rundu.'
starts_toss_up: '{number}. runda je „Tko će prvi”, za {money}.'
starts_speed_up: '{number}. runda je brza. {player}: vrtite jednom za sve.'
starts_bonus: '{player}: igrate finale za {money}.'
starts_race: '{number}. runda je utrka: {money} za svako skriveno slovo.'
spun: '{player}: kolo pokazuje {wedge}.'
spun_labelled: '{player}: kolo pokazuje {wedge} – {label}!'
got_token: '{player}: dobivate žeton.'
no_token_left: Nema više žetona.
went_bankrupt: '{player}: gubite {money}.'
called:
  few: '{player}: slovo {letter} pojavljuje se {count} puta, dobivate {money}.'
  one: '{player}: slovo {letter} pojavljuje se {count} put, dobivate {money}.'
  other: '{player}: slovo {letter} pojavljuje se {count} puta, dobivate {money}.'
called_free:
  few: '{player}: slovo {letter} pojavljuje se {count} puta.'
  one: '{player}: slovo {letter} pojavljuje se {count} put.'
  other: '{player}: slovo {letter} pojavljuje se {count} puta.'
called_missing: '{player}: slova {letter} nema u zagonetki.'
bought:
  few: '{player}: kupujete {letter} za {price} – pojavljuje se {count} puta.'
  one: '{player}: kupujete {letter} za {price} – pojavljuje se {count} put.'
  other: '{player}: kupujete {letter} za {price} – pojavljuje se {count} puta.'
bought_missing: '{player}: kupujete {letter} za {price} – nema ga u zagonetki.'
repeated: '{player}: slovo {letter} već je izrečeno, gubite red.'
repeated_and_paid: '{player}: slovo {letter} već je izrečeno, gubite red i {price}.'
unbought_vowel: '{player}: {letter} je samoglasnik i nije kupljen, gubite red.'
used_token: '{player}: predajete žeton.'
used_token_and_saved: '{player}: predajete žeton i dobivate natrag {money}.'
kept_token: '{player}: zadržavate žeton.'
passed: '{player}: prepuštate red.'
timed_out: '{player}: vrijeme je isteklo.'
revealed: Otvara se prozorčić {window}.
letter_appears: Pojavljuje se slovo.
buzzed: '{player}: imate riječ!'
stake_set: Svaki suglasnik donosi {money}, a samoglasnici su besplatni.
picked:
  few: '{player}: birate {letters} – otkrivamo {count} slova.'
  one: '{player}: birate {letters} – otkrivamo {count} slovo.'
  other: '{player}: birate {letters} – otkrivamo {count} slova.'
picked_missing: '{player}: birate {letters} – nijednog nema u zagonetki.'
wrong: '{player}: {guess}? To nije točno.'
wrong_spoken: '{player}: odgovor nije točan.'
solved: '{player}: točno, {answer}! {money} u banku!'
given_up: 'Nitko nije pogodio. Rješenje: {answer}.'
unsolved: 'Runda nema pobjednika. Rješenje: {answer}.'
bank_raised: '{player}: dobivate {money} od voditelja.'
bank_lowered: '{player}: voditelj vam uzima {money}.'
handed_over: '{player}: voditelj vam daje potez.'
round_raised: '{player}: voditelj vam u ovoj rundi dodaje {money}.'
round_lowered: '{player}: voditelj vam u ovoj rundi oduzima {money}.'
won_prize: '{player}: osvajate nagradu – {prize}!'
no_prize_left: Nema više nagrada.
all_banked: Svi zadržavaju dobitak iz ove runde.
guessed_right: '{player}: točno, dobivate {money}!'
guessed_wrong: '{player}: to nije točno.'
race_ended:
  few: 'Rješenje: {answer}. Točnih: {count}, najbrže: {player}.'
  one: 'Rješenje: {answer}. Točnih: {count}, najbrže: {player}.'
  other: 'Rješenje: {answer}. Točnih: {count}, najbrže: {player}.'
finished: Voditelj završava igru.
took_back: 'Poništeno: {move}'
nothing_to_undo: Nema se što poništiti.
hint: 'Pomoć: {hint}'
no_hint: Za ovu zagonetku nema pomoći.
not_saved: >-
  Igru nije bilo moguće spremiti u {file}. Možete igrati dalje; Spinsheet će pokušati ponovno
  nakon svakog poteza.
ask_opening_spin: '{player}: zavrtite da vidimo tko počinje.'
ask_turn: '{player}: vi ste na redu.'
ask_solve_or_pass: '{player}: riješite ili prepustite red.'
ask_consonant: '{player}: recite suglasnik. Igrate za {money}.'
ask_any_letter: '{player}: recite slovo. Igrate za {money}.'
ask_token: '{player}: predajete li žeton da zadržite red?'
ask_spin: '{player}: zavrtite ponovno.'
ask_buzz: Javite se čim znate. Igra se za {money}.
ask_race: Svatko može odgovoriti. Točan odgovor sada donosi {money}.
ask_final_spin: '{player}: zavrtite za brzu rundu.'
ask_letter: '{player}: recite jedno slovo. Suglasnik donosi {money}.'
ask_pick: '{player}: odaberite {letters}.'
ask_answer: '{player}: kako glasi rješenje?'
ask_vowel: Koji samoglasnik za {price}?
ask_solution: '{player} – odgovor:'
ask_ready: Tko će prvi! Prste na tipke.
ask_ready_race: Utrka! Svi odgovaraju istodobno.
ask_wait_for_letter: Pričekajte sljedeće slovo.
ask_give_up: Odustati od runde i prikazati rješenje?
ask_quit: Igru nije bilo moguće spremiti. Ipak izaći?
spin_first: 'Prije slova treba zavrtjeti: pritisnite {key}.'
buy_first: 'Samoglasnik se kupuje: najprije pritisnite {key}.'
kind_toss_up: Tko će prvi
kind_speed_up: Brza runda
kind_bonus: Finale
kind_race: Utrka
prizes_won:
  few: 'Nagrade: {prizes}'
  one: 'Nagrada: {prizes}'
  other: 'Nagrade: {prizes}'
round_of: Runda {number} od {rounds}
puzzle_number: Zagonetka {number}
prize: 'Nagrada: {money}'
points:
  one: '{count} bod'
  few: '{count} boda'
  other: '{count} bodova'
consonants:
  one: '{count} suglasnik'
  few: '{count} suglasnika'
  other: '{count} suglasnika'
vowels:
  one: '{count} samoglasnik'
  few: '{count} samoglasnika'
  other: '{count} samoglasnika'
and: '{first} i {last}'
no_vowel_left: Nema više samoglasnika.
no_consonant_left: Nema više suglasnika.
nothing_left: 'Nema više slova: riješite!'
called_so_far: 'Izrečeno: {letters}.'
called_nothing: 'Izrečeno: još ništa.'
holdings: '{player}: {money} u ovoj rundi, {bank} u banci'
holdings_with_tokens:
  one: '{player}: {money} u ovoj rundi, {bank} u banci, {count} žeton'
  few: '{player}: {money} u ovoj rundi, {bank} u banci, {count} žetona'
  other: '{player}: {money} u ovoj rundi, {bank} u banci, {count} žetona'
has_won: '{player} – nagrade: {prizes}.'
round_over: Runda je gotova.
not_over: '{number}. runda još nije gotova.'
game_over: Igra je gotova.
winner: 'Pobjeda: {who}, ukupno {money}.'
winners: Pobjedu dijele {who}, svatko ima {money}.
summary_solved:
  one: 'Zagonetka {number}, {answer}: {count} potez, otkriveno {percent} %, riješena ({player})'
  few: 'Zagonetka {number}, {answer}: {count} poteza, otkriveno {percent} %, riješena ({player})'
  other: 'Zagonetka {number}, {answer}: {count} poteza, otkriveno {percent} %, riješena ({player})'
summary_unsolved:
  one: 'Zagonetka {number}, {answer}: {count} potez, otkriveno {percent} %, nije riješena'
  few: 'Zagonetka {number}, {answer}: {count} poteza, otkriveno {percent} %, nije riješena'
  other: 'Zagonetka {number}, {answer}: {count} poteza, otkriveno {percent} %, nije riješena'
summary_race:
  few: >-
    Zagonetka {number}, {answer}: {count} točna odgovora, najbrže {player}, otkriveno {percent}
    %
  one: >-
    Zagonetka {number}, {answer}: {count} točan odgovor, najbrže {player}, otkriveno {percent}
    %
  other: >-
    Zagonetka {number}, {answer}: {count} točnih odgovora, najbrže {player}, otkriveno {percent}
    %
summary_race_unsolved: 'Zagonetka {number}, {answer}: otkriveno {percent} %, nije riješena'
summary_difficulty: 'Težina: {difficulty} od 100.'
summary_usual:
  few: 'Očekivano: {count} poteza, otkriveno {percent} %.'
  one: 'Očekivano: {count} potez, otkriveno {percent} %.'
  other: 'Očekivano: {count} poteza, otkriveno {percent} %.'
to_play_next_sheet: 'Za igru sa sljedećom kartom: {command}'
to_carry_on: 'Za nastavak ove igre: {command}'
unfinished_game: 'Imate nedovršenu igru. Za nastavak izađite i pokrenite: {command}'
seed: Za iste vrtnje upotrijebite --seed {seed}.
refused_no_move: 'to nije potez; mogući potezi: {moves}'
refused_no_wedge: navedite gdje je kolo stalo, npr. spin 300 ili spin bankrupt
refused_no_letter: to nije jedno od slova {letters}
refused_no_solution: iza riječi solve upišite cijelo rješenje
refused_no_guess: upišite cijelo rješenje
refused_no_number: ovaj potez traži broj, npr. {example}
refused_stands_alone: iza {move} ne upisujte ništa
refused_game_over: igra je gotova
refused_not_now: '{move} sada nije moguće; mogući potezi: {moves}'
refused_not_on_wheel: polja {wedge} nema na kolu u ovoj rundi
refused_no_money: '{player}: samoglasnik stoji {price}, a u ovoj rundi imate {money}'
refused_not_a_vowel: 'kupuju se samo samoglasnici: {vowels}'
refused_no_buying: 'u ovoj se igri samoglasnici ne kupuju: zavrtite i recite jedan'
refused_one_letter: 'u ovoj igri ide jedno slovo po potezu: riješite ili prepustite red'
refused_not_hidden: polje {window} ne skriva slovo
refused_no_seat: igrači imaju brojeve od 1 do {seats}
refused_locked_out: '{player}: u ovoj ste rundi već odgovarali'
refused_wrong_pick: odaberite {letters}, bez ponavljanja i već izrečenih slova
refused_below_zero: '{player}: u banci imate {money}, a ispod nule se ne može'
refused_round_below_zero: rezultat ne može pasti ispod nule, a {player} u ovoj rundi ima {money}
refused_already_right: '{player} već ima točan odgovor'
refused_wait_for_letter: '{player}: prije novog pokušaja pričekajte sljedeće slovo'
refused_wheel_decides: 'upišite samo spin: kolo odlučuje gdje će stati'
refused_host_only: '{move} smije upotrijebiti samo voditelj'
refused_not_yours: taj potez ne možete odigrati
refused_wait: pričekajte da se igra nastavi
refused_too_late: igra je već otišla dalje
letters_left: Preostalo
letters_called: Izrečeno
column_round: Runda
column_bank: Banka
column_tokens: Žetoni
key_space: Razmak
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Slovo
key_yes: D
to_spin: zavrti
to_buy: samoglasnik
to_buy_it: kupi
to_call: reci
to_solve: riješi
to_say_it: potvrdi
to_token: predaj žeton
to_pass: dalje
to_give_up: odustani
to_buzz: javi se
to_guess: pogađaj
to_pick: odaberi
to_hint: pomoć
to_hurry: brže
to_start: počni
to_go_on: nastavi
to_back: natrag
to_undo: poništi
to_quit: izađi
plain_welcome: U svaki redak upišite jedan potez ili help.
plain_heading: 'Runda {number} od {rounds}, zagonetka {puzzle}: {category}'
plain_type: 'Upišite: {moves}.'
plain_toss_up: 'Enter otkriva sljedeće slovo. Za javljanje upišite: {buzzers}.'
plain_last_chance: 'Enter završava rundu. Za javljanje upišite: {buzzers}.'
plain_race: Enter otkriva sljedeće slovo.
plain_race_ends: Enter završava utrku.
plain_race_guess: 'Za pogađanje upišite svoj broj: {players}.'
plain_race_secret: Neka ostali ne gledaju. Upišite odgovor i pritisnite Enter.
plain_seconds:
  one: Imate {count} sekundu.
  few: Imate {count} sekunde.
  other: Imate {count} sekundi.
plain_refused: 'Nije moguće: {reason}. Ništa ne gubite.'
word_for_call: SLOVO
word_for_buy: SAMOGLASNIK
word_for_solve: RJEŠENJE
word_for_buzz: BROJ
word_for_guess: BROJ RJEŠENJE
word_for_pick: SLOVA
help_spin: zavrtite kolo
help_call: recite slovo nakon vrtnje ili u brzoj rundi
help_buy: kupite samoglasnik dobitkom iz ove runde
help_solve: recite rješenje; velika slova i interpunkcija nisu važni
help_token: predajte žeton kad izgubite red
help_buzz: javite se u rundi „Tko će prvi”; dovoljno je upisati svoj broj
help_guess: odgovorite u utrci; upišite samo svoj broj da se odgovor ne vidi na zaslonu
help_close: završite utrku i pogledajte rješenje
help_pick: odaberite slova u finalu
help_pass: prepustite red ili zadržite žeton
help_give_up: završite rundu i pogledajte rješenje; nitko ništa ne dobiva
help_hint: prikažite pomoć za zagonetku
help_undo: poništite zadnji potez
help_quit: izađite iz igre
host_heading: 'Zagonetka {number}: {category}   (karta {sheet}, {code})'
host_help: Upišite slova ili odgovor; ili right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Otvoreno od početka: {windows}.'
host_found:
  one: '{letter}: {count} put, prozorčić {windows}.'
  few: '{letter}: {count} puta, prozorčići {windows}.'
  other: '{letter}: {count} puta, prozorčići {windows}.'
host_missing: '{letter}: nema.'
host_repeated: Slovo {letter} već je izrečeno.
host_no_letter: To nije jedno od slova {letters}.
host_took_back: 'Poništeno: {move}.'
host_right: Točno! {answer}
host_wrong: Netočno.
host_it_was: 'Rješenje: {answer}'
host_go_on: Pritisnite Enter za nastavak.
host_last_puzzle: To je bila zadnja zagonetka.
