# What the language calls itself.
name: Català
