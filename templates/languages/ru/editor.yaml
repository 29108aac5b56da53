# Translated by a model, and not yet checked by a native speaker.
my_sets: Мои наборы
puzzles: Загадки
settings: Настройки
print: Печать
play: Играть
undo: Отменить
redo: Повторить
menu_language: Язык меню
saved: Сохранено
saving: Сохранение…
not_saved: Не сохранено
kept_in_browser: Хранится в браузере
download_set: Скачать набор
cancel: Отмена
close: Закрыть
remove: Удалить
working: Подождите…
not_done: Не удалось это сделать.
failure: Что-то пошло не так. Попробуйте ещё раз.
not_playable: Играть можно, когда в наборе есть загадки и ни одна не требует правки.
puzzle_count:
  one: '{count} загадка'
  few: '{count} загадки'
  many: '{count} загадок'
  other: '{count} загадок'
faulty_count:
  one: '{count} загадка требует правки.'
  few: '{count} загадки требуют правки.'
  many: '{count} загадок требуют правки.'
  other: '{count} загадок требуют правки.'
lost: Spinsheet остановлен. Запустите его снова, не закрывая эту страницу. Всё, что вы введёте до тех пор, не пропадёт.
kept_nowhere: Этот браузер не может сохранить вашу работу. Скачайте набор, прежде чем закрыть страницу.
cannot_save: Сейчас не удаётся сохранить набор. Spinsheet пробует снова.
cannot_open: Не удаётся открыть этот набор.
conflict: Пока вы работали, файл изменили в другом месте. Какую версию оставить? Кнопка «Отменить» вернёт другую.
keep_mine: Оставить мою
take_theirs: Взять из файла
file_gone: Файл перемещён или удалён.
save_again: Сохранить заново
printed_warning: Вы уже создали PDF этого набора. После изменения карту {sheet} и все следующие придётся напечатать заново.
change_anyway: Всё равно изменить
welcome: Создайте свою игру с барабаном и загадками
from_list: Из списка
from_list_help: Слова или фразы, по одной в строке. Можно с темами или подсказками.
your_list: Ваш список
list_example: 'Животное: Белый медведь

  Место: На дне морском

  Еда: Яблочный пирог'
read_list: Прочитать список
choose_file: Выбрать файл
drop_help: 'Или перетащите сюда файл: Excel, Word или простой текст.'
from_ready: Готовый набор
from_ready_help: Ответы скрыты, так что вы тоже сможете играть.
starter: Небольшой пример
from_nothing: С нуля
from_nothing_help: Вводите загадки одну за другой.
start_empty: Создать пустой набор
puzzle_language: Язык загадок
needs_fixing: Нужна правка
copy_set: 'Копировать: {title}'
copy_of: '{title} (копия)'
licences: Лицензии
open_file: Открыть файл набора
check_list: Всё верно?
no_list: Список загадок здесь не найден.
which_reading: Список можно прочитать по-разному. Выберите верный вариант.
columns: Столбцы
column: Столбец {number}
not_used: Не используется
has_header: В первой строке — названия столбцов
language_in_doubt: Не удалось определить язык. Выберите его.
left_out: Пропущенные строки
more_count:
  one: И ещё {count} загадка.
  few: И ещё {count} загадки.
  many: И ещё {count} загадок.
  other: И ещё {count} загадок.
make_set: Создать набор
add_to_set: Добавить в набор
added_count:
  one: Добавлена {count} загадка.
  few: Добавлены {count} загадки.
  many: Добавлено {count} загадок.
  other: Добавлено {count} загадок.
category: Тема
answer: Ответ
hint: Подсказка
difficulty: Сложность
difficulty_of: Сложность {number} из 100
sheet_number: Карта {number}
puzzle_number: Загадка {number}
printed: Напечатана
type_here: Введите загадку
move_row: Переместить
insert_row: Добавить загадку ниже
add_list: Добавить список
arrange: Сбалансировать
arrange_help: Переставляет загадки так, чтобы на каждой карте были разные темы и примерно равная сложность.
arrange_rest: Только ещё не напечатанные карты
already_arranged: Карты уже сбалансированы, насколько это возможно.
hide_answers: Скрыть ответы
answers_hidden: Ответы скрыты.
show_answers: Показать ответы
hidden_problem: эта загадка требует правки; покажите ответы, чтобы узнать причину
find: Найти
not_found: Ничего не найдено.
show_next: Показать следующую
split_all: Перенести длинные слова
no_split: Переносов недостаточно. Сократите загадки или возьмите табло побольше.
fit_board: Подобрать табло
fit_board_help: Другое табло не подойдёт к рамке, которая у вас уже есть.
no_board: Ни одно табло не вмещает всё. Сократите самые длинные загадки.
too_long: Не помещается на табло
settings_faulty: Одну из настроек нужно исправить.
fill_sheet:
  one: Добавьте ещё {count} загадку, чтобы заполнить последнюю карту.
  few: Добавьте ещё {count} загадки, чтобы заполнить последнюю карту.
  many: Добавьте ещё {count} загадок, чтобы заполнить последнюю карту.
  other: Добавьте ещё {count} загадок, чтобы заполнить последнюю карту.
key_next: Следующая загадка
key_move: Переместить загадку
key_break: Новый ряд на табло
look: Внешний вид
title: Название
picture: Картинка
choose_picture: Выбрать картинку
no_picture: Не удалось прочитать картинку.
cover: Обложка
theme: Оформление
theme_bright: Яркое
theme_ink_saver: Экономия чернил
theme_large_print: Крупный шрифт
theme_party: Вечеринка
theme_wedding: Свадьба
theme_christmas: Рождество
keep_case: Показывать строчные буквы, как они введены
call_digits: Скрывать цифры и называть их как согласные
first_number: Номер первой загадки
first_number_help: Если загадки в коробке кончаются на 96, введите 97.
paper: Бумага
board: Табло
board_classic: Как в настольной игре
board_tv: Как на телевидении
own: Свой вариант
in_file: Это хранится в файле {name}. Измените его там.
board_rows: Окошек в каждом ряду
own_frame: Измерить рамку из вашей коробки
own_frame_help: Положите карту из коробки лицом вверх и измерьте её в миллиметрах. Буквы — те же, что на рисунке.
to_scale: Ваша карта в масштабе
frame_faulty: >-
  Эти размеры пока не сходятся. На каждой стороне карты две загадки, одна из них вверх ногами. На
  рисунке в масштабе ничто не должно накладываться или выходить за край карты.
frame_card: Карта
frame_first_window: До первого окошка
frame_pitch: От окошка до окошка
frame_window: Окошко
frame_mark: Метка под окошком
frame_label: Ярлык с темой
width: Ширина
height: Высота
left: Слева
top: Сверху
across: Вправо
down: Вниз
gap: Зазор
rules: Правила
rules_classic: Классика
rules_classic_help: Четыре раунда, как в настольной игре.
rules_deluxe: Растущие ставки
rules_deluxe_help: С каждым раундом ставки выше.
rules_tv: Телешоу
rules_tv_help: Раунды «Кто быстрее» и суперигра.
rules_classroom: Для класса
rules_classroom_help: Очки, много команд и никаких банкротов.
rounds: Раунды
round_number: Раунд {number}
add_round: Добавить раунд
wheel: Барабан
wheel_number: Барабан {number}
wedge_number: Сектор {number}
add_wedge: Добавить сектор
amount: Сумма
wedge_label: Надпись
prices: Цены и время
vowel_price: Цена гласной
minimum_win: Минимум за раунд
currency: Валюта (например, 100 ₽)
tokens: Жетоны «Запасной ход»
seconds_letter: Секунд на букву
seconds_solve: Секунд на ответ
call_vowels: Гласные называют как согласные
one_letter: Только одна буква за ход
token_saves_money: Жетон возвращает то, что отнял «Банкрот»
tokens_carry_over: Жетоны сохраняются от раунда к раунду
edit_text: Править как текст
broken: В файле ошибка. Исправьте её здесь, и загадки вернутся.
file_text: Текст файла
line_number: Строка {number}
no_faults: В файле нет ошибок.
no_puzzles: Загадок пока нет.
pdfs_not_saved: Не удалось сохранить PDF в папке, но их можно скачать.
download: Скачать
