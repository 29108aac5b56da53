# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  *KURVA* FASZ* *BASZ* GECI* SZAR SZART PICSA* PINA BUZI*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: VAGY
# Compounds are written as one word, with one of these or nothing at the joint.
links: ""
