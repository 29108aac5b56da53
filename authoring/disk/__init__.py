"""Reads, decodes, locks and safely writes files. Nothing here judges what a file says."""
