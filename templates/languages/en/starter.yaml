title: My game
puzzles:
  - Phrase: Better late than never
  - Place: The Great Wall of China
  - Food & Drink: Strawberry / milkshake
  - Thing: Birthday present
