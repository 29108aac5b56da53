# Translated by a model, and not yet checked by a native speaker.
# The editor's Print screen.
goal: Что вы хотите сделать?
goal_tonight: Сыграть сегодня
goal_tonight_help: >-
  Несколько страниц на обычной бумаге, ничего не нужно резать. Понадобятся карандаш и скрепка.
goal_refill: Новые карты для моей игры
goal_refill_help: Новые карты для вашей рамки и буклет к ним.
goal_whole: Сделать всю игру
goal_whole_help: Рамка со створками, карты с загадками, барабан и буклет.
goal_frameless: Играть без рамки
goal_frameless_help: >-
  По странице на загадку, чтобы вписывать буквы, барабан, таблицы счёта и буклет ведущего.
goal_worksheets: Раздать рабочие листы
goal_worksheets_help: Загадки, которые решают карандашом, и ответы.
with_a_frame: Играть с рамкой
frame_work: 'Около {minutes} мин. работы канцелярским ножом. Створок: {flaps}, разрезов: {cuts}.'
measure_first: Карты должны подойти к рамке, поэтому сначала измерьте её.
homework_kind: Какие именно?
kind_worksheets: 'Рабочие листы: вписать буквы'
kind_codebreakers: 'Шифровки: каждое число — это буква'
word_bank: Добавить список ответов на выбор
with_money: Добавить игрушечные деньги
which_puzzles: Какие загадки?
puzzles_game: На одну игру
puzzles_range: Некоторые
puzzles_all: Все
puzzles_changed: Только изменённые
game_number: Игра {number} из {total}
previous_game: Предыдущая игра
next_game: Следующая игра
from_puzzle: С загадки
to_puzzle: По загадку
in_fours: Загадки печатаются по четыре.
changed_notice: 'Изменено после печати: {puzzles}'
print_changed: Напечатать изменённое
lookup_replaces_booklet: Для этих загадок берите новую страницу для проверки вместо буклета.
nothing_chosen: Выберите, что напечатать.
printer: Ваш принтер печатает с двух сторон?
duplex_auto: Да, автоматически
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
making_pdfs: Создаём PDF…
pdfs_ready: Ваши PDF готовы.
keys_for_you: 'Ответы оставьте себе:'
pdfs_in: Они также сохранены в {folder}
stale_pdfs: 'Эти старые PDF в той же папке уже не соответствуют набору, не печатайте их: {names}'
actual_size: Печатайте в реальном размере (100%), а не «по размеру страницы».
step_one_sided: Печатайте с одной стороны.
step_two_sided_short: Печатайте с двух сторон, с переворотом по короткому краю.
step_two_sided_long: Печатайте с двух сторон, с переворотом по длинному краю.
step_on_the_backs: Печатайте на оборотах только что напечатанных страниц.
step_plain_paper: Возьмите обычную бумагу.
step_card: Возьмите картон от 160 г/м².
step_card_for_pages: >-
  Для страниц {first}–{last} возьмите картон от 160 г/м², для остальных — обычную бумагу.
step_one_card_a_page: >-
  Вместо одной двусторонней карты получится две, по две загадки на каждой. Когда правила велят
  перевернуть карту на другую сторону, берите вторую.
step_cut_at_marks: Обрежьте по меткам в углах.
step_fold_and_staple: Не листая, сложите стопку пополам и скрепите степлером.
step_fold_in_bundles: 'Сложите и скрепите тетрадками, листов в каждой: {bundles}.'
step_staple_the_edge: Скрепите степлером по левому краю.
step_follow_first_page: На первой странице сказано, как всё собрать.
step_test_first: Сначала напечатайте эту пробу.
step_shows_answers: Здесь видны ответы.
puzzle_count:
  few: '{count} загадки'
  many: '{count} загадок'
  one: '{count} загадка'
  other: '{count} загадок'
