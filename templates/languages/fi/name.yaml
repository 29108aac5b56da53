# What the language calls itself.
name: Suomi
