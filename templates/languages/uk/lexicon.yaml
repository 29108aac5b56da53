# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  ХУЙ* ХУЯ* ХУЄ* ХУЇ* ХУЕ* *ХУЙ НАХУ* ПОХУЙ* *ПИЗД* *ПІЗД* БЛЯ БЛЯД* БЛЯТ* ЄБА* ЄБУ* ЇБ* ЕБА* ЙОБ*
  *ЙОБ* *ЇБА* ЗАЄБ* СУКА СУКИ СУКУ СУЧКА СУЧКИ КУРВ* МУДАК* МУДИЛ* ГІВН* ГОВН* ЛАЙНО ЛАЙНА ЛАЙНОМ
  ЖОП* ДУПА ДУПУ ДУПИ ДУПІ СРАК* СРАТИ СРАН* ПІДОР* ПІДАР* ПИДОР* ШЛЮХ* ХЕР НАХЕР ЗАЛУП* ЖИД ЖИДИ
  ЖИДІВ СЕКС ПОРН*
# Besides the word for "and", these may follow a hanging hyphen.
conjunctions: АБО ЧИ ТА І Й
