# Translated by a model, and not yet checked by a native speaker.
# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Gira la ruleta, pide una letra y resuelve el panel. Juega en pantalla o en papel.
play_now: Juega ya
play_now_help: >-
  Pulsa «Jugar» para enfrentarte al ordenador, o elige una colección por su nombre para imprimirla
  o presentar una partida. Las soluciones quedan ocultas, así que tú también puedes jugar.
make_your_own: Crea tu colección
new_set: Nueva colección
title_optional: Título (opcional)
rename: Renombrar
copy: Copiar
share: Compartir
delete: Eliminar
answers_are_hidden: Soluciones ocultas
rename_heading: Renombrar «{title}»
new_title: Título
set_deleted: «{title}» se ha movido a «Colecciones eliminadas».
deleted_sets: Colecciones eliminadas
bring_back: Recuperar
delete_forever: Eliminar para siempre
cannot_bring_back: No podrás recuperar «{title}».
save_first: Esta colección tiene cambios sin guardar. Ábrela antes y decide qué hacer con ellos.
combine_sets: Combinar colecciones
combine_help: >-
  Marca dos o más colecciones. La nueva tendrá todos sus paneles y los ajustes de la primera
  que marques. Tus otras colecciones no cambian.
combine: Combinar
different_languages: Estas colecciones están en idiomas distintos, así que no se pueden combinar.
fix_first: Antes hay que corregir «{title}». Abre la colección para ver qué falla.
came_without_pictures: >-
  Este archivo no incluye las imágenes de la colección. Vuelve a elegirlas o abre el archivo
  ZIP de la colección.
share_heading: Compartir «{title}»
share_zip: Descargar un archivo ZIP
share_zip_help: >-
  Para alguien que tenga Spinsheet, o para tu otro ordenador. Incluye los paneles, las imágenes,
  las notas y los equipos. Para abrirlo, arrástralo a la pantalla de inicio.
share_game: Descargar un juego para presentarlo
share_game_help: >-
  Para quien vaya a animar la fiesta. Es un solo archivo que se abre en el navegador con doble
  clic y no necesita internet. Muestra el juego con tus equipos, sin el editor ni las soluciones.
share_solo: Descargar un juego para un jugador
share_solo_help: El mismo tipo de archivo, para que un alumno juegue en casa contra el ordenador.
shared_hidden: Las soluciones seguirán ocultas para quien abra el archivo.
shared_visible: Quien abra el archivo ZIP verá las soluciones. Si quiere jugar, ocúltalas antes.
cannot_share: Hay que corregir esto para poder compartir la colección.
downloaded_alone: >-
  La colección tiene un error, así que solo se ha descargado el texto, sin imágenes. Las soluciones
  no estarán ocultas.
browser_warning: >-
  Tus colecciones se guardan en este navegador. Safari puede borrarlas si pasas siete días
  sin entrar, y muchos ordenadores escolares las borran al cerrar la sesión. Guarda una copia
  de las que no quieras perder.
no_copy: Sin copia
only_in_browser: >-
  Tus últimos cambios solo están en este navegador, y se perderán si se borran sus datos.
has_copy: Tienes una copia actualizada de esta colección fuera del navegador.
save_to_file: Guardar en un archivo
saved_to_file: Cada cambio se guarda también en {file}.
saving_to_file: Guardando en {file}…
not_saved_to_file: Tus últimos cambios aún no están en {file}.
keep_saving: Guardar en ese archivo
choose_other_file: Elegir otro archivo
cannot_write_file: >-
  Spinsheet no ha podido guardar en {file}. Comprueba que el archivo sigue ahí o elige otro.
file_changed_elsewhere: >-
  El archivo {file} se ha modificado desde otro sitio, así que Spinsheet ha dejado de guardar
  en él. Para ver esa versión, ábrelo desde «Mis colecciones».
cannot_save_copy: Hay que corregir esto para poder guardar la colección en su archivo.
