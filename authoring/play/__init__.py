"""A live game, and the words that tell it."""
