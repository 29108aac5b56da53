"""Describes what is wrong with an input, and reports the progress of long work."""
