# Translated by a model, and not yet checked by a native speaker.
phrase: Fráza
puzzle: Tajnička
puzzle_number: Tajnička {number}
puzzles: Tajničky
sheet: Karta
sheet_number: Karta {number}
sheets: Karty
edition: Vydanie {edition}
front: líce
back: rub
one_sided_card: 'karta {number} z 2: vystrihnite a používajte samostatne'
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
look_up_letter: >-
  Písmeno nájdite na okraji strany a potom vyhľadajte číslo tajničky. „3× 4 17 22“ znamená,
  že písmeno je v tajničke trikrát, v okienkach 4, 17 a 22. Čítajte len tento riadok.
look_up_solution: >-
  Riešenie nájdete na strane s poslednou číslicou čísla tajničky. Ostatné tajničky z vašej
  karty sú na iných stranách.
look_up_marks: >-
  Čierna značka pod okienkom znamená písmeno. Šrafovaná znamená číslicu alebo interpunkciu:
  také okienko hneď otvorte. Okienko bez značky nikdy neotvárajte.
codes: Kódy kariet
codes_help: >-
  Pred hrou porovnajte kód na karte alebo tabuli s týmto zoznamom. Ak sa líšia, výtlačky pochádzajú
  z rôznych verzií tajničiek: vytlačte ich znova.
mask: Čítacie prúžky
mask_help: >-
  Vystrihnite každý prúžok aj jeho priezor. Posúvajte ho po strane, aby ste videli vždy len
  jeden riadok.
mask_back: Toto je rub čítacích prúžkov.
called_letters: Použité písmená
called_help: Každé použité písmeno prečiarknite. Samohlásky sú v krúžku a stoja {price}.
score_pad: Tabuľka skóre
player: Hráč
round: Kolo
round_number: Kolo {number}
total: Spolu
rules: Ako sa hrá
rule_goal: >-
  Za očíslovanými okienkami sa skrýva slovo alebo fráza a vy poznáte len kategóriu. Točte
  kolesom, hádajte písmená a snažte sa tajničku vyriešiť ako prví.
rule_aim: >-
  Hrajú dvaja alebo traja hráči. Vyhráva ten, kto má po {rounds}. kole najviac peňazí. Pri
  zhode je víťazstvo spoločné.
setting_up: Príprava
setup_money: 'Všetci začínajú od nuly. Papierové peniaze nie sú nutné: bankár môže sumy zapisovať.'
setup_tokens: Ako žetóny poslúžia mince alebo gombíky.
setup_frame: >-
  S rámikom: zasuňte kartu a nečítajte ju. Na štítku je číslo a kategória tajničky. Karta
  má štyri tajničky, na každé kolo jednu: na druhú ju otočte hore nohami, na tretiu ju obráťte
  na rub a na štvrtú opäť hore nohami.
setup_frame_one_sided: >-
  S rámikom: zasuňte kartu a nečítajte ju. Na štítku je číslo a kategória tajničky. V každom
  kole sa hrá jedna tajnička: na druhú otočte kartu hore nohami, na tretiu a štvrtú vezmite
  ďalšiu kartu.
setup_boards: >-
  Bez rámika: položte vytlačenú tabuľu tak, aby na ňu všetci videli, v každom kole novú. Očíslované
  políčka sú okienka: namiesto otvárania do nich vpisujte písmená.
rule_start: >-
  Každý raz zatočí a začína ten s najvyššou sumou; hráči s rovnakou sumou točia znova. Hrá
  sa v smere hodinových ručičiek. Nové kolo začína hráč vľavo od toho, kto začínal naposledy.
  Pred každým kolom prečítajte kategóriu.
a_turn: Váš ťah
rule_turn: >-
  Vo svojom ťahu točíte, kupujete samohlásku alebo riešite tajničku. Hráte, kým o ťah neprídete.
rule_spin: >-
  Keď vytočíte sumu, povedzte spoluhlásku. Ak je v tajničke, moderátor otvorí jej okienka
  a vy za každé získate vytočenú sumu.
rule_vowel: >-
  Samohláska stojí {price} bez ohľadu na to, koľkokrát je v tajničke. Platí sa peniazmi z
  tohto kola a nič nevynáša.
rule_clock: Na písmeno máte {letter} s a na riešenie {solve} s.
rule_lose: >-
  O ťah prídete, keď poviete písmeno, ktoré v tajničke nie je alebo už padlo, poviete samohlásku
  bez kúpenia, hádate zle, nestihnete čas alebo vytočíte pole „{lose_turn}“ či „{bankrupt}“.
  Pole „{bankrupt}“ vám vezme aj peniaze z tohto kola.
rule_token: >-
  Pole „{free_spin}“ vám dá žetón, ak nejaký zostal (spolu: {tokens}), a hráte ďalej. Vždy,
  keď prídete o ťah, môžete žetón odovzdať a točiť znova.
rule_no_tokens: V tejto hre žetóny nie sú. Po poli „{free_spin}“ jednoducho hráte ďalej.
rule_token_saves: Žetón vám vráti peniaze práve stratené na poli „{bankrupt}“.
rule_token_saves_not: Žetón nevracia peniaze stratené na poli „{bankrupt}“.
rule_tokens_kept: Žetóny si nechávate do ďalších kôl.
rule_tokens_returned: Po každom kole sa žetóny vracajú do škatule.
an_example: Príklad
example_spin: >-
  Eva vytočí {amount} a povie {consonant}. Moderátor vyhľadá {consonant} pri tejto tajničke,
  zistí, že je v nej dvakrát, a otvorí obe okienka. Eva má teraz {total}.
example_vowel: >-
  Eva si kúpi samohlásku {vowel} za {price} a zostane jej {rest}. V tajničke je raz, takže
  Eva hrá ďalej.
example_miss: Eva znova zatočí a povie písmeno, ktoré v tajničke nie je, takže hrá ďalší hráč.
example_pass: Eva riešenie ešte nepozná a prenechá ťah, takže hrá ďalší hráč.
the_end: Riešenie a víťazstvo
rule_check_answer: >-
  Ak chcete tajničku vyriešiť, povedzte ju celú nahlas. Moderátor potichu vyhľadá chýbajúce
  písmená jedno po druhom a skončí pri prvom, ktoré nesedí. Riešenie tak nikto neuvidí a zlý
  tip vás stojí len ťah.
rule_solve: >-
  Správnym riešením sa kolo končí. Kto tajničku vyriešil, nechá si výhru z tohto kola (najmenej
  {minimum}) a zapíše ju do tabuľky skóre. Ostatní svoje peniaze z kola vrátia.
rule_give_up: Keď si nikto nevie rady, kolo vzdajte. Nikto nič nezíska.
rule_end: Hra sa končí po {rounds}. kole. Spočítajte výhry každého hráča a určte víťaza.
rule_wheel: '{rounds}: koleso s poľami od {least} do {most}.'
round_onwards: Od {round}. kola
table_covers: Skôr než kartu vložíte alebo otočíte, zatvorte všetky okienka.
table_jobs: >-
  Zvoľte moderátora a bankára; obaja môžu aj hrať. Moderátor každé písmeno vyhľadá, otvorí
  jeho okienka a prečiarkne ho v časti „Použité písmená“. Bankár počas kola vypláca peniaze
  a po ňom ich vyberie od tých, ktorí tajničku nevyriešili.
table_say_so: Skôr než odovzdáte žetón alebo začnete riešiť, ohláste to.
table_host: Moderátor, ktorý nehrá, môže odpoveď jednoducho overiť v časti „Riešenia“.
bankrupt: Bankrot
lose_turn: Strata ťahu
prize: Cena
free_spin: Ťah navyše
boards: Tabule
host_cards: Ťaháky moderátora
kit: Vyrobte si hru
kit_needs: >-
  Potrebujete odlamovací nôž, oceľové pravítko, rezaciu podložku, lepidlo, lepiacu gumu, ceruzku
  a kancelársku spinku. Nôž patrí len dospelým.
kit_paper: >-
  Tlačte jednostranne, v skutočnej veľkosti. Strany {first}–{last} na kartón aspoň 160 g/m²,
  ostatné na obyčajný papier.
kit_work: 'Počet klapiek v rámiku: {flaps}, počet rezov: {cuts}. Zaberie to asi {minutes} min.'
frame: Rámik
kit_cut: >-
  Stranu s rámikom neorezávajte. Vyrežte výrez hore, biely štítok a všetky biele štrbiny.
  Potom prerežte plné čiary každej číslovanej klapky, ale nie prerušovanú čiaru nad ňou.
kit_fold: >-
  Každú prerušovanú čiaru prejdite chrbtom noža. Štrbina je na prst: klapku odtiaľ nadvihnite
  a ohnite ju úplne dozadu.
kit_stops: >-
  Vyrežte výrez v podklade. Vyrežte zarážky a zlepte ich po dve. Dve dvojice prilepte tesne
  k ľavému okraju tmavej plochy, dve k pravému a dve k spodnému.
kit_glue: >-
  Lepidlo naneste len na zarážky a položte na ne rámik tak, aby lícoval s podkladom. Vznikne
  vrecko otvorené zhora.
kit_load: >-
  Vyrežte clonu. Položte ju na kartu bez toho, aby ste kartu čítali, zasuňte obe do vrecka,
  potom clonu chyťte vo výreze a vytiahnite. Skôr než kartu otočíte, zasuňte clonu späť.
kit_shut: >-
  Po každom kole otvorené klapky znova zatvorte. Prichyťte ich kúskom lepiacej gumy cez bočný
  rez.
kit_wheel: >-
  Položte koleso na stôl. Postavte na jeho stred ceruzku prevlečenú cez spinku a do spinky
  frngnite. Ak zastane na čiare, točte znova. Vystrihnite peniaze a žetóny.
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
measure_help: >-
  Položte pôvodnú kartu lícom nahor tak, aby jedna tajnička stála rovno. Odmerajte každú dĺžku
  v milimetroch a zapíšte ju do šablóny na ďalšej strane. Zasuňte kartu do rámika a obkreslite
  ceruzkou niekoľko otvorených okienok, aby ste videli, kam vychádzajú.
measure_pitch: >-
  Rozstup zistíte tak, že odmeriate vzdialenosť od ľavého okraja prvého okienka po ľavý okraj
  posledného a vydelíte ju počtom krokov medzi nimi. Je to oveľa presnejšie než merať jeden
  krok.
fill_in: Šablóna vašej tabule
fill_in_help: >-
  Prepíšte to do súboru my-frame.yaml vedľa svojej sady a do sady napíšte „board: my-frame.yaml“.
  Používajte desatinnú bodku. Terajšie hodnoty sú vpravo. Potom tieto strany vytvorte znova
  a kartu s mriežkou vyskúšajte v rámiku.
grid_help: 'Každé políčko udáva svoj ľavý horný roh v mm: vodorovne a potom zvisle.'
target: Skúška zarovnania líca a rubu
target_front: >-
  Vytlačte túto a ďalšiu stranu na jeden hárok, presne ako karty s tajničkami. Potom si prečítajte
  rub.
target_back: >-
  Držte list rovno proti svetlu, touto stranou k sebe. Pozrite, kam na oboch stupniciach padne
  krížik z líca: X vodorovne a Y zvisle. Hodnoty pripočítajte k posunu nižšie a vytvorte súbory
  s týmto súčtom.
refeed: Skúška obojstrannej tlače
refeed_front: >-
  Vytlačte líca. Vráťte oba listy do tlačiarne ako jednu kôpku, bez prekladania, a zapamätajte
  si, ako ste ju otočili. Potom vytlačte ruby.
refeed_leaf: List {number}, {side}
refeed_top: Tento okraj je na oboch stranách hore
refeed_same_side: Ak sú oba výtlačky na jednej strane, kôpku pri vracaní obráťte.
refeed_upside_down: Ak šípky mieria k opačným okrajom, vložte kôpku druhým koncom napred.
refeed_order: Ak majú strany rôzne čísla, tlačte ruby v opačnom poradí.
refeed_done: Keď bude všetko správne, postupujte rovnako aj pri ostatných súboroch.
report: Prehľad riešení
report_spoils: V tomto prehľade sú všetky riešenia, preto ho hráčom neukazujte.
letter_frequencies: Výskyt písmen v percentách
this_set: táto sada
the_language: jazyk
categories: Kategórie
other_categories: Všetky ostatné
lengths: Dĺžka v písmenách
difficulty: Náročnosť
rating: 'Náročnosť {difficulty} · ťahov: {turns}'
warning_giveaway: táto tajnička je priľahká
warning_slog: táto tajnička je priťažká
warning_lopsided_sheet: táto tajnička je oveľa ťažšia než iná na tej istej karte
warning_uneven_sheets: niektoré karty sú oveľa ťažšie než iné
warning_short_sheet: posledná karta má menej než štyri tajničky
warning_no_word_list: pravopis sa neskontroloval, pre tento jazyk chýba slovník
warning_low_contrast: v niektorých farbách motívu je text zle čitateľný
warning_not_utf8: súbor nie je uložený ako UTF-8, preto skontrolujte písmená s diakritikou
worksheets: Pracovné listy
name: Meno
answer_key: Riešenia
pads: Bločky
called_help_no_buying: Každé použité písmeno prečiarknite. Samohlásky sú v krúžku.
kit_spin: >-
  Položte koleso na stôl. Postavte na jeho stred ceruzku prevlečenú cez spinku a do spinky
  frngnite. Ak zastane na čiare, točte znova.
look_up_accent: 'Vpisuje sa písmeno v zátvorke: „5({letter})“ znamená, že v okienku 5 je {letter}.'
look_up_marks_open: >-
  Čierna značka pod okienkom znamená, že skrýva niečo na hádanie. Šrafovaná znamená znak viditeľný
  od začiatku: také okienko hneď otvorte. Okienko bez značky nikdy neotvárajte.
rule_players:
  one: Táto hra je pre {count} hráča alebo tím.
  few: Táto hra je pre {count} hráčov alebo tímy.
  other: Táto hra je pre {count} hráčov alebo tímov.
rule_alone: Hráte sami. Skúste, koľko dokážete vyhrať do konca {rounds}. kola.
rule_win: Vyhráva ten, kto má po {rounds}. kole najviac peňazí. Pri zhode je víťazstvo spoločné.
rule_win_points: >-
  Vyhráva ten, kto má po {rounds}. kole najviac bodov. Pri zhode je víťazstvo spoločné.
rule_category: Na začiatku každého kola oznámte kategóriu.
rule_turn_no_buying: Vo svojom ťahu točíte alebo riešite tajničku. Hráte, kým o ťah neprídete.
rule_turn_once: >-
  Vo svojom ťahu točíte, kupujete samohlásku alebo riešite tajničku. Keď poviete písmeno,
  už v tom ťahu točiť nesmiete: kúpte samohlásku, riešte alebo prenechajte ťah.
rule_turn_once_no_buying: >-
  Vo svojom ťahu točíte alebo riešite tajničku. Na ťah máte jedno písmeno: po ňom riešte alebo
  prenechajte ťah.
rule_spin_points: >-
  Keď vytočíte číslo, povedzte spoluhlásku. Ak je v tajničke, jej okienka sa otvoria a za
  každé získate toľko bodov.
rule_spin_any: >-
  Keď vytočíte sumu, povedzte ľubovoľné písmeno, samohlásku či spoluhlásku. Ak je v tajničke,
  jeho okienka sa otvoria a za každé získate vytočenú sumu.
rule_spin_any_points: >-
  Keď vytočíte číslo, povedzte ľubovoľné písmeno, samohlásku či spoluhlásku. Ak je v tajničke,
  jeho okienka sa otvoria a za každé získate toľko bodov.
rule_vowel_points: >-
  Samohláska stojí {price} bez ohľadu na to, koľkokrát je v tajničke. Platí sa bodmi z tohto
  kola a nič nevynáša.
rule_miss: >-
  O ťah prídete, keď písmeno v tajničke nie je alebo už padlo, keď poviete zlé riešenie a
  keď vyprší čas.
rule_unbought: O ťah prídete aj vtedy, keď poviete nekúpenú samohlásku.
rule_lose_turn: Keď vytočíte pole „{lose_turn}“, hrá ďalší hráč.
rule_bankrupt: Pole „{bankrupt}“ ukončí váš ťah a vezme vám všetko, čo ste v tomto kole získali.
rule_solve_points: >-
  Správnym riešením sa kolo končí. Kto tajničku vyriešil, nechá si svoje body z kola, najmenej
  {minimum}. Ostatní o tie svoje prídu.
rule_labels: 'Pole s nápisom platí ako jeho hodnota: {wedges}.'
rule_digits: Skryté sú aj číslice. Hádajú sa ako spoluhlásky.
rule_open: Písmená odkryté od začiatku sa rátajú ako použité.
before_and_after: Pred a po
rule_before_and_after: V kategórii „{category}“ je koniec jedného výrazu začiatkom druhého.
before_and_after_example: Napríklad ZLATÁ RYBKA a RYBKA V AKVÁRIU dajú ZLATÁ RYBKA V AKVÁRIU.
table_jobs_points: >-
  Zvoľte moderátora a zapisovateľa skóre; obaja môžu aj hrať. Moderátor každé písmeno vyhľadá,
  otvorí jeho okienka a prečiarkne ho v časti „Použité písmená“.
table_say: Skôr než začnete riešiť, ohláste to.
rule_schedule: 'Hrajte postupne tieto kolá, každé s ďalšou tajničkou:'
rule_start_toss_up: >-
  Víťaz posledného rozstrelu začína najbližšie kolo s točením. Inak začína hráč vľavo od toho,
  kto začínal naposledy. Prvý raz točia všetci a začína ten s najvyššou sumou. Hrá sa v smere
  hodinových ručičiek.
wheel_round: Kolo s točením
toss_up: Rozstrel
rule_toss_up: >-
  Nikto netočí ani neháda písmená. Moderátor otvára každú sekundu jedno okienko a prestane,
  len čo niekto zaklope na stôl.
rule_toss_up_answer: >-
  Ten hráč má {solve} s na jednu odpoveď. Za správnu získa výhru tohto kola. Po zlej hráč
  z kola vypadáva a moderátor pokračuje. Keď všetci vypadnú alebo nikto nevie, nevyhráva nikto.
table_toss_up: >-
  Moderátor číta čísla okienok zo zoznamu „{orders}“, kde nie sú písmená. Bez rámika vpisuje
  nehrajúci moderátor písmená podľa svojho ťaháka.
toss_up_orders: Okienka na rozstrel
toss_up_help: Nájdite číslo tajničky a otvárajte jej okienka po jednom v tomto poradí.
hints: Pomôcky
speed_up: Rýchle kolo
rule_speed_up: >-
  Začínajúci hráč točí, kým nevytočí hodnotu; iné polia neplatia. Pripočítajte bonus uvedený
  pri tomto kole. Každá spoluhláska teraz vynáša tento súčet za každé okienko a nikto už netočí.
rule_speed_up_turn: >-
  Od začínajúceho hráča hovorí každý jedno písmeno. Samohláska nič nestojí a nič nevynáša.
  Ak je vaše písmeno nové a je v tajničke, máte {letter} s na jednu odpoveď. Môžete tiež odpovedať
  namiesto hádania písmena. Ak tajničku nevyriešite, hrá ďalší.
rule_speed_up_tokens: Žetóny sa nepoužívajú.
race: Preteky
rule_goal_race: >-
  Slovo alebo fráza sú skryté a vy poznáte len kategóriu. Písmená sa objavujú postupne a všetci
  hádajú naraz. Čím skôr uhádnete, tým viac získate.
table_jobs_race: Zvoľte moderátora, ktorý nehrá. Každému hráčovi alebo tímu dajte papier a ceruzku.
rule_race: >-
  Nikto netočí ani neháda písmená. Moderátor otvára okienka po jednom a po každom chvíľu počká.
rule_race_answer: >-
  Keď riešenie poznáte, napíšte ho a ukážte len moderátorovi, ktorý ho overí v časti „Riešenia“.
  Po zlej odpovedi počkajte s novým pokusom na ďalšie písmeno.
rule_race_score: >-
  Za správnu odpoveď získate {amount} za každé ešte skryté písmeno, najmenej však {amount}.
rule_race_scores: >-
  Za správnu odpoveď získate sumu pretekov za každé ešte skryté písmeno, najmenej však raz.
rule_race_end: Preteky sa končia, keď všetci uhádnu alebo keď to zvyšní vzdajú.
quick_race: >-
  Nikto netočí. Vyhľadávajte písmená z prúžka zľava doprava a vypĺňajte políčka po jednom.
  Keď poznáte riešenie, tajne si ho zapíšte aj s počtom prázdnych políčok.
window_orders: Poradie okienok
rule_prize: >-
  Keď vytočíte pole „{prize}“, získate natrvalo ďalšiu cenu, ak nejaká zostala, a hráte ďalej.
rule_prizes: 'Ceny sa do skóre nerátajú. Vyhrávajú sa v tomto poradí: {prizes}.'
rule_no_prizes: Keď vytočíte pole „{prize}“, hráte ďalej.
rule_solve_all_bank: >-
  Správnym riešením sa kolo končí. Každý si nechá, čo v ňom získal, a kto tajničku vyriešil,
  dostane navyše {minimum}.
rule_give_up_all_bank: Keď si nikto nevie rady, kolo vzdajte. Každý si nechá, čo v ňom získal.
quick_solved_all_bank: >-
  Skóre z kola zostáva všetkým, a kto tajničku vyriešil, dostane navyše {minimum}. Ďalšie
  kolo začína hráč vľavo od toho, kto začínal toto.
quick_solved_alone_all_bank: >-
  Keď tajničku vyriešite, skóre z kola vám zostane a dostanete navyše {minimum}.
quick_no_lives_all_bank: >-
  Keď sa vám minú životy, skóre z kola vám zostane. Riešenie zistíte vyhľadaním zvyšných písmen.
rule_start_first: >-
  Začína prvý hráč alebo tím v tabuľke skóre a hrá sa v smere hodinových ručičiek. Každé nové
  kolo začína ďalší v poradí. Pred každým kolom prečítajte kategóriu.
rule_start_first_toss_up: >-
  Víťaz posledného rozstrelu začína najbližšie kolo s točením. Inak začína hráč vľavo od toho,
  kto začínal naposledy, a prvý raz prvý v zozname. Hrá sa v smere hodinových ručičiek.
quick_start_first: Začína prvý v zozname, potom vždy hráč po ľavici.
rule_win_repeat: >-
  Vyhráva ten, kto má po poslednej tajničke najvyššie skóre. Pri zhode je víťazstvo spoločné.
rule_end_repeat: Hrajte jedno kolo na každú tajničku alebo kým máte čas. Potom spočítajte skóre.
rule_schedule_repeat: >-
  Hrajte postupne tieto kolá, každé s ďalšou tajničkou, a potom znova od začiatku:
bonus_round: Finále
rule_bonus: Hráč s najvyšším súčtom hrá sám. Pri zhode hrá ten, kto je v tabuľke skóre prvý.
rule_bonus_open: 'Moderátor najprv odkryje tieto písmená: {letters}.'
rule_bonus_pick: >-
  Hráč povie ďalšie písmená, všetky naraz, a moderátor ich tiež odkryje. Spoluhlásky: {consonants}.
  Samohlásky: {vowels}.
rule_bonus_answer: Hráč má {solve} s na ľubovoľný počet odpovedí. Za správnu získa výhru tohto kola.
table_bonus: Skôr než sa spustí čas, iný hráč si vyhľadá riešenie, aby mohol odpovede posúdiť.
lookup: Vyhľadávacia strana
lookup_title: Ako vyhľadať písmeno
lookup_step_strip: >-
  Príklad: poviete {letter}. Nájdite ho na prúžku pod tajničkou a prečiarknite. Jeho kľúč
  je {number}.
lookup_step_table: >-
  Nájdite {number} v tabuľke. Pomlčka, ako pri {other}, znamená, že písmeno v tajničke nie
  je.
lookup_step_board: >-
  Pri kľúči {number} je {first} a {second}, takže {letter} je v tajničke dvakrát. Vpíšte ho
  do políčok {first} a {second}.
lookup_frame: Ak hráte s rámikom, otvorte okienka s týmito číslami.
lookup_accent: 'V zátvorke je diakritika: „5(´)“ znamená, že písmeno v políčku 5 má nad sebou ´.'
lookup_check_title: Ako overiť odpoveď
lookup_check: >-
  Povedzte riešenie nahlas a potom si ho sami potichu overte. Zadarmo vyhľadajte chýbajúce
  písmená v poradí políčok a nič neprečiarkujte. Skončite pri prvom, ktoré nie je presne tam,
  kde má byť: odpoveď je zlá a hrá ďalší hráč. Ak sedia všetky, tajnička je vyriešená.
lookup_toss_up: >-
  V rozstrele vyhľadávajte písmená z prúžka zľava doprava a vypĺňajte políčka po jednom. V
  rámiku otvárajte označené okienka v ľubovoľnom poradí.
hints_upside_down: Pomôcky (otočte stranu hore nohami)
quick: Rýchla hra
quick_aim: Cieľ hry
quick_goal: >-
  Tajnička je skryté slovo alebo fráza, v každom políčku jedno písmeno. Napovie vám kategória.
  Striedajte sa v hádaní písmen a vyriešte tajničku ako prví.
quick_goal_alone: >-
  Tajnička je skryté slovo alebo fráza, v každom políčku jedno písmeno. Napovie vám kategória.
  Hádajte písmená a vyriešte tajničku, skôr než sa vám minú životy.
quick_pages: >-
  Rozložte si túto stranu, stranu s tajničkami a jej tabuľku kľúčov. Na žiadnej nevidno riešenie.
quick_spinner: >-
  Točí sa tak, že ceruzkou pridržíte spinku v strede kolesa a frngnete do nej. Ak zastane
  na čiare, točte znova.
quick_rings: >-
  V prvom kole s točením platí vonkajší kruh, v každom ďalšom ten o jeden bližšie k stredu.
quick_first_wheel: Toto koleso platí vo všetkých kolách.
quick_names: Napíšte svoje mená do tabuľky skóre dole na strane.
quick_order: V každom kole sa hrá ďalšia tajnička.
quick_start: >-
  Každý raz zatočí. Začína ten s najvyššou sumou (pri zhode točte znova), potom hráč po ľavici.
quick_start_toss_up: >-
  Víťaz rozstrelu začína ďalšie kolo s točením. Ak ešte nikto nezačínal ani nevyhral, začína,
  kto vytočí najviac. Potom hrá hráč po ľavici.
quick_choose: 'Vyberte si jednu možnosť alebo prenechajte ťah:'
quick_choose_alone: 'Vyberte si jednu možnosť:'
quick_spin: >-
  Zatočte a povedzte spoluhlásku. Vyhľadajte ju v tabuľke a vpíšte. Za každé vyplnené políčko
  si k skóre kola prirátajte vytočenú sumu.
quick_spin_any: >-
  Zatočte a povedzte ľubovoľné písmeno. Vyhľadajte ho v tabuľke a vpíšte. Za každé vyplnené
  políčko si k skóre kola prirátajte vytočené číslo.
quick_vowel: >-
  Kúpte samohlásku (písmeno v krúžku), ak máte v tomto kole {price}. Odrátajte si {price}
  a písmeno vyhľadajte. Nič zaň nezískate.
quick_solve: 'Riešte: povedzte celú tajničku a overte ju podľa návodu na strane s tabuľkou.'
quick_go_on: Ak je písmeno v tajničke, vyberáte znova.
quick_once: >-
  Ak je písmeno v tajničke, môžete kúpiť samohlásku, riešiť alebo prenechať ťah, ale už netočíte.
quick_once_no_buying: Ak je písmeno v tajničke, môžete riešiť alebo prenechať ťah, ale už netočíte.
quick_miss: Ťah sa končí, keď písmeno v tajničke nie je či už padlo alebo keď odpoviete zle.
quick_miss_alone: >-
  Škrtnite si život, keď písmeno v tajničke nie je či už padlo alebo keď odpoviete zle.
quick_lose_turn: Ťah sa končí aj na poli „{lose_turn}“.
quick_lose_turn_alone: Život stojí aj pole „{lose_turn}“.
quick_bankrupt: Pole „{bankrupt}“ ukončí ťah a vynuluje vaše skóre v kole.
quick_bankrupt_alone: Pole „{bankrupt}“ stojí život a vynuluje skóre v kole.
quick_token: >-
  „{free_spin}“: nakreslite si k menu hviezdičku a vyberajte znova. Namiesto straty ťahu ju
  môžete škrtnúť a znova točiť.
quick_token_alone: >-
  „{free_spin}“: nakreslite si hviezdičku a vyberajte znova. Môžete ju škrtnúť namiesto života
  a znova točiť.
quick_token_saves: Hviezdička chráni skóre aj pred poľom „{bankrupt}“.
quick_token_saves_not: Hviezdička nevracia, čo vám vzalo pole „{bankrupt}“.
quick_tokens_returned: Hviezdičky platia len do konca kola.
quick_example: >-
  Eva vytočí {amount} a povie {consonant}. Tabuľka udáva dve políčka, takže Eva má {total}.
quick_example_alone: Eva znova zatočí, povie písmeno, ktoré v tajničke nie je, a škrtne si život.
quick_toss_up: >-
  Nikto netočí. Vyhľadávajte písmená z prúžka zľava a vypĺňajte políčka po jednom. Kto chce
  odpovedať, zaklope na stôl. Správna odpoveď vyhráva, po zlej z kola vypadávate.
quick_speed_up: >-
  Začínajúci hráč točí, kým nepadne suma, a priráta bonus z tabuľky skóre. Striedajte sa po
  jednom písmene. Spoluhláska vynáša tento súčet za každé políčko; samohlásky sú zadarmo.
  Po zásahu smiete raz odpovedať.
quick_bonus: Kto vedie, hrá sám.
quick_bonus_open: Najprv vpíšte {letters}.
quick_bonus_pick: 'Potom zvoľte ďalšie písmená (spoluhlásky: {consonants}, samohlásky: {vowels}).'
quick_bonus_answer: Na ľubovoľný počet odpovedí máte {solve} s, potom ich overte. Správna vyhráva.
quick_solved: >-
  Kto tajničku vyrieši, nechá si skóre z kola; ak má menej než {minimum}, zapíše si {minimum}.
  Ostatní si svoje škrtnú. Ďalšie kolo začína hráč vľavo od toho, kto začínal toto.
quick_solved_alone: >-
  Keď tajničku vyriešite, skóre z kola vám zostane; ak máte menej než {minimum}, zapíšte si
  {minimum}.
quick_no_lives: >-
  Keď sa vám minú životy, skóre z kola prepadá. Riešenie zistíte vyhľadaním zvyšných písmen.
quick_end: Po {rounds}. kole spočítajte skóre. Najvyšší súčet vyhráva.
quick_end_alone: Po {rounds}. kole spočítajte skóre. Prekonáte ho v ďalšej hre?
quick_game: Hra
quick_lives: Životy
quick_table: Tabuľka kľúčov
quick_table_help: >-
  Pod každou tajničkou je prúžok s písmenami a každé písmeno má číslo: svoj kľúč. V tabuľke
  nižšie sú kľúče všetkých tajničiek pomiešané, takže vám ostatné riadky nič neprezradia.
word_bank: Vyberajte z týchto riešení
codebreakers: Šifry
code_help: >-
  Na tejto strane znamená rovnaké číslo vždy rovnaké písmeno. Začnite tajničkou {puzzle}.
  Každé odhalené písmeno vpíšte do tabuľky a do všetkých políčok s jeho číslom.
code_accents: Diakritika číslo písmena nemení.
code_digits: Niektoré čísla znamenajú číslice.
code_of_page: 'Strana {page}: {code}'
