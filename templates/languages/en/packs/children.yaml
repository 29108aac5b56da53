# This file holds the answers. Close it now if you want to play.
format: 1
title: Games for children
language: en
board: classic
puzzles:
  - Fairy Tale: Snow White
  - Song: Mary Had a Little Lamb
  - Outside: Sunflower
  - Animal: Bunny rabbit
  - At School: Story time
  - Playtime: Sandcastle
  - Song: Baa, Baa, Black Sheep
  - Food: Apple juice
  - Every Day: Sweet dreams
  - Fairy Tale: Cinderella
  - At School: Glue stick
  - Playtime: Jump rope
  - At School: Best friend
  - Outside: Bird's nest
  - Fairy Tale: Magic wand
  - Playtime: Blowing bubbles
  - At School: Show and tell
  - Animal: Guinea pig
  - Outside: Fire truck
  - Food: Birthday cake
  - Outside: Full moon
  - Song: The Wheels on the Bus
  - Animal: Kangaroo
  - Food: Jelly beans
  - Every Day: Wash your hands
  - Playtime: Teddy bear
  - Outside: Spider web
  - Song: Humpty Dumpty
  - Animal: Sea turtle
  - Every Day: Please and thank you
  - Fairy Tale: The Big Bad Wolf
  - Outside: Muddy puddles
  - Every Day: Brush your teeth
  - Animal: Polar bear
  - Song: Little Bo Peep
  - Playtime: Rubber duck
  - Food: Hot dog
  - Fairy Tale: The Three Little Pigs
  - Every Day: Bubble bath
  - Song: Five Little Ducks
  - Every Day: Good morning
  - At School: Pencil case
  - Food: Milk and cookies
  - Animal: Puppy dog
  - Food: Ice cream cone
  - Fairy Tale: Once upon a time
  - At School: Lunch box
  - Playtime: Building blocks
