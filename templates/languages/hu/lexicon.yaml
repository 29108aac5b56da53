# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  *KURVA* FASZ* *BASZ* GECI* SZAR SZART PICSA* PINA BUZI*
