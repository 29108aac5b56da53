# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  MERDA* PORRA PORRAS CARALH* PUTA PUTAS PUTO PUTOS PUTARIA FODA* FODE FODER FODEU FODID* FUDER
  FUDEU FUDID* BUCETA* BOCETA* CONA CU CUS CUZAO BOSTA* CAGAR CAGAD* CAGANDO CACETE PIROCA* PUNHETA*
  XOXOTA* BOQUETE* ARROMBADO* CABRAO VADIA* PANELEIR* VIADO* ESTUPR* PQP
# Ordinary words in this language that the English list of rude words would catch.
innocent: NEGRO NEGROS
