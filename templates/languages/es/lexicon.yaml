# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  MIERDA* PUTA PUTAS PUTO PUTOS JODER JODID* COÑO POLLA* CABRON* GILIPOLLAS FOLLA* MARICON*
