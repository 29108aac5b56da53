# Dutch. IJ is two letters, and accents open with their base letter.
code: nl
name: Dutch
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: en
currency: € 100
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 7.84, B: 1.53, C: 1.18, D: 5.44, E: 18.94, F: 0.79, G: 2.81, H: 2.67, I: 6.81,
  J: 1.89, K: 2.45, L: 3.64, M: 2.53, "N": 10.17, O: 6.08, P: 1.44, Q: 0.01, R: 5.74,
  S: 3.67, T: 6.69, U: 1.82, V: 2.62, W: 1.69, X: 0.05, "Y": 0.12, Z: 1.38}
word_list: nl
code_page: cp1252
