# Translated by a model, and not yet checked by a native speaker.
no_category: questo enigma non ha una categoria
no_text: questo enigma non ha un testo
category_too_long: la categoria è troppo lunga per l’etichetta, anche con i caratteri più piccoli
unprintable: "{character} non si può stampare"
too_large: "{character} è troppo grande per le caselle di questa cornice"
not_a_letter: "{character} non è una lettera di questa lingua"
no_letters: "{text} non ha lettere, quindi non c’è nulla da chiamare"
all_open: queste lettere scoprono tutto l’enigma, e non resta nulla da trovare
word_too_long:
  one: "{word} richiede {count} casella; la riga più lunga ne ha {room}"
  other: "{word} richiede {count} caselle; la riga più lunga ne ha {room}"
left_over:
  one: "non sta nel tabellone: resta fuori {rest} ({count} casella)"
  other: "non sta nel tabellone: resta fuori {rest} ({count} caselle)"
too_many_rows:
  one: c’è {count} riga; il tabellone ne ha {room}
  other: ci sono {count} righe; il tabellone ne ha {room}
row_too_long:
  one: la riga {row} richiede {count} casella; ne ha {room}
  other: la riga {row} richiede {count} caselle; ne ha {room}
repeated: è uguale all’enigma {number}
similar: è quasi uguale all’enigma {number}, {text}
digits_show:
  one: la sua cifra si vede dall’inizio, perché si nascondono solo le lettere
  other: le sue {count} cifre si vedono dall’inizio, perché si nascondono solo le lettere
category_gives_away: la categoria svela la parola {word}
hint_gives_away: l’indizio contiene la soluzione
typo: "{word} potrebbe essere un refuso per {meant}"
no_word_list: l’ortografia non è stata controllata, perché manca un dizionario per questa lingua
short_sheet:
  one: l’ultima scheda ha solo {count} enigma su 4
  other: l’ultima scheda ha solo {count} enigmi su 4
fill_in: compila il campo
shorten: accorcia il testo
shorten_or_unbreak: accorcia il testo o togli un a capo forzato
shorten_by:
  one: "accorcia il testo: anche diviso, ha {count} casella di troppo"
  other: "accorcia il testo: anche diviso, ha {count} caselle di troppo"
shorter_word: scegli una parola più corta
split_word: "scegli una parola più corta o dividila: {split}"
remove_row: togli una riga
remove_character: toglilo o usa una parola
other_letter: scrivi un’altra lettera
only_letters: indica solo lettere
fewer_open: scopri meno lettere
hide_digits: scrivi il numero in lettere, o fai chiamare le cifre come consonanti
replace_one: sostituisci uno dei due
wider_category: scegli una categoria più ampia
other_words: dillo con altre parole
correct: correggila, o accettala se è giusta
read_through: rileggi tu gli enigmi
add_puzzles:
  one: aggiungine {count} o gioca una partita più breve
  other: aggiungine {count} o gioca una partita più breve
do_split: "Dividi: {split}"
do_board: Usa un tabellone adatto
do_spelling: Cambia in {meant}
do_accept: Accetta {word}
do_digits: Nascondi le cifre
do_language: 'Cambia lingua: {language}'
