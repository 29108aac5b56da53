"""The pens, themes, fonts and pictures, and fitting text in a box."""
