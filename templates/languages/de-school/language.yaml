# German for schools. As de, but ß is a letter of its own, with the capital ẞ.
code: de-school
name: German for schools
letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜẞ
vowels: AEIOUÄÖÜ
folds: {}
upper: {ß: ẞ}
and: und
currency: 100 €
# Per cent of running text, counted from wordfreq's word list. That has no ß, whose share is a guess.
frequencies: {
  A: 6, B: 2.06, C: 3.13, D: 5.15, E: 15.88, F: 1.66, G: 2.75, H: 4.72, I: 8.35, J: 0.29,
  K: 1.38, L: 3.62, M: 2.84, "N": 9.97, O: 2.62, P: 0.85, Q: 0.02, R: 7.03, S: 6.46,
  T: 6.01, U: 3.84, V: 0.88, W: 1.63, X: 0.06, "Y": 0.13, Z: 1.15, Ä: 0.47, Ö: 0.27,
  Ü: 0.63, ẞ: 0.15}
word_list: de
code_page: cp1252
