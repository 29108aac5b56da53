# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  ХУЙ* ХУЯ* ХУЄ* ХУЇ* ХУЕ* *ХУЙ НАХУ* ПОХУЙ* *ПИЗД* *ПІЗД* БЛЯ БЛЯД* БЛЯТ* ЄБА* ЄБУ* ЇБ* ЕБА* ЙОБ*
  *ЙОБ* *ЇБА* ЗАЄБ* СУКА СУКИ СУКУ СУЧКА СУЧКИ КУРВ* МУДАК* МУДИЛ* ГІВН* ГОВН* ЛАЙНО ЛАЙНА ЛАЙНОМ
  ЖОП* ДУПА ДУПУ ДУПИ ДУПІ СРАК* СРАТИ СРАН* ПІДОР* ПІДАР* ПИДОР* ШЛЮХ* ХЕР НАХЕР ЗАЛУП* ЖИД ЖИДИ
  ЖИДІВ СЕКС ПОРН*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: АБО ЧИ ТА І Й
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  *ХУЙ* *ХУЄ* *БЛЯД* *СЕКС* *ПОРН* ТРАХ ТРАХА* ТРАХН* ЕРОТИ* ХЕРН* ПОХЕР* СУЧ СУЧИЙ ЗАСРА* ОБІСРА*
  ВСРА* СРАЧ* СРАЛ* ЛАЙНІ МІНЕТ* АНАЛЬН* ПЕНІС* ВАГІН* ОРГАЗМ* МАСТУРБ* ПРОСТИТУ* ПОВІЯ ЗҐВАЛТ*
  ЗГВАЛТ* СПЕРМ* ЦИЦЬК* ЖИД* ХОХЛ* КАЦАП* МОСКАЛ*
# These only look like one of the words above.
innocent: >-
  ОПОРН*
