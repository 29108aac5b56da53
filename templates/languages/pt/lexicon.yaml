# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  MERDA* PORRA CARALHO* PUTA PUTAS FODA* FODER FUDER BUCETA* CU VIADO*
