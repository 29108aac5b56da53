# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Підготовка до гри
teams: Команди
team: Команда {number}
add_team: Додати команду
add_bot: Додати бота
bot_easy: Новачок
bot_normal: Аматор
bot_hard: Знавець
remove: 'Прибрати: {name}'
bad_name: Дайте кожній команді власну назву, не довшу за 40 знаків.
rounds: Раунди
add_round: Додати раунд
rules: Правила
rules_own: Як у наборі
rules_classic: Класика
rules_deluxe: Вищі ставки
rules_tv: Телешоу
rules_classroom: Для класу
rules_lesson: Урок
rules_race: Перегони
no_such_puzzle: Виберіть загадку від {first} до {last} або її картку.
played: уже грали
clock: Грати на час
unfinished: 'Є незакінчена гра: {who}, раунд {number} з {rounds}.'
carry_on: Продовжити
no_set: Із загадками щось не так. Відкрийте їх у редакторі, щоб побачити, що виправити.
one_screen: Один екран
one_screen_help: Табло й кілька кнопок. Відповідь лишається прихованою.
two_windows: Два вікна
two_windows_help: Перетягніть табло на проєктор, а цей пульт лишіть собі.
window_blocked: Браузер заблокував вікно табло. Дозвольте тут спливні вікна і спробуйте знову.
desk: Пульт ведучого
booklet: Перевіряти літери
booklet_help: Для картонної рамки, замість буклета.
phones: Телефони
phones_help: Команди подають сигнал, крутять і називають літери з телефонів.
phones_need_install: Щоб грати з телефонами, установіть Spinsheet на цей комп’ютер.
phones_failed: Цей комп’ютер не в мережі, доступній телефонам. Грати можна й без них.
no_phone_yet: >-
  Жоден телефон не під’єднався. Телефони мають бути в тій самій мережі Wi-Fi, що й комп’ютер;
  їм може заважати брандмауер або шкільна мережа. Спробуйте точку доступу на телефоні або
  грайте без телефонів.
scan_to_join: Скануйте, щоб приєднатися
let_phones_join: Під’єднати телефони
phones_off: Від’єднати телефони
desk_on_phone: Керувати грою з мого телефона
keep_code_secret: Цей код відкриває відповіді. Не показуйте його гравцям.
your_name: Ваше ім’я
choose_team: Виберіть команду.
change_team: Змінити команду
cannot_join: Щоб приєднатися, попросіть ведучого показати QR-код.
starts_soon: Гра скоро почнеться.
guest: Телефон {number}
spinning: '{player}: колесо крутиться…'
paused: Пауза
took_back: Останній хід скасовано.
pause: Пауза
right: Правильно
wrong: Неправильно
type_answer: Ввести відповідь
show_answer: Показати мені відповідь
hide_answer: Приховати відповідь
real_wheel: Справжнє колесо
real_wheel_help: Що випало на вашому колесі?
corrections: Рахунок і хід
amount: Сума
give_turn: Передати хід
next_round: Наступний раунд
next_puzzle: Наступна загадка
results: Підсумки
next_game: Наступна гра
new_game: Нова гра
more: Ще
close: Закрити
sound: Звук
click_for_sound: Натисніть, щоб увімкнути звук
full_screen: На весь екран
connection_lost: Зв’язок утрачено. Пробуємо знову…
not_kept: Цей браузер не може зберегти гру. Не закривайте сторінку, інакше гру буде втрачено.
saved_elsewhere: Файлом цієї гри скористалася інша програма, тож тепер гра зберігається в {file}.
rules_given: Указані вами правила
rules_together: Разом
ask_kind: У що граємо?
kind_wheel_help: Команди по черзі крутять колесо, називають літери й відгадують.
kind_tv_help: Кнопки, колесо й супергра, як на телебаченні.
kind_lesson_help: Розігрують усі загадки, і кожна команда зберігає свої бали.
kind_race_help: Усі відповідають одночасно, на пристроях або табличках.
kind_together_help: Без команд, черги й рахунку. Просто шукайте літери.
ask_players: Хто грає?
own_names: Кожен за себе
own_names_help: >-
  Натисніть «Телефони», і кожен приєднається під своїм ім’ям. Імена можна ввести й тут.
everyone_together: Усі грають разом.
player_number: Гравець {number}
add_player: Додати гравця
no_players: Спершу додайте хоча б одного гравця.
new_group: Запам’ятати групу як
new_group_help: Наприклад, 5-Б
ask_puzzles: Які загадки?
puzzles_unplayed: Ще не зіграні
puzzles_all: Усі
puzzles_some: Вибрати
puzzles_in_game: 'Загадок у цій грі: {number} з {total}.'
some_played: 'Уже зіграно: {number}.'
all_played: Усі загадки вже зіграно, тож вони повторяться.
start_over: Почати спочатку
shuffle: Перемішати
list_answers: Показати відповіді
clear_puzzles: Зняти вибір
no_puzzles: Спершу виберіть хоча б одну загадку.
prizes: Призи
prizes_help: Необов’язково. Введіть по одному призу в рядку, і їх можна буде виграти на колесі.
details: Правила, раунди й час
bonus_not_first: У супергрі грає команда-лідер, тож вона не може бути першим раундом.
ask_where: Які екрани використаєте?
game_is_running: >-
  Ця гра ще триває. Завершіть її або виберіть «Нова гра» в меню «Ще», а потім знову натисніть
  «Грати».
or_type_address: Або перейдіть за цією адресою та введіть код
join: Приєднатися
or_choose_name: Або виберіть своє ім’я.
type_your_name: Спершу введіть своє ім’я.
name_taken: Це ім’я вже зайняте. Додайте першу літеру прізвища.
game_is_full: У цій грі більше немає місць.
change_name: Змінити ім’я
undone: 'Скасовано: {what}'
solves_it: '{player} відгадує загадку.'
not_now: Зараз цього зробити не можна.
answer_is_empty: Спершу введіть відповідь.
accept_answer: Зарахувати останню відповідь
open_window: Відкрийте віконце {window}.
this_round: Цей раунд
bad_amount: Введіть ціле число, наприклад 100.
finish: Завершити
finish_game: Завершити гру
finish_help: Завершити гру зараз і показати підсумки?
wins_a_prize: '{player} виграє приз!'
open_letter: Відкрити літеру
end_race: Завершити раунд
show_to_all: Показати відповідь
send_answer: Надіслати
who_buzzed: Хто був першим?
who_is_right: Хто відповів правильно?
got_it: 'Правильних відповідей: {number} з {total}'
you_are_right: Правильно! Ви отримуєте {money}.
you_are_wrong: Не зовсім. Спробуйте після наступної літери.
choose_a_letter: Виберіть літеру.
letter_found:
  few: Так! Літера {letter} трапляється {count} рази.
  many: Так! Літера {letter} трапляється {count} разів.
  one: Так! Літера {letter} трапляється {count} раз.
  other: Так! Літера {letter} трапляється {count} разів.
letter_missing: Літери {letter} тут немає.
well_done: Усі молодці!
play_again: Зіграти ще
play_with_others: Грати з іншими
playing_alone: В іншому вікні хтось грає наодинці. Щоб провести гру, натисніть «Грати» в редакторі.
best_score: 'Ваш рекорд: {money}'
new_best_score: 'Новий рекорд: {money}!'
nobody_scored: Цього разу ніхто нічого не набрав.
many_winners: 'Нічия! Переможців: {number}, у кожного {money}!'
full_results: Усі результати
standings: Турнірна таблиця
how_puzzles_went: Як відгадували загадки
solved_by: Відгадано ({who}), коли було відкрито {percent}% літер
some_of_all: '{number} з {total}'
nobody_solved: Не відгадано
was_hard: Складна
save_results: Зберегти результати (CSV)
save_hard_set: Створити набір зі складних загадок
hard_title: '{title}: складні загадки'
hard_set_saved: Складні загадки збережено як новий набір у {file}.
play_hard_set: Зіграти складні загадки
set_not_saved: >-
  Не вдалося створити новий набір. Перевірте, чи ці загадки ще є в наборі й чи дозволено запис
  у його папку.
earlier_games: Попередні ігри
game_is_gone: Файл цієї гри переміщено або видалено.
column_place: Місце
column_name: Ім’я
column_score: Рахунок
