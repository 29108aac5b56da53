# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  KURV* SKURV* PIČ* KOKOT* *JEB* CHUJ* HOVN* HOVIEN PRDEL* RIŤ RITI SRAŤ SRAL* SERIEM SRAČ* NASRA*
  NASER* POSRA* POSER* ZASRA* VYSRA* MRD* ZMRD* ŠUKA* KUNDA KUNDY KUNDU ČURAK* BUZERANT* BUZNA NEGER
  NEGRI NEGROV HAJZ* DEBIL* KRETEN* ŠTETKA
# Ordinary words in this language that the English list of rude words would catch.
innocent: HORNY FUKA* SPORN* *USPORN* NESPORN*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ALEBO ČI I AJ ANI
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *KURV* *PRDEL* PIC PICE PICI PICU PICA SERE SERIES SERIETE SERU SRAC* SRAT DOSRA* OSRA* RIT KOZY
  CECK* BUZI* TEPLOŠ* ZNASIL* ONAN*
