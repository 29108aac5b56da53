# This file holds the answers. Close it now if you want to play.
format: 1
title: Games for children
language: en
board: classic
puzzles:
  - category: Fairy Tale
    text: Snow White
    hint: She bites a bad apple and lives with seven dwarfs.
  - category: Song
    text: Mary Had a Little Lamb
    hint: A girl's baby sheep follows her to school one day.
  - category: Outside
    text: Sunflower
    hint: This very tall plant has a big yellow head full of seeds.
  - category: Animal
    text: Bunny rabbit
    hint: It has long ears, hops and loves carrots. At Easter it brings eggs.
  - category: At School
    text: Story time
    hint: The part of the day when the teacher reads a book to the class.
  - category: Playtime
    text: Sandcastle
    hint: You build it at the beach with a bucket, and it has towers.
  - category: Song
    text: Baa, Baa, Black Sheep
    hint: The next line is "Have you any wool?"
  - category: Food
    text: Apple juice
    hint: A drink made from a round, crunchy fruit that is red or green.
  - category: Every Day
    text: Sweet dreams
    hint: You say this at bedtime, to wish someone nice thoughts in their sleep.
  - category: Fairy Tale
    text: Cinderella
    hint: She loses a glass slipper at the ball.
  - category: At School
    text: Glue stick
    hint: You twist it up and rub it on paper to make the paper stay put.
  - category: Playtime
    text: Jump rope
    hint: You hold both ends, swing it over your head and hop over it.
  - category: At School
    text: Best friend
    hint: The pal you like most of all.
  - category: Outside
    text: Bird's nest
    hint: A home of twigs in a tree, with eggs in it.
  - category: Fairy Tale
    text: Magic wand
    hint: A wizard waves this stick to cast a spell.
  - category: Playtime
    text: Blowing bubbles
    hint: You do this with soapy water and a wand. They float away and pop.
  - category: At School
    text: Show and tell
    hint: You bring a thing from home and talk to the class about it.
  - category: Animal
    text: Guinea pig
    hint: This furry pet squeaks. It is like a big hamster, but named after a farm animal.
  - category: Outside
    text: Fire truck
    hint: It is big and red, with a ladder, a hose and a siren.
  - category: Food
    text: Birthday cake
    hint: You blow out the candles on it when you turn one year older.
  - category: Outside
    text: Full moon
    hint: It shines in the night sky when it is big and all round.
  - category: Song
    text: The Wheels on the Bus
    hint: They go round and round, all through the town.
  - category: Animal
    text: Kangaroo
    hint: It hops, and carries its baby in a pouch.
  - category: Food
    text: Jelly beans
    hint: Small, shiny, chewy treats, shaped like tiny eggs. They come in a rainbow mix.
  - category: Every Day
    text: Wash your hands
    hint: Do this with soap and water before you eat.
  - category: Playtime
    text: Teddy bear
    hint: A soft, brown, furry toy that you hug in bed.
  - category: Outside
    text: Spider web
    hint: A creature with eight legs spins this to catch flies.
  - category: Song
    text: Humpty Dumpty
    hint: This egg sat on a wall and had a great fall.
  - category: Animal
    text: Sea turtle
    hint: It has a shell and four flippers, and swims in the ocean.
  - category: Every Day
    text: Please and thank you
    hint: The polite words to say when you ask for a thing, then when you get it.
  - category: Fairy Tale
    text: The Big Bad Wolf
    hint: He huffs and he puffs and he blows your house down.
  - category: Outside
    text: Muddy puddles
    hint: Peppa Pig loves jumping in these after the rain.
  - category: Every Day
    text: Brush your teeth
    hint: Do this morning and night to keep your smile clean.
  - category: Animal
    text: Polar bear
    hint: It is big, white and furry, and lives on the ice.
  - category: Song
    text: Little Bo Peep
    hint: She has lost her sheep and doesn't know where to find them.
  - category: Playtime
    text: Rubber duck
    hint: A yellow toy bird that floats in the bath.
  - category: Food
    text: Hot dog
    hint: A sausage in a long bun.
  - category: Fairy Tale
    text: The Three Little Pigs
    hint: They build houses of straw, sticks and bricks.
  - category: Every Day
    text: Bubble bath
    hint: A tub of warm water with lots of foam on top.
  - category: Song
    text: Five Little Ducks
    hint: They went swimming one day. Mother said "Quack", but only four came back.
  - category: Every Day
    text: Good morning
    hint: You say this to greet people at the start of the day.
  - category: At School
    text: Pencil case
    hint: It has a zip and holds the things you write and draw with.
  - category: Food
    text: Milk and cookies
    hint: A white drink with a sweet snack to dunk in it. Santa likes them too.
  - category: Animal
    text: Puppy dog
    hint: A baby pet that wags its tail and says "Woof!"
  - category: Food
    text: Ice cream cone
    hint: A cold scoop to lick, on a crunchy, pointy holder.
  - category: Fairy Tale
    text: Once upon a time
    hint: Lots of stories start with these four words.
  - category: At School
    text: Lunch box
    hint: You carry your sandwich to school in it.
  - category: Playtime
    text: Building blocks
    hint: You stack these wooden toys to make a tower.
