"""Bots, the chance of a solve, and difficulty."""
