# Translated by a model, and not yet checked by a native speaker.
no_category: dieses Rätsel hat keine Kategorie
no_text: dieses Rätsel hat keinen Text
category_too_long: die Kategorie ist zu lang für das Etikett, selbst in der kleinsten Schrift
unprintable: "{character} lässt sich nicht drucken"
too_large: "{character} ist zu groß für die Fenster dieses Rahmens"
not_a_letter: "{character} ist in der gewählten Sprache kein Buchstabe"
no_letters: "{text} hat keine Buchstaben, also gibt es nichts zu raten"
all_open: diese Buchstaben öffnen das ganze Rätsel, also bleibt nichts zu raten
word_too_long:
  one: "{word} braucht {count} Fenster; die breiteste Zeile hat {room}"
  other: "{word} braucht {count} Fenster; die breiteste Zeile hat {room}"
left_over:
  one: "das passt nicht auf die Tafel: {rest} ({count} Fenster) bleibt übrig"
  other: "das passt nicht auf die Tafel: {rest} ({count} Fenster) bleibt übrig"
too_many_rows:
  one: es ist {count} Zeile; die Tafel hat {room}
  other: es sind {count} Zeilen; die Tafel hat {room}
row_too_long:
  one: Zeile {row} braucht {count} Fenster; sie hat {room}
  other: Zeile {row} braucht {count} Fenster; sie hat {room}
repeated: das ist dasselbe wie Rätsel {number}
similar: das ist fast dasselbe wie Rätsel {number}, {text}
digits_show:
  one: "{count} Ziffer ist von Anfang an zu sehen, da nur Buchstaben verdeckt werden"
  other: "{count} Ziffern sind von Anfang an zu sehen, da nur Buchstaben verdeckt werden"
category_gives_away: die Kategorie verrät das Wort {word}
hint_gives_away: der Tipp enthält die Lösung
typo: "{word} ist vielleicht ein Tippfehler für {meant}"
no_word_list: >-
  die Schreibung wurde nicht geprüft, da es für diese Sprache keine Wortliste gibt
short_sheet:
  one: der letzte Bogen hat nur {count} von 4 Rätseln
  other: der letzte Bogen hat nur {count} von 4 Rätseln
fill_in: trage etwas ein
shorten: kürze den Text
shorten_or_unbreak: kürze den Text oder entferne einen festen Umbruch
shorten_by:
  one: "kürze den Text: selbst getrennt ist er um {count} Fenster zu lang"
  other: "kürze den Text: selbst getrennt ist er um {count} Fenster zu lang"
shorter_word: wähle ein kürzeres Wort
split_word: "wähle ein kürzeres Wort oder trenne es: {split}"
remove_row: nimm eine Zeile heraus
remove_character: entferne es oder nimm ein Wort
other_letter: gib einen anderen Buchstaben ein
only_letters: gib nur Buchstaben an
fewer_open: öffne weniger Buchstaben
hide_digits: schreibe die Zahl aus oder lass Ziffern wie Konsonanten nennen
replace_one: ersetze eines der beiden
wider_category: wähle eine allgemeinere Kategorie
other_words: sag es mit anderen Worten
correct: korrigiere es oder übernimm es, wenn es stimmt
read_through: lies die Rätsel selbst durch
add_puzzles:
  one: füge noch {count} hinzu oder spiele ein kürzeres Spiel
  other: füge noch {count} hinzu oder spiele ein kürzeres Spiel
do_split: "Trennen: {split}"
do_board: Passende Tafel nehmen
do_spelling: In {meant} ändern
do_accept: "{word} übernehmen"
do_digits: Ziffern verdecken
do_language: Zu {language} wechseln
