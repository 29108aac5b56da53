# Norwegian. Æ, Ø and Å are letters, and Y is a vowel.
code: nb
name: Norwegian
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ
vowels: AEIOUYÆØÅ
folds: {}
upper: {}
and: og
currency: 100 kr
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 5.79, B: 1.37, C: 0.13, D: 4.64, E: 16.03, F: 2.04, G: 4.05, H: 1.78, I: 6, J: 1.19,
  K: 3.97, L: 5.04, M: 3.4, "N": 7.41, O: 5.01, P: 1.79, Q: 0.01, R: 8.75, S: 5.51,
  T: 7.94, U: 1.56, V: 2.68, W: 0.05, X: 0.02, "Y": 0.62, Z: 0.01, Æ: 0.24, Ø: 0.85,
  Å: 2.13}
word_list: nb
code_page: cp1252
