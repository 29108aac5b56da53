# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Tournez la roue, proposez une lettre et trouvez la solution. Sur écran ou sur papier.
play_now: Jouer tout de suite
play_now_help: >-
  Cliquez sur « Jouer » pour affronter l’ordinateur, ou sur le nom d’une série pour l’imprimer
  ou animer une partie. Les solutions restent cachées : vous pouvez donc jouer aussi.
make_your_own: Créez votre série
new_set: Nouvelle série
title_optional: Titre (facultatif)
rename: Renommer
copy: Copier
share: Partager
delete: Supprimer
answers_are_hidden: Solutions cachées
rename_heading: Renommer « {title} »
new_title: Titre
set_deleted: La série « {title} » est maintenant dans « Séries supprimées ».
deleted_sets: Séries supprimées
bring_back: Restaurer
delete_forever: Supprimer définitivement
cannot_bring_back: Vous ne pourrez plus restaurer « {title} ».
save_first: >-
  Cette série a des modifications non enregistrées. Ouvrez-la d’abord pour les garder ou les
  abandonner.
combine_sets: Réunir des séries
combine_help: >-
  Cochez au moins deux séries. La nouvelle reprendra toutes leurs énigmes, avec les réglages
  de la première cochée. Vos autres séries ne changent pas.
combine: Réunir
different_languages: 'Impossible de réunir ces séries : elles ne sont pas dans la même langue.'
fix_first: Il faut d’abord corriger la série « {title} ». Ouvrez-la pour voir ce qui ne va pas.
came_without_pictures: >-
  Ce fichier ne contient pas les images de la série. Choisissez-les de nouveau, ou ouvrez
  plutôt le fichier ZIP de la série.
share_heading: Partager « {title} »
share_zip: Télécharger un fichier ZIP
share_zip_help: >-
  Pour quelqu’un qui a Spinsheet, ou pour votre autre ordinateur. Le fichier contient les
  énigmes, les images, les notes et les équipes. Pour l’ouvrir, déposez-le sur l’écran d’accueil.
share_game: Télécharger un jeu à animer
share_game_help: >-
  Pour la personne qui anime la fête. C’est un seul fichier, qui s’ouvre d’un double-clic
  dans un navigateur, sans Internet. Il affiche le jeu avec vos équipes, sans l’éditeur ni
  les solutions.
share_solo: Télécharger un jeu en solo
share_solo_help: Le même genre de fichier, pour un élève qui joue chez lui contre l’ordinateur.
shared_hidden: Les solutions resteront cachées pour la personne qui ouvrira le fichier.
shared_visible: >-
  La personne qui ouvrira le fichier ZIP verra les solutions. Si elle veut jouer, cachez-les
  d’abord.
cannot_share: Corrigez ce problème pour pouvoir partager la série.
downloaded_alone: >-
  La série contient une erreur : seul son texte a été téléchargé, sans les images. Les solutions
  ne seront pas cachées.
browser_warning: >-
  Vos séries sont enregistrées dans ce navigateur. Safari peut les effacer après sept jours
  sans visite, et beaucoup d’ordinateurs d’école le font à la fermeture de la session. Gardez
  une copie de chaque série à laquelle vous tenez.
no_copy: Aucune copie
only_in_browser: >-
  Vos dernières modifications ne sont que dans ce navigateur. Elles seront perdues si ses
  données sont effacées.
has_copy: Vous avez une copie à jour de cette série hors du navigateur.
save_to_file: Enregistrer dans un fichier
saved_to_file: Chaque modification est aussi enregistrée dans {file}.
saving_to_file: Enregistrement dans {file}…
not_saved_to_file: Vos dernières modifications ne sont pas encore dans {file}.
keep_saving: Enregistrer dans ce fichier
choose_other_file: Choisir un autre fichier
cannot_write_file: >-
  Spinsheet n’a pas pu enregistrer dans {file}. Vérifiez que ce fichier existe toujours, ou
  choisissez-en un autre.
file_changed_elsewhere: >-
  Le fichier {file} a été modifié ailleurs : Spinsheet n’y enregistre donc plus rien. Pour
  voir cette version, ouvrez-le depuis « Mes séries ».
cannot_save_copy: Corrigez ce problème pour pouvoir enregistrer la série dans son fichier.
