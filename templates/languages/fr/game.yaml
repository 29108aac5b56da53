# Translated by a model, and not yet checked by a native speaker.
tied: 'Égalité : les ex æquo relancent.'
starts_round: '{player} commence la manche {number}.'
starts_toss_up: 'Manche {number} : énigme rapide, pour {money}.'
starts_speed_up: 'Manche {number} : manche éclair. {player} tourne une fois pour tout le monde.'
starts_bonus: '{player} joue la finale, pour {money}.'
starts_race: 'Manche {number} : course, pour {money} par lettre cachée.'
spun: '{player} tombe sur {wedge}.'
spun_labelled: '{player} tombe sur {wedge} : {label} !'
got_token: '{player} gagne un jeton.'
no_token_left: Il n’y a plus de jetons.
went_bankrupt: '{player} perd {money}.'
called:
  one: '{player} propose {letter} : il y en a {count}, pour {money}.'
  other: '{player} propose {letter} : il y en a {count}, pour {money}.'
called_free:
  one: '{player} propose {letter} : il y en a {count}.'
  other: '{player} propose {letter} : il y en a {count}.'
called_missing: '{player} propose {letter} : pas dans l’énigme.'
bought:
  one: '{player} achète {letter} pour {price} : il y en a {count}.'
  other: '{player} achète {letter} pour {price} : il y en a {count}.'
bought_missing: '{player} achète {letter} pour {price} : pas dans l’énigme.'
repeated: 'Le {letter} a déjà été proposé : {player} perd la main.'
repeated_and_paid: 'Le {letter} a déjà été proposé : {player} perd la main et {price}.'
unbought_vowel: '{letter} est une voyelle, il fallait l’acheter : {player} perd la main.'
used_token: '{player} rend un jeton.'
used_token_and_saved: '{player} rend un jeton et récupère {money}.'
kept_token: '{player} garde son jeton.'
passed: '{player} passe.'
timed_out: Temps écoulé pour {player}.
revealed: La case {window} s’ouvre.
letter_appears: Une lettre apparaît.
buzzed: '{player} buzze !'
stake_set: Chaque consonne rapporte {money}, et les voyelles sont gratuites.
picked:
  one: '{player} choisit {letters} : {count} lettre apparaît.'
  other: '{player} choisit {letters} : {count} lettres apparaissent.'
picked_missing: '{player} choisit {letters} : aucune n’est dans l’énigme.'
wrong: '{player} répond {guess}. Ce n’est pas ça.'
wrong_spoken: '{player} répond, mais ce n’est pas ça.'
solved: '{player} a trouvé : {answer}. {money} en banque !'
given_up: Personne n’a trouvé. La solution était {answer}.
unsolved: Personne ne gagne la manche. La solution était {answer}.
bank_raised: '{player} reçoit {money} de l’animateur.'
bank_lowered: L’animateur retire {money} à {player}.
handed_over: L’animateur donne la main à {player}.
round_raised: L’animateur ajoute {money} au score de {player} pour cette manche.
round_lowered: L’animateur retire {money} du score de {player} pour cette manche.
won_prize: '{player} gagne un cadeau : {prize} !'
no_prize_left: Il n’y a plus de cadeaux.
all_banked: Chacun garde ses gains de la manche.
guessed_right: '{player} a trouvé et gagne {money} !'
guessed_wrong: '{player} répond, mais ce n’est pas ça.'
race_ended:
  one: La solution était {answer}. {player} a trouvé.
  other: La solution était {answer}. {count} ont trouvé, {player} en tête.
finished: L’animateur met fin à la partie.
took_back: 'Coup annulé : {move}'
nothing_to_undo: Il n’y a aucun coup à annuler.
hint: 'Indice : {hint}'
no_hint: Cette énigme n’a pas d’indice.
not_saved: >-
  Impossible d’enregistrer la partie dans {file}. Vous pouvez continuer : Spinsheet réessaiera
  après chaque coup.
ask_opening_spin: '{player}, tournez pour savoir qui commence.'
ask_turn: À {player} de jouer.
ask_solve_or_pass: '{player}, répondez ou passez.'
ask_consonant: '{player}, une consonne pour {money} ?'
ask_any_letter: '{player}, une lettre pour {money} ?'
ask_token: '{player}, rendre un jeton Relance pour garder la main ?'
ask_spin: '{player}, relancez la roue.'
ask_buzz: Buzzez dès que vous savez, pour {money}.
ask_race: Tout le monde peut répondre. Une bonne réponse vaut {money}.
ask_final_spin: '{player}, tournez pour la manche éclair.'
ask_letter: '{player}, proposez une lettre. Une consonne rapporte {money}.'
ask_pick: '{player}, choisissez {letters}.'
ask_answer: '{player}, quelle est votre réponse ?'
ask_vowel: Quelle voyelle, pour {price} ?
ask_solution: '{player} répond :'
ask_ready: Énigme rapide ! À vos buzzers.
ask_ready_race: Une course ! Tout le monde répond en même temps.
ask_wait_for_letter: Attendez la prochaine lettre.
ask_give_up: Abandonner la manche et voir la solution ?
ask_quit: La partie n’a pas pu être enregistrée. Quitter quand même ?
spin_first: 'Tournez d’abord la roue : appuyez sur {key}.'
buy_first: 'Une voyelle s’achète : appuyez d’abord sur {key}.'
kind_toss_up: Énigme rapide
kind_speed_up: Manche éclair
kind_bonus: Finale
kind_race: Course
prizes_won:
  one: 'Cadeau : {prizes}'
  other: 'Cadeaux : {prizes}'
round_of: Manche {number} sur {rounds}
puzzle_number: Énigme {number}
prize: 'En jeu : {money}'
points:
  one: '{count} point'
  other: '{count} points'
consonants:
  one: '{count} consonne'
  other: '{count} consonnes'
vowels:
  one: '{count} voyelle'
  other: '{count} voyelles'
and: '{first} et {last}'
no_vowel_left: Il n’y a plus de voyelles.
no_consonant_left: Il n’y a plus de consonnes.
nothing_left: 'Il n’y a plus de lettres : répondez !'
called_so_far: 'Proposées : {letters}.'
called_nothing: 'Proposées : aucune.'
holdings: '{player} : {money} dans la manche, {bank} en banque'
holdings_with_tokens:
  one: '{player} : {money} dans la manche, {bank} en banque, {count} jeton'
  other: '{player} : {money} dans la manche, {bank} en banque, {count} jetons'
has_won: '{player} a gagné : {prizes}.'
round_over: La manche est terminée.
not_over: La manche {number} n’est pas terminée.
game_over: La partie est terminée.
winner: '{who} gagne, avec {money}.'
winners: '{who} se partagent la victoire, à égalité avec {money}.'
summary_solved:
  one: 'Énigme {number}, {answer} : {count} tour, dévoilée à {percent} %, trouvée par {player}'
  other: 'Énigme {number}, {answer} : {count} tours, dévoilée à {percent} %, trouvée par {player}'
summary_unsolved:
  one: 'Énigme {number}, {answer} : {count} tour, dévoilée à {percent} %, non trouvée'
  other: 'Énigme {number}, {answer} : {count} tours, dévoilée à {percent} %, non trouvée'
summary_race:
  one: 'Énigme {number}, {answer} : {count} bonne réponse, de {player}, dévoilée à {percent} %'
  other: >-
    Énigme {number}, {answer} : {count} bonnes réponses, la première de {player}, dévoilée à
    {percent} %
summary_race_unsolved: 'Énigme {number}, {answer} : dévoilée à {percent} %, non trouvée'
summary_difficulty: 'Difficulté estimée : {difficulty} sur 100.'
summary_usual:
  one: 'Prévision : {count} tour, dévoilée à {percent} %.'
  other: 'Prévision : {count} tours, dévoilée à {percent} %.'
to_play_next_sheet: 'Pour jouer la fiche suivante : {command}'
to_carry_on: 'Pour reprendre cette partie : {command}'
unfinished_game: 'Vous avez une partie en cours. Pour la reprendre, quittez et lancez : {command}'
seed: 'Pour retrouver les mêmes lancers : --seed {seed}.'
refused_no_move: ce n’est pas un coup ; les coups sont {moves}
refused_no_wedge: 'indiquez où la roue s’est arrêtée, par exemple : spin 300 ou spin bankrupt'
refused_no_letter: ce n’est pas l’une des lettres {letters}
refused_no_solution: tapez la solution entière après le mot solve
refused_no_guess: tapez la solution entière
refused_no_number: 'ce coup demande un nombre, par exemple : {example}'
refused_stands_alone: ne tapez rien après {move}
refused_game_over: la partie est terminée
refused_not_now: '{move} est impossible pour l’instant ; les coups sont {moves}'
refused_not_on_wheel: '{wedge} n’est pas sur la roue de cette manche'
refused_no_money: une voyelle coûte {price}, et {player} a {money} dans cette manche
refused_not_a_vowel: 'seules les voyelles s’achètent : {vowels}'
refused_no_buying: 'ici, les voyelles ne s’achètent pas : tournez, puis proposez-en une'
refused_one_letter: 'ici, c’est une lettre par tour : répondez ou passez'
refused_not_hidden: la case {window} ne cache aucune lettre
refused_no_seat: les joueurs sont numérotés de 1 à {seats}
refused_locked_out: '{player} a déjà répondu dans cette manche'
refused_wrong_pick: choisissez {letters}, sans doublon ni lettre déjà proposée
refused_below_zero: la banque ne descend pas sous zéro, et {player} a {money}
refused_round_below_zero: un score ne peut pas être négatif, et {player} a {money} dans cette manche
refused_already_right: '{player} a déjà donné la bonne réponse'
refused_wait_for_letter: '{player} doit attendre la prochaine lettre pour répondre de nouveau'
refused_wheel_decides: 'tapez seulement spin : c’est la roue qui décide'
refused_host_only: seul l’animateur peut utiliser {move}
refused_not_yours: ce n’est pas à vous de jouer ce coup
refused_wait: attendez que la partie reprenne
refused_too_late: la partie a déjà avancé
letters_left: Restantes
letters_called: Proposées
column_round: Manche
column_bank: Banque
column_tokens: Jetons
key_space: Espace
key_enter: Entrée
key_escape: Échap
key_backspace: Ret. arr.
key_letter: Lettre
key_yes: O
to_spin: tourner
to_buy: voyelle
to_buy_it: acheter
to_call: proposer
to_solve: répondre
to_say_it: valider
to_token: jouer le jeton
to_pass: passer
to_give_up: abandon
to_buzz: buzzer
to_guess: répondre
to_pick: choisir
to_hint: indice
to_hurry: plus vite
to_start: commencer
to_go_on: continuer
to_back: retour
to_undo: annuler
to_quit: quitter
plain_welcome: Tapez un coup par ligne, ou help.
plain_heading: 'Manche {number} sur {rounds}, énigme {puzzle} : {category}'
plain_type: 'Tapez : {moves}.'
plain_toss_up: 'Entrée dévoile la lettre suivante. Pour buzzer, tapez : {buzzers}.'
plain_last_chance: 'Entrée termine la manche. Pour buzzer, tapez : {buzzers}.'
plain_race: Entrée dévoile la lettre suivante.
plain_race_ends: Entrée termine la course.
plain_race_guess: 'Pour répondre, tapez votre numéro : {players}.'
plain_race_secret: >-
  Tapez votre réponse pendant que les autres regardent ailleurs, puis appuyez sur Entrée.
plain_seconds:
  one: Vous avez {count} seconde.
  other: Vous avez {count} secondes.
plain_refused: 'Refusé : {reason}. Vous ne perdez rien.'
word_for_call: LETTRE
word_for_buy: VOYELLE
word_for_solve: RÉPONSE
word_for_buzz: NUMÉRO
word_for_guess: NUMÉRO RÉPONSE
word_for_pick: LETTRES
help_spin: tourner la roue
help_call: proposer une lettre, après un lancer ou en manche éclair
help_buy: acheter une voyelle avec les gains de la manche
help_solve: donner la solution ; majuscules et ponctuation ne comptent pas
help_token: rendre un jeton Relance quand vous perdez la main
help_buzz: buzzer dans une énigme rapide ; votre numéro suffit
help_guess: répondre dans une course ; tapez seulement votre numéro pour ne pas afficher la réponse
help_close: terminer une course et voir la solution
help_pick: choisir vos lettres en finale
help_pass: passer la main, ou garder votre jeton
help_give_up: finir la manche et voir la solution ; personne ne gagne
help_hint: voir l’indice de l’énigme
help_undo: annuler le dernier coup
help_quit: quitter la partie
host_heading: 'Énigme {number} : {category}   (fiche {sheet}, {code})'
host_help: Tapez des lettres ou une réponse ; ou right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'À ouvrir dès le départ : {windows}.'
host_found:
  one: '{letter} : {count} fois, case {windows}.'
  other: '{letter} : {count} fois, cases {windows}.'
host_missing: '{letter} : aucune case.'
host_repeated: Le {letter} a déjà été proposé.
host_no_letter: Ce n’est pas l’une des lettres {letters}.
host_took_back: 'Annulé : {move}.'
host_right: C’est ça ! {answer}
host_wrong: Ce n’est pas ça.
host_it_was: La solution était {answer}
host_go_on: Appuyez sur Entrée pour continuer.
host_last_puzzle: C’était la dernière énigme.
