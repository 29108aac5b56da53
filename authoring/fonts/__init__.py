"""Glyphs, widths, and fitting text in a box, for the checks and the press alike."""
