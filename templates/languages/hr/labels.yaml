# Translated by a model, and not yet checked by a native speaker.
phrase: Izraz
puzzle: Zagonetka
puzzles: Zagonetke
sheet: Karta
sheets: Karte
front: lice
back: naličje
no_puzzle: Ovdje nema zagonetke
ruler: 100 mm u mjerilu 1:1
default_title: Zavrtite i pogodite
booklet: Pravila, tablice slova i rješenja
charts: Tablice slova
chart_key: zagonetka · koliko puta · prozorčići
absent: nema
solutions: Rješenja
ending_in: Brojevi koji završavaju na {digit}
looking_up: Kako provjeriti
look_up_letter: 'Slovo: pronađite njegov jezičac na rubu stranice, a zatim broj zagonetke. „3× 4 17 22” znači da se slovo pojavljuje tri puta, u prozorčićima 4, 17 i 22. Ne čitajte više nego što morate.'
look_up_solution: 'Rješenje: otvorite stranicu sa zadnjom znamenkom broja zagonetke. Ostale zagonetke s vaše karte na drugim su stranicama.'
look_up_marks: 'Crna oznaka ispod prozorčića znači da je u njemu slovo. Iscrtkana znači znamenku ili interpunkciju: taj prozorčić odmah otvorite. Nikad ne otvarajte prozorčić bez oznake.'
codes: Kodovi karata
codes_help: 'Prije igre usporedite kod na natpisu karte s ovim popisom. Ako se razlikuju, karta i ove stranice potječu iz različitih verzija kompleta: ispišite ih ponovno.'
mask: Maske
mask_help: Izrežite svaku masku i njezin prorez. Pomičite je niz stranicu da vidite samo jednu stavku.
mask_back: Ovo je naličje maski.
called_letters: Izrečena slova
called_help: Prekrižite svako izrečeno slovo. Samoglasnici su u kružićima i stoje {price}.
score_pad: Tablica rezultata
player: Igrač
round: Runda
total: Ukupno
rules: Kako se igra
rule_aim: Igraju dva ili tri igrača. Pobjeđuje onaj tko nakon {rounds}. runde ima najviše novca u banci. Kod izjednačenja pobjeda se dijeli.
rule_start: Svatko zavrti jednom, a počinje onaj s najvećim iznosom; izjednačeni vrte ponovno. Red ide ulijevo, kao i početak svake nove runde. Objavite kategoriju.
rule_turn: Kad ste na redu, vrtite, kupujete samoglasnik ili rješavate. Igrate dok ne izgubite red.
rule_spin: Kad kolo stane na iznosu, recite suglasnik. Ako je u zagonetki, njegovi se prozorčići otvaraju i za svaki dobivate taj iznos.
rule_vowel: Samoglasnik stoji {price}, koliko god se puta pojavio. Plaća se novcem iz ove runde i ne donosi ništa.
rule_clock: Za slovo imate {letter} s, a za rješenje {solve} s.
rule_lose: Red gubite ako slova nema ili je već izrečeno, ako kažete nekupljen samoglasnik ili pogrešno rješenje, ako istekne vrijeme te na poljima „{lose_turn}” i „{bankrupt}”. Polje „{bankrupt}” uzima vam i novac iz ove runde.
rule_token: 'Polje „{free_spin}” daje vam žeton, ako ih još ima (ukupno: {tokens}), i igrate dalje. Kad god izgubite red, možete predati žeton i ponovno zavrtjeti.'
rule_no_tokens: U ovoj igri nema žetona. Nakon polja „{free_spin}” samo igrate dalje.
rule_token_saves: Žeton vraća ono što je polje „{bankrupt}” upravo uzelo.
rule_token_saves_not: Ne vraća ono što je uzelo polje „{bankrupt}”.
rule_tokens_kept: Žetoni se prenose iz runde u rundu.
rule_tokens_returned: Nakon svake runde žetoni se vraćaju u kutiju.
rule_solve: Točnim rješenjem runda završava. Tko je riješio zagonetku, sprema u banku svoj novac iz runde, najmanje {minimum}. Ostali svoj gube.
rule_give_up: Ako nitko ne zna dalje, odustanite od runde. Nitko ništa ne dobiva.
rule_wheel: '{rounds}: kolo s poljima od {least} do {most}.'
round_onwards: Od {round}. runde
table_covers: Zatvorite sve prozorčiće prije nego što umetnete ili okrenete kartu.
table_jobs: Bankar tijekom runde isplaćuje novac i uzima ga onima koji nisu riješili zagonetku. Voditelj provjerava svako slovo, otvara njegove prozorčiće i križa ga. Oboje mogu i igrati.
table_say_so: Najavite da predajete žeton ili da rješavate.
bankrupt: Bankrot
lose_turn: Gubitak reda
free_spin: Nova vrtnja
boards: Ploče
host_cards: Voditeljske kartice
kit: Izradite igru
kit_needs: >-
  Trebaju vam skalpel, čelično ravnalo, podloga za rezanje, ljepilo, ljepljiva masa, olovka i
  spajalica. Skalpel je samo za odrasle.
frame: Okvir
kit_cut: Stranicu s okvirom nemojte obrezivati. Izrežite urez na vrhu, bijeli natpis i sve bijele proreze. Zatim zarežite pune crte svakog preklopa s brojem, ali ne i isprekidanu crtu na njegovu vrhu.
kit_fold: 'Svaku isprekidanu crtu utisnite tupom stranom skalpela. Prorez služi za prst: ondje podignite preklop i savijte ga do kraja.'
kit_stops: Izrežite urez na podlozi. Izrežite graničnike i zalijepite ih u parove. Dva para zalijepite tik uz lijevi rub tamnog polja, dva uz desni i dva uz donji.
kit_glue: Ljepilo nanesite samo na graničnike i položite okvir tako da mu se rubovi poklope s podlogom. Dobili ste džep otvoren odozgo.
kit_load: Izrežite pokrov. Položite ga na kartu ne čitajući je, gurnite oboje u džep, zatim uhvatite pokrov kod ureza i izvucite ga. Vratite ga prije nego što okrenete kartu.
kit_shut: Nakon runde zatvorite otvorene preklope. Pričvrstite svaki mrvicom ljepljive mase preko bočnog reza.
kit_wheel: Položite kolo na stol. Postavite olovku u središte, kroz spajalicu, i kvrcnite spajalicu. Ako stane na crti, zavrtite ponovno. Izrežite novac i žetone.
cut: zarezati
fold: saviti
cut_out: izrezati
backing: Podloga
stops: Graničnici
shield: Pokrov
wheel: Kolo
money: Novac
tokens: Žetoni
calibration: Prilagodba vašem okviru
measure_help: Položite izvornu kartu licem prema gore, tako da jedna zagonetka stoji uspravno. Izmjerite svaku duljinu u milimetrima i upišite je u predložak na sljedećoj stranici. Umetnite kartu u okvir i olovkom ocrtajte nekoliko otvorenih prozorčića da vidite gdje padaju.
measure_pitch: Za korak izmjerite udaljenost od lijevog ruba prvog prozorčića do lijevog ruba zadnjeg i podijelite je brojem koraka između njih. To je mnogo točnije od mjerenja jednog koraka.
fill_in: Predložak vaše ploče
fill_in_help: 'Prepišite ovo u datoteku my-frame.yaml pokraj kompleta, a u komplet upišite „board: my-frame.yaml”. Decimale pišite s točkom. Sadašnje su vrijednosti desno. Zatim ponovno izradite kalibraciju i u okviru isprobajte njezinu kartu s mrežom.'
grid_help: 'U svakom polju piše njegov gornji lijevi kut u mm: vodoravno, pa okomito.'
target: Poravnanje lica i naličja
target_front: Ispišite ovaj list obostrano, točno kao i karte. Zatim pročitajte naličje.
target_back: 'Držite list uspravno prema svjetlu, ovom stranom prema sebi. Očitajte gdje križić s lica pada na dvjema ljestvicama: X vodoravno, Y okomito. Pribrojite to pomaku u nastavku i izradite datoteke s tim zbrojem.'
refeed: Proba obostranog ispisa
refeed_front: Ispišite lica. Vratite oba lista u pisač kao jedan snop, bez preslagivanja, i zapamtite kako ste ga okrenuli. Zatim ispišite naličja.
refeed_leaf: List {number}, {side}
refeed_top: Ovaj je rub gore na objema stranama
refeed_same_side: Ako su oba ispisa na istoj strani, preokrenite snop kad ga vraćate.
refeed_upside_down: Ako strelice pokazuju na suprotne rubove, umetnite snop drugim krajem.
refeed_order: Ako strane imaju različite brojeve, ispišite naličja obrnutim redom.
refeed_done: Kad je sve u redu, učinite isto i s ostalim datotekama.
report: Autorska korektura
report_spoils: Ovaj izvještaj otkriva sve. U njemu su sva rješenja, zato ga ne pokazujte igračima.
letter_frequencies: Učestalost slova u postocima
this_set: ovaj komplet
the_language: jezik
categories: Kategorije
other_categories: Sve ostale
lengths: Duljina u slovima
difficulty: Težina
rating: 'Težina {difficulty} · poteza: {turns}'
worksheets: Radni listići
name: Ime
answer_key: Rješenja
pads: Blokići
called_help_no_buying: Prekrižite svako izrečeno slovo. Samoglasnici su u kružićima.
kit_spin: Položite kolo na stol. Postavite olovku u središte, kroz spajalicu, i kvrcnite spajalicu. Ako stane na crti, zavrtite ponovno.
look_up_accent: 'Upisuje se slovo iz zagrade: „5({letter})” znači da je u prozorčiću 5 slovo {letter}.'
look_up_marks_open: 'Crna oznaka ispod prozorčića znači da skriva nešto za pogađanje. Iscrtkana znači znak vidljiv od početka: taj prozorčić odmah otvorite. Nikad ne otvarajte prozorčić bez oznake.'
rule_players:
  one: Ova je igra za {count} igrača ili ekipu.
  few: Ova je igra za {count} igrača ili ekipe.
  other: Ova je igra za {count} igrača ili ekipa.
rule_alone: Igrate sami. Pogledajte koliko možete osvojiti do kraja {rounds}. runde.
rule_win: Pobjeđuje onaj tko nakon {rounds}. runde ima najviše novca u banci. Kod izjednačenja pobjeda se dijeli.
rule_win_points: Pobjeđuje onaj tko nakon {rounds}. runde ima najviše bodova. Kod izjednačenja pobjeda se dijeli.
rule_category: Na početku svake runde objavite kategoriju.
rule_turn_no_buying: Kad ste na redu, vrtite ili rješavate. Igrate dok ne izgubite red.
rule_turn_once: 'Kad ste na redu, vrtite, kupujete samoglasnik ili rješavate. Nakon što kažete slovo, u tom potezu više ne smijete vrtjeti: kupite samoglasnik, riješite ili prepustite red.'
rule_turn_once_no_buying: 'Kad ste na redu, vrtite ili rješavate. Imate jedno slovo po potezu: nakon njega riješite ili prepustite red.'
rule_spin_points: Kad kolo stane na broju, recite suglasnik. Ako je u zagonetki, njegovi se prozorčići otvaraju i za svaki dobivate toliko bodova.
rule_spin_any: Kad kolo stane na iznosu, recite bilo koje slovo, samoglasnik ili suglasnik. Ako je u zagonetki, njegovi se prozorčići otvaraju i za svaki dobivate taj iznos.
rule_spin_any_points: Kad kolo stane na broju, recite bilo koje slovo, samoglasnik ili suglasnik. Ako je u zagonetki, njegovi se prozorčići otvaraju i za svaki dobivate toliko bodova.
rule_vowel_points: Samoglasnik stoji {price}, koliko god se puta pojavio. Plaća se bodovima iz ove runde i ne donosi ništa.
rule_miss: Red gubite ako slova nema ili je već izrečeno, ako kažete pogrešno rješenje i ako istekne vrijeme.
rule_unbought: Red gubite i ako kažete samoglasnik koji niste kupili.
rule_lose_turn: Na polju „{lose_turn}” vaš potez završava.
rule_bankrupt: Polje „{bankrupt}” završava vaš potez i uzima sve što ste osvojili u ovoj rundi.
rule_solve_points: Točnim rješenjem runda završava. Tko je riješio zagonetku, zadržava svoje bodove iz runde, najmanje {minimum}. Ostali svoje gube.
rule_labels: 'Polje s natpisom vrijedi koliko i njegov iznos: {wedges}.'
rule_digits: I znamenke su skrivene. Pogađaju se kao suglasnici.
rule_open: Slova otkrivena od početka računaju se kao izrečena.
table_jobs_points: Jedna osoba bilježi rezultat. Voditelj provjerava svako slovo, otvara njegove prozorčiće i križa ga. Oboje mogu i igrati.
table_say: Najavite da rješavate.
rule_schedule: 'Odigrajte redom ove runde, svaku sa sljedećom zagonetkom:'
rule_start_toss_up: Pobjednik zadnje runde „Tko će prvi” počinje sljedeću rundu s kolom. Inače počinje sljedeći igrač slijeva; prvi put svi vrte i počinje onaj s najvećim iznosom. Red ide ulijevo.
wheel_round: Runda s kolom
toss_up: Tko će prvi
rule_toss_up: Nitko ne vrti i ne pogađa slova. Voditelj svake sekunde otvara jedan prozorčić i staje čim netko pokuca po stolu.
rule_toss_up_answer: Taj igrač ima {solve} s za jedan odgovor. Točan donosi nagradu runde. Nakon pogrešnog igrač ispada iz runde, a voditelj nastavlja. Ako svi ispadnu ili nitko ne zna, nema pobjednika.
table_toss_up: Voditelj čita brojeve prozorčića s popisa „{orders}”, na kojem nema slova. Bez okvira voditelj koji ne igra upisuje slova sa svoje kartice.
toss_up_orders: 'Tko će prvi: redoslijed prozorčića'
toss_up_help: Pronađite broj zagonetke i otvarajte njezine prozorčiće jedan po jedan ovim redom.
hints: Pomoć
speed_up: Brza runda
rule_speed_up: Prvi igrač vrti dok kolo ne stane na iznosu; ostala polja ne vrijede. Pribrojite dodatak naveden za ovu rundu. Svaki suglasnik sada donosi taj zbroj za svaki prozorčić i više nitko ne vrti.
rule_speed_up_turn: Počevši od prvog igrača, svatko kaže jedno slovo. Samoglasnik ništa ne stoji i ništa ne donosi. Ako je vaše slovo novo i nalazi se u zagonetki, imate {letter} s za jedan odgovor. Možete i odgovoriti umjesto da kažete slovo. Ako ne riješite zagonetku, na redu je sljedeći.
rule_speed_up_tokens: Žetoni se ne koriste.
bonus_round: Finale
rule_bonus: Igrač s najvećim zbrojem igra sam. Kod izjednačenja igra onaj tko je prvi u tablici rezultata.
rule_bonus_open: 'Voditelj najprije otkriva ova slova: {letters}.'
rule_bonus_pick: 'Igrač kaže još slova, sva odjednom, a voditelj otkriva i njih. Suglasnici: {consonants}. Samoglasnici: {vowels}.'
rule_bonus_answer: Igrač ima {solve} s za koliko god odgovora želi. Točan donosi nagradu runde.
table_bonus: Prije nego što vrijeme krene, drugi igrač pogleda rješenje da može provjeravati odgovore.
