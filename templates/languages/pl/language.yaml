# Polish. Ą, Ł and the other marked letters are letters of their own, and Y is a vowel.
code: pl
name: Polish
letters: AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ
vowels: AĄEĘIOÓUY
folds: {}
upper: {}
and: i
currency: 100 zł
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 8.89, Ą: 0.86, B: 1.65, C: 3.79, Ć: 0.53, D: 3.49, E: 8.51, Ę: 1.34, F: 0.28, G: 1.3,
  H: 0.98, I: 8.62, J: 2.74, K: 3.24, L: 2.16, Ł: 1.44, M: 3.14, "N": 5.44, Ń: 0.15,
  O: 7.62, Ó: 0.79, P: 2.79, Q: 0.01, R: 4.05, S: 4.32, Ś: 0.73, T: 4.42, U: 2.12,
  V: 0.04, W: 4.2, X: 0.03, "Y": 3.68, Z: 5.54, Ź: 0.07, Ż: 1.03}
bonus_letters: RSTLNE
word_list: pl
code_page: cp1250
