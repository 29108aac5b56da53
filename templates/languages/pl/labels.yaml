# Translated by a model, and not yet checked by a native speaker.
phrase: Powiedzenie
puzzle: Hasło
puzzles: Hasła
sheet: Karta
sheets: Karty
front: przód
back: tył
no_puzzle: Tu nie ma hasła
ruler: 100 mm w skali 1:1
default_title: Kręć i zgaduj
booklet: Zasady, tabele liter i rozwiązania
charts: Tabele liter
chart_key: hasło · ile razy · okienka
absent: brak
solutions: Rozwiązania
ending_in: Numery z końcówką {digit}
looking_up: Jak sprawdzać
look_up_letter: 'Litera: znajdź jej zakładkę na brzegu strony, a potem numer hasła. „3× 4 17 22” znaczy, że litera występuje trzy razy: w okienkach 4, 17 i 22. Nie czytaj więcej, niż trzeba.'
look_up_solution: 'Rozwiązanie: otwórz stronę z ostatnią cyfrą numeru hasła. Pozostałe hasła z tej karty są na innych stronach.'
look_up_marks: 'Czarny znacznik pod okienkiem oznacza literę. Kreskowany oznacza cyfrę lub znak interpunkcyjny: takie okienko otwórz od razu. Nigdy nie otwieraj okienka bez znacznika.'
codes: Kody kart
codes_help: 'Przed grą porównaj kod na etykiecie karty z tą listą. Jeśli się różnią, karta i te strony pochodzą z różnych wersji zestawu: wydrukuj je ponownie.'
mask: Szablony
mask_help: Wytnij każdy szablon i szczelinę w nim. Przesuwaj go po stronie, by widzieć tylko jedną pozycję.
mask_back: To jest tył szablonów.
called_letters: Podane litery
called_help: Skreślaj każdą podaną literę. Samogłoski są w kółkach i kosztują {price}.
score_pad: Tabela wyników
player: Gracz
round: Runda
total: Razem
rules: Zasady gry
rule_aim: Grają dwie lub trzy osoby. Wygrywa ta, która po rundzie {rounds} ma w banku najwięcej pieniędzy. Remis oznacza wspólną wygraną.
rule_start: Każdy kręci raz, a zaczyna ten, kto wylosuje najwięcej; remisujący kręcą ponownie. Kolejka przechodzi w lewo, podobnie jak rozpoczynanie kolejnych rund. Ogłoś kategorię.
rule_turn: W swojej kolejce kręcisz, kupujesz samogłoskę lub odgadujesz hasło. Grasz, aż stracisz kolejkę.
rule_spin: Gdy koło wskaże kwotę, podaj spółgłoskę. Jeśli jest w haśle, jej okienka się otwierają, a ty dostajesz tę kwotę za każde z nich.
rule_vowel: Samogłoska kosztuje {price}, bez względu na to, ile razy występuje. Płacisz pieniędzmi z tej rundy i nic na niej nie zarabiasz.
rule_clock: Masz {letter} s na podanie litery i {solve} s na podanie hasła.
rule_lose: Kolejkę tracisz, gdy podasz literę, której nie ma lub która już padła, niekupioną samogłoskę albo złe hasło, gdy minie czas oraz na polach „{lose_turn}” i „{bankrupt}”. Pole „{bankrupt}” zabiera też pieniądze z tej rundy.
rule_token: 'Pole „{free_spin}” daje ci żeton, jeśli jakiś został (w grze: {tokens}), i grasz dalej. Gdy tracisz kolejkę, możesz oddać żeton i zakręcić ponownie.'
rule_no_tokens: W tej grze nie ma żetonów. Po polu „{free_spin}” po prostu grasz dalej.
rule_token_saves: Żeton zwraca to, co właśnie zabrało pole „{bankrupt}”.
rule_token_saves_not: Nie zwraca on tego, co zabrało pole „{bankrupt}”.
rule_tokens_kept: Żetony przechodzą na kolejne rundy.
rule_tokens_returned: Po każdej rundzie żetony wracają do pudełka.
rule_solve: Odgadnięcie hasła kończy rundę. Kto je odgadł, wpłaca do banku swoje pieniądze z rundy, co najmniej {minimum}. Pozostali swoje tracą.
rule_give_up: Jeśli nikt nie ma pomysłu, poddajcie rundę. Nikt nic nie zyskuje.
rule_wheel: '{rounds}: koło z polami od {least} do {most}.'
round_onwards: Od rundy {round}
table_covers: Zamknij wszystkie okienka, zanim włożysz lub odwrócisz kartę.
table_jobs: Bankier wypłaca pieniądze w trakcie rundy i odbiera je tym, którzy nie odgadli hasła. Prowadzący sprawdza każdą literę, otwiera jej okienka i ją skreśla. Obie osoby mogą też grać.
table_say_so: Zapowiedz, że oddajesz żeton lub że odgadujesz hasło.
bankrupt: Bankrut
lose_turn: Strata kolejki
free_spin: Dodatkowy obrót
boards: Tablice
host_cards: Ściągi prowadzącego
kit: Zrób własną grę
kit_needs: >-
  Potrzebujesz nożyka, stalowej linijki, maty do cięcia, kleju, masy mocującej, ołówka i spinacza.
  Nożyk jest tylko dla dorosłych.
frame: Ramka
kit_cut: Nie przycinaj strony z ramką. Wytnij wcięcie u góry, białą etykietę i wszystkie białe szczeliny. Potem przetnij ciągłe linie każdej numerowanej klapki, ale nie linię przerywaną u jej góry.
kit_fold: 'Każdą przerywaną linię naciśnij grzbietem nożyka. Szczelina to miejsce na palec: podważ tam klapkę i odegnij ją do końca.'
kit_stops: Wytnij wcięcie w podkładce. Wytnij ograniczniki i sklej je parami. Przyklej dwie pary tuż przy lewej krawędzi ciemnego pola, dwie przy prawej i dwie przy dolnej.
kit_glue: Posmaruj klejem tylko ograniczniki i połóż na nich ramkę, równo z brzegami podkładki. Powstanie kieszeń otwarta od góry.
kit_load: Wytnij osłonę. Połóż ją na karcie, nie czytając karty, wsuń obie do kieszeni, a potem chwyć osłonę przy wcięciu i wyciągnij. Wsuń ją z powrotem, zanim odwrócisz kartę.
kit_shut: Po rundzie zamknij otwarte klapki. Przytrzymaj każdą odrobiną masy mocującej na bocznym nacięciu.
kit_wheel: Połóż koło płasko. Postaw ołówek na jego środku, wewnątrz spinacza, i pstryknij spinacz. Jeśli stanie na linii, zakręć ponownie. Wytnij pieniądze i żetony.
cut: przetnij
fold: zagnij
cut_out: wytnij
backing: Podkładka
stops: Ograniczniki
shield: Osłona
wheel: Koło
money: Pieniądze
tokens: Żetony
calibration: Dopasuj do swojej ramki
measure_help: Połóż oryginalną kartę wierzchem do góry, tak by jedno hasło stało prosto. Zmierz każdy odcinek w milimetrach i wpisz go do wzoru na następnej stronie. Wsuń kartę do ramki i obrysuj ołówkiem kilka otwartych okienek, by zobaczyć, gdzie wypadają.
measure_pitch: Aby poznać rozstaw, zmierz odległość od lewej krawędzi pierwszego okienka do lewej krawędzi ostatniego i podziel ją przez liczbę odstępów. To dużo dokładniejsze niż pomiar jednego odstępu.
fill_in: Wzór twojej tablicy
fill_in_help: 'Przepisz to do pliku my-frame.yaml obok zestawu, a w zestawie wpisz „board: my-frame.yaml”. Ułamki zapisuj z kropką. Obecne wartości są po prawej. Potem ponownie utwórz kalibrację i sprawdź w ramce jej kartę z siatką.'
grid_help: 'Każda kratka podaje swój lewy górny róg w mm: w poziomie, potem w pionie.'
target: Zgranie przodu z tyłem
target_front: Wydrukuj tę kartkę dwustronnie, dokładnie tak jak karty. Potem przeczytaj tył.
target_back: 'Trzymaj kartkę prosto pod światło, tą stroną do siebie. Odczytaj, gdzie krzyżyk z przodu wypada na obu skalach: X w poziomie, Y w pionie. Dodaj wyniki do przesunięcia poniżej i utwórz pliki z tą sumą.'
refeed: Test druku dwustronnego
refeed_front: Wydrukuj przody. Włóż obie kartki z powrotem do drukarki jako jeden stos, bez przekładania, i zapamiętaj jego ułożenie. Potem wydrukuj tyły.
refeed_leaf: Kartka {number}, {side}
refeed_top: Ta krawędź jest górą po obu stronach
refeed_same_side: Jeśli oba wydruki są na jednej stronie, odwróć stos przy wkładaniu.
refeed_upside_down: Jeśli strzałki wskazują przeciwne krawędzie, włóż stos drugim końcem.
refeed_order: Jeśli strony mają różne numery, drukuj tyły w odwrotnej kolejności.
refeed_done: Gdy wszystko się zgadza, zrób tak samo z pozostałymi plikami.
report: Korekta autorska
report_spoils: Ten raport zdradza wszystko. Zawiera każde rozwiązanie, więc nie pokazuj go graczom.
letter_frequencies: Częstość liter w procentach
this_set: ten zestaw
the_language: język
categories: Kategorie
other_categories: Pozostałe
lengths: Długość w literach
difficulty: Trudność
rating: 'Trudność {difficulty} · kolejki: {turns}'
worksheets: Karty pracy
name: Imię
answer_key: Odpowiedzi
pads: Notesy
called_help_no_buying: Skreślaj każdą podaną literę. Samogłoski są w kółkach.
kit_spin: Połóż koło płasko. Postaw ołówek na jego środku, wewnątrz spinacza, i pstryknij spinacz. Jeśli stanie na linii, zakręć ponownie.
look_up_accent: 'Wpisz literę z nawiasu: „5({letter})” znaczy, że w okienku 5 jest {letter}.'
look_up_marks_open: 'Czarny znacznik pod okienkiem oznacza, że kryje ono coś do odgadnięcia. Kreskowany oznacza znak widoczny od początku: takie okienko otwórz od razu. Nigdy nie otwieraj okienka bez znacznika.'
rule_players:
  one: To gra dla {count} gracza lub drużyny.
  few: To gra dla {count} graczy lub drużyn.
  many: To gra dla {count} graczy lub drużyn.
  other: To gra dla {count} graczy lub drużyn.
rule_alone: Grasz w pojedynkę. Sprawdź, ile zdołasz wygrać do końca rundy {rounds}.
rule_win: Wygrywa ten, kto po rundzie {rounds} ma w banku najwięcej pieniędzy. Remis oznacza wspólną wygraną.
rule_win_points: Wygrywa ten, kto po rundzie {rounds} ma najwięcej punktów. Remis oznacza wspólną wygraną.
rule_category: Na początku każdej rundy ogłoś kategorię.
rule_turn_no_buying: W swojej kolejce kręcisz lub odgadujesz hasło. Grasz, aż stracisz kolejkę.
rule_turn_once: 'W swojej kolejce kręcisz, kupujesz samogłoskę lub odgadujesz hasło. Po podaniu litery nie możesz już w tej kolejce kręcić: kup samogłoskę, odgadnij hasło lub spasuj.'
rule_turn_once_no_buying: 'W swojej kolejce kręcisz lub odgadujesz hasło. Masz jedną literę na kolejkę: po niej odgadnij hasło lub spasuj.'
rule_spin_points: Gdy koło wskaże liczbę, podaj spółgłoskę. Jeśli jest w haśle, jej okienka się otwierają, a ty dostajesz tyle punktów za każde z nich.
rule_spin_any: 'Gdy koło wskaże kwotę, podaj dowolną literę: samogłoskę lub spółgłoskę. Jeśli jest w haśle, jej okienka się otwierają, a ty dostajesz tę kwotę za każde z nich.'
rule_spin_any_points: 'Gdy koło wskaże liczbę, podaj dowolną literę: samogłoskę lub spółgłoskę. Jeśli jest w haśle, jej okienka się otwierają, a ty dostajesz tyle punktów za każde z nich.'
rule_vowel_points: Samogłoska kosztuje {price}, bez względu na to, ile razy występuje. Płacisz punktami z tej rundy i nic za nią nie dostajesz.
rule_miss: Kolejkę tracisz, gdy podasz literę, której nie ma lub która już padła, gdy podasz złe hasło i gdy minie czas.
rule_unbought: Podanie samogłoski bez jej kupienia też kosztuje kolejkę.
rule_lose_turn: Pole „{lose_turn}” kończy twoją kolejkę.
rule_bankrupt: Pole „{bankrupt}” kończy twoją kolejkę i zabiera całą wygraną z tej rundy.
rule_solve_points: Odgadnięcie hasła kończy rundę. Kto je odgadł, zachowuje swoje punkty z rundy, co najmniej {minimum}. Pozostali swoje tracą.
rule_labels: 'Pole z napisem liczy się jak jego wartość: {wedges}.'
rule_digits: Cyfry też są ukryte. Podaje się je jak spółgłoski.
rule_open: Litery odkryte od początku liczą się jako podane.
table_jobs_points: Jedna osoba zapisuje wyniki. Prowadzący sprawdza każdą literę, otwiera jej okienka i ją skreśla. Obie osoby mogą też grać.
table_say: Zapowiedz, że odgadujesz hasło.
rule_schedule: 'Rozegrajcie po kolei te rundy, każdą z następnym hasłem:'
rule_start_toss_up: Kto wygrał ostatnią rundę „Kto pierwszy”, zaczyna najbliższą rundę z kołem. W innym razie zaczyna kolejna osoba po lewej; za pierwszym razem wszyscy kręcą i zaczyna ten, kto wylosuje najwięcej. Kolejka przechodzi w lewo.
wheel_round: Runda z kołem
toss_up: Kto pierwszy
rule_toss_up: Nikt nie kręci ani nie podaje liter. Prowadzący otwiera co sekundę jedno okienko i przerywa, gdy tylko ktoś zapuka w stół.
rule_toss_up_answer: Ten gracz ma {solve} s na jedną odpowiedź. Dobra daje nagrodę rundy. Po złej gracz odpada z tej rundy, a prowadzący otwiera dalej. Jeśli wszyscy odpadną lub nikt nie zna hasła, nikt nie wygrywa.
table_toss_up: Prowadzący czyta numery okienek z listy „{orders}”, na której nie ma liter. Bez ramki niegrający prowadzący wpisuje litery ze swojej ściągi.
toss_up_orders: 'Kto pierwszy: kolejność okienek'
toss_up_help: Znajdź numer hasła i otwieraj jego okienka po jednym, w tej kolejności.
hints: Podpowiedzi
speed_up: Szybka runda
rule_speed_up: Zaczynający kręci, aż koło wskaże wartość; inne pola nie działają. Dodaj premię podaną dla tej rundy. Każda spółgłoska daje teraz tę sumę za każde okienko i nikt już nie kręci.
rule_speed_up_turn: Każdy po kolei, od osoby, która kręciła, podaje jedną literę. Samogłoska nic nie kosztuje i nic nie daje. Jeśli twoja litera jest nowa i jest w haśle, masz {letter} s na jedną odpowiedź. Możesz też odpowiedzieć zamiast podawać literę. Jeśli nie odgadniesz hasła, kolejka przechodzi dalej.
rule_speed_up_tokens: Żetonów się nie używa.
bonus_round: Finał
rule_bonus: Gracz z najwyższym wynikiem gra sam. Przy remisie gra ten, kto jest pierwszy w tabeli wyników.
rule_bonus_open: 'Prowadzący najpierw odkrywa te litery: {letters}.'
rule_bonus_pick: 'Gracz podaje kolejne litery, wszystkie naraz, a prowadzący też je odkrywa. Spółgłoski: {consonants}. Samogłoski: {vowels}.'
rule_bonus_answer: Gracz ma {solve} s na dowolną liczbę odpowiedzi. Dobra daje nagrodę rundy.
table_bonus: Zanim ruszy czas, inny gracz sprawdza rozwiązanie, by oceniać odpowiedzi.
