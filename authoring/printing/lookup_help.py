"""Explains how to look up a letter and check an answer, with a drawn example."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, wrap
from authoring.drawing.pen import CENTRE, THICK, Pen
from authoring.printing.artwork.strips import KeyTable, draw_strip_cell
from authoring.printing.book import draw_heading
from authoring.printing.columns import Columns, Section
from authoring.printing.full_page import full_page
from authoring.printing.job import Page, PrintJob
from authoring.printing.lookup_keys import Entry, SheetKeys, sheet_keys
from authoring.printing.prose import Passage
from authoring.puzzle.board import Rect

# Below the first real key, so the example can never be mistaken for a part of the game.
_KEY, _OTHER_KEY = 398, 399
_WINDOWS, _BOXES = (2, 5), 5
_ARROW = 8.0


class _Step(NamedTuple):
    """One of the example's three columns."""

    picture: Rect
    caption: Rect


def example_letter(job: PrintJob) -> str:
    """The consonant that examples use: the language's commonest, whatever the puzzles have."""
    language = job.puzzle_set.language
    alphabet = language.alphabet
    return max(
        alphabet.consonants or alphabet.letters, key=language.lexicon.frequencies.__getitem__
    )


def accent_help(job: PrintJob, tables: Iterable[SheetKeys]) -> list[str]:
    """The sentence about accents, if these tables have any."""
    return [job.label("lookup_accent")] if any(keys.has_accents for keys in tables) else []


class LookupHelp:
    """How to look up a letter, the example, and how to check an answer, from the top of a box."""

    def __init__(self, job: PrintJob, box: Rect, sentences: Sequence[str], size: float) -> None:
        """The `sentences` are those about looking up."""
        self._job, self._size = job, size
        looking = Section(job.label("lookup_title"), [Passage(" ".join(sentences))])
        checking = Section(job.label("lookup_check_title"), [Passage(job.label("lookup_check"))])
        self._above = Columns([looking], [box], size)
        height = example_height(job, box.width, size)
        self._example = box.below(self._above.bottom)._replace(height=height)
        self._below = Columns([checking], [box.below(self._example.bottom + 3)], size)
        self.bottom = self._below.bottom

    def draw(self, pen: Pen) -> None:
        """Draw the two texts, with the example between them."""
        self._above.draw(pen)
        draw_example(pen, self._example, self._job, self._size)
        self._below.draw(pen)


def help_page(job: PrintJob, title: str, sentences: Sequence[str]) -> Page:
    """The help alone, for large print, where it does not fit beside a table."""

    def draw(pen: Pen, page: Rect) -> None:
        box = draw_heading(pen, page, title)
        words = [*sentences, *accent_help(job, map(sheet_keys, job.sheets))]
        LookupHelp(job, box, words, job.smallest + 1).draw(pen)

    return full_page(job, draw)


def _captions(job: PrintJob) -> list[str]:
    """Return the captions of the example's three steps."""
    values = {"letter": example_letter(job), "number": _KEY, "other": _OTHER_KEY}
    values |= {"first": _WINDOWS[0], "second": _WINDOWS[1]}
    return [job.label(f"lookup_step_{step}", **values) for step in ("strip", "table", "board")]


def _picture_height(size: float) -> float:
    return 3 * size * POINT


def example_height(job: PrintJob, across: float, size: float) -> float:
    """The height of the example at this width and type size."""
    column = (across - 6 - 2 * _ARROW) / 3
    lines = max(len(wrap(caption, column, size)) for caption in _captions(job))
    return _picture_height(size) + lines * size * LEADING * POINT + 5.5


def draw_example(pen: Pen, box: Rect, job: PrintJob, size: float) -> None:
    """Draw a made-up look-up in three steps: the strip, the table and the board."""
    theme, inside = pen.theme, box.inset(3, 2)
    pen.box(box, stroke=theme.heading if theme.outlines else theme.accent, weight=0.4, radius=3)
    column, steps = (inside.width - 2 * _ARROW) / 3, []
    for index in range(3):
        left = inside.left + index * (column + _ARROW)
        picture = Rect(left, inside.top, column, _picture_height(size))
        caption = inside._replace(left=left, width=column).below(picture.bottom + 1.2)
        steps.append(_Step(picture, caption))
        if index:
            _draw_arrow(pen, left - _ARROW / 2, picture.centre[1])
    letter, em = example_letter(job), size * POINT
    strip, table, board = (Rect(*step.picture.centre, 0, 0) for step in steps)
    draw_strip_cell(pen, strip.inset(-2.4 * em, -1.1 * em), letter, _KEY, size * 1.25)
    entries = [Entry(_KEY, tuple(map(str, _WINDOWS))), Entry(_OTHER_KEY, ())]
    table = table.inset(-3.6 * em, -1.5 * em)
    KeyTable(entries, table.width, size, columns=1).draw(pen, table)
    _draw_board(pen, board.inset(-min(column / 2 - 2, 6.5 * em), -1.5 * em), letter, size)
    for step, words in zip(steps, _captions(job), strict=True):
        for number, line in enumerate(wrap(words, column, size)):
            baseline = step.caption.top + (number * LEADING + 0.9) * em
            pen.text(step.caption.centre[0], baseline, line, size, align=CENTRE)


def _draw_arrow(pen: Pen, x: float, y: float) -> None:
    colour = pen.theme.heading
    pen.line((x - 3, y), (x + 3, y), weight=THICK, colour=colour, soft=True)
    pen.line((x + 1, y - 2), (x + 3, y), (x + 1, y + 2), weight=THICK, colour=colour, soft=True)


def _draw_board(pen: Pen, box: Rect, letter: str, size: float) -> None:
    """Draw a row of numbered boxes, with the example's letter written into two of them."""
    theme, em = pen.theme, size * POINT
    for window, cell in enumerate(box.grid(_BOXES, 1), 1):
        tile = cell.inset(0.3, 0)
        pen.box(tile, fill=WHITE, stroke=theme.heading, weight=0.35, radius=0.8)
        pen.text(tile.left + 0.5, tile.top + 0.95 * em, str(window), size, colour=theme.muted)
        if window in _WINDOWS:
            pen.text_in(tile.below(tile.top + em), letter, size * 1.5, font=BOLD, align=CENTRE)
