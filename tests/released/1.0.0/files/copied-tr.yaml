# Turkish. I and İ are two letters.
name: Turkish
letters: ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ
vowels: AEIİOÖUÜ
folds: {Î: İ}
upper: {i: İ}
and: ve
currency: 100 TL
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 11.72, B: 2.8, C: 0.94, Ç: 1.17, D: 4.2, E: 9.73, F: 0.54, G: 1.36, Ğ: 0.91, H: 1.25,
  I: 4.16, İ: 8.81, J: 0.09, K: 4.69, L: 6.16, M: 3.69, "N": 7.21, O: 2.87, Ö: 0.76,
  P: 0.89, Q: 0.01, R: 6.74, S: 3.39, Ş: 1.49, T: 3.43, U: 3.08, Ü: 1.78, V: 1.26,
  W: 0.04, X: 0.02, "Y": 3.29, Z: 1.52}
word_list: tr
code_page: cp1254
labels:
  phrase: Deyim
