"""What is to be printed, and the pages that each part hands to the printer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from authoring.drawing.pen import Pen
from authoring.printing.options import Options
from authoring.problems.problem import Problem
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from authoring.bots.rating import Rating


@dataclass(frozen=True)
class Job:
    puzzle_set: PuzzleSet
    # The sheets to print: all of them, unless this is a reprint.
    sheets: Sequence[Sheet]
    paper: str
    options: Options
    # For the report.
    warnings: Sequence[Problem] = ()
    ratings: Sequence["Rating"] = ()

    @property
    def folded(self) -> bool:
        """Whether the booklet has two pages on each side of its paper."""
        return self.options.duplex != "none"

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for sheet in self.sheets for puzzle in sheet.puzzles]

    @property
    def title(self) -> str:
        return self.puzzle_set.title or self.label("default_title")

    def label(self, key: str, **values: object) -> str:
        return self.puzzle_set.language.phrasebook.label(key, **values)


class Page(NamedTuple):
    size: Rect
    draw: Callable[[Pen], None]
    bookmarks: tuple[str, ...] = ()

    def turned(self) -> "Page":
        def draw(pen: Pen) -> None:
            with pen.placed(self.size.width, self.size.height, turn=180):
                self.draw(pen)

        return self._replace(draw=draw)
