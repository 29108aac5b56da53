"""Drawings that several parts share."""
