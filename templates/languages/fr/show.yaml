# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Préparer la partie
teams: Équipes
team: Équipe {number}
add_team: Ajouter une équipe
add_bot: Ajouter un joueur virtuel
bot_easy: Facile
bot_normal: Normal
bot_hard: Difficile
remove: Retirer {name}
bad_name: Donnez à chaque équipe un nom différent, de 40 caractères au plus.
rounds: Manches
add_round: Ajouter une manche
rules: Règles
rules_own: Règles de la série
rules_classic: Classiques
rules_deluxe: De luxe
rules_tv: Télévision
rules_classroom: En classe
rules_lesson: Leçon
rules_race: Course
no_such_puzzle: Choisissez une énigme de {first} à {last}, ou la fiche où elle se trouve.
played: déjà jouée
clock: Limiter le temps
unfinished: 'Une partie est en cours : {who}, manche {number} sur {rounds}.'
carry_on: Reprendre cette partie
no_set: Les énigmes posent un problème. Ouvrez-les dans l’éditeur pour voir quoi corriger.
one_screen: Un écran
one_screen_help: Tout le monde voit le tableau et quelques boutons. La solution reste cachée.
two_windows: Deux fenêtres
two_windows_help: >-
  Faites glisser le tableau vers le projecteur et gardez les commandes sur votre écran.
window_blocked: >-
  Le navigateur a bloqué la fenêtre du tableau. Autorisez les pop-up ici, puis réessayez.
desk: Commandes de l’animateur
booklet: Chercher les lettres
booklet_help: Remplace le livret quand vous jouez avec un cadre en carton.
phones: Téléphones
phones_help: Les équipes buzzent, tournent la roue et jouent sur leur téléphone.
phones_need_install: Pour jouer avec des téléphones, installez Spinsheet sur cet ordinateur.
phones_failed: >-
  Cet ordinateur n’est sur aucun réseau accessible aux téléphones. Le jeu fonctionne sans
  eux.
no_phone_yet: >-
  Aucun téléphone n’est connecté. Ils doivent être sur le même Wi-Fi que cet ordinateur, et
  un pare-feu ou le réseau d’une école peut les bloquer. Essayez un partage de connexion,
  ou jouez sans téléphones.
scan_to_join: Scannez pour jouer
let_phones_join: Connecter des téléphones
phones_off: Jouer sans téléphones
desk_on_phone: Piloter le jeu depuis mon téléphone
keep_code_secret: Ce code donne accès aux solutions. Ne le montrez pas aux joueurs.
your_name: Votre nom
choose_team: Choisissez votre équipe.
change_team: Changer d’équipe
cannot_join: Pour jouer, demandez à l’animateur d’afficher le code QR.
starts_soon: La partie va commencer.
guest: Téléphone {number}
spinning: '{player} tourne la roue…'
paused: En pause
took_back: Le dernier coup a été annulé.
pause: Pause
right: Correct
wrong: Faux
type_answer: Tapez la réponse
show_answer: Voir la solution
hide_answer: Cacher la solution
real_wheel: Vraie roue
real_wheel_help: Où votre roue s’est-elle arrêtée ?
corrections: Score et tour
amount: Montant
give_turn: Lui donner la main
next_round: Manche suivante
next_puzzle: Énigme suivante
results: Résultats
next_game: Partie suivante
new_game: Nouvelle partie
more: Plus
close: Fermer
sound: Son
click_for_sound: Cliquez pour activer le son
full_screen: Plein écran
connection_lost: Connexion perdue. Nouvel essai…
not_kept: >-
  Ce navigateur ne peut pas enregistrer la partie. Laissez cette page ouverte, sinon elle
  sera perdue.
saved_elsewhere: >-
  Un autre programme a utilisé le fichier de cette partie. Elle est désormais enregistrée
  dans {file}.
rules_given: Les règles que vous avez fournies
rules_together: Ensemble
ask_kind: Quel type de partie ?
kind_wheel_help: À tour de rôle, les équipes tournent la roue, proposent des lettres et répondent.
kind_tv_help: Des buzzers, la roue et une finale, comme à la télévision.
kind_lesson_help: Toutes les énigmes sont jouées et chaque équipe garde ses points.
kind_race_help: Tout le monde répond en même temps, sur un appareil ou une ardoise.
kind_together_help: Ni équipes, ni tours, ni scores. Trouvez simplement les lettres.
ask_players: Qui joue ?
own_names: Chacun pour soi
own_names_help: >-
  Appuyez sur « Téléphones » et chacun rejoint la partie sous son nom. Vous pouvez aussi taper
  les noms ici.
everyone_together: Tout le monde joue ensemble.
player_number: Joueur {number}
add_player: Ajouter un joueur
no_players: Ajoutez d’abord au moins un joueur.
new_group: Mémoriser ce groupe sous le nom
new_group_help: Par exemple CM2 B
ask_puzzles: Quelles énigmes ?
puzzles_unplayed: Pas encore jouées
puzzles_all: Toutes
puzzles_some: Je choisis
puzzles_in_game: 'Énigmes de cette partie : {number} sur {total}.'
some_played: 'Déjà jouées : {number}.'
all_played: 'Toutes les énigmes ont été jouées : elles vont resservir.'
start_over: Recommencer
shuffle: Les mélanger
list_answers: Voir les solutions
clear_puzzles: Tout décocher
no_puzzles: Choisissez d’abord au moins une énigme.
prizes: Cadeaux
prizes_help: 'Facultatif. Tapez un cadeau par ligne : on pourra les gagner sur la roue.'
details: Règles, manches et temps limité
bonus_not_first: >-
  La finale est réservée à l’équipe en tête : elle ne peut pas être la première manche.
ask_where: Quels écrans utilisez-vous ?
game_is_running: >-
  Cette partie est encore en cours. Terminez-la ou choisissez « Nouvelle partie » sous « Plus »,
  puis appuyez de nouveau sur « Jouer ».
or_type_address: Ou allez à cette adresse et tapez le code
join: Rejoindre
or_choose_name: Ou choisissez votre nom.
type_your_name: Tapez d’abord votre nom.
name_taken: Ce nom est déjà pris. Ajoutez l’initiale de votre nom de famille.
game_is_full: Il n’y a plus de place dans cette partie.
change_name: Changer de nom
undone: 'Annulé : {what}'
solves_it: '{player} a trouvé.'
not_now: C’est impossible pour l’instant.
answer_is_empty: Tapez d’abord la réponse.
accept_answer: Accepter la dernière réponse
open_window: Ouvrez la case {window}.
this_round: Cette manche
bad_amount: Tapez un nombre entier, par exemple 100.
finish: Terminer
finish_game: Terminer la partie
finish_help: Arrêter la partie et afficher le classement ?
wins_a_prize: '{player} gagne un cadeau !'
open_letter: Dévoiler une lettre
end_race: Terminer la manche
show_to_all: Montrer la solution
send_answer: Envoyer
who_buzzed: Qui a buzzé en premier ?
who_is_right: Qui a la bonne réponse ?
got_it: 'Bonnes réponses : {number} sur {total}'
you_are_right: Bravo ! Vous gagnez {money}.
you_are_wrong: Pas tout à fait. Réessayez après la prochaine lettre.
choose_a_letter: Choisissez une lettre.
letter_found:
  one: Oui ! Le {letter} apparaît {count} fois.
  other: Oui ! Le {letter} apparaît {count} fois.
letter_missing: Il n’y a pas de {letter} dans cette énigme.
well_done: Bravo à tous !
play_again: Rejouer
play_with_others: Jouer à plusieurs
playing_alone: >-
  Quelqu’un joue en solo dans une autre fenêtre. Pour animer une partie, appuyez sur « Jouer »
  dans l’éditeur.
best_score: 'Votre record : {money}'
new_best_score: 'Nouveau record : {money} !'
nobody_scored: Personne n’a marqué cette fois.
many_winners: '{number} ex æquo, avec {money} chacun !'
full_results: Tous les résultats
standings: Classement
how_puzzles_went: Bilan des énigmes
solved_by: Trouvée par {who}, avec {percent} % des lettres visibles
some_of_all: '{number} sur {total}'
nobody_solved: Non trouvée
was_hard: Difficile
save_results: Enregistrer les résultats (CSV)
save_hard_set: Créer une série des énigmes difficiles
hard_title: '{title} : les difficiles'
hard_set_saved: Les énigmes difficiles forment une nouvelle série, enregistrée dans {file}.
play_hard_set: Jouer les énigmes difficiles
set_not_saved: >-
  Impossible de créer la nouvelle série. Vérifiez que celle-ci contient toujours ces énigmes
  et que son dossier n’est pas en lecture seule.
earlier_games: Parties précédentes
game_is_gone: Le fichier de cette partie a été déplacé ou supprimé.
column_place: Rang
column_name: Nom
column_score: Score
