# Translated by a model, and not yet checked by a native speaker.
phrase: Kifejezés
puzzle: Rejtvény
puzzles: Rejtvények
sheet: Lap
sheets: Lapok
front: előlap
back: hátlap
no_puzzle: Itt nincs rejtvény
ruler: 100 mm valós méretben
default_title: Pörgess és fejts!
booklet: Szabályok, betűtáblázatok és megfejtések
charts: Betűtáblázatok
chart_key: rejtvény · hányszor · ablakok
absent: nincs
solutions: Megfejtések
ending_in: "Utolsó számjegy: {digit}"
looking_up: Így keress a füzetben
look_up_letter: >-
  Betű: keresd meg a fülét az oldal szélén, majd a rejtvény számát. A „3× 4 17 22” azt jelenti, hogy
  a betű háromszor szerepel: a 4., a 17. és a 22. ablakban. Ne olvass tovább a szükségesnél.
look_up_solution: >-
  Megfejtés: lapozz a rejtvény számának utolsó számjegyéhez tartozó oldalra. A lapod többi rejtvénye
  más oldalakon van.
look_up_marks: >-
  Az ablak alatti fekete jel betűt jelent. A vonalkázott jel számjegyet vagy írásjelet: azt az
  ablakot azonnal nyisd ki. Jel nélküli ablakot soha ne nyiss ki.
codes: Lapkódok
codes_help: >-
  Játék előtt vesd össze a lap címkéjén lévő kódot ezzel a listával. Ha eltér, a lap és a füzet a
  gyűjtemény más-más változatából való: nyomtasd ki őket újra.
mask: Olvasósablonok
mask_help: >-
  Vágd ki a sablonokat és a réseiket. Csúsztasd végig az oldalon, így egyszerre csak egy sort látsz.
mask_back: Ez az olvasósablonok hátoldala.
called_letters: Elhangzott betűk
called_help: >-
  Húzz ki minden elhangzott betűt. A magánhangzók be vannak karikázva, az áruk {price}.
score_pad: Pontozólap
player: Játékos
round: Forduló
total: Összesen
rules: A játék menete
rule_aim: >-
  Ketten vagy hárman játszhatnak. Az nyer, akinek {rounds} forduló után a legtöbb pénze van a
  bankban. Egyenlőség esetén a győzelem közös.
rule_start: >-
  Mindenki pörget egyet, és a legnagyobb összeg kezd; egyenlőségnél az érintettek újra pörgetnek. A
  játék balra halad, és minden új fordulót a következő játékos kezd. Mondjátok be a kategóriát.
rule_turn: >-
  Ha te jössz, pörgess, vegyél magánhangzót, vagy fejts. Addig folytathatod, amíg el nem veszíted a
  kört.
rule_spin: >-
  Ha a kerék összegen áll meg, mondj egy mássalhangzót. Ha szerepel a rejtvényben, kinyílnak az
  ablakai, és mindegyikért megkapod az összeget.
rule_vowel: >-
  Egy magánhangzó ára {price} a fordulóban gyűjtött pénzedből, akárhányszor szerepel. Pénzt nem hoz.
rule_clock: Egy betűre {letter}, a megfejtésre {solve} másodperced van.
rule_lose: >-
  Elveszíted a kört, ha a betű nem szerepel vagy már elhangzott, ha vásárlás nélkül mondasz
  magánhangzót, ha rossz a megfejtés, ha lejár az idő, vagy ha {lose_turn} vagy {bankrupt} mezőt
  pörgetsz. {bankrupt} esetén a fordulóban gyűjtött pénzed is elvész.
rule_token: >-
  {free_spin} esetén zsetont kapsz, ha még van (összesen {tokens}), és folytathatod. Ha elveszíted a
  kört, beadhatsz egy zsetont, és újra pörgethetsz.
rule_no_tokens: Ebben a játékban nincs zseton. {free_spin} után egyszerűen folytatod.
rule_token_saves: A zseton visszaadja, amit {bankrupt} miatt épp elvesztettél.
rule_token_saves_not: Amit {bankrupt} miatt elvesztettél, azt nem adja vissza.
rule_tokens_kept: A zsetonok a következő fordulókra is megmaradnak.
rule_tokens_returned: A zsetonok minden forduló után visszakerülnek a dobozba.
rule_solve: >-
  A helyes megfejtés lezárja a fordulót. A megfejtő a bankba teszi a fordulóban gyűjtött pénzét; a
  legkisebb nyeremény {minimum}. A többiek pénze elvész.
rule_give_up: Ha mindenki elakadt, adjátok fel a fordulót. Ilyenkor senki sem kap semmit.
rule_wheel: "{rounds}: a keréken legalább {least}, legfeljebb {most}."
round_onwards: "{round}. fordulótól"
table_covers: Csukj be minden ablakot, mielőtt beteszel vagy megfordítasz egy lapot.
table_jobs: >-
  A bankár a forduló közben fizet, a végén pedig beszedi a pénzt azoktól, akik nem fejtették meg a
  rejtvényt. A játékvezető kikeresi a betűket, kinyitja az ablakaikat, és kihúzza az elhangzott
  betűket. Mindketten játszhatnak is.
table_say_so: Szólj, mielőtt zsetont adsz be, és mielőtt fejtesz.
bankrupt: Csőd
lose_turn: Kimaradsz
free_spin: Újrapörgetés
boards: Táblák
host_cards: Játékvezetői kártyák
kit: Készítsd el a játékot
kit_needs: >-
  Kell hozzá sniccer, acélvonalzó, vágóalátét, ragasztó, gyurmaragasztó, ceruza és egy gemkapocs. A
  kést csak felnőtt használja.
frame: Keret
kit_cut: >-
  A keretet ne vágd körbe. Vágd ki a felső bevágást, a fehér címkét és az összes fehér rést. Ezután
  vágd be a számozott ablakokat a folytonos vonalak mentén, de a felső szaggatott vonalnál ne.
kit_fold: >-
  Húzd végig a kés fokát minden szaggatott vonalon. A rés az ujjadnak való: onnan emeld fel az
  ablakot, és hajtsd teljesen hátra.
kit_stops: >-
  Vágd ki a bevágást az alaplapon. Vágd ki a távtartókat, és ragaszd össze őket párosával. Ragassz
  két párt szorosan a sötét terület bal széléhez, kettőt a jobbhoz és kettőt az aljához.
kit_glue: >-
  Csak a távtartókat kend be ragasztóval, és fektesd rájuk a keretet úgy, hogy a szélei fedjék az
  alaplapét. Így egy felül nyitott zsebet kapsz.
kit_load: >-
  Vágd ki a takarólapot. Tedd rá egy lapra úgy, hogy a lapot nem olvasod el, és csúsztasd mindkettőt
  a zsebbe. Fogd meg a takarólapot a bevágásnál, és húzd ki. Mielőtt megfordítod a lapot, csúsztasd
  vissza.
kit_shut: >-
  A forduló után hajtsd vissza a kinyitott ablakokat. Az oldalsó vágásra tett morzsányi
  gyurmaragasztó zárva tartja őket.
kit_wheel: >-
  Fektesd le a kereket. Állíts a közepére egy ceruzát egy gemkapcson át, és pöcköld meg a kapcsot.
  Ha vonalon áll meg, pörgess újra. Vágd ki a pénzt és a zsetonokat.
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
  Tegyél magad elé egy eredeti kártyát úgy, hogy az egyik rejtvény olvasható irányban álljon. Mérj
  le minden hosszt milliméterben, és írd be a következő oldal sablonjába. Csúsztasd a kártyát a
  keretedbe, és rajzolj körbe ceruzával néhány nyitott ablakot, hogy lásd, hová esnek.
measure_pitch: >-
  Az osztásközhöz mérj az első ablak bal szélétől az utolsó bal széléig, és oszd el a köztük lévő
  lépések számával. Ez sokkal pontosabb, mint egyetlen lépést mérni.
fill_in: A saját táblasablonod
fill_in_help: >-
  Írd be ezt egy my-frame.yaml nevű fájlba a gyűjteményed mellé, a gyűjteménybe pedig ezt: „board:
  my-frame.yaml”. Tizedesvessző helyett pontot használj. A mostani értékek jobbra láthatók. Ezután
  készítsd el újra a mérőoldalakat, és próbáld ki a rácsos kártyát a keretedben.
grid_help: >-
  Minden cella a bal felső sarka helyét mutatja mm-ben, előbb jobbra, aztán lefelé.
target: A két oldal illesztőjele
target_front: >-
  Nyomtasd ki ezt a papírt kétoldalasan, pontosan úgy, ahogy a lapokat. Aztán olvasd el a hátlapot.
target_back: >-
  Tartsd a papírt a fény felé, ezzel az oldalával feléd, egyenesen. Olvasd le a két skálán, hová
  esik az előlap keresztje: X jobbra, Y lefelé. Add hozzá ezeket az alábbi eltoláshoz, és az
  összeggel készítsd el az oldalakat.
refeed: Kétoldalas próba
refeed_front: >-
  Nyomtasd ki az előlapokat. Tedd vissza a két papírt egy kötegben, átrendezés nélkül a nyomtatóba,
  és jegyezd meg, hogyan fordítottad. Aztán nyomtasd ki a hátlapokat.
refeed_leaf: "{number}. papír, {side}"
refeed_top: Mindkét oldalon ez a felső szél
refeed_same_side: Ha mindkét nyomat egy oldalra került, visszatételkor fordítsd át a köteget.
refeed_upside_down: >-
  Ha a nyilak ellentétes szélre mutatnak, a másik végével előre tedd be a köteget.
refeed_order: Ha a két oldalon más szám áll, fordított sorrendben nyomtasd a hátlapokat.
refeed_done: Ha minden stimmel, pontosan így járj el a többi fájllal is.
report: Szerzői levonat
report_spoils: >-
  Ez a jelentés mindent elárul. Minden megfejtés benne van, ezért ne mutasd meg a játékosoknak.
letter_frequencies: Betűgyakoriság, százalék
this_set: ez a gyűjtemény
the_language: a nyelv
categories: Kategóriák
other_categories: Minden más
lengths: Hossz betűkben
difficulty: Nehézség
rating: "Nehézség: {difficulty} · {turns} kör"
worksheets: Feladatlapok
name: Név
answer_key: Megoldókulcs
pads: Pontozólapok
called_help_no_buying: Húzz ki minden elhangzott betűt. A magánhangzók be vannak karikázva.
kit_spin: >-
  Fektesd le a kereket. Állíts a közepére egy ceruzát egy gemkapcson át, és pöcköld meg a kapcsot.
  Ha vonalon áll meg, pörgess újra.
look_up_accent: >-
  A zárójeles betűt kell beírni: az „5({letter})” azt jelenti, hogy az 5. ablakban {letter} áll.
look_up_marks_open: >-
  Az ablak alatti fekete jel azt jelenti, hogy kitalálnivalót rejt. A vonalkázott jel azt, hogy
  kezdettől látszik: azt az ablakot azonnal nyisd ki. Jel nélküli ablakot soha ne nyiss ki.
rule_players:
  one: A játékot {count} játékos vagy csapat játssza.
  other: A játékot {count} játékos vagy csapat játssza.
rule_alone: Egyedül játszol. Próbálj minél többet nyerni {rounds} forduló alatt.
rule_win: >-
  Az nyer, akinek {rounds} forduló után a legtöbb pénze van a bankban. Egyenlőség esetén a győzelem
  közös.
rule_win_points: >-
  Az nyer, akinek {rounds} forduló után a legtöbb pontja van. Egyenlőség esetén a győzelem közös.
rule_category: Minden forduló elején mondjátok be a kategóriát.
rule_turn_no_buying: >-
  Ha te jössz, pörgess vagy fejts. Addig folytathatod, amíg el nem veszíted a kört.
rule_turn_once: >-
  Ha te jössz, pörgess, vegyél magánhangzót, vagy fejts. Ha már mondtál betűt, abban a körben nem
  pörgethetsz újra: vegyél magánhangzót, fejts vagy passzolj.
rule_turn_once_no_buying: >-
  Ha te jössz, pörgess vagy fejts. Körönként egy betűt mondhatsz: utána fejts vagy passzolj.
rule_spin_points: >-
  Ha a kerék számon áll meg, mondj egy mássalhangzót. Ha szerepel a rejtvényben, kinyílnak az
  ablakai, és mindegyikért annyi pontot kapsz.
rule_spin_any: >-
  Ha a kerék összegen áll meg, mondj egy magánhangzót vagy mássalhangzót. Ha szerepel a rejtvényben,
  kinyílnak az ablakai, és mindegyikért megkapod az összeget.
rule_spin_any_points: >-
  Ha a kerék számon áll meg, mondj egy magánhangzót vagy mássalhangzót. Ha szerepel a rejtvényben,
  kinyílnak az ablakai, és mindegyikért annyi pontot kapsz.
rule_vowel_points: >-
  Egy magánhangzó ára {price} a fordulóban gyűjtött pontjaidból, akárhányszor szerepel. Pontot nem
  hoz.
rule_miss: >-
  Elveszíted a kört, ha a betű nem szerepel vagy már elhangzott, ha rossz a megfejtés, vagy ha lejár
  az idő.
rule_unbought: Akkor is elveszíted a kört, ha vásárlás nélkül mondasz magánhangzót.
rule_lose_turn: "{lose_turn}: a köröd véget ér."
rule_bankrupt: >-
  {bankrupt}: a köröd véget ér, és mindent elveszítesz, amit a fordulóban gyűjtöttél.
rule_solve_points: >-
  A helyes megfejtés lezárja a fordulót. A megfejtő megtartja a fordulóban gyűjtött pontjait; a
  legkisebb nyeremény {minimum}. A többiek pontjai elvesznek.
rule_labels: "A feliratos mező annyit ér, amennyi az összege: {wedges}."
rule_digits: A számjegyek is rejtve vannak. Úgy kérd őket, mint a mássalhangzókat.
rule_open: A kezdettől nyitott betűk elhangzottnak számítanak.
table_jobs_points: >-
  Valaki írja a pontokat. A játékvezető kikeresi a betűket, kinyitja az ablakaikat, és kihúzza az
  elhangzott betűket. Mindketten játszhatnak is.
table_say: Szólj, mielőtt fejtesz.
rule_schedule: "Játsszátok sorban ezeket a fordulókat, mindig a következő rejtvénnyel:"
rule_start_toss_up: >-
  A legutóbbi villámrejtvény győztese kezdi a következő pörgetős fordulót. Egyébként a kezdés balra
  vándorol; a legelső alkalommal mindenki pörget, és a legnagyobb összeg kezd. A játék balra halad.
wheel_round: Pörgetős forduló
toss_up: Villámrejtvény
rule_toss_up: >-
  Senki sem pörget, és nem mond betűt. A játékvezető másodpercenként kinyit egy ablakot, és megáll,
  amint valaki kopog az asztalon.
rule_toss_up_answer: >-
  Aki kopogott, {solve} másodpercet kap egy válaszra. A jó válasz elnyeri a forduló díját. Aki
  téved, kiesik a fordulóból, és a játékvezető folytatja. Ha mindenki kiesett vagy elakadt, senki
  sem nyer.
table_toss_up: >-
  A játékvezető ebből a betűk nélküli listából olvassa az ablakokat: „{orders}”. Ha nincs keret, a
  nem játszó játékvezető írja be a betűket a játékvezetői kártyáról.
toss_up_orders: A villámrejtvény ablakai
toss_up_help: >-
  Keresd meg a rejtvény számát, és nyisd ki az ablakait egyenként, ebben a sorrendben.
hints: Segítségek
speed_up: Gyorsforduló
rule_speed_up: >-
  A kezdő addig pörget, amíg a kerék összegen nem áll meg; a többi mező nem számít. Add hozzá a
  fordulóhoz megadott többletet. Mostantól minden mássalhangzó ennyit ér ablakonként, és többé senki
  sem pörget.
rule_speed_up_turn: >-
  A kezdőtől indulva mindenki egy betűt mond. A magánhangzó ingyen van, de nem is hoz semmit. Ha a
  betűd új, és szerepel a rejtvényben, {letter} másodperced van egy válaszra. Betű helyett rögtön
  válaszolhatsz is. Ha nincs helyes megfejtés, a következő játékos jön.
rule_speed_up_tokens: Zsetont nem lehet használni.
bonus_round: Bónuszforduló
rule_bonus: >-
  Aki összesítésben vezet, egyedül játszik. Egyenlőség esetén az, aki előrébb áll a pontozólapon.
rule_bonus_open: "A játékvezető először ezeket a betűket nyitja ki: {letters}."
rule_bonus_pick: >-
  A játékos további betűket mond, mindet egyszerre, és a játékvezető ezeket is kinyitja.
  Mássalhangzó: {consonants}. Magánhangzó: {vowels}.
rule_bonus_answer: >-
  A játékosnak {solve} másodperce van, és akárhányszor válaszolhat. A jó válasz elnyeri a forduló
  díját.
table_bonus: >-
  Mielőtt elindul az óra, egy másik játékos kikeresi a megfejtést, hogy elbírálja a válaszokat.
