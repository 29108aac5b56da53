# Translated by a model, and not yet checked by a native speaker.
tied: 'Gleichstand: Wer vorn liegt, dreht noch einmal.'
starts_round: '{player} beginnt Runde {number}.'
starts_toss_up: Runde {number} ist eine Buzzerrunde um {money}.
starts_speed_up: Runde {number} ist eine Schnellrunde. {player} dreht einmal für alle.
starts_bonus: '{player} spielt die Bonusrunde um {money}.'
starts_race: Runde {number} ist ein Wettraten um {money} pro verdecktem Buchstaben.
spun: '{player} dreht: {wedge}.'
spun_labelled: '{player} dreht {wedge}: {label}!'
got_token: '{player} bekommt einen Chip.'
no_token_left: Es ist kein Chip mehr übrig.
went_bankrupt: '{player} verliert {money}.'
called:
  one: '{player} nennt {letter}: kommt einmal vor und bringt {money}.'
  other: '{player} nennt {letter}: kommt {count}-mal vor und bringt {money}.'
called_free:
  one: '{player} nennt {letter}: kommt einmal vor.'
  other: '{player} nennt {letter}: kommt {count}-mal vor.'
called_missing: '{player} nennt {letter}: kommt nicht vor.'
bought:
  one: '{player} kauft {letter} für {price}: kommt einmal vor.'
  other: '{player} kauft {letter} für {price}: kommt {count}-mal vor.'
bought_missing: '{player} kauft {letter} für {price}: kommt nicht vor.'
repeated: '{letter} wurde schon genannt: {player} verliert den Zug.'
repeated_and_paid: '{letter} wurde schon genannt: {player} verliert den Zug und {price}.'
unbought_vowel: '{letter} ist ein Vokal und wurde nicht gekauft: {player} verliert den Zug.'
used_token: '{player} gibt einen Chip ab.'
used_token_and_saved: '{player} gibt einen Chip ab und bekommt {money} zurück.'
kept_token: '{player} behält den Chip.'
passed: '{player} passt.'
timed_out: Die Zeit für {player} ist um.
revealed: Fenster {window} geht auf.
letter_appears: Ein Buchstabe erscheint.
buzzed: '{player} buzzert!'
stake_set: Jeder Konsonant bringt {money}, Vokale sind gratis.
picked:
  one: '{player} wählt {letters}: {count} Buchstabe erscheint.'
  other: '{player} wählt {letters}: {count} Buchstaben erscheinen.'
picked_missing: '{player} wählt {letters}: Keiner davon kommt vor.'
wrong: '{player} rät: {guess}. Leider falsch.'
wrong_spoken: '{player} antwortet, leider falsch.'
solved: '{player} löst: {answer}. {money} aufs Konto!'
given_up: 'Niemand hat gelöst. Die Lösung: {answer}.'
unsolved: 'Niemand gewinnt die Runde. Die Lösung: {answer}.'
bank_raised: '{player} bekommt {money} von der Spielleitung.'
bank_lowered: Die Spielleitung zieht {money} bei {player} ab.
handed_over: Die Spielleitung gibt den Zug an {player}.
round_raised: Die Spielleitung schreibt {player} in dieser Runde {money} gut.
round_lowered: Die Spielleitung zieht {player} in dieser Runde {money} ab.
won_prize: '{player} gewinnt einen Preis: {prize}!'
no_prize_left: Es sind keine Preise mehr übrig.
all_banked: Alle behalten, was sie in dieser Runde erspielt haben.
guessed_right: '{player} liegt richtig und bekommt {money}!'
guessed_wrong: '{player} rät, leider falsch.'
race_ended:
  one: 'Die Lösung: {answer}. {player} hat sie gefunden.'
  other: 'Die Lösung: {answer}. {count} haben sie gefunden, {player} zuerst.'
finished: Die Spielleitung beendet das Spiel.
took_back: 'Zurückgenommen: {move}'
nothing_to_undo: Es gibt nichts zurückzunehmen.
hint: 'Tipp: {hint}'
no_hint: Zu diesem Rätsel gibt es keinen Tipp.
not_saved: >-
  Das Spiel ließ sich nicht in {file} speichern. Du kannst weiterspielen; Spinsheet versucht
  es nach jedem Zug erneut.
ask_opening_spin: '{player}, dreh: Wer fängt an?'
ask_turn: '{player} ist dran.'
ask_solve_or_pass: '{player}, löse oder passe.'
ask_consonant: '{player}, nenne einen Konsonanten für {money}.'
ask_any_letter: '{player}, nenne einen Buchstaben für {money}.'
ask_token: '{player}, Extradreh-Chip abgeben und dranbleiben?'
ask_spin: '{player}, dreh noch einmal.'
ask_buzz: Wer es weiß, buzzert! Es geht um {money}.
ask_race: Alle dürfen antworten. Die Lösung bringt jetzt {money}.
ask_final_spin: '{player}, dreh für die Schnellrunde.'
ask_letter: '{player}, nenne einen Buchstaben. Konsonanten bringen {money}.'
ask_pick: '{player}, wähle {letters}.'
ask_answer: '{player}, wie lautet die Lösung?'
ask_vowel: Welchen Vokal kaufst du für {price}?
ask_solution: '{player} antwortet:'
ask_ready: Buzzerrunde! Finger an die Buzzer.
ask_ready_race: Wettraten! Alle raten gleichzeitig.
ask_wait_for_letter: Warte auf den nächsten Buchstaben.
ask_give_up: Diese Runde aufgeben und die Lösung zeigen?
ask_quit: Das Spiel ließ sich nicht speichern. Trotzdem beenden?
spin_first: 'Erst drehen, dann nennen: Drücke {key}.'
buy_first: 'Vokale musst du kaufen: Drücke zuerst {key}.'
kind_toss_up: Buzzerrunde
kind_speed_up: Schnellrunde
kind_bonus: Bonusrunde
kind_race: Wettraten
prizes_won:
  one: 'Preis: {prizes}'
  other: 'Preise: {prizes}'
round_of: Runde {number} von {rounds}
puzzle_number: Rätsel {number}
prize: 'Gewinn: {money}'
points:
  one: '{count} Punkt'
  other: '{count} Punkte'
consonants:
  one: '{count} Konsonanten'
  other: '{count} Konsonanten'
vowels:
  one: '{count} Vokal'
  other: '{count} Vokale'
and: '{first} und {last}'
no_vowel_left: Es gibt keine Vokale mehr.
no_consonant_left: Es gibt keine Konsonanten mehr.
nothing_left: 'Keine Buchstaben mehr: Jetzt lösen!'
called_so_far: 'Genannt: {letters}.'
called_nothing: 'Genannt: noch nichts.'
holdings: '{player}: {money} in dieser Runde, {bank} auf dem Konto'
holdings_with_tokens:
  one: '{player}: {money} in dieser Runde, {bank} auf dem Konto, {count} Chip'
  other: '{player}: {money} in dieser Runde, {bank} auf dem Konto, {count} Chips'
has_won: '{player} hat gewonnen: {prizes}.'
round_over: Die Runde ist zu Ende.
not_over: Runde {number} ist nicht zu Ende.
game_over: Das Spiel ist zu Ende.
winner: '{who} gewinnt und holt {money}.'
winners: '{who} teilen sich den Sieg und holen je {money}.'
summary_solved:
  one: 'Rätsel {number}, {answer}: {count} Zug, {percent} % offen, gelöst von {player}'
  other: 'Rätsel {number}, {answer}: {count} Züge, {percent} % offen, gelöst von {player}'
summary_unsolved:
  one: 'Rätsel {number}, {answer}: {count} Zug, {percent} % offen, nicht gelöst'
  other: 'Rätsel {number}, {answer}: {count} Züge, {percent} % offen, nicht gelöst'
summary_race:
  one: 'Rätsel {number}, {answer}: {count} richtige Antwort, von {player} bei {percent} % offen'
  other: >-
    Rätsel {number}, {answer}: {count} richtige Antworten, die erste von {player} bei {percent}
    % offen
summary_race_unsolved: 'Rätsel {number}, {answer}: {percent} % offen, nicht gelöst'
summary_difficulty: 'Schwierigkeit: {difficulty} von 100.'
summary_usual:
  one: 'Erwartet: {count} Zug, {percent} % offen.'
  other: 'Erwartet: {count} Züge, {percent} % offen.'
to_play_next_sheet: 'Für den nächsten Bogen: {command}'
to_carry_on: 'Zum Weiterspielen: {command}'
unfinished_game: >-
  Du hast ein angefangenes Spiel. Um es fortzusetzen, beende dieses und starte: {command}
seed: 'Für dieselben Drehungen: --seed {seed}.'
refused_no_move: das ist kein Zug; möglich sind {moves}
refused_no_wedge: 'gib an, wo das Rad gehalten hat, etwa: spin 300 oder spin bankrupt'
refused_no_letter: das ist keiner der Buchstaben {letters}
refused_no_solution: gib nach dem Wort solve die ganze Lösung ein
refused_no_guess: gib die ganze Lösung ein
refused_no_number: 'dieser Zug braucht eine Zahl, etwa: {example}'
refused_stands_alone: gib nach {move} nichts weiter ein
refused_game_over: das Spiel ist zu Ende
refused_not_now: '{move} geht jetzt nicht; möglich: {moves}'
refused_not_on_wheel: '{wedge} steht nicht auf dem Rad dieser Runde'
refused_no_money: ein Vokal kostet {price}, und {player} hat in dieser Runde {money}
refused_not_a_vowel: 'kaufen kannst du nur Vokale: {vowels}'
refused_no_buying: 'in diesem Spiel werden Vokale nicht gekauft: dreh und nenne einen'
refused_one_letter: 'in diesem Spiel gibt es pro Zug einen Buchstaben: löse oder passe'
refused_not_hidden: in Kästchen {window} ist kein Buchstabe verdeckt
refused_no_seat: die Spielernummern gehen von 1 bis {seats}
refused_locked_out: '{player} hat in dieser Runde schon geantwortet'
refused_wrong_pick: wähle {letters}, alle verschieden und noch nicht genannt
refused_below_zero: ein Konto kann nicht ins Minus gehen, und {player} hat {money}
refused_round_below_zero: >-
  der Stand kann nicht unter null fallen, und {player} hat in dieser Runde {money}
refused_already_right: '{player} hat die Lösung schon gefunden'
refused_wait_for_letter: '{player} darf erst nach dem nächsten Buchstaben wieder raten'
refused_wheel_decides: 'gib nur spin ein: das Rad entscheidet, wo es hält'
refused_host_only: nur die Spielleitung darf {move} verwenden
refused_not_yours: diesen Zug darfst du nicht machen
refused_wait: warte, bis das Spiel weitergeht
refused_too_late: das Spiel ist schon weiter
letters_left: Übrig
letters_called: Genannt
column_round: Runde
column_bank: Konto
column_tokens: Chips
key_space: Leertaste
key_enter: Enter
key_escape: Esc
key_backspace: Rücktaste
key_letter: Buchstabe
key_yes: J
to_spin: drehen
to_buy: Vokal kaufen
to_buy_it: kaufen
to_call: nennen
to_solve: lösen
to_say_it: antworten
to_token: Chip nutzen
to_pass: passen
to_give_up: aufgeben
to_buzz: buzzern
to_guess: raten
to_pick: wählen
to_hint: Tipp
to_hurry: schneller
to_start: starten
to_go_on: weiter
to_back: zurück
to_undo: rückgängig
to_quit: Ende
plain_welcome: Gib pro Zeile einen Zug ein, oder help.
plain_heading: 'Runde {number} von {rounds}, Rätsel {puzzle}: {category}'
plain_type: 'Gib ein: {moves}.'
plain_toss_up: 'Enter zeigt den nächsten Buchstaben. Zum Buzzern gib ein: {buzzers}.'
plain_last_chance: 'Enter beendet die Runde. Zum Buzzern gib ein: {buzzers}.'
plain_race: Enter zeigt den nächsten Buchstaben.
plain_race_ends: Enter beendet das Wettraten.
plain_race_guess: 'Zum Raten gib deine Nummer ein: {players}.'
plain_race_secret: Tippe deine Lösung, während die anderen wegschauen, und drücke Enter.
plain_seconds:
  one: Du hast {count} Sekunde.
  other: Du hast {count} Sekunden.
plain_refused: 'Geht nicht: {reason}. Du verlierst nichts.'
word_for_call: BUCHSTABE
word_for_buy: VOKAL
word_for_solve: LÖSUNG
word_for_buzz: NUMMER
word_for_guess: NUMMER LÖSUNG
word_for_pick: BUCHSTABEN
help_spin: das Rad drehen
help_call: einen Buchstaben nennen, nach dem Drehen oder in der Schnellrunde
help_buy: mit dem Geld dieser Runde einen Vokal kaufen
help_solve: die Lösung sagen; Großschreibung und Satzzeichen sind egal
help_token: einen Extradreh-Chip abgeben, wenn du den Zug verloren hast
help_buzz: sich in der Buzzerrunde melden; deine Nummer genügt
help_guess: beim Wettraten antworten; gib nur deine Nummer ein, damit niemand die Lösung sieht
help_close: das Wettraten beenden und die Lösung sehen
help_pick: in der Bonusrunde deine Buchstaben wählen
help_pass: den Zug abgeben oder den Chip behalten
help_give_up: die Runde beenden und die Lösung sehen; niemand gewinnt etwas
help_hint: den Tipp zum Rätsel zeigen
help_undo: den letzten Zug zurücknehmen
help_quit: das Spiel verlassen
host_heading: 'Rätsel {number}: {category}   (Bogen {sheet}, {code})'
host_help: Gib Buchstaben oder eine Lösung ein; oder right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Von Anfang an offen: {windows}.'
host_found:
  one: '{letter}: {count}-mal, in Fenster {windows}.'
  other: '{letter}: {count}-mal, in den Fenstern {windows}.'
host_missing: '{letter}: kommt nicht vor.'
host_repeated: '{letter} wurde schon genannt.'
host_no_letter: Das ist keiner der Buchstaben {letters}.
host_took_back: 'Zurückgenommen: {move}.'
host_right: Richtig! {answer}
host_wrong: Falsch.
host_it_was: 'Die Lösung: {answer}'
host_go_on: Weiter mit Enter.
host_last_puzzle: Das war das letzte Rätsel.
