# What the language calls itself.
name: Türkçe
