# Ten plik zawiera odpowiedzi. Zamknij go teraz, jeśli chcesz zagrać.
format: 1
title: Rodzinny wieczór
language: pl
board: classic
puzzles:
  - Na mapie: Bieszczady
  - Baśnie i legendy: Czerwony Kapturek
  - Zabawa: Papier, kamień, nożyce
  - Przyroda: Wierzba płacząca
  - Na mapie: Morskie Oko
  - Jedzenie: Rosół z makaronem
  - Powiedzenie: Zdrów jak ryba
  - Przysłowie: W marcu jak w garncu
  - Święta i zwyczaje: Topienie marzanny
  - Zabawa: Dwa ognie
  - Przyroda: Złota polska jesień
  - Baśnie i legendy: Jaś i Małgosia
  - Baśnie i legendy: Smok wawelski
  - Jedzenie: Barszcz z uszkami
  - Zabawa: Ciuciubabka
  - Przyroda: Spadająca gwiazda
  - Na mapie: Molo w Sopocie
  - Święta i zwyczaje: Andrzejki
  - Jedzenie: Toruńskie pierniki
  - Przysłowie: Nie ma róży bez kolców
  - Przyroda: Bocian biały
  - Powiedzenie: Strzał w dziesiątkę
  - Zabawa: Lepienie bałwana
  - Święta i zwyczaje: Tłusty czwartek
  - Święta i zwyczaje: Malowanie pisanek
  - Przysłowie: Kłamstwo ma krótkie nogi
  - Jedzenie: Żurek z jajkiem
  - Zabawa: Kółko i krzyżyk
  - Przysłowie: Ćwiczenie czyni mistrza
  - Przyroda: Biedronka
  - Baśnie i legendy: Kot w butach
  - Na mapie: Góry Stołowe
  - Święta i zwyczaje: Pierwsza gwiazdka
  - Jedzenie: Ogórki kiszone
  - Baśnie i legendy: Lech, Czech i Rus
  - Powiedzenie: Bułka z masłem
  - Baśnie i legendy: Warszawska Syrenka
  - Powiedzenie: Leje jak z cebra
  - Na mapie: Zamek w Malborku
  - Przysłowie: Bez pracy nie ma kołaczy
  - Święta i zwyczaje: Dzień Dziecka
  - Zabawa: Gra w klasy
  - Powiedzenie: Kupić kota w worku
  - Jedzenie: Kotlet schabowy
  - Na mapie: Kopalnia soli w Wieliczce
  - Przyroda: Babie lato
  - Powiedzenie: Trzymać kciuki
  - Przysłowie: Kto pyta, nie błądzi
