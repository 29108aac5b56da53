phrase: Izraz
