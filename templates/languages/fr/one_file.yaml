# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Lecture du fichier…
python: Démarrage…
spinsheet: Presque prêt…
opening: Ouverture de votre travail…
private: Tout reste sur cet ordinateur.
licences: Licences
cannot_start: >-
  Spinsheet ne peut pas fonctionner ici. Rechargez la page. Si cela ne suffit pas, téléchargez
  de nouveau le fichier et ouvrez-le dans un navigateur à jour, avec JavaScript activé.
other_version: >-
  Une autre version de Spinsheet est ouverte dans ce navigateur. Fermez ses fenêtres, puis
  rechargez celle-ci.
other_window: >-
  Spinsheet est déjà ouvert dans un autre onglet ou une autre fenêtre. Continuez là-bas, ou
  fermez-le pour continuer ici.
window_closed: >-
  La fenêtre qui faisait tourner Spinsheet a été fermée, et ce navigateur n’enregistre rien.
  Rechargez cette page pour recommencer.
slow_start: >-
  C’est plus long que prévu. Fermez quelques onglets et rechargez la page, ou essayez un autre
  navigateur.
connecting: Connexion…
cannot_connect: >-
  Cette page n’arrive pas à joindre Spinsheet. Vérifiez qu’il tourne toujours et que vous
  êtes sur le même Wi-Fi, puis rechargez la page. Si cela ne suffit pas, essayez un autre
  navigateur.
old_address: >-
  Cette adresse n’est plus valable ou a été copiée depuis un autre navigateur. Utilisez l’adresse
  ou le code QR que Spinsheet affiche maintenant.
type_code: Tapez le code affiché sur le grand écran
join: Rejoindre
wrong_code: Ce n’est pas le code du grand écran. Réessayez.
too_many_codes: Trop de codes erronés. Attendez une minute, puis réessayez.
