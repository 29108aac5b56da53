# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Se citește fișierul…
python: Pornește…
spinsheet: Aproape gata…
opening: Se deschide lucrarea ta…
private: Totul rămâne pe acest calculator.
licences: Licențe
cannot_start: >-
  Spinsheet nu poate rula aici. Reîncarcă pagina. Dacă nu ajută, descarcă fișierul din nou
  și deschide-l într-un browser actualizat, cu JavaScript activat.
other_version: >-
  În acest browser este deschisă o altă versiune de Spinsheet. Închide-i ferestrele și reîncarcă
  pagina aceasta.
other_window: >-
  Spinsheet este deja deschis în altă filă sau fereastră. Folosește-o pe aceea sau închide-o
  ca să continui aici.
window_closed: >-
  Fereastra în care rula Spinsheet a fost închisă, iar acest browser nu salvează nimic. Reîncarcă
  pagina ca să o iei de la capăt.
slow_start: >-
  Durează mai mult decât ar trebui. Închide câteva file și reîncarcă pagina sau încearcă alt
  browser.
connecting: Se conectează…
cannot_connect: >-
  Pagina nu se poate conecta la Spinsheet. Verifică dacă Spinsheet mai rulează și dacă ești
  pe același Wi-Fi, apoi reîncarcă pagina. Dacă nu ajută, încearcă alt browser.
old_address: >-
  Adresa a expirat sau a fost copiată din alt browser. Folosește adresa sau codul QR pe care
  le arată acum Spinsheet.
type_code: Scrie codul de pe ecranul mare
join: Intră
wrong_code: Nu acesta e codul de pe ecranul mare. Încearcă din nou.
too_many_codes: Prea multe coduri greșite. Așteaptă un minut, apoi încearcă din nou.
