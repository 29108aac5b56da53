rules: {schedule: [toss-up 1000, round, speed-up 500, bonus 5000]}
players: [Ann, Bo, {name: Robo, bot: easy}]
seed: 4
clock: true
numbers: [5, 6, 11, 12]
puzzles:
  - Fruit: Banana
  - {category: Thing, text: Rubber boots, open: S, hint: For puddles}
  - Place: Grand Canyon
  - Animal: Polar bear
moves:
  - reveal 14
  - buzz 1
  - wrong
  - reveal 15
  - buzz 2
  - right
  - spin 900
  - call B
  - buy O
  - spin 300
  - timeout
  - seat 1
  - adjust 2 -100
  - spin 500
  - call R
  - solve rubber boots
  - spin 400
  - call N
  - pass
  - call A
  - solve grand canal
  - call Z
  - call G
  - right
  - pick P B D O
  - wrong
  - solve polar bear
