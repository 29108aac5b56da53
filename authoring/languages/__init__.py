"""Everything about a language beyond its alphabet: its phrases, words and syllables."""
