"""The editor: what its pages may ask for, and what they are shown. A screen is a file."""
