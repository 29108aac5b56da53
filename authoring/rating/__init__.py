"""How hard puzzles are, and how to arrange them into even sheets."""
