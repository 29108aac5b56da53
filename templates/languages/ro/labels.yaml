phrase: Expresie
