# Translated by a model, and not yet checked by a native speaker.
tied: 'Zhoda: tí najlepší točia znova.'
starts_round: '{player}: začínate {number}. kolo.'
starts_toss_up: '{number}. kolo je rozstrel o {money}.'
starts_speed_up: '{number}. kolo je rýchle. {player}: točíte raz za všetkých.'
starts_bonus: '{player}: hráte finále o {money}.'
spun: '{player}: na kolese je {wedge}.'
spun_labelled: '{player}: na kolese je {wedge} – {label}!'
got_token: '{player}: získavate žetón.'
no_token_left: V škatuli už nie je žiadny žetón.
went_bankrupt: '{player}: strácate {money}.'
called:
  one: '{player}: písmeno {letter} – {count} okienko, {money}.'
  few: '{player}: písmeno {letter} – {count} okienka, {money}.'
  other: '{player}: písmeno {letter} – {count} okienok, {money}.'
called_free:
  one: '{player}: písmeno {letter} – {count} okienko.'
  few: '{player}: písmeno {letter} – {count} okienka.'
  other: '{player}: písmeno {letter} – {count} okienok.'
called_missing: '{player}: písmeno {letter} v tajničke nie je.'
bought:
  one: '{player}: kupujete {letter} za {price} – {count} okienko.'
  few: '{player}: kupujete {letter} za {price} – {count} okienka.'
  other: '{player}: kupujete {letter} za {price} – {count} okienok.'
bought_missing: '{player}: kupujete {letter} za {price} – v tajničke nie je.'
repeated: '{player}: písmeno {letter} už padlo, strácate ťah.'
repeated_and_paid: '{player}: písmeno {letter} už padlo, strácate ťah a {price}.'
unbought_vowel: '{player}: {letter} je nekúpená samohláska, strácate ťah.'
used_token: '{player}: odovzdávate žetón.'
used_token_and_saved: '{player}: odovzdávate žetón a dostávate späť {money}.'
kept_token: '{player}: žetón vám zostáva.'
passed: '{player}: prenechávate ťah.'
timed_out: '{player}: čas vypršal.'
revealed: Otvára sa okienko {window}.
buzzed: '{player}: máte slovo!'
stake_set: Každá spoluhláska vynáša {money} a samohlásky sú zadarmo.
picked:
  one: '{player}: písmená {letters} – {count} okienko.'
  few: '{player}: písmená {letters} – {count} okienka.'
  other: '{player}: písmená {letters} – {count} okienok.'
picked_missing: '{player}: písmená {letters} – žiadne okienko.'
wrong: '{player}: {guess}? To nie je správne.'
wrong_spoken: '{player}: nesprávna odpoveď.'
solved: '{player}: áno, je to {answer}! {money} do banku!'
given_up: 'Hráči kolo vzdali. Riešenie: {answer}.'
unsolved: 'Kolo nevyhráva nikto. Riešenie: {answer}.'
bank_raised: '{player}: dostávate od moderátora {money}.'
bank_lowered: '{player}: moderátor vám berie {money}.'
handed_over: '{player}: moderátor vám dáva ťah.'
took_back: 'Vrátené späť: {move}'
nothing_to_undo: Nie je čo vrátiť späť.
hint: 'Pomôcka: {hint}'
no_hint: Táto tajnička nemá pomôcku.
not_saved: Hru sa nepodarilo uložiť do {file}. Hrá sa ďalej a každý ťah to skúsi znova.
ask_opening_spin: '{player}: zatočte o to, kto začne.'
ask_turn: '{player}: ste na ťahu.'
ask_solve_or_pass: '{player}: riešte alebo prenechajte ťah.'
ask_consonant: '{player}: povedzte spoluhlásku za {money}.'
ask_any_letter: '{player}: povedzte písmeno za {money}.'
ask_token: '{player}: odovzdáte žetón, aby ste mohli hrať ďalej?'
ask_spin: '{player}: točte znova.'
ask_buzz: Viete? Hláste sa! Hrá sa o {money}.
ask_final_spin: '{player}: vytočte hodnotu pre rýchle kolo.'
ask_letter: '{player}: povedzte jedno písmeno. Spoluhláska vynáša {money}.'
ask_pick: '{player}: vyberte {letters}.'
ask_answer: '{player}: ako znie tajnička?'
ask_vowel: Ktorú samohlásku za {price}?
ask_solution: '{player} – odpoveď:'
ask_ready: Rozstrel! Prsty na tlačidlá.
ask_give_up: Vzdať toto kolo a ukázať riešenie?
ask_quit: Hra nie je uložená. Skončiť a prísť o ňu?
spin_first: 'Pred písmenom treba zatočiť: stlačte {key}.'
buy_first: 'Samohláska sa kupuje: najprv stlačte {key}.'
kind_toss_up: Rozstrel
kind_speed_up: Rýchle kolo
kind_bonus: Finále
round_of: Kolo {number}/{rounds}
puzzle_number: Tajnička {number}
prize: 'Výhra: {money}'
points:
  one: '{count} bod'
  few: '{count} body'
  other: '{count} bodov'
consonants:
  one: '{count} spoluhlásku'
  few: '{count} spoluhlásky'
  other: '{count} spoluhlások'
vowels:
  one: '{count} samohlásku'
  few: '{count} samohlásky'
  other: '{count} samohlások'
and: '{first} a {last}'
no_vowel_left: Nezostáva žiadna samohláska.
no_consonant_left: Nezostáva žiadna spoluhláska.
nothing_left: 'Nezostáva spoluhláska ani samohláska: vyriešte tajničku!'
called_so_far: 'Už padlo: {letters}.'
called_nothing: 'Už padlo: zatiaľ nič.'
holdings: '{player}: {money} v tomto kole, {bank} v banku'
holdings_with_tokens:
  one: '{player}: {money} v tomto kole, {bank} v banku, {count} žetón'
  few: '{player}: {money} v tomto kole, {bank} v banku, {count} žetóny'
  other: '{player}: {money} v tomto kole, {bank} v banku, {count} žetónov'
round_over: Kolo sa skončilo.
not_over: '{number}. kolo sa ešte neskončilo.'
game_over: Hra sa skončila.
winner: 'Víťazstvo: {who}, spolu {money}.'
winners: 'Spoločné víťazstvo: {who}, každý má {money}.'
summary_solved:
  one: 'Tajnička {number}, {answer}: {count} ťah, odkrytá na {percent} %, vyriešená ({player})'
  few: 'Tajnička {number}, {answer}: {count} ťahy, odkrytá na {percent} %, vyriešená ({player})'
  other: 'Tajnička {number}, {answer}: {count} ťahov, odkrytá na {percent} %, vyriešená ({player})'
summary_unsolved:
  one: 'Tajnička {number}, {answer}: {count} ťah, odkrytá na {percent} %, nevyriešená'
  few: 'Tajnička {number}, {answer}: {count} ťahy, odkrytá na {percent} %, nevyriešená'
  other: 'Tajnička {number}, {answer}: {count} ťahov, odkrytá na {percent} %, nevyriešená'
to_carry_on: 'Pokračovanie: {command}'
unfinished_game: "Máte rozohranú hru. Ak v nej chcete pokračovať, skončite a spustite: {command}"
seed: Pre rovnaké zatočenia použite --seed {seed}.
refused_no_move: 'to nie je ťah; možné ťahy: {moves}'
refused_no_wedge: 'uveďte, čo padlo, napríklad: spin 300 alebo spin bankrupt'
refused_no_letter: to nie je žiadne z písmen {letters}
refused_no_solution: za solve patrí celé riešenie, písmenami a interpunkciou
refused_no_number: 'tento ťah potrebuje čísla, napríklad: {example}'
refused_stands_alone: '{move} sa píše do riadka samostatne'
refused_game_over: hra sa skončila
refused_not_now: '{move} teraz nejde; možné ťahy: {moves}'
refused_not_on_wheel: pole {wedge} v tomto kole na kolese nie je
refused_no_money: '{player}: samohláska stojí {price} a vy máte v tomto kole {money}'
refused_not_a_vowel: 'kupujú sa len samohlásky: {vowels}'
refused_no_buying: 'v tejto hre sa samohlásky nekupujú: zatočte a niektorú povedzte'
refused_one_letter: 'v tejto hre je jedno písmeno na ťah: riešte alebo prenechajte ťah'
refused_not_hidden: okienko {window} neskrýva žiadne písmeno
refused_no_seat: miesta majú čísla od 1 do {seats}
refused_locked_out: '{player}: v tomto kole ste už odpovedali'
refused_wrong_pick: vyberte {letters}, bez opakovania a bez písmen, ktoré už padli
refused_below_zero: '{player}: v banku máte {money} a pod nulu sa ísť nedá'
refused_wheel_decides: 'napíšte len spin: čo padne, rozhodne koleso'
refused_host_only: '{move} smie použiť len moderátor'
refused_not_yours: tento ťah vám nepatrí
refused_wait: počkajte, kým bude hra pokračovať
refused_too_late: hra už pokročila ďalej
letters_left: Zostáva
letters_called: Padlo
column_round: Kolo
column_bank: Bank
column_tokens: Žetóny
key_space: Medzerník
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Písmeno
key_yes: A
to_spin: točiť
to_buy: samohláska
to_buy_it: kúpiť
to_call: hádať
to_solve: riešiť
to_say_it: potvrdiť
to_token: použiť žetón
to_pass: prenechať
to_give_up: vzdať
to_buzz: prihlásiť sa
to_pick: vybrať
to_hint: pomôcka
to_hurry: rýchlejšie
to_start: začať
to_go_on: ďalej
to_back: späť
to_undo: vrátiť
to_quit: koniec
plain_welcome: Do každého riadka napíšte jeden ťah alebo help.
plain_heading: 'Kolo {number}/{rounds}, tajnička {puzzle}: {category}'
plain_type: 'Napíšte: {moves}.'
plain_toss_up: 'Enter otvorí ďalšie okienko. Prihlásite sa takto: {buzzers}.'
plain_last_chance: 'Enter ukončí kolo. Prihlásite sa takto: {buzzers}.'
plain_seconds:
  one: Máte {count} sekundu.
  few: Máte {count} sekundy.
  other: Máte {count} sekúnd.
plain_refused: 'To nejde: {reason}. Nič vás to nestálo.'
word_for_call: PÍSMENO
word_for_buy: SAMOHLÁSKA
word_for_solve: RIEŠENIE
word_for_buzz: MIESTO
word_for_pick: PÍSMENÁ
help_spin: zatočiť kolesom
help_call: povedať písmeno po zatočení alebo v rýchlom kole
help_buy: kúpiť samohlásku z výhry v tomto kole
help_solve: povedať riešenie; na veľkosti písmen a interpunkcii nezáleží
help_token: odovzdať žetón, keď prídete o ťah
help_buzz: prihlásiť sa v rozstrele; stačí číslo miesta
help_pick: vybrať písmená vo finále
help_pass: prenechať ťah alebo si nechať žetón
help_give_up: ukončiť kolo a ukázať riešenie; nikto nič nezíska
help_hint: ukázať pomôcku k tajničke
help_undo: vrátiť posledný ťah
help_quit: ukončiť hru
host_heading: 'Tajnička {number}: {category}   (karta {sheet}, {code})'
host_help: Napíšte písmená či tip; alebo right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Otvorené od začiatku: {windows}.'
host_found:
  one: '{letter}: {count}×, v okienku {windows}.'
  few: '{letter}: {count}×, v okienkach {windows}.'
  other: '{letter}: {count}×, v okienkach {windows}.'
host_missing: '{letter}: nie je.'
host_repeated: Písmeno {letter} už padlo.
host_no_letter: To nie je žiadne z písmen {letters}.
host_took_back: 'Vrátené späť: {move}.'
host_right: Správne! {answer}
host_wrong: Nesprávne.
host_it_was: 'Riešenie: {answer}'
host_go_on: Pokračujte klávesom Enter.
host_last_puzzle: To bola posledná tajnička.
