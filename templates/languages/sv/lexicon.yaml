# What bots and the spelling check never offer, in folded capitals. A star stands for any letters.
obscenities: >-
  FAN JÄVL* JÄVEL* HELVETE* FITT* KUK KUKEN KNULL* HORA* HOROR SKIT RÖV RÖVHÅL* NEGER*
