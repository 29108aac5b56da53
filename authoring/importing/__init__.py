"""Turns a list that someone already has into puzzles.

`readers` make a grid of a file, `suggest` finds recipes for reading the grid, `apply` follows one
recipe, and `admit` decides which of the entries can be puzzles.
"""
