# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: ответ решение отгадка
text: текст фраза
word: загадка слово термин понятие
category: категория
topic: тема рубрика
clue: подсказка
definition: вопрос определение значение объяснение описание перевод толкование задание
note: примечание комментарий заметка
other: номер дата пример
sides: русский английский немецкий
board_row: строка
wrappers: слова
titles: список слова словарные словарь неделя урок класс
categories: фраза место пословица
topics: >-
  животное животные страна страны город города фрукты еда профессия профессии спорт музыка природа
  фильм кино предмет растения
explaining: который которая которое которые это очень или человек для
errors: "#Н/Д #ИМЯ? #ЗНАЧ! #ССЫЛКА! #ДЕЛ/0!"
old_code_pages: cp866 mac-cyrillic koi8-r
