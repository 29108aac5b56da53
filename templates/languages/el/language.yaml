# Greek. Capitals drop their accents, and Ϊ and Ϋ open with Ι and Υ.
code: el
name: Greek
letters: ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ
vowels: ΑΕΗΙΟΥΩ
folds: {Ϊ: Ι, Ϋ: Υ}
upper: {ά: Α, έ: Ε, ή: Η, ί: Ι, ό: Ο, ύ: Υ, ώ: Ω, Ά: Α, Έ: Ε, Ή: Η, Ί: Ι, Ό: Ο, Ύ: Υ, Ώ: Ω, ΐ: Ϊ,
  ΰ: Ϋ}
and: και
currency: 100 €
# Per cent of running text, counted from wordfreq's word list.
frequencies: {
  Α: 12.55, Β: 0.6, Γ: 1.78, Δ: 1.63, Ε: 8.85, Ζ: 0.34, Η: 4.88, Θ: 1.07, Ι: 9.34, Κ: 3.74,
  Λ: 2.76, Μ: 3.64, Ν: 6.34, Ξ: 0.37, Ο: 10.15, Π: 3.81, Ρ: 3.9, Σ: 7.71, Τ: 8.26, Υ: 4.17,
  Φ: 0.76, Χ: 1.19, Ψ: 0.13, Ω: 2.01}
word_list: el
code_page: cp1253
