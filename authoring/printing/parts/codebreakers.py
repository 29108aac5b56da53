"""Codebreakers: worksheets on which one number stands for one letter; and their answer key."""

import math
import random
from collections.abc import Sequence
from functools import partial

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, wrap
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.artwork.tiles import draw_boxes
from authoring.printing.handout import Handout, HandoutPage, Task, answers
from authoring.printing.job import Page, PrintJob
from authoring.printing.opening_letters import CodeStart, code_start
from authoring.printing.prose import Passage
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle

# A cell of the code's table: its least width, and the heights of its number and its letter.
_CELL, _NUMBER, _LETTER = 6.6, 4.2, 7.5
_WIDEST_CELL, _GAP = 10.0, 2.0


def pages(job: PrintJob) -> list[Page]:
    """The pages to hand out. Each has a code of its own."""
    return _Codebreakers(job).pages()


def key_pages(job: PrintJob) -> list[Page]:
    """Each page's answers and code, for a file of its own."""
    return _Codebreakers(job).key_pages()


def _code(puzzles: Sequence[Puzzle]) -> dict[str, int]:
    """Number the letters that these puzzles use, in a random order that they alone decide."""
    letters = sorted({letter for puzzle in puzzles for letter in puzzle.letters})
    random.Random("\n".join(puzzle.text for puzzle in puzzles)).shuffle(letters)
    return {letter: number for number, letter in enumerate(letters, 1)}


class _Codebreakers:
    """Lays out and draws one job's codebreakers."""

    def __init__(self, job: PrintJob) -> None:
        self._job, self._handout = job, Handout(job)
        self._size, self._across = self._handout.size, self._handout.box.width
        self._step = self._size * LEADING * POINT
        self._shrink: float = job.theme.text_scale**-0.5
        self._pages = self._handout.paginate(self._top_height)

    def pages(self) -> list[Page]:
        return [self._handout.page(partial(self._draw, page)) for page in self._pages]

    def key_pages(self) -> list[Page]:
        passages = []
        for number, page in enumerate(self._pages, 1):
            code = "   ".join(f"{n}={letter}" for letter, n in _code(page.puzzles).items())
            passages.append(Passage(self._job.label("code_of_page", page=number, code=code)))
            passages += answers(page.puzzles)
        return self._handout.key_pages(passages)

    def _help_lines(self, puzzles: Sequence[Puzzle], first: Puzzle) -> tuple[str, ...]:
        sentences = [self._job.label("code_help", puzzle=first.number)]
        if any(puzzle.alphabet.fold(puzzle.windows) != puzzle.windows for puzzle in puzzles):
            sentences.append(self._job.label("code_accents"))
        if any(letter.isdigit() for puzzle in puzzles for letter in puzzle.letters):
            sentences.append(self._job.label("code_digits"))
        return wrap(" ".join(sentences), self._across, self._size)

    def _table_rows(self, letters: int) -> int:
        return math.ceil(letters / (self._across // (_CELL * self._shrink)))

    def _top_height(self, puzzles: Sequence[Puzzle]) -> float:
        """The height of the instructions and the code's table."""
        lines = len(self._help_lines(puzzles, puzzles[-1]))
        row = _NUMBER + _LETTER * self._shrink + _GAP
        return lines * self._step + _GAP + self._table_rows(len(_code(puzzles))) * row + _GAP

    def _draw(self, page: HandoutPage, pen: Pen) -> None:
        code, start = _code(page.puzzles), code_start(page.puzzles)

        def draw_task(task: Task, place: Rect) -> None:
            letters = task.puzzle.letters
            numbers = {window: code[letter] for letter in letters for window in letters[letter]}
            opened = {window for letter in start.given for window in letters.get(letter, ())}
            opened.update(task.puzzle.given)
            draw_boxes(
                pen, task.puzzle, task.layout, place, opened, numbers, max(SMALLEST, self._size - 1)
            )

        box = self._handout.draw_head(pen, page)
        lines = self._help_lines(page.puzzles, start.first)
        for number, line in enumerate(lines):
            pen.text(box.left, box.top + (number + 0.8) * self._step, line, self._size)
        self._draw_table(pen, box.below(box.top + len(lines) * self._step + _GAP), code, start)
        rest = box.below(box.top + self._top_height(page.puzzles))
        self._handout.draw_tasks(pen, rest, page, draw_task)

    def _draw_table(self, pen: Pen, box: Rect, code: dict[str, int], start: CodeStart) -> None:
        """Draw each number over a box for its letter, with the given letters filled in."""
        theme, rows = pen.theme, self._table_rows(len(code))
        columns, height = math.ceil(len(code) / rows), _NUMBER + _LETTER * self._shrink
        across = min(box.width, columns * _WIDEST_CELL)
        cells = Rect(box.left, box.top, across, rows * (height + _GAP)).grid(columns, rows)
        for (letter, number), place in zip(code.items(), cells, strict=False):
            cell = place._replace(height=height)
            head = cell._replace(height=_NUMBER)
            pen.box(cell, fill=WHITE)
            pen.box(head, fill=theme.fill(theme.tint))
            pen.box(cell, stroke=theme.heading)
            pen.text_in(head, str(number), SMALLEST, font=BOLD, align=CENTRE, colour=theme.heading)
            if letter in start.given:
                pen.text_in(cell.below(head.bottom), letter, 14, font=BOLD, align=CENTRE)
