# Hungarian. Every accented vowel is a letter, and a digraph such as SZ is two.
code: hu
name: Hungarian
letters: AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ
vowels: AÁEÉIÍOÓÖŐUÚÜŰ
folds: {}
upper: {}
and: és
currency: 100 Ft
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  A: 9.87, Á: 2.78, B: 1.93, C: 0.83, D: 2.15, E: 10.53, É: 3.13, F: 0.8, G: 3.82,
  H: 1.71, I: 4.52, Í: 0.47, J: 1.17, K: 4.5, L: 5.77, M: 4.27, "N": 6.21, O: 4.16,
  Ó: 0.8, Ö: 0.94, Ő: 0.73, P: 1.02, Q: 0.01, R: 3.97, S: 5.77, T: 7.36, U: 1, Ú: 0.29,
  Ü: 0.48, Ű: 0.16, V: 1.97, W: 0.07, X: 0.05, "Y": 2.71, Z: 4.06}
word_list: hu
code_page: cp1250
