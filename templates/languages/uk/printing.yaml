# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Що ви хочете зробити?
goal_tonight: Зіграти сьогодні
goal_tonight_help: >-
  Кілька сторінок на звичайному папері, нічого не треба різати. Знадобляться олівець і скріпка.
goal_refill: Нові картки для моєї гри
goal_refill_help: Нові картки для вашої рамки й буклет до них.
goal_whole: Зробити всю гру
goal_whole_help: Рамка зі стулками, картки із загадками, колесо й буклет.
goal_frameless: Грати без рамки
goal_frameless_help: >-
  По сторінці на загадку, щоб вписувати літери, колесо, таблиці рахунку й буклет ведучого.
goal_worksheets: Роздати робочі аркуші
goal_worksheets_help: Загадки, які розв’язують олівцем, і відповіді.
with_a_frame: Грати з рамкою
frame_work: 'Приблизно {minutes} хв роботи канцелярським ножем. Стулок: {flaps}, розрізів: {cuts}.'
measure_first: Картки мають пасувати до рамки, тож спершу виміряйте її.
homework_kind: Які саме?
kind_worksheets: 'Робочі аркуші: вписати літери'
kind_codebreakers: 'Шифровки: кожне число — це літера'
word_bank: Додати список відповідей на вибір
with_money: Додати іграшкові гроші
which_puzzles: Які загадки?
puzzles_game: На одну гру
puzzles_range: Деякі
puzzles_all: Усі
puzzles_changed: Лише змінені
game_number: Гра {number} з {total}
previous_game: Попередня гра
next_game: Наступна гра
from_puzzle: Від загадки
to_puzzle: До загадки
in_fours: Загадки друкуються по чотири.
changed_notice: 'Змінено після друку: {puzzles}'
print_changed: Надрукувати змінене
lookup_replaces_booklet: Для цих загадок беріть нову сторінку для перевірки замість буклета.
nothing_chosen: Виберіть, що надрукувати.
printer: Ваш принтер друкує з обох боків?
duplex_auto: Так, автоматично
duplex_manual: Якщо перевернути папір
duplex_none: Ні, лише з одного
more_choices: Додатково
parts: Що друкувати
players: Кількість гравців
flip_long: Я перевертаю папір по довгому краю
back_right: Зсунути звороти праворуч (мм)
back_down: Зсунути звороти вниз (мм)
you_need: Вам знадобиться
paper_count:
  one: '{count} аркуш паперу'
  few: '{count} аркуші паперу'
  many: '{count} аркушів паперу'
  other: '{count} аркушів паперу'
card_count:
  one: '{count} аркуш картону'
  few: '{count} аркуші картону'
  many: '{count} аркушів картону'
  other: '{count} аркушів картону'
page_count:
  one: '{count} сторінка'
  few: '{count} сторінки'
  many: '{count} сторінок'
  other: '{count} сторінок'
decoys_help: Літери на картках перемішано навмисно. У рамці видно лише літери самої загадки.
page_number: Сторінка {number}
earlier_pages: Попередні сторінки
later_pages: Наступні сторінки
make_pdfs: Створити PDF
making_pdfs: Створюємо PDF…
pdfs_ready: Ваші PDF готові.
keys_for_you: 'Відповіді лишіть собі:'
pdfs_in: Їх також збережено в {folder}
stale_pdfs: 'Ці старі PDF у тій самій папці вже не відповідають набору, не друкуйте їх: {names}'
actual_size: Друкуйте в реальному розмірі (100%), а не «за розміром сторінки».
step_one_sided: Друкуйте з одного боку.
step_two_sided_short: Друкуйте з обох боків, перевертаючи по короткому краю.
step_two_sided_long: Друкуйте з обох боків, перевертаючи по довгому краю.
step_on_the_backs: Друкуйте на зворотах щойно надрукованих сторінок.
step_plain_paper: Візьміть звичайний папір.
step_card: Візьміть картон від 160 г/м².
step_card_for_pages: >-
  Для сторінок {first}–{last} візьміть картон від 160 г/м², для решти — звичайний папір.
step_one_card_a_page: >-
  Замість однієї двобічної картки вийде дві, по дві загадки на кожній. Коли правила кажуть
  перевернути картку на інший бік, беріть другу.
step_cut_at_marks: Обріжте за позначками в кутах.
step_fold_and_staple: Не гортаючи, складіть стос навпіл і скріпіть степлером.
step_fold_in_bundles: 'Складіть і скріпіть зошитами, аркушів у кожному: {bundles}.'
step_staple_the_edge: Скріпіть степлером по лівому краю.
step_follow_first_page: На першій сторінці сказано, як усе зібрати.
step_test_first: Спершу надрукуйте цю пробу.
step_shows_answers: Тут видно відповіді.
puzzle_count:
  few: '{count} загадки'
  many: '{count} загадок'
  one: '{count} загадка'
  other: '{count} загадок'
