# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  SİK SİKİ* SİKE* SİKT* SİKM* AMK AQ AMINA* AMCIK* OROSPU* PİÇ* YARRA* YARAK GÖT GÖTÜ GÖTE GÖTÜN
  GÖTÜNE GÖTÜNÜ GÖTVEREN* İBNE* BOK BOKU BOKTAN SIÇ SIÇTI* SIÇAYIM PEZEVENK* KAHPE* KALTAK* SÜRTÜK*
  YAVŞAK* TAŞAK* TAŞŞAK* PUŞT* GAVAT* SEKS
# Ordinary words in this language that the English list of rude words would catch.
innocent: TURDA CUNTA* SEKSEN* YÜKSEKS*
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *SEKS* SİK* AMI AMIN AMK* GÖT GÖTL* GÖTÜM* GÖTÜND* SIÇM* SIÇI* OÇ OROSBU* FAHİŞE* TECAVÜZ*
  MASTÜRB* VAJİNA* HASSİKTİR*
