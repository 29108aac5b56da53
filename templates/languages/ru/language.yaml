# Russian. Ё and Й are letters, and Ъ and Ь are called like consonants.
code: ru
name: Russian
letters: АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ
vowels: АЕЁИОУЫЭЮЯ
folds: {}
upper: {}
and: и
currency: 100 ₽
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  А: 7.9, Б: 1.69, В: 4.69, Г: 1.71, Д: 3.14, Е: 8.5, Ё: 0.07, Ж: 0.96, З: 1.59, И: 7.38,
  Й: 1.25, К: 3.45, Л: 4.08, М: 3.07, Н: 6.58, О: 11.08, П: 2.8, Р: 4.76, С: 5.58,
  Т: 6.58, У: 2.46, Ф: 0.28, Х: 0.88, Ц: 0.48, Ч: 1.49, Ш: 0.63, Щ: 0.32, Ъ: 0.03,
  Ы: 1.86, Ь: 1.72, Э: 0.38, Ю: 0.59, Я: 2.03}
word_list: ru
code_page: cp1251
