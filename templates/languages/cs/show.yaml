# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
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
rules_lesson: Vyučovací hodina
rules_race: Závod
no_such_puzzle: Zvolte tajenku od {first} do {last}, nebo kartu, na které je.
played: už se hrála
clock: Hrát na čas
unfinished: 'Rozehraná hra: {who}, kolo {number}/{rounds}.'
carry_on: Pokračovat
no_set: V tajenkách je chyba. Otevřete je v editoru a uvidíte, co opravit.
one_screen: Jedna obrazovka
one_screen_help: Tabule a pár tlačítek. Řešení zůstává skryté.
two_windows: Dvě okna
two_windows_help: Tabuli přetáhněte na projektor a panel moderátora si nechte na své obrazovce.
window_blocked: Prohlížeč zablokoval okno s tabulí. Povolte tu vyskakovací okna a zkuste to znovu.
desk: Panel moderátora
booklet: Hledat písmena
booklet_help: Nahradí sešit, když hrajete s kartonovým rámečkem.
phones: Telefony
phones_help: Týmy se hlásí, točí a hádají na vlastních telefonech.
phones_need_install: Chcete-li hrát s telefony, nainstalujte Spinsheet do tohoto počítače.
phones_failed: Tento počítač není v síti dostupné telefonům. Hra funguje i bez nich.
no_phone_yet: >-
  Žádný telefon se nepřipojil. Telefony musí být na stejné Wi-Fi jako tento počítač a může
  je blokovat firewall nebo školní síť. Zkuste hotspot v telefonu, nebo hrajte bez telefonů.
scan_to_join: Naskenujte a připojte se
let_phones_join: Připojit telefony
phones_off: Odpojit telefony
desk_on_phone: Ovládat hru z mého telefonu
keep_code_secret: Tento kód zpřístupní řešení. Neukazujte ho hráčům.
your_name: Vaše jméno
choose_team: Vyberte si tým.
change_team: Změnit tým
cannot_join: Chcete-li se připojit, požádejte moderátora o QR kód.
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
not_kept: Tento prohlížeč nemůže hru uložit. Nechte stránku otevřenou, jinak o hru přijdete.
saved_elsewhere: Soubor této hry použil jiný program, proto se hra teď ukládá do {file}.
rules_given: Vámi zadaná pravidla
rules_together: Společně
ask_kind: Jaký druh hry?
kind_wheel_help: Týmy se střídají, točí, hádají písmena a řeší tajenku.
kind_tv_help: Tlačítka, kolo štěstí a finále jako v televizi.
kind_lesson_help: Hrají se všechny tajenky a každému týmu body zůstávají.
kind_race_help: Všichni odpovídají najednou, na zařízeních nebo mazacích tabulkách.
kind_together_help: Bez týmů, tahů a bodů. Prostě hledáte písmena.
ask_players: Kdo hraje?
own_names: Každý sám za sebe
own_names_help: Stiskněte „Telefony“ a každý se připojí pod svým jménem. Jména můžete napsat i sem.
everyone_together: Všichni hrají společně.
player_number: Hráč {number}
add_player: Přidat hráče
no_players: Nejdřív přidejte aspoň jednoho hráče.
new_group: Uložit tuto skupinu jako
new_group_help: Například 5. B
ask_puzzles: Které tajenky?
puzzles_unplayed: Ještě nehrané
puzzles_all: Všechny
puzzles_some: Vyberu si
puzzles_in_game: 'Tajenky v této hře: {number}/{total}.'
some_played: 'Už odehráno: {number}.'
all_played: Všechny se už hrály, takže se budou opakovat.
start_over: Začít znovu
shuffle: Zamíchat
list_answers: Ukázat řešení
clear_puzzles: Zrušit výběr
no_puzzles: Nejdřív vyberte aspoň jednu tajenku.
prizes: Ceny
prizes_help: Nepovinné. Napište na každý řádek jednu cenu a půjde je vyhrát na kole štěstí.
details: Pravidla, kola a časový limit
bonus_not_first: Finále hraje tým, který vede, proto nemůže být prvním kolem.
ask_where: Jaké obrazovky použijete?
game_is_running: >-
  Tato hra ještě běží. Dohrajte ji, nebo v nabídce „Více“ zvolte „Nová hra“, a pak znovu stiskněte
  „Hrát“.
or_type_address: Nebo přejděte na tuto adresu a napište kód
join: Připojit se
or_choose_name: Nebo vyberte své jméno.
type_your_name: Nejdřív napište své jméno.
name_taken: Toto jméno už někdo má. Přidejte první písmeno příjmení.
game_is_full: V této hře už není volné místo.
change_name: Změnit jméno
undone: 'Vzato zpět: {what}'
solves_it: '{player} má správné řešení.'
not_now: To teď nejde.
answer_is_empty: Nejdřív napište řešení.
accept_answer: Uznat poslední odpověď
open_window: Otevřete okénko {window}.
this_round: Toto kolo
bad_amount: Napište celé číslo, třeba 100.
finish: Ukončit
finish_game: Ukončit hru
finish_help: Ukončit teď hru a ukázat pořadí?
wins_a_prize: '{player} vyhrává cenu!'
open_letter: Odkrýt písmeno
end_race: Ukončit kolo
show_to_all: Ukázat řešení
send_answer: Odeslat
who_buzzed: Kdo byl první?
who_is_right: Kdo má správnou odpověď?
got_it: 'Správné odpovědi: {number}/{total}'
you_are_right: Správně! Získáváte {money}.
you_are_wrong: To není ono. Zkuste to po dalším písmenu.
choose_a_letter: Vyberte písmeno.
letter_found:
  few: Ano! Písmeno {letter} je v tajence {count}×.
  one: Ano! Písmeno {letter} je v tajence {count}×.
  other: Ano! Písmeno {letter} je v tajence {count}×.
letter_missing: Písmeno {letter} v tajence není.
well_done: Výborně, všichni!
play_again: Hrát znovu
play_with_others: Hrát s ostatními
playing_alone: V jiném okně někdo hraje sám. Chcete-li hru moderovat, stiskněte v editoru „Hrát“.
best_score: 'Váš rekord: {money}'
new_best_score: 'Nový rekord: {money}!'
nobody_scored: Tentokrát nikdo nic nezískal.
many_winners: 'Remíza! Vítězů: {number}, každý má {money}!'
full_results: Celé výsledky
standings: Pořadí
how_puzzles_went: Jak dopadly tajenky
solved_by: 'Vyřešeno při {percent} % odkrytých písmen: {who}'
some_of_all: '{number}/{total}'
nobody_solved: Nevyřešeno
was_hard: Těžká
save_results: Uložit výsledky (CSV)
save_hard_set: Vytvořit sadu z těžkých tajenek
hard_title: '{title}: těžké tajenky'
hard_set_saved: Těžké tajenky jsou uloženy jako nová sada v souboru {file}.
play_hard_set: Hrát těžké tajenky
set_not_saved: >-
  Novou sadu se nepodařilo vytvořit. Ověřte, že tyto tajenky v sadě stále jsou a že do její
  složky lze zapisovat.
earlier_games: Dřívější hry
game_is_gone: Soubor této hry byl přesunut nebo smazán.
column_place: Pořadí
column_name: Jméno
column_score: Skóre
