# Translated by a model, and not yet checked by a native speaker.
# The game on a big screen. Buttons must be short; the `game` chapter has many more of them.
set_up: Подготовка к игре
teams: Команды
team: Команда {number}
add_team: Добавить команду
add_bot: Добавить бота
bot_easy: Новичок
bot_normal: Любитель
bot_hard: Знаток
remove: 'Убрать: {name}'
bad_name: Дайте каждой команде своё название, не длиннее 40 знаков.
rounds: Раунды
add_round: Добавить раунд
rules: Правила
rules_own: Как в наборе
rules_classic: Классика
rules_deluxe: Растущие ставки
rules_tv: Телешоу
rules_classroom: Для класса
rules_lesson: Урок
rules_race: Гонка
no_such_puzzle: Выберите загадку с {first} по {last} или её карту.
played: уже играли
clock: Играть на время
unfinished: 'Есть неоконченная игра: {who}, раунд {number} из {rounds}.'
carry_on: Продолжить
no_set: С загадками что-то не так. Откройте их в редакторе, чтобы увидеть, что исправить.
one_screen: Один экран
one_screen_help: Табло и несколько кнопок. Ответ остаётся скрытым.
two_windows: Два окна
two_windows_help: Перетащите табло на проектор, а этот пульт оставьте себе.
window_blocked: >-
  Браузер заблокировал окно табло. Разрешите здесь всплывающие окна и попробуйте снова.
desk: Пульт ведущего
booklet: Проверять буквы
booklet_help: Для картонной рамки, вместо буклета.
phones: Телефоны
phones_help: Команды подают сигнал, крутят и называют буквы с телефонов.
phones_need_install: Чтобы играть с телефонами, установите Spinsheet на этот компьютер.
phones_failed: Этот компьютер не в сети, доступной телефонам. Играть можно и без них.
no_phone_yet: >-
  Ни один телефон не подключился. Телефоны должны быть в той же сети Wi-Fi, что и компьютер;
  им может мешать брандмауэр или школьная сеть. Попробуйте точку доступа на телефоне или играйте
  без телефонов.
scan_to_join: Сканируйте, чтобы войти
let_phones_join: Подключить телефоны
phones_off: Отключить телефоны
desk_on_phone: Управлять игрой с моего телефона
keep_code_secret: Этот код открывает ответы. Не показывайте его игрокам.
your_name: Ваше имя
choose_team: Выберите команду.
change_team: Сменить команду
cannot_join: Чтобы войти, попросите ведущего показать QR-код.
starts_soon: Игра скоро начнётся.
guest: Телефон {number}
spinning: '{player}: барабан крутится…'
paused: Пауза
took_back: Последний ход отменён.
pause: Пауза
right: Верно
wrong: Неверно
type_answer: Ввести ответ
show_answer: Показать мне ответ
hide_answer: Скрыть ответ
real_wheel: Свой барабан
real_wheel_help: Что выпало на вашем барабане?
corrections: Счёт и ход
amount: Сумма
give_turn: Передать ход
next_round: Следующий раунд
next_puzzle: Следующая загадка
results: Итоги
next_game: Следующая игра
new_game: Новая игра
more: Ещё
close: Закрыть
sound: Звук
click_for_sound: Нажмите, чтобы включить звук
full_screen: Во весь экран
connection_lost: Связь потеряна. Пробуем снова…
not_kept: Этот браузер не может сохранить игру. Не закрывайте страницу, иначе игра пропадёт.
saved_elsewhere: Файл этой игры заняла другая программа, поэтому теперь игра сохраняется в {file}.
rules_given: Указанные вами правила
rules_together: Вместе
ask_kind: Во что играем?
kind_wheel_help: Команды по очереди крутят барабан, называют буквы и отгадывают.
kind_tv_help: Кнопки, барабан и суперигра, как на телевидении.
kind_lesson_help: Разыгрываются все загадки, и каждая команда сохраняет свои очки.
kind_race_help: Все отвечают одновременно, на устройствах или табличках.
kind_together_help: Без команд, очереди и счёта. Просто ищите буквы.
ask_players: Кто играет?
own_names: Каждый за себя
own_names_help: Нажмите «Телефоны», и каждый войдёт под своим именем. Имена можно ввести и здесь.
everyone_together: Все играют вместе.
player_number: Игрок {number}
add_player: Добавить игрока
no_players: Сначала добавьте хотя бы одного игрока.
new_group: Запомнить группу как
new_group_help: Например, 5 «Б»
ask_puzzles: Какие загадки?
puzzles_unplayed: Ещё не сыгранные
puzzles_all: Все
puzzles_some: Выбрать
puzzles_in_game: 'Загадок в этой игре: {number} из {total}.'
some_played: 'Уже сыграно: {number}.'
all_played: Все загадки уже сыграны, поэтому они повторятся.
start_over: Начать сначала
shuffle: Перемешать
list_answers: Показать ответы
clear_puzzles: Снять выбор
no_puzzles: Сначала выберите хотя бы одну загадку.
prizes: Призы
prizes_help: Необязательно. Введите по одному призу в строке, и их можно будет выиграть на барабане.
details: Правила, раунды и время
bonus_not_first: В суперигре играет команда-лидер, поэтому первым раундом суперигра быть не может.
ask_where: Какие экраны будете использовать?
game_is_running: >-
  Эта игра ещё идёт. Завершите её или выберите «Новая игра» в меню «Ещё», а затем снова нажмите
  «Играть».
or_type_address: Или откройте этот адрес и введите код
join: Войти
or_choose_name: Или выберите своё имя.
type_your_name: Сначала введите своё имя.
name_taken: Это имя уже занято. Добавьте первую букву фамилии.
game_is_full: В этой игре больше нет мест.
change_name: Изменить имя
undone: 'Отменено: {what}'
solves_it: '{player} отгадывает загадку.'
not_now: Сейчас этого сделать нельзя.
answer_is_empty: Сначала введите ответ.
accept_answer: Засчитать последний ответ
open_window: Откройте окошко {window}.
this_round: Этот раунд
bad_amount: Введите целое число, например 100.
finish: Завершить
finish_game: Завершить игру
finish_help: Завершить игру сейчас и показать итоги?
wins_a_prize: '{player} выигрывает приз!'
open_letter: Открыть букву
end_race: Завершить раунд
show_to_all: Показать ответ
send_answer: Отправить
who_buzzed: Кто был первым?
who_is_right: Кто ответил верно?
got_it: 'Верных ответов: {number} из {total}'
you_are_right: Верно! Вы получаете {money}.
you_are_wrong: Не совсем. Попробуйте после следующей буквы.
choose_a_letter: Выберите букву.
letter_found:
  few: Есть такая буква! {letter} встречается {count} раза.
  many: Есть такая буква! {letter} встречается {count} раз.
  one: Есть такая буква! {letter} встречается {count} раз.
  other: Есть такая буква! {letter} встречается {count} раз.
letter_missing: Буквы {letter} здесь нет.
well_done: Все молодцы!
play_again: Сыграть ещё
play_with_others: Играть с другими
playing_alone: >-
  В другом окне кто-то играет в одиночку. Чтобы провести игру, нажмите «Играть» в редакторе.
best_score: 'Ваш рекорд: {money}'
new_best_score: 'Новый рекорд: {money}!'
nobody_scored: В этот раз никто ничего не набрал.
many_winners: 'Ничья! Победителей: {number}, у каждого {money}!'
full_results: Все результаты
standings: Турнирная таблица
how_puzzles_went: Как отгадывали загадки
solved_by: Отгадана ({who}), когда было открыто {percent}% букв
some_of_all: '{number} из {total}'
nobody_solved: Не отгадана
was_hard: Трудная
save_results: Сохранить результаты (CSV)
save_hard_set: Создать набор из трудных загадок
hard_title: '{title}: трудные загадки'
hard_set_saved: Трудные загадки сохранены как новый набор в {file}.
play_hard_set: Сыграть трудные загадки
set_not_saved: >-
  Не удалось создать новый набор. Проверьте, что эти загадки ещё есть в наборе и что в его
  папку разрешена запись.
earlier_games: Прошлые игры
game_is_gone: Файл этой игры перемещён или удалён.
column_place: Место
column_name: Имя
column_score: Счёт
