# What the language calls itself.
name: Slovenčina
