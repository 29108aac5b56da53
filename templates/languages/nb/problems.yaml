no_category: denne oppgaven har ingen kategori
no_text: denne oppgaven har ingen tekst
category_too_long: kategorien er for lang til å få plass på arket, selv med liten skrift
unprintable: "{character} kan ikke skrives ut"
too_large: "{character} er for stort for lukene i denne rammen"
not_a_letter: "{character} er ikke en bokstav i språket som er valgt"
no_letters: "{text} har ingen bokstaver, så det er ingenting å gjette på"
all_open: disse bokstavene avslører hele oppgaven, så det er ingenting igjen å gjette
word_too_long:
  one: "{word} trenger {count} rute, men den bredeste raden har bare {room}"
  other: "{word} trenger {count} ruter, men den bredeste raden har bare {room}"
left_over:
  one: "dette får ikke plass på tavlen: {rest} ({count} rute) blir til overs"
  other: "dette får ikke plass på tavlen: {rest} ({count} ruter) blir til overs"
too_many_rows:
  one: det er {count} rad, men tavlen har bare {room}
  other: det er {count} rader, men tavlen har bare {room}
row_too_long:
  one: rad {row} trenger {count} rute, men har bare {room}
  other: rad {row} trenger {count} ruter, men har bare {room}
repeated: dette er det samme som oppgave {number}
similar: dette er nesten det samme som oppgave {number}, {text}
repeated_elsewhere: dette er det samme som oppgave {number} i {name}
similar_elsewhere: dette er nesten det samme som oppgave {number} i {name}
like_hidden_set: et sett med skjulte svar har en oppgave som ligner på denne
digits_show:
  one: "{count} siffer vises fra start, siden bare bokstaver er skjult"
  other: "{count} sifre vises fra start, siden bare bokstaver er skjult"
category_gives_away: kategorien røper ordet {word}
hint_gives_away: ledetråden inneholder selve svaret
typo: "{word} kan være en skrivefeil for {meant}"
no_word_list: stavingen ble ikke kontrollert, siden språket ikke har noen ordliste
short_sheet:
  one: det siste arket har bare {count} av 4 oppgaver
  other: det siste arket har bare {count} av 4 oppgaver
picture_missing: bildet mangler
picture_unreadable: bildefilen kan ikke åpnes
picture_too_large: bildet er større enn {megabytes} MB
picture_too_many_pixels: bildet har mer enn {megapixels} millioner piksler
picture_heic: bildet er i formatet HEIC eller AVIF, som Spinsheet ikke kan lese
picture_other_format: bildet er ikke en JPEG- eller PNG-fil
picture_damaged: bildet er skadet
picture_unconverted: nettleserversjonen kan ikke bruke dette bildet slik det er

fill_in: fyll inn det som mangler
shorten: gjør teksten kortere
shorten_or_unbreak: gjør teksten kortere, eller fjern en / som starter en ny rad
shorten_by:
  one: "gjør teksten kortere: selv med orddeling er den {count} rute for lang"
  other: "gjør teksten kortere: selv med orddeling er den {count} ruter for lang"
shorter_word: velg et kortere ord
split_word: "velg et kortere ord, eller del det: {split}"
remove_row: fjern en rad
remove_character: fjern tegnet, eller skriv det som et ord
other_letter: skriv en annen bokstav
only_letters: skriv bare bokstaver
fewer_open: vis færre bokstaver fra start
hide_digits: skriv tallet med bokstaver, eller la sifre gjettes som konsonanter
replace_one: bytt ut en av de to
replace_if_same_players: bytt den ut hvis de samme folkene skal spille begge settene
wider_category: velg en mer generell kategori
other_words: si det med andre ord
correct: rett ordet, eller godta det hvis det er riktig
read_through: les gjennom oppgavene selv
add_puzzles:
  one: legg til {count} oppgave for å fylle arket
  other: legg til {count} oppgaver for å fylle arket
put_picture_back: legg filen der settet sier at den er, velg et annet bilde, eller fjern det
smaller_picture: lagre en mindre kopi; {pixels} piksler i bredden er nok
export_heic: åpne det i Bilder eller Forhåndsvisning og eksporter det som JPEG; på iPhone kan du også ta et skjermbilde av det
save_as_jpeg: åpne det i et bildeprogram, og lagre det som JPEG
copy_picture_again: kopier det på nytt, eller åpne det i et bildeprogram og lagre det som JPEG
choose_picture_again: velg bildet på nytt i redigeringen, så blir det konvertert

do_split: Del som {split}
do_board: Bruk en tavle som passer
do_spelling: Endre til {meant}
do_accept: Godta {word}
do_digits: Skjul sifrene
do_language: Bytt til {language}
