code: da
name: Icelandic
letters: AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ
vowels: [A, Á, E, É, I, Í, O, Ó, U, Ú, Y, Ý, Æ, Ö]
folds: {Ø: Ö}
upper: {ı: I}
and: og
currency: 100 kr.
frequencies: {A: 9, N: 8, R: 8, I: 7, E: 6}
word_list: is
code_page: cp1252
bonus_letters: NRSTLA
labels: {sheet: Blað, solutions: Lausnir}
