"""Draws a puzzle as a row of boxes, for the parts that need no frame."""

import math
import re
from collections.abc import Container, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD, CAP_HEIGHT
from authoring.drawing.fitting import POINT, SMALLEST, width
from authoring.drawing.pen import CENTRE, HAIR, Pen
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle

# Room above a tile's letter for its window number.
_NUMBER_LINE = 3.0
# Between words, in tiles.
_SPACE = 0.7
# The height of a write-on board's box, as a multiple of its width.
_TALLEST, _FLATTEST = 1.5, 1.1


class Layout(NamedTuple):
    """Where a puzzle's used windows go. Lengths are counted in tiles."""

    # Each window's column and row.
    places: dict[int, tuple[float, int]]
    columns: float
    rows: int


def grid_places(rows: tuple[str, ...]) -> list[tuple[float, int]]:
    """Each window's column and row, with short rows centred."""
    widest = max(map(len, rows))
    return [
        (column + (widest - len(row)) / 2, line)
        for line, row in enumerate(rows)
        for column in range(len(row))
    ]


def layouts(puzzle: Puzzle, align: float) -> Iterator[Layout]:
    """Yield the ways to break a puzzle into lines, widest first. Rows placed by hand have one."""
    if not isinstance(puzzle.written, str):
        every = zip(puzzle.windows, grid_places(puzzle.rows), strict=True)
        yield _cropped({n: place for n, (c, place) in enumerate(every, 1) if c != " "})
        return
    words, first = [], 1
    for row in puzzle.rows:
        for word in re.finditer(r"\S+", row):
            # A word that was broken at a hyphen must not look like two on one line.
            broken = word[0].endswith("-") and not row[word.end() :].strip()
            words.append((range(first + word.start(), first + word.end()), broken))
        first += len(row)
    room, longest = float(2 * len(puzzle.windows)), max(len(word) for word, _ in words)
    while room >= longest:
        yield (layout := _flowed(words, room, align))
        room = layout.columns - 0.01


def _flowed(words: list[tuple[range, bool]], room: float, align: float) -> Layout:
    """Fill lines of this width with words. A word that is flagged as broken ends its line."""
    lines: list[dict[int, float]] = [{}]
    at = 0.0
    for word, broken in words:
        if lines[-1] and at + len(word) > room:
            lines.append({})
            at = 0
        lines[-1] |= {window: at + index for index, window in enumerate(word)}
        at += room if broken else len(word) + _SPACE
    return _cropped(
        {
            window: (column - align * max(line.values()), row)
            for row, line in enumerate(lines)
            for window, column in line.items()
        }
    )


def _cropped(places: dict[int, tuple[float, int]]) -> Layout:
    """Move the places to the top left corner, and measure them."""
    left, top = min(x for x, _ in places.values()), min(y for _, y in places.values())
    moved = {window: (x - left, y - top) for window, (x, y) in places.items()}
    columns, rows = max(x for x, _ in moved.values()), max(y for _, y in moved.values())
    return Layout(moved, columns + 1, rows + 1)


def draw_largest_blanks(
    pen: Pen, puzzle: Puzzle, room: Rect, least: float, widest: float = math.inf
) -> None:
    """Draw a write-on board, broken into whichever lines make its boxes largest, up to `widest`."""

    def across(layout: Layout) -> float:
        tallest = min(room.height / layout.rows, room.height * 0.6)
        return min(room.width / layout.columns, tallest / _FLATTEST, widest)

    # Of those that are equally large, the one with the most even lines.
    layout = max(
        layouts(puzzle, CENTRE), key=lambda option: (across(option), -option.rows, -option.columns)
    )
    wide = across(layout) * layout.columns
    high = min(room.height, across(layout) * _TALLEST * layout.rows)
    place = room.inset((room.width - wide) / 2, (room.height - high) / 2)
    opened = puzzle.open_windows
    numbers = {window: window for window in layout.places if window not in opened}
    draw_boxes(pen, puzzle, layout, place, opened, numbers, least)


def draw_boxes(
    pen: Pen,
    puzzle: Puzzle,
    layout: Layout,
    box: Rect,
    opened: Container[int],
    numbers: Mapping[int, int] = MappingProxyType({}),
    least: float = SMALLEST,
) -> None:
    """Draw a box for each used window, with its character if it is among the `opened` ones.

    `numbers` has what to print in the corner of a window's box, in type of `least` or more.
    """
    theme, shown = pen.theme, puzzle.shown_windows
    across, down = box.width / layout.columns, box.height / layout.rows
    highest, wanted = max(numbers.values(), default=0), max(least, min(across / 2, 18))
    size = _number_size(highest, across * 0.93, wanted)
    weight, radius, margin = min(0.9, 0.2 + across / 50), across / 11, 0.3 + across / 25
    for window, (column, row) in layout.places.items():
        cell = Rect(box.left + column * across, box.top + row * down, across, down)
        tile = cell.inset(across * 0.035, down * 0.06)
        if window in opened:
            pen.box(tile, fill=theme.fill(theme.tint), stroke=theme.heading, radius=radius)
        else:
            pen.box(tile, fill=WHITE, stroke=theme.heading, weight=weight, radius=radius)
        if window in numbers:
            baseline = tile.top + margin + size * POINT * CAP_HEIGHT
            pen.text(tile.left + margin, baseline, str(numbers[window]), size, colour=theme.muted)
            tile = tile.below(baseline + 0.3)
        if window in opened:
            letter = min(tile.width, tile.height) * 1.9
            pen.text_in(tile, shown[window - 1], letter, font=BOLD, align=CENTRE)


def _number_size(highest: int, across: float, size: float) -> float:
    """Reduce a type size until the highest window number fits a tile of this width."""
    return min(size, size * (across * 0.95 - 0.6) / width(str(highest), size))


def draw_solved(pen: Pen, puzzle: Puzzle, box: Rect, *, numbers: bool) -> None:
    """Draw the whole board with its letters, and with their window numbers if asked."""
    theme = pen.theme
    across, down = box.width / max(map(len, puzzle.rows)), box.height / len(puzzle.rows)
    small = _number_size(len(puzzle.windows), across, SMALLEST)
    places = zip(puzzle.shown_windows, grid_places(puzzle.rows), strict=True)
    for number, (character, (column, row)) in enumerate(places, 1):
        tile = Rect(box.left + column * across, box.top + row * down, across, down).inset(0.3)
        if character == " ":
            stroke = theme.faint if theme.outlines else None
            pen.box(tile, fill=theme.fill(theme.tint), stroke=stroke, weight=HAIR)
            continue
        pen.box(tile, stroke=theme.heading, radius=across / 14)
        if numbers:
            pen.text(tile.left + 0.5, tile.top + 2.7, str(number), small, colour=theme.muted)
        letter = tile.below(tile.top + _NUMBER_LINE) if numbers else tile
        size = min(letter.width * 2.2, letter.height * 2.2)
        pen.text_in(letter, character, size, font=BOLD, align=CENTRE)


def window_names(puzzle: Puzzle, windows: tuple[int, ...], letter: str) -> tuple[object, ...]:
    """Each window's number, with its character if that is not just the letter: 5(Ó)."""
    if not windows or puzzle.text.count(letter) == len(windows):
        return windows
    capitals, shown = puzzle.windows, puzzle.shown_windows
    return tuple(n if capitals[n - 1] == letter else f"{n}({shown[n - 1]})" for n in windows)
