# This file holds the answers. Close it now if you want to play.
format: 1
title: Wedding day
language: en
board: classic
puzzles:
  - The Party: The first dance
  - Person: Maid of honor
  - Phrase: Love at first sight
  - Famous Couple: Elizabeth and Mr. Darcy
  - Romance: A dozen red roses
  - What to Wear: String of pearls
  - Ever After: Thank-you cards
  - The Ceremony: Walking down the aisle
  - Romance: Holding hands
  - Person: The best man
  - The Ceremony: Church bells
  - Famous Couple: The Owl and the Pussycat
  - Phrase: Head over heels
  - Famous Couple: Beauty and the Beast
  - Ever After: Golden anniversary
  - The Party: Cutting the cake
  - Ever After: Over the threshold
  - What to Wear: Bow tie
  - The Ceremony: Here comes the bride
  - Romance: A box of chocolates
  - The Ceremony: For better or for worse
  - Ever After: Growing old together
  - What to Wear: Lace veil
  - Famous Couple: Romeo and Juliet
  - Romance: Candlelit dinner
  - Phrase: A match made in heaven
  - Ever After: Honeymoon
  - The Ceremony: Exchanging vows
  - Romance: Love letters
  - Famous Couple: Adam and Eve
  - Person: Flower girl
  - What to Wear: Something borrowed
  - What to Wear: Top hat and tails
  - Person: Ring bearer
  - The Party: A toast to the happy couple
  - Phrase: Popping the question
  - The Party: Seating plan
  - Person: Father of the bride
  - Ever After: Just married
  - Romance: Cupid's arrow
  - What to Wear: Dancing shoes
  - Phrase: Opposites attract
  - Famous Couple: Victoria and Albert
  - The Party: Catching the bouquet
  - Person: Childhood sweetheart
  - The Ceremony: To have and to hold
  - Phrase: Tying the knot
  - The Party: Guest book
