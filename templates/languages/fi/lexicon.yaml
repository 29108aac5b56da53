# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  VITTU* VITUN VITUT* PERKELE* SAATANA* PASKA* HUORA* KYRPÄ* MULKKU* PILLU* PERSE* NEEKERI*
