# What the language calls itself.
name: Polski
