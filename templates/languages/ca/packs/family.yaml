# Aquest fitxer conté les respostes. Tanca'l ara si vols jugar.
format: 1
title: Vespre en família
language: ca
board: classic
known_words: [matina]
puzzles:
  - Lloc: Montserrat
  - Natura: Posta de sol
  - Cançó: El gegant del Pi
  - Contes: Hi havia una vegada
  - Festes: La nit de Sant Joan
  - Menjar: Coca de recapte
  - Cançó: Plou i fa sol
  - Contes: Els tres porquets
  - Menjar: Escudella i carn d'olla
  - Lloc: La Costa Brava
  - Frase feta: Ser un sac de gemecs
  - Contes: En Patufet
  - Natura: Cavallet de mar
  - Frase feta: Fer-ne cinc cèntims
  - Festes: La castanyada
  - Refrany: Qui matina fa farina
  - Lloc: El delta de l'Ebre
  - Natura: Llamps i trons
  - Refrany: Qui no té cap ha de tenir cames
  - Menjar: Botifarra amb mongetes
  - Festes: Els Reis d'Orient
  - Cançó: La lluna, la pruna
  - Frase feta: Fer mans i mànigues
  - Refrany: Qui busca, troba
  - Natura: Oreneta
  - Menjar: Mel i mató
  - Refrany: Al maig, cada dia un raig
  - Cançó: Cargol, treu banya
  - Natura: Papallona
  - Cançó: Sol, solet
  - Festes: La mona de Pasqua
  - Frase feta: Bufar i fer ampolles
  - Menjar: Ensaïmada
  - Lloc: El cap de Creus
  - Frase feta: Ploure a bots i barrals
  - Refrany: Qui dia passa, any empeny
  - Refrany: Tal faràs, tal trobaràs
  - Cançó: El noi de la mare
  - Festes: Gegants i capgrossos
  - Contes: La Ventafocs
  - Natura: Arc de Sant Martí
  - Festes: El tió de Nadal
  - Contes: El gat amb botes
  - Lloc: L'estany de Banyoles
  - Frase feta: Tocar el dos
  - Lloc: La Sagrada Família
  - Menjar: Calçots amb romesco
  - Contes: La Caputxeta Vermella
