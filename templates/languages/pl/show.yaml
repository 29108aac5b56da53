# Translated by a model, and not yet checked by a native speaker.
set_up: Przygotuj grę
teams: Drużyny
team: Drużyna {number}
add_team: Dodaj drużynę
add_bot: Dodaj bota
bot_easy: Łatwy
bot_normal: Średni
bot_hard: Trudny
remove: 'Usuń: {name}'
bad_name: Nadaj każdej drużynie inną nazwę, najwyżej 40 znaków.
rounds: Rundy
add_round: Dodaj rundę
rules: Zasady
rules_own: Jak w zestawie
rules_classic: Klasyczne
rules_deluxe: Rosnące stawki
rules_tv: Teleturniej
rules_classroom: Szkolne
no_such_puzzle: Ten zestaw ma hasła od {first} do {last}.
played: już grane
clock: Graj na czas
unfinished: 'Niedokończona gra: {who}, runda {number} z {rounds}.'
carry_on: Graj dalej
no_set: Nie można odczytać haseł. Otwórz je w edytorze, by poznać przyczynę.
one_screen: Jeden ekran
one_screen_help: Tablica i kilka przycisków. Rozwiązanie pozostaje ukryte.
two_windows: Dwa okna
two_windows_help: Przeciągnij tablicę na projektor, a ten pulpit zachowaj dla siebie.
window_blocked: Przeglądarka zablokowała okno tablicy. Zezwól tu na wyskakujące okna i spróbuj ponownie.
desk: Pulpit prowadzącego
booklet: Sprawdzaj litery
booklet_help: Do kartonowej ramki, zamiast książeczki.
phones: Telefony
phones_help: Drużyny zgłaszają się, kręcą i podają litery na telefonach.
phones_need_install: Aby grać z telefonami, zainstaluj Spinsheet na tym komputerze.
phones_failed: Ten komputer nie jest w sieci dostępnej dla telefonów. Gra działa też bez nich.
no_phone_yet: Żaden telefon się nie połączył. Telefony muszą być w tej samej sieci Wi-Fi co komputer, a zapora lub sieć szkolna może je blokować. Spróbuj hotspotu z telefonu albo graj bez telefonów.
scan_to_join: Zeskanuj, by dołączyć
let_phones_join: Podłącz telefony
phones_off: Odłącz telefony
desk_on_phone: Steruj grą z mojego telefonu
keep_code_secret: Ten kod daje dostęp do rozwiązań. Nie pokazuj go graczom.
your_name: Twoje imię
choose_team: Wybierz drużynę.
change_team: Zmień drużynę
cannot_join: Aby dołączyć, poproś prowadzącego o kod.
starts_soon: Gra zaraz się zacznie.
guest: Telefon {number}
spinning: '{player}: koło się kręci…'
paused: Pauza
took_back: Cofnięto ostatni ruch.
pause: Pauza
right: Dobrze
wrong: Źle
type_answer: Wpisz hasło
show_answer: Pokaż mi hasło
hide_answer: Ukryj hasło
real_wheel: Prawdziwe koło
real_wheel_help: Co wskazało twoje koło?
corrections: Wynik i kolejka
amount: Kwota
give_turn: Przekaż kolejkę
next_round: Następna runda
next_puzzle: Następne hasło
results: Wyniki
next_game: Następna gra
new_game: Nowa gra
more: Więcej
close: Zamknij
sound: Dźwięk
click_for_sound: Kliknij, by włączyć dźwięk
full_screen: Pełny ekran
connection_lost: Utracono połączenie. Ponawiam próbę…
not_kept: Ta przeglądarka nie może zachować gry. Nie zamykaj tej strony.
