# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  JEB* ZAJEB* SJEB* ODJEB* POJEB* IZJEB* NAJEB* RAZJEB* KURAC KURC* KURČ* KURV* PIČK* PICKA PICKE
  PICKU *PIZD* SRANJ* SRATI SERE SEREM SEREŠ SERES SERONJ* USRA* POSRA* ZASRA* GOVN* GOVAN* ŠUPAK
  ŠUPČ* SUPAK GUZIC* DUPE DUPET* PEDER* DROLJ* KUJA KUJO KUČK* DRKA* MUDA ČMAR* CRNČUG* DEBIL*
  KRETEN*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: ILI TE NI
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *JEB* *KURV* *SEKS* SERI SERU SRAO SRAĆ* SRAT GUZA GUZU GUZ* SISE PIŠA* KITU DRKA* DRKI* SILOVA*
# These only look like one of the words above.
innocent: >-
  SPORN* *OTPORN* UPORN* NAPORN*
