# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  CAZZ* INCAZZ* MERD* STRONZ* PUTTAN* VAFFANCULO AFFANCULO FANCULO CULO CULI INCUL* FIGA FIGHE FICA
  TROIA TROIE COGLION* MINCHI* FOTT* CAGAR* CAGAT* PISCIA PISCIARE POMPIN* TETTE ZOCCOLA MIGNOTT*
  SBORR* FROCI* RICCHION* NEGRI STUPR*
# Everyday words here, which the English list would catch.
innocent: FAGGI*
