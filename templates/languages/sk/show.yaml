# Translated by a model, and not yet checked by a native speaker.
set_up: Príprava hry
teams: Tímy
team: Tím {number}
add_team: Pridať tím
add_bot: Pridať počítačového hráča
bot_easy: Začiatočník
bot_normal: Pokročilý
bot_hard: Majster
remove: 'Odstrániť: {name}'
bad_name: Dajte každému tímu vlastný názov, najviac 40 znakov.
rounds: Kolá
add_round: Pridať kolo
rules: Pravidlá
rules_own: Podľa sady
rules_classic: Klasické
rules_deluxe: Rastúce sumy
rules_tv: Televízne
rules_classroom: Do triedy
no_such_puzzle: Táto sada má tajničky {first} až {last}.
played: už sa hrala
clock: Hrať na čas
unfinished: 'Rozohraná hra: {who}, kolo {number}/{rounds}.'
carry_on: Pokračovať
no_set: Tajničky sa nedajú načítať. Otvorte ich v editore a uvidíte prečo.
one_screen: Jedna obrazovka
one_screen_help: Tabuľa a pár tlačidiel. Riešenie zostáva skryté.
two_windows: Dve okná
two_windows_help: Tabuľu presuňte na projektor a tento pult si nechajte pre seba.
window_blocked: Prehliadač zablokoval okno s tabuľou. Povoľte tu vyskakovacie okná a skúste to znova.
desk: Pult moderátora
booklet: Hľadať písmená
booklet_help: Ku kartónovému rámiku, namiesto zošita.
phones: Telefóny
phones_help: Tímy sa hlásia, točia a hádajú na vlastných telefónoch.
phones_need_install: Ak chcete hrať s telefónmi, nainštalujte Spinsheet do tohto počítača.
phones_failed: Tento počítač nie je v sieti dostupnej telefónom. Hra funguje aj bez nich.
no_phone_yet: Žiadny telefón sa nepripojil. Telefóny musia byť na rovnakej Wi-Fi ako tento počítač a môže ich blokovať firewall alebo školská sieť. Skúste hotspot v telefóne alebo hrajte bez telefónov.
scan_to_join: Naskenujte a pripojte sa
let_phones_join: Pripojiť telefóny
phones_off: Odpojiť telefóny
desk_on_phone: Ovládať hru z môjho telefónu
keep_code_secret: Tento kód sprístupní riešenia. Neukazujte ho hráčom.
your_name: Vaše meno
choose_team: Vyberte si tím.
change_team: Zmeniť tím
cannot_join: Ak sa chcete pripojiť, požiadajte moderátora o kód.
starts_soon: Hra sa čoskoro začne.
guest: Telefón {number}
spinning: '{player}: koleso sa točí…'
paused: Pozastavené
took_back: Posledný ťah bol vrátený.
pause: Pauza
right: Správne
wrong: Nesprávne
type_answer: Napísať riešenie
show_answer: Ukázať mi riešenie
hide_answer: Skryť riešenie
real_wheel: Skutočné koleso
real_wheel_help: Kde vaše koleso zastalo?
corrections: Skóre a ťah
amount: Suma
give_turn: Odovzdať ťah
next_round: Ďalšie kolo
next_puzzle: Ďalšia tajnička
results: Výsledky
next_game: Ďalšia hra
new_game: Nová hra
more: Viac
close: Zavrieť
sound: Zvuk
click_for_sound: Kliknutím zapnete zvuk
full_screen: Celá obrazovka
connection_lost: Spojenie sa prerušilo. Skúšame to znova…
not_kept: Tento prehliadač nemôže hru uchovať. Nechajte stránku otvorenú.
