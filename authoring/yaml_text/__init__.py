"""YAML as text: values with their places, its traps, and splices."""
