# Translated by a model, and not yet checked by a native speaker.
phrase: Expresie
puzzle: Enigma
puzzles: Enigme
sheet: Fișa
sheets: Fișe
front: față
back: verso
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
look_up_letter: 'O literă: găsește-o pe marginea paginii, apoi numărul enigmei. „3× 4 17 22” înseamnă
  că litera apare de trei ori, în căsuțele 4, 17 și 22. Nu citi mai mult decât trebuie.'
look_up_solution: >-
  O soluție: mergi la pagina ultimei cifre din numărul enigmei. Celelalte enigme de pe fișa ta sunt
  pe alte pagini.
look_up_marks: >-
  Un semn negru sub o căsuță arată că acolo e o literă. Un semn hașurat arată o cifră sau un semn de
  punctuație: deschide imediat căsuța. Nu deschide niciodată o căsuță fără semn.
codes: Codurile fișelor
codes_help: >-
  Înainte de joc, compară codul de pe eticheta fișei cu această listă. Dacă diferă, fișa și aceste
  pagini provin din versiuni diferite ale setului: tipărește-le din nou.
mask: Măști
mask_help: >-
  Decupează fiecare mască și fanta ei. Gliseaz-o pe pagină ca să vezi câte un singur rând.
mask_back: Acesta este spatele măștilor.
called_letters: Litere cerute
called_help: Taie de pe listă fiecare literă cerută. Vocalele sunt încercuite și costă {price}.
score_pad: Foaie de scor
player: Jucător
round: Runda
total: Total
rules: Cum se joacă
rule_aim: >-
  Joacă două sau trei persoane. Câștigă cine are cei mai mulți bani în bancă după runda {rounds}; la
  egalitate, victoria se împarte.
rule_start: Fiecare învârte roata o dată și începe cine are suma cea mai mare; cei la egalitate
  învârt din nou. Rândul trece spre stânga, la fel și începutul fiecărei runde. Anunță categoria.
rule_turn: Când e rândul tău, învârte roata, cumpără o vocală sau rezolvă. Continuă până pierzi
  rândul.
rule_spin: >-
  Dacă roata se oprește la o sumă, cere o consoană. Dacă e în enigmă, căsuțele ei se deschid și
  câștigi suma pentru fiecare.
rule_vowel: O vocală costă {price} din banii rundei, de oricâte ori ar apărea. Nu aduce câștig.
rule_clock: Ai {letter} s ca să ceri o literă și {solve} s ca să spui soluția.
rule_lose: Pierzi rândul la o literă care lipsește sau a mai fost cerută, o vocală necumpărată,
  o soluție greșită, când expiră timpul, la „{lose_turn}” și la „{bankrupt}”. La „{bankrupt}” pierzi
  și banii rundei.
rule_token: '„{free_spin}” îți aduce un jeton, dacă mai sunt (în total: {tokens}), și continui.
  Când pierzi rândul, poți da un jeton ca să învârți din nou.'
rule_no_tokens: În acest joc nu sunt jetoane. După „{free_spin}” continui pur și simplu.
rule_token_saves: Un jeton îți aduce înapoi ce tocmai ai pierdut la „{bankrupt}”.
rule_token_saves_not: Jetonul nu aduce înapoi ce ai pierdut la „{bankrupt}”.
rule_tokens_kept: Jetoanele se păstrează de la o rundă la alta.
rule_tokens_returned: Jetoanele se pun înapoi în cutie după fiecare rundă.
rule_solve: >-
  Soluția corectă încheie runda. Cine rezolvă își pune în bancă banii rundei, dar cel puțin
  {minimum}. Ceilalți îi pierd pe ai lor.
rule_give_up: Dacă nu știe nimeni, runda se abandonează. Nimeni nu câștigă nimic.
rule_wheel: "{rounds}: roată de la {least} la {most}."
round_onwards: Din runda {round}
table_covers: Închide toate căsuțele înainte să pui sau să întorci o fișă.
table_jobs: >-
  Bancherul plătește în timpul rundei și strânge banii celor care nu au rezolvat. Prezentatorul
  caută fiecare literă, îi deschide căsuțele și o taie de pe listă. Amândoi pot și juca.
table_say_so: Anunță înainte să dai un jeton și înainte să rezolvi.
bankrupt: Faliment
lose_turn: Pierzi rândul
free_spin: Tură gratis
boards: Panouri
host_cards: Cardurile prezentatorului
kit: Construiește jocul
kit_needs: >-
  Ai nevoie de un cutter, o riglă metalică, o planșetă de tăiat, lipici, gumă adezivă, un creion și
  o agrafă. Cutterul este pentru adulți.
frame: Ramă
kit_cut: >-
  Nu tăia marginile paginii cu rama. Decupează crestătura de sus, eticheta albă și toate fantele
  albe. Apoi taie liniile continue ale fiecărei clapete numerotate, dar nu și linia punctată de sus.
kit_fold: >-
  Apasă fiecare linie punctată cu spatele lamei. Fanta e pentru deget: ridică clapeta de acolo și
  îndoaie-o complet.
kit_stops: >-
  Taie crestătura din suport. Decupează opritoarele și lipește-le două câte două. Lipește două
  perechi chiar lângă marginea stângă a zonei întunecate, două lângă cea dreaptă și două lângă cea
  de jos.
kit_glue: >-
  Pune lipici doar pe opritoare și așază rama deasupra, aliniată cu suportul. Acum ai un buzunar
  deschis în partea de sus.
kit_load: >-
  Decupează paravanul. Pune-l peste o fișă fără să o citești, bagă-le pe amândouă în buzunar, apoi
  prinde paravanul de la crestătură și scoate-l. Pune-l la loc înainte să întorci fișa.
kit_shut: >-
  După rundă, închide clapetele folosite. Fixează-le cu puțină gumă adezivă peste tăietura laterală.
kit_wheel: >-
  Așază roata pe masă. Ține un creion în centru, printr-o agrafă, și dă-i agrafei un bobârnac. Dacă
  se oprește pe o linie, repetă. Decupează banii și jetoanele.
cut: taie
fold: îndoaie
cut_out: decupează
backing: Suport
stops: Opritoare
shield: Paravan
wheel: Roată
money: Bani
tokens: Jetoane
calibration: Potrivire pe rama ta
measure_help: >-
  Așază o fișă originală cu fața în sus, cu o enigmă în poziție de citire. Măsoară fiecare lungime
  în milimetri și trece-o în șablonul de pe pagina următoare. Pune fișa în ramă și conturează cu
  creionul câteva căsuțe deschise, ca să vezi unde cad.
measure_pitch: >-
  Pentru pas, măsoară de la marginea stângă a primei căsuțe până la a ultimei și împarte la numărul
  de pași dintre ele. E mult mai exact decât să măsori un singur pas.
fill_in: Șablonul panoului tău
fill_in_help: >-
  Scrie acest text într-un fișier numit my-frame.yaml, lângă set, iar în set scrie „board:
  my-frame.yaml”. Folosește punctul pentru zecimale. Valorile actuale sunt în dreapta. Apoi
  generează din nou calibrarea și încearcă în ramă fișa cu grilă.
grid_help: Fiecare celulă își arată colțul din stânga sus în mm, pe orizontală, apoi pe verticală.
target: Aliniere față-verso
target_front: Tipărește această foaie față-verso, exact cum tipărești fișele. Apoi citește pe verso.
target_back: >-
  Ține foaia dreaptă în lumină, cu această parte spre tine. Citește unde cade crucea de pe față pe
  cele două scale: X pe orizontală și Y pe verticală. Adună valorile la decalajul de mai jos și
  generează PDF-urile cu suma.
refeed: Test față-verso
refeed_front: >-
  Tipărește fețele. Pune ambele foi înapoi în imprimantă, împreună, fără să le reordonezi, și ține
  minte cum le-ai întors. Apoi tipărește pe verso.
refeed_leaf: Foaia {number}, {side}
refeed_top: Această margine e sus pe ambele părți
refeed_same_side: Dacă totul iese pe aceeași parte, întoarce teancul când îl pui la loc.
refeed_upside_down: >-
  Dacă săgețile arată spre margini opuse, pune teancul cu celălalt capăt înainte.
refeed_order: Dacă cele două părți au numere diferite, tipărește paginile verso în ordine inversă.
refeed_done: Când totul e bine, fă exact la fel cu celelalte fișiere.
report: Corectura autorului
report_spoils: Acest raport dezvăluie tot. Arată toate soluțiile, așa că ferește-l de jucători.
letter_frequencies: Frecvența literelor, în %
this_set: acest set
the_language: limba
categories: Categorii
other_categories: Toate celelalte
lengths: Lungimea în litere
difficulty: Dificultate
rating: "Dificultate {difficulty} · ture: {turns}"
worksheets: Foi de lucru
name: Nume
answer_key: Răspunsuri
pads: Carnete
called_help_no_buying: Taie de pe listă fiecare literă cerută. Vocalele sunt încercuite.
kit_spin: >-
  Așază roata pe masă. Ține un creion în centru, printr-o agrafă, și dă-i agrafei un bobârnac. Dacă
  se oprește pe o linie, repetă.
look_up_accent: >-
  Litera din paranteză este cea care se scrie: „5({letter})” înseamnă că în căsuța 5 este {letter}.
look_up_marks_open: >-
  Un semn negru sub o căsuță arată că ea ascunde ceva de cerut. Un semn hașurat arată că se vede de
  la început: deschide imediat căsuța. Nu deschide niciodată o căsuță fără semn.
rule_players:
  one: Acest joc este pentru {count} jucător sau echipă.
  few: Acest joc este pentru {count} jucători sau echipe.
  other: Acest joc este pentru {count} de jucători sau echipe.
rule_alone: Joci solo. Vezi cât poți câștiga până la sfârșitul rundei {rounds}.
rule_win: >-
  Câștigă cine are cei mai mulți bani în bancă după runda {rounds}; la egalitate, victoria se
  împarte.
rule_win_points: >-
  Câștigă cine are cele mai multe puncte după runda {rounds}; la egalitate, victoria se împarte.
rule_category: Anunță categoria la începutul fiecărei runde.
rule_turn_no_buying: Când e rândul tău, învârte roata sau rezolvă. Continuă până pierzi rândul.
rule_turn_once: 'Când e rândul tău, învârte roata, cumpără o vocală sau rezolvă. După ce ai cerut
  o literă, nu mai poți învârti în acea tură: cumpără o vocală, rezolvă sau zi pas.'
rule_turn_once_no_buying: 'Când e rândul tău, învârte roata sau rezolvă. Ai o literă pe tură: după
  ea, rezolvă sau zi pas.'
rule_spin_points: >-
  Dacă roata se oprește la un număr, cere o consoană. Dacă e în enigmă, căsuțele ei se deschid și
  câștigi atâtea puncte pentru fiecare.
rule_spin_any: >-
  Dacă roata se oprește la o sumă, cere orice literă, vocală sau consoană. Dacă e în enigmă,
  căsuțele ei se deschid și câștigi suma pentru fiecare.
rule_spin_any_points: >-
  Dacă roata se oprește la un număr, cere orice literă, vocală sau consoană. Dacă e în enigmă,
  căsuțele ei se deschid și câștigi atâtea puncte pentru fiecare.
rule_vowel_points: >-
  O vocală costă {price} din scorul rundei, de oricâte ori ar apărea. Nu aduce puncte.
rule_miss: >-
  Pierzi rândul la o literă care lipsește sau a mai fost cerută, la o soluție greșită și când expiră
  timpul.
rule_unbought: Pierzi rândul și dacă ceri o vocală fără să o cumperi.
rule_lose_turn: La „{lose_turn}”, tura ta se încheie.
rule_bankrupt: La „{bankrupt}”, tura ta se încheie și pierzi tot ce ai câștigat în această rundă.
rule_solve_points: >-
  Soluția corectă încheie runda. Cine rezolvă își păstrează punctele rundei și primește cel puțin
  {minimum}. Ceilalți le pierd pe ale lor.
rule_labels: "Un sector cu text valorează cât suma lui: {wedges}."
rule_digits: Și cifrele sunt ascunse. Se cer la fel cum se cer consoanele.
rule_open: Literele deschise de la început se socotesc cerute.
table_jobs_points: >-
  O persoană ține scorul. Prezentatorul caută fiecare literă, îi deschide căsuțele și o taie de pe
  listă. Amândoi pot și juca.
table_say: Anunță înainte să rezolvi.
rule_schedule: "Aceste runde se joacă în ordine, fiecare cu enigma următoare:"
rule_start_toss_up: >-
  Cine a câștigat ultima enigmă rapidă începe următoarea rundă cu roata. Altfel, începutul trece
  spre stânga; prima dată învârt toți și începe cine are suma cea mai mare. Rândul trece spre
  stânga.
wheel_round: Rundă cu roata
toss_up: Enigmă rapidă
rule_toss_up: >-
  Nimeni nu învârte și nu cere litere. Prezentatorul deschide câte o căsuță pe secundă și se oprește
  când cineva bate în masă.
rule_toss_up_answer: >-
  Acel jucător are {solve} s pentru un singur răspuns. Dacă e corect, câștigă premiul rundei. Dacă e
  greșit, iese din rundă, iar prezentatorul continuă. Dacă ies toți sau nu știe nimeni, nu câștigă
  nimeni.
table_toss_up: >-
  Prezentatorul citește căsuțele din „{orders}”, unde nu apar litere. Fără ramă, un prezentator care
  nu joacă scrie literele după cardul său.
toss_up_orders: Căsuțe pentru enigma rapidă
toss_up_help: Găsește numărul enigmei și deschide-i căsuțele pe rând, în această ordine.
hints: Indicii
speed_up: Rundă fulger
rule_speed_up: >-
  Cine începe învârte până iese o sumă; celelalte sectoare nu contează. Se adaugă bonusul indicat
  pentru această rundă. Fiecare consoană aduce acum acest total pentru fiecare căsuță și nimeni nu
  mai învârte.
rule_speed_up_turn: >-
  Pornind de la cine începe, fiecare cere o literă. Vocalele nu costă și nu aduc nimic. Dacă litera
  ta e nouă și e în enigmă, ai {letter} s pentru un răspuns. Poți și să răspunzi în loc să ceri.
  Fără soluția corectă, rândul trece mai departe.
rule_speed_up_tokens: Jetoanele nu se folosesc.
bonus_round: Marea finală
rule_bonus: >-
  Joacă doar cine are totalul cel mai mare. La egalitate, cine apare mai întâi pe foaia de scor.
rule_bonus_open: "Prezentatorul deschide mai întâi aceste litere: {letters}."
rule_bonus_pick: >-
  Jucătorul cere alte litere, toate odată, iar prezentatorul le deschide și pe ele. Consoane:
  {consonants}. Vocale: {vowels}.
rule_bonus_answer: >-
  Jucătorul are {solve} s pentru oricâte răspunsuri. Cel corect câștigă premiul rundei.
table_bonus: >-
  Înainte să pornească ceasul, alt jucător citește soluția, ca să verifice răspunsurile.
