"""The messages and the view of the first screen."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.web.editor.protocol.common import ShortText
from authoring.web.editor.protocol.header import CopyView, HeaderView
from authoring.web.parsing import Message


@dataclass(frozen=True)
class OpenFile(Message):
    """Opens one of the folder's sets."""

    file: ShortText


@dataclass(frozen=True)
class SetPuzzleLanguage(Message):
    """Chooses the language for new sets, and so which ready sets are offered."""

    language: str


@dataclass(frozen=True)
class StartSet(Message):
    """Makes a new set and opens it: the ready set with this name, or else an empty one."""

    ready: str | None = None
    # For an empty set.
    title: ShortText = ""


@dataclass(frozen=True)
class UploadSet(Message):
    """Adds a set's file or its ZIP to the folder, and opens the set."""

    name: ShortText
    data: bytes


class SetCard(TypedDict):
    """A set that can be opened or started."""

    name: str
    title: str
    # Such as "96 puzzles".
    size: str


class OwnSetCard(SetCard):
    """One of the folder's sets."""

    # When it was last changed, in seconds since 1970, if that is known.
    changed: float | None
    is_hidden: bool
    copy: CopyView | None


class DeletedSetCard(SetCard):
    """A set that can be brought back by its number."""

    number: int


class HomeView(HeaderView):
    """The ways to start a set, and the folder's sets."""

    screen: Literal["home"]
    puzzle_language: str
    puzzle_languages: tuple[str, ...]
    ready_sets: list[SetCard]
    # The newest first.
    my_sets: list[OwnSetCard]
    deleted_sets: list[DeletedSetCard]
