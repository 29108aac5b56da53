# What the language calls itself.
name: Italiano
