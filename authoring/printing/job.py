"""What is to be printed, and the pages that each part hands to the printer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.label import sheet_line
from authoring.drawing.pen import Pen
from authoring.drawing.theme import Theme
from authoring.languages.phrasebook import Phrasebook
from authoring.printing.options import PrintOptions
from authoring.printing.version import card_versions, set_version
from authoring.problems.problem import Problem
from authoring.puzzle.board import Rect
from authoring.puzzle.chart import Entry, letter_charts
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from authoring.rating.ratings import Rating
    from authoring.sets.puzzle_problem import PuzzleProblem

# From the paper's edge to anything that is drawn. Cheap inkjets cannot print in the last 12.7 mm,
# and the extra half millimetre is for the width of a line.
MARGIN = 13.5
_SMALLEST_BOOK = Rect(0, 0, 139.7, 197)


def title_of(puzzle_set: PuzzleSet) -> str:
    """The set's title, or the language's default one."""
    return puzzle_set.title or puzzle_set.language.phrasebook.label("default_title")


def book_scale(page: Rect) -> float:
    """How much a book's page, designed for half of A4 or Letter, is enlarged to fill this one."""
    return min(page.width / _SMALLEST_BOOK.width, page.height / _SMALLEST_BOOK.height)


@dataclass(frozen=True)
class PrintJob:
    """Everything that a part needs to lay out its pages."""

    puzzle_set: PuzzleSet
    # The sheets to print: all of them, unless the options choose some.
    sheets: Sequence[Sheet]
    paper: str
    options: PrintOptions
    # For the report. `causes` can say some of the warnings in any language.
    warnings: Sequence[Problem] = ()
    causes: Mapping[Problem, "PuzzleProblem"] = field(default_factory=dict)
    ratings: Sequence["Rating"] = ()

    @property
    def folded(self) -> bool:
        """Whether the booklet has two pages on each side of its paper. Large print has one."""
        paper = sideways(self.paper)
        half = paper._replace(width=paper.width / 2)
        return self.options.duplex != "none" and book_scale(half) >= self.theme.text_scale - 1e-6

    @property
    def for_frame(self) -> bool:
        """Whether the rules must explain a frame: yes, unless boards are printed instead."""
        return self._prints_frame_parts or "boards" not in self.options.names

    @property
    def for_boards(self) -> bool:
        """Whether the rules must explain the boards: yes, unless a frame's parts were asked for."""
        asked_for_frame = bool(self.options.parts) and self._prints_frame_parts
        return "boards" in self.options.names or not asked_for_frame

    @property
    def _prints_frame_parts(self) -> bool:
        return "sheets" in self.options.names or "kit" in self.options.names

    @property
    def smallest(self) -> float:
        """The smallest type that the theme allows, on a page that is not `enlarged`."""
        return SMALLEST * self.theme.text_scale

    @property
    def is_large_print(self) -> bool:
        """Whether text takes more pages instead of smaller type."""
        return self.theme.text_scale > 1

    @property
    def theme(self) -> Theme:
        """The theme to draw in."""
        return self.puzzle_set.theme

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """The puzzles of the sheets to print."""
        return [puzzle for sheet in self.sheets for puzzle in sheet.puzzles]

    @cached_property
    def letter_charts(self) -> dict[str, list[Entry]]:
        """Each letter's windows in the puzzles to print, which several parts need."""
        return letter_charts(self.puzzles)

    @cached_property
    def version(self) -> str:
        """A hash of the set's settings and the puzzles to print."""
        return set_version(self.puzzle_set, self.sheets)

    @cached_property
    def card_versions(self) -> dict[int, str]:
        """A hash of each card to print, by its sheet's number."""
        return card_versions(self.puzzle_set, self.sheets)

    @property
    def title(self) -> str:
        """The title to print."""
        return title_of(self.puzzle_set)

    @property
    def phrasebook(self) -> Phrasebook:
        """The words of the set's language."""
        return self.puzzle_set.language.phrasebook

    def label(self, key: str, **values: object) -> str:
        """A printed phrase in the set's language, with its placeholders filled in."""
        return self.phrasebook.label(key, **values)

    def sheet_line(self, sheet: Sheet) -> str:
        """The line that identifies a sheet, such as "Sheet 3 · B2C4D6"."""
        return sheet_line(self.phrasebook.numbered("sheet", sheet.number), sheet.code)

    def room(self, paper: Rect, margin: float) -> Rect:
        """The area inside a margin, in the lengths of an `enlarged` page."""
        return Rect(*(length / self.theme.text_scale for length in paper.inset(margin)))

    def enlarged(self, paper: Rect, draw: Callable[[Pen], None], bookmark: str = "") -> "Page":
        """A page on which everything is scaled up like the theme's text. `bookmark` is a label."""

        def draw_larger(pen: Pen) -> None:
            with pen.placed(0, 0, scale=self.theme.text_scale):
                draw(pen)

        return Page(paper, draw_larger, (self.label(bookmark),) if bookmark else ())


class Page(NamedTuple):
    """One page of a PDF: its size, and the function that draws it."""

    size: Rect
    draw: Callable[[Pen], None]
    bookmarks: tuple[str, ...] = ()
    # None leaves it to the part's entry in the catalogue.
    shows_answers: bool | None = None
    # For a part that has both: whether this page needs card instead of plain paper.
    on_card: bool = False
    # For a page that shows answers on only one half: a preview of it without that half.
    without_answers: "Page | None" = None
    # For such a preview: the half that is left out, 0 for the left and 1 for the right.
    covered_half: int | None = None

    def turned(self) -> "Page":
        """The same page upside down."""

        def draw(pen: Pen) -> None:
            with pen.placed(self.size.width, self.size.height, turn=180):
                self.draw(pen)

        preview = self.without_answers.turned() if self.without_answers else None
        half = None if self.covered_half is None else 1 - self.covered_half
        return self._replace(draw=draw, without_answers=preview, covered_half=half)
