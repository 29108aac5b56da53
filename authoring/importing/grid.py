"""A list as rows of cells, before any cell has a meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from authoring.disk import limits
from authoring.importing.notice import Notice

# The most puzzles, and some rows for titles and headers.
MOST_ROWS = limits.PUZZLES + 100
# A column that is not imported may be long, within reason.
LONGEST_LINE = 100 * limits.VALUE_LENGTH

_Item = TypeVar("_Item")


class Row(NamedTuple):
    """One line of a text, row of a worksheet or record of a JSON file."""

    line: int | None
    cells: list[str]
    # The heading that the row stands under, and a remark that followed it.
    heading: str = ""
    remark: str = ""
    # Whether its spreadsheet hides it, or has filtered it out.
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        """Return a cell without outer spaces, or nothing if the row has no such column."""
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [text for cell in self.cells if (text := cell.strip())]

    def with_cells(self, *cells: str) -> "Row":
        """Return the same row with other cells."""
        return Row(self.line, [*cells], self.heading, self.remark, self.hidden)

    def is_apart_from(self, above: "Row") -> bool:
        """Whether a blank line lies between this row and the one above."""
        return (self.line or 0) - (above.line or 0) > 1


@dataclass(frozen=True)
class Grid:
    """The rows of a list that are not blank."""

    rows: list[Row]
    # The columns' names, from a header or from a format that has them apart from its rows.
    names: list[str] = field(default_factory=list)
    # Titles, comments and other rows that are no part of the list.
    notes: list[Row] = field(default_factory=list)
    # Whether each row is one line of text, which a separator may still split.
    is_lines: bool = False
    # Whether the file is named as CSV is, and the separator that it declares, as Anki's do.
    is_csv: bool = False
    separator: str | None = None
    # Whether it is JSON or YAML, in which a quiz may count its options from 0.
    is_from_a_program: bool = False
    # Whether the cells are a set's own values, which are not to be cleaned.
    is_exact: bool = False
    # Numbers that a worksheet may show in another form: each cell's name, by its line and text.
    formatted: Mapping[tuple[int | None, str], str] = field(default_factory=dict)

    @cached_property
    def width(self) -> int:
        """The number of columns."""
        return max(len(self.names), max([len(row.cells) for row in self.rows], default=1))

    def name(self, column: int) -> str:
        """Return a column's name, or nothing if it has none."""
        return " ".join(self.names[column].split()) if column < len(self.names) else ""


class Source(NamedTuple):
    """All that a reader found in a file."""

    kind: Notice
    # By worksheet. A file that has none has one grid, with an empty name.
    grids: Mapping[str, Grid]
    hidden_worksheets: frozenset[str] = frozenset()
    # For a text file: the encoding that was taken, and then the others that could be right.
    encodings: tuple[str, ...] = ()


def sample_of(items: Sequence[_Item], size: int) -> Sequence[_Item]:
    """Return about `size` items from all over, in an odd step to meet kinds that alternate."""
    return items[:: len(items) // size | 1]
