# The editor's Print screen.
goal: Co chcesz zrobić?
goal_refill: Nowe hasła do mojej gry planszowej
goal_refill_help: Nowe karty do twojej ramki i książeczka do nich.
goal_whole: Zrobić całą grę
goal_frameless: Grać bez ramki
goal_worksheets: Rozdać karty pracy
goal_worksheets_help: Hasła do rozwiązania ołówkiem oraz odpowiedzi.
measure_first: Karty muszą pasować do ramki, więc najpierw ją zmierz.
printer: Czy twoja drukarka drukuje dwustronnie?
duplex_auto: Tak, sama
duplex_manual: Jeśli odwrócę papier
duplex_none: Nie, tylko jednostronnie
more_choices: Więcej opcji
parts: Części do druku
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
pdfs_ready: Pliki PDF są gotowe.
pdfs_in: Zapisano je też w {folder}
actual_size: Drukuj w rzeczywistym rozmiarze (100%), nigdy „dopasuj do strony”.
step_one_sided: Drukuj jednostronnie.
step_two_sided_short: Drukuj dwustronnie, z obrotem wzdłuż krótkiej krawędzi.
step_two_sided_long: Drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi.
step_on_the_backs: Drukuj na odwrocie poprzednich stron.
step_plain_paper: Użyj zwykłego papieru.
step_card: Użyj kartonu co najmniej 160 g/m².
step_cut_at_marks: Przytnij według znaczników w rogach.
step_fold_and_staple: Złóż stos na pół i zszyj.
step_fold_in_bundles: 'Złóż i zszyj w składki o takiej liczbie arkuszy: {bundles}.'
step_staple_the_edge: Zszyj wzdłuż lewej krawędzi.
step_follow_first_page: Pierwsza strona wyjaśnia, jak to złożyć.
step_test_first: Najpierw wydrukuj ten test.
step_shows_answers: Tu widać rozwiązania.
