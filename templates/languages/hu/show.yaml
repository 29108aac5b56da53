# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: A játék beállítása
teams: Csapatok
team: '{number}. csapat'
add_team: Új csapat
add_bot: Új gépi játékos
bot_easy: Könnyű
bot_normal: Közepes
bot_hard: Nehéz
remove: '{name} törlése'
bad_name: Adj minden csapatnak saját, legfeljebb 40 karakteres nevet.
rounds: Fordulók
add_round: Új forduló
rules: Szabályok
rules_own: A gyűjtemény szabályai
rules_classic: Klasszikus
rules_deluxe: Deluxe
rules_tv: Tévé
rules_classroom: Tanóra
rules_lesson: Gyakorlás
rules_race: Verseny
no_such_puzzle: Válassz rejtvényt {first} és {last} között, vagy a lapot, amelyen van.
played: már volt
clock: Játék időre
unfinished: 'Egy játék félbemaradt: {who}, {number}. forduló ({rounds} közül).'
carry_on: Folytatás
no_set: >-
  Valami baj van a rejtvényekkel. Nyisd meg őket a szerkesztőben, hogy lásd, mit kell javítani.
one_screen: Egy képernyő
one_screen_help: Mindenki látja a táblát és néhány gombot. A megfejtés rejtve marad.
two_windows: Két ablak
two_windows_help: >-
  Húzd a táblát a kivetítőre, a játékvezetői pult pedig maradjon a saját képernyődön.
window_blocked: >-
  A böngésző letiltotta a tábla ablakát. Engedélyezd itt a felugró ablakokat, és próbáld újra.
desk: Játékvezetői pult
booklet: Betűk kikeresése
booklet_help: Ezt használd a füzet helyett, ha kartonkerettel játszotok.
phones: Telefonok
phones_help: A csapatok a saját telefonjukon jeleznek, pörgetnek és mondanak betűt.
phones_need_install: A telefonos játékhoz a Spinsheetet telepíteni kell erre a számítógépre.
phones_failed: >-
  Ez a gép nincs olyan hálózaton, amelyet a telefonok elérnek. A játék nélkülük is működik.
no_phone_yet: >-
  Még egy telefon sem csatlakozott. A telefonoknak ugyanazon a wifin kell lenniük, mint ennek
  a gépnek, és a tűzfal vagy az iskolai hálózat letilthatja őket. Próbáld egy telefon hotspotjával,
  vagy játsszatok telefon nélkül.
scan_to_join: Olvasd be, és csatlakozz!
let_phones_join: Telefonok engedélyezése
phones_off: Játék telefonok nélkül
desk_on_phone: A játék irányítása a telefonomról
keep_code_secret: Ez a kód elárulja a megfejtéseket. Egy játékos se lássa!
your_name: A neved
choose_team: Válassz csapatot!
change_team: Csapatváltás
cannot_join: A csatlakozáshoz kérd meg a játékvezetőt, hogy mutassa a QR-kódot.
starts_soon: Mindjárt kezdődik a játék.
guest: '{number}. telefon'
spinning: '{player} pörget…'
paused: Szünet
took_back: Az utolsó lépés visszavonva.
pause: Szünet
right: Helyes
wrong: Téves
type_answer: Megfejtés beírása
show_answer: Mutasd nekem a megfejtést
hide_answer: Megfejtés elrejtése
real_wheel: Igazi kerék
real_wheel_help: Hol állt meg a kereked?
corrections: Állás és kör
amount: Összeg
give_turn: Kör átadása
next_round: Következő forduló
next_puzzle: Következő rejtvény
results: Eredmények
next_game: Következő játék
new_game: Új játék
more: Egyebek
close: Bezárás
sound: Hang
click_for_sound: Kattints a hanghoz
full_screen: Teljes képernyő
connection_lost: A kapcsolat megszakadt. Újrapróbálkozás…
not_kept: >-
  Ez a böngésző nem tudja menteni a játékot. Hagyd nyitva az oldalt, különben a játék elvész.
saved_elsewhere: >-
  Egy másik program használta a játék fájlját, ezért a játék mostantól ide mentődik: {file}.
rules_given: A megadott szabályok
rules_together: Együtt
ask_kind: Milyen játék legyen?
kind_wheel_help: A csapatok felváltva pörgetnek, mondanak betűt és fejtenek.
kind_tv_help: Jelzőgombok, kerék és bónuszforduló, mint a tévében.
kind_lesson_help: Minden rejtvény sorra kerül, és minden csapat megtartja a pontjait.
kind_race_help: Mindenki egyszerre válaszol, eszközön vagy kis táblán.
kind_together_help: Nincsenek csapatok, körök és pontok. Csak keressétek a betűket.
ask_players: Kik játszanak?
own_names: Mindenki egyénileg
own_names_help: >-
  Nyomd meg a Telefonok gombot, és mindenki a saját nevén csatlakozik. A neveket ide is beírhatod.
everyone_together: Mindenki együtt játszik.
player_number: '{number}. játékos'
add_player: Új játékos
no_players: Előbb adj hozzá legalább egy játékost.
new_group: A csoport mentése ezen a néven
new_group_help: Például 5.b
ask_puzzles: Melyik rejtvények?
puzzles_unplayed: Amelyek még nem voltak
puzzles_all: Mind
puzzles_some: Én választok
puzzles_in_game: 'Rejtvények ebben a játékban: {number}/{total}.'
some_played: 'Már volt: {number}.'
all_played: Már mind volt, ezért újra sorra kerülnek.
start_over: Újrakezdés
shuffle: Összekeverés
list_answers: Megfejtések mutatása
clear_puzzles: Egyik sem
no_puzzles: Előbb válassz legalább egy rejtvényt.
prizes: Ajándékok
prizes_help: Nem kötelező. Írj soronként egy ajándékot, és ezeket a keréken lehet megnyerni.
details: Szabályok, fordulók és időkorlát
bonus_not_first: A bónuszforduló a vezető csapaté, ezért nem lehet az első.
ask_where: Milyen képernyőket használsz?
game_is_running: >-
  Ez a játék még tart. Fejezd be, vagy válaszd az Egyebek alatt az Új játékot, majd nyomd
  meg újra a Játék gombot.
or_type_address: Vagy nyisd meg ezt a címet, és írd be a kódot
join: Csatlakozás
or_choose_name: Vagy válaszd ki a neved.
type_your_name: Előbb írd be a neved.
name_taken: Ezt a nevet már használja valaki. Írd hozzá a vezetékneved kezdőbetűjét.
game_is_full: Ebbe a játékba nem fér több játékos.
change_name: Név módosítása
undone: 'Visszavonva: {what}'
solves_it: '{player} megfejti.'
not_now: Ezt most nem lehet.
answer_is_empty: Előbb írd be a megfejtést.
accept_answer: Az utolsó válasz elfogadása
open_window: 'Nyisd ki: {window}. ablak.'
this_round: Ez a forduló
bad_amount: Írj be egész számot, például 100.
finish: Befejezés
finish_game: A játék befejezése
finish_help: Befejezed most a játékot, és megmutatod az állást?
wins_a_prize: '{player} ajándékot nyer!'
open_letter: Egy betű felfedése
end_race: A forduló lezárása
show_to_all: Megfejtés mutatása
send_answer: Küldés
who_buzzed: Ki volt az első?
who_is_right: Ki válaszolt jól?
got_it: 'Jó válaszok: {number}/{total}'
you_are_right: 'Helyes! Nyereményed: {money}.'
you_are_wrong: Nem egészen. A következő betű után próbáld újra.
choose_a_letter: Válassz egy betűt!
letter_found:
  one: Igen! {letter} egyszer szerepel.
  other: Igen! {letter} {count} helyen szerepel.
letter_missing: Ebben nincs {letter} betű.
well_done: Ügyesek voltatok!
play_again: Még egy játék
play_with_others: Játék másokkal
playing_alone: >-
  Valaki egyedül játszik egy másik ablakban. Játékvezetéshez nyomd meg a Játék gombot a szerkesztőben.
best_score: 'A rekordod: {money}'
new_best_score: 'Új rekord: {money}!'
nobody_scored: Most senki sem szerzett pontot.
many_winners: 'Holtverseny: {number} győztes, fejenként {money}!'
full_results: Minden eredmény
standings: Állás
how_puzzles_went: Így mentek a rejtvények
solved_by: 'Megfejtette: {who}, a betűk {percent}%-a látszott'
some_of_all: '{number}/{total}'
nobody_solved: Nincs megfejtve
was_hard: Nehéz
save_results: Eredmények mentése (CSV)
save_hard_set: Gyűjtemény a nehéz rejtvényekből
hard_title: '{title}: a nehezek'
hard_set_saved: 'A nehéz rejtvények új gyűjteménybe kerültek, ide: {file}.'
play_hard_set: Játék a nehéz rejtvényekkel
set_not_saved: >-
  Az új gyűjteményt nem sikerült létrehozni. Ellenőrizd, hogy megvannak-e még benne a rejtvények,
  és írható-e a mappája.
earlier_games: Korábbi játékok
game_is_gone: A játék fájlját áthelyezték vagy törölték.
column_place: Helyezés
column_name: Név
column_score: Eredmény
