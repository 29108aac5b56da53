"""The messages and the view of the first screen."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.web.editor.protocol.common import ShortText
from authoring.web.editor.protocol.header import HeaderView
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


@dataclass(frozen=True)
class CopySet(Message):
    """Copies one of the folder's sets, and opens the copy."""

    file: ShortText


@dataclass(frozen=True)
class UploadSet(Message):
    """Adds a set's file to the folder, byte for byte, and opens it."""

    name: ShortText
    data: bytes


class SetCard(TypedDict):
    """A set that can be opened or started."""

    name: str
    title: str
    # Such as "96 puzzles".
    size: str


class HomeView(HeaderView):
    """The ways to start a set, and the folder's sets."""

    screen: Literal["home"]
    puzzle_language: str
    puzzle_languages: tuple[str, ...]
    ready_sets: list[SetCard]
    my_sets: list[SetCard]
