phrase: Вислів
