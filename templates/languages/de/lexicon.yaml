# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  *SCHEISS* *SCHEIẞ* BESCHISSEN* ARSCH* ÄRSCHE* VERARSCH* FICK* *GEFICKT* VERFICKT* FOTZE* HURE*
  NUTTE* WICHS* SCHLAMPE* TITTEN MUSCHI* PIMMEL* KACK* VERPISS* BUMSEN MISTSTÜCK* MISTKERL*
  DRECKSAU* SPAST SPASTI* KANAKE* NEGER* SCHWUCHTEL* VERGEWALTIG*
# Everyday words here, which the English list would catch.
innocent: DICK WANKEN WANKT*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: ODER BIS SOWIE
# Compounds are written as one word, with one of these or nothing at the joint.
links: S ES N EN E ER
# Inflections and suffixes, which are never a part of a compound by themselves.
endings: E N S EN ER ES ERN IN INNEN UNG UNGEN HEIT KEIT SCHAFT CHEN LEIN LICH ISCH TEN DEN GEN LER
