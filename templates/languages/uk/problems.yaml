# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: ця загадка не має теми
no_text: ця загадка не має тексту
category_too_long: тема не вміщується на ярлику навіть найдрібнішим шрифтом
unprintable: знак {character} неможливо надрукувати
too_large: знак {character} завеликий для віконець цієї рамки
not_a_letter: у мові набору немає літери {character}
no_letters: у {text} немає літер, тож немає чого називати
all_open: ці літери відкривають усю загадку, тож немає чого відгадувати
word_too_long:
  few: '{word} займає {count} клітинки, а в найширшому ряду їх лише {room}'
  many: '{word} займає {count} клітинок, а в найширшому ряду їх лише {room}'
  one: '{word} займає {count} клітинку, а в найширшому ряду їх лише {room}'
  other: '{word} займає {count} клітинок, а в найширшому ряду їх лише {room}'
left_over:
  few: 'не вміщується на табло: лишається {rest} ({count} клітинки)'
  many: 'не вміщується на табло: лишається {rest} ({count} клітинок)'
  one: 'не вміщується на табло: лишається {rest} ({count} клітинка)'
  other: 'не вміщується на табло: лишається {rest} ({count} клітинок)'
too_many_rows:
  one: тут {count} ряд, а на табло їх {room}
  few: тут {count} ряди, а на табло їх {room}
  many: тут {count} рядів, а на табло їх {room}
  other: тут {count} рядів, а на табло їх {room}
row_too_long:
  few: ряд {row} займає {count} клітинки, а в ньому їх лише {room}
  many: ряд {row} займає {count} клітинок, а в ньому їх лише {room}
  one: ряд {row} займає {count} клітинку, а в ньому їх лише {room}
  other: ряд {row} займає {count} клітинок, а в ньому їх лише {room}
repeated: це повтор загадки {number}
similar: це майже повтор загадки {number}, {text}
repeated_elsewhere: це повтор загадки {number} з набору {name}
similar_elsewhere: це майже повтор загадки {number} з набору {name}
like_hidden_set: схожа загадка є в наборі з прихованими відповідями
digits_show:
  one: від початку видно {count} цифру, бо приховано лише літери
  few: від початку видно {count} цифри, бо приховано лише літери
  many: від початку видно {count} цифр, бо приховано лише літери
  other: від початку видно {count} цифр, бо приховано лише літери
category_gives_away: тема видає слово {word}
hint_gives_away: підказка містить відповідь
typo: '{word} — можливо, помилка, і має бути {meant}'
no_word_list: 'правопис не перевірено: для цієї мови немає словника'
short_sheet:
  one: на останній картці лише {count} загадка з 4
  few: на останній картці лише {count} загадки з 4
  many: на останній картці лише {count} загадок з 4
  other: на останній картці лише {count} загадок з 4
picture_missing: зображення не знайдено
picture_unreadable: файл зображення не відкривається
picture_too_large: зображення більше за {megabytes} МБ
picture_too_many_pixels: у зображенні понад {megapixels} млн пікселів
picture_heic: зображення має формат HEIC або AVIF, якого Spinsheet не читає
picture_other_format: зображення не у форматі JPEG чи PNG
picture_damaged: зображення пошкоджено
picture_unconverted: браузерна версія не може використати це зображення в такому вигляді
fill_in: заповніть поле
shorten: скоротіть текст
shorten_or_unbreak: скоротіть текст або приберіть знак /, що починає новий ряд
shorten_by:
  few: 'скоротіть: навіть із переносом бракує {count} клітинок'
  many: 'скоротіть: навіть із переносом бракує {count} клітинок'
  one: 'скоротіть: навіть із переносом бракує {count} клітинки'
  other: 'скоротіть: навіть із переносом бракує {count} клітинок'
shorter_word: виберіть коротше слово
split_word: 'виберіть коротше слово або перенесіть його: {split}'
remove_row: приберіть один ряд
remove_character: приберіть знак або замініть словом
other_letter: введіть іншу літеру
only_letters: укажіть лише літери
fewer_open: відкрийте менше літер
hide_digits: напишіть число словами або дозвольте називати цифри як приголосні
replace_one: замініть одну з двох
replace_if_same_players: замініть її, якщо обидва набори гратимуть ті самі люди
wider_category: виберіть загальнішу тему
other_words: скажіть іншими словами
correct: виправте або прийміть, якщо все правильно
read_through: перечитайте загадки самі
add_puzzles:
  few: додайте ще {count}, щоб заповнити картку
  many: додайте ще {count}, щоб заповнити картку
  one: додайте ще {count}, щоб заповнити картку
  other: додайте ще {count}, щоб заповнити картку
put_picture_back: >-
  покладіть файл туди, де його шукає набір, виберіть інше зображення або приберіть це
smaller_picture: збережіть меншу копію; досить ширини {pixels} пікселів
export_heic: >-
  відкрийте його в програмі «Фотографії» чи «Оглядач» та експортуйте як JPEG; на iPhone підійде
  і знімок екрана
save_as_jpeg: відкрийте його у фоторедакторі та збережіть як JPEG
copy_picture_again: скопіюйте його ще раз або відкрийте у фоторедакторі та збережіть як JPEG
choose_picture_again: виберіть зображення в редакторі ще раз, і він його перетворить
do_split: 'Перенести: {split}'
do_board: Підібрати табло
do_spelling: Замінити на {meant}
do_accept: Прийняти {word}
do_digits: Приховати цифри
do_language: 'Змінити мову: {language}'
