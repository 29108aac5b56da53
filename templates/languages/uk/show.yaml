# Translated by a model, and not yet checked by a native speaker.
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
no_such_puzzle: У цьому наборі загадки від {first} до {last}.
played: уже грали
clock: Грати на час
unfinished: 'Є незакінчена гра: {who}, раунд {number} з {rounds}.'
carry_on: Продовжити
no_set: Не вдається прочитати загадки. Відкрийте їх у редакторі, щоб дізнатися причину.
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
no_phone_yet: Жоден телефон не під’єднався. Телефони мають бути в тій самій мережі Wi-Fi, що й комп’ютер; їм може заважати брандмауер або шкільна мережа. Спробуйте точку доступу на телефоні або грайте без телефонів.
scan_to_join: Скануйте, щоб приєднатися
let_phones_join: Під’єднати телефони
phones_off: Від’єднати телефони
desk_on_phone: Керувати грою з мого телефона
keep_code_secret: Цей код відкриває відповіді. Не показуйте його гравцям.
your_name: Ваше ім’я
choose_team: Виберіть команду.
change_team: Змінити команду
cannot_join: Щоб приєднатися, попросіть ведучого показати код.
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
not_kept: Цей браузер не може зберегти гру. Не закривайте сторінку.
