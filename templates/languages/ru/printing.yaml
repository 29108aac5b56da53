# The editor's Print screen.
goal: Что вы хотите сделать?
goal_refill: Новые карты для моей игры
goal_refill_help: Новые карты для вашей рамки и буклет к ним.
goal_whole: Сделать всю игру
goal_frameless: Играть без рамки
goal_worksheets: Раздать рабочие листы
goal_worksheets_help: Загадки, которые решают карандашом, и ответы.
measure_first: Карты должны подойти к рамке, поэтому сначала измерьте её.
printer: Ваш принтер печатает с двух сторон?
duplex_auto: Да, сам
duplex_manual: Если перевернуть бумагу
duplex_none: Нет, только с одной
more_choices: Дополнительно
parts: Что печатать
players: Число игроков
flip_long: Я переворачиваю бумагу по длинному краю
back_right: Сдвинуть обороты вправо (мм)
back_down: Сдвинуть обороты вниз (мм)
you_need: Вам понадобится
paper_count:
  one: '{count} лист бумаги'
  few: '{count} листа бумаги'
  many: '{count} листов бумаги'
  other: '{count} листов бумаги'
card_count:
  one: '{count} лист картона'
  few: '{count} листа картона'
  many: '{count} листов картона'
  other: '{count} листов картона'
page_count:
  one: '{count} страница'
  few: '{count} страницы'
  many: '{count} страниц'
  other: '{count} страниц'
decoys_help: Буквы на картах перемешаны нарочно. В рамке видны только буквы самой загадки.
page_number: Страница {number}
earlier_pages: Предыдущие страницы
later_pages: Следующие страницы
make_pdfs: Создать PDF
pdfs_ready: Ваши PDF готовы.
pdfs_in: Они также сохранены в {folder}
actual_size: Печатайте в реальном размере (100%), а не «по размеру страницы».
step_one_sided: Печатайте с одной стороны.
step_two_sided_short: Печатайте с двух сторон, с переворотом по короткому краю.
step_two_sided_long: Печатайте с двух сторон, с переворотом по длинному краю.
step_on_the_backs: Печатайте на оборотах предыдущих страниц.
step_plain_paper: Возьмите обычную бумагу.
step_card: Возьмите картон от 160 г/м².
step_cut_at_marks: Обрежьте по меткам в углах.
step_fold_and_staple: Сложите стопку пополам и скрепите степлером.
step_fold_in_bundles: 'Сложите и скрепите тетрадками, листов в каждой: {bundles}.'
step_staple_the_edge: Скрепите степлером по левому краю.
step_follow_first_page: На первой странице сказано, как всё собрать.
step_test_first: Сначала напечатайте эту пробу.
step_shows_answers: Здесь видны ответы.
