"""Tells a set's file from a template, a saved game or another program's YAML."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from authoring.problems.problem import SpinsheetError
from authoring.sets.set_file import open_document
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, Plain, Sequence, as_typed, plain, text_of

_PUZZLES_KEY = re.compile(r"^\W*puzzles\b", re.MULTILINE)
# How like `puzzles` a key must be to count as a typo of it.
_TYPO_LIKENESS = 0.75


class SetSummary(NamedTuple):
    """What a list of sets says about one of them."""

    name: str
    title: str
    # None if the file must be fixed before its puzzles can be read.
    puzzle_count: int | None
    # Its board as typed, if that has the measurements of a frame.
    measured_board: Plain | None = None


def summary_of_file(path: Path) -> SetSummary | None:
    """Describes the set in a file. None if the file cannot be read, or is no set."""
    try:
        return summary_of(open_document(path))
    except SpinsheetError:
        return None


def summary_of(document: Document) -> SetSummary | None:
    """Describes a set, even one with broken YAML or a typo in `puzzles:`. None if it is no set."""
    root, name = document.root, document.path.name
    if root is None and _PUZZLES_KEY.search(document.text):
        return SetSummary(name, "", None)
    if not isinstance(root, Mapping) or root.key("players"):
        return None
    # As typed, since the parser is given a line with an error, such as a stray colon, masked.
    title = as_typed(node) if (node := root.get("title")) and text_of(node) else ""
    if root.key("puzzles"):
        puzzles, board = root.get("puzzles"), root.get("board")
        count = len(puzzles.children) if isinstance(puzzles, Sequence) else 0
        measured = plain(board) if isinstance(board, Mapping) and board.key("frame") else None
        return SetSummary(name, title, count, measured)
    list_keys = [as_typed(key).lower() for key, value in root.pairs if isinstance(value, Sequence)]
    if get_close_matches("puzzles", list_keys, cutoff=_TYPO_LIKENESS):
        return SetSummary(name, title, None)
    return None
