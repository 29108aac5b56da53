# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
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
rules_lesson: Vyučovacia hodina
rules_race: Preteky
no_such_puzzle: Zvoľte tajničku od {first} do {last} alebo kartu, na ktorej je.
played: už sa hrala
clock: Hrať na čas
unfinished: 'Rozohraná hra: {who}, kolo {number}/{rounds}.'
carry_on: Pokračovať
no_set: V tajničkách je chyba. Otvorte ich v editore a uvidíte, čo opraviť.
one_screen: Jedna obrazovka
one_screen_help: Tabuľa a pár tlačidiel. Riešenie zostáva skryté.
two_windows: Dve okná
two_windows_help: Tabuľu presuňte na projektor a panel moderátora si nechajte na svojej obrazovke.
window_blocked: >-
  Prehliadač zablokoval okno s tabuľou. Povoľte tu vyskakovacie okná a skúste to znova.
desk: Panel moderátora
booklet: Hľadať písmená
booklet_help: Nahradí zošit, keď hráte s kartónovým rámikom.
phones: Telefóny
phones_help: Tímy sa hlásia, točia a hádajú na vlastných telefónoch.
phones_need_install: Ak chcete hrať s telefónmi, nainštalujte Spinsheet do tohto počítača.
phones_failed: Tento počítač nie je v sieti dostupnej telefónom. Hra funguje aj bez nich.
no_phone_yet: >-
  Žiadny telefón sa nepripojil. Telefóny musia byť na rovnakej Wi-Fi ako tento počítač a môže
  ich blokovať firewall alebo školská sieť. Skúste hotspot v telefóne alebo hrajte bez telefónov.
scan_to_join: Naskenujte a pripojte sa
let_phones_join: Pripojiť telefóny
phones_off: Odpojiť telefóny
desk_on_phone: Ovládať hru z môjho telefónu
keep_code_secret: Tento kód sprístupní riešenia. Neukazujte ho hráčom.
your_name: Vaše meno
choose_team: Vyberte si tím.
change_team: Zmeniť tím
cannot_join: Ak sa chcete pripojiť, požiadajte moderátora o QR kód.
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
not_kept: Tento prehliadač nemôže hru uložiť. Nechajte stránku otvorenú, inak o hru prídete.
saved_elsewhere: Súbor tejto hry použil iný program, preto sa hra teraz ukladá do {file}.
rules_given: Vami zadané pravidlá
rules_together: Spoločne
ask_kind: Aký druh hry?
kind_wheel_help: Tímy sa striedajú, točia, hádajú písmená a riešia tajničku.
kind_tv_help: Tlačidlá, koleso a finále ako v televízii.
kind_lesson_help: Hrajú sa všetky tajničky a každému tímu body zostávajú.
kind_race_help: Všetci odpovedajú naraz, na zariadeniach alebo stierateľných tabuľkách.
kind_together_help: Bez tímov, ťahov a bodov. Jednoducho hľadáte písmená.
ask_players: Kto hrá?
own_names: Každý sám za seba
own_names_help: Stlačte „Telefóny“ a každý sa pripojí pod svojím menom. Mená môžete napísať aj sem.
everyone_together: Všetci hrajú spoločne.
player_number: Hráč {number}
add_player: Pridať hráča
no_players: Najprv pridajte aspoň jedného hráča.
new_group: Uložiť túto skupinu ako
new_group_help: Napríklad 5. B
ask_puzzles: Ktoré tajničky?
puzzles_unplayed: Ešte nehrané
puzzles_all: Všetky
puzzles_some: Vyberiem si
puzzles_in_game: 'Tajničky v tejto hre: {number}/{total}.'
some_played: 'Už odohrané: {number}.'
all_played: Všetky sa už hrali, takže sa budú opakovať.
start_over: Začať odznova
shuffle: Zamiešať
list_answers: Ukázať riešenia
clear_puzzles: Zrušiť výber
no_puzzles: Najprv vyberte aspoň jednu tajničku.
prizes: Ceny
prizes_help: Nepovinné. Napíšte do každého riadka jednu cenu a budú sa dať vyhrať na kolese.
details: Pravidlá, kolá a časový limit
bonus_not_first: Finále hrá tím, ktorý vedie, preto nemôže byť prvým kolom.
ask_where: Aké obrazovky použijete?
game_is_running: >-
  Táto hra ešte beží. Dohrajte ju alebo v ponuke „Viac“ zvoľte „Nová hra“ a potom znova stlačte
  „Hrať“.
or_type_address: Alebo prejdite na túto adresu a napíšte kód
join: Pripojiť sa
or_choose_name: Alebo vyberte svoje meno.
type_your_name: Najprv napíšte svoje meno.
name_taken: Toto meno už niekto má. Pridajte prvé písmeno priezviska.
game_is_full: V tejto hre už nie je voľné miesto.
change_name: Zmeniť meno
undone: 'Vrátené späť: {what}'
solves_it: '{player} má správne riešenie.'
not_now: To teraz nejde.
answer_is_empty: Najprv napíšte riešenie.
accept_answer: Uznať poslednú odpoveď
open_window: Otvorte okienko {window}.
this_round: Toto kolo
bad_amount: Napíšte celé číslo, napríklad 100.
finish: Ukončiť
finish_game: Ukončiť hru
finish_help: Ukončiť teraz hru a ukázať poradie?
wins_a_prize: '{player} vyhráva cenu!'
open_letter: Odkryť písmeno
end_race: Ukončiť kolo
show_to_all: Ukázať riešenie
send_answer: Odoslať
who_buzzed: Kto bol prvý?
who_is_right: Kto má správnu odpoveď?
got_it: 'Správne odpovede: {number}/{total}'
you_are_right: Správne! Získavate {money}.
you_are_wrong: To nie je ono. Skúste to po ďalšom písmene.
choose_a_letter: Vyberte písmeno.
letter_found:
  few: Áno! Písmeno {letter} je v tajničke {count}×.
  one: Áno! Písmeno {letter} je v tajničke {count}×.
  other: Áno! Písmeno {letter} je v tajničke {count}×.
letter_missing: Písmeno {letter} v tajničke nie je.
well_done: Výborne, všetci!
play_again: Hrať znova
play_with_others: Hrať s ostatnými
playing_alone: V inom okne niekto hrá sám. Ak chcete hru moderovať, stlačte v editore „Hrať“.
best_score: 'Váš rekord: {money}'
new_best_score: 'Nový rekord: {money}!'
nobody_scored: Tentoraz nikto nič nezískal.
many_winners: 'Remíza! Víťazov: {number}, každý má {money}!'
full_results: Celé výsledky
standings: Poradie
how_puzzles_went: Ako dopadli tajničky
solved_by: 'Vyriešené pri {percent} % odkrytých písmen: {who}'
some_of_all: '{number}/{total}'
nobody_solved: Nevyriešené
was_hard: Ťažká
save_results: Uložiť výsledky (CSV)
save_hard_set: Vytvoriť sadu z ťažkých tajničiek
hard_title: '{title}: ťažké tajničky'
hard_set_saved: Ťažké tajničky sú uložené ako nová sada v súbore {file}.
play_hard_set: Hrať ťažké tajničky
set_not_saved: >-
  Novú sadu sa nepodarilo vytvoriť. Overte, či sú tieto tajničky stále v sade a či sa do jej
  priečinka dá zapisovať.
earlier_games: Staršie hry
game_is_gone: Súbor tejto hry bol presunutý alebo odstránený.
column_place: Poradie
column_name: Meno
column_score: Skóre
