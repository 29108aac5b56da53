# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Wczytywanie pliku…
python: Uruchamianie…
spinsheet: Prawie gotowe…
opening: Otwieranie twojej pracy…
private: Wszystko zostaje na tym komputerze.
licences: Licencje
cannot_start: >-
  Spinsheet nie może tu działać. Odśwież stronę. Jeśli to nie pomoże, pobierz plik ponownie
  i otwórz go w aktualnej przeglądarce z włączonym JavaScriptem.
other_version: >-
  W tej przeglądarce jest otwarta inna wersja programu Spinsheet. Zamknij jej okna i odśwież
  to.
other_window: >-
  Spinsheet jest już otwarty w innej karcie lub oknie. Przejdź tam albo zamknij tamto okno,
  by pracować tutaj.
window_closed: >-
  Zamknięto okno, w którym działał Spinsheet, a ta przeglądarka niczego nie zapisuje. Odśwież
  stronę, by zacząć od nowa.
slow_start: >-
  Trwa to dłużej, niż powinno. Zamknij kilka innych kart i odśwież stronę albo użyj innej
  przeglądarki.
connecting: Łączenie…
cannot_connect: >-
  Brak połączenia z programem Spinsheet. Sprawdź, czy nadal działa i czy jesteś w tej samej
  sieci Wi-Fi, a potem odśwież stronę. Jeśli to nie pomoże, użyj innej przeglądarki.
old_address: >-
  Ten adres jest nieaktualny lub pochodzi z innej przeglądarki. Użyj adresu lub kodu QR, który
  Spinsheet pokazuje teraz.
type_code: Wpisz kod z dużego ekranu
join: Dołącz
wrong_code: Na dużym ekranie jest inny kod. Spróbuj ponownie.
too_many_codes: Za dużo błędnych kodów. Odczekaj minutę i spróbuj ponownie.
