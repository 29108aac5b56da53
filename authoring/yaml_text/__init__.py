"""Reads YAML with the position of each value, explains its errors, and edits it in place."""
