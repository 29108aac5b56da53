"""The messages about the puzzles' pictures."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from authoring.web.editor.protocol.common import RowId, ShortText
from authoring.web.parsing import MaxLength, Message


@dataclass(frozen=True)
class MatchPictures(Message):
    """Asks which puzzle each of these files is named after."""

    names: Annotated[list[ShortText], MaxLength(2000)]


@dataclass(frozen=True)
class AddPicture(Message):
    """Saves a picture in the folder, for a puzzle or, with no row, for the cover."""

    name: ShortText
    data: bytes
    row: RowId | None = None
    # Pictures of the same batch are one step to undo.
    batch: RowId | None = None


@dataclass(frozen=True)
class RemovePicture(Message):
    """Takes a puzzle's picture out of the set. Its file stays, for Undo and for other sets."""

    row: RowId


@dataclass(frozen=True)
class SendThumbnail(Message):
    """Asks for a `Thumbnail` of a picture that one of the rows names."""

    path: ShortText


class PictureMatches(TypedDict):
    """The id of the row for each file, or None."""

    rows: list[str | None]


class PictureOutcome(TypedDict):
    """What came of adding a picture."""

    # What is wrong with it and what to do. None if it was added.
    problem: str | None
