# What the language calls itself.
name: Deutsch
