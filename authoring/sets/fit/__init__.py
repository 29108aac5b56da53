"""Fits a text to a board: why it does not fit, how to split its words, which board would do."""
