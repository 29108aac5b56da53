# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  FAN JÄVL* JÄVEL* DJÄVLA* HELVETE* SATAN SATANS FITTA* FITTOR* KUK KUKEN KUKAR KUKSUG* KNULL* HORA
  HORAN HOROR* HORUNG* SKIT SKITEN SKITA SKITER SKITSTÖVEL* RÖV RÖVEN RÖVHÅL* ARSLE* RUNK* SLYNA*
  SUBBA LUDER BÖGJÄV* BLATTE* SVARTSKALL* NEGER* NEGRER* VÅLDTÄKT* VÅLDTA*
# Ordinary words in this language that the English list of rude words would catch.
innocent: SLUT SLUTS SEX DYKER PRICK FUKT* SEXTON* SEXTIO*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ELLER TILL SAMT
# Compounds are written as one word, with one of these or nothing between their words.
links: S
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: A S N T R EN ET ER AR OR NA ARE ARNA ERNA ORNA ING INGEN HET HETEN LIG DEN
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *KNULL* *FITTA* *HORA *KUK SKIT* *JÄVL* *JÄVEL* PORR* BARNPORR* BÖG BÖGAR* TUTTAR* PATTAR KÅT KÅTA
  ONAN* SAMLAG* FYFAN *VÅLDTÄKT* *HELVETE* *BLATTE
