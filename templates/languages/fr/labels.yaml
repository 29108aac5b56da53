# Translated by a model, and not yet checked by a native speaker.
phrase: Expression
puzzle: Énigme
puzzles: Énigmes
sheet: Fiche
sheets: Fiches
front: recto
back: verso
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
  Une lettre : trouvez son onglet au bord de la page, puis le numéro de l’énigme. « 3× 4 17 22 »
  signifie que la lettre y est trois fois, dans les cases 4, 17 et 22. Ne lisez que le nécessaire.
look_up_solution: >-
  Une solution : allez à la page du dernier chiffre du numéro de l’énigme. Les autres énigmes de
  votre fiche sont sur d’autres pages.
look_up_marks: >-
  Un repère noir sous une case signale une lettre. Un repère hachuré signale un chiffre ou une
  ponctuation : ouvrez cette case tout de suite. N’ouvrez jamais une case sans repère.
codes: Codes des fiches
codes_help: >-
  Avant de jouer, comparez le code sur l’étiquette de la fiche avec cette liste. S’ils diffèrent, la
  fiche et ces pages viennent de deux versions de la série : réimprimez-les.
mask: Caches
mask_help: >-
  Découpez chaque cache et sa fente. Faites-le glisser sur la page pour ne voir qu’une entrée à la
  fois.
mask_back: Ceci est le dos des caches.
called_letters: Lettres proposées
called_help: Barrez chaque lettre proposée. Les voyelles sont entourées et coûtent {price}.
score_pad: Feuille de score
player: Joueur
round: Manche
total: Total
rules: Règle du jeu
rule_aim: On joue à deux ou trois. Le gagnant est celui qui a le plus d’argent en banque après la
  manche {rounds} ; en cas d’égalité, la victoire est partagée.
rule_start: >-
  Chacun tourne la roue une fois et le plus gros montant commence ; les ex æquo relancent. On joue
  dans le sens des aiguilles d’une montre. Chaque manche est ouverte par le joueur suivant. Annoncez
  la catégorie.
rule_turn: >-
  À votre tour, tournez la roue, achetez une voyelle ou répondez. Continuez jusqu’à perdre la main.
rule_spin: >-
  Si la roue s’arrête sur un montant, proposez une consonne. Si elle est dans l’énigme, ses cases
  s’ouvrent et chacune vous rapporte ce montant.
rule_vowel: >-
  Une voyelle coûte {price}, à prendre sur vos gains de la manche, quel que soit le nombre de cases.
  Elle ne rapporte rien.
rule_clock: Vous avez {letter} secondes pour proposer une lettre et {solve} pour répondre.
rule_lose: >-
  Vous perdez la main si vous proposez une lettre absente ou déjà proposée, ou une voyelle sans
  l’acheter, si vous répondez faux ou trop tard, ou si vous tombez sur « {lose_turn} » ou
  « {bankrupt} ». « {bankrupt} » vous prend aussi vos gains de la manche.
rule_token: « {free_spin} » vous donne un jeton s’il en reste (il y en a {tokens} en tout), et vous
  continuez. Quand vous perdez la main, vous pouvez rendre un jeton et relancer la roue.
rule_no_tokens: Cette partie se joue sans jetons. Après « {free_spin} », vous continuez simplement.
rule_token_saves: Un jeton vous rend ce que « {bankrupt} » vient de prendre.
rule_token_saves_not: Le jeton ne rend pas ce que « {bankrupt} » a pris.
rule_tokens_kept: Les jetons se gardent d’une manche à l’autre.
rule_tokens_returned: Les jetons retournent dans la boîte après chaque manche.
rule_solve: La bonne réponse met fin à la manche. Celui qui l’a trouvée met en banque ses gains
  de la manche, avec un minimum de {minimum}. Les autres perdent les leurs.
rule_give_up: Si tout le monde sèche, abandonnez la manche. Personne ne gagne rien.
rule_wheel: "{rounds} : roue de {least} à {most}."
round_onwards: Dès la manche {round}
table_covers: Fermez tous les volets avant d’insérer ou de retourner une fiche.
table_jobs: >-
  Le banquier paie pendant la manche, puis reprend l’argent de ceux qui n’ont pas trouvé.
  L’animateur cherche chaque lettre, ouvre ses cases et la barre. Tous deux peuvent aussi jouer.
table_say_so: Prévenez avant de rendre un jeton et avant de répondre.
bankrupt: Banqueroute
lose_turn: Passe
free_spin: Relance
boards: Tableaux
host_cards: Cartes de l’animateur
kit: Fabriquer le jeu
kit_needs: >-
  Il vous faut un cutter, une règle en métal, un tapis de découpe, de la colle, de la pâte adhésive,
  un crayon et un trombone. Le cutter est réservé aux adultes.
frame: Cadre
kit_cut: >-
  Ne rognez pas la page du cadre. Évidez l’encoche du haut, l’étiquette blanche et chaque fente
  blanche. Coupez ensuite les traits pleins de chaque volet numéroté, mais pas le pointillé du haut.
kit_fold: >-
  Marquez chaque pointillé avec le dos du cutter. La fente sert à glisser le doigt : soulevez le
  volet par là et rabattez-le complètement.
kit_stops: >-
  Découpez l’encoche du fond. Découpez les cales et collez-les deux par deux. Collez deux paires
  tout contre le bord gauche de la zone sombre, deux contre le bord droit et deux contre le bas.
kit_glue: >-
  Encollez seulement les cales et posez le cadre dessus, bord à bord avec le fond. Vous obtenez une
  pochette ouverte en haut.
kit_load: >-
  Découpez la plaque de protection. Posez-la sur une fiche sans la lire, glissez les deux dans la
  pochette, puis pincez la plaque par l’encoche et retirez-la. Remettez-la avant de retourner la
  fiche.
kit_shut: >-
  Après une manche, refermez les volets utilisés. Maintenez-les avec un peu de pâte adhésive à
  cheval sur la coupe latérale.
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
  millimètres et notez-la dans le modèle de la page suivante. Glissez la fiche dans votre cadre et
  tracez au crayon quelques cases ouvertes pour voir où elles tombent.
measure_pitch: >-
  Pour le pas, mesurez du bord gauche de la première case à celui de la dernière, puis divisez par
  le nombre d’intervalles. C’est bien plus précis que d’en mesurer un seul.
fill_in: Votre modèle de tableau
fill_in_help: >-
  Recopiez ceci dans un fichier nommé my-frame.yaml, à côté de votre série, et écrivez « board:
  my-frame.yaml » dans la série. Utilisez un point pour les décimales. Les valeurs actuelles sont à
  droite. Refaites ensuite le calibrage et essayez sa fiche quadrillée dans votre cadre.
grid_help: Chaque carreau indique son coin supérieur gauche en mm, en largeur puis en hauteur.
target: Mire recto verso
target_front: >-
  Imprimez cette feuille en recto verso, exactement comme les fiches. Lisez ensuite le verso.
target_back: >-
  Tenez la feuille droite à contre-jour, cette face vers vous. Lisez où tombe la croix du recto sur
  les deux échelles : X en largeur, Y en hauteur. Ajoutez ces valeurs au décalage ci-dessous et
  refaites les PDF avec la somme.
refeed: Test recto verso
refeed_front: >-
  Imprimez les rectos. Remettez les deux feuilles ensemble dans l’imprimante, sans les trier, en
  notant comment vous les tournez. Imprimez ensuite les versos.
refeed_leaf: Feuille {number}, {side}
refeed_top: Ce bord est en haut sur les deux faces
refeed_same_side: Si tout est imprimé sur la même face, retournez la pile en la remettant.
refeed_upside_down: >-
  Si les flèches pointent vers des bords opposés, insérez la pile par l’autre bout.
refeed_order: Si les deux faces ont des numéros différents, imprimez les versos en ordre inverse.
refeed_done: Quand tout est bon, faites exactement pareil avec les autres fichiers.
report: Récapitulatif avec solutions
report_spoils: "Ce rapport dévoile tout. Il montre toutes les solutions : cachez-le aux joueurs."
letter_frequencies: Fréquence des lettres, en %
this_set: cette série
the_language: la langue
categories: Catégories
other_categories: Toutes les autres
lengths: Longueur en lettres
difficulty: Difficulté
rating: "Difficulté {difficulty} · tours : {turns}"
worksheets: Feuilles d’exercices
name: Nom
answer_key: Corrigé
pads: Blocs
called_help_no_buying: Barrez chaque lettre proposée. Les voyelles sont entourées.
kit_spin: >-
  Posez la roue à plat. Tenez un crayon au centre, à travers un trombone, et donnez une pichenette
  au trombone. Sur un trait, relancez.
look_up_accent: >-
  La lettre entre parenthèses est celle à écrire : « 5({letter}) » signifie que la case 5 contient
  {letter}.
look_up_marks_open: >-
  Un repère noir sous une case signale qu’elle cache quelque chose à proposer. Un repère hachuré
  signale qu’elle est visible dès le départ : ouvrez-la tout de suite. N’ouvrez jamais une case sans
  repère.
rule_players:
  one: Ce jeu est prévu pour {count} joueur ou équipe.
  other: Ce jeu est prévu pour {count} joueurs ou équipes.
rule_alone: Vous jouez en solo. Gagnez le plus possible d’ici la fin de la manche {rounds}.
rule_win: Le gagnant est celui qui a le plus d’argent en banque après la manche {rounds} ; en cas
  d’égalité, la victoire est partagée.
rule_win_points: Le gagnant est celui qui a le plus de points après la manche {rounds} ; en cas
  d’égalité, la victoire est partagée.
rule_category: Annoncez la catégorie au début de chaque manche.
rule_turn_no_buying: À votre tour, tournez la roue ou répondez. Continuez jusqu’à perdre la main.
rule_turn_once: >-
  À votre tour, tournez la roue, achetez une voyelle ou répondez. Après avoir proposé une lettre,
  vous ne pouvez plus relancer pendant ce tour : achetez une voyelle, répondez ou passez.
rule_turn_once_no_buying: >-
  À votre tour, tournez la roue ou répondez. Vous avez une lettre par tour : ensuite, répondez ou
  passez.
rule_spin_points: >-
  Si la roue s’arrête sur un nombre, proposez une consonne. Si elle est dans l’énigme, ses cases
  s’ouvrent et chacune vous rapporte ce nombre de points.
rule_spin_any: >-
  Si la roue s’arrête sur un montant, proposez une lettre, voyelle ou consonne. Si elle est dans
  l’énigme, ses cases s’ouvrent et chacune vous rapporte ce montant.
rule_spin_any_points: >-
  Si la roue s’arrête sur un nombre, proposez une lettre, voyelle ou consonne. Si elle est dans
  l’énigme, ses cases s’ouvrent et chacune vous rapporte ce nombre de points.
rule_vowel_points: >-
  Une voyelle coûte {price}, à prendre sur votre score de la manche, quel que soit le nombre de
  cases. Elle ne rapporte rien.
rule_miss: >-
  Vous perdez la main si vous proposez une lettre absente ou déjà proposée, ou si vous répondez faux
  ou trop tard.
rule_unbought: Proposer une voyelle sans l’acheter fait aussi perdre la main.
rule_lose_turn: « {lose_turn} » met fin à votre tour.
rule_bankrupt: « {bankrupt} » met fin à votre tour et vous prend tous vos gains de la manche.
rule_solve_points: La bonne réponse met fin à la manche. Celui qui l’a trouvée garde ses points
  de la manche, avec un minimum de {minimum}. Les autres perdent les leurs.
rule_labels: "Un secteur portant un texte vaut son montant : {wedges}."
rule_digits: Les chiffres aussi sont cachés. Proposez-les comme des consonnes.
rule_open: Les lettres visibles dès le départ comptent comme proposées.
table_jobs_points: >-
  Une personne tient le score. L’animateur cherche chaque lettre, ouvre ses cases et la barre. Tous
  deux peuvent aussi jouer.
table_say: Prévenez avant de répondre.
rule_schedule: "Jouez ces manches dans l’ordre, chacune avec l’énigme suivante :"
rule_start_toss_up: Le gagnant de la dernière énigme rapide commence la prochaine manche avec la
  roue. Sinon, le départ passe à gauche ; la toute première fois, chacun tourne la roue et le plus
  gros montant commence. Le tour passe à gauche.
wheel_round: Manche avec la roue
toss_up: Énigme rapide
rule_toss_up: >-
  Pas de roue ni de lettres à proposer. L’animateur ouvre une case par seconde et s’arrête dès que
  quelqu’un tape sur la table.
rule_toss_up_answer: >-
  Ce joueur a {solve} secondes pour donner une seule réponse. Si elle est juste, il gagne le prix de
  la manche. Sinon, il quitte la manche et l’animateur continue. Si tous sont éliminés ou sèchent,
  personne ne gagne.
table_toss_up: >-
  L’animateur lit les cases dans « {orders} », où ne figure aucune lettre. Sans cadre, un animateur
  qui ne joue pas écrit les lettres d’après sa carte.
toss_up_orders: Cases de l’énigme rapide
toss_up_help: Trouvez le numéro de l’énigme et ouvrez ses cases une à une, dans cet ordre.
hints: Indices
speed_up: Manche éclair
rule_speed_up: >-
  Le premier joueur tourne la roue jusqu’à obtenir un montant ; les autres secteurs sont sans effet.
  Ajoutez le bonus prévu pour cette manche. Chaque consonne rapporte alors cette somme par case, et
  plus personne ne tourne la roue.
rule_speed_up_turn: >-
  En partant du premier joueur, chacun propose une lettre. Une voyelle ne coûte rien et ne rapporte
  rien. Si votre lettre est nouvelle et dans l’énigme, vous avez {letter} secondes pour donner une
  réponse. Vous pouvez aussi répondre sans proposer de lettre. Sans la bonne réponse, la main passe.
rule_speed_up_tokens: Les jetons ne servent pas.
bonus_round: Finale
rule_bonus: >-
  Le joueur qui a le total le plus élevé joue seul. En cas d’égalité, c’est le premier sur la
  feuille de score.
rule_bonus_open: "L’animateur ouvre d’abord ces lettres : {letters}."
rule_bonus_pick: >-
  Le joueur propose d’autres lettres, toutes d’un coup, et l’animateur les ouvre aussi. Consonnes :
  {consonants}. Voyelles : {vowels}.
rule_bonus_answer: >-
  Le joueur a {solve} secondes pour donner autant de réponses qu’il veut. La bonne lui vaut le prix
  de la manche.
table_bonus: Avant le départ du chrono, un autre joueur lit la solution pour juger les réponses.
