"""Decoding, safe writes and limits. Nothing here judges what a file says."""
