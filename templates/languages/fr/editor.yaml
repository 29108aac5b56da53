# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Modification…
kept_in_browser: Enregistré dans ce navigateur
download_set: Télécharger la série
cancel: Annuler
close: Fermer
remove: Retirer
working: Un instant…
not_done: Désolé, cela n’a pas fonctionné.
failure: Un problème est survenu. Veuillez réessayer.
not_playable: >-
  Pour jouer, il faut au moins une énigme et aucune erreur. Corrigez ce qui est signalé en
  rouge.
play_unsaved: La partie ne peut pas commencer tant que la série n’est pas enregistrée.
ready_to_play: La série est enregistrée. Vous pouvez jouer.
undid_puzzle: La modification de l’énigme {number} a été annulée.
undid_puzzles: La modification des énigmes a été annulée.
undid_setting: La modification de « {name} » a été annulée.
undid_file: La modification du fichier a été annulée.
redid_puzzle: La modification de l’énigme {number} a été rétablie.
redid_puzzles: La modification des énigmes a été rétablie.
redid_setting: La modification de « {name} » a été rétablie.
redid_file: La modification du fichier a été rétablie.
puzzle_count:
  one: '{count} énigme'
  other: '{count} énigmes'
faulty_count:
  one: '{count} énigme est à corriger.'
  other: '{count} énigmes sont à corriger.'
lost: >-
  Spinsheet s’est arrêté. Laissez cette page ouverte et relancez-le. Ce que vous tapez maintenant
  sera alors enregistré.
taking_over: >-
  L’onglet qui faisait tourner Spinsheet a été fermé : celui-ci prend le relais. Ce que vous
  tapez sera enregistré dans un instant.
kept_nowhere: >-
  Ce navigateur ne peut pas enregistrer votre travail. Téléchargez la série avant de fermer
  la page.
cannot_save: Impossible d’enregistrer la série pour l’instant. Spinsheet réessaie.
cannot_open: Impossible d’ouvrir cette série.
conflict: >-
  Le fichier a été modifié ailleurs pendant que vous travailliez. Quelle version voulez-vous ?
  Le bouton « Annuler » en haut de la page rétablit l’autre.
both_changed: >-
  Vous avez modifié ceci ici, mais le fichier a aussi été modifié au même endroit. Quelle
  version voulez-vous garder ? Les autres modifications sont conservées dans tous les cas.
deleted: (supprimé)
old_copy: >-
  Un autre programme a enregistré une ancienne copie de cette série, sans certaines de vos
  modifications.
put_back: Rétablir mes modifications
keep_mine: Garder ma version
take_theirs: Utiliser le fichier enregistré
file_gone: Le fichier a été déplacé ou supprimé.
save_again: Réenregistrer
last_good_kept: >-
  Les énigmes de cette série sont absentes ou illisibles. Spinsheet a conservé la dernière
  version qui fonctionnait.
restore: Restaurer cette version
printed_warning: >-
  Vous avez déjà créé les PDF de cette série. Après ce changement, il faudra réimprimer la
  fiche {sheet} et les suivantes.
change_anyway: Modifier quand même
welcome: Créez votre jeu de roue et d’énigmes
from_list: À partir d’une liste
from_list_help: >-
  Collez des mots ou des expressions, un par ligne. Vous pouvez ajouter des catégories et
  des indices.
your_list: Votre liste
list_example: 'Animal : Ours polaire

  Lieu : Au fond de la mer

  Cuisine : Tarte aux pommes'
read_list: Lire la liste
choose_file: Choisir un fichier
drop_help: Ou déposez ici un fichier Excel, Word ou texte, par exemple.
from_ready: Une série toute prête
starter: Un petit exemple
from_nothing: À partir de zéro
from_nothing_help: Tapez vos énigmes une à une.
start_empty: Créer une série vide
puzzle_language: Langue des énigmes
needs_fixing: À corriger
copy_set: Copier {title}
copy_of: '{title} (copie)'
licences: Licences
open_file: Ouvrir une série enregistrée
check_list: Est-ce bien cela ?
no_list: Spinsheet n’a trouvé aucune liste d’énigmes.
which_reading: La liste peut se lire de plusieurs façons. Choisissez la bonne.
column: Colonne {number}
has_header: La première ligne contient les en-têtes
language_in_doubt: La langue n’a pas été reconnue. Choisissez-la.
left_out: Lignes ignorées
make_set: Créer la série
add_to_set: Ajouter à la série
added_count:
  one: '{count} énigme ajoutée.'
  other: '{count} énigmes ajoutées.'
category: Catégorie
answer: Solution
hint: Indice
difficulty: Difficulté
difficulty_of: Difficulté {number} sur 100
sheet_number: Fiche {number}
puzzle_number: Énigme {number}
printed: Imprimée
changed_since_printing: Modifiée depuis l’impression
type_here: Tapez une énigme
move_row: Faites glisser pour déplacer
insert_row: Ajouter une énigme dessous
puzzle_deleted: L’énigme {number} a été supprimée.
add_picture: Ajouter une image
change_picture: Changer l’image
remove_picture: Retirer l’image
pictures_help: >-
  Déposez une image sur une énigme. Si vous en déposez plusieurs, chacune va à l’énigme dont
  son fichier porte le nom.
adding_pictures: Ajout de l’image {number} sur {total}…
pictures_added: 'Images ajoutées : {number} sur {total}.'
pictures_unmatched: >-
  Aucune énigme ne correspond à {names}. Donnez à chaque fichier le nom de sa solution, ou
  déposez-le sur son énigme.
pictures_hidden: Affichez d’abord les solutions pour ajouter des images à ces énigmes.
add_list: Ajouter une liste
arrange: Équilibrer les fiches
arrange_help: >-
  Réordonne les énigmes pour que chaque fiche ait des catégories variées et une difficulté
  proche des autres.
arrange_rest: Seulement les fiches non imprimées
already_arranged: Les fiches sont déjà aussi équilibrées que possible.
hide_answers: Cacher les solutions
answers_hidden: Les solutions sont cachées.
hidden_cannot_change: Affichez d’abord les solutions pour modifier cette énigme.
show_answers: Voir les solutions
hidden_problem: cette énigme est à corriger ; affichez les solutions pour savoir pourquoi
find: Rechercher
not_found: Aucun résultat.
show_next: Aller à l’erreur suivante
split_all: Couper les mots longs
no_split: Couper les mots ne suffit pas. Raccourcissez les énigmes ou prenez un tableau plus grand.
fit_board: Prendre un tableau adapté
fit_board_help: >-
  Si vous changez de tableau, les fiches n’iront plus dans le cadre que vous avez déjà.
no_board: Aucun tableau n’est assez grand pour toutes les énigmes. Raccourcissez les plus longues.
too_long: Trop long pour le tableau
settings_faulty: Un réglage est à corriger.
fill_sheet:
  one: Ajoutez {count} énigme pour remplir la dernière fiche.
  other: Ajoutez {count} énigmes pour remplir la dernière fiche.
key_next: Énigme suivante
key_move: Déplacer l’énigme
key_break: Passer à la ligne sur le tableau
look: Apparence
title: Titre
credit: Réalisé par
edition: Édition
edition_help: Par exemple 2, ou Printemps.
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
keep_case: Garder les minuscules telles que vous les avez tapées
call_digits: Cacher les chiffres, à deviner comme des consonnes
first_number: Numéro de la première énigme
first_number_help: Si les énigmes de votre jeu de société s’arrêtent à 96, tapez 97.
paper: Papier
board: Tableau
board_classic: Comme le jeu de société
board_growing: S’agrandit au besoin
board_tv: Comme à la télévision
own: Sur mesure
own_number: Sur mesure ({number})
measured_for: Mesuré pour {title}
in_file: Ces réglages se trouvent dans le fichier {name}. Pour les changer, modifiez ce fichier.
board_rows: Nombre de cases par ligne
type_rows: 'Tapez de 1 à {rows} nombres, chacun entre 1 et {squares}. Par exemple : 12 14 14 12.'
type_whole_number: Tapez un nombre entier entre {least} et {most}, en chiffres uniquement.
type_length: Tapez une longueur entre {least} et {most} mm.
type_first_number: >-
  Une fiche contient quatre énigmes : tapez 1, 5, 9, etc. Les numéros les plus proches sont
  {lower} et {higher}.
type_currency: Écrivez 100 dans votre monnaie, par exemple 100 € ou 100 $.
own_frame: Mesurer le cadre de votre jeu de société
own_frame_help: >-
  Posez une fiche d’origine du jeu face visible et mesurez-la en millimètres. Les lettres
  A à N renvoient au dessin.
to_scale: Votre fiche, à l’échelle
clash_too_wide: Les cases dépassent sur le côté de la fiche. Remesurez {letters}.
clash_too_tall: Les cases dépassent en bas de la fiche. Remesurez {letters}.
clash_label_outside: L’étiquette de la catégorie dépasse de la fiche. Remesurez {letters}.
clash_windows: Les cases se chevauchent. Remesurez {letters}.
clash_label: L’étiquette de la catégorie empiète sur les cases. Remesurez {letters}.
clash_turned: >-
  Chaque face d’une fiche porte une seconde énigme, à l’envers, et les deux se chevauchent.
  Remesurez {letters}.
clash_small_window: Les cases sont trop petites pour une lettre. Remesurez {letters}.
clash_small_label: >-
  L’étiquette de la catégorie est trop petite pour y imprimer du texte. Remesurez {letters}.
clash_paper: >-
  La fiche est trop grande pour le papier. Remesurez {letters} ou choisissez un format plus
  grand.
keep_measuring: "Continuez à mesurer. Il reste à mesurer {letters}."
frame_card: La fiche
frame_first_window: Distance jusqu’à la première case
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
rules_lesson: Leçon
rules_lesson_help: Toutes les énigmes sont jouées et chaque équipe garde ses points.
rules_race: Course
rules_race_help: Les lettres apparaissent une à une et tout le monde répond en même temps.
rules_classroom: En classe
rules_classroom_help: Des points au lieu d’argent, beaucoup d’équipes et pas de « Banqueroute ».
rounds: Manches
round_number: Manche {number}
add_round: Ajouter une manche
wheel: Roue
wheel_number: Roue {number}
wedge_number: Secteur {number}
add_wedge: Ajouter un secteur
amount: Montant
wedge_label: Texte
per_hidden_letter: par lettre cachée
prizes: Cadeaux
prizes_help: >-
  Un par ligne, dans l’ordre où on les gagne. Des secteurs « Cadeau » s’ajoutent automatiquement
  à la roue.
prices: Prix et temps de réponse
vowel_price: Prix d’une voyelle
minimum_win: Gain minimal par manche
currency: Monnaie (par exemple 100 €)
tokens: Nombre de jetons « Relance »
seconds_letter: Secondes pour proposer une lettre
seconds_solve: Secondes pour répondre
call_vowels: Les voyelles sont gratuites et se proposent comme les consonnes
one_letter: Une seule lettre par tour
all_bank: Chacun garde ses gains de la manche, même sans trouver la solution
opening_spin: Tourner la roue pour savoir qui commence
repeat: Répéter les manches jusqu’à la dernière énigme
token_saves_money: Un jeton rend l’argent perdu sur « Banqueroute »
tokens_carry_over: Les jetons se gardent d’une manche à l’autre
edit_text: Modifier en mode texte
broken: Le fichier contient une erreur. Corrigez-la ici pour retrouver vos énigmes.
file_text: Texte du fichier
line_number: Ligne {number}
no_faults: Le fichier ne contient aucune erreur.
in_english: Détails en anglais
error_cannot_read: >-
  Un fichier est introuvable ou ne s’ouvre pas. Vérifiez son nom et qu’il est dans le même
  dossier que la série.
error_cannot_write: >-
  Impossible d’écrire dans le fichier. Fermez-le dans les autres programmes, puis vérifiez
  qu’il n’est pas en lecture seule et que le disque n’est pas plein.
error_cannot_edit: >-
  Impossible de faire cette modification ici sans changer autre chose. Passez par « Modifier
  en mode texte », dans Réglages.
error_empty_file: Le fichier est vide. Revenez aux énigmes et ajoutez-en.
error_not_text: >-
  Ce n’est pas un fichier texte. Choisissez le fichier de la série, dont le nom finit par
  .yaml.
error_bad_encoding: >-
  Certaines lettres du fichier sont illisibles. Ouvrez-le dans un éditeur de texte et enregistrez-le
  en UTF-8.
error_not_utf8: >-
  Le fichier utilise un ancien encodage. Si une lettre s’affiche mal, ouvrez-le dans un éditeur
  de texte et enregistrez-le en UTF-8.
error_over_limit: >-
  C’est trop gros ou trop long pour Spinsheet. Raccourcissez-le ou divisez-le en deux.
error_yaml_syntax: >-
  Cette ligne est illisible. Vérifiez-la, ainsi que la précédente : écrivez chaque énigme
  sous la forme « - Catégorie: solution » et refermez les crochets et les guillemets.
error_bad_indentation: >-
  Cette ligne commence par une tabulation ou une espace spéciale. Faites le retrait avec la
  barre d’espace uniquement.
error_needs_quotes: >-
  Ce texte contient un caractère qui a un sens particulier, comme # ou un deux-points. Mettez
  tout le texte entre deux signes ".
error_swallowed_lines: >-
  Les lignes suivantes sont lues comme la suite de ce texte. Refermez ses guillemets et donnez
  le même retrait à toutes les énigmes.
error_newer_format: >-
  Cette série a été créée avec une version plus récente de Spinsheet. Mettez Spinsheet à jour
  pour l’ouvrir.
error_unknown_key: >-
  Spinsheet ne connaît pas le mot placé avant les deux-points. Vérifiez son orthographe et
  son retrait, ou supprimez la ligne.
error_repeated_key: >-
  Ceci figure deux fois. Supprimez l’un des deux. Si une nouvelle énigme commence ici, mettez
  un tiret devant.
error_missing_key: >-
  Il manque ici un élément obligatoire. Une série a besoin d’une ligne « puzzles: », et un
  tableau d’une ligne « rows: ».
error_bad_value: >-
  Cette valeur ne convient pas ici. Changez-la, ou supprimez-la pour revenir à la valeur habituelle.
error_bad_number: >-
  Ce nombre est illisible. Écrivez-le en chiffres uniquement, avec un point pour les décimales :
  1000 ou 22.5.
error_unknown_template: >-
  Ce nom ne correspond à aucun tableau, thème, langue ou jeu de règles. Choisissez-en un dans
  Réglages.
error_unprintable_character: >-
  Il y a ici un caractère invisible ou impossible à imprimer. Supprimez-le ou retapez le texte.
error_not_in_language: >-
  Ce texte contient un caractère qui n’est pas une lettre de la langue de la série. Supprimez-le
  ou changez de langue.
error_text_too_long: Ce texte est trop long. Raccourcissez-le.
error_bad_frame: >-
  Les mesures du cadre ne concordent pas. Celles à reprendre sont signalées dans Réglages.
error_card_too_large: >-
  La fiche est trop grande pour le papier. Choisissez un format plus grand ou remesurez la
  fiche.
error_bad_language: >-
  Les lettres de cette langue ne concordent pas. Indiquez chaque lettre une seule fois, et
  choisissez les voyelles parmi ces lettres.
error_unplayable_rules: >-
  Avec ces règles, la partie ne pourrait pas se terminer. Il faut au moins une manche et une
  roue avec des montants différents.
error_low_contrast: >-
  Certains textes se lisent mal avec les couleurs de ce thème. Foncez une couleur ou éclaircissez
  l’autre.
error_other: Il y a ici quelque chose à corriger.
no_puzzles: Il n’y a pas encore d’énigmes.
pdfs_not_saved: >-
  Les PDF n’ont pas pu être enregistrés dans le dossier, mais vous pouvez les télécharger.
download: Télécharger
