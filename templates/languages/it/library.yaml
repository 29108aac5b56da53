# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Gira la ruota, chiama una lettera e risolvi l’enigma. Gioca sullo schermo o su carta.
play_now: Gioca subito
play_now_help: >-
  Premi «Gioca» per sfidare il computer. Oppure scegli il nome di una raccolta per stamparla
  o condurre una partita. Le soluzioni restano nascoste, così puoi giocare anche tu.
make_your_own: Crea la tua raccolta
new_set: Nuova raccolta
title_optional: Titolo (facoltativo)
rename: Rinomina
copy: Copia
share: Condividi
delete: Elimina
answers_are_hidden: Soluzioni nascoste
rename_heading: Rinomina «{title}»
new_title: Titolo
set_deleted: La raccolta «{title}» è stata spostata in «Raccolte eliminate».
deleted_sets: Raccolte eliminate
bring_back: Recupera
delete_forever: Elimina per sempre
cannot_bring_back: Non potrai più recuperare «{title}».
save_first: Questa raccolta ha modifiche non salvate. Prima aprila e decidi cosa farne.
combine_sets: Unisci raccolte
combine_help: >-
  Seleziona due o più raccolte. Quella nuova avrà tutti i loro enigmi e le impostazioni della
  prima che selezioni. Le altre raccolte restano come sono.
combine: Unisci
different_languages: Queste raccolte sono in lingue diverse, quindi non si possono unire.
fix_first: Prima bisogna correggere «{title}». Apri la raccolta per vedere che cosa non va.
came_without_pictures: >-
  Questo file non contiene le immagini della raccolta. Sceglile di nuovo, oppure apri il file
  ZIP della raccolta.
share_heading: Condividi «{title}»
share_zip: Scarica un file ZIP
share_zip_help: >-
  Per chi ha Spinsheet, o per un altro tuo computer. Contiene enigmi, immagini, note e squadre.
  Per aprirlo, trascinalo sulla schermata iniziale.
share_game: Scarica un gioco da condurre
share_game_help: >-
  Per un amico che anima la festa. È un unico file che si apre nel browser con un doppio clic,
  anche senza internet. Mostra il gioco con le tue squadre, senza editor né soluzioni.
share_solo: Scarica un gioco per un solo giocatore
share_solo_help: Lo stesso tipo di file, per un alunno che gioca da casa contro il computer.
shared_hidden: Le soluzioni resteranno nascoste a chi lo apre.
shared_visible: Chi apre il file ZIP vedrà le soluzioni. Se vuole giocare, prima nascondile.
cannot_share: Per condividere la raccolta, prima correggi questo errore.
downloaded_alone: >-
  La raccolta contiene un errore, quindi è stato scaricato solo il testo, senza immagini.
  Le soluzioni non saranno nascoste.
browser_warning: >-
  Le tue raccolte sono conservate in questo browser. Safari può cancellarle se non apri la
  pagina per sette giorni, e molti computer scolastici lo fanno quando ti disconnetti. Tieni
  una copia di quelle importanti.
no_copy: Nessuna copia
only_in_browser: >-
  Le ultime modifiche sono solo in questo browser e andranno perse se i suoi dati vengono
  cancellati.
has_copy: Hai una copia aggiornata di questa raccolta fuori dal browser.
save_to_file: Salva in un file
saved_to_file: Ogni modifica viene salvata anche in {file}.
saving_to_file: Salvataggio in {file}…
not_saved_to_file: Le ultime modifiche non sono ancora in {file}.
keep_saving: Salva in quel file
choose_other_file: Scegli un altro file
cannot_write_file: >-
  Spinsheet non è riuscito a salvare in {file}. Controlla che il file ci sia ancora o scegline
  un altro.
file_changed_elsewhere: >-
  Il file {file} è stato modificato altrove, quindi Spinsheet ha smesso di aggiornarlo. Per
  vedere quella versione, aprilo da «Le mie raccolte».
cannot_save_copy: Per salvare la raccolta nel suo file, prima correggi questo errore.
