# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  CAZZ* MERDA STRONZ* PUTTAN* VAFFANCULO FANCULO CULO FIGA TROIA COGLION* FROCI*
