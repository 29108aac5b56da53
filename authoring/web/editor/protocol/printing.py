"""The messages and the view of the screen for printing."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from authoring.web.editor.protocol.common import Index, ShortText
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.parsing import Message


@dataclass(frozen=True)
class PrinterChoices:
    """The choices that stay the same from one set to the next, as in `PrintOptions`."""

    duplex: ShortText
    flip: ShortText
    # In millimetres.
    back_right: float
    back_down: float
    players: int | None


@dataclass(frozen=True)
class PreviewPrint(Message):
    """Lays out the pages of these parts, so that they can be looked at and then made."""

    parts: list[ShortText]
    choices: PrinterChoices


@dataclass(frozen=True)
class DrawPage(Message):
    """Asks for one page of the preview. Both indexes count from 0."""

    file: Index
    page: Index


@dataclass(frozen=True)
class MakePdfs(Message):
    """Makes the PDFs of the preview, and saves them if there is a folder for that."""


@dataclass(frozen=True)
class DownloadPdf(Message):
    """Asks for one of the PDFs that were made."""

    name: ShortText


class PagePicture(TypedDict):
    """The reply with a page as SVG. It has none if the page would show hidden answers."""

    svg: str | None


class PrintForm(TypedDict):
    """What can be chosen."""

    # The names of the parts that each way to play needs.
    ways_to_play: dict[str, tuple[str, ...]]
    # Each part's name in the page's language.
    parts: dict[str, str]
    defaults: PrinterChoices
    duplex_modes: tuple[str, ...]
    flips: tuple[str, ...]
    most_players: int
    most_back_offset: float
    papers: tuple[str, ...]
    paper: str
    is_frame_measured: bool


class Obstacle(TypedDict):
    """Why the set cannot be printed, and the screen on which to fix that."""

    message: str
    screen: Literal["write", "settings"]


class PreviewFile(TypedDict):
    """One PDF of the preview, with the sentences that say how to print it."""

    name: str
    title: str
    page_count: int
    size: str
    note: str | None
    steps: list[str]


class Preview(TypedDict):
    """The files that the chosen parts give."""

    id: str
    # False while it is of an earlier state of the set.
    is_current: bool
    # Such as "3 sheets of card".
    paper_needed: list[str]
    files: list[PreviewFile]
    has_pdfs: bool
    saved_in: str | None
    # Older PDFs in that folder that no longer agree with the set.
    stale_files: list[str]


class PrintView(HeaderView):
    """The choices for printing, and the pages that they give."""

    screen: Literal["print"]
    print_form: PrintForm
    obstacle: Obstacle | None
    preview: Preview | None
