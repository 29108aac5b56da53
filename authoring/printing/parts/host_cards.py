"""A card a puzzle for a host who does not play: the solved board and every letter's windows."""

from functools import partial
from typing import NamedTuple

from authoring.drawing.fitting import LEADING, POINT, SMALLEST, number_lines, width
from authoring.drawing.label import sheet_line
from authoring.drawing.pen import DARK, MID, RIGHT, THICK, Pen
from authoring.printing.artwork.tiles import draw_solved
from authoring.printing.job import Job, Page
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_HEAD = 11.0
_SMALLEST_TILE = 7.5
_COLUMN = 40.0


class _Layout(NamedTuple):
    cards: list[Rect]
    tile_height: float
    size: float


def pages(job: Job) -> list[Page]:
    page, cards = sideways(job.paper), [(sheet, p) for sheet in job.sheets for p in sheet.puzzles]
    layout = _layout(job, page.inset(8))
    each = len(layout.cards)
    return [
        Page(page, partial(_draw, job, layout, cards[at : at + each]))
        for at in range(0, len(cards), each)
    ]


def _layout(job: Job, room: Rect) -> _Layout:
    """Four cards a page if every puzzle fits on one, else a page each."""
    rows, puzzles = job.puzzle_set.board.rows, job.puzzles
    for cards in (room.grid(2, 2), [room]):
        inside = cards[0].inset(3.5)
        for size in (11, 9.5, SMALLEST):
            lines = max(max(map(len, _columns(puzzle, inside.width, size))) for puzzle in puzzles)
            spare = inside.height - _HEAD - 3 - lines * _step(size)
            tile = min(spare / len(rows), 1.15 * inside.width / max(rows), 18)
            if tile >= _SMALLEST_TILE + (size - SMALLEST) and inside.width / max(rows) >= 6.5:
                return _Layout(cards, tile, size)
    return _Layout([room], _SMALLEST_TILE, SMALLEST)


def _step(size: float) -> float:
    return size * LEADING * POINT * 1.05


def _columns(puzzle: Puzzle, across: float, size: float) -> list[list[tuple[str, str, str]]]:
    """Lines of letter, count and windows, in the alphabet's order."""
    total, letters = int(across // _COLUMN), puzzle.letters
    room = across / total - _windows_left(puzzle, size) - 1
    lines = [
        ("", "", text) if index else (letter, f"{len(letters[letter])}×", text)
        for letter in puzzle.alphabet.letters
        if letter in letters
        for index, text in enumerate(number_lines(letters[letter], room, size))
    ]
    rows = -(-len(lines) // total)
    return [lines[column * rows : (column + 1) * rows] for column in range(total)]


def _windows_left(puzzle: Puzzle, size: float) -> float:
    return width(f"W {max(map(len, puzzle.letters.values()))}× ", size, True) + 0.5


def _draw(job: Job, layout: _Layout, cards: list[tuple[Sheet, Puzzle]], pen: Pen) -> None:
    for (sheet, puzzle), card in zip(cards, layout.cards, strict=False):
        pen.box(card, stroke=MID, dash=1.5)
        box = card.inset(3.5)
        head = box._replace(height=_HEAD - 2)
        corner = Rect(box.right - 33, box.top, 33, head.height / 2)
        pen.text_in(head._replace(width=box.width - 35), puzzle.category, 13, bold=True)
        pen.text_in(corner, f"{job.label('puzzle')} {puzzle.number}", 10, bold=True, align=RIGHT)
        line = sheet_line(sheet.number, sheet.code, job.label("sheet"))
        pen.text_in(corner._replace(top=corner.bottom), line, SMALLEST, align=RIGHT, colour=DARK)
        pen.line((box.left, head.bottom), (box.right, head.bottom), weight=THICK)
        board = box.below(box.top + _HEAD)._replace(height=layout.tile_height * len(puzzle.rows))
        draw_solved(pen, puzzle, board, numbers=True)
        _draw_letters(pen, puzzle, box.below(board.bottom + 2), layout.size)


def _draw_letters(pen: Pen, puzzle: Puzzle, box: Rect, size: float) -> None:
    columns, indent = _columns(puzzle, box.width, size), _windows_left(puzzle, size)
    for lines, column in zip(columns, box.grid(len(columns), 1), strict=True):
        for index, (letter, times, windows) in enumerate(lines, 1):
            baseline = column.top + index * _step(size)
            if letter:
                pen.text(column.left, baseline, letter, size, bold=True)
                pen.text(
                    column.left + indent - 1.3, baseline, times, size, align=RIGHT, colour=DARK
                )
            pen.text(column.left + indent, baseline, windows, size)
