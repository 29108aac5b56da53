# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  ХУЙ* ХУЯ* ХУЕ* *ХУЙ *ПИЗД* БЛЯ* ЕБА* ЕБУ* ЁБ* *ЕБАЛ* СУКА СУКИ МУДАК* ГОВН* ЖОП* ПИДОР*
