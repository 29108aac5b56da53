"""The solutions, laid out so that looking one up shows none that is about to be played.

A page has the numbers with one last digit, d, and faces the page for d + 5. A sheet's four
numbers then never meet in an opening, and a solution's neighbours are ten puzzles away.
"""

from functools import partial

from authoring.drawing.fitting import LEADING, POINT, SMALLEST, width, wrap
from authoring.drawing.pen import HAIR, LIGHT, PALE, RIGHT, Pen
from authoring.printing.artwork.pads import pad_page
from authoring.printing.book import HEADING, BookPage, BookSize, Folio, draw_heading, draw_tab
from authoring.printing.job import Job, Page
from authoring.printing.lookup import lookup_pages
from authoring.printing.prose import Passage, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright
from authoring.puzzle.puzzle import Puzzle

# Narrower than the page, so that a mask can have a slot as wide.
WIDTH = 102.0
_SIZE = 10.0
_TALLEST_ROW = 15.0
_GAP = 3.0


class Solutions:
    """Its pages start on a left-hand page."""

    def __init__(self, job: Job, book: BookSize) -> None:
        self._job, puzzles = job, job.puzzle_set.puzzles
        self._number_width = width(str(puzzles[-1].number), _SIZE, True) + _GAP
        groups = [[p for p in puzzles if p.number % 10 == digit] for digit in range(10)]
        room, across = book.body.height - HEADING, WIDTH - self._number_width - _GAP
        lines = max(len(wrap(puzzle.text, across, SMALLEST)) for puzzle in puzzles)
        least = max(8.0, lines * SMALLEST * LEADING * POINT + 2)
        self.row = max(least, min(_TALLEST_ROW, room / max(map(len, groups))))
        each = int(room / self.row + 1e-6)
        self.pages: list[BookPage] = []
        for digit in range(5):
            for at in range(0, max(len(groups[digit]), len(groups[digit + 5])), each):
                for side in (digit, digit + 5):
                    self.pages.append(self._page(side, groups[side][at : at + each], at == 0))

    def _page(self, digit: int, puzzles: list[Puzzle], first: bool) -> BookPage:
        if not puzzles:
            return pad_page(self._job)
        bookmark = f"{self._job.label('solutions')} …{digit}"
        return BookPage(partial(self._draw, digit, puzzles), (bookmark,) if first else ())

    def _draw(self, digit: int, puzzles: list[Puzzle], pen: Pen, folio: Folio) -> None:
        label = self._job.label
        box = draw_heading(pen, folio.body, label("solutions"), label("ending_in", digit=digit))
        pen.box(box._replace(width=self._number_width, height=len(puzzles) * self.row), fill=PALE)
        for index, puzzle in enumerate(puzzles):
            row = Rect(box.left, box.top + index * self.row, WIDTH, self.row)
            if index:
                pen.line((row.left, row.top), (box.right, row.top), weight=HAIR, colour=LIGHT)
            number = row._replace(width=self._number_width - _GAP / 2)
            pen.text_in(number, str(puzzle.number), _SIZE, bold=True, align=RIGHT)
            skip = self._number_width + _GAP
            words = Rect(row.left + skip, row.top, WIDTH - skip, self.row).inset(0, 0.9)
            pen.text_in(words, puzzle.text, _SIZE)
        draw_tab(pen, folio, str(digit), digit, 10)


def pages(job: Job) -> list[Page]:
    book = BookSize(upright(job.paper))
    front = lookup_pages(
        job, book, [heading(job.label("solutions")), Passage(job.title)], ["solution"]
    )
    front += [pad_page(job)] * (1 - len(front) % 2)
    return book.bind(front + Solutions(job, book).pages)
