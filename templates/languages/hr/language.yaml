# Croatian. Č, Ć, Đ, Š and Ž are letters. DŽ, LJ and NJ take two windows.
code: hr
name: Croatian
letters: ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ
vowels: AEIOU
folds: {Ð: Đ}
upper: {}
and: i
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 11.91, B: 1.64, C: 0.82, Č: 0.73, Ć: 0.46, D: 4.11, Đ: 0.19, E: 9.23, F: 0.25, G: 1.76,
  H: 0.61, I: 9.4, J: 4.93, K: 3.6, L: 3.23, M: 3.25, "N": 6.24, O: 9.58, P: 2.73, Q: 0.01,
  R: 4.77, S: 4.91, Š: 0.95, T: 4.43, U: 4.43, V: 3.42, W: 0.03, X: 0.01, "Y": 0.05,
  Z: 1.76, Ž: 0.56}
word_list: sh
code_page: cp1250
