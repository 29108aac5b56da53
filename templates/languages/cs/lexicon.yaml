# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  KURV* *KURVEN* ZKURV* PIČ* KUND KUNDA KUNDY KUNDU KUNDO ČURAK* ČURAC* KOKOT* HOVN* HOVEN PRDEL*
  SRAT SRAL* SERE SERU SEREŠ SRAČ* SRANI NASRA* NASER* POSRA* POSER* ZASRA* VYSRA* VYSER* MRD* ZMRD*
  *MRDA* ŠUKA* OŠUKA* JEBA* *JEBAT DEVKA DEVKY DEVKU BUZERANT* BUZNA BUZNY NEGR NEGRI NEGŘI NEGRA
  HAJZL* CHCA* CHCANK* DEBIL* KRETEN* ŠULIN*
# Everyday words here, which the English list would catch.
innocent: FUK SEMEN
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: NEBO ČI I ANI
