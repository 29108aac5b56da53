# Spanish. Ñ is a letter, while Á opens with A.
code: es
name: Spanish
letters: ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: "y"
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 12.05, B: 1.21, C: 4.17, D: 5.12, E: 14.06, F: 0.68, G: 1.14, H: 0.89, I: 6.27,
  J: 0.45, K: 0.04, L: 5.57, M: 2.86, "N": 7.07, Ñ: 0.17, O: 9.37, P: 2.71, Q: 1.13,
  R: 6.23, S: 7.46, T: 4.39, U: 4.37, V: 1, W: 0.04, X: 0.15, "Y": 1.09, Z: 0.31}
bonus_letters: RSFYO
word_list: es
code_page: cp1252
