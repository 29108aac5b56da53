# Finnish. Å, Ä and Ö are letters, and Y is a vowel.
code: fi
name: Finnish
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ
vowels: AEIOUYÅÄÖ
folds: {}
upper: {}
and: ja
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 12.1, B: 0.1, C: 0.09, D: 0.85, E: 8.02, F: 0.09, G: 0.16, H: 1.98, I: 10.66,
  J: 2.15, K: 5.13, L: 5.56, M: 3.29, "N": 8.87, O: 5.81, P: 1.74, Q: 0.01, R: 1.98,
  S: 7.26, T: 9.65, U: 4.76, V: 2.38, W: 0.04, X: 0.02, "Y": 1.78, Z: 0.01, Å: 0.01,
  Ä: 5.07, Ö: 0.45}
word_list: fi
code_page: cp1252
