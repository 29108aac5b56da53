# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  *SCHEISS* *SCHEIẞ* BESCHISSEN* ARSCH* ÄRSCHE* VERARSCH* FICK* *GEFICKT* VERFICKT* FOTZE* HURE*
  NUTTE* WICHS* SCHLAMPE* TITTEN MUSCHI* PIMMEL* KACK* VERPISS* BUMSEN MISTSTÜCK* MISTKERL*
  DRECKSAU* SPAST SPASTI* KANAKE* NEGER* SCHWUCHTEL* VERGEWALTIG*
# Ordinary words in this language that the English list of rude words would catch.
innocent: DICK WANKEN WANKT* SPORN ANSPORN* ANGESPORNT SEXTETT
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ODER BIS SOWIE
# Compounds are written as one word, with one of these or nothing between their words.
links: S ES N EN E ER
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E N S EN ER ES ERN IN INNEN UNG UNGEN HEIT KEIT SCHAFT CHEN LEIN LICH ISCH TEN DEN GEN LER
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *FICK* *FOTZ* *TITTE* *WICHS* *PISS* *HURE *HUREN* *NUTTE* *SCHLAMPE* SCHWANZ SCHWÄNZE*
  SCHWANZLUT* *ARSCHLOCH* RIESENSCHWANZ JUNGSCHWANZ MÖSE* VÖGELN GEVÖGELT GEBUMST GEIL* NOTGEIL*
  ABSPRITZ* ONAN* HODEN* BORDELL* VERKACK* SCHISS
