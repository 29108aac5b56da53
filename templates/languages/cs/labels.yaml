# Translated by a model, and not yet checked by a native speaker.
phrase: Fráze
puzzle: Tajenka
puzzles: Tajenky
sheet: Karta
sheets: Karty
front: líc
back: rub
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
look_up_letter: 'Písmeno: najděte jeho záložku na okraji stránky a pak číslo tajenky. „3× 4 17 22“ znamená, že písmeno je v tajence třikrát, v okénkách 4, 17 a 22. Nečtěte víc, než musíte.'
look_up_solution: 'Řešení: nalistujte stránku s poslední číslicí čísla tajenky. Ostatní tajenky z vaší karty jsou na jiných stránkách.'
look_up_marks: 'Černá značka pod okénkem znamená písmeno. Šrafovaná znamená číslici nebo interpunkci: takové okénko hned otevřete. Okénko bez značky nikdy neotvírejte.'
codes: Kódy karet
codes_help: 'Před hrou porovnejte kód na štítku karty s tímto seznamem. Pokud se liší, pocházejí karta a tyto stránky z různých verzí sady: vytiskněte je znovu.'
mask: Masky
mask_help: Vystřihněte každou masku i její průzor. Posouvejte ji po stránce, ať vidíte vždy jen jednu položku.
mask_back: Toto je rub masek.
called_letters: Použitá písmena
called_help: Každé použité písmeno škrtněte. Samohlásky jsou v kroužku a stojí {price}.
score_pad: Tabulka skóre
player: Hráč
round: Kolo
total: Celkem
rules: Jak se hraje
rule_aim: Hrají dva nebo tři hráči. Vyhrává ten, kdo má po {rounds}. kole v banku nejvíc peněz. Při shodě je vítězství společné.
rule_start: Každý jednou zatočí a začíná ten s nejvyšší částkou; při shodě se točí znovu. Hraje se směrem doleva a stejně se střídá i zahájení dalších kol. Oznamte kategorii.
rule_turn: Ve svém tahu točíte, kupujete samohlásku, nebo řešíte tajenku. Hrajete, dokud o tah nepřijdete.
rule_spin: Když vytočíte částku, řekněte souhlásku. Je-li v tajence, její okénka se otevřou a za každé získáte vytočenou částku.
rule_vowel: Samohláska stojí {price}, ať je v tajence kolikrát chce. Platí se penězi z tohoto kola a nic nevynáší.
rule_clock: Na písmeno máte {letter} s a na řešení {solve} s.
rule_lose: O tah přijdete, když písmeno v tajence není nebo už padlo, když řeknete nekoupenou samohlásku či špatné řešení, když vyprší čas a na polích „{lose_turn}“ a „{bankrupt}“. Pole „{bankrupt}“ vám vezme i peníze z tohoto kola.
rule_token: 'Pole „{free_spin}“ vám dá žeton, pokud nějaký zbývá (celkem: {tokens}), a hrajete dál. Kdykoli přijdete o tah, můžete žeton odevzdat a točit znovu.'
rule_no_tokens: V této hře žetony nejsou. Po poli „{free_spin}“ prostě hrajete dál.
rule_token_saves: Žeton vrací to, co právě vzalo pole „{bankrupt}“.
rule_token_saves_not: Nevrací to, co vzalo pole „{bankrupt}“.
rule_tokens_kept: Žetony si necháváte do dalších kol.
rule_tokens_returned: Po každém kole se žetony vracejí do krabice.
rule_solve: Správným řešením kolo končí. Kdo tajenku vyřešil, uloží si do banku své peníze z kola, nejméně {minimum}. Ostatní o ty své přijdou.
rule_give_up: Když si nikdo neví rady, kolo vzdejte. Nikdo nic nezíská.
rule_wheel: '{rounds}: kolo štěstí od {least} do {most}.'
round_onwards: Od {round}. kola
table_covers: Než kartu vložíte nebo otočíte, zavřete všechna okénka.
table_jobs: Bankéř během kola vyplácí peníze a vybírá je od těch, kdo tajenku nevyřešili. Moderátor každé písmeno vyhledá, otevře jeho okénka a škrtne ho. Oba mohou také hrát.
table_say_so: Než odevzdáte žeton nebo začnete řešit, ohlaste to.
bankrupt: Bankrot
lose_turn: Ztráta tahu
free_spin: Tah navíc
boards: Tabule
host_cards: Taháky moderátora
kit: Vyrobte si hru
kit_needs: >-
  Potřebujete řezák, ocelové pravítko, řezací podložku, lepidlo, lepicí gumu, tužku a kancelářskou
  sponku. Řezák patří jen dospělým.
frame: Rámeček
kit_cut: Stránku s rámečkem neořezávejte. Vyřízněte výřez nahoře, bílý štítek a všechny bílé štěrbiny. Pak prořízněte plné čáry každé číslované klapky, ale ne čárkovanou čáru nad ní.
kit_fold: 'Každou čárkovanou čáru přejeďte hřbetem řezáku. Štěrbina je na prst: klapku odtud zvedněte a ohněte ji úplně dozadu.'
kit_stops: Vyřízněte výřez v podkladu. Vyřízněte zarážky a slepte je po dvou. Dvě dvojice přilepte těsně k levému okraji tmavé plochy, dvě k pravému a dvě ke spodnímu.
kit_glue: Lepidlo naneste jen na zarážky a položte na ně rámeček tak, aby lícoval s podkladem. Vznikne kapsa otevřená shora.
kit_load: Vyřízněte clonu. Položte ji na kartu, aniž byste kartu četli, zasuňte obě do kapsy, pak clonu chyťte ve výřezu a vytáhněte. Než kartu otočíte, zasuňte clonu zpět.
kit_shut: Po každém kole otevřené klapky zase zavřete. Přichyťte je kouskem lepicí gumy přes boční řez.
kit_wheel: Položte kolo štěstí na stůl. Postavte na jeho střed tužku provlečenou sponkou a do sponky cvrnkněte. Zůstane-li na čáře, točte znovu. Vystřihněte peníze a žetony.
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
measure_help: Položte původní kartu lícem nahoru tak, aby jedna tajenka stála zpříma. Změřte každou délku v milimetrech a zapište ji do šablony na další stránce. Zasuňte kartu do rámečku a obkreslete tužkou několik otevřených okének, ať vidíte, kam vycházejí.
measure_pitch: Rozteč zjistíte tak, že změříte vzdálenost od levého okraje prvního okénka k levému okraji posledního a vydělíte ji počtem kroků mezi nimi. Je to mnohem přesnější než měřit jeden krok.
fill_in: Šablona vaší tabule
fill_in_help: 'Opište to do souboru my-frame.yaml vedle své sady a do sady napište „board: my-frame.yaml“. Používejte desetinnou tečku. Nynější hodnoty jsou vpravo. Pak kalibraci vytvořte znovu a její kartu s mřížkou vyzkoušejte v rámečku.'
grid_help: 'Každé políčko udává svůj levý horní roh v mm: vodorovně a pak svisle.'
target: Soutisk líce a rubu
target_front: Vytiskněte tento list oboustranně, přesně jako karty. Pak si přečtěte rub.
target_back: 'Držte list zpříma proti světlu, touto stranou k sobě. Odečtěte, kam na obou stupnicích padne křížek z líce: X vodorovně a Y svisle. Hodnoty přičtěte k posunu níže a vytvořte soubory s tímto součtem.'
refeed: Zkouška oboustranného tisku
refeed_front: Vytiskněte líce. Vraťte oba listy do tiskárny jako jeden stoh, bez přerovnání, a zapamatujte si, jak jste ho otočili. Pak vytiskněte ruby.
refeed_leaf: List {number}, {side}
refeed_top: Tento okraj je na obou stranách nahoře
refeed_same_side: Jsou-li oba tisky na jedné straně, stoh při vracení obraťte.
refeed_upside_down: Míří-li šipky k opačným okrajům, vložte stoh druhým koncem napřed.
refeed_order: Mají-li obě strany různá čísla, tiskněte ruby v opačném pořadí.
refeed_done: Až bude vše správně, postupujte stejně i u ostatních souborů.
report: Autorská korektura
report_spoils: Tento přehled všechno prozradí. Jsou v něm všechna řešení, proto ho hráčům neukazujte.
letter_frequencies: Četnost písmen v procentech
this_set: tato sada
the_language: jazyk
categories: Kategorie
other_categories: Všechny ostatní
lengths: Délka v písmenech
difficulty: Obtížnost
rating: 'Obtížnost {difficulty} · tahů: {turns}'
worksheets: Pracovní listy
name: Jméno
answer_key: Řešení
pads: Bločky
called_help_no_buying: Každé použité písmeno škrtněte. Samohlásky jsou v kroužku.
kit_spin: Položte kolo štěstí na stůl. Postavte na jeho střed tužku provlečenou sponkou a do sponky cvrnkněte. Zůstane-li na čáře, točte znovu.
look_up_accent: 'Vepisuje se písmeno v závorce: „5({letter})“ znamená, že v okénku 5 je {letter}.'
look_up_marks_open: 'Černá značka pod okénkem znamená, že skrývá něco k hádání. Šrafovaná znamená znak viditelný od začátku: takové okénko hned otevřete. Okénko bez značky nikdy neotvírejte.'
rule_players:
  one: Tato hra je pro {count} hráče nebo tým.
  few: Tato hra je pro {count} hráče nebo týmy.
  other: Tato hra je pro {count} hráčů nebo týmů.
rule_alone: Hrajete sami. Zkuste, kolik dokážete vyhrát do konce {rounds}. kola.
rule_win: Vyhrává ten, kdo má po {rounds}. kole v banku nejvíc peněz. Při shodě je vítězství společné.
rule_win_points: Vyhrává ten, kdo má po {rounds}. kole nejvíc bodů. Při shodě je vítězství společné.
rule_category: Na začátku každého kola oznamte kategorii.
rule_turn_no_buying: Ve svém tahu točíte, nebo řešíte tajenku. Hrajete, dokud o tah nepřijdete.
rule_turn_once: 'Ve svém tahu točíte, kupujete samohlásku, nebo řešíte tajenku. Jakmile řeknete písmeno, už v tom tahu točit nesmíte: kupte samohlásku, řešte, nebo předejte tah.'
rule_turn_once_no_buying: 'Ve svém tahu točíte, nebo řešíte tajenku. Na tah máte jedno písmeno: po něm řešte, nebo předejte tah.'
rule_spin_points: Když vytočíte číslo, řekněte souhlásku. Je-li v tajence, její okénka se otevřou a za každé získáte tolik bodů.
rule_spin_any: Když vytočíte částku, řekněte libovolné písmeno, samohlásku či souhlásku. Je-li v tajence, jeho okénka se otevřou a za každé získáte vytočenou částku.
rule_spin_any_points: Když vytočíte číslo, řekněte libovolné písmeno, samohlásku či souhlásku. Je-li v tajence, jeho okénka se otevřou a za každé získáte tolik bodů.
rule_vowel_points: Samohláska stojí {price}, ať je v tajence kolikrát chce. Platí se body z tohoto kola a nic nevynáší.
rule_miss: O tah přijdete, když písmeno v tajence není nebo už padlo, když řeknete špatné řešení a když vyprší čas.
rule_unbought: O tah přijdete i tehdy, když řeknete nekoupenou samohlásku.
rule_lose_turn: Polem „{lose_turn}“ váš tah končí.
rule_bankrupt: Pole „{bankrupt}“ ukončí váš tah a vezme vám vše, co jste v tomto kole získali.
rule_solve_points: Správným řešením kolo končí. Kdo tajenku vyřešil, nechá si své body z kola, nejméně {minimum}. Ostatní o ty své přijdou.
rule_labels: 'Pole s nápisem platí jako jeho hodnota: {wedges}.'
rule_digits: Skryté jsou i číslice. Hádají se jako souhlásky.
rule_open: Písmena odkrytá od začátku se počítají jako použitá.
table_jobs_points: Jeden zapisuje skóre. Moderátor každé písmeno vyhledá, otevře jeho okénka a škrtne ho. Oba mohou také hrát.
table_say: Než začnete řešit, ohlaste to.
rule_schedule: 'Hrajte popořadě tato kola, každé s další tajenkou:'
rule_start_toss_up: Vítěz posledního rozstřelu začíná nejbližší kolo s točením. Jinak začíná další hráč vlevo; úplně poprvé točí všichni a začíná ten s nejvyšší částkou. Hraje se směrem doleva.
wheel_round: Kolo s točením
toss_up: Rozstřel
rule_toss_up: Nikdo netočí ani nehádá písmena. Moderátor otevírá každou sekundu jedno okénko a přestane, jakmile někdo zaklepe na stůl.
rule_toss_up_answer: Ten hráč má {solve} s na jednu odpověď. Za správnou získá výhru tohoto kola. Po špatné hráč z kola vypadává a moderátor pokračuje. Když všichni vypadnou nebo nikdo neví, nevyhrává nikdo.
table_toss_up: Moderátor čte čísla okének ze seznamu „{orders}“, kde nejsou písmena. Bez rámečku vepisuje nehrající moderátor písmena podle svého taháku.
toss_up_orders: Okénka pro rozstřel
toss_up_help: Najděte číslo tajenky a otevírejte její okénka po jednom v tomto pořadí.
hints: Nápovědy
speed_up: Rychlé kolo
rule_speed_up: Začínající hráč točí, dokud nevytočí hodnotu; jiná pole neplatí. Přičtěte bonus uvedený u tohoto kola. Každá souhláska teď vynáší tento součet za každé okénko a nikdo už netočí.
rule_speed_up_turn: Od začínajícího hráče říká každý jedno písmeno. Samohláska nic nestojí a nic nevynáší. Je-li vaše písmeno nové a je v tajence, máte {letter} s na jednu odpověď. Můžete také odpovědět místo hádání písmene. Pokud tajenku nevyřešíte, hraje další.
rule_speed_up_tokens: Žetony se nepoužívají.
bonus_round: Finále
rule_bonus: Hráč s nejvyšším součtem hraje sám. Při shodě hraje ten, kdo je v tabulce skóre první.
rule_bonus_open: 'Moderátor nejprve odkryje tato písmena: {letters}.'
rule_bonus_pick: 'Hráč řekne další písmena, všechna najednou, a moderátor je také odkryje. Souhlásky: {consonants}. Samohlásky: {vowels}.'
rule_bonus_answer: Hráč má {solve} s na libovolný počet odpovědí. Za správnou získá výhru tohoto kola.
table_bonus: Než se spustí čas, jiný hráč si vyhledá řešení, aby mohl odpovědi posoudit.
