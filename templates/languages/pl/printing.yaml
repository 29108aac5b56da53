# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Co chcesz zrobić?
goal_tonight: Zagrać jeszcze dziś
goal_tonight_help: Kilka stron na zwykłym papierze, bez wycinania. Wystarczy ołówek i spinacz.
goal_refill: Dorobić karty do mojej gry
goal_refill_help: Nowe karty do twojej ramki i książeczka do nich.
goal_whole: Zrobić całą grę
goal_whole_help: Ramka z otwieranymi klapkami, karty z hasłami, koło i książeczka.
goal_frameless: Grać bez ramki
goal_frameless_help: >-
  Strona do wypełniania dla każdego hasła, koło, tabele wyników i książeczka dla prowadzącego.
goal_worksheets: Rozdać karty pracy
goal_worksheets_help: Hasła do rozwiązania ołówkiem oraz odpowiedzi.
with_a_frame: Gra z ramką
frame_work: 'Około {minutes} min pracy nożykiem. Klapki: {flaps}, cięcia: {cuts}.'
measure_first: Karty muszą pasować do ramki, więc najpierw ją zmierz.
homework_kind: Jaki rodzaj?
kind_worksheets: 'Karty pracy: uzupełnij litery'
kind_codebreakers: 'Szyfry: każda liczba to litera'
word_bank: Dodaj listę haseł do wyboru
with_money: Dołącz banknoty do gry
which_puzzles: Które hasła?
puzzles_game: Jedna gra
puzzles_range: Wybrane
puzzles_all: Wszystkie
puzzles_changed: Tylko zmienione
game_number: Gra {number} z {total}
previous_game: Poprzednia gra
next_game: Następna gra
from_puzzle: Od hasła
to_puzzle: Do hasła
in_fours: Hasła drukuje się po cztery.
changed_notice: 'Zmienione od wydruku: {puzzles}'
print_changed: Drukuj zmienione
lookup_replaces_booklet: Do tych haseł używaj nowej strony do sprawdzania zamiast książeczki.
nothing_chosen: Wybierz coś do wydrukowania.
printer: Czy twoja drukarka drukuje dwustronnie?
duplex_auto: Tak, automatycznie
duplex_manual: Tak, jeśli odwrócę papier
duplex_none: Nie, tylko jednostronnie
more_choices: Więcej opcji
parts: Co wydrukować
players: Liczba graczy
flip_long: Odwracam papier wzdłuż długiej krawędzi
back_right: Przesuń tyły w prawo (mm)
back_down: Przesuń tyły w dół (mm)
you_need: Przygotuj
paper_count:
  one: '{count} arkusz papieru'
  few: '{count} arkusze papieru'
  many: '{count} arkuszy papieru'
  other: '{count} arkuszy papieru'
card_count:
  one: '{count} arkusz kartonu'
  few: '{count} arkusze kartonu'
  many: '{count} arkuszy kartonu'
  other: '{count} arkuszy kartonu'
page_count:
  one: '{count} strona'
  few: '{count} strony'
  many: '{count} stron'
  other: '{count} stron'
decoys_help: Karty celowo wyglądają na pomieszane. W ramce widać tylko litery hasła.
page_number: Strona {number}
earlier_pages: Poprzednie strony
later_pages: Następne strony
make_pdfs: Utwórz pliki PDF
making_pdfs: Tworzenie plików PDF…
pdfs_ready: Pliki PDF są gotowe.
keys_for_you: 'Odpowiedzi zachowaj dla siebie:'
pdfs_in: Zapisano je też w {folder}
stale_pdfs: >-
  Te starsze pliki PDF w tym samym folderze nie pasują już do zestawu, więc ich nie drukuj:
  {names}
actual_size: Drukuj w rzeczywistym rozmiarze (100%). Nie wybieraj „dopasuj do strony”.
step_one_sided: Drukuj jednostronnie.
step_two_sided_short: Drukuj dwustronnie, z obrotem wzdłuż krótkiej krawędzi.
step_two_sided_long: Drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi.
step_on_the_backs: Drukuj na odwrocie właśnie wydrukowanych stron.
step_plain_paper: Użyj zwykłego papieru.
step_card: Użyj kartonu co najmniej 160 g/m².
step_card_for_pages: >-
  Strony {first}–{last} drukuj na kartonie co najmniej 160 g/m², a resztę na zwykłym papierze.
step_one_card_a_page: >-
  Z każdej karty powstają dwie, po dwa hasła. Gdy zasady każą odwrócić kartę na drugą stronę,
  weź drugą z pary.
step_cut_at_marks: Przytnij według znaczników w rogach.
step_fold_and_staple: Złóż stos na pół, nie przeglądając go, i zszyj.
step_fold_in_bundles: 'Złóż i zszyj w osobne zeszyty o takiej liczbie arkuszy: {bundles}.'
step_staple_the_edge: Zszyj wzdłuż lewej krawędzi.
step_follow_first_page: Pierwsza strona wyjaśnia, jak to złożyć.
step_test_first: Najpierw wydrukuj ten test.
step_shows_answers: W tym pliku widać rozwiązania.
puzzle_count:
  few: '{count} hasła'
  many: '{count} haseł'
  one: '{count} hasło'
  other: '{count} haseł'
