"""The messages and the view of the screen for printing."""

from dataclasses import dataclass, field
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
class PuzzleChoice:
    """Which puzzles to print: one game, a range, all of them, or those changed since printing."""

    kind: Literal["game", "range", "all", "changed"] = "all"
    # For one game, counted from 1.
    game: Index = 1
    # For a range: puzzle numbers. It is widened to whole sheets.
    first: Index = 0
    last: Index = 0


@dataclass(frozen=True)
class PreviewPrint(Message):
    """Lays out the pages of these parts, so that they can be looked at and then made."""

    parts: list[ShortText]
    choices: PrinterChoices
    puzzles: PuzzleChoice = field(default_factory=PuzzleChoice)
    # As in `PrintOptions`.
    money: bool = True
    word_bank: bool = False


@dataclass(frozen=True)
class DrawPage(Message):
    """Asks for one page of the preview. Both indexes count from 0."""

    file: Index
    page: Index


@dataclass(frozen=True)
class MakePdfs(Message):
    """Makes the PDFs that were last chosen, even if their preview is not ready yet."""


@dataclass(frozen=True)
class DownloadPdf(Message):
    """Asks for one of the PDFs that were made."""

    name: ShortText


class PagePicture(TypedDict):
    """The reply with a page as SVG. It has none if the page would show hidden answers."""

    svg: str | None
    # The half that is left out for its answers, if any: 0 for the left and 1 for the right.
    covered_half: int | None


class PartView(TypedDict):
    """One printed part."""

    # In the page's language.
    label: str
    is_two_sided: bool
    depends_on_puzzles: bool


class PuzzleFacts(TypedDict):
    """What the page needs in order to ask which puzzles to print."""

    first: int
    last: int
    games: int
    # The first game that has not been printed, or else 1.
    next_game: int
    # Such as "Puzzles 5–8". None if nothing has changed since it was printed.
    changed: str | None


class PrintForm(TypedDict):
    """What can be chosen."""

    # The names of the parts that each way to play needs.
    ways_to_play: dict[str, tuple[str, ...]]
    parts: dict[str, PartView]
    # None while the set has errors.
    puzzles: PuzzleFacts | None
    # How much work the kit's frame is.
    frame_work: str
    has_money: bool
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
    is_answer_key: bool
    page_count: int
    size: str
    note: str | None
    steps: list[str]


class Preview(TypedDict):
    """The files that the chosen parts give."""

    id: str
    # Such as "Puzzles 5–8". None if no part has puzzles in it.
    puzzles: str | None
    note: str | None
    # Whether the PDFs have been asked for, and are not ready yet.
    is_making: bool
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
