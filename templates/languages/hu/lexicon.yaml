# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  *KURV* FASZ* *FASZ BASZ* *BASZ* BASSZA* BASSZÁ* BASSZ BAZD* BAZM* GECI* SZAR SZART SZAROS* SZARNI
  SZAROK SZARUL SZARRÁ SZARBA* SZARHÁZI* PICSA* PICSÁ* PINA PINÁ* SEGG* BUZI* KÖCSÖG RIBANC* CSÖCS*
  SZOPD SZEX
# Everyday words here, which the English list would catch.
innocent: KIKE*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: VAGY
# Compounds are written as one word, with one of these or nothing at the joint.
links: ""
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: K T A E OK EK AK BAN BEN NAK NEK VAL VEL SÁG SÉG
