"""Bots, the chance of a solve, and ratings from simulated play."""
