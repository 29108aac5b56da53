phrase: Deyim
