"""Edits of one puzzle, by way of those that the editor makes."""

from authoring.sets.check import check_document
from authoring.sets.edit_puzzles import change_puzzles, reorder_puzzles


def change_puzzle(document, index, draft):
    return change_puzzles(document, {index: draft})


def move_puzzle(document, index, to):
    """`to` is its index afterwards."""
    order = list(range(check_document(document, advise=False).listed))
    order.insert(to, order.pop(index))
    return reorder_puzzles(document, order)
