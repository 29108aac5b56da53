# Translated by a model, and not yet checked by a native speaker.
phrase: Izraz
puzzle: Zagonetka
puzzle_number: Zagonetka {number}
puzzles: Zagonetke
sheet: Karta
sheet_number: Karta {number}
sheets: Karte
edition: Izdanje {edition}
front: lice
back: naličje
one_sided_card: 'karta {number} od 2: izrežite je i koristite zasebno'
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
look_up_letter: >-
  Slovo pronađite na rubu stranice, a zatim potražite broj zagonetke. „3× 4 17 22” znači da
  se slovo pojavljuje tri puta, u prozorčićima 4, 17 i 22. Čitajte samo taj redak.
look_up_solution: >-
  Rješenje je na stranici sa zadnjom znamenkom broja zagonetke. Ostale zagonetke s vaše karte
  na drugim su stranicama.
look_up_marks: >-
  Crna oznaka ispod prozorčića znači da je u njemu slovo. Iscrtkana znači znamenku ili interpunkciju:
  taj prozorčić odmah otvorite. Nikad ne otvarajte prozorčić bez oznake.
codes: Kodovi karata
codes_help: >-
  Prije igre usporedite kod na karti ili ploči s ovim popisom. Ako se razlikuju, ispisi potječu
  iz različitih verzija zagonetki: ispišite ih ponovno.
mask: Trake za čitanje
mask_help: >-
  Izrežite svaku traku i njezin prorez. Pomičite je niz stranicu da vidite samo jedan redak.
mask_back: Ovo je naličje traka za čitanje.
called_letters: Izrečena slova
called_help: Prekrižite svako izrečeno slovo. Samoglasnici su u kružićima i stoje {price}.
score_pad: Tablica rezultata
player: Igrač
round: Runda
round_number: Runda {number}
total: Ukupno
rules: Kako se igra
rule_goal: >-
  Iza prozorčića s brojevima skriva se riječ ili izraz, a vi znate samo kategoriju. Vrtite
  kolo, pogađajte slova i pokušajte prvi reći rješenje.
rule_aim: >-
  Igraju dva ili tri igrača. Pobjeđuje onaj tko nakon {rounds}. runde ima najviše novca. Kod
  izjednačenja pobjeda se dijeli.
setting_up: Priprema
setup_money: 'Svi počinju od nule. Novac za igru nije nužan: bankar može zapisivati iznose.'
setup_tokens: Kao žetoni mogu poslužiti kovanice ili gumbi.
setup_frame: >-
  S okvirom: umetnite kartu ne čitajući je. Na natpisu su broj i kategorija zagonetke. Karta
  ima četiri zagonetke, po jednu za rundu: za drugu je okrenite naopako, za treću na naličje,
  a za četvrtu opet naopako.
setup_frame_one_sided: >-
  S okvirom: umetnite kartu ne čitajući je. Na natpisu su broj i kategorija zagonetke. U svakoj
  se rundi igra jedna zagonetka: za drugu okrenite kartu naopako, a za treću i četvrtu uzmite
  sljedeću kartu.
setup_boards: >-
  Bez okvira: stavite ispisanu ploču tako da je svi vide, za svaku rundu novu. Kućice s brojevima
  su prozorčići: umjesto da ih otvarate, u njih upisujte slova.
rule_start: >-
  Svatko zavrti jednom, a počinje onaj s najvećim iznosom; izjednačeni vrte ponovno. Igra
  se u smjeru kazaljke na satu. Novu rundu počinje igrač lijevo od onoga tko je počeo prethodnu.
  Prije svake runde pročitajte kategoriju.
a_turn: Vaš potez
rule_turn: Kad ste na redu, vrtite, kupujete samoglasnik ili rješavate. Igrate dok ne izgubite red.
rule_spin: >-
  Kad kolo stane na iznosu, recite suglasnik. Ako je u zagonetki, voditelj otvara njegove
  prozorčiće i za svaki dobivate taj iznos.
rule_vowel: >-
  Samoglasnik stoji {price}, koliko god se puta pojavio. Plaća se novcem iz ove runde i ne
  donosi ništa.
rule_clock: Za slovo imate {letter} s, a za rješenje {solve} s.
rule_lose: >-
  Red gubite ako kažete slovo kojeg nema ili je već izrečeno, kažete samoglasnik koji niste
  kupili, pogrešno odgovorite, prekoračite vrijeme ili stanete na polje „{lose_turn}” ili
  „{bankrupt}”. Polje „{bankrupt}” uzima vam i novac iz ove runde.
rule_token: >-
  Polje „{free_spin}” daje vam žeton, ako ih još ima (ukupno: {tokens}), i igrate dalje. Kad
  god izgubite red, možete predati žeton i ponovno zavrtjeti.
rule_no_tokens: U ovoj igri nema žetona. Nakon polja „{free_spin}” samo igrate dalje.
rule_token_saves: Žeton vam vraća novac upravo izgubljen na polju „{bankrupt}”.
rule_token_saves_not: Žeton ne vraća novac izgubljen na polju „{bankrupt}”.
rule_tokens_kept: Žetoni se prenose iz runde u rundu.
rule_tokens_returned: Nakon svake runde žetoni se vraćaju u kutiju.
an_example: Primjer
example_spin: >-
  Ana zavrti {amount} i kaže {consonant}. Voditelj potraži {consonant} za tu zagonetku, vidi
  da se pojavljuje dvaput i otvori oba prozorčića. Ana sada ima {total}.
example_vowel: >-
  Ana kupi samoglasnik {vowel} za {price} i ostane joj {rest}. Slovo se pojavljuje jednom,
  pa Ana igra dalje.
example_miss: Ana opet zavrti i kaže slovo kojeg nema u zagonetki, pa je na redu sljedeći igrač.
example_pass: Ana još ne zna rješenje i prepušta red sljedećem igraču.
the_end: Rješavanje i pobjeda
rule_check_answer: >-
  Kad rješavate, naglas recite cijelo rješenje. Voditelj u sebi redom provjerava slova koja
  nedostaju i staje kod prvog koje se ne slaže. Tako nitko ne vidi rješenje, a zbog pogreške
  gubite samo red.
rule_solve: >-
  Točnim rješenjem runda završava. Tko je riješio zagonetku, zadržava dobitak iz te runde
  (najmanje {minimum}) i upisuje ga u tablicu rezultata. Ostali svoj dobitak vraćaju.
rule_give_up: Ako nitko ne zna dalje, odustanite od runde. Nitko ništa ne dobiva.
rule_end: >-
  Igra završava nakon {rounds}. runde. Zbrojite dobitke svakog igrača i proglasite pobjednika.
rule_wheel: '{rounds}: kolo s poljima od {least} do {most}.'
round_onwards: Od {round}. runde
table_covers: Zatvorite sve prozorčiće prije nego što umetnete ili okrenete kartu.
table_jobs: >-
  Odaberite voditelja i bankara; obojica mogu i igrati. Voditelj provjerava svako slovo, otvara
  njegove prozorčiće i križa ga pod „Izrečena slova”. Bankar tijekom runde isplaćuje novac,
  a nakon nje ga uzima onima koji nisu riješili zagonetku.
table_say_so: Najavite da predajete žeton ili da rješavate.
table_host: Voditelj koji ne igra može odgovor jednostavno provjeriti pod „Rješenja”.
bankrupt: Bankrot
lose_turn: Gubitak reda
prize: Nagrada
free_spin: Nova vrtnja
boards: Ploče
host_cards: Voditeljske kartice
kit: Izradite igru
kit_needs: >-
  Trebaju vam skalpel, čelično ravnalo, podloga za rezanje, ljepilo, ljepljiva masa, olovka
  i spajalica. Skalpel je samo za odrasle.
kit_paper: >-
  Ispišite jednostrano, u stvarnoj veličini. Stranice {first}–{last} na karton od najmanje
  160 g/m², ostale na običan papir.
kit_work: 'Broj preklopa na okviru: {flaps}, broj rezova: {cuts}. Trebat će vam oko {minutes} min.'
frame: Okvir
kit_cut: >-
  Stranicu s okvirom nemojte obrezivati. Izrežite urez na vrhu, bijeli natpis i sve bijele
  proreze. Zatim zarežite pune crte svakog preklopa s brojem, ali ne i isprekidanu crtu na
  njegovu vrhu.
kit_fold: >-
  Svaku isprekidanu crtu utisnite tupom stranom skalpela. Prorez služi za prst: ondje podignite
  preklop i savijte ga do kraja.
kit_stops: >-
  Izrežite urez na podlozi. Izrežite graničnike i zalijepite ih u parove. Dva para zalijepite
  tik uz lijevi rub tamnog polja, dva uz desni i dva uz donji.
kit_glue: >-
  Ljepilo nanesite samo na graničnike i položite okvir tako da mu se rubovi poklope s podlogom.
  Dobili ste džep otvoren odozgo.
kit_load: >-
  Izrežite pokrov. Položite ga na kartu ne čitajući je, gurnite oboje u džep, zatim uhvatite
  pokrov kod ureza i izvucite ga. Vratite ga prije nego što okrenete kartu.
kit_shut: >-
  Nakon runde zatvorite otvorene preklope. Pričvrstite svaki mrvicom ljepljive mase preko
  bočnog reza.
kit_wheel: >-
  Položite kolo na stol. Postavite olovku u središte, kroz spajalicu, i kvrcnite spajalicu.
  Ako stane na crti, zavrtite ponovno. Izrežite novac i žetone.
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
measure_help: >-
  Položite izvornu kartu licem prema gore, tako da jedna zagonetka stoji uspravno. Izmjerite
  svaku duljinu u milimetrima i upišite je u predložak na sljedećoj stranici. Umetnite kartu
  u okvir i olovkom ocrtajte nekoliko otvorenih prozorčića da vidite gdje padaju.
measure_pitch: >-
  Za korak izmjerite udaljenost od lijevog ruba prvog prozorčića do lijevog ruba zadnjeg i
  podijelite je brojem koraka između njih. To je mnogo točnije od mjerenja jednog koraka.
fill_in: Predložak vaše ploče
fill_in_help: >-
  Prepišite ovo u datoteku my-frame.yaml pokraj kompleta, a u komplet upišite „board: my-frame.yaml”.
  Decimale pišite s točkom. Sadašnje su vrijednosti desno. Zatim ponovno izradite ove stranice
  i u okviru isprobajte kartu s mrežom.
grid_help: 'U svakom polju piše njegov gornji lijevi kut u mm: vodoravno, pa okomito.'
target: Poravnanje lica i naličja
target_front: >-
  Ispišite ovu i sljedeću stranicu na jedan list, točno kao i karte sa zagonetkama. Zatim
  pročitajte naličje.
target_back: >-
  Držite list uspravno prema svjetlu, ovom stranom prema sebi. Očitajte gdje križić s lica
  pada na dvjema ljestvicama: X vodoravno, Y okomito. Pribrojite to pomaku u nastavku i izradite
  datoteke s tim zbrojem.
refeed: Proba obostranog ispisa
refeed_front: >-
  Ispišite lica. Vratite oba lista u pisač kao jedan snop, bez preslagivanja, i zapamtite
  kako ste ga okrenuli. Zatim ispišite naličja.
refeed_leaf: List {number}, {side}
refeed_top: Ovaj je rub gore na objema stranama
refeed_same_side: Ako su oba ispisa na istoj strani, preokrenite snop kad ga vraćate.
refeed_upside_down: Ako strelice pokazuju na suprotne rubove, umetnite snop drugim krajem.
refeed_order: Ako strane imaju različite brojeve, ispišite naličja obrnutim redom.
refeed_done: Kad je sve u redu, učinite isto i s ostalim datotekama.
report: Pregled rješenja
report_spoils: U ovom su pregledu sva rješenja, zato ga ne pokazujte igračima.
letter_frequencies: Učestalost slova u postocima
this_set: ovaj komplet
the_language: jezik
categories: Kategorije
other_categories: Sve ostale
lengths: Duljina u slovima
difficulty: Težina
rating: 'Težina {difficulty} · poteza: {turns}'
warning_giveaway: ova je zagonetka prelagana
warning_slog: ova je zagonetka preteška
warning_lopsided_sheet: ova je zagonetka mnogo teža od druge na istoj karti
warning_uneven_sheets: neke su karte mnogo teže od drugih
warning_short_sheet: zadnja karta ima manje od četiri zagonetke
warning_no_word_list: pravopis nije provjeren jer za ovaj jezik nema rječnika
warning_low_contrast: zbog nekih se boja teme tekst teško čita
warning_not_utf8: >-
  datoteka nije spremljena kao UTF-8, zato provjerite slova s dijakritičkim znakovima
worksheets: Radni listići
name: Ime
answer_key: Rješenja
pads: Blokići
called_help_no_buying: Prekrižite svako izrečeno slovo. Samoglasnici su u kružićima.
kit_spin: >-
  Položite kolo na stol. Postavite olovku u središte, kroz spajalicu, i kvrcnite spajalicu.
  Ako stane na crti, zavrtite ponovno.
look_up_accent: >-
  Upisuje se slovo iz zagrade: „5({letter})” znači da je u prozorčiću 5 slovo {letter}.
look_up_marks_open: >-
  Crna oznaka ispod prozorčića znači da skriva nešto za pogađanje. Iscrtkana znači znak vidljiv
  od početka: taj prozorčić odmah otvorite. Nikad ne otvarajte prozorčić bez oznake.
rule_players:
  one: Ova je igra za {count} igrača ili ekipu.
  few: Ova je igra za {count} igrača ili ekipe.
  other: Ova je igra za {count} igrača ili ekipa.
rule_alone: Igrate sami. Pogledajte koliko možete osvojiti do kraja {rounds}. runde.
rule_win: >-
  Pobjeđuje onaj tko nakon {rounds}. runde ima najviše novca. Kod izjednačenja pobjeda se
  dijeli.
rule_win_points: >-
  Pobjeđuje onaj tko nakon {rounds}. runde ima najviše bodova. Kod izjednačenja pobjeda se
  dijeli.
rule_category: Na početku svake runde objavite kategoriju.
rule_turn_no_buying: Kad ste na redu, vrtite ili rješavate. Igrate dok ne izgubite red.
rule_turn_once: >-
  Kad ste na redu, vrtite, kupujete samoglasnik ili rješavate. Nakon što kažete slovo, u tom
  potezu više ne smijete vrtjeti: kupite samoglasnik, riješite ili prepustite red.
rule_turn_once_no_buying: >-
  Kad ste na redu, vrtite ili rješavate. Imate jedno slovo po potezu: nakon njega riješite
  ili prepustite red.
rule_spin_points: >-
  Kad kolo stane na broju, recite suglasnik. Ako je u zagonetki, njegovi se prozorčići otvaraju
  i za svaki dobivate toliko bodova.
rule_spin_any: >-
  Kad kolo stane na iznosu, recite bilo koje slovo, samoglasnik ili suglasnik. Ako je u zagonetki,
  njegovi se prozorčići otvaraju i za svaki dobivate taj iznos.
rule_spin_any_points: >-
  Kad kolo stane na broju, recite bilo koje slovo, samoglasnik ili suglasnik. Ako je u zagonetki,
  njegovi se prozorčići otvaraju i za svaki dobivate toliko bodova.
rule_vowel_points: >-
  Samoglasnik stoji {price}, koliko god se puta pojavio. Plaća se bodovima iz ove runde i
  ne donosi ništa.
rule_miss: >-
  Red gubite ako slova nema ili je već izrečeno, ako kažete pogrešno rješenje i ako istekne
  vrijeme.
rule_unbought: Red gubite i ako kažete samoglasnik koji niste kupili.
rule_lose_turn: Na polju „{lose_turn}” vaš potez završava.
rule_bankrupt: Polje „{bankrupt}” završava vaš potez i uzima sve što ste osvojili u ovoj rundi.
rule_solve_points: >-
  Točnim rješenjem runda završava. Tko je riješio zagonetku, zadržava svoje bodove iz runde,
  najmanje {minimum}. Ostali svoje gube.
rule_labels: 'Polje s natpisom vrijedi koliko i njegov iznos: {wedges}.'
rule_digits: I znamenke su skrivene. Pogađaju se kao suglasnici.
rule_open: Slova otkrivena od početka računaju se kao izrečena.
before_and_after: Prije i poslije
rule_before_and_after: U kategoriji „{category}” kraj jednog izraza početak je drugoga.
before_and_after_example: Na primjer, ZLATNA RIBA i RIBA NA ŽARU daju ZLATNA RIBA NA ŽARU.
table_jobs_points: >-
  Odaberite voditelja i zapisničara; obojica mogu i igrati. Voditelj provjerava svako slovo,
  otvara njegove prozorčiće i križa ga pod „Izrečena slova”.
table_say: Najavite da rješavate.
rule_schedule: 'Odigrajte redom ove runde, svaku sa sljedećom zagonetkom:'
rule_start_toss_up: >-
  Pobjednik zadnje runde „Tko će prvi” počinje sljedeću rundu s kolom. Inače počinje igrač
  lijevo od onoga tko je zadnji počinjao. Prvi put svi vrte i počinje onaj s najvećim iznosom.
  Igra se u smjeru kazaljke na satu.
wheel_round: Runda s kolom
toss_up: Tko će prvi
rule_toss_up: >-
  Nitko ne vrti i ne pogađa slova. Voditelj svake sekunde otvara jedan prozorčić i staje čim
  netko pokuca po stolu.
rule_toss_up_answer: >-
  Taj igrač ima {solve} s za jedan odgovor. Točan donosi nagradu runde. Nakon pogrešnog igrač
  ispada iz runde, a voditelj nastavlja. Ako svi ispadnu ili nitko ne zna, nema pobjednika.
table_toss_up: >-
  Voditelj čita brojeve prozorčića s popisa „{orders}”, na kojem nema slova. Bez okvira voditelj
  koji ne igra upisuje slova sa svoje kartice.
toss_up_orders: 'Tko će prvi: redoslijed prozorčića'
toss_up_help: Pronađite broj zagonetke i otvarajte njezine prozorčiće jedan po jedan ovim redom.
hints: Pomoć
speed_up: Brza runda
rule_speed_up: >-
  Prvi igrač vrti dok kolo ne stane na iznosu; ostala polja ne vrijede. Pribrojite dodatak
  naveden za ovu rundu. Svaki suglasnik sada donosi taj zbroj za svaki prozorčić i više nitko
  ne vrti.
rule_speed_up_turn: >-
  Počevši od prvog igrača, svatko kaže jedno slovo. Samoglasnik ništa ne stoji i ništa ne
  donosi. Ako je vaše slovo novo i nalazi se u zagonetki, imate {letter} s za jedan odgovor.
  Možete i odgovoriti umjesto da kažete slovo. Ako ne riješite zagonetku, na redu je sljedeći.
rule_speed_up_tokens: Žetoni se ne koriste.
race: Utrka
rule_goal_race: >-
  Riječ ili izraz su skriveni, a vi znate samo kategoriju. Slova se pojavljuju jedno po jedno
  i svi pogađaju istodobno. Što prije pogodite, više osvajate.
table_jobs_race: Odaberite voditelja, koji ne igra. Svakom igraču ili ekipi dajte papir i olovku.
rule_race: >-
  Nitko ne vrti i ne pogađa slova. Voditelj otvara prozorčiće jedan po jedan i nakon svakog
  pričeka.
rule_race_answer: >-
  Kad znate rješenje, zapišite ga i pokažite samo voditelju, koji ga provjerava pod „Rješenja”.
  Nakon pogrešnog odgovora pričekajte sljedeće slovo pa pokušajte ponovno.
rule_race_score: Točan odgovor donosi {amount} za svako još skriveno slovo, a najmanje {amount}.
rule_race_scores: >-
  Točan odgovor donosi iznos utrke za svako još skriveno slovo, a najmanje jedan takav iznos.
rule_race_end: Utrka završava kad svi pogode ili kad preostali odustanu.
quick_race: >-
  Nitko ne vrti. Provjeravajte slova s trake slijeva nadesno i popunjavajte jednu po jednu
  kućicu. Kad znate rješenje, potajno ga zapišite, uz broj još praznih kućica.
window_orders: Redoslijed prozorčića
rule_prize: Na polju „{prize}” trajno osvajate sljedeću nagradu, ako ih još ima, i igrate dalje.
rule_prizes: 'Nagrade se ne računaju u rezultat. Osvajaju se ovim redom: {prizes}.'
rule_no_prizes: Nakon polja „{prize}” igrate dalje.
rule_solve_all_bank: >-
  Točnim rješenjem runda završava. Svatko zadržava što je u njoj osvojio, a tko je riješio
  zagonetku, dobiva još {minimum}.
rule_give_up_all_bank: >-
  Ako nitko ne zna dalje, odustanite od runde. Svatko zadržava što je u njoj osvojio.
quick_solved_all_bank: >-
  Svi zadržavaju rezultat iz runde, a tko riješi zagonetku, dobiva još {minimum}. Novu rundu
  počinje igrač lijevo od onoga tko je počeo ovu.
quick_solved_alone_all_bank: >-
  Ako riješite zagonetku, zadržavate rezultat iz runde i dobivate još {minimum}.
quick_no_lives_all_bank: >-
  Kad ostanete bez života, zadržavate rezultat iz runde. Provjerite ostala slova da vidite
  rješenje.
rule_start_first: >-
  Počinje prvi igrač ili ekipa u tablici rezultata, a igra se u smjeru kazaljke na satu. Svaku
  novu rundu počinje sljedeći po redu. Prije svake runde pročitajte kategoriju.
rule_start_first_toss_up: >-
  Pobjednik zadnje runde „Tko će prvi” počinje sljedeću rundu s kolom. Inače počinje igrač
  lijevo od onoga tko je zadnji počinjao, a prvi put prvi s popisa. Igra se u smjeru kazaljke
  na satu.
quick_start_first: Počinje prvi s popisa, a red ide ulijevo.
rule_win_repeat: >-
  Pobjeđuje najbolji rezultat nakon zadnje zagonetke. Kod izjednačenja pobjeda se dijeli.
rule_end_repeat: >-
  Odigrajte po jednu rundu za svaku zagonetku ili stanite kad istekne vrijeme. Zatim zbrojite
  rezultate.
rule_schedule_repeat: >-
  Odigrajte redom ove runde, svaku sa sljedećom zagonetkom, a zatim krenite ispočetka:
bonus_round: Finale
rule_bonus: >-
  Igrač s najvećim zbrojem igra sam. Kod izjednačenja igra onaj tko je prvi u tablici rezultata.
rule_bonus_open: 'Voditelj najprije otkriva ova slova: {letters}.'
rule_bonus_pick: >-
  Igrač kaže još slova, sva odjednom, a voditelj otkriva i njih. Suglasnici: {consonants}.
  Samoglasnici: {vowels}.
rule_bonus_answer: Igrač ima {solve} s za koliko god odgovora želi. Točan donosi nagradu runde.
table_bonus: >-
  Prije nego što vrijeme krene, drugi igrač pogleda rješenje da može provjeravati odgovore.
lookup: Stranica za provjeru
lookup_title: Kako provjeriti slovo
lookup_step_strip: >-
  Primjer: kažete {letter}. Pronađite ga na traci ispod zagonetke i prekrižite. Njegov je
  ključ {number}.
lookup_step_table: >-
  Pronađite {number} u tablici. Crtica, kao uz {other}, znači da slova nema u zagonetki.
lookup_step_board: >-
  Uz {number} piše {first} i {second}, pa se {letter} pojavljuje dvaput. Upišite ga u kućice
  {first} i {second}.
lookup_frame: Ako igrate s okvirom, otvorite prozorčiće s tim brojevima.
lookup_accent: 'U zagradi je dijakritički znak: „5(´)” znači da slovo u kućici 5 ima znak ´.'
lookup_check_title: Kako provjeriti odgovor
lookup_check: >-
  Recite rješenje naglas, a zatim ga sami provjerite u tišini. Besplatno potražite slova koja
  nedostaju, redom po kućicama, i ništa ne križajte. Stanite kod prvog koje nije točno ondje
  gdje treba biti: odgovor je pogrešan i igra sljedeći. Ako se sva slažu, zagonetka je riješena.
lookup_toss_up: >-
  U rundi „Tko će prvi” provjeravajte slova s trake slijeva nadesno i popunjavajte jednu po
  jednu kućicu. Na okviru otvarajte označene prozorčiće bilo kojim redom.
hints_upside_down: Pomoć (okrenite stranicu naopako)
quick: Brza igra
quick_aim: Cilj igre
quick_goal: >-
  Zagonetka je skrivena riječ ili izraz, s jednim slovom u svakoj kućici. Pomaže vam kategorija.
  Redom pogađajte slova i prvi recite rješenje.
quick_goal_alone: >-
  Zagonetka je skrivena riječ ili izraz, s jednim slovom u svakoj kućici. Pomaže vam kategorija.
  Pogađajte slova i riješite je prije nego što ostanete bez života.
quick_pages: >-
  Pripremite ovu stranicu, stranicu sa zagonetkama i njezinu tablicu ključeva. Ni na jednoj
  se ne vidi rješenje.
quick_spinner: >-
  Za vrtnju olovkom pridržite spajalicu u središtu kola i kvrcnite je. Ako stane na crti,
  zavrtite ponovno.
quick_rings: U prvoj rundi s kolom vrijedi vanjski krug, a u svakoj sljedećoj jedan bliže središtu.
quick_first_wheel: Ovo kolo vrijedi u svim rundama.
quick_names: Upišite imena u tablicu rezultata na dnu stranice.
quick_order: U svakoj se rundi igra sljedeća zagonetka.
quick_start: >-
  Svatko zavrti jednom. Počinje onaj s najvećim iznosom (izjednačeni vrte ponovno), a red
  ide ulijevo.
quick_start_toss_up: >-
  Pobjednik runde „Tko će prvi” počinje sljedeću rundu s kolom. Ako još nitko nije počinjao
  ni pobijedio, počinje tko zavrti najviše. Red ide ulijevo.
quick_choose: 'Odaberite jedno ili prepustite red:'
quick_choose_alone: 'Odaberite jedno:'
quick_spin: >-
  Zavrtite i recite suglasnik. Provjerite ga u tablici i upišite. Za svaku popunjenu kućicu
  dodajte iznos s kola svom rezultatu u rundi.
quick_spin_any: >-
  Zavrtite i recite bilo koje slovo. Provjerite ga u tablici i upišite. Za svaku popunjenu
  kućicu dodajte broj s kola svom rezultatu u rundi.
quick_vowel: >-
  Kupite samoglasnik (slovo u kružiću) ako u ovoj rundi imate {price}. Oduzmite {price} i
  provjerite slovo. Ono ne donosi ništa.
quick_solve: 'Riješite: recite cijelo rješenje i provjerite ga prema uputi na stranici s tablicom.'
quick_go_on: Ako je slovo u zagonetki, birate ponovno.
quick_once: >-
  Ako je slovo u zagonetki, možete kupiti samoglasnik, rješavati ili prepustiti red, ali više
  ne vrtite.
quick_once_no_buying: >-
  Ako je slovo u zagonetki, možete rješavati ili prepustiti red, ali više ne vrtite.
quick_miss: Red gubite ako slova nema ili je već izrečeno te ako pogrešno odgovorite.
quick_miss_alone: >-
  Prekrižite jedan život ako slova nema ili je već izrečeno te ako pogrešno odgovorite.
quick_lose_turn: Red gubite i na polju „{lose_turn}”.
quick_lose_turn_alone: Život gubite i na polju „{lose_turn}”.
quick_bankrupt: Na polju „{bankrupt}” gubite red i rezultat iz ove runde.
quick_bankrupt_alone: Na polju „{bankrupt}” gubite život i rezultat iz ove runde.
quick_token: >-
  „{free_spin}”: nacrtajte zvjezdicu uz svoje ime i birajte ponovno. Umjesto da izgubite red,
  možete je prekrižiti i opet zavrtjeti.
quick_token_alone: >-
  „{free_spin}”: nacrtajte zvjezdicu i birajte ponovno. Možete je prekrižiti umjesto života
  i opet zavrtjeti.
quick_token_saves: Zvjezdica čuva rezultat i od polja „{bankrupt}”.
quick_token_saves_not: Zvjezdica ne vraća izgubljeno na polju „{bankrupt}”.
quick_tokens_returned: Zvjezdice vrijede samo do kraja runde.
quick_example: >-
  Ana zavrti {amount} i kaže {consonant}. Tablica pokazuje dvije kućice, pa Ana ima {total}.
quick_example_alone: Ana opet zavrti, kaže slovo kojeg nema u zagonetki i prekriži jedan život.
quick_toss_up: >-
  Nitko ne vrti. Provjeravajte slova s trake slijeva i popunjavajte jednu po jednu kućicu.
  Tko želi odgovoriti, pokuca po stolu. Točan odgovor donosi nagradu, a s pogrešnim ispadate
  iz runde.
quick_speed_up: >-
  Prvi igrač vrti dok ne dobije iznos i pribroji dodatak iz tablice rezultata. Redom govorite
  po jedno slovo. Suglasnik donosi taj zbroj za svaku kućicu; samoglasnici su besplatni. Nakon
  pogotka smijete jednom odgovoriti.
quick_bonus: Vodeći igra sam.
quick_bonus_open: Najprije upišite {letters}.
quick_bonus_pick: 'Zatim odaberite još slova (suglasnici: {consonants}, samoglasnici: {vowels}).'
quick_bonus_answer: >-
  Imate {solve} s za koliko god odgovora želite, zatim ih provjerite. Točan donosi nagradu.
quick_solved: >-
  Tko riješi zagonetku, zadržava rezultat iz runde; ako ima manje od {minimum}, upisuje {minimum}.
  Ostali svoj križaju. Novu rundu počinje igrač lijevo od onoga tko je počeo ovu.
quick_solved_alone: >-
  Ako riješite zagonetku, zadržavate rezultat iz runde; ako imate manje od {minimum}, upišite
  {minimum}.
quick_no_lives: >-
  Kad ostanete bez života, runda ne donosi ništa. Provjerite ostala slova da vidite rješenje.
quick_end: Nakon {rounds}. runde zbrojite rezultate. Najveći zbroj pobjeđuje.
quick_end_alone: Nakon {rounds}. runde zbrojite rezultate. Možete li sljedeći put bolje?
quick_game: Igra
quick_lives: Životi
quick_table: Tablica ključeva
quick_table_help: >-
  Ispod svake zagonetke je traka sa slovima, a svako slovo ima broj: svoj ključ. U tablici
  su pomiješani ključevi svih zagonetki, pa vam ostali retci neće ništa odati.
word_bank: Birajte među ovim rješenjima
codebreakers: Šifre
code_help: >-
  Na ovoj stranici isti broj uvijek znači isto slovo. Počnite sa zagonetkom {puzzle}. Svako
  otkriveno slovo upišite u tablicu i u sve kućice s njegovim brojem.
code_accents: Dijakritički znak ne mijenja broj slova.
code_digits: Neki brojevi označavaju znamenke.
code_of_page: 'Stranica {page}: {code}'
