# Translated by a model, and not yet checked by a native speaker.
# What can be wrong with a puzzle. Each starts in lower case and has no full stop.
no_category: у этой загадки нет темы
no_text: у этой загадки нет текста
category_too_long: тема не помещается на ярлыке даже самым мелким шрифтом
unprintable: знак {character} нельзя напечатать
too_large: знак {character} слишком велик для окошек этой рамки
not_a_letter: в языке набора нет буквы {character}
no_letters: в {text} нет букв, поэтому называть нечего
all_open: эти буквы открывают всю загадку, и отгадывать нечего
word_too_long:
  few: '{word} занимает {count} клетки, а в самом широком ряду их только {room}'
  many: '{word} занимает {count} клеток, а в самом широком ряду их только {room}'
  one: '{word} занимает {count} клетку, а в самом широком ряду их только {room}'
  other: '{word} занимает {count} клеток, а в самом широком ряду их только {room}'
left_over:
  few: 'не помещается на табло: остаётся {rest} ({count} клетки)'
  many: 'не помещается на табло: остаётся {rest} ({count} клеток)'
  one: 'не помещается на табло: остаётся {rest} ({count} клетка)'
  other: 'не помещается на табло: остаётся {rest} ({count} клеток)'
too_many_rows:
  one: здесь {count} ряд, а на табло их {room}
  few: здесь {count} ряда, а на табло их {room}
  many: здесь {count} рядов, а на табло их {room}
  other: здесь {count} рядов, а на табло их {room}
row_too_long:
  few: ряд {row} занимает {count} клетки, а в нём их только {room}
  many: ряд {row} занимает {count} клеток, а в нём их только {room}
  one: ряд {row} занимает {count} клетку, а в нём их только {room}
  other: ряд {row} занимает {count} клеток, а в нём их только {room}
repeated: это повтор загадки {number}
similar: это почти повтор загадки {number}, {text}
repeated_elsewhere: это повтор загадки {number} из набора {name}
similar_elsewhere: это почти повтор загадки {number} из набора {name}
like_hidden_set: похожая загадка есть в наборе со скрытыми ответами
digits_show:
  one: '{count} цифра видна с самого начала: скрываются только буквы'
  few: '{count} цифры видны с самого начала: скрываются только буквы'
  many: '{count} цифр видны с самого начала: скрываются только буквы'
  other: '{count} цифр видны с самого начала: скрываются только буквы'
category_gives_away: тема выдаёт слово {word}
hint_gives_away: подсказка содержит ответ
typo: '{word} — возможно, опечатка, и нужно {meant}'
no_word_list: 'орфография не проверена: для этого языка нет словаря'
short_sheet:
  one: на последней карте только {count} загадка из 4
  few: на последней карте только {count} загадки из 4
  many: на последней карте только {count} загадок из 4
  other: на последней карте только {count} загадок из 4
picture_missing: картинка не найдена
picture_unreadable: файл картинки не открывается
picture_too_large: картинка больше {megabytes} МБ
picture_too_many_pixels: в картинке больше {megapixels} млн пикселей
picture_heic: картинка в формате HEIC или AVIF, который Spinsheet не читает
picture_other_format: картинка не в формате JPEG или PNG
picture_damaged: картинка повреждена
picture_unconverted: браузерная версия не может использовать эту картинку в таком виде
fill_in: заполните поле
shorten: сократите текст
shorten_or_unbreak: сократите текст или уберите знак /, который начинает новый ряд
shorten_by:
  few: 'сократите: даже с переносом не хватает {count} клеток'
  many: 'сократите: даже с переносом не хватает {count} клеток'
  one: 'сократите: даже с переносом не хватает {count} клетки'
  other: 'сократите: даже с переносом не хватает {count} клеток'
shorter_word: выберите слово покороче
split_word: 'выберите слово покороче или перенесите его: {split}'
remove_row: уберите один ряд
remove_character: уберите знак или замените словом
other_letter: введите другую букву
only_letters: укажите только буквы
fewer_open: откройте меньше букв
hide_digits: напишите число словами или разрешите называть цифры как согласные
replace_one: замените одну из двух
replace_if_same_players: замените её, если в оба набора будут играть одни и те же люди
wider_category: выберите более общую тему
other_words: скажите другими словами
correct: исправьте или примите, если всё верно
read_through: перечитайте загадки сами
add_puzzles:
  few: добавьте ещё {count}, чтобы заполнить карту
  many: добавьте ещё {count}, чтобы заполнить карту
  one: добавьте ещё {count}, чтобы заполнить карту
  other: добавьте ещё {count}, чтобы заполнить карту
put_picture_back: положите файл туда, где его ищет набор, выберите другую картинку или уберите эту
smaller_picture: сохраните копию поменьше; хватит ширины {pixels} пикселей
export_heic: >-
  откройте её в приложении «Фото» или «Просмотр» и экспортируйте как JPEG; на iPhone подойдёт
  и снимок экрана
save_as_jpeg: откройте её в фоторедакторе и сохраните как JPEG
copy_picture_again: скопируйте её ещё раз или откройте в фоторедакторе и сохраните как JPEG
choose_picture_again: выберите картинку в редакторе ещё раз, и он её преобразует
do_split: 'Перенести: {split}'
do_board: Подобрать табло
do_spelling: Заменить на {meant}
do_accept: Принять {word}
do_digits: Скрыть цифры
do_language: 'Сменить язык: {language}'
