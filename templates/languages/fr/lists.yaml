# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: cette liste peut se lire de plusieurs façons
which_side: 'cette liste est en deux langues : à vous de dire laquelle les joueurs doivent deviner'
which_worksheet: 'plusieurs feuilles contiennent une liste : {names}'
which_language: 'la liste pourrait être dans l’une de ces langues : {names}'
no_answers: >-
  aucune colonne ne contient de solutions ; l’en-tête ne mentionne que des catégories, des
  indices, etc.
not_a_list: >-
  cela ressemble à du texte suivi, à du code ou à d’autres données, pas à une liste d’énigmes
odd_answers: certaines solutions ne ressemblent pas à des énigmes, comme « {text} »
add_options: 'relancez la commande en ajoutant les options de la bonne lecture :'
answer_in: solutions dans {column}
category_in: catégories dans {column}
hint_in: indices dans {column}
column_list:
  one: la colonne {columns}
  other: les colonnes {columns}
with_header: la première ligne est un en-tête
without_header: la première ligne est aussi une énigme
all_worksheets: toutes les feuilles qui ont les mêmes colonnes
one_worksheet: la feuille {name}
in_language: 'langue : {language}'
layout_rows: une énigme par ligne
layout_side_by_side: des listes côte à côte
layout_category_columns: une colonne par catégorie
layout_category_rows: une ligne par catégorie
layout_cells: une énigme par cellule
separator_none: chaque ligne telle quelle
separator_lines: une énigme par ligne
separator_tab: séparation par des tabulations
separator_semicolon: séparation par des points-virgules
separator_bar: séparation par des barres (|)
separator_comma: séparation par des virgules
separator_colon: séparation par un deux-points
separator_dash: séparation par un tiret
separator_arrow: séparation par une flèche
separator_spaces: colonnes alignées avec des espaces
separator_space: séparation par des espaces simples
separator_brackets: une seconde partie entre (parenthèses)
separator_square_brackets: une première partie entre [crochets]
separator_question: une question, puis sa réponse
separator_capitals: un mot en MAJUSCULES, puis son indice
separator_script: séparation au changement d’alphabet
separator_pronunciation: séparation à la /prononciation/
separator_pairs: deux ou trois lignes par énigme
separator_labels: des lignes précédées d’un repère, comme Q et R
separator_quiz: un QCM
separator_prefix: certaines lignes commencent par leur catégorie
separator_other: séparation par {mark}
because_you_said: comme vous l’avez indiqué
because_file_says: le fichier l’indique
because_set_says: la série l’indique
because_only_list: aucune autre feuille ne contient de liste
because_in_most_lines: on le trouve dans la plupart des lignes
because_no_separator: aucun séparateur ne revient dans la plupart des lignes
because_each_line: rien n’est découpé
because_labelled_lines: les repères alternent
because_alternate_lines: les lignes alternent
because_loose_words: les mots d’une ligne ne forment pas une expression
because_word_lists: les lignes sont des listes de mots
because_word_counts: chaque mot est suivi d’un nombre
because_known_names: ce sont des noms de colonnes courants
because_stands_out: elle ne ressemble pas aux lignes suivantes
because_no_header: la première ligne ressemble aux autres
because_like_category_columns: la première ligne donne des thèmes
because_like_category_rows: chaque ligne commence par un thème
because_like_cells: toutes les cellules se ressemblent
because_like_board: les cellules sont courtes, comme les lignes d’un tableau de jeu
because_header_says: l’en-tête l’indique
because_right_option: le quiz la signale comme bonne réponse
because_only_words: aucune autre colonne ne peut contenir les solutions
because_other_script: l’autre côté ne peut pas aller sur le tableau
because_questions: un côté pose des questions
because_categories: un côté contient des catégories
because_topics: un côté donne des thèmes
because_definitions: un côté explique l’autre
because_language_says: c’est la langue que vous avez choisie
because_translations: les deux côtés sont dans des langues différentes
because_no_answers: aucune autre colonne ne contient de texte
because_cannot_tell: c’est seulement le plus probable
because_its_words: d’après ses mots
because_none_stands_out: aucune autre langue ne se détache
is_note: un titre ou une note
is_hidden: masquée dans le tableur
is_unticked: vous l’avez décochée
is_error: une erreur dans le tableur
is_header_again: l’en-tête, répété
is_number: un nombre ou une date, sans lettre à proposer
has_no_text: pas de texte
repeats_line: doublon de la ligne {line}
repeats_puzzle: doublon de l’énigme {number}
repeats_earlier: doublon d’une énigme précédente
hidden_rows:
  one: '{count} ligne masquée ou filtrée dans le tableur a été ignorée'
  other: '{count} lignes masquées ou filtrées dans le tableur ont été ignorées'
variants: c’est la première forme de « {text} »
hint_is_note: 'l’indice est trop long ou ne peut pas s’afficher : il est gardé comme note'
hint_gives_away: l’indice contient la solution
moved: l’énigme {old} devient l’énigme {new}
code_page: 'le fichier n’est pas en Unicode : il a été lu en {encoding}, ce qui donne « {word} »'
formatted_cell: >-
  la cellule {cell} a été lue comme {text}, mais la feuille l’affiche peut-être autrement
more_rows:
  one: afficher {count} ligne de plus
  other: afficher {count} lignes de plus
errors_skipped:
  one: '{count} énigme ne peut pas aller telle quelle sur le tableau et sera ignorée'
  other: '{count} énigmes ne peuvent pas aller telles quelles sur le tableau et seront ignorées'
errors_kept:
  one: '{count} énigme ne peut pas aller telle quelle sur le tableau et sera à corriger'
  other: '{count} énigmes ne peuvent pas aller telles quelles sur le tableau et seront à corriger'
board_has_grown: pour contenir ces énigmes, le tableau aura {rows} lignes de {width} cases
screen_usual_board: 'J’ai un cadre : garder le tableau habituel'
all_fit: toutes les énigmes tiennent maintenant sur le tableau
screen_help: Choisissez le rôle de chaque colonne. Décochez les lignes qui ne sont pas des énigmes.
screen_help_rows: Décochez les lignes qui ne sont pas des énigmes.
screen_ignore: Ignorer
screen_note: gardé comme note
screen_swap: Inverser solutions et indices
screen_category: Une même catégorie pour toutes
screen_reading: Lecture de la liste
screen_worksheet: Feuille
screen_separator: Séparateur
screen_own_separator: Ou tapez un séparateur, comme >>
screen_layout: Disposition
screen_encoding: Encodage
screen_keep_errors: Garder et corriger plus tard
is_text: du texte
is_json: du JSON
is_yaml: du YAML
is_workbook: un classeur
is_word: un document Word
is_odt: un texte OpenDocument
is_pdf: un PDF
is_apple: un document Numbers ou Pages
is_xlsb: un classeur binaire Excel (xlsb)
is_presentation: une présentation
is_anki_package: un paquet Anki
is_old_word: un ancien document Word (doc)
is_rich_text: un document en texte enrichi (rtf)
is_zip: un fichier ZIP
is_web_page: une page web ou du XML
is_xml: du XML
is_sql: du code SQL
is_toml: du TOML, les réglages d’un programme
is_code: du code informatique
is_subtitles: un fichier de sous-titres
has_password: un document protégé par un mot de passe
on_line: 'ligne {line} : {what}'
cannot_import: 'c’est {kind} : impossible d’en importer une liste'
not_text: ce fichier n’est ni du texte, ni un classeur, ni un document
empty_file: le fichier est vide
no_rows: la liste ne contient aucune énigme
bad_json: 'ce JSON n’est pas valide : {detail}, au caractère {column} de la ligne'
damaged_word: ce document Word est endommagé ({detail})
damaged_pdf: ce PDF est endommagé ou protégé par un mot de passe ({detail})
damaged_workbook: impossible de lire ceci comme un classeur ou un document ({detail})
pdf_without_text: ce PDF ne contient que des images de ses pages, sans texte
pdf_not_here: la version pour navigateur de Spinsheet ne lit pas les PDF
quiz_without_options: c’est un QCM, et on ne sait pas quelles sont les bonnes réponses
no_such_column: il n’y a pas de colonne {column}
column_twice: une même colonne ne peut pas être à la fois la solution et son indice ou sa catégorie
no_such_worksheet: il n’y a pas de feuille {name}
other_language: 'la liste semble être dans une langue non intégrée : {language}'
no_language_fits: aucune des langues intégrées ne correspond à la liste
too_large: la liste dépasse la limite de {limit} Mo
too_large_unpacked: une fois décompressé, le fichier dépasse la limite de {limit} Mo
too_many_puzzles: la liste dépasse la limite de {limit} énigmes
too_many_cells: la liste dépasse la limite de {limit} cellules
too_many_pages: le PDF dépasse la limite de {limit} pages
too_much_text: le texte des cellules dépasse la limite de {limit} Mo
too_long: un texte dépasse la limite de {limit} caractères
too_deep: la liste dépasse la limite de {limit} niveaux d’imbrication
stray_cell: >-
  à cause de la cellule {cell}, la feuille {worksheet} dépasse la limite de {limit} cellules
shorten_list: raccourcissez-la ou répartissez-la en plusieurs fichiers
delete_stray_cell: >-
  si {cell} a été remplie par erreur, supprimez sa ligne ; sinon, copiez la liste dans un
  nouveau classeur
one_on_each_line: mettez une énigme par ligne
give_a_list: choisissez un fichier texte, un classeur, un document Word ou un PDF
check_json: cherchez une virgule, un guillemet ou un crochet en trop ou en moins
save_again: ouvrez-le, retirez l’éventuel mot de passe et réenregistrez-le
save_as_xlsx: ouvrez-le dans un tableur et enregistrez la liste en xlsx ou en CSV
save_as_docx: ouvrez-le et enregistrez-le en docx ou en texte brut
export_to_office: exportez-le vers Excel ou Word
export_from_anki: exportez-le depuis Anki au format « Notes en texte brut »
unpack_it: décompressez-le et importez la liste qu’il contient
copy_as_lines: tapez ou copiez les énigmes dans un fichier texte, une par ligne
copy_or_insist: >-
  copiez les énigmes dans un fichier texte, une par ligne ; ou ajoutez --separator none si
  chaque ligne est vraiment une énigme
paste_the_text: ouvrez le PDF, copiez la liste et collez-la ici
write_answers_out: écrivez chaque bonne réponse en entier dans une colonne, puis importez celle-ci
name_a_column:
  one: la liste n’a qu’une colonne ; ajoutez --separator pour découper ses lignes, ou retirez {flag}
  other: donnez à {flag} un nom de colonne ou un nombre de 1 à {count}
name_two_columns: indiquez deux colonnes différentes
name_a_worksheet: 'choisissez parmi celles-ci : {names}'
make_a_language: >-
  lancez `spinsheet template language en > mine.yaml`, mettez les lettres de la langue dans
  ce fichier, puis ajoutez --language mine.yaml
borrow_a_language: >-
  ajoutez --language {code} pour jouer avec l’alphabet d’une autre langue ({language}) ; ou
  lancez `spinsheet template language {code} > mine.yaml`, mettez les lettres de votre langue
  dans ce fichier, puis ajoutez --language mine.yaml
