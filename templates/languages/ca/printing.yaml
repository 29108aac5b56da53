# The editor's Print screen.
goal: Què vols fer?
goal_refill: Targetes noves per al meu joc
goal_refill_help: Targetes noves per al teu marc, amb el llibret.
goal_whole: Fer el joc sencer
goal_frameless: Jugar sense marc
goal_worksheets: Repartir exercicis
goal_worksheets_help: Enigmes per resoldre amb llapis, amb solucionari.
measure_first: "Les targetes han d’encaixar amb el marc: mesura’l primer."
printer: La impressora imprimeix a doble cara?
duplex_auto: Sí, tota sola
duplex_manual: Si giro el paper
duplex_none: No, només a una cara
more_choices: Més opcions
parts: Què cal imprimir
players: Nombre de jugadors
flip_long: Giro el paper per la vora llarga
back_right: Mou els reversos a la dreta (mm)
back_down: Mou els reversos avall (mm)
you_need: Necessitaràs
paper_count:
  one: "{count} full de paper"
  other: "{count} fulls de paper"
card_count:
  one: "{count} full de cartolina"
  other: "{count} fulls de cartolina"
page_count:
  one: "{count} pàgina"
  other: "{count} pàgines"
decoys_help: >-
  Les targetes semblen embolicades expressament. Al marc només es veuen les lletres de l’enigma.
page_number: Pàgina {number}
earlier_pages: Pàgines anteriors
later_pages: Pàgines següents
make_pdfs: Crea els PDF
pdfs_ready: Ja tens els PDF a punt.
pdfs_in: També s’han desat a {folder}
actual_size: Imprimeix a mida real (100 %), mai amb «ajusta a la pàgina».
step_one_sided: Imprimeix a una cara.
step_two_sided_short: Imprimeix a doble cara, girant per la vora curta.
step_two_sided_long: Imprimeix a doble cara, girant per la vora llarga.
step_on_the_backs: Imprimeix al revers de les pàgines anteriors.
step_plain_paper: Fes servir paper normal.
step_card: Fes servir cartolina de 160 g/m² o més.
step_cut_at_marks: Talla per les marques dels angles.
step_fold_and_staple: Plega els fulls per la meitat i grapa’ls.
step_fold_in_bundles: 'Plega i grapa per plecs, amb aquest nombre de fulls a cadascun: {bundles}.'
step_staple_the_edge: Grapa per la vora esquerra.
step_follow_first_page: La primera pàgina explica com es munta.
step_test_first: Imprimeix primer aquesta prova.
step_shows_answers: Mostra les solucions.
