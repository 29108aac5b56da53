"""Lays out puzzles on pages to hand out, in two columns. Worksheets and codebreakers share it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, width, wrap
from authoring.drawing.pen import CENTRE, LEFT, RIGHT, Pen
from authoring.languages.phrasebook import Phrasebook
from authoring.printing.artwork.puzzle_picture import draw_puzzle_picture
from authoring.printing.artwork.tiles import Layout, layouts
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.printing.ornaments import ornament
from authoring.printing.prose import Passage, Prose, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright
from authoring.puzzle.puzzle import Puzzle

_MOST_ON_A_PAGE = 16
# Pictures are for beginners, who also need large boxes.
_MOST_WITH_PICTURES = 10
# A type size and the widest box to write a letter in. The first that fits a page's puzzles is used.
_DENSITIES = ((12.0, 12.0), (11.5, 10.5), (11.0, 9.0), (10.5, 8.0), (10.0, 7.5), (9.0, 6.8))
# The index of the one for a page whose puzzles do not all fit anyway.
_USUAL = 3
# A box may shrink to this share of its width to save a line, and is this much taller than wide.
_SHRINK, _TALLNESS = 0.86, 1.25
_GAP, _GUTTER, _MOST_EXTRA_GAP = 2.6, 5.0, 9.0
# A picture is this many boxes high, but never tiny, and has room for a photo that lies on its side.
_PICTURE_TILES, _SMALLEST_PICTURE, _PICTURE_SHAPE, _PICTURE_GAP = 2.1, 21.0, 4 / 3, 1.5
# A word of more letters than this stays split as it is on the board.
_LONGEST_WHOLE_WORD = 28


class Task(NamedTuple):
    """One puzzle as it is laid out."""

    puzzle: Puzzle
    category: tuple[str, ...]
    hint: tuple[str, ...]
    layout: Layout
    # The width of one box.
    tile: float
    size: float
    is_wide: bool
    # The height of its picture; 0 if it has none.
    picture: float

    @property
    def step(self) -> float:
        """The height of a line of text."""
        return self.size * LEADING * POINT

    @property
    def words_height(self) -> float:
        """The height of the category and the hint, or of the picture beside them."""
        lines = (len(self.category) + len(self.hint)) * self.step
        return max(lines, self.picture + _PICTURE_GAP) if self.picture else lines

    @property
    def height(self) -> float:
        """The height of the words and the boxes, with the gap below them."""
        return self.words_height + self.layout.rows * self.tile * _TALLNESS + _GAP


class HandoutPage(NamedTuple):
    """The puzzles of one page, in rows of one or two."""

    rows: list[list[Task]]
    # The category that they all have, which is then printed only once.
    category: str

    @property
    def puzzles(self) -> list[Puzzle]:
        """The page's puzzles in order, with their words whole."""
        return [task.puzzle for row in self.rows for task in row]

    @property
    def height(self) -> float:
        """The height of all the rows."""
        return sum(max(task.height for task in row) for row in self.rows)


class Handout:
    """Breaks a job's puzzles into pages, and draws what every such page has."""

    def __init__(self, job: PrintJob) -> None:
        self._job, self._paper, self._scale = job, upright(job.paper), job.theme.text_scale
        self.box = job.room(self._paper, MARGIN)
        self.size = max(SMALLEST, 10 / self._scale)
        self._indent = max(7 / self._scale**0.5, width(str(job.puzzles[-1].number), 10, BOLD) + 3)
        self._head = 11 + 13 / self._scale
        # By puzzle number, since a page is tried at several sizes.
        self._layouts: dict[int, list[Layout]] = {}
        # What a puzzle that was given no category is called.
        self._no_category = {job.label("phrase"), Phrasebook().label("phrase")}

    def paginate(self, extra_height: Callable[[Sequence[Puzzle]], float]) -> list[HandoutPage]:
        """Fill pages with up to sixteen puzzles, leaving the height that the part asks for."""
        puzzles, pages, start = [_unsplit(puzzle) for puzzle in self._job.puzzles], [], 0
        while start < len(puzzles):
            next_puzzles = puzzles[start : start + _MOST_ON_A_PAGE]
            if any(puzzle.picture for puzzle in next_puzzles[:_MOST_WITH_PICTURES]):
                next_puzzles = next_puzzles[:_MOST_WITH_PICTURES]
            page = self._fullest_page(next_puzzles, extra_height)
            pages.append(page)
            start += len(page.puzzles)
        return pages

    def _fullest_page(
        self, puzzles: list[Puzzle], extra_height: Callable[[Sequence[Puzzle]], float]
    ) -> HandoutPage:
        """Lay out as many of the puzzles as fit on a page, with the largest boxes possible."""

        def fits(page: HandoutPage) -> bool:
            return page.height <= self.box.height - self._head - extra_height(page.puzzles) + _GAP

        # Large print is worth a second page.
        densities = _DENSITIES if self._scale == 1 else _DENSITIES[: _USUAL + 1]
        options = [self._page(puzzles, *density) for density in densities]
        options = list(filter(fits, options))
        # Two even columns look better than larger boxes, once the page is more than half full.
        even = [page for page in options if len(page.rows) <= _MOST_ON_A_PAGE // 2]
        if options:
            return (even or options)[0]
        for count in range(len(puzzles) - 1, 1, -1):
            if fits(page := self._page(puzzles[:count], *_DENSITIES[_USUAL])):
                return page
        return self._page(puzzles[:1], *densities[-1])

    def _page(self, puzzles: list[Puzzle], size: float, tile: float) -> HandoutPage:
        size, tile = max(SMALLEST, size / self._scale), tile / self._scale**0.5
        shared = puzzles[0].category if len({p.category for p in puzzles}) == 1 else ""
        too_long = width(f"{self._job.title} · {shared}", SMALLEST, BOLD) > self.box.width
        if too_long and shared not in self._no_category:
            shared = ""
        rows: list[list[Task]] = []
        for puzzle in puzzles:
            task = self._task(puzzle, size, tile, has_category=not shared)
            if rows and len(rows[-1]) == 1 and not (task.is_wide or rows[-1][0].is_wide):
                rows[-1].append(task)
            else:
                rows.append([task])
        return HandoutPage(rows, "" if shared in self._no_category else shared)

    def _task(self, puzzle: Puzzle, size: float, widest: float, *, has_category: bool) -> Task:
        """Lay out a puzzle in one column if it takes at most two lines there, or else in both."""
        half = (self.box.width - _GUTTER) / 2 - self._indent - 2
        if puzzle.number not in self._layouts:
            self._layouts[puzzle.number] = list(layouts(puzzle, LEFT))
        options = self._layouts[puzzle.number]
        narrowest = widest * _SHRINK
        narrow = [o for o in options if o.rows <= 2 and o.columns * narrowest <= half]
        picture = max(_SMALLEST_PICTURE, _PICTURE_TILES * widest) if puzzle.picture else 0
        beside = picture * _PICTURE_SHAPE + 2 * _PICTURE_GAP if picture else 0
        is_wide = not narrow or len(wrap(puzzle.hint, half - beside, size)) > (5 if picture else 3)
        across = self.box.width - self._indent - 2 if is_wide else half

        def tile(layout: Layout) -> float:
            return min(widest, across / layout.columns, self.box.height * 0.3 / layout.rows)

        layout = max(options, key=lambda o: (min(tile(o), narrowest), -o.rows, tile(o)))
        says_nothing = puzzle.category in self._no_category and (
            puzzle.hint or picture or " " not in puzzle.text
        )
        category = wrap(puzzle.category, across - beside, size, BOLD)
        if says_nothing or not has_category:
            category = ()
        hint = wrap(puzzle.hint, across - beside, size) if puzzle.hint else ()
        return Task(puzzle, category, hint, layout, tile(layout), size, is_wide, picture)

    def page(self, draw: Callable[[Pen], None], *, shows_answers: bool | None = None) -> Page:
        """A page of the PDF, enlarged like the theme's text."""
        return self._job.enlarged(self._paper, draw)._replace(shows_answers=shows_answers)

    def key_pages(self, passages: list[Passage]) -> list[Page]:
        """The pages of an answer key with these passages."""
        key = Prose([heading(self._job.label("answer_key")), *passages], self.box, self.size)
        return [self.page(partial(key.draw, box=self.box, index=n)) for n in range(len(key.boxes))]

    def draw_head(self, pen: Pen, page: HandoutPage) -> Rect:
        """Draw the title and a line for a name, and return the rest of the page."""
        theme, head = pen.theme, self.box._replace(height=self._head - 1.5)
        garland = head._replace(height=8 / self._scale)
        ornament(pen, WHITE).garland(garland.inset(0, 0.3))
        line = head.below(garland.bottom + 0.5)
        title = " · ".join(dict.fromkeys(filter(None, (self._job.title, page.category))))
        pen.heading_in(line._replace(width=line.width * 0.58), title, 2 * self.size)
        word = self._job.label("name")
        blank = line._replace(left=line.left + line.width * 0.6, width=line.width * 0.4)
        caption = blank._replace(width=min(blank.width / 2, width(word, self.size) + 0.1))
        pen.text_in(caption, word, self.size, align=RIGHT, colour=theme.muted)
        y = blank.centre[1] + self.size * 0.16
        pen.line((caption.right + 1.5, y), (blank.right, y), colour=theme.muted)
        return self.box.below(self.box.top + self._head)

    def draw_tasks(
        self, pen: Pen, box: Rect, page: HandoutPage, draw_boxes: Callable[[Task, Rect], None]
    ) -> None:
        """Draw each puzzle's number and words, and have the part draw its boxes."""
        top = box.top
        extra = max(0, min((box.height - page.height) / len(page.rows), _MOST_EXTRA_GAP))
        for row in page.rows:
            # The boxes of a row start at one height, even if only one puzzle has words above them.
            height = max(task.height for task in row)
            words = max(task.words_height for task in row)
            for column, task in enumerate(row):
                left = box.left + column * (box.width + _GUTTER) / 2
                self._draw_words(pen, task, left, top)
                boxes = task.height - task.words_height - _GAP
                boxes_top = top + min(words, height - boxes - _GAP)
                across = task.layout.columns * task.tile
                draw_boxes(task, Rect(left + self._indent + 2, boxes_top, across, boxes))
            top += height + extra

    def _draw_words(self, pen: Pen, task: Task, left: float, top: float) -> None:
        """Draw a puzzle's number, and its picture, category and hint beside that."""
        disc = Rect(left, top, self._indent, math.ceil(task.step * 1.1))
        if not task.words_height:
            disc = disc._replace(top=top + (task.tile * _TALLNESS - disc.height) / 2)
        colour = pen.panel(disc, pen.theme.nth(task.puzzle.number - 1), radius=task.step)
        number = str(task.puzzle.number)
        pen.text_in(disc, number, min(task.size, 10), font=BOLD, align=CENTRE, colour=colour)
        left, step = disc.right + 2.3, task.step
        if task.picture:
            room = Rect(left, top, task.picture * _PICTURE_SHAPE, task.picture)
            place = draw_puzzle_picture(pen, room, self._job, task.puzzle, align=LEFT)
            left = place.right + 2 * _PICTURE_GAP
        baseline = top + step * 0.8
        pen.lines(
            left, baseline, step, task.category, task.size, font=BOLD, colour=pen.theme.heading
        )
        pen.lines(left, baseline + len(task.category) * step, step, task.hint, task.size)


def answers(puzzles: Sequence[Puzzle]) -> list[Passage]:
    """Each puzzle's number and answer, for a key."""
    return [Passage(puzzle.solution, f"{puzzle.number}:") for puzzle in puzzles]


def _unsplit(puzzle: Puzzle) -> Puzzle:
    """The puzzle on one long row, so that a word that the board splits is whole again."""
    alphabet, solution = puzzle.alphabet, puzzle.solution
    row = alphabet.normalise(solution)
    if not isinstance(puzzle.written, str) or max(map(len, row.split())) > _LONGEST_WHOLE_WORD:
        return puzzle
    shown = alphabet.as_typed(solution) if alphabet.keeps_case else row
    return replace(puzzle, rows=(row,), shown_rows=(shown,))
