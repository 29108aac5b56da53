# Translated by a model, and not yet checked by a native speaker.
# The editor in the browser. A set is one game's puzzles, and a sheet a printed card with four.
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
editing: Upravuje sa…
kept_in_browser: Uložené v prehliadači
download_set: Stiahnuť sadu
cancel: Zrušiť
close: Zavrieť
remove: Odstrániť
working: Moment…
not_done: To sa nepodarilo.
failure: Niečo sa pokazilo. Skúste to znova.
not_playable: >-
  Na hru treba aspoň jednu tajničku a v sade nesmú byť chyby. Opravte všetko, čo je označené
  červenou.
play_unsaved: Hra sa dá spustiť až po uložení sady.
ready_to_play: Sada je uložená a pripravená na hru.
undid_puzzle: Zmena tajničky {number} bola vrátená.
undid_puzzles: Zmena tajničiek bola vrátená.
undid_setting: Zmena nastavenia „{name}“ bola vrátená.
undid_file: Zmena súboru bola vrátená.
redid_puzzle: Zmena tajničky {number} bola vykonaná znova.
redid_puzzles: Zmena tajničiek bola vykonaná znova.
redid_setting: Zmena nastavenia „{name}“ bola vykonaná znova.
redid_file: Zmena súboru bola vykonaná znova.
puzzle_count:
  one: '{count} tajnička'
  few: '{count} tajničky'
  other: '{count} tajničiek'
faulty_count:
  one: '{count} tajnička potrebuje opravu.'
  few: '{count} tajničky potrebujú opravu.'
  other: '{count} tajničiek potrebuje opravu.'
lost: >-
  Spinsheet prestal bežať. Nechajte túto stránku otvorenú a spustite ho znova. Čo teraz napíšete,
  sa potom uloží.
taking_over: >-
  Karta prehliadača, v ktorej Spinsheet bežal, sa zavrela, a tak sa spúšťa tu. Čo teraz napíšete,
  sa o chvíľu uloží.
kept_nowhere: >-
  Tento prehliadač nemôže vašu prácu uchovať. Skôr než stránku zavriete, stiahnite si sadu.
cannot_save: Sada sa teraz nedá uložiť. Spinsheet to skúša ďalej.
cannot_open: Táto sada sa nedá otvoriť.
conflict: >-
  Kým ste pracovali, súbor sa zmenil inde. Ktorú verziu chcete? Tlačidlo Späť vráti tú druhú.
both_changed: >-
  To isté sa zmenilo tu aj v súbore. Ktorú verziu chcete ponechať? Ostatné zmeny zostanú v
  oboch prípadoch.
deleted: (odstránené)
old_copy: Iný program uložil staršiu kópiu tejto sady, v ktorej chýbajú niektoré vaše zmeny.
put_back: Obnoviť moje zmeny
keep_mine: Ponechať moju verziu
take_theirs: Použiť verziu zo súboru
file_gone: Súbor bol presunutý alebo odstránený.
save_again: Uložiť znova
last_good_kept: >-
  Tajničky v tejto sade chýbajú alebo sa nedajú načítať. Spinsheet uchoval poslednú funkčnú
  verziu.
restore: Obnoviť túto verziu
printed_warning: >-
  Z tejto sady ste už vytvorili PDF. Po tejto zmene bude treba znova vytlačiť kartu {sheet}
  a všetky ďalšie.
change_anyway: Aj tak zmeniť
welcome: Vytvorte si vlastnú hru s kolesom a tajničkami
from_list: Zo zoznamu
from_list_help: >-
  Vložte slová alebo frázy, každú do samostatného riadka. Môžete pridať kategórie a pomôcky.
your_list: Váš zoznam
list_example: 'Zviera: Ľadový medveď

  Miesto: Na dne mora

  Jedlo: Jablkový koláč'
read_list: Načítať zoznam
choose_file: Vybrať súbor
drop_help: Alebo sem presuňte súbor, napríklad Excel, Word či obyčajný text.
from_ready: Hotová sada
starter: Malá ukážka
from_nothing: Od začiatku
from_nothing_help: Píšte tajničky jednu po druhej.
start_empty: Založiť prázdnu sadu
puzzle_language: Jazyk tajničiek
needs_fixing: Potrebuje opravu
copy_set: 'Kopírovať: {title}'
copy_of: '{title} (kópia)'
licences: Licencie
open_file: Otvoriť uloženú sadu
check_list: Je to takto správne?
no_list: Žiadny zoznam tajničiek sa tu nenašiel.
which_reading: Zoznam sa dá prečítať viacerými spôsobmi. Vyberte ten správny.
column: Stĺpec {number}
has_header: Prvý riadok obsahuje názvy stĺpcov
language_in_doubt: Jazyk sa nepodarilo rozpoznať. Vyberte ho.
left_out: Vynechané riadky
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
changed_since_printing: Po tlači zmenené
type_here: Napíšte tajničku
move_row: Presuňte potiahnutím
insert_row: Pridať tajničku pod túto
puzzle_deleted: Tajnička {number} bola odstránená.
add_picture: Pridať obrázok
change_picture: Zmeniť obrázok
remove_picture: Odstrániť obrázok
pictures_help: >-
  Presuňte obrázok na tajničku. Ak ich presuniete viac, priradia sa k tajničkám podľa názvov
  súborov.
adding_pictures: Pridáva sa obrázok {number}/{total}…
pictures_added: 'Pridané obrázky: {number}/{total}.'
pictures_unmatched: >-
  K žiadnej tajničke nepatrí: {names}. Pomenujte každý súbor podľa riešenia alebo ho presuňte
  priamo na tajničku.
pictures_hidden: Ak chcete pridať obrázky, najprv zobrazte riešenia.
add_list: Pridať zoznam
arrange: Vyrovnať karty
arrange_help: Preusporiada tajničky tak, aby každá karta mala rôzne kategórie a podobnú náročnosť.
arrange_rest: Len zatiaľ nevytlačené karty
already_arranged: Karty sa už lepšie vyrovnať nedajú.
hide_answers: Skryť riešenia
answers_hidden: Riešenia sú skryté.
hidden_cannot_change: Ak chcete túto tajničku zmeniť, najprv zobrazte riešenia.
show_answers: Ukázať riešenia
hidden_problem: táto tajnička potrebuje opravu. Zobrazte riešenia a uvidíte prečo.
find: Hľadať
not_found: Nič sa nenašlo.
show_next: Prejsť na ďalšiu chybu
split_all: Rozdeliť dlhé slová
no_split: Rozdelenie nestačí. Skráťte tajničky alebo použite väčšiu tabuľu.
fit_board: Použiť vhodnú tabuľu
fit_board_help: Ak zmeníte tabuľu, karty nebudú pasovať do rámika, ktorý už máte.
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
credit: Autor
edition: Vydanie
edition_help: Napríklad 2 alebo Jar.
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
first_number_help: Ak sa tajničky vo vašej stolovej hre končia číslom 96, napíšte 97.
paper: Papier
board: Tabuľa
board_classic: Ako v stolovej hre
board_growing: Rastie podľa tajničiek
board_tv: Ako v televízii
own: Vlastné
own_number: Vlastné ({number})
measured_for: 'Zmerané pre: {title}'
in_file: Tieto nastavenia sú v súbore {name}. Ak ich chcete zmeniť, upravte tento súbor.
board_rows: Počet políčok v každom riadku
type_rows: 'Napíšte čísla (najviac {rows}), každé od 1 do {squares}. Napríklad: 12 14 14 12.'
type_whole_number: Napíšte celé číslo od {least} do {most}, len číslicami.
type_length: Napíšte dĺžku od {least} do {most} mm.
type_first_number: >-
  Na karte sú štyri tajničky, preto napíšte 1, 5, 9 atď. Najbližšie sú {lower} a {higher}.
type_currency: Ukážte, ako sa píše suma 100, napríklad 100 € alebo $100.
own_frame: Odmerať rámik vašej stolovej hry
own_frame_help: >-
  Položte pôvodnú kartu s tajničkami lícom nahor a odmerajte ju v milimetroch. Písmená A až
  N zodpovedajú nákresu.
to_scale: Vaša karta v mierke
clash_too_wide: Okienka presahujú bočný okraj karty. Odmerajte znova {letters}.
clash_too_tall: Okienka presahujú spodný okraj karty. Odmerajte znova {letters}.
clash_label_outside: Štítok kategórie presahuje kartu. Odmerajte znova {letters}.
clash_windows: Okienka sa prekrývajú. Odmerajte znova {letters}.
clash_label: Štítok kategórie prekrýva okienka. Odmerajte znova {letters}.
clash_turned: >-
  Na každej strane karty je aj druhá tajnička, hore nohami, a obe sa prekrývajú. Odmerajte
  znova {letters}.
clash_small_window: Okienko je na písmeno primalé. Odmerajte znova {letters}.
clash_small_label: Štítok kategórie je na text primalý. Odmerajte znova {letters}.
clash_paper: Karta sa nezmestí na papier. Odmerajte znova {letters} alebo zvoľte väčší papier.
keep_measuring: "Merajte ďalej. Zostáva odmerať: {letters}."
frame_card: Karta
frame_first_window: Vzdialenosť po prvé okienko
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
rules_lesson: Vyučovacia hodina
rules_lesson_help: Hrajú sa všetky tajničky a každému tímu body zostávajú.
rules_race: Preteky
rules_race_help: Písmená sa objavujú postupne a všetci odpovedajú naraz.
rules_classroom: Do triedy
rules_classroom_help: Body namiesto peňazí, veľa tímov a žiadny bankrot.
rounds: Kolá
round_number: Kolo {number}
add_round: Pridať kolo
wheel: Koleso
wheel_number: Koleso {number}
wedge_number: Pole {number}
add_wedge: Pridať pole
amount: Suma
wedge_label: Nápis
per_hidden_letter: za každé skryté písmeno
prizes: Ceny
prizes_help: >-
  Každá vo svojom riadku, v poradí, v akom sa vyhrávajú. Polia s cenou sa na koleso pridajú
  samy.
prices: Sumy a časové limity
vowel_price: Cena samohlásky
minimum_win: Najnižšia výhra v kole
currency: Mena (napríklad 100 €)
tokens: Počet žetónov „Ťah navyše“
seconds_letter: Sekundy na písmeno
seconds_solve: Sekundy na riešenie
call_vowels: Samohlásky sú zadarmo a hádajú sa ako spoluhlásky
one_letter: Len jedno písmeno na ťah
all_bank: Výhra z kola zostáva každému, nech tajničku vyrieši ktokoľvek
opening_spin: Točiť o to, kto začne
repeat: Opakovať kolá, kým sa neodohrajú všetky tajničky
token_saves_money: Žetón vracia peniaze stratené na poli „Bankrot“
tokens_carry_over: Žetóny zostávajú do ďalších kôl
edit_text: Upraviť ako text
broken: V súbore je chyba. Opravte ju tu a tajničky sa vrátia.
file_text: Text súboru
line_number: Riadok {number}
no_faults: V súbore nie sú chyby.
in_english: Podrobnosti v angličtine
error_cannot_read: >-
  Súbor chýba alebo sa nedá otvoriť. Skontrolujte jeho názov a či je v rovnakom priečinku
  ako sada.
error_cannot_write: >-
  Do súboru sa nedá zapisovať. Zavrite ho v iných programoch a overte, či nie je len na čítanie
  a či disk nie je plný.
error_cannot_edit: >-
  Táto zmena sa tu nedá urobiť bez toho, aby sa zmenilo aj niečo iné. Použite „Upraviť ako
  text“ v Nastaveniach.
error_empty_file: Súbor je prázdny. Vráťte sa k tajničkám a nejaké pridajte.
error_not_text: Toto nie je textový súbor. Vyberte súbor so sadou, ktorého názov sa končí na .yaml.
error_bad_encoding: >-
  Niektoré písmená v súbore sa nedajú prečítať. Otvorte ho v textovom editore a uložte ako
  UTF-8.
error_not_utf8: >-
  Súbor má staré kódovanie. Ak niektoré písmeno vyzerá zle, otvorte ho v textovom editore
  a uložte ako UTF-8.
error_over_limit: >-
  Na Spinsheet je to priveľké alebo pridlhé. Skráťte to alebo to rozdeľte na dve časti.
error_yaml_syntax: >-
  Tento riadok sa nedá prečítať. Skontrolujte ho aj riadok nad ním: každú tajničku píšte ako
  „- Kategória: riešenie“ a uzavrite všetky zátvorky a úvodzovky.
error_bad_indentation: >-
  Tento riadok sa začína tabulátorom alebo nezvyčajnou medzerou. Odsadzujte len medzerníkom.
error_needs_quotes: >-
  V texte je znak s osobitným významom, napríklad # alebo :. Dajte celý text medzi dva znaky
  ".
error_swallowed_lines: >-
  Nasledujúce riadky sa čítajú ako súčasť tohto textu. Uzavrite úvodzovky a odsaďte všetky
  tajničky rovnako.
error_newer_format: >-
  Táto sada vznikla v novšej verzii programu Spinsheet. Ak ju chcete otvoriť, program aktualizujte.
error_unknown_key: >-
  Slovo pred dvojbodkou Spinsheet nepozná. Skontrolujte preklepy a odsadenie alebo riadok
  vymažte.
error_repeated_key: >-
  Toto je uvedené dvakrát. Jeden výskyt vymažte. Ak sa tu začína nová tajnička, napíšte pred
  ňu znak „-“.
error_missing_key: Tu niečo chýba. Sada musí mať riadok „puzzles:“ a tabuľa „rows:“.
error_bad_value: >-
  Táto hodnota sa tu nedá použiť. Zmeňte ju, alebo ju vymažte a použije sa predvolená.
error_bad_number: >-
  Toto číslo sa nedá prečítať. Píšte len číslice a desatinnú bodku: 1000 alebo 22.5.
error_unknown_template: >-
  Tabuľa, jazyk, pravidlá ani motív s týmto názvom neexistujú. Vyberte ich v Nastaveniach.
error_unprintable_character: >-
  Je tu neviditeľný znak alebo znak, ktorý sa nedá vytlačiť. Odstráňte ho alebo text napíšte
  znova.
error_not_in_language: >-
  Je tu znak, ktorý v jazyku sady nie je písmenom. Odstráňte ho alebo zmeňte jazyk.
error_text_too_long: Tento text je pridlhý. Skráťte ho.
error_bad_frame: >-
  Rozmery rámika k sebe nesedia. V Nastaveniach sú označené tie, ktoré treba premerať.
error_card_too_large: Karta sa nezmestí na papier. Zvoľte väčší papier alebo kartu premerajte.
error_bad_language: >-
  Písmená tohto jazyka nesúhlasia. Uveďte každé len raz a samohlásky vyberajte len z nich.
error_unplayable_rules: >-
  Hra s týmito pravidlami by sa nedala dohrať. Potrebuje aspoň jedno kolo a koleso s rôznymi
  sumami.
error_low_contrast: >-
  Vo farbách tohto motívu je časť textu zle čitateľná. Jednu farbu stmavte alebo druhú zosvetlite.
error_other: Tu treba niečo opraviť.
no_puzzles: Zatiaľ tu nie sú žiadne tajničky.
pdfs_not_saved: PDF sa nepodarilo uložiť do priečinka, ale môžete si ich stiahnuť.
download: Stiahnuť
