# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  MERD* PUTA PUTES PUTO PUTOS PUTADA COLLO COLLONS COLLONUT* CONY CONYS CABRO CABRONS CABRONA*
  FOLLAR FOLLA FOLLANT FOLLAT POLLA POLLES CUL CULS CAGAR CAGAT CAGADA CAGO MARICO* GILIPOLL*
  MALPARIT* BAGASS* FOTRE FOTUT FOTUDA MIERDA JODER CAPULLO
# Everyday words here, which the English list would catch.
innocent: PISSARR* RETARD RETARDS
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: O NI
