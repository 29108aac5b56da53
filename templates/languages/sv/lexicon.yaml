# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  FAN JÄVL* JÄVEL* HELVETE* FITT* KUK KUKEN KNULL* HORA* HOROR SKIT RÖV RÖVHÅL* NEGER*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: ELLER TILL SAMT
# Compounds are written as one word, with one of these or nothing at the joint.
links: S
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: A S N T R EN ET ER AR OR NA ARE ARNA ERNA ORNA ING INGEN HET HETEN LIG DEN
