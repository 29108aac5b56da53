"""Any list, once it has been cut into rows and cells."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from authoring.disk import limits
from authoring.problems.problem import Problem, SpinsheetError

# The most puzzles, and some rows for titles and headers.
MOST_ROWS = limits.PUZZLES + 100
# Columns that are not imported may be long, within reason.
LONGEST_LINE = 100 * limits.VALUE_LENGTH


class Overrides(NamedTuple):
    """What the user has said about a list, so that it need not be guessed."""

    text_column: str | None = None
    category_column: str | None = None
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    worksheet: str | None = None
    language: str | None = None


class Row(NamedTuple):
    # The line or the worksheet's row; None in JSON.
    line: int | None
    cells: list[str]
    # The category that the row stands under, and a remark that trailed it.
    heading: str = ""
    remark: str = ""

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    @property
    def filled(self) -> list[str]:
        return [text.strip() for text in self.cells if text.strip()]


@dataclass
class Table:
    # How it was read, in words for the user.
    kind: str
    rows: list[Row]
    # The columns' names, in a format that has them apart from its rows.
    names: list[str] | None = None
    # What to put between the halves of a text that an unquoted separator cut in two.
    separator: str = ""
    # Rows that the reader found to be no puzzles, such as a title.
    passed_over: list[Row] = field(default_factory=list)


def too_much(what: str, path: Path, line: int | None = None) -> SpinsheetError:
    return SpinsheetError(
        Problem("over-limit", what, "shorten it, or split the list", str(path), line)
    )


def too_many_puzzles(path: Path) -> SpinsheetError:
    return too_much(f"the list is past the limit of {limits.PUZZLES:,} puzzles", path)


def too_many_cells(path: Path) -> SpinsheetError:
    return too_much(f"the list is past the limit of {limits.WORKSHEET_CELLS:,} cells", path)


def too_long(path: Path, line: int | None) -> SpinsheetError:
    return too_much(f"a value is past the limit of {limits.VALUE_LENGTH} characters", path, line)
