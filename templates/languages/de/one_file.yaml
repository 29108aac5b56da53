# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Die Datei wird gelesen …
python: Spinsheet startet …
spinsheet: Gleich geschafft …
opening: Die Rätsel werden geöffnet …
private: Alles bleibt auf diesem Computer.
licences: Lizenzen
cannot_start: >-
  Spinsheet kann hier nicht laufen. Lade die Seite neu. Hilft das nicht, lade die Datei noch
  einmal herunter und öffne sie in einem aktuellen Browser mit eingeschaltetem JavaScript.
other_version: >-
  In diesem Browser ist eine andere Version von Spinsheet geöffnet. Bitte ihre Fenster schließen
  und dieses neu laden.
other_window: >-
  Spinsheet ist schon in einem anderen Tab oder Fenster geöffnet. Arbeite dort weiter, oder
  schließe es, um hier weiterzumachen.
window_closed: >-
  Das Fenster, in dem Spinsheet lief, wurde geschlossen, und dieser Browser speichert nichts.
  Lade die Seite neu, um von vorn zu beginnen.
slow_start: >-
  Das dauert ungewöhnlich lange. Schließe ein paar andere Tabs und lade die Seite neu, oder
  probiere einen anderen Browser.
connecting: Verbindung wird hergestellt …
cannot_connect: >-
  Diese Seite erreicht Spinsheet nicht. Prüfe, ob Spinsheet noch läuft und du im selben WLAN
  bist, und lade die Seite neu. Hilft das nicht, probiere einen anderen Browser.
old_address: >-
  Diese Adresse ist veraltet oder stammt aus einem anderen Browser. Nimm die Adresse oder
  den QR-Code, den Spinsheet jetzt zeigt.
type_code: Gib den Code vom großen Bildschirm ein
join: Mitspielen
wrong_code: Das ist nicht der Code vom großen Bildschirm. Versuch es noch einmal.
too_many_codes: Zu viele falsche Codes. Warte eine Minute und versuch es dann noch einmal.
