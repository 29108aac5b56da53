# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: tato tajenka nemá kategorii
no_text: tato tajenka nemá text
category_too_long: kategorie se na štítek nevejde ani nejmenším písmem
unprintable: znak {character} nelze vytisknout
too_large: znak {character} je na okénka tohoto rámečku příliš velký
not_a_letter: jazyk sady nemá písmeno {character}
no_letters: '{text} neobsahuje písmena, takže není co hádat'
all_open: tato písmena odkryjí celou tajenku, takže není co hádat
word_too_long:
  few: '{word} potřebuje {count} políčka, ale nejširší řádek jich má jen {room}'
  one: '{word} potřebuje {count} políčko, ale nejširší řádek jich má jen {room}'
  other: '{word} potřebuje {count} políček, ale nejširší řádek jich má jen {room}'
left_over:
  few: 'na tabuli se to nevejde: přebývá {rest} ({count} políčka)'
  one: 'na tabuli se to nevejde: přebývá {rest} ({count} políčko)'
  other: 'na tabuli se to nevejde: přebývá {rest} ({count} políček)'
too_many_rows:
  one: tajenka má {count} řádek; tabule jich má {room}
  few: tajenka má {count} řádky; tabule jich má {room}
  other: tajenka má {count} řádků; tabule jich má {room}
row_too_long:
  few: řádek {row} potřebuje {count} políčka, ale má jich jen {room}
  one: řádek {row} potřebuje {count} políčko, ale má jich jen {room}
  other: řádek {row} potřebuje {count} políček, ale má jich jen {room}
repeated: je stejná jako tajenka {number}
similar: je skoro stejná jako tajenka {number}, {text}
repeated_elsewhere: je stejná jako tajenka {number} v sadě {name}
similar_elsewhere: je skoro stejná jako tajenka {number} v sadě {name}
like_hidden_set: podobná tajenka je v sadě se skrytými řešeními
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
picture_missing: obrázek chybí
picture_unreadable: soubor s obrázkem nelze otevřít
picture_too_large: obrázek je větší než {megabytes} MB
picture_too_many_pixels: obrázek má víc než {megapixels} milionů pixelů
picture_heic: obrázek je ve formátu HEIC nebo AVIF, který Spinsheet neumí načíst
picture_other_format: obrázek není ve formátu JPEG ani PNG
picture_damaged: obrázek je poškozený
picture_unconverted: verze pro prohlížeč neumí obrázek v této podobě použít
fill_in: doplňte chybějící údaj
shorten: zkraťte ji
shorten_or_unbreak: zkraťte ji, nebo odeberte znak /, který začíná nový řádek
shorten_by:
  few: 'zkraťte ji: i po rozdělení přesahuje o {count} políčka'
  one: 'zkraťte ji: i po rozdělení přesahuje o {count} políčko'
  other: 'zkraťte ji: i po rozdělení přesahuje o {count} políček'
shorter_word: zvolte kratší slovo
split_word: 'zvolte kratší slovo, nebo ho rozdělte: {split}'
remove_row: odeberte jeden řádek
remove_character: odeberte ho, nebo ho vypište slovem
other_letter: napište jiné písmeno
only_letters: uveďte jen písmena
fewer_open: odkryjte na začátku méně písmen
hide_digits: napište číslo slovy, nebo nechte číslice hádat jako souhlásky
replace_one: jednu z nich nahraďte
replace_if_same_players: nahraďte ji, pokud budou obě sady hrát stejní lidé
wider_category: zvolte obecnější kategorii
other_words: řekněte to jinými slovy
correct: opravte ho, nebo ho přijměte, je-li správně
read_through: přečtěte si tajenky sami
add_puzzles:
  few: přidejte ještě {count}, ať je karta plná
  one: přidejte ještě {count}, ať je karta plná
  other: přidejte ještě {count}, ať je karta plná
put_picture_back: dejte soubor tam, kde ho sada hledá, vyberte jiný obrázek, nebo ho odeberte
smaller_picture: uložte menší kopii; stačí šířka {pixels} pixelů
export_heic: >-
  otevřete ho v aplikaci Fotky nebo Náhled a exportujte jako JPEG; na iPhonu stačí i snímek
  obrazovky
save_as_jpeg: otevřete ho v programu na fotky a uložte jako JPEG
copy_picture_again: zkopírujte ho znovu, nebo ho otevřete v programu na fotky a uložte jako JPEG
choose_picture_again: vyberte obrázek znovu v editoru, který ho převede
do_split: 'Rozdělit: {split}'
do_board: Použít vhodnou tabuli
do_spelling: Změnit na {meant}
do_accept: Přijmout {word}
do_digits: Skrýt číslice
do_language: 'Změnit jazyk: {language}'
