"""Cards for a host who does not play, each with a solved board, its letters and its hint."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from authoring.drawing.colour import MID
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, number_lines, width, wrap
from authoring.drawing.pen import RIGHT, Pen
from authoring.drawing.scripts.direction import isolated
from authoring.printing.artwork.tiles import draw_solved, window_names
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_HEAD = 12.5
_SMALLEST_TILE = 7.5
_COLUMN = 40.0


class _Layout(NamedTuple):
    """Where the cards go on a page, and the sizes that all of them use."""

    cards: list[Rect]
    tile_height: float
    size: float


def pages(job: PrintJob) -> list[Page]:
    """Pages of four cards, or of one where the puzzles need the room."""
    page, cards = sideways(job.paper), [(sheet, p) for sheet in job.sheets for p in sheet.puzzles]
    # A board too large for large print is set at the usual size.
    if not (layout := _layout(job, job.room(page, MARGIN))):
        job = replace(
            job, puzzle_set=replace(job.puzzle_set, theme=replace(job.theme, text_scale=1))
        )
        layout = _layout(job, page.inset(MARGIN)) or _Layout(
            [page.inset(MARGIN)], _SMALLEST_TILE, SMALLEST
        )
    per_page = len(layout.cards)
    return [
        job.enlarged(page, partial(_draw, job, layout, cards[at : at + per_page]))
        for at in range(0, len(cards), per_page)
    ]


def _layout(job: PrintJob, room: Rect) -> _Layout | None:
    """Find the layout with the most cards and the largest type that fits every puzzle."""
    rows, puzzles = job.puzzle_set.board.rows, job.puzzles
    for cards in (room.grid(2, 2), [room]):
        inside = cards[0].inset(3.5)
        for size in (11, 9.5, SMALLEST):
            lines = max(_count_lines(job, puzzle, inside.width, size) for puzzle in puzzles)
            spare = inside.height - _HEAD - 3 - lines * _step(size)
            across = inside.width / max(rows)
            tile = min(spare / len(rows), max(1.15 * across, _SMALLEST_TILE), 18)
            if tile >= _SMALLEST_TILE + (size - SMALLEST) and across >= (6.5 if cards[1:] else 4.8):
                return _Layout(cards, tile, size)
    return None


def _step(size: float) -> float:
    """The distance between two lines of text."""
    return size * LEADING * POINT * 1.05


def _count_lines(job: PrintJob, puzzle: Puzzle, across: float, size: float) -> int:
    """Count the lines that a puzzle's letters and its hint take on a card."""
    return max(map(len, _columns(puzzle, across, size))) + len(_hint(job, puzzle, across, size))


def _hint(job: PrintJob, puzzle: Puzzle, across: float, size: float) -> tuple[str, ...]:
    """The lines of a puzzle's hint, if it has one."""
    if not puzzle.hint:
        return ()
    phrasebook = job.puzzle_set.language.phrasebook
    return wrap(phrasebook.say("game", "hint", hint=isolated(puzzle.hint)), across, size)


def _columns(puzzle: Puzzle, across: float, size: float) -> list[list[tuple[str, str, str]]]:
    """Split a puzzle's letters into columns of lines: the letter, its count and its windows."""
    total, letters = int(across // _COLUMN), puzzle.letters
    room = across / total - _windows_left(puzzle, size) - 1
    lines = [
        ("", "", text) if index else (letter, f"{len(letters[letter])}×", text)
        for letter in puzzle.alphabet.letters
        if letter in letters
        for index, text in enumerate(
            number_lines(window_names(puzzle, letters[letter], letter), room, size)
        )
    ]
    rows = -(-len(lines) // total)
    return [lines[column * rows : (column + 1) * rows] for column in range(total)]


def _windows_left(puzzle: Puzzle, size: float) -> float:
    """How far the window numbers are indented in a column."""
    return width(f"W {max(map(len, puzzle.letters.values()))}× ", size, BOLD) + 0.5


def _draw(job: PrintJob, layout: _Layout, cards: list[tuple[Sheet, Puzzle]], pen: Pen) -> None:
    for (sheet, puzzle), card in zip(cards, layout.cards, strict=False):
        pen.box(card, stroke=MID, dash=1.5)
        box = card.inset(3.5)
        _draw_head(job, sheet, puzzle, pen, box._replace(height=_HEAD - 2))
        board = box.below(box.top + _HEAD)._replace(height=layout.tile_height * len(puzzle.rows))
        draw_solved(pen, puzzle, board, numbers=True)
        _draw_letters(pen, puzzle, box.below(board.bottom + 2), layout.size)
        for above, line in enumerate(reversed(_hint(job, puzzle, box.width, layout.size))):
            baseline = box.bottom - above * _step(layout.size)
            pen.text(box.left, baseline, line, layout.size, colour=pen.theme.heading)


def _draw_head(job: PrintJob, sheet: Sheet, puzzle: Puzzle, pen: Pen, head: Rect) -> None:
    colour, inside = pen.panel(head, pen.theme.main, radius=2), head.inset(2.5, 0.1)
    name = job.phrasebook.numbered("puzzle", puzzle.number)
    line = job.sheet_line(sheet)
    side = min(inside.width * 0.6, max(width(name, 9, BOLD), width(line, SMALLEST)) + 0.1)
    pen.heading_in(
        inside._replace(width=inside.width - side - 2), puzzle.category, 14, colour=colour
    )
    upper, lower = Rect(inside.right - side, head.top + 1.2, side, head.height - 2).grid(1, 2)
    pen.text_in(upper, name, 9, font=BOLD, align=RIGHT, colour=colour)
    pen.text_in(lower, line, SMALLEST, align=RIGHT, colour=colour)


def _draw_letters(pen: Pen, puzzle: Puzzle, box: Rect, size: float) -> None:
    columns, indent = _columns(puzzle, box.width, size), _windows_left(puzzle, size)
    for lines, column in zip(columns, box.grid(len(columns), 1), strict=True):
        for index, (letter, times, windows) in enumerate(lines, 1):
            baseline = column.top + index * _step(size)
            if letter:
                pen.text(column.left, baseline, letter, size, font=BOLD, colour=pen.theme.heading)
                pen.text(
                    column.left + indent - 1.3,
                    baseline,
                    times,
                    size,
                    align=RIGHT,
                    colour=pen.theme.muted,
                )
            pen.text(column.left + indent, baseline, windows, size)
