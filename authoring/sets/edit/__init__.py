"""Changes a set's file while keeping its comments and layout."""
