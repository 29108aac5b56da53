# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Lettura del file…
python: Avvio…
spinsheet: Ci siamo quasi…
opening: Apertura del tuo lavoro…
private: Tutto resta su questo computer.
licences: Licenze
cannot_start: >-
  Spinsheet non può funzionare qui. Ricarica la pagina. Se non basta, scarica di nuovo il
  file e aprilo con un browser aggiornato, con JavaScript attivo.
other_version: >-
  In questo browser è aperta un'altra versione di Spinsheet. Chiudi le sue finestre e ricarica
  questa.
other_window: >-
  Spinsheet è già aperto in un’altra scheda o finestra del browser. Usa quella, oppure chiudila
  per continuare qui.
window_closed: >-
  La finestra in cui girava Spinsheet è stata chiusa e questo browser non salva nulla. Ricarica
  la pagina per ricominciare.
slow_start: >-
  Ci sta mettendo più del dovuto. Chiudi qualche altra scheda e ricarica la pagina, oppure
  prova un altro browser.
connecting: Connessione…
cannot_connect: >-
  Questa pagina non riesce a collegarsi a Spinsheet. Controlla che Spinsheet sia ancora in
  funzione e che il Wi-Fi sia lo stesso, poi ricarica la pagina. Se non basta, prova un altro
  browser.
old_address: >-
  Questo indirizzo non è più valido o è stato copiato da un altro browser. Usa l’indirizzo
  o il codice QR che Spinsheet mostra ora.
type_code: Scrivi il codice che vedi sullo schermo grande
join: Entra
wrong_code: Non è il codice sullo schermo grande. Riprova.
too_many_codes: Troppi codici sbagliati. Aspetta un minuto e riprova.
