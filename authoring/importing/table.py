"""Any list, once it has been cut into rows and cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from authoring.disk import limits
from authoring.problems.problem import Problem, SpinsheetError

# The most puzzles, and some rows for titles and headers.
MOST_ROWS = limits.PUZZLES + 100
# Columns that are not imported may be long, within reason.
LONGEST_LINE = 100 * limits.VALUE_LENGTH

_Item = TypeVar("_Item")


class Overrides(NamedTuple):
    """What the user has said about a list, so that it need not be guessed."""

    text_column: str | None = None
    category_column: str | None = None
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    worksheet: str | None = None
    language: str | None = None
    hint_column: str | None = None

    def with_(self, more: "Overrides") -> "Overrides":
        return self._replace(**{k: v for k, v in more._asdict().items() if v is not None})

    def flags(self) -> list[str]:
        """As the words of a command."""
        words = []
        for name, value in self._asdict().items():
            if isinstance(value, bool):
                words.append(f"--{name}" if value else f"--no-{name}")
            elif value is not None:
                words += [f"--{name.replace('_', '-')}", value]
        return words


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
    # What its form says for a word with its definition, and against a category with its text,
    # in the points of `looks.explains`.
    leaning: float = 0
    # Whether a category comes first unless the cells show otherwise, as in `Category: text`.
    # A line that has no mark is then a text.
    prefixed: bool = False
    # Whether the cells are a set's own values, which are not to be cleaned.
    exact: bool = False


class Cut(NamedTuple):
    """One way to make a table of a file. The table is made only if it is wanted."""

    # How likely it is to be the right way, from 0 to 1.
    score: float
    table: Callable[[], Table]
    # What a user says to get it.
    picks: Overrides = Overrides()


def only(table: Table) -> list[Cut]:
    return [Cut(1, lambda: table)]


def described(
    cuts: Sequence[Cut], before: str = "", after: str = "", passed_over: Sequence[Row] = ()
) -> list[Cut]:
    """With what the file round the tables adds to them."""

    def make(cut: Cut) -> Table:
        table = cut.table()
        kind = before + table.kind + after
        return replace(table, kind=kind, passed_over=[*table.passed_over, *passed_over])

    return [cut._replace(table=partial(make, cut)) for cut in cuts]


def sample_of(items: Sequence[_Item], size: int) -> Sequence[_Item]:
    """Spread over all of them, in an odd step so as to meet both of two kinds that alternate."""
    return items[:: len(items) // size | 1]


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
