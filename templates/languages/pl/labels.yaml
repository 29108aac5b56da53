# Translated by a model, and not yet checked by a native speaker.
phrase: Powiedzenie
puzzle: Hasło
puzzle_number: Hasło {number}
puzzles: Hasła
sheet: Karta
sheet_number: Karta {number}
sheets: Karty
edition: Wydanie {edition}
front: przód
back: tył
one_sided_card: 'karta {number} z 2: wytnij i używaj osobno'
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
look_up_letter: >-
  Aby sprawdzić literę, znajdź ją na brzegu strony, a potem poszukaj numeru hasła. „3× 4 17
  22” znaczy, że litera występuje trzy razy: w okienkach 4, 17 i 22. Czytaj tylko ten wiersz.
look_up_solution: >-
  Aby sprawdzić rozwiązanie, otwórz stronę z ostatnią cyfrą numeru hasła. Pozostałe hasła
  z tej karty są na innych stronach.
look_up_marks: >-
  Czarny znacznik pod okienkiem oznacza literę. Kreskowany oznacza cyfrę lub znak interpunkcyjny:
  takie okienko otwórz od razu. Nigdy nie otwieraj okienka bez znacznika.
codes: Kody kart
codes_help: >-
  Przed grą porównaj kod na karcie lub tablicy z tą listą. Jeśli się różnią, wydruki pochodzą
  z różnych wersji haseł: wydrukuj je ponownie.
mask: Paski do czytania
mask_help: >-
  Wytnij każdy pasek i szczelinę w nim. Przesuwaj go po stronie, by widzieć tylko jeden wiersz.
mask_back: To jest tył pasków do czytania.
called_letters: Podane litery
called_help: Skreślaj każdą podaną literę. Samogłoski są w kółkach i kosztują {price}.
score_pad: Tabela wyników
player: Gracz
round: Runda
round_number: Runda {number}
total: Razem
rules: Zasady gry
rule_goal: >-
  Za numerowanymi okienkami kryje się słowo lub wyrażenie, a znacie tylko jego kategorię.
  Kręćcie kołem, podawajcie litery i starajcie się odgadnąć hasło przed innymi.
rule_aim: >-
  Grają dwie lub trzy osoby. Wygrywa ta, która po rundzie {rounds} ma najwięcej pieniędzy.
  Remis oznacza wspólną wygraną.
setting_up: Przygotowanie
setup_money: 'Każdy zaczyna od zera. Banknoty nie są konieczne: bankier może liczyć na kartce.'
setup_tokens: Za żetony mogą służyć monety lub guziki.
setup_frame: >-
  Z ramką: wsuń kartę, nie czytając jej. Na etykiecie widać numer i kategorię hasła. Karta
  ma cztery hasła, po jednym na rundę: do drugiego obróć ją do góry nogami, do trzeciego na
  drugą stronę, a do czwartego znów do góry nogami.
setup_frame_one_sided: >-
  Z ramką: wsuń kartę, nie czytając jej. Na etykiecie widać numer i kategorię hasła. Jedna
  runda to jedno hasło: do drugiego obróć kartę do góry nogami, a do trzeciego i czwartego
  weź następną.
setup_boards: >-
  Bez ramki: połóż wydrukowaną tablicę tak, by wszyscy ją widzieli, w każdej rundzie nową.
  Numerowane kratki to okienka: zamiast je otwierać, wpisuj w nie litery.
rule_start: >-
  Każdy kręci raz, a zaczyna ten, kto wylosuje najwięcej; remisujący kręcą ponownie. Gra toczy
  się zgodnie z ruchem wskazówek zegara. Nową rundę zaczyna osoba po lewej od tej, która zaczynała
  poprzednią. Przed rundą odczytaj kategorię.
a_turn: Twoja kolejka
rule_turn: >-
  W swojej kolejce kręcisz, kupujesz samogłoskę lub odgadujesz hasło. Grasz, aż stracisz kolejkę.
rule_spin: >-
  Gdy koło wskaże kwotę, podaj spółgłoskę. Jeśli jest w haśle, prowadzący otwiera jej okienka,
  a ty dostajesz tę kwotę za każde z nich.
rule_vowel: >-
  Samogłoska kosztuje {price}, bez względu na to, ile razy występuje. Płacisz pieniędzmi z
  tej rundy i nic na niej nie zarabiasz.
rule_clock: Masz {letter} s na podanie litery i {solve} s na podanie hasła.
rule_lose: >-
  Tracisz kolejkę, gdy podasz literę, której nie ma lub która już padła, podasz samogłoskę
  bez kupowania, źle odgadniesz hasło, przekroczysz czas albo trafisz na pole „{lose_turn}”
  lub „{bankrupt}”. Pole „{bankrupt}” zabiera też pieniądze z tej rundy.
rule_token: >-
  Pole „{free_spin}” daje ci żeton, jeśli jakiś został (w grze: {tokens}), i grasz dalej.
  Gdy tracisz kolejkę, możesz oddać żeton i zakręcić ponownie.
rule_no_tokens: W tej grze nie ma żetonów. Po polu „{free_spin}” po prostu grasz dalej.
rule_token_saves: Żeton zwraca pieniądze stracone przed chwilą na polu „{bankrupt}”.
rule_token_saves_not: Żeton nie zwraca pieniędzy straconych na polu „{bankrupt}”.
rule_tokens_kept: Żetony przechodzą na kolejne rundy.
rule_tokens_returned: Po każdej rundzie żetony wracają do pudełka.
an_example: Przykład
example_spin: >-
  Ola losuje {amount} i podaje {consonant}. Prowadzący sprawdza literę {consonant} dla tego
  hasła: występuje dwa razy, więc otwiera oba okienka. Ola ma teraz {total}.
example_vowel: >-
  Ola kupuje samogłoskę {vowel} za {price} i zostaje jej {rest}. Litera występuje raz, więc
  Ola gra dalej.
example_miss: Ola kręci znowu i podaje literę, której nie ma w haśle, więc kolej na następną osobę.
example_pass: Ola nie zna jeszcze hasła i pasuje, więc kolej na następną osobę.
the_end: Odgadywanie i wygrana
rule_check_answer: >-
  Aby odgadnąć hasło, powiedz je całe na głos. Prowadzący po cichu sprawdza kolejne brakujące
  litery i przerywa przy pierwszej, która się nie zgadza. Dzięki temu nikt nie widzi rozwiązania,
  a za pomyłkę tracisz tylko kolejkę.
rule_solve: >-
  Odgadnięcie hasła kończy rundę. Kto je odgadł, zachowuje wygraną z tej rundy (co najmniej
  {minimum}) i wpisuje ją do tabeli wyników. Pozostali oddają swoje pieniądze z rundy.
rule_give_up: Jeśli nikt nie ma pomysłu, poddajcie rundę. Nikt nic nie zyskuje.
rule_end: >-
  Gra kończy się po rundzie {rounds}. Zsumujcie wygrane każdego gracza, by wyłonić zwycięzcę.
rule_wheel: '{rounds}: koło z polami od {least} do {most}.'
round_onwards: Od rundy {round}
table_covers: Zamknij wszystkie okienka, zanim włożysz lub odwrócisz kartę.
table_jobs: >-
  Wybierzcie prowadzącego i bankiera; obaj mogą też grać. Prowadzący sprawdza każdą literę,
  otwiera jej okienka i skreśla ją w części „Podane litery”. Bankier wypłaca pieniądze w trakcie
  rundy, a po niej odbiera je tym, którzy nie odgadli hasła.
table_say_so: Zapowiedz, że oddajesz żeton lub że odgadujesz hasło.
table_host: Prowadzący, który nie gra, może po prostu zajrzeć do części „Rozwiązania”.
bankrupt: Bankrut
lose_turn: Strata kolejki
prize: Nagroda
free_spin: Dodatkowy obrót
boards: Tablice
host_cards: Ściągi prowadzącego
kit: Zrób własną grę
kit_needs: >-
  Potrzebujesz nożyka, stalowej linijki, maty do cięcia, kleju, masy mocującej, ołówka i spinacza.
  Nożyk jest tylko dla dorosłych.
kit_paper: >-
  Drukuj jednostronnie, w rzeczywistym rozmiarze. Strony {first}–{last} na kartonie co najmniej
  160 g/m², resztę na zwykłym papierze.
kit_work: 'Liczba klapek w ramce: {flaps}, liczba cięć: {cuts}. Zajmie to około {minutes} min.'
frame: Ramka
kit_cut: >-
  Nie przycinaj strony z ramką. Wytnij wcięcie u góry, białą etykietę i wszystkie białe szczeliny.
  Potem przetnij ciągłe linie każdej numerowanej klapki, ale nie linię przerywaną u jej góry.
kit_fold: >-
  Każdą przerywaną linię naciśnij grzbietem nożyka. Szczelina to miejsce na palec: podważ
  tam klapkę i odegnij ją do końca.
kit_stops: >-
  Wytnij wcięcie w podkładce. Wytnij ograniczniki i sklej je parami. Przyklej dwie pary tuż
  przy lewej krawędzi ciemnego pola, dwie przy prawej i dwie przy dolnej.
kit_glue: >-
  Posmaruj klejem tylko ograniczniki i połóż na nich ramkę, równo z brzegami podkładki. Powstanie
  kieszeń otwarta od góry.
kit_load: >-
  Wytnij osłonę. Połóż ją na karcie, nie czytając karty, wsuń obie do kieszeni, a potem chwyć
  osłonę przy wcięciu i wyciągnij. Wsuń ją z powrotem, zanim odwrócisz kartę.
kit_shut: >-
  Po rundzie zamknij otwarte klapki. Przytrzymaj każdą odrobiną masy mocującej na bocznym
  nacięciu.
kit_wheel: >-
  Połóż koło płasko. Postaw ołówek na jego środku, wewnątrz spinacza, i pstryknij spinacz.
  Jeśli stanie na linii, zakręć ponownie. Wytnij pieniądze i żetony.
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
measure_help: >-
  Połóż oryginalną kartę wierzchem do góry, tak by jedno hasło stało prosto. Zmierz każdy
  odcinek w milimetrach i wpisz go do wzoru na następnej stronie. Wsuń kartę do ramki i obrysuj
  ołówkiem kilka otwartych okienek, by zobaczyć, gdzie wypadają.
measure_pitch: >-
  Aby poznać rozstaw, zmierz odległość od lewej krawędzi pierwszego okienka do lewej krawędzi
  ostatniego i podziel ją przez liczbę odstępów. To dużo dokładniejsze niż pomiar jednego
  odstępu.
fill_in: Wzór twojej tablicy
fill_in_help: >-
  Przepisz to do pliku my-frame.yaml obok zestawu, a w zestawie wpisz „board: my-frame.yaml”.
  Ułamki zapisuj z kropką. Obecne wartości są po prawej. Potem utwórz te strony ponownie i
  przymierz do ramki kartę z siatką.
grid_help: 'Każda kratka podaje swój lewy górny róg w mm: w poziomie, potem w pionie.'
target: Zgranie przodu z tyłem
target_front: >-
  Wydrukuj tę i następną stronę na jednej kartce, dokładnie tak jak karty z hasłami. Potem
  przeczytaj tył.
target_back: >-
  Trzymaj kartkę prosto pod światło, tą stroną do siebie. Odczytaj, gdzie krzyżyk z przodu
  wypada na obu skalach: X w poziomie, Y w pionie. Dodaj wyniki do przesunięcia poniżej i
  utwórz pliki z tą sumą.
refeed: Test druku dwustronnego
refeed_front: >-
  Wydrukuj przody. Włóż obie kartki z powrotem do drukarki jako jeden stos, bez przekładania,
  i zapamiętaj jego ułożenie. Potem wydrukuj tyły.
refeed_leaf: Kartka {number}, {side}
refeed_top: Ta krawędź jest górą po obu stronach
refeed_same_side: Jeśli oba wydruki są na jednej stronie, odwróć stos przy wkładaniu.
refeed_upside_down: Jeśli strzałki wskazują przeciwne krawędzie, włóż stos drugim końcem.
refeed_order: Jeśli strony mają różne numery, drukuj tyły w odwrotnej kolejności.
refeed_done: Gdy wszystko się zgadza, zrób tak samo z pozostałymi plikami.
report: Przegląd haseł
report_spoils: Ten przegląd zawiera wszystkie rozwiązania, więc nie pokazuj go graczom.
letter_frequencies: Częstość liter w procentach
this_set: ten zestaw
the_language: język
categories: Kategorie
other_categories: Pozostałe
lengths: Długość w literach
difficulty: Trudność
rating: 'Trudność {difficulty} · kolejki: {turns}'
warning_giveaway: to hasło jest za łatwe
warning_slog: to hasło jest za trudne
warning_lopsided_sheet: to hasło jest dużo trudniejsze od innego na tej karcie
warning_uneven_sheets: niektóre karty są dużo trudniejsze od innych
warning_short_sheet: ostatnia karta ma mniej niż cztery hasła
warning_no_word_list: nie sprawdzono pisowni, bo brak słownika dla tego języka
warning_low_contrast: niektóre kolory motywu utrudniają czytanie
warning_not_utf8: plik nie jest zapisany jako UTF-8, więc sprawdź litery ze znakami diakrytycznymi
worksheets: Karty pracy
name: Imię
answer_key: Odpowiedzi
pads: Notesy
called_help_no_buying: Skreślaj każdą podaną literę. Samogłoski są w kółkach.
kit_spin: >-
  Połóż koło płasko. Postaw ołówek na jego środku, wewnątrz spinacza, i pstryknij spinacz.
  Jeśli stanie na linii, zakręć ponownie.
look_up_accent: 'Wpisz literę z nawiasu: „5({letter})” znaczy, że w okienku 5 jest {letter}.'
look_up_marks_open: >-
  Czarny znacznik pod okienkiem oznacza, że kryje ono coś do odgadnięcia. Kreskowany oznacza
  znak widoczny od początku: takie okienko otwórz od razu. Nigdy nie otwieraj okienka bez
  znacznika.
rule_players:
  one: To gra dla {count} gracza lub drużyny.
  few: To gra dla {count} graczy lub drużyn.
  many: To gra dla {count} graczy lub drużyn.
  other: To gra dla {count} graczy lub drużyn.
rule_alone: Grasz w pojedynkę. Sprawdź, ile zdołasz wygrać do końca rundy {rounds}.
rule_win: >-
  Wygrywa ten, kto po rundzie {rounds} ma najwięcej pieniędzy. Remis oznacza wspólną wygraną.
rule_win_points: >-
  Wygrywa ten, kto po rundzie {rounds} ma najwięcej punktów. Remis oznacza wspólną wygraną.
rule_category: Na początku każdej rundy ogłoś kategorię.
rule_turn_no_buying: W swojej kolejce kręcisz lub odgadujesz hasło. Grasz, aż stracisz kolejkę.
rule_turn_once: >-
  W swojej kolejce kręcisz, kupujesz samogłoskę lub odgadujesz hasło. Po podaniu litery nie
  możesz już w tej kolejce kręcić: kup samogłoskę, odgadnij hasło lub spasuj.
rule_turn_once_no_buying: >-
  W swojej kolejce kręcisz lub odgadujesz hasło. Masz jedną literę na kolejkę: po niej odgadnij
  hasło lub spasuj.
rule_spin_points: >-
  Gdy koło wskaże liczbę, podaj spółgłoskę. Jeśli jest w haśle, prowadzący otwiera jej okienka,
  a ty dostajesz tyle punktów za każde z nich.
rule_spin_any: >-
  Gdy koło wskaże kwotę, podaj dowolną literę: samogłoskę lub spółgłoskę. Jeśli jest w haśle,
  jej okienka się otwierają, a ty dostajesz tę kwotę za każde z nich.
rule_spin_any_points: >-
  Gdy koło wskaże liczbę, podaj dowolną literę: samogłoskę lub spółgłoskę. Jeśli jest w haśle,
  jej okienka się otwierają, a ty dostajesz tyle punktów za każde z nich.
rule_vowel_points: >-
  Samogłoska kosztuje {price}, bez względu na to, ile razy występuje. Płacisz punktami z tej
  rundy i nic za nią nie dostajesz.
rule_miss: >-
  Kolejkę tracisz, gdy podasz literę, której nie ma lub która już padła, gdy podasz złe hasło
  i gdy minie czas.
rule_unbought: Podanie samogłoski bez jej kupienia też kosztuje kolejkę.
rule_lose_turn: Pole „{lose_turn}” kończy twoją kolejkę.
rule_bankrupt: Pole „{bankrupt}” kończy twoją kolejkę i zabiera całą wygraną z tej rundy.
rule_solve_points: >-
  Odgadnięcie hasła kończy rundę. Kto je odgadł, zachowuje swoje punkty z rundy, co najmniej
  {minimum}. Pozostali swoje tracą.
rule_labels: 'Pole z napisem liczy się jak jego wartość: {wedges}.'
rule_digits: Cyfry też są ukryte. Podaje się je jak spółgłoski.
rule_open: Litery odkryte od początku liczą się jako podane.
before_and_after: Przed i po
rule_before_and_after: W kategorii „{category}” koniec jednego wyrażenia jest początkiem drugiego.
before_and_after_example: Na przykład CZARNA KAWA i KAWA NA ŁAWĘ dają CZARNA KAWA NA ŁAWĘ.
table_jobs_points: >-
  Wybierzcie prowadzącego i osobę do zapisywania wyników; oboje mogą też grać. Prowadzący
  sprawdza każdą literę, otwiera jej okienka i skreśla ją w części „Podane litery”.
table_say: Zapowiedz, że odgadujesz hasło.
rule_schedule: 'Rozegrajcie po kolei te rundy, każdą z następnym hasłem:'
rule_start_toss_up: >-
  Kto wygrał ostatnią rundę „Kto pierwszy”, zaczyna najbliższą rundę z kołem. W innym razie
  zaczyna osoba po lewej od tej, która zaczynała poprzednio. Za pierwszym razem wszyscy kręcą
  i zaczyna ten, kto wylosuje najwięcej. Gra toczy się zgodnie z ruchem wskazówek zegara.
wheel_round: Runda z kołem
toss_up: Kto pierwszy
rule_toss_up: >-
  Nikt nie kręci ani nie podaje liter. Prowadzący otwiera co sekundę jedno okienko i przerywa,
  gdy tylko ktoś zapuka w stół.
rule_toss_up_answer: >-
  Ten gracz ma {solve} s na jedną odpowiedź. Dobra daje nagrodę rundy. Po złej gracz odpada
  z tej rundy, a prowadzący otwiera dalej. Jeśli wszyscy odpadną lub nikt nie zna hasła, nikt
  nie wygrywa.
table_toss_up: >-
  Prowadzący czyta numery okienek z listy „{orders}”, na której nie ma liter. Bez ramki niegrający
  prowadzący wpisuje litery ze swojej ściągi.
toss_up_orders: 'Kto pierwszy: kolejność okienek'
toss_up_help: Znajdź numer hasła i otwieraj jego okienka po jednym, w tej kolejności.
hints: Podpowiedzi
speed_up: Szybka runda
rule_speed_up: >-
  Zaczynający kręci, aż koło wskaże wartość; inne pola nie działają. Dodaj premię podaną dla
  tej rundy. Każda spółgłoska daje teraz tę sumę za każde okienko i nikt już nie kręci.
rule_speed_up_turn: >-
  Każdy po kolei, od osoby, która kręciła, podaje jedną literę. Samogłoska nic nie kosztuje
  i nic nie daje. Jeśli twoja litera jest nowa i jest w haśle, masz {letter} s na jedną odpowiedź.
  Możesz też odpowiedzieć zamiast podawać literę. Jeśli nie odgadniesz hasła, kolejka przechodzi
  dalej.
rule_speed_up_tokens: Żetonów się nie używa.
race: Wyścig
rule_goal_race: >-
  Słowo lub wyrażenie jest ukryte, a znacie tylko jego kategorię. Litery pojawiają się po
  kolei i wszyscy zgadują naraz. Im szybciej odgadniesz, tym więcej zdobędziesz.
table_jobs_race: >-
  Wybierzcie prowadzącego, który nie gra. Każdy gracz lub drużyna potrzebuje czegoś do pisania.
rule_race: >-
  Nikt nie kręci ani nie podaje liter. Prowadzący otwiera po jednym okienku i po każdym chwilę
  czeka.
rule_race_answer: >-
  Gdy znasz hasło, zapisz je i pokaż tylko prowadzącemu, który sprawdzi je w części „Rozwiązania”.
  Po złej odpowiedzi poczekaj z kolejną próbą na następną literę.
rule_race_score: >-
  Dobra odpowiedź daje {amount} za każdą wciąż ukrytą literę, ale nie mniej niż {amount}.
rule_race_scores: >-
  Dobra odpowiedź daje stawkę wyścigu za każdą wciąż ukrytą literę, ale nie mniej niż jedną
  stawkę.
rule_race_end: Wyścig kończy się, gdy wszyscy odgadną hasło lub reszta się podda.
quick_race: >-
  Nikt nie kręci. Sprawdzajcie litery z paska od lewej i wypełniajcie po jednej kratce. Gdy
  znasz hasło, zapisz je w tajemnicy wraz z liczbą pustych kratek.
window_orders: Kolejność okienek
rule_prize: >-
  Na polu „{prize}” wygrywasz na stałe kolejną nagrodę, jeśli jakaś została, i grasz dalej.
rule_prizes: 'Nagrody nie liczą się do wyniku. Wygrywa się je w tej kolejności: {prizes}.'
rule_no_prizes: Po polu „{prize}” grasz dalej.
rule_solve_all_bank: >-
  Odgadnięcie hasła kończy rundę. Każdy zachowuje to, co w niej zdobył, a kto odgadł, dostaje
  dodatkowo {minimum}.
rule_give_up_all_bank: >-
  Jeśli nikt nie ma pomysłu, poddajcie rundę. Każdy zachowuje to, co w niej zdobył.
quick_solved_all_bank: >-
  Każdy zachowuje wynik z rundy, a kto odgadł hasło, dostaje dodatkowo {minimum}. Następną
  rundę zaczyna osoba po lewej od tej, która zaczynała tę.
quick_solved_alone_all_bank: >-
  Jeśli odgadniesz hasło, zachowujesz wynik z rundy i dostajesz dodatkowo {minimum}.
quick_no_lives_all_bank: >-
  Gdy skończą ci się życia, zachowujesz wynik z rundy. Sprawdź resztę liter, by poznać hasło.
rule_start_first: >-
  Zaczyna pierwszy gracz lub drużyna z tabeli wyników, a gra toczy się zgodnie z ruchem wskazówek
  zegara. Każdą nową rundę zaczyna kolejna osoba po lewej. Przed rundą odczytaj kategorię.
rule_start_first_toss_up: >-
  Kto wygrał ostatnią rundę „Kto pierwszy”, zaczyna najbliższą rundę z kołem. W innym razie
  zaczyna kolejna osoba po lewej, a za pierwszym razem pierwsza z listy. Gra toczy się zgodnie
  z ruchem wskazówek zegara.
quick_start_first: Zaczyna pierwsza osoba z listy, potem kolejna po lewej.
rule_win_repeat: >-
  Wygrywa ten, kto po ostatnim haśle ma najwyższy wynik. Remis oznacza wspólną wygraną.
rule_end_repeat: >-
  Rozegrajcie po jednej rundzie na hasło albo grajcie, aż skończy się czas. Potem zsumujcie
  wyniki.
rule_schedule_repeat: >-
  Rozegrajcie po kolei te rundy, każdą z następnym hasłem, a potem zacznijcie od początku:
bonus_round: Finał
rule_bonus: >-
  Gracz z najwyższym wynikiem gra sam. Przy remisie gra ten, kto jest pierwszy w tabeli wyników.
rule_bonus_open: 'Prowadzący najpierw odkrywa te litery: {letters}.'
rule_bonus_pick: >-
  Gracz podaje kolejne litery, wszystkie naraz, a prowadzący też je odkrywa. Spółgłoski: {consonants}.
  Samogłoski: {vowels}.
rule_bonus_answer: Gracz ma {solve} s na dowolną liczbę odpowiedzi. Dobra daje nagrodę rundy.
table_bonus: Zanim ruszy czas, inny gracz sprawdza rozwiązanie, by oceniać odpowiedzi.
lookup: Strona do sprawdzania
lookup_title: Jak sprawdzić literę
lookup_step_strip: >-
  Przykład: podajesz {letter}. Znajdź tę literę na pasku pod hasłem i skreśl. Jej klucz to
  {number}.
lookup_step_table: >-
  Znajdź {number} w tabeli. Kreska, jak przy {other}, oznacza, że litery nie ma w haśle.
lookup_step_board: >-
  Przy {number} jest {first} i {second}, więc {letter} występuje dwa razy. Wpisz tę literę
  w kratki {first} i {second}.
lookup_frame: Jeśli grasz z ramką, otwórz okienka o tych numerach.
lookup_accent: 'W nawiasie jest znak diakrytyczny: „5(´)” znaczy, że litera w kratce 5 ma znak ´.'
lookup_check_title: Jak sprawdzić odpowiedź
lookup_check: >-
  Powiedz hasło na głos, a potem samodzielnie sprawdź je po cichu. Wyszukaj brakujące litery
  w kolejności kratek, za darmo, niczego nie skreślając. Przerwij przy pierwszej, która nie
  stoi dokładnie tam, gdzie powinna: odpowiedź jest zła i gra następna osoba. Jeśli wszystkie
  się zgadzają, hasło jest odgadnięte.
lookup_toss_up: >-
  W rundzie „Kto pierwszy” sprawdzajcie litery z paska od lewej i wypełniajcie po jednej kratce.
  W ramce otwierajcie oznaczone okienka w dowolnej kolejności.
hints_upside_down: Podpowiedzi (obróć stronę do góry nogami)
quick: Szybka gra
quick_aim: Cel gry
quick_goal: >-
  Hasło to ukryte słowo lub wyrażenie, po jednej literze w kratce. Wskazówką jest kategoria.
  Podawajcie po kolei litery i spróbujcie odgadnąć hasło przed innymi.
quick_goal_alone: >-
  Hasło to ukryte słowo lub wyrażenie, po jednej literze w kratce. Wskazówką jest kategoria.
  Podawaj litery i odgadnij hasło, zanim skończą ci się życia.
quick_pages: Rozłóż tę stronę, stronę z hasłami i jej tabelę kluczy. Na żadnej nie widać rozwiązań.
quick_spinner: >-
  Aby zakręcić, przytrzymaj spinacz ołówkiem na środku koła i pstryknij go. Jeśli stanie na
  linii, powtórz.
quick_rings: >-
  W pierwszej rundzie z kołem liczy się zewnętrzny pierścień, w każdej następnej kolejny,
  bliżej środka.
quick_first_wheel: Używaj tego koła w każdej rundzie.
quick_names: Wpiszcie imiona w tabeli wyników na dole strony.
quick_order: Każda runda to następne hasło.
quick_start: >-
  Każdy kręci raz. Zaczyna ten, kto wylosuje najwięcej (przy remisie kręćcie znowu), potem
  osoba po lewej.
quick_start_toss_up: >-
  Zwycięzca rundy „Kto pierwszy” zaczyna następną rundę z kołem. Jeśli nikt jeszcze nie zaczynał
  ani nie wygrał, decyduje koło. Potem gra osoba po lewej.
quick_choose: 'Wybierz jedno albo spasuj:'
quick_choose_alone: 'Wybierz jedno:'
quick_spin: >-
  Zakręć i podaj spółgłoskę. Sprawdź ją w tabeli i wpisz. Za każdą wypełnioną kratkę dodaj
  kwotę z koła do wyniku rundy.
quick_spin_any: >-
  Zakręć i podaj dowolną literę. Sprawdź ją w tabeli i wpisz. Za każdą wypełnioną kratkę dodaj
  liczbę z koła do wyniku rundy.
quick_vowel: >-
  Kup samogłoskę (literę w kółku), jeśli masz w tej rundzie {price}. Odejmij {price} od wyniku
  i sprawdź literę. Nic za nią nie dostajesz.
quick_solve: 'Odgadnij: powiedz całe hasło i sprawdź je według opisu na stronie z tabelą.'
quick_go_on: Jeśli litera jest w haśle, wybierasz znowu.
quick_once: >-
  Jeśli litera jest w haśle, możesz kupić samogłoskę, odgadywać lub spasować, ale już nie
  kręcisz.
quick_once_no_buying: Jeśli litera jest w haśle, możesz odgadywać lub spasować, ale już nie kręcisz.
quick_miss: Tracisz kolejkę, gdy litery nie ma lub już padła albo gdy podasz złe hasło.
quick_miss_alone: Skreśl jedno życie, gdy litery nie ma lub już padła albo gdy podasz złe hasło.
quick_lose_turn: Pole „{lose_turn}” też kończy kolejkę.
quick_lose_turn_alone: Pole „{lose_turn}” też kosztuje życie.
quick_bankrupt: Pole „{bankrupt}” kończy kolejkę i zeruje twój wynik rundy.
quick_bankrupt_alone: Pole „{bankrupt}” kosztuje życie i zeruje wynik rundy.
quick_token: >-
  „{free_spin}”: narysuj gwiazdkę przy imieniu i wybieraj znowu. Zamiast stracić kolejkę,
  możesz skreślić gwiazdkę i zakręcić.
quick_token_alone: >-
  „{free_spin}”: narysuj gwiazdkę i wybieraj znowu. Zamiast życia możesz skreślić gwiazdkę
  i zakręcić.
quick_token_saves: Gwiazdka chroni też wynik przed polem „{bankrupt}”.
quick_token_saves_not: Gwiazdka nie zwraca tego, co zabrało pole „{bankrupt}”.
quick_tokens_returned: Gwiazdki są ważne tylko do końca rundy.
quick_example: >-
  Ola losuje {amount} i podaje {consonant}. Tabela wskazuje dwie kratki, więc Ola ma {total}.
quick_example_alone: Ola kręci znowu, podaje literę, której nie ma w haśle, i skreśla życie.
quick_toss_up: >-
  Nikt nie kręci. Sprawdzajcie litery z paska od lewej i wypełniajcie po jednej kratce. Znasz
  hasło? Zapukaj w stół. Dobra odpowiedź daje nagrodę, po złej odpadasz z rundy.
quick_speed_up: >-
  Zaczynający kręci, aż wylosuje kwotę, i dodaje premię z tabeli wyników. Podawajcie kolejno
  po jednej literze. Spółgłoska daje tę sumę za każdą kratkę; samogłoski są darmowe. Po trafieniu
  możesz raz zgadywać.
quick_bonus: Lider gra sam.
quick_bonus_open: Najpierw wpisz {letters}.
quick_bonus_pick: 'Potem podaj kolejne litery (spółgłoski: {consonants}, samogłoski: {vowels}).'
quick_bonus_answer: Przez {solve} s zgaduj do woli, potem sprawdź odpowiedzi. Dobra daje nagrodę.
quick_solved: >-
  Kto odgadnie hasło, zachowuje wynik z rundy; jeśli ma mniej niż {minimum}, wpisuje {minimum}.
  Pozostali swoje skreślają. Następną rundę zaczyna osoba po lewej od poprzednio zaczynającej.
quick_solved_alone: >-
  Jeśli odgadniesz hasło, zachowujesz wynik z rundy; gdy masz mniej niż {minimum}, wpisz {minimum}.
quick_no_lives: >-
  Gdy skończą ci się życia, wynik rundy przepada. Sprawdź resztę liter, by poznać hasło.
quick_end: Po rundzie {rounds} zsumujcie wyniki. Wygrywa najwyższy.
quick_end_alone: Po rundzie {rounds} zsumuj wyniki. Pobijesz ten rekord w następnej grze?
quick_game: Gra
quick_lives: Życia
quick_table: Tabela kluczy
quick_table_help: >-
  Pod każdym hasłem jest pasek liter, a każda litera ma numer: swój klucz. W tabeli poniżej
  klucze wszystkich haseł są wymieszane, więc inne wiersze niczego ci nie zdradzą.
word_bank: Wybierz spośród tych haseł
codebreakers: Szyfry
code_help: >-
  Na tej stronie ta sama liczba zawsze oznacza tę samą literę. Zacznij od hasła {puzzle}.
  Każdą odkrytą literę wpisz do tabeli i we wszystkie kratki z jej liczbą.
code_accents: Znak diakrytyczny nie zmienia numeru litery.
code_digits: Niektóre liczby oznaczają cyfry.
code_of_page: 'Strona {page}: {code}'
