# Translated by a model, and not yet checked by a native speaker.
set_up: Priprema igre
teams: Ekipe
team: Ekipa {number}
add_team: Dodaj ekipu
add_bot: Dodaj računalnog igrača
bot_easy: Početnik
bot_normal: Iskusan
bot_hard: Majstor
remove: 'Ukloni: {name}'
bad_name: Svakoj ekipi dajte drukčije ime, od najviše 40 znakova.
rounds: Runde
add_round: Dodaj rundu
rules: Pravila
rules_own: Kao u kompletu
rules_classic: Klasična
rules_deluxe: Sve veći ulozi
rules_tv: Televizijska
rules_classroom: Za razred
no_such_puzzle: Ovaj komplet ima zagonetke od {first} do {last}.
played: već igrana
clock: Igra na vrijeme
unfinished: 'Nedovršena igra: {who}, runda {number} od {rounds}.'
carry_on: Nastavi
no_set: Zagonetke se ne mogu učitati. Otvorite ih u uređivaču da vidite zašto.
one_screen: Jedan zaslon
one_screen_help: Ploča i nekoliko gumba. Rješenje ostaje skriveno.
two_windows: Dva prozora
two_windows_help: Ploču povucite na projektor, a ovaj pult zadržite za sebe.
window_blocked: Preglednik je blokirao prozor s pločom. Dopustite ovdje skočne prozore i pokušajte ponovno.
desk: Voditeljski pult
booklet: Provjera slova
booklet_help: Za kartonski okvir, umjesto knjižice.
phones: Mobiteli
phones_help: Ekipe se javljaju, vrte i pogađaju na svojim mobitelima.
phones_need_install: Za igru s mobitelima Spinsheet mora biti instaliran na ovom računalu.
phones_failed: Ovo računalo nije na mreži dostupnoj mobitelima. Igra radi i bez njih.
no_phone_yet: Nijedan se mobitel nije povezao. Mobiteli moraju biti na istoj Wi-Fi mreži kao računalo, a vatrozid ili školska mreža mogu ih blokirati. Pokušajte s pristupnom točkom na mobitelu ili igrajte bez mobitela.
scan_to_join: Skenirajte za ulazak
let_phones_join: Poveži mobitele
phones_off: Isključi mobitele
desk_on_phone: Upravljaj igrom s mog mobitela
keep_code_secret: Ovaj kod otkriva rješenja. Ne pokazujte ga igračima.
your_name: Vaše ime
choose_team: Odaberite ekipu.
change_team: Promijeni ekipu
cannot_join: Za ulazak zamolite voditelja da pokaže kod.
starts_soon: Igra uskoro počinje.
guest: Mobitel {number}
spinning: '{player}: kolo se vrti…'
paused: Pauza
took_back: Zadnji je potez poništen.
pause: Pauza
right: Točno
wrong: Netočno
type_answer: Upiši rješenje
show_answer: Pokaži mi rješenje
hide_answer: Sakrij rješenje
real_wheel: Pravo kolo
real_wheel_help: Gdje je vaše kolo stalo?
corrections: Rezultat i potez
amount: Iznos
give_turn: Dodijeli potez
next_round: Sljedeća runda
next_puzzle: Sljedeća zagonetka
results: Rezultati
next_game: Sljedeća igra
new_game: Nova igra
more: Više
close: Zatvori
sound: Zvuk
click_for_sound: Kliknite za zvuk
full_screen: Cijeli zaslon
connection_lost: Veza je prekinuta. Pokušavamo ponovno…
not_kept: Ovaj preglednik ne može sačuvati igru. Ostavite stranicu otvorenom.
