# Translated by a model, and not yet checked by a native speaker.
phrase: Kifejezés
puzzle: Rejtvény
puzzle_number: '{number}. rejtvény'
puzzles: Rejtvények
sheet: Lap
sheet_number: '{number}. lap'
sheets: Lapok
edition: 'Kiadás: {edition}'
front: előlap
back: hátlap
one_sided_card: '{number}. kártya a 2-ből: vágd ki, és használd külön'
no_puzzle: Itt nincs rejtvény
ruler: 100 mm valós méretben
default_title: Pörgess és fejts!
booklet: Szabályok, betűtáblázatok és megfejtések
charts: Betűtáblázatok
chart_key: rejtvény · hányszor · ablakok
absent: nincs
solutions: Megfejtések
ending_in: 'Utolsó számjegy: {digit}'
looking_up: Így keress a füzetben
look_up_letter: >-
  Keresd meg a betűt az oldal szélén, majd a rejtvény számát. A „3× 4 17 22” azt jelenti,
  hogy a betű háromszor szerepel: a 4., a 17. és a 22. ablakban. Csak azt a sort olvasd el.
look_up_solution: >-
  A megfejtéshez lapozz a rejtvény számának utolsó számjegyéhez tartozó oldalra. A lapod többi
  rejtvénye más oldalakon van.
look_up_marks: >-
  Az ablak alatti fekete jel azt jelenti, hogy betűt rejt. A vonalkázott jel számjegyet vagy
  írásjelet jelöl: azt az ablakot azonnal nyisd ki. Jel nélküli ablakot soha ne nyiss ki.
codes: Lapkódok
codes_help: >-
  Játék előtt vesd össze a lapon vagy a táblán lévő kódot ezzel a listával. Ha eltérnek, a
  rejtvények más-más változatából készültek: nyomtasd ki őket újra.
mask: Olvasócsíkok
mask_help: >-
  Vágd ki a csíkokat és a réseiket. Csúsztasd végig az oldalon, így egyszerre csak egy sort
  látsz.
mask_back: Ez az olvasócsíkok hátoldala.
called_letters: Elhangzott betűk
called_help: Húzz ki minden elhangzott betűt. A magánhangzók be vannak karikázva, az áruk {price}.
score_pad: Pontozólap
player: Játékos
round: Forduló
round_number: '{number}. forduló'
total: Összesen
rules: A játék menete
rule_goal: >-
  A számozott ablakok mögött egy szó vagy kifejezés rejtőzik, amelynek csak a kategóriáját
  ismered. Pörgess, mondj betűket, és próbáld elsőként kimondani a megfejtést.
rule_aim: >-
  Ketten vagy hárman játszhatnak. Az nyer, aki {rounds} forduló alatt a legtöbb pénzt gyűjti.
  Egyenlőség esetén a győzelem közös.
setting_up: Előkészületek
setup_money: 'Mindenki nulláról indul. Játékpénz nem szükséges: a bankár papíron is számolhat.'
setup_tokens: Zsetonnak érme vagy gomb is jó.
setup_frame: >-
  Kerettel: csúsztass be egy lapot, de ne olvasd el. A címkén a rejtvény száma és kategóriája
  látszik. Egy lapon négy rejtvény van, fordulónként egy: a másodikhoz fordítsd fejjel lefelé,
  a harmadikhoz a másik oldalára, a negyedikhez ismét fejjel lefelé.
setup_frame_one_sided: >-
  Kerettel: csúsztass be egy kártyát, de ne olvasd el. A címkén a rejtvény száma és kategóriája
  látszik. Fordulónként egy rejtvény kell: a másodikhoz fordítsd a kártyát fejjel lefelé,
  a harmadikhoz és a negyedikhez vedd a következő kártyát.
setup_boards: >-
  Keret nélkül: tegyél ki egy nyomtatott táblát jól látható helyre, minden fordulóban újat.
  A számozott négyzetek az ablakok: úgy nyitod ki őket, hogy beírod a betűt.
rule_start: >-
  Mindenki pörget egyet, és a legnagyobb összeg kezd; egyenlőségnél az érintettek újra pörgetnek.
  A játék az óramutató járása szerint halad. Az új fordulót az előző kezdő bal oldali szomszédja
  kezdi. Minden forduló előtt olvassátok fel a kategóriát.
a_turn: Amikor te jössz
rule_turn: >-
  Ha te jössz, pörgess, vegyél magánhangzót, vagy fejtsd meg a rejtvényt. Addig folytathatod,
  amíg el nem veszíted a kört.
rule_spin: >-
  Ha a kerék összegen áll meg, mondj egy mássalhangzót. Ha szerepel a rejtvényben, a játékvezető
  kinyitja az ablakait, és mindegyikért megkapod az összeget.
rule_vowel: >-
  Egy magánhangzó ára {price}, akárhányszor szerepel. A fordulóban gyűjtött pénzedből fizetsz,
  és nyeremény nem jár érte.
rule_clock: Egy betűre {letter}, a megfejtésre {solve} másodperced van.
rule_lose: >-
  Elveszíted a kört, ha a betű nem szerepel vagy már elhangzott, ha vásárlás nélkül mondasz
  magánhangzót, ha rosszul tippelsz, ha lejár az idő, vagy ha „{lose_turn}” vagy „{bankrupt}”
  mezőt pörgetsz. „{bankrupt}” esetén a fordulóban gyűjtött pénzed is elvész.
rule_token: >-
  „{free_spin}” esetén zsetont kapsz (összesen {tokens} van), és folytathatod. Ha elveszíted
  a kört, beadhatsz egy zsetont, és újra pörgethetsz.
rule_no_tokens: Ebben a játékban nincs zseton. „{free_spin}” után egyszerűen folytatod.
rule_token_saves: A zseton visszaadja a pénzt, amelyet „{bankrupt}” miatt épp elvesztettél.
rule_token_saves_not: A zseton nem adja vissza a pénzt, amelyet „{bankrupt}” miatt elvesztettél.
rule_tokens_kept: A zsetonok a következő fordulókra is megmaradnak.
rule_tokens_returned: A zsetonokat minden forduló után vissza kell adni.
an_example: Példa
example_spin: >-
  Anna pörget ({amount}), a betűje {consonant}. A játékvezető kikeresi ennél a rejtvénynél:
  {consonant} kétszer szerepel, ezért kinyitja mindkét ablakot. Anna egyenlege most {total}.
example_vowel: >-
  Anna vesz egy {vowel} betűt (ára {price}), így {rest} marad neki. A betű egyszer szerepel,
  ezért folytathatja.
example_miss: >-
  Anna újra pörget, de olyan betűt mond, amely nincs a rejtvényben, ezért a következő játékos
  jön.
example_pass: Anna még nem tudja a megfejtést, és passzol, ezért a következő játékos jön.
the_end: Megfejtés és győzelem
rule_check_answer: >-
  Ha tudod a megfejtést, mondd ki hangosan az egészet. A játékvezető némán, egyenként kikeresi
  a hiányzó betűket, és megáll az elsőnél, amely nem ott van, ahol mondtad. Így senki sem
  látja a megfejtést, és a rossz tippel csak a körödet veszíted el.
rule_solve: >-
  A helyes megfejtés lezárja a fordulót. A megfejtő megtartja a fordulóban gyűjtött pénzét
  (ez legalább {minimum}), és felírja a pontozólapra. A többiek visszaadják a magukét.
rule_give_up: Ha mindenki elakadt, adjátok fel a fordulót. Ilyenkor senki sem kap semmit.
rule_end: >-
  A játék {rounds} fordulóig tart. Adjátok össze, ki mennyit tartott meg, és kiderül a győztes.
rule_wheel: '{rounds}: a keréken legalább {least}, legfeljebb {most}.'
round_onwards: '{round}. fordulótól'
table_covers: Csukj be minden ablakot, mielőtt beteszel vagy megfordítasz egy lapot.
table_jobs: >-
  Válasszatok játékvezetőt és bankárt; ők is játszhatnak. A játékvezető kikeresi a betűt,
  kinyitja az ablakait, és kihúzza az „Elhangzott betűk” közül. A bankár a forduló közben
  fizet, a végén pedig visszaveszi a pénzt azoktól, akik nem fejtették meg a rejtvényt.
table_say_so: Szólj, mielőtt zsetont adsz be, és mielőtt fejtesz.
table_host: Ha a játékvezető nem játszik, egyszerűen ellenőrizheti a választ a „Megfejtések” között.
bankrupt: Csőd
lose_turn: Kimaradsz
prize: Ajándék
free_spin: Újrapörgetés
boards: Táblák
host_cards: Játékvezetői kártyák
kit: Készítsd el a játékot
kit_needs: >-
  Kell hozzá sniccer, acélvonalzó, vágóalátét, ragasztó, gyurmaragasztó, ceruza és egy gemkapocs.
  A kést csak felnőtt használja.
kit_paper: >-
  Nyomtass egyoldalasan, valós méretben. Legalább 160 g/m²-es karton kell ezekhez az oldalakhoz:
  {first}–{last}. A többihez jó a sima papír.
kit_work: A kereten {flaps} ablak van, ez {cuts} vágás. Szánj rá körülbelül {minutes} percet.
frame: Keret
kit_cut: >-
  A keretet ne vágd körbe. Vágd ki a felső bevágást, a fehér címkét és az összes fehér rést.
  Ezután vágd be a számozott ablakokat a folytonos vonalak mentén, de a felső szaggatott vonalnál
  ne.
kit_fold: >-
  Húzd végig a kés fokát minden szaggatott vonalon. A rés az ujjadnak való: onnan emeld fel
  az ablakot, és hajtsd teljesen hátra.
kit_stops: >-
  Vágd ki a bevágást az alaplapon. Vágd ki a távtartókat, és ragaszd össze őket párosával.
  Ragassz két párt szorosan a sötét terület bal széléhez, kettőt a jobbhoz és kettőt az aljához.
kit_glue: >-
  Csak a távtartókat kend be ragasztóval, és fektesd rájuk a keretet úgy, hogy a szélei fedjék
  az alaplapét. Így egy felül nyitott zsebet kapsz.
kit_load: >-
  Vágd ki a takarólapot. Tedd rá egy lapra úgy, hogy a lapot nem olvasod el, és csúsztasd
  mindkettőt a zsebbe. Fogd meg a takarólapot a bevágásnál, és húzd ki. Mielőtt megfordítod
  a lapot, csúsztasd vissza.
kit_shut: >-
  A forduló után hajtsd vissza a kinyitott ablakokat. Az oldalsó vágásra tett morzsányi gyurmaragasztó
  zárva tartja őket.
kit_wheel: >-
  Fektesd le a kereket. Állíts a közepére egy ceruzát egy gemkapcson át, és pöcköld meg a
  kapcsot. Ha vonalon áll meg, pörgess újra. Vágd ki a pénzt és a zsetonokat.
cut: vágás
fold: hajtás
cut_out: vágd ki
backing: Alaplap
stops: Távtartók
shield: Takarólap
wheel: Kerék
money: Játékpénz
tokens: Zsetonok
calibration: Igazítás a saját keretedhez
measure_help: >-
  Tegyél magad elé egy eredeti kártyát úgy, hogy az egyik rejtvény olvasható irányban álljon.
  Mérj le minden hosszt milliméterben, és írd be a következő oldal sablonjába. Csúsztasd a
  kártyát a keretedbe, és rajzolj körbe ceruzával néhány nyitott ablakot, hogy lásd, hová
  esnek.
measure_pitch: >-
  Az osztásközhöz mérj az első ablak bal szélétől az utolsó bal széléig, és oszd el a köztük
  lévő lépések számával. Ez sokkal pontosabb, mint egyetlen lépést mérni.
fill_in: A saját táblasablonod
fill_in_help: >-
  Írd be ezt egy my-frame.yaml nevű fájlba a gyűjteményed mellé, a gyűjteménybe pedig ezt:
  „board: my-frame.yaml”. Tizedesvessző helyett pontot használj. A mostani értékek jobbra
  láthatók. Ezután készítsd el újra a mérőoldalakat, és próbáld ki a rácsos kártyát a keretedben.
grid_help: Minden cella a bal felső sarka helyét mutatja mm-ben, előbb jobbra, aztán lefelé.
target: A két oldal illesztése
target_front: >-
  Nyomtasd ezt és a következő oldalt egy papírra, pontosan úgy, ahogy a rejtvénylapokat. Aztán
  olvasd el a hátlapot.
target_back: >-
  Tartsd a papírt a fény felé, ezzel az oldalával feléd, egyenesen. Olvasd le a két skálán,
  hová esik az előlap keresztje: X jobbra, Y lefelé. Add hozzá ezeket az alábbi eltoláshoz,
  és az összeggel készítsd el az oldalakat.
refeed: Kétoldalas próba
refeed_front: >-
  Nyomtasd ki az előlapokat. Tedd vissza a két papírt egy kötegben, átrendezés nélkül a nyomtatóba,
  és jegyezd meg, hogyan fordítottad. Aztán nyomtasd ki a hátlapokat.
refeed_leaf: '{number}. oldal, {side}'
refeed_top: Mindkét oldalon ez a felső szél
refeed_same_side: Ha mindkét nyomat egy oldalra került, visszatételkor fordítsd át a köteget.
refeed_upside_down: Ha a nyilak ellentétes szélre mutatnak, a másik végével előre tedd be a köteget.
refeed_order: Ha a két oldalon más szám áll, fordított sorrendben nyomtasd a hátlapokat.
refeed_done: Ha minden stimmel, pontosan így járj el a többi fájllal is.
report: A megfejtések áttekintése
report_spoils: >-
  Ebben az áttekintésben minden megfejtés benne van, ezért ne mutasd meg a játékosoknak.
letter_frequencies: Betűgyakoriság, százalék
this_set: ez a gyűjtemény
the_language: a nyelv
categories: Kategóriák
other_categories: Minden más
lengths: Hossz betűkben
difficulty: Nehézség
rating: 'Nehézség: {difficulty} · {turns} kör'
warning_giveaway: ez a rejtvény túl könnyű
warning_slog: ez a rejtvény túl nehéz
warning_lopsided_sheet: ez a rejtvény sokkal nehezebb, mint egy másik a lapján
warning_uneven_sheets: egyes lapok sokkal nehezebbek a többinél
warning_short_sheet: az utolsó lapon négynél kevesebb rejtvény van
warning_no_word_list: nem volt helyesírás-ellenőrzés, mert ehhez a nyelvhez nincs szólista
warning_low_contrast: a téma egyes színeivel nehezen olvasható a szöveg
warning_not_utf8: a fájl nem UTF-8 kódolású, ezért ellenőrizd az ékezetes betűket
worksheets: Feladatlapok
name: Név
answer_key: Megoldókulcs
pads: Pontozólapok
called_help_no_buying: Húzz ki minden elhangzott betűt. A magánhangzók be vannak karikázva.
kit_spin: >-
  Fektesd le a kereket. Állíts a közepére egy ceruzát egy gemkapcson át, és pöcköld meg a
  kapcsot. Ha vonalon áll meg, pörgess újra.
look_up_accent: >-
  A zárójeles betűt kell beírni: az „5({letter})” azt jelenti, hogy az 5. ablakban {letter}
  áll.
look_up_marks_open: >-
  Az ablak alatti fekete jel azt jelenti, hogy kitalálnivalót rejt. A vonalkázott jel azt,
  hogy kezdettől látszik: azt az ablakot azonnal nyisd ki. Jel nélküli ablakot soha ne nyiss
  ki.
rule_players:
  one: A játékot {count} játékos vagy csapat játssza.
  other: A játékot {count} játékos vagy csapat játssza.
rule_alone: Egyedül játszol. Próbálj minél többet nyerni {rounds} forduló alatt.
rule_win: >-
  Az nyer, aki {rounds} forduló alatt a legtöbb pénzt gyűjti. Egyenlőség esetén a győzelem
  közös.
rule_win_points: >-
  Az nyer, akinek {rounds} forduló után a legtöbb pontja van. Egyenlőség esetén a győzelem
  közös.
rule_category: Minden forduló elején mondjátok be a kategóriát.
rule_turn_no_buying: >-
  Ha te jössz, pörgess vagy fejts. Addig folytathatod, amíg el nem veszíted a kört.
rule_turn_once: >-
  Ha te jössz, pörgess, vegyél magánhangzót, vagy fejts. Ha már mondtál betűt, abban a körben
  nem pörgethetsz újra: vegyél magánhangzót, fejts vagy passzolj.
rule_turn_once_no_buying: >-
  Ha te jössz, pörgess vagy fejts. Körönként egy betűt mondhatsz: utána fejts vagy passzolj.
rule_spin_points: >-
  Ha a kerék számon áll meg, mondj egy mássalhangzót. Ha szerepel a rejtvényben, kinyílnak
  az ablakai, és mindegyikért annyi pontot kapsz.
rule_spin_any: >-
  Ha a kerék összegen áll meg, mondj egy magánhangzót vagy mássalhangzót. Ha szerepel a rejtvényben,
  kinyílnak az ablakai, és mindegyikért megkapod az összeget.
rule_spin_any_points: >-
  Ha a kerék számon áll meg, mondj egy magánhangzót vagy mássalhangzót. Ha szerepel a rejtvényben,
  kinyílnak az ablakai, és mindegyikért annyi pontot kapsz.
rule_vowel_points: >-
  Egy magánhangzó ára {price}, akárhányszor szerepel. A fordulóban gyűjtött pontjaidból fizetsz,
  és pont nem jár érte.
rule_miss: >-
  Elveszíted a kört, ha a betű nem szerepel vagy már elhangzott, ha rossz a megfejtés, vagy
  ha lejár az idő.
rule_unbought: Akkor is elveszíted a kört, ha vásárlás nélkül mondasz magánhangzót.
rule_lose_turn: Ha „{lose_turn}” mezőt pörgetsz, a következő játékos jön.
rule_bankrupt: >-
  Ha „{bankrupt}” mezőt pörgetsz, elveszíted a kört és mindent, amit a fordulóban gyűjtöttél.
rule_solve_points: >-
  A helyes megfejtés lezárja a fordulót. A megfejtő megtartja a fordulóban gyűjtött pontjait;
  a legkisebb nyeremény {minimum}. A többiek pontjai elvesznek.
rule_labels: 'A feliratos mező annyit ér, amennyi az összege: {wedges}.'
rule_digits: A számjegyek is rejtve vannak. Úgy kérd őket, mint a mássalhangzókat.
rule_open: A kezdettől nyitott betűk elhangzottnak számítanak.
before_and_after: Szólánc
rule_before_and_after: „{category}” kategóriában az egyik kifejezés vége a másik eleje.
before_and_after_example: 'Például: SZÜLETÉSNAP és NAPSZEMÜVEG együtt SZÜLETÉSNAPSZEMÜVEG.'
table_jobs_points: >-
  Válasszatok játékvezetőt és valakit, aki írja a pontokat; ők is játszhatnak. A játékvezető
  kikeresi a betűt, kinyitja az ablakait, és kihúzza az „Elhangzott betűk” közül.
table_say: Szólj, mielőtt fejtesz.
rule_schedule: 'Játsszátok sorban ezeket a fordulókat, mindig a következő rejtvénnyel:'
rule_start_toss_up: >-
  A legutóbbi villámrejtvény győztese kezdi a következő pörgetős fordulót. Egyébként az előző
  kezdő bal oldali szomszédja kezd. Először mindenki pörget, és a legnagyobb összeg kezd.
  A játék az óramutató járása szerint halad.
wheel_round: Pörgetős forduló
toss_up: Villámrejtvény
rule_toss_up: >-
  Senki sem pörget, és nem mond betűt. A játékvezető másodpercenként kinyit egy ablakot, és
  megáll, amint valaki kopog az asztalon.
rule_toss_up_answer: >-
  Aki kopogott, {solve} másodpercet kap egy válaszra. A jó válasz elnyeri a forduló díját.
  Aki téved, kiesik a fordulóból, és a játékvezető folytatja. Ha mindenki kiesett vagy elakadt,
  senki sem nyer.
table_toss_up: >-
  A játékvezető ebből a betűk nélküli listából olvassa az ablakokat: „{orders}”. Ha nincs
  keret, a nem játszó játékvezető írja be a betűket a játékvezetői kártyáról.
toss_up_orders: A villámrejtvény ablakai
toss_up_help: Keresd meg a rejtvény számát, és nyisd ki az ablakait egyenként, ebben a sorrendben.
hints: Segítségek
speed_up: Gyorsforduló
rule_speed_up: >-
  A kezdő addig pörget, amíg a kerék összegen nem áll meg; a többi mező nem számít. Add hozzá
  a fordulóhoz megadott többletet. Mostantól minden mássalhangzó ennyit ér ablakonként, és
  többé senki sem pörget.
rule_speed_up_turn: >-
  A kezdőtől indulva mindenki egy betűt mond. A magánhangzó ingyen van, de nem is hoz semmit.
  Ha a betűd új, és szerepel a rejtvényben, {letter} másodperced van egy válaszra. Betű helyett
  rögtön válaszolhatsz is. Ha nincs helyes megfejtés, a következő játékos jön.
rule_speed_up_tokens: Zsetont nem lehet használni.
race: Verseny
rule_goal_race: >-
  Egy szó vagy kifejezés rejtőzik, amelynek csak a kategóriáját ismered. A betűk egyenként
  jelennek meg, és mindenki egyszerre tippel. Minél előbb találod el, annál többet kapsz.
table_jobs_race: >-
  Válasszatok játékvezetőt, aki nem játszik. Minden játékosnak vagy csapatnak legyen mire
  írnia.
rule_race: >-
  Senki sem pörget, és nem mond betűt. A játékvezető egyenként nyitja az ablakokat, és mindegyik
  után vár.
rule_race_answer: >-
  Ha sejted a megfejtést, írd le, és csak a játékvezetőnek mutasd meg, aki ellenőrzi a „Megfejtések”
  között. Rossz válasz után csak a következő betűnél próbálkozhatsz újra.
rule_race_score: A jó válaszért minden még rejtett betű után {amount} jár, de legalább {amount}.
rule_race_scores: >-
  A jó válaszért minden még rejtett betű után jár a verseny összege, de legalább egyszer.
rule_race_end: A verseny akkor ér véget, ha mindenki eltalálta, vagy a többiek feladják.
quick_race: >-
  Senki sem pörget. Keressétek ki a betűsor betűit balról jobbra, és egyenként töltsétek ki
  a négyzeteket. Ha tudod a megfejtést, írd le titokban, az üres négyzetek számával együtt.
window_orders: Az ablakok sorrendje
rule_prize: >-
  Ha „{prize}” mezőt pörgetsz, tiéd a következő ajándék, ha még van, és meg is tarthatod.
  Továbbra is te jössz.
rule_prizes: >-
  Az ajándékok nem számítanak az eredménybe. Ebben a sorrendben nyerhetők meg: {prizes}.
rule_no_prizes: Ha „{prize}” mezőt pörgetsz, továbbra is te jössz.
rule_solve_all_bank: >-
  A helyes megfejtés lezárja a fordulót. Mindenki megtartja, amit gyűjtött, a megfejtőnek
  pedig még {minimum} jár.
rule_give_up_all_bank: >-
  Ha mindenki elakadt, adjátok fel a fordulót. Mindenki megtartja, amit gyűjtött.
quick_solved_all_bank: >-
  Mindenki megtartja, amit a fordulóban gyűjtött, a megfejtőnek pedig még {minimum} jár. A
  következő fordulót a kezdő bal oldali szomszédja kezdi.
quick_solved_alone_all_bank: >-
  Ha megfejted, megtartod, amit a fordulóban gyűjtöttél, és még {minimum} jár.
quick_no_lives_all_bank: >-
  Ha elfogytak az életeid, megtartod, amit a fordulóban gyűjtöttél. A megfejtéshez keresd
  ki a többi betűt.
rule_start_first: >-
  A pontozólapon első játékos vagy csapat kezd, és a játék az óramutató járása szerint halad.
  Az új fordulót az előző kezdő bal oldali szomszédja kezdi. Minden forduló előtt olvassátok
  fel a kategóriát.
rule_start_first_toss_up: >-
  A legutóbbi villámrejtvény győztese kezdi a következő pörgetős fordulót. Egyébként az előző
  kezdő bal oldali szomszédja kezd, először pedig a listán első. A játék az óramutató járása
  szerint halad.
quick_start_first: A listán első játékos kezd. A játék balra halad.
rule_win_repeat: Az nyer, aki az utolsó rejtvény után vezet. Egyenlőség esetén a győzelem közös.
rule_end_repeat: >-
  Játsszatok minden rejtvénnyel egy fordulót, vagy amíg az idő engedi. Aztán adjátok össze
  az eredményeket.
rule_schedule_repeat: >-
  Játsszátok sorban ezeket a fordulókat, mindig a következő rejtvénnyel, majd kezdjétek elölről:
bonus_round: Bónuszforduló
rule_bonus: >-
  Aki összesítésben vezet, egyedül játszik. Egyenlőség esetén az, aki előrébb áll a pontozólapon.
rule_bonus_open: 'A játékvezető először ezeket a betűket nyitja ki: {letters}.'
rule_bonus_pick: >-
  A játékos további betűket mond, mindet egyszerre, és a játékvezető ezeket is kinyitja. Mássalhangzó:
  {consonants}. Magánhangzó: {vowels}.
rule_bonus_answer: >-
  A játékosnak {solve} másodperce van, és akárhányszor válaszolhat. A jó válasz elnyeri a
  forduló díját.
table_bonus: >-
  Mielőtt elindul az óra, egy másik játékos kikeresi a megfejtést, hogy elbírálja a válaszokat.
lookup: Keresőoldal
lookup_title: Így keress ki egy betűt
lookup_step_strip: >-
  Példa: a betűd {letter}. Keresd meg a rejtvény betűsorában, és húzd ki. A kulcsa {number}.
lookup_step_table: >-
  Keresd meg a táblázatban: {number}. A vonal (például itt: {other}) azt jelenti, hogy a betű
  nincs a rejtvényben.
lookup_step_board: >-
  {number} mellett {first} és {second} áll, tehát {letter} kétszer szerepel. Írd be ezekbe
  a négyzetekbe: {first} és {second}.
lookup_frame: Ha van kereted, az ilyen számú ablakokat nyisd ki.
lookup_accent: 'A zárójeles jel ékezet: az „5(´)” azt jelenti, hogy az 5. négyzet betűjén ´ van.'
lookup_check_title: Így ellenőrizd a megfejtést
lookup_check: >-
  Mondd ki hangosan a megfejtést, majd ellenőrizd magad, némán. Keresd ki a hiányzó betűket
  a négyzetek sorrendjében; ez ingyen van, és semmit ne húzz ki. Állj meg az első betűnél,
  amely nem pontosan a várt négyzetekben van: a válaszod rossz, és a következő játékos jön.
  Ha mind stimmel, megfejtetted.
lookup_toss_up: >-
  Villámrejtvénynél keresd ki a betűsor betűit balról jobbra, és egyenként töltsd ki a négyzeteket.
  Kerettel elég tetszőleges sorrendben kinyitni a jelölt ablakokat.
hints_upside_down: Segítségek (fordítsd fejjel lefelé)
quick: Gyors játék
quick_aim: A játék célja
quick_goal: >-
  Minden rejtvény egy szó vagy kifejezés, négyzetenként egy betűvel. A kategória segít. Mondjatok
  felváltva betűket, és fejtsd meg elsőként!
quick_goal_alone: >-
  Minden rejtvény egy szó vagy kifejezés, négyzetenként egy betűvel. A kategória segít. Mondj
  betűket, és fejtsd meg, mielőtt elfogynak az életeid!
quick_pages: >-
  Tedd ki ezt az oldalt, egy rejtvényoldalt és a keresőtáblázatát. Egyiken sem látszik megfejtés.
quick_spinner: >-
  Állíts egy ceruzát a kerék közepére egy gemkapcson át, és pöcköld meg a kapcsot. Ha vonalon
  áll meg, pörgess újra.
quick_rings: Az első pörgetős fordulóban a külső gyűrű számít, utána mindig az eggyel beljebb lévő.
quick_first_wheel: Minden fordulóban ez a kerék kell.
quick_names: Írjátok a neveteket az oldal aljára, ott vezetitek az állást.
quick_order: Minden fordulóban a következő rejtvény jön.
quick_start: >-
  Mindenki pörget egyet, a legnagyobb összeg kezd; egyenlőségnél pörgessetek újra. A játék
  balra halad.
quick_start_toss_up: >-
  A villámrejtvény győztese kezdi a következő pörgetős fordulót. Ha még senki sem kezdett
  vagy nyert, a legnagyobb pörgetés kezd. A játék balra halad.
quick_choose: 'Válassz egyet, vagy passzolj:'
quick_choose_alone: 'Válassz egyet:'
quick_spin: >-
  Pörgess, és mondj egy mássalhangzót. Keresd ki a táblázatból, és írd be. Minden kitöltött
  négyzetért jár a kerék összege. Írd hozzá a forduló eredményéhez.
quick_spin_any: >-
  Pörgess, és mondj egy betűt. Keresd ki a táblázatból, és írd be. Minden kitöltött négyzetért
  jár a kerék száma. Írd hozzá a forduló eredményéhez.
quick_vowel: >-
  Vegyél magánhangzót (bekarikázott betű), ha a fordulóban már megvan {price}. Vond le az
  árát ({price}), és keresd ki. Nyeremény nem jár érte.
quick_solve: 'Fejtsd meg: mondd ki az egészet, és ellenőrizd a táblázat oldalán leírt módon.'
quick_go_on: Ha a betűd szerepel, újra választhatsz.
quick_once: >-
  Ha a betűd szerepel, vehetsz magánhangzót, fejthetsz vagy passzolhatsz, de nem pörgethetsz
  újra.
quick_once_no_buying: Ha a betűd szerepel, fejthetsz vagy passzolhatsz, de nem pörgethetsz újra.
quick_miss: A köröd véget ér, ha a betű nem szerepel vagy már volt, vagy ha rossz a megfejtésed.
quick_miss_alone: >-
  Húzz ki egy életet, ha a betű nem szerepel vagy már volt, vagy ha rossz a megfejtésed.
quick_lose_turn: '„{lose_turn}”: szintén véget ér a köröd.'
quick_lose_turn_alone: '„{lose_turn}”: ez is egy életbe kerül.'
quick_bankrupt: '„{bankrupt}”: véget ér a köröd, és elvész, amit a fordulóban gyűjtöttél.'
quick_bankrupt_alone: '„{bankrupt}”: elvész egy életed, és az is, amit a fordulóban gyűjtöttél.'
quick_token: >-
  „{free_spin}”: rajzolj csillagot a neved mellé, és válassz újra. Ha véget érne a köröd,
  kihúzhatsz egy csillagot, és újra pörgethetsz.
quick_token_alone: >-
  „{free_spin}”: rajzolj csillagot, és válassz újra. Élet helyett csillagot is kihúzhatsz,
  és újra pörgethetsz.
quick_token_saves: A csillag „{bankrupt}” esetén az eredményedet is megmenti.
quick_token_saves_not: A csillag nem adja vissza, amit „{bankrupt}” miatt elvesztettél.
quick_tokens_returned: A csillagok csak a forduló végéig érvényesek.
quick_example: >-
  Anna pörget ({amount}), a betűje {consonant}. A táblázat két négyzetet ad, így az eredménye
  {total}.
quick_example_alone: Anna újra pörget, de a betűje nincs a rejtvényben, ezért kihúz egy életet.
quick_toss_up: >-
  Senki sem pörget. Keressétek ki a betűsor betűit balról jobbra, és egyenként töltsétek ki
  a négyzeteket. Ha válaszolnál, kopogj. A jó válasz viszi a díjat, a rosszal kiesel a fordulóból.
quick_speed_up: >-
  A kezdő addig pörget, amíg összeg nem jön ki, és hozzáadja a pontozótáblázat többletét.
  Mondjatok felváltva egy betűt. A mássalhangzó négyzetenként ennyit ér, a magánhangzó ingyenes.
  Ha szerepel, egyszer válaszolhatsz.
quick_bonus: Aki vezet, egyedül játszik.
quick_bonus_open: 'Először írd be ezeket: {letters}.'
quick_bonus_pick: 'Aztán mondj még betűket (mássalhangzó: {consonants}, magánhangzó: {vowels}).'
quick_bonus_answer: >-
  {solve} másodpercig akárhányszor válaszolhatsz, utána ellenőrizd. A jó válasz viszi a díjat.
quick_solved: >-
  A megfejtő megtartja, amit a fordulóban gyűjtött; ha ez kevesebb, mint {minimum}, akkor
  {minimum} jár. A többiek kihúzzák a magukét. A következő fordulót a kezdő bal oldali szomszédja
  kezdi.
quick_solved_alone: >-
  Ha megfejted, megtartod, amit a fordulóban gyűjtöttél; ha ez kevesebb, mint {minimum}, akkor
  {minimum} jár.
quick_no_lives: >-
  Ha elfogytak az életeid, a forduló nem ér semmit. A megfejtéshez keresd ki a többi betűt.
quick_end: '{rounds} forduló után adjátok össze az eredményeket. A legtöbbet gyűjtő nyer.'
quick_end_alone: '{rounds} forduló után add össze az eredményeidet. Megdöntöd a következő játékban?'
quick_game: Játék
quick_lives: Életek
quick_table: Keresőtáblázat
quick_table_help: >-
  Minden rejtvény alatt egy betűsor van, és minden betűnek van egy száma: ez a kulcsa. Az
  alábbi táblázatban az összes rejtvény kulcsai keverednek, így nem baj, ha a többi sort is
  látod.
word_bank: Ezek közül válassz
codebreakers: Kódfejtők
code_help: >-
  Ezen az oldalon ugyanaz a szám mindig ugyanazt a betűt jelenti. Kezdd ezzel: {puzzle}. rejtvény.
  Minden megtalált betűt írj be a táblázatba és az összes azonos számú négyzetbe.
code_accents: Az ékezet nem változtat a betű számán.
code_digits: Egyes számok számjegyet jelölnek.
code_of_page: '{page}. oldal: {code}'
