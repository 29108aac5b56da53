# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  *KURV* FASZ* *FASZ BASZ* *BASZ* BASSZA* BASSZÁ* BASSZ BAZD* BAZM* GECI* SZAR SZART SZAROS* SZARNI
  SZAROK SZARUL SZARRÁ SZARBA* SZARHÁZI* PICSA* PICSÁ* PINA PINÁ* SEGG* BUZI* KÖCSÖG RIBANC* CSÖCS*
  SZOPD SZEX
# Ordinary words in this language that the English list of rude words would catch.
innocent: KIKE*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: VAGY
# Compounds are written as one word, with one of these or nothing between their words.
links: ""
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: K T A E OK EK AK BAN BEN NAK NEK VAL VEL SÁG SÉG
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *SZEX* *SZAROS* SZARS* SZARH* SZARR* SZARA SZARIK SZARJ* LESZAR* BESZAR* ELSZAR* *GECI* *SEGG*
  BASSZ* BAZZ* PUNCI* PÖCS* SZOP* KÚR KÚRT ELKÚR* RIBI* CIGÓ*
