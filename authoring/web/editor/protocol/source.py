"""The messages and the view of the screen that shows the file as text."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from authoring.disk.limits import FILE_BYTES
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import MaxLength, Message

FileText = Annotated[str, MaxLength(FILE_BYTES)]


@dataclass(frozen=True)
class ReplaceSource(Message):
    """Says what the file's whole text now is."""

    text: FileText
    # The texts that the page has seen. Replacing any other one is a conflict.
    seen: list[FileText]


class SourceError(TypedDict):
    """An error in the set."""

    # None if it is in another file, or has no line.
    line: int | None
    # What is wrong and what to do, in the page's language.
    text: str
    # The check's own words, if `text` is a translation.
    english: str


class Source(TypedDict):
    """The file's text and its errors."""

    text: str
    errors: list[SourceError]


class SourceView(HeaderView):
    """The file as plain text."""

    screen: Literal["source"]
    # None while the answers are hidden.
    source: Source | None
