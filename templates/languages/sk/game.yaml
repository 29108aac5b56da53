# Translated by a model, and not yet checked by a native speaker.
tied: 'Zhoda: hráči s rovnakou sumou točia znova.'
starts_round: '{player}: začínate {number}. kolo.'
starts_toss_up: '{number}. kolo je rozstrel o {money}.'
starts_speed_up: '{number}. kolo je rýchle. {player}: točíte raz za všetkých.'
starts_bonus: '{player}: hráte finále o {money}.'
starts_race: '{number}. kolo sú preteky: {money} za každé skryté písmeno.'
spun: '{player}: na kolese je {wedge}.'
spun_labelled: '{player}: na kolese je {wedge} – {label}!'
got_token: '{player}: získavate žetón.'
no_token_left: Žetóny sa už minuli.
went_bankrupt: '{player}: strácate {money}.'
called:
  few: '{player}: písmeno {letter} je v tajničke {count}×, získavate {money}.'
  one: '{player}: písmeno {letter} je v tajničke {count}×, získavate {money}.'
  other: '{player}: písmeno {letter} je v tajničke {count}×, získavate {money}.'
called_free:
  few: '{player}: písmeno {letter} je v tajničke {count}×.'
  one: '{player}: písmeno {letter} je v tajničke {count}×.'
  other: '{player}: písmeno {letter} je v tajničke {count}×.'
called_missing: '{player}: písmeno {letter} v tajničke nie je.'
bought:
  few: '{player}: kupujete {letter} za {price} – v tajničke je {count}×.'
  one: '{player}: kupujete {letter} za {price} – v tajničke je {count}×.'
  other: '{player}: kupujete {letter} za {price} – v tajničke je {count}×.'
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
letter_appears: Objavuje sa písmeno.
buzzed: '{player}: máte slovo!'
stake_set: Každá spoluhláska vynáša {money} a samohlásky sú zadarmo.
picked:
  few: '{player}: volíte {letters} – odkrývame {count} písmená.'
  one: '{player}: volíte {letters} – odkrývame {count} písmeno.'
  other: '{player}: volíte {letters} – odkrývame {count} písmen.'
picked_missing: '{player}: volíte {letters} – žiadne v tajničke nie je.'
wrong: '{player}: {guess}? To nie je správne.'
wrong_spoken: '{player}: nesprávna odpoveď.'
solved: '{player}: áno, je to {answer}! {money} do banku!'
given_up: 'Nikto neuhádol. Riešenie: {answer}.'
unsolved: 'Kolo nevyhráva nikto. Riešenie: {answer}.'
bank_raised: '{player}: dostávate od moderátora {money}.'
bank_lowered: '{player}: moderátor vám berie {money}.'
handed_over: '{player}: moderátor vám dáva ťah.'
round_raised: '{player}: moderátor vám v tomto kole pridáva {money}.'
round_lowered: '{player}: moderátor vám v tomto kole odpočítava {money}.'
won_prize: '{player}: vyhrávate cenu – {prize}!'
no_prize_left: Ceny sa už minuli.
all_banked: Výhra z tohto kola zostáva všetkým.
guessed_right: '{player}: správne, získavate {money}!'
guessed_wrong: '{player}: to nie je správne.'
race_ended:
  few: 'Riešenie: {answer}. Správnych odpovedí: {count}, najrýchlejšie: {player}.'
  one: 'Riešenie: {answer}. Správna odpoveď: {player}.'
  other: 'Riešenie: {answer}. Správnych odpovedí: {count}, najrýchlejšie: {player}.'
finished: Moderátor ukončuje hru.
took_back: 'Vrátené späť: {move}'
nothing_to_undo: Nie je čo vrátiť späť.
hint: 'Pomôcka: {hint}'
no_hint: Táto tajnička nemá pomôcku.
not_saved: >-
  Hru sa nepodarilo uložiť do {file}. Môžete hrať ďalej; Spinsheet to skúsi znova po každom
  ťahu.
ask_opening_spin: '{player}: zatočte o to, kto začne.'
ask_turn: '{player}: ste na ťahu.'
ask_solve_or_pass: '{player}: riešte alebo prenechajte ťah.'
ask_consonant: '{player}: povedzte spoluhlásku. Hráte o {money}.'
ask_any_letter: '{player}: povedzte písmeno. Hráte o {money}.'
ask_token: '{player}: odovzdáte žetón, aby ste mohli hrať ďalej?'
ask_spin: '{player}: točte znova.'
ask_buzz: Viete? Hláste sa! Hrá sa o {money}.
ask_race: Odpovedať môže ktokoľvek. Za správnu odpoveď je teraz {money}.
ask_final_spin: '{player}: vytočte hodnotu pre rýchle kolo.'
ask_letter: '{player}: povedzte jedno písmeno. Spoluhláska vynáša {money}.'
ask_pick: '{player}: vyberte {letters}.'
ask_answer: '{player}: ako znie tajnička?'
ask_vowel: Ktorú samohlásku za {price}?
ask_solution: '{player} – odpoveď:'
ask_ready: Rozstrel! Prsty na tlačidlá.
ask_ready_race: Preteky! Všetci odpovedajú naraz.
ask_wait_for_letter: Počkajte na ďalšie písmeno.
ask_give_up: Vzdať toto kolo a ukázať riešenie?
ask_quit: Hru sa nepodarilo uložiť. Aj tak skončiť?
spin_first: 'Pred písmenom treba zatočiť: stlačte {key}.'
buy_first: 'Samohláska sa kupuje: najprv stlačte {key}.'
kind_toss_up: Rozstrel
kind_speed_up: Rýchle kolo
kind_bonus: Finále
kind_race: Preteky
prizes_won:
  few: 'Ceny: {prizes}'
  one: 'Cena: {prizes}'
  other: 'Ceny: {prizes}'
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
nothing_left: 'Písmená sa minuli: vyriešte tajničku!'
called_so_far: 'Už padlo: {letters}.'
called_nothing: 'Už padlo: zatiaľ nič.'
holdings: '{player}: {money} v tomto kole, {bank} v banku'
holdings_with_tokens:
  one: '{player}: {money} v tomto kole, {bank} v banku, {count} žetón'
  few: '{player}: {money} v tomto kole, {bank} v banku, {count} žetóny'
  other: '{player}: {money} v tomto kole, {bank} v banku, {count} žetónov'
has_won: '{player} – ceny: {prizes}.'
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
summary_race:
  few: >-
    Tajnička {number}, {answer}: {count} správne odpovede, najrýchlejšie {player}, odkrytá na
    {percent} %
  one: >-
    Tajnička {number}, {answer}: {count} správna odpoveď, najrýchlejšie {player}, odkrytá na
    {percent} %
  other: >-
    Tajnička {number}, {answer}: {count} správnych odpovedí, najrýchlejšie {player}, odkrytá
    na {percent} %
summary_race_unsolved: 'Tajnička {number}, {answer}: odkrytá na {percent} %, nevyriešená'
summary_difficulty: 'Náročnosť: {difficulty} zo 100.'
summary_usual:
  few: 'Zvyčajne: {count} ťahy, odkrytá na {percent} %.'
  one: 'Zvyčajne: {count} ťah, odkrytá na {percent} %.'
  other: 'Zvyčajne: {count} ťahov, odkrytá na {percent} %.'
to_play_next_sheet: 'Ďalšiu kartu si zahráte takto: {command}'
to_carry_on: 'V tejto hre budete pokračovať takto: {command}'
unfinished_game: 'Máte rozohranú hru. Ak v nej chcete pokračovať, skončite a spustite: {command}'
seed: Pre rovnaké zatočenia použite --seed {seed}.
refused_no_move: 'to nie je ťah; možné ťahy: {moves}'
refused_no_wedge: 'uveďte, čo padlo, napríklad: spin 300 alebo spin bankrupt'
refused_no_letter: to nie je žiadne z písmen {letters}
refused_no_solution: za slovo solve napíšte celé riešenie
refused_no_guess: napíšte celé riešenie
refused_no_number: 'tento ťah potrebuje číslo, napríklad: {example}'
refused_stands_alone: za {move} už nič nepíšte
refused_game_over: hra sa skončila
refused_not_now: '{move} teraz nejde; možné ťahy: {moves}'
refused_not_on_wheel: pole {wedge} v tomto kole na kolese nie je
refused_no_money: '{player}: samohláska stojí {price} a vy máte v tomto kole {money}'
refused_not_a_vowel: 'kupujú sa len samohlásky: {vowels}'
refused_no_buying: 'v tejto hre sa samohlásky nekupujú: zatočte a niektorú povedzte'
refused_one_letter: 'v tejto hre je jedno písmeno na ťah: riešte alebo prenechajte ťah'
refused_not_hidden: políčko {window} neskrýva žiadne písmeno
refused_no_seat: hráči majú čísla od 1 do {seats}
refused_locked_out: '{player}: v tomto kole ste už odpovedali'
refused_wrong_pick: vyberte {letters}, bez opakovania a bez písmen, ktoré už padli
refused_below_zero: '{player}: v banku máte {money} a pod nulu sa ísť nedá'
refused_round_below_zero: skóre nemôže klesnúť pod nulu a {player} má v tomto kole {money}
refused_already_right: '{player} už má správnu odpoveď'
refused_wait_for_letter: '{player}: pred ďalším tipom počkajte na ďalšie písmeno'
refused_wheel_decides: 'napíšte len spin: čo padne, rozhodne koleso'
refused_host_only: '{move} smie použiť len moderátor'
refused_not_yours: tento ťah urobiť nemôžete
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
to_guess: tipovať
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
plain_toss_up: 'Enter odkryje ďalšie písmeno. Prihlásite sa takto: {buzzers}.'
plain_last_chance: 'Enter ukončí kolo. Prihlásite sa takto: {buzzers}.'
plain_race: Enter odkryje ďalšie písmeno.
plain_race_ends: Enter ukončí preteky.
plain_race_guess: 'Ak chcete tipovať, napíšte svoje číslo: {players}.'
plain_race_secret: Nech sa ostatní nepozerajú. Napíšte odpoveď a stlačte Enter.
plain_seconds:
  one: Máte {count} sekundu.
  few: Máte {count} sekundy.
  other: Máte {count} sekúnd.
plain_refused: 'To nejde: {reason}. Nič vás to nestálo.'
word_for_call: PÍSMENO
word_for_buy: SAMOHLÁSKA
word_for_solve: RIEŠENIE
word_for_buzz: ČÍSLO
word_for_guess: ČÍSLO RIEŠENIE
word_for_pick: PÍSMENÁ
help_spin: zatočiť kolesom
help_call: povedať písmeno po zatočení alebo v rýchlom kole
help_buy: kúpiť samohlásku z výhry v tomto kole
help_solve: povedať riešenie; na veľkosti písmen a interpunkcii nezáleží
help_token: odovzdať žetón, keď prídete o ťah
help_buzz: prihlásiť sa v rozstrele; stačí napísať svoje číslo
help_guess: odpovedať v pretekoch; ak napíšete len svoje číslo, odpoveď nebude na obrazovke vidno
help_close: ukončiť preteky a ukázať riešenie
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
