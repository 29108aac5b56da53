# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Načítá se soubor…
python: Spouští se…
spinsheet: Už to skoro je…
opening: Otevírá se vaše práce…
private: Všechno zůstává v tomto počítači.
licences: Licence
cannot_start: >-
  Spinsheet tady nelze spustit. Načtěte stránku znovu. Pokud to nepomůže, stáhněte soubor
  ještě jednou a otevřete ho v aktuálním prohlížeči se zapnutým JavaScriptem.
other_version: >-
  V tomto prohlížeči je otevřená jiná verze programu Spinsheet. Zavřete její okna a toto načtěte
  znovu.
other_window: >-
  Spinsheet už je otevřený na jiné kartě nebo v jiném okně. Pokračujte tam, nebo ho tam zavřete
  a pokračujte tady.
window_closed: >-
  Okno, ve kterém Spinsheet běžel, bylo zavřeno a tento prohlížeč nic neukládá. Načtěte stránku
  znovu a začněte od začátku.
slow_start: >-
  Trvá to déle, než by mělo. Zavřete několik jiných karet a načtěte stránku znovu, nebo zkuste
  jiný prohlížeč.
connecting: Připojování…
cannot_connect: >-
  Stránka se nemůže spojit s programem Spinsheet. Ověřte, že stále běží a že jste na stejné
  Wi-Fi, a načtěte stránku znovu. Pokud to nepomůže, zkuste jiný prohlížeč.
old_address: >-
  Tato adresa už neplatí, nebo byla zkopírována z jiného prohlížeče. Použijte adresu nebo
  QR kód, které Spinsheet ukazuje teď.
type_code: Napište kód z velké obrazovky
join: Připojit se
wrong_code: Na velké obrazovce je jiný kód. Zkuste to znovu.
too_many_codes: Příliš mnoho chybných kódů. Minutu počkejte a zkuste to znovu.
