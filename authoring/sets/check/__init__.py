"""Checks a set: its settings, each puzzle, and the puzzles against each other."""
