# Translated by a model, and not yet checked by a native speaker.
phrase: Redewendung
puzzle: Rätsel
puzzle_number: Rätsel {number}
puzzles: Rätsel
sheet: Bogen
sheet_number: Bogen {number}
sheets: Bögen
edition: Ausgabe {edition}
front: Vorderseite
back: Rückseite
one_sided_card: 'Karte {number} von 2: ausschneiden und einzeln verwenden'
no_puzzle: Hier ist kein Rätsel
ruler: 100 mm in Originalgröße
default_title: Drehen und lösen
booklet: Regeln, Buchstabentabellen und Lösungen
charts: Buchstabentabellen
chart_key: Rätsel · wie oft · Fenster
absent: keins
solutions: Lösungen
ending_in: Nummern mit Endziffer {digit}
looking_up: So schlägst du nach
look_up_letter: >-
  Suche den Buchstaben am Seitenrand und dann die Nummer des Rätsels. „3× 4 17 22“ heißt:
  Der Buchstabe kommt dreimal vor, in den Fenstern 4, 17 und 22. Lies nur diese Zeile.
look_up_solution: >-
  Eine Lösung findest du auf der Seite für die letzte Ziffer der Rätselnummer. Die übrigen
  Rätsel deines Bogens stehen auf anderen Seiten.
look_up_marks: >-
  Eine schwarze Markierung unter einem Fenster steht für einen Buchstaben. Eine schraffierte
  steht für eine Ziffer oder ein Satzzeichen: Öffne dieses Fenster sofort. Öffne nie ein Fenster
  ohne Markierung.
codes: Bogencodes
codes_help: >-
  Vergleiche vor dem Spiel den Code auf deinem Bogen oder deiner Tafel mit dieser Liste. Weicht
  er ab, stammen die Ausdrucke aus verschiedenen Fassungen der Rätsel: Drucke sie neu.
mask: Lesemasken
mask_help: >-
  Schneide jede Maske samt Schlitz aus. Schiebe sie über die Seite, um nur einen Eintrag zu
  sehen.
mask_back: Das ist die Rückseite der Lesemasken.
called_letters: Genannte Buchstaben
called_help: Streiche jeden genannten Buchstaben durch. Vokale sind eingekreist und kosten {price}.
score_pad: Wertungsblock
player: Name
round: Runde
round_number: Runde {number}
total: Gesamt
rules: So wird gespielt
rule_goal: >-
  Hinter nummerierten Fenstern verbirgt sich ein Wort oder Satz, und ihr kennt nur die Kategorie.
  Dreht das Rad, nennt Buchstaben und versucht, vor den anderen auf die Lösung zu kommen.
rule_aim: >-
  Gespielt wird zu zweit oder zu dritt. Wer nach Runde {rounds} das meiste Geld hat, gewinnt.
  Bei Gleichstand wird der Sieg geteilt.
setting_up: Vorbereitung
setup_money: >-
  Alle beginnen bei null. Spielgeld ist nicht nötig: Die Bank kann auf Papier mitrechnen.
setup_tokens: Als Chips eignen sich Münzen oder Knöpfe.
setup_frame: >-
  Mit Rahmen: Schiebt einen Bogen hinein, ohne ihn zu lesen. Das Etikett zeigt Nummer und
  Kategorie des Rätsels. Ein Bogen hat vier Rätsel, eines pro Runde: Stellt ihn fürs zweite
  auf den Kopf, wendet ihn fürs dritte und stellt ihn fürs vierte wieder auf den Kopf.
setup_frame_one_sided: >-
  Mit Rahmen: Schiebt eine Karte hinein, ohne sie zu lesen. Das Etikett zeigt Nummer und Kategorie
  des Rätsels. Pro Runde wird ein Rätsel gespielt: Stellt die Karte fürs zweite auf den Kopf,
  und nehmt fürs dritte und vierte die nächste Karte.
setup_boards: >-
  Ohne Rahmen: Legt für jede Runde eine neue gedruckte Tafel gut sichtbar aus. Ihre nummerierten
  Kästchen sind die Fenster: Um eines zu öffnen, schreibt ihr den Buchstaben hinein.
rule_start: >-
  Alle drehen einmal; wer den höchsten Betrag hat, beginnt. Wer gleichauf liegt, dreht noch
  einmal. Gespielt wird im Uhrzeigersinn. Jede neue Runde beginnt die nächste Person. Lest
  vor jeder Runde die Kategorie vor.
a_turn: Dein Zug
rule_turn: >-
  Wenn du dran bist, drehst du das Rad, kaufst einen Vokal oder löst das Rätsel. Mach weiter,
  bis dein Zug endet.
rule_spin: >-
  Hält das Rad auf einem Betrag, nenne einen Konsonanten. Kommt er im Rätsel vor, werden seine
  Fenster geöffnet, und du erhältst den Betrag für jedes davon.
rule_vowel: >-
  Ein Vokal kostet {price}, egal wie oft er vorkommt. Du bezahlst mit deinem Geld aus dieser
  Runde und gewinnst nichts dafür.
rule_clock: Du hast {letter} Sekunden für einen Buchstaben und {solve} Sekunden für die Lösung.
rule_lose: >-
  Dein Zug endet, wenn du einen fehlenden oder schon genannten Buchstaben nennst, einen Vokal
  nennst, ohne ihn zu kaufen, falsch löst, zu lange brauchst oder auf „{lose_turn}“ oder „{bankrupt}“
  landest. Bei „{bankrupt}“ verlierst du außerdem dein Geld aus dieser Runde.
rule_token: >-
  Bei „{free_spin}“ bekommst du einen der {tokens} Chips und machst weiter. Endet dein Zug,
  darfst du einen Chip abgeben und noch einmal drehen.
rule_no_tokens: In diesem Spiel gibt es keine Chips. Nach „{free_spin}“ machst du einfach weiter.
rule_token_saves: Ein Chip holt das Geld zurück, das du gerade durch „{bankrupt}“ verloren hast.
rule_token_saves_not: Geld, das du durch „{bankrupt}“ verloren hast, bringt der Chip nicht zurück.
rule_tokens_kept: Chips behältst du von Runde zu Runde.
rule_tokens_returned: Nach jeder Runde werden die Chips zurückgegeben.
an_example: Ein Beispiel
example_spin: >-
  Kim dreht {amount} und nennt {consonant}. Die Spielleitung schlägt {consonant} für dieses
  Rätsel nach: Es kommt zweimal vor, also öffnet sie beide Fenster. Kim hat jetzt {total}.
example_vowel: >-
  Kim kauft für {price} den Vokal {vowel} und hat noch {rest}. Er kommt einmal vor, also bleibt
  Kim dran.
example_miss: >-
  Kim dreht noch einmal und nennt einen Buchstaben, der nicht vorkommt. Nun ist die nächste
  Person dran.
example_pass: Kim weiß die Lösung noch nicht und passt. Nun ist die nächste Person dran.
the_end: Lösen und gewinnen
rule_check_answer: >-
  Zum Lösen sagst du die ganze Lösung laut. Die Spielleitung schlägt die fehlenden Buchstaben
  still einzeln nach und hört beim ersten auf, der nicht passt. So sieht niemand die Lösung,
  und ein falscher Versuch beendet nur deinen Zug.
rule_solve: >-
  Die richtige Lösung beendet die Runde. Wer löst, behält das Geld aus dieser Runde (mindestens
  {minimum}) und trägt es im Wertungsblock ein. Die anderen geben ihres zurück.
rule_give_up: Kommt niemand weiter, gebt die Runde auf. Dann bekommt niemand etwas.
rule_end: >-
  Das Spiel endet nach Runde {rounds}. Zählt zusammen, was ihr behalten habt: Wer am meisten
  hat, gewinnt.
rule_wheel: '{rounds}: Das Rad reicht von {least} bis {most}.'
round_onwards: Ab Runde {round}
table_covers: Schließe alle Klappen, bevor du einen Bogen einlegst oder wendest.
table_jobs: >-
  Bestimmt eine Spielleitung und eine Bank; beide dürfen mitspielen. Die Spielleitung schlägt
  jeden Buchstaben nach, öffnet seine Fenster und streicht ihn unter „Genannte Buchstaben“
  durch. Die Bank zahlt während der Runde aus und sammelt danach das Geld von allen ein, die
  nicht gelöst haben.
table_say_so: Sag vorher an, wenn du lösen oder einen Chip einsetzen willst.
table_host: Spielt die Spielleitung nicht mit, prüft sie deine Antwort einfach unter „Lösungen“.
bankrupt: Bankrott
lose_turn: Aussetzen
prize: Preis
free_spin: Extradreh
boards: Rätseltafeln
host_cards: Moderationskarten
kit: Das Spiel basteln
kit_needs: >-
  Du brauchst Bastelmesser, Stahllineal, Schneidematte, Klebstoff, Klebeknete, einen Bleistift
  und eine Büroklammer. Das Messer ist nur für Erwachsene.
kit_paper: >-
  Drucke einseitig in Originalgröße. Nimm für die Seiten {first}–{last} Karton ab 160 g/m²,
  für den Rest normales Papier.
kit_work: >-
  Der Rahmen hat {flaps} Klappen, dafür sind {cuts} Schnitte nötig. Plane etwa {minutes} Minuten
  ein.
frame: Rahmen
kit_cut: >-
  Beschneide die Seite mit dem Rahmen nicht. Schneide die Kerbe oben, das weiße Etikett und
  alle weißen Schlitze aus. Schneide dann jede nummerierte Klappe an den durchgezogenen Linien
  ein, aber nicht an der gestrichelten Linie oben.
kit_fold: >-
  Ritze jede gestrichelte Linie mit dem Messerrücken an. Der Schlitz ist für den Finger: Hebe
  die Klappe dort an und falte sie ganz zurück.
kit_stops: >-
  Schneide die Kerbe in die Rückwand. Schneide die Leisten aus und klebe je zwei aufeinander.
  Klebe zwei Paare dicht an den linken Rand der dunklen Fläche, zwei an den rechten und zwei
  an den unteren.
kit_glue: >-
  Gib Klebstoff nur auf die Leisten und lege den Rahmen bündig auf die Rückwand. So entsteht
  eine Tasche, die oben offen ist.
kit_load: >-
  Schneide den Sichtschutz aus. Lege ihn auf einen Bogen, ohne diesen zu lesen, und schiebe
  beide in die Tasche. Fasse den Sichtschutz an der Kerbe und zieh ihn heraus. Schiebe ihn
  wieder hinein, bevor du den Bogen wendest.
kit_shut: >-
  Falte nach der Runde jede benutzte Klappe wieder zu. Ein Krümel Klebeknete über dem seitlichen
  Schnitt hält sie geschlossen.
kit_wheel: >-
  Lege das Rad flach hin. Stelle einen Bleistift durch eine Büroklammer auf die Mitte und
  schnippe die Klammer an. Hält sie auf einer Linie, dreh noch einmal. Schneide das Geld und
  die Chips aus.
cut: schneiden
fold: falten
cut_out: ausschneiden
backing: Rückwand
stops: Leisten
shield: Sichtschutz
wheel: Rad
money: Spielgeld
tokens: Chips
calibration: An deinen Rahmen anpassen
measure_help: >-
  Lege eine Originalkarte offen hin, sodass ein Rätsel aufrecht steht. Miss jede Länge in
  Millimetern und trage sie in die Vorlage auf der nächsten Seite ein. Schiebe die Karte in
  deinen Rahmen und zeichne einige offene Fenster mit Bleistift nach, um ihre Lage zu sehen.
measure_pitch: >-
  Für den Fensterabstand miss vom linken Rand des ersten Fensters bis zu dem des letzten und
  teile durch die Zahl der Schritte dazwischen. Das ist viel genauer, als einen Schritt zu
  messen.
fill_in: Deine Tafelvorlage
fill_in_help: >-
  Tippe dies in eine Datei namens my-frame.yaml neben deiner Sammlung, und schreibe „board:
  my-frame.yaml“ in die Sammlung. Nimm einen Punkt statt des Dezimalkommas. Rechts stehen
  die jetzigen Werte. Erstelle dann die Messseiten neu und probiere die Rasterkarte in deinem
  Rahmen aus.
grid_help: Jede Zelle nennt ihre linke obere Ecke in mm, erst nach rechts, dann nach unten.
target: Test für Vorder- und Rückseite
target_front: >-
  Drucke diese und die nächste Seite auf ein Blatt, genau wie die Rätselbögen. Lies dann die
  Rückseite.
target_back: >-
  Halte diese Seite aufrecht vor dir gegen das Licht. Lies an den beiden Skalen ab, wo das
  Kreuz der Vorderseite liegt: X nach rechts, Y nach unten. Addiere die Werte zum Versatz
  unten und erstelle die Seiten mit der Summe.
refeed: Beidseitiger Testdruck
refeed_front: >-
  Drucke die Vorderseiten. Lege beide Blätter unsortiert als Stapel zurück in den Drucker
  und merke dir, wie du ihn gedreht hast. Drucke dann die Rückseiten.
refeed_leaf: Blatt {number}, {side}
refeed_top: Diese Kante ist auf beiden Seiten oben
refeed_same_side: Sind beide Drucke auf derselben Seite, wende den Stapel beim Zurücklegen.
refeed_upside_down: >-
  Zeigen die Pfeile zu verschiedenen Kanten, lege den Stapel mit dem anderen Ende voran ein.
refeed_order: >-
  Tragen die beiden Seiten verschiedene Nummern, drucke die Rückseiten in umgekehrter Reihenfolge.
refeed_done: Wenn alles stimmt, mach es mit den anderen Dateien genauso.
report: Übersicht mit Lösungen
report_spoils: Diese Übersicht zeigt alle Lösungen. Halte sie also von den Mitspielenden fern.
letter_frequencies: Buchstabenhäufigkeit in Prozent
this_set: diese Sammlung
the_language: die Sprache
categories: Kategorien
other_categories: Alle anderen
lengths: Länge in Buchstaben
difficulty: Schwierigkeit
rating: 'Schwierigkeit {difficulty} · Züge: {turns}'
warning_giveaway: dieses Rätsel ist zu leicht
warning_slog: dieses Rätsel ist zu schwer
warning_lopsided_sheet: dieses Rätsel ist viel schwerer als ein anderes auf seinem Bogen
warning_uneven_sheets: manche Bögen sind viel schwerer als andere
warning_short_sheet: der letzte Bogen hat weniger als vier Rätsel
warning_no_word_list: >-
  die Rechtschreibung wurde nicht geprüft, da es für diese Sprache keine Wortliste gibt
warning_low_contrast: einige Farben des Designs machen Text schwer lesbar
warning_not_utf8: die Datei ist nicht als UTF-8 gespeichert, prüfe also Umlaute und Akzente
worksheets: Arbeitsblätter
name: Name
answer_key: Lösungsblatt
pads: Blöcke
called_help_no_buying: Streiche jeden genannten Buchstaben durch. Vokale sind eingekreist.
kit_spin: >-
  Lege das Rad flach hin. Stelle einen Bleistift durch eine Büroklammer auf die Mitte und
  schnippe die Klammer an. Hält sie auf einer Linie, dreh noch einmal.
look_up_accent: >-
  Ein Buchstabe in Klammern wird so eingetragen: „5({letter})“ heißt, dass in Fenster 5 ein
  {letter} steht.
look_up_marks_open: >-
  Eine schwarze Markierung unter einem Fenster heißt: Hier ist etwas zu erraten. Eine schraffierte
  heißt: Es ist von Anfang an zu sehen, öffne das Fenster also sofort. Öffne nie ein Fenster
  ohne Markierung.
rule_players:
  one: Dieses Spiel ist für {count} Person oder Gruppe.
  other: Dieses Spiel ist für {count} Personen oder Teams.
rule_alone: Du spielst allein. Wie viel kannst du bis zum Ende von Runde {rounds} gewinnen?
rule_win: >-
  Wer nach Runde {rounds} das meiste Geld hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.
rule_win_points: >-
  Wer nach Runde {rounds} die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.
rule_category: Sagt zu Beginn jeder Runde die Kategorie an.
rule_turn_no_buying: Wenn du dran bist, drehst oder löst du. Mach weiter, bis dein Zug endet.
rule_turn_once: >-
  Wenn du dran bist, drehst du, kaufst einen Vokal oder löst. Hast du einen Buchstaben genannt,
  darfst du in diesem Zug nicht mehr drehen: Kaufe einen Vokal, löse oder passe.
rule_turn_once_no_buying: >-
  Wenn du dran bist, drehst oder löst du. Pro Zug gibt es einen Buchstaben: Danach löst oder
  passt du.
rule_spin_points: >-
  Hält das Rad auf einer Zahl, nenne einen Konsonanten. Kommt er im Rätsel vor, werden seine
  Fenster geöffnet, und du erhältst für jedes so viele Punkte.
rule_spin_any: >-
  Hält das Rad auf einem Betrag, nenne einen Vokal oder Konsonanten. Kommt er im Rätsel vor,
  werden seine Fenster geöffnet, und du erhältst den Betrag für jedes davon.
rule_spin_any_points: >-
  Hält das Rad auf einer Zahl, nenne einen Vokal oder Konsonanten. Kommt er im Rätsel vor,
  werden seine Fenster geöffnet, und du erhältst für jedes so viele Punkte.
rule_vowel_points: >-
  Ein Vokal kostet {price}, egal wie oft er vorkommt. Du bezahlst mit deinen Punkten aus dieser
  Runde und bekommst keine dafür.
rule_miss: >-
  Dein Zug endet, wenn du einen fehlenden oder schon genannten Buchstaben nennst, falsch löst
  oder zu lange brauchst.
rule_unbought: Dein Zug endet auch, wenn du einen Vokal nennst, ohne ihn zu kaufen.
rule_lose_turn: Landest du auf „{lose_turn}“, endet dein Zug.
rule_bankrupt: >-
  Landest du auf „{bankrupt}“, endet dein Zug, und du verlierst alles, was du in dieser Runde
  erspielt hast.
rule_solve_points: >-
  Die richtige Lösung beendet die Runde. Wer löst, behält seine Punkte aus der Runde und bekommt
  mindestens {minimum}. Die anderen verlieren ihre.
rule_labels: 'Ein Feld mit Text zählt wie sein Betrag: {wedges}.'
rule_digits: Auch Ziffern sind verdeckt. Nenne sie wie Konsonanten.
rule_open: Buchstaben, die von Anfang an offen sind, gelten als genannt.
before_and_after: Wortkette
rule_before_and_after: >-
  In der Kategorie „{category}“ ist das Ende eines Begriffs der Anfang eines zweiten.
before_and_after_example: Aus ROTE KARTE und KARTE LESEN wird zum Beispiel ROTE KARTE LESEN.
table_jobs_points: >-
  Bestimmt eine Spielleitung und jemanden, der die Punkte notiert; beide dürfen mitspielen.
  Die Spielleitung schlägt jeden Buchstaben nach, öffnet seine Fenster und streicht ihn unter
  „Genannte Buchstaben“ durch.
table_say: Sag es an, bevor du löst.
rule_schedule: 'Spielt diese Runden der Reihe nach, jede mit dem nächsten Rätsel:'
rule_start_toss_up: >-
  Wer die letzte Buzzerrunde gewonnen hat, beginnt die nächste Runde mit dem Rad. Sonst beginnt
  ihr reihum; beim allerersten Mal drehen alle, und der höchste Betrag beginnt. Gespielt wird
  im Uhrzeigersinn.
wheel_round: Runde mit dem Rad
toss_up: Buzzerrunde
rule_toss_up: >-
  Niemand dreht oder nennt Buchstaben. Die Spielleitung öffnet jede Sekunde ein Fenster und
  hört auf, sobald jemand auf den Tisch klopft.
rule_toss_up_answer: >-
  Wer klopft, hat {solve} Sekunden für eine Antwort. Ist sie richtig, gibt es den Preis der
  Runde. Wer falsch liegt, scheidet für diese Runde aus, und es geht weiter. Sind alle raus
  oder ratlos, gewinnt niemand.
table_toss_up: >-
  Die Spielleitung liest die Fenster aus der Liste „{orders}“ ab, die keine Buchstaben zeigt.
  Ohne Rahmen trägt eine Spielleitung, die nicht mitspielt, die Buchstaben von der Moderationskarte
  ein.
toss_up_orders: Fenster für die Buzzerrunde
toss_up_help: Suche die Nummer des Rätsels und öffne seine Fenster einzeln in dieser Reihenfolge.
hints: Tipps
speed_up: Schnellrunde
rule_speed_up: >-
  Wer beginnt, dreht, bis das Rad auf einem Betrag hält; andere Felder zählen nicht. Dazu
  kommt der Zuschlag dieser Runde. Jeder Konsonant bringt nun diese Summe pro Fenster, und
  niemand dreht mehr.
rule_speed_up_turn: >-
  Reihum nennt ihr je einen Buchstaben; wer gedreht hat, fängt an. Vokale kosten nichts und
  bringen nichts. Ist dein Buchstabe neu und kommt vor, hast du {letter} Sekunden für eine
  Antwort. Du darfst auch gleich antworten. Ohne die richtige Lösung ist dein Zug vorbei.
rule_speed_up_tokens: Chips gelten hier nicht.
race: Wettraten
rule_goal_race: >-
  Gesucht ist ein Wort oder Satz, und ihr kennt nur die Kategorie. Die Buchstaben erscheinen
  nach und nach, und alle raten gleichzeitig. Je früher du richtig liegst, desto mehr bekommst
  du.
table_jobs_race: >-
  Bestimmt eine Spielleitung, die nicht mitspielt. Jede Person oder Gruppe braucht etwas zum
  Schreiben.
rule_race: >-
  Niemand dreht oder nennt Buchstaben. Die Spielleitung öffnet ein Fenster nach dem anderen
  und wartet jedes Mal kurz.
rule_race_answer: >-
  Glaubst du, die Lösung zu kennen, schreib sie auf und zeig sie nur der Spielleitung, die
  unter „Lösungen“ nachsieht. Liegst du falsch, darfst du es nach dem nächsten Buchstaben
  wieder versuchen.
rule_race_score: >-
  Die richtige Lösung bringt {amount} für jeden noch verdeckten Buchstaben, mindestens aber
  {amount}.
rule_race_scores: >-
  Die richtige Lösung bringt den Betrag der Runde für jeden noch verdeckten Buchstaben, mindestens
  aber einmal.
rule_race_end: Das Wettraten endet, wenn alle gelöst oder die Übrigen aufgegeben haben.
quick_race: >-
  Niemand dreht. Schlagt die Buchstaben der Leiste von links nach rechts nach und füllt Kästchen
  für Kästchen aus. Wer die Lösung weiß, notiert sie verdeckt, dazu die Zahl der noch leeren
  Kästchen.
window_orders: Reihenfolge der Fenster
rule_prize: >-
  Landest du auf „{prize}“, gewinnst du den nächsten Preis, falls noch einer da ist, und behältst
  ihn. Du bleibst dran.
rule_prizes: 'Preise zählen nicht zur Wertung. Sie werden in dieser Reihenfolge vergeben: {prizes}.'
rule_no_prizes: Landest du auf „{prize}“, bleibst du dran.
rule_solve_all_bank: >-
  Die richtige Lösung beendet die Runde. Alle behalten, was sie darin erspielt haben, und
  wer löst, bekommt {minimum} dazu.
rule_give_up_all_bank: >-
  Kommt niemand weiter, gebt die Runde auf. Alle behalten, was sie darin erspielt haben.
quick_solved_all_bank: >-
  Alle behalten ihren Rundengewinn; wer löst, bekommt {minimum} dazu. Jede neue Runde beginnt
  reihum die nächste Person.
quick_solved_alone_all_bank: >-
  Löst du das Rätsel, behältst du deinen Rundengewinn und bekommst {minimum} dazu.
quick_no_lives_all_bank: >-
  Sind alle Leben weg, behältst du deinen Rundengewinn. Schlag die übrigen Buchstaben nach,
  um die Lösung zu sehen.
rule_start_first: >-
  Wer im Wertungsblock zuerst steht, beginnt. Gespielt wird im Uhrzeigersinn. Jede neue Runde
  beginnt reihum die nächste Person oder Gruppe. Lest vor jeder Runde die Kategorie vor.
rule_start_first_toss_up: >-
  Wer die letzte Buzzerrunde gewonnen hat, beginnt die nächste Runde mit dem Rad. Sonst beginnt
  ihr reihum; beim ersten Mal fängt an, wer oben auf der Liste steht. Gespielt wird im Uhrzeigersinn.
quick_start_first: Wer zuerst auf der Liste steht, beginnt. Dann geht es im Uhrzeigersinn.
rule_win_repeat: >-
  Wer nach dem letzten Rätsel vorn liegt, gewinnt. Bei Gleichstand wird der Sieg geteilt.
rule_end_repeat: >-
  Spielt pro Rätsel eine Runde oder hört auf, wenn die Zeit um ist. Zählt dann zusammen.
rule_schedule_repeat: >-
  Spielt diese Runden der Reihe nach, jede mit dem nächsten Rätsel, und beginnt dann wieder
  von vorn:
bonus_round: Bonusrunde
rule_bonus: >-
  Wer insgesamt vorn liegt, spielt allein. Bei Gleichstand spielt, wer auf dem Wertungsblock
  zuerst steht.
rule_bonus_open: 'Die Spielleitung öffnet zuerst diese Buchstaben: {letters}.'
rule_bonus_pick: >-
  Nenne dann weitere Buchstaben, alle auf einmal; auch sie werden geöffnet. Konsonanten: {consonants}.
  Vokale: {vowels}.
rule_bonus_answer: >-
  Du hast {solve} Sekunden für beliebig viele Antworten. Ist die richtige dabei, gewinnst
  du den Preis der Runde.
table_bonus: >-
  Bevor die Zeit läuft, schlägt jemand anderes die Lösung nach, um die Antworten zu prüfen.
lookup: Nachschlageseite
lookup_title: Einen Buchstaben nachschlagen
lookup_step_strip: >-
  Beispiel: Du nennst {letter}. Streiche es auf der Leiste des Rätsels durch. Seine Kennzahl
  ist {number}.
lookup_step_table: >-
  Suche {number} in der Tabelle. Ein Strich, wie bei {other}, heißt: Der Buchstabe kommt nicht
  vor.
lookup_step_board: >-
  Bei {number} stehen {first} und {second}: {letter} kommt zweimal vor. Trag es in die Kästchen
  {first} und {second} ein.
lookup_frame: Mit Rahmen öffnest du stattdessen die Fenster mit diesen Nummern.
lookup_accent: >-
  In Klammern steht ein Akzent: „5(´)“ heißt, dass der Buchstabe in Kästchen 5 ein ´ trägt.
lookup_check_title: Eine Lösung prüfen
lookup_check: >-
  Sag deine Lösung laut und prüfe sie dann still selbst. Schlag die fehlenden Buchstaben in
  der Reihenfolge der Kästchen nach; das kostet nichts, und du streichst nichts durch. Hör
  beim ersten auf, der nicht genau in den passenden Kästchen steht: Die Lösung ist falsch,
  und die nächste Person ist dran. Passen alle, ist das Rätsel gelöst.
lookup_toss_up: >-
  Schlagt in der Buzzerrunde die Buchstaben der Leiste von links nach rechts nach und füllt
  Kästchen für Kästchen aus. Mit Rahmen öffnet ihr die markierten Fenster in beliebiger Folge.
hints_upside_down: Tipps (Seite auf den Kopf drehen)
quick: Schnelles Spiel
quick_aim: Das Ziel
quick_goal: >-
  Gesucht ist ein Wort oder Satz, mit einem Buchstaben pro nummeriertem Kästchen. Die Kategorie
  hilft euch. Ratet reihum Buchstaben: Wer findet die Lösung zuerst?
quick_goal_alone: >-
  Gesucht ist ein Wort oder Satz, mit einem Buchstaben pro nummeriertem Kästchen. Die Kategorie
  hilft dir. Rate Buchstaben und finde die Lösung, bevor deine Leben weg sind.
quick_pages: >-
  Legt diese Seite, eine Rätselseite und ihre Suchtabelle bereit. Keine verrät eine Lösung.
quick_spinner: >-
  Zum Drehen einen Bleistift durch eine Büroklammer auf die Radmitte stellen und die Klammer
  anschnippen. Hält sie auf einer Linie, dreht neu.
quick_rings: In der ersten Runde mit dem Rad gilt der äußere Ring, dann jeweils der nächste.
quick_first_wheel: Dieses Rad gilt in jeder Runde.
quick_names: Tragt eure Namen unten in die Wertung ein.
quick_order: Jede Runde hat ein neues Rätsel.
quick_start: >-
  Alle drehen einmal, der höchste Betrag beginnt; bei Gleichstand dreht ihr neu. Dann geht
  es im Uhrzeigersinn.
quick_start_toss_up: >-
  Wer eine Buzzerrunde gewinnt, beginnt die nächste Runde mit dem Rad. Hat noch niemand begonnen
  oder gewonnen, beginnt der höchste Dreh. Es geht im Uhrzeigersinn.
quick_choose: 'Wähle eins davon oder passe:'
quick_choose_alone: 'Du hast die Wahl:'
quick_spin: >-
  Dreh und nenne einen Konsonanten. Schlag ihn in der Tabelle nach und trag ihn ein. Jedes
  Kästchen bringt den gedrehten Betrag. Notiere das als Rundengewinn.
quick_spin_any: >-
  Dreh und nenne einen Buchstaben. Schlag ihn in der Tabelle nach und trag ihn ein. Jedes
  Kästchen bringt die gedrehte Zahl. Notiere das als Rundengewinn.
quick_vowel: >-
  Kaufe einen Vokal (eingekreist), wenn du in dieser Runde {price} hast. Zieh {price} ab und
  schlag ihn nach. Vokale bringen nichts ein.
quick_solve: 'Löse: Sag die ganze Lösung und prüfe sie, wie es bei der Tabelle steht.'
quick_go_on: Kommt dein Buchstabe vor, wählst du erneut.
quick_once: >-
  Kommt dein Buchstabe vor, darfst du einen Vokal kaufen, lösen oder passen, aber nicht mehr
  drehen.
quick_once_no_buying: Kommt dein Buchstabe vor, darfst du lösen oder passen, aber nicht mehr drehen.
quick_miss: Dein Zug endet, wenn der Buchstabe fehlt oder schon genannt wurde oder du falsch löst.
quick_miss_alone: >-
  Streiche ein Leben, wenn der Buchstabe fehlt oder schon genannt wurde oder du falsch löst.
quick_lose_turn: Auch „{lose_turn}“ beendet deinen Zug.
quick_lose_turn_alone: Auch „{lose_turn}“ kostet ein Leben.
quick_bankrupt: „{bankrupt}“ beendet deinen Zug, und dein Rundengewinn ist weg.
quick_bankrupt_alone: „{bankrupt}“ kostet ein Leben und deinen Rundengewinn.
quick_token: >-
  „{free_spin}“: Mal einen Stern an deinen Namen und wähle erneut. Würde dein Zug enden, darfst
  du einen Stern streichen und neu drehen.
quick_token_alone: >-
  „{free_spin}“: Mal einen Stern und wähle erneut. Statt eines Lebens darfst du einen Stern
  streichen und neu drehen.
quick_token_saves: Ein Stern rettet auch deinen Gewinn vor „{bankrupt}“.
quick_token_saves_not: Vor „{bankrupt}“ rettet ein Stern deinen Gewinn nicht.
quick_tokens_returned: Sterne gelten nur bis zum Ende der Runde.
quick_example: >-
  Kim dreht {amount} und nennt {consonant}. Die Tabelle nennt zwei Kästchen, also hat Kim
  {total}.
quick_example_alone: >-
  Kim dreht noch einmal, nennt einen Buchstaben, der nicht vorkommt, und streicht ein Leben.
quick_toss_up: >-
  Niemand dreht. Schlagt die Buchstaben der Leiste von links nach rechts nach und füllt Kästchen
  für Kästchen aus. Wer lösen will, klopft. Richtig: Du bekommst den Gewinn. Falsch: Du bist
  für diese Runde raus.
quick_speed_up: >-
  Wer beginnt, dreht, bis ein Betrag kommt, und addiert den Zuschlag aus der Wertung. Nennt
  reihum einen Buchstaben. Konsonanten bringen diese Summe pro Kästchen, Vokale sind gratis.
  Bei einem Treffer darfst du einmal raten.
quick_bonus: Wer führt, spielt allein.
quick_bonus_open: Trag zuerst {letters} ein.
quick_bonus_pick: 'Nenne dann weitere Buchstaben (Konsonanten: {consonants}, Vokale: {vowels}).'
quick_bonus_answer: >-
  Rate {solve} Sekunden lang beliebig oft und prüfe dann. Die richtige Lösung bringt den Gewinn.
quick_solved: >-
  Wer löst, behält den Rundengewinn; liegt er unter {minimum}, notiert {minimum}. Die anderen
  streichen ihren. Jede neue Runde beginnt reihum die nächste Person.
quick_solved_alone: >-
  Löst du das Rätsel, behältst du deinen Rundengewinn; liegt er unter {minimum}, notiere {minimum}.
quick_no_lives: >-
  Sind alle Leben weg, zählt die Runde nichts. Schlag die übrigen Buchstaben nach, um die
  Lösung zu sehen.
quick_end: Zählt nach Runde {rounds} zusammen. Die höchste Summe gewinnt.
quick_end_alone: Zähle nach Runde {rounds} zusammen. Schaffst du im nächsten Spiel mehr?
quick_game: Spiel
quick_lives: Leben
quick_table: Suchtabelle
quick_table_help: >-
  Unter jedem Rätsel steht eine Buchstabenleiste, und jeder Buchstabe hat eine Kennzahl. Die
  Tabelle mischt die Kennzahlen aller Rätsel, also macht es nichts, wenn du die anderen Zeilen
  siehst.
word_bank: Wähle aus diesen Lösungen
codebreakers: Codeknacker
code_help: >-
  Auf dieser Seite steht dieselbe Zahl immer für denselben Buchstaben. Beginne mit Rätsel
  {puzzle}. Schreibe jeden gefundenen Buchstaben in die Tabelle und in alle Kästchen mit seiner
  Zahl.
code_accents: Ein Akzent ändert die Zahl eines Buchstabens nicht.
code_digits: Manche Zahlen stehen für Ziffern.
code_of_page: 'Seite {page}: {code}'
