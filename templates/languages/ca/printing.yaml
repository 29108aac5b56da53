# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Què vols fer?
goal_tonight: Jugar aquest vespre
goal_tonight_help: >-
  Unes quantes pàgines en paper normal, sense res per retallar. Només cal un llapis i un clip.
goal_refill: Fer targetes noves per al meu joc
goal_refill_help: Targetes d’enigmes per al teu marc, amb el llibret.
goal_whole: Fer el joc sencer
goal_whole_help: Un marc amb solapes, targetes d’enigmes, una ruleta i un llibret.
goal_frameless: Jugar sense marc
goal_frameless_help: >-
  Una pàgina per omplir per a cada enigma, una ruleta, marcadors i un llibret per al presentador.
goal_worksheets: Repartir exercicis
goal_worksheets_help: Enigmes per resoldre amb llapis, amb el solucionari a part.
with_a_frame: Juga amb marc
frame_work: 'Uns {minutes} minuts amb el cúter: {flaps} solapes, {cuts} talls.'
measure_first: 'Les targetes han d’encaixar amb el marc: mesura’l primer.'
homework_kind: De quin tipus?
kind_worksheets: 'Fulls d’exercicis: cal omplir les lletres'
kind_codebreakers: 'Criptogrames: cada número és una lletra'
word_bank: Inclou una llista de solucions per triar
with_money: Inclou bitllets de joguina
which_puzzles: Quins enigmes?
puzzles_game: Una partida
puzzles_range: Alguns
puzzles_all: Tots
puzzles_changed: Només el que ha canviat
game_number: Partida {number} de {total}
previous_game: Partida anterior
next_game: Partida següent
from_puzzle: Des de l’enigma
to_puzzle: Fins a l’enigma
in_fours: Els enigmes s’imprimeixen de quatre en quatre.
changed_notice: 'Han canviat des que vas imprimir: {puzzles}'
print_changed: Imprimeix el que ha canviat
lookup_replaces_booklet: >-
  Per a aquests enigmes, fes servir la pàgina de consulta nova en lloc del llibret.
nothing_chosen: Tria alguna cosa per imprimir.
printer: La impressora imprimeix a doble cara?
duplex_auto: Sí, automàticament
duplex_manual: Sí, si giro el paper
duplex_none: No, només a una cara
more_choices: Més opcions
parts: Què cal imprimir
players: Nombre de jugadors
flip_long: Giro el paper per la vora llarga
back_right: Mou els reversos a la dreta (mm)
back_down: Mou els reversos avall (mm)
you_need: Necessitaràs
paper_count:
  one: '{count} full de paper'
  other: '{count} fulls de paper'
card_count:
  one: '{count} full de cartolina'
  other: '{count} fulls de cartolina'
page_count:
  one: '{count} pàgina'
  other: '{count} pàgines'
decoys_help: >-
  Les targetes semblen embolicades expressament. Al marc només es veuen les lletres de l’enigma.
page_number: Pàgina {number}
earlier_pages: Pàgines anteriors
later_pages: Pàgines següents
make_pdfs: Crea els PDF
making_pdfs: S’estan creant els PDF…
pdfs_ready: Ja tens els PDF a punt.
keys_for_you: 'Guarda’t el solucionari:'
pdfs_in: També s’han desat a {folder}
stale_pdfs: >-
  Aquests PDF més antics de la mateixa carpeta ja no coincideixen amb la col·lecció; no els
  imprimeixis: {names}
actual_size: Imprimeix a mida real (100 %), mai amb «ajusta a la pàgina».
step_one_sided: Imprimeix a una cara.
step_two_sided_short: Imprimeix a doble cara, girant per la vora curta.
step_two_sided_long: Imprimeix a doble cara, girant per la vora llarga.
step_on_the_backs: Imprimeix al revers de les pàgines que acabes d’imprimir.
step_plain_paper: Fes servir paper normal.
step_card: Fes servir cartolina de 160 g/m² o més.
step_card_for_pages: >-
  Fes servir cartolina de 160 g/m² o més per a les pàgines {first}–{last}, i paper normal
  per a la resta.
step_one_card_a_page: >-
  De cada targeta en surten dues cartolines amb dos enigmes cadascuna. Quan les regles diguin
  de posar la targeta per l’altra cara, agafa la segona cartolina.
step_cut_at_marks: Talla per les marques dels angles.
step_fold_and_staple: Plega els fulls per la meitat sense mirar-los i grapa’ls.
step_fold_in_bundles: 'Plega i grapa per plecs, amb aquest nombre de fulls a cadascun: {bundles}.'
step_staple_the_edge: Grapa per la vora esquerra.
step_follow_first_page: La primera pàgina explica com es munta.
step_test_first: Imprimeix primer aquesta prova.
step_shows_answers: Aquest fitxer mostra les solucions.
puzzle_count:
  one: '{count} enigma'
  other: '{count} enigmes'
