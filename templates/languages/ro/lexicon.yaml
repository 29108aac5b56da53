# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  PULA PULĂ PULE PULII PIZD* MUIE MUIST* FUT FUTE FUTI FUȚI FUTU FUTUT* FUTAI* FUTEM CURVA CURVĂ
  CURVE* CĂCAT* CACAT* CĂCAȚ* CUR CURU CURUL COAIE* PIȘAT* BULANGI* POPONAR* TÂRF* TARFA LABAGI*
# Ordinary words in this language that the English list of rude words would catch.
innocent: CUM TURDA ARSE CRAP FAG
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: SAU ORI
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  FUT* PULI PULA* SUGI CURV* CĂCA* CACA PIȘ* COAI* LABA LABĂ MUIE* ȚÂȚE* BULAN* VIOL VIOLAT*
