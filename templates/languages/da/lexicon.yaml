# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  FANDEN* FANDME FANEME HELVEDE* SATAN SATANS SATME KRAFTEDEME KRAFTEDME KUSSE* FISSE* PIK PIKKE
  PIKKEN PIKHOVED* KNEPP* LUDER* LUDDER* LORT* RØV RØVEN RØVHUL* SKID SKIDE SKIDER PIS PATTER
  KÆLLING* NOSSER LIDERLIG* BØSSERØV* PERKER* SPASSER* NEGER* NEGRE VOLDTÆGT* VOLDTAG*
# Ordinary words in this language that the English list of rude words would catch.
innocent: SLUT TIT FAG TURDE
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ELLER TIL SAMT
# Compounds are written as one word, with one of these or nothing between their words.
links: S E ER
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E S N T R EN ET ER NE ENE ERE EREN ERNE ING INGEN HED HEDEN ELSE LIG DEN
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *FISSE* KNEP *KNEPP* *LUDER RØVE RØVSYG* *LORT PISS* PISSE* PIKKE* BOLLET BOLLEDE PATTERNE
  SKIDERIK* SGU ONAN* NIGGER* BØSSEKARL* SAMLEJE*
