# Translated by a model, and not yet checked by a native speaker.
tied: 'Ничья: лидеры крутят ещё раз.'
starts_round: '{player}, вы начинаете раунд {number}.'
starts_toss_up: Раунд {number} — «Кто быстрее», на кону {money}.
starts_speed_up: Раунд {number} — блиц. {player}, вы крутите один раз за всех.
starts_bonus: '{player}, у вас суперигра! На кону {money}.'
spun: '{player}: на барабане {wedge}.'
spun_labelled: '{player}: на барабане {wedge} — {label}!'
got_token: '{player}, вы получаете жетон.'
no_token_left: В коробке не осталось жетонов.
went_bankrupt: '{player}, вы теряете {money}.'
called:
  one: '{player}: буква {letter} — {count} окошко, {money}.'
  few: '{player}: буква {letter} — {count} окошка, {money}.'
  many: '{player}: буква {letter} — {count} окошек, {money}.'
  other: '{player}: буква {letter} — {count} окошек, {money}.'
called_free:
  one: '{player}: буква {letter} — {count} окошко.'
  few: '{player}: буква {letter} — {count} окошка.'
  many: '{player}: буква {letter} — {count} окошек.'
  other: '{player}: буква {letter} — {count} окошек.'
called_missing: '{player}: буквы {letter} в загадке нет.'
bought:
  one: '{player}: буква {letter} за {price} — {count} окошко.'
  few: '{player}: буква {letter} за {price} — {count} окошка.'
  many: '{player}: буква {letter} за {price} — {count} окошек.'
  other: '{player}: буква {letter} за {price} — {count} окошек.'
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
buzzed: '{player}: есть сигнал!'
stake_set: Каждая согласная приносит {money}, гласные бесплатны.
picked:
  one: '{player}: буквы {letters} — {count} окошко.'
  few: '{player}: буквы {letters} — {count} окошка.'
  many: '{player}: буквы {letters} — {count} окошек.'
  other: '{player}: буквы {letters} — {count} окошек.'
picked_missing: '{player}: буквы {letters} — ни одного окошка.'
wrong: '{player}: {guess}? Это неверно.'
wrong_spoken: '{player}: ответ неверный.'
solved: '{player}: верно, это {answer}! {money} в банк!'
given_up: 'Игроки сдались. Ответ: {answer}.'
unsolved: 'В раунде нет победителя. Ответ: {answer}.'
bank_raised: '{player}, вы получаете {money} от ведущего.'
bank_lowered: '{player}, ведущий снимает с вас {money}.'
handed_over: '{player}, ведущий передаёт ход вам.'
took_back: 'Отменено: {move}'
nothing_to_undo: Отменять нечего.
hint: 'Подсказка: {hint}'
no_hint: У этой загадки нет подсказки.
not_saved: Не удалось сохранить игру в {file}. Игра продолжается, с каждым ходом будет новая попытка.
ask_opening_spin: '{player}, крутите: узнаем, кто начнёт.'
ask_turn: '{player}, ваш ход.'
ask_solve_or_pass: '{player}, назовите ответ или спасуйте.'
ask_consonant: '{player}, на барабане {money}. Назовите согласную.'
ask_any_letter: '{player}, на барабане {money}. Назовите букву.'
ask_token: '{player}, сдадите жетон, чтобы сохранить ход?'
ask_spin: '{player}, крутите снова.'
ask_buzz: Знаете ответ — жмите! На кону {money}.
ask_final_spin: '{player}, крутите барабан для блица.'
ask_letter: '{player}, назовите одну букву. Согласная приносит {money}.'
ask_pick: '{player}, выберите {letters}.'
ask_answer: '{player}, ваш ответ?'
ask_vowel: Какую гласную за {price}?
ask_solution: '{player}, ваш ответ:'
ask_ready: Кто быстрее! Пальцы на кнопки.
ask_give_up: Сдаться в этом раунде и показать ответ?
ask_quit: Игра не сохранена. Выйти и потерять её?
spin_first: 'Сначала крутите барабан: нажмите {key}.'
buy_first: 'Гласную нужно купить: сначала нажмите {key}.'
kind_toss_up: Кто быстрее
kind_speed_up: Блиц
kind_bonus: Суперигра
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
nothing_left: 'Не осталось ни согласных, ни гласных: назовите ответ!'
called_so_far: 'Названы: {letters}.'
called_nothing: Названных букв пока нет.
holdings: '{player}: {money} за раунд, {bank} в банке'
holdings_with_tokens:
  one: '{player}: {money} за раунд, {bank} в банке, {count} жетон'
  few: '{player}: {money} за раунд, {bank} в банке, {count} жетона'
  many: '{player}: {money} за раунд, {bank} в банке, {count} жетонов'
  other: '{player}: {money} за раунд, {bank} в банке, {count} жетонов'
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
to_carry_on: 'Чтобы продолжить: {command}'
unfinished_game: "У вас есть незаконченная игра. Чтобы продолжить её, выйдите и запустите: {command}"
seed: "Чтобы повторить те же вращения: --seed {seed}."
refused_no_move: 'такого хода нет; возможные ходы: {moves}'
refused_no_wedge: 'укажите, что выпало, например: spin 300 или spin bankrupt'
refused_no_letter: нужна одна из букв {letters}
refused_no_solution: после solve нужен весь ответ, буквами и знаками препинания
refused_no_number: 'для этого хода нужны числа, например: {example}'
refused_stands_alone: '{move} пишется отдельной строкой'
refused_game_over: игра окончена
refused_not_now: 'сейчас нельзя {move}; возможные ходы: {moves}'
refused_not_on_wheel: в этом раунде на барабане нет сектора {wedge}
refused_no_money: гласная стоит {price}, а у вас, {player}, в этом раунде {money}
refused_not_a_vowel: 'покупают только гласные: {vowels}'
refused_no_buying: 'в этой игре гласные не покупают: крутите барабан и называйте'
refused_one_letter: 'в этой игре за ход даётся одна буква: назовите ответ или спасуйте'
refused_not_hidden: в окошке {window} нет скрытой буквы
refused_no_seat: номера мест — от 1 до {seats}
refused_locked_out: '{player}, вы уже отвечали в этом раунде'
refused_wrong_pick: выберите {letters}, без повторов и уже названных букв
refused_below_zero: счёт не может быть меньше нуля, а у вас, {player}, в банке {money}
refused_wheel_decides: 'введите просто spin: барабан сам решит, что выпадет'
refused_host_only: '{move} доступно только ведущему'
refused_not_yours: это не ваш ход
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
plain_toss_up: 'Enter открывает следующее окошко. Чтобы ответить, введите: {buzzers}.'
plain_last_chance: 'Enter завершает раунд. Чтобы ответить, введите: {buzzers}.'
plain_seconds:
  one: У вас {count} секунда.
  few: У вас {count} секунды.
  many: У вас {count} секунд.
  other: У вас {count} секунд.
plain_refused: 'Так нельзя: {reason}. Вы ничего не теряете.'
word_for_call: БУКВА
word_for_buy: ГЛАСНАЯ
word_for_solve: ОТВЕТ
word_for_buzz: МЕСТО
word_for_pick: БУКВЫ
help_spin: крутить барабан
help_call: назвать букву после вращения или в блице
help_buy: купить гласную из выигрыша этого раунда
help_solve: назвать ответ; регистр и знаки препинания не важны
help_token: сдать жетон, если вы потеряли ход
help_buzz: подать сигнал в раунде «Кто быстрее»; достаточно номера места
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
