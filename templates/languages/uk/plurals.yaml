# Which whole numbers take each plural form, as CLDR has it. The rest take `other`.
one: n % 10 = 1 and n % 100 != 11
few: n % 10 = 2..4 and n % 100 != 12..14
many: n % 10 = 0 or n % 10 = 5..9 or n % 100 = 11..14
