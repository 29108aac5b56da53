# German. Ä, Ö and Ü are vowels of their own, and ß is written SS.
code: de
name: German
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ
vowels: AEIOUÄÖÜ
folds: {}
upper: {}
and: und
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 5.95, B: 2.02, C: 3.12, D: 5.47, E: 16.02, F: 1.61, G: 2.63, H: 4.76, I: 8.54,
  J: 0.3, K: 1.28, L: 3.48, M: 2.87, "N": 10.13, O: 2.52, P: 0.74, Q: 0.02, R: 6.91,
  S: 6.68, T: 5.89, U: 3.85, V: 0.87, W: 1.7, X: 0.06, "Y": 0.11, Z: 1.14, Ä: 0.44,
  Ö: 0.26, Ü: 0.64}
word_list: de
code_page: cp1252
