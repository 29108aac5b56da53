# What the language calls itself.
name: Română
