# What the language calls itself.
name: Português
