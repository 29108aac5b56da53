"""What is wrong with an input, and how far long work has come."""
