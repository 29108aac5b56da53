"""Worksheets: a row of boxes for each puzzle, with its hint or some of its letters; and a key."""

import random
from collections.abc import Sequence
from functools import partial

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, width, wrap
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.artwork.tiles import draw_boxes
from authoring.printing.handout import Handout, HandoutPage, Task, answers
from authoring.printing.job import Page, PrintJob
from authoring.printing.opening_letters import WorksheetOpener
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle

_BETWEEN_WORDS = "   ·   "
_PADDING = 2.0


def pages(job: PrintJob) -> list[Page]:
    """The pages to hand out."""
    return _Worksheets(job).pages()


def key_pages(job: PrintJob) -> list[Page]:
    """The answer key, for a file of its own."""
    return Handout(job).key_pages(answers(job.puzzles))


class _Worksheets:
    """Lays out and draws one job's worksheets."""

    def __init__(self, job: PrintJob) -> None:
        self._job, self._handout = job, Handout(job)
        self._opener = WorksheetOpener(job.puzzle_set.language.lexicon)
        self._size = self._handout.size
        self._step = self._size * LEADING * POINT * 1.1

    def pages(self) -> list[Page]:
        return [
            self._handout.page(partial(self._draw, page), shows_answers=self._spoils(page))
            for page in self._handout.paginate(self._bank_height)
        ]

    def _spoils(self, page: HandoutPage) -> bool:
        """Whether the page lists answers, or fills in enough letters to work one out."""
        return self._job.options.word_bank or not all(p.hint or p.picture for p in page.puzzles)

    def _bank_lines(self, puzzles: Sequence[Puzzle]) -> list[str]:
        """The page's answers in lines, shuffled so that none is at its own puzzle's place."""
        words = [puzzle.solution for puzzle in puzzles]
        chance = random.Random("\n".join(words))
        # Sattolo's shuffle, which moves every item.
        for index in range(len(words) - 1, 0, -1):
            other = chance.randrange(index)
            words[index], words[other] = words[other], words[index]
        across, lines = self._handout.box.width - 2 * _PADDING, list[str]()
        for word in words:
            if lines and width(lines[-1] + _BETWEEN_WORDS + word, self._size) <= across:
                lines[-1] += _BETWEEN_WORDS + word
            else:
                lines += wrap(word, across, self._size)
        return lines

    def _bank_height(self, puzzles: Sequence[Puzzle]) -> float:
        """The height of the word bank and the gap under it."""
        if not self._job.options.word_bank:
            return 0
        return (len(self._bank_lines(puzzles)) + 1) * self._step + 3 * _PADDING + 1

    def _draw(self, page: HandoutPage, pen: Pen) -> None:
        def draw_task(task: Task, place: Rect) -> None:
            opened = {*task.puzzle.open_windows, *self._opener.windows(task.puzzle)}
            draw_boxes(pen, task.puzzle, task.layout, place, opened)

        box = self._handout.draw_head(pen, page)
        height = self._bank_height(page.puzzles)
        if height:
            self._draw_bank(pen, box._replace(height=height - _PADDING - 1), page)
        self._handout.draw_tasks(pen, box.below(box.top + height), page, draw_task)

    def _draw_bank(self, pen: Pen, box: Rect, page: HandoutPage) -> None:
        theme, inside = pen.theme, box.inset(_PADDING)
        pen.box(box, fill=theme.fill(theme.tint), stroke=theme.faint, radius=2.5)
        title, name = inside._replace(height=self._step), self._job.label("word_bank")
        pen.text_in(title, name, self._size, font=BOLD, align=CENTRE, colour=theme.heading)
        for number, line in enumerate(self._bank_lines(page.puzzles)):
            baseline = title.bottom + (number + 0.78) * self._step
            pen.text(box.centre[0], baseline, line, self._size, align=CENTRE)
