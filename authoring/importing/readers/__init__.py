"""Readers that turn a file into a grid of cells, with one kind of file in each module."""
