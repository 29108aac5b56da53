# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Fes girar la ruleta, demana una lletra i resol l’enigma. Juga en pantalla o en paper.
play_now: Juga ara
play_now_help: >-
  Prem «Juga» per enfrontar-te a l’ordinador. O tria una col·lecció pel nom per imprimir-la
  o presentar una partida. Les solucions queden amagades, perquè tu també puguis jugar.
make_your_own: Crea la teva
new_set: Col·lecció nova
title_optional: Títol (opcional)
rename: Reanomena
copy: Copia
share: Comparteix
delete: Esborra
answers_are_hidden: Solucions amagades
rename_heading: Reanomena «{title}»
new_title: Títol
set_deleted: «{title}» s’ha mogut a «Col·leccions esborrades».
deleted_sets: Col·leccions esborrades
bring_back: Recupera
delete_forever: Esborra per sempre
cannot_bring_back: No podràs recuperar «{title}».
save_first: Aquesta col·lecció té canvis sense desar. Obre-la i resol-ho primer.
combine_sets: Combina col·leccions
combine_help: >-
  Marca dues col·leccions o més. La nova tindrà tots els seus enigmes i la configuració de
  la primera que marquis. Les altres no canvien.
combine: Combina
different_languages: Aquestes col·leccions són en llengües diferents i no es poden combinar.
fix_first: Primer cal corregir «{title}». Obre-la per veure què falla.
came_without_pictures: >-
  Aquest fitxer no conté les imatges de la col·lecció. Torna-les a triar, o obre el fitxer
  ZIP de la col·lecció.
share_heading: Comparteix «{title}»
share_zip: Baixa un fitxer ZIP
share_zip_help: >-
  Per a algú que té Spinsheet, o per al teu altre ordinador. Conté els enigmes, les imatges,
  les notes i els equips. Per obrir-lo, arrossega’l a la primera pantalla.
share_game: Baixa un joc per presentar
share_game_help: >-
  Per a qui porta la festa. És un sol fitxer que s’obre al navegador amb doble clic, sense
  internet. Mostra el joc amb els teus equips, sense editor ni solucions.
share_solo: Baixa un joc per a un jugador
share_solo_help: El mateix tipus de fitxer, per a un alumne que juga a casa contra l’ordinador.
shared_hidden: Les solucions quedaran amagades per a qui l’obri.
shared_visible: Qui obri el fitxer ZIP veurà les solucions. Si vol jugar, amaga-les abans.
cannot_share: La col·lecció no es pot compartir fins que això es corregeixi.
downloaded_alone: >-
  La col·lecció té un error, i només se n’ha baixat el text, sense imatges. Les solucions
  no quedaran amagades.
browser_warning: >-
  Les teves col·leccions es desen en aquest navegador. Safari les pot esborrar després de
  set dies sense entrar-hi, i molts ordinadors d’escola ho fan en tancar la sessió. Guarda
  una còpia de les que t’importin.
no_copy: Sense còpia
only_in_browser: >-
  Els últims canvis només són en aquest navegador, i es perdran si se n’esborren les dades.
has_copy: Tens una còpia actualitzada d’aquesta col·lecció fora del navegador.
save_to_file: Desa en un fitxer
saved_to_file: Cada canvi també es desa a {file}.
saving_to_file: S’està desant a {file}…
not_saved_to_file: Els últims canvis encara no són a {file}.
keep_saving: Desa en aquell fitxer
choose_other_file: Tria un altre fitxer
cannot_write_file: >-
  Spinsheet no ha pogut desar a {file}. Comprova que encara hi sigui, o tria un altre fitxer.
file_changed_elsewhere: >-
  {file} s’ha modificat en un altre lloc, i Spinsheet ha deixat de desar-hi. Per veure aquella
  versió, obre-la des de «Col·leccions».
cannot_save_copy: La col·lecció no es pot desar al seu fitxer fins que això es corregeixi.
