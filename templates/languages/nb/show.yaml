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
