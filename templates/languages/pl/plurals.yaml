# Which whole numbers take each plural form, as CLDR has it. The rest take `other`.
one: n = 1
few: n % 10 = 2..4 and n % 100 != 12..14
many: n != 1 and n % 10 = 0..1 or n % 10 = 5..9 or n % 100 = 12..14
