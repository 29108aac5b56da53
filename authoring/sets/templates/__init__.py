"""Boards, languages and rules: finding them, and checking each kind."""
