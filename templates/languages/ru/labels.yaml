phrase: Фраза
