# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  KURV* *KURVEN* ZKURV* PIČ* KUND KUNDA KUNDY KUNDU KUNDO ČURAK* ČURAC* KOKOT* HOVN* HOVEN PRDEL*
  SRAT SRAL* SERE SERU SEREŠ SRAČ* SRANI NASRA* NASER* POSRA* POSER* ZASRA* VYSRA* VYSER* MRD* ZMRD*
  *MRDA* ŠUKA* OŠUKA* JEBA* *JEBAT DEVKA DEVKY DEVKU BUZERANT* BUZNA BUZNY NEGR NEGRI NEGŘI NEGRA
  HAJZL* CHCA* CHCANK* DEBIL* KRETEN* ŠULIN*
# Ordinary words in this language that the English list of rude words would catch.
innocent: FUK SEMEN SPORN* *USPORN* NESPORN*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: NEBO ČI I ANI
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *KURV* *PRDEL* ZESR* PIČ* PIC PICE PICO PICU PICA KUNDIČ* KOZY CECK* ŠUKA* *ŠUKA* *ŠOUST* BUZI*
  TEPLOUŠ* ŠLAPK* DEVK* SRAČ* SRAT SERU SEREM ZNASIL* ONAN*
