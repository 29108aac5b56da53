# Translated by a model, and not yet checked by a native speaker.
tied: 'Tasan: tasatuloksen saaneet pyöräyttävät uudelleen.'
starts_round: '{player} aloittaa kierroksen {number}.'
starts_toss_up: Kierros {number} on summerikierros, palkintona {money}.
starts_speed_up: Kierros {number} on pikakierros. {player} pyöräyttää kerran kaikkien puolesta.
starts_bonus: '{player} pelaa bonuskierroksen, palkintona {money}.'
starts_race: 'Kierros {number} on nopeuskisa: {money} jokaisesta piilokirjaimesta.'
spun: '{player} pyöräyttää: {wedge}.'
spun_labelled: '{player} pyöräyttää: {wedge}, {label}!'
got_token: '{player} saa pelimerkin.'
no_token_left: Pelimerkit ovat lopussa.
went_bankrupt: '{player} menettää {money}.'
called:
  one: '{player} arvaa kirjaimen {letter}: se löytyy kerran, {money}.'
  other: '{player} arvaa kirjaimen {letter}: se löytyy {count} kertaa, {money}.'
called_free:
  one: '{player} arvaa kirjaimen {letter}: se löytyy kerran.'
  other: '{player} arvaa kirjaimen {letter}: se löytyy {count} kertaa.'
called_missing: '{player} arvaa kirjaimen {letter}: ei löydy.'
bought:
  one: '{player} ostaa vokaalin {letter} ({price}): se löytyy kerran.'
  other: '{player} ostaa vokaalin {letter} ({price}): se löytyy {count} kertaa.'
bought_missing: '{player} ostaa vokaalin {letter} ({price}): ei löydy.'
repeated: '{letter} on jo arvattu, joten {player} menettää vuoron.'
repeated_and_paid: '{letter} on jo arvattu, joten {player} menettää vuoron ja {price}.'
unbought_vowel: '{letter} on vokaali eikä sitä ostettu, joten {player} menettää vuoron.'
used_token: '{player} käyttää pelimerkin.'
used_token_and_saved: '{player} käyttää pelimerkin ja saa takaisin {money}.'
kept_token: '{player} säästää pelimerkin.'
passed: '{player} passaa.'
timed_out: '{player}: aika loppui.'
revealed: Luukku {window} aukeaa.
letter_appears: Kirjain paljastuu.
buzzed: '{player} painaa summeria!'
stake_set: Jokainen konsonantti tuottaa {money}, ja vokaalit ovat ilmaisia.
picked:
  one: '{player} valitsee {letters}: {count} kirjain paljastuu.'
  other: '{player} valitsee {letters}: {count} kirjainta paljastuu.'
picked_missing: '{player} valitsee {letters}: yhtäkään ei löydy.'
wrong: '{player} arvaa: {guess}. Väärin.'
wrong_spoken: '{player} vastaa, mutta väärin.'
solved: '{player} ratkaisee: {answer}. {money} pankkiin!'
given_up: Kukaan ei ratkaissut tehtävää. Ratkaisu oli {answer}.
unsolved: Kukaan ei voita kierrosta. Ratkaisu oli {answer}.
bank_raised: '{player} saa juontajalta {money}.'
bank_lowered: '{player} menettää juontajalle {money}.'
handed_over: '{player} saa juontajalta vuoron.'
round_raised: '{player} saa juontajalta {money} lisää tälle kierrokselle.'
round_lowered: '{player} menettää juontajan päätöksellä {money} tältä kierrokselta.'
won_prize: '{player} voittaa palkinnon: {prize}!'
no_prize_left: Palkinnot ovat lopussa.
all_banked: Kaikki pitävät tämän kierroksen voittonsa.
guessed_right: '{player} vastaa oikein ja saa {money}!'
guessed_wrong: '{player} arvaa, mutta väärin.'
race_ended:
  one: Ratkaisu oli {answer}. {player} tiesi sen.
  other: Ratkaisu oli {answer}. Sen tiesi {count}, ensimmäisenä {player}.
finished: Juontaja päättää pelin.
took_back: 'Kumottu: {move}'
nothing_to_undo: Kumottavaa siirtoa ei ole.
hint: 'Vihje: {hint}'
no_hint: Tässä tehtävässä ei ole vihjettä.
not_saved: >-
  Peliä ei voitu tallentaa tiedostoon {file}. Peli jatkuu, ja tallennusta yritetään joka siirrolla.
ask_opening_spin: '{player}, pyöräytä: kuka aloittaa?'
ask_turn: Vuorossa {player}.
ask_solve_or_pass: '{player}, ratkaise tai passaa.'
ask_consonant: '{player}, arvaa konsonantti. Arvo on {money}.'
ask_any_letter: '{player}, arvaa kirjain. Arvo on {money}.'
ask_token: '{player}, käytätkö pelimerkin ja pidät vuoron?'
ask_spin: '{player}, pyöräytä uudelleen.'
ask_buzz: Paina summeria, kun tiedät. Palkintona {money}.
ask_race: Kuka tahansa saa vastata. Oikeasta vastauksesta saa nyt {money}.
ask_final_spin: '{player}, pyöräytä pikakierroksen summa.'
ask_letter: '{player}, arvaa yksi kirjain. Konsonantti tuottaa {money}.'
ask_pick: '{player}, valitse {letters}.'
ask_answer: '{player}, mikä on ratkaisu?'
ask_vowel: Mikä vokaali? Hinta on {price}.
ask_solution: '{player} vastaa:'
ask_ready: Summerikierros! Sormet summereille.
ask_ready_race: Nopeuskisa! Kaikki vastaavat yhtä aikaa.
ask_wait_for_letter: Odota seuraavaa kirjainta.
ask_give_up: Luovutetaanko kierros ja näytetään ratkaisu?
ask_quit: Peliä ei voitu tallentaa. Lopetetaanko silti?
spin_first: 'Pyöräytä, ennen kuin arvaat kirjaimen: paina {key}.'
buy_first: 'Vokaali täytyy ostaa: paina ensin {key}.'
kind_toss_up: Summerikierros
kind_speed_up: Pikakierros
kind_bonus: Bonuskierros
kind_race: Nopeuskisa
prizes_won:
  one: 'Palkinto: {prizes}'
  other: 'Palkinnot: {prizes}'
round_of: Kierros {number}/{rounds}
puzzle_number: Tehtävä {number}
prize: 'Palkinto: {money}'
points:
  one: '{count} piste'
  other: '{count} pistettä'
consonants:
  one: '{count} konsonantti'
  other: '{count} konsonanttia'
vowels:
  one: '{count} vokaali'
  other: '{count} vokaalia'
and: '{first} ja {last}'
no_vowel_left: Vokaaleja ei ole jäljellä.
no_consonant_left: Konsonantteja ei ole jäljellä.
nothing_left: 'Kirjaimet ovat lopussa: ratkaise!'
called_so_far: 'Arvattu: {letters}.'
called_nothing: 'Arvattu: ei vielä mitään.'
holdings: '{player}: {money} tällä kierroksella, {bank} pankissa'
holdings_with_tokens:
  one: '{player}: {money} tällä kierroksella, {bank} pankissa, {count} pelimerkki'
  other: '{player}: {money} tällä kierroksella, {bank} pankissa, {count} pelimerkkiä'
has_won: '{player} voitti: {prizes}.'
round_over: Kierros on päättynyt.
not_over: Kierros {number} on kesken.
game_over: Peli on päättynyt.
winner: Voittaja on {who}, tuloksena {money}.
winners: '{who} jakavat voiton, kullakin {money}.'
summary_solved:
  one: 'Tehtävä {number}, {answer}: {count} vuoro, {percent} % auki, ratkaisijana {player}'
  other: 'Tehtävä {number}, {answer}: {count} vuoroa, {percent} % auki, ratkaisijana {player}'
summary_unsolved:
  one: 'Tehtävä {number}, {answer}: {count} vuoro, {percent} % auki, ei ratkaistu'
  other: 'Tehtävä {number}, {answer}: {count} vuoroa, {percent} % auki, ei ratkaistu'
summary_race:
  one: 'Tehtävä {number}, {answer}: {count} oikea vastaus, {player}, {percent} % auki'
  other: >-
    Tehtävä {number}, {answer}: {count} oikeaa vastausta, ensimmäisenä {player}, {percent} %
    auki
summary_race_unsolved: 'Tehtävä {number}, {answer}: {percent} % auki, ei ratkaistu'
summary_difficulty: Arvioitu vaikeus {difficulty}/100.
summary_usual:
  one: 'Ennuste: {count} vuoro, {percent} % auki.'
  other: 'Ennuste: {count} vuoroa, {percent} % auki.'
to_play_next_sheet: 'Pelaa seuraava arkki näin: {command}'
to_carry_on: 'Jatka peliä näin: {command}'
unfinished_game: >-
  Sinulla on keskeneräinen peli. Jatka sitä lopettamalla tämä ja suorittamalla: {command}
seed: Samat pyöräytykset saat valinnalla --seed {seed}.
refused_no_move: se ei ole siirto; siirrot ovat {moves}
refused_no_wedge: kerro, mihin pyörä pysähtyi, esimerkiksi spin 300 tai spin bankrupt
refused_no_letter: se ei ole mikään kirjaimista {letters}
refused_no_solution: kirjoita koko ratkaisu sanan solve perään
refused_no_guess: kirjoita koko ratkaisu
refused_no_number: tämä siirto tarvitsee luvun, esimerkiksi {example}
refused_stands_alone: älä kirjoita mitään sanan {move} perään
refused_game_over: peli on päättynyt
refused_not_now: '{move} ei käy nyt; siirrot ovat {moves}'
refused_not_on_wheel: '{wedge} ei ole tämän kierroksen pyörässä'
refused_no_money: vokaali maksaa {price}, ja {player} on kerännyt tällä kierroksella {money}
refused_not_a_vowel: 'vain vokaaleja ostetaan: {vowels}'
refused_no_buying: 'tässä pelissä vokaaleja ei osteta: pyöräytä ja arvaa'
refused_one_letter: 'tässä pelissä saa yhden kirjaimen vuorossa: ratkaise tai passaa'
refused_not_hidden: ruudussa {window} ei ole piilossa kirjainta
refused_no_seat: pelaajien numerot ovat 1–{seats}
refused_locked_out: '{player} on jo vastannut tällä kierroksella'
refused_wrong_pick: valitse {letters}, kaikki erilaisia ja vielä arvaamattomia
refused_below_zero: saldo ei voi olla alle nollan, ja {player} on kerännyt {money}
refused_round_below_zero: >-
  tulos ei voi olla alle nollan, ja {player} on kerännyt tällä kierroksella {money}
refused_already_right: '{player} on jo vastannut oikein'
refused_wait_for_letter: '{player} saa arvata uudelleen vasta seuraavan kirjaimen jälkeen'
refused_wheel_decides: 'kirjoita vain spin: pyörä päättää, mihin se pysähtyy'
refused_host_only: vain juontaja voi sanoa {move}
refused_not_yours: se siirto ei kuulu sinulle
refused_wait: odota, kunnes peli jatkuu
refused_too_late: peli on jo edennyt
letters_left: Jäljellä
letters_called: Arvattu
column_round: Kierros
column_bank: Pankki
column_tokens: Merkit
key_space: Väli
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Kirjain
key_yes: K
to_spin: pyöräytä
to_buy: osta vokaali
to_buy_it: osta
to_call: arvaa
to_solve: ratkaise
to_say_it: vastaa
to_token: käytä merkki
to_pass: passaa
to_give_up: luovuta
to_buzz: summeri
to_guess: arvaa
to_pick: valitse
to_hint: vihje
to_hurry: nopeammin
to_start: aloita
to_go_on: jatka
to_back: takaisin
to_undo: kumoa
to_quit: lopeta
plain_welcome: Kirjoita joka riville siirto tai help.
plain_heading: 'Kierros {number}/{rounds}, tehtävä {puzzle}: {category}'
plain_type: 'Kirjoita: {moves}.'
plain_toss_up: 'Enter näyttää seuraavan kirjaimen. Jos tiedät, kirjoita: {buzzers}.'
plain_last_chance: 'Enter päättää kierroksen. Jos tiedät, kirjoita: {buzzers}.'
plain_race: Enter näyttää seuraavan kirjaimen.
plain_race_ends: Enter päättää kisan.
plain_race_guess: 'Jos haluat arvata, kirjoita numerosi: {players}.'
plain_race_secret: Kirjoita vastauksesi muiden katsoessa muualle ja paina Enter.
plain_seconds:
  one: Sinulla on {count} sekunti.
  other: Sinulla on {count} sekuntia.
plain_refused: 'Ei käy: {reason}. Et menettänyt mitään.'
word_for_call: KIRJAIN
word_for_buy: VOKAALI
word_for_solve: RATKAISU
word_for_buzz: NUMERO
word_for_guess: NUMERO RATKAISU
word_for_pick: KIRJAIMET
help_spin: pyöräytä pyörää
help_call: arvaa kirjain pyöräytyksen jälkeen tai pikakierroksella
help_buy: osta vokaali tämän kierroksen rahoilla
help_solve: sano ratkaisu; kirjainkoolla ja välimerkeillä ei ole väliä
help_token: käytä pelimerkki, kun olet menettänyt vuoron
help_buzz: pyydä vastausvuoro summerikierroksella; oma numerosi riittää
help_guess: vastaa nopeuskisassa; kirjoita vain numerosi, niin vastaus ei näy ruudulla
help_close: päätä nopeuskisa ja katso ratkaisu
help_pick: valitse kirjaimesi bonuskierroksella
help_pass: luovu vuorosta tai säästä pelimerkkisi
help_give_up: päätä kierros ja katso ratkaisu; kukaan ei saa mitään
help_hint: näytä tehtävän vihje
help_undo: kumoa viimeisin siirto
help_quit: poistu pelistä
host_heading: 'Tehtävä {number}: {category}   (arkki {sheet}, {code})'
host_help: Kirjoita kirjaimia tai arvaus; tai right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Auki alusta asti: {windows}.'
host_found:
  one: '{letter}: {count} kerta, luukussa {windows}.'
  other: '{letter}: {count} kertaa, luukuissa {windows}.'
host_missing: '{letter}: ei löydy.'
host_repeated: '{letter} on jo arvattu.'
host_no_letter: Se ei ole mikään kirjaimista {letters}.
host_took_back: 'Kumottu: {move}.'
host_right: Oikein! {answer}
host_wrong: Väärin.
host_it_was: Ratkaisu oli {answer}
host_go_on: Jatka painamalla Enter.
host_last_puzzle: Se oli viimeinen tehtävä.
