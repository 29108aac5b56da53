# Ce fichier contient les réponses. Fermez-le maintenant si vous voulez jouer.
format: 1
title: Jeux pour les enfants
language: fr
board: classic
puzzles:
  - category: Chanson
    text: Petit Papa Noël
    hint: "On lui chante : « Quand tu descendras du ciel »."
  - category: À la maison
    text: Doudou
    hint: Il est tout mou, et tu le serres contre toi pour dormir.
  - category: À l'école
    text: Cartable
    hint: Tu le portes sur le dos, avec tes cahiers dedans.
  - category: Histoires
    text: Les Schtroumpfs
    hint: Ils sont tout petits et tout bleus, et Gargamel veut les attraper.
  - category: Histoires
    text: La petite souris
    hint: Elle prend ta dent de lait et te laisse une pièce.
  - category: À l'école
    text: Les grandes vacances
    hint: Ce sont les deux mois sans classe, en juillet et en août.
  - category: Chanson
    text: Promenons-nous dans les bois
    hint: La suite est « pendant que le loup n'y est pas ».
  - category: Dehors
    text: Coquillage
    hint: Tu le ramasses sur la plage. Contre ton oreille, il fait le bruit de la mer.
  - category: À l'école
    text: La cantine
    hint: Les élèves y mangent à midi.
  - category: À table
    text: Le goûter
    hint: C'est le petit repas de quatre heures.
  - category: Animaux
    text: Escargot
    hint: Il avance tout doucement, avec sa coquille sur le dos.
  - category: Jeux
    text: Cerf-volant
    hint: Le vent le fait monter dans le ciel, au bout d'une ficelle.
  - category: Jeux
    text: Trottinette
    hint: Elle a deux roues et un guidon. Tu pousses avec un pied.
  - category: Animaux
    text: Grenouille
    hint: Elle est verte, saute dans la mare et fait « coâ, coâ ».
  - category: Chanson
    text: La mère Michel
    hint: C'est elle qui a perdu son chat et qui crie par la fenêtre.
  - category: Dehors
    text: Champignon
    hint: Il pousse dans les bois. Il a un pied et un chapeau.
  - category: À table
    text: Croissant
    hint: Il est doré, au beurre et en forme de demi-lune. On le mange le matin.
  - category: Chanson
    text: Ainsi font, font, font
    hint: On tourne les mains, et la suite est « les petites marionnettes ».
  - category: Dehors
    text: Nuage
    hint: Il est blanc ou gris, flotte dans le ciel et apporte la pluie.
  - category: Histoires
    text: Astérix et Obélix
    hint: Ces deux amis gaulois, un petit et un gros, tapent sur les Romains.
  - category: Animaux
    text: Papillon
    hint: Avant d'avoir de jolies ailes, il était une chenille.
  - category: À la maison
    text: Dentifrice
    hint: Il sort d'un tube et se met sur ta brosse, matin et soir.
  - category: Jeux
    text: Déguisement
    hint: Tu le mets au carnaval pour devenir pirate ou princesse.
  - category: À table
    text: Chocolat chaud
    hint: Cette boisson au lait et au cacao fume dans ton bol.
  - category: À l'école
    text: Ardoise
    hint: Tu écris ta réponse dessus, tu la lèves, puis tu effaces.
  - category: Chanson
    text: Bateau sur l'eau
    hint: On se balance à deux, et la suite est « la rivière, la rivière ».
  - category: À la maison
    text: Chaussons
    hint: Tu les mets aux pieds quand tu rentres chez toi.
  - category: Dehors
    text: Bonhomme de neige
    hint: Tu le fais en hiver, avec une carotte pour le nez.
  - category: Jeux
    text: La marelle
    hint: Tu sautes à cloche-pied dans des cases, de la terre au ciel.
  - category: Dehors
    text: Tournesol
    hint: Cette grande fleur jaune regarde toujours le soleil.
  - category: À table
    text: Compote de pommes
    hint: Ce dessert en pot ou en gourde est fait avec le fruit de Blanche-Neige.
  - category: Animaux
    text: Kangourou
    hint: Il saute et porte son bébé dans sa poche.
  - category: À l'école
    text: La maîtresse
    hint: Cette dame fait la classe et t'apprend à lire.
  - category: Animaux
    text: Hérisson
    hint: Il est couvert de piquants et se met en boule quand il a peur.
  - category: Jeux
    text: Manège
    hint: Il tourne à la fête, avec ses chevaux de bois.
  - category: À la maison
    text: Biberon
    hint: Le bébé boit son lait dedans.
  - category: À la maison
    text: Escalier
    hint: Tu montes ses marches pour aller à l'étage.
  - category: À table
    text: Les frites
    hint: Ces bâtons de pomme de terre sont dorés et salés. On les aime avec du ketchup.
  - category: Chanson
    text: Pirouette, cacahuète
    hint: Ces deux mots rigolos suivent « Il était un petit homme ».
  - category: Histoires
    text: Blanche-Neige
    hint: Elle vit chez les sept nains et croque une pomme empoisonnée.
  - category: Histoires
    text: Sorcière
    hint: Elle a un chapeau pointu et vole sur un balai.
  - category: Dehors
    text: Les pompiers
    hint: Ils arrivent en camion rouge pour éteindre le feu.
  - category: Animaux
    text: Poisson rouge
    hint: Il est petit et orange, et il tourne dans son bocal.
  - category: Jeux
    text: Toboggan
    hint: Tu montes à l'échelle, puis tu glisses jusqu'en bas.
  - category: À la maison
    text: Tirelire
    hint: Elle a souvent la forme d'un cochon et garde tes pièces.
  - category: À l'école
    text: La récréation
    hint: C'est le moment où tout le monde sort jouer dans la cour.
  - category: À table
    text: Baguette
    hint: Ce pain long et fin vient de la boulangerie.
  - category: Histoires
    text: Le grand méchant loup
    hint: Il souffle sur les maisons des trois petits cochons.
