# Translated by a model, and not yet checked by a native speaker.
my_sets: Moje sady
puzzles: Tajničky
settings: Nastavenia
print: Tlač
play: Hrať
undo: Späť
redo: Znova
menu_language: Jazyk rozhrania
saved: Uložené
saving: Ukladá sa…
not_saved: Neuložené
kept_in_browser: Uložené v prehliadači
download_set: Stiahnuť sadu
cancel: Zrušiť
close: Zavrieť
remove: Odstrániť
working: Moment…
not_done: To sa nepodarilo.
failure: Niečo sa pokazilo. Skúste to znova.
not_playable: Sada sa dá hrať, keď má tajničky a žiadna nepotrebuje opravu.
puzzle_count:
  one: '{count} tajnička'
  few: '{count} tajničky'
  other: '{count} tajničiek'
faulty_count:
  one: '{count} tajnička potrebuje opravu.'
  few: '{count} tajničky potrebujú opravu.'
  other: '{count} tajničiek potrebuje opravu.'
lost: Spinsheet sa zastavil. Spustite ho znova a nechajte túto stránku otvorenú. Čo napíšete, zostane dovtedy zachované.
kept_nowhere: Tento prehliadač nemôže vašu prácu uchovať. Skôr než stránku zavriete, stiahnite si sadu.
cannot_save: Sada sa teraz nedá uložiť. Spinsheet to skúša ďalej.
cannot_open: Táto sada sa nedá otvoriť.
conflict: Kým ste pracovali, súbor sa zmenil inde. Ktorú verziu chcete? Tlačidlo Späť vráti tú druhú.
keep_mine: Nechať moju
take_theirs: Vziať tú zo súboru
file_gone: Súbor bol presunutý alebo odstránený.
save_again: Uložiť znova
printed_warning: Z tejto sady ste už vytvorili PDF. Po tejto zmene bude treba znova vytlačiť kartu {sheet} a všetky ďalšie.
change_anyway: Aj tak zmeniť
welcome: Vytvorte si vlastnú hru s kolesom a tajničkami
from_list: Zo zoznamu
from_list_help: Slová alebo frázy, každá vo svojom riadku. Môžu mať kategórie či pomôcky.
your_list: Váš zoznam
list_example: 'Zviera: Ľadový medveď

  Miesto: Na dne mora

  Jedlo: Jablkový koláč'
read_list: Načítať zoznam
choose_file: Vybrať súbor
drop_help: Alebo sem presuňte súbor, napríklad Excel, Word či obyčajný text.
from_ready: Hotová sada
from_ready_help: Riešenia zostanú skryté, takže môžete hrať aj vy.
starter: Malá ukážka
from_nothing: Od začiatku
from_nothing_help: Píšte tajničky jednu po druhej.
start_empty: Založiť prázdnu sadu
puzzle_language: Jazyk tajničiek
needs_fixing: Potrebuje opravu
copy_set: 'Kopírovať: {title}'
copy_of: '{title} (kópia)'
licences: Licencie
open_file: Otvoriť súbor so sadou
check_list: Je to takto správne?
no_list: Žiadny zoznam tajničiek sa tu nenašiel.
which_reading: Zoznam sa dá prečítať viacerými spôsobmi. Vyberte ten správny.
columns: Stĺpce
column: Stĺpec {number}
not_used: Nepoužiť
has_header: Prvý riadok obsahuje názvy stĺpcov
language_in_doubt: Jazyk sa nepodarilo rozpoznať. Vyberte ho.
left_out: Vynechané riadky
more_count:
  one: A ešte {count} tajnička.
  few: A ešte {count} tajničky.
  other: A ešte {count} tajničiek.
make_set: Vytvoriť sadu
add_to_set: Pridať do sady
added_count:
  one: Pribudla {count} tajnička.
  few: Pribudli {count} tajničky.
  other: Pribudlo {count} tajničiek.
category: Kategória
answer: Riešenie
hint: Pomôcka
difficulty: Náročnosť
difficulty_of: Náročnosť {number} zo 100
sheet_number: Karta {number}
puzzle_number: Tajnička {number}
printed: Vytlačená
type_here: Napíšte tajničku
move_row: Presunúť
insert_row: Pridať tajničku pod túto
add_list: Pridať zoznam
arrange: Vyrovnať karty
arrange_help: Preusporiada tajničky tak, aby každá karta mala rôzne kategórie a podobnú náročnosť.
arrange_rest: Len zatiaľ nevytlačené karty
already_arranged: Karty sa už lepšie vyrovnať nedajú.
hide_answers: Skryť riešenia
answers_hidden: Riešenia sú skryté.
show_answers: Ukázať riešenia
hidden_problem: táto tajnička potrebuje opravu; zobrazte riešenia a uvidíte prečo
find: Hľadať
not_found: Nič sa nenašlo.
show_next: Ukázať ďalšiu
split_all: Rozdeliť dlhé slová
no_split: Rozdelenie nestačí. Skráťte tajničky alebo použite väčšiu tabuľu.
fit_board: Použiť vhodnú tabuľu
fit_board_help: Iná tabuľa nebude pasovať do rámika, ktorý už máte.
no_board: Na žiadnu tabuľu sa nezmestia všetky. Skráťte najdlhšie tajničky.
too_long: Na tabuľu pridlhé
settings_faulty: Jedno nastavenie treba opraviť.
fill_sheet:
  one: Pridajte ešte {count} tajničku, aby bola posledná karta plná.
  few: Pridajte ešte {count} tajničky, aby bola posledná karta plná.
  other: Pridajte ešte {count} tajničiek, aby bola posledná karta plná.
key_next: Ďalšia tajnička
key_move: Presunúť tajničku
key_break: Nový riadok na tabuli
look: Vzhľad
title: Názov
picture: Obrázok
choose_picture: Vybrať obrázok
no_picture: Obrázok sa nepodarilo načítať.
cover: Obálka
theme: Motív
theme_bright: Pestrý
theme_ink_saver: Úsporný
theme_large_print: Veľké písmo
theme_party: Večierok
theme_wedding: Svadba
theme_christmas: Vianoce
keep_case: Zobraziť malé písmená tak, ako boli napísané
call_digits: Skryť číslice a hádať ich ako spoluhlásky
first_number: Číslo prvej tajničky
first_number_help: Ak sa tajničky v škatuli končia číslom 96, napíšte 97.
paper: Papier
board: Tabuľa
board_classic: Ako v stolovej hre
board_tv: Ako v televízii
own: Vlastné
in_file: Toto je uložené v súbore {name}. Zmeňte to tam.
board_rows: Okienka v každom riadku
own_frame: Odmerať rámik z vašej škatule
own_frame_help: Položte kartu zo škatule lícom nahor a merajte v milimetroch. Písmená zodpovedajú nákresu.
to_scale: Vaša karta v mierke
frame_faulty: >-
  Tieto rozmery k sebe zatiaľ nesedia. Na každej strane karty sú dve tajničky, jedna hore nohami.
  V nákrese v mierke sa nesmie nič prekrývať ani presahovať kartu.
frame_card: Karta
frame_first_window: Po prvé okienko
frame_pitch: Od okienka po okienko
frame_window: Okienko
frame_mark: Značka pod okienkom
frame_label: Štítok kategórie
width: Šírka
height: Výška
left: Zľava
top: Zhora
across: Vodorovne
down: Zvisle
gap: Medzera
rules: Pravidlá
rules_classic: Klasické
rules_classic_help: Štyri kolá ako v stolovej hre.
rules_deluxe: Rastúce sumy
rules_deluxe_help: V každom kole sa hrá o viac.
rules_tv: Televízne
rules_tv_help: Rozstrely a finále.
rules_classroom: Do triedy
rules_classroom_help: Body, veľa tímov a žiadny bankrot.
rounds: Kolá
round_number: Kolo {number}
add_round: Pridať kolo
wheel: Koleso
wheel_number: Koleso {number}
wedge_number: Pole {number}
add_wedge: Pridať pole
amount: Suma
wedge_label: Nápis
prices: Ceny a čas
vowel_price: Cena samohlásky
minimum_win: Najnižšia výhra v kole
currency: Mena (napríklad 100 €)
tokens: Žetóny „Ťah navyše“
seconds_letter: Sekundy na písmeno
seconds_solve: Sekundy na riešenie
call_vowels: Samohlásky sa hádajú ako spoluhlásky
one_letter: Len jedno písmeno na ťah
token_saves_money: Žetón vracia, čo vzal Bankrot
tokens_carry_over: Žetóny zostávajú do ďalších kôl
edit_text: Upraviť ako text
broken: V súbore je chyba. Opravte ju tu a tajničky sa vrátia.
file_text: Text súboru
line_number: Riadok {number}
no_faults: V súbore nie sú chyby.
no_puzzles: Zatiaľ tu nie sú žiadne tajničky.
pdfs_not_saved: PDF sa nepodarilo uložiť do priečinka, ale môžete si ich stiahnuť.
download: Stiahnuť
