# Translated by a model, and not yet checked by a native speaker.
no_category: tato tajenka nemá kategorii
no_text: tato tajenka nemá text
category_too_long: kategorie se na štítek nevejde ani nejmenším písmem
unprintable: znak {character} nelze vytisknout
too_large: znak {character} je na okénka tohoto rámečku příliš velký
not_a_letter: jazyk sady nemá písmeno {character}
no_letters: '{text} neobsahuje písmena, takže není co hádat'
all_open: tato písmena odkryjí celou tajenku, takže není co hádat
word_too_long:
  one: '{word} potřebuje {count} okénko; nejširší řádek jich má {room}'
  few: '{word} potřebuje {count} okénka; nejširší řádek jich má {room}'
  other: '{word} potřebuje {count} okének; nejširší řádek jich má {room}'
left_over:
  one: 'na tabuli se to nevejde: přebývá {rest} ({count} okénko)'
  few: 'na tabuli se to nevejde: přebývá {rest} ({count} okénka)'
  other: 'na tabuli se to nevejde: přebývá {rest} ({count} okének)'
too_many_rows:
  one: tajenka má {count} řádek; tabule jich má {room}
  few: tajenka má {count} řádky; tabule jich má {room}
  other: tajenka má {count} řádků; tabule jich má {room}
row_too_long:
  one: řádek {row} potřebuje {count} okénko; má jich {room}
  few: řádek {row} potřebuje {count} okénka; má jich {room}
  other: řádek {row} potřebuje {count} okének; má jich {room}
repeated: je stejná jako tajenka {number}
similar: je skoro stejná jako tajenka {number}, {text}
digits_show:
  one: od začátku je vidět {count} číslice, protože se skrývají jen písmena
  few: od začátku jsou vidět {count} číslice, protože se skrývají jen písmena
  other: od začátku je vidět {count} číslic, protože se skrývají jen písmena
category_gives_away: kategorie prozrazuje slovo {word}
hint_gives_away: nápověda obsahuje řešení
typo: '{word} může být překlep místo {meant}'
no_word_list: pravopis nebyl zkontrolován, pro tento jazyk chybí slovník
short_sheet:
  one: poslední karta má jen {count} ze 4 tajenek
  few: poslední karta má jen {count} ze 4 tajenek
  other: poslední karta má jen {count} ze 4 tajenek
fill_in: doplňte chybějící údaj
shorten: zkraťte ji
shorten_or_unbreak: zkraťte ji, nebo odeberte vynucené zalomení
shorten_by:
  one: 'zkraťte ji: i po rozdělení přesahuje o {count} okénko'
  few: 'zkraťte ji: i po rozdělení přesahuje o {count} okénka'
  other: 'zkraťte ji: i po rozdělení přesahuje o {count} okének'
shorter_word: zvolte kratší slovo
split_word: 'zvolte kratší slovo, nebo ho rozdělte: {split}'
remove_row: odeberte jeden řádek
remove_character: odeberte ho, nebo použijte slovo
other_letter: napište jiné písmeno
only_letters: uveďte jen písmena
fewer_open: odkryjte méně písmen
hide_digits: napište číslo slovy, nebo nechte číslice hádat jako souhlásky
replace_one: jednu z nich nahraďte
wider_category: zvolte obecnější kategorii
other_words: řekněte to jinými slovy
correct: opravte ho, nebo ho přijměte, je-li správně
read_through: přečtěte si tajenky sami
add_puzzles:
  one: přidejte ještě {count}, nebo hrajte kratší hru
  few: přidejte ještě {count}, nebo hrajte kratší hru
  other: přidejte ještě {count}, nebo hrajte kratší hru
do_split: 'Rozdělit: {split}'
do_board: Použít vhodnou tabuli
do_spelling: Změnit na {meant}
do_accept: Přijmout {word}
do_digits: Skrýt číslice
do_language: 'Změnit jazyk: {language}'
