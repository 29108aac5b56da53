# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzle_number: Enigma {number}
puzzles: Enigmes
sheet: Targeta
sheet_number: Targeta {number}
sheets: Targetes
edition: Edició {edition}
front: anvers
back: revers
one_sided_card: 'cartolina {number} de 2: retalla-la i fes-la servir sola'
no_puzzle: Aquí no hi ha enigma
ruler: 100 mm a mida real
default_title: Gira i resol
booklet: Regles, taules de lletres i solucions
charts: Taules de lletres
chart_key: enigma · vegades · caselles
absent: cap
solutions: Solucions
ending_in: Números acabats en {digit}
looking_up: Com es consulta
look_up_letter: >-
  Busca la lletra a la vora de la pàgina i després el número de l’enigma. «3× 4 17 22» vol
  dir que la lletra hi és tres vegades, a les caselles 4, 17 i 22. Llegeix només aquella línia.
look_up_solution: >-
  Per consultar una solució, ves a la pàgina de l’última xifra del número de l’enigma. Els
  altres enigmes de la targeta són en altres pàgines.
look_up_marks: >-
  Una marca negra sota una casella indica una lletra. Una marca ratllada indica una xifra
  o un signe: obre aquesta casella de seguida. No obris mai una casella sense marca.
codes: Codis de les targetes
codes_help: >-
  Abans de jugar, compara el codi de la targeta o del tauler amb aquesta llista. Si no coincideixen,
  s’han imprès de versions diferents dels enigmes: torna’ls a imprimir.
mask: Tires de lectura
mask_help: >-
  Retalla cada tira i la seva ranura. Fes-la lliscar per la pàgina per veure les línies d’una
  en una.
mask_back: Aquest és el revers de les tires de lectura.
called_letters: Lletres demanades
called_help: Ratlla cada lletra que es demani. Les vocals van encerclades i costen {price}.
score_pad: Marcador
player: Jugador
round: Ronda
round_number: Ronda {number}
total: Total
rules: Com s’hi juga
rule_goal: >-
  Darrere les caselles numerades s’amaga una paraula o frase, i només en saps la categoria.
  Fes girar la ruleta, demana lletres per destapar-la i mira de dir la solució abans que ningú.
rule_aim: >-
  Hi juguen dues o tres persones. Guanya qui té més diners després de la ronda {rounds}; si
  hi ha empat, es comparteix la victòria.
setting_up: Preparació
setup_money: >-
  Tothom comença de zero. No calen bitllets de joguina: la banca pot portar els comptes en
  un paper.
setup_tokens: Com a fitxes serveixen monedes o botons.
setup_frame: >-
  Amb marc: fica-hi una targeta sense llegir-la. L’etiqueta mostra el número i la categoria
  de l’enigma. Cada targeta té quatre enigmes, un per ronda: posa-la cap per avall per al
  segon, per l’altra cara per al tercer i de nou cap per avall per al quart.
setup_frame_one_sided: >-
  Amb marc: fica-hi una cartolina sense llegir-la. L’etiqueta mostra el número i la categoria
  de l’enigma. Es juga un enigma per ronda: posa la cartolina cap per avall per al segon,
  i agafa la següent per al tercer i el quart.
setup_boards: >-
  Sense marc: posa un tauler imprès a la vista de tothom, un de nou a cada ronda. Per obrir
  una de les caselles numerades, escriu-hi la lletra.
rule_start: >-
  Tothom tira un cop i comença qui treu més; els empatats tornen a tirar. Es juga en el sentit
  de les agulles del rellotge. La ronda següent la comença qui seu a l’esquerra de qui ha
  començat. Llegeix la categoria abans de cada ronda.
a_turn: El teu torn
rule_turn: >-
  Quan et toqui, fes girar la ruleta, compra una vocal o resol. Continua fins que perdis el
  torn.
rule_spin: >-
  Si la ruleta s’atura en un import, demana una consonant. Si és a l’enigma, el presentador
  n’obre les caselles i guanyes aquest import per cadascuna.
rule_vowel: >-
  Una vocal costa {price}, surti les vegades que surti. La pagues amb el que has guanyat en
  aquesta ronda, i no hi guanyes res.
rule_clock: Tens {letter} s per demanar una lletra i {solve} s per dir la solució.
rule_lose: >-
  Perds el torn si demanes una lletra que no hi és o ja s’ha demanat, demanes una vocal sense
  comprar-la, falles la solució, esgotes el temps o caus a «{lose_turn}» o «{bankrupt}». Amb
  «{bankrupt}» també perds els diners d’aquesta ronda.
rule_token: >-
  «{free_spin}» et dona una fitxa, si en queda cap (n’hi ha {tokens} en total), i continues.
  Quan perdis el torn, pots lliurar una fitxa i tornar a tirar.
rule_no_tokens: En aquesta partida no hi ha fitxes. Després de «{free_spin}», simplement continues.
rule_token_saves: Una fitxa et torna el que acabes de perdre amb «{bankrupt}».
rule_token_saves_not: Una fitxa no et torna el que has perdut amb «{bankrupt}».
rule_tokens_kept: Les fitxes es conserven d’una ronda a l’altra.
rule_tokens_returned: Les fitxes es tornen després de cada ronda.
an_example: Un exemple
example_spin: >-
  La Laia treu {amount} i demana la {consonant}. El presentador consulta la {consonant} per
  a aquest enigma, veu que hi és dos cops i obre totes dues caselles. Ara la Laia té {total}.
example_vowel: >-
  La Laia compra la vocal {vowel} per {price} i li queden {rest}. Hi és un cop, així que continua
  jugant.
example_miss: >-
  La Laia torna a tirar i demana una lletra que no és a l’enigma, així que juga el següent.
example_pass: La Laia encara no sap la solució i passa, així que juga el següent.
the_end: Resoldre i guanyar
rule_check_answer: >-
  Per resoldre, digues la solució sencera en veu alta. El presentador consulta en silenci
  les lletres que falten, d’una en una, i s’atura a la primera que no és on has dit. Així
  ningú no veu la solució, i si falles només perds el torn.
rule_solve: >-
  La solució correcta tanca la ronda. Qui resol es queda el que hi ha guanyat (com a mínim
  {minimum}) i ho apunta al marcador. Els altres tornen els seus diners.
rule_give_up: Si ningú no se’n surt, s’abandona la ronda. Ningú no guanya res.
rule_end: >-
  La partida s’acaba després de la ronda {rounds}. Sumeu el que s’ha quedat cadascú per saber
  qui guanya.
rule_wheel: '{rounds}: ruleta de {least} a {most}.'
round_onwards: Des de la ronda {round}
table_covers: Tanca totes les caselles abans de posar o girar una targeta.
table_jobs: >-
  Trieu qui fa de presentador i qui fa de banca; tots dos també poden jugar. El presentador
  consulta cada lletra, n’obre les caselles i la ratlla a «Lletres demanades». La banca paga
  durant la ronda, i després recull els diners dels qui no han resolt l’enigma.
table_say_so: Avisa abans de lliurar una fitxa i abans de resoldre.
table_host: Si el presentador no juga, pot comprovar la resposta directament a «Solucions».
bankrupt: Fallida
lose_turn: Perds el torn
prize: Premi
free_spin: Tirada extra
boards: Taulers
host_cards: Guió del presentador
kit: Munta el joc
kit_needs: >-
  Et cal un cúter, un regle metàl·lic, una base de tall, cola, massilla adhesiva, un llapis
  i un clip. El cúter és cosa d’adults.
kit_paper: >-
  Imprimeix a una cara i a mida real. Fes servir cartolina de 160 g/m² o més per a les pàgines
  {first}–{last}, i paper normal per a la resta.
kit_work: El marc té {flaps} solapes, que demanen {cuts} talls. Compta-hi uns {minutes} minuts.
frame: Marc
kit_cut: >-
  No retallis les vores de la pàgina del marc. Retalla l’osca de dalt, l’etiqueta blanca i
  totes les ranures blanques. Després talla les línies contínues de cada solapa numerada,
  però no la discontínua de dalt.
kit_fold: >-
  Marca cada línia discontínua amb el llom del cúter. La ranura és per al dit: aixeca la solapa
  per allà i plega-la del tot enrere.
kit_stops: >-
  Talla l’osca de la base. Retalla els topalls i enganxa’ls de dos en dos. Enganxa’n dos parells
  just a la vora esquerra de la zona fosca, dos a la dreta i dos a la de baix.
kit_glue: >-
  Posa cola només als topalls i col·loca-hi el marc a sobre, alineat amb la base. Ja tens
  una funda oberta per dalt.
kit_load: >-
  Retalla la coberta. Posa-la sobre una targeta sense llegir-ne els enigmes, fica-les totes
  dues a la funda, agafa la coberta per l’osca i treu-la. Torna-la a posar abans de girar
  la targeta.
kit_shut: >-
  Després de cada ronda, abaixa les solapes usades. Subjecta-les amb una mica de massilla
  sobre el tall lateral.
kit_wheel: >-
  Posa la ruleta sobre la taula. Aguanta un llapis al centre, per dins d’un clip, i dona un
  copet al clip. Si cau en una línia, torna-hi. Retalla els bitllets i les fitxes.
cut: tallar
fold: plegar
cut_out: retallar
backing: Base
stops: Topalls
shield: Coberta
wheel: Ruleta
money: Bitllets
tokens: Fitxes
calibration: Ajust al teu marc
measure_help: >-
  Posa una targeta original cara amunt, amb un enigma del dret. Pren cada mida en mil·límetres
  i anota-la a la plantilla de la pàgina següent. Fica la targeta al marc i ressegueix amb
  llapis algunes caselles obertes, per veure on cauen.
measure_pitch: >-
  Per al pas, mesura de la vora esquerra de la primera casella a la de l’última i divideix
  pel nombre de passos que hi ha. És molt més exacte que mesurar-ne un de sol.
fill_in: La teva plantilla de tauler
fill_in_help: >-
  Copia això en un fitxer anomenat my-frame.yaml, al costat de la col·lecció, i a la col·lecció
  escriu «board: my-frame.yaml». Fes servir el punt per als decimals. Els valors actuals són
  a la dreta. Després torna a generar el calibratge i prova la targeta quadriculada al marc.
grid_help: >-
  Cada cel·la indica el seu angle superior esquerre en mm, primer en horitzontal i després
  en vertical.
target: Alineació de les dues cares
target_front: >-
  Imprimeix aquesta pàgina i la següent en un mateix full, igual que les targetes. Després
  llegeix el revers.
target_back: >-
  Aguanta el full dret i a contrallum, amb aquesta cara cap a tu. Mira on cau la creu de l’anvers
  a les dues escales: X en horitzontal i Y en vertical. Suma aquests valors al desplaçament
  de sota i genera els PDF amb el resultat.
refeed: Prova de doble cara
refeed_front: >-
  Imprimeix els anversos. Torna a posar els dos fulls junts a la impressora, sense reordenar-los,
  i fixa’t com els gires. Després imprimeix els reversos.
refeed_leaf: Pàgina {number}, {side}
refeed_top: Aquesta vora va a dalt a totes dues cares
refeed_same_side: Si tot surt a la mateixa cara, tomba els fulls quan els tornis a posar.
refeed_upside_down: Si les fletxes assenyalen vores oposades, posa els fulls per l’altre extrem.
refeed_order: Si les dues cares tenen números diferents, imprimeix els reversos en ordre invers.
refeed_done: Quan tot surti bé, fes exactament el mateix amb els altres fitxers.
report: Resum de solucions
report_spoils: 'Aquest resum mostra totes les solucions: que no el vegin els jugadors.'
letter_frequencies: Freqüència de les lletres, en %
this_set: aquesta col·lecció
the_language: la llengua
categories: Categories
other_categories: Totes les altres
lengths: Llargada en lletres
difficulty: Dificultat
rating: 'Dificultat {difficulty} · torns: {turns}'
warning_giveaway: aquest enigma és massa fàcil
warning_slog: aquest enigma és massa difícil
warning_lopsided_sheet: aquest enigma és molt més difícil que un altre de la mateixa targeta
warning_uneven_sheets: unes targetes són molt més difícils que les altres
warning_short_sheet: l’última targeta té menys de quatre enigmes
warning_no_word_list: no s’ha revisat l’ortografia, perquè no hi ha diccionari d’aquesta llengua
warning_low_contrast: alguns colors del tema fan que el text costi de llegir
warning_not_utf8: 'el fitxer no està desat com a UTF-8: comprova que els accents siguin correctes'
worksheets: Fulls d’exercicis
name: Nom
answer_key: Solucionari
pads: Blocs
called_help_no_buying: Ratlla cada lletra que es demani. Les vocals van encerclades.
kit_spin: >-
  Posa la ruleta sobre la taula. Aguanta un llapis al centre, per dins d’un clip, i dona un
  copet al clip. Si cau en una línia, torna-hi.
look_up_accent: >-
  La lletra entre parèntesis és la que cal escriure: «5({letter})» vol dir que a la casella
  5 hi va {letter}.
look_up_marks_open: >-
  Una marca negra sota una casella indica que amaga alguna cosa per demanar. Una marca ratllada
  indica que es veu des del principi: obre aquesta casella de seguida. No obris mai una casella
  sense marca.
rule_players:
  one: Aquest joc és per a {count} jugador o equip.
  other: Aquest joc és per a {count} jugadors o equips.
rule_alone: Jugues en solitari. A veure quant pots guanyar fins al final de la ronda {rounds}.
rule_win: >-
  Guanya qui té més diners després de la ronda {rounds}; si hi ha empat, es comparteix la
  victòria.
rule_win_points: >-
  Guanya qui té més punts després de la ronda {rounds}; si hi ha empat, es comparteix la victòria.
rule_category: Anuncia la categoria en començar cada ronda.
rule_turn_no_buying: Quan et toqui, tira o resol. Continua fins que perdis el torn.
rule_turn_once: >-
  Quan et toqui, tira, compra una vocal o resol. Un cop demanada una lletra, ja no pots tirar
  en aquest torn: compra una vocal, resol o passa.
rule_turn_once_no_buying: >-
  Quan et toqui, tira o resol. Tens una lletra per torn: després, resol o passa.
rule_spin_points: >-
  Si la ruleta s’atura en un número, demana una consonant. Si és a l’enigma, se n’obren les
  caselles i guanyes aquests punts per cadascuna.
rule_spin_any: >-
  Si la ruleta s’atura en un import, demana qualsevol lletra, vocal o consonant. Si és a l’enigma,
  se n’obren les caselles i guanyes aquest import per cadascuna.
rule_spin_any_points: >-
  Si la ruleta s’atura en un número, demana qualsevol lletra, vocal o consonant. Si és a l’enigma,
  se n’obren les caselles i guanyes aquests punts per cadascuna.
rule_vowel_points: >-
  Una vocal costa {price}, surti les vegades que surti. La pagues amb els punts que has guanyat
  en aquesta ronda, i no en dona cap.
rule_miss: >-
  Perds el torn si demanes una lletra que no hi és o ja s’ha demanat, falles la solució o
  esgotes el temps.
rule_unbought: També perds el torn si demanes una vocal sense comprar-la.
rule_lose_turn: Si caus a «{lose_turn}», juga el següent.
rule_bankrupt: Si caus a «{bankrupt}», perds el torn i tot el que has guanyat en aquesta ronda.
rule_solve_points: >-
  La solució correcta tanca la ronda. Qui resol es queda els seus punts de la ronda, amb un
  mínim de {minimum}. Els altres perden els seus.
rule_labels: 'Un sector amb text val el seu import: {wedges}.'
rule_digits: Les xifres també s’amaguen. Es demanen com les consonants.
rule_open: Les lletres obertes des del principi compten com a demanades.
before_and_after: Frases encadenades
rule_before_and_after: A la categoria «{category}», el final d’una frase és el principi d’una altra.
before_and_after_example: Per exemple, CAMP DE FUTBOL i FUTBOL SALA fan CAMP DE FUTBOL SALA.
table_jobs_points: >-
  Trieu qui fa de presentador i qui porta la puntuació; tots dos també poden jugar. El presentador
  consulta cada lletra, n’obre les caselles i la ratlla a «Lletres demanades».
table_say: Avisa abans de resoldre.
rule_schedule: 'Es juguen aquestes rondes per ordre, cadascuna amb l’enigma següent:'
rule_start_toss_up: >-
  Qui ha guanyat l’últim enigma ràpid comença la pròxima ronda amb ruleta. Si no, comença
  qui seu a l’esquerra de qui ha començat l’anterior. El primer cop, tothom tira i comença
  qui treu més. Es juga en el sentit de les agulles del rellotge.
wheel_round: Ronda amb ruleta
toss_up: Enigma ràpid
rule_toss_up: >-
  Ningú no tira ni demana lletres. El presentador obre una casella per segon i s’atura quan
  algú pica a la taula.
rule_toss_up_answer: >-
  Aquest jugador té {solve} s per donar una sola resposta. Si l’encerta, guanya el premi de
  la ronda. Si falla, queda fora de la ronda i el presentador continua. Si tothom queda fora
  o ningú no ho sap, no guanya ningú.
table_toss_up: >-
  El presentador llegeix les caselles a «{orders}», on no surten les lletres. Sense marc,
  un presentador que no jugui escriu les lletres seguint el guió.
toss_up_orders: Caselles de l’enigma ràpid
toss_up_help: Busca el número de l’enigma i obre’n les caselles d’una en una, en aquest ordre.
hints: Pistes
speed_up: Ronda llampec
rule_speed_up: >-
  Qui comença tira fins que surt un import; els altres sectors no compten. S’hi afegeix l’extra
  indicat per a aquesta ronda. Cada consonant dona ara aquesta suma per casella, i ningú no
  torna a tirar.
rule_speed_up_turn: >-
  A partir de qui comença, cadascú demana una lletra. Les vocals no costen ni donen res. Si
  la lletra és nova i és a l’enigma, tens {letter} s per donar una resposta. També pots respondre
  en lloc de demanar. Si no encertes la solució, el torn passa.
rule_speed_up_tokens: No es fan servir fitxes.
race: Cursa
rule_goal_race: >-
  Hi ha una paraula o frase amagada, i només en saps la categoria. Les lletres surten d’una
  en una i tothom prova d’endevinar-la alhora. Com més aviat l’encertis, més guanyes.
table_jobs_race: >-
  Trieu un presentador, que no juga. Doneu a cada jugador o equip alguna cosa per escriure.
rule_race: >-
  Ningú no tira ni demana lletres. El presentador obre les caselles d’una en una i s’espera
  després de cadascuna.
rule_race_answer: >-
  Quan creguis que saps la solució, escriu-la i ensenya-la només al presentador, que la comprova
  a «Solucions». Si falles, espera la lletra següent per tornar-ho a provar.
rule_race_score: Un encert dona {amount} per cada lletra encara amagada, i com a mínim {amount}.
rule_race_scores: >-
  Un encert dona l’import de la cursa per cada lletra encara amagada, i com a mínim un cop.
rule_race_end: La cursa s’acaba quan tothom l’ha encertat o la resta abandona.
quick_race: >-
  Ningú no tira. Consulta les lletres de la tira d’esquerra a dreta i omple les caselles d’una
  en una. Quan sàpigues la solució, escriu-la d’amagat, amb el nombre de caselles que queden
  buides.
window_orders: L’ordre de les caselles
rule_prize: >-
  Si caus a «{prize}», guanyes el premi següent, si en queda cap, i te’l quedes. Continues
  jugant.
rule_prizes: 'Els premis no compten per a la puntuació. Es guanyen en aquest ordre: {prizes}.'
rule_no_prizes: Si caus a «{prize}», continues jugant.
rule_solve_all_bank: >-
  La solució correcta tanca la ronda. Tothom es queda el que hi ha guanyat, i qui resol rep
  {minimum} més.
rule_give_up_all_bank: >-
  Si ningú no se’n surt, s’abandona la ronda. Tothom es queda el que hi ha guanyat.
quick_solved_all_bank: >-
  Tothom es queda la puntuació de la ronda, i qui resol rep {minimum} més. La ronda següent
  la comença qui seu a l’esquerra de qui ha començat.
quick_solved_alone_all_bank: >-
  Si resols l’enigma, et quedes la puntuació de la ronda i reps {minimum} més.
quick_no_lives_all_bank: >-
  Si et quedes sense vides, conserves la puntuació de la ronda. Consulta les altres lletres
  per veure la solució.
rule_start_first: >-
  Comença el primer jugador o equip del marcador, i es juga en el sentit de les agulles del
  rellotge. Cada ronda nova la comença qui seu a l’esquerra de qui ha començat l’anterior.
  Llegeix la categoria abans de cada ronda.
rule_start_first_toss_up: >-
  Qui ha guanyat l’últim enigma ràpid comença la pròxima ronda amb ruleta. Si no, comença
  qui seu a l’esquerra de qui ha començat l’anterior o, al principi, el primer de la llista.
  Es juga en el sentit de les agulles del rellotge.
quick_start_first: Comença el primer de la llista. El torn passa cap a l’esquerra.
rule_win_repeat: >-
  Guanya la puntuació més alta després de l’últim enigma; si hi ha empat, es comparteix la
  victòria.
rule_end_repeat: >-
  Jugueu una ronda per enigma, o pareu quan s’acabi el temps. Després sumeu les puntuacions.
rule_schedule_repeat: >-
  Es juguen aquestes rondes per ordre, cadascuna amb l’enigma següent, i després es torna
  a començar:
bonus_round: Gran final
rule_bonus: Només juga qui té el total més alt. Si hi ha empat, qui surt primer al marcador.
rule_bonus_open: 'El presentador obre primer aquestes lletres: {letters}.'
rule_bonus_pick: >-
  El jugador demana més lletres, totes de cop, i el presentador també les obre. Consonants:
  {consonants}. Vocals: {vowels}.
rule_bonus_answer: >-
  El jugador té {solve} s per donar tantes respostes com vulgui. Si l’encerta, guanya el premi
  de la ronda.
table_bonus: >-
  Abans que corri el temps, un altre jugador consulta la solució per jutjar les respostes.
lookup: Pàgina de consulta
lookup_title: Com es consulta una lletra
lookup_step_strip: >-
  Exemple: demanes la {letter}. Busca-la a la tira de l’enigma i ratlla-la. La seva clau és
  {number}.
lookup_step_table: >-
  Busca la clau {number} a la taula. Un guió, com a {other}, vol dir que la lletra no és a
  l’enigma.
lookup_step_board: >-
  La clau {number} dona {first} i {second}: la {letter} hi és dos cops. Escriu-la a les caselles
  {first} i {second}.
lookup_frame: Si tens marc, obre les caselles d’aquests números.
lookup_accent: >-
  Un signe entre parèntesis és un accent: «5(´)» vol dir que la lletra de la casella 5 porta
  ´.
lookup_check_title: Com es comprova una resposta
lookup_check: >-
  Digues la solució en veu alta i comprova-la tu, en silenci. Consulta de franc les lletres
  que falten, en l’ordre de les caselles i sense ratllar res. Atura’t a la primera que no
  sigui exactament a les caselles on ha de ser: has fallat i juga el següent. Si totes coincideixen,
  has resolt l’enigma.
lookup_toss_up: >-
  En un enigma ràpid, consulta les lletres de la tira d’esquerra a dreta i omple les caselles
  d’una en una. Si tens marc, obre les caselles marcades en qualsevol ordre.
hints_upside_down: Pistes (posa la pàgina cap per avall)
quick: Joc ràpid
quick_aim: L’objectiu
quick_goal: >-
  Cada enigma és una paraula o frase amagada, amb una lletra a cada casella. La categoria
  fa de pista. Demaneu lletres per torns i digues la solució abans que ningú.
quick_goal_alone: >-
  Cada enigma és una paraula o frase amagada, amb una lletra a cada casella. La categoria
  fa de pista. Demana lletres i troba la solució abans de quedar-te sense vides.
quick_pages: >-
  Prepara aquesta pàgina, una d’enigmes i la seva taula de consulta. Cap no mostra les solucions.
quick_spinner: >-
  Per tirar, aguanta un llapis al centre de la ruleta, per dins d’un clip, i dona un copet
  al clip. Si cau en una línia, torna-hi.
quick_rings: >-
  A la primera ronda amb ruleta val l’anell de fora, i després, cada cop un de més endins.
quick_first_wheel: Fes servir aquesta ruleta a totes les rondes.
quick_names: Escriviu els noms al peu de la pàgina, on portareu la puntuació.
quick_order: A cada ronda es juga l’enigma següent.
quick_start: >-
  Tothom tira un cop i comença qui treu més; si hi ha empat, es torna a tirar. El torn passa
  cap a l’esquerra.
quick_start_toss_up: >-
  Qui guanya un enigma ràpid comença la pròxima ronda amb ruleta. Si encara no ha començat
  ni guanyat ningú, comença qui treu més. El torn passa cap a l’esquerra.
quick_choose: 'Tria una opció, o passa:'
quick_choose_alone: 'Tria una opció:'
quick_spin: >-
  Tira i demana una consonant. Consulta-la a la taula i escriu-la. Guanyes l’import de la
  ruleta per cada casella que omple. Suma’l a la teva puntuació de la ronda.
quick_spin_any: >-
  Tira i demana qualsevol lletra. Consulta-la a la taula i escriu-la. Guanyes el número de
  la ruleta per cada casella que omple. Suma’l a la teva puntuació de la ronda.
quick_vowel: >-
  Compra una vocal (lletra encerclada), si tens {price} en aquesta ronda. Resta’t {price}
  i consulta la vocal. Les vocals no donen res.
quick_solve: 'Resol: digues la solució sencera i comprova-la com explica la pàgina de la taula.'
quick_go_on: Si la lletra hi és, torna a triar.
quick_once: Si la lletra hi és, pots comprar una vocal, resoldre o passar, però no tornar a tirar.
quick_once_no_buying: Si la lletra hi és, pots resoldre o passar, però no tornar a tirar.
quick_miss: Perds el torn si la lletra no hi és o ja s’havia demanat, o si falles la solució.
quick_miss_alone: >-
  Ratlla una vida si la lletra no hi és o ja s’havia demanat, o si falles la solució.
quick_lose_turn: Amb «{lose_turn}» també juga el següent.
quick_lose_turn_alone: «{lose_turn}» també costa una vida.
quick_bankrupt: Amb «{bankrupt}» perds el torn i la puntuació de la ronda.
quick_bankrupt_alone: Amb «{bankrupt}» perds una vida i la puntuació de la ronda.
quick_token: >-
  «{free_spin}»: dibuixa una estrella al costat del teu nom i torna a triar. Quan hagis de
  perdre el torn, pots ratllar-ne una i tornar a tirar.
quick_token_alone: >-
  «{free_spin}»: dibuixa una estrella i torna a triar. Pots ratllar una estrella en lloc d’una
  vida i tornar a tirar.
quick_token_saves: Una estrella també et salva la puntuació amb «{bankrupt}».
quick_token_saves_not: Una estrella no et torna el que has perdut amb «{bankrupt}».
quick_tokens_returned: Les estrelles només duren fins al final de la ronda.
quick_example: >-
  La Laia treu {amount} i demana la {consonant}. La taula dona dues caselles, així que té
  {total}.
quick_example_alone: La Laia torna a tirar, demana una lletra que no hi és i ratlla una vida.
quick_toss_up: >-
  Ningú no tira. Consulta les lletres de la tira d’esquerra a dreta i omple les caselles d’una
  en una. Pica a la taula per respondre. Si l’encertes, guanyes el premi; si falles, quedes
  fora de la ronda.
quick_speed_up: >-
  Qui comença tira fins que surt un import i hi suma l’extra del marcador. Demaneu una lletra
  per torn. Una consonant dona aquesta suma per casella; les vocals són gratis. Si la lletra
  hi és, pots respondre un cop.
quick_bonus: Només juga qui va primer.
quick_bonus_open: Primer escriu {letters}.
quick_bonus_pick: 'Després demana més lletres (consonants: {consonants}, vocals: {vowels}).'
quick_bonus_answer: >-
  Dona tantes respostes com vulguis en {solve} segons i comprova-les. Un encert guanya el
  premi.
quick_solved: >-
  Qui resol es queda la puntuació de la ronda; si no arriba a {minimum}, apunta {minimum}.
  Els altres ratllen la seva. La ronda següent la comença qui seu a l’esquerra de qui ha començat.
quick_solved_alone: >-
  Si resols l’enigma, et quedes la puntuació de la ronda; si no arriba a {minimum}, apunta
  {minimum}.
quick_no_lives: >-
  Si et quedes sense vides, la ronda no puntua. Consulta les altres lletres per veure la solució.
quick_end: Després de la ronda {rounds}, sumeu les puntuacions. Guanya el total més alt.
quick_end_alone: >-
  Després de la ronda {rounds}, suma les puntuacions. Ho pots superar a la pròxima partida?
quick_game: Partida
quick_lives: Vides
quick_table: Taula de consulta
quick_table_help: >-
  Sota cada enigma hi ha una tira de lletres, i cada lletra té un número: la seva clau. La
  taula de sota barreja les claus de tots els enigmes, així que no passa res si veus les altres
  línies.
word_bank: Tria entre aquestes solucions
codebreakers: Criptogrames
code_help: >-
  En aquesta pàgina, un mateix número és sempre la mateixa lletra. Comença per l’enigma {puzzle}.
  Escriu cada lletra que trobis a la taula i a totes les caselles amb el seu número.
code_accents: L’accent no canvia el número d’una lletra.
code_digits: Alguns números representen xifres.
code_of_page: 'Pàgina {page}: {code}'
