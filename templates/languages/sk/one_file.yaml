# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Načítava sa súbor…
python: Spúšťa sa…
spinsheet: Takmer hotovo…
opening: Otvára sa vaša práca…
private: Všetko zostáva v tomto počítači.
licences: Licencie
cannot_start: >-
  Spinsheet sa tu nedá spustiť. Obnovte stránku. Ak to nepomôže, stiahnite súbor ešte raz
  a otvorte ho v aktuálnom prehliadači so zapnutým JavaScriptom.
other_version: >-
  V tomto prehliadači je otvorená iná verzia programu Spinsheet. Zatvorte jej okná a toto
  načítajte znova.
other_window: >-
  Spinsheet je už otvorený na inej karte alebo v inom okne. Pokračujte tam, alebo ho tam zavrite
  a pokračujte tu.
window_closed: >-
  Okno, v ktorom Spinsheet bežal, sa zavrelo a tento prehliadač nič neukladá. Obnovte stránku
  a začnite odznova.
slow_start: >-
  Trvá to dlhšie, než by malo. Zavrite niekoľko iných kariet a obnovte stránku alebo skúste
  iný prehliadač.
connecting: Pripája sa…
cannot_connect: >-
  Stránka sa nevie spojiť s programom Spinsheet. Overte, či stále beží a či ste na rovnakej
  Wi-Fi, a obnovte stránku. Ak to nepomôže, skúste iný prehliadač.
old_address: >-
  Táto adresa už neplatí alebo bola skopírovaná z iného prehliadača. Použite adresu alebo
  QR kód, ktoré Spinsheet ukazuje teraz.
type_code: Napíšte kód z veľkej obrazovky
join: Pripojiť sa
wrong_code: Na veľkej obrazovke je iný kód. Skúste to znova.
too_many_codes: Priveľa nesprávnych kódov. Minútu počkajte a skúste to znova.
