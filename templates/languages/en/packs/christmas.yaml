# This file holds the answers. Close it now if you want to play.
format: 1
title: Merry Christmas
language: en
board: classic
puzzles:
  - Character: The three wise men
  - Decoration: Advent calendar
  - Carol & Song: Away in a Manger
  - Food & Drink: Plum pudding
  - Thing: A partridge in a pear tree
  - Decoration: Paper chains
  - What Are You Doing?: Making snow angels
  - Carol & Song: Jingle Bells
  - Decoration: Under the mistletoe
  - Winter: Scarf and mittens
  - What Are You Doing?: Hanging up the stockings
  - Character: Jack Frost
  - What Are You Doing?: Roasting chestnuts
  - Winter: Robin redbreast
  - Food & Drink: Gingerbread house
  - Character: The Sugar Plum Fairy
  - Phrase: Season's greetings
  - Carol & Song: Deck the Halls
  - Thing: Five gold rings
  - Decoration: Twinkling lights
  - Thing: Tin soldier
  - Food & Drink: Candy canes
  - Carol & Song: Joy to the World
  - Winter: Snowball fight
  - Character: Santa's little helpers
  - Food & Drink: Mince pies
  - What Are You Doing?: Wrapping presents
  - Carol & Song: Good King Wenceslas
  - Character: Tiny Tim
  - Winter: One-horse open sleigh
  - Thing: A lump of coal
  - Phrase: Bah, humbug!
  - What Are You Doing?: Writing to Santa
  - Phrase: Happy New Year
  - Decoration: Snow globe
  - Food & Drink: Roast turkey and stuffing
  - Phrase: It's the thought that counts
  - Winter: A roaring fire
  - Character: Ebenezer Scrooge
  - What Are You Doing?: Pulling a cracker
  - Carol & Song: Silent Night
  - Phrase: Naughty or nice
  - Food & Drink: Brussels sprouts
  - Thing: Ribbons and bows
  - Phrase: Peace on earth
  - Decoration: Nativity scene
  - Winter: Ice skating
  - Thing: A sack full of toys
