# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  FAEN* FANDEN* FØKK* HELVETE* HELVETTE* JÆVL* JÆVEL* JÆVLIG JEVLA SATAN SATANS FITTE* FITTA KUK
  KUKK* KUKEN KUKER PIKK PIKKEN PIKKER KNULL* PUL PULE PULER PULTE PULING RUNK* HORE HORA HOREN
  HORER HORENE HOREUNGE* LUDDER* TISPE* DRITT* DRIT DRITE* DRITER RÆV* RASSHØL* RASSHULL* RÆVHØL*
  PUPP PUPPER PUPPENE KØDD KØDDEN NEGER* NEGRE* SVARTING* PAKKIS* SOPER* MONGO VOLDTEKT* VOLDTA*
  MEGGE*
# Ordinary words in this language that the English list of rude words would catch.
innocent: FAG FUKT* TURDE RAPE
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ELLER TIL SAMT
# Compounds are written as one word, with one of these or nothing between their words.
links: S E ER
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E A S N T R EN ET ER NE ENE ERE EREN ERNE ING INGEN INGER HET HETEN ELSE LIG DEN TEN SEN
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  FYFAEN *JÆVL* *KNULL* *FITTE *FITTA *PIKK TROLLPIKK* *KUK *PUPPER PUPPE PUPPA PUPPEN HOREH* HORES*
  HOREK* HORETE *NEGER *DRITT DRIT* KÅT KÅTE PISS* ONAN* SAMLEIE* HOMSE* KØDD* *VOLDTEKT* BEDRIT*
