"""All that a language has beyond its alphabet: its phrasebook and its lexicon."""
