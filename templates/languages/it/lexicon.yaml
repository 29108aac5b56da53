# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  CAZZ* INCAZZ* MERD* STRONZ* PUTTAN* VAFFANCULO AFFANCULO FANCULO CULO CULI INCUL* FIGA FIGHE FICA
  TROIA TROIE COGLION* MINCHI* FOTT* CAGAR* CAGAT* PISCIA PISCIARE POMPIN* TETTE ZOCCOLA MIGNOTT*
  SBORR* FROCI* RICCHION* NEGRI STUPR*
# Ordinary words in this language that the English list of rude words would catch.
innocent: FAGGI*
