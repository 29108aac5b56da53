# What the language calls itself.
name: Nederlands
