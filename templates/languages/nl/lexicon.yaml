# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  KUT* LUL LULLEN NEUK* GENEUKT VERNEUK* HOER HOEREN* HOERTJE KLOOTZAK* KLOTE* KLOTEN GODVER*
  VERDOMME TIETEN PIK PIEMEL* REET STRONT* SCHIJT* ZEIK* SLET SLETTEN TRUT TRUTTEN TERING TYFUS
  FLIKKER FLIKKERS MONGOOL NEGER NEGERS NEGERIN NIKKER* VERKRACHT* GEIL GEILE
# Ordinary words in this language that the English list of rude words would catch.
innocent: DOUCHE*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: OF TOT
# Compounds are written as one word, with one of these or nothing between their words.
links: S E EN
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E S N EN ER ERS JE TJE JES ING INGEN HEID LIJK DEN TEN
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *SEKS* *NEUK* *KUT *HOER *HOEREN *KLOTE* *LUL LULLIG* LULT KANKER* TERING* KOLERE* KLERE GEILS*
  TIET TIETJES PIKKEN PIJPEN PIJPT GEPIJPT AFTREKKEN RUKKEN KONT KONTJE SCHIJT* GEZEIK GELUL
  VERDOMD* SLETJE* *VERKRACHTING* AFZEIK*
