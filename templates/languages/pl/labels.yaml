phrase: Powiedzenie
