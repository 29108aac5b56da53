# Translated by a model, and not yet checked by a native speaker.
# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Läser filen…
python: Startar…
spinsheet: Nästan klart…
opening: Öppnar ditt arbete…
private: Allt stannar på den här datorn.
licences: Licenser
cannot_start: >-
  Spinsheet kan inte köras här. Ladda om sidan. Om det inte hjälper, hämta filen igen och
  öppna den i en uppdaterad webbläsare med JavaScript påslaget.
other_version: >-
  En annan version av Spinsheet är öppen i den här webbläsaren. Stäng dess fönster och ladda
  om det här.
other_window: >-
  Spinsheet är redan öppet i en annan flik eller ett annat fönster. Använd det, eller stäng
  det för att fortsätta här.
window_closed: >-
  Fönstret som körde Spinsheet har stängts, och den här webbläsaren sparar ingenting. Ladda
  om sidan för att börja om.
slow_start: >-
  Det här tar ovanligt lång tid. Stäng några andra flikar och ladda om sidan, eller prova
  en annan webbläsare.
connecting: Ansluter…
cannot_connect: >-
  Sidan når inte Spinsheet. Kontrollera att Spinsheet fortfarande körs och att du är på samma
  wifi, och ladda sedan om sidan. Om det inte hjälper, prova en annan webbläsare.
old_address: >-
  Adressen är inaktuell eller kopierad från en annan webbläsare. Använd adressen eller QR-koden
  som Spinsheet visar nu.
type_code: Skriv koden från storbildsskärmen
join: Gå med
wrong_code: Det är inte koden på storbildsskärmen. Försök igen.
too_many_codes: För många felaktiga koder. Vänta en minut och försök sedan igen.
