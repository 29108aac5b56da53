# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: réponse solution
text: texte expression phrase
word: énigme mot mots terme
category: catégorie
topic: thème
clue: indice
definition: question définition sens signification explication description traduction devinette
note: remarque commentaire
other: numéro date article exemple auteur année niveau difficulté
sides: recto verso français anglais allemand espagnol
board_row: ligne
wrappers: mots énigmes
titles: liste mots vocabulaire lexique semaine leçon dictée chapitre
categories: expression lieu objet proverbe animaux
topics: >-
  lieux pays ville villes fruits couleurs vêtements métier métiers cuisine nourriture musique
  chanson cinéma école personnage météo voyage objets
articles: le la les un une des se
explaining: qui que quelque quelqu très ou où dont sert personne on il elle
errors: "#NOM? #VALEUR! #NOMBRE!"
names: titre nom livre chanson pays ville proverbe
one_word: Mot
