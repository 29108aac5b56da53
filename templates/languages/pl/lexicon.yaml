# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  *KURW* *KUREW* CHUJ* HUJ* *PIERDOL* *PIERDAL* *PIERDZIEL* JEB* ZAJEB* WYJEB* POJEB* ZJEB* PRZEJEB*
  DOJEB* ROZJEB* UJEB* NAJEB* ODJEB* PIZD* DUPA DUPY DUPĘ DUPIE DUPĄ DUPEK DUPK* GÓWN* CIPA CIPY
  CIPĘ CIPK* KUTAS* FIUT* DZIWK* SUKA SUKO SUKINSYN* SRAĆ SRA ZASRAN* RUCHAĆ CYCKI CIOTA CWEL*
  CZARNUCH*
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *SEKS* *JEB* *CHUJ* *PIZD* *PIERD* ZADUP* SRAJ* SRAŁ* SRANI* POSRA* OBSRA* WYSRA* NASRA* CIP* CYC*
  RUCHA RUCHAN* WYRUCH* SUKI SUKĘ PEDAŁ PEDAŁY PEDAŁÓW CIOTY ZGWAŁ* GWAŁT GWAŁTU
# These only look like one of the words above.
innocent: >-
  *ODPORN* SPORN* OPORN* WSPORN*
