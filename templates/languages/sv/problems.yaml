# Translated by a model, and not yet checked by a native speaker.
no_category: den här gåtan har ingen kategori
no_text: den här gåtan har ingen text
category_too_long: kategorin är för lång för etiketten, även med minsta stil
unprintable: "{character} kan inte skrivas ut"
too_large: "{character} är för stort för luckorna i den här ramen"
not_a_letter: "{character} är ingen bokstav i det valda språket"
no_letters: "{text} har inga bokstäver, så det finns inget att gissa på"
all_open: de här bokstäverna öppnar hela gåtan, så inget är kvar att gissa på
word_too_long:
  one: "{word} behöver {count} lucka; den bredaste raden har {room}"
  other: "{word} behöver {count} luckor; den bredaste raden har {room}"
left_over:
  one: "det får inte plats på tavlan: {rest} ({count} lucka) blir över"
  other: "det får inte plats på tavlan: {rest} ({count} luckor) blir över"
too_many_rows:
  one: det är {count} rad; tavlan har {room}
  other: det är {count} rader; tavlan har {room}
row_too_long:
  one: rad {row} behöver {count} lucka; den har {room}
  other: rad {row} behöver {count} luckor; den har {room}
repeated: det här är samma som gåta {number}
similar: det här är nästan samma som gåta {number}, {text}
digits_show:
  one: "{count} siffra syns från början, eftersom bara bokstäver döljs"
  other: "{count} siffror syns från början, eftersom bara bokstäver döljs"
category_gives_away: kategorin avslöjar ordet {word}
hint_gives_away: ledtråden innehåller svaret
typo: "{word} kan vara en felskrivning av {meant}"
no_word_list: stavningen har inte kontrollerats, eftersom språket saknar ordlista
short_sheet:
  one: det sista arket har bara {count} av sina 4 gåtor
  other: det sista arket har bara {count} av sina 4 gåtor
fill_in: fyll i fältet
shorten: korta texten
shorten_or_unbreak: korta texten eller ta bort en fast radbrytning
shorten_by:
  one: "korta texten: även avstavad är den {count} lucka för lång"
  other: "korta texten: även avstavad är den {count} luckor för lång"
shorter_word: välj ett kortare ord
split_word: "välj ett kortare ord eller avstava det: {split}"
remove_row: ta bort en rad
remove_character: ta bort det eller använd ett ord
other_letter: skriv en annan bokstav
only_letters: ange bara bokstäver
fewer_open: öppna färre bokstäver
hide_digits: skriv talet med bokstäver, eller låt siffror sägas som konsonanter
replace_one: byt ut en av de två
wider_category: välj en bredare kategori
other_words: säg det med andra ord
correct: rätta det, eller godkänn det om det stämmer
read_through: läs igenom gåtorna själv
add_puzzles:
  one: lägg till ytterligare {count} eller spela ett kortare spel
  other: lägg till ytterligare {count} eller spela ett kortare spel
do_split: Avstava som {split}
do_board: Använd en tavla som passar
do_spelling: Ändra till {meant}
do_accept: Godkänn {word}
do_digits: Dölj siffrorna
do_language: Byt till {language}
