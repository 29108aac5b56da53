# Translated by a model, and not yet checked by a native speaker.
set_up: Pregătește jocul
teams: Echipe
team: Echipa {number}
add_team: Adaugă o echipă
add_bot: Adaugă un jucător virtual
bot_easy: Ușor
bot_normal: Normal
bot_hard: Greu
remove: "Elimină: {name}"
bad_name: Dă fiecărei echipe alt nume, de cel mult 40 de caractere.
rounds: Runde
add_round: Adaugă o rundă
rules: Reguli
rules_own: Ca în set
rules_classic: Clasice
rules_deluxe: De lux
rules_tv: Televiziune
rules_classroom: La clasă
no_such_puzzle: Acest set are enigmele de la {first} la {last}.
played: jucată deja
clock: Joacă contra cronometru
unfinished: "Un joc este neterminat: {who}, runda {number} din {rounds}."
carry_on: Continuă
no_set: Enigmele nu pot fi citite. Deschide-le în editor ca să vezi de ce.
one_screen: Un ecran
one_screen_help: Panoul și câteva butoane. Soluția rămâne ascunsă.
two_windows: Două ferestre
two_windows_help: Trage panoul pe proiector și păstrează acest pupitru pentru tine.
window_blocked: >-
  Browserul a blocat fereastra panoului. Permite ferestrele pop-up și încearcă din nou.
desk: Pupitrul prezentatorului
booklet: Caută litere
booklet_help: Pentru o ramă de carton, în locul broșurii.
phones: Telefoane
phones_help: Echipele apasă, învârt și cer litere de pe telefon.
phones_need_install: Pentru a juca cu telefoane, Spinsheet trebuie instalat pe acest calculator.
phones_failed: >-
  Acest calculator nu e într-o rețea accesibilă telefoanelor. Jocul merge și fără ele.
no_phone_yet: >-
  Nu s-a conectat niciun telefon. Ele trebuie să fie pe același Wi-Fi cu acest calculator, iar un
  firewall sau rețeaua unei școli le poate bloca. Încearcă hotspotul unui telefon sau joacă fără
  telefoane.
scan_to_join: Scanează ca să intri
let_phones_join: Conectează telefoane
phones_off: Renunță la telefoane
desk_on_phone: Controlează jocul de pe telefonul meu
keep_code_secret: Acest cod dă soluțiile. Nu-l arăta niciunui jucător.
your_name: Numele tău
choose_team: Alege-ți echipa.
change_team: Schimbă echipa
cannot_join: Ca să intri, roagă prezentatorul să arate codul.
starts_soon: Jocul începe imediat.
guest: Telefonul {number}
spinning: "{player} învârte…"
paused: În pauză
took_back: Ultima mutare a fost anulată.
pause: Pauză
right: Corect
wrong: Greșit
type_answer: Scrie soluția
show_answer: Arată-mi soluția
hide_answer: Ascunde soluția
real_wheel: Roată reală
real_wheel_help: Unde s-a oprit roata ta?
corrections: Scor și rând
amount: Sumă
give_turn: Dă rândul
next_round: Runda următoare
next_puzzle: Enigma următoare
results: Rezultate
next_game: Jocul următor
new_game: Joc nou
more: Mai mult
close: Închide
sound: Sunet
click_for_sound: Clic pentru sunet
full_screen: Ecran complet
connection_lost: Conexiunea s-a pierdut. Se reîncearcă…
not_kept: Acest browser nu poate păstra jocul. Lasă pagina deschisă.
