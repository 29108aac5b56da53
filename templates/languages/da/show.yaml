# Translated by a model, and not yet checked by a native speaker.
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
no_such_puzzle: Dette sæt har opgave {first} til {last}.
played: spillet før
clock: Spil på tid
unfinished: "Et spil er ikke færdigt: {who}, runde {number} af {rounds}."
carry_on: Spil videre
no_set: Opgaverne kan ikke læses. Åbn dem i editoren for at se hvorfor.
one_screen: Én skærm
one_screen_help: Tavlen med nogle få knapper. Svaret vises aldrig.
two_windows: To vinduer
two_windows_help: Træk tavlen over på projektoren, og behold kontrolpanelet på din egen skærm.
window_blocked: Browseren blokerede tavlens vindue. Tillad pop op-vinduer her, og prøv igen.
desk: Kontrolpanel
booklet: Slå bogstaver op
booklet_help: Til en papramme, i stedet for hæftet.
phones: Telefoner
phones_help: Holdene buzzer, drejer og gætter på deres egne telefoner.
phones_need_install: For at bruge telefoner skal Spinsheet være installeret på denne computer.
phones_failed: >-
  Computeren er ikke på et netværk, som telefoner kan nå. Spillet virker også uden dem.
no_phone_yet: >-
  Ingen telefon er kommet igennem. Telefonerne skal være på samme wi-fi som computeren, og en
  firewall eller et skolenetværk kan blokere dem. Prøv en telefons hotspot, eller spil uden
  telefoner.
scan_to_join: Scan for at være med
let_phones_join: Tillad telefoner
phones_off: Spil uden telefoner
desk_on_phone: Styr spillet fra min telefon
keep_code_secret: Denne kode viser svarene. Lad ingen spillere se den.
your_name: Dit navn
choose_team: Vælg dit hold.
change_team: Skift hold
cannot_join: Bed værten vise koden, hvis du vil være med.
starts_soon: Spillet begynder snart.
guest: Telefon {number}
spinning: "{player} drejer …"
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
give_turn: Giv turen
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
