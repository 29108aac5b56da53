"""Finds and checks the templates for boards, languages, rules and themes."""
