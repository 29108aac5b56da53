# What the language calls itself.
name: Norsk bokmål
