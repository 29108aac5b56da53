"""Reads, checks, edits and writes sets, templates and saved games."""
