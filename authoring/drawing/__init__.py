"""The pen, the fonts, and fitting text in a box."""
