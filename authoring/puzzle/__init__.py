"""Places a puzzle on its board. This uses only the standard library, and reads no files."""
