# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  SCHEISS* ARSCH* FICK* GEFICKT FOTZE* HURE* WICHS* SCHLAMPE* TITTEN NEGER* SCHWUCHTEL*
