# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  CAZZ* INCAZZ* MERD* STRONZ* PUTTAN* VAFFANCULO AFFANCULO FANCULO CULO CULI INCUL* FIGA FIGHE FICA
  TROIA TROIE COGLION* MINCHI* FOTT* CAGAR* CAGAT* PISCIA PISCIARE POMPIN* TETTE ZOCCOLA MIGNOTT*
  SBORR* FROCI* RICCHION* NEGRI STUPR*
# Ordinary words in this language that the English list of rude words would catch.
innocent: FAGGI*
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *CAZZ* SESSO SESSU* SCOPARE SCOPATA* SCOPATO CULON* CULATT* FIGHETT* FICHE TETTON* TROIETT* CAGA
  CAGO CAGANDO CACARE PISCIO PISCIAT* PIPPA PIPPE SEGHE PENE BOCCHIN* PORCODIO RINCOGLION* SPUTTAN*
  TERRON* *MERDA *COGLION* SFOTT*
