# Translated by a model, and not yet checked by a native speaker.
tied: 'Shoda: hráči se stejnou částkou točí znovu.'
starts_round: '{player}: začínáte {number}. kolo.'
starts_toss_up: '{number}. kolo je rozstřel o {money}.'
starts_speed_up: '{number}. kolo je rychlé. {player}: točíte jednou za všechny.'
starts_bonus: '{player}: hrajete finále o {money}.'
starts_race: '{number}. kolo je závod: {money} za každé skryté písmeno.'
spun: '{player}: vytočeno {wedge}.'
spun_labelled: '{player}: vytočeno {wedge} – {label}!'
got_token: '{player}: získáváte žeton.'
no_token_left: Žetony už došly.
went_bankrupt: '{player}: ztrácíte {money}.'
called:
  few: '{player}: písmeno {letter} je v tajence {count}×, získáváte {money}.'
  one: '{player}: písmeno {letter} je v tajence {count}×, získáváte {money}.'
  other: '{player}: písmeno {letter} je v tajence {count}×, získáváte {money}.'
called_free:
  few: '{player}: písmeno {letter} je v tajence {count}×.'
  one: '{player}: písmeno {letter} je v tajence {count}×.'
  other: '{player}: písmeno {letter} je v tajence {count}×.'
called_missing: '{player}: písmeno {letter} v tajence není.'
bought:
  few: '{player}: kupujete {letter} za {price} – v tajence je {count}×.'
  one: '{player}: kupujete {letter} za {price} – v tajence je {count}×.'
  other: '{player}: kupujete {letter} za {price} – v tajence je {count}×.'
bought_missing: '{player}: kupujete {letter} za {price} – v tajence není.'
repeated: '{player}: písmeno {letter} už padlo, ztrácíte tah.'
repeated_and_paid: '{player}: písmeno {letter} už padlo, ztrácíte tah a {price}.'
unbought_vowel: '{player}: {letter} je nekoupená samohláska, ztrácíte tah.'
used_token: '{player}: odevzdáváte žeton.'
used_token_and_saved: '{player}: odevzdáváte žeton a dostáváte zpět {money}.'
kept_token: '{player}: žeton vám zůstává.'
passed: '{player}: předáváte tah.'
timed_out: '{player}: čas vypršel.'
revealed: Otevírá se okénko {window}.
letter_appears: Objevuje se písmeno.
buzzed: '{player}: máte slovo!'
stake_set: Každá souhláska vynáší {money} a samohlásky jsou zdarma.
picked:
  few: '{player}: volíte {letters} – odkrýváme {count} písmena.'
  one: '{player}: volíte {letters} – odkrýváme {count} písmeno.'
  other: '{player}: volíte {letters} – odkrýváme {count} písmen.'
picked_missing: '{player}: volíte {letters} – žádné v tajence není.'
wrong: '{player}: {guess}? To není správně.'
wrong_spoken: '{player}: špatná odpověď.'
solved: '{player}: ano, je to {answer}! {money} do banku!'
given_up: 'Nikdo neuhodl. Řešení: {answer}.'
unsolved: 'Kolo nevyhrává nikdo. Řešení: {answer}.'
bank_raised: '{player}: dostáváte od moderátora {money}.'
bank_lowered: '{player}: moderátor vám bere {money}.'
handed_over: '{player}: moderátor vám předává tah.'
round_raised: '{player}: moderátor vám v tomto kole přidává {money}.'
round_lowered: '{player}: moderátor vám v tomto kole odečítá {money}.'
won_prize: '{player}: vyhráváte cenu – {prize}!'
no_prize_left: Ceny už došly.
all_banked: Výhra z tohoto kola zůstává všem.
guessed_right: '{player}: správně, získáváte {money}!'
guessed_wrong: '{player}: to není správně.'
race_ended:
  few: 'Řešení: {answer}. Správných odpovědí: {count}, nejrychleji: {player}.'
  one: 'Řešení: {answer}. Správná odpověď: {player}.'
  other: 'Řešení: {answer}. Správných odpovědí: {count}, nejrychleji: {player}.'
finished: Moderátor ukončuje hru.
took_back: 'Vzato zpět: {move}'
nothing_to_undo: Není co vzít zpět.
hint: 'Nápověda: {hint}'
no_hint: Tato tajenka nemá nápovědu.
not_saved: >-
  Hru se nepodařilo uložit do {file}. Můžete hrát dál; Spinsheet to zkusí znovu po každém
  tahu.
ask_opening_spin: '{player}: zatočte o to, kdo začne.'
ask_turn: '{player}: jste na tahu.'
ask_solve_or_pass: '{player}: řešte, nebo předejte tah.'
ask_consonant: '{player}: řekněte souhlásku. Hrajete o {money}.'
ask_any_letter: '{player}: řekněte písmeno. Hrajete o {money}.'
ask_token: '{player}: odevzdáte žeton, abyste mohli hrát dál?'
ask_spin: '{player}: točte znovu.'
ask_buzz: Víte? Hlaste se! Hraje se o {money}.
ask_race: Odpovídat může kdokoli. Za správnou odpověď je teď {money}.
ask_final_spin: '{player}: vytočte hodnotu pro rychlé kolo.'
ask_letter: '{player}: řekněte jedno písmeno. Souhláska vynáší {money}.'
ask_pick: '{player}: vyberte {letters}.'
ask_answer: '{player}: jak zní tajenka?'
ask_vowel: Kterou samohlásku za {price}?
ask_solution: '{player} – odpověď:'
ask_ready: Rozstřel! Prsty na tlačítka.
ask_ready_race: Závod! Všichni odpovídají najednou.
ask_wait_for_letter: Počkejte na další písmeno.
ask_give_up: Vzdát toto kolo a ukázat řešení?
ask_quit: Hru se nepodařilo uložit. Přesto skončit?
spin_first: 'Než řeknete písmeno, zatočte: stiskněte {key}.'
buy_first: 'Samohláska se kupuje: nejdřív stiskněte {key}.'
kind_toss_up: Rozstřel
kind_speed_up: Rychlé kolo
kind_bonus: Finále
kind_race: Závod
prizes_won:
  few: 'Ceny: {prizes}'
  one: 'Cena: {prizes}'
  other: 'Ceny: {prizes}'
round_of: Kolo {number}/{rounds}
puzzle_number: Tajenka {number}
prize: 'Výhra: {money}'
points:
  one: '{count} bod'
  few: '{count} body'
  other: '{count} bodů'
consonants:
  one: '{count} souhlásku'
  few: '{count} souhlásky'
  other: '{count} souhlásek'
vowels:
  one: '{count} samohlásku'
  few: '{count} samohlásky'
  other: '{count} samohlásek'
and: '{first} a {last}'
no_vowel_left: Nezbývá žádná samohláska.
no_consonant_left: Nezbývá žádná souhláska.
nothing_left: 'Písmena už došla: vyřešte tajenku!'
called_so_far: 'Už padlo: {letters}.'
called_nothing: 'Už padlo: zatím nic.'
holdings: '{player}: {money} v tomto kole, {bank} v banku'
holdings_with_tokens:
  one: '{player}: {money} v tomto kole, {bank} v banku, {count} žeton'
  few: '{player}: {money} v tomto kole, {bank} v banku, {count} žetony'
  other: '{player}: {money} v tomto kole, {bank} v banku, {count} žetonů'
has_won: '{player} – ceny: {prizes}.'
round_over: Kolo skončilo.
not_over: '{number}. kolo ještě neskončilo.'
game_over: Hra skončila.
winner: 'Vítězství: {who}, celkem {money}.'
winners: 'Společné vítězství: {who}, každý má {money}.'
summary_solved:
  one: 'Tajenka {number}, {answer}: {count} tah, odkryto {percent} %, vyřešena ({player})'
  few: 'Tajenka {number}, {answer}: {count} tahy, odkryto {percent} %, vyřešena ({player})'
  other: 'Tajenka {number}, {answer}: {count} tahů, odkryto {percent} %, vyřešena ({player})'
summary_unsolved:
  one: 'Tajenka {number}, {answer}: {count} tah, odkryto {percent} %, nevyřešena'
  few: 'Tajenka {number}, {answer}: {count} tahy, odkryto {percent} %, nevyřešena'
  other: 'Tajenka {number}, {answer}: {count} tahů, odkryto {percent} %, nevyřešena'
summary_race:
  few: >-
    Tajenka {number}, {answer}: {count} správné odpovědi, nejrychleji {player}, odkryto {percent}
    %
  one: >-
    Tajenka {number}, {answer}: {count} správná odpověď, nejrychleji {player}, odkryto {percent}
    %
  other: >-
    Tajenka {number}, {answer}: {count} správných odpovědí, nejrychleji {player}, odkryto {percent}
    %
summary_race_unsolved: 'Tajenka {number}, {answer}: odkryto {percent} %, nevyřešena'
summary_difficulty: 'Obtížnost: {difficulty} ze 100.'
summary_usual:
  few: 'Obvykle: {count} tahy, odkryto {percent} %.'
  one: 'Obvykle: {count} tah, odkryto {percent} %.'
  other: 'Obvykle: {count} tahů, odkryto {percent} %.'
to_play_next_sheet: 'Další kartu si zahrajete takto: {command}'
to_carry_on: 'V této hře budete pokračovat takto: {command}'
unfinished_game: 'Máte rozehranou hru. Chcete-li v ní pokračovat, skončete a spusťte: {command}'
seed: Pro stejná zatočení použijte --seed {seed}.
refused_no_move: 'to není tah; možné tahy: {moves}'
refused_no_wedge: 'uveďte, co padlo, například: spin 300 nebo spin bankrupt'
refused_no_letter: to není žádné z písmen {letters}
refused_no_solution: za slovo solve napište celé řešení
refused_no_guess: napište celé řešení
refused_no_number: 'tento tah potřebuje číslo, například: {example}'
refused_stands_alone: za {move} už nic nepište
refused_game_over: hra skončila
refused_not_now: '{move} teď nejde; možné tahy: {moves}'
refused_not_on_wheel: pole {wedge} v tomto kole vytočit nelze
refused_no_money: '{player}: samohláska stojí {price} a vy máte v tomto kole {money}'
refused_not_a_vowel: 'kupují se jen samohlásky: {vowels}'
refused_no_buying: 'v této hře se samohlásky nekupují: zatočte a některou řekněte'
refused_one_letter: 'v této hře je jedno písmeno na tah: řešte, nebo předejte tah'
refused_not_hidden: políčko {window} neskrývá žádné písmeno
refused_no_seat: hráči mají čísla od 1 do {seats}
refused_locked_out: '{player}: v tomto kole jste už odpovídali'
refused_wrong_pick: vyberte {letters}, bez opakování a bez písmen, která už padla
refused_below_zero: '{player}: v banku máte {money} a pod nulu jít nelze'
refused_round_below_zero: skóre nemůže klesnout pod nulu a {player} má v tomto kole {money}
refused_already_right: '{player} už má správnou odpověď'
refused_wait_for_letter: '{player}: před dalším tipem počkejte na další písmeno'
refused_wheel_decides: 'napište jen spin: co padne, rozhodne kolo štěstí'
refused_host_only: '{move} smí použít jen moderátor'
refused_not_yours: tento tah udělat nemůžete
refused_wait: počkejte, až bude hra pokračovat
refused_too_late: hra už pokročila dál
letters_left: Zbývá
letters_called: Padlo
column_round: Kolo
column_bank: Bank
column_tokens: Žetony
key_space: Mezerník
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Písmeno
key_yes: A
to_spin: točit
to_buy: samohláska
to_buy_it: koupit
to_call: hádat
to_solve: řešit
to_say_it: potvrdit
to_token: použít žeton
to_pass: předat tah
to_give_up: vzdát
to_buzz: přihlásit se
to_guess: tipovat
to_pick: vybrat
to_hint: nápověda
to_hurry: rychleji
to_start: začít
to_go_on: dál
to_back: zpět
to_undo: vrátit
to_quit: konec
plain_welcome: Na každý řádek napište jeden tah, nebo help.
plain_heading: 'Kolo {number}/{rounds}, tajenka {puzzle}: {category}'
plain_type: 'Napište: {moves}.'
plain_toss_up: 'Enter odkryje další písmeno. Přihlásíte se takto: {buzzers}.'
plain_last_chance: 'Enter ukončí kolo. Přihlásíte se takto: {buzzers}.'
plain_race: Enter odkryje další písmeno.
plain_race_ends: Enter ukončí závod.
plain_race_guess: 'Chcete-li tipovat, napište své číslo: {players}.'
plain_race_secret: Ať se ostatní nedívají. Napište odpověď a stiskněte Enter.
plain_seconds:
  one: Máte {count} sekundu.
  few: Máte {count} sekundy.
  other: Máte {count} sekund.
plain_refused: 'To nejde: {reason}. Nic vás to nestálo.'
word_for_call: PÍSMENO
word_for_buy: SAMOHLÁSKA
word_for_solve: ŘEŠENÍ
word_for_buzz: ČÍSLO
word_for_guess: ČÍSLO ŘEŠENÍ
word_for_pick: PÍSMENA
help_spin: zatočit kolem štěstí
help_call: říct písmeno po zatočení nebo v rychlém kole
help_buy: koupit samohlásku z výhry v tomto kole
help_solve: říct řešení; na velikosti písmen a interpunkci nezáleží
help_token: odevzdat žeton, když přijdete o tah
help_buzz: přihlásit se v rozstřelu; stačí napsat své číslo
help_guess: odpovědět v závodě; napíšete-li jen své číslo, odpověď nebude na obrazovce vidět
help_close: ukončit závod a ukázat řešení
help_pick: vybrat písmena ve finále
help_pass: předat tah, nebo si nechat žeton
help_give_up: ukončit kolo a ukázat řešení; nikdo nic nezíská
help_hint: ukázat nápovědu k tajence
help_undo: vzít zpět poslední tah
help_quit: ukončit hru
host_heading: 'Tajenka {number}: {category}   (karta {sheet}, {code})'
host_help: Napište písmena či tip; nebo right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Otevřeno od začátku: {windows}.'
host_found:
  one: '{letter}: {count}×, v okénku {windows}.'
  few: '{letter}: {count}×, v okénkách {windows}.'
  other: '{letter}: {count}×, v okénkách {windows}.'
host_missing: '{letter}: není.'
host_repeated: Písmeno {letter} už padlo.
host_no_letter: To není žádné z písmen {letters}.
host_took_back: 'Vzato zpět: {move}.'
host_right: Správně! {answer}
host_wrong: Špatně.
host_it_was: 'Řešení: {answer}'
host_go_on: Pokračujte klávesou Enter.
host_last_puzzle: To byla poslední tajenka.
