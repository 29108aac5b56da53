# Translated by a model, and not yet checked by a native speaker.
phrase: Fráze
puzzle: Tajenka
puzzle_number: Tajenka {number}
puzzles: Tajenky
sheet: Karta
sheet_number: Karta {number}
sheets: Karty
edition: Vydání {edition}
front: líc
back: rub
one_sided_card: 'karta {number} ze 2: vystřihněte a používejte samostatně'
no_puzzle: Tady tajenka není
ruler: 100 mm v měřítku 1:1
default_title: Točte a hádejte
booklet: Pravidla, tabulky písmen a řešení
charts: Tabulky písmen
chart_key: tajenka · kolikrát · okénka
absent: není
solutions: Řešení
ending_in: Čísla končící na {digit}
looking_up: Jak hledat
look_up_letter: >-
  Písmeno najděte na okraji stránky a pak vyhledejte číslo tajenky. „3× 4 17 22“ znamená,
  že písmeno je v tajence třikrát, v okénkách 4, 17 a 22. Čtěte jen tento řádek.
look_up_solution: >-
  Řešení najdete na stránce s poslední číslicí čísla tajenky. Ostatní tajenky z vaší karty
  jsou na jiných stránkách.
look_up_marks: >-
  Černá značka pod okénkem znamená písmeno. Šrafovaná znamená číslici nebo interpunkci: takové
  okénko hned otevřete. Okénko bez značky nikdy neotvírejte.
codes: Kódy karet
codes_help: >-
  Před hrou porovnejte kód na kartě nebo tabuli s tímto seznamem. Pokud se liší, pocházejí
  výtisky z různých verzí tajenek: vytiskněte je znovu.
mask: Čtecí proužky
mask_help: >-
  Vystřihněte každý proužek i jeho průzor. Posouvejte ho po stránce, ať vidíte vždy jen jeden
  řádek.
mask_back: Toto je rub čtecích proužků.
called_letters: Použitá písmena
called_help: Každé použité písmeno škrtněte. Samohlásky jsou v kroužku a stojí {price}.
score_pad: Tabulka skóre
player: Hráč
round: Kolo
round_number: Kolo {number}
total: Celkem
rules: Jak se hraje
rule_goal: >-
  Za očíslovanými okénky se skrývá slovo nebo fráze a vy znáte jen kategorii. Točte kolem
  štěstí, hádejte písmena a snažte se tajenku vyřešit jako první.
rule_aim: >-
  Hrají dva nebo tři hráči. Vyhrává ten, kdo má po {rounds}. kole nejvíc peněz. Při shodě
  je vítězství společné.
setting_up: Příprava
setup_money: 'Všichni začínají od nuly. Papírové peníze nejsou nutné: bankéř může částky zapisovat.'
setup_tokens: Jako žetony poslouží mince nebo knoflíky.
setup_frame: >-
  S rámečkem: zasuňte kartu a nečtěte ji. Na štítku je číslo a kategorie tajenky. Karta má
  čtyři tajenky, na každé kolo jednu: na druhou ji otočte vzhůru nohama, na třetí ji obraťte
  na rub a na čtvrtou opět vzhůru nohama.
setup_frame_one_sided: >-
  S rámečkem: zasuňte kartu a nečtěte ji. Na štítku je číslo a kategorie tajenky. V každém
  kole se hraje jedna tajenka: na druhou otočte kartu vzhůru nohama, na třetí a čtvrtou vezměte
  další kartu.
setup_boards: >-
  Bez rámečku: položte vytištěnou tabuli tak, aby na ni všichni viděli, v každém kole novou.
  Očíslovaná políčka jsou okénka: místo otevírání do nich vepisujte písmena.
rule_start: >-
  Každý jednou zatočí a začíná ten s nejvyšší částkou; hráči se stejnou částkou točí znovu.
  Hraje se po směru hodinových ručiček. Nové kolo začíná hráč vlevo od toho, kdo začínal minule.
  Před každým kolem přečtěte kategorii.
a_turn: Váš tah
rule_turn: >-
  Ve svém tahu točíte, kupujete samohlásku, nebo řešíte tajenku. Hrajete, dokud o tah nepřijdete.
rule_spin: >-
  Když vytočíte částku, řekněte souhlásku. Je-li v tajence, moderátor otevře její okénka a
  vy za každé získáte vytočenou částku.
rule_vowel: >-
  Samohláska stojí {price}, ať je v tajence kolikrátkoli. Platíte penězi z tohoto kola a nic
  za ni nezískáte.
rule_clock: Na písmeno máte {letter} s a na řešení {solve} s.
rule_lose: >-
  O tah přijdete, když řeknete písmeno, které v tajence není nebo už padlo, řeknete samohlásku
  bez koupení, hádáte špatně, nestihnete čas nebo vytočíte pole „{lose_turn}“ či „{bankrupt}“.
  Pole „{bankrupt}“ vám vezme i peníze z tohoto kola.
rule_token: >-
  Pole „{free_spin}“ vám dá žeton, pokud nějaký zbývá (celkem: {tokens}), a hrajete dál. Kdykoli
  přijdete o tah, můžete žeton odevzdat a točit znovu.
rule_no_tokens: V této hře žetony nejsou. Po poli „{free_spin}“ prostě hrajete dál.
rule_token_saves: Žeton vám vrátí peníze právě ztracené na poli „{bankrupt}“.
rule_token_saves_not: Žeton nevrací peníze ztracené na poli „{bankrupt}“.
rule_tokens_kept: Žetony si necháváte do dalších kol.
rule_tokens_returned: Po každém kole se žetony vracejí do krabice.
an_example: Příklad
example_spin: >-
  Eva vytočí {amount} a řekne {consonant}. Moderátor vyhledá {consonant} u této tajenky, zjistí,
  že je v ní dvakrát, a otevře obě okénka. Eva má teď {total}.
example_vowel: >-
  Eva si koupí samohlásku {vowel} za {price} a zůstane jí {rest}. V tajence je jednou, takže
  Eva hraje dál.
example_miss: Eva znovu zatočí a řekne písmeno, které v tajence není, takže hraje další hráč.
example_pass: Eva řešení ještě nezná a předá tah, takže hraje další hráč.
the_end: Řešení a vítězství
rule_check_answer: >-
  Chcete-li tajenku vyřešit, řekněte ji celou nahlas. Moderátor potichu vyhledá chybějící
  písmena jedno po druhém a skončí u prvního, které nesedí. Řešení tak nikdo neuvidí a špatný
  tip vás stojí jen tah.
rule_solve: >-
  Správným řešením kolo končí. Kdo tajenku vyřešil, nechá si výhru z tohoto kola (nejméně
  {minimum}) a zapíše ji do tabulky skóre. Ostatní své peníze z kola vrátí.
rule_give_up: Když si nikdo neví rady, kolo vzdejte. Nikdo nic nezíská.
rule_end: Hra končí po {rounds}. kole. Sečtěte výhry každého hráče a určete vítěze.
rule_wheel: '{rounds}: kolo štěstí od {least} do {most}.'
round_onwards: Od {round}. kola
table_covers: Než kartu vložíte nebo otočíte, zavřete všechna okénka.
table_jobs: >-
  Zvolte moderátora a bankéře; oba mohou také hrát. Moderátor každé písmeno vyhledá, otevře
  jeho okénka a škrtne ho v části „Použitá písmena“. Bankéř během kola vyplácí peníze a po
  něm je vybere od těch, kdo tajenku nevyřešili.
table_say_so: Než odevzdáte žeton nebo začnete řešit, ohlaste to.
table_host: Moderátor, který nehraje, může odpověď prostě ověřit v části „Řešení“.
bankrupt: Bankrot
lose_turn: Ztráta tahu
prize: Cena
free_spin: Tah navíc
boards: Tabule
host_cards: Taháky moderátora
kit: Vyrobte si hru
kit_needs: >-
  Potřebujete řezák, ocelové pravítko, řezací podložku, lepidlo, lepicí gumu, tužku a kancelářskou
  sponku. Řezák patří jen dospělým.
kit_paper: >-
  Tiskněte jednostranně, ve skutečné velikosti. Stránky {first}–{last} na karton alespoň 160
  g/m², ostatní na obyčejný papír.
kit_work: 'Počet klapek v rámečku: {flaps}, počet řezů: {cuts}. Zabere to asi {minutes} min.'
frame: Rámeček
kit_cut: >-
  Stránku s rámečkem neořezávejte. Vyřízněte výřez nahoře, bílý štítek a všechny bílé štěrbiny.
  Pak prořízněte plné čáry každé číslované klapky, ale ne čárkovanou čáru nad ní.
kit_fold: >-
  Každou čárkovanou čáru přejeďte hřbetem řezáku. Štěrbina je na prst: klapku odtud zvedněte
  a ohněte ji úplně dozadu.
kit_stops: >-
  Vyřízněte výřez v podkladu. Vyřízněte zarážky a slepte je po dvou. Dvě dvojice přilepte
  těsně k levému okraji tmavé plochy, dvě k pravému a dvě ke spodnímu.
kit_glue: >-
  Lepidlo naneste jen na zarážky a položte na ně rámeček tak, aby lícoval s podkladem. Vznikne
  kapsa otevřená shora.
kit_load: >-
  Vyřízněte clonu. Položte ji na kartu, aniž byste kartu četli, zasuňte obě do kapsy, pak
  clonu chyťte ve výřezu a vytáhněte. Než kartu otočíte, zasuňte clonu zpět.
kit_shut: >-
  Po každém kole otevřené klapky zase zavřete. Přichyťte je kouskem lepicí gumy přes boční
  řez.
kit_wheel: >-
  Položte kolo štěstí na stůl. Postavte na jeho střed tužku provlečenou sponkou a do sponky
  cvrnkněte. Zůstane-li na čáře, točte znovu. Vystřihněte peníze a žetony.
cut: říznout
fold: ohnout
cut_out: vyříznout
backing: Podklad
stops: Zarážky
shield: Clona
wheel: Kolo štěstí
money: Peníze
tokens: Žetony
calibration: Přizpůsobení vašemu rámečku
measure_help: >-
  Položte původní kartu lícem nahoru tak, aby jedna tajenka stála zpříma. Změřte každou délku
  v milimetrech a zapište ji do šablony na další stránce. Zasuňte kartu do rámečku a obkreslete
  tužkou několik otevřených okének, ať vidíte, kam vycházejí.
measure_pitch: >-
  Rozteč zjistíte tak, že změříte vzdálenost od levého okraje prvního okénka k levému okraji
  posledního a vydělíte ji počtem kroků mezi nimi. Je to mnohem přesnější než měřit jeden
  krok.
fill_in: Šablona vaší tabule
fill_in_help: >-
  Opište to do souboru my-frame.yaml vedle své sady a do sady napište „board: my-frame.yaml“.
  Používejte desetinnou tečku. Nynější hodnoty jsou vpravo. Pak tyto stránky vytvořte znovu
  a kartu s mřížkou vyzkoušejte v rámečku.
grid_help: 'Každé políčko udává svůj levý horní roh v mm: vodorovně a pak svisle.'
target: Zkouška zarovnání líce a rubu
target_front: >-
  Vytiskněte tuto a další stránku na jeden list, přesně jako karty s tajenkami. Pak si přečtěte
  rub.
target_back: >-
  Držte list zpříma proti světlu, touto stranou k sobě. Odečtěte, kam na obou stupnicích padne
  křížek z líce: X vodorovně a Y svisle. Hodnoty přičtěte k posunu níže a vytvořte soubory
  s tímto součtem.
refeed: Zkouška oboustranného tisku
refeed_front: >-
  Vytiskněte líce. Vraťte oba listy do tiskárny jako jeden stoh, bez přerovnání, a zapamatujte
  si, jak jste ho otočili. Pak vytiskněte ruby.
refeed_leaf: List {number}, {side}
refeed_top: Tento okraj je na obou stranách nahoře
refeed_same_side: Jsou-li oba tisky na jedné straně, stoh při vracení obraťte.
refeed_upside_down: Míří-li šipky k opačným okrajům, vložte stoh druhým koncem napřed.
refeed_order: Mají-li obě strany různá čísla, tiskněte ruby v opačném pořadí.
refeed_done: Až bude vše správně, postupujte stejně i u ostatních souborů.
report: Přehled řešení
report_spoils: V tomto přehledu jsou všechna řešení, proto ho hráčům neukazujte.
letter_frequencies: Četnost písmen v procentech
this_set: tato sada
the_language: jazyk
categories: Kategorie
other_categories: Všechny ostatní
lengths: Délka v písmenech
difficulty: Obtížnost
rating: 'Obtížnost {difficulty} · tahů: {turns}'
warning_giveaway: tato tajenka je příliš lehká
warning_slog: tato tajenka je příliš těžká
warning_lopsided_sheet: tato tajenka je mnohem těžší než jiná na téže kartě
warning_uneven_sheets: některé karty jsou mnohem těžší než jiné
warning_short_sheet: poslední karta má méně než čtyři tajenky
warning_no_word_list: pravopis nebyl zkontrolován, pro tento jazyk chybí slovník
warning_low_contrast: v některých barvách motivu je text špatně čitelný
warning_not_utf8: soubor není uložen jako UTF-8, proto zkontrolujte písmena s diakritikou
worksheets: Pracovní listy
name: Jméno
answer_key: Řešení
pads: Bločky
called_help_no_buying: Každé použité písmeno škrtněte. Samohlásky jsou v kroužku.
kit_spin: >-
  Položte kolo štěstí na stůl. Postavte na jeho střed tužku provlečenou sponkou a do sponky
  cvrnkněte. Zůstane-li na čáře, točte znovu.
look_up_accent: 'Vepisuje se písmeno v závorce: „5({letter})“ znamená, že v okénku 5 je {letter}.'
look_up_marks_open: >-
  Černá značka pod okénkem znamená, že skrývá něco k hádání. Šrafovaná znamená znak viditelný
  od začátku: takové okénko hned otevřete. Okénko bez značky nikdy neotvírejte.
rule_players:
  one: Tato hra je pro {count} hráče nebo tým.
  few: Tato hra je pro {count} hráče nebo týmy.
  other: Tato hra je pro {count} hráčů nebo týmů.
rule_alone: Hrajete sami. Zkuste, kolik dokážete vyhrát do konce {rounds}. kola.
rule_win: Vyhrává ten, kdo má po {rounds}. kole nejvíc peněz. Při shodě je vítězství společné.
rule_win_points: Vyhrává ten, kdo má po {rounds}. kole nejvíc bodů. Při shodě je vítězství společné.
rule_category: Na začátku každého kola oznamte kategorii.
rule_turn_no_buying: Ve svém tahu točíte, nebo řešíte tajenku. Hrajete, dokud o tah nepřijdete.
rule_turn_once: >-
  Ve svém tahu točíte, kupujete samohlásku, nebo řešíte tajenku. Jakmile řeknete písmeno,
  už v tom tahu točit nesmíte: kupte samohlásku, řešte, nebo předejte tah.
rule_turn_once_no_buying: >-
  Ve svém tahu točíte, nebo řešíte tajenku. Na tah máte jedno písmeno: po něm řešte, nebo
  předejte tah.
rule_spin_points: >-
  Když vytočíte číslo, řekněte souhlásku. Je-li v tajence, její okénka se otevřou a za každé
  získáte tolik bodů.
rule_spin_any: >-
  Když vytočíte částku, řekněte libovolné písmeno, samohlásku či souhlásku. Je-li v tajence,
  jeho okénka se otevřou a za každé získáte vytočenou částku.
rule_spin_any_points: >-
  Když vytočíte číslo, řekněte libovolné písmeno, samohlásku či souhlásku. Je-li v tajence,
  jeho okénka se otevřou a za každé získáte tolik bodů.
rule_vowel_points: >-
  Samohláska stojí {price}, ať je v tajence kolikrátkoli. Platíte body z tohoto kola a nic
  za ni nezískáte.
rule_miss: >-
  O tah přijdete, když písmeno v tajence není nebo už padlo, když řeknete špatné řešení a
  když vyprší čas.
rule_unbought: O tah přijdete i tehdy, když řeknete nekoupenou samohlásku.
rule_lose_turn: Když vytočíte pole „{lose_turn}“, hraje další hráč.
rule_bankrupt: Pole „{bankrupt}“ ukončí váš tah a vezme vám vše, co jste v tomto kole získali.
rule_solve_points: >-
  Správným řešením kolo končí. Kdo tajenku vyřešil, nechá si své body z kola, nejméně {minimum}.
  Ostatní o ty své přijdou.
rule_labels: 'Pole s nápisem platí jako jeho hodnota: {wedges}.'
rule_digits: Skryté jsou i číslice. Hádají se jako souhlásky.
rule_open: Písmena odkrytá od začátku se počítají jako použitá.
before_and_after: Před a po
rule_before_and_after: V kategorii „{category}“ je konec jednoho výrazu začátkem druhého.
before_and_after_example: Například ZLATÁ RYBKA a RYBKA V AKVÁRIU dají ZLATÁ RYBKA V AKVÁRIU.
table_jobs_points: >-
  Zvolte moderátora a zapisovatele skóre; oba mohou také hrát. Moderátor každé písmeno vyhledá,
  otevře jeho okénka a škrtne ho v části „Použitá písmena“.
table_say: Než začnete řešit, ohlaste to.
rule_schedule: 'Hrajte popořadě tato kola, každé s další tajenkou:'
rule_start_toss_up: >-
  Vítěz posledního rozstřelu začíná nejbližší kolo s točením. Jinak začíná hráč vlevo od toho,
  kdo začínal minule. Poprvé točí všichni a začíná ten s nejvyšší částkou. Hraje se po směru
  hodinových ručiček.
wheel_round: Kolo s točením
toss_up: Rozstřel
rule_toss_up: >-
  Nikdo netočí ani nehádá písmena. Moderátor otevírá každou sekundu jedno okénko a přestane,
  jakmile někdo zaklepe na stůl.
rule_toss_up_answer: >-
  Ten hráč má {solve} s na jednu odpověď. Za správnou získá výhru tohoto kola. Po špatné hráč
  z kola vypadává a moderátor pokračuje. Když všichni vypadnou nebo nikdo neví, nevyhrává
  nikdo.
table_toss_up: >-
  Moderátor čte čísla okének ze seznamu „{orders}“, kde nejsou písmena. Bez rámečku vepisuje
  nehrající moderátor písmena podle svého taháku.
toss_up_orders: Okénka pro rozstřel
toss_up_help: Najděte číslo tajenky a otevírejte její okénka po jednom v tomto pořadí.
hints: Nápovědy
speed_up: Rychlé kolo
rule_speed_up: >-
  Začínající hráč točí, dokud nevytočí hodnotu; jiná pole neplatí. Přičtěte bonus uvedený
  u tohoto kola. Každá souhláska teď vynáší tento součet za každé okénko a nikdo už netočí.
rule_speed_up_turn: >-
  Od začínajícího hráče říká každý jedno písmeno. Samohláska nic nestojí a nic nevynáší. Je-li
  vaše písmeno nové a je v tajence, máte {letter} s na jednu odpověď. Můžete také odpovědět
  místo hádání písmene. Pokud tajenku nevyřešíte, hraje další.
rule_speed_up_tokens: Žetony se nepoužívají.
race: Závod
rule_goal_race: >-
  Slovo nebo fráze jsou skryté a vy znáte jen kategorii. Písmena se objevují postupně a všichni
  hádají najednou. Čím dřív uhodnete, tím víc získáte.
table_jobs_race: Zvolte moderátora, který nehraje. Každému hráči nebo týmu dejte papír a tužku.
rule_race: >-
  Nikdo netočí ani nehádá písmena. Moderátor otevírá okénka po jednom a po každém chvíli počká.
rule_race_answer: >-
  Když řešení znáte, napište ho a ukažte jen moderátorovi, který ho ověří v části „Řešení“.
  Po špatné odpovědi počkejte s novým pokusem na další písmeno.
rule_race_score: >-
  Za správnou odpověď získáte {amount} za každé dosud skryté písmeno, nejméně však {amount}.
rule_race_scores: >-
  Za správnou odpověď získáte částku závodu za každé dosud skryté písmeno, nejméně však jednou.
rule_race_end: Závod končí, když všichni uhodnou, nebo když to zbylí vzdají.
quick_race: >-
  Nikdo netočí. Vyhledávejte písmena z proužku zleva doprava a vyplňujte políčka po jednom.
  Když znáte řešení, tajně si ho zapište i s počtem prázdných políček.
window_orders: Pořadí okének
rule_prize: >-
  Když vytočíte pole „{prize}“, získáte natrvalo další cenu, pokud nějaká zbývá, a hrajete
  dál.
rule_prizes: 'Ceny se do skóre nepočítají. Vyhrávají se v tomto pořadí: {prizes}.'
rule_no_prizes: Když vytočíte pole „{prize}“, hrajete dál.
rule_solve_all_bank: >-
  Správným řešením kolo končí. Každý si nechá, co v něm získal, a kdo tajenku vyřešil, dostane
  navíc {minimum}.
rule_give_up_all_bank: Když si nikdo neví rady, kolo vzdejte. Každý si nechá, co v něm získal.
quick_solved_all_bank: >-
  Skóre z kola zůstává všem, a kdo tajenku vyřešil, dostane navíc {minimum}. Další kolo začíná
  hráč vlevo od toho, kdo začínal toto.
quick_solved_alone_all_bank: >-
  Když tajenku vyřešíte, skóre z kola vám zůstane a dostanete navíc {minimum}.
quick_no_lives_all_bank: >-
  Když vám dojdou životy, skóre z kola vám zůstane. Řešení zjistíte vyhledáním zbylých písmen.
rule_start_first: >-
  Začíná první hráč nebo tým v tabulce skóre a hraje se po směru hodinových ručiček. Každé
  nové kolo začíná další v pořadí. Před každým kolem přečtěte kategorii.
rule_start_first_toss_up: >-
  Vítěz posledního rozstřelu začíná nejbližší kolo s točením. Jinak začíná hráč vlevo od toho,
  kdo začínal minule, a poprvé první v seznamu. Hraje se po směru hodinových ručiček.
quick_start_first: Začíná první v seznamu, pak vždy hráč po levici.
rule_win_repeat: >-
  Vyhrává ten, kdo má po poslední tajence nejvyšší skóre. Při shodě je vítězství společné.
rule_end_repeat: Hrajte jedno kolo na každou tajenku, nebo dokud máte čas. Pak sečtěte skóre.
rule_schedule_repeat: 'Hrajte popořadě tato kola, každé s další tajenkou, a pak znovu od začátku:'
bonus_round: Finále
rule_bonus: Hráč s nejvyšším součtem hraje sám. Při shodě hraje ten, kdo je v tabulce skóre první.
rule_bonus_open: 'Moderátor nejprve odkryje tato písmena: {letters}.'
rule_bonus_pick: >-
  Hráč řekne další písmena, všechna najednou, a moderátor je také odkryje. Souhlásky: {consonants}.
  Samohlásky: {vowels}.
rule_bonus_answer: >-
  Hráč má {solve} s na libovolný počet odpovědí. Za správnou získá výhru tohoto kola.
table_bonus: Než se spustí čas, jiný hráč si vyhledá řešení, aby mohl odpovědi posoudit.
lookup: Vyhledávací stránka
lookup_title: Jak vyhledat písmeno
lookup_step_strip: >-
  Příklad: řeknete {letter}. Najděte ho na proužku pod tajenkou a škrtněte. Jeho klíč je {number}.
lookup_step_table: >-
  Najděte {number} v tabulce. Pomlčka, jako u {other}, znamená, že písmeno v tajence není.
lookup_step_board: >-
  U klíče {number} je {first} a {second}, takže {letter} je v tajence dvakrát. Vepište ho
  do políček {first} a {second}.
lookup_frame: Hrajete-li s rámečkem, otevřete okénka s těmito čísly.
lookup_accent: 'V závorce je diakritika: „5(´)“ znamená, že písmeno v políčku 5 má nad sebou ´.'
lookup_check_title: Jak ověřit odpověď
lookup_check: >-
  Řekněte řešení nahlas a pak si ho sami potichu ověřte. Zdarma vyhledejte chybějící písmena
  v pořadí políček a nic neškrtejte. Skončete u prvního, které není přesně tam, kde má být:
  odpověď je špatná a hraje další hráč. Sedí-li všechna, tajenka je vyřešena.
lookup_toss_up: >-
  V rozstřelu vyhledávejte písmena z proužku zleva doprava a vyplňujte políčka po jednom.
  V rámečku otevírejte označená okénka v libovolném pořadí.
hints_upside_down: Nápovědy (otočte stránku vzhůru nohama)
quick: Rychlá hra
quick_aim: Cíl hry
quick_goal: >-
  Tajenka je skryté slovo nebo fráze, v každém políčku jedno písmeno. Vodítkem je kategorie.
  Střídejte se v hádání písmen a vyřešte tajenku jako první.
quick_goal_alone: >-
  Tajenka je skryté slovo nebo fráze, v každém políčku jedno písmeno. Vodítkem je kategorie.
  Hádejte písmena a vyřešte tajenku, než vám dojdou životy.
quick_pages: >-
  Rozložte si tuto stránku, stránku s tajenkami a její tabulku klíčů. Na žádné není vidět
  řešení.
quick_spinner: >-
  Točí se tak, že tužkou přidržíte sponku uprostřed kola a cvrnknete do ní. Zůstane-li na
  čáře, točte znovu.
quick_rings: V prvním kole s točením platí vnější kruh, v každém dalším ten o jeden blíž středu.
quick_first_wheel: Toto kolo štěstí platí pro celou hru.
quick_names: Napište svá jména do tabulky skóre dole na stránce.
quick_order: V každém kole se hraje další tajenka.
quick_start: >-
  Každý jednou zatočí. Začíná ten s nejvyšší částkou (při shodě točte znovu), pak hráč po
  levici.
quick_start_toss_up: >-
  Vítěz rozstřelu začíná další kolo s točením. Pokud ještě nikdo nezačínal ani nevyhrál, začíná,
  kdo vytočí nejvíc. Pak hraje hráč po levici.
quick_choose: 'Vyberte si jednu možnost, nebo předejte tah:'
quick_choose_alone: 'Vyberte si jednu možnost:'
quick_spin: >-
  Zatočte a řekněte souhlásku. Vyhledejte ji v tabulce a vepište. Za každé vyplněné políčko
  si ke skóre kola přičtěte vytočenou částku.
quick_spin_any: >-
  Zatočte a řekněte libovolné písmeno. Vyhledejte ho v tabulce a vepište. Za každé vyplněné
  políčko si ke skóre kola přičtěte vytočené číslo.
quick_vowel: >-
  Kupte samohlásku (písmeno v kroužku), máte-li v tomto kole {price}. Odečtěte si {price}
  a písmeno vyhledejte. Nic za ně nezískáte.
quick_solve: 'Řešte: řekněte celou tajenku a ověřte ji podle návodu na stránce s tabulkou.'
quick_go_on: Je-li písmeno v tajence, vybíráte znovu.
quick_once: >-
  Je-li písmeno v tajence, můžete koupit samohlásku, řešit, nebo předat tah, ale už netočíte.
quick_once_no_buying: Je-li písmeno v tajence, můžete řešit, nebo předat tah, ale už netočíte.
quick_miss: Tah končí, když písmeno v tajence není nebo už padlo, nebo když odpovíte špatně.
quick_miss_alone: >-
  Škrtněte si život, když písmeno v tajence není nebo už padlo, nebo když odpovíte špatně.
quick_lose_turn: Tah končí i na poli „{lose_turn}“.
quick_lose_turn_alone: Život stojí i pole „{lose_turn}“.
quick_bankrupt: Pole „{bankrupt}“ ukončí tah a vynuluje vaše skóre v kole.
quick_bankrupt_alone: Pole „{bankrupt}“ stojí život a vynuluje skóre v kole.
quick_token: >-
  „{free_spin}“: nakreslete si ke jménu hvězdičku a vybírejte znovu. Místo ztráty tahu můžete
  hvězdičku škrtnout a znovu točit.
quick_token_alone: >-
  „{free_spin}“: nakreslete si hvězdičku a vybírejte znovu. Můžete ji škrtnout místo života
  a znovu točit.
quick_token_saves: Hvězdička chrání skóre i před polem „{bankrupt}“.
quick_token_saves_not: Hvězdička nevrací, co vám vzalo pole „{bankrupt}“.
quick_tokens_returned: Hvězdičky platí jen do konce kola.
quick_example: >-
  Eva vytočí {amount} a řekne {consonant}. Tabulka udává dvě políčka, takže Eva má {total}.
quick_example_alone: Eva znovu zatočí, řekne písmeno, které v tajence není, a škrtne si život.
quick_toss_up: >-
  Nikdo netočí. Vyhledávejte písmena z proužku zleva a vyplňujte políčka po jednom. Kdo chce
  odpovědět, zaklepe na stůl. Správná odpověď vyhrává, po špatné z kola vypadáváte.
quick_speed_up: >-
  Začínající hráč točí, dokud nepadne částka, a přičte bonus z tabulky skóre. Střídejte se
  po jednom písmenu. Souhláska vynáší tento součet za každé políčko; samohlásky jsou zdarma.
  Po zásahu smíte jednou odpovědět.
quick_bonus: Kdo vede, hraje sám.
quick_bonus_open: Nejdřív vepište {letters}.
quick_bonus_pick: 'Pak zvolte další písmena (souhlásky: {consonants}, samohlásky: {vowels}).'
quick_bonus_answer: Na libovolný počet odpovědí máte {solve} s, pak je ověřte. Správná vyhrává.
quick_solved: >-
  Kdo tajenku vyřeší, nechá si skóre z kola; má-li méně než {minimum}, zapíše si {minimum}.
  Ostatní si své škrtnou. Další kolo začíná hráč vlevo od toho, kdo začínal toto.
quick_solved_alone: >-
  Když tajenku vyřešíte, skóre z kola vám zůstane; máte-li méně než {minimum}, zapište si
  {minimum}.
quick_no_lives: >-
  Když vám dojdou životy, skóre z kola propadá. Řešení zjistíte vyhledáním zbylých písmen.
quick_end: Po {rounds}. kole sečtěte skóre. Nejvyšší součet vyhrává.
quick_end_alone: Po {rounds}. kole sečtěte skóre. Překonáte ho v příští hře?
quick_game: Hra
quick_lives: Životy
quick_table: Tabulka klíčů
quick_table_help: >-
  Pod každou tajenkou je proužek s písmeny a každé písmeno má číslo: svůj klíč. V tabulce
  níže jsou klíče všech tajenek promíchané, takže vám ostatní řádky nic neprozradí.
word_bank: Vybírejte z těchto řešení
codebreakers: Šifry
code_help: >-
  Na této stránce znamená stejné číslo vždy stejné písmeno. Začněte tajenkou {puzzle}. Každé
  odhalené písmeno vepište do tabulky a do všech políček s jeho číslem.
code_accents: Diakritika číslo písmene nemění.
code_digits: Některá čísla znamenají číslice.
code_of_page: 'Stránka {page}: {code}'
