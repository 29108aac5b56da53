# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  KURV* SKURV* PIČ* KOKOT* *JEB* CHUJ* HOVN* HOVIEN PRDEL* RIŤ RITI SRAŤ SRAL* SERIEM SRAČ* NASRA*
  NASER* POSRA* POSER* ZASRA* VYSRA* MRD* ZMRD* ŠUKA* KUNDA KUNDY KUNDU ČURAK* BUZERANT* BUZNA NEGER
  NEGRI NEGROV HAJZ* DEBIL* KRETEN* ŠTETKA
# Everyday words here, which the English list would catch.
innocent: HORNY FUKA*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: ALEBO ČI I AJ ANI
