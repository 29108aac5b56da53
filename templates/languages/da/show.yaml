# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Gør spillet klar
teams: Hold
team: Hold {number}
add_team: Tilføj et hold
add_bot: Tilføj en computerspiller
bot_easy: Let
bot_normal: Normal
bot_hard: Svær
remove: Fjern {name}
bad_name: Giv hvert hold sit eget navn på højst 40 tegn.
rounds: Runder
add_round: Tilføj en runde
rules: Regler
rules_own: Som i sættet
rules_classic: Klassisk
rules_deluxe: Deluxe
rules_tv: Tv
rules_classroom: Skoleklasse
rules_lesson: Lektion
rules_race: Kapløb
no_such_puzzle: Vælg en opgave fra {first} til {last} eller det ark, den står på.
played: spillet før
clock: Spil på tid
unfinished: 'Et spil er ikke færdigt: {who}, runde {number} af {rounds}.'
carry_on: Spil videre
no_set: Der er noget galt med opgaverne. Åbn dem i editoren for at se, hvad der skal rettes.
one_screen: Én skærm
one_screen_help: Alle ser tavlen og nogle få knapper. Svaret forbliver skjult.
two_windows: To vinduer
two_windows_help: Træk tavlen over på projektoren, og behold kontrolpanelet på din egen skærm.
window_blocked: Browseren blokerede tavlens vindue. Tillad pop op-vinduer her, og prøv igen.
desk: Kontrolpanel
booklet: Slå bogstaver op
booklet_help: Brug dette i stedet for hæftet, når I spiller med en papramme.
phones: Telefoner
phones_help: Holdene buzzer, drejer og gætter på deres egne telefoner.
phones_need_install: For at bruge telefoner skal Spinsheet være installeret på denne computer.
phones_failed: Computeren er ikke på et netværk, som telefoner kan nå. Spillet virker også uden dem.
no_phone_yet: >-
  Ingen telefoner er forbundet endnu. De skal være på samme wi-fi som computeren, og en firewall
  eller et skolenetværk kan blokere dem. Prøv at koble det hele på én telefons hotspot, eller
  spil uden telefoner.
scan_to_join: Scan for at være med
let_phones_join: Tillad telefoner
phones_off: Spil uden telefoner
desk_on_phone: Styr spillet fra min telefon
keep_code_secret: Denne kode viser svarene. Lad ingen spillere se den.
your_name: Dit navn
choose_team: Vælg dit hold.
change_team: Skift hold
cannot_join: Bed værten vise QR-koden, hvis du vil være med.
starts_soon: Spillet begynder snart.
guest: Telefon {number}
spinning: '{player} drejer …'
paused: På pause
took_back: Det seneste træk er fortrudt.
pause: Pause
right: Rigtigt
wrong: Forkert
type_answer: Skriv svaret
show_answer: Vis mig svaret
hide_answer: Skjul svaret
real_wheel: Ægte hjul
real_wheel_help: Hvor standsede dit hjul?
corrections: Stilling og tur
amount: Beløb
give_turn: Giv dem turen
next_round: Næste runde
next_puzzle: Næste opgave
results: Resultat
next_game: Næste spil
new_game: Nyt spil
more: Mere
close: Luk
sound: Lyd
click_for_sound: Klik for lyd
full_screen: Fuld skærm
connection_lost: Forbindelsen er afbrudt. Prøver igen …
not_kept: Denne browser kan ikke gemme spillet. Lad siden stå åben.
saved_elsewhere: Et andet program har brugt spillets fil, så spillet gemmes nu i {file}.
rules_given: De regler, du angav
rules_together: Sammen
ask_kind: Hvilken slags spil?
kind_wheel_help: Holdene skiftes til at dreje, nævne bogstaver og løse opgaven.
kind_tv_help: Buzzere, hjulet og en bonusrunde, som på tv.
kind_lesson_help: Alle opgaver spilles, og alle hold beholder deres point.
kind_race_help: Alle svarer samtidig, på egne enheder eller små whiteboards.
kind_together_help: Ingen hold, ture eller point. Find bare bogstaverne.
ask_players: Hvem spiller med?
own_names: Alle mod alle
own_names_help: >-
  Tryk på Telefoner, så deltager alle under deres eget navn. Du kan også skrive navnene her.
everyone_together: Alle spiller sammen.
player_number: Spiller {number}
add_player: Tilføj en spiller
no_players: Tilføj først mindst én spiller.
new_group: Husk gruppen som
new_group_help: For eksempel 5.B
ask_puzzles: Hvilke opgaver?
puzzles_unplayed: Ikke spillet endnu
puzzles_all: Alle
puzzles_some: Vælg selv
puzzles_in_game: 'Opgaver i dette spil: {number} af {total}.'
some_played: 'Allerede spillet: {number}.'
all_played: De er alle spillet, så de bruges igen.
start_over: Begynd forfra
shuffle: Bland dem
list_answers: Vis svarene
clear_puzzles: Fravælg alle
no_puzzles: Vælg først mindst én opgave.
prizes: Præmier
prizes_help: Valgfrit. Skriv én præmie pr. linje, så kan de vindes på hjulet.
details: Regler, runder og tidsgrænse
bonus_not_first: En bonusrunde er for det hold, der fører, så den kan ikke være første runde.
ask_where: Hvilke skærme vil I bruge?
game_is_running: >-
  Spillet er stadig i gang. Spil det færdigt, eller vælg Nyt spil under Mere, og tryk så på
  Spil igen.
or_type_address: Eller gå til denne adresse, og skriv koden
join: Deltag
or_choose_name: Eller vælg dit navn.
type_your_name: Skriv først dit navn.
name_taken: Navnet er allerede i brug. Tilføj det første bogstav i dit efternavn.
game_is_full: Der er ikke plads til flere spillere i dette spil.
change_name: Skift navn
undone: 'Fortrudt: {what}'
solves_it: '{player} løser opgaven.'
not_now: Det kan ikke lade sig gøre lige nu.
answer_is_empty: Skriv først svaret.
accept_answer: Godkend det seneste svar
open_window: Åbn låge {window}.
this_round: Denne runde
bad_amount: Skriv et helt tal, fx 100.
finish: Afslut
finish_game: Afslut spillet
finish_help: Vil du afslutte spillet nu og vise stillingen?
wins_a_prize: '{player} vinder en præmie!'
open_letter: Vis et bogstav
end_race: Afslut runden
show_to_all: Vis svaret
send_answer: Send
who_buzzed: Hvem var først?
who_is_right: Hvem har det rigtige svar?
got_it: 'Rigtige svar: {number} af {total}'
you_are_right: Rigtigt! Du får {money}!
you_are_wrong: Ikke helt. Prøv igen efter det næste bogstav.
choose_a_letter: Vælg et bogstav.
letter_found:
  one: Ja! {letter} er med én gang.
  other: Ja! {letter} er med {count} gange.
letter_missing: Der er ikke noget {letter} i denne.
well_done: Godt gået, alle sammen!
play_again: Spil igen
play_with_others: Spil med andre
playing_alone: >-
  Nogen spiller alene i et andet vindue. Tryk på Spil i editoren for at være vært for et spil.
best_score: 'Din rekord: {money}'
new_best_score: 'Ny rekord: {money}!'
nobody_scored: Ingen fik point denne gang.
many_winners: '{number} deler sejren med {money} hver!'
full_results: Alle resultater
standings: Stilling
how_puzzles_went: Sådan gik opgaverne
solved_by: Løst af {who}, da {percent} % af bogstaverne var vist
some_of_all: '{number} af {total}'
nobody_solved: Ikke løst
was_hard: Svær
save_results: Gem resultaterne (CSV)
save_hard_set: Lav et sæt af de svære opgaver
hard_title: '{title}: de svære'
hard_set_saved: De svære opgaver er gemt som et nyt sæt i {file}.
play_hard_set: Spil de svære opgaver
set_not_saved: >-
  Det nye sæt kunne ikke laves. Tjek, at dette sæt stadig har opgaverne, og at mappen ikke
  er skrivebeskyttet.
earlier_games: Tidligere spil
game_is_gone: Det spils fil er flyttet eller slettet.
column_place: Plads
column_name: Navn
column_score: Resultat
