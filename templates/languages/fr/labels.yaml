# Translated by a model, and not yet checked by a native speaker.
phrase: Expression
puzzle: Énigme
puzzle_number: Énigme {number}
puzzles: Énigmes
sheet: Fiche
sheet_number: Fiche {number}
sheets: Fiches
edition: Édition {edition}
front: recto
back: verso
one_sided_card: 'carte {number} sur 2 : à découper et à utiliser seule'
no_puzzle: Pas d’énigme ici
ruler: 100 mm en taille réelle
default_title: Tournez, trouvez
booklet: Règles, tables des lettres et solutions
charts: Tables des lettres
chart_key: énigme · nombre · cases
absent: aucune
solutions: Solutions
ending_in: Numéros finissant par {digit}
looking_up: Comment chercher
look_up_letter: >-
  Pour chercher une lettre, repérez-la au bord de la page, puis trouvez le numéro de l’énigme.
  « 3× 4 17 22 » signifie que la lettre apparaît trois fois, dans les cases 4, 17 et 22. Ne
  lisez que cette ligne.
look_up_solution: >-
  Pour chercher une solution, allez à la page du dernier chiffre du numéro de l’énigme. Les
  autres énigmes de votre fiche sont sur d’autres pages.
look_up_marks: >-
  Un repère noir sous une case signale une lettre. Un repère hachuré signale un chiffre ou
  une ponctuation : ouvrez cette case tout de suite. N’ouvrez jamais une case sans repère.
codes: Codes des fiches
codes_help: >-
  Avant de jouer, comparez le code de votre fiche ou de votre tableau avec cette liste. S’ils
  diffèrent, ils viennent de deux versions différentes des énigmes : réimprimez-les.
mask: Caches de lecture
mask_help: >-
  Découpez chaque cache et sa fente. Faites-le glisser sur la page pour ne voir qu’une ligne
  à la fois.
mask_back: Ceci est le dos des caches de lecture.
called_letters: Lettres proposées
called_help: Barrez chaque lettre proposée. Les voyelles sont entourées et coûtent {price}.
score_pad: Feuille de score
player: Joueur
round: Manche
round_number: Manche {number}
total: Total
rules: Règle du jeu
rule_goal: >-
  Un mot ou une expression se cache derrière des cases numérotées, et vous ne connaissez que
  sa catégorie. Tournez la roue, proposez des lettres et trouvez la solution avant les autres.
rule_aim: >-
  On joue à deux ou trois. Celui qui a gagné le plus d’argent après la manche {rounds} l’emporte ;
  en cas d’égalité, la victoire est partagée.
setting_up: Mise en place
setup_money: >-
  Tout le monde part de zéro. Les billets ne sont pas indispensables : le banquier peut tenir
  les comptes sur papier.
setup_tokens: Des pièces ou des boutons peuvent servir de jetons.
setup_frame: >-
  Avec un cadre : glissez-y une fiche sans la lire. L’étiquette indique le numéro et la catégorie
  de l’énigme. Une fiche porte quatre énigmes, une par manche : mettez-la tête en bas pour
  la deuxième, retournez-la pour la troisième, puis remettez-la tête en bas pour la quatrième.
setup_frame_one_sided: >-
  Avec un cadre : glissez-y une carte sans la lire. L’étiquette indique le numéro et la catégorie
  de l’énigme. On joue une énigme par manche : mettez la carte tête en bas pour la deuxième,
  puis prenez la carte suivante pour la troisième et la quatrième.
setup_boards: >-
  Sans cadre : posez un tableau imprimé à la vue de tous, un nouveau à chaque manche. Pour
  ouvrir une de ses cases numérotées, écrivez-y simplement la lettre.
rule_start: >-
  Chacun tourne la roue une fois, et le plus gros montant commence ; les ex æquo relancent.
  On joue dans le sens des aiguilles d’une montre. Chaque nouvelle manche revient au voisin
  de gauche de celui qui a commencé la précédente. Annoncez la catégorie avant chaque manche.
a_turn: À votre tour
rule_turn: >-
  À votre tour, tournez la roue, achetez une voyelle ou donnez la solution. Continuez jusqu’à
  perdre la main.
rule_spin: >-
  Si la roue s’arrête sur un montant, proposez une consonne. Si elle est dans l’énigme, l’animateur
  ouvre ses cases et chacune vous rapporte ce montant.
rule_vowel: >-
  Une voyelle coûte {price}, à prendre sur vos gains de la manche, quel que soit le nombre
  de cases. Elle ne rapporte rien.
rule_clock: Vous avez {letter} secondes pour proposer une lettre et {solve} pour répondre.
rule_lose: >-
  Vous perdez la main si vous proposez une lettre absente ou déjà proposée, ou une voyelle
  sans l’acheter, si vous répondez faux ou trop tard, ou si vous tombez sur « {lose_turn} »
  ou « {bankrupt} ». « {bankrupt} » vous prend aussi vos gains de la manche.
rule_token: >-
  « {free_spin} » vous donne un jeton (il y en a {tokens}) et vous gardez la main. Quand vous
  la perdez, vous pouvez rendre un jeton et relancer la roue.
rule_no_tokens: Cette partie se joue sans jetons. Après « {free_spin} », vous continuez simplement.
rule_token_saves: Un jeton vous rend l’argent que vous venez de perdre sur « {bankrupt} ».
rule_token_saves_not: Un jeton ne rend pas l’argent perdu sur « {bankrupt} ».
rule_tokens_kept: Les jetons se gardent d’une manche à l’autre.
rule_tokens_returned: On rend les jetons après chaque manche.
an_example: Un exemple
example_spin: >-
  Camille tombe sur {amount} et propose le {consonant}. L’animateur cherche le {consonant}
  pour cette énigme : il y en a deux, et il ouvre les deux cases. Camille a maintenant {total}.
example_vowel: >-
  Camille achète la voyelle {vowel} pour {price} et il lui reste {rest}. Il y en a une : Camille
  garde la main.
example_miss: >-
  Camille relance et propose une lettre absente de l’énigme : la main passe au joueur suivant.
example_pass: 'Camille n’a pas encore la solution et passe : c’est au joueur suivant.'
the_end: Trouver et gagner
rule_check_answer: >-
  Pour répondre, dites la solution entière à voix haute. L’animateur cherche en silence les
  lettres manquantes, une à une, et s’arrête à la première qui n’est pas là où vous l’avez
  dit. Ainsi, personne ne voit la solution, et une erreur vous fait seulement perdre la main.
rule_solve: >-
  La bonne réponse met fin à la manche. Celui qui l’a trouvée garde ses gains de la manche
  (au moins {minimum}) et les note sur la feuille de score. Les autres rendent les leurs.
rule_give_up: Si tout le monde sèche, abandonnez la manche. Personne ne gagne rien.
rule_end: >-
  La partie se termine après la manche {rounds}. Additionnez les gains de chacun pour connaître
  le vainqueur.
rule_wheel: '{rounds} : roue de {least} à {most}.'
round_onwards: Dès la manche {round}
table_covers: Fermez tous les volets avant d’insérer ou de retourner une fiche.
table_jobs: >-
  Choisissez un animateur et un banquier ; tous deux peuvent aussi jouer. L’animateur cherche
  chaque lettre, ouvre ses cases et la barre sous « Lettres proposées ». Le banquier paie
  pendant la manche, puis reprend l’argent de ceux qui n’ont pas trouvé.
table_say_so: Prévenez avant d’utiliser un jeton ou de tenter une réponse.
table_host: >-
  Si l’animateur ne joue pas, il peut simplement vérifier votre réponse sous « Solutions ».
bankrupt: Banqueroute
lose_turn: Passe
prize: Cadeau
free_spin: Relance
boards: Tableaux
host_cards: Cartes de l’animateur
kit: Fabriquer le jeu
kit_needs: >-
  Il vous faut un cutter, une règle en métal, un tapis de découpe, de la colle, de la pâte
  adhésive, un crayon et un trombone. Le cutter est réservé aux adultes.
kit_paper: >-
  Imprimez en recto seul, en taille réelle. Utilisez du papier cartonné d’au moins 160 g/m²
  pour les pages {first} à {last}, et du papier ordinaire pour le reste.
kit_work: Le cadre a {flaps} volets, soit {cuts} coups de cutter. Comptez environ {minutes} minutes.
frame: Cadre
kit_cut: >-
  Ne rognez pas la page du cadre. Évidez l’encoche du haut, l’étiquette blanche et chaque
  fente blanche. Coupez ensuite les traits pleins de chaque volet numéroté, mais pas le pointillé
  du haut.
kit_fold: >-
  Marquez chaque pointillé avec le dos du cutter. La fente sert à glisser le doigt : soulevez
  le volet par là et rabattez-le complètement.
kit_stops: >-
  Découpez l’encoche du fond. Découpez les cales et collez-les deux par deux. Collez deux
  paires tout contre le bord gauche de la zone sombre, deux contre le bord droit et deux contre
  le bas.
kit_glue: >-
  Encollez seulement les cales et posez le cadre dessus, bord à bord avec le fond. Vous obtenez
  une pochette ouverte en haut.
kit_load: >-
  Découpez la plaque de protection. Posez-la sur une fiche sans la lire, glissez les deux
  dans la pochette, puis pincez la plaque par l’encoche et retirez-la. Remettez-la avant de
  retourner la fiche.
kit_shut: >-
  Après une manche, refermez les volets utilisés. Maintenez-les avec un peu de pâte adhésive
  à cheval sur la coupe latérale.
kit_wheel: >-
  Posez la roue à plat. Tenez un crayon au centre, à travers un trombone, et donnez une pichenette
  au trombone. Sur un trait, relancez. Découpez les billets et les jetons.
cut: couper
fold: plier
cut_out: évider
backing: Fond
stops: Cales
shield: Plaque de protection
wheel: Roue
money: Billets
tokens: Jetons
calibration: Adapter à votre cadre
measure_help: >-
  Posez une fiche d’origine face visible, une énigme à l’endroit. Prenez chaque mesure en
  millimètres et notez-la dans le modèle de la page suivante. Glissez la fiche dans votre
  cadre et tracez au crayon quelques cases ouvertes pour voir où elles tombent.
measure_pitch: >-
  Pour le pas, mesurez du bord gauche de la première case à celui de la dernière, puis divisez
  par le nombre d’intervalles. C’est bien plus précis que d’en mesurer un seul.
fill_in: Votre modèle de tableau
fill_in_help: >-
  Recopiez ceci dans un fichier nommé my-frame.yaml, à côté de votre série, et écrivez « board:
  my-frame.yaml » dans la série. Utilisez un point pour les décimales. Les valeurs actuelles
  sont à droite. Refaites ensuite ces pages et essayez la fiche quadrillée dans votre cadre.
grid_help: Chaque carreau indique son coin supérieur gauche en mm, en largeur puis en hauteur.
target: Test d’alignement recto verso
target_front: >-
  Imprimez cette page et la suivante sur une même feuille, exactement comme les fiches. Lisez
  ensuite le verso.
target_back: >-
  Tenez la feuille droite à contre-jour, cette face vers vous. Lisez où tombe la croix du
  recto sur les deux échelles : X en largeur, Y en hauteur. Ajoutez ces valeurs au décalage
  ci-dessous et refaites les PDF avec la somme.
refeed: Test recto verso
refeed_front: >-
  Imprimez les rectos. Remettez les deux feuilles ensemble dans l’imprimante, sans les trier,
  en notant comment vous les tournez. Imprimez ensuite les versos.
refeed_leaf: Feuille {number}, {side}
refeed_top: Ce bord est en haut sur les deux faces
refeed_same_side: Si tout est imprimé sur la même face, retournez la pile en la remettant.
refeed_upside_down: >-
  Si les flèches pointent vers des bords opposés, insérez la pile par l’autre bout.
refeed_order: Si les deux faces ont des numéros différents, imprimez les versos en ordre inverse.
refeed_done: Quand tout est bon, faites exactement pareil avec les autres fichiers.
report: Récapitulatif avec solutions
report_spoils: 'Ce récapitulatif montre toutes les solutions : cachez-le aux joueurs.'
letter_frequencies: Fréquence des lettres, en %
this_set: cette série
the_language: la langue
categories: Catégories
other_categories: Toutes les autres
lengths: Longueur en lettres
difficulty: Difficulté
rating: 'Difficulté {difficulty} · tours : {turns}'
warning_giveaway: cette énigme est trop facile
warning_slog: cette énigme est trop difficile
warning_lopsided_sheet: cette énigme est bien plus difficile qu’une autre de sa fiche
warning_uneven_sheets: certaines fiches sont bien plus difficiles que d’autres
warning_short_sheet: la dernière fiche a moins de quatre énigmes
warning_no_word_list: l’orthographe n’a pas été vérifiée, faute de dictionnaire pour cette langue
warning_low_contrast: certaines couleurs du thème rendent le texte peu lisible
warning_not_utf8: 'le fichier n’est pas enregistré en UTF-8 : vérifiez ses lettres accentuées'
worksheets: Feuilles d’exercices
name: Nom
answer_key: Corrigé
pads: Blocs
called_help_no_buying: Barrez chaque lettre proposée. Les voyelles sont entourées.
kit_spin: >-
  Posez la roue à plat. Tenez un crayon au centre, à travers un trombone, et donnez une pichenette
  au trombone. Sur un trait, relancez.
look_up_accent: >-
  La lettre entre parenthèses est celle à écrire : « 5({letter}) » signifie que la case 5
  contient {letter}.
look_up_marks_open: >-
  Un repère noir sous une case signale qu’elle cache quelque chose à proposer. Un repère hachuré
  signale qu’elle est visible dès le départ : ouvrez-la tout de suite. N’ouvrez jamais une
  case sans repère.
rule_players:
  one: Ce jeu est prévu pour {count} joueur ou équipe.
  other: Ce jeu est prévu pour {count} joueurs ou équipes.
rule_alone: Vous jouez en solo. Gagnez le plus possible d’ici la fin de la manche {rounds}.
rule_win: >-
  Celui qui a gagné le plus d’argent après la manche {rounds} l’emporte ; en cas d’égalité,
  la victoire est partagée.
rule_win_points: >-
  Le gagnant est celui qui a le plus de points après la manche {rounds} ; en cas d’égalité,
  la victoire est partagée.
rule_category: Annoncez la catégorie au début de chaque manche.
rule_turn_no_buying: À votre tour, tournez la roue ou répondez. Continuez jusqu’à perdre la main.
rule_turn_once: >-
  À votre tour, tournez la roue, achetez une voyelle ou répondez. Après avoir proposé une
  lettre, vous ne pouvez plus relancer pendant ce tour : achetez une voyelle, répondez ou
  passez.
rule_turn_once_no_buying: >-
  À votre tour, tournez la roue ou répondez. Vous avez une lettre par tour : ensuite, répondez
  ou passez.
rule_spin_points: >-
  Si la roue s’arrête sur un nombre, proposez une consonne. Si elle est dans l’énigme, l’animateur
  ouvre ses cases et chacune vous rapporte ce nombre de points.
rule_spin_any: >-
  Si la roue s’arrête sur un montant, proposez une lettre, voyelle ou consonne. Si elle est
  dans l’énigme, l’animateur ouvre ses cases et chacune vous rapporte ce montant.
rule_spin_any_points: >-
  Si la roue s’arrête sur un nombre, proposez une lettre, voyelle ou consonne. Si elle est
  dans l’énigme, l’animateur ouvre ses cases et chacune vous rapporte ce nombre de points.
rule_vowel_points: >-
  Une voyelle coûte {price}, à prendre sur votre score de la manche, quel que soit le nombre
  de cases. Elle ne rapporte rien.
rule_miss: >-
  Vous perdez la main si vous proposez une lettre absente ou déjà proposée, ou si vous répondez
  faux ou trop tard.
rule_unbought: Proposer une voyelle sans l’acheter fait aussi perdre la main.
rule_lose_turn: Si vous tombez sur « {lose_turn} », la main passe au joueur suivant.
rule_bankrupt: >-
  Si vous tombez sur « {bankrupt} », vous perdez la main et tous vos gains de la manche.
rule_solve_points: >-
  La bonne réponse met fin à la manche. Celui qui l’a trouvée garde ses points de la manche,
  avec un minimum de {minimum}. Les autres perdent les leurs.
rule_labels: 'Un secteur portant un texte vaut son montant : {wedges}.'
rule_digits: Les chiffres aussi sont cachés. Proposez-les comme des consonnes.
rule_open: Les lettres visibles dès le départ comptent comme proposées.
before_and_after: Avant et après
rule_before_and_after: >-
  Dans la catégorie « {category} », la fin d’une expression est le début d’une autre.
before_and_after_example: Par exemple, POMME DE TERRE et TERRE CUITE donnent POMME DE TERRE CUITE.
table_jobs_points: >-
  Choisissez un animateur et quelqu’un pour noter les scores ; tous deux peuvent aussi jouer.
  L’animateur cherche chaque lettre, ouvre ses cases et la barre sous « Lettres proposées ».
table_say: Prévenez avant de tenter une réponse.
rule_schedule: 'Jouez ces manches dans l’ordre, chacune avec l’énigme suivante :'
rule_start_toss_up: >-
  Le gagnant de la dernière énigme rapide commence la prochaine manche avec la roue. Sinon,
  c’est le voisin de gauche du dernier à avoir commencé. La première fois, chacun tourne la
  roue et le plus gros montant l’emporte. On joue dans le sens des aiguilles d’une montre.
wheel_round: Manche avec la roue
toss_up: Énigme rapide
rule_toss_up: >-
  Pas de roue ni de lettres à proposer. L’animateur ouvre une case par seconde et s’arrête
  dès que quelqu’un tape sur la table.
rule_toss_up_answer: >-
  Ce joueur a {solve} secondes pour donner une seule réponse. Si elle est juste, il remporte
  la somme en jeu. Sinon, il est éliminé de la manche et l’animateur continue. Si tous sont
  éliminés ou sèchent, personne ne gagne.
table_toss_up: >-
  L’animateur lit les cases dans « {orders} », où ne figure aucune lettre. Sans cadre, un
  animateur qui ne joue pas écrit les lettres d’après sa carte.
toss_up_orders: Cases de l’énigme rapide
toss_up_help: Trouvez le numéro de l’énigme et ouvrez ses cases une à une, dans cet ordre.
hints: Indices
speed_up: Manche éclair
rule_speed_up: >-
  Le premier joueur tourne la roue jusqu’à obtenir un montant ; les autres secteurs sont sans
  effet. Ajoutez le bonus prévu pour cette manche. Chaque consonne rapporte alors cette somme
  par case, et plus personne ne tourne la roue.
rule_speed_up_turn: >-
  En partant du premier joueur, chacun propose une lettre. Une voyelle ne coûte rien et ne
  rapporte rien. Si votre lettre est nouvelle et dans l’énigme, vous avez {letter} secondes
  pour donner une réponse. Vous pouvez aussi répondre sans proposer de lettre. Sans la bonne
  réponse, la main passe.
rule_speed_up_tokens: Les jetons ne servent pas.
race: Course
rule_goal_race: >-
  Un mot ou une expression est caché, et vous ne connaissez que sa catégorie. Ses lettres
  apparaissent une à une et tout le monde cherche en même temps. Plus vous trouvez tôt, plus
  vous marquez.
table_jobs_race: >-
  Choisissez un animateur, qui ne joue pas. Donnez de quoi écrire à chaque joueur ou équipe.
rule_race: >-
  Pas de roue ni de lettres à proposer. L’animateur ouvre les cases une à une, avec une pause
  après chacune.
rule_race_answer: >-
  Quand vous pensez avoir trouvé, écrivez votre réponse et montrez-la seulement à l’animateur,
  qui la vérifie sous « Solutions ». Après une erreur, attendez la lettre suivante pour réessayer.
rule_race_score: Une bonne réponse rapporte {amount} par lettre encore cachée, et au moins {amount}.
rule_race_scores: >-
  Une bonne réponse rapporte le montant de la course pour chaque lettre encore cachée, et
  au moins une fois ce montant.
rule_race_end: La course se termine quand tout le monde a trouvé ou abandonné.
quick_race: >-
  Pas de roue. Cherchez les lettres de la bande de gauche à droite et remplissez une case
  à la fois. Dès que vous avez trouvé, notez en secret la solution et le nombre de cases encore
  vides.
window_orders: Ordre d’ouverture des cases
rule_prize: >-
  Si vous tombez sur « {prize} », vous gagnez pour de bon le cadeau suivant, s’il en reste.
  Vous gardez la main.
rule_prizes: 'Les cadeaux ne comptent pas dans le score. On les gagne dans cet ordre : {prizes}.'
rule_no_prizes: Si vous tombez sur « {prize} », vous gardez la main.
rule_solve_all_bank: >-
  La bonne réponse met fin à la manche. Chacun garde ses gains, et celui qui a trouvé reçoit
  {minimum} en plus.
rule_give_up_all_bank: Si tout le monde sèche, abandonnez la manche. Chacun garde ses gains.
quick_solved_all_bank: >-
  Chacun garde son score de la manche, et celui qui trouve reçoit {minimum} en plus. Le voisin
  de gauche de celui qui a commencé ouvre la manche suivante.
quick_solved_alone_all_bank: >-
  Si vous trouvez, vous gardez votre score de la manche et recevez {minimum} en plus.
quick_no_lives_all_bank: >-
  Plus de vies ? Vous gardez votre score de la manche. Cherchez les autres lettres pour voir
  la solution.
rule_start_first: >-
  Le premier joueur ou la première équipe de la feuille de score commence, puis on joue dans
  le sens des aiguilles d’une montre. À chaque nouvelle manche, c’est au suivant de commencer.
  Annoncez la catégorie avant chaque manche.
rule_start_first_toss_up: >-
  Le gagnant de la dernière énigme rapide commence la prochaine manche avec la roue. Sinon,
  c’est le voisin de gauche du dernier à avoir commencé ou, au début, le premier de la liste.
  On joue dans le sens des aiguilles d’une montre.
quick_start_first: Le premier de la liste commence, puis son voisin de gauche.
rule_win_repeat: >-
  Le meilleur score après la dernière énigme l’emporte ; en cas d’égalité, la victoire est
  partagée.
rule_end_repeat: >-
  Jouez une manche par énigme, ou arrêtez quand le temps est écoulé. Additionnez ensuite les
  scores.
rule_schedule_repeat: >-
  Jouez ces manches dans l’ordre, chacune avec l’énigme suivante, puis reprenez au début :
bonus_round: Finale
rule_bonus: >-
  Le joueur qui a le total le plus élevé joue seul. En cas d’égalité, c’est le premier sur
  la feuille de score.
rule_bonus_open: 'L’animateur ouvre d’abord ces lettres : {letters}.'
rule_bonus_pick: >-
  Le joueur propose d’autres lettres, toutes d’un coup, et l’animateur les ouvre aussi. Consonnes :
  {consonants}. Voyelles : {vowels}.
rule_bonus_answer: >-
  Le joueur a {solve} secondes pour donner autant de réponses qu’il veut. S’il trouve, il
  remporte la somme en jeu.
table_bonus: Avant le départ du chrono, un autre joueur lit la solution pour juger les réponses.
lookup: Page de recherche
lookup_title: Comment chercher une lettre
lookup_step_strip: >-
  Exemple : vous proposez le {letter}. Barrez-le sur la bande de l’énigme. Sa clé est {number}.
lookup_step_table: >-
  Cherchez {number} dans la table. Un tiret, comme pour {other}, signifie que la lettre n’est
  pas dans l’énigme.
lookup_step_board: >-
  {number} donne {first} et {second} : il y a deux {letter}. Écrivez-les dans les cases {first}
  et {second}.
lookup_frame: Avec un cadre, ouvrez plutôt les cases qui portent ces numéros.
lookup_accent: >-
  Un signe entre parenthèses est un accent : « 5(´) » signifie que la lettre de la case 5
  porte l’accent ´.
lookup_check_title: Comment vérifier une réponse
lookup_check: >-
  Pour répondre, dites la solution à voix haute, puis vérifiez-la vous-même, en silence. Cherchez
  les lettres manquantes dans l’ordre des cases, sans payer ni rien barrer. Arrêtez-vous dès
  qu’une lettre n’est pas exactement dans les cases attendues : la réponse est fausse et la
  main passe. Si tout correspond, l’énigme est résolue.
lookup_toss_up: >-
  Dans une énigme rapide, cherchez les lettres de la bande de gauche à droite et remplissez
  une case à la fois. Avec un cadre, ouvrez les cases à repère dans n’importe quel ordre.
hints_upside_down: Indices (mettez la page à l’envers)
quick: Partie express
quick_aim: But du jeu
quick_goal: >-
  Chaque énigme cache un mot ou une expression, une lettre par case. Sa catégorie vous met
  sur la piste. Proposez des lettres à tour de rôle et trouvez la solution avant les autres.
quick_goal_alone: >-
  Chaque énigme cache un mot ou une expression, une lettre par case. Sa catégorie vous met
  sur la piste. Proposez des lettres et trouvez la solution avant de perdre toutes vos vies.
quick_pages: Posez cette page, une page d’énigmes et sa table. Aucune ne montre de solution.
quick_spinner: >-
  Tenez un crayon au centre de la roue, à travers un trombone, et faites tourner le trombone.
  Sur un trait, relancez.
quick_rings: >-
  Lisez l’anneau extérieur à la première manche avec la roue, puis le suivant à chaque manche.
quick_first_wheel: Cette roue sert à toutes les manches.
quick_names: Écrivez vos noms en bas de cette page, pour noter les scores.
quick_order: À chaque manche, prenez l’énigme suivante.
quick_start: >-
  Chacun tourne une fois : le plus gros montant commence (à égalité, relancez), puis son voisin
  de gauche.
quick_start_toss_up: >-
  Le gagnant d’une énigme rapide commence la manche suivante avec la roue. Au début, c’est
  le plus gros lancer. On joue dans le sens horaire.
quick_choose: 'Choisissez une action, ou passez :'
quick_choose_alone: 'Choisissez une action :'
quick_spin: >-
  Tournez et proposez une consonne. Cherchez-la dans la table et inscrivez-la. Chaque case
  remplie ajoute le montant de la roue à votre score de la manche.
quick_spin_any: >-
  Tournez et proposez une lettre. Cherchez-la dans la table et inscrivez-la. Chaque case remplie
  ajoute le nombre de la roue à votre score de la manche.
quick_vowel: >-
  Achetez une voyelle (lettre entourée) si vous avez {price} dans cette manche. Déduisez ce
  prix et cherchez-la. Elle ne rapporte rien.
quick_solve: >-
  Répondez : dites toute la solution et vérifiez-la comme l’explique la page de la table.
quick_go_on: Si votre lettre est dans l’énigme, rejouez.
quick_once: >-
  Si votre lettre y est, vous pouvez acheter une voyelle, répondre ou passer, mais pas relancer.
quick_once_no_buying: Si votre lettre y est, vous pouvez répondre ou passer, mais pas relancer.
quick_miss: >-
  Vous perdez la main si la lettre est absente ou déjà proposée, ou si votre réponse est fausse.
quick_miss_alone: >-
  Barrez une vie si la lettre est absente ou déjà proposée, ou si votre réponse est fausse.
quick_lose_turn: « {lose_turn} » fait aussi perdre la main.
quick_lose_turn_alone: « {lose_turn} » coûte aussi une vie.
quick_bankrupt: « {bankrupt} » fait perdre la main et le score de la manche.
quick_bankrupt_alone: « {bankrupt} » coûte une vie et le score de la manche.
quick_token: >-
  « {free_spin} » : dessinez une étoile près de votre nom et rejouez. Au lieu de perdre la
  main, vous pouvez barrer une étoile et relancer.
quick_token_alone: >-
  « {free_spin} » : dessinez une étoile et rejouez. Vous pouvez barrer une étoile au lieu
  d’une vie, et relancer.
quick_token_saves: Une étoile protège aussi votre score de « {bankrupt} ».
quick_token_saves_not: Une étoile ne rend pas ce que « {bankrupt} » vous a fait perdre.
quick_tokens_returned: Les étoiles ne valent que pour la manche.
quick_example: >-
  Camille tombe sur {amount} et propose le {consonant}. La table donne deux cases : Camille
  a {total}.
quick_example_alone: Camille relance, propose une lettre absente de l’énigme et barre une vie.
quick_toss_up: >-
  Pas de roue. Cherchez les lettres de la bande de gauche à droite et remplissez une case
  à la fois. Levez la main pour répondre. Une bonne réponse gagne la somme en jeu ; une mauvaise
  vous exclut de la manche.
quick_speed_up: >-
  Le premier joueur tourne jusqu’à obtenir un montant et ajoute le bonus de la grille des
  scores. Chacun propose une lettre à son tour. Une consonne rapporte cette somme par case ;
  les voyelles sont gratuites. Si la lettre y est, vous avez droit à une réponse.
quick_bonus: Le joueur en tête joue seul.
quick_bonus_open: Inscrivez d’abord {letters}.
quick_bonus_pick: >-
  Choisissez ensuite d’autres lettres (consonnes : {consonants}, voyelles : {vowels}).
quick_bonus_answer: >-
  Répondez autant de fois que vous voulez en {solve} secondes, puis vérifiez. Une bonne réponse
  gagne la somme en jeu.
quick_solved: >-
  Celui qui trouve garde son score de la manche ; s’il a moins de {minimum}, il note {minimum}.
  Les autres barrent le leur. Le voisin de gauche de celui qui a commencé ouvre la manche
  suivante.
quick_solved_alone: >-
  Si vous trouvez, vous gardez votre score de la manche ; si vous avez moins de {minimum},
  notez {minimum}.
quick_no_lives: >-
  Plus de vies ? La manche ne rapporte rien. Cherchez les autres lettres pour voir la solution.
quick_end: Après la manche {rounds}, additionnez les scores. Le meilleur total gagne.
quick_end_alone: >-
  Après la manche {rounds}, additionnez vos scores. Ferez-vous mieux la prochaine fois ?
quick_game: Partie
quick_lives: Vies
quick_table: Table
quick_table_help: >-
  Sous chaque énigme se trouve une bande de lettres, et chaque lettre a un numéro : sa clé.
  La table ci-dessous mélange les clés de toutes les énigmes : voir les autres lignes ne dévoile
  donc rien.
word_bank: Choisissez parmi ces solutions
codebreakers: Messages codés
code_help: >-
  Sur cette page, un même nombre représente toujours la même lettre. Commencez par l’énigme
  {puzzle}. Écrivez chaque lettre trouvée dans la table et dans toutes les cases qui portent
  son nombre.
code_accents: Un accent ne change pas le nombre d’une lettre.
code_digits: Certains nombres représentent des chiffres.
code_of_page: 'Page {page} : {code}'
