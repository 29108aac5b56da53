# Translated by a model, and not yet checked by a native speaker.
tied: 'Döntetlen: az érintettek újra pörgetnek.'
starts_round: '{number}. forduló: {player} kezd.'
starts_toss_up: '{number}. forduló: villámrejtvény, a díj {money}.'
starts_speed_up: '{number}. forduló: gyorsforduló. {player} pörget egyet mindenki nevében.'
starts_bonus: '{player} játssza a bónuszfordulót, a díj {money}.'
starts_race: '{number}. forduló: verseny, rejtett betűnként {money}.'
spun: '{player} pörget: {wedge}.'
spun_labelled: '{player} pörget: {wedge}, {label}!'
got_token: '{player} kap egy zsetont.'
no_token_left: Elfogytak a zsetonok.
went_bankrupt: '{player} vesztesége: {money}.'
called:
  one: '{player} betűje {letter}: egyszer szerepel, ez {money}.'
  other: '{player} betűje {letter}: {count} helyen szerepel, ez {money}.'
called_free:
  one: '{player} betűje {letter}: egyszer szerepel.'
  other: '{player} betűje {letter}: {count} helyen szerepel.'
called_missing: '{player} betűje {letter}: nincs a rejtvényben.'
bought:
  one: '{player} vesz egy {letter} betűt ({price}): egyszer szerepel.'
  other: '{player} vesz egy {letter} betűt ({price}): {count} helyen szerepel.'
bought_missing: '{player} vesz egy {letter} betűt ({price}): nincs a rejtvényben.'
repeated: '{letter} már volt, ezért {player} elveszíti a kört.'
repeated_and_paid: '{letter} már volt, ezért {player} elveszíti a kört és a betű árát ({price}).'
unbought_vowel: '{letter} magánhangzó, és {player} nem vette meg, ezért elveszíti a kört.'
used_token: '{player} bead egy zsetont.'
used_token_and_saved: '{player} bead egy zsetont, és visszajár neki {money}.'
kept_token: '{player} megtartja a zsetont.'
passed: '{player} passzol.'
timed_out: '{player} ideje lejárt.'
revealed: 'Kinyílik egy ablak: {window}.'
letter_appears: Megjelenik egy betű.
buzzed: '{player} jelez!'
stake_set: Minden mássalhangzó értéke {money}, a magánhangzók ingyen vannak.
picked:
  one: '{player} betűi: {letters}. {count} betű jelenik meg.'
  other: '{player} betűi: {letters}. {count} betű jelenik meg.'
picked_missing: '{player} betűi: {letters}. Egyik sincs a rejtvényben.'
wrong: '{player} tippje: {guess}. Nem talált.'
wrong_spoken: '{player} válasza nem talált.'
solved: '{player} megfejtette: {answer}. {money} megy a bankba!'
given_up: 'Senki sem fejtette meg. A megfejtés: {answer}.'
unsolved: 'A fordulót senki sem nyerte meg. A megfejtés: {answer}.'
bank_raised: '{player} jóváírást kap a játékvezetőtől: {money}.'
bank_lowered: 'A játékvezető levon {player} bankjából: {money}.'
handed_over: 'A játékvezető döntése: {player} következik.'
round_raised: 'A játékvezető növeli {player} eredményét a fordulóban: {money}.'
round_lowered: 'A játékvezető csökkenti {player} eredményét a fordulóban: {money}.'
won_prize: '{player} ajándékot nyer: {prize}!'
no_prize_left: Elfogytak az ajándékok.
all_banked: Mindenki megtartja, amit ebben a fordulóban gyűjtött.
guessed_right: '{player} eltalálta, nyereménye {money}!'
guessed_wrong: '{player} tippel, de nem talált.'
race_ended:
  one: 'A megfejtés: {answer}. {player} találta el.'
  other: 'A megfejtés: {answer}. {count} jó válasz volt, az első: {player}.'
finished: A játékvezető befejezi a játékot.
took_back: 'Visszavonva: {move}'
nothing_to_undo: Nincs visszavonható lépés.
hint: 'Segítség: {hint}'
no_hint: Ehhez a rejtvényhez nincs segítség.
not_saved: >-
  A játékot nem sikerült ide menteni: {file}. A játék folytatódik, és minden lépésnél újra
  megpróbáljuk a mentést.
ask_opening_spin: '{player}, pörgess a kezdésért!'
ask_turn: '{player} következik.'
ask_solve_or_pass: '{player}, fejts vagy passzolj!'
ask_consonant: '{player}, mondj egy mássalhangzót! Értéke {money}.'
ask_any_letter: '{player}, mondj egy betűt! Értéke {money}.'
ask_token: '{player}, beadsz egy zsetont, hogy folytathasd?'
ask_spin: '{player}, pörgess újra!'
ask_buzz: Jelezz, ha tudod! A díj {money}.
ask_race: Bárki válaszolhat. A jó válasz értéke most {money}.
ask_final_spin: '{player}, pörgess a gyorsfordulóhoz!'
ask_letter: '{player}, mondj egy betűt! A mássalhangzók értéke {money}.'
ask_pick: '{player}, válassz: {letters}.'
ask_answer: '{player}, mi a megfejtés?'
ask_vowel: Melyik magánhangzót? Ára {price}.
ask_solution: '{player} válasza:'
ask_ready: Villámrejtvény! Ujjakat a gombokra!
ask_ready_race: Verseny! Mindenki egyszerre válaszol.
ask_wait_for_letter: Várd meg a következő betűt.
ask_give_up: Feladjátok a fordulót, és megnézitek a megfejtést?
ask_quit: A játékot nem sikerült menteni. Mégis kilépsz?
spin_first: 'Előbb pörgess, aztán mondj betűt. Nyomd meg: {key}.'
buy_first: 'A magánhangzót meg kell venni. Előbb nyomd meg: {key}.'
kind_toss_up: Villámrejtvény
kind_speed_up: Gyorsforduló
kind_bonus: Bónuszforduló
kind_race: Verseny
prizes_won:
  one: 'Ajándék: {prizes}'
  other: 'Ajándékok: {prizes}'
round_of: 'Forduló: {number}/{rounds}'
puzzle_number: '{number}. rejtvény'
prize: 'Díj: {money}'
points:
  one: '{count} pont'
  other: '{count} pont'
consonants:
  one: '{count} mássalhangzó'
  other: '{count} mássalhangzó'
vowels:
  one: '{count} magánhangzó'
  other: '{count} magánhangzó'
and: '{first} és {last}'
no_vowel_left: Nincs több magánhangzó.
no_consonant_left: Nincs több mássalhangzó.
nothing_left: 'Nincs több betű: fejtsd meg!'
called_so_far: 'Elhangzott: {letters}.'
called_nothing: 'Elhangzott: még semmi.'
holdings: '{player}: {money} a fordulóban, {bank} a bankban'
holdings_with_tokens:
  one: '{player}: {money} a fordulóban, {bank} a bankban, {count} zseton'
  other: '{player}: {money} a fordulóban, {bank} a bankban, {count} zseton'
has_won: '{player} ezt nyerte: {prizes}.'
round_over: Vége a fordulónak.
not_over: '{number}. forduló: még tart.'
game_over: Vége a játéknak.
winner: A győztes {who}, eredménye {money}.
winners: '{who} közösen nyert, eredményük egyaránt {money}.'
summary_solved:
  one: '{number}. rejtvény, {answer}: {count} kör, {percent}% nyitva, megfejtette: {player}'
  other: '{number}. rejtvény, {answer}: {count} kör, {percent}% nyitva, megfejtette: {player}'
summary_unsolved:
  one: '{number}. rejtvény, {answer}: {count} kör, {percent}% nyitva, nincs megfejtve'
  other: '{number}. rejtvény, {answer}: {count} kör, {percent}% nyitva, nincs megfejtve'
summary_race:
  one: '{number}. rejtvény, {answer}: {count} jó válasz, {player}, {percent}% nyitva'
  other: '{number}. rejtvény, {answer}: {count} jó válasz, az első: {player}, {percent}% nyitva'
summary_race_unsolved: '{number}. rejtvény, {answer}: {percent}% nyitva, nincs megfejtve'
summary_difficulty: 'Becsült nehézség: {difficulty}/100.'
summary_usual:
  one: 'Várható: {count} kör, {percent}% nyitva.'
  other: 'Várható: {count} kör, {percent}% nyitva.'
to_play_next_sheet: 'Játék a következő lappal: {command}'
to_carry_on: 'Folytatás: {command}'
unfinished_game: 'Van egy befejezetlen játék. A folytatásához lépj ki, és futtasd ezt: {command}'
seed: 'Ugyanezekhez a pörgetésekhez: --seed {seed}.'
refused_no_move: 'ez nem lépés; a lépések: {moves}'
refused_no_wedge: 'add meg, hol állt meg a kerék, például: spin 300 vagy spin bankrupt'
refused_no_letter: 'ez nincs a betűk között: {letters}'
refused_no_solution: a solve szó után írd be a teljes megfejtést
refused_no_guess: írd be a teljes megfejtést
refused_no_number: 'ehhez a lépéshez szám kell, például: {example}'
refused_stands_alone: 'ez után ne írj semmit: {move}'
refused_game_over: vége a játéknak
refused_not_now: 'most nem lehet: {move}; a lépések: {moves}'
refused_not_on_wheel: '{wedge} nincs ennek a fordulónak a kerekén'
refused_no_money: egy magánhangzó ára {price}, {player} egyenlege a fordulóban pedig {money}
refused_not_a_vowel: 'csak magánhangzót lehet venni: {vowels}'
refused_no_buying: 'ebben a játékban nem kell magánhangzót venni: pörgess, és mondj egyet'
refused_one_letter: 'ebben a játékban körönként egy betű jár: fejts vagy passzolj'
refused_not_hidden: 'ez a négyzet nem rejt betűt: {window}'
refused_no_seat: a játékosok sorszáma 1 és {seats} között van
refused_locked_out: '{player} már válaszolt ebben a fordulóban'
refused_wrong_pick: '{letters} kell, mind különböző és még el nem hangzott'
refused_below_zero: a bank nem mehet nulla alá, és {player} egyenlege {money}
refused_round_below_zero: >-
  az eredmény nem mehet nulla alá, és {player} egyenlege a fordulóban {money}
refused_already_right: '{player} már eltalálta a megfejtést'
refused_wait_for_letter: '{player} csak a következő betű után tippelhet újra'
refused_wheel_decides: 'csak ennyit írj: spin; a kerék dönti el, hol áll meg'
refused_host_only: 'ezt csak a játékvezető mondhatja: {move}'
refused_not_yours: ez nem a te lépésed
refused_wait: várd meg, míg a játék folytatódik
refused_too_late: a játék már továbbment
letters_left: Maradt
letters_called: Volt már
column_round: Forduló
column_bank: Bank
column_tokens: Zseton
key_space: Szóköz
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Betű
key_yes: I
to_spin: pörgetés
to_buy: magánhangzó
to_buy_it: vétel
to_call: mondom
to_solve: megfejtés
to_say_it: válasz
to_token: zseton
to_pass: passz
to_give_up: feladás
to_buzz: jelzés
to_guess: tipp
to_pick: választás
to_hint: segítség
to_hurry: gyorsabban
to_start: indítás
to_go_on: tovább
to_back: vissza
to_undo: visszavon
to_quit: kilép
plain_welcome: 'Soronként egy lépést írj be, vagy ezt: help.'
plain_heading: '{number}. forduló ({rounds} közül), {puzzle}. rejtvény: {category}'
plain_type: 'Írd be: {moves}.'
plain_toss_up: 'Az Enter megmutatja a következő betűt. Jelzéshez írd be: {buzzers}.'
plain_last_chance: 'Az Enter lezárja a fordulót. Jelzéshez írd be: {buzzers}.'
plain_race: Az Enter megmutatja a következő betűt.
plain_race_ends: Az Enter lezárja a versenyt.
plain_race_guess: 'Tippeléshez írd be a számodat: {players}.'
plain_race_secret: Írd be a válaszod, amíg a többiek elfordulnak, és nyomj Entert.
plain_seconds:
  one: '{count} másodperced van.'
  other: '{count} másodperced van.'
plain_refused: 'Nem lehet: {reason}. Nem veszítesz semmit.'
word_for_call: BETŰ
word_for_buy: MAGÁNHANGZÓ
word_for_solve: MEGFEJTÉS
word_for_buzz: SZÁM
word_for_guess: SZÁM MEGFEJTÉS
word_for_pick: BETŰK
help_spin: a kerék megpörgetése
help_call: betű mondása pörgetés után vagy gyorsfordulóban
help_buy: magánhangzó vétele a fordulóban gyűjtött pénzből
help_solve: megfejtés; a kis- és nagybetű meg az írásjelek nem számítanak
help_token: zseton beadása, ha elvesztetted a kört
help_buzz: jelzés a villámrejtvénynél; elég a számodat beírni
help_guess: válasz a versenyben; ha csak a számodat írod be, a válasz nem látszik a képernyőn
help_close: a verseny lezárása a megfejtéssel
help_pick: a betűid kiválasztása a bónuszfordulóban
help_pass: a kör átadása vagy a zseton megtartása
help_give_up: a forduló lezárása a megfejtéssel; senki sem kap semmit
help_hint: segítség a rejtvényhez
help_undo: az utolsó lépés visszavonása
help_quit: kilépés a játékból
host_heading: '{number}. rejtvény: {category}   ({sheet}. lap, {code})'
host_help: 'Írj be betűket vagy tippet; vagy: right, undo, hint, window, give-up, next, quit.'
host_open_from_start: 'Kezdettől nyitva: {windows}.'
host_found:
  one: '{letter}: {count} darab, ablak: {windows}.'
  other: '{letter}: {count} darab, ablakok: {windows}.'
host_missing: '{letter}: nincs.'
host_repeated: '{letter} már elhangzott.'
host_no_letter: 'Ez nincs a betűk között: {letters}.'
host_took_back: 'Visszavonva: {move}.'
host_right: Helyes! {answer}
host_wrong: Nem talált.
host_it_was: 'A megfejtés: {answer}'
host_go_on: A folytatáshoz nyomj Entert.
host_last_puzzle: Ez volt az utolsó rejtvény.
