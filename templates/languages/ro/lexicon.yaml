# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  PULA PULĂ PULE PULII PIZD* MUIE MUIST* FUT FUTE FUTI FUȚI FUTU FUTUT* FUTAI* FUTEM CURVA CURVĂ
  CURVE* CĂCAT* CACAT* CĂCAȚ* CUR CURU CURUL COAIE* PIȘAT* BULANGI* POPONAR* TÂRF* TARFA LABAGI*
# Everyday words here, which the English list would catch.
innocent: CUM TURDA ARSE CRAP FAG
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: SAU ORI
