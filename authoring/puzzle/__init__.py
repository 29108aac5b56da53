"""A puzzle on its board. Standard library only, and no I/O."""
