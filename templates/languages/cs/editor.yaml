# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
my_sets: Moje sady
puzzles: Tajenky
settings: Nastavení
print: Tisk
play: Hrát
undo: Zpět
redo: Znovu
menu_language: Jazyk rozhraní
saved: Uloženo
saving: Ukládání…
not_saved: Neuloženo
editing: Úpravy…
kept_in_browser: Uloženo v prohlížeči
download_set: Stáhnout sadu
cancel: Zrušit
close: Zavřít
remove: Odebrat
working: Moment…
not_done: To se nepodařilo.
failure: Něco se pokazilo. Zkuste to znovu.
not_playable: >-
  Ke hře je potřeba aspoň jedna tajenka a v sadě nesmí být chyby. Opravte vše, co je označeno
  červeně.
play_unsaved: Hru lze spustit až po uložení sady.
ready_to_play: Sada je uložená a připravená ke hře.
undid_puzzle: Změna tajenky {number} byla vrácena.
undid_puzzles: Změna tajenek byla vrácena.
undid_setting: Změna nastavení „{name}“ byla vrácena.
undid_file: Změna souboru byla vrácena.
redid_puzzle: Změna tajenky {number} byla provedena znovu.
redid_puzzles: Změna tajenek byla provedena znovu.
redid_setting: Změna nastavení „{name}“ byla provedena znovu.
redid_file: Změna souboru byla provedena znovu.
puzzle_count:
  one: '{count} tajenka'
  few: '{count} tajenky'
  other: '{count} tajenek'
faulty_count:
  one: '{count} tajenka potřebuje opravu.'
  few: '{count} tajenky potřebují opravu.'
  other: '{count} tajenek potřebuje opravu.'
lost: >-
  Spinsheet přestal běžet. Nechte tuto stránku otevřenou a spusťte ho znovu. Co teď napíšete,
  se potom uloží.
taking_over: >-
  Karta prohlížeče, ve které Spinsheet běžel, byla zavřena, a tak se spouští tady. Co teď
  napíšete, se za chvíli uloží.
kept_nowhere: Tento prohlížeč nemůže vaši práci uchovat. Než stránku zavřete, stáhněte si sadu.
cannot_save: Sadu teď nelze uložit. Spinsheet to zkouší dál.
cannot_open: Tuto sadu nelze otevřít.
conflict: >-
  Zatímco jste pracovali, soubor se změnil jinde. Kterou verzi chcete? Tlačítko Zpět vrátí
  tu druhou.
both_changed: >-
  Totéž se změnilo tady i v souboru. Kterou verzi chcete ponechat? Ostatní změny zůstanou
  v obou případech.
deleted: (smazáno)
old_copy: Jiný program uložil starší kopii této sady, ve které chybějí některé vaše změny.
put_back: Obnovit moje změny
keep_mine: Ponechat moji verzi
take_theirs: Použít verzi ze souboru
file_gone: Soubor byl přesunut nebo smazán.
save_again: Uložit znovu
last_good_kept: >-
  Tajenky v této sadě chybějí nebo je nelze načíst. Spinsheet uchoval poslední funkční verzi.
restore: Obnovit tuto verzi
printed_warning: >-
  Z této sady už jste vytvořili PDF. Po této změně bude nutné znovu vytisknout kartu {sheet}
  a všechny další.
change_anyway: Přesto změnit
welcome: Vytvořte si vlastní hru s točením a tajenkami
from_list: Ze seznamu
from_list_help: >-
  Vložte slova nebo fráze, každou na samostatný řádek. Můžete přidat kategorie a nápovědy.
your_list: Váš seznam
list_example: 'Zvíře: Lední medvěd

  Místo: Na dně moře

  Jídlo: Jablečný závin'
read_list: Načíst seznam
choose_file: Vybrat soubor
drop_help: Nebo sem přetáhněte soubor, třeba Excel, Word či prostý text.
from_ready: Hotová sada
starter: Malá ukázka
from_nothing: Od začátku
from_nothing_help: Pište tajenky jednu po druhé.
start_empty: Založit prázdnou sadu
puzzle_language: Jazyk tajenek
needs_fixing: Potřebuje opravu
copy_set: 'Kopírovat: {title}'
copy_of: '{title} (kopie)'
licences: Licence
open_file: Otevřít uloženou sadu
check_list: Je to tak správně?
no_list: Žádný seznam tajenek se tu nenašel.
which_reading: Seznam lze přečíst více způsoby. Vyberte ten správný.
column: Sloupec {number}
has_header: První řádek obsahuje názvy sloupců
language_in_doubt: Jazyk se nepodařilo rozpoznat. Vyberte ho.
left_out: Vynechané řádky
make_set: Vytvořit sadu
add_to_set: Přidat do sady
added_count:
  one: Přibyla {count} tajenka.
  few: Přibyly {count} tajenky.
  other: Přibylo {count} tajenek.
category: Kategorie
answer: Řešení
hint: Nápověda
difficulty: Obtížnost
difficulty_of: Obtížnost {number} ze 100
sheet_number: Karta {number}
puzzle_number: Tajenka {number}
printed: Vytištěno
changed_since_printing: Po tisku změněno
type_here: Napište tajenku
move_row: Přesuňte tažením
insert_row: Přidat tajenku pod tuto
puzzle_deleted: Tajenka {number} byla smazána.
add_picture: Přidat obrázek
change_picture: Změnit obrázek
remove_picture: Odebrat obrázek
pictures_help: >-
  Přetáhněte obrázek na tajenku. Přetáhnete-li jich víc, přiřadí se k tajenkám podle názvů
  souborů.
adding_pictures: Přidávání obrázku {number}/{total}…
pictures_added: 'Přidané obrázky: {number}/{total}.'
pictures_unmatched: >-
  K žádné tajence nepatří: {names}. Pojmenujte každý soubor podle řešení, nebo ho přetáhněte
  přímo na tajenku.
pictures_hidden: Chcete-li přidat obrázky, nejdřív zobrazte řešení.
add_list: Přidat seznam
arrange: Vyrovnat karty
arrange_help: Přerovná tajenky tak, aby každá karta měla různé kategorie a podobnou obtížnost.
arrange_rest: Jen dosud nevytištěné karty
already_arranged: Karty už lépe vyrovnat nejde.
hide_answers: Skrýt řešení
answers_hidden: Řešení jsou skrytá.
hidden_cannot_change: Chcete-li tuto tajenku změnit, nejdřív zobrazte řešení.
show_answers: Ukázat řešení
hidden_problem: tato tajenka potřebuje opravu. Zobrazte řešení a uvidíte proč.
find: Hledat
not_found: Nic se nenašlo.
show_next: Přejít na další chybu
split_all: Rozdělit dlouhá slova
no_split: Rozdělení nestačí. Zkraťte tajenky, nebo použijte větší tabuli.
fit_board: Použít vhodnou tabuli
fit_board_help: Když změníte tabuli, karty nebudou pasovat do rámečku, který už máte.
no_board: Na žádnou tabuli se nevejdou všechny. Zkraťte nejdelší tajenky.
too_long: Na tabuli příliš dlouhé
settings_faulty: Jedno nastavení je třeba opravit.
fill_sheet:
  one: Přidejte ještě {count} tajenku, ať je poslední karta plná.
  few: Přidejte ještě {count} tajenky, ať je poslední karta plná.
  other: Přidejte ještě {count} tajenek, ať je poslední karta plná.
key_next: Další tajenka
key_move: Přesunout tajenku
key_break: Nový řádek na tabuli
look: Vzhled
title: Název
credit: Autor
edition: Vydání
edition_help: Například 2 nebo Jaro.
picture: Obrázek
choose_picture: Vybrat obrázek
no_picture: Obrázek se nepodařilo načíst.
cover: Obálka
theme: Motiv
theme_bright: Pestrý
theme_ink_saver: Úsporný
theme_large_print: Velké písmo
theme_party: Večírek
theme_wedding: Svatba
theme_christmas: Vánoce
keep_case: Zobrazit malá písmena tak, jak byla napsána
call_digits: Skrýt číslice a hádat je jako souhlásky
first_number: Číslo první tajenky
first_number_help: Končí-li tajenky ve vaší stolní hře číslem 96, napište 97.
paper: Papír
board: Tabule
board_classic: Jako ve stolní hře
board_growing: Roste podle tajenek
board_tv: Jako v televizi
own: Vlastní
own_number: Vlastní ({number})
measured_for: 'Změřeno pro: {title}'
in_file: Tato nastavení jsou v souboru {name}. Chcete-li je změnit, upravte tento soubor.
board_rows: Počet políček v každém řádku
type_rows: 'Napište čísla (nejvýše {rows}), každé od 1 do {squares}. Například: 12 14 14 12.'
type_whole_number: Napište celé číslo od {least} do {most}, jen číslicemi.
type_length: Napište délku od {least} do {most} mm.
type_first_number: >-
  Na kartě jsou čtyři tajenky, proto napište 1, 5, 9 atd. Nejblíž jsou {lower} a {higher}.
type_currency: Ukažte, jak se píše částka 100, například 100 Kč nebo $100.
own_frame: Změřit rámeček vaší stolní hry
own_frame_help: >-
  Položte původní kartu s tajenkami lícem nahoru a změřte ji v milimetrech. Písmena A až N
  odpovídají nákresu.
to_scale: Vaše karta v měřítku
clash_too_wide: Okénka přesahují boční okraj karty. Změřte znovu {letters}.
clash_too_tall: Okénka přesahují spodní okraj karty. Změřte znovu {letters}.
clash_label_outside: Štítek kategorie přesahuje kartu. Změřte znovu {letters}.
clash_windows: Okénka se překrývají. Změřte znovu {letters}.
clash_label: Štítek kategorie překrývá okénka. Změřte znovu {letters}.
clash_turned: >-
  Na každé straně karty je i druhá tajenka, vzhůru nohama, a obě se překrývají. Změřte znovu
  {letters}.
clash_small_window: Okénko je na písmeno příliš malé. Změřte znovu {letters}.
clash_small_label: Štítek kategorie je na text příliš malý. Změřte znovu {letters}.
clash_paper: Karta se nevejde na papír. Změřte znovu {letters}, nebo zvolte větší papír.
keep_measuring: "Měřte dál. Zbývá změřit: {letters}."
frame_card: Karta
frame_first_window: Vzdálenost k prvnímu okénku
frame_pitch: Od okénka k okénku
frame_window: Okénko
frame_mark: Značka pod okénkem
frame_label: Štítek kategorie
width: Šířka
height: Výška
left: Zleva
top: Shora
across: Vodorovně
down: Svisle
gap: Mezera
rules: Pravidla
rules_classic: Klasická
rules_classic_help: Čtyři kola jako ve stolní hře.
rules_deluxe: Rostoucí částky
rules_deluxe_help: V každém kole se hraje o víc.
rules_tv: Televizní
rules_tv_help: Rozstřely a finále.
rules_lesson: Vyučovací hodina
rules_lesson_help: Hrají se všechny tajenky a každému týmu body zůstávají.
rules_race: Závod
rules_race_help: Písmena se objevují postupně a všichni odpovídají najednou.
rules_classroom: Do třídy
rules_classroom_help: Body místo peněz, hodně týmů a žádný bankrot.
rounds: Kola
round_number: Kolo {number}
add_round: Přidat kolo
wheel: Kolo štěstí
wheel_number: Kolo štěstí {number}
wedge_number: Pole {number}
add_wedge: Přidat pole
amount: Částka
wedge_label: Nápis
per_hidden_letter: za každé skryté písmeno
prizes: Ceny
prizes_help: >-
  Každá na svém řádku, v pořadí, v jakém se vyhrávají. Pole s cenou se na kolo štěstí přidají
  sama.
prices: Částky a časové limity
vowel_price: Cena samohlásky
minimum_win: Nejnižší výhra v kole
currency: Měna (například 100 Kč)
tokens: Počet žetonů „Tah navíc“
seconds_letter: Sekundy na písmeno
seconds_solve: Sekundy na řešení
call_vowels: Samohlásky jsou zdarma a hádají se jako souhlásky
one_letter: Jen jedno písmeno na tah
all_bank: Výhra z kola zůstává každému, ať tajenku vyřeší kdokoli
opening_spin: Točit o to, kdo začne
repeat: Opakovat kola, dokud se neodehrají všechny tajenky
token_saves_money: Žeton vrací peníze ztracené na poli „Bankrot“
tokens_carry_over: Žetony zůstávají do dalších kol
edit_text: Upravit jako text
broken: V souboru je chyba. Opravte ji tady a tajenky se vrátí.
file_text: Text souboru
line_number: Řádek {number}
no_faults: V souboru nejsou chyby.
in_english: Podrobnosti v angličtině
error_cannot_read: >-
  Soubor chybí nebo ho nelze otevřít. Zkontrolujte jeho název a zda je ve stejné složce jako
  sada.
error_cannot_write: >-
  Do souboru nelze zapisovat. Zavřete ho v jiných programech a ověřte, že není jen pro čtení
  a že disk není plný.
error_cannot_edit: >-
  Tuto změnu tady nelze provést, aniž by se změnilo i něco jiného. Použijte „Upravit jako
  text“ v Nastavení.
error_empty_file: Soubor je prázdný. Vraťte se k tajenkám a nějaké přidejte.
error_not_text: Toto není textový soubor. Vyberte soubor se sadou, jehož název končí na .yaml.
error_bad_encoding: >-
  Některá písmena v souboru nelze přečíst. Otevřete ho v textovém editoru a uložte jako UTF-8.
error_not_utf8: >-
  Soubor má staré kódování. Pokud některé písmeno vypadá špatně, otevřete ho v textovém editoru
  a uložte jako UTF-8.
error_over_limit: >-
  Na Spinsheet je to příliš velké nebo dlouhé. Zkraťte to, nebo to rozdělte na dvě části.
error_yaml_syntax: >-
  Tento řádek nelze přečíst. Zkontrolujte ho i řádek nad ním: každou tajenku pište jako „-
  Kategorie: řešení“ a uzavřete všechny závorky a uvozovky.
error_bad_indentation: >-
  Tento řádek začíná tabulátorem nebo neobvyklou mezerou. Odsazujte jen mezerníkem.
error_needs_quotes: >-
  V textu je znak se zvláštním významem, třeba # nebo :. Dejte celý text mezi dva znaky ".
error_swallowed_lines: >-
  Následující řádky se čtou jako součást tohoto textu. Uzavřete uvozovky a odsaďte všechny
  tajenky stejně.
error_newer_format: >-
  Tato sada vznikla v novější verzi programu Spinsheet. Chcete-li ji otevřít, program aktualizujte.
error_unknown_key: >-
  Slovo před dvojtečkou Spinsheet nezná. Zkontrolujte překlepy a odsazení, nebo řádek smažte.
error_repeated_key: >-
  Toto je uvedeno dvakrát. Jeden výskyt smažte. Pokud tu začíná nová tajenka, napište před
  ni znak „-“.
error_missing_key: Tady něco chybí. Sada musí mít řádek „puzzles:“ a tabule „rows:“.
error_bad_value: Tuto hodnotu tady nelze použít. Změňte ji, nebo ji smažte a použije se výchozí.
error_bad_number: 'Toto číslo nelze přečíst. Pište jen číslice a desetinnou tečku: 1000 nebo 22.5.'
error_unknown_template: >-
  Tabule, jazyk, pravidla ani motiv s tímto názvem neexistují. Vyberte je v Nastavení.
error_unprintable_character: >-
  Je tu neviditelný znak nebo znak, který nelze vytisknout. Odeberte ho, nebo text napište
  znovu.
error_not_in_language: >-
  Je tu znak, který v jazyce sady není písmenem. Odeberte ho, nebo změňte jazyk.
error_text_too_long: Tento text je příliš dlouhý. Zkraťte ho.
error_bad_frame: >-
  Rozměry rámečku k sobě nesedí. V Nastavení jsou označeny ty, které je třeba přeměřit.
error_card_too_large: Karta se nevejde na papír. Zvolte větší papír, nebo kartu přeměřte.
error_bad_language: >-
  Písmena tohoto jazyka nesouhlasí. Uveďte každé jen jednou a samohlásky vybírejte jen z nich.
error_unplayable_rules: >-
  Hru s těmito pravidly by nešlo dohrát. Potřebuje aspoň jedno kolo a kolo štěstí s různými
  částkami.
error_low_contrast: >-
  V barvách tohoto motivu je část textu špatně čitelná. Jednu barvu ztmavte, nebo druhou zesvětlete.
error_other: Tady je potřeba něco opravit.
no_puzzles: Zatím tu nejsou žádné tajenky.
pdfs_not_saved: PDF se nepodařilo uložit do složky, ale můžete si je stáhnout.
download: Stáhnout
