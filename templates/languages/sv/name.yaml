# What the language calls itself.
name: Svenska
