# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  FANDEN* FANDME HELVEDE* KUSSE* FISSE* PIK PIKKEN KNEP* LUDER* LORT* RØV RØVEN RØVHUL* NEGER*
