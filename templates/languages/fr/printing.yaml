# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Que voulez-vous faire ?
goal_tonight: Jouer ce soir
goal_tonight_help: >-
  Quelques pages sur papier ordinaire, sans rien à découper. Prévoyez un crayon et un trombone.
goal_refill: Créer des fiches pour mon jeu
goal_refill_help: Des fiches d’énigmes pour votre cadre, avec leur livret.
goal_whole: Fabriquer tout le jeu
goal_whole_help: Un cadre à volets, des fiches d’énigmes, une roue et un livret.
goal_frameless: Jouer sans cadre
goal_frameless_help: >-
  Une page à remplir par énigme, une roue, des feuilles de score et un livret pour l’animateur.
goal_worksheets: Distribuer des exercices
goal_worksheets_help: Des énigmes à résoudre au crayon, avec un corrigé à part.
with_a_frame: Jouer avec un cadre
frame_work: 'Environ {minutes} minutes au cutter : {flaps} volets, {cuts} coupes.'
measure_first: 'Les fiches doivent correspondre à votre cadre : mesurez-le d’abord.'
homework_kind: Quel type ?
kind_worksheets: 'Exercices : compléter les lettres'
kind_codebreakers: 'Messages codés : chaque nombre est une lettre'
word_bank: Donner la liste des solutions au choix
with_money: Inclure des billets
which_puzzles: Quelles énigmes ?
puzzles_game: Une partie
puzzles_range: Certaines
puzzles_all: Toutes
puzzles_changed: Seulement ce qui a changé
game_number: Partie {number} sur {total}
previous_game: Partie précédente
next_game: Partie suivante
from_puzzle: De l’énigme
to_puzzle: À l’énigme
in_fours: Les énigmes s’impriment par groupes de quatre.
changed_notice: 'Modifications depuis l’impression : {puzzles}'
print_changed: Imprimer ce qui a changé
lookup_replaces_booklet: >-
  Pour ces énigmes, utilisez la nouvelle page de recherche à la place de votre livret.
nothing_chosen: Choisissez quelque chose à imprimer.
printer: Votre imprimante fait-elle le recto verso ?
duplex_auto: Oui, automatiquement
duplex_manual: Oui, si je retourne le papier
duplex_none: Non, recto seulement
more_choices: Plus d’options
parts: Éléments à imprimer
players: Nombre de joueurs
flip_long: Je retourne le papier sur le bord long
back_right: Décaler les versos à droite (mm)
back_down: Décaler les versos vers le bas (mm)
you_need: Il vous faudra
paper_count:
  one: '{count} feuille de papier'
  other: '{count} feuilles de papier'
card_count:
  one: '{count} feuille cartonnée'
  other: '{count} feuilles cartonnées'
page_count:
  one: '{count} page'
  other: '{count} pages'
decoys_help: >-
  Les fiches semblent brouillées, c’est voulu. Dans le cadre, seules les lettres de l’énigme
  apparaissent.
page_number: Page {number}
earlier_pages: Pages précédentes
later_pages: Pages suivantes
make_pdfs: Créer les PDF
making_pdfs: Création des PDF…
pdfs_ready: Vos PDF sont prêts.
keys_for_you: 'Gardez le corrigé pour vous :'
pdfs_in: Ils sont aussi enregistrés dans {folder}
stale_pdfs: >-
  Ces anciens PDF du même dossier ne correspondent plus à la série. Ne les imprimez pas :
  {names}
actual_size: Imprimez en taille réelle (100 %). Ne choisissez pas « ajuster à la page ».
step_one_sided: Imprimez en recto seul.
step_two_sided_short: Imprimez en recto verso, retourné sur le bord court.
step_two_sided_long: Imprimez en recto verso, retourné sur le bord long.
step_on_the_backs: Imprimez au dos des pages que vous venez d’imprimer.
step_plain_paper: Utilisez du papier ordinaire.
step_card: Utilisez du papier cartonné d’au moins 160 g/m².
step_card_for_pages: >-
  Utilisez du papier cartonné d’au moins 160 g/m² pour les pages {first} à {last}, et du papier
  ordinaire pour le reste.
step_one_card_a_page: >-
  Chaque fiche devient deux cartes de deux énigmes. Quand la règle dit de retourner la fiche,
  prenez sa seconde carte.
step_cut_at_marks: Coupez aux repères des coins.
step_fold_and_staple: Pliez la pile en deux sans la feuilleter, puis agrafez-la.
step_fold_in_bundles: >-
  Pliez et agrafez par cahiers, avec ce nombre de feuilles dans chacun : {bundles}.
step_staple_the_edge: Agrafez le long du bord gauche.
step_follow_first_page: La première page explique le montage.
step_test_first: Imprimez d’abord ce test.
step_shows_answers: Ce fichier montre les solutions.
puzzle_count:
  one: '{count} énigme'
  other: '{count} énigmes'
