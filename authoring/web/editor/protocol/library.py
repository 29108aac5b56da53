"""The messages that rename, copy, combine, delete and restore the folder's sets."""

from dataclasses import dataclass

from authoring.web.editor.protocol.common import Index, ShortText
from authoring.web.parsing import Message


@dataclass(frozen=True)
class CopySet(Message):
    """Copies one of the folder's sets, and opens the copy."""

    file: ShortText


@dataclass(frozen=True)
class RenameSet(Message):
    """Gives a set a new title, and names its file after that."""

    file: ShortText
    title: ShortText


@dataclass(frozen=True)
class CombineSets(Message):
    """Makes a new set with the puzzles of these, in this order, and opens it."""

    files: list[ShortText]
    title: ShortText


@dataclass(frozen=True)
class DeleteSet(Message):
    """Moves a set to the deleted sets."""

    file: ShortText


@dataclass(frozen=True)
class RestoreSet(Message):
    """Brings back a deleted set."""

    number: Index


@dataclass(frozen=True)
class EraseSet(Message):
    """Removes a deleted set, so that it cannot be brought back."""

    number: Index
