"""Reading and writing files. Nothing here judges their content."""
