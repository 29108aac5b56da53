"""Checks a set: its settings, each puzzle, and the set as a whole."""
