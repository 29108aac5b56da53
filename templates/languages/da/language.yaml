# Danish. Æ, Ø and Å are letters, and Y is a vowel.
code: da
name: Danish
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ
vowels: AEIOUYÆØÅ
folds: {}
upper: {}
and: og
currency: 100 kr.
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 6.3, B: 1.43, C: 0.33, D: 6.49, E: 15.93, F: 2.66, G: 4.54, H: 2.03, I: 6.06,
  J: 0.94, K: 3.4, L: 4.9, M: 3.33, "N": 6.99, O: 4.59, P: 1.41, Q: 0.01, R: 8.52,
  S: 5.21, T: 6.78, U: 1.7, V: 2.71, W: 0.07, X: 0.04, "Y": 0.58, Z: 0.02, Æ: 0.85,
  Ø: 0.8, Å: 1.38}
word_list: da
code_page: cp1252
