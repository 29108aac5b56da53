# Translated by a model, and not yet checked by a native speaker.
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
rules_own: Celles de la série
rules_classic: Classiques
rules_deluxe: De luxe
rules_tv: Télévision
rules_classroom: En classe
no_such_puzzle: Cette série contient les énigmes {first} à {last}.
played: déjà jouée
clock: Jouer contre la montre
unfinished: "Une partie est en cours : {who}, manche {number} sur {rounds}."
carry_on: Reprendre
no_set: Impossible de lire les énigmes. Ouvrez-les dans l’éditeur pour savoir pourquoi.
one_screen: Un écran
one_screen_help: Le tableau et quelques boutons. La solution reste cachée.
two_windows: Deux fenêtres
two_windows_help: Faites glisser le tableau vers le projecteur et gardez ce pupitre pour vous.
window_blocked: >-
  Le navigateur a bloqué la fenêtre du tableau. Autorisez les pop-up ici, puis réessayez.
desk: Pupitre de l’animateur
booklet: Chercher les lettres
booklet_help: Pour un cadre en carton, à la place du livret.
phones: Téléphones
phones_help: Les équipes buzzent, tournent la roue et jouent sur leur téléphone.
phones_need_install: Pour jouer avec des téléphones, installez Spinsheet sur cet ordinateur.
phones_failed: >-
  Cet ordinateur n’est sur aucun réseau accessible aux téléphones. Le jeu fonctionne sans eux.
no_phone_yet: >-
  Aucun téléphone n’est connecté. Ils doivent être sur le même Wi-Fi que cet ordinateur, et un
  pare-feu ou le réseau d’une école peut les bloquer. Essayez un partage de connexion, ou jouez sans
  téléphones.
scan_to_join: Scannez pour jouer
let_phones_join: Connecter des téléphones
phones_off: Jouer sans téléphones
desk_on_phone: Piloter le jeu depuis mon téléphone
keep_code_secret: Ce code donne les solutions. Ne le montrez à aucun joueur.
your_name: Votre nom
choose_team: Choisissez votre équipe.
change_team: Changer d’équipe
cannot_join: Pour jouer, demandez à l’animateur d’afficher le code.
starts_soon: La partie va commencer.
guest: Téléphone {number}
spinning: "{player} tourne la roue…"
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
give_turn: Donner la main
next_round: Manche suivante
next_puzzle: Énigme suivante
results: Résultats
next_game: Partie suivante
new_game: Nouvelle partie
more: Plus
close: Fermer
sound: Son
click_for_sound: Cliquez pour le son
full_screen: Plein écran
connection_lost: Connexion perdue. Nouvel essai…
not_kept: Ce navigateur ne peut pas garder la partie. Laissez cette page ouverte.
