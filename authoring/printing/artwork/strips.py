"""Draws a puzzle's letter strip, and the table in which its keys are looked up."""

import math
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from authoring.drawing.face import BOLD, CAP_HEIGHT, face
from authoring.drawing.fitting import POINT, type_sizes, width
from authoring.drawing.pen import CENTRE, HAIR, RIGHT, Pen
from authoring.printing.lookup_keys import Entry
from authoring.printing.stacking import even_columns
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Rect

NOT_IN_PUZZLE = "–"
# In ems: a cell of a strip, the lowest and the highest line of a table, and a table's key.
_CELL_WIDTH, _CELL_HEIGHT = 3.5, 1.6
_TIGHT_LINE, _LOOSE_LINE = 1.25, 1.75
_KEY_WIDTH = 2.4
_BETWEEN_COLUMNS = 2.0
# The radius of the circle around a vowel, in ems.
_RING = 0.69


def _strip_rows(alphabet: Alphabet, across: float, size: float) -> int:
    return math.ceil(len(alphabet.letters) / (across // (_CELL_WIDTH * size * POINT)))


def strip_height(alphabet: Alphabet, across: float, size: float) -> float:
    """The height of a strip of this width and type size."""
    return _strip_rows(alphabet, across, size) * _CELL_HEIGHT * size * POINT


def draw_strip(
    pen: Pen, box: Rect, alphabet: Alphabet, keys: Mapping[str, int], called: str, size: float
) -> None:
    """Draw every letter with its key. Those that count as called are already crossed off."""
    rows = _strip_rows(alphabet, box.width, size)
    cells = box.grid(math.ceil(len(keys) / rows), rows)
    for (letter, key), cell in zip(keys.items(), cells, strict=False):
        draw_strip_cell(pen, cell, letter, key, size, alphabet.vowels, crossed=letter in called)


def draw_strip_cell(
    pen: Pen,
    cell: Rect,
    letter: str,
    key: int,
    size: float,
    vowels: Container[str] = (),
    *,
    crossed: bool = False,
) -> None:
    """Draw one letter and its key in a box of their own. A vowel is in a circle."""
    theme, em = pen.theme, size * POINT
    pen.box(cell.inset(0.25), stroke=theme.faint, radius=em / 4)
    (middle, y), baseline = cell.centre, cell.centre[1] + CAP_HEIGHT * em / 2
    x, drop = middle - 0.96 * em, 0.0
    if letter in vowels:
        pen.circle(
            (x, y), _RING * em, fill=theme.fill(theme.tint), stroke=theme.heading, weight=HAIR
        )
        drop = _off_centre(letter) * em
    pen.text(x, baseline + drop, letter, size, font=BOLD, align=CENTRE, colour=theme.heading)
    pen.text(middle - 0.14 * em, baseline, str(key), size)
    if crossed:
        reach = 0.55 * em
        pen.line((x - reach, y + reach), (x + reach, y - reach), weight=em / 9, soft=True)


def _off_centre(letter: str) -> float:
    """How many ems an accent raises a letter's middle. Its circle must not hide the accent."""
    _, bottom, _, top = face(BOLD).ink(letter)
    return (top + bottom - CAP_HEIGHT) / 2


class _Line(NamedTuple):
    """One line of a table. The later lines of a long entry have no key."""

    key: int | None
    windows: str


class KeyTable:
    """Entries in columns, in the order of their keys, at one type size."""

    def __init__(
        self, entries: Sequence[Entry], across: float, size: float, columns: int = 0
    ) -> None:
        """Without a number of `columns`, there are as many as leave room for three windows."""
        self._size, self._key_width = size, _KEY_WIDTH * size * POINT
        self._indent = self._key_width + size * POINT / 2
        least = self._indent + width("28  28  28", size) + _BETWEEN_COLUMNS
        count = columns or max(1, min(6, int((across + _BETWEEN_COLUMNS) // least)))
        self._column_width = (across + _BETWEEN_COLUMNS) / count - _BETWEEN_COLUMNS
        room = self._column_width - self._indent - 0.5
        self._columns = even_columns([_lines(entry, room, size) for entry in entries], count)
        self._rows = max(map(len, self._columns))

    @property
    def least_height(self) -> float:
        """The height with the lines as close together as they may be."""
        return self._rows * _TIGHT_LINE * self._size * POINT

    def draw(self, pen: Pen, box: Rect) -> float:
        """Draw the table from the top of a box, spread out if there is room; return its bottom."""
        step = min(box.height / self._rows, _LOOSE_LINE * self._size * POINT)
        for index, lines in enumerate(self._columns):
            left = box.left + index * (self._column_width + _BETWEEN_COLUMNS)
            self._draw_column(
                pen, Rect(left, box.top, self._column_width, len(lines) * step), lines
            )
        return box.top + self._rows * step

    def _draw_column(self, pen: Pen, column: Rect, lines: list[_Line]) -> None:
        theme, size = pen.theme, self._size
        pen.box(column._replace(width=self._key_width), fill=theme.fill(theme.tint), radius=1)
        key_end = column.left + (self._key_width + width("000", size, BOLD)) / 2
        for (key, windows), row in zip(lines, column.grid(1, len(lines)), strict=True):
            baseline = row.centre[1] + CAP_HEIGHT * size * POINT / 2
            if key is not None:
                if row.top > column.top:
                    pen.line(
                        (row.left, row.top), (row.right, row.top), weight=HAIR, colour=theme.faint
                    )
                pen.text(
                    key_end, baseline, str(key), size, font=BOLD, align=RIGHT, colour=theme.heading
                )
            pen.text(column.left + self._indent, baseline, windows, size)
        pen.box(column, stroke=theme.faint, radius=1)


def draw_largest_table(pen: Pen, box: Rect, entries: Sequence[Entry]) -> None:
    """Draw a table that has a page to itself, in the largest type that fits."""
    for size in type_sizes(18):
        if (table := KeyTable(entries, box.width, size)).least_height <= box.height:
            break
    table.draw(pen, box)


def _lines(entry: Entry, across: float, size: float) -> list[_Line]:
    """Break windows into lines. The gaps are always wide, so that 3 and 6 are never read as 36."""
    first, *others = entry.windows or (NOT_IN_PUZZLE,)
    lines = [_Line(entry.key, first)]
    for window in others:
        if width(longer := f"{lines[-1].windows}  {window}", size) <= across:
            lines[-1] = lines[-1]._replace(windows=longer)
        else:
            lines.append(_Line(None, window))
    return lines
