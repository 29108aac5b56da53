# Czech. Č, Ď, Ň, Ř, Š, Ť and Ž are letters. Ě and the long vowels open with their base letter.
code: cs
name: Czech
letters: ABCČDĎEFGHIJKLMNŇOPQRŘSŠTŤUVWXYZŽ
vowels: AEIOUY
folds: {}
upper: {}
and: a
currency: 100 Kč
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 9.26, B: 1.77, C: 2.39, Č: 0.9, D: 3.77, Ď: 0.04, E: 11.05, F: 0.31, G: 0.28, H: 2.19,
  I: 7.1, J: 2.47, K: 3.72, L: 4.19, M: 3.56, "N": 6.3, Ň: 0.06, O: 7.99, P: 3.16, Q: 0.01,
  R: 3.55, Ř: 1.07, S: 4.7, Š: 0.84, T: 5.64, Ť: 0.04, U: 3.68, V: 4.03, W: 0.06, X: 0.07,
  "Y": 2.7, Z: 1.94, Ž: 1.16}
word_list: cs
code_page: cp1250
