# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  KUT KUTTEN LUL LULLEN NEUK* HOER HOEREN KLOOTZAK* GODVER* TIETEN NEGER*
