# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: dieses Rätsel hat keine Kategorie
no_text: dieses Rätsel hat keinen Text
category_too_long: die Kategorie ist zu lang für das Etikett, selbst in der kleinsten Schrift
unprintable: '{character} lässt sich nicht drucken'
too_large: '{character} ist zu groß für die Fenster dieses Rahmens'
not_a_letter: '{character} ist in der gewählten Sprache kein Buchstabe'
no_letters: '{text} hat keine Buchstaben, also gibt es nichts zu raten'
all_open: diese Buchstaben öffnen das ganze Rätsel, also bleibt nichts zu raten
word_too_long:
  one: '{word} braucht {count} Kästchen, aber die breiteste Zeile hat nur {room}'
  other: '{word} braucht {count} Kästchen, aber die breiteste Zeile hat nur {room}'
left_over:
  one: 'das passt nicht auf die Tafel: {rest} ({count} Kästchen) bleibt übrig'
  other: 'das passt nicht auf die Tafel: {rest} ({count} Kästchen) bleibt übrig'
too_many_rows:
  one: es ist {count} Zeile, aber die Tafel hat nur {room}
  other: es sind {count} Zeilen, aber die Tafel hat nur {room}
row_too_long:
  one: Zeile {row} braucht {count} Kästchen, hat aber nur {room}
  other: Zeile {row} braucht {count} Kästchen, hat aber nur {room}
repeated: das ist dasselbe wie Rätsel {number}
similar: das ist fast dasselbe wie Rätsel {number}, {text}
repeated_elsewhere: das ist dasselbe wie Rätsel {number} in {name}
similar_elsewhere: das ist fast dasselbe wie Rätsel {number} in {name}
like_hidden_set: eine Sammlung mit verborgenen Lösungen enthält ein ähnliches Rätsel
digits_show:
  one: '{count} Ziffer ist von Anfang an zu sehen, da nur Buchstaben verdeckt werden'
  other: '{count} Ziffern sind von Anfang an zu sehen, da nur Buchstaben verdeckt werden'
category_gives_away: die Kategorie verrät das Wort {word}
hint_gives_away: der Tipp enthält die Lösung
typo: '{word} ist vielleicht ein Tippfehler für {meant}'
no_word_list: die Schreibung wurde nicht geprüft, da es für diese Sprache keine Wortliste gibt
short_sheet:
  one: der letzte Bogen hat nur {count} von 4 Rätseln
  other: der letzte Bogen hat nur {count} von 4 Rätseln
picture_missing: das Bild fehlt
picture_unreadable: die Bilddatei lässt sich nicht öffnen
picture_too_large: das Bild ist größer als {megabytes} MB
picture_too_many_pixels: das Bild hat mehr als {megapixels} Millionen Pixel
picture_heic: das Bild ist im Format HEIC oder AVIF, das Spinsheet nicht lesen kann
picture_other_format: das Bild ist weder JPEG noch PNG
picture_damaged: das Bild ist beschädigt
picture_unconverted: die Browserversion kann dieses Bild so nicht verwenden
fill_in: trage etwas ein
shorten: kürze den Text
shorten_or_unbreak: kürze den Text oder entferne ein /, das eine neue Zeile beginnt
shorten_by:
  one: 'kürze den Text: selbst getrennt ist er {count} Kästchen zu lang'
  other: 'kürze den Text: selbst getrennt ist er {count} Kästchen zu lang'
shorter_word: wähle ein kürzeres Wort
split_word: 'wähle ein kürzeres Wort oder trenne es: {split}'
remove_row: nimm eine Zeile heraus
remove_character: entferne es oder schreibe es als Wort aus
other_letter: gib einen anderen Buchstaben ein
only_letters: gib nur Buchstaben an
fewer_open: decke zu Beginn weniger Buchstaben auf
hide_digits: schreibe die Zahl aus oder lass Ziffern wie Konsonanten nennen
replace_one: ersetze eines der beiden
replace_if_same_players: ersetze es, wenn dieselben Leute beide Sammlungen spielen
wider_category: wähle eine allgemeinere Kategorie
other_words: sag es mit anderen Worten
correct: korrigiere es oder übernimm es, wenn es stimmt
read_through: lies die Rätsel selbst durch
add_puzzles:
  one: füge noch {count} hinzu, dann ist der Bogen voll
  other: füge noch {count} hinzu, dann ist der Bogen voll
put_picture_back: >-
  lege die Datei an den Ort, den die Sammlung angibt, wähle ein anderes Bild oder entferne
  es
smaller_picture: speichere eine kleinere Kopie; {pixels} Pixel Breite genügen
export_heic: >-
  öffne es in Fotos oder Vorschau und exportiere es als JPEG; auf dem iPhone geht auch ein
  Bildschirmfoto davon
save_as_jpeg: öffne es in einem Fotoprogramm und speichere es als JPEG
copy_picture_again: >-
  kopiere es noch einmal, oder öffne es in einem Fotoprogramm und speichere es als JPEG
choose_picture_again: wähle das Bild im Editor noch einmal aus; dabei wird es umgewandelt
do_split: 'Trennen: {split}'
do_board: Passende Tafel nehmen
do_spelling: In {meant} ändern
do_accept: '{word} übernehmen'
do_digits: Ziffern verdecken
do_language: Zu {language} wechseln
