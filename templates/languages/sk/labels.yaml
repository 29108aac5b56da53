# Translated by a model, and not yet checked by a native speaker.
phrase: Fráza
puzzle: Tajnička
puzzles: Tajničky
sheet: Karta
sheets: Karty
front: líce
back: rub
no_puzzle: Tu tajnička nie je
ruler: 100 mm v mierke 1:1
default_title: Točte a hádajte
booklet: Pravidlá, tabuľky písmen a riešenia
charts: Tabuľky písmen
chart_key: tajnička · koľkokrát · okienka
absent: nie je
solutions: Riešenia
ending_in: Čísla končiace na {digit}
looking_up: Ako hľadať
look_up_letter: 'Písmeno: nájdite jeho záložku na okraji strany a potom číslo tajničky. „3× 4 17 22“ znamená, že písmeno je v tajničke trikrát, v okienkach 4, 17 a 22. Nečítajte viac, než musíte.'
look_up_solution: 'Riešenie: nalistujte stranu s poslednou číslicou čísla tajničky. Ostatné tajničky z vašej karty sú na iných stranách.'
look_up_marks: 'Čierna značka pod okienkom znamená písmeno. Šrafovaná znamená číslicu alebo interpunkciu: také okienko hneď otvorte. Okienko bez značky nikdy neotvárajte.'
codes: Kódy kariet
codes_help: 'Pred hrou porovnajte kód na štítku karty s týmto zoznamom. Ak sa líšia, karta a tieto strany pochádzajú z rôznych verzií sady: vytlačte ich znova.'
mask: Masky
mask_help: Vystrihnite každú masku aj jej priezor. Posúvajte ju po strane, aby ste videli vždy len jednu položku.
mask_back: Toto je rub masiek.
called_letters: Použité písmená
called_help: Každé použité písmeno prečiarknite. Samohlásky sú v krúžku a stoja {price}.
score_pad: Tabuľka skóre
player: Hráč
round: Kolo
total: Spolu
rules: Ako sa hrá
rule_aim: Hrajú dvaja alebo traja hráči. Vyhráva ten, kto má po {rounds}. kole v banku najviac peňazí. Pri zhode je víťazstvo spoločné.
rule_start: Každý raz zatočí a začína ten s najvyššou sumou; pri zhode sa točí znova. Hrá sa smerom doľava a rovnako sa strieda aj začínanie ďalších kôl. Oznámte kategóriu.
rule_turn: Vo svojom ťahu točíte, kupujete samohlásku alebo riešite tajničku. Hráte, kým o ťah neprídete.
rule_spin: Keď vytočíte sumu, povedzte spoluhlásku. Ak je v tajničke, jej okienka sa otvoria a za každé získate vytočenú sumu.
rule_vowel: Samohláska stojí {price} bez ohľadu na to, koľkokrát je v tajničke. Platí sa peniazmi z tohto kola a nič nevynáša.
rule_clock: Na písmeno máte {letter} s a na riešenie {solve} s.
rule_lose: O ťah prídete, keď písmeno v tajničke nie je alebo už padlo, keď poviete nekúpenú samohlásku či zlé riešenie, keď vyprší čas a na poliach „{lose_turn}“ a „{bankrupt}“. Pole „{bankrupt}“ vám vezme aj peniaze z tohto kola.
rule_token: 'Pole „{free_spin}“ vám dá žetón, ak nejaký zostal (spolu: {tokens}), a hráte ďalej. Vždy, keď prídete o ťah, môžete žetón odovzdať a točiť znova.'
rule_no_tokens: V tejto hre žetóny nie sú. Po poli „{free_spin}“ jednoducho hráte ďalej.
rule_token_saves: Žetón vracia to, čo práve vzalo pole „{bankrupt}“.
rule_token_saves_not: Nevracia to, čo vzalo pole „{bankrupt}“.
rule_tokens_kept: Žetóny si nechávate do ďalších kôl.
rule_tokens_returned: Po každom kole sa žetóny vracajú do škatule.
rule_solve: Správnym riešením sa kolo končí. Kto tajničku vyriešil, uloží si do banku svoje peniaze z kola, najmenej {minimum}. Ostatní o tie svoje prídu.
rule_give_up: Keď si nikto nevie rady, kolo vzdajte. Nikto nič nezíska.
rule_wheel: '{rounds}: koleso s poľami od {least} do {most}.'
round_onwards: Od {round}. kola
table_covers: Skôr než kartu vložíte alebo otočíte, zatvorte všetky okienka.
table_jobs: Bankár počas kola vypláca peniaze a vyberá ich od tých, ktorí tajničku nevyriešili. Moderátor každé písmeno vyhľadá, otvorí jeho okienka a prečiarkne ho. Obaja môžu aj hrať.
table_say_so: Skôr než odovzdáte žetón alebo začnete riešiť, ohláste to.
bankrupt: Bankrot
lose_turn: Strata ťahu
free_spin: Ťah navyše
boards: Tabule
host_cards: Ťaháky moderátora
kit: Vyrobte si hru
kit_needs: >-
  Potrebujete odlamovací nôž, oceľové pravítko, rezaciu podložku, lepidlo, lepiacu gumu, ceruzku a
  kancelársku spinku. Nôž patrí len dospelým.
frame: Rámik
kit_cut: Stranu s rámikom neorezávajte. Vyrežte výrez hore, biely štítok a všetky biele štrbiny. Potom prerežte plné čiary každej číslovanej klapky, ale nie prerušovanú čiaru nad ňou.
kit_fold: 'Každú prerušovanú čiaru prejdite chrbtom noža. Štrbina je na prst: klapku odtiaľ nadvihnite a ohnite ju úplne dozadu.'
kit_stops: Vyrežte výrez v podklade. Vyrežte zarážky a zlepte ich po dve. Dve dvojice prilepte tesne k ľavému okraju tmavej plochy, dve k pravému a dve k spodnému.
kit_glue: Lepidlo naneste len na zarážky a položte na ne rámik tak, aby lícoval s podkladom. Vznikne vrecko otvorené zhora.
kit_load: Vyrežte clonu. Položte ju na kartu bez toho, aby ste kartu čítali, zasuňte obe do vrecka, potom clonu chyťte vo výreze a vytiahnite. Skôr než kartu otočíte, zasuňte clonu späť.
kit_shut: Po každom kole otvorené klapky znova zatvorte. Prichyťte ich kúskom lepiacej gumy cez bočný rez.
kit_wheel: Položte koleso na stôl. Postavte na jeho stred ceruzku prevlečenú cez spinku a do spinky frngnite. Ak zastane na čiare, točte znova. Vystrihnite peniaze a žetóny.
cut: narezať
fold: ohnúť
cut_out: vyrezať
backing: Podklad
stops: Zarážky
shield: Clona
wheel: Koleso
money: Peniaze
tokens: Žetóny
calibration: Prispôsobenie vášmu rámiku
measure_help: Položte pôvodnú kartu lícom nahor tak, aby jedna tajnička stála rovno. Odmerajte každú dĺžku v milimetroch a zapíšte ju do šablóny na ďalšej strane. Zasuňte kartu do rámika a obkreslite ceruzkou niekoľko otvorených okienok, aby ste videli, kam vychádzajú.
measure_pitch: Rozstup zistíte tak, že odmeriate vzdialenosť od ľavého okraja prvého okienka po ľavý okraj posledného a vydelíte ju počtom krokov medzi nimi. Je to oveľa presnejšie než merať jeden krok.
fill_in: Šablóna vašej tabule
fill_in_help: 'Prepíšte to do súboru my-frame.yaml vedľa svojej sady a do sady napíšte „board: my-frame.yaml“. Používajte desatinnú bodku. Terajšie hodnoty sú vpravo. Potom kalibráciu vytvorte znova a jej kartu s mriežkou vyskúšajte v rámiku.'
grid_help: 'Každé políčko udáva svoj ľavý horný roh v mm: vodorovne a potom zvisle.'
target: Sútlač líca a rubu
target_front: Vytlačte tento list obojstranne, presne ako karty. Potom si prečítajte rub.
target_back: 'Držte list rovno proti svetlu, touto stranou k sebe. Pozrite, kam na oboch stupniciach padne krížik z líca: X vodorovne a Y zvisle. Hodnoty pripočítajte k posunu nižšie a vytvorte súbory s týmto súčtom.'
refeed: Skúška obojstrannej tlače
refeed_front: Vytlačte líca. Vráťte oba listy do tlačiarne ako jednu kôpku, bez prekladania, a zapamätajte si, ako ste ju otočili. Potom vytlačte ruby.
refeed_leaf: List {number}, {side}
refeed_top: Tento okraj je na oboch stranách hore
refeed_same_side: Ak sú oba výtlačky na jednej strane, kôpku pri vracaní obráťte.
refeed_upside_down: Ak šípky mieria k opačným okrajom, vložte kôpku druhým koncom napred.
refeed_order: Ak majú strany rôzne čísla, tlačte ruby v opačnom poradí.
refeed_done: Keď bude všetko správne, postupujte rovnako aj pri ostatných súboroch.
report: Autorská korektúra
report_spoils: Tento prehľad všetko prezradí. Sú v ňom všetky riešenia, preto ho hráčom neukazujte.
letter_frequencies: Výskyt písmen v percentách
this_set: táto sada
the_language: jazyk
categories: Kategórie
other_categories: Všetky ostatné
lengths: Dĺžka v písmenách
difficulty: Náročnosť
rating: 'Náročnosť {difficulty} · ťahov: {turns}'
worksheets: Pracovné listy
name: Meno
answer_key: Riešenia
pads: Bločky
called_help_no_buying: Každé použité písmeno prečiarknite. Samohlásky sú v krúžku.
kit_spin: Položte koleso na stôl. Postavte na jeho stred ceruzku prevlečenú cez spinku a do spinky frngnite. Ak zastane na čiare, točte znova.
look_up_accent: 'Vpisuje sa písmeno v zátvorke: „5({letter})“ znamená, že v okienku 5 je {letter}.'
look_up_marks_open: 'Čierna značka pod okienkom znamená, že skrýva niečo na hádanie. Šrafovaná znamená znak viditeľný od začiatku: také okienko hneď otvorte. Okienko bez značky nikdy neotvárajte.'
rule_players:
  one: Táto hra je pre {count} hráča alebo tím.
  few: Táto hra je pre {count} hráčov alebo tímy.
  other: Táto hra je pre {count} hráčov alebo tímov.
rule_alone: Hráte sami. Skúste, koľko dokážete vyhrať do konca {rounds}. kola.
rule_win: Vyhráva ten, kto má po {rounds}. kole v banku najviac peňazí. Pri zhode je víťazstvo spoločné.
rule_win_points: Vyhráva ten, kto má po {rounds}. kole najviac bodov. Pri zhode je víťazstvo spoločné.
rule_category: Na začiatku každého kola oznámte kategóriu.
rule_turn_no_buying: Vo svojom ťahu točíte alebo riešite tajničku. Hráte, kým o ťah neprídete.
rule_turn_once: 'Vo svojom ťahu točíte, kupujete samohlásku alebo riešite tajničku. Keď poviete písmeno, už v tom ťahu točiť nesmiete: kúpte samohlásku, riešte alebo prenechajte ťah.'
rule_turn_once_no_buying: 'Vo svojom ťahu točíte alebo riešite tajničku. Na ťah máte jedno písmeno: po ňom riešte alebo prenechajte ťah.'
rule_spin_points: Keď vytočíte číslo, povedzte spoluhlásku. Ak je v tajničke, jej okienka sa otvoria a za každé získate toľko bodov.
rule_spin_any: Keď vytočíte sumu, povedzte ľubovoľné písmeno, samohlásku či spoluhlásku. Ak je v tajničke, jeho okienka sa otvoria a za každé získate vytočenú sumu.
rule_spin_any_points: Keď vytočíte číslo, povedzte ľubovoľné písmeno, samohlásku či spoluhlásku. Ak je v tajničke, jeho okienka sa otvoria a za každé získate toľko bodov.
rule_vowel_points: Samohláska stojí {price} bez ohľadu na to, koľkokrát je v tajničke. Platí sa bodmi z tohto kola a nič nevynáša.
rule_miss: O ťah prídete, keď písmeno v tajničke nie je alebo už padlo, keď poviete zlé riešenie a keď vyprší čas.
rule_unbought: O ťah prídete aj vtedy, keď poviete nekúpenú samohlásku.
rule_lose_turn: Poľom „{lose_turn}“ sa váš ťah končí.
rule_bankrupt: Pole „{bankrupt}“ ukončí váš ťah a vezme vám všetko, čo ste v tomto kole získali.
rule_solve_points: Správnym riešením sa kolo končí. Kto tajničku vyriešil, nechá si svoje body z kola, najmenej {minimum}. Ostatní o tie svoje prídu.
rule_labels: 'Pole s nápisom platí ako jeho hodnota: {wedges}.'
rule_digits: Skryté sú aj číslice. Hádajú sa ako spoluhlásky.
rule_open: Písmená odkryté od začiatku sa rátajú ako použité.
table_jobs_points: Jeden zapisuje skóre. Moderátor každé písmeno vyhľadá, otvorí jeho okienka a prečiarkne ho. Obaja môžu aj hrať.
table_say: Skôr než začnete riešiť, ohláste to.
rule_schedule: 'Hrajte postupne tieto kolá, každé s ďalšou tajničkou:'
rule_start_toss_up: Víťaz posledného rozstrelu začína najbližšie kolo s točením. Inak začína ďalší hráč vľavo; úplne prvý raz točia všetci a začína ten s najvyššou sumou. Hrá sa smerom doľava.
wheel_round: Kolo s točením
toss_up: Rozstrel
rule_toss_up: Nikto netočí ani neháda písmená. Moderátor otvára každú sekundu jedno okienko a prestane, len čo niekto zaklope na stôl.
rule_toss_up_answer: Ten hráč má {solve} s na jednu odpoveď. Za správnu získa výhru tohto kola. Po zlej hráč z kola vypadáva a moderátor pokračuje. Keď všetci vypadnú alebo nikto nevie, nevyhráva nikto.
table_toss_up: Moderátor číta čísla okienok zo zoznamu „{orders}“, kde nie sú písmená. Bez rámika vpisuje nehrajúci moderátor písmená podľa svojho ťaháka.
toss_up_orders: Okienka na rozstrel
toss_up_help: Nájdite číslo tajničky a otvárajte jej okienka po jednom v tomto poradí.
hints: Pomôcky
speed_up: Rýchle kolo
rule_speed_up: Začínajúci hráč točí, kým nevytočí hodnotu; iné polia neplatia. Pripočítajte bonus uvedený pri tomto kole. Každá spoluhláska teraz vynáša tento súčet za každé okienko a nikto už netočí.
rule_speed_up_turn: Od začínajúceho hráča hovorí každý jedno písmeno. Samohláska nič nestojí a nič nevynáša. Ak je vaše písmeno nové a je v tajničke, máte {letter} s na jednu odpoveď. Môžete tiež odpovedať namiesto hádania písmena. Ak tajničku nevyriešite, hrá ďalší.
rule_speed_up_tokens: Žetóny sa nepoužívajú.
bonus_round: Finále
rule_bonus: Hráč s najvyšším súčtom hrá sám. Pri zhode hrá ten, kto je v tabuľke skóre prvý.
rule_bonus_open: 'Moderátor najprv odkryje tieto písmená: {letters}.'
rule_bonus_pick: 'Hráč povie ďalšie písmená, všetky naraz, a moderátor ich tiež odkryje. Spoluhlásky: {consonants}. Samohlásky: {vowels}.'
rule_bonus_answer: Hráč má {solve} s na ľubovoľný počet odpovedí. Za správnu získa výhru tohto kola.
table_bonus: Skôr než sa spustí čas, iný hráč si vyhľadá riešenie, aby mohol odpovede posúdiť.
