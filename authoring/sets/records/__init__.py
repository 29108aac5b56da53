"""Reads and writes saved games."""
