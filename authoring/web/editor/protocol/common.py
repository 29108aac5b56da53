"""The types that several screens share."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

from authoring.web.parsing import Between, MaxLength, Message

Screen = Literal["home", "list", "write", "settings", "print", "source", "opening"]
ShortText = Annotated[str, MaxLength(1000)]
RowId = Annotated[str, MaxLength(40)]
Index = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True, kw_only=True)
class MaySpoilSheets(Message):
    """The base of the messages that may get a `Question`, and are then sent again."""

    answer: Literal["change_anyway", "alternative"] | None = None


class Question(TypedDict):
    """The reply when a change would spoil printed sheets. Nothing has been changed."""

    question: str
    # The label of a way to do it that spoils none.
    alternative: str | None


class NotHandled(TypedDict):
    """The reply to a message that is invalid, or that needs a set which is not ready yet."""

    not_handled: Literal["invalid", "not_ready"]


class FixView(TypedDict):
    """A button that fixes a problem. Its `code` and `value` identify it within a row."""

    code: str
    value: str
    label: str


class ProblemView(TypedDict):
    """An error or a warning about one puzzle, in the page's language."""

    is_error: bool
    code: str
    # The key of the puzzle that it is about, such as "text".
    field: str
    message: str
    # Empty if there are buttons instead.
    remedy: str
    fixes: list[FixView]


class RowView(TypedDict):
    """One puzzle. If it is hidden, its text, its hint and its picture are empty."""

    id: str
    is_hidden: bool
    category: str
    text: str
    hint: str
    # The path of its picture, as the set names it.
    picture: str
    difficulty: int | None
    problems: list[ProblemView]


class Notice(TypedDict):
    """A sentence to show for a moment, with any details."""

    kind: Literal["notice"]
    text: str
    details: list[str]
    # The message of a button that takes back what the sentence reports.
    action: NotRequired[Literal["undo", "redo"]]


class Download(TypedDict):
    """A file for the browser to save."""

    kind: Literal["download"]
    name: str
    data: bytes


class PackedGame(TypedDict):
    """A set's ZIP, for the HTML file to put in a copy of itself that has this name."""

    kind: Literal["game"]
    name: str
    data: bytes


class PackedCopy(TypedDict):
    """One version of a set as a ZIP, for the browser to write to the user's own file."""

    kind: Literal["copy"]
    file: str
    version: str
    linked_file: str
    data: bytes


class SetDeleted(TypedDict):
    """A sentence about a deleted set, with the number that brings it back."""

    kind: Literal["deleted"]
    text: str
    number: int


class FocusRow(TypedDict):
    """Asks the page to go to a row as soon as it is drawn."""

    kind: Literal["focus_row"]
    index: int


class Thumbnail(TypedDict):
    """A puzzle's picture as a small JPEG."""

    kind: Literal["thumbnail"]
    path: str
    # None if it cannot be read, or may not be shown.
    data: bytes | None


Pushed = Notice | Download | PackedGame | PackedCopy | SetDeleted | FocusRow | Thumbnail
