# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: A fájl beolvasása…
python: Indítás…
spinsheet: Mindjárt kész…
opening: A munka megnyitása…
private: Minden ezen a számítógépen marad.
licences: Licencek
cannot_start: >-
  A Spinsheet itt nem tud futni. Töltsd újra az oldalt. Ha ez nem segít, töltsd le újra a
  fájlt, és nyisd meg friss böngészőben, bekapcsolt JavaScripttel.
other_version: >-
  A Spinsheet egy másik változata is nyitva van ebben a böngészőben. Zárd be az ablakait,
  és töltsd újra ezt.
other_window: >-
  A Spinsheet már nyitva van egy másik böngészőlapon vagy ablakban. Használd azt, vagy zárd
  be, hogy itt folytathasd.
window_closed: >-
  Bezárult az ablak, amelyben a Spinsheet futott, és ez a böngésző semmit sem ment. Az újrakezdéshez
  töltsd újra az oldalt.
slow_start: >-
  Ez tovább tart a kelleténél. Zárj be néhány böngészőlapot, és töltsd újra az oldalt, vagy
  próbálj másik böngészőt.
connecting: Csatlakozás…
cannot_connect: >-
  Az oldal nem éri el a Spinsheetet. Ellenőrizd, hogy fut-e még, és ugyanazon a wifin vagy-e,
  majd töltsd újra az oldalt. Ha ez nem segít, próbálj másik böngészőt.
old_address: >-
  Ez a cím elavult, vagy másik böngészőből másolták. Használd a címet vagy a QR-kódot, amelyet
  a Spinsheet most mutat.
type_code: Írd be a nagy képernyőn látható kódot
join: Csatlakozás
wrong_code: Nem ez a kód van a nagy képernyőn. Próbáld újra.
too_many_codes: Túl sok hibás kód. Várj egy percet, aztán próbáld újra.
