# Questo file contiene le soluzioni. Chiudilo subito se vuoi giocare.
format: 1
title: Serata in famiglia
language: it
board: classic
puzzles:
  - Giochi: Mosca cieca
  - A tavola: Tortellini in brodo
  - Modo di dire: In bocca al lupo
  - Proverbio: Sbagliando s'impara
  - Fiabe: C'era una volta
  - Luogo: La fontana di Trevi
  - Feste: Il carnevale di Venezia
  - Giochi: Tiro alla fune
  - Giochi: Un, due, tre, stella
  - Luogo: Il Colosseo
  - Natura: Cavalluccio marino
  - Feste: La calza della Befana
  - Giochi: Nascondino
  - Fiabe: I tre porcellini
  - Modo di dire: Avere la testa tra le nuvole
  - Feste: Uovo di Pasqua
  - Luogo: La torre di Pisa
  - Fiabe: Cenerentola
  - Proverbio: Can che abbaia non morde
  - Natura: Tuoni e fulmini
  - Giochi: Guardie e ladri
  - Feste: Pesce d'aprile
  - Modo di dire: Piove a catinelle
  - A tavola: Spaghetti alla carbonara
  - Fiabe: Il Grillo parlante
  - Proverbio: Chi cerca trova
  - Feste: Tanti auguri a te
  - A tavola: Pizza margherita
  - Modo di dire: Sano come un pesce
  - A tavola: Tiramisù
  - Luogo: Le Cinque Terre
  - Feste: Ferragosto
  - A tavola: Risotto alla milanese
  - Natura: Coccinella
  - Modo di dire: Rompere il ghiaccio
  - Proverbio: Chi dorme non piglia pesci
  - Proverbio: Non c'è due senza tre
  - Natura: Arcobaleno
  - Luogo: Il lago di Garda
  - A tavola: Pasta e fagioli
  - Natura: Luna piena
  - Giochi: Il gioco dell'oca
  - Luogo: Piazza San Marco
  - Fiabe: Il Gatto e la Volpe
  - Natura: Stella cadente
  - Fiabe: Cappuccetto Rosso
  - Modo di dire: Acqua in bocca
  - Proverbio: L'unione fa la forza
