"""Writes a set as CSV or as a workbook, in the form that `import` reads back unchanged."""

import csv
import re
import zlib
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO, StringIO
from zipfile import BadZipFile, ZipFile

from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Puzzle

_ALWAYS = ["number", "category", "text", "rows", "note"]
# These follow only if some puzzle has them.
_EXTRAS = ["hint", "open", "picture"]
COLUMNS = _ALWAYS + _EXTRAS
# No puzzle can hold this character.
ROW_BREAK = "|"
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
# A workbook's columns are as wide as their longest cell, within these many characters.
_NARROWEST, _WIDEST = 12, 60
# Every program that saves a workbook puts the time in place of this one.
_SAVED = datetime(2000, 1, 1)
_PROPERTIES = "docProps/core.xml"


def cells_of(puzzle: Puzzle) -> dict[str, str]:
    """Return a puzzle's row, by the names of the columns."""
    written = puzzle.written
    return {
        "number": str(puzzle.number),
        "category": puzzle.category,
        "text": written if isinstance(written, str) else puzzle.text,
        "rows": "" if isinstance(written, str) else ROW_BREAK.join(written),
        "note": puzzle.note,
        "hint": puzzle.hint,
        "open": puzzle.open,
        "picture": puzzle.picture,
    }


def as_csv(puzzles: Sequence[Puzzle]) -> bytes:
    """Return the puzzles as CSV, with the BOM without which Excel would not take it for UTF-8."""
    file = StringIO()
    csv.writer(file).writerows(map(guarded, row) for row in _table(puzzles, _ALWAYS))
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(puzzles: Sequence[Puzzle]) -> bytes:
    """Return the puzzles as a workbook in which every cell is text, and stays so when edited."""
    from xlsxwriter import Workbook

    # A co-author may want to add hints to a set that has none.
    table, file = _table(puzzles, [*_ALWAYS, "hint"]), BytesIO()
    last_column = len(table[0]) - 1
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"author": "Spinsheet", "created": _SAVED})
        text = book.add_format({"num_format": "@"})
        heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        sheet = book.add_worksheet("Puzzles")
        for column, cells in enumerate(zip(*table, strict=True)):
            # Capitals are wider than the digits by which a column is measured.
            width = 1.25 * max(map(len, cells))
            sheet.set_column(column, column, min(max(width, _NARROWEST), _WIDEST), text)
        for row, cells in enumerate(tracked(table, "Writing")):
            for column, cell in enumerate(cells):
                if cell:
                    sheet.write_string(row, column, _for_workbook(cell), text if row else heading)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(puzzles), last_column)
        sheet.ignore_errors({"number_stored_as_text": "A1:H1048576"})
    return file.getvalue()


def is_untouched_workbook(data: bytes) -> bool:
    """Whether a file is a workbook from `as_xlsx` that no other program has saved since."""
    try:
        with ZipFile(BytesIO(data)) as archive, archive.open(_PROPERTIES) as part:
            properties = part.read(2000).decode()
    except (BadZipFile, KeyError, ValueError, RuntimeError, zlib.error):
        return False
    return ">Spinsheet<" in properties and f"{_SAVED.isoformat()}Z</dcterms:modified>" in properties


def _table(puzzles: Sequence[Puzzle], always: Sequence[str]) -> list[tuple[str, ...]]:
    """Return the header and the rows, with these columns and any other that has a value."""
    rows = [cells_of(puzzle) for puzzle in puzzles]
    names = [name for name in COLUMNS if name in always or any(row[name] for row in rows)]
    return [tuple(names), *(tuple(row[name] for name in names) for row in rows)]


def _for_workbook(cell: str) -> str:
    """Return a cell in the form in which it is read back as it was."""
    # XlsxWriter would take this for formatted text, and write it as XML.
    if cell.startswith("<r>") and cell.endswith("</r>"):
        return f"{cell} "
    # A text cell needs no guard, but an apostrophe of its own must not be taken for one.
    return guarded(cell) if cell.startswith("'") else cell


def is_exported(names: list[str]) -> bool:
    """Whether a header is that of a set's own export, whose columns may have been moved since."""
    return set(_ALWAYS) <= set(names)


def guarded(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would otherwise run as a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """Return a cell without the apostrophe that kept it from being run as a formula."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
