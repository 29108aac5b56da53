# Portuguese. Accents open with their base letter, and Ç with C.
code: pt
name: Portuguese
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOU
folds: {}
upper: {}
and: e
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 13.75, B: 0.99, C: 3.92, D: 5.35, E: 13.05, F: 1.1, G: 1.17, H: 0.93, I: 6.26,
  J: 0.35, K: 0.07, L: 2.73, M: 4.91, "N": 5.09, O: 11.15, P: 2.77, Q: 1.16, R: 6.5,
  S: 7.61, T: 4.55, U: 4.43, V: 1.43, W: 0.06, X: 0.23, "Y": 0.08, Z: 0.36}
word_list: pt
code_page: cp1252
