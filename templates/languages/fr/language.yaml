# French. Accents open with their base letter, and Y is a vowel.
code: fr
name: French
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
vowels: AEIOUY
folds: {}
upper: {}
and: et
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 8.2, B: 0.85, C: 3.45, D: 4.06, E: 17.47, F: 1.08, G: 0.9, H: 0.75, I: 6.93, J: 0.63,
  K: 0.06, L: 5.53, M: 2.84, "N": 7.08, O: 5.55, P: 3.1, Q: 1.16, R: 6.57, S: 8.2, T: 6.9,
  U: 6.29, V: 1.52, W: 0.04, X: 0.42, "Y": 0.29, Z: 0.12}
word_list: fr
code_page: cp1252
