"""The rules and the engine. Standard library only, and no I/O."""
