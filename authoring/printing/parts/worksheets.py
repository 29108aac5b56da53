"""Worksheets: numbered blanks, each with its category and hint; and their answer key."""

from functools import partial
from typing import NamedTuple

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, width, wrap
from authoring.drawing.pen import CENTRE, LEFT, RIGHT, Pen
from authoring.printing.artwork.tiles import Layout, draw_boxes, layouts
from authoring.printing.job import Page, PrintJob
from authoring.printing.ornaments import ornament
from authoring.printing.prose import Passage, Prose, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright
from authoring.puzzle.puzzle import Puzzle

_AT_LEAST = 4
# The widest and the narrowest box to write a letter in, and how much taller it is.
_WIDEST, _NARROWEST, _TALLNESS = 12.5, 5.8, 1.2
_GAP = 3.0


class _Task(NamedTuple):
    """One puzzle as it is laid out on a worksheet."""

    puzzle: Puzzle
    category: tuple[str, ...]
    hint: tuple[str, ...]
    layout: Layout
    tile: float


class _Worksheets:
    def __init__(self, job: PrintJob) -> None:
        self._job, self._paper = job, upright(job.paper)
        self._box, scale = job.room(self._paper, 14), job.theme.text_scale
        self._size = max(SMALLEST, 11.5 / scale)
        self._step, self._widest = self._size * LEADING * POINT * 1.08, _WIDEST / scale**0.5
        self._body = self._box.below(self._box.top + 36 / scale)
        self._indent = max(7 / scale**0.5, width(str(job.puzzles[-1].number), self._size, BOLD) + 3)
        self._across = self._body.width - self._indent - 2.5

    def pages(self) -> list[Page]:
        placed: list[list[_Task]] = []
        left = 0.0
        for task in map(self._task, self._job.puzzles):
            if not placed or self._height(task) > left + 1e-6:
                placed.append([])
                left = self._body.height
            placed[-1].append(task)
            left -= self._height(task)
        return [self._job.enlarged(self._paper, partial(self._draw, tasks)) for tasks in placed]

    def key_pages(self) -> list[Page]:
        job = self._job
        answers = (Passage(puzzle.solution, f"{puzzle.number}:") for puzzle in job.puzzles)
        key = Prose([heading(job.label("answer_key")), *answers], self._box, self._size)
        return [
            job.enlarged(self._paper, partial(key.draw, box=self._box, index=index))
            for index in range(len(key.boxes))
        ]

    def _task(self, puzzle: Puzzle) -> _Task:
        """Lay out a puzzle with the largest boxes that keep it within its share of a page."""
        category = wrap(puzzle.category, self._across, self._size, BOLD)
        hint = wrap(puzzle.hint, self._across, self._size) if puzzle.hint else ()
        words = (len(category) + len(hint)) * self._step + 1
        down = self._body.height / _AT_LEAST - words - _GAP

        def tile(layout: Layout) -> float:
            fits = max(down / layout.rows / _TALLNESS, _NARROWEST)
            whole_page = (self._body.height - words - _GAP) / layout.rows / _TALLNESS
            return min(self._widest, self._across / layout.columns, fits, whole_page)

        def merit(layout: Layout) -> tuple[float, ...]:
            # One line fewer is worth boxes that are a little smaller.
            return min(tile(layout), self._widest * 0.8), -layout.rows, tile(layout)

        layout = max(layouts(puzzle, LEFT), key=merit)
        return _Task(puzzle, category, hint, layout, tile(layout))

    def _height(self, task: _Task) -> float:
        words = (len(task.category) + len(task.hint)) * self._step + 1
        return words + task.layout.rows * task.tile * _TALLNESS + _GAP

    def _draw(self, tasks: list[_Task], pen: Pen) -> None:
        self._draw_head(pen)
        spare = self._body.height - sum(map(self._height, tasks))
        top, size, step = self._body.top, self._size, self._step
        for task in tasks:
            disc = Rect(self._body.left, top, self._indent, step * 1.15)
            colour = pen.panel(disc, pen.theme.nth(task.puzzle.number - 1), radius=step)
            pen.text_in(disc, str(task.puzzle.number), size, font=BOLD, align=CENTRE, colour=colour)
            left, baseline = disc.right + 2.5, top - step * 0.15
            for line in task.category:
                baseline += step
                pen.text(left, baseline, line, size, font=BOLD, colour=pen.theme.heading)
            for line in task.hint:
                baseline += step
                pen.text(left, baseline, line, size)
            layout, tile = task.layout, task.tile
            high = layout.rows * tile * _TALLNESS
            blanks = Rect(left, top + self._height(task) - _GAP - high, layout.columns * tile, high)
            draw_boxes(pen, task.puzzle, layout, blanks, task.puzzle.open_windows)
            top += self._height(task) + min(spare / len(tasks), 8)

    def _draw_head(self, pen: Pen) -> None:
        head = self._box._replace(height=self._body.top - self._box.top)
        ornament(pen, WHITE).garland(head._replace(height=head.height * 0.33))
        line = Rect(head.left, head.top + head.height * 0.36, head.width, head.height * 0.5)
        title, name = line._replace(width=line.width * 0.56), line.grid(5, 1)[3:]
        pen.heading_in(title, self._job.title, 2 * self._size)
        word, blank = self._job.label("name"), name[0]._replace(width=2 * name[0].width)
        caption = blank._replace(width=min(blank.width / 2, width(word, self._size) + 0.1))
        pen.text_in(caption, word, self._size, align=RIGHT, colour=pen.theme.muted)
        y = blank.centre[1] + self._size * 0.16
        pen.line((caption.right + 1.5, y), (blank.right, y), colour=pen.theme.muted)


def pages(job: PrintJob) -> list[Page]:
    """The pages to hand out."""
    return _Worksheets(job).pages()


def key_pages(job: PrintJob) -> list[Page]:
    """The answer key, for a file of its own."""
    return _Worksheets(job).key_pages()
