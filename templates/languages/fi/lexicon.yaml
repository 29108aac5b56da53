# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  VITTU* VITUN VITUT* VITUS* VITUI* VITUL* PERKELE* SAATANA* JUMALAUTA HELVETTI HELVETIN *PASKA*
  PASKO* HUORA* HUORI* KYRPÄ* KYRVÄ* MULKKU* MULKU* PILLU* PERSE PERSEE* PERSET* PERSEI* KUSI KUSTA
  KUSIPÄ* RUNKK* RUNKA* NUSSI* LUTKA* TISSI* HINTTI* HINTTARI* NEEKERI* RYSSÄ* RAISKA*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: TAI SEKÄ
# Compounds are written as one word, with one of these or nothing between their words.
links: N
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: N T A Ä SSA SSÄ STA STÄ LLA LLÄ LLE NEN INEN MINEN LAINEN LÄINEN
# Two of these that meet between the words of a compound take a hyphen.
parted_by_hyphen: A E I O U Y Ä Ö
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *VITUN* VITU* *PERSE *PILLU* *HUORA* *KYRP* SEKSI* SEKSU* HELVET* KUSE* KUSIP* PANO PANOA NAIDA
  KULLI* MUNAA HOMOT HOMOJA HOMOJEN PYLLY* RUNKU* ANAALI*
