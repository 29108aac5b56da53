# Translated by a model, and not yet checked by a native speaker.
phrase: Expresie
puzzle: Enigma
puzzle_number: Enigma {number}
puzzles: Enigme
sheet: Fișa
sheet_number: Fișa {number}
sheets: Fișe
edition: Ediția {edition}
front: față
back: verso
one_sided_card: 'cartonașul {number} din 2: decupează-l și folosește-l separat'
no_puzzle: Aici nu e nicio enigmă
ruler: 100 mm la mărime reală
default_title: Învârte și ghicește
booklet: Reguli, tabele de litere și soluții
charts: Tabele de litere
chart_key: enigmă · de câte ori · căsuțe
absent: nu e
solutions: Soluții
ending_in: Numere terminate în {digit}
looking_up: Cum cauți
look_up_letter: >-
  Găsește litera pe marginea paginii, apoi numărul enigmei. „3× 4 17 22” înseamnă că litera
  apare de trei ori, în căsuțele 4, 17 și 22. Citește doar acel rând.
look_up_solution: >-
  Pentru o soluție, mergi la pagina ultimei cifre din numărul enigmei. Celelalte enigme de
  pe fișa ta sunt pe alte pagini.
look_up_marks: >-
  Un semn negru sub o căsuță arată că acolo e o literă. Un semn hașurat arată o cifră sau
  un semn de punctuație: deschide imediat căsuța. Nu deschide niciodată o căsuță fără semn.
codes: Codurile fișelor
codes_help: >-
  Înainte de joc, compară codul de pe fișă sau de pe panou cu această listă. Dacă diferă,
  au fost tipărite din versiuni diferite ale enigmelor: tipărește-le din nou.
mask: Benzi de citit
mask_help: Decupează fiecare bandă și fanta ei. Plimb-o pe pagină ca să vezi câte un singur rând.
mask_back: Acesta este spatele benzilor de citit.
called_letters: Litere cerute
called_help: Taie de pe listă fiecare literă cerută. Vocalele sunt încercuite și costă {price}.
score_pad: Foaie de scor
player: Jucător
round: Runda
round_number: Runda {number}
total: Total
rules: Cum se joacă
rule_goal: >-
  În spatele căsuțelor numerotate se ascunde un cuvânt sau o expresie, iar tu știi doar categoria.
  Învârte roata, cere litere și încearcă să spui soluția înaintea celorlalți.
rule_aim: >-
  Joacă două sau trei persoane. Câștigă cine a strâns cei mai mulți bani după runda {rounds};
  la egalitate, victoria se împarte.
setting_up: Pregătirea
setup_money: >-
  Toți pornesc de la zero. Nu ai nevoie de bani de jucărie: bancherul poate ține socoteala
  pe hârtie.
setup_tokens: Ca jetoane poți folosi monede sau nasturi.
setup_frame: >-
  Cu ramă: pune o fișă fără să o citești. Eticheta arată numărul și categoria enigmei. O fișă
  are patru enigme, câte una pe rundă: răstoarn-o pentru a doua, întoarce-o pe verso pentru
  a treia și răstoarn-o iar pentru a patra.
setup_frame_one_sided: >-
  Cu ramă: pune un cartonaș fără să-l citești. Eticheta arată numărul și categoria enigmei.
  Fiecare rundă are o enigmă: răstoarnă cartonașul pentru a doua și ia-l pe următorul pentru
  a treia și a patra.
setup_boards: >-
  Fără ramă: pune un panou tipărit la vedere, altul la fiecare rundă. Ca să deschizi una dintre
  căsuțele numerotate, scrie litera în ea.
rule_start: >-
  Fiecare învârte o dată și începe cine are suma cea mai mare; cei la egalitate învârt din
  nou. Se joacă în sensul acelor de ceasornic. Runda următoare o începe jucătorul din stânga
  celui care a început. Citește categoria înaintea fiecărei runde.
a_turn: Rândul tău
rule_turn: >-
  Când e rândul tău, învârte roata, cumpără o vocală sau rezolvă. Continuă până pierzi rândul.
rule_spin: >-
  Dacă roata se oprește la o sumă, cere o consoană. Dacă e în enigmă, prezentatorul îi deschide
  căsuțele și câștigi suma pentru fiecare.
rule_vowel: >-
  O vocală costă {price}, de oricâte ori ar apărea. Plătești din ce ai câștigat în această
  rundă și nu primești nimic pentru ea.
rule_clock: Ai {letter} s ca să ceri o literă și {solve} s ca să spui soluția.
rule_lose: >-
  Pierzi rândul dacă ceri o literă care lipsește sau a mai fost cerută, ceri o vocală fără
  să o cumperi, greșești soluția, depășești timpul ori nimerești „{lose_turn}” sau „{bankrupt}”.
  La „{bankrupt}” pierzi și banii câștigați în această rundă.
rule_token: >-
  „{free_spin}” îți aduce un jeton, dacă mai sunt (în total: {tokens}), și continui. Când
  pierzi rândul, poți da un jeton ca să învârți din nou.
rule_no_tokens: În acest joc nu sunt jetoane. După „{free_spin}” continui pur și simplu.
rule_token_saves: Un jeton îți aduce înapoi banii pe care tocmai i-ai pierdut la „{bankrupt}”.
rule_token_saves_not: Jetonul nu aduce înapoi ce ai pierdut la „{bankrupt}”.
rule_tokens_kept: Jetoanele se păstrează de la o rundă la alta.
rule_tokens_returned: Jetoanele se dau înapoi după fiecare rundă.
an_example: Un exemplu
example_spin: >-
  Ana nimerește {amount} și cere {consonant}. Prezentatorul caută {consonant} la această enigmă,
  vede că apare de două ori și deschide ambele căsuțe. Ana are acum {total}.
example_vowel: >-
  Ana cumpără vocala {vowel} cu {price} și rămâne cu {rest}. Vocala apare o dată, așa că Ana
  continuă.
example_miss: Ana învârte din nou și cere o literă care nu e în enigmă, așa că urmează alt jucător.
example_pass: Ana nu știe încă soluția și zice pas, așa că urmează alt jucător.
the_end: Rezolvarea și victoria
rule_check_answer: >-
  Ca să rezolvi, spune toată soluția cu voce tare. Prezentatorul caută în tăcere literele
  lipsă, una câte una, și se oprește la prima care nu e unde ai spus. Astfel nimeni nu vede
  soluția, iar dacă greșești pierzi doar rândul.
rule_solve: >-
  Soluția corectă încheie runda. Cine rezolvă păstrează ce a câștigat în rundă (cel puțin
  {minimum}) și trece suma pe foaia de scor. Ceilalți dau banii înapoi.
rule_give_up: Dacă nu știe nimeni, runda se abandonează. Nimeni nu câștigă nimic.
rule_end: >-
  Jocul se încheie după runda {rounds}. Adunați ce a păstrat fiecare, ca să aflați câștigătorul.
rule_wheel: '{rounds}: roată de la {least} la {most}.'
round_onwards: Din runda {round}
table_covers: Închide toate căsuțele înainte să pui sau să întorci o fișă.
table_jobs: >-
  Alegeți un prezentator și un bancher; amândoi pot și juca. Prezentatorul caută fiecare literă,
  îi deschide căsuțele și o taie de la „Litere cerute”. Bancherul plătește în timpul rundei,
  iar la sfârșit ia banii înapoi de la cei care nu au rezolvat enigma.
table_say_so: Anunță înainte să dai un jeton și înainte să rezolvi.
table_host: Un prezentator care nu joacă poate verifica răspunsul direct la „Soluții”.
bankrupt: Faliment
lose_turn: Pierzi rândul
prize: Premiu
free_spin: Tură gratis
boards: Panouri
host_cards: Cardurile prezentatorului
kit: Construiește jocul
kit_needs: >-
  Ai nevoie de un cutter, o riglă metalică, o planșetă de tăiat, lipici, gumă adezivă, un
  creion și o agrafă. Cutterul este pentru adulți.
kit_paper: >-
  Tipărește pe o singură față, la mărime reală. Folosește carton de cel puțin 160 g/m² pentru
  paginile {first}–{last} și hârtie obișnuită pentru restul.
kit_work: 'Clapete în ramă: {flaps}. Tăieturi: {cuts}. Durează cam {minutes} min.'
frame: Ramă
kit_cut: >-
  Nu tăia marginile paginii cu rama. Decupează crestătura de sus, eticheta albă și toate fantele
  albe. Apoi taie liniile continue ale fiecărei clapete numerotate, dar nu și linia punctată
  de sus.
kit_fold: >-
  Apasă fiecare linie punctată cu spatele lamei. Fanta e pentru deget: ridică clapeta de acolo
  și îndoaie-o complet.
kit_stops: >-
  Taie crestătura din suport. Decupează distanțierele și lipește-le două câte două. Lipește
  două perechi chiar lângă marginea stângă a zonei întunecate, două lângă cea dreaptă și două
  lângă cea de jos.
kit_glue: >-
  Pune lipici doar pe distanțiere și așază rama deasupra, aliniată cu suportul. Acum ai un
  buzunar deschis în partea de sus.
kit_load: >-
  Decupează paravanul. Pune-l peste o fișă fără să o citești, bagă-le pe amândouă în buzunar,
  apoi prinde paravanul de la crestătură și scoate-l. Pune-l la loc înainte să întorci fișa.
kit_shut: >-
  După rundă, închide clapetele folosite. Fixează-le cu puțină gumă adezivă peste tăietura
  laterală.
kit_wheel: >-
  Așază roata pe masă. Ține un creion în centru, printr-o agrafă, și dă-i agrafei un bobârnac.
  Dacă se oprește pe o linie, repetă. Decupează banii și jetoanele.
cut: taie
fold: îndoaie
cut_out: decupează
backing: Suport
stops: Distanțiere
shield: Paravan
wheel: Roată
money: Bani
tokens: Jetoane
calibration: Potrivire pe rama ta
measure_help: >-
  Așază o fișă originală cu fața în sus, cu o enigmă în poziție de citire. Măsoară fiecare
  lungime în milimetri și trece-o în șablonul de pe pagina următoare. Pune fișa în ramă și
  conturează cu creionul câteva căsuțe deschise, ca să vezi unde cad.
measure_pitch: >-
  Pentru pas, măsoară de la marginea stângă a primei căsuțe până la a ultimei și împarte la
  numărul de pași dintre ele. E mult mai exact decât să măsori un singur pas.
fill_in: Șablonul panoului tău
fill_in_help: >-
  Scrie acest text într-un fișier numit my-frame.yaml, lângă set, iar în set scrie „board:
  my-frame.yaml”. Folosește punctul pentru zecimale. Valorile actuale sunt în dreapta. Apoi
  generează din nou calibrarea și încearcă în ramă fișa cu grilă.
grid_help: Fiecare celulă își arată colțul din stânga sus în mm, pe orizontală, apoi pe verticală.
target: Aliniere față-verso
target_front: >-
  Tipărește această pagină și pe următoarea pe aceeași coală, exact cum tipărești fișele.
  Apoi citește pe verso.
target_back: >-
  Ține foaia dreaptă în lumină, cu această parte spre tine. Citește unde cade crucea de pe
  față pe cele două scale: X pe orizontală și Y pe verticală. Adună valorile la decalajul
  de mai jos și generează PDF-urile cu suma.
refeed: Test față-verso
refeed_front: >-
  Tipărește fețele. Pune ambele foi înapoi în imprimantă, împreună, fără să le reordonezi,
  și ține minte cum le-ai întors. Apoi tipărește pe verso.
refeed_leaf: Pagina {number}, {side}
refeed_top: Această margine e sus pe ambele părți
refeed_same_side: Dacă totul iese pe aceeași parte, întoarce teancul când îl pui la loc.
refeed_upside_down: Dacă săgețile arată spre margini opuse, pune teancul cu celălalt capăt înainte.
refeed_order: Dacă cele două părți au numere diferite, tipărește paginile verso în ordine inversă.
refeed_done: Când totul e bine, fă exact la fel cu celelalte fișiere.
report: Sumarul soluțiilor
report_spoils: Acest sumar arată toate soluțiile, așa că ferește-l de jucători.
letter_frequencies: Frecvența literelor, în %
this_set: acest set
the_language: limba
categories: Categorii
other_categories: Toate celelalte
lengths: Lungimea în litere
difficulty: Dificultate
rating: 'Dificultate {difficulty} · ture: {turns}'
warning_giveaway: enigma este prea ușoară
warning_slog: enigma este prea grea
warning_lopsided_sheet: enigma este mult mai grea decât alta de pe aceeași fișă
warning_uneven_sheets: unele fișe sunt mult mai grele decât altele
warning_short_sheet: ultima fișă are mai puțin de patru enigme
warning_no_word_list: >-
  ortografia nu a fost verificată, fiindcă nu există dicționar pentru această limbă
warning_low_contrast: unele culori ale temei fac textul greu de citit
warning_not_utf8: fișierul nu e salvat ca UTF-8, așa că verifică diacriticele
worksheets: Foi de lucru
name: Nume
answer_key: Răspunsuri
pads: Carnete
called_help_no_buying: Taie de pe listă fiecare literă cerută. Vocalele sunt încercuite.
kit_spin: >-
  Așază roata pe masă. Ține un creion în centru, printr-o agrafă, și dă-i agrafei un bobârnac.
  Dacă se oprește pe o linie, repetă.
look_up_accent: >-
  Litera din paranteză este cea care se scrie: „5({letter})” înseamnă că în căsuța 5 este
  {letter}.
look_up_marks_open: >-
  Un semn negru sub o căsuță arată că ea ascunde ceva de ghicit. Un semn hașurat arată că
  se vede de la început: deschide imediat căsuța. Nu deschide niciodată o căsuță fără semn.
rule_players:
  one: Acest joc este pentru {count} jucător sau echipă.
  few: Acest joc este pentru {count} jucători sau echipe.
  other: Acest joc este pentru {count} de jucători sau echipe.
rule_alone: Joci solo. Vezi cât poți câștiga până la sfârșitul rundei {rounds}.
rule_win: >-
  Câștigă cine a strâns cei mai mulți bani după runda {rounds}; la egalitate, victoria se
  împarte.
rule_win_points: >-
  Câștigă cine are cele mai multe puncte după runda {rounds}; la egalitate, victoria se împarte.
rule_category: Anunță categoria la începutul fiecărei runde.
rule_turn_no_buying: Când e rândul tău, învârte roata sau rezolvă. Continuă până pierzi rândul.
rule_turn_once: >-
  Când e rândul tău, învârte roata, cumpără o vocală sau rezolvă. După ce ai cerut o literă,
  nu mai poți învârti în acea tură: cumpără o vocală, rezolvă sau zi pas.
rule_turn_once_no_buying: >-
  Când e rândul tău, învârte roata sau rezolvă. Ai o literă pe tură: după ea, rezolvă sau
  zi pas.
rule_spin_points: >-
  Dacă roata se oprește la un număr, cere o consoană. Dacă e în enigmă, căsuțele ei se deschid
  și câștigi atâtea puncte pentru fiecare.
rule_spin_any: >-
  Dacă roata se oprește la o sumă, cere orice literă, vocală sau consoană. Dacă e în enigmă,
  căsuțele ei se deschid și câștigi suma pentru fiecare.
rule_spin_any_points: >-
  Dacă roata se oprește la un număr, cere orice literă, vocală sau consoană. Dacă e în enigmă,
  căsuțele ei se deschid și câștigi atâtea puncte pentru fiecare.
rule_vowel_points: >-
  O vocală costă {price}, de oricâte ori ar apărea. Plătești din punctele câștigate în această
  rundă și nu primești puncte pentru ea.
rule_miss: >-
  Pierzi rândul dacă ceri o literă care lipsește sau a mai fost cerută, greșești soluția sau
  depășești timpul.
rule_unbought: Pierzi rândul și dacă ceri o vocală fără să o cumperi.
rule_lose_turn: Dacă nimerești „{lose_turn}”, urmează alt jucător.
rule_bankrupt: Dacă nimerești „{bankrupt}”, pierzi rândul și tot ce ai câștigat în această rundă.
rule_solve_points: >-
  Soluția corectă încheie runda. Cine rezolvă își păstrează punctele rundei și primește cel
  puțin {minimum}. Ceilalți le pierd pe ale lor.
rule_labels: 'Un sector cu text valorează cât suma lui: {wedges}.'
rule_digits: Și cifrele sunt ascunse. Se cer la fel cum se cer consoanele.
rule_open: Literele deschise de la început se socotesc cerute.
before_and_after: Expresii înlănțuite
rule_before_and_after: La categoria „{category}”, sfârșitul unei expresii este începutul alteia.
before_and_after_example: De exemplu, APĂ DE MARE și MARE LUCRU dau APĂ DE MARE LUCRU.
table_jobs_points: >-
  Alegeți un prezentator și pe cineva care ține scorul; amândoi pot și juca. Prezentatorul
  caută fiecare literă, îi deschide căsuțele și o taie de la „Litere cerute”.
table_say: Anunță înainte să rezolvi.
rule_schedule: 'Aceste runde se joacă în ordine, fiecare cu enigma următoare:'
rule_start_toss_up: >-
  Cine a câștigat ultima enigmă rapidă începe următoarea rundă cu roata. Altfel, începe jucătorul
  din stânga celui care a început data trecută. Prima dată învârt toți și începe cine are
  suma cea mai mare. Se joacă în sensul acelor de ceasornic.
wheel_round: Rundă cu roata
toss_up: Enigmă rapidă
rule_toss_up: >-
  Nimeni nu învârte și nu cere litere. Prezentatorul deschide câte o căsuță pe secundă și
  se oprește când cineva bate în masă.
rule_toss_up_answer: >-
  Acel jucător are {solve} s pentru un singur răspuns. Dacă e corect, câștigă premiul rundei.
  Dacă e greșit, iese din rundă, iar prezentatorul continuă. Dacă ies toți sau nu știe nimeni,
  nu câștigă nimeni.
table_toss_up: >-
  Prezentatorul citește căsuțele din „{orders}”, unde nu apar litere. Fără ramă, un prezentator
  care nu joacă scrie literele după cardul său.
toss_up_orders: Căsuțe pentru enigma rapidă
toss_up_help: Găsește numărul enigmei și deschide-i căsuțele pe rând, în această ordine.
hints: Indicii
speed_up: Rundă fulger
rule_speed_up: >-
  Cine începe învârte până iese o sumă; celelalte sectoare nu contează. Se adaugă bonusul
  indicat pentru această rundă. Fiecare consoană aduce acum acest total pentru fiecare căsuță
  și nimeni nu mai învârte.
rule_speed_up_turn: >-
  Pornind de la cine începe, fiecare cere o literă. Vocalele nu costă și nu aduc nimic. Dacă
  litera ta e nouă și e în enigmă, ai {letter} s pentru un răspuns. Poți și să răspunzi în
  loc să ceri. Fără soluția corectă, rândul trece mai departe.
rule_speed_up_tokens: Jetoanele nu se folosesc.
race: Cursă
rule_goal_race: >-
  Un cuvânt sau o expresie e ascunsă, iar tu știi doar categoria. Literele apar una câte una
  și toți ghicesc în același timp. Cu cât ghicești mai repede, cu atât câștigi mai mult.
table_jobs_race: >-
  Alegeți un prezentator, care nu joacă. Fiecare jucător sau echipă primește ceva pe care
  să scrie.
rule_race: >-
  Nimeni nu învârte și nu cere litere. Prezentatorul deschide câte o căsuță și așteaptă după
  fiecare.
rule_race_answer: >-
  Când crezi că știi soluția, scrie-o și arat-o doar prezentatorului, care o verifică la „Soluții”.
  După un răspuns greșit, așteaptă litera următoare înainte să încerci iar.
rule_race_score: >-
  Un răspuns corect aduce {amount} pentru fiecare literă încă ascunsă, dar cel puțin {amount}.
rule_race_scores: >-
  Un răspuns corect aduce suma cursei pentru fiecare literă încă ascunsă, dar cel puțin o
  dată.
rule_race_end: Cursa se încheie când toți au ghicit sau ceilalți renunță.
quick_race: >-
  Nimeni nu învârte. Caută literele din șir de la stânga la dreapta și completează câte o
  căsuță. Când știi soluția, scrie-o în secret, cu numărul căsuțelor încă goale.
window_orders: Ordinea căsuțelor
rule_prize: >-
  Dacă nimerești „{prize}”, câștigi următorul premiu, dacă mai este vreunul, și rămâne al
  tău. Continui să joci.
rule_prizes: 'Premiile nu intră în scor. Se câștigă în această ordine: {prizes}.'
rule_no_prizes: Dacă nimerești „{prize}”, continui să joci.
rule_solve_all_bank: >-
  Soluția corectă încheie runda. Toți păstrează ce au câștigat, iar cine rezolvă primește
  {minimum} în plus.
rule_give_up_all_bank: >-
  Dacă nu știe nimeni, runda se abandonează. Toți păstrează ce au câștigat în ea.
quick_solved_all_bank: >-
  Toți păstrează scorul rundei, iar cine rezolvă primește {minimum} în plus. Runda următoare
  o începe jucătorul din stânga celui care a început.
quick_solved_alone_all_bank: >-
  Dacă rezolvi enigma, păstrezi scorul rundei și primești {minimum} în plus.
quick_no_lives_all_bank: >-
  Dacă rămâi fără vieți, păstrezi scorul rundei. Caută restul literelor ca să vezi soluția.
rule_start_first: >-
  Începe primul jucător sau prima echipă de pe foaia de scor și se joacă în sensul acelor
  de ceasornic. Fiecare rundă nouă o începe cel din stânga celui care a început. Citește categoria
  înaintea fiecărei runde.
rule_start_first_toss_up: >-
  Cine a câștigat ultima enigmă rapidă începe următoarea rundă cu roata. Altfel, începe jucătorul
  din stânga celui care a început, iar prima dată, primul de pe listă. Se joacă în sensul
  acelor de ceasornic.
quick_start_first: Începe primul de pe listă. Rândul trece spre stânga.
rule_win_repeat: >-
  Câștigă cine are scorul cel mai mare după ultima enigmă; la egalitate, victoria se împarte.
rule_end_repeat: >-
  Jucați câte o rundă pentru fiecare enigmă sau opriți-vă când expiră timpul. Apoi adunați
  scorurile.
rule_schedule_repeat: >-
  Aceste runde se joacă în ordine, fiecare cu enigma următoare, apoi se iau de la capăt:
bonus_round: Marea finală
rule_bonus: >-
  Joacă doar cine are totalul cel mai mare. La egalitate, cine apare mai întâi pe foaia de
  scor.
rule_bonus_open: 'Prezentatorul deschide mai întâi aceste litere: {letters}.'
rule_bonus_pick: >-
  Jucătorul cere alte litere, toate odată, iar prezentatorul le deschide și pe ele. Consoane:
  {consonants}. Vocale: {vowels}.
rule_bonus_answer: >-
  Jucătorul are {solve} s pentru oricâte răspunsuri. Cel corect câștigă premiul rundei.
table_bonus: Înainte să pornească ceasul, alt jucător citește soluția, ca să verifice răspunsurile.
lookup: Pagina de căutare
lookup_title: Cum cauți o literă
lookup_step_strip: >-
  Exemplu: ceri {letter}. Găsește-o în șirul de litere al enigmei și taie-o. Cheia ei este
  {number}.
lookup_step_table: >-
  Găsește {number} în tabel. O liniuță, ca la {other}, înseamnă că litera nu e în enigmă.
lookup_step_board: >-
  La {number} scrie {first} și {second}, deci {letter} apare de două ori. Trece-o în căsuțele
  {first} și {second}.
lookup_frame: Dacă ai ramă, deschide căsuțele cu acele numere.
lookup_accent: >-
  Semnul din paranteză e un diacritic: „5(´)” înseamnă că litera din căsuța 5 are semnul ´.
lookup_check_title: Cum verifici un răspuns
lookup_check: >-
  Spune soluția cu voce tare, apoi verific-o tu, în tăcere. Caută gratuit literele lipsă,
  în ordinea căsuțelor, fără să tai nimic. Oprește-te la prima literă care nu e exact în căsuțele
  în care ar trebui: ai greșit și urmează alt jucător. Dacă toate se potrivesc, enigma e rezolvată.
lookup_toss_up: >-
  La o enigmă rapidă, caută literele din șir de la stânga la dreapta și completează câte o
  căsuță. Dacă ai ramă, deschide căsuțele marcate în orice ordine.
hints_upside_down: Indicii (răstoarnă pagina)
quick: Joc rapid
quick_aim: Scopul
quick_goal: >-
  Fiecare enigmă e un cuvânt sau o expresie ascunsă, cu o literă în fiecare căsuță. Categoria
  te ajută. Cereți litere pe rând și încearcă să spui tu întâi soluția.
quick_goal_alone: >-
  Fiecare enigmă e un cuvânt sau o expresie ascunsă, cu o literă în fiecare căsuță. Categoria
  te ajută. Cere litere și găsește soluția înainte să rămâi fără vieți.
quick_pages: >-
  Pune pe masă această pagină, una cu enigme și tabelul ei de căutare. Niciuna nu arată soluțiile.
quick_spinner: >-
  Ține un creion în centrul roții, printr-o agrafă, și dă-i agrafei un bobârnac. Dacă se oprește
  pe o linie, repetă.
quick_rings: >-
  În prima rundă cu roata citește inelul exterior, apoi de fiecare dată următorul inel spre
  centru.
quick_first_wheel: Folosește această roată în toate rundele.
quick_names: Scrieți-vă numele în josul paginii, unde țineți scorul.
quick_order: La fiecare rundă se joacă enigma următoare.
quick_start: >-
  Fiecare învârte o dată și începe cine are suma cea mai mare; la egalitate, repetați. Rândul
  trece spre stânga.
quick_start_toss_up: >-
  Cine câștigă o enigmă rapidă începe următoarea rundă cu roata. Dacă nimeni nu a început
  sau câștigat încă, începe suma cea mai mare. Rândul trece spre stânga.
quick_choose: 'Alege una sau zi pas:'
quick_choose_alone: 'Alege una:'
quick_spin: >-
  Învârte și cere o consoană. Caut-o în tabel și scrie-o. Câștigi suma de pe roată pentru
  fiecare căsuță completată. Adaug-o la scorul rundei.
quick_spin_any: >-
  Învârte și cere orice literă. Caut-o în tabel și scrie-o. Câștigi numărul de pe roată pentru
  fiecare căsuță completată. Adaugă-l la scorul rundei.
quick_vowel: >-
  Cumpără o vocală (literă încercuită), dacă ai {price} în această rundă. Scade {price} din
  scor și caută vocala. Vocalele nu aduc nimic.
quick_solve: 'Rezolvă: spune toată soluția și verific-o cum scrie pe pagina cu tabelul.'
quick_go_on: Dacă litera e în enigmă, alegi din nou.
quick_once: >-
  Dacă litera e în enigmă, poți cumpăra o vocală, rezolva sau zice pas, dar nu mai învârți.
quick_once_no_buying: Dacă litera e în enigmă, poți rezolva sau zice pas, dar nu mai învârți.
quick_miss: Pierzi rândul dacă litera lipsește sau a mai fost cerută, ori dacă greșești soluția.
quick_miss_alone: >-
  Taie o viață dacă litera lipsește sau a mai fost cerută, ori dacă greșești soluția.
quick_lose_turn: Și la „{lose_turn}” urmează altcineva.
quick_lose_turn_alone: Și „{lose_turn}” te costă o viață.
quick_bankrupt: La „{bankrupt}” pierzi rândul și scorul rundei.
quick_bankrupt_alone: La „{bankrupt}” pierzi o viață și scorul rundei.
quick_token: >-
  „{free_spin}”: desenează o stea lângă nume și alege din nou. Când ai pierde rândul, poți
  tăia o stea ca să învârți iar.
quick_token_alone: >-
  „{free_spin}”: desenează o stea și alege din nou. Poți tăia o stea în loc de o viață, ca
  să învârți iar.
quick_token_saves: O stea îți salvează și scorul la „{bankrupt}”.
quick_token_saves_not: O stea nu aduce înapoi ce ai pierdut la „{bankrupt}”.
quick_tokens_returned: Stelele țin doar până la sfârșitul rundei.
quick_example: >-
  Ana nimerește {amount} și cere {consonant}. Tabelul dă două căsuțe, deci Ana are {total}.
quick_example_alone: Ana învârte iar, cere o literă care nu e în enigmă și taie o viață.
quick_toss_up: >-
  Nimeni nu învârte. Caută literele din șir de la stânga la dreapta și completează câte o
  căsuță. Bate în masă ca să răspunzi. Răspunsul corect ia premiul; cel greșit te scoate din
  rundă.
quick_speed_up: >-
  Cine începe învârte până iese o sumă și adaugă bonusul din tabelul de scor. Cereți pe rând
  câte o literă. O consoană aduce acel total pe căsuță; vocalele sunt gratuite. Dacă litera
  apare, poți răspunde o dată.
quick_bonus: Joacă doar cine conduce.
quick_bonus_open: Completează întâi {letters}.
quick_bonus_pick: 'Apoi cere și alte litere (consoane: {consonants}, vocale: {vowels}).'
quick_bonus_answer: Dă oricâte răspunsuri în {solve} s, apoi verifică-le. Unul corect ia premiul.
quick_solved: >-
  Cine rezolvă păstrează scorul rundei; dacă e sub {minimum}, scrie {minimum}. Ceilalți și-l
  taie. Runda următoare o începe jucătorul din stânga celui care a început.
quick_solved_alone: >-
  Dacă rezolvi enigma, păstrezi scorul rundei; dacă e sub {minimum}, scrie {minimum}.
quick_no_lives: >-
  Dacă rămâi fără vieți, runda nu aduce nimic. Caută restul literelor ca să vezi soluția.
quick_end: După runda {rounds}, adunați scorurile. Câștigă totalul cel mai mare.
quick_end_alone: După runda {rounds}, adună-ți scorurile. Poți mai mult la jocul următor?
quick_game: Jocul
quick_lives: Vieți
quick_table: Tabel de căutare
quick_table_help: >-
  Sub fiecare enigmă e un șir de litere, iar fiecare literă are un număr: cheia ei. Tabelul
  de mai jos amestecă cheile tuturor enigmelor, așa că nu-i nimic dacă vezi și celelalte rânduri.
word_bank: Alege dintre aceste soluții
codebreakers: Criptograme
code_help: >-
  Pe această pagină, același număr înseamnă mereu aceeași literă. Începe cu enigma {puzzle}.
  Scrie fiecare literă găsită în tabel și în toate căsuțele cu numărul ei.
code_accents: Un accent nu schimbă numărul literei.
code_digits: Unele numere țin locul unor cifre.
code_of_page: 'Pagina {page}: {code}'
