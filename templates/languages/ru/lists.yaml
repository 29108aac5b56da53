# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: этот список можно прочитать по-разному
which_side: в списке два языка, и только вы знаете, на каком будут отгадывать игроки
which_worksheet: 'списки есть на нескольких листах: {names}'
which_language: 'язык списка может быть любым из этих: {names}'
no_answers: нет столбца с ответами; в заголовках только темы, подсказки и тому подобное
not_a_list: это похоже на сплошной текст, код или другие данные, а не на список загадок
odd_answers: некоторые ответы не похожи на загадки, например «{text}»
add_options: 'запустите команду снова и добавьте параметры верного варианта:'
answer_in: 'ответы: {column}'
category_in: 'темы: {column}'
hint_in: 'подсказки: {column}'
column_list:
  few: столбцы {columns}
  many: столбцы {columns}
  one: столбец {columns}
  other: столбцы {columns}
with_header: первая строка — заголовки
without_header: первая строка — тоже загадка
all_worksheets: все листы с одинаковыми столбцами
one_worksheet: лист {name}
in_language: 'язык: {language}'
layout_rows: по загадке в строке
layout_side_by_side: несколько списков рядом
layout_category_columns: по столбцу на тему
layout_category_rows: по строке на тему
layout_cells: по загадке в ячейке
separator_none: каждая строка как есть
separator_lines: по загадке в строке
separator_tab: через табуляцию
separator_semicolon: через точку с запятой
separator_bar: через вертикальную черту (|)
separator_comma: через запятую
separator_colon: через двоеточие
separator_dash: через тире
separator_arrow: через стрелку
separator_spaces: столбцы выровнены пробелами
separator_space: через один пробел
separator_brackets: вторая часть в (скобках)
separator_square_brackets: первая часть в [скобках]
separator_question: вопрос, затем ответ
separator_capitals: слово ЗАГЛАВНЫМИ буквами, затем подсказка
separator_script: деление там, где меняется алфавит
separator_pronunciation: деление по /транскрипции/
separator_pairs: две или три строки на загадку
separator_labels: строки с пометками, например Q и A
separator_quiz: тест с вариантами ответов
separator_prefix: некоторые строки начинаются с темы
separator_other: через {mark}
because_you_said: как вы указали
because_file_says: так указано в файле
because_set_says: так указано в наборе
because_only_list: на других листах списков нет
because_in_most_lines: так в большинстве строк
because_no_separator: в большинстве строк нет общего разделителя
because_each_line: ничего не разделяется
because_labelled_lines: пометки чередуются
because_alternate_lines: строки чередуются
because_loose_words: слова в строке не складываются во фразу
because_word_lists: строки — это перечни слов
because_word_counts: после каждого слова стоит число
because_known_names: это обычные названия столбцов
because_stands_out: она не похожа на следующие строки
because_no_header: первая строка похожа на остальные
because_like_category_columns: в первой строке названы темы
because_like_category_rows: каждая строка начинается с темы
because_like_cells: все ячейки однотипны
because_like_board: ячейки короткие, как ряды на табло
because_header_says: так указано в заголовке
because_right_option: в тесте этот вариант отмечен как верный
because_only_words: другие столбцы не похожи на ответы
because_other_script: другую часть нельзя показать на табло
because_questions: в одной части — вопросы
because_categories: в одной части — темы
because_topics: одна часть похожа на названия тем
because_definitions: одна часть объясняет другую
because_language_says: это язык, который вы выбрали
because_translations: части написаны на разных языках
because_no_answers: в других столбцах нет текста
because_cannot_tell: это лишь самый вероятный вариант
because_its_words: судя по словам
because_none_stands_out: другие языки подходят не лучше
is_note: заголовок или примечание
is_hidden: скрыта в таблице
is_unticked: вы сняли отметку
is_error: ошибка в таблице
is_header_again: повтор заголовков
is_number: число или дата без единой буквы
has_no_text: нет текста
repeats_line: повтор строки {line}
repeats_puzzle: повтор загадки {number}
repeats_earlier: повтор одной из предыдущих
hidden_rows:
  few: '{count} строки скрыты или отфильтрованы в таблице и поэтому пропущены'
  many: '{count} строк скрыты или отфильтрованы в таблице и поэтому пропущены'
  one: '{count} строка скрыта или отфильтрована в таблице и поэтому пропущена'
  other: '{count} строк скрыты или отфильтрованы в таблице и поэтому пропущены'
variants: это первый вариант из «{text}»
hint_is_note: подсказка слишком длинная или её нельзя показать, поэтому она сохранена как заметка
hint_gives_away: подсказка содержит ответ
moved: у загадки {old} теперь номер {new}
code_page: файл не в Юникоде, поэтому он прочитан как {encoding}, и получилось «{word}»
formatted_cell: ячейка {cell} прочитана как {text}, но в таблице она может выглядеть иначе
more_rows:
  few: показать ещё {count} строки
  many: показать ещё {count} строк
  one: показать ещё {count} строку
  other: показать ещё {count} строк
errors_skipped:
  few: '{count} загадки нельзя показать на табло без изменений, поэтому они будут пропущены'
  many: '{count} загадок нельзя показать на табло без изменений, поэтому они будут пропущены'
  one: '{count} загадку нельзя показать на табло без изменений, поэтому она будет пропущена'
  other: '{count} загадок нельзя показать на табло без изменений, поэтому они будут пропущены'
errors_kept:
  few: '{count} загадки нельзя показать на табло без изменений, поэтому их придётся исправить'
  many: '{count} загадок нельзя показать на табло без изменений, поэтому их придётся исправить'
  one: '{count} загадку нельзя показать на табло без изменений, поэтому её придётся исправить'
  other: '{count} загадок нельзя показать на табло без изменений, поэтому их придётся исправить'
board_has_grown: >-
  чтобы загадки поместились, табло увеличится (рядов: {rows}, клеток в ряду: {width})
screen_usual_board: 'У меня есть рамка: оставить обычное табло'
all_fit: теперь все загадки помещаются на табло
screen_help: Укажите, что в каждом столбце. Снимите отметки со строк, в которых нет загадок.
screen_help_rows: Снимите отметки со строк, в которых нет загадок.
screen_ignore: Пропустить
screen_note: сохранено как заметка
screen_swap: Поменять местами ответы и подсказки
screen_category: Одна тема для всех
screen_reading: Как прочитан список
screen_worksheet: Лист
screen_separator: Разделитель
screen_own_separator: Или введите разделитель, например >>
screen_layout: Расположение
screen_encoding: Кодировка
screen_keep_errors: Оставить и исправить позже
is_text: текст
is_json: JSON
is_yaml: YAML
is_workbook: электронная таблица
is_word: документ Word
is_odt: текст OpenDocument
is_pdf: файл PDF
is_apple: документ Numbers или Pages
is_xlsb: двоичная книга Excel (xlsb)
is_presentation: презентация
is_anki_package: пакет Anki
is_old_word: старый документ Word (doc)
is_rich_text: документ RTF
is_zip: ZIP-файл
is_web_page: веб-страница или XML
is_xml: XML
is_sql: код SQL
is_toml: файл настроек TOML
is_code: программный код
is_subtitles: субтитры к фильму
has_password: документ с паролем
on_line: 'строка {line}: {what}'
cannot_import: это {kind}, а такой файл нельзя импортировать как список
not_text: этот файл — не текст, не таблица и не документ
empty_file: файл пуст
no_rows: в списке нет загадок
bad_json: 'ошибка в JSON: {detail}, позиция {column} в строке'
damaged_word: документ Word повреждён ({detail})
damaged_pdf: PDF повреждён или защищён паролем ({detail})
damaged_workbook: файл не читается ни как таблица, ни как документ ({detail})
pdf_without_text: в этом PDF только изображения страниц, без текста
pdf_not_here: браузерная версия Spinsheet не читает PDF
quiz_without_options: это тест с вариантами ответов, и непонятно, какие из них верные
no_such_column: столбца {column} нет
column_twice: один столбец не может быть сразу и ответом, и подсказкой или темой
no_such_worksheet: листа {name} нет
other_language: похоже, язык списка — {language}, а его нет среди встроенных
no_language_fits: ни один из встроенных языков не подходит к списку
too_large: список больше допустимых {limit} МБ
too_large_unpacked: распакованный файл больше допустимых {limit} МБ
too_many_puzzles: в списке слишком много загадок (максимум {limit})
too_many_cells: в списке слишком много ячеек (максимум {limit})
too_many_pages: в PDF слишком много страниц (максимум {limit})
too_much_text: в ячейках слишком много текста (максимум {limit} МБ)
too_long: в одном из текстов слишком много знаков (максимум {limit})
too_deep: в списке слишком много уровней вложенности (максимум {limit})
stray_cell: из-за ячейки {cell} на листе {worksheet} слишком много ячеек (максимум {limit})
shorten_list: сократите список или разделите его на несколько файлов
delete_stray_cell: >-
  если ячейка {cell} заполнена случайно, удалите её строку; или скопируйте список в новую
  таблицу
one_on_each_line: запишите по одной загадке в строке
give_a_list: выберите текстовый файл, таблицу, документ Word или PDF
check_json: поищите пропущенные или лишние запятые, кавычки и скобки
save_again: откройте файл, снимите пароль, если он есть, и сохраните заново
save_as_xlsx: откройте файл в редакторе таблиц и сохраните список как xlsx или CSV
save_as_docx: откройте файл и сохраните как docx или простой текст
export_to_office: экспортируйте его в Excel или Word
export_from_anki: экспортируйте его из Anki как записи в виде простого текста
unpack_it: распакуйте его и импортируйте список, который внутри
copy_as_lines: наберите или скопируйте загадки в текстовый файл, по одной в строке
copy_or_insist: >-
  скопируйте загадки в текстовый файл, по одной в строке; или добавьте --separator none, если
  каждая строка и правда загадка
paste_the_text: откройте PDF, скопируйте список и вставьте его сюда
write_answers_out: выпишите верные ответы в столбец и импортируйте его
name_a_column:
  few: укажите в {flag} название или номер столбца (в списке их {count})
  many: укажите в {flag} название или номер столбца (в списке их {count})
  one: >-
    укажите в {flag} название или номер столбца (в списке их {count}); если столбец один, разделите
    строки через --separator или уберите {flag}
  other: укажите в {flag} название или номер столбца (в списке их {count})
name_two_columns: укажите два разных столбца
name_a_worksheet: 'выберите один из этих: {names}'
make_a_language: >-
  запустите `spinsheet template language en > mine.yaml`, впишите в этот файл буквы своего
  языка и добавьте --language mine.yaml
borrow_a_language: >-
  добавьте --language {code}, чтобы играть с буквами другого языка ({language}); или запустите
  `spinsheet template language {code} > mine.yaml`, впишите в этот файл буквы своего языка
  и добавьте --language mine.yaml
