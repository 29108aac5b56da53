# Translated by a model, and not yet checked by a native speaker.
my_sets: Мої набори
puzzles: Загадки
settings: Налаштування
print: Друк
play: Грати
undo: Скасувати
redo: Повторити
menu_language: Мова меню
saved: Збережено
saving: Збереження…
not_saved: Не збережено
kept_in_browser: Збережено в браузері
download_set: Завантажити набір
cancel: Скасувати
close: Закрити
remove: Видалити
working: Зачекайте…
not_done: Не вдалося це зробити.
failure: Щось пішло не так. Спробуйте ще раз.
not_playable: Грати можна, коли в наборі є загадки й жодна не потребує виправлення.
puzzle_count:
  one: '{count} загадка'
  few: '{count} загадки'
  many: '{count} загадок'
  other: '{count} загадок'
faulty_count:
  one: '{count} загадка потребує виправлення.'
  few: '{count} загадки потребують виправлення.'
  many: '{count} загадок потребують виправлення.'
  other: '{count} загадок потребують виправлення.'
lost: Spinsheet зупинено. Запустіть його знову, не закриваючи цієї сторінки. Усе, що ви введете доти, не зникне.
kept_nowhere: Цей браузер не може зберегти вашу роботу. Завантажте набір, перш ніж закрити сторінку.
cannot_save: Зараз не вдається зберегти набір. Spinsheet пробує знову.
cannot_open: Не вдається відкрити цей набір.
conflict: Поки ви працювали, файл змінили деінде. Яку версію лишити? Кнопка «Скасувати» поверне іншу.
keep_mine: Лишити мою
take_theirs: Узяти з файлу
file_gone: Файл переміщено або видалено.
save_again: Зберегти знову
printed_warning: Ви вже створили PDF цього набору. Після зміни картку {sheet} та всі наступні доведеться надрукувати знову.
change_anyway: Усе одно змінити
welcome: Створіть власну гру з колесом і загадками
from_list: Зі списку
from_list_help: Слова або вислови, по одному в рядку. Можна з темами чи підказками.
your_list: Ваш список
list_example: 'Тварина: Білий ведмідь

  Місце: На дні моря

  Їжа: Яблучний пиріг'
read_list: Прочитати список
choose_file: Вибрати файл
drop_help: 'Або перетягніть сюди файл: Excel, Word чи простий текст.'
from_ready: Готовий набір
from_ready_help: Відповіді приховано, тож ви теж зможете грати.
starter: Невеликий приклад
from_nothing: З нуля
from_nothing_help: Вводьте загадки одну за одною.
start_empty: Створити порожній набір
puzzle_language: Мова загадок
needs_fixing: Треба виправити
copy_set: 'Копіювати: {title}'
copy_of: '{title} (копія)'
licences: Ліцензії
open_file: Відкрити файл набору
check_list: Усе правильно?
no_list: Списку загадок тут не знайдено.
which_reading: Список можна прочитати по-різному. Виберіть правильний варіант.
columns: Стовпці
column: Стовпець {number}
not_used: Не використано
has_header: У першому рядку — назви стовпців
language_in_doubt: Не вдалося визначити мову. Виберіть її.
left_out: Пропущені рядки
more_count:
  one: І ще {count} загадка.
  few: І ще {count} загадки.
  many: І ще {count} загадок.
  other: І ще {count} загадок.
make_set: Створити набір
add_to_set: Додати до набору
added_count:
  one: Додано {count} загадку.
  few: Додано {count} загадки.
  many: Додано {count} загадок.
  other: Додано {count} загадок.
category: Тема
answer: Відповідь
hint: Підказка
difficulty: Складність
difficulty_of: Складність {number} зі 100
sheet_number: Картка {number}
puzzle_number: Загадка {number}
printed: Надруковано
type_here: Введіть загадку
move_row: Перемістити
insert_row: Додати загадку нижче
add_list: Додати список
arrange: Збалансувати
arrange_help: Переставляє загадки так, щоб кожна картка мала різні теми й приблизно однакову складність.
arrange_rest: Лише ще не надруковані картки
already_arranged: Картки вже збалансовано, наскільки це можливо.
hide_answers: Приховати відповіді
answers_hidden: Відповіді приховано.
show_answers: Показати відповіді
hidden_problem: ця загадка потребує виправлення; покажіть відповіді, щоб дізнатися причину
find: Знайти
not_found: Нічого не знайдено.
show_next: Показати наступну
split_all: Перенести довгі слова
no_split: Переносів не досить. Скоротіть загадки або візьміть більше табло.
fit_board: Підібрати табло
fit_board_help: Інше табло не пасуватиме до рамки, яку ви вже маєте.
no_board: Жодне табло не вміщує всього. Скоротіть найдовші загадки.
too_long: Не вміщується на табло
settings_faulty: Одне з налаштувань треба виправити.
fill_sheet:
  one: Додайте ще {count} загадку, щоб заповнити останню картку.
  few: Додайте ще {count} загадки, щоб заповнити останню картку.
  many: Додайте ще {count} загадок, щоб заповнити останню картку.
  other: Додайте ще {count} загадок, щоб заповнити останню картку.
key_next: Наступна загадка
key_move: Перемістити загадку
key_break: Новий ряд на табло
look: Вигляд
title: Назва
picture: Зображення
choose_picture: Вибрати зображення
no_picture: Не вдалося прочитати зображення.
cover: Обкладинка
theme: Оформлення
theme_bright: Яскраве
theme_ink_saver: Економія чорнила
theme_large_print: Великий шрифт
theme_party: Вечірка
theme_wedding: Весілля
theme_christmas: Різдво
keep_case: Показувати малі літери так, як їх введено
call_digits: Приховувати цифри й називати їх як приголосні
first_number: Номер першої загадки
first_number_help: Якщо загадки в коробці закінчуються на 96, введіть 97.
paper: Папір
board: Табло
board_classic: Як у настільній грі
board_tv: Як на телебаченні
own: Власний варіант
in_file: Це зберігається у файлі {name}. Змініть його там.
board_rows: Віконець у кожному ряду
own_frame: Виміряти рамку з вашої коробки
own_frame_help: Покладіть картку з коробки лицем догори й виміряйте її в міліметрах. Літери — ті самі, що на малюнку.
to_scale: Ваша картка в масштабі
frame_faulty: >-
  Ці розміри поки не сходяться. На кожному боці картки дві загадки, одна з них догори дриґом. На
  малюнку в масштабі ніщо не має накладатися чи виходити за край картки.
frame_card: Картка
frame_first_window: До першого віконця
frame_pitch: Від віконця до віконця
frame_window: Віконце
frame_mark: Позначка під віконцем
frame_label: Ярлик із темою
width: Ширина
height: Висота
left: Зліва
top: Згори
across: Праворуч
down: Униз
gap: Проміжок
rules: Правила
rules_classic: Класика
rules_classic_help: Чотири раунди, як у настільній грі.
rules_deluxe: Вищі ставки
rules_deluxe_help: З кожним раундом ставки вищі.
rules_tv: Телешоу
rules_tv_help: Раунди «Хто швидше» і супергра.
rules_classroom: Для класу
rules_classroom_help: Бали, багато команд і жодних банкрутів.
rounds: Раунди
round_number: Раунд {number}
add_round: Додати раунд
wheel: Колесо
wheel_number: Колесо {number}
wedge_number: Сектор {number}
add_wedge: Додати сектор
amount: Сума
wedge_label: Напис
prices: Ціни й час
vowel_price: Ціна голосної
minimum_win: Мінімум за раунд
currency: Валюта (наприклад, 100 грн)
tokens: Жетони «Запасний хід»
seconds_letter: Секунд на літеру
seconds_solve: Секунд на відповідь
call_vowels: Голосні називають як приголосні
one_letter: Лише одна літера за хід
token_saves_money: Жетон повертає те, що забрав «Банкрут»
tokens_carry_over: Жетони зберігаються з раунду в раунд
edit_text: Редагувати як текст
broken: У файлі помилка. Виправте її тут, і загадки повернуться.
file_text: Текст файлу
line_number: Рядок {number}
no_faults: У файлі немає помилок.
no_puzzles: Загадок поки немає.
pdfs_not_saved: Не вдалося зберегти PDF у папці, але їх можна завантажити.
download: Завантажити
