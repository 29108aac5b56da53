# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  MERDA* PORRA PORRAS CARALH* PUTA PUTAS PUTO PUTOS PUTARIA FODA* FODE FODER FODEU FODID* FUDER
  FUDEU FUDID* BUCETA* BOCETA* CONA CU CUS CUZAO BOSTA* CAGAR CAGAD* CAGANDO CACETE PIROCA* PUNHETA*
  XOXOTA* BOQUETE* ARROMBADO* CABRAO VADIA* PANELEIR* VIADO* ESTUPR* PQP
# Ordinary words in this language that the English list of rude words would catch.
innocent: NEGRO NEGROS SEXTA SEXTAS SEXTO
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *FOD* FUD* PUTINH* PUTEIRO* PUTA* CARAI CRL KRL FDP VSF VTNC TNC CAGA CAGO CAGOU CAGUEI CAGAO
  BUNDA* TRANSAR TRANSANDO TESAO GOZADA* PICA PIRU XANA XERECA BICHA BICHAS CORNO CORNOS SAFADA*
  VAGABUNDA* CUZ*
