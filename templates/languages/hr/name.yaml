# What the language calls itself.
name: Hrvatski
