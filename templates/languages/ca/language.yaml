# Catalan. Ç and the accented vowels open with their base letter.
code: ca
name: Catalan
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: i
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 12.74, B: 1.35, C: 3.82, D: 4.35, E: 14.13, F: 0.94, G: 1.24, H: 0.72, I: 7.01,
  J: 0.35, K: 0.05, L: 6.85, M: 3.12, "N": 6.44, O: 5.54, P: 2.9, Q: 1.24, R: 6.82, S: 7.85,
  T: 6.07, U: 4.16, V: 1.43, W: 0.04, X: 0.47, "Y": 0.26, Z: 0.1}
word_list: ca
code_page: cp1252
