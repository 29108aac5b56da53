title: Moja gra
puzzles:
  - Powiedzenie: Lepiej późno niż wcale
  - Miejsce: Łąka pełna kwiatów
  - Jedzenie: Pierogi z mięsem
  - Zwierzę: Żółw i źrebię
