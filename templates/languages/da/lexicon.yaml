# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  FANDEN* FANDME HELVEDE* KUSSE* FISSE* PIK PIKKEN KNEP* LUDER* LORT* RØV RØVEN RØVHUL* NEGER*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: ELLER TIL SAMT
# Compounds are written as one word, with one of these or nothing at the joint.
links: S E ER
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E S N T R EN ET ER NE ENE ERE EREN ERNE ING INGEN HED HEDEN ELSE LIG DEN
