# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: cette énigme n’a pas de catégorie
no_text: cette énigme n’a pas de texte
category_too_long: la catégorie est trop longue pour la fiche, même en petits caractères
unprintable: '{character} ne peut pas s’imprimer'
too_large: '{character} est trop grand pour les cases de ce cadre'
not_a_letter: '{character} n’est pas une lettre de cette langue'
no_letters: '{text} n’a aucune lettre : il n’y a rien à proposer'
all_open: 'ces lettres dévoilent toute l’énigme : il ne reste rien à trouver'
word_too_long:
  one: '{word} demande {count} case, mais la plus longue ligne n’en a que {room}'
  other: '{word} demande {count} cases, mais la plus longue ligne n’en a que {room}'
left_over:
  one: 'le texte dépasse du tableau : il reste {rest} ({count} case)'
  other: 'le texte dépasse du tableau : il reste {rest} ({count} cases)'
too_many_rows:
  one: il y a {count} ligne, mais le tableau n’en a que {room}
  other: il y a {count} lignes, mais le tableau n’en a que {room}
row_too_long:
  one: la ligne {row} demande {count} case, mais n’en a que {room}
  other: la ligne {row} demande {count} cases, mais n’en a que {room}
repeated: c’est la même que l’énigme {number}
similar: c’est presque la même que l’énigme {number}, {text}
repeated_elsewhere: c’est la même que l’énigme {number} de {name}
similar_elsewhere: c’est presque la même que l’énigme {number} de {name}
like_hidden_set: une série aux solutions cachées contient une énigme semblable
digits_show:
  one: son chiffre est visible dès le départ, car seules les lettres sont cachées
  other: ses {count} chiffres sont visibles dès le départ, car seules les lettres sont cachées
category_gives_away: la catégorie révèle le mot {word}
hint_gives_away: l’indice contient la solution
typo: '{word} est peut-être une coquille pour {meant}'
no_word_list: l’orthographe n’a pas été vérifiée, faute de dictionnaire pour cette langue
short_sheet:
  one: la dernière fiche n’a que {count} énigme sur 4
  other: la dernière fiche n’a que {count} énigmes sur 4
picture_missing: l’image est introuvable
picture_unreadable: impossible d’ouvrir le fichier de l’image
picture_too_large: l’image dépasse {megabytes} Mo
picture_too_many_pixels: l’image a plus de {megapixels} millions de pixels
picture_heic: l’image est au format HEIC ou AVIF, que Spinsheet ne sait pas lire
picture_other_format: l’image n’est ni un JPEG ni un PNG
picture_damaged: l’image est endommagée
picture_unconverted: la version pour navigateur ne peut pas utiliser cette image telle quelle
fill_in: remplissez le champ
shorten: raccourcissez le texte
shorten_or_unbreak: raccourcissez le texte ou retirez un / qui fait passer à la ligne
shorten_by:
  one: 'raccourcissez le texte : même coupé, il a {count} case de trop'
  other: 'raccourcissez le texte : même coupé, il a {count} cases de trop'
shorter_word: choisissez un mot plus court
split_word: 'choisissez un mot plus court ou coupez-le : {split}'
remove_row: retirez une ligne
remove_character: retirez-le ou écrivez-le en toutes lettres
other_letter: tapez une autre lettre
only_letters: n’indiquez que des lettres
fewer_open: dévoilez moins de lettres au départ
hide_digits: >-
  écrivez le nombre en lettres, ou cachez les chiffres pour qu’on les propose comme des consonnes
replace_one: remplacez l’une des deux
replace_if_same_players: remplacez-la si les mêmes personnes jouent aux deux séries
wider_category: choisissez une catégorie plus générale
other_words: dites-le autrement
correct: corrigez-le, ou acceptez-le s’il est juste
read_through: relisez vous-même les énigmes
add_puzzles:
  one: ajoutez-en {count} pour remplir la fiche
  other: ajoutez-en {count} pour remplir la fiche
put_picture_back: >-
  remettez le fichier à l’endroit indiqué dans la série, choisissez une autre image ou retirez-la
smaller_picture: enregistrez une copie plus petite ; {pixels} pixels de large suffisent
export_heic: >-
  ouvrez-la dans Photos ou Aperçu et exportez-la en JPEG ; sur iPhone, une capture d’écran
  convient aussi
save_as_jpeg: ouvrez-la dans un logiciel photo et enregistrez-la en JPEG
copy_picture_again: recopiez-la, ou ouvrez-la dans un logiciel photo et enregistrez-la en JPEG
choose_picture_again: choisissez de nouveau l’image dans l’éditeur, qui la convertira
do_split: Couper en {split}
do_board: Prendre un tableau adapté
do_spelling: Remplacer par {meant}
do_accept: Accepter {word}
do_digits: Cacher les chiffres
do_language: 'Changer de langue : {language}'
