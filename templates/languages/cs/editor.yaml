# Translated by a model, and not yet checked by a native speaker.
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
kept_in_browser: Uloženo v prohlížeči
download_set: Stáhnout sadu
cancel: Zrušit
close: Zavřít
remove: Odebrat
working: Moment…
not_done: To se nepodařilo.
failure: Něco se pokazilo. Zkuste to znovu.
not_playable: Sadu lze hrát, jakmile má tajenky a žádná nepotřebuje opravu.
puzzle_count:
  one: '{count} tajenka'
  few: '{count} tajenky'
  other: '{count} tajenek'
faulty_count:
  one: '{count} tajenka potřebuje opravu.'
  few: '{count} tajenky potřebují opravu.'
  other: '{count} tajenek potřebuje opravu.'
lost: Spinsheet se zastavil. Spusťte ho znovu a nechte tuto stránku otevřenou. Co napíšete, zůstane do té doby zachováno.
kept_nowhere: Tento prohlížeč nemůže vaši práci uchovat. Než stránku zavřete, stáhněte si sadu.
cannot_save: Sadu teď nelze uložit. Spinsheet to zkouší dál.
cannot_open: Tuto sadu nelze otevřít.
conflict: Zatímco jste pracovali, soubor se změnil jinde. Kterou verzi chcete? Tlačítko Zpět vrátí tu druhou.
keep_mine: Nechat moji
take_theirs: Vzít tu ze souboru
file_gone: Soubor byl přesunut nebo smazán.
save_again: Uložit znovu
printed_warning: Z této sady už jste vytvořili PDF. Po této změně bude nutné znovu vytisknout kartu {sheet} a všechny další.
change_anyway: Přesto změnit
welcome: Vytvořte si vlastní hru s točením a tajenkami
from_list: Ze seznamu
from_list_help: Slova nebo fráze, každá na svém řádku. Mohou mít kategorie či nápovědy.
your_list: Váš seznam
list_example: 'Zvíře: Lední medvěd

  Místo: Na dně moře

  Jídlo: Jablečný závin'
read_list: Načíst seznam
choose_file: Vybrat soubor
drop_help: Nebo sem přetáhněte soubor, třeba Excel, Word či prostý text.
from_ready: Hotová sada
from_ready_help: Řešení zůstanou skrytá, takže můžete hrát i vy.
starter: Malá ukázka
from_nothing: Od začátku
from_nothing_help: Pište tajenky jednu po druhé.
start_empty: Založit prázdnou sadu
puzzle_language: Jazyk tajenek
needs_fixing: Potřebuje opravu
copy_set: 'Kopírovat: {title}'
copy_of: '{title} (kopie)'
licences: Licence
open_file: Otevřít soubor se sadou
check_list: Je to tak správně?
no_list: Žádný seznam tajenek se tu nenašel.
which_reading: Seznam lze přečíst více způsoby. Vyberte ten správný.
columns: Sloupce
column: Sloupec {number}
not_used: Nepoužít
has_header: První řádek obsahuje názvy sloupců
language_in_doubt: Jazyk se nepodařilo rozpoznat. Vyberte ho.
left_out: Vynechané řádky
more_count:
  one: A ještě {count} tajenka.
  few: A ještě {count} tajenky.
  other: A ještě {count} tajenek.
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
type_here: Napište tajenku
move_row: Přesunout
insert_row: Přidat tajenku pod tuto
add_list: Přidat seznam
arrange: Vyrovnat karty
arrange_help: Přerovná tajenky tak, aby každá karta měla různé kategorie a podobnou obtížnost.
arrange_rest: Jen dosud nevytištěné karty
already_arranged: Karty už lépe vyrovnat nejde.
hide_answers: Skrýt řešení
answers_hidden: Řešení jsou skrytá.
show_answers: Ukázat řešení
hidden_problem: tato tajenka potřebuje opravu; zobrazte řešení a uvidíte proč
find: Hledat
not_found: Nic se nenašlo.
show_next: Ukázat další
split_all: Rozdělit dlouhá slova
no_split: Rozdělení nestačí. Zkraťte tajenky, nebo použijte větší tabuli.
fit_board: Použít vhodnou tabuli
fit_board_help: Jiná tabule nebude pasovat do rámečku, který už máte.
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
first_number_help: Končí-li tajenky v krabici číslem 96, napište 97.
paper: Papír
board: Tabule
board_classic: Jako ve stolní hře
board_tv: Jako v televizi
own: Vlastní
in_file: Toto je uloženo v souboru {name}. Změňte to tam.
board_rows: Okénka v každém řádku
own_frame: Změřit rámeček z vaší krabice
own_frame_help: Položte kartu z krabice lícem nahoru a měřte v milimetrech. Písmena odpovídají nákresu.
to_scale: Vaše karta v měřítku
frame_faulty: >-
  Tyto rozměry k sobě zatím nesedí. Na každé straně karty jsou dvě tajenky, jedna vzhůru nohama. V
  nákresu v měřítku se nesmí nic překrývat ani přesahovat kartu.
frame_card: Karta
frame_first_window: K prvnímu okénku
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
rules_classroom: Do třídy
rules_classroom_help: Body, hodně týmů a žádný bankrot.
rounds: Kola
round_number: Kolo {number}
add_round: Přidat kolo
wheel: Kolo štěstí
wheel_number: Kolo štěstí {number}
wedge_number: Pole {number}
add_wedge: Přidat pole
amount: Částka
wedge_label: Nápis
prices: Ceny a čas
vowel_price: Cena samohlásky
minimum_win: Nejnižší výhra v kole
currency: Měna (například 100 Kč)
tokens: Žetony „Tah navíc“
seconds_letter: Sekundy na písmeno
seconds_solve: Sekundy na řešení
call_vowels: Samohlásky se hádají jako souhlásky
one_letter: Jen jedno písmeno na tah
token_saves_money: Žeton vrací, co vzal Bankrot
tokens_carry_over: Žetony zůstávají do dalších kol
edit_text: Upravit jako text
broken: V souboru je chyba. Opravte ji tady a tajenky se vrátí.
file_text: Text souboru
line_number: Řádek {number}
no_faults: V souboru nejsou chyby.
no_puzzles: Zatím tu nejsou žádné tajenky.
pdfs_not_saved: PDF se nepodařilo uložit do složky, ale můžete si je stáhnout.
download: Stáhnout
