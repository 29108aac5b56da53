# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: deze puzzel heeft geen categorie
no_text: deze puzzel heeft geen tekst
category_too_long: de categorie is te lang voor het etiket, zelfs in de kleinste letter
unprintable: '{character} kan niet worden geprint'
too_large: '{character} is te groot voor de vakjes van dit frame'
not_a_letter: '{character} is geen letter in de gekozen taal'
no_letters: '{text} heeft geen letters, dus er valt niets te raden'
all_open: deze letters openen de hele puzzel, dus er blijft niets te raden over
word_too_long:
  one: '{word} heeft {count} vakje nodig; de breedste regel heeft er {room}'
  other: '{word} heeft {count} vakjes nodig; de breedste regel heeft er {room}'
left_over:
  one: 'dit past niet op het bord: {rest} ({count} vakje) blijft over'
  other: 'dit past niet op het bord: {rest} ({count} vakjes) blijft over'
too_many_rows:
  one: er is {count} regel; het bord heeft er {room}
  other: er zijn {count} regels; het bord heeft er {room}
row_too_long:
  one: regel {row} heeft {count} vakje nodig, maar telt er {room}
  other: regel {row} heeft {count} vakjes nodig, maar telt er {room}
repeated: dit is hetzelfde als puzzel {number}
similar: dit is bijna hetzelfde als puzzel {number}, {text}
repeated_elsewhere: dit is hetzelfde als puzzel {number} in {name}
similar_elsewhere: dit is bijna hetzelfde als puzzel {number} in {name}
like_hidden_set: een set met verborgen oplossingen heeft een puzzel die hierop lijkt
digits_show:
  one: '{count} cijfer is meteen te zien, want alleen letters worden verborgen'
  other: '{count} cijfers zijn meteen te zien, want alleen letters worden verborgen'
category_gives_away: de categorie verklapt het woord {word}
hint_gives_away: de hint bevat de oplossing
typo: '{word} is misschien een typefout voor {meant}'
no_word_list: de spelling is niet gecontroleerd, want er is geen woordenlijst voor deze taal
short_sheet:
  one: het laatste vel heeft maar {count} van de 4 puzzels
  other: het laatste vel heeft maar {count} van de 4 puzzels
picture_missing: de afbeelding ontbreekt
picture_unreadable: het bestand van de afbeelding kan niet worden geopend
picture_too_large: de afbeelding is groter dan {megabytes} MB
picture_too_many_pixels: de afbeelding heeft meer dan {megapixels} miljoen pixels
picture_heic: de afbeelding heeft het formaat HEIC of AVIF, dat Spinsheet niet kan lezen
picture_other_format: de afbeelding is geen JPEG of PNG
picture_damaged: de afbeelding is beschadigd
picture_unconverted: de browserversie kan deze afbeelding zo niet gebruiken
fill_in: vul iets in
shorten: kort de tekst in
shorten_or_unbreak: kort de tekst in of haal een / weg die een nieuwe regel begint
shorten_by:
  one: 'kort de tekst in: zelfs afgebroken is die {count} vakje te lang'
  other: 'kort de tekst in: zelfs afgebroken is die {count} vakjes te lang'
shorter_word: kies een korter woord
split_word: 'kies een korter woord of breek het af: {split}'
remove_row: haal een regel weg
remove_character: haal het weg of schrijf het als woord
other_letter: typ een andere letter
only_letters: geef alleen letters op
fewer_open: toon aan het begin minder letters
hide_digits: schrijf het getal voluit of laat cijfers noemen zoals medeklinkers
replace_one: vervang een van de twee
replace_if_same_players: vervang hem als dezelfde mensen beide sets spelen
wider_category: kies een ruimere categorie
other_words: zeg het met andere woorden
correct: verbeter het, of keur het goed als het klopt
read_through: lees de puzzels zelf na
add_puzzles:
  one: voeg er nog {count} toe om het vel te vullen
  other: voeg er nog {count} toe om het vel te vullen
put_picture_back: >-
  zet het bestand op de plek die de set aangeeft, kies een andere afbeelding of verwijder
  deze
smaller_picture: sla een kleinere kopie op; {pixels} pixels breed is genoeg
export_heic: >-
  open de afbeelding in Foto’s of Voorvertoning en exporteer als JPEG; op een iPhone werkt
  een schermafbeelding ook
save_as_jpeg: open de afbeelding in een fotoprogramma en sla op als JPEG
copy_picture_again: >-
  kopieer de afbeelding opnieuw, of open die in een fotoprogramma en sla op als JPEG
choose_picture_again: kies de afbeelding opnieuw in de editor, dan wordt die omgezet
do_split: Afbreken als {split}
do_board: Gebruik een bord dat past
do_spelling: Wijzig in {meant}
do_accept: Keur {word} goed
do_digits: Verberg de cijfers
do_language: Schakel over naar {language}
