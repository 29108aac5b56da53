"""The editor: what its pages may ask for, and what they are shown. Each screen has a module."""
