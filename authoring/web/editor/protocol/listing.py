"""The messages and the view of the screen that shows a list before it is saved."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.actions.editing.rows import RowFields
from authoring.web.editor.protocol.common import Index, MaySpoilSheets, RowId, ShortText
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import Message

ColumnRole = Literal["text", "category", "hint", ""]
ListLayout = Literal["rows", "side_by_side", "category_columns", "category_rows", "cells"]


@dataclass(frozen=True)
class ReadList(MaySpoilSheets):
    """Reads pasted text, or a file's bytes, as a list of puzzles."""

    content: str | bytes
    name: ShortText = ""
    # Whether it is for the open set, and if so the row that it follows; with none, the last.
    adds: bool = False
    after: RowId | None = None
    # Whether it was pasted among the rows, and the category of the row that it was pasted in.
    pasted: bool = False
    category: ShortText = ""


@dataclass(frozen=True)
class RereadList(Message):
    """Reads the list again, with those choices changed that are given."""

    offer: Index | None = None
    column: Index | None = None
    role: ColumnRole = ""
    # A row to tick or untick.
    row: Index | None = None
    is_ticked: bool = True
    encoding: ShortText | None = None
    worksheet: ShortText | None = None
    separator: ShortText | None = None
    layout: ListLayout | None = None
    header: bool | None = None
    language: ShortText | None = None
    category: ShortText | None = None
    split_words: bool | None = None
    fit_board: bool | None = None
    keep_errors: bool | None = None


@dataclass(frozen=True)
class ShowMoreOfList(Message):
    """Shows more of a long list's rows."""


@dataclass(frozen=True)
class AcceptList(Message):
    """Adds the list's puzzles to the open set, or makes a new set of them with this title."""

    title: ShortText


@dataclass(frozen=True)
class DiscardList(Message):
    """Leaves the screen without saving anything."""


class OfferView(TypedDict):
    """One of the readings that are in doubt, with its first few puzzles."""

    name: str
    first: list[RowFields]
    is_chosen: bool


class ColumnView(TypedDict):
    """A column of the list. `is_note` says that it is kept as notes, though it has no role."""

    index: int
    name: str
    role: str
    is_note: bool


class ListRow(TypedDict):
    """A row of the list, with a cell for each column that is shown."""

    index: int
    cells: list[str]
    is_ticked: bool
    # Whether it is left out for a reason that no tick can change, such as having no text.
    is_refused: bool
    # The heading that starts at this row, and the rows before it that are not shown.
    heading: str
    gap: str
    status: Literal["kept", "warning", "skipped", "error"]
    remark: str


class ListMenu(TypedDict):
    """A choice about how the list is read: its value, and each option's value and label."""

    value: str
    options: list[tuple[str, str]]


class ListErrors(TypedDict):
    """How many puzzles have errors, and each way to deal with them. None if it cannot help."""

    text: str
    is_solved: bool
    split_words: bool | None
    fit_board: bool | None
    keep_errors: bool | None


class Listing(TypedDict):
    """A list as it was read, and the other ways to read it."""

    adds: bool
    title: str
    size: str
    is_empty: bool
    language: str
    languages: tuple[str, ...]
    is_language_in_doubt: bool
    category: str
    usual_category: str
    offers: list[OfferView]
    columns: list[ColumnView]
    rows: list[ListRow]
    # Each is None for a list that has no such choice.
    header: bool | None
    worksheet: ListMenu | None
    separator: ListMenu | None
    layout: ListMenu | None
    encoding: ListMenu | None
    errors: ListErrors | None
    notices: list[str]
    # Titles and comments, which are no part of the table.
    notes: list[str]
    # The screen's own labels, from the phrasebook's `lists` chapter.
    labels: dict[str, str]


class ListView(HeaderView):
    """A list before it is saved."""

    screen: Literal["list"]
    listing: Listing
