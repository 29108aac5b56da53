"""From a list that someone already has to a set."""
