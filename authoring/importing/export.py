"""A set as CSV, in the form that `import` reads back unchanged."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from authoring.puzzle.puzzle import Puzzle

COLUMNS = ["number", "category", "text", "rows", "note"]
# No puzzle can hold this character.
ROW_BREAK = "|"
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_csv(puzzles: Iterable[Puzzle]) -> bytes:
    """With a BOM, without which Excel would not read it as UTF-8."""
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for puzzle in puzzles:
        written = puzzle.written
        text, rows = (
            (written, "") if isinstance(written, str) else (puzzle.text, ROW_BREAK.join(written))
        )
        writer.writerow([puzzle.number, *map(_guarded, (puzzle.category, text, rows, puzzle.note))])
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
