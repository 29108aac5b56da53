# Translated by a model, and not yet checked by a native speaker.
set_up: Ställ in spelet
teams: Lag
team: Lag {number}
add_team: Lägg till ett lag
add_bot: Lägg till en datorspelare
bot_easy: Lätt
bot_normal: Normal
bot_hard: Svår
remove: Ta bort {name}
bad_name: Ge varje lag ett eget namn på högst 40 tecken.
rounds: Omgångar
add_round: Lägg till en omgång
rules: Regler
rules_own: Som i samlingen
rules_classic: Klassiskt
rules_deluxe: Deluxe
rules_tv: Tv
rules_classroom: Klassrum
no_such_puzzle: Samlingen har gåtorna {first} till {last}.
played: redan spelad
clock: Spela på tid
unfinished: "Ett spel är inte klart: {who}, omgång {number} av {rounds}."
carry_on: Spela vidare
no_set: Gåtorna går inte att läsa. Öppna dem i redigeraren för att se varför.
one_screen: En skärm
one_screen_help: Tavlan med några knappar. Svaret visas aldrig.
two_windows: Två fönster
two_windows_help: Dra tavlan till projektorn och behåll den här panelen för dig själv.
window_blocked: >-
  Webbläsaren blockerade tavlans fönster. Tillåt popup-fönster här och försök igen.
desk: Spelledarens panel
booklet: Slå upp bokstäver
booklet_help: För en kartongram, i stället för häftet.
phones: Mobiler
phones_help: Lagen trycker, snurrar och gissar på sina egna mobiler.
phones_need_install: För att använda mobiler måste Spinsheet vara installerat på den här datorn.
phones_failed: Datorn är inte på något nätverk som mobiler når. Spelet fungerar utan dem.
no_phone_yet: >-
  Ingen mobil har anslutit än. Mobilerna måste vara på samma wifi som datorn, och en brandvägg eller
  ett skolnätverk kan blockera dem. Prova att dela internet från en mobil, eller spela utan mobiler.
scan_to_join: Skanna för att vara med
let_phones_join: Tillåt mobiler
phones_off: Spela utan mobiler
desk_on_phone: Styr spelet från min mobil
keep_code_secret: Den här koden ger svaren. Låt ingen spelare se den.
your_name: Ditt namn
choose_team: Välj ditt lag.
change_team: Byt lag
cannot_join: Be spelledaren visa koden om du vill vara med.
starts_soon: Spelet börjar snart.
guest: Mobil {number}
spinning: "{player} snurrar …"
paused: Pausat
took_back: Det senaste draget ångrades.
pause: Paus
right: Rätt
wrong: Fel
type_answer: Skriv svaret
show_answer: Visa mig svaret
hide_answer: Dölj svaret
real_wheel: Riktigt hjul
real_wheel_help: Var stannade ditt hjul?
corrections: Ställning och tur
amount: Belopp
give_turn: Ge turen
next_round: Nästa omgång
next_puzzle: Nästa gåta
results: Resultat
next_game: Nästa spel
new_game: Nytt spel
more: Mer
close: Stäng
sound: Ljud
click_for_sound: Klicka för ljud
full_screen: Helskärm
connection_lost: Anslutningen bröts. Försöker igen …
not_kept: Webbläsaren kan inte spara spelet. Låt sidan vara öppen.
