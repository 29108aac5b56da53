# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  *KURW* *CHUJ* HUJ* *PIERDOL* *JEBA* *JEBI* PIZD* DUPA DUPY GÓWN* CIPA DZIWK*
