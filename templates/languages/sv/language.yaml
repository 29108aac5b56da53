# Swedish. Å, Ä and Ö are letters, and Y is a vowel.
code: sv
name: Swedish
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ
vowels: AEIOUYÅÄÖ
folds: {}
upper: {}
and: och
currency: 100 kr
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 9.73, B: 1.3, C: 1.29, D: 4.6, E: 9.39, F: 1.97, G: 3.34, H: 2.32, I: 5.54, J: 1.2,
  K: 3.05, L: 5.02, M: 3.65, "N": 7.78, O: 3.83, P: 1.68, Q: 0.01, R: 8.65, S: 5.37,
  T: 8.98, U: 1.73, V: 2.57, W: 0.05, X: 0.1, "Y": 0.52, Z: 0.01, Å: 2.14, Ä: 2.72,
  Ö: 1.47}
word_list: sv
code_page: cp1252
