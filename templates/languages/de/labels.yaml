# Translated by a model, and not yet checked by a native speaker.
phrase: Redewendung
puzzle: Rätsel
puzzles: Rätsel
sheet: Bogen
sheets: Bögen
front: Vorderseite
back: Rückseite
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
  Ein Buchstabe: Suche sein Register am Seitenrand, dann die Nummer des Rätsels. „3× 4 17 22“ heißt:
  Der Buchstabe kommt dreimal vor, in den Fenstern 4, 17 und 22. Lies nicht weiter als nötig.
look_up_solution: >-
  Eine Lösung: Schlage die Seite für die letzte Ziffer der Rätselnummer auf. Die übrigen Rätsel
  deines Bogens stehen auf anderen Seiten.
look_up_marks: >-
  Eine schwarze Markierung unter einem Fenster steht für einen Buchstaben. Eine schraffierte steht
  für eine Ziffer oder ein Satzzeichen: Öffne dieses Fenster sofort. Öffne nie ein Fenster ohne
  Markierung.
codes: Bogencodes
codes_help: >-
  Vergleiche vor dem Spiel den Code im Etikett des Bogens mit dieser Liste. Weicht er ab, stammen
  Bogen und Heft aus verschiedenen Fassungen der Sammlung: Drucke sie neu.
mask: Lesemasken
mask_help: >-
  Schneide jede Maske samt Schlitz aus. Schiebe sie über die Seite, um nur einen Eintrag zu sehen.
mask_back: Das ist die Rückseite der Lesemasken.
called_letters: Genannte Buchstaben
called_help: >-
  Streiche jeden genannten Buchstaben durch. Vokale sind eingekreist und kosten {price}.
score_pad: Wertungsblock
player: Name
round: Runde
total: Gesamt
rules: So wird gespielt
rule_aim: >-
  Gespielt wird zu zweit oder zu dritt. Wer nach Runde {rounds} das meiste Geld auf dem Konto hat,
  gewinnt. Bei Gleichstand wird der Sieg geteilt.
rule_start: >-
  Alle drehen einmal; wer den höchsten Betrag hat, beginnt. Wer gleichauf liegt, dreht noch einmal.
  Gespielt wird im Uhrzeigersinn. Jede neue Runde beginnt die nächste Person. Lest vor jeder Runde
  die Kategorie vor.
rule_turn: >-
  Wenn du dran bist, drehst du, kaufst einen Vokal oder löst. Mach weiter, bis dein Zug endet.
rule_spin: >-
  Hält das Rad auf einem Betrag, nenne einen Konsonanten. Kommt er im Rätsel vor, werden seine
  Fenster geöffnet, und du erhältst den Betrag für jedes davon.
rule_vowel: >-
  Ein Vokal kostet {price} vom Geld dieser Runde, egal wie oft er vorkommt. Er bringt nichts ein.
rule_clock: Du hast {letter} Sekunden für einen Buchstaben und {solve} Sekunden für die Lösung.
rule_lose: >-
  Dein Zug endet, wenn du einen fehlenden oder schon genannten Buchstaben nennst, einen Vokal
  nennst, ohne ihn zu kaufen, falsch löst, zu lange brauchst oder auf „{lose_turn}“ oder
  „{bankrupt}“ landest. Bei „{bankrupt}“ verlierst du außerdem dein Geld aus dieser Runde.
rule_token: >-
  Bei „{free_spin}“ bekommst du einen der {tokens} Chips und machst weiter. Endet dein Zug, darfst
  du einen Chip abgeben und noch einmal drehen.
rule_no_tokens: >-
  In diesem Spiel gibt es keine Chips. Nach {free_spin} machst du einfach weiter.
rule_token_saves: Ein Chip holt zurück, was {bankrupt} dir gerade genommen hat.
rule_token_saves_not: Geld, das du durch „{bankrupt}“ verloren hast, bringt der Chip nicht zurück.
rule_tokens_kept: Chips behältst du von Runde zu Runde.
rule_tokens_returned: Nach jeder Runde kommen die Chips zurück in die Schachtel.
rule_solve: >-
  Die richtige Lösung beendet die Runde. Wer löst, bekommt sein Geld aus der Runde aufs Konto,
  mindestens aber {minimum}. Die anderen verlieren ihres.
rule_give_up: Kommt niemand weiter, gebt die Runde auf. Dann bekommt niemand etwas.
rule_wheel: "{rounds}: Das Rad reicht von {least} bis {most}."
round_onwards: Ab Runde {round}
table_covers: Schließe alle Klappen, bevor du einen Bogen einlegst oder wendest.
table_jobs: >-
  Die Bank zahlt während der Runde aus und kassiert danach bei allen, die nicht gelöst haben. Die
  Spielleitung schlägt jeden Buchstaben nach, öffnet seine Fenster und streicht ihn durch. Beide
  dürfen mitspielen.
table_say_so: Sag vorher an, wenn du lösen oder einen Chip einsetzen willst.
table_host: >-
  Spielt die Spielleitung nicht mit, prüft sie die Lösung. Dann beendet eine falsche Lösung nur
  deinen Zug.
bankrupt: Bankrott
lose_turn: Aussetzen
free_spin: Extradreh
boards: Rätseltafeln
host_cards: Moderationskarten
kit: Das Spiel basteln
kit_needs: >-
  Du brauchst Bastelmesser, Stahllineal, Schneidematte, Klebstoff, Klebeknete, einen Bleistift und
  eine Büroklammer. Das Messer ist nur für Erwachsene.
frame: Rahmen
kit_cut: >-
  Beschneide die Seite mit dem Rahmen nicht. Schneide die Kerbe oben, das weiße Etikett und alle
  weißen Schlitze aus. Schneide dann jede nummerierte Klappe an den durchgezogenen Linien ein, aber
  nicht an der gestrichelten Linie oben.
kit_fold: >-
  Ritze jede gestrichelte Linie mit dem Messerrücken an. Der Schlitz ist für den Finger: Hebe die
  Klappe dort an und falte sie ganz zurück.
kit_stops: >-
  Schneide die Kerbe in die Rückwand. Schneide die Leisten aus und klebe je zwei aufeinander. Klebe
  zwei Paare dicht an den linken Rand der dunklen Fläche, zwei an den rechten und zwei an den
  unteren.
kit_glue: >-
  Gib Klebstoff nur auf die Leisten und lege den Rahmen bündig auf die Rückwand. So entsteht eine
  Tasche, die oben offen ist.
kit_load: >-
  Schneide den Sichtschutz aus. Lege ihn auf einen Bogen, ohne diesen zu lesen, und schiebe beide in
  die Tasche. Fasse den Sichtschutz an der Kerbe und zieh ihn heraus. Schiebe ihn wieder hinein,
  bevor du den Bogen wendest.
kit_shut: >-
  Falte nach der Runde jede benutzte Klappe wieder zu. Ein Krümel Klebeknete über dem seitlichen
  Schnitt hält sie geschlossen.
kit_wheel: >-
  Lege das Rad flach hin. Stelle einen Bleistift durch eine Büroklammer auf die Mitte und schnippe
  die Klammer an. Hält sie auf einer Linie, dreh noch einmal. Schneide das Geld und die Chips aus.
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
  Millimetern und trage sie in die Vorlage auf der nächsten Seite ein. Schiebe die Karte in deinen
  Rahmen und zeichne einige offene Fenster mit Bleistift nach, um ihre Lage zu sehen.
measure_pitch: >-
  Für den Fensterabstand miss vom linken Rand des ersten Fensters bis zu dem des letzten und teile
  durch die Zahl der Schritte dazwischen. Das ist viel genauer, als einen Schritt zu messen.
fill_in: Deine Tafelvorlage
fill_in_help: >-
  Tippe dies in eine Datei namens my-frame.yaml neben deiner Sammlung, und schreibe „board:
  my-frame.yaml“ in die Sammlung. Nimm einen Punkt statt des Dezimalkommas. Rechts stehen die
  jetzigen Werte. Erstelle dann die Messseiten neu und probiere die Rasterkarte in deinem Rahmen
  aus.
grid_help: >-
  Jede Zelle nennt ihre linke obere Ecke in mm, erst nach rechts, dann nach unten.
target: Passkreuz für beide Seiten
target_front: Drucke dieses Blatt beidseitig, genau wie die Bögen. Lies dann die Rückseite.
target_back: >-
  Halte diese Seite aufrecht vor dir gegen das Licht. Lies an den beiden Skalen ab, wo das Kreuz der
  Vorderseite liegt: X nach rechts, Y nach unten. Addiere die Werte zum Versatz unten und erstelle
  die Seiten mit der Summe.
refeed: Beidseitiger Testdruck
refeed_front: >-
  Drucke die Vorderseiten. Lege beide Blätter unsortiert als Stapel zurück in den Drucker und merke
  dir, wie du ihn gedreht hast. Drucke dann die Rückseiten.
refeed_leaf: Blatt {number}, {side}
refeed_top: Diese Kante ist auf beiden Seiten oben
refeed_same_side: Sind beide Drucke auf derselben Seite, wende den Stapel beim Zurücklegen.
refeed_upside_down: >-
  Zeigen die Pfeile zu verschiedenen Kanten, lege den Stapel mit dem anderen Ende voran ein.
refeed_order: >-
  Tragen die beiden Seiten verschiedene Nummern, drucke die Rückseiten in umgekehrter Reihenfolge.
refeed_done: Wenn alles stimmt, mach es mit den anderen Dateien genauso.
report: Übersicht mit Lösungen
report_spoils: >-
  Dieser Bericht verrät alles. Er zeigt jede Lösung, also halte ihn von den Mitspielenden fern.
letter_frequencies: Buchstabenhäufigkeit in Prozent
this_set: diese Sammlung
the_language: die Sprache
categories: Kategorien
other_categories: Alle anderen
lengths: Länge in Buchstaben
difficulty: Schwierigkeit
rating: "Schwierigkeit {difficulty} · Züge: {turns}"
worksheets: Arbeitsblätter
name: Name
answer_key: Lösungsblatt
pads: Blöcke
called_help_no_buying: Streiche jeden genannten Buchstaben durch. Vokale sind eingekreist.
kit_spin: >-
  Lege das Rad flach hin. Stelle einen Bleistift durch eine Büroklammer auf die Mitte und schnippe
  die Klammer an. Hält sie auf einer Linie, dreh noch einmal.
look_up_accent: >-
  Ein Buchstabe in Klammern wird so eingetragen: „5({letter})“ heißt, dass in Fenster 5 ein {letter}
  steht.
look_up_marks_open: >-
  Eine schwarze Markierung unter einem Fenster heißt: Hier ist etwas zu erraten. Eine schraffierte
  heißt: Es ist von Anfang an zu sehen, öffne das Fenster also sofort. Öffne nie ein Fenster ohne
  Markierung.
rule_players:
  one: Dieses Spiel ist für {count} Person oder Gruppe.
  other: Dieses Spiel ist für {count} Personen oder Teams.
rule_alone: >-
  Du spielst allein. Wie viel kannst du bis zum Ende von Runde {rounds} gewinnen?
rule_win: >-
  Wer nach Runde {rounds} das meiste Geld auf dem Konto hat, gewinnt. Bei Gleichstand wird der Sieg
  geteilt.
rule_win_points: >-
  Wer nach Runde {rounds} die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.
rule_category: Sagt zu Beginn jeder Runde die Kategorie an.
rule_turn_no_buying: Wenn du dran bist, drehst oder löst du. Mach weiter, bis dein Zug endet.
rule_turn_once: >-
  Wenn du dran bist, drehst du, kaufst einen Vokal oder löst. Hast du einen Buchstaben genannt,
  darfst du in diesem Zug nicht mehr drehen: Kaufe einen Vokal, löse oder passe.
rule_turn_once_no_buying: >-
  Wenn du dran bist, drehst oder löst du. Pro Zug gibt es einen Buchstaben: Danach löst oder passt
  du.
rule_spin_points: >-
  Hält das Rad auf einer Zahl, nenne einen Konsonanten. Kommt er im Rätsel vor, werden seine Fenster
  geöffnet, und du erhältst für jedes so viele Punkte.
rule_spin_any: >-
  Hält das Rad auf einem Betrag, nenne einen Vokal oder Konsonanten. Kommt er im Rätsel vor, werden
  seine Fenster geöffnet, und du erhältst den Betrag für jedes davon.
rule_spin_any_points: >-
  Hält das Rad auf einer Zahl, nenne einen Vokal oder Konsonanten. Kommt er im Rätsel vor, werden
  seine Fenster geöffnet, und du erhältst für jedes so viele Punkte.
rule_vowel_points: >-
  Ein Vokal kostet {price} aus dieser Runde, egal wie oft er vorkommt. Er bringt nichts ein.
rule_miss: >-
  Dein Zug endet, wenn du einen fehlenden oder schon genannten Buchstaben nennst, falsch löst oder
  zu lange brauchst.
rule_unbought: Dein Zug endet auch, wenn du einen Vokal nennst, ohne ihn zu kaufen.
rule_lose_turn: Landest du auf „{lose_turn}“, endet dein Zug.
rule_bankrupt: >-
  Landest du auf „{bankrupt}“, endet dein Zug, und du verlierst alles, was du in dieser Runde
  erspielt hast.
rule_solve_points: >-
  Die richtige Lösung beendet die Runde. Wer löst, behält seine Punkte aus der Runde und bekommt
  mindestens {minimum}. Die anderen verlieren ihre.
rule_labels: "Ein Feld mit Text zählt wie sein Betrag: {wedges}."
rule_digits: Auch Ziffern sind verdeckt. Nenne sie wie Konsonanten.
rule_open: Buchstaben, die von Anfang an offen sind, gelten als genannt.
table_jobs_points: >-
  Eine Person schreibt die Punkte auf. Die Spielleitung schlägt jeden Buchstaben nach, öffnet seine
  Fenster und streicht ihn durch. Beide dürfen mitspielen.
table_say: Sag es an, bevor du löst.
rule_schedule: "Spielt diese Runden der Reihe nach, jede mit dem nächsten Rätsel:"
rule_start_toss_up: >-
  Wer die letzte Buzzerrunde gewonnen hat, beginnt die nächste Runde mit dem Rad. Sonst beginnt ihr
  reihum; beim allerersten Mal drehen alle, und der höchste Betrag beginnt. Gespielt wird im
  Uhrzeigersinn.
wheel_round: Runde mit dem Rad
toss_up: Buzzerrunde
rule_toss_up: >-
  Niemand dreht oder nennt Buchstaben. Die Spielleitung öffnet jede Sekunde ein Fenster und hört
  auf, sobald jemand auf den Tisch klopft.
rule_toss_up_answer: >-
  Wer klopft, hat {solve} Sekunden für eine Antwort. Ist sie richtig, gibt es den Preis der Runde.
  Wer falsch liegt, scheidet für diese Runde aus, und es geht weiter. Sind alle raus oder ratlos,
  gewinnt niemand.
table_toss_up: >-
  Die Spielleitung liest die Fenster aus der Liste „{orders}“ ab, die keine Buchstaben zeigt. Ohne
  Rahmen trägt eine Spielleitung, die nicht mitspielt, die Buchstaben von der Moderationskarte ein.
toss_up_orders: Fenster für die Buzzerrunde
toss_up_help: >-
  Suche die Nummer des Rätsels und öffne seine Fenster einzeln in dieser Reihenfolge.
hints: Tipps
speed_up: Schnellrunde
rule_speed_up: >-
  Wer beginnt, dreht, bis das Rad auf einem Betrag hält; andere Felder zählen nicht. Dazu kommt der
  Zuschlag dieser Runde. Jeder Konsonant bringt nun diese Summe pro Fenster, und niemand dreht mehr.
rule_speed_up_turn: >-
  Reihum nennt ihr je einen Buchstaben; wer gedreht hat, fängt an. Vokale kosten nichts und bringen
  nichts. Ist dein Buchstabe neu und kommt vor, hast du {letter} Sekunden für eine Antwort. Du
  darfst auch gleich antworten. Ohne die richtige Lösung ist dein Zug vorbei.
rule_speed_up_tokens: Chips gelten hier nicht.
bonus_round: Bonusrunde
rule_bonus: >-
  Wer insgesamt vorn liegt, spielt allein. Bei Gleichstand spielt, wer auf dem Wertungsblock zuerst
  steht.
rule_bonus_open: "Die Spielleitung öffnet zuerst diese Buchstaben: {letters}."
rule_bonus_pick: >-
  Nenne dann weitere Buchstaben, alle auf einmal; auch sie werden geöffnet. Konsonanten:
  {consonants}. Vokale: {vowels}.
rule_bonus_answer: >-
  Du hast {solve} Sekunden für beliebig viele Antworten. Ist die richtige dabei, gewinnst du den
  Preis der Runde.
table_bonus: >-
  Bevor die Zeit läuft, schlägt jemand anderes die Lösung nach, um die Antworten zu prüfen.
