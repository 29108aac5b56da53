# Translated by a model, and not yet checked by a native speaker.
no_category: cette énigme n’a pas de catégorie
no_text: cette énigme n’a pas de texte
category_too_long: la catégorie est trop longue pour l’étiquette, même en tout petit
unprintable: "{character} ne peut pas s’imprimer"
too_large: "{character} est trop grand pour les cases de ce cadre"
not_a_letter: "{character} n’est pas une lettre de cette langue"
no_letters: "{text} n’a aucune lettre : il n’y a rien à proposer"
all_open: "ces lettres dévoilent toute l’énigme : il ne reste rien à trouver"
word_too_long:
  one: "{word} demande {count} case ; la plus longue ligne en a {room}"
  other: "{word} demande {count} cases ; la plus longue ligne en a {room}"
left_over:
  one: "le texte dépasse du tableau : il reste {rest} ({count} case)"
  other: "le texte dépasse du tableau : il reste {rest} ({count} cases)"
too_many_rows:
  one: il y a {count} ligne ; le tableau en a {room}
  other: il y a {count} lignes ; le tableau en a {room}
row_too_long:
  one: la ligne {row} demande {count} case ; elle en a {room}
  other: la ligne {row} demande {count} cases ; elle en a {room}
repeated: c’est la même que l’énigme {number}
similar: c’est presque la même que l’énigme {number}, {text}
digits_show:
  one: son chiffre est visible dès le départ, car seules les lettres sont cachées
  other: ses {count} chiffres sont visibles dès le départ, car seules les lettres sont cachées
category_gives_away: la catégorie révèle le mot {word}
hint_gives_away: l’indice contient la solution
typo: "{word} est peut-être une coquille pour {meant}"
no_word_list: l’orthographe n’a pas été vérifiée, faute de dictionnaire pour cette langue
short_sheet:
  one: la dernière fiche n’a que {count} énigme sur 4
  other: la dernière fiche n’a que {count} énigmes sur 4
fill_in: remplissez le champ
shorten: raccourcissez le texte
shorten_or_unbreak: raccourcissez le texte ou retirez un saut de ligne forcé
shorten_by:
  one: "raccourcissez le texte : même coupé, il a {count} case de trop"
  other: "raccourcissez le texte : même coupé, il a {count} cases de trop"
shorter_word: choisissez un mot plus court
split_word: "choisissez un mot plus court ou coupez-le : {split}"
remove_row: retirez une ligne
remove_character: retirez-le ou écrivez un mot
other_letter: tapez une autre lettre
only_letters: n’indiquez que des lettres
fewer_open: dévoilez moins de lettres
hide_digits: écrivez le nombre en lettres, ou faites proposer les chiffres comme des consonnes
replace_one: remplacez l’une des deux
wider_category: choisissez une catégorie plus large
other_words: dites-le autrement
correct: corrigez-le, ou acceptez-le s’il est juste
read_through: relisez vous-même les énigmes
add_puzzles:
  one: ajoutez-en {count} ou jouez une partie plus courte
  other: ajoutez-en {count} ou jouez une partie plus courte
do_split: Couper en {split}
do_board: Prendre un tableau adapté
do_spelling: Remplacer par {meant}
do_accept: Accepter {word}
do_digits: Cacher les chiffres
do_language: 'Changer de langue : {language}'
