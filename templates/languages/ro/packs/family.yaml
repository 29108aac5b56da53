# Acest fișier conține răspunsurile. Închide-l acum dacă vrei să joci.
format: 1
title: Seară în familie
language: ro
board: classic
known_words: [iezi]
puzzles:
  - Pe hartă: Marea Neagră
  - Sărbători: Ouă roșii
  - Mâncare: Ciorbă de perișoare
  - Jocuri: Țară, țară, vrem ostași
  - Natură: Capra neagră
  - Mâncare: Mici cu muștar
  - Expresie: A tăia frunză la câini
  - Sărbători: Plugușorul
  - Povești: A fost odată ca niciodată
  - Natură: Curcubeu
  - Jocuri: Om de zăpadă
  - Mâncare: Papanași cu smântână
  - Pe hartă: Castelul Bran
  - Proverb: Cine caută găsește
  - Natură: Stea căzătoare
  - Jocuri: Șotron
  - Proverb: Banii n-aduc fericirea
  - Expresie: La Paștele cailor
  - Mâncare: Sarmale în foi de varză
  - Povești: Punguța cu doi bani
  - Expresie: Cu capul în nori
  - Sărbători: Noaptea de Sânziene
  - Pe hartă: Cetatea Sighișoara
  - Povești: Scufița Roșie
  - Proverb: Apa trece, pietrele rămân
  - Sărbători: Moș Crăciun
  - Expresie: Plouă cu găleata
  - Natură: Floare de colț
  - Proverb: Unde-s doi, puterea crește
  - Povești: Capra cu trei iezi
  - Mâncare: Cozonac cu nucă
  - Sărbători: Mărțișor
  - Pe hartă: Munții Apuseni
  - Proverb: Vorba dulce mult aduce
  - Expresie: Floare la ureche
  - Natură: Tunete și fulgere
  - Proverb: Tăcerea e de aur
  - Jocuri: De-a v-ați ascunselea
  - Povești: Făt-Frumos
  - Pe hartă: Cheile Bicazului
  - Pe hartă: Salina Turda
  - Mâncare: Salată de vinete
  - Jocuri: Piatră, hârtie, foarfecă
  - Natură: Ghiocel
  - Sărbători: La mulți ani
  - Povești: Ileana Cosânzeana
  - Jocuri: Telefonul fără fir
  - Expresie: A face din țânțar armăsar
