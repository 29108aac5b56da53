# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Leyendo el archivo…
python: Iniciando…
spinsheet: Ya casi está…
opening: Abriendo tu trabajo…
private: Todo se queda en este equipo.
licences: Licencias
cannot_start: >-
  Spinsheet no puede funcionar aquí. Recarga la página. Si no se arregla, vuelve a descargar
  el archivo y ábrelo en un navegador actualizado, con JavaScript activado.
other_version: >-
  Hay otra versión de Spinsheet abierta en este navegador. Cierra sus ventanas y recarga esta.
other_window: >-
  Spinsheet ya está abierto en otra pestaña o ventana. Úsala, o ciérrala para seguir aquí.
window_closed: >-
  Se ha cerrado la ventana en la que funcionaba Spinsheet, y este navegador no guarda nada.
  Recarga esta página para empezar de nuevo.
slow_start: >-
  Está tardando más de lo normal. Cierra algunas pestañas y recarga la página, o prueba con
  otro navegador.
connecting: Conectando…
cannot_connect: >-
  Esta página no puede conectar con Spinsheet. Comprueba que sigue en marcha y que estás en
  la misma wifi, y recarga la página. Si no se arregla, prueba con otro navegador.
old_address: >-
  Esta dirección ha caducado o se ha copiado de otro navegador. Usa la dirección o el código
  QR que muestra ahora Spinsheet.
type_code: Escribe el código de la pantalla grande
join: Unirse
wrong_code: Ese no es el código de la pantalla grande. Inténtalo de nuevo.
too_many_codes: Demasiados códigos incorrectos. Espera un minuto y vuelve a intentarlo.
