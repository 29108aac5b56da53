"""The solutions, laid out so that looking one up shows none that is about to be played.

They are grouped by the last digit of their number, d, which faces d + 5. A sheet's four numbers
then never meet on a two-page spread, and a solution's neighbours are ten puzzles away. Four sheets
or fewer need only four spreads.
"""

from collections.abc import Iterator
from functools import partial

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, width, wrap
from authoring.drawing.pen import CENTRE, HAIR, RIGHT, Pen
from authoring.printing.artwork.pads import score_pad_page
from authoring.printing.book import (
    HEADING,
    BookPage,
    BookSize,
    PagePosition,
    draw_heading,
    draw_tab,
)
from authoring.printing.help_pages import help_pages
from authoring.printing.job import Page, PrintJob
from authoring.printing.ornaments import draw_emblem, ornament
from authoring.printing.prose import Passage, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright
from authoring.puzzle.puzzle import Puzzle

_SIZE = 10.0
_TALLEST_ROW = 15.0
_GAP = 3.0
# The rows are narrower than the page by this, so that a reading strip can have a slot as wide.
_STRIP_SIDES = 8.0
# The digits on each page, counted on from that of the first puzzle.
_FOUR_SPREADS = ((0,), (4,), (1,), (5,), (2,), (6, 8), (3,), (7, 9))
_MOST_IN_FOUR = 16

# The puzzles on a page, by their last digit.
_Groups = dict[int, list[Puzzle]]


class Solutions:
    """The pages of solutions. In a two-sided book they are whole spreads."""

    def __init__(self, job: PrintJob, book: BookSize) -> None:
        self._job, puzzles = job, job.puzzles
        self._number_width = width(str(puzzles[-1].number), _SIZE, BOLD) + _GAP
        self._width, self._room = book.body.width - _STRIP_SIDES, book.body.height - HEADING
        self._groups = [[p for p in puzzles if p.number % 10 == digit] for digit in range(10)]
        across = self._width - self._number_width - _GAP
        lines = max(len(wrap(puzzle.solution, across, SMALLEST)) for puzzle in puzzles)
        least = max(8.0, lines * SMALLEST * LEADING * POINT + 2)
        self._row = max(least, min(_TALLEST_ROW, self._room / max(map(len, self._groups))))
        self.slot = self._width, self._row
        span = puzzles[-1].number - puzzles[0].number + 1
        few = span <= _MOST_IN_FOUR and 2 * self._row <= self._room / 2
        self.pages = [
            self._page({digit: group for digit, group in groups.items() if group})
            for spread in (self._four_spreads() if few else self._spreads())
            if any(group for groups in spread for group in groups.values())
            for groups in spread
            if book.two_sided or any(groups.values())
        ]

    def _four_spreads(self) -> Iterator[list[_Groups]]:
        """Yield the four spreads that are enough for sixteen puzzles in a row."""
        first = self._job.puzzles[0].number
        digits = [[(first + step) % 10 for step in steps] for steps in _FOUR_SPREADS]
        for at in range(0, len(digits), 2):
            yield [{digit: self._groups[digit] for digit in page} for page in digits[at : at + 2]]

    def _spreads(self) -> Iterator[list[_Groups]]:
        """Yield spreads with the last digit d on the left and d + 5 on the right."""
        groups, per_page = self._groups, int(self._room / self._row + 1e-6)
        for digit in range(5):
            for at in range(0, max(len(groups[digit]), len(groups[digit + 5])), per_page):
                yield [{side: groups[side][at : at + per_page]} for side in (digit, digit + 5)]

    def _page(self, groups: _Groups) -> BookPage:
        if not groups:
            return BookPage(self._draw_filler)
        starting = (digit for digit, group in groups.items() if group[0] is self._groups[digit][0])
        bookmarks = tuple(f"{self._job.label('solutions')} …{digit}" for digit in starting)
        return BookPage(partial(self._draw, groups), bookmarks, shows_answers=True)

    def _draw_filler(self, pen: Pen, position: PagePosition) -> None:
        """Fill an empty page. It faces a solution, so nobody must need anything on it."""
        middle = position.body.inset(10, position.body.height / 2 - 20)
        draw_emblem(pen, (middle.centre[0], middle.top - 8), 6, pen.theme.faint)
        words = self._job.label("look_up_solution")
        pen.text_in(middle, words, 9.5, align=CENTRE, colour=pen.theme.muted)

    def _draw(self, groups: _Groups, pen: Pen, position: PagePosition) -> None:
        label, places = self._job.label, position.body.grid(1, len(groups))
        for (digit, puzzles), place in zip(groups.items(), places, strict=True):
            box = draw_heading(pen, place, label("solutions"), label("ending_in", digit=digit))
            self._draw_rows(pen, box, puzzles)
        if len(groups) == 1 and len(puzzles) * self._row < self._room - 25:
            ornament(pen, WHITE).garland(position.body.below(position.body.bottom - 13).inset(8, 0))
        for digit in groups:
            draw_tab(pen, position, str(digit), digit, 10)

    def _draw_rows(self, pen: Pen, box: Rect, puzzles: list[Puzzle]) -> None:
        theme, skip = pen.theme, self._number_width + _GAP
        numbers = box._replace(width=self._number_width, height=len(puzzles) * self._row)
        pen.box(numbers, fill=theme.tint, radius=1)
        for index, puzzle in enumerate(puzzles):
            row = Rect(box.left, box.top + index * self._row, self._width, self._row)
            if index:
                pen.line((row.left, row.top), (box.right, row.top), weight=HAIR, colour=theme.faint)
            number = row._replace(width=self._number_width - _GAP / 2)
            pen.text_in(number, str(puzzle.number), _SIZE, font=BOLD, align=RIGHT)
            words = Rect(row.left + skip, row.top, self._width - skip, self._row).inset(0, 0.9)
            pen.text_in(words, puzzle.solution, _SIZE)


def pages(job: PrintJob) -> list[Page]:
    """The help pages and the solutions, on full pages."""
    book = BookSize(upright(job.paper), job.theme.text_scale, job.options.duplex != "none")
    opening = [heading(job.label("solutions")), Passage(job.title)]
    front = help_pages(job, book, opening, ["solution"])
    if book.two_sided and len(front) % 2 == 0:
        front.append(score_pad_page(job))
    return book.bind(front + Solutions(job, book).pages)
