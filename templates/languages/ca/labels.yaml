phrase: Frase
