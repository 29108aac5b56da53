# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  MERDE* PUTAIN* PUTE PUTES SALOPE* CON CONS CONNARD* CONNASSE* ENCUL* BITE COUILLE* NEGRE*
