"""Writes a set as CSV, in the form that `import` reads back unchanged."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from authoring.puzzle.puzzle import Puzzle

_COLUMNS = ["number", "category", "text", "rows", "note"]
# These follow only if some puzzle has them.
_EXTRAS = ["hint", "open"]
# No puzzle can hold this character.
ROW_BREAK = "|"
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_csv(puzzles: Sequence[Puzzle]) -> bytes:
    """Return the puzzles as CSV, with the BOM without which Excel would not take it for UTF-8."""
    file = StringIO()
    writer = csv.writer(file)
    extras = [key for key in _EXTRAS if any(getattr(puzzle, key) for puzzle in puzzles)]
    writer.writerow(_COLUMNS + extras)
    for puzzle in puzzles:
        written = puzzle.written
        text, rows = (
            (written, "") if isinstance(written, str) else (puzzle.text, ROW_BREAK.join(written))
        )
        cells = puzzle.category, text, rows, puzzle.note, *(getattr(puzzle, key) for key in extras)
        writer.writerow([puzzle.number, *map(_guarded, cells)])
    return file.getvalue().encode("utf-8-sig")


def is_exported(names: list[str]) -> bool:
    """Whether a header is that of a set's own CSV, whose columns may have been moved since."""
    return set(_COLUMNS) <= set(names)


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """Return a cell without the apostrophe that kept it from being run as a formula."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
