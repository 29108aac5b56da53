# What the language calls itself.
name: Français
