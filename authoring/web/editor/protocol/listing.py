"""The messages and the view of the screen that shows a list before it is saved."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.actions.editing.rows import RowFields
from authoring.web.editor.protocol.common import Index, MaySpoilSheets, RowId, RowView, ShortText
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import Message

ColumnRole = Literal["text", "category", "hint", ""]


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
    header: bool | None = None
    language: str | None = None
    split: bool = False
    fit: bool = False


@dataclass(frozen=True)
class AcceptList(Message):
    """Adds the list's puzzles to the open set, or makes a new set of them with this title."""

    title: ShortText


@dataclass(frozen=True)
class DiscardList(Message):
    """Leaves the screen without saving anything."""


class ColumnView(TypedDict):
    """A column of the list, with its role and its first few cells."""

    number: int
    name: str
    role: str
    first: tuple[str, ...]


class ListRow(RowView):
    """A puzzle with its number in the list."""

    number: int


class Listing(TypedDict):
    """A list as it was read, and the other ways to read it."""

    adds: bool
    title: str
    language: str
    languages: tuple[str, ...]
    is_language_in_doubt: bool
    # The first few puzzles of each layout that is in doubt.
    offers: list[list[RowFields]]
    chosen: int | None
    columns: list[ColumnView]
    header: bool | None
    rows: list[ListRow]
    size: str
    more: str | None
    errors: str | None
    can_split: bool
    can_fit: bool
    skipped: list[str]


class ListView(HeaderView):
    """A list before it is saved."""

    screen: Literal["list"]
    listing: Listing
