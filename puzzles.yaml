# yaml-language-server: $schema=docs/puzzles.schema.json
format: 1
title: Family night
language: en
board: classic
rules: classic
puzzles:
  # Sheet 1
  - Phrase: The more the merrier
  - Food & Drink: Blueberry pancakes
  - Place: Tree house
  - Animal: Emperor penguin
  # Sheet 2
  - Thing: Secret treasure map
  - Phrase: Better safe than sorry
  - Person: Lighthouse keeper
  - Fun & Games: Hide and seek
  # Sheet 3
  - Around the House: The missing sock drawer
  - Title: Alice in Wonderland
  - Animal: Bottlenose dolphin
  - What Are You Doing?: Building a snowman
  # Sheet 4
  - Event: Surprise birthday party
  - On the Map: The Amazon rainforest
  - Phrase: Break the ice
  - Food & Drink: Corn on the cob
  # Sheet 5
  - Character: Little Red Riding Hood
  - Thing: Hot air balloon
  - Nature: Thunder and lightning
  - Before & After: Apple pie in the sky
  # Sheet 6
  - Phrase: Don't count your chickens
  - Place: Underground cave
  - Person: Pirate captain
  - Food & Drink: Spaghetti and meatballs
  # Sheet 7
  - Animal: Hummingbird
  - Fun & Games: Musical chairs
  - Landmark: The Leaning Tower of Pisa
  - Phrase: Once in a blue moon
  # Sheet 8
  - What Are You Doing?: Walking the dog
  - Thing: Magnifying glass
  - Title: The Ugly Duckling
  - Nature: The northern lights
  # Sheet 9
  - Around the House: Squeaky floorboards
  - Phrase: Practice makes perfect
  - On the Map: Mount Everest
  - Food & Drink: Ice-cold lemonade
  # Sheet 10
  - Person: Mad scientist
  - Before & After: Ice cream of the crop
  - Event: Total solar eclipse
  - Animal: Snow leopard
  # Sheet 11
  - Phrase: Raining cats and dogs
  - Thing: Message in a bottle
  - Place: Haunted castle
  - Fun & Games: Capture the flag
  # Sheet 12
  - Character: Sherlock Holmes
  - Food & Drink: Toasted cheese sandwich
  - Rhyme Time: A snail on the trail
  - Nature: Autumn leaves
  # Sheet 13
  - Landmark: The pyramids of Giza
  - Phrase: It's a small world
  - Around the House: Remote control
  - What Are You Doing?: Skipping stones
  # Sheet 14
  - Animal: Laughing hyena
  - Title: Treasure Island
  - Thing: Paper airplane
  - Event: First day of school
  # Sheet 15
  - Food & Drink: Chocolate chip cookies
  - Person: Circus ringmaster
  - Phrase: Spill the beans
  - On the Map: The South Pole
  # Sheet 16
  - Fun & Games: Rock paper scissors
  - Nature: Frozen waterfall
  - Before & After: Birthday party animal
  - Place: Public library
  # Sheet 17
  - Phrase: The early bird gets the worm
  - Thing: Roller skates
  - Character: Puss in Boots
  - Around the House: Kitchen sink
  # Sheet 18
  - What Are You Doing?: Counting sheep
  - Animal: Great white shark
  - Food & Drink: Buttered popcorn
  - Landmark: Golden Gate Bridge
  # Sheet 19
  - Rhyme Time: A goat in a boat
  - Event: Fireworks at midnight
  - Person: Next-door neighbor
  - Phrase: Under the weather
  # Sheet 20
  - Title: The Wind in the Willows
  - Place: Sandy beach
  - Thing: Grandfather clock
  - Nature: Double rainbow
  # Sheet 21
  - Food & Drink: Watermelon slices
  - Phrase: Home sweet home
  - Fun & Games: Water balloon fight
  - On the Map: The Sahara Desert
  # Sheet 22
  - Animal: Monarch butterfly
  - What Are You Doing?: Reading under the covers
  - Before & After: Rubber band practice
  - Character: The tooth fairy
  # Sheet 23
  - Around the House: Welcome mat
  - Person: Stunt pilot
  - Event: Family reunion
  - Phrase: Easier said than done
  # Sheet 24
  - Thing: Four-leaf clover
  - Place: Space station
  - Title: Jack and the Beanstalk
  - Phrase: Happily ever after
