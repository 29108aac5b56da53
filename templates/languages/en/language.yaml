# English. Accented letters open with their base letter.
code: en
name: English
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: and
currency: $100
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 8.17, B: 1.56, C: 2.9, D: 3.7, E: 12.05, F: 2.22, G: 2.11, H: 5.13, I: 7.34, J: 0.22,
  K: 0.86, L: 4.1, M: 2.54, "N": 7.05, O: 7.98, P: 1.98, Q: 0.08, R: 5.95, S: 6.37,
  T: 9.36, U: 2.9, V: 1.06, W: 2.01, X: 0.18, "Y": 2.09, Z: 0.07}
bonus_letters: RSTLNE
word_list: en
code_page: cp1252
