"""Edits of one puzzle, by way of those that the editor makes."""

from authoring.sets.edit.puzzles import change_puzzles, reorder_puzzles
from authoring.sets.set_file import editable


def change_puzzle(document, index, draft):
    return change_puzzles(document, {index: draft})


def move_puzzle(document, index, to):
    """`to` is its index afterwards."""
    items = getattr(editable(document)[1].get("puzzles"), "children", ())
    order = [each for each in range(len(items)) if each != index]
    order.insert(to, index)
    return reorder_puzzles(document, order)
