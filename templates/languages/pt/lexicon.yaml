# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  MERDA* PORRA PORRAS CARALH* PUTA PUTAS PUTO PUTOS PUTARIA FODA* FODE FODER FODEU FODID* FUDER
  FUDEU FUDID* BUCETA* BOCETA* CONA CU CUS CUZAO BOSTA* CAGAR CAGAD* CAGANDO CACETE PIROCA* PUNHETA*
  XOXOTA* BOQUETE* ARROMBADO* CABRAO VADIA* PANELEIR* VIADO* ESTUPR* PQP
# Everyday words here, which the English list would catch.
innocent: NEGRO NEGROS
