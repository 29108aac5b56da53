# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
# Setting up
set_up: Sett opp spillet
teams: Lag
team: Lag {number}
add_team: Legg til et lag
add_bot: Legg til en robot
bot_easy: Lett
bot_normal: Middels
bot_hard: Vanskelig
remove: Fjern {name}
bad_name: Gi hvert lag sitt eget navn, på høyst 40 tegn.
rounds: Runder
add_round: Legg til en runde
rules: Regler
rules_own: Som i settet
rules_classic: Klassisk
rules_deluxe: Stigende beløp
rules_tv: Hele TV-showet
rules_classroom: Klasserom
no_such_puzzle: Dette settet har oppgave {first} til {last}.
played: spilt før
clock: Spill på tid
unfinished: "Et spill er ikke ferdig: {who}, runde {number} av {rounds}."
carry_on: Fortsett
no_set: Oppgavene kan ikke leses. Åpne dem i redigeringen for å se hvorfor.
# Where the board is shown
one_screen: Én skjerm
one_screen_help: Tavlen med noen få knapper. Løsningen vises aldri.
two_windows: To vinduer
two_windows_help: Dra tavlen over på projektoren, og hold denne pulten for deg selv.
window_blocked: Nettleseren stoppet vinduet med tavlen. Tillat sprettoppvinduer her, og prøv igjen.
desk: Programlederpult
booklet: Slå opp bokstaver
booklet_help: Til en ramme av papp, i stedet for heftet.
# Phones
phones: Mobiler
phones_help: Lagene trykker, snurrer og velger bokstaver på egne mobiler.
phones_need_install: Mobiler krever det installerte programmet.
phones_failed: Denne maskinen er ikke på et nett som mobiler kan nå. Spillet virker uten dem.
no_phone_yet: >-
  Ingen mobil har kommet gjennom. Mobilene må være på samme wifi som denne maskinen, og en
  brannmur eller et skolenett kan stoppe dem. Prøv å dele nett fra en mobil, eller spill uten mobiler.
scan_to_join: Skann for å bli med
let_phones_join: Slipp inn mobiler
phones_off: Slutt å bruke mobiler
desk_on_phone: Legg pulten på mobilen min
keep_code_secret: Denne koden gir løsningene. Ikke la spillerne se den.
your_name: Navnet ditt
choose_team: Velg laget ditt.
change_team: Bytt lag
cannot_join: Be programlederen vise koden, så kan du bli med.
starts_soon: Spillet begynner snart.
guest: Mobil {number}
# The game
spinning: "{player} snurrer …"
paused: Pause
took_back: Det siste trekket er angret.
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
give_turn: Gi turen
next_round: Neste runde
next_puzzle: Neste oppgave
results: Resultater
next_game: Neste spill
new_game: Nytt spill
more: Mer
close: Lukk
# The page
sound: Lyd
click_for_sound: Klikk for lyd
full_screen: Fullskjerm
connection_lost: Forbindelsen er brutt. Prøver igjen …
not_kept: Denne nettleseren kan ikke ta vare på spillet. La siden stå åpen.
