# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  SİK SİKİ* SİKE* SİKT* AMK AMINA* OROSPU* PİÇ* YARRAK* GÖT GÖTÜ İBNE*
