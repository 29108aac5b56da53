"""From what an author typed to a valid set, or to every problem with its place."""
