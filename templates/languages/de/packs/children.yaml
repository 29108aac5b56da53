# Diese Datei enthält die Lösungen. Wer mitspielen will, schließt sie jetzt.
format: 1
title: Rätselspaß für Kinder
language: de
board: classic
puzzles:
  - category: Geschichten
    text: Der Sandmann
    hint: Er streut dir abends Körnchen in die Augen, damit du einschläfst.
  - category: In der Schule
    text: Schultüte
    hint: Sie ist spitz, bunt und voller Süßigkeiten. Du bekommst sie am ersten Tag.
  - category: Feste
    text: Feuerwerk
    hint: An Silvester knallt es und leuchtet bunt am Himmel.
  - category: Zu Hause
    text: Schlafanzug
    hint: Diese Hose und dieses Oberteil trägst du nachts im Bett.
  - category: Essen & Trinken
    text: Spiegelei
    hint: "Es kommt aus der Pfanne: außen weiß, in der Mitte gelb."
  - category: In der Schule
    text: Zeugnis
    hint: Dieses Blatt bekommst du vor den Ferien. Darauf steht, wie gut du in der Schule bist.
  - category: Feste
    text: Nikolaus
    hint: Er füllt am 6. Dezember deine Stiefel.
  - category: Spielen
    text: Würfel
    hint: Er hat sechs Seiten mit Punkten darauf.
  - category: Natur
    text: Gewitter
    hint: Dabei blitzt und donnert es.
  - category: Feste
    text: Geburtstag
    hint: Da wirst du ein Jahr älter und pustest Kerzen aus.
  - category: Essen & Trinken
    text: Kartoffeln
    hint: Sie wachsen in der Erde, und man macht Pommes daraus.
  - category: In der Schule
    text: Pausenbrot
    hint: Es ist mit Käse oder Wurst belegt, und du isst es zwischen den Stunden.
  - category: Feste
    text: Sankt Martin
    hint: Er teilte seinen Mantel. Für ihn gehen wir mit Laternen.
  - category: Essen & Trinken
    text: Schokolade
    hint: Sie ist braun und süß, und es gibt sie als Tafel.
  - category: Geschichten
    text: Die Biene Maja
    hint: Sie ist klein, gelb und schwarz und fliegt mit ihrem Freund Willi.
  - category: Spielen
    text: Luftballon
    hint: Du pustest ihn auf. Mit einer Nadel platzt er.
  - category: Essen & Trinken
    text: Banane
    hint: Sie ist gelb und krumm, und Affen mögen sie.
  - category: Zu Hause
    text: Badewanne
    hint: Darin sitzt du in warmem Wasser mit viel Schaum.
  - category: Tiere
    text: Schildkröte
    hint: Sie ist sehr langsam und trägt einen Panzer.
  - category: Geschichten
    text: Pumuckl
    hint: Dieser Kobold mit roten Haaren wohnt bei Meister Eder.
  - category: Natur
    text: Kastanie
    hint: Sie ist braun, glänzt und fällt im Herbst in einer Stachelhülle vom Baum.
  - category: Spielen
    text: Kuscheltier
    hint: Es ist weich und aus Stoff und schläft bei dir im Bett.
  - category: Zu Hause
    text: Briefkasten
    hint: Da hinein kommt die Post.
  - category: Essen & Trinken
    text: Pfannkuchen
    hint: Er ist rund, flach und aus Teig. Zum Wenden wirft man ihn hoch.
  - category: Zu Hause
    text: Taschengeld
    hint: Das geben dir deine Eltern jede Woche zum Sparen oder Ausgeben.
  - category: Tiere
    text: Fledermaus
    hint: Sie fliegt in der Nacht und schläft mit dem Kopf nach unten.
  - category: Spielen
    text: Schaukel
    hint: Du sitzt auf einem Brett an zwei Seilen und schwingst vor und zurück.
  - category: Geschichten
    text: Benjamin Blümchen
    hint: "Er wohnt im Zoo, ist Ottos Freund und ruft: „Törööö!“"
  - category: Natur
    text: Brennnessel
    hint: Wenn du diese grüne Pflanze anfasst, tut es weh und juckt.
  - category: In der Schule
    text: Radiergummi
    hint: Damit reibst du weg, was du mit Bleistift falsch geschrieben hast.
  - category: Tiere
    text: Maulwurf
    hint: Er gräbt unter der Erde und macht Hügel auf der Wiese.
  - category: Zu Hause
    text: Oma und Opa
    hint: So nennst du die Eltern von Mama oder Papa.
  - category: Feste
    text: Der Osterhase
    hint: Er hat lange Ohren und bringt bunte Eier.
  - category: Tiere
    text: Regenwurm
    hint: Er ist lang und rosa, hat keine Beine und lebt in der Erde.
  - category: Spielen
    text: Verstecken
    hint: Einer hält sich die Augen zu und zählt. Dann sucht er die anderen.
  - category: Geschichten
    text: Rapunzel
    hint: Sie wohnt im Turm und lässt ihr langes Haar herunter.
  - category: In der Schule
    text: Turnhalle
    hint: In diesem großen Raum habt ihr Sport.
  - category: Tiere
    text: Wildschwein
    hint: Es grunzt im Wald, und seine Kinder heißen Frischlinge.
  - category: Zu Hause
    text: Staubsauger
    hint: Er brummt laut und schluckt die Krümel vom Teppich.
  - category: Natur
    text: Pfütze
    hint: Sie bleibt nach dem Regen auf dem Weg. Spring mit Gummistiefeln hinein!
  - category: In der Schule
    text: Lineal
    hint: Damit ziehst du gerade Striche und misst Zentimeter.
  - category: Essen & Trinken
    text: Lutscher
    hint: Diese runde Süßigkeit steckt auf einem Stiel, und du leckst daran.
  - category: Natur
    text: Vollmond
    hint: Er steht nachts ganz rund und hell am Himmel.
  - category: Geschichten
    text: Bibi Blocksberg
    hint: "Dieses Mädchen fliegt auf einem Besen und ruft: „Hex-hex!“"
  - category: Natur
    text: Schneemann
    hint: Du baust ihn im Winter. Seine Nase ist eine Möhre.
  - category: Tiere
    text: Elefant
    hint: Er ist groß und grau und hat einen Rüssel.
  - category: Spielen
    text: Kasperle
    hint: "Diese Puppe mit Zipfelmütze ruft: „Seid ihr alle da?“"
  - category: Feste
    text: Plätzchen
    hint: Wir stechen sie im Advent aus Teig aus und backen sie.
