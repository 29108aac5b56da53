# Slovak. Ä, Ô and the letters with a caron are letters. Long ones open with their base letter.
code: sk
name: Slovak
letters: AÄBCČDĎEFGHIJKLĽMNŇOÔPQRSŠTŤUVWXYZŽ
vowels: AÄEIOÔUY
folds: {}
upper: {}
and: a
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 11.06, Ä: 0.09, B: 1.83, C: 2.17, Č: 1.04, D: 3.36, Ď: 0.19, E: 9.39, F: 0.29, G: 0.28,
  H: 2.14, I: 6.49, J: 2.19, K: 3.8, L: 3.6, Ľ: 0.44, M: 3.44, "N": 5.84, Ň: 0.14, O: 9.31,
  Ô: 0.24, P: 3.07, Q: 0.01, R: 4.73, S: 4.89, Š: 0.89, T: 4.93, Ť: 0.7, U: 3.37, V: 4.46,
  W: 0.06, X: 0.07, "Y": 2.53, Z: 1.88, Ž: 1.07}
word_list: sk
code_page: cp1250
