"""Bots, the chance of a solve, difficulty, and dealing puzzles into even sheets."""
