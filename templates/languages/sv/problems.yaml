# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: den här gåtan har ingen kategori
no_text: den här gåtan har ingen text
category_too_long: kategorin är för lång för etiketten, även med minsta stil
unprintable: '{character} kan inte skrivas ut'
too_large: '{character} är för stort för luckorna i den här ramen'
not_a_letter: '{character} är ingen bokstav i det valda språket'
no_letters: '{text} har inga bokstäver, så det finns inget att gissa på'
all_open: de här bokstäverna öppnar hela gåtan, så inget är kvar att gissa på
word_too_long:
  one: '{word} behöver {count} ruta, men den bredaste raden har bara {room}'
  other: '{word} behöver {count} rutor, men den bredaste raden har bara {room}'
left_over:
  one: 'det får inte plats på tavlan: {rest} ({count} ruta) blir över'
  other: 'det får inte plats på tavlan: {rest} ({count} rutor) blir över'
too_many_rows:
  one: det är {count} rad, men tavlan har bara {room}
  other: det är {count} rader, men tavlan har bara {room}
row_too_long:
  one: rad {row} behöver {count} ruta, men har bara {room}
  other: rad {row} behöver {count} rutor, men har bara {room}
repeated: det här är samma som gåta {number}
similar: det här är nästan samma som gåta {number}, {text}
repeated_elsewhere: det här är samma som gåta {number} i {name}
similar_elsewhere: det här är nästan samma som gåta {number} i {name}
like_hidden_set: en samling med dolda svar har en gåta som liknar den här
digits_show:
  one: '{count} siffra syns från början, eftersom bara bokstäver döljs'
  other: '{count} siffror syns från början, eftersom bara bokstäver döljs'
category_gives_away: kategorin avslöjar ordet {word}
hint_gives_away: ledtråden innehåller svaret
typo: '{word} kan vara en felskrivning av {meant}'
no_word_list: stavningen har inte kontrollerats, eftersom språket saknar ordlista
short_sheet:
  one: det sista arket har bara {count} av sina 4 gåtor
  other: det sista arket har bara {count} av sina 4 gåtor
picture_missing: bilden saknas
picture_unreadable: bildfilen går inte att öppna
picture_too_large: bilden är större än {megabytes} MB
picture_too_many_pixels: bilden har mer än {megapixels} miljoner pixlar
picture_heic: bilden är i formatet HEIC eller AVIF, som Spinsheet inte kan läsa
picture_other_format: bilden är varken JPEG eller PNG
picture_damaged: bilden är skadad
picture_unconverted: webbläsarversionen kan inte använda bilden som den är
fill_in: fyll i fältet
shorten: korta texten
shorten_or_unbreak: korta texten eller ta bort ett / som börjar en ny rad
shorten_by:
  one: 'korta texten: även avstavad är den {count} ruta för lång'
  other: 'korta texten: även avstavad är den {count} rutor för lång'
shorter_word: välj ett kortare ord
split_word: 'välj ett kortare ord eller avstava det: {split}'
remove_row: ta bort en rad
remove_character: ta bort det eller skriv det som ett ord
other_letter: skriv en annan bokstav
only_letters: ange bara bokstäver
fewer_open: visa färre bokstäver från början
hide_digits: skriv talet med bokstäver, eller låt siffror sägas som konsonanter
replace_one: byt ut en av de två
replace_if_same_players: byt ut den om samma personer ska spela båda samlingarna
wider_category: välj en bredare kategori
other_words: säg det med andra ord
correct: rätta det, eller godkänn det om det stämmer
read_through: läs igenom gåtorna själv
add_puzzles:
  one: lägg till ytterligare {count} för att fylla arket
  other: lägg till ytterligare {count} för att fylla arket
put_picture_back: >-
  lägg filen där samlingen säger att den ska ligga, välj en annan bild eller ta bort den
smaller_picture: spara en mindre kopia; {pixels} pixlars bredd räcker
export_heic: >-
  öppna den i Bilder eller Förhandsvisning och exportera som JPEG; på en iPhone går det också
  med en skärmavbild
save_as_jpeg: öppna den i ett bildprogram och spara som JPEG
copy_picture_again: kopiera den igen, eller öppna den i ett bildprogram och spara som JPEG
choose_picture_again: välj bilden igen i redigeraren, så omvandlas den
do_split: Avstava som {split}
do_board: Använd en tavla som passar
do_spelling: Ändra till {meant}
do_accept: Godkänn {word}
do_digits: Dölj siffrorna
do_language: Byt till {language}
