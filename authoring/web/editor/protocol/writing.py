"""The messages and the view of the screen of puzzles."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.actions.editing.rows import RowFields
from authoring.web.editor.protocol.common import Index, MaySpoilSheets, RowId, RowView, ShortText
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import Message
from authoring.web.theme_view import ThemeView


@dataclass(frozen=True)
class SelectRow(Message):
    """Says which puzzle the board is to show."""

    row: RowId


@dataclass(frozen=True)
class ScrollRows(Message):
    """Asks for the rows from this index on."""

    first_row: Index


@dataclass(frozen=True)
class WriteRow(Message):
    """Says what a row's fields now contain."""

    row: RowId
    index: Index
    fields: RowFields
    # What the page has seen in this row. Anything else is someone else's change, and is kept.
    seen: list[RowFields]
    # Whether the page added the row itself, by typing in the blank one.
    is_new: bool = False


@dataclass(frozen=True)
class PasteHints(Message):
    """Gives a row and those below it a hint each, from the lines of a pasted column."""

    row: RowId
    lines: list[ShortText]


@dataclass(frozen=True)
class InsertRow(MaySpoilSheets):
    """Adds an empty puzzle below a row."""

    row: RowId


@dataclass(frozen=True)
class RemoveRow(MaySpoilSheets):
    """Deletes a puzzle."""

    row: RowId


@dataclass(frozen=True)
class MoveRow(MaySpoilSheets):
    """Moves a puzzle to an index, or else by a step, which works however fast a key repeats."""

    row: RowId
    to: Index | None = None
    by: int = 0


@dataclass(frozen=True)
class ApplyFix(Message):
    """Applies one of a row's fixes, identified as in its `FixView`."""

    row: RowId
    code: str
    value: str


@dataclass(frozen=True)
class SplitLongWords(Message):
    """Splits every word that is too wide for the board."""


@dataclass(frozen=True)
class FitBoard(MaySpoilSheets):
    """Changes to a board that fits every puzzle."""


@dataclass(frozen=True)
class Arrange(MaySpoilSheets):
    """Balances the sheets. The alternative answer leaves the printed ones alone."""


@dataclass(frozen=True)
class Find(Message):
    """Goes to the puzzle with this number, or to the next one with these words."""

    words: ShortText


@dataclass(frozen=True)
class FindError(Message):
    """Goes to the next puzzle that has an error."""


class RowIndex(TypedDict):
    """The reply that says which row to go to."""

    index: int


class RowRange(TypedDict):
    """Which of the set's rows the view has. A large set is sent a part at a time."""

    first: int
    total: int
    # About how many are sent at a time.
    size: int


class WriteSummary(TypedDict):
    """The set's size and what it needs, with the sentences in the page's language."""

    size: str
    errors: str | None
    has_misfits: bool
    has_long_words: bool
    # The names of the settings that have errors.
    wrong_settings: list[str]
    short_sheet: str | None


class BoardView(TypedDict):
    """The selected puzzle on its board."""

    number: int
    category: str
    hint: str
    picture: str
    # A square is None if it is unused, and "" if its letter is hidden.
    rows: list[list[str | None]]
    fits: bool


class WriteView(HeaderView):
    """The puzzles as rows, and the selected one's board."""

    screen: Literal["write"]
    range: RowRange
    # As they were last checked. They are sent again only after a check.
    rows: list[RowView]
    # Those that have been typed in since, by their index in `rows`.
    edited_rows: dict[str, RowView]
    # For each full sheet, by the set's index of its first row.
    sheet_difficulties: dict[str, int]
    first_number: int
    puzzles_per_sheet: int
    # How many of the first puzzles are in PDFs.
    printed_count: int
    # The numbers of those sheets among them that were left out when later ones were printed.
    skipped_sheets: list[int]
    # The numbers of those sheets in the view that are no longer as they were printed.
    changed_sheets: list[int]
    default_category: str
    summary: WriteSummary
    board: BoardView | None
    theme: ThemeView | None
