# The editor's Print screen.
goal: Que voulez-vous faire ?
goal_refill: De nouvelles fiches pour mon jeu
goal_refill_help: De nouvelles fiches pour votre cadre, avec leur livret.
goal_whole: Fabriquer tout le jeu
goal_frameless: Jouer sans cadre
goal_worksheets: Distribuer des exercices
goal_worksheets_help: Des énigmes à résoudre au crayon, avec leur corrigé.
measure_first: "Les fiches doivent correspondre à votre cadre : mesurez-le d’abord."
printer: Votre imprimante fait-elle le recto verso ?
duplex_auto: Oui, toute seule
duplex_manual: Si je retourne le papier
duplex_none: Non, recto seulement
more_choices: Plus d’options
parts: Éléments à imprimer
players: Nombre de joueurs
flip_long: Je retourne le papier sur le bord long
back_right: Décaler les versos à droite (mm)
back_down: Décaler les versos vers le bas (mm)
you_need: Il vous faudra
paper_count:
  one: "{count} feuille de papier"
  other: "{count} feuilles de papier"
card_count:
  one: "{count} feuille cartonnée"
  other: "{count} feuilles cartonnées"
page_count:
  one: "{count} page"
  other: "{count} pages"
decoys_help: >-
  Les fiches semblent brouillées, c’est voulu. Dans le cadre, seules les lettres de l’énigme
  apparaissent.
page_number: Page {number}
earlier_pages: Pages précédentes
later_pages: Pages suivantes
make_pdfs: Créer les PDF
pdfs_ready: Vos PDF sont prêts.
pdfs_in: Ils sont aussi enregistrés dans {folder}
actual_size: Imprimez en taille réelle (100 %), jamais en « ajuster à la page ».
step_one_sided: Imprimez en recto seul.
step_two_sided_short: Imprimez en recto verso, retourné sur le bord court.
step_two_sided_long: Imprimez en recto verso, retourné sur le bord long.
step_on_the_backs: Imprimez au dos des pages précédentes.
step_plain_paper: Utilisez du papier ordinaire.
step_card: Utilisez du papier cartonné d’au moins 160 g/m².
step_cut_at_marks: Coupez aux repères des coins.
step_fold_and_staple: Pliez la pile en deux et agrafez-la.
step_fold_in_bundles: >-
  Pliez et agrafez par cahiers, avec ce nombre de feuilles dans chacun : {bundles}.
step_staple_the_edge: Agrafez le long du bord gauche.
step_follow_first_page: La première page explique le montage.
step_test_first: Imprimez d’abord ce test.
step_shows_answers: On y voit les solutions.
