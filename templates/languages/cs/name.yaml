# What the language calls itself.
name: Čeština
