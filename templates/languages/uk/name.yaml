# What the language calls itself.
name: Українська
