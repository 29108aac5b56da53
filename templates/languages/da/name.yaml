# What the language calls itself.
name: Dansk
