# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
# Setting up
set_up: Gjør klar spillet
teams: Lag
team: Lag {number}
add_team: Legg til et lag
add_bot: Legg til en robot
bot_easy: Lett
bot_normal: Middels
bot_hard: Vanskelig
remove: Fjern {name}
bad_name: Lagene må ha forskjellige navn, på maks 40 tegn.
rounds: Runder
add_round: Legg til en runde
rules: Regler
rules_own: Reglene i settet
rules_classic: Klassisk
rules_deluxe: Deluxe
rules_tv: TV
rules_classroom: Klasserom
rules_lesson: Skoletime
rules_race: Kappløp
no_such_puzzle: Velg en oppgave fra {first} til {last}, eller arket den står på.
played: allerede spilt
clock: Spill med tidsfrist
unfinished: "Du har et spill som ikke er ferdig: {who}, runde {number} av {rounds}."
carry_on: Fortsett spillet
no_set: Det er noe galt med oppgavene. Åpne dem i redigeringen for å se hva som må rettes.
# Where the board is shown
one_screen: Én skjerm
one_screen_help: Alle ser tavlen og noen få knapper. Løsningen holdes skjult.
two_windows: To vinduer
two_windows_help: Dra tavlen over på projektoren, og behold kontrollpanelet på din egen skjerm.
window_blocked: >-
  Nettleseren hindret at tavlen ble åpnet. Tillat popup-vinduer for denne siden, og prøv igjen.
desk: Kontrollpanel
booklet: Slå opp bokstaver
booklet_help: Bruk dette i stedet for heftet når dere spiller med pappramme.
# Phones
phones: Mobiler
phones_help: Lagene melder seg, snurrer og velger bokstaver på sine egne mobiler.
phones_need_install: For å bruke mobiler må Spinsheet være installert på denne datamaskinen.
phones_failed: >-
  Denne datamaskinen er ikke på et nettverk som mobilene kan nå. Dere kan spille uten mobiler.
no_phone_yet: >-
  Ingen mobiler har koblet seg til. De må være på samme wifi som denne datamaskinen, og en
  brannmur eller et skolenettverk kan stenge dem ute. Prøv å dele internett fra en mobil, eller
  spill uten mobiler.
scan_to_join: Skann for å bli med
let_phones_join: La mobiler bli med
phones_off: Slutt å bruke mobiler
desk_on_phone: Styr spillet fra mobilen min
keep_code_secret: Denne koden gir tilgang til løsningene. Ikke la spillerne se den.
your_name: Navnet ditt
choose_team: Velg laget ditt.
change_team: Bytt lag
cannot_join: Be programlederen vise QR-koden, så kan du bli med.
starts_soon: Spillet begynner snart.
guest: Mobil {number}
# The game
spinning: "{player} snurrer …"
paused: Pause
took_back: Det siste trekket ble angret.
pause: Pause
right: Riktig
wrong: Feil
type_answer: Skriv løsningen
show_answer: Vis meg løsningen
hide_answer: Skjul løsningen
real_wheel: Ekte hjul
real_wheel_help: Hvor stoppet hjulet ditt?
corrections: Poeng og tur
amount: Beløp
give_turn: Gi dem turen
next_round: Neste runde
next_puzzle: Neste oppgave
results: Resultater
next_game: Neste spill
new_game: Nytt spill
more: Mer
close: Lukk
# The page
sound: Lyd
click_for_sound: Klikk for å slå på lyden
full_screen: Fullskjerm
connection_lost: Forbindelsen ble brutt. Prøver igjen …
not_kept: Denne nettleseren kan ikke lagre spillet. La siden stå åpen, ellers går spillet tapt.
saved_elsewhere: Et annet program har brukt filen til dette spillet, så nå lagres spillet i {file}.
# Setting up: the kind of game, the players and the puzzles
rules_given: Reglene du oppga
rules_together: Sammen
ask_kind: Hva slags spill?
kind_wheel_help: Lagene bytter på å snurre, velge bokstaver og løse.
kind_tv_help: Kapprunder, hjulet og en bonusrunde, som på TV.
kind_lesson_help: Alle oppgavene spilles, og alle lag beholder poengene sine.
kind_race_help: Alle svarer samtidig, på egne enheter eller små tavler.
kind_together_help: Ingen lag, turer eller poeng. Bare finn bokstavene.
ask_players: Hvem spiller?
own_names: Alle mot alle
own_names_help: >-
  Trykk på Mobiler, så blir alle med under sitt eget navn. Du kan også skrive navnene her.
everyone_together: Alle spiller sammen.
player_number: Spiller {number}
add_player: Legg til en spiller
no_players: Legg til minst én spiller først.
new_group: Husk denne gruppen som
new_group_help: For eksempel 5B
ask_puzzles: Hvilke oppgaver?
puzzles_unplayed: Ikke spilt ennå
puzzles_all: Alle
puzzles_some: La meg velge
puzzles_in_game: "Oppgaver i dette spillet: {number} av {total}."
some_played: "Allerede spilt: {number}."
all_played: Alle er spilt, så de brukes om igjen.
start_over: Begynn på nytt
shuffle: Stokk dem
list_answers: Vis løsningene
clear_puzzles: Velg ingen
no_puzzles: Velg minst én oppgave først.
prizes: Premier
prizes_help: Valgfritt. Skriv én premie på hver linje, så kan de vinnes på hjulet.
details: Regler, runder og tidsfrist
bonus_not_first: En bonusrunde er for laget som leder, så den kan ikke være første runde.
ask_where: Hvilke skjermer vil dere bruke?
game_is_running: >-
  Dette spillet pågår fortsatt. Avslutt det, eller velg Nytt spill under Mer, og trykk så på Spill
  igjen.
# Joining without a camera, and under one’s own name
or_type_address: Eller gå til denne adressen, og skriv koden
join: Bli med
or_choose_name: Eller velg navnet ditt.
type_your_name: Skriv navnet ditt først.
name_taken: Noen bruker allerede det navnet. Legg til forbokstaven i etternavnet ditt.
game_is_full: Det er ikke plass til flere spillere i dette spillet.
change_name: Bytt navn
# Corrections, finishing and prizes
undone: "Angret: {what}"
solves_it: "{player} løser oppgaven."
not_now: Det går ikke akkurat nå.
answer_is_empty: Skriv løsningen først.
accept_answer: Godta det siste svaret
open_window: Åpne luke {window}.
this_round: Denne runden
bad_amount: Skriv et helt tall, for eksempel 100.
finish: Avslutt
finish_game: Avslutt spillet
finish_help: Vil du avslutte spillet nå og vise stillingen?
wins_a_prize: "{player} vinner en premie!"
# Races, and Together
open_letter: Åpne en bokstav
end_race: Avslutt runden
show_to_all: Vis løsningen
send_answer: Send
who_buzzed: Hvem var først?
who_is_right: Hvem har riktig svar?
got_it: "Riktige svar: {number} av {total}"
you_are_right: Riktig! Du får {money}.
you_are_wrong: Ikke helt. Prøv igjen etter neste bokstav.
choose_a_letter: Velg en bokstav.
letter_found: {one: "Ja! {letter} finnes én gang.", other: "Ja! {letter} finnes {count} ganger."}
letter_missing: Det er ingen {letter} i denne.
well_done: Godt jobbet, alle sammen!
# Playing alone
play_again: Spill igjen
play_with_others: Spill med andre
playing_alone: >-
  Noen spiller alene i et annet vindu. Trykk på Spill i redigeringen for å lede et spill.
best_score: "Rekorden din: {money}"
new_best_score: "Ny rekord: {money}!"
# Results
nobody_scored: Ingen fikk poeng denne gangen.
many_winners: Uavgjort mellom {number}, med {money} hver!
full_results: Alle resultater
standings: Stilling
how_puzzles_went: Slik gikk oppgavene
solved_by: Løst av {who}, med {percent} % av bokstavene synlige
some_of_all: "{number} av {total}"
nobody_solved: Ikke løst
was_hard: Vanskelig
save_results: Lagre resultatene (CSV)
save_hard_set: Lag et sett av de vanskelige oppgavene
hard_title: "{title}: de vanskelige"
hard_set_saved: De vanskelige oppgavene er lagret som et nytt sett, i {file}.
play_hard_set: Spill de vanskelige oppgavene
set_not_saved: >-
  Det nye settet kunne ikke lages. Sjekk at dette settet fortsatt har de oppgavene, og at det går
  an å skrive til mappen.
earlier_games: Tidligere spill
game_is_gone: Filen til det spillet er flyttet eller slettet.
column_place: Plass
column_name: Navn
column_score: Poeng
