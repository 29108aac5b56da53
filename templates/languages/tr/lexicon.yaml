# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  SİK SİKİ* SİKE* SİKT* SİKM* AMK AQ AMINA* AMCIK* OROSPU* PİÇ* YARRA* YARAK GÖT GÖTÜ GÖTE GÖTÜN
  GÖTÜNE GÖTÜNÜ GÖTVEREN* İBNE* BOK BOKU BOKTAN SIÇ SIÇTI* SIÇAYIM PEZEVENK* KAHPE* KALTAK* SÜRTÜK*
  YAVŞAK* TAŞAK* TAŞŞAK* PUŞT* GAVAT* SEKS
# Everyday words here, which the English list would catch.
innocent: TURDA CUNTA*
