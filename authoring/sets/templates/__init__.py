"""Boards, languages, rules and themes: finding them, and checking each kind."""
