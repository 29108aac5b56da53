"""The messages that take a set out of the editor as one file."""

from dataclasses import dataclass
from typing import Literal

from authoring.web.editor.protocol.common import ShortText
from authoring.web.parsing import Message


@dataclass(frozen=True)
class DownloadSet(Message):
    """Asks for the open set as a download: its own file if that is all of it, or else a ZIP."""


@dataclass(frozen=True)
class PackSet(Message):
    """Asks for a set's ZIP: to download, to put in a copy of the HTML file, or to save.

    If a set that is to be saved cannot be packed, the page is sent no bytes.
    """

    file: ShortText
    purpose: Literal["download", "game", "game_for_one", "save"]


@dataclass(frozen=True)
class LinkFile(Message):
    """Says under which key the browser keeps the file that a set is to be saved to.

    An empty key means that there is no such file any more.
    """

    file: ShortText
    key: ShortText


@dataclass(frozen=True)
class CopySaved(Message):
    """Says that this version of a set has been written to the user's own file."""

    file: ShortText
    version: ShortText
