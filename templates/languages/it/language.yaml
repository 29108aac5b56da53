# Italian. Accents open with their base letter.
code: it
name: Italian
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: e
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 10.95, B: 0.93, C: 4.41, D: 3.89, E: 11.92, F: 1.05, G: 1.64, H: 1.27, I: 11.06,
  J: 0.02, K: 0.06, L: 6.25, M: 2.72, "N": 7.33, O: 9.6, P: 2.91, Q: 0.51, R: 6.13,
  S: 5.12, T: 6.4, U: 3.25, V: 1.56, W: 0.05, X: 0.03, "Y": 0.06, Z: 0.87}
bonus_letters: NRTE
word_list: it
code_page: cp1252
