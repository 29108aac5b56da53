# What the language calls itself.
name: Ελληνικά
