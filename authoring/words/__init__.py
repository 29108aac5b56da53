"""Word lists: what fits a pattern, and what is probably misspelt."""
