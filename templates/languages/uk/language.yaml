# Ukrainian. Ґ, Є, І and Ї are letters, and the apostrophe shows from the start.
code: uk
name: Ukrainian
letters: АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ
vowels: АЕЄИІЇОУЮЯ
folds: {}
upper: {}
and: і
currency: 100 грн
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  А: 8.53, Б: 1.72, В: 5.36, Г: 1.47, Ґ: 0.01, Д: 3.45, Е: 5.02, Є: 0.55, Ж: 0.92, З: 2.31,
  И: 5.78, І: 5.81, Ї: 0.88, Й: 1.21, К: 3.92, Л: 3.23, М: 2.97, Н: 7.14, О: 9.48, П: 2.85,
  Р: 5.01, С: 4.05, Т: 5.3, У: 3.56, Ф: 0.28, Х: 0.99, Ц: 0.99, Ч: 1.15, Ш: 0.73, Щ: 0.59,
  Ь: 1.74, Ю: 0.77, Я: 2.24}
word_list: uk
code_page: cp1251
