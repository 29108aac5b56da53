"""The default settings for rating and arranging."""

# How many rounds are simulated for each puzzle.
GAMES = 200
SEED = 1
