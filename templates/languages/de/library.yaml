# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Dreh das Rad, nenne einen Buchstaben und löse das Rätsel. Am Bildschirm oder auf Papier.
play_now: Gleich losspielen
play_now_help: >-
  Drücke „Spielen“, um gegen den Computer anzutreten. Oder klicke auf den Namen einer Sammlung,
  um sie zu drucken oder ein Spiel zu leiten. Die Lösungen bleiben verborgen, so kannst du
  mitspielen.
make_your_own: Selbst erstellen
new_set: Neue Sammlung
title_optional: Titel (optional)
rename: Umbenennen
copy: Kopieren
share: Teilen
delete: Löschen
answers_are_hidden: Lösungen verborgen
rename_heading: „{title}“ umbenennen
new_title: Titel
set_deleted: „{title}“ liegt jetzt unter „Gelöschte Sammlungen“.
deleted_sets: Gelöschte Sammlungen
bring_back: Wiederherstellen
delete_forever: Endgültig löschen
cannot_bring_back: „{title}“ lässt sich danach nicht wiederherstellen.
save_first: Diese Sammlung hat ungespeicherte Änderungen. Öffne sie und kümmere dich zuerst darum.
combine_sets: Sammlungen zusammenführen
combine_help: >-
  Hake zwei oder mehr Sammlungen an. Die neue bekommt alle ihre Rätsel und die Einstellungen
  der zuerst angehakten. Deine anderen Sammlungen bleiben, wie sie sind.
combine: Zusammenführen
different_languages: >-
  Diese Sammlungen haben verschiedene Sprachen und lassen sich daher nicht zusammenführen.
fix_first: „{title}“ muss erst korrigiert werden. Öffne die Sammlung, um den Fehler zu sehen.
came_without_pictures: >-
  Diese Datei enthält die Bilder der Sammlung nicht. Wähle sie neu aus oder öffne stattdessen
  die ZIP-Datei der Sammlung.
share_heading: „{title}“ teilen
share_zip: ZIP-Datei herunterladen
share_zip_help: >-
  Für alle, die Spinsheet haben, oder für deinen anderen Computer. Sie enthält Rätsel, Bilder,
  Notizen und Teams. Zum Öffnen zieht man sie auf die Startseite.
share_game: Spiel zum Moderieren herunterladen
share_game_help: >-
  Für jemanden, der durch die Party führt. Eine einzige Datei, die sich per Doppelklick im
  Browser öffnet und kein Internet braucht. Sie zeigt das Spiel mit deinen Teams, ohne Editor
  und Lösungen.
share_solo: Spiel für eine Person herunterladen
share_solo_help: Eine ebensolche Datei für ein Schulkind, das zu Hause gegen den Computer spielt.
shared_hidden: Wer die Datei öffnet, sieht die Lösungen nicht.
shared_visible: >-
  Wer die ZIP-Datei öffnet, sieht die Lösungen. Verbirg sie vorher, wenn die Person mitspielen
  möchte.
cannot_share: Die Sammlung lässt sich erst teilen, wenn das korrigiert ist.
downloaded_alone: >-
  Die Sammlung enthält einen Fehler, daher wurde nur ihr Text heruntergeladen, ohne Bilder.
  Die Lösungen sind darin nicht verborgen.
browser_warning: >-
  Deine Sammlungen liegen in diesem Browser. Safari löscht sie womöglich nach sieben Tagen
  ohne Besuch, viele Schulcomputer schon beim Abmelden. Bewahre von jeder wichtigen Sammlung
  eine Kopie auf.
no_copy: Keine Kopie
only_in_browser: >-
  Deine letzten Änderungen liegen nur in diesem Browser und gehen verloren, wenn seine Daten
  gelöscht werden.
has_copy: Du hast eine aktuelle Kopie dieser Sammlung außerhalb des Browsers.
save_to_file: In einer Datei speichern
saved_to_file: Jede Änderung wird auch in {file} gespeichert.
saving_to_file: Wird in {file} gespeichert …
not_saved_to_file: Deine letzten Änderungen sind noch nicht in {file}.
keep_saving: In dieser Datei speichern
choose_other_file: Andere Datei wählen
cannot_write_file: >-
  Spinsheet konnte nicht in {file} speichern. Prüfe, ob die Datei noch da ist, oder wähle
  eine andere.
file_changed_elsewhere: >-
  {file} wurde woanders geändert, daher speichert Spinsheet nicht mehr darin. Um diese Fassung
  zu sehen, öffne die Datei unter „Sammlungen“.
cannot_save_copy: Die Sammlung lässt sich erst in ihrer Datei speichern, wenn das korrigiert ist.
