phrase: Kifejezés
