# Translated by a model, and not yet checked by a native speaker.
phrase: Frase
puzzle: Enigma
puzzles: Enigmes
sheet: Targeta
sheets: Targetes
front: anvers
back: revers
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
  Una lletra: busca’n la pestanya a la vora de la pàgina i després el número de l’enigma. «3× 4 17
  22» vol dir que la lletra hi és tres vegades, a les caselles 4, 17 i 22. No llegeixis més del
  compte.
look_up_solution: >-
  Una solució: ves a la pàgina de l’última xifra del número de l’enigma. Els altres enigmes de la
  targeta són en altres pàgines.
look_up_marks: >-
  Una marca negra sota una casella indica una lletra. Una marca ratllada indica una xifra o un
  signe: obre aquesta casella de seguida. No obris mai una casella sense marca.
codes: Codis de les targetes
codes_help: >-
  Abans de jugar, compara el codi de l’etiqueta de la targeta amb aquesta llista. Si no
  coincideixen, la targeta i aquestes pàgines són de versions diferents de la col·lecció: torna-les
  a imprimir.
mask: Visors
mask_help: >-
  Retalla cada visor i la seva ranura. Fes-lo lliscar per la pàgina per veure les entrades d’una en
  una.
mask_back: Aquest és el revers dels visors.
called_letters: Lletres demanades
called_help: Ratlla cada lletra que es demani. Les vocals van encerclades i costen {price}.
score_pad: Marcador
player: Jugador
round: Ronda
total: Total
rules: Com s’hi juga
rule_aim: >-
  Hi juguen dues o tres persones. Guanya qui té més diners al banc després de la ronda {rounds}; si
  hi ha empat, es comparteix la victòria.
rule_start: >-
  Tothom tira un cop i comença qui treu més; si hi ha empat, els empatats tornen a tirar. El torn
  passa cap a l’esquerra, i també la sortida de cada ronda. Anuncia la categoria.
rule_turn: Quan et toqui, fes girar la ruleta, compra una vocal o resol. Continua fins que perdis
  el torn.
rule_spin: Si la ruleta s’atura en un import, demana una consonant. Si és a l’enigma, se n’obren
  les caselles i guanyes aquest import per cadascuna.
rule_vowel: >-
  Una vocal costa {price} dels diners de la ronda, surti les vegades que surti. No dona premi.
rule_clock: Tens {letter} s per demanar una lletra i {solve} s per dir la solució.
rule_lose: Perds el torn amb una lletra que no hi és o ja s’ha demanat, una vocal sense comprar,
  una solució errònia, si s’acaba el temps i amb «{lose_turn}» o «{bankrupt}». Amb «{bankrupt}»
  també perds els diners de la ronda.
rule_token: «{free_spin}» et dona una fitxa, si en queda cap (n’hi ha {tokens} en total), i continues.
  Quan perdis el torn, pots lliurar una fitxa i tornar a tirar.
rule_no_tokens: En aquesta partida no hi ha fitxes. Després de «{free_spin}», simplement continues.
rule_token_saves: Una fitxa et torna el que acabes de perdre amb «{bankrupt}».
rule_token_saves_not: No et torna el que has perdut amb «{bankrupt}».
rule_tokens_kept: Les fitxes es conserven d’una ronda a l’altra.
rule_tokens_returned: Les fitxes tornen a la capsa després de cada ronda.
rule_solve: >-
  La solució correcta tanca la ronda. Qui resol desa al banc els seus diners de la ronda, amb un
  mínim de {minimum}. Els altres perden els seus.
rule_give_up: Si ningú no se’n surt, s’abandona la ronda. Ningú no guanya res.
rule_wheel: "{rounds}: ruleta de {least} a {most}."
round_onwards: Des de la ronda {round}
table_covers: Tanca totes les caselles abans de posar o girar una targeta.
table_jobs: >-
  La banca paga durant la ronda i recull els diners dels qui no han resolt. El presentador consulta
  cada lletra, n’obre les caselles i la ratlla. Tots dos també poden jugar.
table_say_so: Avisa abans de lliurar una fitxa i abans de resoldre.
bankrupt: Fallida
lose_turn: Perds el torn
free_spin: Tirada extra
boards: Taulers
host_cards: Guió del presentador
kit: Munta el joc
kit_needs: >-
  Et cal un cúter, un regle metàl·lic, una base de tall, cola, massilla adhesiva, un llapis i un
  clip. El cúter és cosa d’adults.
frame: Marc
kit_cut: >-
  No retallis les vores de la pàgina del marc. Retalla l’osca de dalt, l’etiqueta blanca i totes les
  ranures blanques. Després talla les línies contínues de cada solapa numerada, però no la
  discontínua de dalt.
kit_fold: >-
  Marca cada línia discontínua amb el llom del cúter. La ranura és per al dit: aixeca la solapa per
  allà i plega-la del tot enrere.
kit_stops: >-
  Talla l’osca de la base. Retalla els topalls i enganxa’ls de dos en dos. Enganxa’n dos parells
  just a la vora esquerra de la zona fosca, dos a la dreta i dos a la de baix.
kit_glue: >-
  Posa cola només als topalls i col·loca-hi el marc a sobre, alineat amb la base. Ja tens una funda
  oberta per dalt.
kit_load: >-
  Retalla la pantalla. Posa-la sobre una targeta sense llegir-la, fica-les totes dues a la funda,
  agafa la pantalla per l’osca i treu-la. Torna-la a posar abans de girar la targeta.
kit_shut: >-
  Després de cada ronda, abaixa les solapes usades. Subjecta-les amb una mica de massilla sobre el
  tall lateral.
kit_wheel: >-
  Posa la ruleta sobre la taula. Aguanta un llapis al centre, per dins d’un clip, i dona un copet al
  clip. Si cau en una línia, torna-hi. Retalla els bitllets i les fitxes.
cut: tallar
fold: plegar
cut_out: retallar
backing: Base
stops: Topalls
shield: Pantalla
wheel: Ruleta
money: Bitllets
tokens: Fitxes
calibration: Ajust al teu marc
measure_help: >-
  Posa una targeta original cara amunt, amb un enigma del dret. Pren cada mida en mil·límetres i
  anota-la a la plantilla de la pàgina següent. Fica la targeta al marc i ressegueix amb llapis
  algunes caselles obertes, per veure on cauen.
measure_pitch: >-
  Per al pas, mesura de la vora esquerra de la primera casella a la de l’última i divideix pel
  nombre de passos que hi ha. És molt més exacte que mesurar-ne un de sol.
fill_in: La teva plantilla de tauler
fill_in_help: >-
  Copia això en un fitxer anomenat my-frame.yaml, al costat de la col·lecció, i a la col·lecció
  escriu «board: my-frame.yaml». Fes servir el punt per als decimals. Els valors actuals són a la
  dreta. Després torna a generar el calibratge i prova la targeta quadriculada al marc.
grid_help: >-
  Cada cel·la indica el seu angle superior esquerre en mm, primer en horitzontal i després en
  vertical.
target: Alineació de les dues cares
target_front: >-
  Imprimeix aquest full a doble cara, igual que les targetes. Després llegeix el revers.
target_back: >-
  Aguanta el full dret i a contrallum, amb aquesta cara cap a tu. Mira on cau la creu de l’anvers a
  les dues escales: X en horitzontal i Y en vertical. Suma aquests valors al desplaçament de sota i
  genera els PDF amb el resultat.
refeed: Prova de doble cara
refeed_front: >-
  Imprimeix els anversos. Torna a posar els dos fulls junts a la impressora, sense reordenar-los, i
  fixa’t com els gires. Després imprimeix els reversos.
refeed_leaf: Full {number}, {side}
refeed_top: Aquesta vora va a dalt a totes dues cares
refeed_same_side: Si tot surt a la mateixa cara, tomba els fulls quan els tornis a posar.
refeed_upside_down: Si les fletxes assenyalen vores oposades, posa els fulls per l’altre extrem.
refeed_order: Si les dues cares tenen números diferents, imprimeix els reversos en ordre invers.
refeed_done: Quan tot surti bé, fes exactament el mateix amb els altres fitxers.
report: Prova d’autor
report_spoils: >-
  Aquest informe ho revela tot. Mostra totes les solucions: que no el vegin els jugadors.
letter_frequencies: Freqüència de les lletres, en %
this_set: aquesta col·lecció
the_language: la llengua
categories: Categories
other_categories: Totes les altres
lengths: Llargada en lletres
difficulty: Dificultat
rating: "Dificultat {difficulty} · torns: {turns}"
worksheets: Fulls d’exercicis
name: Nom
answer_key: Solucionari
pads: Blocs
called_help_no_buying: Ratlla cada lletra que es demani. Les vocals van encerclades.
kit_spin: >-
  Posa la ruleta sobre la taula. Aguanta un llapis al centre, per dins d’un clip, i dona un copet al
  clip. Si cau en una línia, torna-hi.
look_up_accent: >-
  La lletra entre parèntesis és la que cal escriure: «5({letter})» vol dir que a la casella 5 hi va
  {letter}.
look_up_marks_open: >-
  Una marca negra sota una casella indica que amaga alguna cosa per demanar. Una marca ratllada
  indica que es veu des del principi: obre aquesta casella de seguida. No obris mai una casella
  sense marca.
rule_players:
  one: Aquest joc és per a {count} jugador o equip.
  other: Aquest joc és per a {count} jugadors o equips.
rule_alone: Jugues en solitari. A veure quant pots guanyar fins al final de la ronda {rounds}.
rule_win: >-
  Guanya qui té més diners al banc després de la ronda {rounds}; si hi ha empat, es comparteix la
  victòria.
rule_win_points: >-
  Guanya qui té més punts després de la ronda {rounds}; si hi ha empat, es comparteix la victòria.
rule_category: Anuncia la categoria en començar cada ronda.
rule_turn_no_buying: Quan et toqui, tira o resol. Continua fins que perdis el torn.
rule_turn_once: >-
  Quan et toqui, tira, compra una vocal o resol. Un cop demanada una lletra, ja no pots tirar en
  aquest torn: compra una vocal, resol o passa.
rule_turn_once_no_buying: >-
  Quan et toqui, tira o resol. Tens una lletra per torn: després, resol o passa.
rule_spin_points: >-
  Si la ruleta s’atura en un número, demana una consonant. Si és a l’enigma, se n’obren les caselles
  i guanyes aquests punts per cadascuna.
rule_spin_any: Si la ruleta s’atura en un import, demana qualsevol lletra, vocal o consonant. Si
  és a l’enigma, se n’obren les caselles i guanyes aquest import per cadascuna.
rule_spin_any_points: >-
  Si la ruleta s’atura en un número, demana qualsevol lletra, vocal o consonant. Si és a l’enigma,
  se n’obren les caselles i guanyes aquests punts per cadascuna.
rule_vowel_points: >-
  Una vocal costa {price} del que has guanyat a la ronda, surti les vegades que surti. No dona
  punts.
rule_miss: >-
  Perds el torn amb una lletra que no hi és o ja s’ha demanat, amb una solució errònia i si s’acaba
  el temps.
rule_unbought: Demanar una vocal sense comprar-la també costa el torn.
rule_lose_turn: Amb «{lose_turn}» juga el següent.
rule_bankrupt: Amb «{bankrupt}» se t’acaba el torn i perds tot el que has guanyat a la ronda.
rule_solve_points: >-
  La solució correcta tanca la ronda. Qui resol es queda els seus punts de la ronda, amb un mínim de
  {minimum}. Els altres perden els seus.
rule_labels: "Un sector amb text val el seu import: {wedges}."
rule_digits: Les xifres també s’amaguen. Es demanen com les consonants.
rule_open: Les lletres obertes des del principi compten com a demanades.
table_jobs_points: >-
  Una persona porta la puntuació. El presentador consulta cada lletra, n’obre les caselles i la
  ratlla. Tots dos també poden jugar.
table_say: Avisa abans de resoldre.
rule_schedule: "Es juguen aquestes rondes per ordre, cadascuna amb l’enigma següent:"
rule_start_toss_up: Qui ha guanyat l’últim enigma ràpid comença la pròxima ronda amb ruleta. Si
  no, la sortida passa cap a l’esquerra; el primer cop, tothom tira i comença qui treu més. El torn
  passa cap a l’esquerra.
wheel_round: Ronda amb ruleta
toss_up: Enigma ràpid
rule_toss_up: >-
  Ningú no tira ni demana lletres. El presentador obre una casella per segon i s’atura quan algú
  pica a la taula.
rule_toss_up_answer: >-
  Aquest jugador té {solve} s per donar una sola resposta. Si l’encerta, guanya el premi de la
  ronda. Si falla, queda fora de la ronda i el presentador continua. Si tothom queda fora o ningú no
  ho sap, no guanya ningú.
table_toss_up: >-
  El presentador llegeix les caselles a «{orders}», on no surten les lletres. Sense marc, un
  presentador que no jugui escriu les lletres seguint el guió.
toss_up_orders: Caselles de l’enigma ràpid
toss_up_help: Busca el número de l’enigma i obre’n les caselles d’una en una, en aquest ordre.
hints: Pistes
speed_up: Ronda llampec
rule_speed_up: >-
  Qui comença tira fins que surt un import; els altres sectors no compten. S’hi afegeix l’extra
  indicat per a aquesta ronda. Cada consonant dona ara aquesta suma per casella, i ningú no torna a
  tirar.
rule_speed_up_turn: >-
  A partir de qui comença, cadascú demana una lletra. Les vocals no costen ni donen res. Si la
  lletra és nova i és a l’enigma, tens {letter} s per donar una resposta. També pots respondre en
  lloc de demanar. Si no encertes la solució, el torn passa.
rule_speed_up_tokens: No es fan servir fitxes.
bonus_round: Gran final
rule_bonus: Només juga qui té el total més alt. Si hi ha empat, qui surt primer al marcador.
rule_bonus_open: "El presentador obre primer aquestes lletres: {letters}."
rule_bonus_pick: >-
  El jugador demana més lletres, totes de cop, i el presentador també les obre. Consonants:
  {consonants}. Vocals: {vowels}.
rule_bonus_answer: >-
  El jugador té {solve} s per donar tantes respostes com vulgui. Si l’encerta, guanya el premi de la
  ronda.
table_bonus: >-
  Abans que corri el temps, un altre jugador consulta la solució per jutjar les respostes.
