language: nb
puzzles:
  - Ett ord: Birke- / beiner- / rennet
  - Ett ord: Sommer- / ferien
  - Bindeord: Barne- / og ungdom
  - Stor bokstav: Nord- / Norge
  - Forkortelse: TV- / serie
  - Tall: 17- / åring
  - To ord: Vafler med / syltetøy
  - Ett ord til: En fjell- / vandring
