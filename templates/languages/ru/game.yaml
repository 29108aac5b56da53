# Translated by a model, and not yet checked by a native speaker.
tied: 'Ничья: игроки с равной суммой крутят ещё раз.'
starts_round: '{player}, вы начинаете раунд {number}.'
starts_toss_up: Раунд {number} — «Кто быстрее», на кону {money}.
starts_speed_up: Раунд {number} — блиц. {player}, вы крутите один раз за всех.
starts_bonus: '{player}, у вас суперигра! На кону {money}.'
starts_race: 'Раунд {number} — гонка: {money} за каждую скрытую букву.'
spun: '{player}: на барабане {wedge}.'
spun_labelled: '{player}: на барабане {wedge} — {label}!'
got_token: '{player}, вы получаете жетон.'
no_token_left: Жетонов не осталось.
went_bankrupt: '{player}, вы теряете {money}.'
called:
  few: '{player}: буква {letter} встречается {count} раза, это {money}.'
  many: '{player}: буква {letter} встречается {count} раз, это {money}.'
  one: '{player}: буква {letter} встречается {count} раз, это {money}.'
  other: '{player}: буква {letter} встречается {count} раз, это {money}.'
called_free:
  few: '{player}: буква {letter} встречается {count} раза.'
  many: '{player}: буква {letter} встречается {count} раз.'
  one: '{player}: буква {letter} встречается {count} раз.'
  other: '{player}: буква {letter} встречается {count} раз.'
called_missing: '{player}: буквы {letter} в загадке нет.'
bought:
  few: '{player} покупает {letter} за {price}: встречается {count} раза.'
  many: '{player} покупает {letter} за {price}: встречается {count} раз.'
  one: '{player} покупает {letter} за {price}: встречается {count} раз.'
  other: '{player} покупает {letter} за {price}: встречается {count} раз.'
bought_missing: '{player}: буква {letter} за {price} — такой буквы нет.'
repeated: Букву {letter} уже называли. {player}, вы теряете ход.
repeated_and_paid: Букву {letter} уже называли. {player}, вы теряете ход и {price}.
unbought_vowel: '{letter} — гласная, и она не куплена. {player}, вы теряете ход.'
used_token: '{player}, вы сдаёте жетон.'
used_token_and_saved: '{player}, вы сдаёте жетон и возвращаете себе {money}.'
kept_token: '{player}, жетон остаётся у вас.'
passed: '{player}: пас.'
timed_out: '{player}: время вышло.'
revealed: Открывается окошко {window}.
letter_appears: Открывается буква.
buzzed: '{player}: есть сигнал!'
stake_set: Каждая согласная приносит {money}, гласные бесплатны.
picked:
  few: '{player} выбирает {letters}: открыты {count} буквы.'
  many: '{player} выбирает {letters}: открыто {count} букв.'
  one: '{player} выбирает {letters}: открыта {count} буква.'
  other: '{player} выбирает {letters}: открыто {count} букв.'
picked_missing: '{player} выбирает {letters}: таких букв в загадке нет.'
wrong: '{player}: {guess}? Это неверно.'
wrong_spoken: '{player}: ответ неверный.'
solved: '{player}: верно, это {answer}! {money} в банк!'
given_up: 'Никто не отгадал. Ответ: {answer}.'
unsolved: 'В раунде нет победителя. Ответ: {answer}.'
bank_raised: '{player}, вы получаете {money} от ведущего.'
bank_lowered: '{player}, ведущий снимает с вас {money}.'
handed_over: '{player}, ведущий передаёт ход вам.'
round_raised: '{player}, ведущий добавляет {money} к вашему счёту за раунд.'
round_lowered: '{player}, ведущий снимает {money} с вашего счёта за раунд.'
won_prize: '{player} выигрывает приз: {prize}!'
no_prize_left: Призов не осталось.
all_banked: Все сохраняют заработанное в этом раунде.
guessed_right: '{player}, верно! Вы получаете {money}.'
guessed_wrong: '{player}: нет, это неверно.'
race_ended:
  few: 'Ответ: {answer}. Отгадали: {count}, быстрее всех — {player}.'
  many: 'Ответ: {answer}. Отгадали: {count}, быстрее всех — {player}.'
  one: 'Ответ: {answer}. Отгадали: {count}, быстрее всех — {player}.'
  other: 'Ответ: {answer}. Отгадали: {count}, быстрее всех — {player}.'
finished: Ведущий завершает игру.
took_back: 'Отменено: {move}'
nothing_to_undo: Отменять нечего.
hint: 'Подсказка: {hint}'
no_hint: У этой загадки нет подсказки.
not_saved: >-
  Не удалось сохранить игру в {file}. Можно играть дальше: Spinsheet будет пробовать снова
  после каждого хода.
ask_opening_spin: '{player}, крутите: узнаем, кто начнёт.'
ask_turn: '{player}, ваш ход.'
ask_solve_or_pass: '{player}, назовите ответ или спасуйте.'
ask_consonant: '{player}, на барабане {money}. Назовите согласную.'
ask_any_letter: '{player}, на барабане {money}. Назовите букву.'
ask_token: '{player}, сдадите жетон, чтобы сохранить ход?'
ask_spin: '{player}, крутите снова.'
ask_buzz: Знаете ответ — жмите! На кону {money}.
ask_race: Отвечать могут все. Сейчас верный ответ приносит {money}.
ask_final_spin: '{player}, крутите барабан для блица.'
ask_letter: '{player}, назовите одну букву. Согласная приносит {money}.'
ask_pick: '{player}, выберите {letters}.'
ask_answer: '{player}, ваш ответ?'
ask_vowel: Какую гласную за {price}?
ask_solution: '{player}, ваш ответ:'
ask_ready: Кто быстрее! Пальцы на кнопки.
ask_ready_race: Гонка! Все отвечают одновременно.
ask_wait_for_letter: Дождитесь следующей буквы.
ask_give_up: Сдаться в этом раунде и показать ответ?
ask_quit: Игру не удалось сохранить. Всё равно выйти?
spin_first: 'Сначала крутите барабан: нажмите {key}.'
buy_first: 'Гласную нужно купить: сначала нажмите {key}.'
kind_toss_up: Кто быстрее
kind_speed_up: Блиц
kind_bonus: Суперигра
kind_race: Гонка
prizes_won:
  few: 'Призы: {prizes}'
  many: 'Призы: {prizes}'
  one: 'Приз: {prizes}'
  other: 'Призы: {prizes}'
round_of: Раунд {number} из {rounds}
puzzle_number: Загадка {number}
prize: 'Приз: {money}'
points:
  one: '{count} очко'
  few: '{count} очка'
  many: '{count} очков'
  other: '{count} очков'
consonants:
  one: '{count} согласную'
  few: '{count} согласные'
  many: '{count} согласных'
  other: '{count} согласных'
vowels:
  one: '{count} гласную'
  few: '{count} гласные'
  many: '{count} гласных'
  other: '{count} гласных'
and: '{first} и {last}'
no_vowel_left: Гласных не осталось.
no_consonant_left: Согласных не осталось.
nothing_left: 'Букв не осталось: назовите ответ!'
called_so_far: 'Названы: {letters}.'
called_nothing: Названных букв пока нет.
holdings: '{player}: {money} за раунд, {bank} в банке'
holdings_with_tokens:
  one: '{player}: {money} за раунд, {bank} в банке, {count} жетон'
  few: '{player}: {money} за раунд, {bank} в банке, {count} жетона'
  many: '{player}: {money} за раунд, {bank} в банке, {count} жетонов'
  other: '{player}: {money} за раунд, {bank} в банке, {count} жетонов'
has_won: '{player} выигрывает: {prizes}.'
round_over: Раунд окончен.
not_over: Раунд {number} не окончен.
game_over: Игра окончена.
winner: 'Победитель — {who}! Выигрыш: {money}.'
winners: 'Победу делят {who}: у каждого {money}.'
summary_solved:
  one: 'Загадка {number}, {answer}: {count} ход, открыто {percent}%, отгадана ({player})'
  few: 'Загадка {number}, {answer}: {count} хода, открыто {percent}%, отгадана ({player})'
  many: 'Загадка {number}, {answer}: {count} ходов, открыто {percent}%, отгадана ({player})'
  other: 'Загадка {number}, {answer}: {count} ходов, открыто {percent}%, отгадана ({player})'
summary_unsolved:
  one: 'Загадка {number}, {answer}: {count} ход, открыто {percent}%, не отгадана'
  few: 'Загадка {number}, {answer}: {count} хода, открыто {percent}%, не отгадана'
  many: 'Загадка {number}, {answer}: {count} ходов, открыто {percent}%, не отгадана'
  other: 'Загадка {number}, {answer}: {count} ходов, открыто {percent}%, не отгадана'
summary_race:
  few: >-
    Загадка {number}, {answer}: {count} верных ответа, быстрее всех — {player} (открыто {percent}%)
  many: >-
    Загадка {number}, {answer}: {count} верных ответов, быстрее всех — {player} (открыто {percent}%)
  one: >-
    Загадка {number}, {answer}: {count} верный ответ, быстрее всех — {player} (открыто {percent}%)
  other: >-
    Загадка {number}, {answer}: {count} верных ответов, быстрее всех — {player} (открыто {percent}%)
summary_race_unsolved: 'Загадка {number}, {answer}: открыто {percent}%, не отгадана'
summary_difficulty: 'Сложность: {difficulty} из 100.'
summary_usual:
  few: 'Ожидалось: {count} хода, открыто {percent}%.'
  many: 'Ожидалось: {count} ходов, открыто {percent}%.'
  one: 'Ожидалось: {count} ход, открыто {percent}%.'
  other: 'Ожидалось: {count} ходов, открыто {percent}%.'
to_play_next_sheet: 'Чтобы сыграть следующую карту: {command}'
to_carry_on: 'Чтобы продолжить: {command}'
unfinished_game: >-
  У вас есть незаконченная игра. Чтобы продолжить её, выйдите и запустите: {command}
seed: Чтобы на барабане выпало то же, добавьте --seed {seed}.
refused_no_move: 'такого хода нет; возможные ходы: {moves}'
refused_no_wedge: 'укажите, что выпало, например: spin 300 или spin bankrupt'
refused_no_letter: нужна одна из букв {letters}
refused_no_solution: после слова solve введите весь ответ
refused_no_guess: введите весь ответ
refused_no_number: 'для этого хода нужно число, например: {example}'
refused_stands_alone: после {move} ничего не пишите
refused_game_over: игра окончена
refused_not_now: 'сейчас нельзя {move}; возможные ходы: {moves}'
refused_not_on_wheel: в этом раунде на барабане нет сектора {wedge}
refused_no_money: гласная стоит {price}, а у вас, {player}, в этом раунде {money}
refused_not_a_vowel: 'покупают только гласные: {vowels}'
refused_no_buying: 'в этой игре гласные не покупают: крутите барабан и называйте гласную'
refused_one_letter: 'в этой игре за ход даётся одна буква: назовите ответ или спасуйте'
refused_not_hidden: в клетке {window} нет скрытой буквы
refused_no_seat: номера игроков — от 1 до {seats}
refused_locked_out: '{player}, вы уже отвечали в этом раунде'
refused_wrong_pick: выберите {letters}, без повторов и уже названных букв
refused_below_zero: счёт не может быть меньше нуля, а у вас, {player}, в банке {money}
refused_round_below_zero: счёт не может быть меньше нуля, а у вас, {player}, за раунд {money}
refused_already_right: '{player}, вы уже ответили верно'
refused_wait_for_letter: '{player}, новая попытка — только после следующей буквы'
refused_wheel_decides: 'введите просто spin: барабан сам решит, что выпадет'
refused_host_only: '{move} доступно только ведущему'
refused_not_yours: этот ход вам недоступен
refused_wait: подождите, пока игра продолжится
refused_too_late: игра уже ушла вперёд
letters_left: Остались
letters_called: Названы
column_round: Раунд
column_bank: Банк
column_tokens: Жетоны
key_space: Пробел
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Буква
key_yes: Д
to_spin: крутить
to_buy: гласная
to_buy_it: купить
to_call: назвать
to_solve: ответить
to_say_it: готово
to_token: сдать жетон
to_pass: пас
to_give_up: сдаться
to_buzz: сигнал
to_guess: отгадать
to_pick: выбрать
to_hint: подсказка
to_hurry: быстрее
to_start: начать
to_go_on: дальше
to_back: назад
to_undo: отменить
to_quit: выйти
plain_welcome: Вводите по одному ходу в строке или help.
plain_heading: 'Раунд {number} из {rounds}, загадка {puzzle}: {category}'
plain_type: 'Введите: {moves}.'
plain_toss_up: 'Enter открывает следующую букву. Чтобы ответить, введите: {buzzers}.'
plain_last_chance: 'Enter завершает раунд. Чтобы ответить, введите: {buzzers}.'
plain_race: Enter открывает следующую букву.
plain_race_ends: Enter завершает гонку.
plain_race_guess: 'Чтобы ответить, введите свой номер: {players}.'
plain_race_secret: Введите ответ, пока другие не смотрят, и нажмите Enter.
plain_seconds:
  one: У вас {count} секунда.
  few: У вас {count} секунды.
  many: У вас {count} секунд.
  other: У вас {count} секунд.
plain_refused: 'Так нельзя: {reason}. Вы ничего не теряете.'
word_for_call: БУКВА
word_for_buy: ГЛАСНАЯ
word_for_solve: ОТВЕТ
word_for_buzz: НОМЕР
word_for_guess: НОМЕР ОТВЕТ
word_for_pick: БУКВЫ
help_spin: крутить барабан
help_call: назвать букву после вращения или в блице
help_buy: купить гласную из выигрыша этого раунда
help_solve: назвать ответ; регистр и знаки препинания не важны
help_token: сдать жетон, если вы потеряли ход
help_buzz: подать сигнал в раунде «Кто быстрее»; достаточно вашего номера
help_guess: ответить в гонке; введите только свой номер, чтобы ответа не было видно
help_close: завершить гонку и увидеть ответ
help_pick: выбрать буквы в суперигре
help_pass: передать ход или оставить жетон себе
help_give_up: завершить раунд и увидеть ответ; никто ничего не получает
help_hint: показать подсказку
help_undo: отменить последний ход
help_quit: выйти из игры
host_heading: 'Загадка {number}: {category}   (карта {sheet}, {code})'
host_help: Введите буквы или ответ; либо right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Открыты с самого начала: {windows}.'
host_found:
  one: '{letter}: {count} раз, окошко {windows}.'
  few: '{letter}: {count} раза, окошки {windows}.'
  many: '{letter}: {count} раз, окошки {windows}.'
  other: '{letter}: {count} раз, окошки {windows}.'
host_missing: '{letter}: нет.'
host_repeated: Букву {letter} уже называли.
host_no_letter: Нужна одна из букв {letters}.
host_took_back: 'Отменено: {move}.'
host_right: Верно! {answer}
host_wrong: Неверно.
host_it_was: 'Ответ: {answer}'
host_go_on: Нажмите Enter, чтобы продолжить.
host_last_puzzle: Это была последняя загадка.
