# Translated by a model, and not yet checked by a native speaker.
my_sets: Mes séries
puzzles: Énigmes
settings: Réglages
print: Imprimer
play: Jouer
undo: Annuler
redo: Rétablir
menu_language: Langue des menus
saved: Enregistré
saving: Enregistrement…
not_saved: Non enregistré
kept_in_browser: Gardé dans ce navigateur
download_set: Télécharger la série
cancel: Annuler
close: Fermer
remove: Retirer
working: Un instant…
not_done: Cela n’a pas été possible.
failure: Un problème est survenu. Veuillez réessayer.
not_playable: La série sera jouable dès qu’elle aura des énigmes et qu’aucune ne sera à corriger.
puzzle_count:
  one: "{count} énigme"
  other: "{count} énigmes"
faulty_count:
  one: "{count} énigme est à corriger."
  other: "{count} énigmes sont à corriger."
lost: >-
  Spinsheet s’est arrêté. Relancez-le en laissant cette page ouverte. Ce que vous tapez est gardé
  d’ici là.
kept_nowhere: >-
  Ce navigateur ne peut pas garder votre travail. Téléchargez la série avant de fermer la page.
cannot_save: Impossible d’enregistrer la série pour l’instant. Spinsheet réessaie.
cannot_open: Impossible d’ouvrir cette série.
conflict: >-
  Le fichier a été modifié ailleurs pendant que vous travailliez. Quelle version voulez-vous ? Le
  bouton « Annuler » en haut de la page rétablit l’autre.
keep_mine: Garder la mienne
take_theirs: Prendre celle du fichier
file_gone: Le fichier a été déplacé ou supprimé.
save_again: Réenregistrer
printed_warning: >-
  Vous avez déjà créé les PDF de cette série. Après ce changement, il faudra réimprimer la fiche
  {sheet} et les suivantes.
change_anyway: Modifier quand même
welcome: Créez votre jeu de roue et d’énigmes
from_list: À partir d’une liste
from_list_help: Des mots ou des expressions, un par ligne, avec ou sans catégories et indices.
your_list: Votre liste
list_example: "Animal : Ours polaire\nLieu : Au fond de la mer\nCuisine : Tarte aux pommes"
read_list: Lire la liste
choose_file: Choisir un fichier
drop_help: Ou déposez ici un fichier Excel, Word ou texte, par exemple.
from_ready: Une série toute prête
from_ready_help: 'Ses solutions restent cachées : vous aussi pouvez jouer.'
starter: Un petit exemple
from_nothing: À partir de zéro
from_nothing_help: Tapez vos énigmes une à une.
start_empty: Créer une série vide
puzzle_language: Langue des énigmes
needs_fixing: À corriger
copy_set: Copier {title}
copy_of: "{title} (copie)"
licences: Licences
open_file: Ouvrir un fichier de série
check_list: Est-ce bien cela ?
no_list: Aucune liste d’énigmes n’y a été trouvée.
which_reading: La liste peut se lire de plusieurs façons. Choisissez la bonne.
columns: Colonnes
column: Colonne {number}
not_used: Inutilisée
has_header: La première ligne nomme les colonnes
language_in_doubt: La langue n’a pas été reconnue. Choisissez-la.
left_out: Lignes laissées de côté
more_count:
  one: Et {count} autre énigme.
  other: Et {count} autres énigmes.
make_set: Créer la série
add_to_set: Ajouter à la série
added_count:
  one: "{count} énigme ajoutée."
  other: "{count} énigmes ajoutées."
category: Catégorie
answer: Solution
hint: Indice
difficulty: Difficulté
difficulty_of: Difficulté {number} sur 100
sheet_number: Fiche {number}
puzzle_number: Énigme {number}
printed: Imprimée
type_here: Tapez une énigme
move_row: Déplacer
insert_row: Ajouter une énigme dessous
add_list: Ajouter une liste
arrange: Équilibrer les fiches
arrange_help: >-
  Réordonne les énigmes pour que chaque fiche ait des catégories variées et une difficulté proche
  des autres.
arrange_rest: Seulement les fiches non imprimées
already_arranged: Les fiches sont déjà aussi équilibrées que possible.
hide_answers: Cacher les solutions
answers_hidden: Les solutions sont cachées.
show_answers: Voir les solutions
hidden_problem: cette énigme est à corriger ; affichez les solutions pour savoir pourquoi
find: Rechercher
not_found: Aucun résultat.
show_next: Voir la suivante
split_all: Couper les mots longs
no_split: Couper ne suffit pas. Raccourcissez les énigmes ou prenez un tableau plus grand.
fit_board: Prendre un tableau adapté
fit_board_help: Un autre tableau n’ira pas dans un cadre que vous avez déjà.
no_board: Aucun tableau ne convient à toutes. Raccourcissez les plus longues.
too_long: Trop long pour le tableau
settings_faulty: Un réglage est à corriger.
fill_sheet:
  one: Ajoutez {count} énigme pour remplir la dernière fiche.
  other: Ajoutez {count} énigmes pour remplir la dernière fiche.
key_next: Énigme suivante
key_move: Déplacer l’énigme
key_break: Nouvelle ligne du tableau
look: Apparence
title: Titre
picture: Image
choose_picture: Choisir une image
no_picture: Impossible de lire cette image.
cover: La couverture
theme: Thème
theme_bright: Coloré
theme_ink_saver: Économie d’encre
theme_large_print: Gros caractères
theme_party: Fête
theme_wedding: Mariage
theme_christmas: Noël
keep_case: Afficher les minuscules comme elles sont tapées
call_digits: Cacher les chiffres et les proposer comme des consonnes
first_number: Numéro de la première énigme
first_number_help: Pour faire suite à une boîte qui finit à 96, tapez 97.
paper: Papier
board: Tableau
board_classic: Comme le jeu de société
board_tv: Comme à la télévision
own: Sur mesure
in_file: Ceci se trouve dans le fichier {name}. Modifiez-le là.
board_rows: Cases par ligne
own_frame: Mesurer le cadre de votre boîte
own_frame_help: >-
  Posez une fiche d’origine face visible et mesurez en millimètres. Les lettres sont celles du
  dessin.
to_scale: Votre fiche, à l’échelle
frame_faulty: >-
  Ces mesures ne concordent pas encore. Chaque face d’une fiche porte deux énigmes, dont une à
  l’envers. Sur le dessin à l’échelle, rien ne doit se chevaucher ni dépasser de la fiche.
frame_card: La fiche
frame_first_window: Jusqu’à la première case
frame_pitch: D’une case à l’autre
frame_window: Une case
frame_mark: Le repère sous une case
frame_label: L’étiquette de la catégorie
width: Largeur
height: Hauteur
left: Depuis la gauche
top: Depuis le haut
across: En largeur
down: En hauteur
gap: Écart
rules: Règles
rules_classic: Classiques
rules_classic_help: Quatre manches, comme le jeu de société.
rules_deluxe: De luxe
rules_deluxe_help: Des gains plus élevés à chaque manche.
rules_tv: Télévision
rules_tv_help: Des énigmes rapides et une finale.
rules_classroom: En classe
rules_classroom_help: Des points, beaucoup d’équipes, pas de banqueroute.
rounds: Manches
round_number: Manche {number}
add_round: Ajouter une manche
wheel: Roue
wheel_number: Roue {number}
wedge_number: Secteur {number}
add_wedge: Ajouter un secteur
amount: Montant
wedge_label: Texte
prices: Prix et temps
vowel_price: Prix d’une voyelle
minimum_win: Gain minimal par manche
currency: Monnaie (par exemple 100 €)
tokens: Jetons Relance
seconds_letter: Secondes par lettre
seconds_solve: Secondes pour répondre
call_vowels: Les voyelles se proposent comme les consonnes
one_letter: Une seule lettre par tour
token_saves_money: Un jeton rend ce que Banqueroute a pris
tokens_carry_over: Les jetons se gardent d’une manche à l’autre
edit_text: Modifier en mode texte
broken: Le fichier contient une erreur. Corrigez-la ici et vos énigmes reviendront.
file_text: Texte du fichier
line_number: Ligne {number}
no_faults: Le fichier ne contient aucune erreur.
no_puzzles: Il n’y a pas encore d’énigmes.
pdfs_not_saved: >-
  Les PDF n’ont pas pu être enregistrés dans le dossier, mais vous pouvez les télécharger.
download: Télécharger
