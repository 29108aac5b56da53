# Translated by a model, and not yet checked by a native speaker.
set_up: A játék beállítása
teams: Csapatok
team: "{number}. csapat"
add_team: Új csapat
add_bot: Új gépi játékos
bot_easy: Könnyű
bot_normal: Közepes
bot_hard: Nehéz
remove: "{name} törlése"
bad_name: Adj minden csapatnak saját, legfeljebb 40 karakteres nevet.
rounds: Fordulók
add_round: Új forduló
rules: Szabályok
rules_own: A gyűjtemény szerint
rules_classic: Klasszikus
rules_deluxe: Deluxe
rules_tv: Tévé
rules_classroom: Tanóra
no_such_puzzle: "A gyűjtemény rejtvényei: {first}–{last}."
played: már volt
clock: Játék időre
unfinished: "Egy játék félbemaradt: {who}, {number}. forduló ({rounds} közül)."
carry_on: Folytatás
no_set: A rejtvények nem olvashatók. Nyisd meg őket a szerkesztőben, hogy lásd, miért.
one_screen: Egy képernyő
one_screen_help: A tábla néhány gombbal. A megfejtés sosem látszik.
two_windows: Két ablak
two_windows_help: Húzd a táblát a kivetítőre, ezt a pultot pedig tartsd meg magadnak.
window_blocked: >-
  A böngésző letiltotta a tábla ablakát. Engedélyezd itt a felugró ablakokat, és próbáld újra.
desk: Játékvezetői pult
booklet: Betűk kikeresése
booklet_help: Kartonkerethez, a füzet helyett.
phones: Telefonok
phones_help: A csapatok a saját telefonjukon jeleznek, pörgetnek és mondanak betűt.
phones_need_install: A telefonos játékhoz a Spinsheetet telepíteni kell erre a számítógépre.
phones_failed: >-
  Ez a gép nincs olyan hálózaton, amelyet a telefonok elérnek. A játék nélkülük is működik.
no_phone_yet: >-
  Még egy telefon sem csatlakozott. A telefonoknak ugyanazon a wifin kell lenniük, mint ennek a
  gépnek, és a tűzfal vagy az iskolai hálózat letilthatja őket. Próbáld egy telefon hotspotjával,
  vagy játsszatok telefon nélkül.
scan_to_join: Olvasd be, és csatlakozz!
let_phones_join: Telefonok engedélyezése
phones_off: Játék telefonok nélkül
desk_on_phone: A játék irányítása a telefonomról
keep_code_secret: Ez a kód elárulja a megfejtéseket. Egy játékos se lássa!
your_name: A neved
choose_team: Válassz csapatot!
change_team: Csapatváltás
cannot_join: A csatlakozáshoz kérd a kódot a játékvezetőtől.
starts_soon: Mindjárt kezdődik a játék.
guest: "{number}. telefon"
spinning: "{player} pörget…"
paused: Szünet
took_back: Az utolsó lépés visszavonva.
pause: Szünet
right: Helyes
wrong: Téves
type_answer: Megfejtés beírása
show_answer: Mutasd a megfejtést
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
not_kept: Ez a böngésző nem tudja menteni a játékot. Hagyd nyitva az oldalt.
