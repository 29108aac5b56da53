# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  MERD* PUTA PUTES PUTO PUTOS PUTADA COLLO COLLONS COLLONUT* CONY CONYS CABRO CABRONS CABRONA*
  FOLLAR FOLLA FOLLANT FOLLAT POLLA POLLES CUL CULS CAGAR CAGAT CAGADA CAGO MARICO* GILIPOLL*
  MALPARIT* BAGASS* FOTRE FOTUT FOTUDA MIERDA JODER CAPULLO
# Ordinary words in this language that the English list of rude words would catch.
innocent: PISSARR* RETARD RETARDS VAGIN
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: O NI
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  CARDAR CAGA CAGUEN CAGUES CAGANT CAGARRO* PUTEJ* PUTEROS HOSTIA HOSTIES CIGALA TITOLA MAMADA*
  MARIETA PENE CULO COJONES POLVO TETAS *MERDA*
