# What the language calls itself.
name: Русский
