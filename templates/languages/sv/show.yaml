# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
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
rules_lesson: Lektion
rules_race: Kapplöpning
no_such_puzzle: Välj en gåta från {first} till {last}, eller arket som den står på.
played: redan spelad
clock: Spela på tid
unfinished: 'Ett spel är inte klart: {who}, omgång {number} av {rounds}.'
carry_on: Spela vidare
no_set: Något är fel med gåtorna. Öppna dem i redigeraren för att se vad som behöver rättas.
one_screen: En skärm
one_screen_help: Alla ser tavlan och några knappar. Svaret förblir dolt.
two_windows: Två fönster
two_windows_help: Dra tavlan till projektorn och behåll kontrollpanelen på din egen skärm.
window_blocked: Webbläsaren blockerade tavlans fönster. Tillåt popup-fönster här och försök igen.
desk: Kontrollpanel
booklet: Slå upp bokstäver
booklet_help: Använd det här i stället för häftet när ni spelar med en kartongram.
phones: Mobiler
phones_help: Lagen trycker, snurrar och gissar på sina egna mobiler.
phones_need_install: För att använda mobiler måste Spinsheet vara installerat på den här datorn.
phones_failed: Datorn är inte på något nätverk som mobiler når. Spelet fungerar utan dem.
no_phone_yet: >-
  Ingen mobil har anslutit än. Mobilerna måste vara på samma wifi som datorn, och en brandvägg
  eller ett skolnätverk kan blockera dem. Prova att dela internet från en mobil, eller spela
  utan mobiler.
scan_to_join: Skanna för att vara med
let_phones_join: Tillåt mobiler
phones_off: Spela utan mobiler
desk_on_phone: Styr spelet från min mobil
keep_code_secret: Den här koden ger svaren. Låt ingen spelare se den.
your_name: Ditt namn
choose_team: Välj ditt lag.
change_team: Byt lag
cannot_join: Be spelledaren visa QR-koden om du vill vara med.
starts_soon: Spelet börjar snart.
guest: Mobil {number}
spinning: '{player} snurrar …'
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
give_turn: Ge dem turen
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
saved_elsewhere: Ett annat program har använt spelets fil, så spelet sparas nu i {file}.
rules_given: Reglerna du angav
rules_together: Tillsammans
ask_kind: Vilken sorts spel?
kind_wheel_help: Lagen turas om att snurra, säga bokstäver och lösa.
kind_tv_help: Svarsknappar, hjulet och en bonusomgång, som på tv.
kind_lesson_help: Alla gåtor spelas, och alla lag behåller sina poäng.
kind_race_help: Alla svarar samtidigt, på egna enheter eller miniwhiteboards.
kind_together_help: Inga lag, turer eller poäng. Hitta bara bokstäverna.
ask_players: Vilka spelar?
own_names: Var och en för sig
own_names_help: >-
  Tryck på Mobiler, så går alla med under sitt eget namn. Du kan också skriva namnen här.
everyone_together: Alla spelar tillsammans.
player_number: Spelare {number}
add_player: Lägg till en spelare
no_players: Lägg först till minst en spelare.
new_group: Kom ihåg gruppen som
new_group_help: Till exempel 5B
ask_puzzles: Vilka gåtor?
puzzles_unplayed: Inte spelade än
puzzles_all: Alla
puzzles_some: Välj själv
puzzles_in_game: 'Gåtor i det här spelet: {number} av {total}.'
some_played: 'Redan spelade: {number}.'
all_played: Alla är redan spelade, så de används igen.
start_over: Börja om
shuffle: Blanda dem
list_answers: Visa svaren
clear_puzzles: Avmarkera alla
no_puzzles: Välj först minst en gåta.
prizes: Priser
prizes_help: Valfritt. Skriv ett pris per rad, så går de att vinna på hjulet.
details: Regler, omgångar och tidsgräns
bonus_not_first: En bonusomgång är för laget som leder, så den kan inte komma först.
ask_where: Vilka skärmar ska ni använda?
game_is_running: >-
  Spelet pågår fortfarande. Spela klart eller välj Nytt spel under Mer, och tryck sedan på
  Spela igen.
or_type_address: Eller gå till den här adressen och skriv koden
join: Gå med
or_choose_name: Eller välj ditt namn.
type_your_name: Skriv ditt namn först.
name_taken: Namnet är redan upptaget. Lägg till första bokstaven i ditt efternamn.
game_is_full: Det finns inte plats för fler spelare i det här spelet.
change_name: Byt namn
undone: 'Ångrat: {what}'
solves_it: '{player} löser gåtan.'
not_now: Det går inte just nu.
answer_is_empty: Skriv svaret först.
accept_answer: Godkänn senaste svaret
open_window: Öppna lucka {window}.
this_round: Denna omgång
bad_amount: Skriv ett heltal, till exempel 100.
finish: Avsluta
finish_game: Avsluta spelet
finish_help: Avsluta spelet nu och visa ställningen?
wins_a_prize: '{player} vinner ett pris!'
open_letter: Visa en bokstav
end_race: Avsluta omgången
show_to_all: Visa svaret
send_answer: Skicka
who_buzzed: Vem var först?
who_is_right: Vem har rätt svar?
got_it: 'Rätta svar: {number} av {total}'
you_are_right: Rätt! Du får {money}.
you_are_wrong: Inte riktigt. Försök igen efter nästa bokstav.
choose_a_letter: Välj en bokstav.
letter_found:
  one: Ja! {letter} finns en gång.
  other: Ja! {letter} finns {count} gånger.
letter_missing: Det finns inget {letter} i den här.
well_done: Bra jobbat, allihop!
play_again: Spela igen
play_with_others: Spela med andra
playing_alone: >-
  Någon spelar ensam i ett annat fönster. Tryck på Spela i redigeraren för att leda ett spel.
best_score: 'Ditt rekord: {money}'
new_best_score: 'Nytt rekord: {money}!'
nobody_scored: Ingen fick poäng den här gången.
many_winners: '{number} delar segern, med {money} var!'
full_results: Alla resultat
standings: Ställning
how_puzzles_went: Så gick gåtorna
solved_by: Löst av {who}, när {percent} % av bokstäverna syntes
some_of_all: '{number} av {total}'
nobody_solved: Inte löst
was_hard: Svår
save_results: Spara resultaten (CSV)
save_hard_set: Gör en samling av de svåra gåtorna
hard_title: '{title}: de svåra'
hard_set_saved: De svåra gåtorna är sparade som en ny samling i {file}.
play_hard_set: Spela de svåra gåtorna
set_not_saved: >-
  Den nya samlingen kunde inte skapas. Kontrollera att gåtorna finns kvar i den här samlingen
  och att mappen inte är skrivskyddad.
earlier_games: Tidigare spel
game_is_gone: Det spelets fil har flyttats eller tagits bort.
column_place: Plats
column_name: Namn
column_score: Resultat
