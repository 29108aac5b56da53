"""What is to be printed, and the pages that each part hands to the printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import Pen
from authoring.drawing.theme import Theme
from authoring.printing.options import PrintOptions
from authoring.problems.problem import Problem
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from authoring.rating.ratings import Rating

_SMALLEST_BOOK = Rect(0, 0, 139.7, 197)


def title_of(puzzle_set: PuzzleSet) -> str:
    return puzzle_set.title or puzzle_set.language.phrasebook.label("default_title")


def book_scale(page: Rect) -> float:
    """A book's pages are designed for half a sheet of A4 or Letter, and enlarged to fill others."""
    return min(page.width / _SMALLEST_BOOK.width, page.height / _SMALLEST_BOOK.height)


@dataclass(frozen=True)
class PrintJob:
    puzzle_set: PuzzleSet
    # The sheets to print: all of them, unless this is a reprint.
    sheets: Sequence[Sheet]
    paper: str
    options: PrintOptions
    # For the report.
    warnings: Sequence[Problem] = ()
    ratings: Sequence["Rating"] = ()

    @property
    def folded(self) -> bool:
        """Whether the booklet has two pages on each side of its paper. Large print has one."""
        paper = sideways(self.paper)
        half = paper._replace(width=paper.width / 2)
        return self.options.duplex != "none" and book_scale(half) >= self.theme.text_scale - 1e-6

    @property
    def smallest(self) -> float:
        """The smallest type that the theme allows, on a page that is not `enlarged`."""
        return SMALLEST * self.theme.text_scale

    @property
    def theme(self) -> Theme:
        return self.puzzle_set.theme

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for sheet in self.sheets for puzzle in sheet.puzzles]

    @property
    def title(self) -> str:
        return title_of(self.puzzle_set)

    def label(self, key: str, **values: object) -> str:
        return self.puzzle_set.language.phrasebook.label(key, **values)

    def is_reworded(self, key: str, instead: str) -> bool:
        """Whether the user has written this label, but not the one that would stand instead."""
        own = self.puzzle_set.language.phrasebook.changes("labels")
        return key in own and instead not in own

    def room(self, paper: Rect, margin: float) -> Rect:
        """What there is to draw on, on an `enlarged` page."""
        return Rect(*(length / self.theme.text_scale for length in paper.inset(margin)))

    def enlarged(self, paper: Rect, draw: Callable[[Pen], None], bookmark: str = "") -> "Page":
        """A page on which all is as much larger as the theme's text. The bookmark is a label."""

        def draw_larger(pen: Pen) -> None:
            with pen.placed(0, 0, scale=self.theme.text_scale):
                draw(pen)

        return Page(paper, draw_larger, (self.label(bookmark),) if bookmark else ())


class Page(NamedTuple):
    size: Rect
    draw: Callable[[Pen], None]
    bookmarks: tuple[str, ...] = ()
    # None leaves it to the part's entry in the catalogue.
    shows_answers: bool | None = None
    # For a part that has both: whether this page needs card instead of plain paper.
    on_card: bool = False

    def turned(self) -> "Page":
        def draw(pen: Pen) -> None:
            with pen.placed(self.size.width, self.size.height, turn=180):
                self.draw(pen)

        return self._replace(draw=draw)
