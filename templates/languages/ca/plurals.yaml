# Which whole numbers take each plural form, as CLDR has it. The rest take `other`.
one: n = 1
