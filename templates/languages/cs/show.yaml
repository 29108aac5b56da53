# Translated by a model, and not yet checked by a native speaker.
set_up: Příprava hry
teams: Týmy
team: Tým {number}
add_team: Přidat tým
add_bot: Přidat počítačového hráče
bot_easy: Začátečník
bot_normal: Pokročilý
bot_hard: Mistr
remove: 'Odebrat: {name}'
bad_name: Dejte každému týmu vlastní název, nejvýše 40 znaků.
rounds: Kola
add_round: Přidat kolo
rules: Pravidla
rules_own: Podle sady
rules_classic: Klasická
rules_deluxe: Rostoucí částky
rules_tv: Televizní
rules_classroom: Do třídy
no_such_puzzle: Tato sada má tajenky {first} až {last}.
played: už se hrála
clock: Hrát na čas
unfinished: 'Rozehraná hra: {who}, kolo {number}/{rounds}.'
carry_on: Pokračovat
no_set: Tajenky nelze načíst. Otevřete je v editoru a uvidíte proč.
one_screen: Jedna obrazovka
one_screen_help: Tabule a pár tlačítek. Řešení zůstává skryté.
two_windows: Dvě okna
two_windows_help: Tabuli přetáhněte na projektor a tento pult si nechte pro sebe.
window_blocked: Prohlížeč zablokoval okno s tabulí. Povolte tu vyskakovací okna a zkuste to znovu.
desk: Pult moderátora
booklet: Hledat písmena
booklet_help: Ke kartonovému rámečku, místo sešitu.
phones: Telefony
phones_help: Týmy se hlásí, točí a hádají na vlastních telefonech.
phones_need_install: Chcete-li hrát s telefony, nainstalujte Spinsheet do tohoto počítače.
phones_failed: Tento počítač není v síti dostupné telefonům. Hra funguje i bez nich.
no_phone_yet: Žádný telefon se nepřipojil. Telefony musí být na stejné Wi-Fi jako tento počítač a může je blokovat firewall nebo školní síť. Zkuste hotspot v telefonu, nebo hrajte bez telefonů.
scan_to_join: Naskenujte a připojte se
let_phones_join: Připojit telefony
phones_off: Odpojit telefony
desk_on_phone: Ovládat hru z mého telefonu
keep_code_secret: Tento kód zpřístupní řešení. Neukazujte ho hráčům.
your_name: Vaše jméno
choose_team: Vyberte si tým.
change_team: Změnit tým
cannot_join: Chcete-li se připojit, požádejte moderátora o kód.
starts_soon: Hra brzy začne.
guest: Telefon {number}
spinning: '{player}: točí se…'
paused: Pozastaveno
took_back: Poslední tah byl vzat zpět.
pause: Pauza
right: Správně
wrong: Špatně
type_answer: Napsat řešení
show_answer: Ukázat mi řešení
hide_answer: Skrýt řešení
real_wheel: Vlastní kolo štěstí
real_wheel_help: Co jste vytočili?
corrections: Skóre a tah
amount: Částka
give_turn: Předat tah
next_round: Další kolo
next_puzzle: Další tajenka
results: Výsledky
next_game: Další hra
new_game: Nová hra
more: Více
close: Zavřít
sound: Zvuk
click_for_sound: Kliknutím zapnete zvuk
full_screen: Celá obrazovka
connection_lost: Spojení se přerušilo. Zkoušíme to znovu…
not_kept: Tento prohlížeč nemůže hru uchovat. Nechte stránku otevřenou.
