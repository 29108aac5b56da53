# Ova datoteka sadrži rješenja. Zatvorite je odmah ako želite igrati.
format: 1
title: Obiteljska večer
language: hr
board: classic
known_words: [alka, Mačji, Punjena, Zagorski]
puzzles:
  - Običaji: Sinjska alka
  - Na karti: Slapovi Krke
  - Priroda: Bubamara
  - Priče: Trnoružica
  - Izreka: Lije kao iz kabla
  - Igra: Pokvareni telefon
  - Priroda: Bura i jugo
  - Na karti: Dubrovačke zidine
  - Poslovica: Tko pita, ne skita
  - Priče: Pepeljuga
  - Hrana: Fritule
  - Priroda: Zvijezda padalica
  - Na karti: Gorski kotar
  - Hrana: Punjena paprika
  - Priče: Šuma Striborova
  - Izreka: Mačji kašalj
  - Izreka: Trn u oku
  - Priče: Ivica i Marica
  - Običaji: Licitarsko srce
  - Priroda: Bjeloglavi sup
  - Izreka: Zdrav kao dren
  - Običaji: Riječki karneval
  - Poslovica: Vježba čini majstora
  - Hrana: Riblja juha
  - Izreka: Kao riba u vodi
  - Poslovica: Svaki je početak težak
  - Igra: Crna kraljica
  - Priče: Mačak u čizmama
  - Igra: Kamen, škare, papir
  - Poslovica: U laži su kratke noge
  - Priroda: Visibaba
  - Običaji: Kićenje bora
  - Običaji: Sveti Nikola
  - Na karti: Kopački rit
  - Izreka: Praviti od muhe slona
  - Igra: Potezanje užeta
  - Običaji: Sretan rođendan
  - Priroda: Pun mjesec
  - Igra: Graničar
  - Hrana: Ćevapi s lukom
  - Na karti: Zlatni rat
  - Poslovica: Bez muke nema nauke
  - Priče: Crvenkapica
  - Hrana: Zagorski štrukli
  - Na karti: Jadransko more
  - Poslovica: Tko rano rani, dvije sreće grabi
  - Hrana: Crni rižoto
  - Igra: Potraga za blagom
