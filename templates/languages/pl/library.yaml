# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Zakręć kołem, podaj literę i odgadnij hasło. Graj na ekranie lub na papierze.
play_now: Zagraj od razu
play_now_help: >-
  Naciśnij „Graj”, by zmierzyć się z komputerem. Albo kliknij nazwę zestawu, by go wydrukować
  lub poprowadzić grę. Hasła pozostają ukryte, więc ty też możesz grać.
make_your_own: Stwórz własny zestaw
new_set: Nowy zestaw
title_optional: Tytuł (nieobowiązkowy)
rename: Zmień tytuł
copy: Kopiuj
share: Udostępnij
delete: Usuń
answers_are_hidden: Hasła ukryte
rename_heading: Zmień tytuł zestawu „{title}”
new_title: Tytuł
set_deleted: Zestaw „{title}” trafił do „Usuniętych zestawów”.
deleted_sets: Usunięte zestawy
bring_back: Przywróć
delete_forever: Usuń na zawsze
cannot_bring_back: Zestawu „{title}” nie będzie można przywrócić.
save_first: Ten zestaw ma niezapisane zmiany. Otwórz go i najpierw się nimi zajmij.
combine_sets: Połącz zestawy
combine_help: >-
  Zaznacz co najmniej dwa zestawy. Nowy dostanie wszystkie ich hasła oraz ustawienia tego,
  który zaznaczysz jako pierwszy. Dotychczasowe zestawy się nie zmienią.
combine: Połącz
different_languages: Te zestawy są w różnych językach, więc nie można ich połączyć.
fix_first: Zestaw „{title}” trzeba najpierw poprawić. Otwórz go, by zobaczyć, co jest nie tak.
came_without_pictures: >-
  W tym pliku nie ma obrazków zestawu. Wybierz je ponownie albo otwórz plik ZIP z zestawem.
share_heading: Udostępnij zestaw „{title}”
share_zip: Pobierz plik ZIP
share_zip_help: >-
  Dla kogoś, kto ma Spinsheet, albo na twój drugi komputer. Zawiera hasła, obrazki, notatki
  i drużyny. Aby go otworzyć, upuść go na ekran początkowy.
share_game: Pobierz grę do poprowadzenia
share_game_help: >-
  Dla osoby, która prowadzi imprezę. To jeden plik, który po dwukrotnym kliknięciu otwiera
  się w przeglądarce i działa bez internetu. Pokazuje grę z twoimi drużynami, bez edytora
  i rozwiązań.
share_solo: Pobierz grę dla jednej osoby
share_solo_help: Taki sam plik dla ucznia, który w domu gra z komputerem.
shared_hidden: Hasła pozostaną ukryte przed osobą, która otworzy plik.
shared_visible: Kto otworzy plik ZIP, zobaczy hasła. Jeśli ta osoba chce grać, najpierw je ukryj.
cannot_share: Zestaw można udostępnić dopiero po poprawieniu tego błędu.
downloaded_alone: >-
  W zestawie jest błąd, więc pobrano tylko tekst, bez obrazków. Hasła nie będą ukryte.
browser_warning: >-
  Twoje zestawy są przechowywane w tej przeglądarce. Safari może je usunąć po siedmiu dniach
  bez odwiedzin, a wiele szkolnych komputerów robi to przy wylogowaniu. Zrób kopię każdego
  ważnego zestawu.
no_copy: Brak kopii
only_in_browser: >-
  Ostatnie zmiany są tylko w tej przeglądarce i przepadną po wyczyszczeniu jej danych.
has_copy: Masz aktualną kopię tego zestawu poza przeglądarką.
save_to_file: Zapisz do pliku
saved_to_file: Każda zmiana zapisuje się też w pliku {file}.
saving_to_file: Zapisywanie do pliku {file}…
not_saved_to_file: Ostatnich zmian nie ma jeszcze w pliku {file}.
keep_saving: Zapisuj do tego pliku
choose_other_file: Wybierz inny plik
cannot_write_file: >-
  Nie udało się zapisać do pliku {file}. Sprawdź, czy nadal istnieje, albo wybierz inny.
file_changed_elsewhere: >-
  Plik {file} zmieniono gdzie indziej, więc Spinsheet przestał do niego zapisywać. Aby zobaczyć
  tę wersję, otwórz go na ekranie „Moje zestawy”.
cannot_save_copy: Zestaw można zapisać do pliku dopiero po poprawieniu tego błędu.
