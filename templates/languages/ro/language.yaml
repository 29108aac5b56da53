# Romanian. Ă, Â, Î, Ș and Ț are letters, and the older Ş and Ţ are the same two.
code: ro
name: Romanian
letters: AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ
vowels: AĂÂEIÎOU
folds: {}
upper: {ş: Ș, Ş: Ș, ţ: Ț, Ţ: Ț}
and: și
currency: 100 lei
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 10.63, Ă: 2.79, Â: 0.51, B: 0.95, C: 5.12, D: 3.8, E: 11.89, F: 1.28, G: 0.84, H: 0.39,
  I: 10.27, Î: 1.15, J: 0.26, K: 0.07, L: 4.74, M: 3.1, "N": 6.72, O: 4.45, P: 3.14,
  Q: 0.01, R: 6.94, S: 4.11, Ș: 1.18, T: 6.55, Ț: 0.98, U: 5.96, V: 1.23, W: 0.06, X: 0.17,
  "Y": 0.08, Z: 0.64}
word_list: ro
code_page: cp1250
