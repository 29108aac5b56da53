# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: questo enigma non ha una categoria
no_text: questo enigma non ha un testo
category_too_long: la categoria è troppo lunga per la scheda, anche in caratteri piccoli
unprintable: '{character} non si può stampare'
too_large: '{character} è troppo grande per le caselle di questa cornice'
not_a_letter: '{character} non è una lettera di questa lingua'
no_letters: '{text} non ha lettere, quindi non c’è nulla da indovinare'
all_open: queste lettere scoprono tutto l’enigma, e non resta nulla da trovare
word_too_long:
  one: '{word} richiede {count} casella, ma la riga più lunga ne ha solo {room}'
  other: '{word} richiede {count} caselle, ma la riga più lunga ne ha solo {room}'
left_over:
  one: 'non sta nel tabellone: resta fuori {rest} ({count} casella)'
  other: 'non sta nel tabellone: resta fuori {rest} ({count} caselle)'
too_many_rows:
  one: c’è {count} riga, ma il tabellone ne ha solo {room}
  other: ci sono {count} righe, ma il tabellone ne ha solo {room}
row_too_long:
  one: la riga {row} richiede {count} casella, ma ne ha solo {room}
  other: la riga {row} richiede {count} caselle, ma ne ha solo {room}
repeated: è uguale all’enigma {number}
similar: è quasi uguale all’enigma {number}, {text}
repeated_elsewhere: è uguale all’enigma {number} di {name}
similar_elsewhere: è quasi uguale all’enigma {number} di {name}
like_hidden_set: una raccolta con le soluzioni nascoste contiene un enigma simile
digits_show:
  one: la sua cifra si vede dall’inizio, perché si nascondono solo le lettere
  other: le sue {count} cifre si vedono dall’inizio, perché si nascondono solo le lettere
category_gives_away: la categoria svela la parola {word}
hint_gives_away: l’indizio contiene la soluzione
typo: '{word} potrebbe essere un refuso per {meant}'
no_word_list: l’ortografia non è stata controllata, perché manca un dizionario per questa lingua
short_sheet:
  one: l’ultima scheda ha solo {count} enigma su 4
  other: l’ultima scheda ha solo {count} enigmi su 4
picture_missing: manca l’immagine
picture_unreadable: il file dell’immagine non si apre
picture_too_large: l’immagine supera i {megabytes} MB
picture_too_many_pixels: l’immagine ha più di {megapixels} milioni di pixel
picture_heic: l’immagine è in formato HEIC o AVIF, che Spinsheet non può leggere
picture_other_format: l’immagine non è in formato JPEG o PNG
picture_damaged: l’immagine è danneggiata
picture_unconverted: la versione per browser non può usare questa immagine così com’è
fill_in: compila il campo
shorten: accorcia il testo
shorten_or_unbreak: accorcia il testo o togli una / che manda a capo
shorten_by:
  one: 'accorcia il testo: anche diviso, ha {count} casella di troppo'
  other: 'accorcia il testo: anche diviso, ha {count} caselle di troppo'
shorter_word: scegli una parola più corta
split_word: 'scegli una parola più corta o dividila: {split}'
remove_row: togli una riga
remove_character: toglilo o scrivilo in lettere
other_letter: scrivi un’altra lettera
only_letters: indica solo lettere
fewer_open: scopri meno lettere all’inizio
hide_digits: >-
  scrivi il numero in lettere, oppure nascondi le cifre per farle chiamare come consonanti
replace_one: sostituisci uno dei due
replace_if_same_players: sostituiscilo se le stesse persone giocheranno con entrambe le raccolte
wider_category: scegli una categoria più ampia
other_words: dillo con altre parole
correct: correggila, o accettala se è giusta
read_through: rileggi tu gli enigmi
add_puzzles:
  one: aggiungine ancora {count} per completare la scheda
  other: aggiungine altri {count} per completare la scheda
put_picture_back: metti il file dove indica la raccolta, scegli un’altra immagine oppure toglila
smaller_picture: salva una copia più piccola; bastano {pixels} pixel di larghezza
export_heic: >-
  aprila in Foto o Anteprima ed esportala come JPEG; su iPhone va bene anche uno screenshot
save_as_jpeg: aprila in un programma per foto e salvala come JPEG
copy_picture_again: copiala di nuovo, oppure aprila in un programma per foto e salvala come JPEG
choose_picture_again: scegli di nuovo l’immagine nell’editor, che la converte
do_split: 'Dividi: {split}'
do_board: Usa un tabellone adatto
do_spelling: Cambia in {meant}
do_accept: Accetta {word}
do_digits: Nascondi le cifre
do_language: 'Cambia lingua: {language}'
