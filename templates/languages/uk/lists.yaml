# Translated by a model, and not yet checked by a native speaker.
# What an import says about a list, in the command and in the editor.
which_reading: цей список можна прочитати по-різному
which_side: у списку дві мови, і лише ви знаєте, якою з них відгадуватимуть гравці
which_worksheet: 'списки є на кількох аркушах: {names}'
which_language: 'список може бути будь-якою з цих мов: {names}'
no_answers: немає стовпця з відповідями; у заголовках лише теми, підказки тощо
not_a_list: це схоже на суцільний текст, код або інші дані, а не на список загадок
odd_answers: деякі відповіді не схожі на загадки, наприклад «{text}»
add_options: 'запустіть команду знову й додайте параметри правильного варіанта:'
answer_in: 'відповіді: {column}'
category_in: 'теми: {column}'
hint_in: 'підказки: {column}'
column_list:
  few: стовпці {columns}
  many: стовпці {columns}
  one: стовпець {columns}
  other: стовпці {columns}
with_header: перший рядок — заголовки
without_header: перший рядок — теж загадка
all_worksheets: усі аркуші з однаковими стовпцями
one_worksheet: аркуш {name}
in_language: 'мова: {language}'
layout_rows: по загадці в рядку
layout_side_by_side: кілька списків поруч
layout_category_columns: по стовпцю на тему
layout_category_rows: по рядку на тему
layout_cells: по загадці в клітинці
separator_none: кожен рядок як є
separator_lines: по загадці в рядку
separator_tab: через табуляцію
separator_semicolon: через крапку з комою
separator_bar: через вертикальну риску (|)
separator_comma: через кому
separator_colon: через двокрапку
separator_dash: через тире
separator_arrow: через стрілку
separator_spaces: стовпці вирівняно пробілами
separator_space: через один пробіл
separator_brackets: друга частина в (дужках)
separator_square_brackets: перша частина в [дужках]
separator_question: запитання, потім відповідь
separator_capitals: слово ВЕЛИКИМИ літерами, потім підказка
separator_script: поділ там, де змінюється абетка
separator_pronunciation: поділ за /транскрипцією/
separator_pairs: два або три рядки на загадку
separator_labels: рядки з позначками, як-от Q і A
separator_quiz: тест із варіантами відповідей
separator_prefix: деякі рядки починаються з теми
separator_other: через {mark}
because_you_said: як ви вказали
because_file_says: так указано у файлі
because_set_says: так указано в наборі
because_only_list: на інших аркушах списків немає
because_in_most_lines: так у більшості рядків
because_no_separator: у більшості рядків немає спільного роздільника
because_each_line: нічого не розділяється
because_labelled_lines: позначки чергуються
because_alternate_lines: рядки чергуються
because_loose_words: слова в рядку не утворюють вислову
because_word_lists: рядки є переліками слів
because_word_counts: після кожного слова стоїть число
because_known_names: це звичні назви стовпців
because_stands_out: він не схожий на наступні рядки
because_no_header: перший рядок схожий на інші
because_like_category_columns: у першому рядку названо теми
because_like_category_rows: кожен рядок починається з теми
because_like_cells: усі клітинки однотипні
because_like_board: клітинки короткі, як ряди на табло
because_header_says: так указано в заголовку
because_right_option: у тесті цей варіант позначено як правильний
because_only_words: інші стовпці не схожі на відповіді
because_other_script: іншу частину не можна показати на табло
because_questions: в одній частині — запитання
because_categories: в одній частині — теми
because_topics: одна частина схожа на назви тем
because_definitions: одна частина пояснює іншу
because_language_says: це мова, яку ви вибрали
because_translations: частини написано різними мовами
because_no_answers: в інших стовпцях немає тексту
because_cannot_tell: це лише найімовірніший варіант
because_its_words: судячи зі слів
because_none_stands_out: інші мови підходять не краще
is_note: заголовок або примітка
is_hidden: приховано в таблиці
is_unticked: ви зняли позначку
is_error: помилка в таблиці
is_header_again: повтор заголовків
is_number: число або дата без жодної літери
has_no_text: немає тексту
repeats_line: повтор рядка {line}
repeats_puzzle: повтор загадки {number}
repeats_earlier: повтор однієї з попередніх
hidden_rows:
  few: пропущено {count} приховані або відфільтровані рядки таблиці
  many: пропущено {count} прихованих або відфільтрованих рядків таблиці
  one: пропущено {count} прихований або відфільтрований рядок таблиці
  other: пропущено {count} прихованих або відфільтрованих рядків таблиці
variants: це перший варіант із «{text}»
hint_is_note: підказка задовга або її не можна показати, тож її збережено як нотатку
hint_gives_away: підказка містить відповідь
moved: загадка {old} тепер має номер {new}
code_page: файл не в Юнікоді, тож його прочитано як {encoding}, і вийшло «{word}»
formatted_cell: клітинку {cell} прочитано як {text}, але в таблиці вона може мати інший вигляд
more_rows:
  few: показати ще {count} рядки
  many: показати ще {count} рядків
  one: показати ще {count} рядок
  other: показати ще {count} рядків
errors_skipped:
  few: '{count} загадки не можна показати на табло без змін, тож їх буде пропущено'
  many: '{count} загадок не можна показати на табло без змін, тож їх буде пропущено'
  one: '{count} загадку не можна показати на табло без змін, тож її буде пропущено'
  other: '{count} загадок не можна показати на табло без змін, тож їх буде пропущено'
errors_kept:
  few: '{count} загадки не можна показати на табло без змін, тож їх доведеться виправити'
  many: '{count} загадок не можна показати на табло без змін, тож їх доведеться виправити'
  one: '{count} загадку не можна показати на табло без змін, тож її доведеться виправити'
  other: '{count} загадок не можна показати на табло без змін, тож їх доведеться виправити'
board_has_grown: >-
  щоб загадки вмістилися, табло збільшиться (рядів: {rows}, клітинок у ряду: {width})
screen_usual_board: 'У мене є рамка: лишити звичайне табло'
all_fit: тепер усі загадки вміщуються на табло
screen_help: Укажіть, що в кожному стовпці. Зніміть позначки з рядків, які не є загадками.
screen_help_rows: Зніміть позначки з рядків, які не є загадками.
screen_ignore: Пропустити
screen_note: збережено як нотатку
screen_swap: Поміняти місцями відповіді й підказки
screen_category: Одна тема для всіх
screen_reading: Як прочитано список
screen_worksheet: Аркуш
screen_separator: Роздільник
screen_own_separator: Або введіть роздільник, наприклад >>
screen_layout: Розташування
screen_encoding: Кодування
screen_keep_errors: Лишити й виправити пізніше
is_text: текст
is_json: JSON
is_yaml: YAML
is_workbook: електронна таблиця
is_word: документ Word
is_odt: текст OpenDocument
is_pdf: файл PDF
is_apple: документ Numbers або Pages
is_xlsb: двійкова книга Excel (xlsb)
is_presentation: презентація
is_anki_package: пакет Anki
is_old_word: старий документ Word (doc)
is_rich_text: документ RTF
is_zip: ZIP-файл
is_web_page: вебсторінка або XML
is_xml: XML
is_sql: код SQL
is_toml: файл налаштувань TOML
is_code: програмний код
is_subtitles: субтитри до фільму
has_password: документ із паролем
on_line: 'рядок {line}: {what}'
cannot_import: це {kind}, а такий файл не можна імпортувати як список
not_text: цей файл — не текст, не таблиця й не документ
empty_file: файл порожній
no_rows: у списку немає загадок
bad_json: 'помилка в JSON: {detail}, позиція {column} у рядку'
damaged_word: документ Word пошкоджено ({detail})
damaged_pdf: PDF пошкоджено або захищено паролем ({detail})
damaged_workbook: файл не читається ні як таблиця, ні як документ ({detail})
pdf_without_text: у цьому PDF лише зображення сторінок, без тексту
pdf_not_here: браузерна версія Spinsheet не читає PDF
quiz_without_options: це тест із варіантами відповідей, і незрозуміло, які з них правильні
no_such_column: стовпця {column} немає
column_twice: один стовпець не може бути водночас відповіддю та підказкою чи темою
no_such_worksheet: аркуша {name} немає
other_language: схоже, мова списку — {language}, а її немає серед вбудованих
no_language_fits: жодна з вбудованих мов не підходить до списку
too_large: список більший за дозволені {limit} МБ
too_large_unpacked: розпакований файл більший за дозволені {limit} МБ
too_many_puzzles: у списку забагато загадок (максимум {limit})
too_many_cells: у списку забагато клітинок (максимум {limit})
too_many_pages: у PDF забагато сторінок (максимум {limit})
too_much_text: у клітинках забагато тексту (максимум {limit} МБ)
too_long: в одному з текстів забагато знаків (максимум {limit})
too_deep: у списку забагато рівнів вкладення (максимум {limit})
stray_cell: через клітинку {cell} на аркуші {worksheet} забагато клітинок (максимум {limit})
shorten_list: скоротіть список або розділіть його на кілька файлів
delete_stray_cell: >-
  якщо клітинку {cell} заповнено випадково, видаліть її рядок; або скопіюйте список у нову
  таблицю
one_on_each_line: запишіть по одній загадці в рядку
give_a_list: виберіть текстовий файл, таблицю, документ Word або PDF
check_json: пошукайте пропущені чи зайві коми, лапки або дужки
save_again: відкрийте файл, зніміть пароль, якщо він є, і збережіть знову
save_as_xlsx: відкрийте файл у редакторі таблиць і збережіть список як xlsx або CSV
save_as_docx: відкрийте файл і збережіть як docx або простий текст
export_to_office: експортуйте його в Excel або Word
export_from_anki: експортуйте його з Anki як нотатки у вигляді простого тексту
unpack_it: розпакуйте його та імпортуйте список, що всередині
copy_as_lines: наберіть або скопіюйте загадки в текстовий файл, по одній у рядку
copy_or_insist: >-
  скопіюйте загадки в текстовий файл, по одній у рядку; або додайте --separator none, якщо
  кожен рядок і справді є загадкою
paste_the_text: відкрийте PDF, скопіюйте список і вставте його сюди
write_answers_out: випишіть правильні відповіді в стовпець та імпортуйте його
name_a_column:
  few: укажіть у {flag} назву або номер стовпця (у списку їх {count})
  many: укажіть у {flag} назву або номер стовпця (у списку їх {count})
  one: >-
    укажіть у {flag} назву або номер стовпця (у списку їх {count}); якщо стовпець один, розділіть
    рядки через --separator або приберіть {flag}
  other: укажіть у {flag} назву або номер стовпця (у списку їх {count})
name_two_columns: укажіть два різні стовпці
name_a_worksheet: 'виберіть один із цих: {names}'
make_a_language: >-
  запустіть `spinsheet template language en > mine.yaml`, впишіть у цей файл літери своєї
  мови й додайте --language mine.yaml
borrow_a_language: >-
  додайте --language {code}, щоб грати з літерами іншої мови ({language}); або запустіть `spinsheet
  template language {code} > mine.yaml`, впишіть у цей файл літери своєї мови й додайте --language
  mine.yaml
