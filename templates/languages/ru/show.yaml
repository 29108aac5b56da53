# Translated by a model, and not yet checked by a native speaker.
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
no_such_puzzle: В этом наборе загадки с {first} по {last}.
played: уже играли
clock: Играть на время
unfinished: 'Есть неоконченная игра: {who}, раунд {number} из {rounds}.'
carry_on: Продолжить
no_set: Не удаётся прочитать загадки. Откройте их в редакторе, чтобы узнать причину.
one_screen: Один экран
one_screen_help: Табло и несколько кнопок. Ответ остаётся скрытым.
two_windows: Два окна
two_windows_help: Перетащите табло на проектор, а этот пульт оставьте себе.
window_blocked: Браузер заблокировал окно табло. Разрешите здесь всплывающие окна и попробуйте снова.
desk: Пульт ведущего
booklet: Проверять буквы
booklet_help: Для картонной рамки, вместо буклета.
phones: Телефоны
phones_help: Команды подают сигнал, крутят и называют буквы с телефонов.
phones_need_install: Чтобы играть с телефонами, установите Spinsheet на этот компьютер.
phones_failed: Этот компьютер не в сети, доступной телефонам. Играть можно и без них.
no_phone_yet: Ни один телефон не подключился. Телефоны должны быть в той же сети Wi-Fi, что и компьютер; им может мешать брандмауэр или школьная сеть. Попробуйте точку доступа на телефоне или играйте без телефонов.
scan_to_join: Сканируйте, чтобы войти
let_phones_join: Подключить телефоны
phones_off: Отключить телефоны
desk_on_phone: Управлять игрой с моего телефона
keep_code_secret: Этот код открывает ответы. Не показывайте его игрокам.
your_name: Ваше имя
choose_team: Выберите команду.
change_team: Сменить команду
cannot_join: Чтобы войти, попросите ведущего показать код.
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
not_kept: Этот браузер не может сохранить игру. Не закрывайте страницу.
