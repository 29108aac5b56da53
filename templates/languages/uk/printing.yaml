# The editor's Print screen.
goal: Що ви хочете зробити?
goal_refill: Нові картки для моєї гри
goal_refill_help: Нові картки для вашої рамки й буклет до них.
goal_whole: Зробити всю гру
goal_frameless: Грати без рамки
goal_worksheets: Роздати робочі аркуші
goal_worksheets_help: Загадки, які розв’язують олівцем, і відповіді.
measure_first: Картки мають пасувати до рамки, тож спершу виміряйте її.
printer: Ваш принтер друкує з обох боків?
duplex_auto: Так, сам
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
pdfs_ready: Ваші PDF готові.
pdfs_in: Їх також збережено в {folder}
actual_size: Друкуйте в реальному розмірі (100%), а не «за розміром сторінки».
step_one_sided: Друкуйте з одного боку.
step_two_sided_short: Друкуйте з обох боків, перевертаючи по короткому краю.
step_two_sided_long: Друкуйте з обох боків, перевертаючи по довгому краю.
step_on_the_backs: Друкуйте на зворотах попередніх сторінок.
step_plain_paper: Візьміть звичайний папір.
step_card: Візьміть картон від 160 г/м².
step_cut_at_marks: Обріжте за позначками в кутах.
step_fold_and_staple: Складіть стос навпіл і скріпіть степлером.
step_fold_in_bundles: 'Складіть і скріпіть зошитами, аркушів у кожному: {bundles}.'
step_staple_the_edge: Скріпіть степлером по лівому краю.
step_follow_first_page: На першій сторінці сказано, як усе зібрати.
step_test_first: Спершу надрукуйте цю пробу.
step_shows_answers: Тут видно відповіді.
