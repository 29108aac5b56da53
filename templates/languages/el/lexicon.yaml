# Rude words, which Spinsheet never suggests. In folded capitals; a * matches any letters.
obscenities: >-
  ΜΑΛΑΚΑ ΜΑΛΑΚΑΣ ΜΑΛΑΚΕΣ ΜΑΛΑΚΙΑ ΜΑΛΑΚΙΕΣ ΜΑΛΑΚΙΣΜ* ΓΑΜΩ ΓΑΜΩΤΟ ΓΑΜΗΣ* ΓΑΜΗΜ* ΓΑΜΗΘ* ΓΑΜΑ ΓΑΜΑΕΙ
  ΓΑΜΑΩ ΓΑΜΑΣ ΓΑΜΑΤ* ΓΑΜΙ* ΠΟΥΤΑΝ* ΠΟΥΤΣ* ΠΟΥΣΤ* ΜΟΥΝΙ* ΜΟΥΝΑΡ* ΑΡΧΙΔΙ ΑΡΧΙΔΙΑ ΣΚΑΤ* ΚΩΛΟ* ΚΩΛΑΡ*
  ΚΑΡΙΟΛ* ΚΑΥΛ* ΨΩΛ* ΧΕΣ* ΧΕΖ* ΒΥΖΙ ΒΥΖΙΑ ΤΣΟΥΛΑ ΤΣΟΥΛΕΣ ΑΡΑΠΗ* ΣΕΞ ΠΟΡΝ*
# Besides the word for "and", these may follow a hyphen, as in "pre- or post-war".
conjunctions: Η
# Words that `find` leaves out as well, since they do not suit a family game.
unsuitable: >-
  ΓΑΜΑΝΕ ΓΑΜΑΜΕ ΓΑΜΟΥΝ ΞΕΚΩΛ* ΚΩΛΕ ΜΑΛΑΚΟΠ* ΑΡΧΙΔΑ* ΒΥΖΑΡ* ΠΙΠΑ ΠΙΠΕΣ ΠΕΟΣ ΠΕΟΥΣ *ΣΕΞ* ΟΡΓΑΣΜ*
  ΑΥΝΑΝ* ΒΙΑΣΜ* ΜΠΟΥΡΔΕΛ* ΞΕΣΚΙ* ΤΣΟΝΤ*
