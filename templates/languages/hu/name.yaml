# What the language calls itself.
name: Magyar
