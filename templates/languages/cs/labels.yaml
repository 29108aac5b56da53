phrase: Fráze
