# Translated by a model, and not yet checked by a native speaker.
tied: 'Нічия: гравці з однаковою сумою крутять ще раз.'
starts_round: '{player}: ви починаєте раунд {number}.'
starts_toss_up: Раунд {number} — «Хто швидше», на кону {money}.
starts_speed_up: 'Раунд {number} — бліц. {player}: ви крутите один раз за всіх.'
starts_bonus: '{player}: у вас супергра! На кону {money}.'
starts_race: 'Раунд {number} — перегони: {money} за кожну приховану літеру.'
spun: '{player}: на колесі {wedge}.'
spun_labelled: '{player}: на колесі {wedge} — {label}!'
got_token: '{player}: ви отримуєте жетон.'
no_token_left: Жетонів не лишилося.
went_bankrupt: '{player}: ви втрачаєте {money}.'
called:
  few: '{player}: літера {letter} трапляється {count} рази, це {money}.'
  many: '{player}: літера {letter} трапляється {count} разів, це {money}.'
  one: '{player}: літера {letter} трапляється {count} раз, це {money}.'
  other: '{player}: літера {letter} трапляється {count} разів, це {money}.'
called_free:
  few: '{player}: літера {letter} трапляється {count} рази.'
  many: '{player}: літера {letter} трапляється {count} разів.'
  one: '{player}: літера {letter} трапляється {count} раз.'
  other: '{player}: літера {letter} трапляється {count} разів.'
called_missing: '{player}: літери {letter} в загадці немає.'
bought:
  few: '{player} купує {letter} за {price}: трапляється {count} рази.'
  many: '{player} купує {letter} за {price}: трапляється {count} разів.'
  one: '{player} купує {letter} за {price}: трапляється {count} раз.'
  other: '{player} купує {letter} за {price}: трапляється {count} разів.'
bought_missing: '{player}: літера {letter} за {price} — такої літери немає.'
repeated: '{player}: літеру {letter} вже називали, ви втрачаєте хід.'
repeated_and_paid: '{player}: літеру {letter} вже називали, ви втрачаєте хід і {price}.'
unbought_vowel: '{player}: {letter} — голосна, і її не куплено. Ви втрачаєте хід.'
used_token: '{player}: ви здаєте жетон.'
used_token_and_saved: '{player}: ви здаєте жетон і повертаєте собі {money}.'
kept_token: '{player}: жетон лишається у вас.'
passed: '{player}: пас.'
timed_out: '{player}: час вийшов.'
revealed: Відкривається віконце {window}.
letter_appears: Відкривається літера.
buzzed: '{player}: є сигнал!'
stake_set: Кожна приголосна приносить {money}, голосні безкоштовні.
picked:
  few: '{player} вибирає {letters}: відкрито {count} літери.'
  many: '{player} вибирає {letters}: відкрито {count} літер.'
  one: '{player} вибирає {letters}: відкрито {count} літеру.'
  other: '{player} вибирає {letters}: відкрито {count} літер.'
picked_missing: '{player} вибирає {letters}: таких літер у загадці немає.'
wrong: '{player}: {guess}? Це неправильно.'
wrong_spoken: '{player}: відповідь неправильна.'
solved: '{player}: так, це {answer}! {money} у банк!'
given_up: 'Ніхто не відгадав. Відповідь: {answer}.'
unsolved: 'У раунді немає переможця. Відповідь: {answer}.'
bank_raised: '{player}: ви отримуєте {money} від ведучого.'
bank_lowered: '{player}: ведучий забирає у вас {money}.'
handed_over: '{player}: ведучий передає хід вам.'
round_raised: '{player}: ведучий додає {money} до вашого рахунку за раунд.'
round_lowered: '{player}: ведучий знімає {money} з вашого рахунку за раунд.'
won_prize: '{player} виграє приз: {prize}!'
no_prize_left: Призів не лишилося.
all_banked: Усі зберігають зароблене в цьому раунді.
guessed_right: '{player}: правильно! Ви отримуєте {money}.'
guessed_wrong: '{player}: ні, це неправильно.'
race_ended:
  few: 'Відповідь: {answer}. Відгадали: {count}, найшвидше — {player}.'
  many: 'Відповідь: {answer}. Відгадали: {count}, найшвидше — {player}.'
  one: 'Відповідь: {answer}. Відгадали: {count}, найшвидше — {player}.'
  other: 'Відповідь: {answer}. Відгадали: {count}, найшвидше — {player}.'
finished: Ведучий завершує гру.
took_back: 'Скасовано: {move}'
nothing_to_undo: Немає чого скасовувати.
hint: 'Підказка: {hint}'
no_hint: Ця загадка не має підказки.
not_saved: >-
  Не вдалося зберегти гру в {file}. Можна грати далі: Spinsheet пробуватиме знову після кожного
  ходу.
ask_opening_spin: '{player}: крутіть, щоб визначити, хто почне.'
ask_turn: '{player}: ваш хід.'
ask_solve_or_pass: '{player}: назвіть відповідь або спасуйте.'
ask_consonant: '{player}: на колесі {money}. Назвіть приголосну.'
ask_any_letter: '{player}: на колесі {money}. Назвіть літеру.'
ask_token: '{player}: здасте жетон, щоб зберегти хід?'
ask_spin: '{player}: крутіть знову.'
ask_buzz: Знаєте відповідь — тисніть! На кону {money}.
ask_race: Відповідати можуть усі. Зараз правильна відповідь дає {money}.
ask_final_spin: '{player}: крутіть колесо для бліцу.'
ask_letter: '{player}: назвіть одну літеру. Приголосна приносить {money}.'
ask_pick: '{player}: виберіть {letters}.'
ask_answer: '{player}: ваша відповідь?'
ask_vowel: Яку голосну за {price}?
ask_solution: '{player} — відповідь:'
ask_ready: Хто швидше! Пальці на кнопки.
ask_ready_race: Перегони! Усі відповідають одночасно.
ask_wait_for_letter: Зачекайте на наступну літеру.
ask_give_up: Здатися в цьому раунді й показати відповідь?
ask_quit: Гру не вдалося зберегти. Усе одно вийти?
spin_first: 'Спершу крутіть колесо: натисніть {key}.'
buy_first: 'Голосну треба купити: спершу натисніть {key}.'
kind_toss_up: Хто швидше
kind_speed_up: Бліц
kind_bonus: Супергра
kind_race: Перегони
prizes_won:
  few: 'Призи: {prizes}'
  many: 'Призи: {prizes}'
  one: 'Приз: {prizes}'
  other: 'Призи: {prizes}'
round_of: Раунд {number} з {rounds}
puzzle_number: Загадка {number}
prize: 'Приз: {money}'
points:
  one: '{count} бал'
  few: '{count} бали'
  many: '{count} балів'
  other: '{count} балів'
consonants:
  one: '{count} приголосну'
  few: '{count} приголосні'
  many: '{count} приголосних'
  other: '{count} приголосних'
vowels:
  one: '{count} голосну'
  few: '{count} голосні'
  many: '{count} голосних'
  other: '{count} голосних'
and: '{first} і {last}'
no_vowel_left: Голосних не лишилося.
no_consonant_left: Приголосних не лишилося.
nothing_left: 'Літер не лишилося: назвіть відповідь!'
called_so_far: 'Названо: {letters}.'
called_nothing: 'Названо: поки нічого.'
holdings: '{player}: {money} за раунд, {bank} у банку'
holdings_with_tokens:
  one: '{player}: {money} за раунд, {bank} у банку, {count} жетон'
  few: '{player}: {money} за раунд, {bank} у банку, {count} жетони'
  many: '{player}: {money} за раунд, {bank} у банку, {count} жетонів'
  other: '{player}: {money} за раунд, {bank} у банку, {count} жетонів'
has_won: '{player} виграє: {prizes}.'
round_over: Раунд закінчено.
not_over: Раунд {number} не закінчено.
game_over: Гру закінчено.
winner: 'Переможець — {who}! Виграш: {money}.'
winners: 'Перемогу ділять {who}: у кожного {money}.'
summary_solved:
  one: 'Загадка {number}, {answer}: {count} хід, відкрито {percent}%, відгадано ({player})'
  few: 'Загадка {number}, {answer}: {count} ходи, відкрито {percent}%, відгадано ({player})'
  many: 'Загадка {number}, {answer}: {count} ходів, відкрито {percent}%, відгадано ({player})'
  other: 'Загадка {number}, {answer}: {count} ходів, відкрито {percent}%, відгадано ({player})'
summary_unsolved:
  one: 'Загадка {number}, {answer}: {count} хід, відкрито {percent}%, не відгадано'
  few: 'Загадка {number}, {answer}: {count} ходи, відкрито {percent}%, не відгадано'
  many: 'Загадка {number}, {answer}: {count} ходів, відкрито {percent}%, не відгадано'
  other: 'Загадка {number}, {answer}: {count} ходів, відкрито {percent}%, не відгадано'
summary_race:
  few: >-
    Загадка {number}, {answer}: {count} правильні відповіді, найшвидше — {player} (відкрито
    {percent}%)
  many: >-
    Загадка {number}, {answer}: {count} правильних відповідей, найшвидше — {player} (відкрито
    {percent}%)
  one: >-
    Загадка {number}, {answer}: {count} правильна відповідь, найшвидше — {player} (відкрито
    {percent}%)
  other: >-
    Загадка {number}, {answer}: {count} правильних відповідей, найшвидше — {player} (відкрито
    {percent}%)
summary_race_unsolved: 'Загадка {number}, {answer}: відкрито {percent}%, не відгадано'
summary_difficulty: 'Складність: {difficulty} зі 100.'
summary_usual:
  few: 'Очікувалося: {count} ходи, відкрито {percent}%.'
  many: 'Очікувалося: {count} ходів, відкрито {percent}%.'
  one: 'Очікувалося: {count} хід, відкрито {percent}%.'
  other: 'Очікувалося: {count} ходів, відкрито {percent}%.'
to_play_next_sheet: 'Щоб зіграти наступну картку: {command}'
to_carry_on: 'Щоб продовжити: {command}'
unfinished_game: 'У вас є незавершена гра. Щоб продовжити її, вийдіть і запустіть: {command}'
seed: Щоб на колесі випало те саме, додайте --seed {seed}.
refused_no_move: 'такого ходу немає; можливі ходи: {moves}'
refused_no_wedge: 'укажіть, що випало, наприклад: spin 300 або spin bankrupt'
refused_no_letter: потрібна одна з літер {letters}
refused_no_solution: після слова solve введіть усю відповідь
refused_no_guess: введіть усю відповідь
refused_no_number: 'для цього ходу потрібне число, наприклад: {example}'
refused_stands_alone: після {move} нічого не пишіть
refused_game_over: гру закінчено
refused_not_now: 'зараз не можна {move}; можливі ходи: {moves}'
refused_not_on_wheel: у цьому раунді на колесі немає сектора {wedge}
refused_no_money: '{player}: голосна коштує {price}, а у вас у цьому раунді {money}'
refused_not_a_vowel: 'купують лише голосні: {vowels}'
refused_no_buying: 'у цій грі голосних не купують: крутіть колесо й називайте голосну'
refused_one_letter: 'у цій грі лише одна літера за хід: назвіть відповідь або спасуйте'
refused_not_hidden: у клітинці {window} немає прихованої літери
refused_no_seat: гравці мають номери від 1 до {seats}
refused_locked_out: '{player}: ви вже відповідали в цьому раунді'
refused_wrong_pick: виберіть {letters}, без повторів і вже названих літер
refused_below_zero: '{player}: у банку лише {money}, а менше нуля бути не може'
refused_round_below_zero: '{player}: за раунд у вас {money}, а менше нуля бути не може'
refused_already_right: '{player}: ви вже відповіли правильно'
refused_wait_for_letter: '{player}: нова спроба — лише після наступної літери'
refused_wheel_decides: 'введіть просто spin: колесо саме вирішить, що випаде'
refused_host_only: '{move} доступно лише ведучому'
refused_not_yours: цей хід вам недоступний
refused_wait: зачекайте, доки гра продовжиться
refused_too_late: гра вже пішла далі
letters_left: Лишилися
letters_called: Названі
column_round: Раунд
column_bank: Банк
column_tokens: Жетони
key_space: Пробіл
key_enter: Enter
key_escape: Esc
key_backspace: Backspace
key_letter: Літера
key_yes: Т
to_spin: крутити
to_buy: голосна
to_buy_it: купити
to_call: назвати
to_solve: відповісти
to_say_it: готово
to_token: здати жетон
to_pass: пас
to_give_up: здатися
to_buzz: сигнал
to_guess: відгадати
to_pick: вибрати
to_hint: підказка
to_hurry: швидше
to_start: почати
to_go_on: далі
to_back: назад
to_undo: скасувати
to_quit: вийти
plain_welcome: Вводьте по одному ходу в рядку або help.
plain_heading: 'Раунд {number} з {rounds}, загадка {puzzle}: {category}'
plain_type: 'Введіть: {moves}.'
plain_toss_up: 'Enter відкриває наступну літеру. Щоб відповісти, введіть: {buzzers}.'
plain_last_chance: 'Enter завершує раунд. Щоб відповісти, введіть: {buzzers}.'
plain_race: Enter відкриває наступну літеру.
plain_race_ends: Enter завершує перегони.
plain_race_guess: 'Щоб відповісти, введіть свій номер: {players}.'
plain_race_secret: Введіть відповідь, поки інші не дивляться, і натисніть Enter.
plain_seconds:
  one: У вас {count} секунда.
  few: У вас {count} секунди.
  many: У вас {count} секунд.
  other: У вас {count} секунд.
plain_refused: 'Так не можна: {reason}. Ви нічого не втрачаєте.'
word_for_call: ЛІТЕРА
word_for_buy: ГОЛОСНА
word_for_solve: ВІДПОВІДЬ
word_for_buzz: НОМЕР
word_for_guess: НОМЕР ВІДПОВІДЬ
word_for_pick: ЛІТЕРИ
help_spin: крутити колесо
help_call: назвати літеру після обертання або в бліці
help_buy: купити голосну з виграшу цього раунду
help_solve: назвати відповідь; регістр і розділові знаки не важливі
help_token: здати жетон, якщо ви втратили хід
help_buzz: подати сигнал у раунді «Хто швидше»; досить вашого номера
help_guess: відповісти в перегонах; введіть лише свій номер, щоб відповіді не було видно
help_close: завершити перегони й побачити відповідь
help_pick: вибрати літери в супергрі
help_pass: передати хід або лишити жетон собі
help_give_up: завершити раунд і побачити відповідь; ніхто нічого не отримує
help_hint: показати підказку
help_undo: скасувати останній хід
help_quit: вийти з гри
host_heading: 'Загадка {number}: {category}   (картка {sheet}, {code})'
host_help: Літери чи відповідь; або right, undo, hint, window, give-up, next, quit.
host_open_from_start: 'Відкриті від початку: {windows}.'
host_found:
  one: '{letter}: {count} раз, віконце {windows}.'
  few: '{letter}: {count} рази, віконця {windows}.'
  many: '{letter}: {count} разів, віконця {windows}.'
  other: '{letter}: {count} разів, віконця {windows}.'
host_missing: '{letter}: немає.'
host_repeated: Літеру {letter} вже називали.
host_no_letter: Потрібна одна з літер {letters}.
host_took_back: 'Скасовано: {move}.'
host_right: Правильно! {answer}
host_wrong: Неправильно.
host_it_was: 'Відповідь: {answer}'
host_go_on: Натисніть Enter, щоб продовжити.
host_last_puzzle: Це була остання загадка.
