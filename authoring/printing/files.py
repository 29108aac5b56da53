"""A build's files as plain values: planned, and then drawn."""

from typing import TYPE_CHECKING, NamedTuple

from authoring.printing.catalogue import Part
from authoring.printing.instructions import Instruction
from authoring.printing.stamp import Stamp

if TYPE_CHECKING:
    from authoring.printing.job import Page


class PlannedFile(NamedTuple):
    """One PDF, before anything is drawn."""

    part: Part
    name: str
    pages: list["Page"]
    # In the order of doing.
    steps: list[Instruction]
    # The sheets of plain paper and of card that it takes: none, if it goes on another's backs.
    paper: int = 0
    card: int = 0
    # The edge that a two-sided printer must flip on.
    flip: str | None = None

    def shows_answers(self, page: int) -> bool:
        """Whether the page with this index could spoil a puzzle for whoever looks at it."""
        own = self.pages[page].shows_answers
        return self.part.shows_answers if own is None else own

    def without_drawings(self) -> "PlannedFile":
        """The plan as plain data, once it is drawn, which one process can send to another."""
        pages = [page._replace(draw=_draw_nothing, without_answers=None) for page in self.pages]
        return self._replace(pages=pages)


def _draw_nothing(pen: object) -> None:
    """Stands in for what has been drawn."""


class Pdf(NamedTuple):
    """A finished PDF in memory."""

    plan: PlannedFile
    data: bytes
    stamp: Stamp

    @property
    def name(self) -> str:
        """The file's name."""
        return self.plan.name
