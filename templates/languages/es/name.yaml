# What the language calls itself.
name: Español
