"""Changes to a set's file that keep its comments and layout."""
