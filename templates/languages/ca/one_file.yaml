# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: S'està llegint el fitxer…
python: S'està iniciant…
spinsheet: Ja gairebé hi som…
opening: S'està obrint la teva feina…
private: Tot es queda en aquest ordinador.
licences: Llicències
cannot_start: >-
  Spinsheet no pot funcionar aquí. Torna a carregar la pàgina. Si no serveix, torna a baixar
  el fitxer i obre’l amb un navegador actualitzat, amb JavaScript activat.
other_version: >-
  Hi ha una altra versió de Spinsheet oberta en aquest navegador. Tanca'n les finestres i
  torna a carregar aquesta.
other_window: >-
  Spinsheet ja està obert en una altra pestanya o finestra. Fes servir aquella, o tanca-la
  per continuar aquí.
window_closed: >-
  S’ha tancat la finestra on funcionava Spinsheet, i aquest navegador no desa res. Torna a
  carregar la pàgina per començar de nou.
slow_start: >-
  Està trigant més del compte. Tanca algunes pestanyes i torna a carregar la pàgina, o prova
  un altre navegador.
connecting: S’està connectant…
cannot_connect: >-
  Aquesta pàgina no pot connectar amb Spinsheet. Comprova que encara funciona i que ets a
  la mateixa wifi, i torna a carregar la pàgina. Si no serveix, prova un altre navegador.
old_address: >-
  Aquesta adreça ha caducat o s’ha copiat d’un altre navegador. Fes servir l’adreça o el codi
  QR que Spinsheet mostra ara.
type_code: Escriu el codi de la pantalla gran
join: Entra
wrong_code: Aquest no és el codi de la pantalla gran. Torna-ho a provar.
too_many_codes: Massa codis incorrectes. Espera un minut i torna-ho a provar.
