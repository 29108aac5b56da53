# Translated by a model, and not yet checked by a native speaker.
tied: 'Нічия: лідери крутять ще раз.'
starts_round: '{player}: ви починаєте раунд {number}.'
starts_toss_up: Раунд {number} — «Хто швидше», на кону {money}.
starts_speed_up: 'Раунд {number} — бліц. {player}: ви крутите один раз за всіх.'
starts_bonus: '{player}: у вас супергра! На кону {money}.'
spun: '{player}: на колесі {wedge}.'
spun_labelled: '{player}: на колесі {wedge} — {label}!'
got_token: '{player}: ви отримуєте жетон.'
no_token_left: У коробці не лишилося жетонів.
went_bankrupt: '{player}: ви втрачаєте {money}.'
called:
  one: '{player}: літера {letter} — {count} віконце, {money}.'
  few: '{player}: літера {letter} — {count} віконця, {money}.'
  many: '{player}: літера {letter} — {count} віконець, {money}.'
  other: '{player}: літера {letter} — {count} віконець, {money}.'
called_free:
  one: '{player}: літера {letter} — {count} віконце.'
  few: '{player}: літера {letter} — {count} віконця.'
  many: '{player}: літера {letter} — {count} віконець.'
  other: '{player}: літера {letter} — {count} віконець.'
called_missing: '{player}: літери {letter} в загадці немає.'
bought:
  one: '{player}: літера {letter} за {price} — {count} віконце.'
  few: '{player}: літера {letter} за {price} — {count} віконця.'
  many: '{player}: літера {letter} за {price} — {count} віконець.'
  other: '{player}: літера {letter} за {price} — {count} віконець.'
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
buzzed: '{player}: є сигнал!'
stake_set: Кожна приголосна приносить {money}, голосні безкоштовні.
picked:
  one: '{player}: літери {letters} — {count} віконце.'
  few: '{player}: літери {letters} — {count} віконця.'
  many: '{player}: літери {letters} — {count} віконець.'
  other: '{player}: літери {letters} — {count} віконець.'
picked_missing: '{player}: літери {letters} — жодного віконця.'
wrong: '{player}: {guess}? Це неправильно.'
wrong_spoken: '{player}: відповідь неправильна.'
solved: '{player}: так, це {answer}! {money} у банк!'
given_up: 'Гравці здалися. Відповідь: {answer}.'
unsolved: 'У раунді немає переможця. Відповідь: {answer}.'
bank_raised: '{player}: ви отримуєте {money} від ведучого.'
bank_lowered: '{player}: ведучий забирає у вас {money}.'
handed_over: '{player}: ведучий передає хід вам.'
took_back: 'Скасовано: {move}'
nothing_to_undo: Немає чого скасовувати.
hint: 'Підказка: {hint}'
no_hint: Ця загадка не має підказки.
not_saved: Не вдалося зберегти гру в {file}. Гра триває, з кожним ходом буде нова спроба.
ask_opening_spin: '{player}: крутіть, щоб визначити, хто почне.'
ask_turn: '{player}: ваш хід.'
ask_solve_or_pass: '{player}: назвіть відповідь або спасуйте.'
ask_consonant: '{player}: на колесі {money}. Назвіть приголосну.'
ask_any_letter: '{player}: на колесі {money}. Назвіть літеру.'
ask_token: '{player}: здасте жетон, щоб зберегти хід?'
ask_spin: '{player}: крутіть знову.'
ask_buzz: Знаєте відповідь — тисніть! На кону {money}.
ask_final_spin: '{player}: крутіть колесо для бліцу.'
ask_letter: '{player}: назвіть одну літеру. Приголосна приносить {money}.'
ask_pick: '{player}: виберіть {letters}.'
ask_answer: '{player}: ваша відповідь?'
ask_vowel: Яку голосну за {price}?
ask_solution: '{player} — відповідь:'
ask_ready: Хто швидше! Пальці на кнопки.
ask_give_up: Здатися в цьому раунді й показати відповідь?
ask_quit: Гру не збережено. Вийти і втратити її?
spin_first: 'Спершу крутіть колесо: натисніть {key}.'
buy_first: 'Голосну треба купити: спершу натисніть {key}.'
kind_toss_up: Хто швидше
kind_speed_up: Бліц
kind_bonus: Супергра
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
nothing_left: 'Немає вже ні приголосних, ні голосних: назвіть відповідь!'
called_so_far: 'Названо: {letters}.'
called_nothing: 'Названо: поки нічого.'
holdings: '{player}: {money} за раунд, {bank} у банку'
holdings_with_tokens:
  one: '{player}: {money} за раунд, {bank} у банку, {count} жетон'
  few: '{player}: {money} за раунд, {bank} у банку, {count} жетони'
  many: '{player}: {money} за раунд, {bank} у банку, {count} жетонів'
  other: '{player}: {money} за раунд, {bank} у банку, {count} жетонів'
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
to_carry_on: 'Щоб продовжити: {command}'
unfinished_game: "У вас є незавершена гра. Щоб продовжити її, вийдіть і запустіть: {command}"
seed: "Щоб повторити ті самі обертання: --seed {seed}."
refused_no_move: 'такого ходу немає; можливі ходи: {moves}'
refused_no_wedge: 'укажіть, що випало, наприклад: spin 300 або spin bankrupt'
refused_no_letter: потрібна одна з літер {letters}
refused_no_solution: після solve потрібна вся відповідь, літерами й розділовими знаками
refused_no_number: 'для цього ходу потрібні числа, наприклад: {example}'
refused_stands_alone: '{move} пишуть окремим рядком'
refused_game_over: гру закінчено
refused_not_now: 'зараз не можна {move}; можливі ходи: {moves}'
refused_not_on_wheel: у цьому раунді на колесі немає сектора {wedge}
refused_no_money: '{player}: голосна коштує {price}, а у вас у цьому раунді {money}'
refused_not_a_vowel: 'купують лише голосні: {vowels}'
refused_no_buying: 'у цій грі голосних не купують: крутіть колесо й називайте'
refused_one_letter: 'у цій грі лише одна літера за хід: назвіть відповідь або спасуйте'
refused_not_hidden: у віконці {window} немає прихованої літери
refused_no_seat: номери місць — від 1 до {seats}
refused_locked_out: '{player}: ви вже відповідали в цьому раунді'
refused_wrong_pick: виберіть {letters}, без повторів і вже названих літер
refused_below_zero: '{player}: у банку лише {money}, а менше нуля бути не може'
refused_wheel_decides: 'введіть просто spin: колесо саме вирішить, що випаде'
refused_host_only: '{move} доступно лише ведучому'
refused_not_yours: це не ваш хід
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
plain_toss_up: 'Enter відкриває наступне віконце. Щоб відповісти, введіть: {buzzers}.'
plain_last_chance: 'Enter завершує раунд. Щоб відповісти, введіть: {buzzers}.'
plain_seconds:
  one: У вас {count} секунда.
  few: У вас {count} секунди.
  many: У вас {count} секунд.
  other: У вас {count} секунд.
plain_refused: 'Так не можна: {reason}. Ви нічого не втрачаєте.'
word_for_call: ЛІТЕРА
word_for_buy: ГОЛОСНА
word_for_solve: ВІДПОВІДЬ
word_for_buzz: МІСЦЕ
word_for_pick: ЛІТЕРИ
help_spin: крутити колесо
help_call: назвати літеру після обертання або в бліці
help_buy: купити голосну з виграшу цього раунду
help_solve: назвати відповідь; регістр і розділові знаки не важливі
help_token: здати жетон, якщо ви втратили хід
help_buzz: подати сигнал у раунді «Хто швидше»; досить номера місця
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
