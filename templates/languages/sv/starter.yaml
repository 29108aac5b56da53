title: Mitt spel
puzzles:
  - Uttryck: Bättre sent än aldrig
  - Plats: En stuga vid sjön
  - Mat: Köttbullar med lingon
  - Djur: Älg och räv
