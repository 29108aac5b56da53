# What `import` looks for in lists in this language. Case and accents do not matter.
# en/import.yaml explains the keys.
answer: відповідь розгадка відгадка
text: текст фраза речення
word: загадка слово термін поняття
category: категорія категорії
topic: тема рубрика
clue: підказка
definition: питання запитання визначення значення пояснення опис переклад завдання
note: примітка коментар нотатка
other: номер дата приклад
sides: українська англійська німецька
board_row: рядок
titles: список слова словник словникові тиждень урок клас
categories: вислів прислів'я приказка місце тварина їжа
topics: >-
  тварини країна країни місто міста фрукти овочі кольори професія професії спорт музика пісня
  природа казка предмет рослини
explaining: який яка яке які це дуже або людина для
old_code_pages: cp1125 mac-cyrillic koi8-u
